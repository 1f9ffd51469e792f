//! A list as the tree that it stands for, above the list itself.

use eframe::egui::{Align2, Rect, Stroke, pos2, vec2};

use super::cell::Face;
use super::tree::{LEVEL, NODE, node_size};
use super::{Picture, Scene, Subject, View, paint};
use crate::recording::{Cell, Kind, Value};
use crate::shapes::Axis;
use crate::words::t;

pub static HEAP: Picture = Picture {
    id: "heap",
    subject: Subject::Value(|state, _, value| state.kind(value) == Some(Kind::List)),
    keys: &[],
    needs: &[],
    draw,
};

const ROW: f32 = 28.0;
const NUMBERS: f32 = 20.0;
const POINTERS: f32 = 24.0;
const MEASURED: usize = 200;
/// A longer list would be wider than its tree, so only the part under the slot in use is shown.
const LONGEST_ROW: usize = 16;

fn draw(scene: &mut Scene, view: &View, value: Value) {
    let (state, theme) = (scene.state, scene.theme);
    let Some((object, list)) = value.id().zip(state.sequence(value)) else { return };
    let (length, root) = (list.items.len(), scene.survey.usage.heap_root(value).unwrap_or(0));
    let count = length + usize::from(scene.effects.writes.contains_key(&Cell { object, slot: length }));
    let word = |scene: &Scene, slot: usize| {
        let word = list.items.get(slot).map(|&item| entry(scene, item)).unwrap_or_default();
        crate::text::shorten(&word, 12)
    };
    let longest = (0..length.min(MEASURED)).map(|slot| node_size(&word(scene, slot)).x).fold(NODE, f32::max);
    let (width, most) = (scene.steady("width", longest), scene.steady("count", count.max(root + 1) as f32) as usize);
    let pointers = scene.pointers(value, Axis::First, []);
    let below = scene.steady("pointers", if pointers.is_empty() { 0.0 } else { POINTERS });
    let depth = (most - root).ilog2();
    let leaves = (1_usize << depth) as f32;
    let row = most.min(LONGEST_ROW) as f32 * (width + 2.0);
    let tree_height = depth as f32 * (LEVEL - 6.0) + NODE;
    if scene.offer(&[vec2((leaves * (width + 4.0)).max(row), tree_height + NUMBERS + ROW + below)]).is_none() {
        return;
    }
    if count == 0 {
        return scene.hint(t!("view-empty"));
    }
    let size = scene.figure.size;
    let node = |slot: usize| {
        let level = (slot - root + 1).ilog2();
        let across = (slot - root + 1 - (1 << level)) as f32 + 0.5;
        let centre = pos2(across / (1_usize << level) as f32 * size.x, level as f32 * (LEVEL - 6.0) + NODE / 2.0);
        Rect::from_center_size(centre, vec2(width, NODE))
    };
    let busy = scene.busy().find(|cell| cell.object == object).map(|cell| cell.slot);
    let busy =
        busy.or_else(|| pointers.keys().find_map(|&index| list.slot(index))).unwrap_or(0).clamp(root, most.max(count));
    let window = scene.look_at(Some(node(busy).expand(LEVEL)));
    scene.figure.name = Some(t!("heap-of", count = length.saturating_sub(root), top = word(scene, root)));
    let face = |scene: &Scene, slot| Face {
        whole: list.items.get(slot).map(|&item| state.preview(item, 60)),
        outline: Some(if pointers.contains_key(&(slot as i64)) {
            Stroke::new(2.2, theme.accent.ink)
        } else {
            Stroke::new(1.2, theme.muted)
        }),
        ..scene.written(word(scene, slot))
    };
    for slot in root + 1..count {
        scene.line(paint::link(node((slot - root - 1) / 2 + root), node(slot), 0.0), Stroke::new(1.3, theme.muted));
    }
    for slot in (root..count).filter(|&slot| window.intersects(node(slot))) {
        scene.cell(
            node(slot),
            Cell { object, slot },
            &Face { is_round: true, ..face(scene, slot) },
            format!("{}[{slot}]", view.path()),
        );
    }
    let first = if most > LONGEST_ROW { busy.saturating_sub(LONGEST_ROW / 2) } else { 0 };
    let left = window.center().x - row / 2.0 - first as f32 * (width + 2.0);
    let place = |slot: usize| {
        Rect::from_min_size(pos2(left + slot as f32 * (width + 2.0), tree_height + NUMBERS), vec2(width, ROW))
    };
    for slot in first..count.min(first + LONGEST_ROW) {
        scene.cell(
            place(slot),
            Cell { object, slot },
            &Face { outline: None, ..face(scene, slot) },
            format!("{}[{slot}]", view.path()),
        );
        scene.index_label(place(slot).center_top(), Align2::CENTER_BOTTOM, slot, pointers.contains_key(&(slot as i64)));
    }
    scene.point_at_slots(&pointers, length, count, place);
}

/// `(3, 'B')` as `3 B`.
fn entry(scene: &Scene, item: Value) -> String {
    match scene.state.sequence(item) {
        Some(tuple) => tuple.items.iter().take(4).map(|&part| scene.word(part)).collect::<Vec<_>>().join(" "),
        None => scene.word(item),
    }
}
