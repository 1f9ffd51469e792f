//! What a worker is asked to do.

use serde::{Deserialize, Serialize};

use super::Alteration;
use crate::recording::SourceFile;
use crate::syntax::ProgramKind;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub task: Task,
    pub seed: u64,
    pub limits: Limits,
    pub alterations: Vec<Alteration>,
    /// Whether it goes over a run again, to take orders on the way.
    pub is_second: bool,
    /// Whether it reports what it writes.
    pub keeps_files: bool,
}

impl Job {
    pub fn new(task: Task, seed: u64, limits: Limits) -> Self {
        Self { task, seed, limits, alterations: Vec::new(), is_second: false, keeps_files: false }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Task {
    Run(Program, Recorder),
    Check(Check),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Recorder {
    Off,
    /// Hears of each change where it happens.
    Fast,
    /// Compares everything at every step: the oracle for `Fast`.
    Thorough,
    /// Counts the steps as `Fast` does, but keeps none.
    Counting,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Limits {
    pub memory: usize,
    pub steps: usize,
    pub output: usize,
    /// Whether `steps` is counted afresh in each frame of a sketch, whose oldest frames are dropped.
    pub rolling: bool,
}

impl Default for Limits {
    fn default() -> Self {
        Self { memory: 1 << 30, steps: 10_000_000, output: 10_000_000, rolling: false }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Program {
    main: SourceFile,
    kind: ProgramKind,
    /// Run first, unrecorded; what they export can be used without an import.
    given: Vec<Module>,
}

/// Code that an answer may rely on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Module {
    pub file: SourceFile,
    /// The one name it provides; `None` provides all.
    pub export: Option<String>,
}

impl Program {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        let main = SourceFile::new(name, text);
        Self::of_kind(ProgramKind::of(&main.name, &main.text), main)
    }

    /// For a program whose kind was decided when it was stored.
    pub fn of_kind(kind: ProgramKind, main: SourceFile) -> Self {
        Self { main, kind, given: Vec::new() }
    }

    pub fn relying_on(self, given: Vec<Module>) -> Self {
        Self { given, ..self }
    }

    /// This program under another name or with another text, which may make it another kind.
    pub fn edited(&self, name: &str, text: &str) -> Self {
        if name == self.name() && text == self.text() {
            return self.clone();
        }
        Self::new(name, text).relying_on(self.given.clone())
    }

    /// As its folder makes it, unless its kind was stored. `read` gives the text of a file there.
    pub fn among(self, read: impl Fn(&str) -> Option<String>) -> Self {
        let own = |module: &str| read(&format!("{module}.py")).or_else(|| read(&format!("{module}/__init__.py")));
        let kind = ProgramKind::of_project(self.name(), self.text(), own);
        if kind == self.kind || self.kind != ProgramKind::of(self.name(), self.text()) {
            self
        } else {
            Self { kind, ..self }
        }
    }

    pub fn name(&self) -> &str {
        &self.main.name
    }

    pub fn text(&self) -> &str {
        &self.main.text
    }

    pub fn kind(&self) -> ProgramKind {
        self.kind
    }

    pub fn given(&self) -> &[Module] {
        &self.given
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Check {
    pub answer: String,
    /// Whether the answer has a loop that could be endless.
    pub has_while: bool,
    /// It may name the exception that the answer must raise.
    pub task: String,
    /// The function or class to judge; `None` judges the answer as a whole program.
    pub function: Option<String>,
    pub solution: String,
    /// The exercise's `check.py`.
    pub cases: String,
    pub given: Vec<Module>,
    /// The source of each known mistake.
    pub mistakes: Vec<String>,
    /// Whether a function of the answer must call itself.
    pub recursion: bool,
    /// The most that one case may take.
    pub steps: Option<usize>,
    /// Lines of top-level statements to leave out, because they wait for input or never end.
    pub skip: Vec<u32>,
}
