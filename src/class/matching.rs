//! Tells which exercise a file answers: by where it lies, by its name, or else by what it defines.

use std::sync::Arc;

use super::names::{squashed, without_copy_mark};
use crate::course::{Exercise, chapter_of, name_of};

/// How an exercise was told, the surest last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clue {
    Definition,
    PartOfName,
    Name,
    Exported,
}

pub enum Match {
    None,
    /// It could be any of these.
    Ambiguous(Vec<usize>),
    Answer(Answer),
}

pub struct Answer {
    /// Indices of exercises. Only a file that defines several functions has more than one.
    pub columns: Vec<usize>,
    pub clue: Clue,
    pub copy: u32,
    pub is_python: bool,
    /// What else its name says, which may be whose it is.
    pub rest: String,
}

pub struct Matcher<'a> {
    exercises: &'a [Arc<Exercise>],
    /// What each may be called, the surest first.
    keys: Vec<[String; 4]>,
}

/// A file's name without its endings and marks of copying, the copy's number, and whether it is Python.
fn stem(mut name: &str) -> (&str, u32, bool) {
    let (mut copy, mut is_python) = (0, false);
    loop {
        let (original, number) = without_copy_mark(name);
        copy = copy.max(number);
        let Some((rest, ending)) = original.rsplit_once('.') else { return (original, copy, is_python) };
        match ending.to_lowercase().as_str() {
            "py" | "pyw" => is_python = true,
            "txt" | "csv" => {}
            _ => return (original, copy, is_python),
        }
        name = rest;
    }
}

impl<'a> Matcher<'a> {
    pub fn new(exercises: &'a [Arc<Exercise>]) -> Self {
        let keys = |exercise: &Arc<Exercise>| {
            [&exercise.id, name_of(&exercise.id), exercise.function().unwrap_or_default(), &exercise.title]
                .map(squashed)
        };
        Self { exercises, keys: exercises.iter().map(keys).collect() }
    }

    fn called(&self, name: &str) -> Vec<usize> {
        let name = squashed(name);
        let by_key = |key: usize| (0..self.keys.len()).filter(|&column| self.keys[column][key] == name).collect();
        (0..4).map(by_key).find(|found: &Vec<_>| !found.is_empty() && !name.is_empty()).unwrap_or_default()
    }

    /// The exercises named by the longest run of words in a name, and the words around that run.
    fn named_within(&self, name: &str) -> (Vec<usize>, String) {
        const LONGEST: usize = 8;
        let words: Vec<_> = name.split_inclusive(|character: char| !character.is_alphanumeric()).collect();
        for length in (1..words.len().min(LONGEST)).rev() {
            for start in (0..=words.len() - length).rev() {
                let found = self.called(&words[start..start + length].concat());
                if !found.is_empty() {
                    // Learning platforms put a student's name first, and numbers after it.
                    let around = [&words[..start], &words[start + length..]].map(<[&str]>::concat);
                    let names = around.iter().map(|part| {
                        let is_word = |word: &&str| word.contains(char::is_alphabetic) && *word != "LATE";
                        part.split(['_', ' ']).filter(is_word).collect::<Vec<_>>().join(" ")
                    });
                    let rest = names.into_iter().find(|name| !name.is_empty()).unwrap_or_default();
                    return (found, rest.trim_matches(['-', '.', ',']).to_owned());
                }
            }
        }
        Default::default()
    }

    fn is_defined(&self, column: usize, text: &str) -> bool {
        self.exercises[column].function().is_some_and(|function| crate::course::definition(text, function).is_some())
    }

    /// Keeps the exercises that fit the file's folders, its kind and its text best.
    fn narrow(&self, columns: &mut Vec<usize>, folders: &[&str], is_python: bool, text: &str) {
        let is_in_chapter = |column: usize| {
            folders.iter().any(|folder| squashed(folder) == squashed(chapter_of(&self.exercises[column].id)))
        };
        let is_of_kind = |column: usize| !is_python || self.exercises[column].code().is_some();
        let tests: [&dyn Fn(usize) -> bool; 3] = [&is_in_chapter, &is_of_kind, &|column| self.is_defined(column, text)];
        for test in tests {
            if columns.iter().any(|&column| test(column)) {
                columns.retain(|&column| test(column));
            }
        }
    }

    /// `folders` are those around the file, the innermost last.
    pub fn find(&self, folders: &[&str], file: &str, text: &str) -> Match {
        let (name, copy, is_python) = stem(file);
        let answer = |columns, clue, rest| Match::Answer(Answer { columns, clue, copy, is_python, rest });
        if let [.., area, chapter] = folders
            && area.eq_ignore_ascii_case("answers")
        {
            let id = format!("{chapter}/{name}").to_lowercase();
            // The same name in another chapter is another exercise, perhaps of another course.
            if let Some(column) = self.exercises.iter().position(|exercise| exercise.id == id) {
                return answer(vec![column], Clue::Exported, String::new());
            } else if !self.exercises.iter().any(|exercise| chapter_of(&exercise.id).eq_ignore_ascii_case(chapter)) {
                return Match::None;
            }
        }
        let (mut columns, mut clue, mut rest) = (self.called(name), Clue::Name, String::new());
        if columns.is_empty() && is_python {
            ((columns, rest), clue) = (self.named_within(name), Clue::PartOfName);
            if columns.is_empty() {
                columns = folders.last().map(|folder| self.called(folder)).unwrap_or_default();
            }
            columns.retain(|&column| self.exercises[column].code().is_some());
        }
        self.narrow(&mut columns, folders, is_python, text);
        match columns.len() {
            0 if is_python => self
                .defined_in(folders, text)
                .map_or_else(|other| other, |all| answer(all, Clue::Definition, String::new())),
            0 => Match::None,
            1 => answer(columns, clue, rest),
            _ => Match::Ambiguous(columns),
        }
    }

    /// The exercises whose functions a text defines, if each function is that of only one.
    fn defined_in(&self, folders: &[&str], text: &str) -> Result<Vec<usize>, Match> {
        let mut columns: Vec<_> = (0..self.exercises.len()).filter(|&column| self.is_defined(column, text)).collect();
        self.narrow(&mut columns, folders, true, text);
        let function = |column: usize| self.exercises[column].function();
        let has_twin =
            |&column: &usize| columns.iter().any(|&other| other != column && function(other) == function(column));
        match columns.iter().any(has_twin) {
            _ if columns.is_empty() => Err(Match::None),
            true => Err(Match::Ambiguous(columns)),
            false => Ok(columns),
        }
    }
}
