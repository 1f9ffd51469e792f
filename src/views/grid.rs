//! A list of rows as a grid, or as a matrix labelled through another list.

use std::collections::BTreeMap;
use std::ops::Range;

use eframe::egui::{Align2, Color32, Pos2, Rect, Stroke, Vec2, pos2, vec2};

use super::cell::Face;
use super::figure::Mark;
use super::grid_colours::Colours;
use super::grid_overlays::Overlays;
use super::view::options;
use super::{Picture, Scene, Subject, View, paint, theme};
use crate::recording::{Cell, Kind, Object, State, Value};
use crate::shapes::{Axis, Survey};
use crate::text::shorten;

pub static GRID: Picture = Picture { id: "grid", subject: Subject::Value(fits), keys: Options::KEYS, needs: &[], draw };
pub static MATRIX: Picture =
    Picture { id: "matrix", subject: Subject::Value(fits), keys: Options::KEYS, needs: &[], draw };

options! {
    /// A list that names the rows, the columns and the numbers in the cells.
    labels: Path,
}

/// The shape and the cell size of a grid are judged from this many rows and columns.
const SAMPLED: usize = 60;

/// Its rows are lists, or strings of one length.
pub fn fits(state: &State, _: &Survey, value: Value) -> bool {
    let Some(grid) = state.sequence(value).filter(|grid| !grid.items.is_empty()) else { return false };
    let rows = || grid.items.iter().take(SAMPLED).map(|&row| state.get(row));
    let width = rows().next().flatten().map_or(0, |row| row.length());
    rows().all(|row| row.is_some_and(|row| row.kind.is_sequence()))
        || width > 1 && rows().all(|row| row.is_some_and(|row| row.kind == Kind::Text && row.length() == width))
}

/// Whether it is more likely a grid than a list of words, pairs or records.
pub fn is_meant(state: &State, survey: &Survey, value: Value) -> bool {
    let rows: Vec<_> = state
        .get(value)
        .iter()
        .flat_map(|grid| grid.items.iter().take(SAMPLED))
        .filter_map(|&row| state.get(row))
        .collect();
    let is_indexed_twice = survey.subscripts.uses(state, value, Axis::Second).next().is_some();
    let is_drawn =
        || rows.len() > 2 && rows.iter().any(|row| row.label.text().contains(|it: char| it.is_ascii_punctuation()));
    match rows.first().map(|row| (row.kind, row.length())) {
        Some((Kind::Text, width)) => is_indexed_twice || width > 2 && is_drawn(),
        Some((Kind::Tuple, width)) => is_indexed_twice || width > 3,
        _ => true,
    }
}

/// Where the parts of a grid go.
#[derive(Clone, Copy)]
pub struct Layout {
    /// The room for row and column headings.
    margin: Vec2,
    pub pitch: Vec2,
    pub size: [usize; 2],
}

impl Layout {
    pub fn place(self, row: usize, column: usize) -> Rect {
        let spacing = if self.pitch.y > 27.0 { 3.0 } else { 0.0 };
        Rect::from_min_size(
            (self.margin + vec2(column as f32, row as f32) * self.pitch).to_pos2(),
            self.pitch - Vec2::splat(spacing),
        )
    }
}

/// What is written beside each row, and above each column.
struct Headings {
    pointers: [BTreeMap<i64, String>; 2],
    names: [BTreeMap<i64, String>; 2],
}

impl Headings {
    /// A string or list that is indexed by a row's variable, as in `word[i - 1]`, names the rows.
    fn of(scene: &Scene, options: &Options, value: Value, size: [usize; 2]) -> Self {
        let (state, subscripts) = (scene.state, &scene.survey.subscripts);
        let names = |(axis, count): (Axis, usize)| {
            if options.labels.is_some() {
                return (0..count.min(500) as i64)
                    .filter_map(|at| Some((at, scene.label(options.labels.as_ref(), at)?)))
                    .collect();
            }
            let is_shared =
                |name: &str| subscripts.all().iter().any(|it| it.name == name && it.axis == axis && it.is_of_grid);
            let sources =
                subscripts.all().iter().filter(|it| it.axis == Axis::First && !it.is_of_grid && is_shared(&it.name));
            let words = sources.filter_map(|found| {
                let is_row = |word: &Value| state.get(value).is_some_and(|grid| grid.items.contains(word));
                let word = state.text(scene.survey.recall(state, &found.source).filter(|word| !is_row(word))?)?;
                (word.chars().count() as i64 - found.offset == count as i64)
                    .then(|| (-found.offset..).zip(word.chars().map(String::from)).collect())
            });
            words.into_iter().next().unwrap_or_default()
        };
        let axes = [(Axis::First, size[0]), (Axis::Second, size[1])];
        Self { pointers: axes.map(|(axis, _)| scene.pointers(value, axis, [])), names: axes.map(names) }
    }
}

fn measure(scene: &mut Scene, options: &Options, grid: &Object, headings: &Headings, size: [usize; 2]) -> Layout {
    let sample = grid.items.iter().take(12).filter_map(|&row| scene.state.sequence(row));
    let items: Vec<_> = sample.flat_map(|row| row.items.iter().copied().take(12).collect::<Vec<_>>()).collect();
    let longest = items
        .iter()
        .filter(|&&item| item != Value::None)
        .map(|&item| crate::text::columns(&face(scene, item).text))
        .max();
    let text_width =
        scene.steady("text", longest.unwrap_or(1).min(16) as f32 * theme::character_width(theme::SMALL) + 8.0);
    let pills =
        |axis: usize| headings.pointers[axis].values().map(|name| paint::pill_size(name)).fold(Vec2::ZERO, Vec2::max);
    let has_names = |axis: usize| if headings.names[axis].is_empty() { 0.0 } else { 15.0 };
    let mut margin = vec2(
        scene.steady("pills", (pills(0).x + 6.0).min(90.0)) + scene.steady("row names", has_names(0)) + 14.0,
        scene.steady("pills above", pills(1).y * 1.35) + scene.steady("column names", has_names(1)) + 16.0,
    );
    margin.x += size[0].max(1).ilog10() as f32 * 7.0;
    if options.labels.is_some() {
        margin = vec2(62.0, 50.0);
    }
    let side = match size[0].max(size[1]) {
        _ if options.labels.is_some() => 38.0,
        0..=3 => 46.0,
        4..=8 => 32.0,
        9..=16 => 25.0,
        _ => 18.0,
    };
    Layout { margin, pitch: vec2(text_width.max(side), if text_width > side { side.min(34.0) } else { side }), size }
}

fn face(scene: &Scene, item: Value) -> Face {
    let face = scene.mark(item);
    if item.number() == Some(f64::INFINITY) {
        Face { text: scene.word(item), whole: Some(face.text.clone()), ..face }
    } else {
        face
    }
}

fn draw(scene: &mut Scene, view: &View, value: Value) {
    let options = Options::of(view);
    let state = scene.state;
    let Some(grid) = state.sequence(value) else { return };
    let longest = grid.items.iter().take(SAMPLED).filter_map(|&row| state.get(row)).map(|row| row.length()).max();
    let (rows, columns) = (grid.items.len(), scene.steady("columns", longest.unwrap_or(0).max(1) as f32) as usize);
    let headings = Headings::of(scene, &options, value, [rows, columns]);
    let most_rows = scene.steady("rows", rows as f32) as usize;
    let layout = Layout { size: [rows, columns], ..measure(scene, &options, &grid, &headings, [most_rows, columns]) };
    let colours = Colours::of(scene, &grid, *view.picture == GRID);
    if scene.offer(&[layout.margin + vec2(columns as f32, most_rows as f32) * layout.pitch + vec2(4.0, 2.0)]).is_none()
    {
        return;
    }
    // With shared rows a cell is in several places, and the row pointer says which was meant.
    let row_of = |cell: Cell| {
        let holds = |&row: &usize| grid.items.get(row) == Some(&Value::Ref(cell.object));
        headings.pointers[0].keys().map(|&row| row as usize).find(holds).or_else(|| (0..rows).find(holds))
    };
    let overlays = Overlays::of(scene, value, layout.size);
    let busy = scene.busy().find_map(|cell| Some([row_of(cell)?, cell.slot]));
    let focus = busy.or(overlays.here).map(|[row, column]| layout.place(row, column).expand(layout.pitch.y));
    let window = scene.look_at(focus.map(|cell| Rect::from_min_max(cell.min - layout.margin, cell.max)));
    let shown = [1, 0].map(|axis| {
        paint::visible(
            window.min[axis],
            window.max[axis] - layout.margin[axis],
            layout.pitch[axis],
            layout.size[1 - axis],
        )
    });

    for row in shown[0].clone() {
        let whole_row = Cell { object: value.id().unwrap_or_default(), slot: row };
        let items = state.get(grid.items[row]).filter(|items| items.kind.is_sequence() || items.kind == Kind::Text);
        let Some((object, items)) = grid.items[row].id().zip(items) else {
            scene.cell(
                layout.place(row, 0),
                whole_row,
                &scene.face(grid.items[row]),
                format!("{}[{row}]", view.path()),
            );
            continue;
        };
        // A row that comes into sight may be longer than any that was measured.
        scene.figure.is_moving |= scene.steady("columns", items.length() as f32) as usize > columns;
        let characters: Vec<_> = items.label.text().chars().filter(|_| items.kind == Kind::Text).collect();
        for slot in shown[1].clone().filter(|&slot| slot < characters.len().max(items.items.len())) {
            let (cell, item) = (Cell { object, slot }, items.items.get(slot).copied());
            let mut face = item.map_or_else(|| scene.character(characters[slot]), |item| face(scene, item));
            colours.paint(scene.theme, item, &mut face);
            face.is_aside = item.is_none() && row_of(cell) != Some(row);
            face.caption = item.and_then(Value::int).and_then(|index| scene.label(options.labels.as_ref(), index));
            face.fill = face.caption.as_ref().map(|_| scene.theme.accent.wash).or(face.fill);
            if *view.picture == MATRIX && item == Some(Value::None) {
                face.text = "·".to_owned();
            }
            overlays.tint(scene, [row, slot], &mut face);
            scene.cell(layout.place(row, slot), cell, &face, format!("{}[{row}][{slot}]", view.path()));
        }
        if let Some(ink) = scene.ink(whole_row) {
            let outline = layout.place(row, 0).union(layout.place(row, items.length().max(1) - 1));
            scene.rect(outline, 6.0, Color32::TRANSPARENT, Stroke::new(2.5, ink));
        }
    }
    if let Some([row, column]) =
        busy.filter(|&[row, column]| *view.picture == MATRIX && row != column && column < rows && row < columns)
    {
        let mirror = layout.place(column, row).shrink(1.0);
        let corners =
            vec![mirror.left_top(), mirror.right_top(), mirror.right_bottom(), mirror.left_bottom(), mirror.left_top()];
        scene.stroke(corners, Stroke::new(2.0, scene.theme.accent.ink), true);
    }
    overlays.draw(scene, layout);
    sources(scene, layout, |cell| Some([row_of(cell)?, cell.slot]));
    draw_headings(scene, layout, &headings, shown, busy, options.labels.is_some());
}

/// Arrows to a cell that is being filled in, from the cells that were read for it.
fn sources(scene: &mut Scene, layout: Layout, find: impl Fn(Cell) -> Option<[usize; 2]>) {
    const MOST: usize = 12;
    let effects = scene.effects;
    let Some(target) = effects.last_write.filter(|_| effects.writes.len() == 1 && effects.reads.len() <= MOST) else {
        return;
    };
    let Some([row, column]) = find(target) else { return };
    let mut sources: Vec<_> =
        effects.reads.iter().filter(|&&read| read != target).filter_map(|&read| find(read)).collect();
    sources.sort_unstable();
    for source in sources {
        let [from, to] = [source, [row, column]].map(|[row, column]| layout.place(row, column).center());
        let inset = (to - from).normalized() * layout.pitch.y * 0.2;
        scene.arrow(vec![from + inset, to - inset], Stroke::new(1.8, scene.theme.read.ink), false);
    }
}

/// They stay in sight, and the cells move under them.
fn draw_headings(
    scene: &mut Scene,
    layout: Layout,
    headings: &Headings,
    shown: [Range<usize>; 2],
    busy: Option<[usize; 2]>,
    are_long: bool,
) {
    let (theme, window) = (scene.theme, scene.figure.window);
    let corner = window.min.max(Pos2::ZERO) + layout.margin;
    for strip in [window.with_max_x(corner.x - 1.0), window.with_max_y(corner.y - 1.0)]
        .into_iter()
        .filter(|_| scene.figure.is_cut())
        .collect::<Vec<_>>()
    {
        scene.rect(strip.expand(1.0), 0.0, theme.surface, Stroke::NONE);
    }
    let is_lit = |axis: usize, index: usize| {
        headings.pointers[axis].contains_key(&(index as i64)) || busy.is_some_and(|at| at[axis] == index)
    };
    let room = |axis: usize| if headings.names[axis].is_empty() || are_long { 0.0 } else { 15.0 };
    let name = |axis: usize, index: usize| headings.names[axis].get(&(index as i64));
    for row in shown[0].clone().filter(|&row| layout.place(row, 0).center().y > corner.y) {
        let at = pos2(corner.x - 4.0, layout.place(row, 0).center().y);
        let long = name(0, row).filter(|_| are_long).map(|name| shorten(name, 7) + " ").unwrap_or_default();
        scene.index_label(at - vec2(room(0), 0.0), Align2::RIGHT_CENTER, format!("{long}{row}"), is_lit(0, row));
        if let Some(name) = name(0, row).filter(|_| !are_long) {
            scene.text(at, Align2::RIGHT_CENTER, name, theme::bold(theme::CODE), theme.good.ink);
        }
    }
    let every = if layout.pitch.x < 20.0 && layout.size[1] > 10 { 5 } else { 1 };
    for column in shown[1].clone().filter(|&column| layout.place(0, column).center().x > corner.x) {
        let at = pos2(layout.place(0, column).center().x, corner.y - 1.0);
        if column % every == 0 {
            scene.index_label(at - vec2(0.0, room(1)), Align2::CENTER_BOTTOM, column, is_lit(1, column));
        }
        match name(1, column) {
            Some(name) if are_long => {
                let (font, colour) = if is_lit(1, column) {
                    (theme::bold(11.0), theme.accent.ink)
                } else {
                    (theme::regular(11.0), theme.muted)
                };
                let (at, align) = (at + vec2(-12.0, -24.0), Align2::LEFT_TOP);
                scene.figure.marks.push(Mark::Text { at, align, text: shorten(name, 7), font, colour, angle: -0.7 });
            }
            Some(name) => scene.text(at, Align2::CENTER_BOTTOM, name, theme::bold(theme::CODE), theme.good.ink),
            None => {}
        }
    }
    let numbers = 13.0 + layout.size[0].max(1).ilog10() as f32 * 7.0 + room(0);
    let mut above = Vec::new();
    for (axis, pointers) in headings.pointers.iter().enumerate().filter(|_| !are_long) {
        for (&index, name) in pointers {
            let count = layout.size[axis] as i64;
            let slot = if index < 0 { index + count } else { index };
            let colour = if (0..count).contains(&slot) { theme.accent.ink } else { theme.bad.ink };
            let along = (slot as f32 + 0.5).clamp(0.0, count as f32 - 0.1);
            let at = scene.glide((axis, name), (layout.margin + layout.pitch * along - Vec2::splat(1.0)).to_pos2());
            match axis {
                0 if at.y >= corner.y - 2.0 => scene.pointer(pos2(corner.x - numbers, at.y), Vec2::RIGHT, name, colour),
                1 if at.x >= corner.x - 2.0 => {
                    above.push((pos2(at.x, corner.y - 15.0 - room(1)), name.clone(), colour))
                }
                _ => {}
            }
        }
    }
    scene.pointer_rows(above, Vec2::DOWN);
}
