//! Every object's past. Each object has keyframes of its own, so looking at a moment costs only
//! as much as the objects looked at.

use rustc_hash::FxHashMap;

use super::log::{Log, Position};
use super::{Change, Event, Object, ObjectId};

/// Changes between keyframes of a small object. A large one waits for twice its size.
const KEYFRAME_INTERVAL: usize = 256;

/// Where a change is and what it does, so that a cell's history need not read it from the log.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Mark(u32);

impl Mark {
    pub fn new(slot: usize, is_splice: bool) -> Self {
        Self((slot as u32) << 1 | u32::from(is_splice))
    }

    pub fn slot(self) -> u32 {
        self.0 >> 1
    }

    pub fn is_splice(self) -> bool {
        self.0 & 1 == 1
    }
}

#[derive(Default)]
pub struct Heap {
    first_id: ObjectId,
    /// Where each object from `first_id` on was first described.
    births: Vec<Position>,
    /// Objects born in the forgotten part of the log and still alive after it.
    survivors: FxHashMap<ObjectId, Object>,
    pasts: FxHashMap<ObjectId, Past>,
    deaths: Vec<(Position, ObjectId)>,
}

#[derive(Default)]
struct Past {
    changes: Vec<Position>,
    marks: Vec<Mark>,
    /// The object after that many of `changes`.
    keyframes: Vec<(usize, Object)>,
    /// The cost of replaying the changes since the last keyframe.
    backlog: usize,
}

impl Heap {
    pub fn born(&mut self, position: Position) {
        self.births.push(position);
    }

    pub fn died(&mut self, id: ObjectId, position: Position) {
        self.deaths.push((position, id));
    }

    pub fn changed(&mut self, id: ObjectId, change: &Change, position: Position, log: &Log) {
        let past = self.pasts.entry(id).or_default();
        past.changes.push(position);
        let (mark, cost) = match change {
            Change::Set { slot, .. } => (Mark::new(*slot, false), 1),
            Change::Splice { slot, insert, .. } => (Mark::new(*slot, true), 1 + insert.len() / 4),
        };
        past.marks.push(mark);
        past.backlog += cost;
        let size = past.keyframes.last().map_or(0, |(_, object)| object.items.len());
        if past.backlog >= KEYFRAME_INTERVAL.max(size * 2)
            && let Some(object) = self.object(id, position + 1, log)
            && let Some(past) = self.pasts.get_mut(&id)
        {
            past.keyframes.push((past.changes.len(), object));
            past.backlog = 0;
        }
    }

    /// The object with every change before `position` applied.
    pub fn object(&self, id: ObjectId, position: Position, log: &Log) -> Option<Object> {
        let Some(past) = self.pasts.get(&id) else {
            return self.first(id, log);
        };
        let count = past.changes.partition_point(|&change| change < position);
        let usable = past.keyframes.partition_point(|(after, _)| *after <= count);
        let (done, mut object) = match past.keyframes[..usable].last() {
            Some(keyframe) => keyframe.clone(),
            None => (0, self.first(id, log)?),
        };
        log.apply(&past.changes[done..count], &mut object);
        Some(object)
    }

    /// The object as it was before any change that is still remembered.
    pub fn first(&self, id: ObjectId, log: &Log) -> Option<Object> {
        match self.birth(id) {
            Some(position) => match log.event(position)? {
                Event::New(object) => Some(object),
                _ => None,
            },
            None => self.survivors.get(&id).cloned(),
        }
    }

    pub fn birth(&self, id: ObjectId) -> Option<Position> {
        self.births.get(id.checked_sub(self.first_id)? as usize).copied()
    }

    pub fn changes(&self, id: ObjectId) -> (&[Position], &[Mark]) {
        self.pasts.get(&id).map_or((&[], &[]), |past| (&past.changes, &past.marks))
    }

    /// Folds everything before `position` into the objects that outlive it.
    pub fn forget_before(&mut self, position: Position, log: &Log) {
        let born = self.births.partition_point(|&birth| birth < position);
        let died = self.deaths.partition_point(|&(death, _)| death < position);
        let mut alive = vec![true; born];
        for (_, id) in self.deaths.drain(..died) {
            self.survivors.remove(&id);
            self.pasts.remove(&id);
            if let Some(flag) = id.checked_sub(self.first_id).and_then(|i| alive.get_mut(i as usize)) {
                *flag = false;
            }
        }
        let newcomers = (self.first_id..).zip(alive).filter_map(|(id, alive)| alive.then_some(id));
        self.survivors = (self.survivors.keys().copied())
            .chain(newcomers)
            .filter_map(|id| Some((id, self.object(id, position, log)?)))
            .collect();
        self.births.drain(..born);
        self.first_id += born as ObjectId;
        for past in self.pasts.values_mut() {
            let old = past.changes.partition_point(|&change| change < position);
            past.changes.drain(..old);
            past.marks.drain(..old);
            past.keyframes.retain(|(after, _)| *after > old);
            for (after, _) in &mut past.keyframes {
                *after -= old;
            }
        }
    }
}
