//! The course: chapters, pages and exercises, loaded from Markdown, YAML and Python files.

mod exercise;
mod fault;
mod files;
mod game;
mod load;
mod load_exercise;
mod prose;
mod script;
mod search;
mod yaml;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use crate::views::View;

pub use exercise::{Access, Asks, Body, Choice, Code, Exercise, ExerciseKind, GAP, Mistake, Prediction};
pub use fault::{Fault, Gravity};
pub use files::template;
pub use prose::{Block, Content, Link, Prose, Span};
pub use script::{click, gestures, key};
pub use search::Hit;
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
    pub chapters: Vec<Chapter>,
    pub glossary: BTreeMap<String, String>,
    /// What is wrong with the files. Whatever a fault made unusable is left out of the course.
    pub faults: Vec<Fault>,
    files: Files,
}

pub struct Chapter {
    pub id: String,
    pub title: String,
    pub summary: String,
    pub cover: Option<Arc<[u8]>>,
    pub pages: Vec<Arc<Page>>,
    /// The source of `game.py`.
    pub game: Option<String>,
}

pub struct Page {
    pub id: String,
    pub title: String,
    pub prose: Prose,
    pub program: Program,
    /// The chapter's files.
    pub folder: Folder,
    pub script: Inputs,
    pub start: Option<Moment>,
    pub fails: Option<String>,
    pub views: Vec<View>,
    pub exercises: Vec<Arc<Exercise>>,
}

impl Course {
    /// The course in `folder`, or else the built-in one. Fails only if the folder cannot be read.
    pub fn open(folder: Option<&Path>) -> anyhow::Result<Self> {
        Ok(match folder {
            Some(folder) => {
                let (files, faults) = files::read(folder)?;
                load::course(files, faults)
            }
            None => Self::built_in(),
        })
    }

    pub fn built_in() -> Self {
        load::course(files::built_in(), Vec::new())
    }

    /// Whether no fault has left a part of it out.
    pub fn is_whole(&self) -> bool {
        self.faults.iter().all(|fault| fault.gravity != Gravity::Error)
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

    /// The chapter with this id, or the one that a page or exercise id belongs to.
    pub fn chapter(&self, id: &str) -> Option<&Chapter> {
        self.chapters.iter().find(|chapter| chapter.id == chapter_of(id))
    }

    /// The page with this id, the page of that exercise, or the first page of that chapter.
    pub fn page(&self, id: &str) -> Option<&Arc<Page>> {
        let holds = |page: &Page| page.exercises.iter().any(|exercise| exercise.id == id);
        self.pages().find(|page| page.id == id || chapter_of(&page.id) == id || holds(page))
    }

    /// A glossary entry, in any capitals.
    pub fn definition(&self, term: &str) -> Option<&str> {
        let term = term.to_lowercase();
        self.glossary.iter().find(|(known, _)| known.to_lowercase() == term).map(|(_, text)| text.as_str())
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
    pub fn plan(&self) -> Plan {
        Plan { inputs: self.script.clone(), ..Plan::new(self.program.clone(), self.folder.clone()) }
    }
}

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
