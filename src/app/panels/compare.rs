//! Two runs side by side.

use eframe::egui::{Align, CentralPanel, Frame, Label, Layout, Margin, Panel, Rect, RichText, Ui};

use super::{Room, Stage, editor, pictures, status};
use crate::app::command::{Action, Command};
use crate::app::kit::icons::Icon;
use crate::app::kit::widgets::{self, Button, Weight};
use crate::app::state::comparison::Comparison;
use crate::app::state::manner::Manner;
use crate::text::shorten;
use crate::views::theme::{self, Theme};
use crate::words::t;

/// Gives the area that the two sides take.
pub fn show(ui: &mut Ui, comparison: &mut Comparison, manner: &Manner, actions: &mut Vec<Action>) -> Rect {
    let theme = Theme::of(ui.ctx());
    let strip = Frame::new().fill(theme.surface).inner_margin(Margin::symmetric(theme::PADDING, 0));
    Panel::top("comparing").exact_size(42.0).frame(strip).show(ui, |ui| bar(ui, comparison, actions));
    let area = ui.max_rect();
    let mut leader = comparison.leader();
    let [left, right] = comparison.sides_mut() else {
        CentralPanel::default().frame(Frame::new().fill(theme.backdrop)).show(ui, |_| {});
        return area;
    };
    let mut half = |ui: &mut Ui, index: usize, bench| {
        if ui.ui_contains_pointer() && ui.input(|input| input.pointer.any_pressed()) {
            leader = index;
        }
        ui.push_id(index, |ui| {
            Stage::with(bench, manner, Room::Compared, actions, |stage| side(ui, stage, leader == index))
        });
    };
    let frame = Frame::new().fill(theme.code);
    Panel::left("first").exact_size(ui.available_width() / 2.0).frame(frame).show(ui, |ui| half(ui, 0, left));
    CentralPanel::default().frame(frame).show(ui, |ui| half(ui, 1, right));
    comparison.lead_with(leader);
    area
}

fn bar(ui: &mut Ui, comparison: &mut Comparison, actions: &mut Vec<Action>) {
    ui.horizontal_centered(|ui| {
        Button::new(t!("close")).icon(Icon::CLOSE).does(Action::CloseComparison, ui, actions);
        if Button::new(t!("compare-other-side")).show(ui).clicked() {
            comparison.lead_with(1 - comparison.leader());
        }
        match comparison.has_difference() {
            None => widgets::muted(ui, t!("compare-searching")),
            Some(false) => widgets::muted(ui, t!("compare-same")),
            Some(true) => {
                let button = Button::new(Command::Difference.label()).weight(Weight::Primary);
                button.does(Command::Difference.into(), ui, actions);
            }
        }
    });
}

fn side(ui: &mut Ui, stage: &mut Stage, is_leader: bool) {
    let theme = Theme::of(ui.ctx());
    let fill = if is_leader { theme.accent.wash } else { theme.surface };
    let strip = Frame::new().fill(fill).inner_margin(Margin::symmetric(theme::PADDING, 0));
    Panel::top("name").exact_size(28.0).frame(strip).show(ui, |ui| {
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            if is_leader {
                widgets::icon(ui, Icon::RUN, theme.accent.ink);
            }
            ui.label(RichText::new(stage.bench.title()).font(theme::bold(theme::NORMAL)));
            if let Some(console) = stage.recording().map(|recording| &recording.console)
                && let Some(line) = console.text()[..console.length_at(stage.cursor + 1)].lines().next_back()
            {
                let printed = t!("compare-printed", line = shorten(&crate::terminal::plain(line), 80));
                ui.add(Label::new(RichText::new(printed).color(theme.muted)).truncate());
            }
        });
    });
    let height = ui.available_height();
    Panel::bottom("pictures")
        .resizable(true)
        .default_size(height * 0.5)
        .size_range(height * 0.1..=height * 0.9)
        .frame(Frame::new().fill(theme.backdrop))
        .show(ui, |ui| pictures::show(ui, stage));
    status::show(ui, stage, Frame::new().fill(theme.surface).inner_margin(Margin::symmetric(theme::PADDING, 8)));
    CentralPanel::no_frame().show(ui, |ui| editor::show(ui, stage));
}
