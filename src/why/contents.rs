//! Why an object held what it did, for an operation that looked at all of it.

use super::fact::{Fact, Need, Part};
use super::tracer::Tracer;
use crate::recording::{Cell, Change, Kind, ObjectId, Position, Value};

/// When an object still has no more than this many of the items that it was made with, each is followed alone.
const FEW: usize = 16;

/// An object whose cells have all been followed as they were at one moment. A loop may look at it in each
/// turn, so for an earlier moment only the cells that differ are followed.
pub struct Coverage {
    changes: usize,
    /// The objects in it that can change.
    inner: Vec<Value>,
    position: Position,
}

impl Tracer<'_> {
    pub fn length(&mut self, object: ObjectId, position: Position) -> Option<()> {
        match self.recording.last_splice(object, position) {
            Some(splice) => {
                self.add(Fact::Changed { position: splice, slot: None });
                self.add(Fact::Length { object, position: splice });
            }
            None if self.recording.birth(object).is_none() => {
                self.add(Fact::Forgotten(Some(Cell { object, slot: usize::MAX })))
            }
            None => self.in_passing(|tracer| tracer.add(Fact::Made { object, part: Part::Length })),
        }
        Some(())
    }

    pub fn contents(&mut self, object: ObjectId, position: Position, has_fields: bool) -> Option<()> {
        let recording = self.recording;
        (recording.birth(object) < Some(position)).then_some(())?;
        let changes = recording.changes_before(object, position).len();
        let need = if has_fields { Need::Whole } else { Need::Items };
        let known = self.memory.coverage.remove(&(object, has_fields));
        let is_known = known.as_ref().is_some_and(|known| known.position == position);
        let inner = match known.filter(|known| known.changes >= changes) {
            Some(known) => {
                let later = &recording.changes_before(object, known.position)[changes..];
                later.iter().for_each(|&change| _ = self.displaced(object, change, position, need));
                known.inner
            }
            None => self.every_cell(object, position, need),
        };
        for &value in inner.iter().filter(|_| !is_known) {
            self.look_into(value, need, position);
        }
        self.memory.coverage.insert((object, has_fields), Coverage { changes, inner, position });
        Some(())
    }

    /// Gives the objects in it that can change.
    fn every_cell(&mut self, object: ObjectId, position: Position, need: Need) -> Vec<Value> {
        let recording = self.recording;
        let whole = recording.state_before(position).object(object);
        let mut writings = recording.writings(object, whole.items.len(), position);
        // A key comes with its value.
        writings.retain(|(_, slot)| !whole.kind.is_keyed() || slot % 2 == 1);
        let born = writings.iter().filter(|(change, _)| change.is_none()).count();
        let is_as_made = born > FEW || born == writings.len() && recording.changes_before(object, position).is_empty();
        for (change, slot) in writings {
            match change {
                Some(position) => self.add(Fact::Changed { position, slot: Some(slot) }),
                None if is_as_made => {}
                None => self.in_passing(|tracer| tracer.written(Cell { object, slot }, None, Value::None)),
            }
        }
        if is_as_made && recording.birth(object).is_some() {
            self.in_passing(|tracer| tracer.add(Fact::Made { object, part: Part::All }));
        }
        if whole.kind != Kind::Instance {
            self.in_passing(|tracer| tracer.add(Fact::Length { object, position }));
        }
        let mut inner = whole.items.clone();
        inner.retain(|&item| match self.kind(item) {
            Some(Kind::Tuple | Kind::FrozenSet) => {
                self.look_into(item, need, position);
                false
            }
            kind => kind.is_some_and(Kind::has_parts),
        });
        inner
    }

    /// Follows the values that a later change overwrote or removed, if they were there at `position`.
    fn displaced(&mut self, object: ObjectId, change: Position, position: Position, need: Need) -> Option<()> {
        let slots = match self.recording.change(change)? {
            Change::Set { slot, .. } => slot..slot + 1,
            Change::Splice { slot, remove, .. } => slot..slot + remove,
            Change::Reverse => return None,
        };
        for slot in slots {
            let writing = self.memory.provenance.writing(Cell { object, slot }, change, self.recording)?;
            if writing.position < Some(position) {
                self.written(Cell { object, slot: writing.slot }, writing.position, writing.value);
                self.look_into(writing.value, need, position);
            }
        }
        Some(())
    }
}
