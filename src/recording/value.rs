//! Python values as the recording stores them.

use serde::{Deserialize, Serialize};

use super::rope::Rope;

/// Objects are numbered in the order the recorder meets them.
pub type ObjectId = u64;

/// What a variable or a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Value {
    /// A local variable that has no value yet.
    Unbound,
    None,
    Bool(bool),
    Int(i64),
    /// The bits of an `f64`, so that a NaN equals itself when looking for changes.
    Float(u64),
    Ref(ObjectId),
}

impl Value {
    pub fn id(self) -> Option<ObjectId> {
        match self {
            Self::Ref(id) => Some(id),
            _ => None,
        }
    }

    pub fn int(self) -> Option<i64> {
        match self {
            Self::Int(number) => Some(number),
            _ => None,
        }
    }

    pub fn number(self) -> Option<f64> {
        match self {
            Self::Int(number) => Some(number as f64),
            Self::Float(bits) => Some(f64::from_bits(bits)),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// A `str`; the label is its text.
    Text,
    /// Built-in data without parts, such as a huge `int` or a `range`; the label is its `repr`.
    Literal,
    /// A function, a method, a module or a type; the label describes it.
    Code,
    /// Anything the recorder cannot look into; the label describes it.
    Opaque,
    List,
    Tuple,
    Deque,
    Set,
    FrozenSet,
    Dict,
    Instance,
    Class,
    Frame,
}

impl Kind {
    /// Whether the items are keys and values in turn.
    pub fn is_keyed(self) -> bool {
        matches!(self, Self::Dict | Self::Instance | Self::Class | Self::Frame)
    }

    pub fn is_sequence(self) -> bool {
        matches!(self, Self::List | Self::Tuple | Self::Deque)
    }

    pub fn has_parts(self) -> bool {
        !matches!(self, Self::Text | Self::Literal | Self::Code | Self::Opaque)
    }
}

/// What there is to know of an object besides its items.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Label {
    /// A plain built-in container, whose kind says it all.
    Plain,
    /// All of an object that has no parts.
    Text(String),
    /// The object's class, or the name of a class or of a frame's function.
    Name(String),
    NamedTuple(Box<NamedTuple>),
    /// With the `repr` of its factory.
    DefaultDict(String),
    /// A `Counter`, with the name of its class.
    Counter(String),
    /// A deque with a `maxlen`, and the name of its class.
    Bounded(Box<(String, usize)>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedTuple {
    pub class: String,
    pub fields: Vec<String>,
}

impl Label {
    /// The text or the name; empty for a plain container.
    pub fn text(&self) -> &str {
        match self {
            Self::Plain => "",
            Self::Text(text) | Self::Name(text) | Self::Counter(text) => text,
            Self::Bounded(deque) => &deque.0,
            Self::NamedTuple(tuple) => &tuple.class,
            Self::DefaultDict(_) => "defaultdict",
        }
    }
}

/// Every object is a label and a flat row of values, so one kind of change serves them all.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Object {
    pub kind: Kind,
    pub label: Label,
    pub items: Vec<Value>,
}

impl Object {
    pub fn leaf(kind: Kind, label: impl Into<String>) -> Self {
        Self { kind, label: Label::Text(label.into()), items: Vec::new() }
    }

    /// The keys and values of a keyed object, each with the slot that holds the value.
    pub fn entries(&self) -> impl Iterator<Item = (usize, Value, Value)> + '_ {
        self.items
            .chunks_exact(2)
            .enumerate()
            .map(|(index, pair)| (index * 2 + 1, pair[0], pair[1]))
            .filter(|&(_, _, value)| value != Value::Unbound)
    }

    /// What Python's `len` would give.
    pub fn length(&self) -> usize {
        match self.kind {
            Kind::Text => self.label.text().chars().count(),
            kind if kind.is_keyed() => self.items.len() / 2,
            _ => self.items.len(),
        }
    }

    /// The slot a Python index stands for, counting from the end when negative.
    pub fn slot(&self, index: i64) -> Option<usize> {
        let length = self.length() as i64;
        let index = if index < 0 { index + length } else { index };
        (0..length).contains(&index).then_some(index as usize)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    /// A store, even of the value that was there. It never replaces a key.
    Set {
        slot: usize,
        value: Value,
    },
    Splice {
        slot: usize,
        remove: usize,
        insert: Vec<Value>,
    },
    Reverse,
}

impl Change {
    pub(super) fn apply(&self, items: &mut Rope<Value>) {
        match self {
            Self::Set { slot, value } => {
                if let Some(item) = items.get_mut(*slot) {
                    *item = *value;
                }
            }
            Self::Splice { slot, remove, insert } => items.splice(*slot, *remove, insert),
            Self::Reverse => items.reverse(),
        }
    }
}

/// A new object that is mostly a copy of another, as that one is at the time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant {
    pub base: ObjectId,
    /// The new object, with only the items or text that the patches insert, in their order.
    pub object: Object,
    /// Made one after the other.
    pub patches: Vec<Patch>,
}

/// It counts slots, or the bytes of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Patch {
    pub at: usize,
    pub remove: usize,
    pub insert: usize,
}

impl Variant {
    pub(super) fn apply<T: Copy>(&self, mut inserted: &[T], row: &mut Rope<T>) {
        for patch in &self.patches {
            row.splice(patch.at, patch.remove, inserted.split_off(..patch.insert).unwrap_or_default());
        }
    }
}

/// One place that holds a value: an item, a field or a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    pub object: ObjectId,
    pub slot: usize,
}
