//! Learns which fields link one node to another.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Usage;
use crate::recording::{CallId, Cell, Kind, Label, Recording, State, Value, Variable};

/// A larger dictionary is a collection, not a record.
const MOST_FIELDS: usize = 8;
/// So much of one sample is looked at.
const MOST_OBJECTS: usize = 400;
const MOST_ITEMS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    Chain,
    Tree,
    /// Nodes with lists of neighbours that they share.
    Tangle,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Link {
    One,
    /// A list or dictionary of nodes.
    Many,
    /// To the node before, or the parent.
    Back,
    Tangled,
}

/// By the field's name, so that the classes of an expression tree are one family.
#[derive(Default)]
pub struct Links {
    pub(super) fields: FxHashMap<String, Link>,
    /// Lists whose items a recursive function goes down into.
    pub(super) descended: FxHashSet<Value>,
}

/// The fields of an instance or a named tuple, or of a dictionary that is used like one.
pub(super) fn record(state: &State, value: Value) -> Option<Vec<Variable>> {
    let (id, object) = value.id().zip(state.get(value))?;
    match (&object.label, object.kind) {
        (_, Kind::Instance) => Some(state.fields(id)),
        (Label::NamedTuple(tuple), _) => {
            let field = |(slot, (name, &value)): (usize, (&String, &Value))| Variable {
                name: name.clone(),
                value,
                cell: Cell { object: id, slot },
            };
            Some(tuple.fields.iter().zip(&object.items).enumerate().map(field).collect())
        }
        (_, Kind::Dict) if (1..=MOST_FIELDS).contains(&object.length()) => {
            let fields = state.fields(id);
            let has_data = fields.iter().any(|field| !state.is_structure(field.value));
            let has_names =
                fields.len() == object.length() && fields.iter().all(|it| it.name.starts_with(char::is_alphabetic));
            (has_data && has_names).then_some(fields)
        }
        _ => None,
    }
}

/// The items of a container, or the values of a dictionary.
fn contents(state: &State, value: Value) -> Vec<Value> {
    match state.get(value) {
        Some(object) if object.kind.is_keyed() => object.entries().map(|(.., value)| value).take(MOST_ITEMS).collect(),
        Some(object) => object.items.iter().copied().take(MOST_ITEMS).collect(),
        None => Vec::new(),
    }
}

impl Links {
    /// What a node is part of.
    pub fn form(&self, state: &State, value: Value) -> Option<Form> {
        if self.fields.is_empty() {
            return None;
        }
        let fields = record(state, value)?;
        let links: Vec<_> = fields.iter().filter_map(|field| self.fields.get(&field.name)).collect();
        match links.iter().filter(|link| ***link == Link::One).count() {
            _ if links.contains(&&Link::Tangled) => Some(Form::Tangle),
            _ if links.contains(&&Link::Many) => Some(Form::Tree),
            0 => None,
            1 => Some(Form::Chain),
            _ => Some(Form::Tree),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.fields.is_empty()
    }

    pub fn has_tangle(&self) -> bool {
        self.fields.values().any(|&link| link == Link::Tangled)
    }
}

#[derive(Default)]
struct Tally {
    links: u32,
    is_many: bool,
    /// Links to a node that this field of another node links to as well.
    shared: u32,
    to_younger: u32,
}

#[derive(Default)]
pub struct Evidence {
    tallies: FxHashMap<String, Tally>,
    /// How often the first field leads to a node whose second field leads back.
    returns: FxHashMap<(String, String), u32>,
    /// The fields that have held anything but `None`.
    filled: FxHashSet<String>,
    /// A link, and a field next to it that held `None`.
    neighbours: FxHashSet<(String, String)>,
}

impl Evidence {
    pub fn gather(&mut self, state: &State) {
        let frames = state.stack().take(3).chain([0]);
        let mut queue: Vec<_> = frames.flat_map(|call| state.frame(call).variables).map(|it| it.value).collect();
        let mut seen = FxHashSet::default();
        let mut reached = FxHashSet::default();
        let mut next = 0;
        while let Some(&value) = queue.get(next).filter(|_| seen.len() < MOST_OBJECTS) {
            next += 1;
            if state.is_structure(value) && seen.insert(value) {
                queue.extend(contents(state, value));
                self.look_at(state, value, &mut reached);
            }
        }
    }

    fn look_at(&mut self, state: &State, node: Value, reached: &mut FxHashSet<(String, Value)>) {
        let fields = record(state, node).unwrap_or_default();
        for (index, field) in fields.iter().enumerate().filter(|(_, field)| field.value != Value::None) {
            if !self.filled.contains(&field.name) {
                self.filled.insert(field.name.clone());
            }
            let is_many = record(state, field.value).is_none();
            for target in if is_many { contents(state, field.value) } else { vec![field.value] } {
                let Some(theirs) = record(state, target).filter(|_| state.kind(target) == state.kind(node)) else {
                    continue;
                };
                let is_like = |other: &Variable| other.name == field.name;
                let begins_alike = theirs.first().map(|it| &it.name) == fields.first().map(|it| &it.name);
                let is_same_class = begins_alike && state.type_name(target) == state.type_name(node);
                if !is_same_class && !theirs.iter().any(is_like) {
                    continue;
                }
                let tally = self.tallies.entry(field.name.clone()).or_default();
                tally.links += 1;
                tally.is_many |= is_many;
                tally.shared += u32::from(!reached.insert((field.name.clone(), target)));
                tally.to_younger += u32::from(target.id() > node.id());
                let leads_back = |other: &&Variable| {
                    other.value == node
                        || record(state, other.value).is_none() && contents(state, other.value).contains(&node)
                };
                for other in theirs.iter().filter(leads_back) {
                    *self.returns.entry((field.name.clone(), other.name.clone())).or_default() += 1;
                }
                let beside = [index.wrapping_sub(1), index + 1].into_iter().filter_map(|at| fields.get(at));
                for other in beside.filter(|other| other.value == Value::None) {
                    self.neighbours.insert((field.name.clone(), other.name.clone()));
                }
            }
        }
    }

    /// The share of a field's links that another field follows back.
    fn returned(&self, field: &str, other: &str) -> f32 {
        let count = self.returns.get(&(field.to_owned(), other.to_owned())).copied().unwrap_or(0);
        count as f32 / self.tallies[field].links as f32
    }

    /// Of two fields that mirror each other, the one that the program follows less leads back.
    fn leads_back(&self, field: &str, usage: &Usage) -> bool {
        let standing = |name: &str| (usage.reads_of_field(name), self.tallies[name].to_younger, name.to_owned());
        self.tallies.iter().filter(|(other, _)| *other != field).any(|(other, tally)| {
            let (back, forth) = (self.returned(other, field), self.returned(field, other));
            let is_mirrored = self.tallies.len() == 2 && forth > 0.5;
            back > 0.5
                && (tally.is_many || !is_mirrored && back > forth || is_mirrored && standing(field) < standing(other))
        })
    }

    pub fn conclude(self, usage: &Usage, recording: &Recording, recursive: &[CallId]) -> Links {
        let mut fields = FxHashMap::default();
        for (name, tally) in &self.tallies {
            let link = match tally.is_many {
                true if tally.shared * 10 > tally.links || self.returned(name, name) > 0.5 => Link::Tangled,
                true => Link::Many,
                false if self.leads_back(name, usage) => Link::Back,
                false => Link::One,
            };
            fields.insert(name.clone(), link);
        }
        // A search tree that was filled in order never uses one of its two links.
        for (link, unused) in self.neighbours.iter().filter(|(_, other)| !self.filled.contains(other)) {
            if fields.get(link) == Some(&Link::One) {
                fields.insert(unused.clone(), Link::One);
            }
        }
        let mut descended = FxHashSet::default();
        for &call in recursive {
            let this = &recording.calls[call as usize];
            let state = recording.state_at(this.steps.start);
            let frame = recording.calls[this.parent as usize].frame;
            for inner in state.frame(call).variables.into_iter().filter(|inner| state.is_structure(inner.value)) {
                let outer = state.field(frame, &inner.name).map(|(_, outer)| outer);
                descended.extend(outer.filter(|&outer| contents(&state, outer).contains(&inner.value)));
            }
        }
        Links { fields, descended }
    }
}
