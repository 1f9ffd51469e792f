//! A row that is cheap to change anywhere, for replaying many changes to a large object.

use std::collections::VecDeque;

/// A block is cut in two when a change to it would move more bytes than this.
const MOST_MOVED: usize = 8192;

/// It starts as one block, and stays so while only its ends change.
pub struct Rope<T> {
    blocks: Vec<VecDeque<T>>,
    length: usize,
    /// The block last used, and how many items come before it.
    cursor: (usize, usize),
    /// Whether the blocks hold the row from its end to its start.
    is_reversed: bool,
}

impl<T: Copy> Rope<T> {
    pub fn new(items: Vec<T>) -> Self {
        Self { length: items.len(), blocks: vec![items.into()], cursor: (0, 0), is_reversed: false }
    }

    pub fn into_vec(self) -> Vec<T> {
        let mut blocks = self.blocks.into_iter();
        let mut items = blocks.next().map(Vec::from).unwrap_or_default();
        items.reserve_exact(self.length - items.len());
        for block in blocks {
            items.extend(&block);
        }
        if self.is_reversed {
            items.reverse();
        }
        items
    }

    pub fn get_mut(&mut self, slot: usize) -> Option<&mut T> {
        let slot = if self.is_reversed { self.length.checked_sub(slot + 1)? } else { slot };
        let (block, offset) = self.find(slot);
        self.blocks[block].get_mut(offset)
    }

    pub fn reverse(&mut self) {
        self.is_reversed = !self.is_reversed;
    }

    /// Whatever lies beyond the end is left out.
    pub fn splice(&mut self, slot: usize, remove: usize, insert: &[T]) {
        let slot = slot.min(self.length);
        let remove = remove.min(self.length - slot);
        if self.is_reversed {
            let backwards: Vec<_> = insert.iter().rev().copied().collect();
            self.splice_blocks(self.length - slot - remove, remove, &backwards);
        } else {
            self.splice_blocks(slot, remove, insert);
        }
    }

    fn splice_blocks(&mut self, slot: usize, mut remove: usize, insert: &[T]) {
        while remove > 0 {
            let (block, offset) = self.open(slot);
            let count = remove.min(self.blocks[block].len() - offset);
            self.blocks[block].drain(offset..offset + count);
            self.length -= count;
            remove -= count;
        }
        if !insert.is_empty() {
            let (block, offset) = self.open(slot);
            insert_all(&mut self.blocks[block], offset, insert);
            self.length += insert.len();
        }
    }

    /// The block and offset of a slot. A slot past the end counts on from the last block.
    fn find(&mut self, slot: usize) -> (usize, usize) {
        let (mut block, mut start) = self.cursor;
        while slot < start {
            block -= 1;
            start -= self.blocks[block].len();
        }
        while slot - start >= self.blocks[block].len() && block + 1 < self.blocks.len() {
            start += self.blocks[block].len();
            block += 1;
        }
        self.cursor = (block, start);
        (block, slot - start)
    }

    /// Finds a slot, and cuts blocks until it is near the end of one.
    fn open(&mut self, slot: usize) -> (usize, usize) {
        loop {
            let (block, offset) = self.find(slot);
            let length = self.blocks[block].len();
            if offset.min(length - offset) * size_of::<T>() <= MOST_MOVED {
                return (block, offset);
            }
            let second = self.blocks[block].split_off(length / 2);
            self.blocks.insert(block + 1, second);
        }
    }
}

/// Inserts items by moving whichever side of the slot is shorter.
pub fn insert_all<T: Copy>(row: &mut VecDeque<T>, slot: usize, items: &[T]) {
    if slot == row.len() {
        row.extend(items);
    } else if items.len() <= 2 || slot == 0 {
        for &item in items.iter().rev() {
            row.insert(slot, item);
        }
    } else {
        let mut rest = row.split_off(slot);
        row.extend(items);
        row.append(&mut rest);
    }
}

#[cfg(test)]
mod tests {
    use super::Rope;

    #[test]
    fn it_changes_as_a_vector_does() {
        let mut plain: Vec<u64> = (0..20_000).collect();
        let mut rope = Rope::new(plain.clone());
        for turn in 0..6000_usize {
            let slot = turn * 7919 % (plain.len() + 1);
            let remove = [0, 1, 2, 40][turn % 4] + if turn % 1000 == 999 { 5000 } else { 0 };
            let insert = (turn as u64..).take([0, 1, 3, 70, 2][turn % 5]).collect::<Vec<_>>();
            plain.splice(slot..(slot + remove).min(plain.len()), insert.clone());
            rope.splice(slot, remove, &insert);
            if turn % 700 == 0 {
                plain.reverse();
                rope.reverse();
            }
            assert_eq!(rope.get_mut(turn * 5), plain.get_mut(turn * 5));
        }
        assert!(rope.blocks.len() > 4);
        assert_eq!(rope.into_vec(), plain);
    }
}
