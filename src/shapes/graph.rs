//! Reads a graph from the containers in which programs write one.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Usage, entries};
use crate::recording::{Cell, Kind, Object, ObjectId, State, Value};

const MOST_NODES: usize = 2000;

/// What makes two values the same node.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Number(i64),
    Written(String),
    Object(ObjectId),
}

impl Key {
    pub fn of(state: &State, value: Value) -> Option<Self> {
        match (value, state.kind(value)) {
            (Value::Int(number), _) => Some(Self::Number(number)),
            (Value::Ref(id), Some(Kind::Instance)) => Some(Self::Object(id)),
            (_, Some(Kind::Text | Kind::Tuple | Kind::Opaque)) => Some(Self::Written(state.preview(value, 60))),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// A dictionary of neighbours.
    Dictionary,
    /// A list of neighbours for each number.
    Lists,
    Matrix,
    Edges,
    /// Objects that each have a collection of their neighbours.
    Objects,
}

pub struct Vertex {
    pub key: Key,
    pub value: Value,
    /// Where its neighbours are kept.
    pub cell: Option<Cell>,
}

pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub weight: Option<Value>,
    pub cell: Cell,
}

pub struct Graph {
    pub source: Source,
    pub vertices: Vec<Vertex>,
    pub edges: Vec<Edge>,
    index: FxHashMap<Key, usize>,
    joined: FxHashMap<(usize, usize), usize>,
}

impl Graph {
    /// Takes anything that can be read as a graph. [`Self::is_meant`] is stricter.
    pub fn read(state: &State, value: Value) -> Option<Self> {
        let (id, object) = value.id().zip(state.get(value)).filter(|(_, object)| object.length() <= MOST_NODES)?;
        let rows = |object: &Object| -> Vec<_> {
            object.items.iter().enumerate().map(|(slot, &row)| (slot, Value::Int(slot as i64), row)).collect()
        };
        if let Some(graph) = Self::from_objects(state, value, &object) {
            return Some(graph);
        }
        match object.kind {
            Kind::Dict => Self::from_neighbours(state, Source::Dictionary, id, &object.entries().collect::<Vec<_>>()),
            Kind::Set => Self::from_edges(state, id, &object),
            kind if kind.is_sequence() => Self::from_matrix(state, id, &object)
                .or_else(|| Self::from_neighbours(state, Source::Lists, id, &rows(&object)).filter(Self::is_simple))
                .or_else(|| Self::from_edges(state, id, &object)),
            _ => None,
        }
    }

    fn new(source: Source) -> Self {
        Self {
            source,
            vertices: Vec::new(),
            edges: Vec::new(),
            index: FxHashMap::default(),
            joined: FxHashMap::default(),
        }
    }

    fn add(&mut self, state: &State, value: Value, cell: Option<Cell>) -> Option<usize> {
        let key = Key::of(state, value)?;
        Some(*self.index.entry(key).or_insert_with_key(|key| {
            self.vertices.push(Vertex { key: key.clone(), value, cell });
            self.vertices.len() - 1
        }))
    }

    fn join(&mut self, edge: Edge) {
        self.joined.insert((edge.from, edge.to), self.edges.len());
        self.edges.push(edge);
    }

    fn from_neighbours(state: &State, source: Source, id: ObjectId, rows: &[(usize, Value, Value)]) -> Option<Self> {
        let mut graph = Self::new(source);
        let mut lists = Vec::new();
        for &(slot, node, row) in rows {
            let list = state.get(row).filter(|list| state.is_structure(row) && list.kind != Kind::Instance)?;
            lists.push((graph.add(state, node, Some(Cell { object: id, slot }))?, row.id()?, list));
        }
        // A pair is a neighbour and a weight, in whichever order names more nodes.
        let pairs = lists.iter().filter(|(.., list)| list.kind != Kind::Dict).flat_map(|(.., list)| &list.items);
        let pairs: Vec<_> = pairs.take(200).filter_map(|&item| state.sequence(item)).collect();
        let hits = |at: usize| {
            pairs.iter().filter(|pair| pair.items.get(at).is_some_and(|&it| graph.find(state, it).is_some())).count()
        };
        let place = usize::from(hits(1) > hits(0));
        let has_pairs_for_nodes = rows.first().is_some_and(|&(_, node, _)| state.sequence(node).is_some());
        for (from, object, list) in lists {
            let neighbours: Vec<_> = if list.kind == Kind::Dict {
                list.entries().map(|(slot, to, weight)| (slot, to, Some(weight))).collect()
            } else {
                let split = |(slot, &item): (usize, &Value)| match state.sequence(item).as_deref() {
                    Some(Object { items, .. })
                        if items.len() >= 2 && (!has_pairs_for_nodes || state.sequence(items[place]).is_some()) =>
                    {
                        (slot, items[place], Some(items[1 - place]))
                    }
                    _ => (slot, item, None),
                };
                list.items.iter().enumerate().map(split).collect()
            };
            for (slot, to, weight) in neighbours {
                let to = graph.add(state, to, None)?;
                graph.join(Edge { from, to, weight, cell: Cell { object, slot } });
            }
        }
        (source == Source::Dictionary || graph.vertices.len() == rows.len()).then_some(graph)
    }

    /// From one node, or a collection of nodes, and all that they lead to.
    fn from_objects(state: &State, value: Value, object: &Object) -> Option<Self> {
        let is_object = |value: &Value| state.kind(*value) == Some(Kind::Instance);
        let firsts =
            if is_object(&value) { vec![value] } else { object.items.iter().copied().filter(is_object).collect() };
        let is_collection = |value: Value| state.is_structure(value) && !is_object(&value);
        let has_collection = |id| state.fields(id).iter().any(|field| is_collection(field.value));
        let class = state.type_name(*firsts.first().filter(|first| first.id().is_some_and(has_collection))?);
        let is_node = |value: &Value| is_object(value) && state.type_name(*value) == class;
        let mut graph = Self::new(Source::Objects);
        for node in firsts.into_iter().filter(is_node) {
            graph.add(state, node, None);
        }
        let mut from = 0;
        while let Some(vertex) = graph.vertices.get_mut(from).filter(|_| from < MOST_NODES) {
            let fields = state.fields(vertex.value.id()?);
            vertex.cell = fields.first().map(|field| field.cell);
            for field in fields.iter().filter(|field| is_collection(field.value)) {
                for (key, cell, item) in entries(state, field.value) {
                    let parts = state.sequence(item).map_or_else(|| vec![item], |pair| pair.items.clone());
                    let Some(to) = [key].iter().chain(&parts).copied().find(is_node) else { continue };
                    let weight = parts.into_iter().find(|part| part.number().is_some());
                    let to = graph.add(state, to, None)?;
                    graph.join(Edge { from, to, weight, cell });
                }
            }
            from += 1;
        }
        // Objects may also be the keys of a dictionary of neighbours.
        (object.kind != Kind::Dict || object.entries().all(|(.., value)| is_node(&value))).then_some(graph)
    }

    fn from_matrix(state: &State, id: ObjectId, matrix: &Object) -> Option<Self> {
        let is_edge =
            |value: Value| value == Value::Bool(true) || value.number().is_some_and(|it| it != 0.0 && it.is_finite());
        let mut graph = Self::new(Source::Matrix);
        for (from, &row) in matrix.items.iter().enumerate() {
            let list = state.sequence(row).filter(|list| list.items.len() == matrix.items.len())?;
            if is_edge(list.items[from]) || list.items.iter().any(|item| item.id().is_some()) {
                return None;
            }
            graph.add(state, Value::Int(from as i64), Some(Cell { object: id, slot: from }));
            for (to, &weight) in list.items.iter().enumerate().filter(|(_, weight)| is_edge(**weight)) {
                graph.join(Edge { from, to, weight: Some(weight), cell: Cell { object: row.id()?, slot: to } });
            }
        }
        if graph.edges.iter().all(|edge| matches!(edge.weight, Some(Value::Int(1) | Value::Bool(true)))) {
            for edge in &mut graph.edges {
                edge.weight = None;
            }
        }
        Some(graph)
    }

    fn from_edges(state: &State, id: ObjectId, list: &Object) -> Option<Self> {
        let edges: Vec<_> = list.items.iter().map(|&item| state.sequence(item)).collect::<Option<_>>()?;
        let width = edges.first()?.items.len();
        if !(2..=3).contains(&width) || edges.iter().any(|edge| edge.items.len() != width) {
            return None;
        }
        // The weight comes last or first, whichever leaves fewer nodes.
        let read = |first: usize| {
            let mut graph = Self::new(Source::Edges);
            for (slot, edge) in edges.iter().enumerate() {
                let weight = edge.items.get(2 - first * 2).copied();
                weight.map_or(Some(0.0), Value::number)?;
                let from = graph.add(state, edge.items[first], None)?;
                let to = graph.add(state, edge.items[first + 1], None)?;
                graph.join(Edge { from, to, weight, cell: Cell { object: id, slot } });
            }
            Some(graph)
        };
        (0..width - 1).filter_map(read).min_by_key(|graph| (!graph.is_simple(), graph.vertices.len()))
    }

    pub fn find(&self, state: &State, value: Value) -> Option<usize> {
        self.index.get(&Key::of(state, value)?).copied()
    }

    pub fn edge(&self, from: usize, to: usize) -> Option<&Edge> {
        Some(&self.edges[*self.joined.get(&(from, to))?])
    }

    pub fn are_joined(&self, first: usize, second: usize) -> bool {
        self.edge(first, second).or(self.edge(second, first)).is_some()
    }

    /// Whether every edge is there in both directions, with one weight.
    pub fn is_symmetric(&self) -> bool {
        self.edges.iter().all(|edge| self.edge(edge.to, edge.from).is_some_and(|back| back.weight == edge.weight))
    }

    pub fn has_numbers_for_nodes(&self) -> bool {
        self.vertices.iter().all(|vertex| matches!(vertex.key, Key::Number(_)))
    }

    /// No edge is there twice, and none leads back to its own node.
    fn is_simple(&self) -> bool {
        self.joined.len() == self.edges.len() && self.edges.iter().all(|edge| edge.from != edge.to)
    }

    /// Whether this is more likely a graph than a table, a board or a list of records.
    pub fn is_meant(&self, usage: &Usage) -> bool {
        let count = self.edges.len();
        let rows: FxHashSet<_> = self.edges.iter().map(|edge| edge.cell.object).collect();
        let uses = || rows.iter().map(|&row| usage.get(Value::Ref(row)));
        let degree = |node| self.edges.iter().filter(|edge| edge.from == node).count();
        match self.source {
            _ if count < 2 => false,
            Source::Dictionary => {
                let inward =
                    self.edges.iter().filter(|edge| edge.from != edge.to && self.vertices[edge.to].cell.is_some());
                let loops = self.edges.iter().filter(|edge| edge.from == edge.to).count();
                inward.count() * 3 >= count
                    && !(self.has_numbers_for_nodes() && loops * 2 >= self.vertices.len().min(count))
            }
            _ if self.vertices.len() < 3 => false,
            Source::Objects => count >= self.vertices.len(),
            Source::Lists => self.is_symmetric() || (1..self.vertices.len()).any(|node| degree(node) != degree(0)),
            Source::Matrix => {
                // A node's neighbours are sought from left to right, where a maze is read in all directions.
                let (onward, backward) = uses().fold((0, 0), |sum, used| (sum.0 + used.onward, sum.1 + used.backward));
                let is_swept =
                    if onward == 0 { self.is_symmetric() } else { onward > backward * 2 || self.is_symmetric() };
                is_swept && !uses().any(|used| used.is_computed)
            }
            Source::Edges => {
                let starts: FxHashSet<_> = self.edges.iter().map(|edge| edge.from).collect();
                let is_dense = |vertex: &Vertex| match vertex.key {
                    Key::Number(number) => (0..=self.vertices.len() as i64).contains(&number),
                    _ => true,
                };
                let goes_on = self.edges.iter().any(|edge| starts.contains(&edge.to));
                count >= 3
                    && self.is_simple()
                    && goes_on
                    && self.vertices.iter().all(is_dense)
                    && self.vertices.len() <= count + 2
            }
        }
    }
}
