//! An exercise on its page: the task, the buttons, the verdict and the hints.

use std::sync::Arc;

use eframe::egui::{Align, Layout, RichText, Stroke, Ui};

use super::{feedback, question};
use crate::app::command::{Action, Work};
use crate::app::kit::icons::Icon;
use crate::app::kit::prose::{self, Ties};
use crate::app::kit::widgets::{self, Button, Weight};
use crate::app::state::card::Card;
use crate::app::state::task::Wake;
use crate::course::{Asks, Body, Exercise, Prediction};
use crate::progress::Record;
use crate::views::theme::{self, Theme};
use crate::words::{loader, t};

/// A prediction's answer is offered after this many wrong ones.
const WRONG_BEFORE_KEY: u32 = 2;

pub fn show(ui: &mut Ui, exercise: &Arc<Exercise>, card: &mut Card, standing: &Standing, wake: &Wake, ties: &mut Ties) {
    let theme = Theme::of(ui.ctx());
    let is_done = standing.is_done;
    let edge = if is_done { theme.good.ink } else { theme.accent.ink };
    theme.card().stroke(Stroke::new(1.5, edge)).show(ui, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing.y = theme::GAP;
        ui.horizontal(|ui| {
            widgets::caption(ui, &loader().get(&format!("kind-{}", crate::text::variant_name(exercise.kind))));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if is_done {
                    ui.label(RichText::new(t!("card-done")).font(theme::bold(theme::SMALL)).color(edge));
                    widgets::icon(ui, Icon::TICK, edge);
                }
            });
        });
        widgets::heading(ui, &exercise.title, theme::HEADING);
        for block in &exercise.task.blocks {
            prose::block(ui, block, theme::NORMAL, ties);
        }
        for rule in exercise.code().iter().flat_map(|code| code.method.rules()) {
            widgets::callout(ui, theme.accent, |ui| prose::message(ui, &rule));
        }
        if question::show(ui, exercise, card, wake) {
            ties.actions.push(Action::Exercise(exercise.clone(), Work::Check));
        }
        let hints = if is_done || card.is_redoing { 0 } else { standing.record.hints };
        for (number, hint) in (1..).zip(exercise.hints.iter().take(hints)) {
            let text = t!("card-hint-text", number = number, hint = hint.trim());
            widgets::callout(ui, theme.write, |ui| prose::message(ui, &text));
        }
        standing.buttons(ui, exercise, card, ties.actions);
        let top = ui.cursor().top();
        if let Some(verdict) = card.verdict.as_ref().filter(|_| card.checking.is_none()) {
            feedback::show(ui, verdict, exercise, standing.is_staged, ties.actions);
        }
        for block in exercise.explanation.blocks.iter().filter(|_| is_done) {
            prose::block(ui, block, theme::NORMAL, ties);
        }
        if let Some(left) = card.fresh_for.checked_sub(1) {
            let bottom = (ui.cursor().top() + 16.0).min(top + ui.clip_rect().height() - 70.0);
            ui.scroll_to_rect(ui.min_rect().with_min_y(top - 50.0).with_max_y(bottom), None);
            card.fresh_for = left;
            ui.ctx().request_repaint();
        }
    });
}

/// How far the student is with an exercise, which decides the buttons on its card.
pub struct Standing {
    pub record: Record,
    pub is_done: bool,
    /// Whether its answer is in the editor.
    pub is_open: bool,
    /// Whether the chapter's game can be played with the answer.
    pub in_game: bool,
    /// Whether the pictures' pane is showing its failing case.
    pub is_staged: bool,
}

impl Standing {
    fn buttons(&self, ui: &mut Ui, exercise: &Arc<Exercise>, card: &mut Card, actions: &mut Vec<Action>) {
        let theme = Theme::of(ui.ctx());
        if let Some((done, total)) = card.checking.as_ref().map(|task| task.watch.progress()) {
            ui.horizontal(|ui| {
                if Button::new(t!("cancel")).show(ui).clicked() {
                    card.checking = None;
                    card.then = None;
                }
                widgets::bar(
                    ui,
                    ui.available_width(),
                    &[(done as f32 / total.max(1) as f32, theme.accent.ink)],
                    &t!("card-checking"),
                );
            });
            return ui.ctx().request_repaint_after_secs(0.05);
        }
        let is_code = exercise.code().is_some();
        let has_hints_left = self.record.hints < exercise.hints.len();
        let unless_done = if self.is_done { Weight::Normal } else { Weight::Primary };
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            let mut offer = |button: Button, work| button.does(Action::Exercise(exercise.clone(), work), ui, actions);
            if is_code && !self.is_open {
                offer(
                    Button::new(if self.is_done { t!("card-see-answer") } else { t!("card-write") })
                        .icon(Icon::CODE)
                        .weight(unless_done),
                    Work::Write,
                );
            } else if exercise.is_sealed {
                widgets::muted(ui, t!("card-in-test"));
                return;
            } else if !matches!(
                exercise.body,
                Body::Choice(_) | Body::Prediction(Prediction { asks: Asks::Cell { .. }, .. })
            ) {
                offer(Button::new(t!("check")).icon(Icon::TICK).weight(unless_done), Work::Check);
            }
            if self.is_done && self.in_game {
                offer(Button::new(t!("card-play")).icon(Icon::RUN).weight(Weight::Primary), Work::PlayGame);
            }
            match exercise.body {
                _ if exercise.is_sealed => return,
                _ if !self.is_done && has_hints_left && !card.is_redoing => {
                    offer(Button::new(t!("card-hint")).icon(Icon::BULB), Work::Hint)
                }
                Body::Code(_) if self.is_done => offer(Button::new(t!("card-compare")), Work::Solution),
                Body::Code(_) if self.record.hints > 0 || self.record.failures > 0 => {
                    offer(Button::new(t!("card-solution")), Work::Solution)
                }
                Body::Prediction(_) if !self.is_done && !card.shows_key && self.record.failures >= WRONG_BEFORE_KEY => {
                    offer(Button::new(t!("card-key")), Work::Solution)
                }
                _ => {}
            }
            if self.is_done && self.record.is_worth_redoing() {
                offer(Button::new(t!("card-redo")).icon(Icon::RESET), Work::Redo);
            }
        });
    }
}
