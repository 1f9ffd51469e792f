//! The course's chapters, pages and exercises, with what is done.

use eframe::egui::{Frame, Margin, ScrollArea, Ui};

use crate::app::command::Action;
use crate::app::kit::icons::Icon;
use crate::app::kit::widgets;
use crate::app::{App, Screen};
use crate::course::{Page, chapter_of};
use crate::progress::{Results, Status};
use crate::views::theme::Theme;
use crate::words::t;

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

impl App {
    /// `opened` is the chapter whose pages are listed, if the student has chosen one.
    pub(super) fn contents(&mut self, ui: &mut Ui, opened: &mut Option<String>) {
        let theme = Theme::of(ui.ctx());
        let results = &self.progress.results;
        let current = if let Screen::Page(page) = &self.screen { page.id.as_str() } else { "" };
        let is_new = opened.is_none();
        let opened = opened.get_or_insert_with(|| chapter_of(current).to_owned());
        let indented = |left| Frame::new().inner_margin(Margin { left, ..Margin::ZERO });
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for (number, chapter) in (1..).zip(&self.course.chapters) {
                let is_open = *opened == chapter.id;
                let done = chapter.exercises().filter(|exercise| results.status(&exercise.id) == Status::Done).count();
                let (icon, tally) = (
                    if is_open { Icon::DOWN } else { Icon::FORWARD },
                    format!("{done}/{}", chapter.exercises().count()),
                );
                if widgets::row(
                    ui,
                    Some((icon, theme.accent.ink)),
                    &format!("{number}  {}", chapter.title),
                    &tally,
                    false,
                )
                .clicked()
                {
                    *opened = if is_open { String::new() } else { chapter.id.clone() };
                }
                for page in chapter.pages.iter().filter(|_| is_open) {
                    let exercises = page
                        .exercises
                        .iter()
                        .filter(|_| page.id == current)
                        .map(|exercise| (36, &exercise.id, &exercise.title, results.status(&exercise.id)));
                    for (indent, id, title, status) in
                        std::iter::once((16, &page.id, &page.title, status(page, results))).chain(exercises)
                    {
                        let row = indented(indent)
                            .show(ui, |ui| {
                                widgets::row(
                                    ui,
                                    Some(widgets::status_icon(status, theme)),
                                    title,
                                    &in_words(status),
                                    id == current,
                                )
                            })
                            .inner;
                        (is_new && id == current).then(|| row.scroll_to_me(None));
                        self.actions.extend(row.clicked().then(|| Action::Open(id.clone())));
                    }
                }
            }
        });
    }
}
