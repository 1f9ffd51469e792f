//! The bytes of a run's events. A position in the log doubles as a moment in time.

use super::{Event, Object};

pub type Position = u64;

#[derive(Default)]
pub struct Log {
    /// Positions do not shift when old events are dropped.
    start: Position,
    bytes: Vec<u8>,
}

impl Log {
    pub fn end(&self) -> Position {
        self.start + self.bytes.len() as Position
    }

    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    pub fn append(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    pub fn event(&self, position: Position) -> Option<Event> {
        Event::decode(&mut self.from(position))
    }

    /// Makes the changes that are at these positions.
    pub fn apply(&self, positions: &[Position], object: &mut Object) {
        object.apply(positions.iter().filter_map(|&position| match self.event(position)? {
            Event::Change(_, change) => Some(change),
            _ => None,
        }));
    }

    pub fn events(&self, from: Position, to: Position) -> impl Iterator<Item = Event> + '_ {
        let rest = self.from(from);
        let mut rest = &rest[..rest.len().min(to.saturating_sub(from) as usize)];
        std::iter::from_fn(move || Event::decode(&mut rest))
    }

    pub fn forget_before(&mut self, position: Position) {
        self.bytes.drain(..(position - self.start) as usize);
        self.start = position;
    }

    fn from(&self, position: Position) -> &[u8] {
        position.checked_sub(self.start).and_then(|offset| self.bytes.get(offset as usize..)).unwrap_or_default()
    }
}
