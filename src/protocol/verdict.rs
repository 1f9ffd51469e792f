//! What a check found. `check/wording.rs` puts it into words.

use serde::{Deserialize, Serialize};

use crate::recording::Failure;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Judgement {
    Passed,
    Failed,
    Timeout,
    /// The exercise itself is at fault.
    Broken,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub finding: Finding,
    /// The known mistake, listed wrong answer or wrong option that the answer is like.
    pub mistake: Option<usize>,
    pub case: Option<Case>,
    /// The error the answer raised.
    pub failure: Option<Failure>,
    /// The answer without the trial calls and loops around its function.
    pub definitions: Option<String>,
    /// Whether the case fails only after other calls.
    #[serde(default)]
    pub keeps_state: bool,
    /// The type of a value of the solution's that could not be looked into, so that any like it passes.
    pub uncomparable: Option<String>,
}

/// Values are given as Python would write them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Finding {
    Correct {
        cases: usize,
    },
    /// Right on every case but the large ones, which it did not finish in time.
    CorrectButSlow {
        cases: usize,
    },
    Gap {
        line: usize,
    },
    /// The file that was handed in cannot be read, for this cause.
    NotText(String),
    /// The verdict's failure is a syntax error.
    Unreadable,
    Undefined {
        function: String,
        near: Option<String>,
    },
    Overwritten {
        function: String,
    },
    /// It raised the verdict's failure.
    Raised,
    Exited,
    OutOfInput,
    /// `wanted` is the exception's type, where that matters.
    DidNotRaise {
        wanted: Option<String>,
        actual: String,
    },
    /// It raised the verdict's failure where another type is wanted, or by accident where any would do.
    RaisedAnother {
        wanted: Option<String>,
    },
    PrintedInstead,
    /// `reached_end` if the function ran past its last line.
    WrongValue {
        expected: String,
        actual: String,
        reached_end: bool,
    },
    /// The exercise's own test gave this reason, about the result or else about an argument.
    Refused {
        argument: Option<String>,
        actual: String,
        reason: String,
    },
    /// The case holds both transcripts.
    WrongOutput,
    Changed {
        argument: String,
    },
    WrongArgument {
        argument: String,
        expected: String,
        actual: String,
    },
    /// One list stands in several places of the result, or else of an argument.
    Shared {
        argument: Option<String>,
    },
    Borrowed,
    Reused,
    /// `done` cases were right before the time ran out.
    OutOfTime {
        done: usize,
        has_while: bool,
    },
    /// Its results are right, but not its method.
    Banned {
        name: String,
        line: u32,
    },
    NotRecursive,
    OverBudget {
        steps: usize,
    },
    /// The exercise is part of a test.
    Sealed,
    OutOfMemory,
    AsksForInput,
    CrashedPython,
    /// The cause, for the exercise's author.
    Faulty(String),
    Mispredicted(Slip),
    /// The reason is the option's own.
    Chose {
        option: usize,
        right: bool,
    },
    NoSuchOption {
        options: usize,
    },
}

/// What can be said about a wrong prediction without giving the answer away.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Slip {
    Empty,
    SwappedIndices,
    WrongColumn,
    WrongRow,
    WrongCell,
    Lookalike {
        typed: char,
        meant: char,
    },
    /// It begins with a name and `=`.
    Assignment {
        name: String,
    },
    CapitalsOrSpaces,
    QuotesOrBrackets,
    NotAValue,
    WrongValue,
    /// This many lines are right.
    WrongLine {
        right: usize,
    },
    TooFewLines,
    TooManyLines,
    /// In a trace table, whose rows count from 1.
    WrongEntry {
        column: String,
        row: usize,
        line: u32,
    },
    MissingEntry {
        column: String,
        row: usize,
    },
    ExtraEntry {
        column: String,
    },
}

impl From<Finding> for Verdict {
    fn from(finding: Finding) -> Self {
        Self {
            finding,
            mistake: None,
            case: None,
            failure: None,
            definitions: None,
            keeps_state: false,
            uncomparable: None,
        }
    }
}

impl Verdict {
    pub fn judgement(&self) -> Judgement {
        match self.finding {
            Finding::Correct { .. } | Finding::CorrectButSlow { .. } | Finding::Chose { right: true, .. } => {
                Judgement::Passed
            }
            Finding::OutOfTime { .. } => Judgement::Timeout,
            Finding::Faulty(_) | Finding::Sealed => Judgement::Broken,
            _ => Judgement::Failed,
        }
    }

    pub fn passed(&self) -> bool {
        self.judgement() == Judgement::Passed
    }
}

/// One input, with what should have come of it and what did.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Case {
    pub subject: Subject,
    /// Python that repeats the case when put after the answer's definitions. Its last line makes the call.
    pub script: String,
    pub typed: Vec<String>,
    pub seed: u64,
    pub arguments: Vec<(String, Data)>,
    pub expected: Option<Data>,
    pub actual: Option<Data>,
}

impl Case {
    pub fn has_picture(&self) -> bool {
        self.expected.is_some() && self.actual.is_some()
            || self.arguments.iter().any(|(_, data)| !matches!(data, Data::Single(_)))
    }
}

/// What a case tries.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    #[default]
    Program,
    /// On one line, such as `winner([[...]])`.
    Call(String),
    /// The exercise's own `call`, with each of its values as `name = value`.
    Test { function: String, values: Vec<String> },
}

/// A value in a shape that can be drawn and compared.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Data {
    /// Its `repr`.
    Single(String),
    Row(Vec<String>),
    Grid(Vec<Vec<String>>),
    /// Printed lines.
    Transcript(Vec<String>),
}

impl Data {
    pub fn rows(&self) -> Vec<&[String]> {
        match self {
            Self::Single(text) => vec![std::slice::from_ref(text)],
            Self::Row(items) | Self::Transcript(items) => vec![items],
            Self::Grid(rows) => rows.iter().map(Vec::as_slice).collect(),
        }
    }
}
