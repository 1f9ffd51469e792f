//! The student's answers, edits and results on disk. `docs/formats.md` describes the files.

mod behind;
mod kept;
mod results;
mod settings;
mod stored;
#[cfg(test)]
mod tests;
mod transfer;
mod window;

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use anyhow::Context;
pub use kept::Version;
pub use results::{Record, Results, Status};
pub use settings::{Settings, ThemeName};
pub use transfer::HandIn;
pub use window::{Desk, WindowState};

use crate::words::t;
use crate::{disk, text};

pub const RESULTS_FILE: &str = "progress.json";

/// The per-user data folder.
pub fn home() -> anyhow::Result<PathBuf> {
    let chosen = std::env::var_os("PLAYTRACE_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    chosen.or_else(usual_home).context(t!("no-home"))
}

fn usual_home() -> Option<PathBuf> {
    Some(directories::ProjectDirs::from("", "", "Playtrace")?.data_dir().to_owned())
}

/// Where new projects go: among the user's documents, unless another data folder has been chosen.
pub fn projects_folder(home: &Path) -> PathBuf {
    match directories::UserDirs::new().filter(|_| usual_home().as_deref() == Some(home)) {
        Some(user) => user.document_dir().unwrap_or(user.home_dir()).join("Playtrace"),
        None => home.join("projects"),
    }
}

/// Where a note is seen without being looked for: on the desktop or beside the binary, unless another data
/// folder has been chosen.
pub fn desktop(home: &Path) -> PathBuf {
    let own = directories::UserDirs::new().and_then(|user| Some(user.desktop_dir()?.to_owned()));
    let seen = own.or_else(|| Some(std::env::current_exe().ok()?.parent()?.to_owned()));
    seen.filter(|_| usual_home().as_deref() == Some(home)).unwrap_or_else(|| home.to_owned())
}

/// Where the answer to an exercise is kept, within one student's folder.
pub fn answer_file(id: &str, is_code: bool) -> String {
    format!("answers/{id}.{}", if is_code { "py" } else { "txt" })
}

/// Where the student's version of a page's program is kept.
pub fn edit_file(chapter: &str, program: &str) -> String {
    format!("edits/{chapter}/{program}")
}

/// Where changes to a program from outside the course are kept. `identity` tells it from others of its name.
pub fn draft_file(name: &str, identity: &[&str]) -> String {
    edit_file(".playground", &format!("{}-{name}", text::digest(identity)))
}

/// Where the bookmarks go that belong to the program kept in `file`.
pub fn notes_file(file: &str) -> String {
    format!("notes/{file}.json")
}

/// One student's work on one course. Several windows may use the same folder at once.
///
/// Whatever cannot be saved stays here, is read back from here, and is tried again by [`Self::flush`].
#[derive(Default)]
pub struct Progress {
    folder: PathBuf,
    results: Results,
    /// Each file as this window last read or wrote it.
    seen: HashMap<String, Option<String>>,
    /// `None` for a file that is to go.
    unsaved: BTreeMap<String, Option<String>>,
    /// Why the last attempt to save failed.
    trouble: Option<String>,
    /// Courses that were left with something unsaved.
    left: Vec<Progress>,
    problems: Vec<String>,
    behind: Option<behind::Behind>,
}

impl Progress {
    pub fn open(home: &Path, course: &str) -> Self {
        Self::in_folder(home.join("courses").join(course))
    }

    fn in_folder(folder: PathBuf) -> Self {
        let mut progress = Self { folder, ..Self::default() };
        progress.refresh();
        progress
    }

    /// Turns to another course, without letting go of anything unsaved.
    pub fn switch(&mut self, home: &Path, course: &str) {
        self.catch_up();
        let mut left = std::mem::take(&mut self.left);
        left.push(std::mem::replace(self, Self::open(home, course)));
        if let Some(index) = left.iter().position(|other| other.folder == self.folder) {
            *self = left.remove(index);
        }
        left.retain(|other| other.trouble.is_some());
        self.left = left;
    }

    pub fn results(&self) -> &Results {
        &self.results
    }

    /// Why something is not saved.
    pub fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref().or_else(|| self.left.iter().find_map(Self::trouble))
    }

    /// Whether closing now would lose something that the student wrote.
    pub fn has_unsaved_text(&self) -> bool {
        !self.unsaved.is_empty() || self.left.iter().any(Self::has_unsaved_text)
    }

    /// What else has gone wrong since this was last asked.
    pub fn take_problems(&mut self) -> Vec<String> {
        std::mem::take(&mut self.problems)
    }

    /// Takes in what other windows have saved.
    pub fn refresh(&mut self) {
        if let Err(error) = self.merge_stored_results() {
            self.problems.push(format!("{error:#}"));
        }
    }

    /// Changes the results and saves them.
    pub fn update(&mut self, change: impl FnOnce(&mut Results)) {
        self.catch_up();
        let lock = stored::lock(&self.folder);
        let merged = self.merge_stored_results();
        change(&mut self.results);
        let saved = lock.and_then(|_lock| {
            let texts = self.write_texts();
            merged?;
            stored::save(&self.folder.join(RESULTS_FILE), &self.results)?;
            texts
        });
        self.trouble = saved.err().map(|error| format!("{error:#}"));
    }

    /// Saves whatever is still unsaved.
    pub fn flush(&mut self) {
        self.update(|_| {});
        for other in &mut self.left {
            other.flush();
        }
        self.left.retain(|other| other.trouble.is_some());
    }

    /// A saved answer, edit or note.
    pub fn text(&mut self, file: &str) -> Option<String> {
        if let Some(text) = self.unsaved.get(file) {
            return text.clone();
        }
        match stored::read_text(&self.folder.join(file), &mut self.problems) {
            Ok(text) => {
                self.seen.insert(file.to_owned(), text.clone());
                text
            }
            Err(error) => {
                self.problems.push(format!("{error:#}"));
                None
            }
        }
    }

    /// Saves an answer, edit or note; `None` goes back to the original.
    pub fn save_text(&mut self, file: &str, text: Option<&str>) {
        self.unsaved.insert(file.to_owned(), text.map(str::to_owned));
        self.update(|results| results.touch(file));
    }

    /// As [`Self::save_text`], noting the digest of the original that the text was made from.
    pub fn save_edit(&mut self, file: &str, text: Option<&str>, origin: &str) {
        self.results.set_origin(file, origin);
        self.save_text(file, text);
    }

    fn merge_stored_results(&mut self) -> anyhow::Result<()> {
        if let Some(stored) = stored::load(&self.folder.join(RESULTS_FILE), &mut self.problems)? {
            self.results.merge(stored);
        }
        Ok(())
    }

    /// One that fails does not hold up the others.
    fn write_texts(&mut self) -> anyhow::Result<()> {
        let mut outcome = Ok(());
        for (file, text) in std::mem::take(&mut self.unsaved) {
            if let Err(error) = self.replace(&file, text.as_deref()) {
                self.unsaved.insert(file, text);
                outcome = Err(error);
            }
        }
        outcome
    }

    /// An old text that this window has never seen is kept aside.
    fn replace(&mut self, file: &str, text: Option<&str>) -> anyhow::Result<()> {
        let path = self.folder.join(file);
        let old = stored::read_text(&path, &mut self.problems)?;
        if let Some(old) = old.as_deref().filter(|&old| Some(old) != text)
            && self.seen.get(file).is_none_or(|seen| seen.as_deref() != Some(old))
        {
            let kept = self.folder.join(self.unused_version(file));
            disk::write(&kept, &text::as_utf8(old))?;
            self.problems.push(t!("notice-other-window", file = file, kept = kept.display().to_string()));
        }
        match text {
            Some(text) => disk::write(&path, &text::as_utf8(text))?,
            None if old.is_some() => {
                std::fs::remove_file(&path).with_context(|| t!("cannot-save", path = path.display().to_string()))?;
            }
            None => {}
        }
        self.seen.insert(file.to_owned(), text.map(str::to_owned));
        Ok(())
    }
}
