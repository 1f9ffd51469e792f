//! What a run is waiting for and what it has been given. Nobody holds this for more than a moment.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use super::lock;
use crate::folder::Files;
use crate::plan::Inputs;
use crate::protocol::Gesture;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wait {
    #[default]
    Nothing,
    Line,
    /// A sketch is between frames.
    Frame,
    /// The step budget is spent.
    Budget,
}

#[derive(Default)]
pub(super) struct Status {
    pub inputs: Inputs,
    pub files_read: Files,
    pub waiting: Wait,
    pub is_unrecorded: bool,
    pub is_replaying: bool,
    pub is_paused: bool,
    /// Whether a paused sketch may begin one more frame.
    pub owes_frame: bool,
    /// Nobody watches a turtle move before this step.
    pub watched_from: usize,
    pub is_stopped: bool,
    /// Whether it has been told that there are no more lines.
    pub has_run_dry: bool,
    pub lines: VecDeque<Option<String>>,
    pub gestures: Vec<Gesture>,
    /// How many batches of events are on their way to the recording.
    pub unfiled: usize,
    /// Goes up whenever anything about the run changes.
    pub changes: u64,
}

impl Status {
    pub fn new(planned: &Inputs) -> Self {
        let inputs = Inputs { changes: planned.changes.clone(), ..Inputs::seeded(planned.seed) };
        Self { inputs, is_replaying: planned.frames > 0, gestures: planned.releases(&[]), ..Self::default() }
    }
}

/// A run's status, where its threads and its watcher can all wait for a change.
pub(super) struct Board {
    status: Mutex<Status>,
    changed: Condvar,
    on_news: Box<dyn Fn() + Send + Sync>,
}

impl Board {
    pub fn new(status: Status, on_news: impl Fn() + Send + Sync + 'static) -> Self {
        Self { status: Mutex::new(status), changed: Condvar::new(), on_news: Box::new(on_news) }
    }

    pub fn status(&self) -> MutexGuard<'_, Status> {
        lock(&self.status)
    }

    /// Wakes whoever is waiting.
    pub fn change(&self, change: impl FnOnce(&mut Status)) {
        let mut status = self.status();
        change(&mut status);
        status.changes += 1;
        self.changed.notify_all();
    }

    /// A change that the watcher did not make, and so must be told of.
    pub fn announce(&self, change: impl FnOnce(&mut Status)) {
        self.change(change);
        (self.on_news)();
    }

    /// Waits until `done` or the deadline.
    pub fn wait(&self, deadline: Option<Instant>, done: impl Fn(&Status) -> bool) -> MutexGuard<'_, Status> {
        let is_waiting = |status: &mut Status| !done(status);
        let Some(deadline) = deadline else {
            return self.changed.wait_while(self.status(), is_waiting).unwrap_or_else(PoisonError::into_inner);
        };
        let timeout = deadline.saturating_duration_since(Instant::now());
        self.changed.wait_timeout_while(self.status(), timeout, is_waiting).unwrap_or_else(PoisonError::into_inner).0
    }
}
