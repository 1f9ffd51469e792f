//! The run as a line to drag along, marked with its input, output, errors and bookmarks.

use eframe::egui::accesskit::Action as Request;
use eframe::egui::{CursorIcon, Rect, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::Stage;
use crate::app::command::Action;
use crate::app::kit::icons::Icon;
use crate::app::kit::widgets;
use crate::recording::{Gesture, Stream};
use crate::views::theme::{self, Theme};
use crate::words::t;

const KNOB: f32 = 8.0;
/// Marks are looked for in stretches of this many points.
const GRAIN: f32 = 4.0;

pub fn show(ui: &mut Ui, stage: &mut Stage) {
    let theme = Theme::of(ui.ctx());
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width().max(40.0), theme::CONTROL_HEIGHT), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::slider(true, stage.cursor as f64, t!("timeline")));
    widgets::focus_ring(ui, &response);
    let track = Rect::from_center_size(rect.center(), vec2(rect.width() - KNOB * 2.0 - 4.0, 6.0));
    let painter = ui.painter();
    painter.rect_filled(track, 3, theme.border);
    let Some(recording) = stage.recording() else { return };
    let start = stage
        .bench
        .stepper()
        .and_then(|stepper| stepper.first_step(recording))
        .unwrap_or(recording.start())
        .min(stage.cursor);
    let span = (recording.end() - start).max(1) as f64;
    let x_of = |step: usize| track.left() + track.width() * (step.saturating_sub(start) as f64 / span) as f32;
    let step_at =
        |x: f32| start + (f64::from((x - track.left()) / track.width()).clamp(0.0, 1.0) * span).round() as usize;
    painter.rect_filled(track.with_max_x(x_of(stage.cursor)), 3, theme.accent.ink);

    // Marks ahead would give away what the class is being asked.
    let last = if stage.manner.is_quizzing() { stage.cursor } else { recording.end() };
    for x in (0..=(track.width() / GRAIN) as usize).map(|index| track.left() + index as f32 * GRAIN) {
        let steps = step_at(x)..if x + GRAIN > track.right() { last + 1 } else { step_at(x + GRAIN).min(last + 1) };
        let below = |step| pos2(x_of(step), track.bottom() + 3.0);
        match recording.console.first_in(steps.clone()) {
            Some((step, Stream::Typed)) => {
                let at = below(step);
                painter.add(Shape::convex_polygon(
                    vec![at, at + vec2(4.5, 7.0), at + vec2(-4.5, 7.0)],
                    theme.read.ink,
                    Stroke::NONE,
                ));
            }
            Some((step, _)) => {
                painter.line_segment([below(step), below(step) + vec2(0.0, 5.0)], Stroke::new(2.0, theme.good.ink));
            }
            None => {}
        }
        if let Some(&step) = recording
            .raises
            .get(recording.raises.partition_point(|&step| step < steps.start))
            .filter(|step| steps.contains(*step))
        {
            Icon::CLOSE.paint(
                painter,
                Rect::from_center_size(pos2(x_of(step), track.top() - 8.0), Vec2::splat(14.0)),
                theme.bad.ink,
            );
        }
    }
    let mut marked = f32::NEG_INFINITY;
    for (step, gesture) in recording.presses().filter(|(step, _)| (start..=last).contains(step)) {
        let at = pos2(x_of(step), track.bottom() + 6.5);
        if at.x - marked >= GRAIN * 2.0 {
            let radius = if matches!(gesture, Gesture::KeyDown(_)) { 1 } else { 3 };
            painter.rect_filled(Rect::from_center_size(at, Vec2::splat(6.0)), radius, theme.read.ink);
            marked = at.x;
        }
    }
    for change in stage.bench.stepper().into_iter().flat_map(|stepper| &stepper.plan().inputs.changes) {
        let at = pos2(x_of(change.step), track.top() - 8.0);
        Icon::BULB.paint(painter, Rect::from_center_size(at, Vec2::splat(14.0)), theme.write.ink);
    }
    for bookmark in stage.bench.bookmarks().here() {
        Icon::BOOKMARK.paint(
            painter,
            Rect::from_center_size(pos2(x_of(bookmark.step), track.top() - 8.0), Vec2::splat(14.0)),
            theme.write.ink,
        );
    }
    painter.circle(
        pos2(x_of(stage.cursor), track.center().y),
        KNOB - 1.0,
        theme.surface,
        Stroke::new(3.0, theme.accent.ink),
    );

    let nudge = ui.input(|input| {
        [Request::Increment, Request::Decrement]
            .map(|request| input.num_accesskit_action_requests(response.id, request))
    });
    stage.actions.extend((nudge != [0, 0]).then(|| Action::Step((stage.cursor + nudge[0]).saturating_sub(nudge[1]))));
    if let Some(step) = response.interact_pointer_pos().map(|at| step_at(at.x)) {
        // Dragging through a game moves by whole frames, so that the picture is never half drawn.
        let frame_start = recording
            .canvas
            .frame_start(recording.canvas.frame_at(step))
            .filter(|_| recording.canvas.frame_count() > 8 && step < recording.end());
        let step = frame_start.unwrap_or(step);
        // A click under the line goes to the key, click or typed line that is marked there.
        let inputs = recording.presses().map(|(step, _)| step).chain(recording.console.typed());
        let at = response.interact_pointer_pos().filter(|at| at.y > track.bottom() + 2.0 && !response.dragged());
        let near = inputs.filter(|&input| at.is_some_and(|at| (x_of(input) - at.x).abs() <= GRAIN + 1.0));
        let step = near.min_by_key(|input| input.abs_diff(step)).unwrap_or(step);
        stage.actions.extend((step != stage.cursor || stage.is_live()).then_some(Action::Scrub(step)));
    }
    response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(t!("timeline-help"));
}
