//! Earlier versions of an answer or edit, which would otherwise have been overwritten.

use std::path::Path;
use std::time::SystemTime;

use super::Progress;

pub struct Version {
    pub text: String,
    pub kept_at: SystemTime,
}

/// `answers/a/b.py` has `kept/answers/a/b.1.py` and so on.
fn version_file(file: &str, number: usize) -> String {
    let extension = Path::new(file).extension().unwrap_or_default().to_string_lossy();
    let stem = file.strip_suffix(&*extension).unwrap_or(file).trim_end_matches('.');
    format!("kept/{stem}.{number}.{extension}")
}

impl Progress {
    /// Keeps a text as an earlier version of `file`, unless it is one already.
    pub fn keep_aside(&mut self, file: &str, text: &str) {
        if self.versions(file).iter().all(|version| version.text != text) {
            self.unsaved.insert(self.unused_version(file), Some(text.to_owned()));
            self.flush();
        }
    }

    pub fn has_versions(&self, file: &str) -> bool {
        self.exists(&version_file(file, 1))
    }

    /// The newest first.
    pub fn versions(&mut self, file: &str) -> Vec<Version> {
        let names: Vec<_> =
            (1..).map(|number| version_file(file, number)).take_while(|name| self.exists(name)).collect();
        let mut versions = Vec::new();
        for name in names.iter().rev() {
            let modified = self.folder.join(name).metadata().and_then(|about| about.modified());
            let kept_at = modified.unwrap_or_else(|_| SystemTime::now());
            versions.extend(self.text(name).map(|text| Version { text, kept_at }));
        }
        versions
    }

    pub(super) fn unused_version(&self, file: &str) -> String {
        (1..).map(|number| version_file(file, number)).find(|name| !self.exists(name)).unwrap_or_default()
    }

    fn exists(&self, file: &str) -> bool {
        self.unsaved.contains_key(file) || self.folder.join(file).exists()
    }
}
