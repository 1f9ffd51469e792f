//! What a program's other variables say about a graph at one step.

use rustc_hash::FxHashSet;

use super::tree::node_size;
use super::{Scene, View};
use crate::recording::{Cell, SiteKind, Value};
use crate::shapes::{self, Axis, Graph, Overlay, Role, Source};

#[derive(Clone, Default)]
pub struct NodeMarks {
    pub name: Option<String>,
    pub is_marked: bool,
    pub is_waiting: bool,
    /// Each with what to call its cell.
    pub values: Vec<(String, Cell, Value)>,
    /// Other cells that are about it.
    pub cells: Vec<Cell>,
    pub pointers: Vec<String>,
    /// For a screen reader.
    pub facts: Vec<String>,
}

#[derive(Default)]
pub struct Marks {
    pub nodes: Vec<NodeMarks>,
    /// The edges from each node's predecessor, and those that have been collected.
    pub chosen: FxHashSet<(usize, usize)>,
    /// The node and the edge that the program is looking at.
    pub here: Option<usize>,
    pub edge: Option<(usize, usize)>,
    pub legend: Vec<(Role, String)>,
}

impl Marks {
    /// The widths of the names that a list gives to numbered nodes.
    pub fn names_width(scene: &Scene, view: &View) -> Vec<f32> {
        let overlays = scene.survey.overlays(scene.state.recording, view.path());
        let names = overlays.iter().filter(|it| it.role == Role::Names).filter_map(|it| scene.state.look_up(&it.path));
        names
            .flat_map(|names| shapes::entries(scene.state, names))
            .map(|(.., name)| node_size(&scene.word(name)).x)
            .collect()
    }

    pub fn of(scene: &Scene, view: &View, graph: &Graph, value: Value) -> Self {
        let (state, survey) = (scene.state, scene.survey);
        let mut marks = Self { nodes: vec![NodeMarks::default(); graph.vertices.len()], ..Self::default() };
        let mut overlays = survey.overlays(state.recording, view.path()).to_vec();
        // A list of the nodes in order says less about which are done than a set of them does.
        overlays.sort_by_key(|it| {
            state.look_up(&it.path).is_some_and(|value| state.sequence(value).is_some() && !it.is_table)
        });
        let mut seen = FxHashSet::default();
        for overlay in overlays {
            let is_second = overlay.role == Role::Marked && marks.legend.iter().any(|(role, _)| *role == Role::Marked);
            if let Some(value) = survey.recall(state, &overlay.path).filter(|&value| !is_second && seen.insert(value)) {
                marks.add(scene, graph, &overlay, value);
                marks.legend.extend((overlay.role != Role::Names).then_some((overlay.role, overlay.path)));
            }
        }
        if graph.source == Source::Objects {
            marks.add_fields(scene, graph);
        }
        marks.point(scene, graph, value);
        marks
    }

    /// What nodes that are objects keep about themselves. The first field is the label.
    fn add_fields(&mut self, scene: &Scene, graph: &Graph) {
        let state = scene.state;
        for (node, vertex) in graph.vertices.iter().enumerate() {
            for field in vertex.value.id().map(|id| state.fields(id)).unwrap_or_default().into_iter().skip(1) {
                let marks = &mut self.nodes[node];
                let role = match (field.value, graph.find(state, field.value)) {
                    (_, Some(parent)) => {
                        self.chosen.insert((parent, node));
                        Role::Parents
                    }
                    (Value::Bool(is_set), _) => {
                        marks.is_marked |= is_set;
                        marks.facts.extend(is_set.then(|| field.name.clone()));
                        Role::Marked
                    }
                    (value, _) if value == Value::None || state.is_structure(value) => continue,
                    (value, _) => {
                        marks.values.push((format!("{}.{}", scene.word(vertex.value), field.name), field.cell, value));
                        Role::Values
                    }
                };
                marks.cells.extend((role != Role::Values).then_some(field.cell));
                if self.legend.iter().all(|(_, name)| *name != field.name) {
                    self.legend.push((role, field.name));
                }
            }
        }
    }

    fn add(&mut self, scene: &Scene, graph: &Graph, overlay: &Overlay, value: Value) {
        let state = scene.state;
        let mut entries = shapes::entries(state, value);
        // What the step adds to a collection is shown arriving.
        let arriving =
            scene.effects.writes.iter().filter(|(cell, _)| !overlay.is_table && Some(cell.object) == value.id());
        let known = entries.len();
        entries.extend(arriving.filter(|(cell, _)| cell.slot >= known).map(|(&cell, &item)| (Value::None, cell, item)));
        for (index, (key, cell, item)) in entries.into_iter().enumerate() {
            let members = shapes::members(state, graph, item);
            let is_heap = scene.survey.usage.heap_root(value).is_some();
            let member = if is_heap { members.last() } else { members.first() };
            let Some(node) = (if overlay.is_table { graph.find(state, key) } else { member.copied() }) else {
                continue;
            };
            let marks = &mut self.nodes[node];
            match overlay.role {
                Role::Names => marks.name = Some(scene.word(item)),
                Role::Values => {
                    marks.values.push((format!("{}[{}]", overlay.path, state.preview(key, 20)), cell, item))
                }
                Role::Parents => {
                    marks.cells.push(cell);
                    marks.facts.push(format!("{} {}", overlay.path, scene.word(item)));
                    self.chosen.extend(graph.find(state, item).map(|parent| (parent, node)));
                }
                Role::Edges => self
                    .chosen
                    .extend(members.windows(2).map(|pair| (pair[0], pair[1])).find(|&(a, b)| graph.are_joined(a, b))),
                Role::Marked | Role::Waiting => {
                    marks.cells.insert(0, cell);
                    if index < known && item != Value::Bool(false) {
                        *(if overlay.role == Role::Marked { &mut marks.is_marked } else { &mut marks.is_waiting }) =
                            true;
                        marks.facts.push(crate::words::t!("graph-in", name = overlay.path.as_str()));
                    }
                }
            }
        }
    }

    /// The node at hand is the one whose neighbours a loop goes through, and the edge is the one to the loop's variable.
    fn point(&mut self, scene: &Scene, graph: &Graph, value: Value) {
        let (state, survey, recording) = (scene.state, scene.survey, scene.state.recording);
        let mut pointers = Vec::new();
        for holder in survey.holders(state).into_iter().filter(|holder| holder.is_near(state)) {
            // Any small number equals a numbered node, but only an index stands for one.
            let is_meant = holder.value.int().is_none() || survey.subscripts.is_index(&holder.path);
            if let Some(node) = graph
                .find(state, holder.value)
                .filter(|_| is_meant && (holder.call == state.call || holder.value.int().is_none()))
            {
                self.nodes[node].pointers.push(holder.path.clone());
                self.nodes[node].facts.push(holder.path.clone());
                pointers.push((holder.path, node));
            }
        }
        let named = |name: &str| pointers.iter().find(|(path, _)| path == name).map(|&(_, node)| node);
        let Some(site) = recording.step(state.step).map(|step| step.site) else { return };
        let function = recording.enclosing_function(site);
        let uses = survey.subscripts.uses(state, value, Axis::First).filter(|found| found.function == function);
        self.here = uses.filter_map(|found| named(&found.name)).next();
        for header in recording.ancestors(site).filter(|&site| recording.site(site).kind == SiteKind::Loop) {
            let source = recording.source(recording.site(header));
            let Some((targets, over)) = source.strip_prefix("for ").and_then(|rest| rest.split_once(" in ")) else {
                continue;
            };
            let mut targets = shapes::words(targets).filter_map(named);
            let from = if graph.source == Source::Edges {
                targets.next()
            } else {
                shapes::words(over).find_map(named).or(self.here)
            };
            self.here = from.or(self.here);
            // At the header the variable still has the value of the turn before.
            let edge = from.zip(targets.next()).filter(|&(from, to)| header != site && graph.edge(from, to).is_some());
            self.edge = self.edge.or(edge);
        }
    }
}
