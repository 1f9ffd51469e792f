//! The bytes of a run's events. A position in the log doubles as a moment in time.

use super::rope::Rope;
use super::{Change, Event, Value};

pub type Position = u64;

/// The log is kept in pieces that grow to about this size, so that neither adding to it nor dropping its start moves anything.
const PIECE: usize = 4 << 20;

#[derive(Default)]
pub struct Log {
    /// Each holds whole events, and has the position of its first. Positions never shift.
    pieces: Vec<(Position, Vec<u8>)>,
    start: Position,
    end: Position,
}

impl Log {
    pub fn end(&self) -> Position {
        self.end
    }

    pub fn size(&self) -> usize {
        (self.end - self.start) as usize
    }

    pub fn append(&mut self, events: &[u8]) {
        match self.pieces.last_mut() {
            Some((_, bytes)) if bytes.len() + events.len() <= bytes.capacity() => bytes.extend_from_slice(events),
            _ => {
                let mut bytes = Vec::with_capacity((self.end as usize).min(PIECE).max(events.len()));
                bytes.extend_from_slice(events);
                self.pieces.push((self.end, bytes));
            }
        }
        self.end += events.len() as Position;
    }

    pub fn event(&self, position: Position) -> Option<Event> {
        Event::decode(&mut self.from(position))
    }

    pub fn change(&self, position: Position) -> Option<Change> {
        match self.event(position)? {
            Event::Change(_, change) => Some(change),
            _ => None,
        }
    }

    /// Makes the changes that are at these positions.
    pub fn apply(&self, positions: &[Position], items: &mut Rope<Value>) {
        for change in positions.iter().filter_map(|&position| self.change(position)) {
            change.apply(items);
        }
    }

    /// The events between two positions, but for those that describe a new object in full.
    pub fn events(&self, mut from: Position, to: Position) -> impl Iterator<Item = (Position, Event)> + '_ {
        let mut rest: &[u8] = &[];
        std::iter::from_fn(move || {
            loop {
                if rest.is_empty() {
                    rest = self.from(from);
                    rest = &rest[..rest.len().min(to.saturating_sub(from) as usize)];
                    from += rest.len() as Position;
                }
                if Event::skip_new(&mut rest).is_none() {
                    return Some((from - rest.len() as Position, Event::decode(&mut rest)?));
                }
            }
        })
    }

    pub fn forget_before(&mut self, position: Position) {
        self.pieces.drain(..self.piece(position));
        self.start = position;
    }

    fn piece(&self, position: Position) -> usize {
        self.pieces.partition_point(|(start, _)| *start <= position).saturating_sub(1)
    }

    /// The bytes from a position to the end of its piece.
    fn from(&self, position: Position) -> &[u8] {
        let Some((start, bytes)) = self.pieces.get(self.piece(position)) else { return &[] };
        position.checked_sub(*start).and_then(|offset| bytes.get(offset as usize..)).unwrap_or_default()
    }
}
