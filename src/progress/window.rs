//! How the window was left, whatever the course. It belongs to this computer, so it is never exported.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::stored;

const FILE: &str = "window.json";
const MOST_RECENT: usize = 12;
const MOST_DESKS: usize = 40;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WindowState {
    /// The course's folder or file, unless it is the built-in one.
    pub course: Option<String>,
    pub size: Option<[f32; 2]>,
    pub is_maximised: bool,
    /// The share of its room that each pane has been dragged to.
    pub panes: BTreeMap<String, f32>,
    /// Which of a page's programs was in front.
    pub tab: Option<usize>,
    /// The main file of each project, the latest first.
    recent: Vec<String>,
    /// The folder or file of each course that has been opened, with its title, the latest first.
    courses: Vec<(String, String)>,
    /// By where the main file's changes are kept, the latest first.
    desks: Vec<(String, Desk)>,
}

/// How one program's files were left.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Desk {
    pub tabs: Vec<String>,
    pub shown: String,
    /// In bytes.
    pub carets: BTreeMap<String, usize>,
    /// Each a line, and the name of its file.
    pub breakpoints: BTreeSet<(u32, String)>,
    /// `None` if the list has never been shown.
    pub lists_files: Option<bool>,
}

impl WindowState {
    pub fn load(home: &Path, problems: &mut Vec<String>) -> Self {
        let loaded = stored::load(&home.join(FILE), problems).map_err(|error| problems.push(format!("{error:#}")));
        loaded.ok().flatten().unwrap_or_default()
    }

    /// Before there is a window to report a fault in. A damaged file is left for [`Self::load`].
    pub fn peek(home: &Path) -> Self {
        stored::peek(&home.join(FILE))
    }

    /// Projects and courses that another window has opened meanwhile stay in the list.
    pub fn save(&self, home: &Path) -> anyhow::Result<()> {
        let (path, mut merged) = (home.join(FILE), self.clone());
        let others = stored::load::<Self>(&path, &mut Vec::new())?.unwrap_or_default();
        merged
            .courses
            .extend(others.courses.into_iter().filter(|(other, _)| self.courses.iter().all(|(own, _)| own != other)));
        merged.courses.truncate(MOST_RECENT);
        merged.recent.extend(others.recent.into_iter().filter(|other| !self.recent.contains(other)));
        merged.recent.truncate(MOST_RECENT);
        stored::save(&path, &merged)
    }

    /// The main file of each recent project that is still there, once for each folder.
    pub fn recent(&self) -> Vec<&Path> {
        let mut recent: Vec<&Path> = Vec::new();
        for main in self.recent.iter().map(Path::new).filter(|main| main.is_file()) {
            if recent.iter().all(|later| later.parent() != main.parent()) {
                recent.push(main);
            }
        }
        recent
    }

    /// The main file of each recent project whose folder has gone.
    pub fn vanished(&self) -> impl Iterator<Item = &Path> {
        self.recent.iter().map(Path::new).filter(|main| main.parent().is_some_and(|folder| !folder.exists()))
    }

    pub fn has_opened(&self, main: &Path) -> bool {
        self.recent.iter().any(|recent| Path::new(recent) == main)
    }

    pub fn note_opened(&mut self, main: &Path) {
        let main = main.to_string_lossy().into_owned();
        self.recent.retain(|other| *other != main);
        self.recent.insert(0, main);
        self.recent.truncate(MOST_RECENT);
    }

    /// Those that are still there.
    pub fn courses(&self) -> Vec<(&Path, &str)> {
        let all = self.courses.iter().map(|(place, title)| (Path::new(place), title.as_str()));
        all.filter(|(place, _)| place.exists()).collect()
    }

    pub fn note_course(&mut self, place: &Path, title: &str) {
        let place = place.to_string_lossy().into_owned();
        self.courses.retain(|(other, _)| *other != place);
        self.courses.insert(0, (place, title.to_owned()));
        self.courses.truncate(MOST_RECENT);
    }

    pub fn desk(&self, slot: &str) -> Option<&Desk> {
        self.desks.iter().find(|(own, _)| own == slot).map(|(_, desk)| desk)
    }

    pub fn note_desk(&mut self, slot: &str, desk: Desk) {
        if self.desk(slot) != Some(&desk) {
            self.desks.retain(|(own, _)| own != slot);
            self.desks.insert(0, (slot.to_owned(), desk));
            self.desks.truncate(MOST_DESKS);
        }
    }
}
