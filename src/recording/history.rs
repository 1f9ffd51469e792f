//! The past of one cell.

use super::heap::Mark;
use super::log::Position;
use super::{Cell, Change, Event, Object, ObjectId, Recording, Value};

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
            let value = match (stretch.source, recording.log.event(position)) {
                (Source::Moved(value), _) | (_, Some(Event::Change(_, Change::Set { value, .. }))) => value,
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
struct Follower {
    /// Deleting a key moves the entries after it, so an entry is followed by its key.
    key: Option<Value>,
    /// `None` while the key is absent.
    slot: Option<usize>,
    history: History,
}

impl Follower {
    /// Whether a change may alter the cell in any way but by assigning to it.
    fn is_moved_by(&self, mark: Mark) -> bool {
        // Without branches, a whole block is tested at once.
        let changes_key = self.key.is_some() & mark.slot().is_multiple_of(2);
        (mark.slot() <= self.slot.map_or(u32::MAX, |slot| slot as u32)) & (mark.is_splice() | changes_key)
    }

    fn count_assignments(&mut self, start: Position, marks: &[Mark]) {
        if let Some(wanted) = self.slot.map(|slot| Mark::new(slot, false)) {
            let count = marks.iter().map(|&mark| u32::from(mark == wanted)).sum::<u32>();
            self.history.add(start, Source::Assigned(wanted), count as usize);
        }
    }

    fn value(&self, object: &Object) -> Option<Value> {
        object.items.get(self.slot?).copied().filter(|&value| value != Value::Unbound)
    }

    /// Finds the cell again after a change from slot `from` on.
    fn find(&mut self, object: &Object, from: usize) {
        if let Some(key) = self.key {
            self.slot =
                (from / 2 * 2..object.items.len()).step_by(2).find(|&at| object.items[at] == key).map(|at| at + 1);
        }
    }

    /// Finds the cell again, and notes its value if that is new.
    fn look(&mut self, object: &Object, from: usize, position: Position, held: Option<Value>) {
        self.find(object, from);
        if let Some(value) = self.value(object).filter(|&value| Some(value) != held) {
            self.history.add(position, Source::Moved(value), 1);
        }
    }
}

impl Recording {
    /// The history of a cell of the state at `step`, its future included.
    pub fn history(&self, cell: Cell, step: usize) -> History {
        let history = History { object: cell.object, stretches: Vec::new(), count: 0, inherited: None };
        let Some(mut object) = self.heap.first(cell.object, &self.log) else {
            return history;
        };
        let key = cell
            .slot
            .checked_sub(1)
            .filter(|_| object.kind.is_keyed())
            .and_then(|slot| self.state_at(step).value(Cell { slot, ..cell }));
        let mut follower = Follower { key, slot: Some(cell.slot), history };
        let birth = self.heap.birth(cell.object);
        follower.find(&object, 0);
        match (follower.value(&object), birth) {
            (Some(value), Some(position)) => follower.history.add(position, Source::Moved(value), 1),
            (value, _) => follower.history.inherited = value,
        }

        let (positions, marks) = self.heap.changes(cell.object);
        // `object` has had this many of the changes.
        let mut done = 0;
        for (start, block) in (0..).step_by(BLOCK).zip(marks.chunks(BLOCK)) {
            if !block.iter().fold(false, |moved, &mark| moved | follower.is_moved_by(mark)) {
                follower.count_assignments(positions[start], block);
                continue;
            }
            if start - done > BLOCK.max(object.items.len() * 2) {
                object = self.heap.object(cell.object, positions[start], &self.log).unwrap_or(object);
            } else {
                self.log.apply(&positions[done..start], &mut object);
            }
            for (&position, &mark) in positions[start..].iter().zip(block) {
                let held = follower.value(&object);
                self.log.apply(&[position], &mut object);
                if follower.is_moved_by(mark) {
                    follower.look(&object, mark.slot() as usize, position, held);
                } else {
                    follower.count_assignments(position, &[mark]);
                }
            }
            done = start + block.len();
        }
        follower.history
    }
}
