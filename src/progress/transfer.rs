//! Carries a student's work to another computer, or to the teacher, as a folder or as one file.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use anyhow::{bail, ensure};
use serde::{Deserialize, Serialize};

use super::results::milliseconds;
use super::{Progress, RESULTS_FILE, Results, stored};
use crate::folder::{Files, Folder};
use crate::words::t;
use crate::{archive, disk, text};

const AREAS: [&str; 3] = ["answers/", "edits/", "notes/"];
const ENDINGS: [&str; 5] = [".py", ".pyde", ".pyw", ".txt", ".json"];
const DEEPEST: usize = 12;

/// Says whose work a hand-in is.
#[derive(Serialize, Deserialize)]
pub struct HandIn {
    pub student: String,
    /// The course's id.
    pub course: String,
}

impl HandIn {
    pub const FILE: &str = "hand-in.json";

    pub fn parse(text: &str, path: &Path) -> anyhow::Result<Self> {
        stored::parse_whole(text, path)
    }
}

/// A student's texts by file, and their results.
struct Work {
    texts: BTreeMap<String, String>,
    results: Results,
}

/// The answers, edits and notes in a student's folder, without what file managers and failed saves leave.
fn work_files(root: &Path) -> Vec<String> {
    let folder = Folder::Disk(root.to_owned());
    let mut files = Vec::new();
    let mut waiting = AREAS.map(str::to_owned).to_vec();
    while let Some(path) = waiting.pop() {
        for name in folder.list(&path).unwrap_or_default() {
            if name.starts_with('.') && name != ".playground/" || name.contains(".damaged-") {
                continue;
            }
            if name.ends_with('/') && path.matches('/').count() < DEEPEST {
                waiting.push(format!("{path}{name}"));
            } else if ENDINGS.iter().any(|ending| name.to_lowercase().ends_with(ending)) {
                files.push(format!("{path}{name}"));
            }
        }
    }
    files
}

fn results_in(folder: &Path) -> anyhow::Result<Option<Results>> {
    let path = folder.join(RESULTS_FILE);
    path.exists().then(|| Results::parse(&text::read(&path)?, &path)).transpose()
}

/// For a file that the results say nothing about, the file system knows.
fn changed(results: &Results, root: &Path, file: &str) -> Option<u64> {
    let modified = || Some(milliseconds(root.join(file).metadata().ok()?.modified().ok()?));
    results.changed.get(file).copied().or_else(modified)
}

impl Progress {
    /// Whether a folder has work in it that neither came from here nor has been imported here.
    pub fn is_someone_elses(&self, folder: &Path) -> bool {
        match results_in(folder) {
            Ok(Some(theirs)) => theirs.owners.is_disjoint(&self.results.owners),
            Ok(None) => !work_files(folder).is_empty(),
            Err(_) => true,
        }
    }

    /// All of it, saved or not.
    fn work(&mut self) -> Work {
        self.update(|results| {
            if results.owners.is_empty() {
                results.owners.insert(format!("{:016x}", RandomState::new().hash_one(0)));
            }
        });
        let unsaved = self.unsaved.keys().filter(|file| AREAS.iter().any(|area| file.starts_with(area)));
        let files: BTreeSet<_> = unsaved.cloned().chain(work_files(&self.folder)).collect();
        let texts = files.into_iter().filter_map(|file| Some((file.clone(), self.text(&file)?))).collect();
        Work { texts, results: self.results.clone() }
    }

    /// Writes one file for the teacher, and gives the number of answers in it. The student's own programs stay out.
    pub fn hand_in(&mut self, label: &HandIn, path: &Path) -> anyhow::Result<usize> {
        let Work { texts, results } = self.work();
        let is_answer = |file: &str| file.starts_with("answers/");
        let answers = texts.iter().filter(|(file, _)| is_answer(file));
        let mut files: Files = answers.map(|(file, text)| (file.clone(), text::as_utf8(text).into())).collect();
        let count = files.len();
        files.insert(RESULTS_FILE.to_owned(), stored::to_bytes(&results.only_of(is_answer))?.into());
        files.insert(HandIn::FILE.to_owned(), stored::to_bytes(label)?.into());
        disk::write(path, &archive::pack(&files)?)?;
        Ok(count)
    }

    /// Writes everything to `folder`, unsaved work included, and gives the number of answers and edits.
    /// Newer work that is already there stays.
    pub fn export(&mut self, folder: &Path) -> anyhow::Result<usize> {
        let work = self.work();
        let count = work.texts.keys().filter(|file| !file.starts_with("notes/")).count();
        let mut copy = Self::in_folder(folder.to_owned());
        copy.take_in(work, &self.folder);
        if let Some(trouble) = copy.trouble {
            bail!(trouble);
        }
        self.problems.extend(copy.problems);
        Ok(count)
    }

    /// Takes in an exported folder, and gives the number of files taken.
    pub fn import(&mut self, folder: &Path) -> anyhow::Result<usize> {
        let files = work_files(folder);
        let results = results_in(folder)?;
        ensure!(results.is_some() || !files.is_empty(), t!("nothing-exported", path = folder.display().to_string()));
        let mut texts = BTreeMap::new();
        for file in files {
            texts.insert(file.clone(), text::read(&folder.join(file))?);
        }
        self.refresh();
        Ok(self.take_in(Work { texts, results: results.unwrap_or_default() }, folder))
    }

    /// Where both sides have a file the newer one is used, and the other is kept aside.
    fn take_in(&mut self, work: Work, root: &Path) -> usize {
        let mut taken = 0;
        for (file, text) in work.texts {
            match self.text(&file) {
                Some(ours) if ours == text => continue,
                Some(_) if changed(&self.results, &self.folder, &file) >= changed(&work.results, root, &file) => {
                    self.keep_aside(&file, &text);
                    continue;
                }
                Some(ours) => self.keep_aside(&file, &ours),
                None => {}
            }
            taken += usize::from(!file.starts_with("notes/"));
            self.unsaved.insert(file, Some(text));
        }
        self.update(|results| results.merge(work.results));
        taken
    }
}
