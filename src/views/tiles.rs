//! A grid of numbers as a tile map, with bounding boxes and where they overlap.

use eframe::egui::{Align2, Pos2, Rect, Stroke, Vec2, pos2, vec2};

use super::cell::Face;
use super::view::options;
use super::{Picture, Scene, Subject, View, grid, paint, theme};
use crate::recording::{Cell, State, Value};
use crate::shapes::Survey;

pub static TILES: Picture =
    Picture { id: "tiles", subject: Subject::Value(fits), keys: Options::KEYS, needs: &[], draw };

options! {
    /// The side of a tile, in pixels.
    size: Count,
    /// The lowest number that is an obstacle.
    solid: Number,
    boxes: Paths,
}

const MARGIN: Vec2 = vec2(16.0, 16.0);
const MOST_BOXES: usize = 500;

fn fits(state: &State, survey: &Survey, value: Value) -> bool {
    let first_row = || state.sequence(*state.sequence(value)?.items.first()?);
    grid::fits(state, survey, value) && first_row().is_some_and(|row| row.items.iter().all(|item| item.int().is_some()))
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

fn draw(scene: &mut Scene, view: &View, value: Value) {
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
    let side = if columns > 12 { 22.0 } else { 36.0 };
    if scene.offer(&[vec2(columns as f32, map.items.len() as f32) * side + MARGIN]).is_none() {
        return;
    }
    let square = |at: Vec2| Rect::from_min_size((MARGIN + at).to_pos2(), Vec2::splat(side));
    let place = |x: usize, y: usize| square(vec2(x as f32, y as f32) * side);
    let scale = side / options.size.unwrap_or(32).max(1) as f32;
    let squares: Vec<_> =
        boxes(state, &options).into_iter().map(|(at, name)| (square(at.to_vec2() * scale), name)).collect();
    let window = scene.look_at(squares.last().map(|(rect, _)| rect.expand(side)));
    let shown = paint::visible(window.left() - MARGIN.x, window.right(), side, columns);
    for x in shown.clone().filter(|x| side > 22.0 || x % 2 == 0) {
        scene.index_label(place(x, 0).center_top(), Align2::CENTER_BOTTOM, x, false);
    }
    for y in paint::visible(window.top() - MARGIN.y, window.bottom(), side, map.items.len()) {
        scene.index_label(place(0, y).left_center() - vec2(3.0, 0.0), Align2::RIGHT_CENTER, y, false);
        let Some((object, row)) = map.items[y].id().zip(state.sequence(map.items[y])) else { continue };
        for (x, &tile) in row.items.iter().enumerate().take(shown.end).skip(shown.start) {
            let is_solid = tile.int().zip(options.solid).is_some_and(|(tile, solid)| tile >= solid);
            let (colour, fill) = if is_solid { (theme.surface, theme.muted) } else { (theme.muted, theme.good.wash) };
            let face = Face { colour, fill: Some(fill), ..scene.face(tile) };
            scene.cell(place(x, y), Cell { object, slot: x }, &face, format!("{}[{y}][{x}]", view.path()));
        }
    }

    let mut inks = [theme.accent.ink, theme.write.ink, theme.read.ink].into_iter().cycle();
    for (index, &(rect, name)) in squares.iter().enumerate() {
        let ink = name.and_then(|_| inks.next()).unwrap_or(theme.text);
        let (opacity, width) = if name.is_some() { (0.35, 2.0) } else { (0.0, 1.0) };
        scene.rect(rect, 1.0, ink.gamma_multiply(opacity), Stroke::new(width, ink));
        let overlaps = squares[..index].iter().map(|(other, _)| other.intersect(rect));
        for overlap in overlaps.filter(|overlap| overlap.size().min_elem() > 0.01) {
            scene.rect(overlap.expand(1.5), 0.0, theme.bad.ink, Stroke::NONE);
            scene.text(overlap.center(), Align2::CENTER_CENTER, "!", theme::bold(theme::SMALL), theme.on_ink);
        }
        if let Some(name) = name {
            let (tip, direction) =
                if rect.top() < 40.0 { (rect.center_bottom(), Vec2::UP) } else { (rect.center_top(), Vec2::DOWN) };
            scene.pointer(tip, direction, name, ink);
        }
    }
}
