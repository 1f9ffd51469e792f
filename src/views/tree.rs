//! A tree, laid out once for every place that a node will ever have in it.

use eframe::egui::{Align2, Pos2, Rect, Stroke, Vec2, pos2, vec2};
use rustc_hash::{FxHashMap, FxHashSet};

use super::cell::Face;
use super::tidy::{self, Twig};
use super::{Picture, Scene, Subject, View, paint, theme};
use crate::recording::{Cell, Kind, State, Value};
use crate::shapes::{Form, Holder, MOST_NODES, Node, Style, Survey};
use crate::words::t;

pub static TREE: Picture = Picture { id: "tree", subject: Subject::Value(fits), keys: &[], needs: &[], draw };

pub const NODE: f32 = 30.0;
pub const LEVEL: f32 = 46.0;
const ABOVE: f32 = 24.0;
/// While links are being changed, the tree is sought whole this many steps ago.
const LOOKS_BACK: [usize; 6] = [1, 2, 3, 5, 8, 13];
/// So many of the nodes that variables hold are tried as the root.
const MOST_ANCESTORS: usize = 64;

#[derive(Default)]
struct Plan {
    /// Every place that has had a node, with its depth.
    places: Vec<(Twig, usize)>,
    /// By the parent's place, and which child.
    index: FxHashMap<Option<(usize, usize)>, usize>,
    /// The first step at which each node was seen in the tree, and the last, with its place then.
    homes: FxHashMap<Value, (usize, usize, usize)>,
    across: Vec<f32>,
    width: f32,
}

fn fits(state: &State, survey: &Survey, value: Value) -> bool {
    let links = &survey.links;
    let may_be_empty = value == Value::None || state.kind(value) == Some(Kind::Instance);
    root(state, survey, value).is_some() || may_be_empty && !links.is_empty()
}

/// Any nested lists or dictionaries will do, when a tree is asked for.
fn root(state: &State, survey: &Survey, value: Value) -> Option<(Value, Style)> {
    let links = &survey.links;
    let record = [Form::Tree, Form::Chain].into_iter().find_map(|form| links.entry(state, value, form));
    let nested = || {
        let object = state.get(value).filter(|object| object.kind == Kind::Dict || object.kind.is_sequence())?;
        let plain = if object.kind == Kind::Dict { Style::Keyed } else { Style::Bare };
        object
            .items
            .iter()
            .take(60)
            .any(|&item| state.is_structure(item))
            .then(|| links.nesting(state, value).unwrap_or(plain))
    };
    record.map(|root| (root, Style::Records)).or_else(|| Some((value, nested()?)))
}

impl Plan {
    /// The place of each node of a walk from the root.
    fn take_in(&mut self, nodes: &[Node], step: usize) -> Vec<usize> {
        let mut places: Vec<usize> = Vec::new();
        for node in nodes {
            let key = node.parent.map(|(parent, child)| (places[parent], child));
            let place = *self.index.entry(key).or_insert_with(|| {
                let side = node.parent.filter(|&(parent, _)| nodes[parent].branches.len() == 2);
                let lean = side.map_or(0.0, |(_, child)| child as f32 - 0.5);
                let twig = Twig {
                    parent: key.map(|(parent, _)| parent),
                    place: key.map_or(0, |(_, child)| child),
                    width: 1.0,
                    lean,
                };
                self.places.push((twig, twig.parent.map_or(0, |parent| self.places[parent].1 + 1)));
                self.places.len() - 1
            });
            let (first, last, home) = self.homes.entry(node.value).or_insert((step, step, place));
            *first = step.min(*first);
            if step >= *last {
                *last = step;
                *home = place;
            }
            places.push(place);
        }
        places
    }

    fn lay_out(&mut self) {
        if self.across.len() != self.places.len() {
            (self.across, self.width) = tidy::lay_out(&Vec::from_iter(self.places.iter().map(|&(twig, _)| twig)));
        }
    }
}

fn draw(scene: &mut Scene, view: &View, value: Value) {
    let (state, survey) = (scene.state, scene.survey);
    let holders = survey.holders(state);
    let walk = |state: &State, value, seen: &mut FxHashSet<Value>| {
        root(state, survey, value).map(|(root, style)| survey.links.walk(state, root, style, seen)).unwrap_or_default()
    };
    let held = survey.links.held(state, &Vec::from_iter(holders.iter().map(|holder| holder.value)), Form::Tree);
    let mut seen = FxHashSet::default();
    let mut nodes = walk(state, value, &mut seen);
    // The name may be that of a subtree just now, as in a recursive call. The whole tree is drawn.
    let namesakes = holders.iter().filter(|holder| holder.path == view.path()).map(|holder| holder.value);
    for other in namesakes.chain(held.iter().copied()).take(MOST_ANCESTORS) {
        if let Some(top) = nodes.first().map(|node| node.value).filter(|_| !seen.contains(&other)) {
            let mut theirs = FxHashSet::default();
            let whole = walk(state, other, &mut theirs);
            if theirs.contains(&top) {
                (nodes, seen) = (whole, theirs);
            }
        }
    }
    let attached = nodes.len();
    let is_forest = holders.iter().any(|holder| {
        survey.usage.get(holder.value).pops > 0 && !survey.links.held(state, &[holder.value], Form::Tree).is_empty()
    });
    if root(state, survey, value).is_none_or(|(_, style)| style == Style::Records) {
        for held in held {
            let (start, loose) = (nodes.len(), walk(state, held, &mut seen));
            nodes.extend(
                loose
                    .into_iter()
                    .map(|node| Node { parent: node.parent.map(|(at, child)| (start + at, child)), ..node }),
            );
        }
    }
    scene.with_plan(|scene, plan: &mut Plan| {
        let mut places: Vec<_> = plan.take_in(&nodes[..attached], state.step).into_iter().map(Some).collect();
        places.resize(nodes.len(), None);
        let was_attached = |node: &Node| plan.homes.get(&node.value).is_some_and(|&(first, ..)| first < state.step);
        if scene.grant.is_some() && nodes[attached..].iter().any(was_attached) {
            // In the middle of a rotation the nodes stay where they were.
            let earlier = LOOKS_BACK.into_iter().filter_map(|back| state.step.checked_sub(back)).find_map(|step| {
                let then = state.recording.state_at(step);
                let whole = walk(&then, then.look_up(view.path()).unwrap_or(value), &mut FxHashSet::default());
                (whole.len() > attached).then_some((whole, step))
            });
            if let Some((whole, step)) = earlier {
                let then: FxHashMap<_, _> =
                    whole.iter().map(|node| node.value).zip(plan.take_in(&whole, step)).collect();
                places = nodes.iter().map(|node| then.get(&node.value).copied()).collect();
            }
        }
        if is_forest && nodes.iter().all(|node| plan.homes.contains_key(&node.value)) {
            places.fill(None);
        }
        // Parts that are built first wait where they will end up. A lone new node must not give its place away.
        let mut taken: FxHashSet<_> = places.iter().flatten().copied().collect();
        for (place, node) in places.iter_mut().zip(&nodes).filter(|(place, _)| place.is_none()) {
            let is_lone = !is_forest && attached > 0 && nodes.len() == attached + 1;
            *place = plan.homes.get(&node.value).map(|&(.., home)| home).filter(|&home| !is_lone && taken.insert(home));
        }
        plan.lay_out();
        paint_tree(scene, plan, &nodes, &places, &holders);
    });
}

/// What is written on a node, the cell that holds it, and what is written beside it.
fn label(scene: &Scene, nodes: &[Node], node: &Node) -> (String, Option<Cell>, Option<String>) {
    let state = scene.state;
    let branch = node.parent.map(|(parent, child)| &nodes[parent].branches[child]);
    let mut data = node.data.iter().filter(|field| field.value != Value::None && !state.is_structure(field.value));
    let leaf = (!state.is_structure(node.value)).then(|| scene.word(node.value));
    match (branch.and_then(|branch| branch.key), data.next()) {
        (Some(key), first) => {
            let beside = first.filter(|field| field.value != Value::Bool(false)).map(|field| scene.word(field.value));
            (scene.word(key), branch.map(|branch| branch.cell), beside.or(leaf))
        }
        (None, Some(first)) if !matches!(first.value, Value::Bool(_)) => {
            (scene.word(first.value), Some(first.cell), data.next().map(|second| scene.word(second.value)))
        }
        _ => (leaf.unwrap_or_default(), branch.map(|branch| branch.cell), None),
    }
}

fn paint_tree(scene: &mut Scene, plan: &Plan, nodes: &[Node], places: &[Option<usize>], holders: &[Holder]) {
    let theme = scene.theme;
    let labels: Vec<_> = nodes.iter().map(|node| label(scene, nodes, node)).collect();
    let longest = labels.iter().map(|(text, ..)| paint::width(text, theme::CODE) + 10.0).fold(NODE, f32::max);
    let beside = labels
        .iter()
        .filter_map(|(.., beside)| beside.as_ref())
        .map(|text| paint::width(text, 10.0))
        .fold(0.0, f32::max);
    let pitch = scene.steady("width", longest) + scene.steady("beside", beside.min(30.0)) + 10.0;
    let depth = plan.places.iter().map(|&(_, depth)| depth).max().unwrap_or(0) as f32;
    if scene.offer(&[vec2(plan.width.max(3.0) * pitch, ABOVE + depth * LEVEL + NODE + 6.0)]).is_none() {
        return;
    }
    if nodes.is_empty() {
        return scene.hint(t!("view-empty"));
    }
    let size = scene.stretch(scene.figure.size * vec2(1.5, 1.25));
    let level = (size.y - ABOVE - NODE - 6.0) / depth.max(1.0);
    let mut waiting = 0.0;
    let mut rects = Vec::new();
    for ((node, place), (text, ..)) in nodes.iter().zip(places).zip(&labels) {
        let at = match *place {
            Some(place) => pos2(plan.across[place] / plan.width * size.x, plan.places[place].1 as f32 * level),
            None => {
                waiting += pitch;
                pos2(waiting - pitch / 2.0, 0.0)
            }
        };
        let at = at + vec2(0.0, ABOVE + NODE / 2.0);
        let is_one_of_a_kind =
            scene.state.is_structure(node.value) && scene.state.kind(node.value) != Some(Kind::Tuple);
        let centre = if is_one_of_a_kind { scene.glide(node.value, at) } else { at };
        rects.push(Rect::from_center_size(centre, if text.is_empty() { Vec2::splat(14.0) } else { node_size(text) }));
    }
    let index: FxHashMap<_, _> = nodes.iter().enumerate().rev().map(|(index, node)| (node.value, index)).collect();
    let held = || holders.iter().rev().map(|holder| holder.value).filter(|&value| scene.state.is_structure(value));
    let on_stack: FxHashSet<_> = held().collect();
    let busy = scene.busy().map(|cell| Value::Ref(cell.object)).chain(held()).find_map(|node| index.get(&node));
    let window = scene.look_at(Some(rects[busy.copied().unwrap_or(0)].expand(LEVEL)));
    scene.figure.name = Some(t!("tree-of", count = nodes.len(), root = labels[0].0.as_str()));
    scene.figure.note = (nodes.len() >= MOST_NODES).then(|| t!("view-first-nodes", count = nodes.len()));

    let children: FxHashMap<_, _> =
        nodes.iter().enumerate().filter_map(|(at, node)| Some((node.parent?, at))).collect();
    for (at, node) in nodes.iter().enumerate() {
        for (which, branch) in node.branches.iter().enumerate() {
            let child = children.get(&(at, which)).or_else(|| index.get(&branch.to?)).copied();
            let coming = scene.effects.writes.get(&branch.cell).filter(|&&to| to != Value::None);
            if let Some(to) = coming {
                let side = vec2((which as f32 - (node.branches.len() - 1) as f32 / 2.0) * pitch, level);
                let to = index
                    .get(to)
                    .map_or(Rect::from_center_size(rects[at].center() + side, Vec2::splat(NODE)), |&to| rects[to]);
                scene.arrow(paint::link(rects[at], to, 0.0), Stroke::new(2.2, theme.write.ink), true);
            }
            let Some(child) = child.filter(|&child| window.intersects(rects[at].union(rects[child]))) else { continue };
            let is_on_path = on_stack.contains(&node.value) && on_stack.contains(&nodes[child].value);
            let ink = scene.ink(branch.cell).or(is_on_path.then_some(theme.accent.ink));
            let points = paint::link(rects[at], rects[child], if child == at { 20.0 } else { 0.0 });
            let middle = Rect::from_center_size(points[0].lerp(points[points.len() - 1], 0.5), Vec2::splat(12.0));
            scene.line(points, ink.map_or(Stroke::new(1.3, theme.muted), |ink| Stroke::new(2.8, ink)));
            if labels[child].1 != Some(branch.cell) {
                scene.spot(middle, branch.cell, format!("{}{}", labels[at].0, branch.step), &labels[child].0);
            }
        }
    }
    let names = scene.names(holders);
    let shown = || nodes.iter().zip(&rects).zip(&labels).filter(|((_, rect), _)| window.intersects(**rect));
    for ((node, &rect), (text, cell, beside)) in shown() {
        let is_held = on_stack.contains(&node.value);
        let outline = if is_held { Stroke::new(2.2, theme.accent.ink) } else { Stroke::new(1.3, theme.muted) };
        let face = Face { is_round: true, outline: Some(outline), ..scene.written(text.clone()) };
        match cell {
            Some(cell) => scene.cell(rect, *cell, &face, t!("tree-node")),
            None => scene.rect(rect, rect.height() / 2.0, theme.code, outline),
        }
        if let Some(beside) = beside {
            scene.text(
                rect.right_center() + vec2(2.0, 0.0),
                Align2::LEFT_CENTER,
                beside,
                theme::regular(10.0),
                theme.muted,
            );
        }
    }
    let pointer = |((node, rect), _): ((&Node, &Rect), _)| {
        Some((rect.center_top(), names.get(&node.value)?.clone(), theme.accent.ink))
    };
    let pointers: Vec<(Pos2, _, _)> = shown().filter_map(pointer).collect();
    scene.pointer_rows(pointers, Vec2::DOWN);
}

pub fn node_size(text: &str) -> Vec2 {
    vec2((paint::width(text, theme::CODE) + 10.0).max(NODE), NODE)
}
