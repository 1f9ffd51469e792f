//! What a second worker is asked to work out in the middle of a run, and what it answers.

use serde::{Deserialize, Serialize};

use crate::recording::Failure;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Order {
    /// Pause when this step is about to run.
    GoTo(usize),
    Evaluate(Request),
    /// Work this expression out at every step from here on.
    Watch {
        text: String,
        only_truth: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub text: String,
    pub scope: Scope,
    pub allows_statements: bool,
    pub wants_picture: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scope {
    /// The frame with this many under it, or else the innermost.
    Frame(usize),
    /// The global variables, which keep whatever is done to them.
    Plain,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Answer {
    /// The `repr` of the value. A statement has none.
    pub result: Result<Option<String>, Box<Failure>>,
    pub printed: String,
    /// The events of a recording with one step, whose one variable holds the value.
    pub picture: Vec<u8>,
    pub effect: Effect,
}

/// What an evaluation has done to the program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Effect {
    #[default]
    Nothing,
    /// It has used something that the recorder cannot look into.
    Unknown,
    Changed,
}

/// What a watched expression came to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sight {
    /// One of its names has no value.
    Absent,
    Truth(bool),
    Whole(i64),
    Number(f64),
    /// The start of any other value's `repr`, and a hash of all of it.
    Text(Box<str>, u32),
    /// As a traceback ends.
    Error(Box<str>),
    /// It changed something, so the watch ends here.
    Meddles,
}

impl Sight {
    /// What a plot shows of it.
    pub fn number(&self) -> Option<f64> {
        match *self {
            Self::Truth(truth) => Some(truth.into()),
            Self::Whole(number) => Some(number as f64),
            Self::Number(number) => Some(number).filter(|number| number.is_finite()),
            _ => None,
        }
    }
}

/// A statement that the student has put in before a step, to see what would happen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Alteration {
    pub step: usize,
    /// How many frames are under the one that it runs in.
    pub frame: usize,
    pub statement: String,
}

/// The name of the variable in an answer's picture.
pub const PICTURED: &str = "value";
