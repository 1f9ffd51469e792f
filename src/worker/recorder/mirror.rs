//! The recorder's copy of an object's items. Changing it and reporting the change are one act, so
//! it is always what the recording holds.

use std::collections::VecDeque;

use super::index::Index;
use super::journal::Journal;
use super::variants::{shared_end, shared_start};
use crate::recording::{Change, Event, Kind, ObjectId, Value, insert_all};

/// Up to this many entries, a key is found by looking at each.
const MOST_SEARCHED: usize = 16;

/// One item that has moved past more than this many is told as a move, not as a store in each slot.
const MOST_SHIFTED: usize = 32;

/// No key or member is ever this.
const GAP: Value = Value::Unbound;

pub struct Mirror {
    pub id: ObjectId,
    /// It has gaps only while it has an index.
    items: VecDeque<Value>,
    index: Option<Box<Index>>,
    /// The slots in one entry.
    width: usize,
}

impl Mirror {
    pub fn new(id: ObjectId, kind: Kind, items: Vec<Value>) -> Self {
        Self { id, items: items.into(), index: None, width: if kind.is_keyed() { 2 } else { 1 } }
    }

    /// In slots.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.items.len() - self.index.as_ref().map_or(0, |index| index.gaps() * self.width)
    }

    /// Only for an object whose entries are never looked up by key.
    #[inline(always)]
    pub fn row(&self) -> &VecDeque<Value> {
        &self.items
    }

    pub fn items(&mut self) -> &[Value] {
        if self.len() < self.items.len() {
            self.drop_index();
        }
        self.items.make_contiguous()
    }

    pub fn into_vec(self) -> Vec<Value> {
        self.items.into()
    }

    #[inline(always)]
    pub fn set(&mut self, slot: usize, value: Value, journal: &mut Journal) {
        self.drop_index();
        self.items[slot] = value;
        journal.set(self.id, slot, value);
    }

    /// Adds items, or whole entries, at the end.
    pub fn append(&mut self, items: &[Value], journal: &mut Journal) {
        journal.append(self.id, self.len(), items);
        if let Some(index) = &mut self.index {
            index.entries.extend(items.iter().copied().step_by(self.width).zip(self.items.len() / self.width..));
        }
        self.items.extend(items);
    }

    pub fn splice(&mut self, slot: usize, remove: usize, insert: &[Value], journal: &mut Journal) {
        if remove == 0 && slot == self.len() {
            return self.append(insert, journal);
        }
        if remove > 0 || !insert.is_empty() {
            self.drop_index();
            self.items.drain(slot..slot + remove);
            insert_all(&mut self.items, slot, insert);
            journal.splice(self.id, slot, remove, insert);
        }
    }

    pub fn reverse(&mut self, journal: &mut Journal) {
        self.items.make_contiguous().reverse();
        journal.emit(&Event::Change(self.id, Change::Reverse));
    }

    /// Takes `count` items out from `from`, and then puts them in at `to`.
    pub fn shift(&mut self, from: usize, count: usize, to: usize, journal: &mut Journal) {
        let moved: Vec<_> = self.items.range(from..from + count).copied().collect();
        self.splice(from, count, &[], journal);
        self.splice(to, 0, &moved, journal);
    }

    /// Where a key is in `items`.
    #[inline(always)]
    pub fn find(&mut self, key: Value) -> Option<usize> {
        if self.index.is_none() && self.items.len() <= MOST_SEARCHED * self.width {
            return self.items.iter().step_by(self.width).position(|&other| other == key).map(|at| at * self.width);
        }
        let build = || Box::new(Index::new(self.items.iter().copied().step_by(self.width), 0));
        Some(self.index.get_or_insert_with(build).entries.get(&key)? * self.width)
    }

    #[inline(always)]
    pub fn has_key_at(&self, place: usize, key: Value) -> bool {
        self.items.get(place) == Some(&key)
    }

    /// The value of the entry that was found at `place`.
    #[inline(always)]
    pub fn value_at(&self, place: usize) -> Value {
        self.items[place + 1]
    }

    #[inline(always)]
    pub fn store_at(&mut self, place: usize, value: Value, journal: &mut Journal) {
        self.items[place + 1] = value;
        journal.set(self.id, self.slot(place) + 1, value);
    }

    pub fn remove_at(&mut self, place: usize, journal: &mut Journal) {
        journal.splice(self.id, self.slot(place), self.width, &[]);
        let Some(index) = &mut self.index else { return drop(self.items.drain(place..place + self.width)) };
        index.entries.remove(&self.items[place]);
        index.count_gap(place / self.width, 1);
        self.items[place] = GAP;
        if self.items.len() > 3 * self.len() {
            self.drop_index();
        }
    }

    /// Moves the key and value at `place` to one end.
    pub fn move_at(&mut self, place: usize, to_end: bool, journal: &mut Journal) {
        let entry = [self.items[place], self.items[place + 1]];
        self.remove_at(place, journal);
        if to_end {
            return self.append(&entry, journal);
        }
        if self.index.as_ref().is_some_and(|index| index.headroom == 0) {
            self.drop_index();
            let headroom = self.items.len() / 4 + 1;
            self.index = Some(Box::new(Index::new(self.items.iter().copied().step_by(2), headroom)));
            insert_all(&mut self.items, 0, &vec![GAP; headroom * 2]);
        }
        let Some(index) = &mut self.index else { return self.splice(0, 0, &entry, journal) };
        index.headroom -= 1;
        index.count_gap(index.headroom, -1);
        index.entries.insert(entry[0], index.headroom);
        (self.items[index.headroom * 2], self.items[index.headroom * 2 + 1]) = entry.into();
        journal.splice(self.id, 0, 0, &entry);
    }

    /// Becomes `new`, and reports only what differs.
    pub fn update(&mut self, new: &[Value], journal: &mut Journal) {
        let is_keyed = self.width == 2;
        let old = self.items();
        if old == new {
            return;
        }
        if is_keyed {
            return self.update_entries(new, journal);
        }
        let start = shared_start(old, new);
        let end = shared_end(&old[start..], &new[start..]);
        let (old, new) = (&old[start..old.len() - end], &new[start..new.len() - end]);
        let (remove, last) = (old.len(), old.len().saturating_sub(1));
        if remove != new.len() {
            self.splice(start, remove, new, journal);
        } else if last > MOST_SHIFTED && old[1..] == new[..last] && old[0] == new[last] {
            self.shift(start, 1, start + last, journal);
        } else if last > MOST_SHIFTED && old[..last] == new[1..] && old[last] == new[0] {
            self.shift(start + last, 1, start, journal);
        } else {
            for (slot, &value) in (start..).zip(new) {
                if self.items[slot] != value {
                    self.set(slot, value, journal);
                }
            }
        }
    }

    /// Keys that stay at either end keep their cells, and so their histories.
    fn update_entries(&mut self, new: &[Value], journal: &mut Journal) {
        let old = self.items();
        let is_kept = |(old, new): &(&[Value], &[Value])| old[0] == new[0];
        let start = 2 * old.chunks(2).zip(new.chunks(2)).take_while(is_kept).count();
        let end = 2 * old[start..].rchunks(2).zip(new[start..].rchunks(2)).take_while(is_kept).count();
        let remove = old.len() - start - end;
        for place in (0..start).step_by(2) {
            if self.value_at(place) != new[place + 1] {
                self.store_at(place, new[place + 1], journal);
            }
        }
        self.splice(start, remove, &new[start..new.len() - end], journal);
        for place in (new.len() - end..new.len()).step_by(2) {
            if self.value_at(place) != new[place + 1] {
                self.store_at(place, new[place + 1], journal);
            }
        }
    }

    #[inline(always)]
    fn slot(&self, place: usize) -> usize {
        place - self.index.as_ref().map_or(0, |index| index.gaps_before(place / self.width) * self.width)
    }

    #[inline(always)]
    fn drop_index(&mut self) {
        if self.index.take().is_some_and(|index| index.gaps() > 0) {
            let entries = self.items.make_contiguous().chunks(self.width);
            self.items = entries.filter(|entry| entry[0] != GAP).flatten().copied().collect();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The changes are made to a plain row too, once as they are meant and once as they are reported.
    #[test]
    fn a_dictionary_reports_the_slots_that_a_plain_row_would() {
        let (mut mirror, mut journal) = (Mirror::new(0, Kind::Dict, Vec::new()), Journal::default());
        let (mut meant, mut reported) = (Vec::new(), Vec::new());
        for turn in 0..20_000_i64 {
            let entry = [Value::Int(turn * turn % 1009 % if turn < 15_000 { 400 } else { 7 }), Value::Int(turn)];
            let slot = meant.iter().step_by(2).position(|&key| key == entry[0]).map(|at| at * 2);
            let place = mirror.find(entry[0]);
            assert_eq!(place.is_some(), slot.is_some());
            match (place.zip(slot), turn % 5) {
                (None, _) => {
                    mirror.append(&entry, &mut journal);
                    meant.extend(entry);
                }
                (Some((place, slot)), 0 | 1) => {
                    mirror.remove_at(place, &mut journal);
                    meant.drain(slot..slot + 2);
                }
                (Some((place, slot)), 2) => {
                    mirror.store_at(place, entry[1], &mut journal);
                    meant[slot + 1] = entry[1];
                }
                (Some((place, slot)), end) => {
                    mirror.move_at(place, end == 3, &mut journal);
                    if end == 3 { meant[slot..].rotate_left(2) } else { meant[..slot + 2].rotate_right(2) }
                }
            }
            journal.post(|mut bytes| {
                while let Some(Event::Change(_, change)) = Event::decode(&mut bytes) {
                    match change {
                        Change::Set { slot, value } => reported[slot] = value,
                        Change::Splice { slot, remove, insert } => drop(reported.splice(slot..slot + remove, insert)),
                        Change::Reverse => unreachable!(),
                    }
                }
            });
            assert_eq!(reported, meant, "turn {turn}");
        }
        assert_eq!(mirror.items(), meant);
    }
}
