//! The states of one variable, with the transitions taken so far and the latest in bold.

use eframe::egui::{Pos2, Rect, Stroke, vec2};

use super::view::options;
use super::{Picture, Scene, Subject, View, paint};
use crate::recording::{Kind, Path, State, Value};
use crate::shapes::Survey;
use crate::words::t;

pub static MACHINE: Picture =
    Picture { id: "machine", subject: Subject::Value(fits), keys: Options::KEYS, needs: &[], draw };

options! {
    states: Texts,
}

const MOST_TRANSITIONS: usize = 40;
const MOST_STATES: usize = 10;

fn fits(state: &State, _: &Survey, value: Value) -> bool {
    state.kind(value).is_none_or(|kind| kind == Kind::Text)
}

/// The states so far, oldest first. A function's parameter is only a copy, so the outermost variable is followed.
fn past(state: &State, path: &str) -> Option<Vec<String>> {
    let (path, recording) = (Path::parse(path)?, state.recording);
    let variable =
        state.stack().filter_map(|call| state.field(recording.calls[call as usize].frame, &path.name)).last()?;
    let name = |state: &State, value| {
        let (_, value) = path.resolve_from((variable.0, value), state)?;
        Some(state.text(value).map_or_else(|| state.preview(value, 14), |text| crate::text::shorten(&text, 14)))
    };
    let history = recording.history(variable.0, state.step);
    let earlier = history.before(state.step, recording);
    let recent = history.writes(earlier.saturating_sub(MOST_TRANSITIONS)..earlier, recording);
    let mut states: Vec<_> = recent
        .filter_map(|write| name(&recording.state_at(write.step + 1), write.value))
        .chain(name(state, variable.1))
        .collect();
    states.dedup();
    Some(states)
}

fn draw(scene: &mut Scene, view: &View, _: Value) {
    let options = Options::of(view);
    let (theme, area) = (scene.theme, Rect::from_min_size(Pos2::ZERO, vec2(370.0, 160.0)));
    if scene.offer(&[area.size()]).is_none() {
        return;
    }
    let past = view.of.as_ref().and_then(|path| past(scene.state, path)).unwrap_or_default();
    let mut states: Vec<_> = options.states.iter().collect();
    for state in &past[past.len().saturating_sub(MOST_STATES)..] {
        if !states.contains(&state) {
            states.push(state);
        }
    }
    scene.figure.name = Some(t!("machine-path", states = past[past.len().saturating_sub(2)..].join(" → ")));
    let circle = area.shrink2(vec2(55.0, 17.0));
    let node = |(index, &name): (usize, &&String)| {
        scene.node(paint::round(circle, index, states.len()), name, past.last() == Some(name))
    };
    let nodes: Vec<_> = states.iter().enumerate().map(node).collect();
    let place = |name: &String| Some(nodes[states.iter().position(|state| *state == name)?]);
    for (index, pair) in past.windows(2).enumerate() {
        let stroke =
            if index + 2 == past.len() { Stroke::new(3.0, theme.accent.ink) } else { Stroke::new(1.0, theme.muted) };
        if let Some((from, to)) = place(&pair[0]).zip(place(&pair[1])) {
            scene.arrow(paint::link(from, to, 12.0), stroke, false);
        }
    }
}
