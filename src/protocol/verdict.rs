//! What a check found.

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
    pub judgement: Judgement,
    pub message: String,
    /// The known mistake that the answer behaves like.
    pub mistake: Option<usize>,
    pub case: Option<Case>,
    /// The error the answer raised.
    pub failure: Option<Failure>,
    /// The answer without the trial calls and loops around its function.
    pub definitions: Option<String>,
}

impl Verdict {
    pub fn new(judgement: Judgement, message: impl Into<String>) -> Self {
        Self { judgement, message: message.into(), mistake: None, case: None, failure: None, definitions: None }
    }

    pub fn passed(&self) -> bool {
        self.judgement == Judgement::Passed
    }
}

/// One input, with what should have come of it and what did.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Case {
    /// The call on one line, such as `winner([[...]])`; empty for a whole program.
    pub call: String,
    /// Python that repeats the case when put after the answer's definitions. Its last line makes the call.
    pub script: String,
    pub typed: Vec<String>,
    pub seed: u64,
    pub arguments: Vec<(String, Data)>,
    pub expected: Option<Data>,
    pub actual: Option<Data>,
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
