//! Opens a course from a folder, and loads it again whenever one of its files is saved.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::navigate::Target;
use super::state::bench::Bench;
use super::state::task::Task;
use super::{App, Screen};
use crate::course::{Course, Fault, chapter_of};
use crate::runner::lock;

/// An editor may save a file in several moves.
const QUIET_TIME: Duration = Duration::from_millis(200);

pub struct Reloader {
    folder: PathBuf,
    changed: Arc<Mutex<Option<Instant>>>,
    _watcher: Option<RecommendedWatcher>,
    pub faults: Vec<Fault>,
    /// Looks for the faults that show only when programs run.
    checking: Option<Task<Vec<Fault>>>,
}

impl App {
    pub(super) fn watch(&mut self, folder: Option<&Path>) {
        self.reloader = folder.map(|folder| {
            let changed = Arc::new(Mutex::new(None));
            let (flag, wake) = (changed.clone(), self.wake.clone());
            let hear = move |event: notify::Result<notify::Event>| {
                let in_course = |path: &PathBuf| path.iter().any(|part| part == "lessons" || part == "exercises");
                if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(in_course)) {
                    *lock(&flag) = Some(Instant::now());
                    wake();
                }
            };
            let watcher = notify::recommended_watcher(hear)
                .and_then(|mut watcher| watcher.watch(folder, RecursiveMode::Recursive).map(|()| watcher));
            let watcher = watcher
                .map_err(|error| self.notices.warn(crate::words::t!("notice-no-reload", cause = error.to_string())));
            Reloader {
                folder: folder.to_owned(),
                changed,
                _watcher: watcher.ok(),
                faults: self.course.faults.clone(),
                checking: None,
            }
        });
    }

    pub(super) fn open_course(&mut self, folder: Option<&Path>) -> anyhow::Result<()> {
        let course = Course::open(folder)?;
        self.show_screen(Screen::Home);
        self.adopt(course);
        self.watch(folder);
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
        if lock(&reloader.changed).take_if(|changed| changed.elapsed() >= QUIET_TIME).is_none() {
            if lock(&reloader.changed).is_some() {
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
        let course = self.course.clone();
        // Someone may be typing in an answer's tab.
        let answer = self.benches.get(self.tab).and_then(Bench::exercise).and_then(|open| course.exercise(&open.id));
        let id = answer.map_or(&page.id, |exercise| &exercise.id).clone();
        self.show_screen(Screen::Home);
        self.open(Target::Id(id.clone()));
        let checking =
            Task::start(&self.wake, move |watch| crate::check::faults(&course, Some(chapter_of(&id)), watch));
        if let Some(reloader) = &mut self.reloader {
            reloader.checking = Some(checking);
        }
    }
}
