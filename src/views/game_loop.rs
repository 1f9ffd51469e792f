//! Functions as a cycle, with the running one lit.

use eframe::egui::{Rect, Stroke, Ui, pos2, vec2};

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

fn draw(ui: &mut Ui, scene: &mut Scene, view: &View, _: Value) {
    let options = Options::of(view);
    let (state, theme) = (scene.state, scene.theme);
    let mut functions =
        state.stack().map(|call| state.object(state.recording.calls[call as usize].frame).label.text().to_owned());
    let running = functions.find(|function| options.once.iter().chain(&options.phases).any(|phase| phase == function));
    let area =
        paint::area(ui, 130.0, || t!("loop-running", phase = running.clone().unwrap_or_else(|| t!("loop-nothing"))));
    let count = options.phases.len();
    let cycle = Rect::from_center_size(
        area.center() + vec2(0.0, if count == 3 { 14.0 } else { 0.0 }),
        vec2((area.width() - 130.0).min(230.0), if count == 3 { 122.0 } else { 94.0 }),
    );
    let node = |at, name: &String| paint::node(ui, at, name, (running.as_ref() == Some(name)).then_some(theme.accent));
    let phases: Vec<_> =
        options.phases.iter().enumerate().map(|(index, name)| node(paint::round(cycle, index, count), name)).collect();
    let stroke = Stroke::new(2.0, theme.muted);
    for (index, &phase) in phases.iter().enumerate().filter(|_| count > 1) {
        paint::link(ui.painter(), phase, phases[(index + 1) % count], 18.0, stroke);
    }
    if let Some((once, &first)) = options.once.as_ref().zip(phases.first()) {
        let left = area.left() + paint::node_rect(area.min, once).width() / 2.0;
        let once = node(pos2(left, first.center().y), once);
        paint::curved_arrow(
            ui.painter(),
            [once.right_center(), once.right_center(), once.right_center(), first.left_center() - vec2(3.0, 0.0)],
            stroke,
        );
    }
}
