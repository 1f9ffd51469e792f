//! Where a run should stop: breakpoints, and conditions on a value.

use std::collections::{BTreeMap, BTreeSet};

use crate::recording::{Path, Recording, StepKind};

const COMPARED: usize = 20_000;

#[derive(Default)]
pub struct Stops {
    /// Lines of the main file.
    breakpoints: BTreeSet<u32>,
    pub conditions: Vec<Condition>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    pub text: String,
    path: Path,
    /// `None` for "changes".
    value: Option<String>,
}

impl Condition {
    /// Reads `board[1][1] changes`, `top is 0` or `top == 0`, with or without a leading "when".
    pub fn parse(text: &str) -> Option<Self> {
        let plain = text.replace('`', "");
        let plain = plain.trim().trim_start_matches("when ");
        let (path, value) = match plain.split_once(" is ").or_else(|| plain.split_once("==")) {
            Some((_, value)) if value.trim().is_empty() => return None,
            Some((path, value)) => (path, Some(value.trim().to_owned())),
            None => (plain.trim_end_matches(" changes"), None),
        };
        Some(Self { text: plain.to_owned(), path: Path::parse(path)?, value })
    }

    /// A change stops on the step that makes it; a value, on the first step that has it.
    fn holds(&self, recording: &Recording, step: usize) -> bool {
        let shown = |step| {
            let state = recording.state_at(step);
            Some(state.preview(self.path.resolve(&state)?.1, COMPARED))
        };
        let tidy = |text: &str| text.replace('"', "'").replace(' ', "");
        match &self.value {
            None => {
                let stays_in_call = recording.state_at(step).call == recording.state_at(step + 1).call;
                stays_in_call
                    && recording.changes_something(step)
                    && shown(step).zip(shown(step + 1)).is_some_and(|(before, after)| before != after)
            }
            Some(wanted) => {
                let is_wanted = |step| {
                    shown(step).is_some_and(|shown| tidy(&shown) == tidy(wanted) || shown == format!("'{wanted}'"))
                };
                step > recording.start()
                    && recording.changes_something(step - 1)
                    && is_wanted(step)
                    && !is_wanted(step - 1)
            }
        }
    }
}

impl Stops {
    pub fn is_empty(&self) -> bool {
        self.breakpoints.is_empty() && self.conditions.is_empty()
    }

    pub fn has_breakpoints(&self) -> bool {
        !self.breakpoints.is_empty()
    }

    pub fn is_on(&self, line: u32) -> bool {
        self.breakpoints.contains(&line)
    }

    /// A breakpoint whose line is not among the `moved` goes.
    pub fn move_lines(&mut self, moved: &BTreeMap<u32, u32>) {
        self.breakpoints = self.breakpoints.iter().filter_map(|line| moved.get(line).copied()).collect();
    }

    pub fn toggle(&mut self, line: u32) {
        if !self.breakpoints.remove(&line) {
            self.breakpoints.insert(line);
        }
    }

    pub fn hit(&self, recording: &Recording, step: usize) -> bool {
        let on_breakpoint =
            recording.site_at(step).is_some_and(|site| site.file == 0 && self.breakpoints.contains(&site.line));
        on_breakpoint && matches!(recording.kind(step), Some(StepKind::Statement | StepKind::Call))
            || self.conditions.iter().any(|condition| condition.holds(recording, step))
    }
}
