//! Under the code: one warning at a time, in words.

use eframe::egui::{Align, Frame, Layout, Margin, Panel, Ui};

use crate::app::kit::icons::Icon;
use crate::app::kit::prose;
use crate::app::kit::widgets::{Button, Weight};
use crate::app::panels::Stage;
use crate::assist::Warning;
use crate::text::line_of;
use crate::views::theme::{self, Theme};
use crate::words::t;

/// An error that has really happened says it better, and a class is not told.
pub fn shown<'a>(stage: &'a Stage) -> &'a [Warning] {
    let is_quiet = stage.failure().is_some() || stage.manner.is_presenting() || stage.is_live();
    if is_quiet { &[] } else { stage.bench.panes.editor.assistant.warnings() }
}

pub fn show(ui: &mut Ui, stage: &mut Stage) {
    let (all, text) = (shown(stage), stage.bench.shown().text());
    let Some(first) = all.first() else { return };
    let (name, caret) = stage.bench.caret();
    let line = |warning: &Warning| line_of(text, warning.span.start);
    let own_line = crate::syntax::line_start(text, stage.bench.selection().end);
    let index = all
        .iter()
        .position(|it| it.span == stage.bench.selection())
        .or_else(|| all.iter().position(|it| it.span.start >= own_line).filter(|&index| line(&all[index]) == caret));
    let warning = index.map_or(first, |index| &all[index]);
    let mut sought = None;
    let frame =
        Frame::new().fill(Theme::of(ui.ctx()).write.wash).inner_margin(Margin::symmetric(theme::PADDING / 2, 5));
    Panel::bottom("warning").resizable(false).frame(frame).show(ui, |ui| {
        ui.horizontal_top(|ui| {
            let button =
                Button::new(t!("warning-line", line = line(warning))).icon(Icon::WARNING).weight(Weight::Quiet);
            if button.show(ui).clicked() {
                sought = Some(warning.span.clone());
            }
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                if all.len() > 1
                    && Button::new(t!("warning-more", count = (all.len() - 1))).weight(Weight::Quiet).show(ui).clicked()
                {
                    sought = Some(all[(index.unwrap_or(0) + 1) % all.len()].span.clone());
                }
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    ui.add_space(4.0);
                    prose::message(ui, &warning.explanation.to_string());
                });
            });
        });
    });
    if let Some(span) = sought {
        stage.bench.panes.editor.jump(&name, span);
    }
}
