//! A page for each student, with what they wrote and the case that it failed. It holds no solution.

use std::collections::BTreeSet;

use super::html::{document, element, listing, message};
use crate::class::{Class, Mark, Student};
use crate::course::Exercise;
use crate::disk::portable_name;
use crate::protocol::{Case, Data};
use crate::text::{escape_markup, free_name, shorten};
use crate::words::t;

const LONGEST_ANSWER: usize = 20_000;
const MOST_LINES: usize = 60;

/// Each file's name and HTML.
pub fn feedback(class: &Class) -> Vec<(String, String)> {
    let mut taken = BTreeSet::new();
    let file = |student: &Student| {
        // Some disks take no notice of capitals.
        let name = free_name(&portable_name(&student.name), ' ', |name| taken.insert(name.to_lowercase()));
        (format!("{name}.html"), page(class, student))
    };
    class.students.iter().map(file).collect()
}

fn page(class: &Class, student: &Student) -> String {
    let total = student.total(class.all());
    let mut html = message(&match student.is_missing {
        true => t!("class-missing"),
        false => t!("feedback-total", passed = total.passed, answered = total.answered),
    });
    for (title, columns) in class.chapters.iter().filter(|_| !student.is_missing) {
        html += &element("h2", title);
        let mut unanswered = Vec::new();
        for column in class.answered(columns.clone()) {
            match &student.marks[column] {
                Some(own) => html += &mark(&class.exercises[column], own),
                None => unanswered.push(class.exercises[column].title.as_str()),
            }
        }
        if !unanswered.is_empty() {
            html += &element("p", &t!("feedback-unanswered", titles = unanswered.join(" · ")));
        }
    }
    document(&format!("{} · {}", student.name, class.title), &html)
}

fn mark(exercise: &Exercise, mark: &Mark) -> String {
    let class = if mark.verdict.passed() { "good" } else { "bad" };
    let heading = format!(
        "<h3>{} <span class=\"{class}\">{}</span></h3>\n",
        escape_markup(&exercise.title),
        escape_markup(&mark.verdict.word())
    );
    let body = if mark.verdict.passed() { String::new() } else { failure(exercise, mark) };
    format!("<aside>\n{heading}{body}</aside>\n")
}

/// A wrong answer, what is wrong with it, and its case.
pub(super) fn failure(exercise: &Exercise, mark: &Mark) -> String {
    let answer = Some(mark.as_given(exercise)).filter(|answer| !answer.trim().is_empty());
    let answer = answer.map(|answer| listing(&shorten(answer, LONGEST_ANSWER))).unwrap_or_default();
    answer
        + &message(&mark.verdict.caption(exercise))
        + &mark.verdict.translated(exercise).case.as_ref().map(picture).unwrap_or_default()
}

fn picture(case: &Case) -> String {
    let arguments = case.arguments.iter().filter(|(_, data)| !matches!(data, Data::Single(_)));
    let mut figures: String = arguments.map(|(name, data)| figure(name, data, data, "")).collect();
    if let (Some(expected), Some(actual)) = (&case.expected, &case.actual) {
        figures += &figure(&t!("verdict-expected"), expected, actual, "good");
        figures += &figure(&t!("verdict-yours"), actual, expected, "bad");
    }
    format!("<div class=\"case\">\n{figures}</div>\n")
}

fn rows(data: &Data) -> Vec<&[String]> {
    match data {
        Data::Transcript(lines) => lines.chunks(1).collect(),
        _ => data.rows(),
    }
}

/// The cells in which `data` differs from `other` get the `class`.
fn figure(caption: &str, data: &Data, other: &Data, class: &str) -> String {
    let other = rows(other);
    let mut html = String::new();
    for (row, cells) in rows(data).into_iter().enumerate().take(MOST_LINES) {
        html += "<div>";
        for (column, cell) in cells.iter().enumerate() {
            let is_same = other.get(row).and_then(|cells| cells.get(column)) == Some(cell);
            html += &format!(
                "<span class=\"{}\">{}</span>",
                if is_same { "" } else { class },
                escape_markup(&shorten(cell, 300))
            );
        }
        html += "</div>\n";
    }
    let shape = if matches!(data, Data::Grid(_)) { "cells grid" } else { "cells" };
    format!("<figure>{}<div class=\"{shape}\">\n{html}</div></figure>\n", element("figcaption", caption))
}
