//! The left-hand column: a page's prose, with its exercises in their places.

use std::sync::Arc;

use eframe::egui::{Align, Frame, Layout, Margin, ScrollArea, Ui};

use crate::app::App;
use crate::app::command::Command;
use crate::app::kit::icons::Icon;
use crate::app::kit::prose::{self, Ties};
use crate::app::kit::widgets::{self, Button, Weight};
use crate::course::{Content, Exercise, Link, Page, name_of};
use crate::recording::Direction;
use crate::views::theme;
use crate::words::t;

impl App {
    pub(in crate::app) fn lesson(&mut self, ui: &mut Ui, page: &Page, pointed: &mut Option<Link>) {
        ui.take_available_space();
        let (course, running) = (self.course.clone(), self.running_line());
        let mut actions = Vec::new();
        let mut ties = Ties { course: &course, running: running.as_deref(), pointed, actions: &mut actions };
        ScrollArea::vertical().id_salt(&page.id).auto_shrink(false).show(ui, |ui| {
            Frame::new().inner_margin(Margin::symmetric(18, 16)).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 10.0;
                widgets::heading(ui, &page.title, theme::TITLE);
                for block in &page.prose.blocks {
                    match &block.content {
                        Content::Exercise(name) => page
                            .exercises
                            .iter()
                            .filter(|exercise| name_of(&exercise.id) == name)
                            .for_each(|exercise| self.place_card(ui, exercise, &mut ties)),
                        _ => prose::block(ui, block, theme::PROSE, &mut ties),
                    }
                }
                page.unplaced_exercises().for_each(|exercise| self.place_card(ui, exercise, &mut ties));
                ui.add_space(theme::GAP);
                ui.horizontal(|ui| {
                    if self.neighbour(Direction::Back).is_some() {
                        Button::new(t!("previous")).icon(Icon::BACK).weight(Weight::Quiet).does(
                            Command::TurnPage(Direction::Back).into(),
                            ui,
                            ties.actions,
                        );
                    }
                    let (name, command) = match self.neighbour(Direction::Forward) {
                        Some(_) => (t!("command-next-page"), Command::TurnPage(Direction::Forward)),
                        None => (t!("command-home"), Command::Home),
                    };
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        Button::new(name).icon(Icon::FORWARD).weight(Weight::Primary).does(
                            command.into(),
                            ui,
                            ties.actions,
                        )
                    });
                });
            });
        });
        self.actions.extend(actions);
    }

    fn place_card(&mut self, ui: &mut Ui, exercise: &Arc<Exercise>, ties: &mut Ties) {
        let card = ui.push_id(&exercise.id, |ui| self.exercise_card(ui, exercise, ties)).response;
        if self.sought.take_if(|id| *id == exercise.id).is_some() {
            ui.scroll_to_rect(card.rect.expand(theme::GAP).with_max_y(card.rect.top()), Some(Align::Min));
        }
    }

    /// The line of the page's program that is about to run.
    fn running_line(&self) -> Option<String> {
        let bench = self.benches.first().filter(|bench| self.tab == 0 && !bench.is_stale())?;
        let stepper = bench.stepper.as_ref()?;
        let line = stepper.run.lock().recording.site_at(stepper.cursor).filter(|site| site.file == 0)?.line;
        bench.text.lines().nth(line as usize - 1).map(str::to_owned)
    }
}
