//! Every object's past. Each object has keyframes of its own, so looking at a moment costs only
//! as much as the objects looked at.

use rustc_hash::FxHashMap;

use super::log::{Log, Position};
use super::rope::Rope;
use super::tape::Tape;
use super::{Change, Event, Kind, Label, Object, ObjectId, Value, Variant};

/// Changes between keyframes of a small object. A large one waits for twice its size.
const KEYFRAME_INTERVAL: usize = 256;

/// Replaying a variant costs about as much as this many changes.
const VARIANT_COST: usize = 4;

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
    /// By id.
    lives: Tape<Life>,
    /// Objects born in the forgotten part of the log and still alive after it, as they were then.
    survivors: FxHashMap<ObjectId, (Object, Option<Box<Past>>)>,
    deaths: Tape<(Position, ObjectId)>,
}

struct Life {
    /// Where it was first described.
    birth: Position,
    past: Option<Box<Past>>,
}

#[derive(Default)]
struct Past {
    changes: Vec<Position>,
    marks: Vec<Mark>,
    /// The object after that many of `changes`.
    keyframes: Vec<(usize, Object)>,
    backlog: Backlog,
}

#[derive(Clone, Copy, Default)]
struct Backlog {
    /// Of replaying all that has happened since the last keyframe, counted in changes.
    cost: usize,
    /// Of that keyframe, counted in values.
    size: usize,
}

impl Backlog {
    fn is_due(self) -> bool {
        self.cost >= KEYFRAME_INTERVAL.max(self.size * 2)
    }
}

fn size(object: &Object) -> usize {
    object.items.len() + object.label.text().len() / size_of::<Value>()
}

impl Heap {
    pub fn born(&mut self, position: Position) {
        self.lives.push(Life { birth: position, past: None });
    }

    pub fn died(&mut self, id: ObjectId, position: Position) {
        self.deaths.push((position, id));
    }

    /// `None` if its base is not older than itself.
    pub fn varied(&mut self, variant: &Variant, position: Position, log: &Log) -> Option<()> {
        let base = Some(variant.base).filter(|&base| base < self.lives.end() as ObjectId)?;
        // The keyframe is the base's, since many variants may share one base.
        if self.backlog(base).is_due() {
            self.add_keyframe(base, position, log);
        }
        let mut backlog = self.backlog(base);
        backlog.cost += VARIANT_COST + size(&variant.object) / 4;
        self.lives.push(Life { birth: position, past: Some(Box::new(Past { backlog, ..Past::default() })) });
        Some(())
    }

    pub fn changed(&mut self, id: ObjectId, change: &Change, position: Position, log: &Log) {
        let Some(past) = self.past_mut(id) else { return };
        let (mark, cost) = match change {
            Change::Set { slot, .. } => (Mark::new(*slot, false), 1),
            Change::Splice { slot, insert, .. } => (Mark::new(*slot, true), 2 + insert.len() / 4),
            Change::Reverse => (Mark::new(0, true), 1),
        };
        past.changes.push(position);
        past.marks.push(mark);
        past.backlog.cost += cost;
        if past.backlog.is_due() {
            self.add_keyframe(id, position + 1, log);
        }
    }

    fn past(&self, id: ObjectId) -> Option<&Past> {
        self.lives.get(id as usize).map(|life| &life.past).or_else(|| Some(&self.survivors.get(&id)?.1))?.as_deref()
    }

    fn past_mut(&mut self, id: ObjectId) -> Option<&mut Past> {
        let past = match self.lives.get_mut(id as usize) {
            Some(life) => &mut life.past,
            None => &mut self.survivors.get_mut(&id)?.1,
        };
        Some(past.get_or_insert_default())
    }

    fn backlog(&self, id: ObjectId) -> Backlog {
        self.past(id).map(|past| past.backlog).unwrap_or_default()
    }

    fn add_keyframe(&mut self, id: ObjectId, now: Position, log: &Log) {
        if let Some((object, past)) = self.object(id, now, log).zip(self.past_mut(id)) {
            past.backlog = Backlog { cost: 0, size: size(&object) };
            past.keyframes.push((past.changes.len(), object));
        }
    }

    /// The object with every change before `position` applied.
    pub fn object(&self, mut id: ObjectId, mut position: Position, log: &Log) -> Option<Object> {
        // Back through any variants, to an object that is written out whole.
        let mut variants = Vec::new();
        let (whole, changes) = loop {
            let (keyframe, changes) = self.since_keyframe(id, position);
            if let Some(object) = keyframe {
                break (object.clone(), changes);
            }
            let Some(birth) = self.birth(id) else { break (self.survivors.get(&id)?.0.clone(), changes) };
            match log.event(birth)? {
                Event::New(object) => break (object, changes),
                Event::Variant(variant) => {
                    (id, position) = (variant.base, birth);
                    variants.push((variant, changes));
                }
                _ => return None,
            }
        };
        if variants.is_empty() && changes.is_empty() {
            return Some(whole);
        }
        if whole.kind == Kind::Text {
            let mut text = Rope::new(whole.label.text().as_bytes().to_vec());
            for (variant, _) in variants.iter().rev() {
                variant.apply(variant.object.label.text().as_bytes(), &mut text);
            }
            return Some(Object { label: Label::Text(String::from_utf8(text.into_vec()).ok()?), ..whole });
        }
        let Object { mut kind, mut label, items } = whole;
        let mut items = Rope::new(items);
        log.apply(changes, &mut items);
        for (variant, changes) in variants.into_iter().rev() {
            variant.apply(&variant.object.items, &mut items);
            log.apply(changes, &mut items);
            (kind, label) = (variant.object.kind, variant.object.label);
        }
        Some(Object { kind, label, items: items.into_vec() })
    }

    /// An object's last keyframe before `position`, and its changes from there to that position.
    fn since_keyframe(&self, id: ObjectId, position: Position) -> (Option<&Object>, &[Position]) {
        let Some(past) = self.past(id) else { return (None, &[]) };
        let count = past.changes.partition_point(|&change| change < position);
        let usable = past.keyframes.partition_point(|(after, _)| *after <= count);
        match past.keyframes[..usable].last() {
            Some((done, object)) => (Some(object), &past.changes[*done..count]),
            None => (None, &past.changes[..count]),
        }
    }

    /// The object as it was before any change that is still remembered.
    pub fn first(&self, id: ObjectId, log: &Log) -> Option<Object> {
        self.object(id, 0, log)
    }

    pub fn birth(&self, id: ObjectId) -> Option<Position> {
        Some(self.lives.get(id as usize)?.birth)
    }

    pub fn changes(&self, id: ObjectId) -> (&[Position], &[Mark]) {
        self.past(id).map_or((&[], &[]), |past| (&past.changes, &past.marks))
    }

    /// Folds everything before `position` into the objects that outlive it.
    pub fn forget_before(&mut self, position: Position, log: &Log) {
        let born = self.lives.start()..self.lives.partition_point(|life| life.birth < position);
        let died = self.deaths.start()..self.deaths.partition_point(|&(death, _)| death < position);
        let mut is_alive = vec![true; born.len()];
        let mut dead_survivors = Vec::new();
        for &(_, id) in self.deaths.range(died.clone()) {
            match (id as usize).checked_sub(born.start).and_then(|index| is_alive.get_mut(index)) {
                Some(flag) => *flag = false,
                None => dead_survivors.push(id),
            }
        }
        let newcomers = born.clone().zip(is_alive).filter_map(|(id, is_alive)| is_alive.then_some(id as ObjectId));
        let has_changed = |id: &ObjectId| self.changes(*id).0.first().is_some_and(|&change| change < position);
        // A variant may be worked out from the dead, so they go last.
        let renewed: Vec<_> = (self.survivors.keys().copied().filter(has_changed))
            .chain(newcomers)
            .filter_map(|id| Some((id, self.object(id, position, log)?)))
            .collect();
        for (id, object) in renewed {
            let past = self.past_mut(id).map(std::mem::take).and_then(|past| past.since(position));
            self.survivors.insert(id, (object, past));
        }
        for id in &dead_survivors {
            self.survivors.remove(id);
        }
        self.lives.forget_before(born.end);
        self.deaths.forget_before(died.end);
    }
}

impl Past {
    /// `None` if nothing is left of it.
    fn since(mut self, position: Position) -> Option<Box<Self>> {
        let old = self.changes.partition_point(|&change| change < position);
        self.changes.drain(..old);
        self.marks.drain(..old);
        self.keyframes.retain(|(after, _)| *after > old);
        for (after, _) in &mut self.keyframes {
            *after -= old;
        }
        (!self.changes.is_empty()).then(|| Box::new(self))
    }
}
