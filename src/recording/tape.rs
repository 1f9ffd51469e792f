//! A row that grows at its end and is forgotten from its start, and never moves what it holds.

use std::ops::Range;

const PIECE: usize = 1 << 14;

/// An item keeps its number for as long as it is remembered.
pub struct Tape<T> {
    /// Piece `n` begins with item `n * PIECE`. One that is wholly forgotten is empty.
    pieces: Vec<Vec<T>>,
    numbers: Range<usize>,
}

impl<T> Default for Tape<T> {
    fn default() -> Self {
        Self { pieces: Vec::new(), numbers: 0..0 }
    }
}

impl<T> Tape<T> {
    /// The number of the oldest item that is remembered.
    pub fn start(&self) -> usize {
        self.numbers.start
    }

    /// The number that the next item will have.
    pub fn end(&self) -> usize {
        self.numbers.end
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) {
        match self.pieces.get_mut(self.numbers.end / PIECE) {
            Some(piece) => piece.push(item),
            None => self.begin_piece(item),
        }
        self.numbers.end += 1;
    }

    fn begin_piece(&mut self, item: T) {
        let mut piece = Vec::with_capacity(if self.pieces.is_empty() { 0 } else { PIECE });
        piece.push(item);
        self.pieces.push(piece);
    }

    #[inline(always)]
    pub fn get(&self, number: usize) -> Option<&T> {
        self.numbers.contains(&number).then(|| &self.pieces[number / PIECE][number % PIECE])
    }

    #[inline(always)]
    pub fn get_mut(&mut self, number: usize) -> Option<&mut T> {
        self.numbers.contains(&number).then(|| &mut self.pieces[number / PIECE][number % PIECE])
    }

    /// Those of these items that are remembered.
    pub fn range(&self, numbers: Range<usize>) -> impl Iterator<Item = &T> {
        (numbers.start.max(self.start())..numbers.end.min(self.end())).filter_map(|number| self.get(number))
    }

    /// The number of the first item that is not early, when all the early ones come first.
    pub fn partition_point(&self, is_early: impl Fn(&T) -> bool) -> usize {
        let Range { mut start, mut end } = self.numbers;
        while start < end {
            let middle = start.midpoint(end);
            if self.get(middle).is_some_and(&is_early) { start = middle + 1 } else { end = middle }
        }
        start
    }

    pub fn forget_before(&mut self, number: usize) {
        let number = number.clamp(self.start(), self.end());
        self.pieces[self.numbers.start / PIECE..number / PIECE].fill_with(Vec::new);
        self.numbers.start = number;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_keep_their_numbers_when_others_are_forgotten() {
        let mut tape = Tape::default();
        for start in [0, 5, PIECE, 2 * PIECE + 1, 5 * PIECE] {
            for number in tape.end()..tape.end() + PIECE {
                tape.push(number * 2);
            }
            tape.forget_before(start);
            let (start, end) = (tape.start(), tape.end());
            assert!(tape.range(0..usize::MAX).copied().eq((start..end).map(|number| number * 2)));
            assert_eq!((tape.get(start.wrapping_sub(1)), tape.get(end)), (None, None));
            assert_eq!(tape.partition_point(|&item| item < 4 * PIECE + 5), (2 * PIECE + 3).clamp(start, end));
            assert!(tape.pieces.iter().map(Vec::len).sum::<usize>() < end - start + PIECE);
        }
        assert_eq!(tape.start(), 5 * PIECE);
    }
}
