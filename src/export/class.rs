//! The teacher's page about a whole class.

use super::feedback::failure;
use super::html::{document, element, message, table};
use crate::class::{Class, Student, Total};
use crate::text::escape_markup;
use crate::words::t;

fn headings(first: String) -> Vec<String> {
    std::iter::once(first).chain(Total::headings()).collect()
}

fn row(name: &str, total: Total) -> Vec<String> {
    std::iter::once(name.to_owned()).chain(total.counts().map(|count| count.to_string())).collect()
}

pub fn report(class: &Class) -> String {
    let mut html = message(&class.summary());
    let student = |student: &Student| {
        let name = if student.is_missing {
            format!("{} · {}", student.name, t!("class-missing"))
        } else {
            student.name.clone()
        };
        let by_chapter = class.chapters.iter().map(|(_, columns)| student.total(columns.clone()).passed.to_string());
        row(&name, student.total(class.all())).into_iter().chain(by_chapter).collect()
    };
    let first = headings(t!("class-student")).into_iter().chain(class.chapters.iter().map(|(title, _)| title.clone()));
    let students = table(std::iter::once(first.collect()).chain(class.students.iter().map(student)), escape_markup);
    html += &format!("<div class=\"wide\">{students}</div>\n");
    if !class.remarks.is_empty() {
        html += &element("h2", &t!("class-remarks", count = class.remarks.len()));
        html.extend(class.remarks.iter().map(|remark| element("p", &remark.to_string())));
    }
    for (title, columns) in &class.chapters {
        html += &element("h2", title);
        let exercises = class
            .answered(columns.clone())
            .map(|column| row(&class.exercises[column].title, class.total(column..column + 1)));
        let last = row(&t!("class-together"), class.total(columns.clone()));
        html += &table(std::iter::once(headings(t!("class-exercise"))).chain(exercises).chain([last]), escape_markup);
        html.extend(class.answered(columns.clone()).map(|column| exercise(class, column)));
    }
    document(&format!("{} · {}", t!("class"), class.title), &html)
}

fn exercise(class: &Class, column: usize) -> String {
    let exercise = &class.exercises[column];
    let mut html = String::new();
    for group in class.groups(column) {
        let heading = element(
            "h4",
            &format!("{}: {}", t!("class-students", count = group.students.len()), class.names(&group.students)),
        );
        html.extend(
            class.example(&group).map(|mark| format!("<aside>\n{heading}{}</aside>\n", failure(exercise, &mark))),
        );
    }
    for twins in class.twins(column) {
        html += &element("p", &t!("class-twins", names = class.names(&twins)));
    }
    if html.is_empty() { html } else { element("h3", &exercise.title) + &html }
}
