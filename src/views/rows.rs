//! Pictures made of labelled rows: a dictionary, objects with their classes, and a plain value.

use eframe::egui::{Align2, Pos2, Rect, Stroke, Vec2, pos2, vec2};

use super::cell::Face;
use super::figure::Spot;
use super::scene::WIDTHS;
use super::{Picture, Scene, Subject, View, paint, theme};
use crate::recording::{Cell, Kind, State, Value, Variable};
use crate::shapes::Survey;
use crate::text::shorten;
use crate::words::t;

pub static OBJECT: Picture =
    Picture { id: "object", subject: Subject::Value(fits_object), keys: &[], needs: &[], draw: draw_object };
pub static DICT: Picture = Picture {
    id: "dict",
    subject: Subject::Value(|state, _, value| state.kind(value) == Some(Kind::Dict)),
    keys: &[],
    needs: &[],
    draw: draw_dict,
};
pub static PLAIN: Picture =
    Picture { id: "plain", subject: Subject::Value(|_, _, _| true), keys: &[], needs: &[], draw: draw_plain };

pub const ROW: f32 = 26.0;
const BETWEEN: f32 = 12.0;
const LONGEST_LABEL: usize = 24;
const LONGEST_VALUE: usize = 36;
const LONGEST_PLAIN: usize = 2000;
/// Rows are as wide as the longest of this many needs.
const MEASURED: usize = 100;

/// The widths of the labels and of the cells.
#[derive(Clone, Copy)]
struct Widths {
    label: f32,
    cell: f32,
}

impl Widths {
    fn of(scene: &mut Scene, rows: Vec<(String, Value)>) -> Self {
        let longest =
            |lengths: Option<usize>, most| lengths.unwrap_or(0).min(most) as f32 * theme::character_width(theme::CODE);
        let label = longest(rows.iter().map(|(label, _)| crate::text::columns(label)).max(), LONGEST_LABEL);
        let cell =
            longest(rows.iter().map(|&(_, value)| crate::text::columns(&scene.face(value).text)).max(), LONGEST_VALUE);
        Self { label: scene.steady("label", label + 1.0), cell: scene.steady("cell", (cell + 13.0).max(36.0)) }
    }

    fn whole(self) -> f32 {
        self.label + theme::GAP + self.cell
    }

    fn draw(self, scene: &mut Scene, at: Pos2, label: &str, (cell, value): (Cell, Value), name: String) {
        let (font, ink) = (theme::mono(theme::CODE), scene.theme.text);
        scene.text(at + vec2(self.label, ROW / 2.0), Align2::RIGHT_CENTER, shorten(label, LONGEST_LABEL), font, ink);
        let face = Face { align: Align2::LEFT_CENTER, ..scene.face(value) };
        let rect = Rect::from_min_size(at + vec2(self.label + theme::GAP, 1.5), vec2(self.cell, ROW - 3.0));
        scene.cell(rect, cell, &face, name);
    }
}

/// One column is the best.
fn narrowest_first() -> [f32; 9] {
    let mut widths = WIDTHS;
    widths.reverse();
    widths
}

fn draw_dict(scene: &mut Scene, view: &View, value: Value) {
    let state = scene.state;
    let Some((object, dict)) = value.id().zip(state.get(value)) else { return };
    let key = |index: usize| state.preview(dict.items[index * 2], 40);
    let count = dict.length();
    let widths =
        Widths::of(scene, (0..count.min(MEASURED)).map(|index| (key(index), dict.items[index * 2 + 1])).collect());
    let pitch = vec2(widths.whole() + BETWEEN, ROW);
    let Some(columns) = scene.offer_rows(count, pitch, vec2(-BETWEEN, 0.0), &narrowest_first()) else { return };
    if count == 0 {
        return scene.hint(t!("view-empty"));
    }
    let place = |index: usize| (vec2((index % columns) as f32, (index / columns) as f32) * pitch).to_pos2();
    let busy = scene.busy().find(|cell| cell.object == object);
    let window = scene.look_at(busy.map(|cell| Rect::from_min_size(place(cell.slot / 2), pitch)));
    let rows = paint::visible(window.top(), window.bottom(), ROW, count.div_ceil(columns));
    for index in rows.start * columns..(rows.end * columns).min(count) {
        let (slot, name) = (index * 2 + 1, format!("{}[{}]", view.path(), key(index)));
        widths.draw(scene, place(index), &key(index), (Cell { object, slot }, dict.items[slot]), name);
    }
}

fn fits_object(state: &State, _: &Survey, value: Value) -> bool {
    let is_object = |value| state.kind(value) == Some(Kind::Instance);
    is_object(value)
        || state
            .sequence(value)
            .is_some_and(|list| !list.items.is_empty() && list.items.iter().take(50).all(|&item| is_object(item)))
}

/// A class and its parents, as the program's `class` lines give them.
fn lineage(state: &State, class: String) -> Vec<String> {
    let parent = |class: &String| {
        let opening = format!("class {class}(");
        let mut lines = state.recording.files.iter().flat_map(|file| file.text.lines());
        let line = lines.find_map(|line| line.trim_start().strip_prefix(&opening))?;
        Some(line.split(')').next()?.trim().to_owned()).filter(|parent| !parent.is_empty() && parent != "object")
    };
    std::iter::successors(Some(class), parent).take(6).collect()
}

/// An object or a class, under its heading.
struct Block {
    heading: String,
    path: String,
    fields: Vec<Variable>,
    is_class: bool,
}

/// The classes of some objects that have attributes of their own.
fn classes(state: &State, objects: &[Value]) -> Vec<Block> {
    let mut names: Vec<_> = objects.iter().map(|&object| state.type_name(object)).collect();
    names.sort();
    names.dedup();
    let mut blocks: Vec<Block> = Vec::new();
    for name in names.into_iter().flat_map(|name| lineage(state, name)) {
        let class = state.look_up(&name).filter(|&class| state.kind(class) == Some(Kind::Class));
        let mut fields = class.and_then(Value::id).map(|id| state.fields(id)).unwrap_or_default();
        fields.retain(|field| !state.is_code(field.value));
        if !fields.is_empty() && blocks.iter().all(|block| block.path != name) {
            blocks.push(Block { heading: format!("class {name}"), path: name, fields, is_class: true });
        }
    }
    blocks
}

fn draw_object(scene: &mut Scene, view: &View, value: Value) {
    let (state, theme) = (scene.state, scene.theme);
    let list = state.sequence(value);
    let objects = list.as_ref().map_or(std::slice::from_ref(&value), |list| &list.items);
    let block = |index: usize| {
        let subscript = if list.is_some() { format!("[{index}]") } else { String::new() };
        let heading = format!("{subscript} {}", lineage(state, state.type_name(objects[index])).join(" → "));
        let fields = objects[index].id().map(|id| state.fields(id)).unwrap_or_default();
        Block {
            heading: heading.trim().to_owned(),
            path: format!("{}{subscript}", view.path()),
            fields,
            is_class: false,
        }
    };
    let measured = objects.len().min(MEASURED / 4);
    let mut classes = classes(state, &objects[..measured]);
    let sample: Vec<_> = (0..measured).map(block).collect();
    let blocks = || sample.iter().chain(&classes);
    let widths =
        Widths::of(scene, blocks().flat_map(|block| &block.fields).map(|it| (it.name.clone(), it.value)).collect());
    let heading = blocks().map(|block| paint::width(&block.heading, theme::CODE) + 12.0).fold(0.0, f32::max);
    let width = scene.steady("heading", heading).max(widths.whole());
    // Each has a heading, and room for as many fields as any has shown.
    let fields = scene.steady("fields", blocks().map(|block| block.fields.len()).max().unwrap_or(0) as f32);
    let (count, pitch) = (objects.len() + classes.len(), vec2(width + BETWEEN, (fields + 1.0) * ROW + 4.0));
    let Some(columns) = scene.offer_rows(count, pitch, vec2(-BETWEEN, -4.0), &WIDTHS) else { return };
    let place = |index: usize| (vec2((index % columns) as f32, (index / columns) as f32) * pitch).to_pos2();
    let busy = scene.busy().find_map(|cell| {
        let index = objects.iter().position(|&object| object == Value::Ref(cell.object))?;
        Some(Rect::from_min_size(place(index) + vec2(0.0, (cell.slot / 2) as f32 * ROW), vec2(width, ROW * 2.0)))
    });
    let window = scene.look_at(busy);
    let rows = paint::visible(window.top(), window.bottom(), pitch.y, count.div_ceil(columns));
    for index in (rows.start * columns..(rows.end * columns).min(count)).rev() {
        let block = index.checked_sub(objects.len()).map_or_else(|| block(index), |class| classes.remove(class));
        let tone = if block.is_class { theme.good } else { theme.accent };
        let bar = Rect::from_min_size(place(index), vec2(width, ROW - 3.0));
        scene.rect(bar, 6.0, tone.wash, Stroke::NONE);
        scene.text(
            bar.left_center() + vec2(7.0, 0.0),
            Align2::LEFT_CENTER,
            &block.heading,
            theme::bold(theme::CODE),
            tone.ink,
        );
        scene.figure.spots.push(Spot::named(bar, block.heading));
        scene.steady("fields", block.fields.len() as f32);
        for (row, field) in (1_u16..).zip(block.fields) {
            let (at, name) = (place(index) + vec2(0.0, f32::from(row) * ROW), format!("{}.{}", block.path, field.name));
            widths.draw(scene, at, &field.name, (field.cell, field.value), name);
        }
    }
}

fn draw_plain(scene: &mut Scene, _: &View, value: Value) {
    let text = scene.state.preview(value, LONGEST_PLAIN);
    let characters: Vec<_> = text.chars().collect();
    let size = if characters.len() < 24 { theme::HEADING } else { theme::CODE };
    let pitch = vec2(theme::character_width(size), size * 1.35);
    if scene.offer_rows(characters.len(), pitch, Vec2::ZERO, &WIDTHS).is_none() {
        return;
    }
    let columns = ((scene.room().x / pitch.x + 0.1) as usize).max(1);
    scene.figure.size = vec2(columns.min(characters.len()) as f32, characters.len().div_ceil(columns) as f32) * pitch;
    let window = scene.look_at(None);
    for (row, line) in characters.chunks(columns).enumerate() {
        scene.text(
            pos2(0.0, row as f32 * pitch.y),
            Align2::LEFT_TOP,
            String::from_iter(line),
            theme::mono(size),
            scene.theme.text,
        );
    }
    scene.figure.spots.push(Spot::named(window, text));
}
