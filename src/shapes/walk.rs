//! Follows the links of a chain or a tree.

use rustc_hash::FxHashSet;

use super::links::{Link, record};
use super::{Form, Links};
use crate::recording::{Cell, Kind, State, Value, Variable};

pub const MOST_NODES: usize = 2000;
const MOST_LOOKED_AT: usize = 60;

/// How a tree is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Objects or dictionaries with fields.
    Records,
    /// `[value, left, right]` or `(value, [children])`.
    Headed,
    /// Lists in lists, with values only at the leaves.
    Bare,
    /// Dictionaries in dictionaries, as in a trie.
    Keyed,
}

/// A place where a node can hold another.
#[derive(Clone)]
pub struct Branch {
    pub cell: Cell,
    /// `None` if the place is empty.
    pub to: Option<Value>,
    /// As it follows the node in a path, such as `.left` or `[1]`.
    pub step: String,
    pub key: Option<Value>,
}

#[derive(Clone)]
pub struct Node {
    pub value: Value,
    /// The index of its parent, and which of the parent's branches leads here.
    pub parent: Option<(usize, usize)>,
    /// The fields that are not links.
    pub data: Vec<Variable>,
    pub branches: Vec<Branch>,
    pub back: Option<Branch>,
}

fn items(state: &State, value: Value, prefix: &str) -> Vec<Branch> {
    let Some((id, object)) = value.id().zip(state.get(value)) else { return Vec::new() };
    let branch = |slot, to: Value, key: Option<Value>| Branch {
        cell: Cell { object: id, slot },
        to: (to != Value::None).then_some(to),
        step: format!("{prefix}[{}]", key.map_or_else(|| slot.to_string(), |key| state.preview(key, 12))),
        key,
    };
    if object.kind == Kind::Dict {
        object.entries().map(|(slot, key, value)| branch(slot, value, Some(key))).collect()
    } else {
        object.items.iter().enumerate().map(|(slot, &value)| branch(slot, value, None)).collect()
    }
}

fn is_headed(state: &State, value: Value) -> bool {
    state.sequence(value).is_some_and(|list| list.items.first().is_some_and(|&head| !state.is_structure(head)))
}

impl Links {
    /// The first node of the structure that a value is, or that an object around it holds.
    pub fn entry(&self, state: &State, value: Value, form: Form) -> Option<Value> {
        let is_node = |&value: &Value| self.form(state, value) == Some(form);
        if is_node(&value) {
            return Some(value);
        }
        let held = record(state, value)?.into_iter().rev().map(|field| field.value).filter(is_node);
        held.max_by_key(|&node| self.walk(state, node, Style::Records, &mut FxHashSet::default()).len())
    }

    /// The way in which plain containers make a tree, if they do.
    pub fn nesting(&self, state: &State, value: Value) -> Option<Style> {
        let style = match state.kind(value)? {
            Kind::Dict => Style::Keyed,
            _ if is_headed(state, value) => Style::Headed,
            kind if kind.is_sequence() => Style::Bare,
            _ => return None,
        };
        let nodes = self.walk_some(state, value, style, &mut FxHashSet::default(), MOST_LOOKED_AT);
        let inner = |node: &&Node| state.is_structure(node.value);
        let depth = |node: &Node| std::iter::successors(node.parent, |&(parent, _)| nodes[parent].parent).count();
        let deepest = nodes.iter().filter(inner).map(depth).max().unwrap_or(0);
        let is_descended = self.descended.contains(&value) && deepest > 0;
        let is_alike = |node: &Node| node.branches.len() == nodes[0].branches.len() && node.branches.len() > 1;
        match style {
            Style::Keyed => (is_descended || deepest >= 3).then_some(style),
            Style::Headed if nodes.iter().filter(inner).all(|node| is_headed(state, node.value)) => {
                // `[1, [2, 3], 4]` is only a nested list, where `('+', 1, ('*', 2, 3))` has operators for heads.
                let kinds = |nodes: &mut dyn Iterator<Item = Value>| nodes.map(|it| state.kind(it)).collect::<Vec<_>>();
                let leaves = kinds(&mut nodes.iter().map(|node| node.value).filter(|&it| !state.is_structure(it)));
                let has_heads = leaves.is_empty() || state.text(nodes[0].data[0].value).is_some();
                let is_tree = deepest >= 2 || is_descended || deepest == 1 && nodes.iter().filter(inner).all(is_alike);
                if has_heads { is_tree.then_some(style) } else { is_descended.then_some(Style::Bare) }
            }
            _ => is_descended.then_some(Style::Bare),
        }
    }

    /// A node, and all that it leads to and that has not been `seen`, nearest first.
    pub fn walk(&self, state: &State, root: Value, style: Style, seen: &mut FxHashSet<Value>) -> Vec<Node> {
        self.walk_some(state, root, style, seen, MOST_NODES)
    }

    fn walk_some(
        &self,
        state: &State,
        root: Value,
        style: Style,
        seen: &mut FxHashSet<Value>,
        most: usize,
    ) -> Vec<Node> {
        let mut nodes = Vec::new();
        if seen.insert(root) {
            nodes.push(self.node(state, root, style));
        }
        let mut next = 0;
        while next < nodes.len() && nodes.len() < most {
            let children: Vec<_> = nodes[next].branches.iter().map(|branch| branch.to).collect();
            for (place, child) in children.into_iter().enumerate() {
                // Equal leaves, and equal tuples that Python has made only once, are separate nodes.
                let is_new = |&child: &Value| {
                    !state.is_structure(child) || seen.insert(child) || state.kind(child) == Some(Kind::Tuple)
                };
                if let Some(child) = child.filter(is_new) {
                    nodes.push(Node { parent: Some((next, place)), ..self.node(state, child, style) });
                }
            }
            next += 1;
        }
        nodes
    }

    pub fn node(&self, state: &State, value: Value, style: Style) -> Node {
        let mut node = Node { value, parent: None, data: Vec::new(), branches: Vec::new(), back: None };
        match style {
            Style::Records => {
                for field in record(state, value).unwrap_or_default() {
                    let is_dict = state.kind(value) == Some(Kind::Dict);
                    let step = if is_dict { format!("['{}']", field.name) } else { format!(".{}", field.name) };
                    let to = (field.value != Value::None).then_some(field.value);
                    match self.fields.get(&field.name) {
                        Some(Link::One) => node.branches.push(Branch { cell: field.cell, to, step, key: None }),
                        Some(Link::Back) => node.back = Some(Branch { cell: field.cell, to, step, key: None }),
                        Some(Link::Many | Link::Tangled) => node.branches.extend(items(state, field.value, &step)),
                        None => node.data.push(Variable { name: step, ..field }),
                    }
                }
            }
            Style::Headed if is_headed(state, value) => {
                node.branches = items(state, value, "");
                let head = node.branches.remove(0);
                node.data.push(Variable { name: head.step, value: head.to.unwrap_or(Value::None), cell: head.cell });
                if let [Branch { to: Some(children), .. }] = node.branches[..]
                    && state.sequence(children).is_some()
                    && !is_headed(state, children)
                {
                    node.branches = items(state, children, "[1]");
                }
                for branch in &mut node.branches {
                    branch.to = branch.to.filter(|&to| state.sequence(to).is_none_or(|list| !list.items.is_empty()));
                }
            }
            Style::Keyed if state.kind(value) != Some(Kind::Dict) => {}
            _ => node.branches = items(state, value, ""),
        }
        node
    }

    /// The nodes of a form among some values, or in those that are lists.
    pub fn held(&self, state: &State, values: &[Value], form: Form) -> Vec<Value> {
        let inside = |value| {
            let list = state.sequence(value).filter(|_| self.form(state, value).is_none());
            list.map(|list| list.items.iter().copied().take(MOST_LOOKED_AT).collect::<Vec<_>>()).unwrap_or_default()
        };
        let mut values = values.to_vec();
        let items: Vec<_> = values.iter().flat_map(|&value| inside(value)).collect();
        values.extend(items.iter().flat_map(|&item| inside(item)).chain(items.iter().copied()));
        values.retain(|&value| self.form(state, value) == Some(form));
        values
    }
}
