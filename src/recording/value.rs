//! Python values as the recording stores them.

use serde::{Deserialize, Serialize};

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
            Self::Text(text) | Self::Name(text) => text,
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

    pub fn apply(&mut self, changes: impl Iterator<Item = Change>) {
        // What leaves the front of a queue is cut off once, at the end.
        let mut gone: usize = 0;
        for change in changes {
            let at = |slot: usize| gone.saturating_add(slot).min(self.items.len());
            match change {
                Change::Set { slot, value } => {
                    let slot = at(slot);
                    if let Some(item) = self.items.get_mut(slot) {
                        *item = value;
                    }
                }
                Change::Splice { slot: 0, remove, insert } if insert.is_empty() => gone = at(remove),
                Change::Splice { slot, remove, insert } => {
                    self.items.splice(at(slot)..at(slot.saturating_add(remove)), insert);
                }
            }
        }
        self.items.drain(..gone);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Set { slot: usize, value: Value },
    Splice { slot: usize, remove: usize, insert: Vec<Value> },
}

/// One place that holds a value: an item, a field or a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub object: ObjectId,
    pub slot: usize,
}
