//! The tree of calls, with arguments and results, which can be folded.

use eframe::egui::{Align2, Rect, Stroke, Vec2, pos2, vec2};

pub use super::call_tree::CallTree as Plan;
use super::call_tree::{Placed, Summary};
use super::figure::{Request, Spot};
use super::view::options;
use super::{Picture, Scene, Subject, View, theme};
use crate::recording::{CallId, State, Value};
use crate::text::shorten;
use crate::words::t;

pub static CALLS: Picture = Picture { id: "calls", subject: Subject::Run, keys: Options::KEYS, needs: &[], draw };

options! {
    /// Only these, if any are given.
    functions: Functions,
}

/// Room for a result under its node, and for the lines to the next level.
const RESULT: f32 = 14.0;
const BETWEEN: f32 = 14.0;

/// Whether a call has been made that the view would show.
pub fn has_begun(state: &State, view: &View) -> bool {
    let (recording, functions) = (state.recording, Options::of(view).functions);
    let begun = recording.calls.iter().skip(1).take_while(|call| call.steps.start <= state.step);
    begun
        .take(10_000)
        .any(|call| functions.is_empty() || functions.iter().any(|it| it == state.object(call.frame).label.text()))
}

fn draw(scene: &mut Scene, view: &View, _: Value) {
    let functions = Options::of(view).functions;
    scene.with_plan(|scene, tree: &mut Plan| {
        tree.update(scene.state.recording, &functions);
        tree.set_all_open(scene.is_switched);
        match tree.focus(scene.state) {
            Some(focus) => draw_tree(scene, tree, focus),
            None => scene.hint(t!("calls-none")),
        }
    });
}

fn draw_tree(scene: &mut Scene, tree: &mut Plan, focus: CallId) {
    let (state, theme) = (scene.state, scene.theme);
    let recording = state.recording;
    let layout = tree.layout(scene, focus);
    let placed = &layout.nodes;
    let height = scene.steady("node", layout.height);
    let level = height + RESULT + BETWEEN;
    if scene.offer(&[vec2(layout.width, layout.depth as f32 * level + height + RESULT + 4.0)]).is_none() {
        return;
    }
    // Of several trees that take turns, each is drawn in the middle.
    let left = (scene.figure.size.x - layout.width).max(0.0) / 2.0;
    let place = |node: &Placed| {
        Rect::from_min_size(
            pos2(left + node.across - node.width / 2.0, 2.0 + node.depth as f32 * level),
            vec2(node.width, height),
        )
    };
    let window = scene
        .look_at(placed.iter().find(|node| node.call == Some(focus)).map(|node| place(node).expand(RESULT + BETWEEN)));
    scene.figure.name = Some(t!("show-calls"));
    scene.figure.switch = layout.is_large.then(|| if scene.is_switched { t!("calls-fold") } else { t!("calls-open") });
    let steps = |call: CallId| &recording.calls[call as usize].steps;
    let last_known = state.step + usize::from(!scene.look.is_asking);
    for node in placed {
        let (rect, parent) = (place(node), node.parent.map(|parent| &placed[parent]));
        let above = parent.and_then(|parent| Some((parent.call?, place(parent))));
        if !window.intersects(above.map_or(rect, |(_, above)| above.union(rect)).expand(RESULT)) {
            continue;
        }
        let foot = above.map(|(call, above)| {
            above.center_bottom() + vec2(0.0, if steps(call).end <= last_known { RESULT } else { 0.0 })
        });
        let Some(call) = node.call else {
            if let Some(((call, _), foot)) = above.zip(foot).filter(|((call, _), _)| steps(*call).end <= last_known) {
                scene.stroke(vec![foot, rect.center_top()], Stroke::new(1.5, theme.bad.ink), true);
                let text = t!("calls-pruned", count = tree.summary(scene, call).pruned);
                for (line, word) in (0_u8..).zip(text.split(' ')) {
                    scene.text(
                        rect.center_top() + vec2(0.0, f32::from(line) * 12.0),
                        Align2::CENTER_TOP,
                        word,
                        theme::bold(11.0),
                        theme.bad.ink,
                    );
                }
            }
            continue;
        };
        if steps(call).start > state.step {
            continue;
        }
        let is_running = steps(call).contains(&state.step);
        if let Some(foot) = foot {
            let stroke = if is_running { Stroke::new(2.5, theme.accent.ink) } else { Stroke::new(1.0, theme.muted) };
            scene.line([foot, rect.center_top()], stroke);
        }
        if !window.intersects(rect.expand(RESULT)) {
            continue;
        }
        let summary = tree.summary(scene, call);
        draw_node(scene, rect, &summary, call == focus && is_running, is_running);
        // A function that draws is not called for its result.
        let is_telling = |result: &&String| *result != "None" || !scene.state.recording.program_kind().has_canvas();
        let known = summary.result.as_ref().filter(|_| steps(call).end <= last_known);
        let result = known.filter(is_telling).map(|result| format!("→ {result}"));
        let under = format!("{}{}", result.unwrap_or_default(), if node.is_folded { " …" } else { "" });
        let shown = shorten(&under, (node.width / theme::character_width(11.0)) as usize + 2);
        scene.text(rect.center_bottom(), Align2::CENTER_TOP, shown, theme::bold(11.0), theme.text);
        let (name, go) = (format!("{} {under}", summary.call), Request::Step(steps(call).start));
        scene.figure.spots.push(Spot {
            tip: Some(format!("{name}\n{}", t!("calls-help"))),
            click: Some(if tree.has_children(call) { Request::Fold(call, !node.is_folded) } else { go.clone() }),
            double_click: Some(go),
            ..Spot::named(rect, name)
        });
    }
}

fn draw_node(scene: &mut Scene, rect: Rect, summary: &Summary, is_current: bool, is_running: bool) {
    let theme = scene.theme;
    let stroke = if is_running {
        Stroke::new(if is_current { 2.5 } else { 1.5 }, theme.accent.ink)
    } else {
        Stroke::new(1.0, theme.muted)
    };
    scene.rect(rect.expand(1.0), 5.0, if is_current { theme.accent.wash } else { theme.code }, stroke);
    let Some(marks) = &summary.board else {
        let fitting = (rect.width() / theme::character_width(theme::SMALL)) as usize;
        for (index, line) in summary.lines.iter().enumerate() {
            let at = rect.center() + vec2(0.0, (index as f32 - (summary.lines.len() - 1) as f32 / 2.0) * 14.0);
            scene.text(at, Align2::CENTER_CENTER, shorten(line, fitting), theme::mono(theme::SMALL), theme.text);
        }
        return;
    };
    let side = marks.len().isqrt();
    let cell: Vec2 = rect.size() / side as f32;
    for line in 1..side {
        let at = rect.min + cell * line as f32;
        scene.line([pos2(at.x, rect.top()), pos2(at.x, rect.bottom())], theme.line());
        scene.line([pos2(rect.left(), at.y), pos2(rect.right(), at.y)], theme.line());
    }
    for (index, &mark) in marks.iter().enumerate().filter(|(_, mark)| **mark != ' ') {
        let at = rect.min + vec2((index % side) as f32 + 0.5, (index / side) as f32 + 0.5) * cell;
        scene.text(at, Align2::CENTER_CENTER, mark, theme::bold((cell.y * 0.8).round()), scene.character(mark).colour);
    }
}
