//! Strips that stay up for as long as something needs attention. None takes the keyboard.

use eframe::egui::{Frame, Margin, Panel, RichText, ScrollArea, Ui};

use crate::app::command::{Action, Command, Errand, Settlement};
use crate::app::kit::prose;
use crate::app::kit::widgets::{Button, Weight};
use crate::app::state::document::Document;
use crate::course::{Fault, Gravity};
use crate::project::is_python;
use crate::views::theme::{self, Theme, Tone};
use crate::words::t;

fn strip(ui: &mut Ui, name: &'static str, tone: Tone, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(tone.wash).inner_margin(Margin::symmetric(theme::PADDING, 8));
    Panel::top(name).resizable(false).frame(frame).show(ui, contents);
}

/// What is wrong with a course that is being written.
pub fn course_faults(ui: &mut Ui, faults: &[Fault]) {
    let theme = Theme::of(ui.ctx());
    let count = faults.iter().filter(|fault| fault.gravity != Gravity::Warning).count();
    let (tone, heading) = match count {
        _ if faults.is_empty() => return,
        0 => (theme.write, t!("warnings", count = faults.len())),
        _ => (theme.bad, t!("faults", count = count)),
    };
    strip(ui, "faults", tone, |ui| {
        ui.label(RichText::new(heading).font(theme::bold(theme::NORMAL)).color(tone.ink));
        ScrollArea::vertical().max_height(90.0).min_scrolled_height(90.0).auto_shrink([false, true]).show(ui, |ui| {
            for fault in faults.iter().take(200) {
                prose::message(ui, &format!("`{}:{}` {}", fault.file, fault.line, fault.message));
            }
        });
    });
}

pub fn unsaved(ui: &mut Ui, cause: &str, actions: &mut Vec<Action>) {
    let theme = Theme::of(ui.ctx());
    strip(ui, "unsaved", theme.bad, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new(t!("unsaved-strip")).font(theme::bold(theme::NORMAL)).color(theme.bad.ink));
            let export = Command::Choose(Errand::Export);
            Button::new(export.label()).does(export.into(), ui, actions);
        });
        ui.add(eframe::egui::Label::new(RichText::new(cause).small()).truncate());
    });
}

pub fn vanished(ui: &mut Ui, actions: &mut Vec<Action>) {
    strip(ui, "vanished", Theme::of(ui.ctx()).bad, |ui| {
        prose::message(ui, &t!("project-vanished"));
        let open = Command::Choose(Errand::OpenProject);
        Button::new(open.label()).does(open.into(), ui, actions);
    });
}

/// The student has edited a text whose original has changed too.
pub fn outdated(ui: &mut Ui, document: &Document, actions: &mut Vec<Action>) {
    let (message, mine, theirs) = match document.path() {
        Some(_) if !is_python(document.name()) => {
            (t!("outdated-data", name = document.name()), t!("outdated-save-mine"), t!("outdated-take-file"))
        }
        Some(_) => (t!("outdated-file", name = document.name()), t!("outdated-save-mine"), t!("outdated-take-file")),
        None => (t!("outdated-original"), t!("outdated-keep-mine"), t!("outdated-take-new")),
    };
    strip(ui, "outdated", Theme::of(ui.ctx()).write, |ui| {
        prose::message(ui, &message);
        ui.horizontal_wrapped(|ui| {
            Button::new(mine).does(Action::Settle(Settlement::Mine), ui, actions);
            Button::new(theirs).does(Action::Settle(Settlement::Theirs), ui, actions);
            Button::new(t!("outdated-compare")).weight(Weight::Quiet).does(Command::Compare.into(), ui, actions);
        });
    });
}

/// What is wrong with the answer that a class is looking at.
pub fn caption(ui: &mut Ui, text: &str) {
    strip(ui, "caption", Theme::of(ui.ctx()).accent, |ui| prose::message(ui, text));
}
