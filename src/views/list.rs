//! A list, tuple, string, set or lookup table as rows of numbered cells.

use eframe::egui::{Align2, Rect, Vec2, pos2, vec2};

use super::cell::Face;
use super::scene::WIDTHS;
use super::view::options;
use super::{Picture, Scene, Subject, View, paint, theme};
use crate::recording::{Cell, Kind, State, Value};
use crate::shapes::{Axis, Survey};
use crate::words::t;

pub static LIST: Picture = Picture { id: "list", subject: Subject::Value(fits), keys: Options::KEYS, needs: &[], draw };
pub static SET: Picture = Picture { id: "set", subject: Subject::Value(is_set), keys: Options::KEYS, needs: &[], draw };
pub static LOOKUP: Picture =
    Picture { id: "lookup", subject: Subject::Value(fits), keys: Options::KEYS, needs: &[], draw };

options! {
    /// A list that the items are indices into.
    labels: Path,
    /// Variables to point at cells, besides those that are used as indices.
    pointers: Paths,
    /// The cell to mark.
    index: Path,
    columns: Count,
}

const CELL_HEIGHT: f32 = 34.0;
const NUMBERS: f32 = 15.0;
const POINTERS: f32 = 24.0;
const SPACING: f32 = 3.0;
const WIDEST: f32 = 260.0;
/// Cells are as wide as the longest of this many items needs.
const MEASURED: usize = 200;

fn fits(state: &State, _: &Survey, value: Value) -> bool {
    state.kind(value).is_some_and(|kind| kind.is_sequence() || kind == Kind::Text)
}

fn is_set(state: &State, _: &Survey, value: Value) -> bool {
    matches!(state.kind(value), Some(Kind::Set | Kind::FrozenSet))
}

fn draw(scene: &mut Scene, view: &View, value: Value) {
    let options = Options::of(view);
    let Some((id, list)) = value.id().zip(scene.state.get(value)) else { return };
    let characters: Vec<char> = if list.kind == Kind::Text { list.label.text().chars().collect() } else { Vec::new() };
    let length = characters.len().max(list.items.len());
    let face = |scene: &Scene, slot: usize| match (characters.get(slot), list.items.get(slot)) {
        (Some(&character), _) => scene.character(character),
        (_, Some(&item)) => Face {
            caption: item.int().and_then(|index| scene.label(options.labels.as_ref(), index)),
            ..scene.mark(item)
        },
        _ => scene.written(String::new()),
    };
    // An item about to be added has its place shown already.
    let count = length + usize::from(scene.effects.writes.contains_key(&Cell { object: id, slot: length }));
    let is_ordered = *view.picture != SET;
    let pointers =
        scene.pointers(value, Axis::First, options.pointers.iter().chain(&options.index).map(String::as_str));
    let chosen = scene.number(options.index.as_ref());

    let needs = |face: Face| {
        crate::text::columns(&face.text).max(face.caption.map_or(0, |caption| crate::text::columns(&caption) * 3 / 4))
    };
    let longest = (0..length.min(MEASURED)).map(|slot| needs(face(scene, slot))).max().unwrap_or(1);
    let longest = longest.max(count.max(1).ilog10() as usize) as f32;
    let width = scene.steady("width", longest * theme::character_width(theme::CODE) + 12.0).clamp(32.0, WIDEST);
    let has_pointers = !pointers.is_empty() || options.index.is_some() || !options.pointers.is_empty();
    let below = scene.steady("pointers", if has_pointers { POINTERS } else { SPACING });
    let above = if is_ordered { NUMBERS } else { 0.0 };
    let pitch = vec2(width + SPACING, above + CELL_HEIGHT + below);
    let widths = options.columns.map_or(WIDTHS, |columns| [(columns as f32 + 0.5) * pitch.x; _]);
    let Some(columns) = scene.offer_rows(count, pitch, Vec2::ZERO, &widths) else { return };
    if count == 0 {
        return scene.hint(t!("view-empty"));
    }
    let columns = options.columns.map_or(columns, |wanted| wanted.max(1));
    let place = |slot: usize| {
        let offset = vec2((slot % columns) as f32, (slot / columns) as f32) * pitch;
        Rect::from_min_size(pos2(0.0, above) + offset, vec2(width, CELL_HEIGHT))
    };
    let pointed = pointers.keys().find_map(|&index| list.slot(index));
    let busy = scene.busy().find(|cell| cell.object == id).map(|cell| cell.slot).or(pointed);
    let window = scene.look_at(busy.map(|slot| place(slot).expand2(vec2(0.0, above.max(below)))));
    let rows = paint::visible(window.top(), window.bottom(), pitch.y, count.div_ceil(columns));
    for slot in rows.start * columns..(rows.end * columns).min(count) {
        let face = Face { fill: (chosen == Some(slot as i64)).then_some(scene.theme.accent.wash), ..face(scene, slot) };
        let name = if is_ordered { format!("{}[{slot}]", view.path()) } else { t!("cell-member") };
        scene.cell(place(slot), Cell { object: id, slot }, &face, name);
        if is_ordered {
            let is_active = pointers.contains_key(&(slot as i64));
            scene.index_label(place(slot).center_top() - vec2(0.0, 1.0), Align2::CENTER_BOTTOM, slot, is_active);
        }
    }
    scene.point_at_slots(&pointers, length, count, place);
}
