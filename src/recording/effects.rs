//! The cells a step reads and writes, and the past of one cell.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Cell, Change, Event, Recording, Role, SiteKind, State, StepKind, Value};

#[derive(Default)]
pub struct Effects {
    pub reads: FxHashSet<Cell>,
    /// Each cell the step writes, with the value it will hold.
    pub writes: FxHashMap<Cell, Value>,
    /// The cell named last by the step's source, to keep in view and to describe.
    pub last_read: Option<Cell>,
    pub last_write: Option<Cell>,
}

/// A value that a cell was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Write {
    pub step: usize,
    pub value: Value,
}

impl State<'_> {
    /// What this step is about to read and write.
    pub fn effects(&self) -> Effects {
        let recording = self.recording;
        let mut effects = Effects::default();
        let mut parts = FxHashMap::default();
        let mut removed = Vec::new();
        let is_statement = recording.kind(self.step) == Some(StepKind::Statement);
        // In `x = f()` the write comes after the call, but belongs to this statement.
        let events = if is_statement {
            recording.own_events(self.step)
        } else {
            recording.events(self.step).map(|event| (event, self.step)).collect()
        };
        for (event, _) in events {
            let mut read = None;
            match event {
                Event::Note(id, value) => {
                    let site = recording.site(id);
                    if let (Some(parent), Role::Base | Role::Key) = (site.parent, site.role) {
                        parts.insert((parent, site.role == Role::Key), value);
                    }
                    let (base, key) = (parts.get(&(id, false)), parts.get(&(id, true)));
                    read = match (site.kind, base, key) {
                        (SiteKind::Subscript, Some(&base), Some(&key)) => self.cell(base, key),
                        (SiteKind::Attribute, Some(base), _) => {
                            let name = recording.source(site).rsplit('.').next().unwrap_or_default();
                            base.id().and_then(|base| self.field(base, name.trim())).map(|(cell, _)| cell)
                        }
                        _ => None,
                    };
                    // `board[i]` in `board[i][j]` is only the way to the cell.
                    read = read.filter(|_| site.role != Role::Base);
                }
                Event::Item(object, slot) => read = Some(Cell { object, slot }),
                Event::Change(object, Change::Set { slot, value }) => effects.write(Cell { object, slot }, value),
                Event::Change(object, Change::Splice { slot, remove, insert }) => {
                    if insert.is_empty() && remove == 1 {
                        removed.push(Cell { object, slot });
                    }
                    // A new entry's key is not a cell.
                    let is_keyed = self.object(object).kind.is_keyed();
                    for (slot, value) in (slot..).zip(insert).filter(|(slot, _)| !is_keyed || slot % 2 == 1) {
                        effects.write(Cell { object, slot }, value);
                    }
                }
                _ => {}
            }
            if let Some(cell) = read {
                effects.reads.insert(cell);
                effects.last_read = Some(cell);
            }
        }
        // Popping an item reads it.
        effects.reads.extend(removed);
        effects
    }
}

impl Effects {
    fn write(&mut self, cell: Cell, value: Value) {
        self.writes.insert(cell, value);
        self.last_write = Some(cell);
    }
}

impl Recording {
    /// Whether any variable or object is different after this step.
    pub fn changes_something(&self, step: usize) -> bool {
        self.events(step).any(|event| matches!(event, Event::Change(..) | Event::Push(_) | Event::Pop))
    }

    /// Each value that a cell of the state at `step` has held or will hold, oldest first.
    pub fn history(&self, cell: Cell, step: usize) -> Vec<Write> {
        let Some(mut object) = self.heap.first(cell.object, &self.log) else {
            return Vec::new();
        };
        // Deleting a key moves the entries after it, so an entry is followed by its key.
        let key = (cell.slot.checked_sub(1))
            .filter(|_| object.kind.is_keyed())
            .and_then(|slot| self.state_at(step).value(Cell { slot, ..cell }));
        let mut slot = Some(cell.slot);
        let mut writes: Vec<Write> = Vec::new();
        let mut held = None;
        let mut look = |object: &super::Object, position, moved: bool| {
            if let Some(key) = key
                && (moved && slot.is_none_or(|slot| object.items.get(slot - 1) != Some(&key)))
            {
                slot = object.items.iter().step_by(2).position(|&other| other == key).map(|pair| pair * 2 + 1);
            }
            let value = slot.and_then(|slot| object.items.get(slot)).copied().filter(|&value| value != Value::Unbound);
            if value != held {
                held = value;
                writes.extend(value.map(|value| Write { step: self.step_of(position), value }));
            }
        };
        look(&object, self.heap.birth(cell.object).unwrap_or_default(), true);
        for &position in self.heap.changes(cell.object) {
            if let Some(Event::Change(_, change)) = self.log.event(position) {
                object.apply(&change);
                look(&object, position, !matches!(change, Change::Set { slot, .. } if slot % 2 == 1));
            }
        }
        writes
    }
}
