//! Under the code: the current line spelled out, or why the program has stopped.

use std::sync::Arc;

use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{Align, Frame, Galley, Label, Layout, Panel, Popup, RichText, ScrollArea, Ui};

use super::{Room, Stage};
use crate::app::command::{Action, Command};
use crate::app::kit::icons::Icon;
use crate::app::kit::prose::message;
use crate::app::kit::widgets::{self, Button, Weight};
use crate::explain;
use crate::recording::{Evaluation, Failure, Outcome, Recording};
use crate::runner::Wait;
use crate::text::shorten;
use crate::views::theme::{self, Theme, Tone};
use crate::why::Question;
use crate::words::{grouped, t};

/// The pane stays as tall as it has been for this many rows, and grows further only for the step that needs it.
const STEADY_ROWS: usize = 3;
const HEIGHT: f32 = 58.0;
const LONGEST_STAGE: usize = 200;

pub fn show(ui: &mut Ui, stage: &mut Stage, frame: Frame) {
    let theme = Theme::of(ui.ctx());
    let tallest = ui.available_height() * 0.5;
    let notice = |ui: &mut Ui, tone: Tone, contents: &mut dyn FnMut(&mut Ui)| {
        Panel::bottom("notice").resizable(false).frame(frame.fill(tone.wash)).show(ui, |ui| {
            ScrollArea::vertical()
                .max_height(tallest)
                .min_scrolled_height(tallest)
                .auto_shrink([false, true])
                .show(ui, contents);
        });
    };
    let recording = stage.recording();
    let ending =
        recording.filter(|recording| stage.cursor == recording.end()).and_then(|recording| recording.ending.as_ref());
    let limit = ending
        .map(|ending| ending.outcome)
        .filter(|outcome| !matches!(outcome, Outcome::Finished | Outcome::Error | Outcome::Stopped));
    if let Some((failure, recording)) = stage.failure().zip(recording) {
        notice(ui, theme.bad, &mut |ui| error(ui, stage, failure, recording));
    } else if let Some(limit) = limit.filter(|_| !stage.bench.is_stale()) {
        notice(ui, theme.write, &mut |ui| message(ui, &explain::outcome(limit).to_string()));
    } else if let Some(recording) = recording.filter(|_| stage.waiting() == Wait::Budget) {
        notice(ui, theme.write, &mut |ui| {
            message(ui, &t!("status-budget", steps = grouped(recording.end())));
            ui.horizontal(|ui| {
                Button::new(t!("command-stop")).icon(Icon::STOP).weight(Weight::Primary).does(
                    Command::Stop.into(),
                    ui,
                    stage.actions,
                );
                Button::new(t!("status-go-on")).does(Action::GoOnUnrecorded, ui, stage.actions);
            });
        });
    } else {
        let is_shown = !stage.bench.is_stale() && !stage.manner.is_asking() && !stage.is_live();
        let worked = recording
            .filter(|_| is_shown)
            .map(|it| it.evaluation(stage.cursor, stage.skips_calls()))
            .unwrap_or_default();
        let mut job = chain(theme, &worked.stages);
        job.wrap.max_width =
            ui.available_width() - frame.total_margin().sum().x - if worked.turns.is_empty() { 4.0 } else { 96.0 };
        let text = ui.painter().layout_job(job);
        let least = if ui.available_height() < 220.0 { 38.0 } else { HEIGHT };
        let needed = text.size().y + frame.total_margin().sum().y + 2.0;
        let kept = &mut stage.bench.panes.status_height;
        *kept = if text.rows.len() <= STEADY_ROWS { kept.max(needed) } else { *kept };
        let height = kept.max(needed);
        Panel::bottom("status").exact_size(height.min(ui.available_height() - 50.0).max(least)).frame(frame).show(
            ui,
            |ui| match recording {
                None => widgets::muted(ui, t!("status-not-run")),
                Some(_) if stage.bench.is_stale() => {
                    ui.horizontal_centered(|ui| {
                        widgets::icon(ui, Icon::WARNING, theme.write.ink);
                        ui.label(t!("status-stale"));
                        Button::new(t!("status-replay")).icon(Icon::RESET).does(
                            Command::Replay.into(),
                            ui,
                            stage.actions,
                        );
                    });
                }
                Some(_) => evaluation(ui, &worked, text),
            },
        );
    }
}

fn error(ui: &mut Ui, stage: &mut Stage, failure: &Failure, recording: &Recording) {
    let theme = Theme::of(ui.ctx());
    let place = match &failure.place {
        Some(place) if place.file.name == stage.bench.shown().name() => t!("status-on-line", line = place.line),
        Some(place) => t!("status-on-line-of", line = place.line, file = place.file.name.as_str()),
        None => String::new(),
    };
    ui.horizontal(|ui| {
        widgets::icon(ui, Icon::WARNING, theme.bad.ink);
        ui.label(
            RichText::new(format!("{} {place}", failure.kind)).font(theme::bold(theme::NORMAL)).color(theme.bad.ink),
        );
        if let Some(step) = failure.step.filter(|_| stage.room != Room::Compared) {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                Button::new(t!("why")).does(Action::Why(Question::Error(step)), ui, stage.actions);
            });
        }
    });
    if !failure.message.is_empty() {
        ui.add(
            Label::new(RichText::new(shorten(&failure.message, 600)).font(theme::mono(theme::SMALL)))
                .wrap()
                .selectable(true),
        );
    }
    let explanation = explain::failure(failure, Some(recording));
    message(ui, &explanation.to_string());
    if explanation.is_from_pasting()
        && stage.bench.shown().can_edit()
        && let Some(mended) = explain::mend(stage.bench.shown().text())
        && Button::new(t!("status-mend")).icon(Icon::TICK).show(ui).clicked()
    {
        stage.bench.edit(mended);
        stage.actions.push(Command::Run.into());
    }
}

fn chain(theme: &Theme, stages: &[String]) -> LayoutJob {
    let mut job = LayoutJob::default();
    let format =
        |colour| TextFormat { line_height: Some(20.0), ..TextFormat::simple(theme::mono(theme::CODE), colour) };
    for (index, stage) in stages.iter().enumerate() {
        job.append(if index == 0 { "" } else { " →\u{a0}" }, 0.0, format(theme.accent.ink));
        // A stage stays on one line if it can.
        let text = shorten(stage, LONGEST_STAGE).replace(' ', "\u{a0}");
        job.append(&text, 0.0, format(if index + 1 == stages.len() { theme.text } else { theme.muted }));
    }
    job
}

fn evaluation(ui: &mut Ui, evaluation: &Evaluation, text: Arc<Galley>) {
    let theme = Theme::of(ui.ctx());
    ui.horizontal_top(|ui| {
        if !evaluation.turns.is_empty() {
            let button = Button::new(t!("status-turns")).icon(Icon::UP).show(ui);
            Popup::menu(&button).width(420.0).show(|ui| {
                ScrollArea::both().max_height(300.0).show_rows(ui, 20.0, evaluation.turns.len(), |ui, rows| {
                    for stages in &evaluation.turns[rows] {
                        ui.add(Label::new(chain(theme, stages)).extend());
                    }
                });
                if evaluation.more_turns {
                    widgets::muted(ui, t!("status-more-turns"));
                }
            });
        }
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            ui.vertical(|ui| ui.add(Label::new(text)));
        });
    });
}
