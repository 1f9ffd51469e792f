//! Loads one exercise's folder.

use super::exercise::earlier_answer;
use super::format::ExerciseFile;
use super::load::Loader;
use super::{
    Asks, Body, Choice, Code, Exercise, ExerciseKind, GAP, Method, Mistake, Page, Phrases, Prediction, chapter_of,
};
use crate::plan::{Inputs, Plan};
use crate::protocol::Program;
use crate::recording::{Moment, Path};
use crate::words::t;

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
        if !matches!(body, Body::Code(_)) && (!file.ban.is_empty() || file.recursion || file.steps.is_some()) {
            self.fault(&path, "kind", t!("fault-method-without-code"));
        }
        let (task, explanation) = (self.prose(&file.task, &path), self.prose(&file.explanation, &path));
        let mut exercise = Exercise {
            id,
            kind: file.kind,
            title: file.title,
            task,
            hints: file.hints,
            explanation,
            views: file.views,
            body,
            is_sealed: false,
        };
        if self.course.is_test {
            exercise.seal();
        }
        Some(exercise)
    }

    fn choice(&mut self, file: &ExerciseFile, path: &str) -> Option<Body> {
        let right = file.options.iter().filter(|option| option.right).count();
        if file.options.len() < 2 || right != 1 && !self.course.is_test {
            self.fault(path, "options", t!("fault-options"));
            return None;
        }
        for (index, option) in file.options.iter().enumerate() {
            if option.reason.is_none() && !self.course.is_test {
                self.fault(path, &option.text, t!("fault-no-reason"));
            }
            let Some(id) = &option.id else { continue };
            let is_label = id.trim().parse::<usize>().is_ok() || id.trim().chars().count() <= 1;
            let is_shared = |(at, other): (usize, &Choice)| at != index && (other.id() == id || other.text == *id);
            if is_label || file.options.iter().enumerate().any(is_shared) {
                self.fault(path, id, t!("fault-option-id", id = id.to_string()));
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
                self.fault(path, "kind", t!("fault-no-columns"));
                return None;
            }
            _ if file.kind == ExerciseKind::TraceTable => Asks::Table { columns: file.columns.clone() },
            (Some(at), Some(path), None, None) => Asks::Value { at, path },
            (Some(at), None, Some(access), Some(of)) => Asks::Cell { at, of, access },
            _ => {
                self.fault(path, "kind", t!("fault-prediction-keys"));
                return None;
            }
        };
        let program = format!("exercises/{id}/program.py");
        let has_own_program = self.has(&program);
        let plan = match page.plan() {
            Some(plan) if !has_own_program => plan,
            _ => {
                let program = Program::new("program.py", self.text(&program, path, "kind")?);
                Plan {
                    inputs: Inputs::seeded(file.seed).typing(&file.typed),
                    ..Plan::new(program, page.folder.clone())
                }
            }
        };
        Some(Body::Prediction(Prediction {
            plan,
            has_own_program,
            asks,
            wrong: file.wrong.clone().into_iter().collect(),
        }))
    }

    fn code(&mut self, file: &ExerciseFile, id: &str, path: &str) -> Option<Body> {
        let is_test = self.course.is_test;
        let mut read = |name| self.text(&format!("exercises/{id}/{name}"), path, "kind");
        let starter = read("starter.py");
        let [solution, cases] =
            ["solution.py", "check.py"].map(|name| if is_test { Some(String::new()) } else { read(name) });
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
            ExerciseKind::Function if file.function.is_none() => self.fault(path, "kind", t!("fault-no-function")),
            ExerciseKind::Gaps if !starter.contains(GAP) => {
                self.fault(&starter_path, "", t!("fault-no-gap", gap = GAP))
            }
            ExerciseKind::Order if !is_test && lines(&starter) != lines(&solution) => {
                self.fault(&starter_path, "", t!("fault-other-lines"))
            }
            _ => {}
        }
        for name in file.ban.iter().filter(|name| !crate::syntax::can_be_banned(name)) {
            let keywords = crate::syntax::BANNABLE_KEYWORDS.join(", ");
            self.fault(path, "ban", t!("fault-bad-ban", name = name.to_string(), keywords = keywords));
        }
        let (given, builds_on) = (self.given.clone(), self.builds_on.clone());
        if let (ExerciseKind::Function, Some(function)) = (file.kind, &file.function) {
            self.given.push(earlier_answer(function, solution.clone()));
            self.builds_on.push((id.to_owned(), function.clone()));
        }
        let folder = self.folder(&format!("exercises/{}/", chapter_of(id)), false);
        let method = Method { ban: file.ban.clone(), recursion: file.recursion, steps: file.steps };
        Some(Body::Code(Code {
            function: file.function.clone(),
            starter,
            solution,
            cases,
            phrases: Phrases::default(),
            mistakes,
            method,
            given,
            builds_on,
            folder,
        }))
    }
}
