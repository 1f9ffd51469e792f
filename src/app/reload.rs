//! Opens a course from a folder or a zip file, and loads it again whenever one of its files is saved.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use notify::RecursiveMode;

use super::navigate::Target;
use super::state::bench::Bench;
use super::state::changes::{Changes, QUIET_TIME};
use super::state::task::Task;
use super::{App, Screen};
use crate::course::{Course, Fault, chapter_of};

pub struct Reloader {
    /// Or the file, if it is packed.
    pub folder: PathBuf,
    changes: Option<Changes>,
    pub faults: Vec<Fault>,
    /// Looks for the faults that show only when programs run.
    checking: Option<Task<Vec<Fault>>>,
}

impl App {
    pub(super) fn watch(&mut self, folder: Option<&Path>) {
        self.reloader = folder.map(|folder| {
            let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
            self.window.note_course(&folder, &self.course.title);
            let in_course = |path: &Path| path.iter().any(|part| part == "lessons" || part == "exercises");
            let changes =
                Changes::watch(std::slice::from_ref(&folder), RecursiveMode::Recursive, in_course, &self.wake).map_err(
                    |error| self.notices.warn(crate::words::t!("notice-no-reload", cause = error.to_string())),
                );
            let faults = self.course.faults.clone();
            Reloader { folder, changes: changes.ok(), faults, checking: None }
        });
    }

    pub(super) fn open_course(&mut self, folder: Option<&Path>) -> anyhow::Result<()> {
        let course = Course::open(folder)?;
        self.show_screen(Screen::Home);
        self.adopt(course);
        self.watch(folder);
        self.class = Default::default();
        Ok(())
    }

    fn adopt(&mut self, course: Course) {
        if course.id != self.course.id {
            self.progress.switch(&self.home, &course.id);
        }
        self.course = Arc::new(course);
        self.cards.clear();
    }

    pub(super) fn reload_if_changed(&mut self) {
        let Some(reloader) = &mut self.reloader else { return };
        if let Some(faults) = Task::finish(&mut reloader.checking) {
            reloader.faults = faults;
        }
        if !reloader.changes.as_ref().is_some_and(Changes::take) {
            if reloader.changes.as_ref().is_some_and(Changes::is_pending) {
                self.context.request_repaint_after(QUIET_TIME);
            }
            return;
        }
        let course = match Course::open(Some(&reloader.folder)) {
            Ok(course) => course,
            Err(error) => return self.notices.warn(format!("{error:#}")),
        };
        reloader.faults.clone_from(&course.faults);
        reloader.checking = None;
        // The last good version stays up until the faults are mended.
        if !course.is_whole() && self.course.is_whole() {
            return;
        }
        self.keep_edits();
        self.adopt(course);
        let Screen::Page(page) = &self.screen else { return };
        let course = &self.course;
        // Someone may be typing in an answer's tab.
        let answer = self.benches.get(self.tab).and_then(Bench::exercise).and_then(|open| course.exercise(&open.id));
        let id = answer.map_or(&page.id, |exercise| &exercise.id).clone();
        self.show_screen(Screen::Home);
        self.open(Target::Id(id.clone()));
        self.check_chapter_of(id);
    }

    pub(super) fn check_chapter_of(&mut self, id: String) {
        let course = self.course.clone();
        if let Some(reloader) = &mut self.reloader {
            let check = move |watch: &_| crate::check::faults(&course, Some(chapter_of(&id)), watch);
            reloader.checking = Some(Task::start(&self.wake, check));
        }
    }
}
