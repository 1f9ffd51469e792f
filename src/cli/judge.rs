//! `check`.

use std::path::Path;

use anyhow::{Context, ensure};
use serde_json::json;

use super::{Success, ensure_whole, say};
use crate::check::{self, Watch};
use crate::course::Course;
use crate::protocol::Judgement;
use crate::text;
use crate::words::t;

pub fn check(course: &Course, id: &str, file: &Path, json: bool) -> Success {
    if course.exercise(id).is_none() {
        ensure_whole(course)?;
    }
    let exercise = course.exercise(id).with_context(|| {
        match text::nearest(id, course.exercises().map(|exercise| exercise.id.as_str())) {
            Some(near) => format!("there is no exercise {id}; did you mean {near}?"),
            None => format!("there is no exercise {id}; `playtrace course list` shows them all"),
        }
    })?;
    let verdict = check::judge(exercise, &text::read(file)?, &Watch::default());
    let message = verdict.message(exercise);
    ensure!(verdict.judgement() != Judgement::Broken, message);
    if json {
        say(json!({"passed": verdict.passed(), "message": message, "verdict": verdict.judgement()}))?;
    } else {
        let word = match verdict.judgement() {
            Judgement::Passed => t!("verdict-passed-plainly"),
            Judgement::Timeout => t!("verdict-timeout"),
            _ => t!("verdict-failed"),
        };
        say(t!("verdict-line", word = word, message = message))?;
    }
    Ok(verdict.passed())
}
