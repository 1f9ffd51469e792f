//! A list as a pile, with the stale slots above its pointer dimmed.

use eframe::egui::{Align, Align2, Rect, ScrollArea, Sense, Shape, Stroke, Ui, Vec2, pos2, vec2};

use super::scene::Face;
use super::view::options;
use super::{Picture, Scene, Subject, View, paint, theme};
use crate::recording::{Cell, Value};
use crate::words::t;

pub static STACK: Picture = Picture {
    id: "stack",
    subject: Subject::Value(|state, value| state.sequence(value).is_some()),
    keys: Options::KEYS,
    needs: &[],
    draw,
};

options! {
    /// The next free slot.
    pointer: Path,
}

const SLOT: f32 = 28.0;
const TALLEST: f32 = SLOT * 8.5;
/// A growing list is given room for this many items from the start.
const LEAST_ROOM: usize = 6;

fn draw(ui: &mut Ui, scene: &mut Scene, view: &View, value: Value) {
    let options = Options::of(view);
    let Some((object, list)) = value.id().zip(scene.state.sequence(value)) else { return };
    let (theme, length) = (scene.theme, list.items.len());
    let pointer = scene.number(options.pointer.as_ref());
    let used = pointer.map_or(length, |pointer| pointer.clamp(0, length as i64) as usize);
    let room = if options.pointer.is_some() {
        length + 1
    } else {
        scene.steady(ui, "room", (length + 1).max(LEAST_ROOM) as f32) as usize
    };
    // Under a game's canvas there is little room, and the top of the pile must stay in sight.
    let tallest = (ui.clip_rect().height() - 60.0).clamp(SLOT * 3.0, TALLEST);
    let follow = scene.is_new_step(ui);
    ScrollArea::vertical().max_height(tallest).min_scrolled_height(tallest).auto_shrink([false, true]).show_viewport(
        ui,
        |ui, viewport| {
            let (area, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), room as f32 * SLOT + 10.0), Sense::hover());
            let width = (area.width() * 0.4).min(170.0);
            let place = |slot: f32| {
                Rect::from_min_size(
                    pos2(area.center().x - width * 0.6, area.bottom() - 8.0 - (slot + 1.0) * SLOT),
                    vec2(width, SLOT - 3.0),
                )
            };
            for row in paint::visible(viewport.top() - SLOT, viewport.bottom(), SLOT, room) {
                let slot = room - 1 - row;
                let (rect, cell) = (place(slot as f32), Cell { object, slot });
                let face = match list.items.get(slot) {
                    Some(&item) if slot < used => Face { fill: Some(theme.accent.wash), ..scene.face(item) },
                    Some(&item) => Face { colour: theme.muted, fill: Some(theme.surface), ..scene.face(item) },
                    None if scene.effects.writes.contains_key(&cell) => {
                        Face { text: String::new(), ..scene.face(Value::None) }
                    }
                    None => continue,
                };
                scene.cell(ui, rect, cell, &face, || format!("{}[{slot}]", view.of.as_deref().unwrap_or_default()));
                paint::index_label(
                    ui,
                    rect.left_center() - vec2(12.0, 0.0),
                    Align2::RIGHT_CENTER,
                    slot,
                    pointer == Some(slot as i64),
                );
                if slot >= used
                    && list.items.get(slot).is_some_and(|&item| !matches!(item, Value::None | Value::Int(0)))
                {
                    ui.painter().text(
                        rect.left_center() - vec2(40.0, 0.0),
                        Align2::RIGHT_CENTER,
                        t!("stack-stale"),
                        theme::italic(11.0),
                        theme.muted,
                    );
                }
            }
            let (floor, brim) = (place(0.0).expand(5.0), place(room as f32 - 2.0).top());
            let walls =
                vec![pos2(floor.left(), brim), floor.left_bottom(), floor.right_bottom(), pos2(floor.right(), brim)];
            ui.painter().add(Shape::line(walls, Stroke::new(2.0, theme.muted)));

            let (slot, name) = match (pointer, &options.pointer) {
                (Some(pointer), Some(name)) => {
                    ((pointer as f32).clamp(-0.4, length as f32), format!("{name} = {pointer}"))
                }
                _ if length > 0 && options.pointer.is_none() => (length as f32 - 1.0, t!("stack-top")),
                _ => (0.0, String::new()),
            };
            let tip = place(slot).right_center() + vec2(8.0, 0.0);
            if !name.is_empty() {
                let colour = if pointer.is_some_and(|pointer| pointer != used as i64) {
                    theme.bad.ink
                } else {
                    theme.accent.ink
                };
                paint::pointer(
                    ui,
                    paint::glide(ui, ui.scope_id().with("pointer"), area.left_bottom(), tip),
                    Vec2::LEFT,
                    &name,
                    colour,
                );
            }
            if follow && area.height() > tallest {
                ui.scroll_to_rect_animation(
                    place(slot),
                    Some(Align::Center),
                    eframe::egui::style::ScrollAnimation::none(),
                );
            }
        },
    );
}
