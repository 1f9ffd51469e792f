//! Finds the variables that the running function uses as indices into a value.

use std::collections::BTreeMap;

use super::Scene;
use crate::recording::{Path, Recording, Role, SiteId, SiteKind, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    /// The `i` of `grid[i][j]` or `list[i]`.
    First,
    Second,
}

struct Subscript {
    function: Option<SiteId>,
    container: Path,
    axis: Axis,
    name: String,
    index: Path,
}

/// Every `container[index]` of the program in which both are plain look-ups.
#[derive(Default)]
pub struct Subscripts {
    sites_read: usize,
    found: Vec<Subscript>,
}

impl Subscripts {
    fn update(&mut self, recording: &Recording) {
        let mut bases = BTreeMap::new();
        for (id, site) in (0..).zip(&recording.sites).skip(self.sites_read) {
            let Some(parent) = site.parent else { continue };
            if site.role == Role::Base {
                bases.insert(parent, id);
            }
            let name = recording.source(site);
            let (Role::Key, Some(&base), Some(index)) = (site.role, bases.get(&parent), Path::parse(name)) else {
                continue;
            };
            let outer = bases.get(&base).filter(|_| recording.site(base).kind == SiteKind::Subscript);
            for (container, axis) in [(Some(&base), Axis::First), (outer, Axis::Second)] {
                if let Some(container) =
                    container.and_then(|&container| Path::parse(recording.source(recording.site(container))))
                {
                    self.found.push(Subscript {
                        function: recording.enclosing_function(id),
                        container,
                        axis,
                        name: name.to_owned(),
                        index: index.clone(),
                    });
                }
            }
        }
        self.sites_read = recording.sites.len();
    }
}

impl Scene<'_> {
    /// The names that point at each index of a container, with `extra` paths among them.
    pub(super) fn pointers<'a>(
        &mut self,
        container: Value,
        axis: Axis,
        extra: impl IntoIterator<Item = &'a String>,
    ) -> BTreeMap<i64, String> {
        let (state, recording) = (self.state, self.state.recording);
        self.memory.subscripts.update(recording);
        let function = recording.step(state.step).and_then(|step| recording.enclosing_function(step.site));
        let used = (self.memory.subscripts.found.iter())
            .filter(|found| (found.function, found.axis) == (function, axis))
            .filter(|found| found.container.resolve(state).is_some_and(|(_, value)| value == container))
            .filter_map(|found| Some((found.index.resolve(state)?.1.int()?, found.name.as_str())));
        let named = extra.into_iter().filter_map(|path| Some((state.look_up(path)?.int()?, path.as_str())));
        let mut pointers: BTreeMap<i64, Vec<&str>> = BTreeMap::new();
        for (index, name) in used.collect::<Vec<_>>().into_iter().chain(named.collect::<Vec<_>>()) {
            let names = pointers.entry(index).or_default();
            if !names.contains(&name) {
                names.push(name);
            }
        }
        pointers.into_iter().map(|(index, names)| (index, names.join(", "))).collect()
    }
}
