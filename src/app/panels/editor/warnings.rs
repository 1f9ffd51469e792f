//! Under the code: one warning at a time, in words.

use eframe::egui::{Align, Frame, Label, Layout, Margin, Panel, Ui};

use crate::app::kit::icons::Icon;
use crate::app::kit::prose;
use crate::app::kit::widgets::{Button, Weight};
use crate::app::panels::Stage;
use crate::assist::Warning;
use crate::course::Span;
use crate::text::line_of;
use crate::views::theme::Theme;
use crate::words::t;

const BUTTON: f32 = 100.0;
const MORE: f32 = 44.0;

/// An error that has really happened says it better, and a class is not told.
pub fn shown<'a>(stage: &'a Stage) -> &'a [Warning] {
    let is_quiet = stage.failure().is_some() || stage.manner.is_presenting() || stage.is_live();
    if is_quiet { &[] } else { stage.bench.panes.editor.assistant.warnings() }
}

pub fn show(ui: &mut Ui, stage: &mut Stage) {
    let (all, text) = (shown(stage), stage.bench.shown().text());
    let Some(first) = all.first() else { return stage.bench.panes.editor.strip_height = 0.0 };
    let (name, caret) = stage.bench.caret();
    let line = |warning: &Warning| line_of(text, warning.span.start);
    let own_line = crate::syntax::line_start(text, stage.bench.selection().end);
    let index = all
        .iter()
        .position(|it| it.span == stage.bench.selection())
        .or_else(|| all.iter().position(|it| it.span.start >= own_line).filter(|&index| line(&all[index]) == caret));
    let warning = index.map_or(first, |index| &all[index]);
    let theme = Theme::of(ui.ctx());
    let mut words = prose::job(theme, &Span::message(&warning.explanation.to_string()), 13.5, theme.text);
    words.wrap.max_width = (ui.available_width() - BUTTON - if all.len() > 1 { MORE } else { 0.0 } - 24.0).max(80.0);
    let words = ui.painter().layout_job(words);
    let height = (words.size().y + 20.0).min(ui.available_height() * 0.5);
    let mut sought = None;
    let frame = Frame::new().fill(theme.write.wash).inner_margin(Margin::symmetric(6, 5));
    Panel::bottom("warning").exact_size(height).frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.horizontal_top(|ui| {
            let button = Button::new(t!("warning-line", line = line(warning))).icon(Icon::WARNING).at_least(BUTTON);
            if button.weight(Weight::Quiet).show(ui).clicked() {
                sought = Some(warning.span.clone());
            }
            Frame::new().inner_margin(Margin { top: 5, ..Margin::ZERO }).show(ui, |ui| ui.add(Label::new(words)));
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                let more = Button::new(t!("warning-more", count = (all.len() - 1))).weight(Weight::Quiet);
                if all.len() > 1 && more.show(ui).on_hover_text(t!("warning-next")).clicked() {
                    sought = Some(all[(index.unwrap_or(0) + 1) % all.len()].span.clone());
                }
            });
        });
    });
    let pane = &mut stage.bench.panes.editor;
    // The strip must not cover the line that is being typed.
    pane.wants_caret_shown |= std::mem::replace(&mut pane.strip_height, height) < height && pane.typing_below.is_some();
    if let Some(span) = sought {
        pane.jump(&name, span);
    }
}
