//! Names with arrows to the objects they hold, so that sharing can be seen.

use std::collections::BTreeMap;

use eframe::egui::{Align2, Pos2, Rect, Stroke, Vec2, pos2, vec2};

use super::view::options;
use super::{Picture, Scene, Subject, View, paint, theme};
use crate::recording::{Cell, Kind, ObjectId, State, Value};
use crate::text::{columns, shorten};
use crate::words::t;

pub static REFERENCES: Picture =
    Picture { id: "references", subject: Subject::Run, keys: Options::KEYS, needs: &[], draw };

options! {
    /// Only these variables, if any are given.
    names: Paths,
}

const MOST_OBJECTS: usize = 60;
const MOST_ITEMS: usize = 12;
const DEEPEST: usize = 12;
const SLOT: f32 = 28.0;
const HEADING: f32 = 16.0;
const BETWEEN: Vec2 = vec2(40.0, 6.0);

struct Slot {
    label: String,
    name: String,
    cell: Cell,
    value: Value,
}

/// A frame or an object. One that holds no other object lies flat; the rest stand, so that arrows can leave.
struct Node {
    object: Option<ObjectId>,
    heading: String,
    slots: Vec<Slot>,
    column: usize,
    flat: bool,
    label_width: f32,
    cell_width: f32,
}

fn target(state: &State, value: Value) -> Option<ObjectId> {
    value.id().filter(|_| state.is_structure(value))
}

impl Node {
    fn new(scene: &Scene, object: Option<ObjectId>, heading: String, slots: Vec<Slot>, column: usize) -> Self {
        let width =
            |characters: Option<usize>| characters.unwrap_or(0).min(12) as f32 * theme::character_width(theme::SMALL);
        let inline = slots.iter().filter(|slot| target(scene.state, slot.value).is_none());
        let is_keyed = object.is_none_or(|object| scene.state.object(object).kind.is_keyed());
        let flat = !is_keyed && inline.clone().count() == slots.len();
        let cell_width = (width(inline.map(|slot| columns(&scene.mark(slot.value).text)).max()) + 10.0).max(if flat {
            38.0
        } else {
            SLOT
        });
        let label_width = if flat { 0.0 } else { width(slots.iter().map(|slot| columns(&slot.label)).max()) + 6.0 };
        Self { object, heading, slots, column, flat, label_width, cell_width }
    }

    fn size(&self) -> Vec2 {
        let count = self.slots.len().max(1) as f32;
        let size = if self.flat {
            vec2(self.cell_width * count, SLOT)
        } else {
            vec2(self.label_width + self.cell_width, SLOT * count)
        };
        size + vec2(0.0, HEADING)
    }

    fn slot(&self, at: Pos2, index: usize) -> Rect {
        let offset = if self.flat {
            vec2(self.cell_width * index as f32, 0.0)
        } else {
            vec2(self.label_width, SLOT * index as f32)
        };
        Rect::from_min_size(at + offset + vec2(0.0, HEADING), vec2(self.cell_width, SLOT))
    }
}

/// Puts each object to the right of everything that holds it, and remembers a path to it.
fn place(
    state: &State,
    value: Value,
    name: String,
    open: &mut Vec<ObjectId>,
    found: &mut BTreeMap<ObjectId, (usize, String)>,
) {
    let Some(id) = target(state, value).filter(|id| !open.contains(id) && open.len() < DEEPEST) else { return };
    if found.get(&id).map_or(found.len() >= MOST_OBJECTS, |(column, _)| *column > open.len()) {
        return;
    }
    open.push(id);
    found.insert(id, (open.len(), name.clone()));
    for slot in slots(state, id, &name) {
        place(state, slot.value, slot.name, open, found);
    }
    open.pop();
}

fn slots(state: &State, id: ObjectId, path: &str) -> Vec<Slot> {
    let object = state.object(id);
    let slot = |slot: usize, label: String, value| {
        let name = if object.kind == Kind::Instance { format!("{path}.{label}") } else { format!("{path}[{label}]") };
        Slot { label, name, cell: Cell { object: id, slot }, value }
    };
    let key = |key| state.text(key).filter(|_| object.kind == Kind::Instance).unwrap_or_else(|| state.preview(key, 20));
    if object.kind.is_keyed() {
        object.entries().take(MOST_ITEMS).map(|(index, name, value)| slot(index, key(name), value)).collect()
    } else {
        object
            .items
            .iter()
            .take(MOST_ITEMS)
            .enumerate()
            .map(|(index, &value)| slot(index, index.to_string(), value))
            .collect()
    }
}

fn nodes(scene: &Scene, state: &State, options: &Options) -> Vec<Node> {
    let (mut nodes, mut found) = (Vec::new(), BTreeMap::new());
    let calls: Vec<_> = state.stack().collect();
    for &call in calls
        .iter()
        .rev()
        .enumerate()
        .filter(|(depth, _)| *depth == 0 || depth + 4 >= calls.len())
        .map(|(_, call)| call)
    {
        let frame = state.frame(call);
        let is_wanted = |name: &String, value| {
            if options.names.is_empty() { !state.is_code(value) } else { options.names.contains(name) }
        };
        let wanted = frame.variables.into_iter().filter(|variable| is_wanted(&variable.name, variable.value));
        let slots: Vec<_> = wanted
            .map(|variable| Slot {
                label: variable.name.clone(),
                name: variable.name,
                cell: variable.cell,
                value: variable.value,
            })
            .collect();
        for slot in &slots {
            place(state, slot.value, slot.name.clone(), &mut Vec::new(), &mut found);
        }
        if !slots.is_empty() {
            nodes.push(Node::new(
                scene,
                None,
                if call == 0 { t!("references-names") } else { format!("{}()", frame.function) },
                slots,
                0,
            ));
        }
    }
    // Objects are in order of birth, so a new one never pushes an old one about.
    nodes.extend(found.into_iter().map(|(id, (column, path))| {
        let (kind, length) = (state.type_name(Value::Ref(id)), state.object(id).length());
        let heading = if length > MOST_ITEMS {
            t!("references-first", kind = kind, shown = MOST_ITEMS, all = length)
        } else {
            kind
        };
        Node::new(scene, Some(id), heading, slots(state, id, &path), column)
    }));
    nodes
}

/// Puts each node to the right of its holders, level with the first of them or as near below as there is room.
fn arrange(nodes: &[Node]) -> Vec<Vec2> {
    let mut order: Vec<_> = (0..nodes.len()).collect();
    order.sort_by_key(|&index| nodes[index].column);
    let mut placed: Vec<(usize, Rect)> = Vec::new();
    for index in order {
        let node = &nodes[index];
        let holds = |&&(holder, _): &&(usize, Rect)| {
            node.object.is_some() && nodes[holder].slots.iter().any(|slot| slot.value.id() == node.object)
        };
        let holders = || placed.iter().filter(holds).map(|(_, rect)| rect);
        let at = pos2(
            holders().map(|rect| rect.right() + BETWEEN.x).fold(0.0, f32::max),
            holders().map(Rect::top).reduce(f32::min).unwrap_or(0.0),
        );
        let mut rect = Rect::from_min_size(at, node.size());
        while let Some((_, other)) =
            placed.iter().find(|(_, other)| other.intersects(rect.expand2(vec2(BETWEEN.x / 2.0, 0.0))))
        {
            rect = rect.translate(vec2(0.0, other.bottom() + BETWEEN.y - rect.top()));
        }
        placed.push((index, rect));
    }
    placed.sort_by_key(|(index, _)| *index);
    placed.into_iter().map(|(_, rect)| rect.min.to_vec2()).collect()
}

/// Once the calls that held them have returned, the objects stay as they were last seen.
fn last_seen(scene: &Scene, options: &Options) -> Vec<Node> {
    let (state, recording) = (scene.state, scene.state.recording);
    let now = nodes(scene, state, options);
    if now.iter().any(|node| node.object.is_some()) || state.call != 0 {
        return now;
    }
    let begun = recording.calls.partition_point(|call| call.steps.start < state.step);
    let returned = recording.calls[..begun].iter().skip(1).rev().take(10_000).find(|call| call.parent == 0);
    let then = returned.map(|call| nodes(scene, &recording.state_at(call.steps.end.min(state.step) - 1), options));
    then.filter(|nodes| nodes.iter().any(|node| node.object.is_some())).unwrap_or(now)
}

fn draw(scene: &mut Scene, view: &View, _: Value) {
    let (state, theme) = (scene.state, scene.theme);
    let nodes = last_seen(scene, &Options::of(view));
    if nodes.is_empty() {
        return scene.hint(t!("view-no-value"));
    }
    let offsets = arrange(&nodes);
    let size = nodes.iter().zip(&offsets).fold(Vec2::ZERO, |size, (node, &offset)| size.max(offset + node.size()));
    if scene.offer(&[size + Vec2::splat(2.0)]).is_none() {
        return;
    }
    let place = |node: usize, slot: usize| nodes[node].slot(offsets[node].to_pos2(), slot);
    let find = |cell| {
        nodes
            .iter()
            .enumerate()
            .find_map(|(at, node)| Some(place(at, node.slots.iter().position(|it| it.cell == cell)?)))
    };
    scene.look_at(scene.busy().find_map(find).map(|rect| rect.expand(SLOT)));
    let mut arrows = Vec::new();
    for (at, node) in nodes.iter().enumerate() {
        let left = if node.object.is_some() { place(at, 0).left() } else { offsets[at].x };
        scene.text(
            pos2(left, offsets[at].y + HEADING - 1.0),
            Align2::LEFT_BOTTOM,
            &node.heading,
            theme::regular(11.0),
            theme.muted,
        );
        if node.slots.is_empty() {
            scene.text(
                place(at, 0).left_center(),
                Align2::LEFT_CENTER,
                t!("view-empty"),
                theme::italic(theme::SMALL),
                theme.muted,
            );
        }
        for (index, slot) in node.slots.iter().enumerate() {
            let (rect, held) = (place(at, index), target(state, slot.value));
            let to = held.and_then(|held| nodes.iter().position(|node| node.object == Some(held)));
            let face = if to.is_some() { scene.written(String::new()) } else { scene.mark(slot.value) };
            scene.cell(rect, slot.cell, &face, slot.name.clone());
            if !node.flat {
                let colour = if node.object.is_some() { theme.muted } else { theme.text };
                let label = shorten(&slot.label, 12);
                scene.text(
                    rect.left_center() - vec2(4.0, 0.0),
                    Align2::RIGHT_CENTER,
                    label,
                    theme::mono(theme::SMALL),
                    colour,
                );
            }
            arrows.extend(to.map(|to| (rect.center(), to, scene.look.lit == Some(slot.cell))));
        }
    }
    for &(from, to, is_lit) in &arrows {
        let is_shared = arrows.iter().filter(|arrow| arrow.1 == to).count() > 1;
        let stroke =
            if is_shared || is_lit { Stroke::new(2.2, theme.accent.ink) } else { Stroke::new(1.4, theme.muted) };
        let tip = if nodes[to].flat { place(to, 0).left_center() } else { place(to, 0).left_top() + vec2(0.0, 2.0) };
        let pull = vec2(((tip.x - from.x).abs() / 2.0).max(28.0), 0.0);
        scene.disc(from, 3.5, stroke.color);
        scene.arrow(paint::curve([from, from + pull, tip - pull, tip]), stroke, false);
    }
    if nodes.iter().filter(|node| node.object.is_some()).count() >= MOST_OBJECTS {
        scene.figure.note = Some(t!("references-more", count = MOST_OBJECTS));
    }
}
