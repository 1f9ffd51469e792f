//! A grid of numbers as a tile map, with bounding boxes and where they overlap.

use eframe::egui::{Align2, Pos2, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::scene::Face;
use super::view::options;
use super::{Picture, Scene, Subject, View, grid, paint, theme};
use crate::recording::{Cell, State, Value};

pub static TILES: Picture =
    Picture { id: "tiles", subject: Subject::Value(fits), keys: Options::KEYS, needs: &[], draw };

options! {
    /// The side of a tile, in pixels.
    size: Count,
    /// The lowest number that is an obstacle.
    solid: Number,
    boxes: Paths,
}

const TALLEST: f32 = 400.0;
const MOST_BOXES: usize = 500;

fn fits(state: &State, value: Value) -> bool {
    let first_row = || state.sequence(*state.sequence(value)?.items.first()?);
    grid::fits(state, value) && first_row().is_some_and(|row| row.items.iter().all(|item| item.int().is_some()))
}

/// An `(x, y)` pair, or an object with `x` and `y`.
fn corner(state: &State, value: Value) -> Option<Pos2> {
    let (x, y) = match state.sequence(value) {
        Some(pair) => (*pair.items.first()?, *pair.items.get(1)?),
        None => (state.field(value.id()?, "x")?.1, state.field(value.id()?, "y")?.1),
    };
    Some(pos2(x.number()? as f32, y.number()? as f32))
}

/// Each box's corner, with the name of one that has its own.
fn boxes<'a>(state: &State, options: &'a Options) -> Vec<(Pos2, Option<&'a str>)> {
    let mut boxes = Vec::new();
    for (path, value) in options.boxes.iter().filter_map(|path| Some((path, state.look_up(path)?))) {
        match (corner(state, value), state.sequence(value)) {
            (Some(at), _) => boxes.push((at, Some(path.as_str()))),
            (None, Some(list)) => {
                boxes.extend(list.items.iter().take(MOST_BOXES).filter_map(|&item| Some((corner(state, item)?, None))))
            }
            (None, None) => {}
        }
    }
    boxes.sort_by_key(|(_, name)| name.is_some());
    boxes
}

fn draw(ui: &mut Ui, scene: &mut Scene, view: &View, value: Value) {
    let options = Options::of(view);
    let (state, theme) = (scene.state, scene.theme);
    let Some(map) = state.sequence(value) else { return };
    let columns = map
        .items
        .iter()
        .take(500)
        .filter_map(|&row| state.sequence(row))
        .map(|row| row.items.len())
        .max()
        .unwrap_or(1)
        .max(1);
    let side = ((ui.available_width() - 16.0) / columns as f32).clamp(12.0, 44.0).floor();
    ScrollArea::both().max_height(TALLEST).min_scrolled_height(TALLEST).auto_shrink([false, true]).show_viewport(
        ui,
        |ui, viewport| {
            let margin = vec2(16.0, 16.0);
            let (area, _) =
                ui.allocate_exact_size(vec2(columns as f32, map.items.len() as f32) * side + margin, Sense::hover());
            let place = |x: usize, y: usize| {
                Rect::from_min_size(area.min + margin + vec2(x as f32, y as f32) * side, Vec2::splat(side))
            };
            let shown = paint::visible(viewport.left() - margin.x, viewport.right(), side, columns);
            for x in shown.clone().filter(|x| side > 22.0 || x % 2 == 0) {
                paint::index_label(ui, place(x, 0).center_top(), Align2::CENTER_BOTTOM, x, false);
            }
            for y in paint::visible(viewport.top() - margin.y, viewport.bottom(), side, map.items.len()) {
                paint::index_label(ui, place(0, y).left_center() - vec2(3.0, 0.0), Align2::RIGHT_CENTER, y, false);
                let Some((object, row)) = map.items[y].id().zip(state.sequence(map.items[y])) else { continue };
                for (x, &tile) in row.items.iter().enumerate().take(shown.end).skip(shown.start) {
                    let is_solid = tile.int().zip(options.solid).is_some_and(|(tile, solid)| tile >= solid);
                    let cell = Cell { object, slot: x };
                    let is_marked = scene.effects.reads.contains(&cell)
                        || scene.effects.writes.contains_key(&cell)
                        || scene.lit == Some(cell);
                    let (colour, fill) = if is_solid && !is_marked {
                        (theme.surface, theme.muted)
                    } else {
                        (theme.muted, theme.good.wash)
                    };
                    scene.cell(ui, place(x, y), cell, &Face { colour, fill: Some(fill), ..scene.face(tile) }, || {
                        format!("{}[{y}][{x}]", view.of.as_deref().unwrap_or_default())
                    });
                }
            }

            let scale = side / options.size.unwrap_or(32).max(1) as f32;
            let square = |(at, name): (Pos2, _)| {
                (Rect::from_min_size(area.min + margin + at.to_vec2() * scale, Vec2::splat(side)), name)
            };
            let squares: Vec<_> = boxes(state, &options).into_iter().map(square).collect();
            let mut inks = [theme.accent.ink, theme.write.ink, theme.read.ink].into_iter().cycle();
            for (index, &(rect, name)) in squares.iter().enumerate() {
                let ink = name.and_then(|_| inks.next()).unwrap_or(theme.text);
                ui.painter().rect(
                    rect,
                    1,
                    ink.gamma_multiply(if name.is_some() { 0.35 } else { 0.0 }),
                    Stroke::new(if name.is_some() { 2.0 } else { 1.0 }, ink),
                    StrokeKind::Inside,
                );
                let overlaps = squares[..index]
                    .iter()
                    .map(|(other, _)| other.intersect(rect))
                    .filter(|overlap| overlap.size().min_elem() > 0.01);
                for overlap in overlaps {
                    ui.painter().rect(overlap, 0, theme.bad.ink, Stroke::new(1.5, theme.bad.ink), StrokeKind::Outside);
                    ui.painter().text(
                        overlap.center(),
                        Align2::CENTER_CENTER,
                        "!",
                        theme::bold(theme::SMALL),
                        theme.on_ink,
                    );
                }
                if let Some(name) = name {
                    let (tip, direction) = if rect.top() < area.top() + 40.0 {
                        (rect.center_bottom(), Vec2::UP)
                    } else {
                        (rect.center_top(), Vec2::DOWN)
                    };
                    paint::pointer(ui, tip, direction, name, ink);
                }
            }
        },
    );
}
