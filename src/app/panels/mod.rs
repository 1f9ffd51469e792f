//! The parts of the window. Each draws itself, and asks for changes with an [`Action`].

mod arranger;
mod card;
pub mod class;
pub mod code;
pub mod compare;
mod console;
mod contents;
pub mod dialogs;
mod editor;
mod feedback;
mod history;
mod home;
mod lesson;
mod marks;
pub mod notices;
mod palette;
pub mod pictures;
mod question;
mod sketch;
mod status;
pub mod tabs;
mod timeline;
mod top_bar;
pub mod transport;

use super::command::Action;
use super::state::bench::Bench;
use crate::course::Link;
use crate::recording::{Recording, Site};
use crate::runner::Shared;

/// One program and its run, as this frame shows them.
pub struct Stage<'a> {
    pub bench: &'a mut Bench,
    /// `None` until the program has been run.
    pub shared: Option<&'a Shared>,
    pub cursor: usize,
    pub actions: &'a mut Vec<Action>,
    /// The link in the prose that is being pointed at.
    pub pointed: Option<Link>,
    pub asking: bool,
    pub presenting: bool,
    pub enlarged: bool,
    /// Whether the pictures have the code's room too.
    pub spread: bool,
    pub has_keyboard: bool,
    /// The tab of the answer that is open on this page.
    pub answer_tab: Option<usize>,
}

impl<'a> Stage<'a> {
    pub fn new(bench: &'a mut Bench, shared: Option<&'a Shared>, actions: &'a mut Vec<Action>) -> Self {
        let cursor = bench
            .stepper
            .as_ref()
            .zip(shared)
            .map_or(0, |(stepper, shared)| stepper.cursor.clamp(shared.recording.start(), shared.recording.end()));
        Self {
            bench,
            shared,
            cursor,
            actions,
            pointed: None,
            asking: false,
            presenting: false,
            enlarged: false,
            spread: false,
            has_keyboard: false,
            answer_tab: None,
        }
    }

    fn recording(&self) -> Option<&'a Recording> {
        self.shared.map(|shared| &shared.recording)
    }

    /// Tells one step of one run from any other.
    fn moment(&self) -> Option<(u64, usize)> {
        self.bench.stepper.as_ref().map(|stepper| (stepper.number, self.cursor))
    }

    /// A step's number as the student counts: from 1, after the set-up.
    fn number(&self, step: usize) -> String {
        self.bench.stepper.as_ref().map(|stepper| crate::words::grouped(stepper.number_of(step))).unwrap_or_default()
    }

    /// Whether Step would pass over a call that the current line makes.
    fn skips_calls(&self) -> bool {
        self.bench
            .stepper
            .as_ref()
            .zip(self.recording())
            .is_some_and(|(stepper, recording)| stepper.folded(recording)(self.cursor + 1))
    }

    pub fn is_live(&self) -> bool {
        self.bench.stepper.as_ref().zip(self.shared).is_some_and(|(stepper, shared)| stepper.is_live(shared))
    }

    /// The code that is about to run, or that a waiting or stopped program is in the middle of.
    fn site(&self) -> Option<&'a Site> {
        let recording = self.recording().filter(|_| !self.bench.is_stale() && !self.is_live())?;
        let is_over = recording.canvas.size.is_some()
            || recording.ending.as_ref().is_some_and(|ending| ending.outcome == crate::recording::Outcome::Finished);
        recording.site_at(self.cursor).or_else(|| recording.site_at(self.cursor.checked_sub(1).filter(|_| !is_over)?))
    }

    /// The run's error, once the cursor has reached it.
    fn failure(&self) -> Option<&'a crate::recording::Failure> {
        let recording = self.recording().filter(|_| !self.bench.is_stale())?;
        recording.failure().filter(|failure| self.cursor >= failure.step.unwrap_or(recording.end()))
    }
}
