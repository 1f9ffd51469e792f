//! The past of one cell.

use super::heap::Mark;
use super::log::Position;
use super::rope::Rope;
use super::{Cell, Change, ObjectId, Recording, Value};

/// An object's changes are gone through in blocks of this many. Most blocks need only be counted.
const BLOCK: usize = 256;

/// Each value that a cell was given, oldest first. Values are read from the log only when asked for.
pub struct History {
    object: ObjectId,
    stretches: Vec<Stretch>,
    count: usize,
    inherited: Option<Value>,
}

/// Writes that follow one another in a history.
struct Stretch {
    /// How many writes came earlier.
    earlier: usize,
    start: Position,
    source: Source,
}

#[derive(Clone, Copy)]
enum Source {
    /// One value, which the cell was born with or which an insertion or removal brought there.
    Moved(Value),
    /// The changes from the start on that have this mark.
    Assigned(Mark),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Write {
    pub step: usize,
    pub value: Value,
}

impl History {
    pub fn count(&self) -> usize {
        self.count
    }

    /// What the cell already held when the oldest remembered frame began. Who wrote that is forgotten.
    pub fn inherited(&self) -> Option<Value> {
        self.inherited
    }

    /// How many of the writes were made before `step`.
    pub fn before(&self, step: usize, recording: &Recording) -> usize {
        let position = recording.position(step);
        let begun = self.stretches.partition_point(|stretch| stretch.start < position);
        let Some(last) = self.stretches[..begun].last() else { return 0 };
        let length = self.stretches.get(begun).map_or(self.count, |next| next.earlier) - last.earlier;
        last.earlier + self.positions(last, recording).take(length).take_while(|&at| at < position).count()
    }

    pub fn writes<'a>(
        &'a self,
        range: std::ops::Range<usize>,
        recording: &'a Recording,
    ) -> impl Iterator<Item = Write> + 'a {
        range.filter_map(|index| {
            let stretch =
                self.stretches[..self.stretches.partition_point(|stretch| stretch.earlier <= index)].last()?;
            let position = self.positions(stretch, recording).nth(index - stretch.earlier)?;
            let value = match (stretch.source, recording.log.change(position)) {
                (Source::Moved(value), _) | (_, Some(Change::Set { value, .. })) => value,
                _ => Value::Unbound,
            };
            Some(Write { step: recording.step_of(position), value })
        })
    }

    /// Where a stretch's writes are in the log. It runs on past the stretch's end.
    fn positions<'a>(&self, stretch: &Stretch, recording: &'a Recording) -> Box<dyn Iterator<Item = Position> + 'a> {
        let Source::Assigned(wanted) = stretch.source else { return Box::new(std::iter::once(stretch.start)) };
        let (positions, marks) = recording.heap.changes(self.object);
        let first = positions.partition_point(|&position| position < stretch.start);
        let changes = positions[first..].iter().zip(&marks[first..]);
        Box::new(changes.filter(move |(_, mark)| **mark == wanted).map(|(position, _)| *position))
    }

    fn add(&mut self, start: Position, source: Source, count: usize) {
        if count > 0 {
            self.stretches.push(Stretch { earlier: self.count, start, source });
            self.count += count;
        }
    }
}

/// Keeps track of a cell while its object changes.
struct Follower<'a> {
    recording: &'a Recording,
    /// `None` while an entry's key is absent.
    slot: Option<usize>,
    place: Place,
    history: History,
}

enum Place {
    /// Deleting a key moves the entries after it, so an entry is followed by its key.
    Entry { key: Value },
    /// An item stays at its slot while others move through it. `items` have had `done` of the changes.
    Item { items: Rope<Value>, length: usize, done: usize },
}

impl Follower<'_> {
    /// Whether a change may alter the cell in any way but by assigning to it.
    fn is_moved_by(&self, mark: Mark) -> bool {
        // Without branches, a whole block is tested at once.
        (mark.slot() <= self.slot.map_or(u32::MAX, |slot| slot as u32)) & mark.is_splice()
    }

    fn count_assignments(&mut self, start: Position, marks: &[Mark]) {
        if let Some(wanted) = self.slot.map(|slot| Mark::new(slot, false)) {
            let count = marks.iter().map(|&mark| u32::from(mark == wanted)).sum::<u32>();
            self.history.add(start, Source::Assigned(wanted), count as usize);
        }
    }

    /// Follows the cell through its object's change of this index, and gives what that put in it.
    fn follow(&mut self, index: usize) -> Option<Value> {
        let Recording { heap, log, .. } = self.recording;
        let positions = heap.changes(self.history.object).0;
        let change = log.change(positions[index])?;
        match &mut self.place {
            Place::Entry { key } => {
                let Change::Splice { slot, remove, insert } = change else { return None };
                if let Some(own) = self.slot.filter(|&own| own >= slot.saturating_add(remove)) {
                    self.slot = Some(own - remove + insert.len());
                    return None;
                }
                let found = insert.chunks_exact(2).position(|entry| entry[0] == *key).map(|entry| entry * 2 + 1);
                self.slot = found.map(|offset| slot.saturating_add(offset));
                Some(insert[found?])
            }
            Place::Item { items, length, done } => {
                if index - *done > BLOCK.max(*length * 2) {
                    let object = heap.object(self.history.object, positions[index], log)?;
                    (*length, *items) = (object.items.len(), Rope::new(object.items));
                } else {
                    log.apply(&positions[*done..index], items);
                }
                *done = index + 1;
                let own = self.slot?;
                let held = items.get_mut(own).copied();
                change.apply(items);
                let is_inserted = matches!(&change, Change::Splice { slot, insert, .. } if own - slot < insert.len());
                items.get_mut(own).copied().filter(|&value| is_inserted || Some(value) != held)
            }
        }
    }
}

impl Recording {
    /// The history of a cell of the state at `step`, its future included.
    pub fn history(&self, cell: Cell, step: usize) -> History {
        let mut history = History { object: cell.object, stretches: Vec::new(), count: 0, inherited: None };
        let Some(object) = self.heap.first(cell.object, &self.log) else {
            return history;
        };
        let key = cell
            .slot
            .checked_sub(1)
            .filter(|_| object.kind.is_keyed())
            .and_then(|slot| self.state_at(step).value(Cell { slot, ..cell }));
        let slot = match key {
            Some(key) => object.items.iter().step_by(2).position(|&other| other == key).map(|entry| entry * 2 + 1),
            None => Some(cell.slot),
        };
        let first = slot.and_then(|slot| object.items.get(slot).copied()).filter(|&value| value != Value::Unbound);
        match (first, self.heap.birth(cell.object)) {
            (Some(value), Some(position)) => history.add(position, Source::Moved(value), 1),
            (value, _) => history.inherited = value,
        }
        let place = match key {
            Some(key) => Place::Entry { key },
            None => Place::Item { length: object.items.len(), items: Rope::new(object.items), done: 0 },
        };
        let mut follower = Follower { recording: self, slot, place, history };

        let (positions, marks) = self.heap.changes(cell.object);
        for (start, block) in (0..).step_by(BLOCK).zip(marks.chunks(BLOCK)) {
            if !block.iter().fold(false, |moved, &mark| moved | follower.is_moved_by(mark)) {
                follower.count_assignments(positions[start], block);
                continue;
            }
            for (index, &mark) in (start..).zip(block) {
                if !follower.is_moved_by(mark) {
                    follower.count_assignments(positions[index], &[mark]);
                } else if let Some(value) = follower.follow(index) {
                    follower.history.add(positions[index], Source::Moved(value), 1);
                }
            }
        }
        follower.history
    }
}
