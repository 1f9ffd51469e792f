//! A list, tuple, string, set or lookup table as rows of numbered cells.

use eframe::egui::{Align2, Rect, ScrollArea, Sense, Ui, Vec2, vec2};

use super::pointers::Axis;
use super::scene::Face;
use super::view::options;
use super::{Picture, Scene, Subject, View, paint, theme};
use crate::recording::{Cell, Kind, State, Value};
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

const TALLEST: f32 = 310.0;
const CELL_HEIGHT: f32 = 36.0;
const NUMBERS: f32 = 16.0;
const POINTERS: f32 = 24.0;
const SPACING: f32 = 3.0;
/// Cells are as wide as the longest of this many items needs.
const MEASURED: usize = 200;

fn fits(state: &State, value: Value) -> bool {
    state.kind(value).is_some_and(|kind| kind.is_sequence() || kind == Kind::Text)
}

fn is_set(state: &State, value: Value) -> bool {
    matches!(state.kind(value), Some(Kind::Set | Kind::FrozenSet))
}

fn draw(ui: &mut Ui, scene: &mut Scene, view: &View, value: Value) {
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
        _ => Face { text: String::new(), ..scene.face(Value::None) },
    };
    // An item about to be added has its place shown already.
    let count = length + usize::from(scene.effects.writes.contains_key(&Cell { object: id, slot: length }));
    let is_ordered = *view.picture != SET;
    let pointers = scene.pointers(value, Axis::First, options.pointers.iter().chain(&options.index));
    let chosen = scene.number(options.index.as_ref());
    if count == 0 {
        let rect = paint::area(ui, CELL_HEIGHT + NUMBERS, || t!("view-empty"));
        ui.painter().text(
            rect.left_center(),
            Align2::LEFT_CENTER,
            t!("view-empty"),
            theme::regular(theme::NORMAL),
            scene.theme.muted,
        );
        return;
    }

    let needs =
        |face: Face| face.text.chars().count().max(face.caption.map_or(0, |caption| caption.chars().count() * 3 / 4));
    let longest =
        (0..length.min(MEASURED)).map(|slot| needs(face(scene, slot))).max().unwrap_or(1).max(count.ilog10() as usize);
    let width = ui.available_width() - 6.0;
    let cell_width =
        scene.steady(ui, "width", longest as f32 * theme::character_width(theme::CODE) + 12.0).max(33.0).min(width);
    let columns = ((width + SPACING) / (cell_width + SPACING)).max(1.0) as usize;
    let columns = options.columns.map_or(columns, |wanted| wanted.clamp(1, columns));
    let has_pointers = scene.steady(
        ui,
        "pointers",
        f32::from(!pointers.is_empty() || options.index.is_some() || !options.pointers.is_empty()),
    ) > 0.0;
    let above = if is_ordered { NUMBERS } else { 0.0 };
    let pitch = vec2(cell_width + SPACING, above + CELL_HEIGHT + if has_pointers { POINTERS } else { SPACING });
    let rows = count.div_ceil(columns);
    let follow = scene.is_new_step(ui);

    ScrollArea::vertical().max_height(TALLEST).min_scrolled_height(TALLEST).auto_shrink([false, true]).show_viewport(
        ui,
        |ui, viewport| {
            let (area, _) = ui.allocate_exact_size(vec2(width, rows as f32 * pitch.y), Sense::hover());
            let place = |slot: usize| {
                let offset = vec2((slot % columns) as f32, (slot / columns) as f32) * pitch;
                Rect::from_min_size(area.min + offset + vec2(0.0, above), vec2(cell_width, CELL_HEIGHT))
            };
            let shown = paint::visible(viewport.top(), viewport.bottom(), pitch.y, rows);
            for slot in shown.start * columns..(shown.end * columns).min(count) {
                let is_chosen = chosen == Some(slot as i64);
                let face = Face { fill: is_chosen.then_some(scene.theme.accent.wash), ..face(scene, slot) };
                let name = || {
                    if is_ordered {
                        format!("{}[{slot}]", view.of.as_deref().unwrap_or_default())
                    } else {
                        t!("cell-member")
                    }
                };
                scene.cell(ui, place(slot), Cell { object: id, slot }, &face, name);
                if is_ordered {
                    paint::index_label(
                        ui,
                        place(slot).center_top() - vec2(0.0, 1.0),
                        Align2::CENTER_BOTTOM,
                        slot,
                        pointers.contains_key(&(slot as i64)),
                    );
                }
            }
            let mut busy = scene.busy().find(|cell| cell.object == id).map(|cell| cell.slot);
            for (&index, name) in &pointers {
                let slot = if index < 0 { index + length as i64 } else { index };
                let (tip, colour) = match usize::try_from(slot) {
                    Ok(slot) if slot < count => (place(slot).center_bottom(), scene.theme.accent.ink),
                    Ok(_) => (place(count - 1).right_bottom() + vec2(10.0, 0.0), scene.theme.bad.ink),
                    Err(_) => (place(0).left_bottom(), scene.theme.bad.ink),
                };
                let label = if (0..count as i64).contains(&slot) { name.clone() } else { format!("{name} = {index}") };
                paint::pointer(ui, paint::glide(ui, ui.scope_id().with(name), area.min, tip), Vec2::UP, &label, colour);
                busy = busy.or(usize::try_from(slot).ok().filter(|&slot| slot < count));
            }
            if let Some(slot) = busy.filter(|_| follow && area.height() > TALLEST) {
                ui.scroll_to_rect(place(slot).expand(POINTERS), None);
            }
        },
    );
}
