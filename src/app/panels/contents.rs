//! The course's chapters, pages and exercises, with what is done.

use eframe::egui::{Frame, Margin, ScrollArea, Ui};

use crate::app::kit::icons::Icon;
use crate::app::kit::widgets;
use crate::course::{Chapter, Course, Page};
use crate::progress::{Results, Status};
use crate::views::theme::Theme;
use crate::words::t;

pub struct Contents {
    /// The id of the page that is open, if any.
    current: String,
    /// The chapter whose pages are listed.
    opened: String,
    has_scrolled: bool,
    chosen: Option<String>,
}

fn status(page: &Page, results: &Results) -> Status {
    match results.pages.contains(&page.id) {
        false => Status::Untouched,
        true if page.exercises.iter().all(|exercise| results.status(&exercise.id) == Status::Done) => Status::Done,
        true => Status::Tried,
    }
}

fn in_words(status: Status) -> String {
    match status {
        Status::Done => t!("status-done"),
        Status::Tried => t!("status-tried"),
        Status::Untouched => String::new(),
    }
}

impl Contents {
    pub fn at(course: &Course, page: Option<&Page>) -> Self {
        let current = page.map(|page| page.id.clone()).unwrap_or_default();
        Self {
            opened: course.chapter(&current).map(|chapter| chapter.id.clone()).unwrap_or_default(),
            current,
            has_scrolled: false,
            chosen: None,
        }
    }

    /// Gives the id of the page or exercise that was chosen.
    pub fn show(&mut self, ui: &mut Ui, course: &Course, results: &Results) -> Option<String> {
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for (number, chapter) in (1..).zip(&course.chapters) {
                self.chapter(ui, number, chapter, results);
            }
        });
        self.has_scrolled = true;
        self.chosen.take()
    }

    fn chapter(&mut self, ui: &mut Ui, number: usize, chapter: &Chapter, results: &Results) {
        let is_open = self.opened == chapter.id;
        let done = chapter.exercises().filter(|exercise| results.status(&exercise.id) == Status::Done).count();
        let icon = (if is_open { Icon::DOWN } else { Icon::FORWARD }, Theme::of(ui.ctx()).accent.ink);
        let tally = format!("{done}/{}", chapter.exercises().count());
        if widgets::row(ui, Some(icon), &format!("{number}  {}", chapter.title), &tally, false).clicked() {
            self.opened = if is_open { String::new() } else { chapter.id.clone() };
        }
        for page in chapter.pages.iter().filter(|_| is_open) {
            self.entry(ui, 16, &page.id, &page.title, status(page, results));
            if page.id == self.current {
                for exercise in &page.exercises {
                    self.entry(ui, 36, &exercise.id, &exercise.title, results.status(&exercise.id));
                }
            }
        }
    }

    fn entry(&mut self, ui: &mut Ui, indent: i8, id: &str, title: &str, status: Status) {
        let icon = widgets::status_icon(status, Theme::of(ui.ctx()));
        let is_current = id == self.current;
        let frame = Frame::new().inner_margin(Margin { left: indent, ..Margin::ZERO });
        let row = frame.show(ui, |ui| widgets::row(ui, Some(icon), title, &in_words(status), is_current)).inner;
        if is_current && !self.has_scrolled {
            row.scroll_to_me(None);
        }
        if row.clicked() {
            self.chosen = Some(id.to_owned());
        }
    }
}
