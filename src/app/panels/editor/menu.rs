//! The editor's right-click menu.

use eframe::egui::{self, Key, KeyboardShortcut, Modifiers, Popup, Response, Ui, ViewportCommand};

use super::Sheet;
use crate::app::command::{Command, written};
use crate::app::kit::widgets;
use crate::app::panels::Stage;
use crate::app::state::panes::Wish;
use crate::words::t;

pub fn show(editor: &Response, stage: &mut Stage, sheet: &Sheet) {
    Popup::context_menu(editor).show(|ui| {
        widgets::menu_list(ui).show(ui, |ui| {
            if sheet.is_python {
                for command in [Command::Definition, Command::Reference, Command::Breakpoint] {
                    widgets::menu_item(ui, command, stage.actions);
                }
                ui.separator();
            }
            clipboard(ui, stage, sheet);
            ui.separator();
            let comment = (sheet.can_edit && sheet.is_python).then_some(Command::Comment);
            for command in [Command::Replace, Command::GoToLine].into_iter().chain(comment) {
                widgets::menu_item(ui, command, stage.actions);
            }
        });
    });
}

fn clipboard(ui: &mut Ui, stage: &mut Stage, sheet: &Sheet) {
    let item = |ui: &mut Ui, name: String, key, is_enabled| {
        let keys = written(&KeyboardShortcut::new(Modifiers::COMMAND, key), ui.ctx());
        ui.add_enabled(is_enabled, egui::Button::new(name).shortcut_text(keys)).clicked()
    };
    let selection = stage.bench.selection();
    let (selected, length) =
        (stage.bench.shown().text()[selection.clone()].to_owned(), stage.bench.shown().text().len());
    let pane = &mut stage.bench.panes.editor;
    pane.wishes.extend(item(ui, t!("undo"), Key::Z, sheet.can_edit).then_some(Wish::Undo));
    pane.wishes.extend(item(ui, t!("redo"), Key::Y, sheet.can_edit).then_some(Wish::Redo));
    let is_cut = item(ui, t!("cut"), Key::X, sheet.can_edit && !selected.is_empty());
    if item(ui, t!("copy"), Key::C, !selected.is_empty()) || is_cut {
        ui.ctx().copy_text(selected);
        pane.wishes.extend(is_cut.then(|| Wish::Replace(vec![selection], String::new())));
        pane.wishes.push(Wish::Focus);
    }
    if item(ui, t!("paste"), Key::V, sheet.can_edit) {
        pane.wishes.push(Wish::Focus);
        ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
    }
    if item(ui, t!("select-all"), Key::A, true) {
        pane.selections.insert(sheet.name.clone(), sheet.hidden.bytes..length);
        pane.wishes.push(Wish::Focus);
    }
}
