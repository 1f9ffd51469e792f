//! Pictures made of labelled rows: a dictionary, objects with their classes, and a plain value.

use eframe::egui::{Align2, Rect, RichText, ScrollArea, Sense, Ui, vec2};

use super::scene::Face;
use super::{Picture, Scene, Subject, View, theme};
use crate::recording::{Cell, Kind, State, Value};
use crate::text::shorten;
use crate::words::t;

pub static OBJECT: Picture =
    Picture { id: "object", subject: Subject::Value(fits_object), keys: &[], needs: &[], draw: draw_object };
pub static DICT: Picture = Picture {
    id: "dict",
    subject: Subject::Value(|state, value| state.kind(value) == Some(Kind::Dict)),
    keys: &[],
    needs: &[],
    draw: draw_dict,
};
pub static PLAIN: Picture =
    Picture { id: "plain", subject: Subject::Value(|_, _| true), keys: &[], needs: &[], draw: draw_plain };

pub const ROW: f32 = 27.0;
const TALLEST: f32 = 300.0;
const LONGEST_PLAIN: usize = 2000;

/// A label, and beside it the cell it names.
pub(super) fn row(
    ui: &Ui,
    scene: &mut Scene,
    rect: Rect,
    label_width: f32,
    label: &str,
    (cell, value): (Cell, Value),
    name: impl Fn() -> String,
) {
    let fitting = (label_width / theme::character_width(theme::CODE)) as usize;
    ui.painter().text(
        rect.left_center() + vec2(label_width, 0.0),
        Align2::RIGHT_CENTER,
        shorten(label, fitting),
        theme::mono(theme::CODE),
        scene.theme.text,
    );
    let face = Face { align: Align2::LEFT_CENTER, ..scene.face(value) };
    let left = rect.left() + label_width + theme::GAP;
    let width = (face.text.chars().count() as f32 * theme::character_width(theme::CODE) + 16.0)
        .max(56.0)
        .min(rect.right() - left);
    scene.cell(ui, Rect::from_min_size((left, rect.top() + 1.5).into(), vec2(width, ROW - 3.0)), cell, &face, name);
}

pub(super) fn label_width(ui: &Ui, scene: &mut Scene, longest: usize) -> f32 {
    scene
        .steady(ui, "labels", longest as f32 * theme::character_width(theme::CODE) + 1.0)
        .min(ui.available_width() * 0.55)
}

/// Rows of one height, of which only the visible ones are drawn.
fn rows(
    ui: &mut Ui,
    scene: &mut Scene,
    count: usize,
    busy: Option<usize>,
    mut draw: impl FnMut(&Ui, &mut Scene, Rect, usize),
) {
    if count == 0 {
        scene.hint(ui, t!("view-empty"));
        return;
    }
    let follow = scene.is_new_step(ui);
    ScrollArea::vertical().max_height(TALLEST).min_scrolled_height(TALLEST).auto_shrink([false, true]).show_viewport(
        ui,
        |ui, viewport| {
            let (area, _) =
                ui.allocate_exact_size(vec2(ui.available_width() - 6.0, count as f32 * ROW), Sense::hover());
            let place =
                |index: usize| Rect::from_min_size(area.min + vec2(0.0, index as f32 * ROW), vec2(area.width(), ROW));
            for index in super::paint::visible(viewport.top(), viewport.bottom(), ROW, count) {
                draw(ui, scene, place(index), index);
            }
            if let Some(index) = busy.filter(|_| follow && area.height() > TALLEST) {
                ui.scroll_to_rect(place(index).expand(ROW), None);
            }
        },
    );
}

fn draw_dict(ui: &mut Ui, scene: &mut Scene, view: &View, value: Value) {
    let state = scene.state;
    let Some((object, dict)) = value.id().zip(state.get(value)) else { return };
    let key = |index: usize| state.preview(dict.items[index * 2], 40);
    let width =
        label_width(ui, scene, (0..dict.length().min(100)).map(|index| key(index).chars().count()).max().unwrap_or(0));
    let busy = scene.busy().find(|cell| cell.object == object).map(|cell| cell.slot / 2);
    rows(ui, scene, dict.length(), busy, |ui, scene, rect, index| {
        let slot = index * 2 + 1;
        row(ui, scene, rect, width, &key(index), (Cell { object, slot }, dict.items[slot]), || {
            format!("{}[{}]", view.of.as_deref().unwrap_or_default(), key(index))
        });
    });
}

fn fits_object(state: &State, value: Value) -> bool {
    let is_object = |value| state.kind(value) == Some(Kind::Instance);
    is_object(value)
        || state
            .sequence(value)
            .is_some_and(|list| !list.items.is_empty() && list.items.iter().take(50).all(|&item| is_object(item)))
}

/// "Orc → Sprite": a class and its parents, as the program's `class` lines give them.
fn lineage(state: &State, class: String) -> String {
    let parent = |class: &String| {
        let opening = format!("class {class}(");
        let line = state
            .recording
            .files
            .iter()
            .flat_map(|file| file.text.lines())
            .find_map(|line| line.trim_start().strip_prefix(&opening))?;
        Some(line.split(')').next()?.trim().to_owned()).filter(|parent| !parent.is_empty() && parent != "object")
    };
    std::iter::successors(Some(class), parent).take(6).collect::<Vec<_>>().join(" → ")
}

fn draw_object(ui: &mut Ui, scene: &mut Scene, view: &View, value: Value) {
    let state = scene.state;
    let of = view.of.as_deref().unwrap_or_default();
    let list = state.sequence(value);
    let objects = list.as_ref().map_or(std::slice::from_ref(&value), |list| &list.items);
    let fields = |index: usize| objects[index].id().map(|id| state.fields(id)).unwrap_or_default();
    let sample: Vec<_> = (0..objects.len().min(50)).map(fields).collect();
    let width =
        label_width(ui, scene, sample.iter().flatten().map(|field| field.name.chars().count()).max().unwrap_or(0));
    // Each object has a heading, and room for as many fields as any has shown.
    let each = 1 + scene.steady(ui, "fields", sample.iter().map(Vec::len).max().unwrap_or(0) as f32) as usize;
    let busy = scene.busy().find_map(|cell| {
        Some(
            objects.iter().position(|&object| object == Value::Ref(cell.object))? * each
                + (1 + cell.slot / 2).min(each - 1),
        )
    });
    rows(ui, scene, objects.len() * each, busy, |ui, scene, rect, line| {
        let (index, fields) = (line / each, fields(line / each));
        let subscript = if list.is_some() { format!("[{index}]") } else { String::new() };
        scene.steady(ui, "fields", fields.len() as f32);
        match (line % each).checked_sub(1).map(|field| fields.get(field)) {
            Some(Some(field)) => row(ui, scene, rect, width, &field.name, (field.cell, field.value), || {
                format!("{of}{subscript}.{}", field.name)
            }),
            Some(None) => {}
            None => {
                let heading = format!("{subscript} {}", lineage(state, state.type_name(objects[index])));
                ui.painter().rect_filled(rect.shrink2(vec2(0.0, 2.0)), 6, scene.theme.accent.wash);
                ui.painter().text(
                    rect.left_center() + vec2(8.0, 0.0),
                    Align2::LEFT_CENTER,
                    heading.trim(),
                    theme::bold(theme::CODE),
                    scene.theme.accent.ink,
                );
            }
        }
    });
}

fn draw_plain(ui: &mut Ui, scene: &mut Scene, _: &View, value: Value) {
    let text = scene.state.preview(value, LONGEST_PLAIN);
    let size = if text.chars().count() < 24 { theme::HEADING } else { theme::CODE };
    ScrollArea::vertical()
        .max_height(TALLEST)
        .auto_shrink([false, true])
        .show(ui, |ui| ui.label(RichText::new(text).font(theme::mono(size))));
}
