//! Finds the data that are about a graph's nodes or a grid's cells, and so belong on its picture.

use std::rc::Rc;

use super::{Graph, Survey};
use crate::recording::{Cell, Kind, Recording, State, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A name for each numbered node.
    Names,
    /// A value for each node, such as its distance.
    Values,
    /// For each node, the one from which it was reached.
    Parents,
    /// A collection that only grows, or a flag for each node.
    Marked,
    /// A collection that is taken from.
    Waiting,
    /// Some of the edges, such as a spanning tree.
    Edges,
}

#[derive(Clone, Debug)]
pub struct Overlay {
    pub path: String,
    pub role: Role,
    /// Whether it has an entry for each node, and not nodes for its items.
    pub is_table: bool,
}

/// A table's keys or indices, with its cells and their values.
pub fn entries(state: &State, table: Value) -> Vec<(Value, Cell, Value)> {
    let Some((id, object)) = table.id().zip(state.get(table)) else { return Vec::new() };
    if object.kind == Kind::Dict {
        object.entries().map(|(slot, key, value)| (key, Cell { object: id, slot }, value)).collect()
    } else {
        let entry = |(slot, &value): (usize, &Value)| (Value::Int(slot as i64), Cell { object: id, slot }, value);
        object.items.iter().enumerate().map(entry).collect()
    }
}

/// The nodes that an item stands for: itself, or those in a tuple such as `(distance, node)`.
pub fn members(state: &State, graph: &Graph, item: Value) -> Vec<usize> {
    match (graph.find(state, item), state.sequence(item)) {
        (None, Some(tuple)) => tuple.items.iter().filter_map(|&part| graph.find(state, part)).collect(),
        (node, _) => Vec::from_iter(node),
    }
}

/// Two whole numbers.
pub fn pair(state: &State, value: Value) -> Option<[i64; 2]> {
    match state.sequence(value)?.items[..] {
        [Value::Int(first), Value::Int(second)] => Some([first, second]),
        _ => None,
    }
}

/// A place on a grid, the cell that holds it, and any value that goes with it.
pub type Placed = ([i64; 2], Cell, Option<Value>);

/// The places on a grid that a collection holds or a dictionary has for keys.
/// An item may be a place with more to it: `(row, column, steps)` or `(cost, (row, column))`.
pub fn places(state: &State, value: Value) -> Option<Vec<Placed>> {
    let kind = state.kind(value).filter(|&kind| state.is_structure(value) && kind != Kind::Instance)?;
    let place = |item: Value| {
        let tuple = state.get(item).filter(|tuple| tuple.kind == Kind::Tuple || tuple.items.len() == 2)?;
        let leading = || Some([tuple.items.first()?.int()?, tuple.items.get(1)?.int()?]);
        tuple.items.iter().find_map(|&part| pair(state, part)).or_else(leading).filter(|_| tuple.items.len() <= 4)
    };
    let read = |(key, cell, item)| {
        Some(if kind == Kind::Dict { (place(key)?, cell, Some(item)) } else { (place(item)?, cell, None) })
    };
    let all: Vec<_> = entries(state, value).into_iter().map(read).collect::<Option<_>>()?;
    // Steps such as `(-1, 0)` are no places.
    all.iter().all(|(place, ..)| place[0] >= 0 && place[1] >= 0).then_some(all)
}

impl Survey {
    /// Each is judged by the last that was seen of it, when it has most to say.
    pub fn overlays(&self, recording: &Recording, path: &str) -> Rc<[Overlay]> {
        let find = || {
            let mut judged = Vec::new();
            let mut found = Vec::new();
            for state in self.samples(recording).rev() {
                let is_new = |value| state.get(value).is_some_and(|object| !object.items.is_empty());
                let mut holders = self.holders(&state);
                holders.retain(|holder| holder.is_visible && is_new(holder.value) && !judged.contains(&holder.path));
                let Some(value) = state.look_up(path).filter(|_| !holders.is_empty()) else { continue };
                let Some(graph) = Graph::read(&state, value) else { continue };
                for holder in holders {
                    let role = self.role(&state, &graph, holder.value).filter(|_| holder.value != value);
                    found.extend(role.map(|(role, is_table)| Overlay { path: holder.path.clone(), role, is_table }));
                    judged.push(holder.path);
                }
            }
            found.into()
        };
        self.overlays.borrow_mut().entry(path.to_owned()).or_insert_with(find).clone()
    }

    fn role(&self, state: &State, graph: &Graph, value: Value) -> Option<(Role, bool)> {
        let (kind, used) = (state.kind(value)?, self.usage.get(value));
        let entries = entries(state, value);
        let is_node = |value| graph.find(state, value).is_some();
        let is_numbered = graph.has_numbers_for_nodes() && kind == Kind::List;
        let is_by_number = is_numbered && (0..=1).contains(&entries.len().wrapping_sub(graph.vertices.len()));
        if kind == Kind::Dict && entries.iter().all(|&(key, ..)| is_node(key))
            || is_by_number && used.pushes + used.pops == 0
        {
            let all = |test: &dyn Fn(Value) -> bool| entries.iter().all(|&(.., value)| test(value));
            let is_root = |key, value| matches!(value, Value::None | Value::Int(-1)) || state.equal(key, value);
            let is_parent = |&(key, _, value): &(Value, Cell, Value)| {
                let nodes = graph.find(state, key).zip(graph.find(state, value));
                is_root(key, value) || nodes.is_some_and(|(node, parent)| graph.are_joined(node, parent))
            };
            let role = if all(&|value| matches!(value, Value::Bool(_))) {
                Role::Marked
            } else if entries.iter().all(is_parent) && entries.iter().any(|&(key, _, value)| !is_root(key, value)) {
                Role::Parents
            } else if is_numbered && !used.is_assigned && all(&|value| state.text(value).is_some()) {
                Role::Names
            } else if all(&|value| !state.is_structure(value)) {
                Role::Values
            } else {
                return None;
            };
            return Some((role, true));
        }
        let counts: Vec<_> = entries.iter().map(|&(.., item)| members(state, graph, item).len()).collect();
        let is_neighbours = graph.edges.iter().any(|edge| Some(edge.cell.object) == value.id());
        let role = match kind {
            Kind::Dict | Kind::Instance | Kind::Tuple => return None,
            _ if is_neighbours || counts.contains(&0) || used.pushes + used.pops == 0 => return None,
            _ if used.pops > 0 => Role::Waiting,
            _ if counts.iter().all(|&count| count >= 2) => Role::Edges,
            _ => Role::Marked,
        };
        Some((role, false))
    }
}
