//! Carries a student's work to another computer, or to the teacher, as a folder.

use std::path::Path;

use anyhow::{Context, ensure};

use super::results::milliseconds;
use super::{Progress, RESULTS_FILE, Results, disk};
use crate::folder::Folder;
use crate::text;

/// The answers and edits in a student's folder.
fn work_files(root: &Path) -> Vec<String> {
    let folder = Folder::Disk(root.to_owned());
    let inside =
        |path: String| folder.list(&path).unwrap_or_default().into_iter().map(move |name| format!("{path}{name}"));
    let chapters = ["answers/", "edits/"].into_iter().flat_map(|area| inside(area.to_owned()));
    chapters
        .flat_map(inside)
        .filter(|file| {
            (file.ends_with(".py") || file.ends_with(".txt")) && !file.contains(".damaged-") && !file.contains("/.")
        })
        .collect()
}

impl Progress {
    /// Writes everything to `folder`. Newer work that is already there stays.
    pub fn export(&mut self, folder: &Path) -> anyhow::Result<usize> {
        self.update(|_| {});
        let mut copy = Self {
            folder: folder.to_owned(),
            results: Results::default(),
            seen: Default::default(),
            problems: Vec::new(),
        };
        copy.refresh();
        copy.import(&self.folder)?;
        ensure!(copy.problems.is_empty(), copy.problems.join(" "));
        Ok(work_files(&self.folder).len())
    }

    /// Takes in an exported folder, and gives the number of files taken. Where both sides have a
    /// file the newer one is used, and the other is put in `kept`.
    pub fn import(&mut self, folder: &Path) -> anyhow::Result<usize> {
        let (files, path) = (work_files(folder), folder.join(RESULTS_FILE));
        ensure!(path.exists() || !files.is_empty(), "{} holds no exported work", folder.display());
        let mut theirs = Results::default();
        if path.exists() {
            theirs =
                disk::parse(&text::read(&path)?, &path)?.with_context(|| format!("{} is damaged", path.display()))?;
        }
        let texts = files.iter().map(|file| text::read(&folder.join(file))).collect::<anyhow::Result<Vec<_>>>()?;
        self.refresh();
        let changed = |results: &Results, root: &Path, file: &str| {
            results
                .changed
                .get(file)
                .copied()
                .or_else(|| Some(milliseconds(root.join(file).metadata().ok()?.modified().ok()?)))
        };
        let mut taken = 0;
        for (file, text) in files.iter().zip(texts) {
            match self.text(file) {
                Some(ours) if ours == text => {}
                Some(_) if changed(&self.results, &self.folder, file) >= changed(&theirs, folder, file) => {
                    drop(self.keep(file, &text)?)
                }
                _ => {
                    self.replace(file, Some(&text), true)?;
                    taken += 1;
                }
            }
        }
        self.update(|results| results.merge(theirs));
        Ok(taken)
    }
}
