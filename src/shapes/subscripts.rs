//! The variables that a program's source uses as indices.

use std::collections::BTreeMap;

use crate::recording::{Path, Recording, Role, SiteId, SiteKind, State, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    /// The `i` of `grid[i][j]` or `list[i]`.
    First,
    Second,
}

/// `container[name + offset]`.
pub struct Subscript {
    pub function: Option<SiteId>,
    /// The container as it is written, and whether it is ever indexed twice.
    pub source: String,
    pub is_of_grid: bool,
    container: Path,
    pub axis: Axis,
    pub name: String,
    pub offset: i64,
    index: Path,
}

/// Every subscript of the program in which container and index are plain look-ups.
#[derive(Default)]
pub struct Subscripts(Vec<Subscript>);

/// `i - 1` as `("i", -1)`.
fn split_offset(index: &str) -> (&str, i64) {
    let split = index.rfind(['+', '-']).map(|at| index.split_at(at));
    split.and_then(|(name, offset)| Some((name.trim(), offset.replace(' ', "").parse().ok()?))).unwrap_or((index, 0))
}

impl Subscripts {
    pub fn of(recording: &Recording) -> Self {
        let mut found = Vec::new();
        let mut bases = BTreeMap::new();
        for (id, site) in (0..).zip(&recording.sites) {
            let Some(parent) = site.parent else { continue };
            if site.role == Role::Base {
                bases.insert(parent, id);
            }
            let Some(&base) = bases.get(&parent).filter(|_| site.role == Role::Key) else { continue };
            let (name, offset) = split_offset(recording.source(site));
            let Some(index) = Path::parse(name) else { continue };
            let outer = bases.get(&base).filter(|_| recording.site(base).kind == SiteKind::Subscript);
            for (container, axis) in [(Some(&base), Axis::First), (outer, Axis::Second)] {
                let source = container.map(|&at| recording.source(recording.site(at)).to_owned()).unwrap_or_default();
                if let Some(container) = Path::parse(&source) {
                    let function = recording.enclosing_function(id);
                    found.push(Subscript {
                        function,
                        source,
                        is_of_grid: false,
                        container,
                        axis,
                        name: name.to_owned(),
                        offset,
                        index: index.clone(),
                    });
                }
            }
        }
        let grids: Vec<_> = found.iter().filter(|it| it.axis == Axis::Second).map(|it| it.source.clone()).collect();
        for subscript in &mut found {
            subscript.is_of_grid = grids.contains(&subscript.source);
        }
        Self(found)
    }

    pub fn all(&self) -> &[Subscript] {
        &self.0
    }

    pub fn is_index(&self, name: &str) -> bool {
        self.0.iter().any(|found| found.name == name)
    }

    /// Those, in any function, whose container is now this value.
    pub fn uses<'a>(&'a self, state: &'a State, container: Value, axis: Axis) -> impl Iterator<Item = &'a Subscript> {
        let holds =
            move |found: &&Subscript| found.container.resolve(state).is_some_and(|(_, value)| value == container);
        self.0.iter().filter(move |found| found.axis == axis).filter(holds)
    }

    /// The running function's indices into a value, each with its name.
    pub fn pointers<'a>(&'a self, state: &'a State, container: Value, axis: Axis) -> Vec<(i64, &'a str)> {
        let recording = state.recording;
        let function = recording.step(state.step).and_then(|step| recording.enclosing_function(step.site));
        let mut pointers = Vec::new();
        for found in self.uses(state, container, axis).filter(|found| found.function == function && found.offset == 0) {
            // A caller's variable of the same name is another variable.
            let frames = [state.call, 0].map(|call| recording.calls[call as usize].frame);
            let variable = frames.into_iter().find_map(|frame| state.field(frame, &found.index.name));
            let index = variable.and_then(|variable| found.index.resolve_from(variable, state)?.1.int());
            if let Some(pointer) = index.map(|index| (index, found.name.as_str())).filter(|it| !pointers.contains(it)) {
                pointers.push(pointer);
            }
        }
        pointers
    }
}
