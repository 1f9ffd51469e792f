//! Functions as a cycle, with the running one lit.

use eframe::egui::{Pos2, Rect, Stroke, pos2, vec2};

use super::view::options;
use super::{Picture, Scene, Subject, View, paint};
use crate::recording::Value;
use crate::words::t;

pub static LOOP: Picture =
    Picture { id: "loop", subject: Subject::Options, keys: Options::KEYS, needs: &["phases"], draw };

options! {
    /// Runs before the cycle.
    once: Function,
    phases: Functions,
}

fn draw(scene: &mut Scene, view: &View, _: Value) {
    let options = Options::of(view);
    let (state, theme) = (scene.state, scene.theme);
    let mut functions =
        state.stack().map(|call| state.object(state.recording.calls[call as usize].frame).label.text().to_owned());
    let running = functions.find(|function| options.once.iter().chain(&options.phases).any(|phase| phase == function));
    let count = options.phases.len();
    let widest = options.phases.iter().map(|name| paint::node_rect(Pos2::ZERO, name).width()).fold(0.0, f32::max);
    let before = options.once.as_ref().map_or(0.0, |once| paint::node_rect(Pos2::ZERO, once).width() + 24.0);
    let area = Rect::from_min_size(Pos2::ZERO, vec2((230.0 + widest).max(before * 2.0 + widest), 130.0));
    if scene.offer(&[area.size()]).is_none() {
        return;
    }
    scene.figure.name = Some(t!("loop-running", phase = running.clone().unwrap_or_else(|| t!("loop-nothing"))));
    let cycle = Rect::from_center_size(
        area.center() + vec2(0.0, if count == 3 { 14.0 } else { 0.0 }),
        vec2(230.0, if count == 3 { 122.0 } else { 94.0 }),
    );
    let node = |scene: &mut Scene, at, name: &String| scene.node(at, name, running.as_ref() == Some(name));
    let phases: Vec<_> = options
        .phases
        .iter()
        .enumerate()
        .map(|(index, name)| node(scene, paint::round(cycle, index, count), name))
        .collect();
    let stroke = Stroke::new(2.0, theme.muted);
    for (index, &phase) in phases.iter().enumerate().filter(|_| count > 1) {
        scene.arrow(paint::link(phase, phases[(index + 1) % count], 18.0), stroke, false);
    }
    if let Some((once, &first)) = options.once.as_ref().zip(phases.first()) {
        let once = node(scene, pos2((before - 24.0) / 2.0, first.center().y), once);
        scene.arrow(paint::link(once, first, 0.0), stroke, false);
    }
}
