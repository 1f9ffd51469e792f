//! An exercise, as each kind defines it.

use serde::{Deserialize, Serialize};

use super::Prose;
use crate::folder::Folder;
use crate::plan::Plan;
use crate::protocol::{Module, Program};
use crate::recording::Moment;
use crate::views::View;

/// What stands for a gap in a starter.
pub const GAP: &str = "____";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ExerciseKind {
    Function,
    Program,
    Mend,
    PredictOutput,
    PredictValue,
    TraceTable,
    Gaps,
    Order,
    Choice,
}

pub struct Exercise {
    pub id: String,
    pub kind: ExerciseKind,
    pub title: String,
    pub task: Prose,
    pub hints: Vec<String>,
    pub explanation: Prose,
    pub views: Vec<View>,
    pub body: Body,
}

pub enum Body {
    Code(Code),
    Prediction(Prediction),
    Choice(Vec<Choice>),
}

pub struct Code {
    /// `None` judges the answer as a whole program.
    pub function: Option<String>,
    pub starter: String,
    pub solution: String,
    /// The source of `check.py`.
    pub cases: String,
    pub mistakes: Vec<Mistake>,
    pub given: Vec<Module>,
    /// The files an answer may import or open.
    pub folder: Folder,
}

pub struct Mistake {
    pub name: String,
    pub source: String,
    pub message: String,
}

pub struct Prediction {
    pub plan: Plan,
    /// Whether the program is the exercise's own, and so is shown with the question.
    pub has_own_program: bool,
    pub asks: Asks,
    /// Wrong answers, each with its message.
    pub wrong: Vec<(String, String)>,
}

pub enum Asks {
    Output,
    Value { at: Moment, path: String },
    Cell { at: Moment, of: String, access: Access },
    Table { columns: Vec<String> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Access {
    Read,
    Write,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    pub id: Option<String>,
    pub text: String,
    pub reason: String,
    #[serde(default)]
    pub right: bool,
}

impl Choice {
    /// What is stored when it is chosen, so that the answer holds when options are moved or reworded.
    pub fn id(&self) -> &str {
        self.id.as_deref().unwrap_or(&self.text)
    }
}

impl Exercise {
    /// What the author says about a known mistake, a listed wrong answer or an option.
    pub fn mistake_message(&self, index: usize) -> Option<&str> {
        Some(match &self.body {
            Body::Code(code) => &code.mistakes.get(index)?.message,
            Body::Prediction(prediction) => &prediction.wrong.get(index)?.1,
            Body::Choice(options) => &options.get(index)?.reason,
        })
    }

    pub fn code(&self) -> Option<&Code> {
        match &self.body {
            Body::Code(code) => Some(code),
            _ => None,
        }
    }

    /// The path of one of its files within the course.
    pub fn file(&self, name: &str) -> String {
        format!("exercises/{}/{name}", self.id)
    }
}

impl Code {
    /// An answer as a program that can be run and stepped.
    pub fn program(&self, answer: impl Into<String>) -> Program {
        Program::new("answer.py", answer).relying_on(self.given.clone())
    }
}

impl Prediction {
    /// The program as it is shown with the question. A trace table's rows refer to its lines by number.
    pub fn listing(&self) -> String {
        let text = self.plan.program.text();
        match self.asks {
            Asks::Table { .. } => {
                text.lines().zip(1..).map(|(line, number)| format!("{number:>2}  {line}\n")).collect()
            }
            _ => text.to_owned(),
        }
    }
}
