//! A graph, with what the algorithm knows about its nodes drawn on it.

use eframe::egui::{Align2, Color32, Pos2, Rect, Stroke, Vec2, pos2, vec2};
use rustc_hash::{FxHashMap, FxHashSet};

use super::cell::Face;
use super::figure::Spot;
use super::graph_marks::{Marks, NodeMarks};
use super::tree::{NODE, node_size};
use super::{Picture, Scene, Subject, View, paint, springs, theme};
use crate::recording::Value;
use crate::shapes::{self, Graph, Key, Source};
use crate::words::t;

pub static GRAPH: Picture = Picture {
    id: "graph",
    subject: Subject::Value(|state, _, value| Graph::read(state, value).is_some()),
    keys: &[],
    needs: &[],
    draw,
};

const MARGIN: Vec2 = vec2(20.0, 36.0);
const LEGEND: f32 = 18.0;
/// A wider legend gets room for a second row.
const LEGEND_WIDTH: f32 = 190.0;

/// Every node and edge that the graph ever has.
#[derive(Default)]
struct Plan {
    nodes: FxHashMap<Key, usize>,
    edges: Vec<(usize, usize)>,
    known_edges: FxHashSet<(usize, usize)>,
    /// Where the nodes are themselves places.
    coordinates: Vec<Option<Pos2>>,
    places: Vec<Pos2>,
    /// The last step at which it was seen, and whether its edges had directions then.
    directed: (usize, bool),
}

impl Plan {
    /// Each vertex's number in the plan.
    fn take_in(&mut self, scene: &Scene, graph: &Graph) -> Vec<usize> {
        let mut numbers = Vec::new();
        for vertex in &graph.vertices {
            numbers.push(*self.nodes.entry(vertex.key.clone()).or_insert_with(|| {
                let pair = shapes::pair(scene.state, vertex.value);
                self.coordinates.push(pair.map(|[row, column]| pos2(column as f32, row as f32)));
                self.coordinates.len() - 1
            }));
        }
        for edge in &graph.edges {
            let [from, to] = [numbers[edge.from], numbers[edge.to]];
            if from != to && self.known_edges.insert((from.min(to), from.max(to))) {
                self.edges.push((from, to));
            }
        }
        if scene.state.step >= self.directed.0 {
            // A list of edges does not say. It has directions if some edge is there both ways, or costs less than nothing.
            let has_sign = |edge: &shapes::Edge| {
                graph.edge(edge.to, edge.from).is_some()
                    || edge.weight.and_then(Value::number) < Some(0.0) && edge.weight.is_some()
            };
            let is_directed =
                !graph.is_symmetric() && (graph.source != Source::Edges || graph.edges.iter().any(has_sign));
            self.directed = (scene.state.step, is_directed);
        }
        numbers
    }

    fn lay_out(&mut self) {
        if self.places.len() == self.nodes.len() {
            return;
        }
        let given = self.coordinates.iter().copied().collect::<Option<Vec<_>>>();
        self.places = match given.map(|places| (Rect::from_points(&places), places)) {
            Some((bounds, places)) if bounds.area() <= places.len() as f32 * 3.0 => {
                places.into_iter().map(|place| (place - bounds.min).to_pos2() * 0.8).collect()
            }
            _ => springs::lay_out(self.nodes.len(), &self.edges),
        };
    }
}

fn draw(scene: &mut Scene, view: &View, value: Value) {
    let Some(graph) = Graph::read(scene.state, value) else { return };
    scene.with_plan(|scene, plan: &mut Plan| {
        let numbers = plan.take_in(scene, &graph);
        let label = |vertex: &shapes::Vertex| node_size(&scene.word(vertex.value)).x;
        let widest = graph.vertices.iter().map(label).chain(Marks::names_width(scene, view)).fold(NODE, f32::max);
        let widest = scene.steady("widest", widest);
        let weights =
            scene.steady("weights", if graph.edges.iter().any(|edge| edge.weight.is_some()) { 22.0 } else { 0.0 });
        if scene.is_rehearsal {
            return;
        }
        plan.lay_out();
        let extent = Rect::from_points(&plan.places).max.to_vec2().max(Vec2::ZERO);
        let (unit, margin) = (vec2(widest, NODE) + Vec2::splat(26.0 + weights), MARGIN + vec2(widest / 2.0, 0.0));
        let overlays = scene.survey.overlays(scene.state.recording, view.path());
        let entries: Vec<_> = overlays.iter().map(|overlay| entry_width(&overlay.path)).take(4).collect();
        let has_two_rows = entries.iter().sum::<f32>() > LEGEND_WIDTH;
        let rows = entries.chunks(if has_two_rows { 2 } else { 4 }).map(|row| row.iter().sum());
        let least = vec2(rows.fold(0.0, f32::max) + 4.0, 0.0);
        let frame = margin * 2.0 + vec2(0.0, LEGEND * if has_two_rows { 2.0 } else { 1.0 });
        let sizes = [extent, extent.yx()].map(|extent| (extent * unit + frame).max(least));
        let Some(shape) = scene.offer(&sizes) else { return };
        if graph.vertices.is_empty() {
            return scene.hint(t!("view-empty"));
        }
        let turn = |place: Vec2| if shape == 0 { place } else { place.yx() };
        let spread = (scene.stretch(turn(extent) * unit * 1.7 + frame) - frame) / turn(extent).max(Vec2::splat(0.01));
        let centres = numbers.iter().map(|&node| (margin + turn(plan.places[node].to_vec2()) * spread).to_pos2());
        paint_graph(scene, view, &graph, &centres.collect::<Vec<_>>(), plan.directed.1 != scene.is_switched, value);
    });
}

fn paint_graph(scene: &mut Scene, view: &View, graph: &Graph, centres: &[Pos2], is_directed: bool, value: Value) {
    let theme = scene.theme;
    let marks = Marks::of(scene, view, graph, value);
    let label = |node: usize| marks.nodes[node].name.clone().unwrap_or_else(|| scene.word(graph.vertices[node].value));
    let labels: Vec<_> = (0..centres.len()).map(label).collect();
    let rects: Vec<_> =
        centres.iter().zip(&labels).map(|(&at, label)| Rect::from_center_size(at, node_size(label))).collect();
    let window = scene.look_at(Some(rects[marks.here.unwrap_or(0)].expand(70.0)));
    let count = graph
        .edges
        .iter()
        .filter(|edge| is_directed || edge.from <= edge.to || graph.edge(edge.to, edge.from).is_none())
        .count();
    scene.figure.name = Some(t!("graph-of", nodes = centres.len(), edges = count));
    scene.figure.switch = Some(if is_directed { t!("graph-without-arrows") } else { t!("graph-with-arrows") });

    let mut weights = Vec::new();
    for edge in graph.edges.iter().filter(|edge| window.intersects(rects[edge.from].union(rects[edge.to]))) {
        let (ends, back) = ((edge.from, edge.to), graph.edge(edge.to, edge.from).filter(|_| edge.from != edge.to));
        let is_active =
            |edge: &shapes::Edge| marks.edge == Some((edge.from, edge.to)) || scene.ink(edge.cell).is_some();
        // Of an edge that is there both ways, the way that the program is looking at is drawn.
        if !is_directed && back.is_some_and(|back| (is_active(back), edge.from) > (is_active(edge), edge.to)) {
            continue;
        }
        let is_chosen = marks.chosen.contains(&ends) || !is_directed && marks.chosen.contains(&(edge.to, edge.from));
        let stroke = match scene.ink(edge.cell) {
            Some(ink) => Stroke::new(3.5, ink),
            None if marks.edge == Some(ends) => Stroke::new(3.5, theme.read.ink),
            None if is_chosen => Stroke::new(3.5, theme.good.ink),
            None => Stroke::new(1.3, theme.muted),
        };
        let (from, to) = (rects[edge.from], rects[edge.to]);
        let points = if edge.from == edge.to {
            let top = from.center_top();
            paint::curve([
                top + vec2(-7.0, 2.0),
                top + vec2(-24.0, -28.0),
                top + vec2(24.0, -28.0),
                top + vec2(7.0, 2.0),
            ])
        } else {
            paint::link(from, to, if is_directed && back.is_some() { 16.0 } else { 0.0 })
        };
        let middle = points[(points.len() - 1) / 2].lerp(points[points.len() / 2], 0.5);
        if is_directed || marks.edge == Some(ends) {
            scene.arrow(points, stroke, false);
        } else {
            scene.line(points, stroke);
        }
        weights.push((edge, middle, stroke));
    }
    for (edge, middle, stroke) in weights.into_iter().filter(|(_, middle, _)| window.contains(*middle)) {
        let text = edge.weight.map(|weight| crate::text::shorten(&scene.word(weight), 6)).unwrap_or_default();
        let rect =
            Rect::from_center_size(middle, vec2(paint::width(&text, theme::SMALL) + 6.0, 15.0).max(Vec2::splat(12.0)));
        if !text.is_empty() {
            scene.rect(rect, 5.0, theme.surface, Stroke::NONE);
            let font = if stroke.width > 2.0 { theme::bold(theme::SMALL) } else { theme::mono(theme::SMALL) };
            scene.text(middle, Align2::CENTER_CENTER, &text, font, stroke.color);
        }
        let name = t!("graph-edge", from = labels[edge.from].as_str(), to = labels[edge.to].as_str());
        let facts = [
            (marks.edge == Some((edge.from, edge.to))).then(|| t!("graph-current")),
            Some(text).filter(|it| !it.is_empty()),
        ];
        scene.spot(rect, edge.cell, name, &facts.into_iter().flatten().collect::<Vec<_>>().join(", "));
    }
    let shown = || (0..rects.len()).filter(|&node| window.intersects(rects[node]));
    for node in shown() {
        paint_node(
            scene,
            rects[node],
            &labels[node],
            &marks.nodes[node],
            graph.vertices[node].cell,
            marks.here == Some(node),
        );
    }
    for node in shown().filter(|&node| !marks.nodes[node].pointers.is_empty()) {
        scene.pointer(
            rects[node].center_bottom() - vec2(0.0, 2.0),
            Vec2::UP,
            &marks.nodes[node].pointers.join(", "),
            theme.accent.ink,
        );
    }
    legend(scene, window, &marks.legend);
}

fn paint_node(
    scene: &mut Scene,
    rect: Rect,
    label: &str,
    marks: &NodeMarks,
    cell: Option<crate::recording::Cell>,
    is_here: bool,
) {
    let theme = scene.theme;
    let (fill, outline) = match (marks.is_waiting, marks.is_marked) {
        (true, _) => (theme.spotlight, Stroke::new(2.0, theme.text)),
        (_, true) => (theme.good.ink, Stroke::NONE),
        _ => (theme.code, Stroke::new(1.3, theme.muted)),
    };
    if is_here {
        scene.rect(
            rect.expand(4.0),
            rect.height() / 2.0 + 4.0,
            Color32::TRANSPARENT,
            Stroke::new(2.5, theme.accent.ink),
        );
    }
    let colour = if fill == theme.good.ink { theme.surface } else { theme.text };
    let whole = [label.to_owned()].into_iter().chain(marks.facts.iter().cloned()).collect::<Vec<_>>().join(", ");
    let face = Face {
        is_round: true,
        fill: Some(fill),
        outline: Some(outline),
        colour,
        whole: Some(whole.clone()),
        ..scene.written(label.to_owned())
    };
    let busy = marks.cells.iter().copied().find(|&cell| scene.ink(cell).is_some());
    match busy.or(marks.cells.first().copied()).or(cell) {
        Some(cell) => scene.cell(rect, cell, &face, t!("tree-node")),
        None => {
            scene.rect(rect, rect.height() / 2.0, fill, outline);
            scene.write_in(rect, &face, colour, 0.0);
            scene.figure.spots.push(Spot::named(rect, whole));
        }
    }
    let mut corner = rect.right_top() + vec2(-7.0, -13.0);
    for (name, cell, value) in &marks.values {
        let text = crate::text::shorten(&scene.word(*value), 6);
        let badge = Rect::from_min_size(corner, vec2((paint::width(&text, theme::CODE) + 8.0).max(20.0), 19.0));
        let face = Face {
            fill: Some(theme.accent.wash),
            outline: Some(Stroke::new(1.0, theme.accent.ink)),
            ..scene.written(text)
        };
        scene.cell(badge, *cell, &face, name.clone());
        corner.x += badge.width() + 1.0;
    }
}

fn entry_width(name: &str) -> f32 {
    paint::width(name, 11.0) + 28.0
}

fn legend(scene: &mut Scene, window: Rect, entries: &[(shapes::Role, String)]) {
    let theme = scene.theme;
    let mut at = window.left_bottom() + vec2(2.0, -LEGEND / 2.0);
    for (role, name) in entries {
        let width = entry_width(name);
        if at.x + width > window.right() + 4.0 {
            at = eframe::egui::pos2(window.left() + 2.0, at.y - LEGEND);
        }
        let swatch = Rect::from_center_size(at + vec2(7.0, 0.0), Vec2::splat(12.0));
        scene.rect(
            Rect::from_min_size(at - vec2(2.0, LEGEND / 2.0), vec2(width, LEGEND)),
            0.0,
            theme.surface,
            Stroke::NONE,
        );
        match role {
            shapes::Role::Marked => scene.disc(swatch.center(), 6.0, theme.good.ink),
            shapes::Role::Waiting => scene.rect(swatch, 6.0, theme.spotlight, Stroke::new(1.5, theme.text)),
            shapes::Role::Parents | shapes::Role::Edges => {
                scene.line([swatch.left_center(), swatch.right_center()], Stroke::new(3.5, theme.good.ink))
            }
            shapes::Role::Values | shapes::Role::Names => {
                scene.rect(swatch, 2.0, theme.accent.wash, Stroke::new(1.0, theme.accent.ink))
            }
        }
        scene.text(at + vec2(17.0, 0.0), Align2::LEFT_CENTER, name, theme::mono(11.0), theme.muted);
        at.x += width;
    }
}
