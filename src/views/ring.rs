//! A list as a circular queue, with both its pointers.

use eframe::egui::{Align2, Pos2, Rect, Stroke, Vec2};

use super::cell::Face;
use super::view::options;
use super::{Picture, Scene, Subject, View, paint};
use crate::recording::{Cell, State, Value};
use crate::shapes::Survey;
use crate::words::t;

pub static RING: Picture = Picture { id: "ring", subject: Subject::Value(fits), keys: Options::KEYS, needs: &[], draw };

options! {
    /// The oldest item.
    head: Path,
    /// The next free slot.
    tail: Path,
}

const MOST_SLOTS: usize = 24;

fn fits(state: &State, _: &Survey, value: Value) -> bool {
    state.sequence(value).is_some_and(|list| (2..=MOST_SLOTS).contains(&list.items.len()))
}

fn draw(scene: &mut Scene, view: &View, value: Value) {
    let options = Options::of(view);
    let Some((object, list)) = value.id().zip(scene.state.sequence(value)) else { return };
    let (theme, count) = (scene.theme, list.items.len());
    let numbers = [&options.head, &options.tail].map(|path| scene.number(path.as_ref()));
    // A pointer that has run off the end points at nothing, which is the fault that the picture must show.
    let [head, tail] = numbers.map(|number| list.slot(number?));
    let area = Rect::from_min_size(Pos2::ZERO, Vec2::splat(260.0));
    if scene.offer(&[area.size()]).is_none() {
        return;
    }
    scene.figure.name = Some({
        let pointers = [&options.head, &options.tail].into_iter().zip(numbers);
        let said = pointers.filter_map(|(name, number)| Some(format!("{} {}", name.as_ref()?, number?)));
        [t!("show-ring")].into_iter().chain(said).collect::<Vec<_>>().join(", ")
    });
    let circle = Rect::from_center_size(area.center(), Vec2::splat(area.width().min(area.height()) - 44.0));
    let side = (circle.width() * std::f32::consts::PI / count as f32 * 0.72).min(58.0);
    scene.rect(circle, circle.width() / 2.0, theme.surface, Stroke::new(2.0, theme.border));
    for (slot, &item) in list.items.iter().enumerate() {
        let at = paint::round(circle, slot, count);
        let is_queued =
            head.zip(tail).is_none_or(|(head, tail)| (slot + count - head) % count < (tail + count - head) % count);
        let face = scene.mark(item);
        let face = if is_queued {
            Face { fill: Some(theme.accent.wash), ..face }
        } else {
            Face { colour: theme.muted, fill: Some(theme.surface), ..face }
        };
        let rect = Rect::from_center_size(at, (side, side.min(34.0)).into());
        scene.cell(rect, Cell { object, slot }, &face, format!("{}[{slot}]", view.path()));
        let inward = (circle.center() - at).normalized();
        scene.index_label(
            at + inward * (rect.size() / 2.0 + Vec2::splat(12.0)),
            Align2::CENTER_CENTER,
            slot,
            [head, tail].contains(&Some(slot)),
        );
    }
    // Each pointer is a hand of a clock; their names sit in the middle, with their indices.
    let hands = [(&options.head, theme.good.ink, -10.0), (&options.tail, theme.accent.ink, 10.0)];
    for (number, (name, colour, label_at)) in numbers.into_iter().zip(hands) {
        let (Some(number), Some(name)) = (number, name) else { continue };
        let centre = circle.center();
        let label = format!("{name} {number}");
        let Some(slot) = list.slot(number) else {
            scene.pointer(centre + Vec2::DOWN * label_at, Vec2::ZERO, &label, theme.bad.ink);
            scene.figure.note = Some(t!("ring-outside", name = name.as_str(), index = number.to_string()));
            continue;
        };
        let tip = scene.glide(name, paint::round(circle.shrink(side / 2.0 + 14.0), slot, count));
        scene.line([centre + (tip - centre).normalized() * 34.0, centre.lerp(tip, 0.9)], Stroke::new(2.5, colour));
        scene.arrow_head(tip, tip - centre, 11.0, colour);
        scene.pointer(centre + Vec2::DOWN * label_at, Vec2::ZERO, &label, colour);
    }
}
