//! The student's answers, edits and results on disk. `docs/formats.md` describes the files.

mod disk;
mod results;
mod settings;
#[cfg(test)]
mod tests;
mod transfer;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::Context;
pub use disk::write;
pub use results::{Record, Results, Status};
pub use settings::{Settings, ThemeName};
use sha2::{Digest, Sha256};

const RESULTS_FILE: &str = "progress.json";

/// The per-user data folder.
pub fn home() -> anyhow::Result<PathBuf> {
    let chosen = std::env::var_os("PLAYTRACE_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    let usual = || Some(directories::ProjectDirs::from("", "", "Playtrace")?.data_dir().to_owned());
    chosen.or_else(usual).context("there is no home folder to keep progress in; set PLAYTRACE_HOME")
}

/// Where the answer to an exercise is kept, within one student's folder.
pub fn answer_file(id: &str, is_code: bool) -> String {
    format!("answers/{id}.{}", if is_code { "py" } else { "txt" })
}

/// Where the student's version of a page's program is kept.
pub fn edit_file(chapter: &str, program: &str) -> String {
    format!("edits/{chapter}/{program}")
}

/// Where unsaved changes to a file are kept. The name depends on the file's `path` and `text`.
pub fn draft_file(name: &str, path: &str, text: &str) -> String {
    let hash: String = Sha256::digest([path, text].join("\0"))[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    edit_file(".playground", &format!("{hash}-{name}"))
}

/// One student's work on one course. Several windows may use the same folder at once.
pub struct Progress {
    folder: PathBuf,
    pub results: Results,
    /// Each file as this window last read or wrote it.
    seen: HashMap<String, Option<String>>,
    /// What went wrong, for the window to report.
    pub problems: Vec<String>,
}

impl Progress {
    pub fn open(home: &Path, course: &str) -> Self {
        let folder = home.join("courses").join(course);
        let mut progress = Self { folder, results: Results::default(), seen: HashMap::new(), problems: Vec::new() };
        progress.refresh();
        progress
    }

    /// Takes in what other windows have saved.
    pub fn refresh(&mut self) {
        let stored = disk::load(&self.folder.join(RESULTS_FILE), &mut self.problems);
        if let Some(Some(stored)) = self.report(stored) {
            self.results.merge(stored);
        }
    }

    /// Changes the results and saves them. They stay changed in memory even if saving fails.
    pub fn update(&mut self, change: impl FnOnce(&mut Results)) {
        let lock = disk::lock(&self.folder);
        let path = self.folder.join(RESULTS_FILE);
        let stored = disk::load(&path, &mut self.problems)
            .map(|stored| stored.into_iter().for_each(|stored| self.results.merge(stored)));
        change(&mut self.results);
        let saved = lock.and_then(|_lock| stored.and_then(|()| disk::save(&path, &self.results)));
        self.report(saved);
    }

    /// A saved answer or edit.
    pub fn text(&mut self, file: &str) -> Option<String> {
        let text = disk::read_text(&self.folder.join(file), &mut self.problems);
        let text = self.report(text)?;
        self.seen.insert(file.to_owned(), text.clone());
        text
    }

    /// Saves an answer or edit; `None` goes back to the original. False if it could not be saved.
    pub fn save_text(&mut self, file: &str, text: Option<&str>) -> bool {
        let saved = self.replace(file, text, false);
        if saved.is_ok() {
            self.update(|results| results.touch(file));
        }
        self.report(saved).is_some()
    }

    /// Copies a saved answer to `kept`, before the student starts it afresh.
    pub fn keep_aside(&mut self, file: &str) {
        let kept = self.text(file).map(|text| self.keep(file, &text)).transpose();
        self.report(kept);
    }

    /// The old text is kept aside if asked, or if this window has never seen it.
    fn replace(&mut self, file: &str, text: Option<&str>, keep_old: bool) -> anyhow::Result<()> {
        let _lock = disk::lock(&self.folder)?;
        let path = self.folder.join(file);
        let old = disk::read_text(&path, &mut self.problems)?;
        if let Some(old) = old.as_ref().filter(|old| Some(old.as_str()) != text) {
            let unseen = self.seen.get(file).is_none_or(|seen| seen.as_ref() != Some(old));
            if keep_old || unseen {
                let kept = self.keep(file, old)?;
                self.problems.extend((!keep_old).then(|| {
                    format!("Another window had changed {file}. That version is kept as {}.", kept.display())
                }));
            }
        }
        match text {
            Some(text) => write(&path, text.as_bytes())?,
            None if old.is_some() => {
                std::fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?
            }
            None => {}
        }
        self.seen.insert(file.to_owned(), text.map(str::to_owned));
        Ok(())
    }

    fn keep(&self, file: &str, text: &str) -> anyhow::Result<PathBuf> {
        let path = disk::unused_name(&self.folder.join("kept").join(file), "");
        write(&path, text.as_bytes()).map(|()| path)
    }

    fn report<T>(&mut self, result: anyhow::Result<T>) -> Option<T> {
        result.map_err(|error| self.problems.push(format!("{error:#}"))).ok()
    }
}
