//! The variables and attributes through which a program reaches its data.

use rustc_hash::FxHashSet;

use super::Survey;
use crate::recording::{CallId, Kind, Path, State, Value};

/// Of a deep stack, this many frames at each end are looked into.
const OUTER_FRAMES: usize = 4;
const INNER_FRAMES: usize = 40;
const DEEPEST_ATTRIBUTE: usize = 2;
/// A variable that is gone is sought among this many earlier calls.
const CALLS_RECALLED: usize = 5000;

/// A variable, or an attribute of an object in one.
#[derive(Clone)]
pub struct Holder {
    pub path: String,
    pub value: Value,
    pub call: CallId,
    /// How many calls are under its own on the stack.
    pub depth: usize,
    /// Whether its path leads to it, and not to a variable of the same name in an inner call.
    pub is_visible: bool,
}

impl Holder {
    /// Whether the running code could name it.
    pub fn is_near(&self, state: &State) -> bool {
        self.is_visible && (self.call == state.call || self.call == 0)
    }
}

impl Survey {
    /// Outermost first. The attributes of a node are left out: they are its structure.
    pub fn holders(&self, state: &State) -> Vec<Holder> {
        let stack: Vec<_> = state.stack().collect();
        let mut names = FxHashSet::default();
        let mut variables = Vec::new();
        for (inward, &call) in stack.iter().enumerate() {
            let depth = stack.len() - 1 - inward;
            if inward >= INNER_FRAMES && depth >= OUTER_FRAMES {
                continue;
            }
            for variable in state.frame(call).variables.into_iter().rev() {
                let is_visible = names.insert(variable.name.clone());
                variables.push(Holder { path: variable.name, value: variable.value, call, depth, is_visible });
            }
        }
        let mut holders = Vec::new();
        let mut opened = FxHashSet::default();
        for variable in variables.into_iter().rev().filter(|variable| !state.is_code(variable.value)) {
            self.open(state, variable, DEEPEST_ATTRIBUTE, &mut opened, &mut holders);
        }
        holders
    }

    fn open(&self, state: &State, holder: Holder, left: usize, opened: &mut FxHashSet<Value>, all: &mut Vec<Holder>) {
        all.push(holder.clone());
        let is_plain =
            state.kind(holder.value) == Some(Kind::Instance) && self.links.form(state, holder.value).is_none();
        let Some(id) = holder.value.id().filter(|_| left > 0 && is_plain && opened.insert(holder.value)) else {
            return;
        };
        for field in state.fields(id) {
            let path = format!("{}.{}", holder.path, field.name);
            let inner = Holder { path, value: field.value, ..holder.clone() };
            self.open(state, inner, left - 1, opened, all);
        }
    }

    /// The value of a path; or, once its call has returned, the value that it had last.
    pub fn recall(&self, state: &State, path: &str) -> Option<Value> {
        let (path, recording) = (Path::parse(path)?, state.recording);
        if state.variable(&path.name).is_some() {
            return Some(path.resolve(state)?.1);
        }
        let homes = self.homes.get(&path.name)?;
        let begun = recording.calls.partition_point(|call| call.steps.start < state.step) as CallId;
        let is_home = |&call: &CallId| recording.function_of(call).is_some_and(|function| homes.contains(&function));
        let latest = (1..begun).rev().take(CALLS_RECALLED).find(is_home)?;
        // Of a recursion, the outermost call ends last.
        let outermost = recording.stack_of(latest).filter(is_home).last()?;
        let end = Some(recording.calls[outermost as usize].steps.end).filter(|&end| end <= state.step)?;
        Some(path.resolve(&recording.state_at(end - 1))?.1)
    }
}
