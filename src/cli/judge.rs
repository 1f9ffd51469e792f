//! `check` and `grade`.

use std::path::Path;

use anyhow::{Context, ensure};
use serde_json::json;

use super::{Success, ensure_whole, say, with_progress};
use crate::check::{self, Class, Watch};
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
        say(format_args!("{word}. {message}"))?;
    }
    Ok(verdict.passed())
}

pub fn grade(course: &Course, folder: &Path, csv: &Path) -> Success {
    ensure_whole(course)?;
    let class = with_progress(|watch| Class::grade(course, folder, watch))?;
    crate::disk::write(csv, &class.csv()?)?;
    let marks = || class.students.iter().flat_map(|(_, marks)| marks).flatten();
    let passed = marks().filter(|mark| mark.verdict.passed()).count();
    say(format_args!(
        "{}: {passed} of {} passed.",
        text::count(class.students.len(), "student"),
        text::count(marks().count(), "answer")
    ))?;
    Ok(true)
}
