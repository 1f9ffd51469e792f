//! The things that happen in a run, of which each can be the cause of a later one.

use crate::recording::{Cell, ObjectId, Position, Recording, SiteId};

/// A position is that of an event. A step is one at which a statement begins, unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Fact {
    /// An object was changed. Without a slot, only its length or order matters.
    Changed {
        position: Position,
        slot: Option<usize>,
    },
    Made {
        object: ObjectId,
        part: Part,
    },
    /// A parameter of the call that begins at this step.
    Given {
        step: usize,
        parameter: usize,
    },
    /// At this step of kind `Return`.
    Returned(usize),
    /// The call that begins at this step.
    Called(usize),
    Tested(usize),
    /// At this step of kind `Raise`.
    Raised(usize),
    /// The call at this site did something out of the recording's sight, as `fill` and `Queue.put` do.
    Used {
        step: usize,
        site: SiteId,
    },
    /// Any statement, as a whole.
    Ran(usize),
    Printed(usize),
    Drawn(Position),
    /// A typed line, a random number, the time or a file.
    Came(Position),
    /// A key or a click, by the first step after it and its place among those that share that step.
    Played {
        step: usize,
        nth: usize,
    },
    /// `frameCount`, as it was at this step.
    Counted(usize),
    /// It comes from frames that have been dropped. Without a cell, it is a shape.
    Forgotten(Option<Cell>),
    /// A statement or function that never ran.
    Skipped(SiteId),
    /// A test that always went one way, at the step where it came nearest to the other.
    Missed(usize),
    /// These two are not told. They only lead to the changes that made an object as it was.
    Contents {
        object: ObjectId,
        position: Position,
        has_fields: bool,
    },
    Length {
        object: ObjectId,
        position: Position,
    },
}

/// What matters of a new object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Part {
    Length,
    Slot(usize),
    All,
}

/// How much of a value an operation looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// Only which object, or which number, it is.
    Itself,
    Length,
    /// Its items, and theirs.
    Items,
    /// The fields of instances too.
    Whole,
}

#[derive(Clone, Copy, Debug)]
pub struct Cause {
    pub fact: Fact,
    /// A minor cause gets no link of its own if its step has one already.
    pub is_minor: bool,
    /// The statement that it had a part in, with the expression that it gave a value, for its words.
    pub effect: (usize, Option<usize>),
}

impl Fact {
    /// No cause is later than its effect.
    pub fn position(self, recording: &Recording) -> Position {
        let end = |step| recording.position(recording.following_statement(step).unwrap_or(step + 1)).saturating_sub(1);
        match self {
            Self::Changed { position, .. }
            | Self::Drawn(position)
            | Self::Came(position)
            | Self::Contents { position, .. }
            | Self::Length { position, .. } => position,
            Self::Made { object, .. } => recording.birth(object).unwrap_or(0),
            Self::Given { step, .. }
            | Self::Returned(step)
            | Self::Called(step)
            | Self::Raised(step)
            | Self::Counted(step) => recording.position(step),
            Self::Played { step, .. } => recording.position(step).saturating_sub(1),
            Self::Tested(step)
            | Self::Used { step, .. }
            | Self::Ran(step)
            | Self::Printed(step)
            | Self::Missed(step) => end(step),
            Self::Forgotten(_) | Self::Skipped(_) => 0,
        }
    }

    pub fn is_told(self) -> bool {
        !matches!(self, Self::Contents { .. } | Self::Length { .. })
    }
}
