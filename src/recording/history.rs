//! The past of one cell.

use rustc_hash::FxHashMap;

use super::log::Position;
use super::{Cell, Change, Event, Object, Recording, Value};

/// Fetching an object from its keyframes costs about as much as replaying this many changes.
const COST_OF_A_FETCH: usize = 500;

/// Each value that a cell was given, oldest first. Values are read from the log only when asked for.
#[derive(Default)]
pub struct History {
    positions: Vec<Position>,
    /// The values that did not come from a plain assignment.
    moved_in: FxHashMap<Position, Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Write {
    pub step: usize,
    pub value: Value,
}

impl History {
    pub fn count(&self) -> usize {
        self.positions.len()
    }

    /// How many of the writes were made before `step`.
    pub fn before(&self, step: usize, recording: &Recording) -> usize {
        self.positions.partition_point(|&position| position < recording.position(step))
    }

    pub fn writes<'a>(
        &'a self,
        range: std::ops::Range<usize>,
        recording: &'a Recording,
    ) -> impl Iterator<Item = Write> + 'a {
        self.positions[range].iter().map(|&position| {
            let value = self.moved_in.get(&position).copied().unwrap_or_else(|| recording.assigned_at(position));
            Write { step: recording.step_of(position), value }
        })
    }
}

impl Recording {
    fn assigned_at(&self, position: Position) -> Value {
        match self.log.event(position) {
            Some(Event::Change(_, Change::Set { value, .. })) => value,
            _ => Value::Unbound,
        }
    }

    /// The history of a cell of the state at `step`, its future included.
    pub fn history(&self, cell: Cell, step: usize) -> History {
        let mut history = History::default();
        let Some(mut object) = self.heap.first(cell.object, &self.log) else {
            return history;
        };
        // Deleting a key moves the entries after it, so an entry is followed by its key.
        let key = cell
            .slot
            .checked_sub(1)
            .filter(|_| object.kind.is_keyed())
            .and_then(|slot| self.state_at(step).value(Cell { slot, ..cell }));
        // Notes what is now in the cell, if that is new, and gives its slot.
        let look = |history: &mut History, object: &Object, position, held: Option<Value>| {
            let slot = key.map_or(Some(cell.slot), |key| {
                object.items.iter().step_by(2).position(|&other| other == key).map(|pair| pair * 2 + 1)
            });
            let value = slot
                .and_then(|slot| object.items.get(slot))
                .copied()
                .filter(|&value| value != Value::Unbound && Some(value) != held);
            history.positions.extend(value.map(|_| position));
            history.moved_in.extend(value.map(|value| (position, value)));
            slot
        };
        let mut slot = look(&mut history, &object, self.heap.birth(cell.object).unwrap_or_default(), None);

        let (positions, slots) = self.heap.changes(cell.object);
        let moves_things = |changed: u32| changed == super::heap::SPLICE || key.is_some() && changed.is_multiple_of(2);
        let replays = slots.iter().filter(|&&changed| moves_things(changed)).count() * COST_OF_A_FETCH > slots.len();
        for (&position, &changed) in positions.iter().zip(slots) {
            let is_move = moves_things(changed);
            if is_move && !replays {
                object = self.heap.object(cell.object, position, &self.log).unwrap_or(object);
            }
            let held = is_move.then(|| object.items.get(slot?).copied()).flatten();
            if (is_move || replays)
                && let Some(Event::Change(_, change)) = self.log.event(position)
            {
                object.apply(&change);
            }
            if is_move {
                slot = look(&mut history, &object, position, held);
            } else if slot == Some(changed as usize) {
                history.positions.push(position);
            }
        }
        history
    }
}
