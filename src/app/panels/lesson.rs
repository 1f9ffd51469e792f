//! The left-hand column: a page's prose, with its exercises in their places.

use std::sync::Arc;

use eframe::egui::{Align, Frame, Layout, Margin, ScrollArea, Ui};

use super::card::{self, Standing};
use crate::app::command::{Command, Errand};
use crate::app::kit::icons::Icon;
use crate::app::kit::prose::{self, Ties};
use crate::app::kit::widgets::{self, Button, Weight};
use crate::app::state::card::Cards;
use crate::app::state::task::Wake;
use crate::course::{Content, Exercise, Page, name_of};
use crate::progress::Results;
use crate::recording::Direction;
use crate::views::theme;
use crate::words::t;

pub struct Lesson<'a> {
    pub page: &'a Page,
    pub results: &'a Results,
    pub cards: &'a mut Cards,
    /// The exercise whose answer is in the editor.
    pub open_exercise: Option<&'a str>,
    /// The exercise whose failing case is among the pictures.
    pub staged: Option<String>,
    /// The exercise to scroll to.
    pub sought: Option<String>,
    pub wake: &'a Wake,
}

impl Lesson<'_> {
    pub fn show(mut self, ui: &mut Ui, ties: &mut Ties) {
        ui.take_available_space();
        let page = self.page;
        ScrollArea::vertical().id_salt(&page.id).auto_shrink(false).show(ui, |ui| {
            Frame::new().inner_margin(Margin::symmetric(18, 16)).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 10.0;
                widgets::heading(ui, &page.title, theme::TITLE);
                for block in &page.prose.blocks {
                    let Content::Exercise(name) = &block.content else {
                        prose::block(ui, block, theme::PROSE, ties);
                        continue;
                    };
                    if let Some(exercise) = page.exercises.iter().find(|exercise| name_of(&exercise.id) == name) {
                        self.card(ui, exercise, ties);
                    }
                }
                for exercise in page.unplaced_exercises() {
                    self.card(ui, exercise, ties);
                }
                ui.add_space(theme::GAP);
                ui.horizontal(|ui| self.page_turners(ui, ties));
            });
        });
    }

    /// One exercise without the prose around it, for a class to do together.
    pub fn show_only(mut self, ui: &mut Ui, exercise: &Arc<Exercise>, ties: &mut Ties) {
        ui.take_available_space();
        ScrollArea::vertical().id_salt(&exercise.id).auto_shrink(false).show(ui, |ui| {
            Frame::new().inner_margin(6).show(ui, |ui| self.card(ui, exercise, ties));
        });
    }

    fn card(&mut self, ui: &mut Ui, exercise: &Arc<Exercise>, ties: &mut Ties) {
        let Some(state) = self.cards.get_mut(&exercise.id) else { return };
        let game = exercise.code().zip(ties.course.chapter(&exercise.id));
        let record = self.results.record(&exercise.id);
        let standing = Standing {
            record,
            is_done: record.passed && !state.is_redoing && !exercise.is_sealed,
            is_open: self.open_exercise == Some(&exercise.id),
            in_game: game.is_some_and(|(code, chapter)| chapter.game_uses(code)),
            is_staged: self.staged.as_ref() == Some(&exercise.id),
        };
        let shown = ui.push_id(&exercise.id, |ui| card::show(ui, exercise, state, &standing, self.wake, ties)).response;
        if self.sought.as_ref() == Some(&exercise.id) {
            ui.scroll_to_rect(shown.rect.expand(theme::GAP).with_max_y(shown.rect.top()), Some(Align::Min));
        }
    }

    fn page_turners(&self, ui: &mut Ui, ties: &mut Ties) {
        if ties.course.beside(self.page, Direction::Back).is_some() {
            let button = Button::new(t!("previous")).icon(Icon::BACK).weight(Weight::Quiet);
            button.does(Command::TurnPage(Direction::Back).into(), ui, ties.actions);
        }
        let command = match ties.course.beside(self.page, Direction::Forward) {
            Some(_) => Command::TurnPage(Direction::Forward),
            None if ties.course.is_test => Command::Choose(Errand::HandIn),
            None => Command::Home,
        };
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let button = Button::new(command.label()).icon(Icon::FORWARD).weight(Weight::Primary);
            button.does(command.into(), ui, ties.actions);
        });
    }
}
