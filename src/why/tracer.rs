//! Finds the direct causes of one fact. The files beside this one do so for each kind.

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::act::{self, Act, Author};
use super::contents::Coverage;
use super::fact::{Cause, Fact, Need};
use super::outline::Outline;
use crate::recording::{CallId, Cell, Keys, Kind, ObjectId, Position, Provenance, Recording, SiteId, Value};

const MOST_ACTS: usize = 512;

/// What has been found out so far. It holds for as long as the recording stays as it is.
#[derive(Default)]
pub struct Memory {
    pub outline: Outline,
    pub provenance: Provenance,
    pub keys: Keys,
    pub coverage: FxHashMap<(ObjectId, bool), Coverage>,
    /// For a statement: a call, steps of it, and the test that let the statement run at any of those.
    pub guards: FxHashMap<SiteId, (CallId, Range<usize>, Option<usize>)>,
    /// For a `for` loop: a call, and steps of it that begin with the loop's first turn.
    pub loops: FxHashMap<SiteId, (CallId, Range<usize>)>,
    acts: FxHashMap<usize, Rc<Act>>,
    authors: (Range<Position>, usize),
}

pub struct Tracer<'a> {
    pub recording: &'a Recording,
    pub memory: &'a mut Memory,
    pub causes: Vec<Cause>,
    /// These two go into each cause that is found.
    pub is_minor: bool,
    pub effect: (usize, Option<usize>),
}

impl Memory {
    pub fn of(recording: &Recording) -> Self {
        Self { outline: Outline::of(recording), ..Self::default() }
    }
}

impl<'a> Tracer<'a> {
    pub fn new(recording: &'a Recording, memory: &'a mut Memory) -> Self {
        Self { recording, memory, causes: Vec::new(), is_minor: false, effect: (0, None) }
    }

    pub fn causes_of(&mut self, fact: Fact) -> Vec<Cause> {
        match fact {
            Fact::Changed { position, slot } => self.changed(position, slot),
            Fact::Made { object, part } => self.made(object, part),
            Fact::Given { step, parameter } => self.given(step, parameter),
            Fact::Returned(step) => self.returned(step),
            Fact::Called(step) => self.called(step),
            Fact::Tested(step) | Fact::Missed(step) => self.tested(step),
            Fact::Raised(step) => self.raised(step),
            Fact::Used { step, site } => self.used(step, site),
            Fact::Ran(step) => self.act(step).map(|act| self.ran(&act)),
            Fact::Printed(step) => self.printed(step),
            Fact::Drawn(position) => self.drawn(position),
            Fact::Skipped(site) => self.skipped(site),
            Fact::Contents { object, position, has_fields } => self.contents(object, position, has_fields),
            Fact::Length { object, position } => self.length(object, position),
            Fact::Came(position) => self.came(position),
            Fact::Played { .. } | Fact::Counted(_) | Fact::Forgotten(_) => None,
        };
        std::mem::take(&mut self.causes)
    }

    pub fn add(&mut self, fact: Fact) {
        self.causes.push(Cause { fact, is_minor: self.is_minor, effect: self.effect });
    }

    /// The causes that `find` adds are minor ones.
    pub fn in_passing<T>(&mut self, find: impl FnOnce(&mut Self) -> T) -> T {
        let was_minor = std::mem::replace(&mut self.is_minor, true);
        let found = find(self);
        self.is_minor = was_minor;
        found
    }

    pub fn act(&mut self, step: usize) -> Option<Rc<Act>> {
        if let Some(act) = self.memory.acts.get(&step) {
            return Some(act.clone());
        }
        if self.memory.acts.len() >= MOST_ACTS {
            self.memory.acts.clear();
        }
        let act = Rc::new(Act::at(step, self.recording)?);
        self.memory.acts.insert(step, act.clone());
        Some(act)
    }

    /// The act that any step belongs to.
    pub fn act_around(&mut self, step: usize) -> Option<Rc<Act>> {
        self.act(act::beginning(step, self.recording))
    }

    /// The act that caused an event, unless that was no statement of the program's.
    pub fn author(&mut self, position: Position) -> Option<Rc<Act>> {
        // One step of a library may make many changes, which are then asked about one after another.
        if !self.memory.authors.0.contains(&position) {
            let Author::Statement(step) = act::author(position, self.recording) else { return None };
            let is_in_first_step = self.recording.step_of(position) == step;
            let start = if is_in_first_step { self.recording.position(step) } else { position };
            self.memory.authors = (start..position + 1, step);
        }
        self.act(self.memory.authors.1)
    }

    pub fn kind(&mut self, value: Value) -> Option<Kind> {
        self.memory.provenance.kind(value, self.recording)
    }

    /// The cell of a name or key in an object, just before `position`.
    pub fn entry(&mut self, object: ObjectId, spelling: &str, position: Position) -> Option<Cell> {
        let slot = self.memory.keys.find(object, spelling, position, self.recording)?;
        Some(Cell { object, slot: slot + usize::from(self.kind(Value::Ref(object))?.is_keyed()) })
    }

    pub fn value(&mut self, cell: Cell, position: Position) -> Option<Value> {
        Some(self.memory.provenance.writing(cell, position, self.recording)?.value)
    }

    /// Follows a value that was used at `position`.
    pub fn follow(&mut self, act: &Act, node: usize, need: Need, position: Position) {
        let value = act.nodes[node].value;
        if need != Need::Itself && self.kind(value).is_some_and(Kind::has_parts) {
            self.look_into(value, need, position);
            self.in_passing(|tracer| tracer.derive(act, node));
        } else {
            self.derive(act, node);
        }
    }

    /// Follows what an object holds, but not where the object itself came from.
    pub fn look_into(&mut self, value: Value, need: Need, position: Position) {
        let Some((object, kind)) = value.id().zip(self.kind(value)) else { return };
        match need {
            Need::Itself => {}
            _ if !kind.has_parts() || kind == Kind::Class || kind == Kind::Instance && need != Need::Whole => {}
            Need::Length => self.add(Fact::Length { object, position }),
            _ => self.add(Fact::Contents { object, position, has_fields: need == Need::Whole }),
        }
    }
}
