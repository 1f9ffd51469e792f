//! The middle column: the editor, what is happening on the current line, and the console.

use eframe::egui::{CentralPanel, Frame, Margin, Ui};

use super::{Stage, alerts, arranger, console, editor, preview, status};
use crate::app::kit::splits::{Side, Split};
use crate::course::ExerciseKind;
use crate::recording::Recording;
use crate::runner::Wait;
use crate::views::theme::{self, Theme};

/// The height of a console that only names the files which were written.
const HEADING: f32 = 40.0;

/// More bytes of output than this fill any console.
const MEASURED: usize = 3000;

pub fn show(ui: &mut Ui, stage: &mut Stage) {
    let theme = Theme::of(ui.ctx());
    let frame = Frame::new().fill(theme.surface).inner_margin(Margin::symmetric(theme::PADDING, 8));
    let height = ui.available_height();
    let is_waiting = stage.waiting() == Wait::Line;
    let has_text =
        |recording: &&Recording| recording.console.length_at(stage.cursor) > 0 || !recording.written.is_empty();
    if let Some(recording) = stage.recording().filter(|recording| is_waiting || has_text(recording)) {
        // It is as tall as all that the run prints needs, up to its share.
        let is_played = recording.ending.is_none()
            && stage.bench.stepper().is_some_and(|it| it.is_following())
            && !stage.bench.is_stale();
        let share = match stage.bench.project().title() {
            _ if stage.manner.is_presenting() => 0.2,
            // This is where the student's own text game is played.
            Some(_) if is_played && !stage.bench.kind().has_canvas() => 0.38,
            _ => 0.24,
        };
        let share = (height * share).clamp(62.0, 260.0);
        let (console, letters) = (&recording.console, ui.available_width() / theme::character_width(theme::CODE) - 5.0);
        let rows = |line: &str| (line.len().max(1) as f32 / letters.max(1.0)).ceil() as usize;
        let start = &console.text()[..console.text().floor_char_boundary(MEASURED)];
        let lines = start.lines().map(rows).sum::<usize>().max(1);
        let size = match recording.console.length() {
            0 if !is_waiting => HEADING,
            _ if recording.ending.is_some() => share.min(48.0 + lines as f32 * console::ROW),
            _ => share,
        };
        let range = (size.min(56.0)..=if size == HEADING { size } else { height * 0.7 }).into();
        Split { side: Side::Bottom, name: "console", usual: size, range, frame }
            .show(ui, |ui| console::show(ui, stage));
    }
    status::show(ui, stage, frame);
    if stage.bench.project().has_vanished() {
        alerts::vanished(ui, stage.actions);
    }
    if stage.bench.shown().is_outdated() && !stage.manner.is_presenting() {
        alerts::outdated(ui, stage.bench.shown(), stage.actions);
    }
    let is_ordering = stage.bench.exercise().is_some_and(|exercise| exercise.kind == ExerciseKind::Order);
    CentralPanel::no_frame().show(ui, |ui| match stage.bench.project().fault() {
        Some(fault) => preview::show(ui, stage.bench.project(), stage.bench.kind(), fault),
        None if is_ordering && stage.bench.project().is_main_shown() => arranger::show(ui, stage),
        None => editor::show(ui, stage),
    });
}
