//! An exercise, as each kind defines it.

use serde::{Deserialize, Serialize};

use super::format::is_usual;
use super::{Phrases, Prose};
use crate::folder::Folder;
use crate::plan::Plan;
use crate::protocol::{Module, Program};
use crate::recording::{Moment, SourceFile};
use crate::views::View;

/// What stands for a gap in a starter.
pub const GAP: &str = "____";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ExerciseKind {
    #[default]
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

#[derive(Clone)]
pub struct Exercise {
    pub id: String,
    pub kind: ExerciseKind,
    pub title: String,
    pub task: Prose,
    pub hints: Vec<String>,
    pub explanation: Prose,
    pub views: Vec<View>,
    pub body: Body,
    /// In a test, where it has nothing to judge an answer by.
    pub is_sealed: bool,
}

#[derive(Clone)]
pub enum Body {
    Code(Code),
    Prediction(Prediction),
    Choice(Vec<Choice>),
}

#[derive(Clone)]
pub struct Code {
    /// `None` judges the answer as a whole program.
    pub function: Option<String>,
    pub starter: String,
    pub solution: String,
    /// The source of `check.py`.
    pub cases: String,
    /// The translations of what that says.
    pub phrases: Phrases,
    pub mistakes: Vec<Mistake>,
    pub method: Method,
    pub given: Vec<Module>,
    /// The id and the function of each earlier exercise that an answer may call.
    pub builds_on: Vec<(String, String)>,
    /// The files an answer may import or open.
    pub folder: Folder,
}

/// How an answer must go about it, besides being right.
#[derive(Clone, Default, PartialEq)]
pub struct Method {
    /// Names of functions, methods and modules, and some keywords.
    pub ban: Vec<String>,
    pub recursion: bool,
    /// The most for one case.
    pub steps: Option<usize>,
}

#[derive(Clone)]
pub struct Mistake {
    pub name: String,
    pub source: String,
    pub message: String,
}

#[derive(Clone)]
pub struct Prediction {
    pub plan: Plan,
    /// Whether the program is the exercise's own, and so is shown with the question.
    pub has_own_program: bool,
    pub asks: Asks,
    /// Wrong answers, each with its message.
    pub wrong: Vec<(String, String)>,
}

#[derive(Clone)]
pub enum Asks {
    Output,
    Value { at: Moment, path: String },
    Cell { at: Moment, of: String, access: Access },
    Table { columns: Vec<String> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Access {
    Read,
    Write,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    #[serde(skip_serializing_if = "is_usual")]
    pub id: Option<String>,
    pub text: String,
    /// Only a test has none.
    #[serde(skip_serializing_if = "is_usual")]
    pub reason: Option<String>,
    #[serde(default, skip_serializing_if = "is_usual")]
    pub right: bool,
    /// Its text in every language that it has.
    #[serde(skip)]
    pub wordings: Vec<String>,
}

impl Choice {
    /// What is stored when it is chosen, so that the answer holds when options are moved or reworded.
    pub fn id(&self) -> &str {
        self.id.as_deref().unwrap_or(&self.text)
    }

    pub fn reason(&self) -> &str {
        self.reason.as_deref().unwrap_or_default()
    }

    /// Even an id could tell which is right.
    pub(super) fn sealed(&self) -> Self {
        Self { text: self.text.clone(), ..Self::default() }
    }
}

impl Exercise {
    /// What the author says about a known mistake, a listed wrong answer or an option.
    pub fn mistake_message(&self, index: usize) -> Option<&str> {
        Some(match &self.body {
            Body::Code(code) => &code.mistakes.get(index)?.message,
            Body::Prediction(prediction) => &prediction.wrong.get(index)?.1,
            Body::Choice(options) => options.get(index)?.reason(),
        })
    }

    pub fn code(&self) -> Option<&Code> {
        match &self.body {
            Body::Code(code) => Some(code),
            _ => None,
        }
    }

    pub fn function(&self) -> Option<&str> {
        self.code()?.function.as_deref()
    }

    /// Makes it part of a test.
    pub(super) fn seal(&mut self) {
        (self.is_sealed, self.hints, self.explanation) = (true, Vec::new(), Prose::default());
        match &mut self.body {
            Body::Code(code) => {
                (code.solution, code.cases, code.mistakes) = Default::default();
                code.given.retain(|module| module.export.is_none());
            }
            Body::Prediction(prediction) => prediction.wrong.clear(),
            Body::Choice(options) => *options = options.iter().map(Choice::sealed).collect(),
        }
    }

    /// The path of one of its files within the course.
    pub fn file(&self, name: &str) -> String {
        format!("exercises/{}/{name}", self.id)
    }
}

/// An earlier answer, as later ones get it.
pub(super) fn earlier_answer(function: &str, source: String) -> Module {
    Module { file: SourceFile::new(format!("given_{function}.py"), source), export: Some(function.to_owned()) }
}

impl Code {
    /// In a test, an answer gets the student's own earlier answers, which `answer` finds by id.
    pub fn program_in_test(&self, mut answer: impl FnMut(&str) -> Option<String>) -> Program {
        let own = self.builds_on.iter().filter_map(|(id, function)| {
            Some(earlier_answer(function, crate::syntax::definitions(&answer(id)?, function)?))
        });
        Program::new("answer.py", &self.starter).relying_on(self.given.iter().cloned().chain(own).collect())
    }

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
