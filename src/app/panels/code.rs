//! The middle column: the editor, what is happening on the current line, and the console.

use eframe::egui::{CentralPanel, Frame, Margin, Panel, Ui};

use super::{Stage, alerts, arranger, console, editor, status};
use crate::course::ExerciseKind;
use crate::runner::Wait;
use crate::views::theme::{self, Theme};

pub fn show(ui: &mut Ui, stage: &mut Stage) {
    let theme = Theme::of(ui.ctx());
    let frame = Frame::new().fill(theme.surface).inner_margin(Margin::symmetric(theme::PADDING, 8));
    let height = ui.available_height();
    // A game that prints nothing needs no console.
    let has_console = stage.recording().is_some_and(|recording| recording.console.length() > 0)
        || !stage.bench.kind().has_canvas() && !stage.manner.is_presenting();
    if has_console || stage.waiting() == Wait::Line {
        let panel = Panel::bottom(("console", height as i32))
            .resizable(true)
            .default_size((height * 0.24).clamp(68.0, 220.0))
            .size_range(56.0..=(height * 0.7).max(68.0));
        panel.frame(frame).show(ui, |ui| console::show(ui, stage));
    }
    status::show(ui, stage, frame);
    if stage.bench.document().is_outdated() && !stage.manner.is_presenting() {
        alerts::outdated(ui, stage.bench.document(), stage.actions);
    }
    CentralPanel::no_frame().show(ui, |ui| match stage.bench.exercise() {
        Some(exercise) if exercise.kind == ExerciseKind::Order => arranger::show(ui, stage),
        _ => editor::show(ui, stage),
    });
}
