//! The course: chapters, pages and exercises, loaded from Markdown, YAML and Python files.

mod borrow;
mod draft;
mod exercise;
mod fault;
mod files;
mod format;
mod game;
mod links;
mod load;
mod load_exercise;
mod markdown;
mod pack;
mod prose;
mod script;
mod search;
mod secrets;
mod translation;
mod yaml;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use crate::views::View;

pub use draft::{Draft, Wanted};
pub use exercise::{Access, Asks, Body, Choice, Code, Exercise, ExerciseKind, GAP, Method, Mistake, Prediction};
pub use fault::{Fault, Gravity};
pub use files::template;
pub use game::definition;
pub use prose::{Block, Content, Image, Level, Link, Prose, Span};
pub use script::{click, gestures, key};
pub use search::Hit;
pub use translation::{Phrases, Version, beside, original_of, stamp_in};
#[cfg(test)]
pub use yaml::parse as parse_yaml;

use crate::folder::{Files, Folder};
use crate::plan::{Inputs, Plan};
use crate::protocol::Program;
use crate::recording::{Direction, Moment};

/// Everything above this line of a program is folded away and stepped over.
const END_OF_SET_UP: &str = "# --- end of set-up ---";

#[derive(Default)]
pub struct Course {
    pub id: String,
    pub title: String,
    /// Whether it was packed without anything to judge by.
    pub is_test: bool,
    pub chapters: Vec<Chapter>,
    /// By each term's original name, in lower case.
    pub glossary: BTreeMap<String, Term>,
    /// What is wrong with the files. Whatever a fault made unusable is left out of the course.
    pub faults: Vec<Fault>,
    files: Files,
    /// The faults of what could not be read into `files`.
    unread: Vec<Fault>,
    /// The pages and YAML files that it was loaded from, which are what can be translated.
    worded: BTreeSet<String>,
}

#[derive(Clone)]
pub struct Term {
    pub name: String,
    pub definition: String,
}

#[derive(Clone)]
pub struct Chapter {
    pub id: String,
    pub title: String,
    pub summary: String,
    pub cover: Option<Arc<[u8]>>,
    pub pages: Vec<Arc<Page>>,
    /// The source of `game.py`.
    pub game: Option<String>,
}

#[derive(Clone)]
pub struct Page {
    pub id: String,
    pub title: String,
    pub prose: Prose,
    pub program: Option<Program>,
    /// The chapter's files.
    pub folder: Folder,
    pub script: Inputs,
    pub start: Option<Moment>,
    pub fails: Option<String>,
    pub views: Vec<View>,
    pub exercises: Vec<Arc<Exercise>>,
    /// Whether another course has taken it from the built-in one. Its files are then not among that course's.
    pub is_borrowed: bool,
}

impl Course {
    /// The course in a folder or a zip file, or else the built-in one, in the language that is in use.
    /// Fails only if that cannot be read.
    pub fn open(folder: Option<&Path>) -> anyhow::Result<Self> {
        Ok(match folder {
            Some(folder) => {
                let (files, faults) = files::read(folder)?;
                load::course(files, faults).into_translated()
            }
            None => Self::built_in(),
        })
    }

    pub fn is_packed_in(file: &Path) -> bool {
        crate::archive::has(file, &files::LANDMARK)
    }

    pub fn built_in() -> Self {
        load::course(files::built_in(), Vec::new()).into_translated()
    }

    /// Whether no fault has left a part of it out.
    pub fn is_whole(&self) -> bool {
        self.errors().next().is_none()
    }

    pub fn errors(&self) -> impl Iterator<Item = &Fault> {
        self.faults.iter().filter(|fault| fault.gravity == Gravity::Error)
    }

    pub fn pages(&self) -> impl Iterator<Item = &Arc<Page>> {
        self.chapters.iter().flat_map(|chapter| &chapter.pages)
    }

    /// The page before or after this one, through the whole course.
    pub fn beside(&self, page: &Page, direction: Direction) -> Option<&Arc<Page>> {
        let index = self.pages().position(|other| other.id == page.id)?;
        self.pages().nth(if direction == Direction::Forward { index + 1 } else { index.checked_sub(1)? })
    }

    pub fn exercises(&self) -> impl Iterator<Item = &Arc<Exercise>> {
        self.chapters.iter().flat_map(Chapter::exercises)
    }

    pub fn exercise(&self, id: &str) -> Option<&Arc<Exercise>> {
        self.exercises().find(|exercise| exercise.id == id)
    }

    /// The chapter with this id, or the one that has that page or exercise.
    pub fn chapter(&self, id: &str) -> Option<&Chapter> {
        self.chapters.iter().find(|chapter| chapter.id == id || chapter.pages.iter().any(|page| page.has(id)))
    }

    /// The page with this id, the page of that exercise, or the first page of that chapter.
    pub fn page(&self, id: &str) -> Option<&Arc<Page>> {
        self.chapter(id).and_then(|chapter| chapter.pages.iter().find(|page| chapter.id == id || page.has(id)))
    }

    /// A glossary entry by its original name, in any capitals.
    pub fn term(&self, name: &str) -> Option<&Term> {
        self.glossary.get(&name.to_lowercase())
    }

    /// In the order of the reader's dictionary.
    pub fn terms(&self) -> Vec<&Term> {
        let mut terms: Vec<_> = self.glossary.values().collect();
        crate::words::sort(&mut terms, |term| &term.name);
        terms
    }

    /// A fault on the first line of `file` that contains `clue`.
    pub fn fault(&self, file: &str, clue: &str, message: impl Into<String>) -> Fault {
        Fault::new(file, self.line_with(file, clue, 1), message)
    }

    /// The first line from `first` on that contains `clue`, or else `first`.
    pub fn line_with(&self, file: &str, clue: &str, first: u32) -> u32 {
        let text = self.files.get(file).and_then(|bytes| crate::text::decode(bytes).ok()).unwrap_or_default();
        (1..)
            .zip(text.lines())
            .find(|(line, text)| *line >= first && text.contains(clue))
            .map_or(first, |(line, _)| line)
    }
}

impl Chapter {
    pub fn exercises(&self) -> impl Iterator<Item = &Arc<Exercise>> {
        self.pages.iter().flat_map(|page| &page.exercises)
    }
}

impl Page {
    /// The scripted run.
    pub fn plan(&self) -> Option<Plan> {
        Some(Plan { inputs: self.script.clone(), ..Plan::new(self.program.clone()?, self.folder.clone()) })
    }

    /// Whether this is its id, or that of one of its exercises.
    pub fn has(&self, id: &str) -> bool {
        self.id == id || self.exercises.iter().any(|exercise| exercise.id == id)
    }

    pub fn shows_game(&self) -> bool {
        self.program.as_ref().is_some_and(|program| program.name() == "game.py")
    }

    /// Its own prose and that of its exercises, each with its file.
    pub fn all_prose(&self) -> Vec<(String, &Prose)> {
        let exercises = self.exercises.iter().flat_map(|exercise| {
            [&exercise.task, &exercise.explanation].map(|prose| (exercise.file("exercise.yaml"), prose))
        });
        let all = std::iter::once((format!("lessons/{}.md", self.id), &self.prose)).chain(exercises);
        all.flat_map(|(file, prose)| {
            std::iter::once(prose).chain(prose.notes()).map(move |prose| (file.clone(), prose))
        })
        .collect()
    }

    /// The exercises that the prose does not place, which go at the end.
    pub fn unplaced_exercises(&self) -> impl Iterator<Item = &Arc<Exercise>> {
        let is_placed = |id: &str| {
            self.prose
                .blocks
                .iter()
                .any(|block| matches!(&block.content, Content::Exercise(name) if name == name_of(id)))
        };
        self.exercises.iter().filter(move |exercise| !is_placed(&exercise.id))
    }
}

/// The folder that a page or an exercise is in, which for a borrowed one is not its chapter's.
pub fn chapter_of(id: &str) -> &str {
    id.split_once('/').map_or(id, |(chapter, _)| chapter)
}

/// A page's or an exercise's name within its chapter.
pub fn name_of(id: &str) -> &str {
    id.split_once('/').map_or(id, |(_, name)| name)
}

/// How many lines at the top of a program are set-up, counting the line that ends it.
pub fn set_up_lines(source: &str) -> u32 {
    let is_whole_line = |&at: &usize| {
        (at == 0 || source[..at].ends_with('\n'))
            && source[at..].lines().next().map(str::trim_end) == Some(END_OF_SET_UP)
    };
    let end = memchr::memmem::find_iter(source.as_bytes(), END_OF_SET_UP).find(is_whole_line);
    end.map_or(0, |at| crate::text::line_of(source, at))
}
