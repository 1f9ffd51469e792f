//! The thread that listens to one worker and answers its questions.

use std::sync::Arc;
use std::sync::mpsc::SyncSender;
use std::time::{Duration, Instant, SystemTime};

use super::archive::Parcel;
use super::scribe::Scribe;
use super::status::{Board, Status, Wait};
use super::{Worker, crash};
use crate::plan::{Audience, Plan};
use crate::protocol::{Cadence, Gesture, Message, Question, Recorder, Reply};
use crate::recording::{Ending, Outcome};

pub(super) struct Feeder {
    worker: Worker,
    plan: Plan,
    board: Arc<Board>,
    post: SyncSender<Parcel>,
    scribe: Option<Arc<Scribe>>,
    /// Seconds slept without waiting, which the run's clock is ahead by.
    skipped: f64,
    last_frame: Instant,
    /// Whether an event loop's input was kept back from the last frame that it could have gone in.
    has_held_input: bool,
}

impl Feeder {
    pub fn new(
        worker: Worker,
        plan: Plan,
        board: Arc<Board>,
        post: SyncSender<Parcel>,
        scribe: Option<Arc<Scribe>>,
    ) -> Self {
        Self { worker, plan, board, post, scribe, skipped: 0.0, last_frame: Instant::now(), has_held_input: false }
    }

    pub fn feed(mut self) {
        loop {
            if let Err(ending) = self.serve() {
                match (&self.scribe, ending.outcome) {
                    (Some(scribe), Outcome::Finished | Outcome::Error) if !self.board.status().is_stopped => {
                        scribe.finish()
                    }
                    (Some(scribe), _) => scribe.close(),
                    (None, _) => {}
                }
                return self.file(Parcel::Ending(ending));
            }
        }
    }

    fn file(&self, parcel: Parcel) {
        self.board.status().unfiled += 1;
        // The other thread stays for as long as this one does.
        let _ = self.post.send(parcel);
    }

    /// Handles one message, or gives the run's ending.
    fn serve(&mut self) -> Result<(), Ending> {
        let lost = |_| crash("the Python interpreter crashed, perhaps on something nested too deeply");
        match self.worker.receive().map_err(lost)? {
            Message::Events(events) => {
                let events = events.to_vec();
                self.file(Parcel::Events(events));
                Ok(())
            }
            Message::Ask(question) => {
                let reply = self.answer(question)?;
                self.worker.send(&reply).map_err(lost)
            }
            Message::Wrote(writing) => {
                if let Some(scribe) = &self.scribe {
                    scribe.note(writing);
                }
                Ok(())
            }
            Message::Ended(ending) => Err(ending),
            _ => Ok(()),
        }
    }

    fn answer(&mut self, question: Question) -> Result<Reply, Ending> {
        Ok(match question {
            Question::Line { steps } => Reply::Line(self.next_line(steps)?),
            Question::Clock { steps } => Reply::Clock(self.clock(steps)),
            Question::Sleep(seconds) => {
                self.sleep(seconds)?;
                Reply::GoOn
            }
            Question::File(name) => {
                let bytes = self.plan.folder.read(&name);
                if let Ok(bytes) = &bytes {
                    self.board.status().files_read.insert(name, bytes.clone());
                }
                Reply::File(bytes.map(|bytes| bytes.to_vec()))
            }
            Question::Folder(name) => Reply::Folder(self.plan.folder.list(&name)),
            Question::Frame(interval, cadence) => self.next_frame(interval, cadence)?.map_or(Reply::GoOn, Reply::Frame),
            Question::Linger { seconds, steps } => self.linger(seconds, steps)?,
            Question::Budget if self.plan.recorder == Recorder::Off => Reply::GoOn,
            Question::Pause(_) | Question::End => Reply::GoOn,
            Question::Budget if self.plan.audience == Audience::Window => {
                self.wait(Wait::Budget, None, |status| status.is_unrecorded)?;
                Reply::GoOn
            }
            Question::Budget => return Err(Outcome::StepLimit.into()),
        })
    }

    /// New input makes what follows new too.
    fn go_live(&self) {
        if let Some(scribe) = &self.scribe {
            scribe.go_live();
        }
    }

    fn next_line(&self, steps: usize) -> Result<Option<String>, Ending> {
        let used = self.board.status().inputs.lines.len();
        let mut line = self.plan.inputs.lines.get(used).map(|(_, line)| line.clone());
        if line.is_none() && self.plan.audience != Audience::Nobody {
            self.wait(Wait::Line, None, |status| !status.lines.is_empty())?;
            line = self.board.status().lines.pop_front().flatten();
            self.go_live();
        }
        match &line {
            Some(line) => self.board.status().inputs.lines.push((steps, line.clone())),
            None => self.board.status().has_run_dry = true,
        }
        Ok(line)
    }

    fn clock(&mut self, steps: usize) -> f64 {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64();
        let readings = &mut self.board.status().inputs.clock;
        let replayed = self.plan.inputs.clock.get(readings.len()).map(|&(_, seconds)| seconds);
        // After a replay the clock carries on from where it had got to.
        if let Some(seconds) = replayed {
            self.skipped = seconds - now;
        }
        let seconds = replayed.unwrap_or(now + self.skipped);
        readings.push((steps, seconds));
        seconds
    }

    fn sleep(&mut self, seconds: f64) -> Result<(), Ending> {
        let is_watched = matches!(self.plan.audience, Audience::Window | Audience::Terminal { waits: true });
        if !is_watched || self.is_replaying() {
            self.skipped += seconds;
            return Ok(());
        }
        let until = Duration::try_from_secs_f64(seconds).ok().and_then(|time| Instant::now().checked_add(time));
        self.wait(Wait::Nothing, until, |_| false)
    }

    fn is_replaying(&self) -> bool {
        let planned = &self.plan.inputs;
        let used = &self.board.status().inputs;
        used.frames < planned.frames
            || used.clock.len() < planned.clock.len()
            || planned.lines.get(used.lines.len()).is_some_and(|(step, _)| *step > 0)
    }

    fn linger(&mut self, seconds: f64, steps: usize) -> Result<Reply, Ending> {
        if self.plan.audience != Audience::Window || self.is_replaying() || self.board.status().is_paused {
            return Ok(Reply::Hurry(usize::MAX));
        }
        let watched_from = self.board.status().watched_from;
        if steps < watched_from {
            return Ok(Reply::Hurry(watched_from));
        }
        self.last_frame = self.due(seconds);
        self.wait(Wait::Nothing, Some(self.last_frame), |status| status.is_paused)?;
        Ok(Reply::GoOn)
    }

    /// A late frame is not made up for by hurrying the next ones.
    fn due(&self, seconds: f64) -> Instant {
        (self.last_frame + Duration::try_from_secs_f64(seconds.min(3600.0)).unwrap_or_default()).max(Instant::now())
    }

    /// `None` if the program is to go on without one.
    fn next_frame(&mut self, interval: Option<f64>, cadence: Cadence) -> Result<Option<Vec<Gesture>>, Ending> {
        let frame = self.board.status().inputs.frames + 1;
        if self.plan.goes_on_without(frame, cadence) {
            return Ok(None);
        }
        let is_replaying = frame <= self.plan.inputs.frames;
        self.board.status().is_replaying = is_replaying;
        let gestures = if is_replaying {
            self.plan.inputs.gestures_before(frame)
        } else if self.plan.audience == Audience::Window {
            self.wait_for_frame(interval, cadence)?
        } else {
            return Err(Outcome::Finished.into());
        };
        let inputs = &mut self.board.status().inputs;
        inputs.frames = frame;
        inputs.gestures.extend(gestures.iter().map(|gesture| (frame, gesture.clone())));
        Ok(Some(gestures))
    }

    /// Gives what the player did meanwhile. Without an `interval`, only that begins a frame.
    fn wait_for_frame(&mut self, interval: Option<f64>, cadence: Cadence) -> Result<Vec<Gesture>, Ending> {
        let (due, is_eager) = (self.due(interval.unwrap_or(1.0 / 60.0)), cadence == Cadence::Events);
        let was_early = Instant::now() < due;
        self.wait(Wait::Frame, Some(due), |status| status.owes_frame || is_eager && !status.gestures.is_empty())?;
        self.wait(Wait::Frame, None, |status| {
            status.owes_frame || !status.is_paused && (interval.is_some() || !status.gestures.is_empty())
        })?;
        self.go_live();
        let mut status = self.board.status();
        status.owes_frame = false;
        if is_eager && interval.is_some() && !status.gestures.is_empty() {
            // Input and timers take turns, so that neither can keep the other waiting.
            self.has_held_input = !was_early && !self.has_held_input;
            if !self.has_held_input {
                return Ok(std::mem::take(&mut status.gestures));
            }
            self.last_frame = due;
            return Ok(Vec::new());
        }
        self.last_frame = if interval.is_some() { due.min(Instant::now()) } else { Instant::now() };
        Ok(std::mem::take(&mut status.gestures))
    }

    /// Waits until `done` or the deadline. Fails if the run is stopped meanwhile.
    fn wait(&self, reason: Wait, deadline: Option<Instant>, done: impl Fn(&Status) -> bool) -> Result<(), Ending> {
        self.board.announce(|status| {
            if !done(status) {
                status.waiting = reason;
            }
        });
        let mut status = self.board.wait(deadline, |status| done(status) || status.is_stopped);
        status.waiting = Wait::Nothing;
        if status.is_stopped { Err(Outcome::Stopped.into()) } else { Ok(()) }
    }
}
