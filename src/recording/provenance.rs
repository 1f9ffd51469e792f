//! Finds the change that put a value in a cell, without working out the object that the cell is in.

use std::ops::RangeInclusive;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::heap::Mark;
use super::rope::Rope;
use super::{Cell, Change, Kind, Object, ObjectId, Position, Recording, Value};

/// What has been found is forgotten when there is this much of it.
pub(super) const MOST_KEPT: usize = 200_000;

/// An item in a long queue has been moved by every removal before it. Only the latest are told.
const MOST_MOVES: usize = 4;

/// Over more changes than this, a length is quicker to read afresh than to follow.
const MOST_FOLLOWED: usize = 2048;

#[derive(Clone, Debug)]
pub struct Writing {
    pub value: Value,
    /// The change, or `None` if the object has held the value for as long as is remembered.
    pub position: Option<Position>,
    /// Where the value was put, which may not be where it is now.
    pub slot: usize,
    /// The changes that have moved it since, the latest first.
    pub moves: Vec<Position>,
}

/// It remembers what it finds, and is quickest when asked about ever earlier moments.
#[derive(Default)]
pub struct Provenance {
    /// Each holds after so many changes of its object.
    writings: FxHashMap<Cell, (RangeInclusive<usize>, Option<Writing>)>,
    firsts: FxHashMap<ObjectId, Option<Rc<Object>>>,
    /// An object's number of slots after so many of its changes.
    lengths: FxHashMap<ObjectId, (usize, usize)>,
}

impl Provenance {
    /// An object as it was first seen. A text never changes.
    pub fn first(&mut self, id: ObjectId, recording: &Recording) -> Option<Rc<Object>> {
        if self.firsts.len() > MOST_KEPT {
            self.firsts.clear();
        }
        self.firsts.entry(id).or_insert_with(|| recording.heap.first(id, &recording.log).map(Rc::new)).clone()
    }

    pub fn kind(&mut self, value: Value, recording: &Recording) -> Option<Kind> {
        Some(self.first(value.id()?, recording)?.kind)
    }

    /// An object's number of slots just before `position`.
    pub fn length(&mut self, id: ObjectId, position: Position, recording: &Recording) -> usize {
        let (positions, marks) = recording.heap.changes(id);
        let count = positions.partition_point(|&change| change < position);
        let growth = |index: usize| match marks[index].is_splice().then(|| recording.change(positions[index]))? {
            Some(Change::Splice { remove, insert, .. }) => Some(insert.len() as isize - remove as isize),
            _ => None,
        };
        let length = match self.lengths.get(&id).filter(|(known, _)| known.abs_diff(count) <= MOST_FOLLOWED) {
            Some(&(known, length)) => {
                let [later, earlier] = [known..count, count..known].map(|span| span.filter_map(growth).sum::<isize>());
                length.saturating_add_signed(later - earlier)
            }
            None => recording.heap.object(id, position, &recording.log).map_or(0, |object| object.items.len()),
        };
        if self.lengths.len() > MOST_KEPT {
            self.lengths.clear();
        }
        self.lengths.insert(id, (count, length));
        length
    }

    /// `None` if there was no such cell just before `position`.
    pub fn writing(&mut self, cell: Cell, position: Position, recording: &Recording) -> Option<Writing> {
        let (positions, marks) = recording.heap.changes(cell.object);
        let count = positions.partition_point(|&change| change < position);
        if let Some((_, writing)) = self.writings.get(&cell).filter(|(counts, _)| counts.contains(&count)) {
            return writing.clone();
        }
        let latest = latest_for(cell.slot, &marks[..count]);
        let writing = self.search(cell, latest, recording);
        if self.writings.len() > MOST_KEPT {
            self.writings.clear();
        }
        self.writings.insert(cell, (latest.map_or(0, |index| index + 1)..=count, writing.clone()));
        writing
    }

    fn search(&mut self, cell: Cell, mut latest: Option<usize>, recording: &Recording) -> Option<Writing> {
        let (positions, marks) = recording.heap.changes(cell.object);
        let (mut slot, mut moves) = (cell.slot, Vec::new());
        while let Some(index) = latest {
            let position = positions[index];
            let written = |value, moves| Some(Writing { value, position: Some(position), slot, moves });
            slot = match recording.log.change(position)? {
                Change::Set { value, .. } => return written(value, moves),
                Change::Splice { slot: start, remove, insert } => match insert.get(slot - start) {
                    Some(&value) => return written(value, moves),
                    None => slot - insert.len() + remove,
                },
                Change::Reverse => {
                    recording.state_before(position).object(cell.object).items.len().checked_sub(slot + 1)?
                }
            };
            if moves.len() < MOST_MOVES {
                moves.push(position);
            }
            latest = latest_for(slot, &marks[..index]);
        }
        Some(Writing { value: *self.first(cell.object, recording)?.items.get(slot)?, position: None, slot, moves })
    }
}

/// The last change that stored in a slot or moved it.
fn latest_for(slot: usize, marks: &[Mark]) -> Option<usize> {
    let store = Mark::new(slot, false);
    last_of(marks, |mark| (mark == store) | mark.is_splice() & (mark.slot() <= store.slot()))
}

/// Without branches, a whole block is tested at once.
pub(super) fn last_of(marks: &[Mark], test: impl Fn(Mark) -> bool) -> Option<usize> {
    const BLOCK: usize = 64;
    let clear = marks.rchunks(BLOCK).position(|block| block.iter().fold(false, |any, &mark| any | test(mark)))?;
    marks[..marks.len() - clear * BLOCK].iter().rposition(|&mark| test(mark))
}

impl Recording {
    /// Where an object was first seen, unless that is forgotten.
    pub fn birth(&self, id: ObjectId) -> Option<Position> {
        self.heap.birth(id)
    }

    /// Where each of an object's changes before `position` is.
    pub fn changes_before(&self, id: ObjectId, position: Position) -> &[Position] {
        let positions = self.heap.changes(id).0;
        &positions[..positions.partition_point(|&change| change < position)]
    }

    /// For each of an object's `length` slots just before `position`: the change that filled it, unless it was
    /// born so, and the slot that it was then.
    pub fn writings(&self, id: ObjectId, length: usize, position: Position) -> Vec<(Option<Position>, usize)> {
        let (positions, marks) = (self.changes_before(id, position), self.heap.changes(id).1);
        // The changes are undone one by one, in a row that tells which slots are still to be accounted for.
        let (mut wanted, mut found) = (Rope::new(vec![true; length]), Vec::new());
        for (&position, mark) in positions.iter().zip(marks).rev() {
            let change = mark.is_splice().then(|| self.change(position)).flatten();
            let start = mark.slot() as usize;
            let filled = match &change {
                Some(Change::Splice { insert, .. }) => insert.len(),
                Some(_) => 0,
                None => 1,
            };
            let claimed = (start..start + filled).filter(|&slot| wanted.get_mut(slot).is_some_and(std::mem::take));
            found.extend(claimed.map(|slot| (Some(position), slot)));
            match change {
                _ if found.len() == length => return found,
                Some(Change::Splice { remove, .. }) => wanted.splice(start, filled, &vec![false; remove]),
                Some(_) => wanted.reverse(),
                None => {}
            }
        }
        found.extend((0..).zip(wanted.into_vec()).filter_map(|(slot, is_wanted)| is_wanted.then_some((None, slot))));
        found
    }

    /// The last change before `position` that was more than a store.
    pub fn last_splice(&self, id: ObjectId, position: Position) -> Option<Position> {
        let positions = self.changes_before(id, position);
        Some(positions[last_of(&self.heap.changes(id).1[..positions.len()], Mark::is_splice)?])
    }

    pub fn change(&self, position: Position) -> Option<Change> {
        self.log.change(position)
    }
}
