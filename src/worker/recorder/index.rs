//! Finds the entries of a large dictionary or set by key, and counts the gaps that removals leave.

use rustc_hash::FxHashMap;

use crate::recording::Value;

/// Entries are numbered with the gaps among them, so a removal renumbers nothing.
pub struct Index {
    pub entries: FxHashMap<Value, usize>,
    /// How many gaps at the very start are kept for entries that move to the front.
    pub headroom: usize,
    /// A Fenwick tree. Its length is a power of two, so its last node counts every gap.
    gaps: Vec<u32>,
}

impl Index {
    pub fn new(keys: impl Iterator<Item = Value>, headroom: usize) -> Self {
        let mut index = Self { entries: keys.zip(headroom..).collect(), headroom, gaps: vec![0] };
        for entry in 0..headroom {
            index.count_gap(entry, 1);
        }
        index
    }

    pub fn gaps(&self) -> usize {
        self.gaps[self.gaps.len() - 1] as usize
    }

    pub fn gaps_before(&self, entry: usize) -> usize {
        let (mut end, mut count) = (entry.min(self.gaps.len()), 0);
        while end > 0 {
            count += self.gaps[end - 1] as usize;
            end &= end - 1;
        }
        count
    }

    /// `change` is 1 for an entry that becomes a gap, and -1 for a gap that is filled.
    pub fn count_gap(&mut self, mut entry: usize, change: i32) {
        while entry >= self.gaps.len() {
            let all = self.gaps() as u32;
            self.gaps.resize(self.gaps.len() * 2 - 1, 0);
            self.gaps.push(all);
        }
        while let Some(node) = self.gaps.get_mut(entry) {
            *node = node.wrapping_add_signed(change);
            entry |= entry + 1;
        }
    }
}
