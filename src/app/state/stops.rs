//! Where a run should stop: breakpoints, and conditions on a value.

use std::collections::{BTreeMap, BTreeSet};

use super::stepper::Stepper;
use super::watch::Watch;
use crate::protocol::Sight;
use crate::recording::{Path, Recording, StepKind};

const COMPARED: usize = 20_000;

#[derive(Default)]
pub struct Stops {
    /// Each a line, and the name of its file.
    pub breakpoints: BTreeSet<(u32, String)>,
    pub conditions: Vec<Condition>,
}

pub struct Condition {
    pub text: String,
    test: Test,
}

enum Test {
    /// These two need only the recording.
    Changes(Path),
    Is(Path, String),
    BecomesTrue(Watch),
    ExpressionChanges(Watch),
}

impl Condition {
    /// Reads `board[1][1] changes`, `top is 0` or any expression, with or without a leading "when".
    pub fn parse(text: &str) -> Option<Self> {
        let plain = text.replace('`', "");
        let plain = plain.trim().trim_start_matches("when ");
        let changing = plain.strip_suffix(" changes");
        let expression = |text: &str| {
            ruff_python_parser::parse_expression(text).is_ok().then(|| Watch::new(text, changing.is_none()))
        };
        let is_value =
            |text: &str| !text.starts_with("not ") && ![" and ", " or "].iter().any(|word| text.contains(word));
        let compared = plain.split_once(" is ").and_then(|(path, value)| Some((Path::parse(path)?, value.trim())));
        let test = match (Path::parse(changing.unwrap_or(plain)), compared, changing) {
            (Some(path), ..) => Test::Changes(path),
            (_, Some((path, value)), None) if is_value(value) => Test::Is(path, value.to_owned()),
            (.., Some(changing)) => Test::ExpressionChanges(expression(changing)?),
            _ => Test::BecomesTrue(expression(plain)?),
        };
        Some(Self { text: plain.to_owned(), test })
    }

    pub fn watch(&self) -> Option<&Watch> {
        if let Test::BecomesTrue(watch) | Test::ExpressionChanges(watch) = &self.test { Some(watch) } else { None }
    }

    /// A change stops on the step that makes it; a value, on the first step that has it.
    fn holds(&self, recording: &Recording, step: usize) -> bool {
        let shown = |path: &Path, step| {
            let state = recording.state_at(step);
            Some(state.preview(path.resolve(&state)?.1, COMPARED))
        };
        let stays_in_call = || recording.state_at(step).call == recording.state_at(step + 1).call;
        match &self.test {
            Test::Changes(path) => {
                stays_in_call()
                    && recording.changes_something(step)
                    && shown(path, step).zip(shown(path, step + 1)).is_some_and(|(before, after)| before != after)
            }
            Test::Is(path, wanted) => {
                let tidy = |text: &str| text.replace('"', "'").replace(' ', "");
                let is_wanted = |step| {
                    let state = recording.state_at(step);
                    let is_same = |other| path.resolve(&state).is_some_and(|(_, value)| value == other);
                    state.look_up(wanted).is_some_and(is_same)
                        || shown(path, step).is_some_and(|it| tidy(&it) == tidy(wanted) || it == format!("'{wanted}'"))
                };
                step > recording.start()
                    && recording.changes_something(step - 1)
                    && is_wanted(step)
                    && !is_wanted(step - 1)
            }
            Test::BecomesTrue(watch) => {
                let is_true = |step| watch.at(step) == Some(Sight::Truth(true));
                is_true(step) && !step.checked_sub(1).is_some_and(is_true)
            }
            Test::ExpressionChanges(watch) => {
                let sight = |step| watch.at(step).filter(|sight| *sight != Sight::Absent);
                sight(step).zip(sight(step + 1)).is_some_and(|(before, after)| before != after)
            }
        }
    }
}

impl Stops {
    pub fn is_empty(&self) -> bool {
        self.breakpoints.is_empty() && self.conditions.is_empty()
    }

    pub fn follow(&mut self, stepper: &Stepper) {
        for condition in &mut self.conditions {
            if let Test::BecomesTrue(watch) | Test::ExpressionChanges(watch) = &mut condition.test {
                watch.follow(stepper);
            }
        }
    }

    /// The first step of which it is not yet known whether to stop there.
    pub fn awaited(&self) -> usize {
        self.conditions.iter().filter_map(Condition::watch).map(Watch::awaited).min().unwrap_or(usize::MAX)
    }

    /// Takes out a condition that has side effects, and gives its text.
    pub fn take_meddler(&mut self) -> Option<String> {
        let index = self.conditions.iter().position(|condition| condition.watch().is_some_and(Watch::meddles))?;
        Some(self.conditions.remove(index).text)
    }

    pub fn has_breakpoints(&self, file: &str) -> bool {
        self.breakpoints.iter().any(|(_, own)| own == file)
    }

    pub fn is_on(&self, file: &str, line: u32) -> bool {
        self.breakpoints.iter().any(|(own_line, own)| *own_line == line && own == file)
    }

    fn take_lines(&mut self, file: &str) -> Vec<u32> {
        self.breakpoints.extract_if(.., |(_, own)| own == file).map(|(line, _)| line).collect()
    }

    /// A breakpoint whose line is not among the `moved` goes.
    pub fn move_lines(&mut self, file: &str, moved: &BTreeMap<u32, u32>) {
        let lines = self.take_lines(file);
        self.breakpoints.extend(lines.iter().filter_map(|line| Some((*moved.get(line)?, file.to_owned()))));
    }

    pub fn rename(&mut self, old: &str, new: &str) {
        let lines = self.take_lines(old);
        self.breakpoints.extend(lines.into_iter().map(|line| (line, new.to_owned())));
    }

    pub fn toggle(&mut self, file: &str, line: u32) {
        let breakpoint = (line, file.to_owned());
        if !self.breakpoints.remove(&breakpoint) {
            self.breakpoints.insert(breakpoint);
        }
    }

    pub fn hit(&self, recording: &Recording, step: usize) -> bool {
        let on_breakpoint =
            recording.site_at(step).is_some_and(|site| self.is_on(&recording.files[site.file].name, site.line));
        on_breakpoint && matches!(recording.kind(step), Some(StepKind::Statement | StepKind::Call))
            || self.conditions.iter().any(|condition| condition.holds(recording, step))
    }
}
