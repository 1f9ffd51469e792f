//! Linked nodes in a row. Each keeps one place for the whole run, and only the arrows change.

use eframe::egui::{Color32, Pos2, Rect, Stroke, Vec2, pos2, vec2};
use rustc_hash::{FxHashMap, FxHashSet};

use super::cell::Face;
use super::scene::WIDTHS;
use super::{Picture, Scene, Subject, View, paint, theme};
use crate::recording::{Kind, State, Value};
use crate::shapes::{Branch, Form, Holder, Node, Style, Survey};
use crate::words::t;

pub static CHAIN: Picture = Picture { id: "chain", subject: Subject::Value(fits), keys: &[], needs: &[], draw };

const HEIGHT: f32 = 32.0;
/// The box from which an arrow leaves.
const LINK: f32 = 16.0;
const BETWEEN: f32 = 22.0;
const ABOVE: f32 = 28.0;
const BELOW: f32 = 24.0;
/// The lane of a node that is not yet linked in.
const APART: f32 = 58.0;

#[derive(Default)]
struct Plan {
    /// Every node that has been seen in a chain, from left to right.
    order: Vec<Value>,
    /// The first step at which each was seen there.
    joined: FxHashMap<Value, usize>,
}

fn fits(state: &State, survey: &Survey, value: Value) -> bool {
    let may_be_empty =
        value == Value::None || state.kind(value) == Some(Kind::Instance) && survey.links.form(state, value).is_none();
    survey.links.entry(state, value, Form::Chain).is_some() || may_be_empty && !survey.links.is_empty()
}

fn next(node: &Node) -> Option<Value> {
    node.branches.first()?.to
}

impl Plan {
    /// A node goes after the one that leads to it, or else before the first known one that it leads to.
    fn take_in(&mut self, nodes: &[Node], linked: &FxHashSet<Value>, step: usize) {
        for (index, node) in nodes.iter().enumerate().filter(|(_, node)| linked.contains(&node.value)) {
            if let Some(first) = self.joined.get_mut(&node.value) {
                *first = step.min(*first);
                continue;
            }
            let place = |value: Value| self.order.iter().rposition(|&known| known == value);
            let after = nodes[..index]
                .iter()
                .rfind(|other| next(other) == Some(node.value))
                .and_then(|other| place(other.value));
            let mut onward = nodes[index..].chunk_by(|a, b| next(a) == Some(b.value)).take(1).flatten();
            let at = after.map(|at| at + 1).or_else(|| onward.find_map(|node| place(next(node)?)));
            self.order.insert(at.unwrap_or(self.order.len()), node.value);
            self.joined.insert(node.value, step);
        }
    }
}

fn draw(scene: &mut Scene, _: &View, value: Value) {
    let (state, links) = (scene.state, &scene.survey.links);
    let holders = scene.survey.holders(state);
    let mut seen = FxHashSet::default();
    let first = links.entry(state, value, Form::Chain);
    let mut nodes = first.map(|first| links.walk(state, first, Style::Records, &mut seen)).unwrap_or_default();
    let mut linked = seen.clone();
    for held in links.held(state, &Vec::from_iter(holders.iter().map(|holder| holder.value)), Form::Chain) {
        nodes.extend(links.walk(state, held, Style::Records, &mut seen));
    }
    // A node that has no link yet is known by its class.
    let class = nodes.first().map(|node| state.type_name(node.value));
    let is_new = |value| state.kind(value) == Some(Kind::Instance) && Some(state.type_name(value)) == class;
    nodes.extend(
        holders
            .iter()
            .filter(|it| is_new(it.value) && seen.insert(it.value))
            .map(|it| links.node(state, it.value, Style::Records)),
    );
    linked.extend(nodes.iter().filter_map(next));
    scene.with_plan(|scene, plan: &mut Plan| {
        plan.take_in(&nodes, &linked, state.step);
        lay_out(scene, plan, &nodes, &holders);
    });
}

fn lay_out(scene: &mut Scene, plan: &Plan, nodes: &[Node], holders: &[Holder]) {
    let (state, theme) = (scene.state, scene.theme);
    let alive: FxHashSet<_> = nodes.iter().map(|node| node.value).collect();
    // Where nodes keep coming and going, as in a queue, the gaps that they leave are closed.
    let is_sparse = plan.order.len() > scene.steady("alive", nodes.len() as f32) as usize * 3 / 2 + 2;
    let order = plan.order.iter().filter(|node| !is_sparse || alive.contains(node));
    let unplanned = nodes.iter().map(|node| &node.value).filter(|node| !plan.joined.contains_key(node));
    let slots: FxHashMap<_, _> = order.chain(unplanned).copied().zip(0_usize..).collect();
    let is_apart = |node: &Node| plan.joined.get(&node.value).is_none_or(|&joined| state.step < joined);

    // A node that is still being made has only its class for a label.
    let longest = nodes
        .iter()
        .take(200)
        .filter(|node| !node.data.is_empty())
        .map(|node| paint::width(&scene.word(node.value), theme::CODE))
        .fold(0.0, f32::max);
    let back = scene.steady("back", if nodes.iter().any(|node| node.back.is_some()) { LINK } else { 0.0 });
    let size = vec2(back + scene.steady("data", longest + 12.0).max(HEIGHT) + LINK, HEIGHT);
    let lane = scene.steady("apart", if nodes.iter().any(is_apart) { APART } else { BELOW });
    let (margin, pitch) = (vec2(12.0, ABOVE), vec2(size.x + BETWEEN, ABOVE + HEIGHT + lane + 8.0));
    let Some(columns) = scene.offer_rows(slots.len(), pitch, vec2(4.0, 0.0), &WIDTHS) else { return };
    if nodes.is_empty() {
        return scene.hint(t!("view-empty"));
    }
    let mut rects = FxHashMap::default();
    for node in nodes {
        let slot = slots[&node.value];
        let at = margin + vec2((slot % columns) as f32, (slot / columns) as f32) * pitch;
        let at = at.to_pos2() + vec2(0.0, if is_apart(node) { HEIGHT + 11.0 } else { 0.0 });
        rects.insert(node.value, Rect::from_min_size(scene.glide(node.value, at), size));
    }
    let names = scene.names(holders);
    let mut busy =
        scene.busy().map(|cell| Value::Ref(cell.object)).chain(holders.iter().rev().map(|holder| holder.value));
    scene.look_at(busy.find_map(|node| rects.get(&node)).map(|rect| rect.expand(ABOVE)));
    let words: Vec<_> =
        nodes.iter().take(30).filter(|node| !is_apart(node)).map(|node| scene.word(node.value)).collect();
    scene.figure.name = Some(t!("chain-of", nodes = words.join(" → ")));

    let mut pointers = Vec::new();
    for node in
        nodes.iter().filter(|node| scene.figure.window.intersects(rects[&node.value].expand(ABOVE))).collect::<Vec<_>>()
    {
        let rect = rects[&node.value];
        let name = t!("node-named", name = scene.word(node.value));
        let data = Rect::from_x_y_ranges(rect.left() + back..=rect.right() - LINK, rect.y_range());
        let outline =
            Some(Stroke::new(1.2, if names.contains_key(&node.value) { theme.accent.ink } else { theme.muted }));
        let face = Face {
            outline,
            ..scene.written(if node.data.is_empty() { String::new() } else { scene.word(node.value) })
        };
        match node.data.iter().find(|field| field.value != Value::None).or(node.data.first()) {
            Some(field) => scene.cell(data, field.cell, &face, format!("{name}{}", field.name)),
            None => scene.rect(data, 5.0, theme.code, theme.line()),
        }
        let boxes = [rect.with_min_x(data.right() - 1.0), rect.with_max_x(data.left() + 1.0)];
        for (branch, rect) in [node.branches.first(), node.back.as_ref()].into_iter().zip(boxes) {
            let Some(branch) = branch else { continue };
            let whole = Some(branch.to.map_or_else(|| "None".to_owned(), |to| scene.word(to)));
            scene.cell(
                rect,
                branch.cell,
                &Face { outline, whole, ..scene.written(String::new()) },
                format!("{name}{}", branch.step),
            );
            if branch.to.is_none() {
                scene.line(
                    [rect.left_bottom() + vec2(3.0, -4.0), rect.right_top() + vec2(-3.0, 4.0)],
                    Stroke::new(1.2, theme.muted),
                );
            }
        }
        match names.get(&node.value) {
            Some(names) if is_apart(node) => {
                scene.pointer(rect.center_bottom() - vec2(0.0, 2.0), Vec2::UP, names, theme.accent.ink)
            }
            Some(names) => pointers.push((data.center_top(), names.clone(), theme.accent.ink)),
            None => {}
        }
    }
    let arrows = Arrows { rects: &rects, is_double: back > 0.0, pitch };
    for node in nodes {
        for (branch, is_back) in [(node.branches.first(), false), (node.back.as_ref(), true)] {
            if let Some(branch) = branch {
                arrows.draw(scene, rects[&node.value], branch, is_back);
            }
        }
    }
    scene.pointer_rows(pointers, Vec2::DOWN);
    if nodes.len() >= crate::shapes::MOST_NODES {
        scene.figure.note = Some(t!("view-first-nodes", count = nodes.len()));
    }
}

struct Arrows<'a> {
    rects: &'a FxHashMap<Value, Rect>,
    is_double: bool,
    pitch: Vec2,
}

impl Arrows<'_> {
    /// The link as it is, and dashed as the step will leave it.
    fn draw(&self, scene: &mut Scene, from: Rect, branch: &Branch, is_back: bool) {
        let coming = scene.effects.writes.get(&branch.cell).copied();
        let now = scene.ink(branch.cell).filter(|_| coming.is_none());
        let plain = if is_back || coming.is_some() { scene.theme.muted } else { scene.theme.text };
        let arrows: [(_, Color32, _); 2] =
            [(branch.to, now.unwrap_or(plain), false), (coming, scene.theme.write.ink, true)];
        for (to, colour, is_dashed) in arrows {
            if let Some(&to) = to.and_then(|to| self.rects.get(&to)) {
                let points = self.route(from, to, is_back);
                scene.disc(points[0], 2.6, colour);
                scene.arrow(points, Stroke::new(if is_dashed || now.is_some() { 2.2 } else { 1.4 }, colour), is_dashed);
            }
        }
    }

    fn route(&self, from: Rect, to: Rect, is_back: bool) -> Vec<Pos2> {
        let way = if is_back { -1.0 } else { 1.0 };
        let lane = vec2(0.0, if self.is_double { -6.0 * way } else { 0.0 });
        let start = from.center() + vec2((from.width() - LINK) / 2.0 * way, 0.0) + lane;
        let facing = to.center() - vec2(to.width() / 2.0 * way, 0.0) + lane;
        let (ahead, drop) = ((facing.x - start.x) * way, to.top() - from.top());
        let gap = Rect::from_two_pos(start + vec2(LINK * way, 0.0), facing - vec2(2.0 * way, 0.0));
        if ahead > 0.0
            && drop.abs() < APART
            && (drop.abs() > 1.0 || !self.rects.values().any(|other| other.intersects(gap)))
        {
            return vec![start, facing];
        }
        if drop.abs() > self.pitch.y - APART {
            // Between rows it goes round by the margins.
            let between = from.top().max(to.top()) - ABOVE - if is_back { 2.0 } else { 7.0 };
            let (out, back) = (start.x + (LINK / 2.0 + 7.0) * way, facing.x - 11.0 * way);
            return vec![
                start,
                pos2(out, start.y),
                pos2(out, between),
                pos2(back, between),
                pos2(back, facing.y),
                facing,
            ];
        }
        if drop.abs() > 1.0 {
            let tip = if drop > 0.0 { to.center_top() } else { to.center_bottom() };
            return paint::curve([start, start + vec2(0.0, drop * 0.5), tip - vec2(0.0, drop * 0.5), tip]);
        }
        let tip = to.center_bottom()
            + vec2(8.0 * (start.x - to.center().x).signum() * if from == to { -1.0 } else { 1.0 }, 0.0);
        let low = from.bottom() + BELOW * if is_back { 0.8 } else { 1.1 };
        paint::curve([start, pos2(start.x, low), pos2(tip.x, low), tip])
    }
}
