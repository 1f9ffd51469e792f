//! Functions as a cycle, with the running one lit.

use eframe::egui::{Rect, Stroke, Ui, pos2, vec2};

use super::{Scene, paint};
use crate::course::View;
use crate::recording::Value;
use crate::words::t;

pub fn draw(ui: &mut Ui, scene: &mut Scene, view: &View, _: Value) {
    let (state, theme) = (scene.state, scene.theme);
    let mut functions =
        state.stack().map(|call| state.object(state.recording.calls[call as usize].frame).label.clone());
    let running = functions.find(|function| view.named_functions().any(|phase| phase == function));
    let area =
        paint::area(ui, 130.0, || t!("loop-running", phase = running.clone().unwrap_or_else(|| t!("loop-nothing"))));
    let count = view.phases.len();
    let cycle = Rect::from_center_size(
        area.center() + vec2(0.0, if count == 3 { 14.0 } else { 0.0 }),
        vec2((area.width() - 130.0).min(230.0), if count == 3 { 122.0 } else { 94.0 }),
    );
    let node = |at, name: &String| paint::node(ui, at, name, (running.as_ref() == Some(name)).then_some(theme.accent));
    let phases: Vec<_> =
        view.phases.iter().enumerate().map(|(index, name)| node(paint::round(cycle, index, count), name)).collect();
    let stroke = Stroke::new(2.0, theme.muted);
    for (index, &phase) in phases.iter().enumerate().filter(|_| count > 1) {
        paint::link(ui.painter(), phase, phases[(index + 1) % count], 18.0, stroke);
    }
    if let Some((once, &first)) = view.once.as_ref().zip(phases.first()) {
        let left = area.left() + paint::node_rect(area.min, once).width() / 2.0;
        let once = node(pos2(left, first.center().y), once);
        paint::curved_arrow(
            ui.painter(),
            [once.right_center(), once.right_center(), once.right_center(), first.left_center() - vec2(3.0, 0.0)],
            stroke,
        );
    }
}
