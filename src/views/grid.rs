//! A list of rows as a grid, or as a matrix labelled through another list.

use std::collections::BTreeMap;

use eframe::egui::epaint::TextShape;
use eframe::egui::{Align2, Pos2, Rect, ScrollArea, Sense, Shape, Stroke, Ui, Vec2, pos2, vec2};

use super::pointers::Axis;
use super::scene::Face;
use super::view::options;
use super::{Picture, Scene, Subject, View, paint, theme};
use crate::recording::{Cell, Object, State, Value};

pub static GRID: Picture = Picture { id: "grid", subject: Subject::Value(fits), keys: Options::KEYS, needs: &[], draw };
pub static MATRIX: Picture =
    Picture { id: "matrix", subject: Subject::Value(fits), keys: Options::KEYS, needs: &[], draw };

options! {
    /// A list that names the rows, the columns and the numbers in the cells.
    labels: Path,
}

const TALLEST: f32 = 430.0;
/// Cells shrink, down to `SMALLEST`, to keep a grid within this height.
const COMFORTABLE_HEIGHT: f32 = 340.0;
const SMALLEST: f32 = 15.0;
const LARGEST: f32 = 50.0;
/// The shape and the cell size of a grid are judged from this many rows and columns.
const SAMPLED: usize = 60;

pub fn fits(state: &State, value: Value) -> bool {
    state.sequence(value).is_some_and(|rows| {
        !rows.items.is_empty() && rows.items.iter().take(SAMPLED).all(|&row| state.sequence(row).is_some())
    })
}

/// Where the parts of a grid go.
struct Layout {
    /// The room for row and column headings.
    margin: Vec2,
    pitch: Vec2,
    rows: usize,
    columns: usize,
}

fn measure(
    ui: &Ui,
    scene: &mut Scene,
    options: &Options,
    grid: &Object,
    row_pointers: &BTreeMap<i64, String>,
) -> Layout {
    let sample: Vec<_> = grid.items.iter().take(SAMPLED).filter_map(|&row| scene.state.sequence(row)).collect();
    let columns =
        scene.steady(ui, "columns", sample.iter().map(|row| row.items.len()).max().unwrap_or(0).max(1) as f32) as usize;
    let items = sample.iter().take(12).flat_map(|row| row.items.iter().take(12)).filter(|&&item| item != Value::None);
    let longest = items.map(|&item| scene.mark(item).text.chars().count()).max().unwrap_or(1);
    let text_width = scene.steady(ui, "text", longest.min(16) as f32 * theme::character_width(theme::SMALL) + 6.0);
    let pointer_width = row_pointers.values().map(|name| name.chars().count()).max().unwrap_or(0).clamp(3, 12);
    let mut margin =
        vec2(scene.steady(ui, "margin", pointer_width as f32 * theme::character_width(theme::SMALL) + 28.0), 40.0);
    margin.x += grid.items.len().max(1).ilog10() as f32 * 7.0;
    if options.labels.is_some() {
        margin = vec2(62.0, 50.0);
    }
    let across = (ui.available_width() - margin.x - 8.0) / columns as f32;
    let side = across
        .min(COMFORTABLE_HEIGHT / grid.items.len() as f32)
        .clamp(SMALLEST, if columns * grid.items.len() > 9 { LARGEST * 0.75 } else { LARGEST })
        .floor();
    let pitch = vec2(side.max(text_width), if text_width > side { side.min(36.0) } else { side });
    Layout { margin, pitch, rows: grid.items.len(), columns }
}

fn draw(ui: &mut Ui, scene: &mut Scene, view: &View, value: Value) {
    let options = Options::of(view);
    let state = scene.state;
    let Some(grid) = state.sequence(value) else { return };
    let pointers = [Axis::First, Axis::Second].map(|axis| scene.pointers(value, axis, []));
    let layout = measure(ui, scene, &options, &grid, &pointers[0]);
    let Layout { margin, pitch, rows, columns } = layout;
    // With shared rows a cell is in several places, and the row pointer says which was meant.
    let row_of = |cell: Cell| {
        let holds = |&row: &usize| grid.items.get(row) == Some(&Value::Ref(cell.object));
        pointers[0].keys().map(|&row| row as usize).find(holds).or_else(|| (0..rows).find(holds))
    };
    let busy = scene.busy().find_map(|cell| Some((row_of(cell)?, cell.slot)));
    let follow = scene.is_new_step(ui);
    let size = margin + vec2(columns as f32, rows as f32) * pitch + vec2(4.0, 4.0);
    let overflows = size.x > ui.available_width() || size.y > TALLEST;
    let indent = ((ui.available_width() - size.x - margin.x) / 2.0).max(0.0);

    ScrollArea::both().max_height(TALLEST).min_scrolled_height(TALLEST).auto_shrink([false, true]).show_viewport(
        ui,
        |ui, viewport| {
            let (area, _) = ui.allocate_exact_size(size + vec2(indent, 0.0), Sense::hover());
            let origin = area.min + margin + vec2(indent, 0.0);
            let spacing = if pitch.y > 24.0 { 3.0 } else { 0.0 };
            let place = |row: usize, column: usize| {
                Rect::from_min_size(origin + vec2(column as f32, row as f32) * pitch, pitch - Vec2::splat(spacing))
            };
            let shown_rows = paint::visible(viewport.top(), viewport.bottom() - margin.y, pitch.y, rows);
            let shown_columns = paint::visible(viewport.left(), viewport.right() - margin.x, pitch.x, columns);

            // The headings stay in sight, and the cells scroll under them.
            let corner = origin + viewport.min.to_vec2();
            let whole = ui.clip_rect();
            ui.set_clip_rect(whole.intersect(Rect::from_min_max(corner, whole.max)));
            for row in shown_rows.clone() {
                let Some((object, items)) = grid.items[row].id().zip(state.sequence(grid.items[row])) else {
                    let cell = Cell { object: value.id().unwrap_or_default(), slot: row };
                    scene.cell(ui, place(row, 0), cell, &scene.face(grid.items[row]), || {
                        format!("{}[{row}]", view.of.as_deref().unwrap_or_default())
                    });
                    continue;
                };
                scene.widen(ui, items.items.len(), columns);
                for (slot, &item) in items.items.iter().enumerate().take(shown_columns.end).skip(shown_columns.start) {
                    let caption = item.int().and_then(|index| scene.label(options.labels.as_ref(), index));
                    let mut face = Face {
                        fill: caption.is_some().then_some(scene.theme.accent.wash),
                        caption,
                        ..scene.mark(item)
                    };
                    if *view.picture == MATRIX && item == Value::None {
                        face.text = "·".to_owned();
                    }
                    scene.cell(ui, place(row, slot), Cell { object, slot }, &face, || {
                        format!("{}[{row}][{slot}]", view.of.as_deref().unwrap_or_default())
                    });
                }
                let whole_row = Cell { object: value.id().unwrap_or_default(), slot: row };
                let outline = place(row, 0).union(place(row, items.items.len().max(1) - 1));
                scene.outline(ui, outline, whole_row);
            }
            if let Some((row, column)) =
                busy.filter(|&(row, column)| *view.picture == MATRIX && row != column && column < rows && row < columns)
            {
                let mirror = place(column, row).shrink(1.0);
                let corners = [
                    mirror.left_top(),
                    mirror.right_top(),
                    mirror.right_bottom(),
                    mirror.left_bottom(),
                    mirror.left_top(),
                ];
                ui.painter().extend(Shape::dashed_line(&corners, Stroke::new(2.0, scene.theme.accent.ink), 5.0, 3.0));
            }
            ui.set_clip_rect(whole);

            let lit = |axis: usize, index: usize| {
                pointers[axis].contains_key(&(index as i64))
                    || busy.is_some_and(|(row, column)| [row, column][axis] == index)
            };
            for row in shown_rows.filter(|&row| place(row, 0).center().y > corner.y) {
                let label =
                    scene.label(options.labels.as_ref(), row as i64).map(|label| crate::text::shorten(&label, 7) + " ");
                paint::index_label(
                    ui,
                    pos2(corner.x - 5.0, place(row, 0).center().y),
                    Align2::RIGHT_CENTER,
                    format!("{}{row}", label.unwrap_or_default()),
                    lit(0, row),
                );
            }
            let every = if pitch.x < 20.0 && columns > 10 { 5 } else { 1 };
            for column in shown_columns.filter(|&column| column % every == 0 && place(0, column).center().x > corner.x)
            {
                let at = pos2(place(0, column).center().x, corner.y - 2.0);
                paint::index_label(ui, at, Align2::CENTER_BOTTOM, column, lit(1, column));
                if let Some(label) = scene.label(options.labels.as_ref(), column as i64) {
                    slanted(ui, scene, at + vec2(-12.0, -24.0), &label, lit(1, column));
                }
            }
            if options.labels.is_none() {
                draw_pointers(ui, scene, &layout, &pointers, origin, corner);
            }
            if let Some((row, column)) = busy.filter(|_| follow && overflows) {
                let cell = place(row, column).expand(pitch.y);
                ui.scroll_to_rect(Rect::from_min_max(cell.min - margin, cell.max), None);
            }
        },
    );
}

fn slanted(ui: &Ui, scene: &Scene, at: Pos2, label: &str, lit: bool) {
    let (font, colour) =
        if lit { (theme::bold(11.0), scene.theme.accent.ink) } else { (theme::regular(11.0), scene.theme.muted) };
    let text = ui.painter().layout_no_wrap(crate::text::shorten(label, 7), font, colour);
    ui.painter().add(TextShape::new(at, text, colour).with_angle(-0.7));
}

fn draw_pointers(
    ui: &Ui,
    scene: &Scene,
    layout: &Layout,
    pointers: &[BTreeMap<i64, String>; 2],
    origin: Pos2,
    corner: Pos2,
) {
    let numbers = 15.0 + layout.rows.max(1).ilog10() as f32 * 7.0;
    for (axis, (pointers, count)) in pointers.iter().zip([layout.rows, layout.columns]).enumerate() {
        for (&index, name) in pointers {
            let slot = if index < 0 { index + count as i64 } else { index };
            let colour = if (0..count as i64).contains(&slot) { scene.theme.accent.ink } else { scene.theme.bad.ink };
            let along = (slot as f32 + 0.5).clamp(0.0, count as f32 - 0.1);
            let at = paint::glide(
                ui,
                ui.scope_id().with((axis, name)),
                origin,
                origin + layout.pitch * along - Vec2::splat(1.5),
            );
            match axis {
                0 if at.y >= corner.y - 2.0 => {
                    paint::pointer(ui, pos2(corner.x - numbers, at.y), Vec2::RIGHT, name, colour)
                }
                1 if at.x >= corner.x - 2.0 => {
                    paint::pointer(ui, pos2(at.x, corner.y - 17.0), Vec2::DOWN, name, colour)
                }
                _ => {}
            }
        }
    }
}

impl Scene<'_> {
    /// A row that scrolls into sight may be longer than any that was measured.
    fn widen(&mut self, ui: &Ui, length: usize, columns: usize) {
        if length > columns {
            self.steady(ui, "columns", length as f32);
            ui.ctx().request_repaint();
        }
    }

    /// Marks a whole row that is read or replaced.
    fn outline(&self, ui: &Ui, rect: Rect, cell: Cell) {
        let colour = if self.lit == Some(cell) {
            self.theme.text
        } else if self.effects.writes.contains_key(&cell) {
            self.theme.write.ink
        } else if self.effects.reads.contains(&cell) {
            self.theme.read.ink
        } else {
            return;
        };
        ui.painter().rect_stroke(rect, 6, Stroke::new(2.5, colour), eframe::egui::StrokeKind::Inside);
    }
}
