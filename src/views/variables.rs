//! The call stack, with each frame's variables.

use eframe::egui::{Align2, Pos2, Rect, Stroke, Vec2, pos2, vec2};

use super::cell::Face;
use super::figure::{Request, Spot};
use super::rows::ROW;
use super::scene::WIDTHS;
use super::{Picture, Scene, Subject, View, paint, theme};
use crate::recording::{CallId, StepKind, Value, Variable};
use crate::text::{columns, shorten};
use crate::words::t;

pub static VARIABLES: Picture = Picture { id: "variables", subject: Subject::Options, keys: &[], needs: &[], draw };

const LONGEST_NAME: usize = 20;
const LONGEST_VALUE: usize = 22;
const BETWEEN: f32 = 9.0;
/// Room is asked for this many frames. Those of a deeper stack are scrolled to.
const FRAMES_MEASURED: usize = 4;
const MOST_FRAMES: usize = 200;

enum Chip {
    Heading { text: String, is_running: bool },
    Variable { variable: Variable, face: Face, label: f32 },
}

/// One frame's chips, each with its width.
fn chips(scene: &mut Scene, call: CallId) -> Vec<(Chip, f32)> {
    let (state, is_running) = (scene.state, call == scene.state.call);
    let mut frame = state.frame(call);
    // Functions, classes and modules are in the code, and would bury the data.
    frame.variables.retain(|variable| call != 0 || !state.is_code(variable.value));
    let name = if call == 0 { t!("frame-global") } else { format!("{}()", frame.function) };
    let is_returning =
        is_running && !scene.look.is_asking && state.recording.kind(state.step) == Some(StepKind::Return);
    let returned = state.recording.result(state.step).filter(|_| is_returning);
    let text = returned.map_or(name.clone(), |value| format!("{name} → {}", shorten(&scene.face(value).text, 16)));
    let width = paint::width(&text, theme::CODE) * 0.95 + 12.0;
    let mut chips = vec![(Chip::Heading { text, is_running }, width)];
    for variable in frame.variables {
        let mut face = Face { align: Align2::LEFT_CENTER, ..scene.face(variable.value) };
        if columns(&face.text) > LONGEST_VALUE / 2
            && scene.pictured.contains(&variable.value)
            && state.is_structure(variable.value)
        {
            face.whole = Some(std::mem::replace(&mut face.text, state.type_name(variable.value)));
            face.colour = scene.theme.muted;
        }
        let wanted = paint::width(&shorten(&face.text, LONGEST_VALUE), theme::CODE) + 13.0;
        let cell = scene.steady((&frame.function, &variable.name), wanted);
        let label = paint::width(&shorten(&variable.name, LONGEST_NAME), theme::CODE) + 4.0;
        chips.push((Chip::Variable { variable, face, label }, label + cell));
    }
    chips
}

/// Each frame starts a line, and its chips run on like words.
fn flow(frames: &[Vec<(Chip, f32)>], width: f32) -> (Vec<Pos2>, Vec2) {
    let (mut places, mut size) = (Vec::new(), Vec2::ZERO);
    for chips in frames {
        let mut at = pos2(0.0, size.y);
        for &(_, needs) in chips {
            if at.x > 0.0 && at.x + needs > width {
                at = pos2(0.0, at.y + ROW);
            }
            places.push(at);
            size.x = size.x.max(at.x + needs);
            at.x += needs + BETWEEN;
        }
        size.y = at.y + ROW + 2.0;
    }
    (places, size - vec2(0.0, 4.0))
}

fn draw(scene: &mut Scene, _: &View, _: Value) {
    let (state, theme) = (scene.state, scene.theme);
    // The call tree says what the callers are doing.
    let callers = if scene.has_call_tree {
        1
    } else if scene.grant.is_some() {
        MOST_FRAMES
    } else {
        FRAMES_MEASURED - 1
    };
    let calls: Vec<_> = state.stack().filter(|&call| call != 0).take(callers).chain([0]).collect();
    let mut frames: Vec<_> = calls.into_iter().map(|call| chips(scene, call)).collect();
    frames.retain(|chips| chips.len() > 1 || matches!(chips[0].0, Chip::Heading { is_running: true, .. }));
    if scene.offer(&WIDTHS.map(|width| flow(&frames, width).1)).is_none() {
        return;
    }
    let (places, size) = flow(&frames, scene.room().x + 1.0);
    scene.figure.size = size;
    let chips: Vec<_> = frames.into_iter().flatten().zip(places).collect();
    let place = |cell| {
        chips.iter().find(|((chip, _), _)| matches!(chip, Chip::Variable { variable, .. } if variable.cell == cell))
    };
    let busy = scene.busy().find_map(place).map(|&((_, width), at)| Rect::from_min_size(at, vec2(width, ROW)));
    let window = scene.read_at(busy);
    for ((chip, width), at) in chips {
        let rect = Rect::from_min_size(at, vec2(width, ROW - 3.0));
        match chip {
            _ if !window.intersects(rect) => {}
            Chip::Heading { text, is_running } => {
                let (ink, wash) =
                    if is_running { (theme.accent.ink, theme.accent.wash) } else { (theme.muted, theme.backdrop) };
                scene.rect(rect, 6.0, wash, Stroke::NONE);
                scene.text(rect.center(), Align2::CENTER_CENTER, &text, theme::bold(theme::CODE), ink);
                scene.figure.spots.push(Spot::named(rect, text));
            }
            Chip::Variable { variable, face, label } => {
                let (left, right) = rect.split_left_right_at_x(at.x + label);
                let name = shorten(&variable.name, LONGEST_NAME);
                scene.text(left.left_center(), Align2::LEFT_CENTER, name, theme::mono(theme::CODE), theme.text);
                let said = t!("variable-picture", name = variable.name.as_str());
                let click = Some(Request::Picture(variable.name.clone()));
                scene.figure.spots.push(Spot {
                    click,
                    tip: Some(said.clone()),
                    ..Spot::named(left.translate(vec2(-2.0, 0.0)), said)
                });
                scene.cell(right, variable.cell, &face, variable.name);
            }
        }
    }
}
