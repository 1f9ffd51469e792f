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
mod view;

pub use canvas::{Easel, load_picture};
use eframe::egui::Ui;
pub use scene::{Memory, Request, Scene};
pub use variables::draw as variables;
pub use view::View;

use crate::recording::{Kind, State, Value};
use crate::words::t;

/// A value gets the first picture that fits it, unless another is asked for.
static PICTURES: &[&Picture] = &[
    &grid::GRID,
    &table::OBJECT,
    &list::LIST,
    &table::DICT,
    &list::SET,
    &table::PLAIN,
    &stack::STACK,
    &ring::RING,
    &grid::MATRIX,
    &list::LOOKUP,
    &tiles::TILES,
    &machine::MACHINE,
    &number_line::NUMBER_LINE,
    &references::REFERENCES,
    &game_loop::LOOP,
    &calls::CALLS,
];

#[derive(Debug)]
pub struct Picture {
    /// What a course writes after `show:`. Its name is the message `show-<id>`.
    pub id: &'static str,
    subject: Subject,
    keys: &'static [(&'static str, view::Holds)],
    /// The keys that it cannot do without.
    needs: &'static [&'static str],
    /// A picture that is not of one value is given `Value::None`.
    draw: fn(&mut Ui, &mut Scene, &View, Value),
}

/// What a picture is of.
#[derive(Debug)]
enum Subject {
    /// One value, which must have the shape that this asks for.
    Value(fn(&State, Value) -> bool),
    /// The whole run.
    Run,
    /// Whatever its options name.
    Options,
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Picture {
    pub fn is_of_value(&self) -> bool {
        matches!(self.subject, Subject::Value(_))
    }

    pub fn name(&self) -> String {
        crate::words::WORDS.get(&format!("show-{}", self.id))
    }

    /// The list picture is called after what it shows.
    pub fn name_for(&self, state: &State, value: Value) -> String {
        match state.kind(value) {
            Some(Kind::Tuple) if *self == list::LIST => t!("show-tuple"),
            Some(Kind::Text) if *self == list::LIST => t!("show-string"),
            _ => self.name(),
        }
    }

    fn fits(&self, state: &State, value: Value) -> bool {
        match self.subject {
            Subject::Value(fits) => fits(state, value),
            Subject::Run => true,
            Subject::Options => false,
        }
    }
}

/// The pictures that a value can be shown as, the most sensible first.
pub fn choices(state: &State, value: Value) -> impl Iterator<Item = &'static Picture> {
    PICTURES.iter().copied().filter(move |picture| picture.fits(state, value))
}

/// The most sensible view of a variable.
pub fn of(state: &State, name: &str) -> View {
    let picture = state.look_up(name).and_then(|value| choices(state, value).next());
    View::new(picture.unwrap_or(&table::PLAIN), name)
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
            views.extend(choices(state, variable.value).next().map(|picture| View::new(picture, &variable.name)));
        }
    }
    views.split_off(views.len().saturating_sub(MOST))
}

pub fn draw(ui: &mut Ui, scene: &mut Scene, view: &View) {
    let picture = view.picture;
    match view.of.as_ref().filter(|_| picture.is_of_value()).map(|path| scene.state.look_up(path)) {
        None => (picture.draw)(ui, scene, view, Value::None),
        Some(None) => scene.hint(ui, t!("view-no-value")),
        Some(Some(value)) if picture.fits(scene.state, value) => (picture.draw)(ui, scene, view, value),
        Some(Some(value)) => {
            scene.hint(ui, t!("view-wrong-shape", picture = picture.name()));
            (table::PLAIN.draw)(ui, scene, view, value);
        }
    }
}
