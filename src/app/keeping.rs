//! Sees to it that what the student writes is saved: as they type, after a failure, and before closing.

use std::time::{Duration, Instant};

use eframe::egui::ViewportCommand;

use super::App;
use super::panels::dialogs::Dialog;

const RETRY_AFTER: Duration = Duration::from_secs(2);
/// How soon a save that is going on is asked for its outcome.
const LOOK_AGAIN: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Keeper {
    next_attempt: Option<Instant>,
    /// Whether the student has chosen to close with work unsaved.
    may_close: bool,
}

impl App {
    /// Saves everything now.
    pub(super) fn keep_edits(&mut self) {
        for bench in &mut self.benches {
            bench.keep(&mut self.progress);
        }
        for answer in self.cards.values_mut().filter_map(|card| card.answer.as_mut()) {
            answer.keep(&mut self.progress);
        }
        self.progress.catch_up();
        if self.progress.trouble().is_some() {
            self.progress.flush();
        }
    }

    pub(super) fn look_after_work(&mut self) {
        let mut waits = Vec::new();
        for bench in self.benches.iter_mut().chain(self.comparison.iter_mut().flat_map(|both| both.sides_mut())) {
            waits.extend(bench.keep_if_due(&mut self.progress));
        }
        for answer in self.cards.values_mut().filter_map(|card| card.answer.as_mut()) {
            waits.extend(answer.keep_if_due(&mut self.progress));
        }
        waits.extend(self.progress.is_saving().then_some(LOOK_AGAIN));
        waits.extend(self.try_again());
        if let Some(wait) = waits.into_iter().min() {
            self.context.request_repaint_after(wait);
        }
        if self.context.input(|input| input.viewport().close_requested()) {
            self.ask_before_closing();
        }
        self.notices.warn_all(self.progress.take_problems());
    }

    /// Gives the time until the next attempt, if one is needed.
    fn try_again(&mut self) -> Option<Duration> {
        self.progress.trouble()?;
        let now = Instant::now();
        if self.keeper.next_attempt.take_if(|next| *next <= now).is_some() {
            self.progress.flush();
            self.context.request_repaint();
        }
        Some(*self.keeper.next_attempt.get_or_insert(now + RETRY_AFTER) - now)
    }

    fn ask_before_closing(&mut self) {
        self.keep_edits();
        if self.progress.has_unsaved_text() && !self.keeper.may_close {
            self.context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.context.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.dialog = Some(Dialog::Unsaved(self.progress.trouble().unwrap_or_default().to_owned()));
        } else if self.has_unsaved_project() && !self.keeper.may_close {
            self.context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.context.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.dialog = Some(Dialog::Closing);
        }
    }

    /// Its changes would come back here, but would be missing from a copy of its folder.
    fn has_unsaved_project(&self) -> bool {
        let project = self.benches.first().filter(|bench| bench.panes.files.was_seen).map(|bench| bench.project());
        project.is_some_and(|project| project.documents().any(|it| it.path().is_some() && it.is_edited()))
    }

    pub(super) fn save_and_close(&mut self) {
        self.save();
        if !self.has_unsaved_project() {
            self.context.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    pub(super) fn close_anyway(&mut self) {
        self.keeper.may_close = true;
        self.context.send_viewport_cmd(ViewportCommand::Close);
    }

    /// Takes in what other windows and other editors have saved.
    pub(super) fn look_outside(&mut self) {
        self.progress.refresh();
        self.window.doubt_shelf();
        for bench in &mut self.benches {
            bench.look_outside(&mut self.progress);
        }
    }
}
