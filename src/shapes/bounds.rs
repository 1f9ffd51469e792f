//! The two variables between which a search or a sort is working.

use super::{Subscripts, Survey, words};
use crate::recording::{CallId, Recording, SiteId, SiteKind, State, Value};

pub struct Bounds {
    function: Option<SiteId>,
    names: [String; 2],
    /// Whether the higher one is the first slot outside the range.
    is_open: bool,
}

/// A range of slots, which may be empty, and the variables at its ends with their values.
pub struct Stretch<'a> {
    pub slots: std::ops::Range<i64>,
    pub ends: [(&'a str, i64); 2],
}

/// They are the two names from which an index is found by halving, or the numbers that a recursive function is given.
pub fn find(recording: &Recording, subscripts: &Subscripts, recursive: &[CallId], samples: &[State]) -> Vec<Bounds> {
    let mut found = Vec::new();
    for (id, site) in (0..).zip(&recording.sites).filter(|(_, site)| site.kind == SiteKind::Statement) {
        let Some((target, formula)) = recording.source(site).split_once('=') else { continue };
        if !subscripts.is_index(target.trim()) || !formula.contains('/') && !formula.contains(">>") {
            continue;
        }
        let mut names = Vec::new();
        for name in words(formula).filter(|&word| word != "int" && word != "len" && word.parse::<u32>().is_err()) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        if let [first, second] = names[..] {
            found.push((recording.enclosing_function(id), [first, second].map(str::to_owned)));
        }
    }
    for &call in recursive {
        let state = recording.state_at(recording.calls[call as usize].steps.start);
        let numbers: Vec<_> = state.frame(call).variables.into_iter().filter(|it| it.value.int().is_some()).collect();
        if let [first, second] = &numbers[..] {
            found.push((recording.function_of(call), [first.name.clone(), second.name.clone()]));
        }
    }
    found
        .into_iter()
        .filter_map(|(function, names)| Bounds { function, names, is_open: false }.tried(samples))
        .collect()
}

impl Bounds {
    /// Puts the names in order, and finds out whether the higher one starts at the length of a list.
    fn tried(mut self, samples: &[State]) -> Option<Self> {
        let (state, call, [first, second]) = samples.iter().find_map(|state| {
            let call = state.stack().filter(|&call| self.values(state, call).is_some()).last()?;
            Some((state, call, self.values(state, call)?))
        })?;
        if first > second {
            self.names.reverse();
        }
        let mut variables = [call, 0].into_iter().flat_map(|call| state.frame(call).variables);
        let length = |value| state.sequence(value).map(|list| list.items.len() as i64);
        self.is_open = variables.any(|variable| length(variable.value) == Some(first.max(second)));
        Some(self)
    }

    fn values(&self, state: &State, call: CallId) -> Option<[i64; 2]> {
        if state.recording.function_of(call) != self.function {
            return None;
        }
        let frame = state.recording.calls[call as usize].frame;
        let [low, high] = self.names.each_ref().map(|name| state.field(frame, name)?.1.int());
        Some([low?, high?])
    }
}

impl Survey {
    pub fn has_bounds(&self) -> bool {
        !self.bounds.is_empty()
    }

    /// The part of a list that the innermost call with bounds on it is working in.
    pub fn stretch(&self, state: &State, list: Value) -> Option<Stretch<'_>> {
        let length = state.sequence(list)?.items.len() as i64;
        let holds = |call| state.frame(call).variables.iter().any(|variable| variable.value == list);
        state.stack().take(4).filter(|&call| holds(call) || holds(0)).find_map(|call| {
            self.bounds.iter().find_map(|bounds| {
                let [low, high] =
                    bounds.values(state, call).filter(|ends| ends.iter().all(|end| (-1..=length).contains(end)))?;
                let ends = [(bounds.names[0].as_str(), low), (bounds.names[1].as_str(), high)];
                Some(Stretch { slots: low..high + i64::from(!bounds.is_open), ends })
            })
        })
    }
}
