//! Loads one exercise's folder.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::load::Loader;
use super::{
    Access, Asks, Body, Choice, Code, Exercise, ExerciseKind, GAP, Mistake, Page, Prediction, Prose, chapter_of,
};
use crate::plan::{Inputs, Plan};
use crate::protocol::{Module, Program};
use crate::recording::{Moment, Path, SourceFile};
use crate::views::View;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ExerciseFile {
    kind: ExerciseKind,
    title: String,
    task: String,
    function: Option<String>,
    at: Option<String>,
    value: Option<String>,
    cell: Option<Access>,
    of: Option<String>,
    #[serde(default)]
    columns: Vec<String>,
    #[serde(default)]
    hints: Vec<String>,
    #[serde(default)]
    explanation: String,
    #[serde(default)]
    views: Vec<View>,
    #[serde(default)]
    mistakes: BTreeMap<String, String>,
    #[serde(default)]
    wrong: BTreeMap<String, String>,
    #[serde(default)]
    options: Vec<Choice>,
    #[serde(default)]
    seed: u64,
    #[serde(default)]
    typed: Vec<String>,
}

impl Loader {
    pub(super) fn exercise(&mut self, page: &Page, name: &str, listed_in: &str) -> Option<Exercise> {
        let id = format!("{}/{name}", chapter_of(&page.id));
        self.claim(&id, name, listed_in).then_some(())?;
        let path = format!("exercises/{id}/exercise.yaml");
        let file: ExerciseFile = self.yaml(&path, listed_in, name)?;
        self.check_views(&file.views, &path);
        let body = match file.kind {
            ExerciseKind::Choice => self.choice(&file, &path),
            ExerciseKind::PredictOutput | ExerciseKind::PredictValue | ExerciseKind::TraceTable => {
                self.prediction(&file, &id, &path, page)
            }
            _ => self.code(&file, &id, &path),
        }?;
        let (task, explanation) = (Prose::parse(&file.task), Prose::parse(&file.explanation));
        Some(Exercise {
            id,
            kind: file.kind,
            title: file.title,
            task,
            hints: file.hints,
            explanation,
            views: file.views,
            body,
        })
    }

    fn choice(&mut self, file: &ExerciseFile, path: &str) -> Option<Body> {
        if file.options.len() < 2 || file.options.iter().filter(|option| option.right).count() != 1 {
            self.fault(path, "options", "a choice needs at least two options, exactly one of them with `right: true`");
            return None;
        }
        for (index, option) in file.options.iter().enumerate() {
            let Some(id) = &option.id else { continue };
            let is_label = id.trim().parse::<usize>().is_ok() || id.trim().chars().count() <= 1;
            let is_shared = |(at, other): (usize, &Choice)| at != index && (other.id() == id || other.text == *id);
            if is_label || file.options.iter().enumerate().any(is_shared) {
                self.fault(path, id, format!("the id `{id}` could be taken for another option"));
            }
        }
        Some(Body::Choice(file.options.clone()))
    }

    fn prediction(&mut self, file: &ExerciseFile, id: &str, path: &str, page: &Page) -> Option<Body> {
        let is_path = |text: &String| Path::parse(text).is_some();
        let asks = match (
            file.at.as_deref().map(Moment::parse),
            file.value.clone().filter(is_path),
            file.cell,
            file.of.clone().filter(is_path),
        ) {
            _ if file.kind == ExerciseKind::PredictOutput => Asks::Output,
            _ if file.kind == ExerciseKind::TraceTable && file.columns.is_empty() => {
                self.fault(path, "kind", "a trace table needs `columns`");
                return None;
            }
            _ if file.kind == ExerciseKind::TraceTable => Asks::Table { columns: file.columns.clone() },
            (Some(at), Some(path), None, None) => Asks::Value { at, path },
            (Some(at), None, Some(access), Some(of)) => Asks::Cell { at, of, access },
            _ => {
                self.fault(
                    path,
                    "kind",
                    "predict-value needs `at`, and either a path as `value`, or `cell` and a path as `of`",
                );
                return None;
            }
        };
        let program = format!("exercises/{id}/program.py");
        let has_own_program = self.has(&program);
        let mut plan = page.plan();
        if has_own_program {
            let program = Program::new("program.py", self.text(&program, path, "")?);
            plan = Plan { program, inputs: Inputs::seeded(file.seed).typing(&file.typed), ..plan };
        }
        Some(Body::Prediction(Prediction {
            plan,
            has_own_program,
            asks,
            wrong: file.wrong.clone().into_iter().collect(),
        }))
    }

    fn code(&mut self, file: &ExerciseFile, id: &str, path: &str) -> Option<Body> {
        let [starter, solution, cases] = ["starter.py", "solution.py", "check.py"]
            .map(|name| self.text(&format!("exercises/{id}/{name}"), path, "kind"));
        let mistake = |(name, message): (&String, &String)| {
            let source = self.text(&format!("exercises/{id}/mistakes/{name}.py"), path, &format!("{name}:"))?;
            Some(Mistake { name: name.clone(), source, message: message.trim().to_owned() })
        };
        let mistakes = file.mistakes.iter().filter_map(mistake).collect();
        let (starter, solution, cases) = (starter?, solution?, cases?);
        let lines = |text: &str| {
            let mut lines: Vec<_> =
                text.lines().map(str::trim).filter(|line| !line.is_empty()).map(str::to_owned).collect();
            lines.sort();
            lines
        };
        let starter_path = format!("exercises/{id}/starter.py");
        match file.kind {
            ExerciseKind::Function if file.function.is_none() => {
                self.fault(path, "kind", "a function exercise needs `function`")
            }
            ExerciseKind::Gaps if !starter.contains(GAP) => {
                self.fault(&starter_path, "", format!("there is no gap; write {GAP} for each"))
            }
            ExerciseKind::Order if lines(&starter) != lines(&solution) => {
                self.fault(&starter_path, "", "these are not the solution's lines")
            }
            _ => {}
        }
        let given = self.given.clone();
        if let (ExerciseKind::Function, Some(function)) = (file.kind, &file.function) {
            self.given.push(Module {
                file: SourceFile::new(format!("given_{function}.py"), solution.clone()),
                export: Some(function.clone()),
            });
        }
        let folder = self.folder(&format!("exercises/{}/", chapter_of(id)), false);
        Some(Body::Code(Code { function: file.function.clone(), starter, solution, cases, mistakes, given, folder }))
    }
}
