//! The cells a step reads and writes.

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
                Event::Change(object, Change::Reverse) => {
                    for (slot, &value) in self.object(object).items.iter().rev().enumerate() {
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
    /// Whether this step writes to any variable or object, or begins or ends a call.
    pub fn changes_something(&self, step: usize) -> bool {
        self.events(step).any(|event| matches!(event, Event::Change(..) | Event::Push(_) | Event::Pop))
    }
}
