//! One program and its run, as the panels of one frame see them.

use eframe::egui::Ui;

use crate::app::command::Action;
use crate::app::state::bench::Bench;
use crate::app::state::manner::Manner;
use crate::app::state::panes::Spot;
use crate::course::Link;
use crate::protocol::Case;
use crate::recording::{Canvas, Failure, Layout, Outcome, Recording, Site};
use crate::runner::{Reading, Wait};

/// How much room a program's pictures have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Room {
    Beside,
    /// A wide game borrows the code's room, and keeps it when it is paused.
    Spread,
    Enlarged,
    /// One side of a comparison.
    Compared,
}

pub struct Stage<'a> {
    pub bench: &'a mut Bench,
    /// `None` until the program has been run.
    pub reading: Option<&'a Reading<'a>>,
    pub cursor: usize,
    pub manner: &'a Manner,
    pub room: Room,
    pub actions: &'a mut Vec<Action>,
    /// The link in the prose that is being pointed at.
    pub pointed: Option<Link>,
    /// The tab of the answer that is open on this page.
    pub answer_tab: Option<usize>,
    /// A failing case, to show in place of the pictures.
    pub case: Option<Case>,
}

impl<'a> Stage<'a> {
    /// The recording holds still while `draw` looks at it. The program does not wait for that.
    pub fn with<T>(
        bench: &mut Bench,
        manner: &Manner,
        room: Room,
        actions: &mut Vec<Action>,
        draw: impl FnOnce(&mut Stage) -> T,
    ) -> T {
        let run = bench.stepper().map(|stepper| stepper.run().clone());
        let reading = run.as_ref().map(|run| run.read());
        let reading = reading.as_ref();
        let shown = bench.stepper().zip(reading);
        let cursor = shown.map_or(0, |(stepper, reading)| stepper.cursor().clamp(reading.start(), reading.end()));
        draw(&mut Stage { bench, reading, cursor, manner, room, actions, pointed: None, answer_tab: None, case: None })
    }

    /// Gives the pictures the whole of `ui` if they need it, but never takes the editor from someone typing.
    pub fn claim_room(&mut self, ui: &Ui) {
        // A drawing that is not played can be watched small.
        let is_game = |canvas: &&Canvas| canvas.layout != Layout::Fitted && canvas.frame_count() > 0;
        let canvas = self.recording().map(|recording| &recording.canvas).filter(is_game);
        let is_wide =
            canvas.and_then(|canvas| canvas.size).is_some_and(|(width, _)| width as f32 > ui.available_width() * 0.55);
        let editor = &self.bench.panes.editor;
        let is_typing = ui.ctx().text_edit_focused() && (editor.typing_below.is_some() || editor.bar.is_some());
        let needs_code = is_typing || self.failure().is_some();
        let is_played = self.is_live() && !ui.ctx().text_edit_focused();
        // Someone who is writing a game pauses it to get back to the code.
        let stays = self.bench.project().own_folder().is_none() || self.manner.is_presenting();
        let needs_console = self.recording().is_some_and(|recording| recording.console.length() > 0);
        let is_spread = &mut self.bench.panes.pictures.is_spread;
        *is_spread =
            is_wide && !needs_code && if *is_spread { is_played || stays } else { is_played && !needs_console };
        if self.manner.is_enlarged() {
            self.room = Room::Enlarged;
        } else if *is_spread {
            self.room = Room::Spread;
        }
    }

    pub fn recording(&self) -> Option<&'a Recording> {
        self.reading.map(|reading| &**reading)
    }

    pub fn waiting(&self) -> Wait {
        self.reading.map_or(Wait::Nothing, Reading::waiting)
    }

    pub fn spot(&self) -> Option<Spot> {
        self.bench.stepper().map(|stepper| (stepper.number(), self.cursor))
    }

    /// A step's number as the student counts: from 1, after the set-up.
    pub fn number(&self, step: usize) -> usize {
        self.bench.stepper().map_or(0, |stepper| stepper.number_of(step))
    }

    /// Whether Step would pass over a call that the current line makes.
    pub fn skips_calls(&self) -> bool {
        let run = self.bench.stepper().zip(self.recording());
        run.is_some_and(|(stepper, recording)| stepper.folded(recording)(self.cursor + 1))
    }

    pub fn is_live(&self) -> bool {
        self.bench.stepper().zip(self.reading).is_some_and(|(stepper, reading)| stepper.is_live(reading))
    }

    /// The code that is about to run, or that a waiting or stopped program is in the middle of.
    pub fn site(&self) -> Option<&'a Site> {
        let recording = self.recording().filter(|_| !self.bench.is_stale() && !self.is_live())?;
        let has_finished = recording.ending.as_ref().is_some_and(|ending| ending.outcome == Outcome::Finished);
        let is_over = has_finished || self.bench.kind().has_canvas();
        recording.site_at(self.cursor).or_else(|| recording.site_at(self.cursor.checked_sub(1).filter(|_| !is_over)?))
    }

    /// The run's error, once the cursor has reached it.
    pub fn failure(&self) -> Option<&'a Failure> {
        let recording = self.recording().filter(|_| !self.bench.is_stale())?;
        recording.failure().filter(|failure| self.cursor >= failure.step.unwrap_or(recording.end()))
    }
}
