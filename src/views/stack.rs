//! A list as a pile, with the stale slots above its pointer dimmed.

use eframe::egui::{Align2, Rect, Stroke, Vec2, pos2, vec2};

use super::cell::Face;
use super::view::options;
use super::{Picture, Scene, Subject, View, paint, theme};
use crate::recording::{Cell, Value};
use crate::words::t;

pub static STACK: Picture = Picture {
    id: "stack",
    subject: Subject::Value(|state, _, value| state.sequence(value).is_some()),
    keys: Options::KEYS,
    needs: &[],
    draw,
};

options! {
    /// The next free slot.
    pointer: Path,
}

const SLOT: f32 = 26.0;
/// For the numbers of the slots, and the word "stale".
const LEFT: f32 = 62.0;
const LEAST_ROOM: usize = 4;

fn draw(scene: &mut Scene, view: &View, value: Value) {
    let options = Options::of(view);
    let Some((object, list)) = value.id().zip(scene.state.sequence(value)) else { return };
    let (theme, length) = (scene.theme, list.items.len());
    let pointer = scene.number(options.pointer.as_ref());
    let used = pointer.map_or(length, |pointer| pointer.clamp(0, length as i64) as usize);
    let room = scene.steady("room", (length + 1).max(LEAST_ROOM) as f32) as usize;
    let longest =
        list.items.iter().take(100).map(|&item| paint::width(&scene.face(item).text, theme::CODE)).fold(0.0, f32::max);
    let width = scene.steady("width", longest + 14.0).clamp(80.0, 190.0);
    let right =
        paint::pill_size(&options.pointer.as_ref().map_or_else(|| t!("stack-top"), |name| format!("{name} = {room}")))
            .x;
    let height = room as f32 * SLOT + 8.0;
    if scene.offer(&[vec2(LEFT + width + right + 16.0, height)]).is_none() {
        return;
    }
    let place =
        |slot: f32| Rect::from_min_size(pos2(LEFT, height - 5.0 - (slot + 1.0) * SLOT), vec2(width, SLOT - 3.0));
    let (top, name) = match (pointer, &options.pointer) {
        (Some(pointer), Some(name)) => ((pointer as f32).clamp(-0.4, length as f32), format!("{name} = {pointer}")),
        _ if length > 0 && options.pointer.is_none() => (length as f32 - 1.0, t!("stack-top")),
        _ => (0.0, String::new()),
    };
    let window = scene.look_at(Some(place(top).expand(SLOT)));
    for slot in paint::visible(height - window.bottom() - SLOT, height - window.top(), SLOT, room) {
        let (rect, cell) = (place(slot as f32), Cell { object, slot });
        let face = match list.items.get(slot) {
            Some(&item) if slot < used => Face { fill: Some(theme.accent.wash), ..scene.face(item) },
            Some(&item) => Face { colour: theme.muted, fill: Some(theme.surface), ..scene.face(item) },
            None if scene.effects.writes.contains_key(&cell) => scene.written(String::new()),
            None => continue,
        };
        scene.cell(rect, cell, &face, format!("{}[{slot}]", view.path()));
        scene.index_label(
            rect.left_center() - vec2(10.0, 0.0),
            Align2::RIGHT_CENTER,
            slot,
            pointer == Some(slot as i64),
        );
        if slot >= used && list.items.get(slot).is_some_and(|&item| !matches!(item, Value::None | Value::Int(0))) {
            scene.text(
                pos2(0.0, rect.center().y),
                Align2::LEFT_CENTER,
                t!("stack-stale"),
                theme::italic(11.0),
                theme.muted,
            );
        }
    }
    let (floor, brim) = (place(0.0).expand(5.0), place(room as f32 - 2.0).top());
    let walls = [pos2(floor.left(), brim), floor.left_bottom(), floor.right_bottom(), pos2(floor.right(), brim)];
    scene.line(walls, Stroke::new(2.0, theme.muted));
    if !name.is_empty() {
        let colour =
            if pointer.is_some_and(|pointer| pointer != used as i64) { theme.bad.ink } else { theme.accent.ink };
        let tip = scene.glide("pointer", place(top).right_center() + vec2(8.0, 0.0));
        scene.pointer(tip, Vec2::LEFT, &name, colour);
    }
}
