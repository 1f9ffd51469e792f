//! What a worker is asked to do.

use serde::{Deserialize, Serialize};

use crate::recording::SourceFile;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub task: Task,
    pub seed: u64,
    pub limits: Limits,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Task {
    Run(Program, Recorder),
    Check(Check),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Recorder {
    Off,
    /// Compares only what a step may have touched.
    Fast,
    /// Compares everything at every step: the oracle for `Fast`.
    Thorough,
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
    pub main: SourceFile,
    /// Run first, unrecorded; what they export can be used without an import.
    pub given: Vec<Module>,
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
        Self { main: SourceFile { name: name.into(), text: text.into() }, given: Vec::new() }
    }

    pub fn is_sketch(&self) -> bool {
        let lines = || self.main.text.lines();
        let defines = |name: &str| {
            lines().filter_map(|line| line.strip_prefix("def ")).any(|rest| rest.replace(' ', "").starts_with(name))
        };
        // A card game may have both, but then it takes arguments or calls them itself.
        let runs_itself = lines().any(|line| line.starts_with("setup(") || line.starts_with("draw("));
        self.main.name.ends_with(".pyde") || defines("setup()") && defines("draw()") && !runs_itself
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Check {
    pub answer: String,
    /// The function or class to judge; `None` judges the answer as a whole program.
    pub function: Option<String>,
    pub solution: String,
    /// The exercise's `check.py`.
    pub cases: String,
    pub given: Vec<Module>,
    /// The source of each known mistake.
    pub mistakes: Vec<String>,
    /// Lines of top-level statements to leave out, because they wait for input or never end.
    pub skip: Vec<u32>,
}
