//! Answers that fail in the same way, and answers that are the same.

use std::collections::BTreeMap;

use super::{Class, Mark, names};
use crate::course::{Exercise, ExerciseKind};
use crate::protocol::{Data, Finding, Subject};
use crate::syntax::{Lexis, word_at};

/// Wrong answers to one exercise that fail alike.
pub struct Group {
    pub column: usize,
    /// The first has the shortest answer, which is the example.
    pub students: Vec<usize>,
}

#[derive(PartialEq)]
enum Way<'a> {
    Known(usize),
    Words(Vec<&'a str>),
    /// The error's type, whatever names its message quotes.
    Error(&'a str),
    Result(std::mem::Discriminant<Finding>, Option<(&'a Subject, &'a [String], &'a Option<Data>)>),
}

impl<'a> Way<'a> {
    fn of(mark: &'a Mark, exercise: &Exercise) -> Self {
        let verdict = &mark.verdict;
        let kind = std::mem::discriminant(&verdict.finding);
        match (verdict.mistake, &verdict.failure, &verdict.finding) {
            (Some(index), ..) => Self::Known(index),
            _ if exercise.code().is_none() => Self::Words(mark.answer.split_whitespace().collect()),
            (.., Finding::Banned { name, .. }) => Self::Words(vec![name]),
            (_, Some(failure), _) => Self::Error(&failure.kind),
            (.., Finding::OutOfTime { .. } | Finding::PrintedInstead | Finding::OverBudget { .. }) => {
                Self::Result(kind, None)
            }
            _ => Self::Result(kind, verdict.case.as_ref().map(|case| (&case.subject, &case.typed[..], &case.actual))),
        }
    }
}

fn without_blanks(code: &str) -> Vec<&str> {
    code.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect()
}

impl Class {
    fn marks(&self, column: usize) -> impl Iterator<Item = (usize, &Mark)> {
        self.students.iter().enumerate().filter_map(move |(row, student)| Some((row, student.marks[column].as_ref()?)))
    }

    /// The largest first.
    pub fn groups(&self, column: usize) -> Vec<Group> {
        let mut wrong: Vec<_> = self.marks(column).filter(|(_, mark)| !mark.verdict.passed()).collect();
        wrong.sort_by_key(|(_, mark)| mark.answer.len());
        let mut groups: Vec<(Way, Group)> = Vec::new();
        for (row, mark) in wrong {
            let way = Way::of(mark, &self.exercises[column]);
            match groups.iter_mut().find(|(other, _)| *other == way) {
                Some((_, group)) => group.students.push(row),
                None => groups.push((way, Group { column, students: vec![row] })),
            }
        }
        groups.sort_by_key(|(_, group)| std::cmp::Reverse(group.students.len()));
        groups.into_iter().map(|(_, group)| group).collect()
    }

    /// Each set of students who wrote the same code, where they write freely: right answers to the other kinds are bound to be the same.
    pub fn twins(&self, column: usize) -> Vec<Vec<usize>> {
        let exercise = &self.exercises[column];
        let is_free = matches!(exercise.kind, ExerciseKind::Function | ExerciseKind::Program);
        let Some(code) = exercise.code().filter(|_| is_free) else { return Vec::new() };
        let mut by_text: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (row, mark) in self.marks(column) {
            by_text.entry(without_blanks(&mark.answer)).or_default().push(row);
        }
        by_text.retain(|text, rows| rows.len() > 1 && !text.is_empty() && *text != without_blanks(&code.starter));
        by_text.into_values().collect()
    }

    /// In the order of the class.
    pub fn names(&self, rows: &[usize]) -> String {
        let mut rows = rows.to_vec();
        rows.sort_unstable();
        rows.iter().map(|&row| self.students[row].name.as_str()).collect::<Vec<_>>().join(" · ")
    }

    /// A group's example, without its author's name in any comment or docstring.
    pub fn example(&self, group: &Group) -> Option<Mark> {
        let student = &self.students[*group.students.first()?];
        let mut mark = student.marks[group.column].clone()?;
        if self.exercises[group.column].code().is_some() {
            mark.answer = without_name(&mark.answer, &student.name);
            mark.verdict.definitions = mark.verdict.definitions.map(|code| without_name(&code, &student.name));
        }
        Some(mark)
    }
}

/// Other strings stay as they are, since the code might then do something else.
pub(super) fn without_name(code: &str, name: &str) -> String {
    let lexis = Lexis::of(code);
    let is_aside = |start: usize| ["#", "\"\"\"", "'''"].iter().any(|opening| code[start..].starts_with(opening));
    let (mut kept, mut at) = (String::new(), 0);
    while let Some(character) = code[at..].chars().next() {
        let word = &code[at..word_at(code, at).end.max(at + character.len_utf8())];
        let is_name = names::words(word).any(|word| word.chars().count() > 1 && names::is_part_of(word, name));
        kept += if is_name && lexis.inside(at).is_some_and(is_aside) { "…" } else { word };
        at += word.len();
    }
    kept
}
