//! Finds each student's answers, and remarks on every file that is not one.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::ensure;

use super::gather::{Content, Node, gather};
use super::matching::{Clue, Match, Matcher};
use super::owners::{self, Pile};
use super::parcel::{Paper, Parcel};
use super::roll::Roll;
use super::{Remark, names};
use crate::course::{Course, Exercise};
use crate::progress::{Record, Results, answer_file};
use crate::words::t;

const OTHER_ARCHIVES: [&str; 5] = [".7z", ".rar", ".tar", ".gz", ".tgz"];

/// Where a class's work is.
#[derive(Clone, Default)]
pub struct Source {
    /// A folder or a zip file.
    pub work: PathBuf,
    /// Without one, a list that lies among the work is used.
    pub list: Option<PathBuf>,
    /// What the teacher has put among the work, or will.
    pub ignored: Vec<PathBuf>,
}

pub struct Entrant {
    pub name: String,
    /// For each exercise: the text, or why it cannot be read.
    pub answers: Vec<Option<Result<String, String>>>,
    pub records: Vec<Record>,
    pub is_missing: bool,
}

struct Intake<'a> {
    course: &'a Course,
    exercises: &'a [Arc<Exercise>],
    remarks: Vec<Remark>,
}

/// The students in order of name.
pub fn read(
    course: &Course,
    exercises: &[Arc<Exercise>],
    source: &Source,
) -> anyhow::Result<(Vec<Entrant>, Vec<Remark>)> {
    let mut intake = Intake { course, exercises, remarks: Vec::new() };
    let ignored: Vec<_> = source.ignored.iter().chain(&source.list).cloned().collect();
    let mut top = gather(&source.work, &ignored, &mut intake.remarks)?;
    let roll = match &source.list {
        Some(path) => Roll::read(path)?,
        None => intake.take_list(&mut top),
    };
    let top = Parcel::open(top, &[], &Matcher::new(exercises), &mut intake.remarks);
    let (piles, strays) = owners::sort(&top, &roll, &mut intake.remarks);
    let mut entrants: Vec<_> = piles.iter().map(|pile| intake.entrant(pile)).collect();
    for file in strays {
        intake.remarks.push(intake.remark_on(file).unwrap_or_else(|| Remark::Nameless { path: file.path.clone() }));
    }
    ensure!(!entrants.is_empty(), nobody_in(&source.work, &intake.remarks));
    intake.call_roll(&roll, &mut entrants);
    entrants.sort_by(|first, second| names::order(&first.name, &second.name));
    intake.remarks.dedup();
    Ok((entrants, intake.remarks))
}

fn nobody_in(work: &Path, remarks: &[Remark]) -> String {
    let first = t!("class-nobody", path = work.display().to_string());
    std::iter::once(first).chain(remarks.iter().map(Remark::to_string)).collect::<Vec<_>>().join("\n")
}

impl Intake<'_> {
    fn take_list(&mut self, top: &mut Node) -> Roll {
        let name = top.children.keys().find(|name| Roll::is_list(name)).cloned();
        let Some(Node { path, content: Content::Text(text), .. }) = name.and_then(|name| top.children.remove(&name))
        else {
            return Roll::default();
        };
        let roll = text.and_then(|text| Roll::parse(&path, &text).map_err(|error| error.to_string()));
        roll.map_err(|cause| self.remarks.push(Remark::Unreadable { path, cause })).unwrap_or_default()
    }

    fn ids(&self, columns: &[usize]) -> String {
        columns.iter().map(|&column| self.exercises[column].id.as_str()).collect::<Vec<_>>().join(", ")
    }

    /// Why a file cannot be judged.
    fn remark_on(&self, file: &Paper) -> Option<Remark> {
        let path = file.path.clone();
        Some(match (&file.text, &file.matched) {
            (None, _) if OTHER_ARCHIVES.iter().any(|ending| path.to_lowercase().ends_with(ending)) => {
                Remark::OtherArchive { path }
            }
            (None, _) => Remark::NotText { path },
            (Some(Err(cause)), _) => Remark::Unreadable { path, cause: cause.clone() },
            (_, Match::None) => Remark::Unmatched { path },
            (_, Match::Ambiguous(columns)) => Remark::SeveralExercises { path, exercises: self.ids(columns) },
            (_, Match::Answer(_)) => return None,
        })
    }

    fn entrant(&mut self, pile: &Pile) -> Entrant {
        let mut files: Vec<_> = pile.files.iter().map(|&file| (file, None)).collect();
        let mut results = Results::default();
        for folder in &pile.folders {
            with_results(folder, None, &mut files);
        }
        let parcels: Vec<_> = pile.folders.iter().flat_map(|folder| folder.all()).collect();
        for parcel in &parcels {
            results.merge(parcel.results.clone().unwrap_or_default());
            if let Some(label) = parcel.label.as_ref().filter(|label| label.course != self.course.id) {
                self.remarks.push(Remark::OtherCourse { path: parcel.path.clone(), course: label.course.clone() });
            }
        }
        for (file, _) in &files {
            self.remarks.extend(self.remark_on(file));
            if let Some(answer) = file.answer().filter(|answer| answer.clue < Clue::Name) {
                self.remarks.push(Remark::Guessed { path: file.path.clone(), exercises: self.ids(&answer.columns) });
            }
        }
        let answers: Vec<_> = (0..self.exercises.len()).map(|column| self.choose(column, &files)).collect();
        if answers.iter().all(Option::is_none) && !parcels.iter().any(|parcel| parcel.is_refused) {
            self.remarks.push(Remark::NoAnswers { student: pile.name.clone() });
        }
        let records = self.exercises.iter().map(|exercise| results.record(&exercise.id)).collect();
        Entrant { name: pile.name.clone(), answers, records, is_missing: false }
    }

    /// Of several answers to one exercise: one that can be read, the most surely meant, and then the latest.
    fn choose(&mut self, column: usize, files: &[(&Paper, Option<&Results>)]) -> Option<Result<String, String>> {
        let exercise = &self.exercises[column];
        let slot = answer_file(&exercise.id, exercise.code().is_some());
        let mut rivals = Vec::new();
        for &(file, results) in files {
            let Some(answer) = file.answer().filter(|answer| answer.columns.contains(&column)) else { continue };
            let changed = results.and_then(|results| results.changed.get(&slot));
            let is_readable = matches!(file.text, Some(Ok(_)));
            rivals.push(((is_readable, answer.clue, changed, answer.copy, answer.is_python), file));
        }
        let &(_, chosen) = rivals.iter().max_by_key(|(rank, _)| rank)?;
        for (_, other) in rivals.iter().filter(|(_, other)| other.text != chosen.text) {
            let (path, graded) = (other.path.clone(), chosen.path.clone());
            self.remarks.push(Remark::Superseded { path, exercise: exercise.id.clone(), graded });
        }
        chosen.text.clone()
    }

    fn call_roll(&mut self, roll: &Roll, entrants: &mut Vec<Entrant>) {
        // Namesakes have something in brackets after the listed name.
        let is = |entrant: &Entrant, listed: &str| {
            entrant.name.strip_prefix(listed).is_some_and(|rest| rest.is_empty() || rest.starts_with(" ("))
        };
        for entrant in entrants.iter().filter(|_| !roll.names().is_empty()) {
            if !roll.names().iter().any(|listed| is(entrant, listed)) {
                self.remarks.push(Remark::NotListed { student: entrant.name.clone() });
            }
        }
        for listed in roll.names() {
            if !entrants.iter().any(|entrant| is(entrant, listed)) {
                self.remarks.push(Remark::Missing { student: listed.clone() });
                let count = self.exercises.len();
                let (answers, records) = (vec![None; count], vec![Record::default(); count]);
                entrants.push(Entrant { name: listed.clone(), answers, records, is_missing: true });
            }
        }
    }
}

/// Lists every file, with the results that were exported along with it.
fn with_results<'a>(folder: &'a Parcel, outer: Option<&'a Results>, files: &mut Vec<(&'a Paper, Option<&'a Results>)>) {
    let results = folder.results.as_ref().or(outer);
    files.extend(folder.files.iter().map(|file| (file, results)));
    for inner in &folder.folders {
        with_results(inner, results, files);
    }
}
