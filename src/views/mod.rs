//! Pictures of values, drawn from a recording alone. Each picture has a file, and a line in [`PICTURES`].

mod call_tree;
mod calls;
mod canvas;
mod game_loop;
mod grid;
mod list;
mod machine;
mod number_line;
mod paint;
mod pointers;
mod references;
mod ring;
mod scene;
mod stack;
mod table;
pub mod theme;
mod tiles;
mod variables;

pub use canvas::{Easel, load_picture};
use eframe::egui::{RichText, Ui};
pub use scene::{Memory, Request, Scene};
pub use variables::draw as variables;

use crate::course::{Show, View};
use crate::recording::{Kind, State, Value};
use crate::words::t;

struct Picture {
    show: Show,
    /// Whether a value has the shape it needs.
    fits: fn(&State, Value) -> bool,
    /// Pictures that are not of one value are given `Value::None`.
    draw: fn(&mut Ui, &mut Scene, &View, Value),
}

/// A value gets the first picture that fits it, unless another is asked for.
const PICTURES: [Picture; 16] = [
    Picture { show: Show::Grid, fits: grid::fits, draw: grid::draw },
    Picture { show: Show::Object, fits: table::fits_object, draw: table::draw_object },
    Picture { show: Show::List, fits: list::fits, draw: list::draw },
    Picture { show: Show::Dict, fits: |state, value| state.kind(value) == Some(Kind::Dict), draw: table::draw_dict },
    Picture {
        show: Show::Set,
        fits: |state, value| matches!(state.kind(value), Some(Kind::Set | Kind::FrozenSet)),
        draw: list::draw,
    },
    Picture { show: Show::Plain, fits: |_, _| true, draw: table::draw_plain },
    Picture { show: Show::Stack, fits: |state, value| state.sequence(value).is_some(), draw: stack::draw },
    Picture { show: Show::Ring, fits: ring::fits, draw: ring::draw },
    Picture { show: Show::Matrix, fits: grid::fits, draw: grid::draw },
    Picture { show: Show::Lookup, fits: list::fits, draw: list::draw },
    Picture { show: Show::Tiles, fits: tiles::fits, draw: tiles::draw },
    Picture { show: Show::Machine, fits: machine::fits, draw: machine::draw },
    Picture { show: Show::NumberLine, fits: |_, _| true, draw: number_line::draw },
    Picture { show: Show::References, fits: |_, _| true, draw: references::draw },
    Picture { show: Show::Loop, fits: |_, _| true, draw: game_loop::draw },
    Picture { show: Show::Calls, fits: |_, _| true, draw: calls::draw },
];

/// The pictures that a value can be shown as, the most sensible first.
pub fn choices(state: &State, value: Value) -> impl Iterator<Item = Show> {
    PICTURES
        .iter()
        .filter(move |picture| picture.show.needs_value() && (picture.fits)(state, value))
        .map(|picture| picture.show)
}

pub fn name(show: Show) -> String {
    crate::words::WORDS.get(&format!("show-{}", crate::text::variant_name(show)))
}

/// The list picture is called after what it shows.
pub fn name_for(show: Show, state: &State, value: Value) -> String {
    match (show, state.kind(value)) {
        (Show::List, Some(Kind::Tuple)) => t!("show-tuple"),
        (Show::List, Some(Kind::Text)) => t!("show-string"),
        _ => name(show),
    }
}

/// A view for each structured variable in sight.
pub fn automatic(state: &State) -> Vec<View> {
    const MOST: usize = 5;
    let mut seen = Vec::new();
    let mut calls: Vec<_> = state.stack().take(1).chain(state.stack().last()).collect();
    calls.dedup();
    let mut views = Vec::new();
    for variable in calls.into_iter().rev().flat_map(|call| state.frame(call).variables) {
        let is_structured = state.kind(variable.value).is_some_and(|kind| kind.has_parts() && kind != Kind::Class);
        let is_hidden = state.variable(&variable.name).is_some_and(|(cell, _)| cell != variable.cell);
        if is_structured && !is_hidden && !seen.contains(&variable.value) {
            seen.push(variable.value);
            views.extend(choices(state, variable.value).next().map(|show| View::new(show, &variable.name)));
        }
    }
    views.split_off(views.len().saturating_sub(MOST))
}

pub fn draw(ui: &mut Ui, scene: &mut Scene, view: &View) {
    let Some(picture) = PICTURES.iter().find(|picture| picture.show == view.show) else {
        return;
    };
    let hint = |ui: &mut Ui, text: String| drop(ui.label(RichText::new(text).color(scene.theme.muted)));
    match view.of.as_ref().filter(|_| view.show.needs_value()).map(|path| scene.state.look_up(path)) {
        None => (picture.draw)(ui, scene, view, Value::None),
        Some(None) => hint(ui, t!("view-no-value")),
        Some(Some(value)) if (picture.fits)(scene.state, value) => (picture.draw)(ui, scene, view, value),
        Some(Some(value)) => {
            hint(ui, t!("view-wrong-shape", picture = name(view.show)));
            table::draw_plain(ui, scene, view, value);
        }
    }
}
