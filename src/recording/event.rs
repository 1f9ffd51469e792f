//! What a worker reports while a program runs, and how the run ended.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Change, Edit, Object, ObjectId, Site, SiteId, SourceFile, Value, Variant};
use crate::canvas::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StepKind {
    Statement,
    Call,
    Return,
    Raise,
}

impl StepKind {
    /// Whether it begins its statement or function.
    pub fn is_run(self) -> bool {
        matches!(self, Self::Statement | Self::Call)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stream {
    Output,
    Error,
    /// A line the student typed, with its newline.
    Typed,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Event {
    Step(StepKind, SiteId),
    /// The value an expression took, a loop handed out, or a function returned or raised.
    Note(SiteId, Value),
    /// A `for` loop took this item of a sequence.
    Item(ObjectId, usize),
    /// A `for` loop over anything but a sequence or a range has taken this many items before.
    Lap(usize),
    /// A comprehension begins a turn.
    Turn(SiteId),
    /// The turns that follow in this step are too many to note.
    MoreTurns,
    /// The next object, in order of id.
    New(Object),
    /// The next object, told by how it differs from another.
    Variant(Box<Variant>),
    Change(ObjectId, Change),
    /// The program can no longer reach the object.
    Free(ObjectId),
    /// A frame joins the call stack.
    Push(ObjectId),
    Pop,
    Print(Stream, String),
    File(Box<(SourceFile, Vec<Site>)>),
    /// The program wrote to a file: its name, whether to empty it first, and the text.
    Write(Box<(String, bool, String)>),
    Canvas(Box<Edit>),
    Draw(Box<Shape>),
    /// A sketch begins a frame.
    Frame,
    /// A library's loop has taken over, so no statement makes the calls that follow.
    Rest,
    /// A sketch is told what the player did.
    Gesture(Gesture),
    /// The program has just used something that does not follow from its code.
    Source(Source),
    /// The changes from here to the next step are made by this statement, which the student put in.
    Altered(String),
    /// The console is cleared, though nothing is printed.
    Clear,
}

/// What a player did between two frames. A key is a character or a name such as `LEFT`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gesture {
    KeyDown(String),
    KeyUp(String),
    MouseDown(i32, i32),
    MouseUp(i32, i32),
    MouseMove(i32, i32),
    /// 2 is the middle button, and 3 the right.
    ButtonDown(u8, i32, i32),
    ButtonUp(u8, i32, i32),
    /// 1 is a notch away from the player, and -1 towards them.
    Wheel(i8, i32, i32),
}

impl Gesture {
    /// 1 is the left button.
    pub fn button(button: u8, is_down: bool, (x, y): (i32, i32)) -> Self {
        match (button, is_down) {
            (1, true) => Self::MouseDown(x, y),
            (1, false) => Self::MouseUp(x, y),
            (_, true) => Self::ButtonDown(button, x, y),
            (_, false) => Self::ButtonUp(button, x, y),
        }
    }

    /// Where the pointer was. `None` for a key.
    pub fn point(&self) -> Option<(i32, i32)> {
        match *self {
            Self::KeyDown(_) | Self::KeyUp(_) => None,
            Self::MouseDown(x, y) | Self::MouseUp(x, y) | Self::MouseMove(x, y) => Some((x, y)),
            Self::ButtonDown(_, x, y) | Self::ButtonUp(_, x, y) | Self::Wheel(_, x, y) => Some((x, y)),
        }
    }

    pub fn is_key(&self) -> bool {
        self.point().is_none()
    }

    /// Whether a mouse button went down or up.
    pub fn is_button(&self) -> bool {
        matches!(self, Self::MouseDown(..) | Self::MouseUp(..) | Self::ButtonDown(..) | Self::ButtonUp(..))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Random,
    Clock,
    File(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Finished,
    Error,
    StepLimit,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    Stopped,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub outcome: Outcome,
    pub failure: Option<Box<Failure>>,
}

impl From<Outcome> for Ending {
    fn from(outcome: Outcome) -> Self {
        Self { outcome, failure: None }
    }
}

impl From<Failure> for Ending {
    fn from(failure: Failure) -> Self {
        Self { outcome: Outcome::Error, failure: Some(Box::new(failure)) }
    }
}

/// The error that ended a run.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Failure {
    /// The exception's class name.
    pub kind: String,
    pub message: String,
    /// As Python would print it, ending in a newline.
    pub traceback: String,
    pub place: Option<Place>,
    /// The step at which it was raised.
    pub step: Option<usize>,
    pub origin: Origin,
    /// A standard module that the error names, and that a file of the program's own stands in for.
    pub hidden_module: Option<String>,
}

/// What made an exception.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// Something that Python or a library could not do.
    #[default]
    Operation,
    /// A `raise` or `assert` in the program, as it was meant to.
    Raise,
    /// A `raise` that itself went wrong, as `raise "text"` does.
    FaultyRaise,
}

impl Failure {
    /// As a traceback ends: the type, then the message if there is one.
    pub fn last_line(&self) -> String {
        if self.message.is_empty() { self.kind.clone() } else { format!("{}: {}", self.kind, self.message) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub file: SourceFile,
    pub line: u32,
    pub span: Range<usize>,
}

impl Place {
    pub fn text(&self) -> &str {
        self.file.text.get(self.span.clone()).unwrap_or_default()
    }

    pub fn line_text(&self) -> &str {
        let index = (self.line as usize).saturating_sub(1);
        self.file.text.lines().nth(index).unwrap_or_default()
    }
}
