//! Changes the window's language, and nothing else: runs, tabs, cursors and verdicts all stay.

use std::sync::Arc;

use super::{App, Screen};
use crate::course::Course;
use crate::words::Language;

/// Those that a tab or a picture may have taken.
fn titles(course: &Course) -> impl Iterator<Item = &String> {
    let views = course.pages().flat_map(|page| page.views.iter().chain(page.exercises.iter().flat_map(|it| &it.views)));
    views.filter_map(|view| view.title.as_ref()).chain(course.exercises().map(|exercise| &exercise.title))
}

impl App {
    /// `None` follows the system.
    pub(super) fn speak(&mut self, language: Option<Language>) {
        self.settings.language = language.map(Language::code).unwrap_or_default().to_owned();
        self.save_settings();
        self.settings.language().choose();
        let course = Arc::new(self.course.translated());
        let old = std::mem::replace(&mut self.course, course.clone());
        if let Screen::Page(page) = &mut self.screen
            && let Some(translated) = course.page(&page.id)
        {
            *page = translated.clone();
        }
        let titles: Vec<_> = titles(&old).zip(titles(&course)).collect();
        let reword = |title: &mut String| {
            if let Some((_, new)) = titles.iter().find(|(old, _)| *old == title) {
                title.clone_from(new);
            }
        };
        self.pinned.iter_mut().for_each(|(title, _)| reword(title));
        let compared = self.comparison.iter_mut().flat_map(|comparison| comparison.sides_mut());
        for bench in self.benches.iter_mut().chain(compared) {
            bench.reword(&course, reword);
        }
        self.class.reword(&old, &course);
        if let Some(reloader) = &mut self.reloader {
            self.window.note_course(&reloader.folder, &course.title);
            if reloader.faults == old.faults {
                reloader.faults.clone_from(&course.faults);
            }
        }
    }
}
