//! Saving on another thread, so that typing never waits for the disk.

use std::collections::BTreeMap;
use std::thread::JoinHandle;

use super::Progress;

/// A copy of the progress that is saving itself. Dropping it waits for that.
pub(super) struct Behind {
    texts: BTreeMap<String, Option<String>>,
    thread: Option<JoinHandle<Progress>>,
}

impl Behind {
    fn finish(&mut self) -> Option<Progress> {
        self.thread.take()?.join().ok()
    }
}

impl Drop for Behind {
    fn drop(&mut self) {
        self.finish();
    }
}

impl Progress {
    /// As [`Self::save_edit`], but the text counts as unsaved until [`Self::catch_up`].
    pub fn save_edit_behind(&mut self, file: &str, text: Option<&str>, origin: &str) {
        self.catch_up();
        self.results.set_origin(file, origin);
        self.results.touch(file);
        self.unsaved.insert(file.to_owned(), text.map(str::to_owned));
        let seen = self.unsaved.keys().filter_map(|file| Some((file.clone(), self.seen.get(file)?.clone()))).collect();
        let (folder, results, unsaved) = (self.folder.clone(), self.results.clone(), self.unsaved.clone());
        let mut copy = Self { folder, results, seen, unsaved, ..Self::default() };
        let save = move || {
            copy.update(|_| {});
            copy
        };
        self.behind = Some(Behind { texts: self.unsaved.clone(), thread: Some(std::thread::spawn(save)) });
    }

    /// Takes in the outcome of a save that has finished. True if one is still going on.
    pub fn is_saving(&mut self) -> bool {
        if self.behind.as_ref().and_then(|behind| behind.thread.as_ref()).is_some_and(JoinHandle::is_finished) {
            self.catch_up();
        }
        self.behind.is_some()
    }

    /// Waits for any save that is going on.
    pub fn catch_up(&mut self) {
        let Some(mut behind) = self.behind.take() else { return };
        let Some(copy) = behind.finish() else { return };
        self.unsaved.retain(|file, text| copy.unsaved.contains_key(file) || behind.texts.get(file) != Some(text));
        self.seen.extend(copy.seen);
        self.results.merge(copy.results);
        self.problems.extend(copy.problems);
        self.trouble = copy.trouble;
    }
}
