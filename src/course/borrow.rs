//! Lets a course list the built-in one's chapters and pages among its own. They keep their ids.

use std::sync::Arc;

use super::format::{COURSE_FILE, PageEntry};
use super::load::Loader;
use super::{Chapter, Link, Page, name_of};
use crate::text;
use crate::words::t;

/// Comes before a borrowed id.
pub const BUILT_IN: &str = "built-in/";

fn missing<'a>(what: &str, id: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let fault = t!("fault-no-built-in", what = what, id = id);
    match text::nearest(id, known) {
        Some(near) => t!("fault-meant", fault = fault, near = near),
        None => t!("fault-see-list", fault = fault),
    }
}

impl Loader {
    pub fn borrow_chapter(&mut self, id: &str) -> Option<Chapter> {
        let chapters = &self.built_in.chapters;
        let found = chapters.iter().find(|chapter| chapter.id == id).cloned();
        let found = found.ok_or_else(|| missing("chapter", id, chapters.iter().map(|chapter| chapter.id.as_str())));
        let mut chapter = found.map_err(|message| self.fault(COURSE_FILE, id, message)).ok()?;
        self.claim(id, id, COURSE_FILE).then_some(())?;
        let pages = chapter.pages.iter().filter_map(|page| self.adopt(Page::clone(page), COURSE_FILE));
        chapter.pages = pages.map(Arc::new).collect();
        Some(chapter)
    }

    pub fn borrow_page(&mut self, entry: &PageEntry, list: &str) -> Option<Page> {
        let id = &entry.name[BUILT_IN.len()..];
        let found = self.built_in.pages().find(|page| page.id == id).map(|page| Page::clone(page));
        let found = found.ok_or_else(|| missing("page", id, self.built_in.pages().map(|page| page.id.as_str())));
        let mut page = found.map_err(|message| self.fault(list, id, message)).ok()?;
        if *entry != entry.bare() {
            self.fault(list, id, t!("fault-built-in-keys"));
        }
        if let Some(names) = &entry.exercises {
            let all = std::mem::take(&mut page.exercises);
            for name in names {
                match all.iter().find(|exercise| name_of(&exercise.id) == name || exercise.id == *name) {
                    Some(exercise) => page.exercises.push(exercise.clone()),
                    None => self.fault(
                        list,
                        name,
                        t!("fault-built-in-exercise", id = id.to_string(), name = name.to_string()),
                    ),
                }
            }
        }
        self.adopt(page, list)
    }

    fn adopt(&mut self, mut page: Page, listed_in: &str) -> Option<Page> {
        for id in std::iter::once(&page.id).chain(page.exercises.iter().map(|exercise| &exercise.id)) {
            self.claim(id, name_of(id), listed_in).then_some(())?;
        }
        page.is_borrowed = true;
        for exercise in page.exercises.iter_mut().filter(|_| self.course.is_test) {
            Arc::make_mut(exercise).seal();
        }
        Some(page)
    }

    /// Adds the terms that borrowed pages use to the glossary, unless the course defines them itself.
    pub fn borrow_terms(&mut self) {
        let pages: Vec<_> = self.course.pages().filter(|page| page.is_borrowed).cloned().collect();
        for (_, link) in pages.iter().flat_map(|page| page.all_prose()).flat_map(|(_, prose)| prose.links()) {
            if let Link::Term(name) = link
                && let Some(term) = self.built_in.term(name)
            {
                self.course.glossary.entry(name.to_lowercase()).or_insert_with(|| term.clone());
            }
        }
    }
}
