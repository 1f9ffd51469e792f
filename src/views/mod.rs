//! Pictures of values, drawn from a recording alone. Each picture has a file, and a line in [`PICTURES`].

mod bars;
mod call_tree;
mod calls;
mod canvas;
mod cast;
mod cell;
mod chain;
mod figure;
mod game_loop;
mod graph;
mod graph_marks;
mod grid;
mod grid_colours;
mod grid_overlays;
mod heap;
mod list;
mod machine;
mod number_line;
mod paint;
mod pointers;
mod references;
mod ring;
mod rows;
mod scene;
mod screen;
mod springs;
mod stack;
mod studio;
mod svg;
pub mod theme;
mod tidy;
mod tiles;
pub mod tiling;
mod towers;
mod trace;
mod tree;
mod variables;
mod view;

pub use calls::CALLS;
pub use canvas::{Easel, load_picture};
pub use figure::{Figure, Request};
pub use references::REFERENCES;
pub use scene::Look;
use scene::Scene;
pub use screen::paint;
pub use studio::{Studio, Tile};
pub use svg::svg;
pub use trace::{TABLE, heading, wrapped};
pub use variables::VARIABLES;
pub use view::View;

use crate::recording::{Kind, State, Value};
use crate::shapes::Survey;
use crate::words::t;

/// Where its use says nothing, a value gets the first picture that fits it.
static PICTURES: &[&Picture] = &[
    &grid::GRID,
    &rows::OBJECT,
    &list::LIST,
    &rows::DICT,
    &list::SET,
    &rows::PLAIN,
    &bars::BARS,
    &chain::CHAIN,
    &tree::TREE,
    &heap::HEAP,
    &graph::GRAPH,
    &towers::TOWERS,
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
    &trace::TABLE,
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
    draw: fn(&mut Scene, &View, Value),
}

/// What a picture is of.
#[derive(Debug)]
enum Subject {
    /// One value, which must have the shape that this asks for.
    Value(fn(&State, &Survey, Value) -> bool),
    /// The whole run.
    Run,
    /// Whatever its options name, or the variables.
    Options,
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Picture {
    pub fn named(id: &str) -> Option<&'static Self> {
        PICTURES.iter().copied().find(|picture| picture.id == id)
    }

    pub fn is_of_value(&self) -> bool {
        matches!(self.subject, Subject::Value(_))
    }

    pub fn name(&self) -> String {
        crate::words::loader().get(&format!("show-{}", self.id))
    }

    /// The list picture is called after what it shows.
    pub fn name_for(&self, state: &State, value: Value) -> String {
        match state.kind(value) {
            Some(Kind::Tuple) if *self == list::LIST => t!("show-tuple"),
            Some(Kind::Text) if *self == list::LIST => t!("show-string"),
            _ => self.name(),
        }
    }

    fn fits(&self, state: &State, survey: &Survey, value: Value) -> bool {
        match self.subject {
            Subject::Value(fits) => fits(state, survey, value),
            Subject::Run => true,
            Subject::Options => false,
        }
    }
}
