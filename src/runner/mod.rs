//! Starts, feeds, limits and kills workers.
//!
//! A run has two threads. The feeder listens to the worker and answers its questions. It never touches
//! the recording, so the program runs on while someone looks at that. The archivist files the events.

mod archive;
#[cfg(test)]
mod drawing_tests;
mod feeder;
mod process;
mod scribe;
mod second;
#[cfg(test)]
mod second_tests;
mod status;
#[cfg(test)]
mod store_tests;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod truth_tests;

use std::ops::Deref;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use archive::Archive;
use feeder::Feeder;
use process::Switch;
pub use process::{Worker, keep_spare};
pub use scribe::Keeping;
use scribe::Scribe;
pub use second::{Halt, Second, Stopper};
pub use status::Wait;
use status::{Board, Status};

use crate::folder::{Files, Folder};
use crate::plan::{Inputs, Plan};
use crate::protocol::{Gesture, Job};
use crate::recording::{Ending, Failure, Outcome, Recording};
use crate::words::t;

/// A panic elsewhere leaves the data usable, so poisoning is ignored.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A program running in a worker, or its recording once it has ended. Dropping it kills the worker.
pub struct Run {
    archive: Arc<Archive>,
    board: Arc<Board>,
    switch: Option<Switch>,
    scribe: Option<Arc<Scribe>>,
    /// Its folder keeps what the run has read.
    plan: Plan,
}

/// A run's recording, which holds still for as long as this is kept, and what the run was doing then.
pub struct Reading<'a> {
    recording: MutexGuard<'a, Recording>,
    waiting: Wait,
    is_replaying: bool,
    is_paused: bool,
    is_unrecorded: bool,
}

impl Run {
    /// `on_news` is called from another thread whenever there is something new to show.
    pub fn start(plan: Plan, on_news: impl Fn() + Send + Sync + 'static) -> Self {
        Self::start_keeping(plan, None, on_news)
    }

    /// Leave to keep files is no part of a plan, so that no copy of a plan can write.
    pub fn start_keeping(mut plan: Plan, keeping: Option<Keeping>, on_news: impl Fn() + Send + Sync + 'static) -> Self {
        plan.folder = plan.folder.keeping();
        let scribe = keeping.map(|keeping| Scribe::new(keeping, plan.folder.clone()));
        let archive = Arc::new(Archive::new(Recording::of(plan.program.kind())));
        let board = Arc::new(Board::new(Status::new(&plan.inputs), on_news));
        let worker = match Worker::start(Job { keeps_files: scribe.is_some(), ..plan.job() }) {
            Ok(worker) => worker,
            Err(error) => {
                archive.open().ending = Some(crash(&t!("python-not-started", error = error.to_string())));
                return Self { archive, board, switch: None, scribe, plan };
            }
        };
        let switch = worker.switch();
        let post = archive::start(archive.clone(), board.clone(), switch.clone(), plan.limits.rolling);
        let feeder = Feeder::new(worker, plan.clone(), board.clone(), post, scribe.clone());
        std::thread::spawn(|| feeder.feed());
        Self { archive, board, switch: Some(switch), scribe, plan }
    }

    /// Runs a plan to its end, or until `timeout`.
    pub fn complete(plan: Plan, timeout: Duration) -> Self {
        let run = Self::start(plan, || {});
        if !run.wait_until(Instant::now().checked_add(timeout), |reading| reading.ending.is_some()) {
            run.stop(Outcome::TimeLimit);
        }
        run
    }

    /// One thread may hold only one reading of a run at a time.
    pub fn read(&self) -> Reading<'_> {
        let recording = self.archive.open();
        let status = self.board.status();
        // A run counts as waiting only once all that it did before can be seen.
        let is_at_rest = status.unfiled == 0 && recording.ending.is_none();
        Reading {
            waiting: if is_at_rest { status.waiting } else { Wait::Nothing },
            is_replaying: status.is_replaying && recording.ending.is_none(),
            is_paused: status.is_paused,
            is_unrecorded: status.is_unrecorded,
            recording,
        }
    }

    /// Everything it has been given so far.
    pub fn inputs(&self) -> Inputs {
        self.board.status().inputs.clone()
    }

    /// Its folder, in which each file that it has read stays as it was then.
    pub fn folder(&self) -> &Folder {
        &self.plan.folder
    }

    /// A worker that can go over this run again. It starts when it is first needed.
    pub fn second(&self) -> Second {
        Second::new(self.plan.clone(), self.board.clone())
    }

    pub fn files_read(&self) -> Files {
        self.board.status().files_read.clone()
    }

    pub fn file_read(&self, name: &str) -> Option<Arc<[u8]>> {
        self.board.status().files_read.get(name).cloned()
    }

    /// Why files could not be kept, since this was last asked.
    pub fn take_troubles(&self) -> Vec<String> {
        self.scribe.as_deref().map(Scribe::take_troubles).unwrap_or_default()
    }

    /// A sketch begins no further frame.
    pub fn pause(&self) {
        self.board.change(|status| status.is_paused = true);
    }

    /// A key that was down at the pause has been let go of since, unheard.
    pub fn resume(&self) {
        self.board.change(|status| {
            if std::mem::take(&mut status.is_paused) && !status.is_replaying {
                status.gestures.extend(status.inputs.releases(&status.gestures));
            }
        });
    }

    /// A turtle gets to this step at once.
    pub fn watch_from(&self, step: usize) {
        self.board.change(|status| status.watched_from = step);
    }

    /// Pauses a sketch after one more frame.
    pub fn play_one_frame(&self) {
        self.board.change(|status| {
            status.is_paused = true;
            status.owes_frame = true;
            status.waiting = Wait::Nothing;
        });
    }

    /// A line with its newline, or `None` for the end of input.
    pub fn type_line(&self, line: Option<String>) {
        self.board.change(|status| {
            status.lines.push_back(line);
            if status.waiting == Wait::Line {
                status.waiting = Wait::Nothing;
            }
        });
    }

    /// A sketch gets these before its next frame.
    pub fn press(&self, gestures: Vec<Gesture>) {
        self.board.change(|status| status.gestures.extend(gestures));
    }

    /// Lets it carry on past its step budget.
    pub fn go_on_unrecorded(&self) {
        self.board.change(|status| {
            status.is_unrecorded = true;
            status.is_paused = false;
            status.waiting = Wait::Nothing;
        });
    }

    /// Ends the run at once, keeping what was recorded.
    pub fn stop(&self, outcome: Outcome) {
        self.archive.open().ending.get_or_insert(outcome.into());
        self.board.change(|status| status.is_stopped = true);
        if let Some(switch) = &self.switch {
            switch.kill();
        }
        if let Some(scribe) = &self.scribe {
            scribe.close();
        }
    }

    /// False if the deadline came first.
    pub fn wait_until(&self, deadline: Option<Instant>, done: impl Fn(&Reading) -> bool) -> bool {
        loop {
            let seen = self.board.status().changes;
            if done(&self.read()) {
                return true;
            }
            let has_news = self.board.wait(deadline, |status| status.changes != seen).changes != seen;
            if !has_news || deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                return done(&self.read());
            }
        }
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.stop(Outcome::Stopped);
    }
}

impl Deref for Reading<'_> {
    type Target = Recording;

    fn deref(&self) -> &Recording {
        &self.recording
    }
}

impl Reading<'_> {
    pub fn waiting(&self) -> Wait {
        self.waiting
    }

    /// Whether nothing more will be recorded unless someone acts.
    pub fn is_settled(&self) -> bool {
        match self.waiting {
            Wait::Line | Wait::Budget => true,
            Wait::Frame if !self.is_replaying => true,
            _ => self.ending.is_some(),
        }
    }

    /// Whether the plan's frames are still being played through.
    pub fn is_replaying(&self) -> bool {
        self.is_replaying
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Whether it has gone on past its step budget.
    pub fn is_unrecorded(&self) -> bool {
        self.is_unrecorded
    }
}

/// The ending of a run whose worker is lost.
fn crash(message: &str) -> Ending {
    let kind = "InterpreterCrash".to_owned();
    Failure { traceback: format!("{kind}: {message}\n"), kind, message: message.to_owned(), ..Failure::default() }
        .into()
}
