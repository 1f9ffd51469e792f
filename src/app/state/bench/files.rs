//! A bench's files: which is in front, changing them, and coming back to them.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Bench;
use crate::app::state::difference::line_map;
use crate::app::state::document::{Document, Saved};
use crate::app::state::panes::Wish;
use crate::app::state::project::Project;
use crate::app::state::task::Wake;
use crate::progress::{Desk, Progress};
use crate::project::{is_picture, is_python};
use crate::text::line_of;

impl Bench {
    /// The document in the editor.
    pub fn shown(&self) -> &Document {
        self.project.shown()
    }

    /// The file and line of the text cursor.
    pub fn caret(&self) -> (String, u32) {
        (self.shown().name().to_owned(), line_of(self.shown().text(), self.selection().end))
    }

    pub fn selection(&self) -> Range<usize> {
        self.panes.editor.selection(self.shown().name(), self.shown().text())
    }

    pub fn edit(&mut self, text: String) {
        self.change_document(|document| document.edit(text));
    }

    /// Changes the one that is shown.
    pub fn change_document<T>(&mut self, change: impl FnOnce(&mut Document) -> T) -> T {
        self.change_project(|project| project.change_shown(change))
    }

    /// Breakpoints move with their lines.
    fn change_project<T>(&mut self, change: impl FnOnce(&mut Project) -> T) -> T {
        let marked = self.project.documents().filter(|document| self.stops.has_breakpoints(document.name()));
        let before: Vec<_> = marked.map(|document| (document.name().to_owned(), document.text().to_owned())).collect();
        let outcome = change(&mut self.project);
        for (name, before) in before {
            if let Some(now) = self.project.document(&name).filter(|now| now.text() != before) {
                self.stops.move_lines(&name, &line_map(&before, now.text()));
            }
        }
        outcome
    }

    /// Goes back to the original. The student's own text is kept as an earlier version.
    pub fn reset(&mut self, progress: &mut Progress) {
        self.change_document(|document| document.replace(document.original().to_owned(), progress));
    }

    pub fn reset_all(&mut self, progress: &mut Progress) {
        for document in self.project.documents_mut().filter(|document| document.is_edited()) {
            document.replace(document.original().to_owned(), progress);
        }
    }

    pub fn look_outside(&mut self, progress: &mut Progress) {
        self.change_project(|project| project.look_outside(progress));
    }

    /// Saves every file that has changes, or else the main one, and tells what came of each. One that needs the
    /// student's attention is left in front.
    pub fn save_all(&mut self, progress: &mut Progress) -> Vec<(PathBuf, anyhow::Result<Saved>)> {
        let mut front = self.shown().name().to_owned();
        let has_edits = self.project.documents().any(Document::is_edited);
        let due = self.project.documents().take(if has_edits { usize::MAX } else { 1 });
        let due = due.filter(|document| document.is_edited() || !has_edits);
        let due: Vec<_> = due.filter_map(|it| Some((it.name().to_owned(), it.path()?.to_owned()))).collect();
        let mut outcomes = Vec::new();
        for (name, path) in due {
            self.project.show(&name, false, None, progress);
            let outcome = self.change_document(|document| document.save_as(&path, progress));
            if !matches!(outcome, Ok(Saved::Written { .. })) {
                front = name;
            }
            outcomes.push((path, outcome));
        }
        self.project.show(&front, false, None, progress);
        outcomes
    }

    /// Gives the main document another file, and with it another folder.
    pub fn save_as(&mut self, path: &Path, progress: &mut Progress) -> anyhow::Result<Saved> {
        let (folder, name) = (self.project.own_folder(), self.document().name().to_owned());
        self.project.show_main();
        let outcome = self.change_document(|document| document.save_as(path, progress))?;
        let has_moved = folder != self.project.own_folder();
        self.keeping.take_if(|_| has_moved);
        self.project.forget(|_| has_moved);
        self.take_name_of_file(&name, progress);
        Ok(outcome)
    }

    fn take_name_of_file(&mut self, old: &str, progress: &mut Progress) {
        self.title = None;
        self.stops.rename(old, self.project.main().name());
        self.bookmarks.move_to(self.project.main().slot(), progress);
        self.panes.pictures.arrangement.move_to(self.project.main().slot(), progress);
    }

    /// To be called when a file or folder has been renamed.
    pub fn follow_rename(&mut self, old: &str, new: &str, progress: &mut Progress) {
        for (old, new) in self.project.follow_rename(old, new, progress) {
            self.stops.rename(&old, &new);
            if new == self.document().name() {
                self.take_name_of_file(&old, progress);
            }
        }
    }

    /// To be called when a file or folder has been deleted.
    pub fn forget(&mut self, name: &str) {
        self.project.forget_within(name);
    }

    /// Opens a file in a tab of its own.
    pub fn show_file(&mut self, name: &str, progress: &mut Progress) {
        self.bring_to_front(name, !is_picture(name), progress);
        // The marked line is not what the student came for.
        self.panes.editor.followed = self.stepper.as_ref().map(|stepper| (stepper.number(), stepper.cursor()));
    }

    pub fn show_main(&mut self) {
        self.project.show_main();
    }

    pub fn close_file(&mut self, name: &str) {
        self.project.close(name);
    }

    fn bring_to_front(&mut self, name: &str, lasts: bool, progress: &mut Progress) {
        self.project.show(name, lasts, self.stepper.as_ref().map(|stepper| &**stepper.run()), progress);
    }

    /// Shows the file of a step or an error that has just been reached, but never takes one from someone typing.
    pub fn follow_step(&mut self, progress: &mut Progress) {
        let Some(stepper) = self.stepper.as_ref().filter(|it| it.is_still() || it.is_playing()) else { return };
        let spot = (stepper.number(), stepper.cursor());
        if self.followed.replace(spot) == Some(spot) || self.is_stale() {
            return;
        }
        if std::mem::take(&mut self.panes.editor.is_held) {
            self.panes.editor.followed = Some(spot);
        } else if let Some(file) = stepper.file_in_use().filter(|_| self.panes.editor.typing_below.is_none()) {
            if file.name == stepper.program().name() {
                self.project.show_main();
            } else {
                self.project.show_source(&file, stepper.run(), progress);
            }
        }
    }

    /// Keeps warnings and completion up with the text. Gives the time until it must be called again.
    pub fn assist(&mut self, wake: &Wake) -> Option<Duration> {
        let (project, assistant) = (&self.project, &mut self.panes.editor.assistant);
        let document = Some(project.shown()).filter(|document| document.can_edit() && is_python(document.name()));
        // A lesson's own program may be wrong on purpose.
        let is_own = project.title().is_some() || project.shown().is_edited();
        assistant.follow(document, project.looks(), is_own, || project.unread_snapshot(), wake)
    }

    pub fn desk(&self) -> Desk {
        Desk {
            tabs: self.project.tabs().map(|document| document.name().to_owned()).collect(),
            shown: self.shown().name().to_owned(),
            carets: self.panes.editor.selections.iter().map(|(name, span)| (name.clone(), span.end)).collect(),
            breakpoints: self.stops.breakpoints.clone(),
            lists_files: self.panes.files.was_seen.then_some(self.panes.files.is_open),
        }
    }

    pub fn restore(&mut self, desk: &Desk, progress: &mut Progress) {
        let listing = self.project.listing().to_vec();
        for name in desk.tabs.iter().filter(|name| listing.contains(name)) {
            self.bring_to_front(name, !is_picture(name), progress);
        }
        self.project.arrange(&desk.tabs);
        if listing.contains(&desk.shown) {
            self.bring_to_front(&desk.shown, false, progress);
        }
        self.stops.breakpoints.clone_from(&desk.breakpoints);
        if let Some(is_open) = desk.lists_files {
            (self.panes.files.is_open, self.panes.files.was_seen) = (is_open, true);
        }
        let (editor, shown) = (&mut self.panes.editor, self.project.shown().name());
        editor.selections = desk.carets.iter().map(|(name, &caret)| (name.clone(), caret..caret)).collect();
        editor.is_held = editor.selections.contains_key(shown) || !self.project.is_main_shown();
        // A lesson's keys are for stepping.
        if editor.selections.contains_key(shown) && self.project.own_folder().is_some() {
            editor.wishes.push(Wish::Focus);
        }
    }
}
