//! Two runs side by side.

use eframe::egui::{Align, CentralPanel, Frame, Label, Layout, Margin, Panel, RichText, Ui};

use super::{Stage, editor, pictures};
use crate::app::command::{Action, Command};
use crate::app::kit::icons::Icon;
use crate::app::kit::widgets::{self, Button, Weight};
use crate::app::state::bench::Bench;
use crate::app::state::comparison::Comparison;
use crate::views::theme::{self, Theme};
use crate::words::t;

pub fn bar(ui: &mut Ui, comparison: &mut Comparison, actions: &mut Vec<Action>) {
    ui.horizontal_centered(|ui| {
        Button::new(t!("close")).icon(Icon::CLOSE).does(Action::CloseComparison, ui, actions);
        if Button::new(t!("compare-other-side")).show(ui).clicked() {
            comparison.leader = 1 - comparison.leader;
        }
        match comparison.difference {
            None => widgets::muted(ui, t!("compare-searching")),
            Some(None) => widgets::muted(ui, t!("compare-same")),
            Some(Some(_)) => Button::new(t!("command-difference")).weight(Weight::Primary).does(
                Command::Difference.into(),
                ui,
                actions,
            ),
        }
    });
}

pub fn side(ui: &mut Ui, bench: &mut Bench, is_leader: bool, actions: &mut Vec<Action>) {
    let theme = Theme::of(ui.ctx());
    let run = bench.stepper.as_ref().map(|stepper| stepper.run.clone());
    let shared = run.as_ref().map(|run| run.lock());
    let mut stage = Stage::new(bench, shared.as_deref(), actions);
    stage.spread = true;
    let strip = |fill| Frame::new().fill(fill).inner_margin(Margin::symmetric(theme::PADDING, 0));
    Panel::top("name").exact_size(28.0).frame(strip(if is_leader { theme.accent.wash } else { theme.surface })).show(
        ui,
        |ui| {
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                is_leader.then(|| widgets::icon(ui, Icon::RUN, theme.accent.ink));
                ui.label(RichText::new(&stage.bench.title).font(theme::bold(theme::NORMAL)));
                let last_line = |recording: &crate::recording::Recording| {
                    recording.console.text()[..recording.console.length_at(stage.cursor + 1)]
                        .lines()
                        .next_back()
                        .map(str::to_owned)
                };
                let printed = stage
                    .recording()
                    .and_then(last_line)
                    .map(|line| t!("compare-printed", line = crate::text::shorten(&line, 80)));
                ui.add(Label::new(RichText::new(printed.unwrap_or_default()).color(theme.muted)).truncate());
            });
        },
    );
    let height = ui.available_height();
    Panel::bottom("pictures")
        .resizable(true)
        .default_size(height * 0.5)
        .size_range(height * 0.1..=height * 0.9)
        .frame(Frame::new().fill(theme.backdrop))
        .show(ui, |ui| pictures::show(ui, &mut stage));
    super::status::show(
        ui,
        &mut stage,
        Frame::new().fill(theme.surface).inner_margin(Margin::symmetric(theme::PADDING, 8)),
    );
    CentralPanel::no_frame().show(ui, |ui| editor::show(ui, &mut stage));
}
