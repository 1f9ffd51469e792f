//! What a run knows about a name that the code alone does not tell.

use super::Index;
use super::outline::Level;
use super::things::Thing;
use crate::recording::{Kind, Recording, State, Value};

/// So many of the latest calls are searched for one of the function being edited.
const RECENT: usize = 50_000;

impl Index {
    /// The end of the latest call of the function that has this scope, or else the end of the run.
    pub(super) fn moment<'r>(&self, scope: usize, recording: &'r Recording) -> State<'r> {
        let scope = &self.own.scopes[scope];
        let header = format!("def {}(", scope.name);
        let is_of_scope = |step: usize| {
            recording.site_at(step).is_some_and(|site| {
                recording.files[site.file].name == self.own.name && recording.source(site).starts_with(&header)
            })
        };
        let mut calls = recording.calls.iter().skip(1).rev().take(RECENT).filter(|_| scope.level == Level::Function);
        let last = calls.find(|call| is_of_scope(call.steps.start)).map(|call| call.steps.end - 1);
        recording.state_at(last.unwrap_or(recording.end()))
    }

    pub(super) fn recorded_thing(&self, state: &State, value: Value) -> Option<Thing<'_>> {
        let object = state.get(value)?;
        let class = match object.kind {
            Kind::Text => "str",
            Kind::List => "list",
            Kind::Tuple => "tuple",
            Kind::Set => "set",
            Kind::Dict => "dict",
            Kind::Deque => "collections.deque",
            Kind::Instance => object.label.text(),
            _ => return None,
        };
        let own =
            self.outlines().find_map(|outline| Some(Thing::Instance(outline, outline.bindings(class, 0).next()?)));
        Some(own.filter(|_| object.kind == Kind::Instance).unwrap_or_else(|| Thing::Object(class.to_owned())))
    }
}
