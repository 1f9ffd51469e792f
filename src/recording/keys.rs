//! Finds a name, key or member in an object at any moment, without reading the whole object each time.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::heap::Mark;
use super::provenance::{MOST_KEPT, last_of};
use super::{Change, Kind, ObjectId, Position, Recording, Value};

#[derive(Default)]
pub struct Keys {
    tables: FxHashMap<ObjectId, Table>,
    spellings: FxHashMap<ObjectId, Rc<str>>,
}

/// An object's keys after `most` changes. It serves as far back as the object has only grown.
struct Table {
    slots: FxHashMap<Rc<str>, usize>,
    least: usize,
    most: usize,
    /// The index of each change between the two that added to its end, and its length before; the latest first.
    growth: Vec<(usize, usize)>,
    length: usize,
}

impl Keys {
    /// The same for equal keys. A string is spelled as itself, and so is a name.
    pub fn spelling(&mut self, key: Value, recording: &Recording) -> Rc<str> {
        let Value::Ref(id) = key else {
            let whole = |number: &f64| number.fract() == 0.0;
            return match key {
                Value::Int(number) => Self::of_number(number),
                Value::Bool(flag) => Self::of_number(flag.into()),
                _ if let Some(number) = key.number().filter(whole) => Self::of_number(number as i64),
                _ => format!("\0{key:?}").into(),
            };
        };
        let spell = || {
            let state = recording.state_at(recording.end());
            match state.object(id).kind {
                Kind::Text => state.object(id).label.text().into(),
                Kind::Tuple | Kind::FrozenSet | Kind::Literal => format!("\0{}", state.repr(key)).into(),
                _ => format!("\0{key:?}").into(),
            }
        };
        self.spellings.entry(id).or_insert_with(spell).clone()
    }

    pub fn of_number(number: i64) -> Rc<str> {
        format!("\0{number}").into()
    }

    /// The slot of the key or member that has this spelling, just before `position`.
    pub fn find(&mut self, id: ObjectId, spelling: &str, position: Position, recording: &Recording) -> Option<usize> {
        let count = recording.changes_before(id, position).len();
        if self.tables.get_mut(&id).and_then(|table| table.stretch(id, count, recording)).is_none() {
            if self.tables.len() + self.spellings.len() / 8 > MOST_KEPT {
                *self = Self::default();
            }
            let object = recording.heap.object(id, position, &recording.log)?;
            let keys = object.items.iter().enumerate().step_by(if object.kind.is_keyed() { 2 } else { 1 });
            let slots = keys.map(|(slot, &key)| (self.spelling(key, recording), slot)).collect();
            let length = object.items.len();
            self.tables.insert(id, Table { slots, least: count, most: count, growth: Vec::new(), length });
        }
        let table = self.tables.get(&id)?;
        let later = &table.growth[..table.growth.partition_point(|&(index, _)| index >= count)];
        table.slots.get(spelling).copied().filter(|&slot| later.last().is_none_or(|&(_, length)| slot < length))
    }
}

impl Table {
    /// `None` if it cannot serve for the object after `count` changes.
    fn stretch(&mut self, id: ObjectId, count: usize, recording: &Recording) -> Option<()> {
        let (positions, marks) = recording.heap.changes(id);
        if count > self.most {
            self.most = last_of(&marks[self.most..count], Mark::is_splice).is_none().then_some(count)?;
        }
        while count < self.least {
            let Some(index) = last_of(&marks[count..self.least], Mark::is_splice).map(|index| count + index) else {
                self.least = count;
                break;
            };
            let length = self.growth.last().map_or(self.length, |&(_, length)| length);
            let Change::Splice { slot, remove: 0, insert } = recording.change(positions[index])? else { return None };
            self.growth.push((slot + insert.len() == length).then_some((index, slot))?);
            self.least = index;
        }
        Some(())
    }
}
