//! The dialogs for bookmarks and for conditions to stop at.

use eframe::egui::{Align, Key, Layout, ScrollArea, TextEdit, Ui, vec2};

use crate::app::command::{Action, Command};
use crate::app::kit::icons::Icon;
use crate::app::kit::prose;
use crate::app::kit::widgets::{self, Button, Weight};
use crate::app::state::bench::Bench;
use crate::app::state::stepper::Stepper;
use crate::app::state::stops::{Condition, Stops};
use crate::recording::Direction;
use crate::views::theme::Theme;
use crate::words::{grouped, t};

/// A text box with a button. True when either is used to submit.
fn entry(ui: &mut Ui, text: &mut String, hint: String, can_submit: bool) -> bool {
    let row = ui.horizontal(|ui| {
        let field = ui
            .add(
                TextEdit::singleline(text)
                    .hint_text(hint.clone())
                    .margin(vec2(8.0, 6.0))
                    .desired_width(widgets::room_beside(ui, &t!("add"), 0.0)),
            )
            .accessible_name(hint);
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        ui.add_enabled_ui(can_submit, |ui| Button::new(t!("add")).weight(Weight::Primary).show(ui)).inner.clicked()
            || entered && can_submit
    });
    row.inner
}

/// A row with a button to remove it. Gives whether the row and the button were clicked.
fn removable(ui: &mut Ui, icon: Icon, text: &str, note: &str) -> (bool, bool) {
    let ink = Theme::of(ui.ctx()).write.ink;
    let parts = |ui: &mut Ui| {
        let removed = Button::icon_only(Icon::CLOSE, t!("remove", what = text)).show(ui).clicked();
        (widgets::row(ui, Some((icon, ink)), text, note, false).clicked(), removed)
    };
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), parts).inner).inner
}

/// Gives what to do if the dialog should close.
pub fn bookmarks(ui: &mut Ui, bench: &mut Bench, note: &mut String) -> Option<Action> {
    let mut action = None;
    if entry(ui, note, t!("bookmark-note"), true) {
        bench.add_bookmark(note);
        action = Some(Action::Step(bench.stepper().map_or(0, Stepper::cursor)));
    }
    let mut unwanted = None;
    ScrollArea::vertical().show(ui, |ui| {
        for (index, bookmark) in bench.bookmarks().all().iter().enumerate() {
            let place = match bench.stepper().filter(|_| bookmark.is_here()) {
                Some(stepper) => t!("bookmark-step", step = grouped(stepper.number_of(bookmark.step))),
                None => t!("bookmark-elsewhere"),
            };
            let (chosen, removed) = removable(ui, Icon::BOOKMARK, &bookmark.note, &place);
            if chosen {
                action = Some(Action::Bookmark(index));
            } else if removed {
                unwanted = Some(index);
            }
        }
    });
    if let Some(index) = unwanted {
        bench.remove_bookmark(index);
    }
    action
}

/// Gives what to do if the dialog should close.
pub fn conditions(ui: &mut Ui, stops: &mut Stops, text: &mut String) -> Option<Action> {
    prose::message(ui, &t!("condition-help"));
    let condition = Condition::parse(text);
    let is_added = entry(ui, text, t!("condition-hint"), condition.is_some());
    stops.conditions.extend(condition.filter(|_| is_added));
    ScrollArea::vertical()
        .show(ui, |ui| stops.conditions.retain(|condition| !removable(ui, Icon::STOP, &condition.text, "").1));
    is_added.then_some(Command::ToStop(Direction::Forward).into())
}
