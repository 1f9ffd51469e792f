//! Starts, feeds, limits and kills workers.

mod feeder;
mod inputs;
mod process;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use feeder::Feeder;
pub use inputs::Inputs;
use process::Switch;
pub use process::{Worker, keep_spare};

use crate::folder::{Files, Folder};
use crate::protocol::{Gesture, Job, Limits, Program, Recorder, Task};
use crate::recording::{Ending, Failure, Outcome, Recording};

/// A panic elsewhere leaves the data usable, so poisoning is ignored.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// How to run a program.
#[derive(Clone)]
pub struct Plan {
    pub program: Program,
    pub folder: Folder,
    /// Used up, at full speed, before anything new is asked for.
    pub inputs: Inputs,
    pub recorder: Recorder,
    pub limits: Limits,
    pub audience: Audience,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Nobody: input ends with the plan's, and a sketch with its frames.
    Nobody,
    /// The command line: typed lines come as they are needed. `time.sleep` waits if `waits` is set.
    Terminal { waits: bool },
    /// The window: a sketch keeps its frame rate, and the step budget is a question.
    Window,
}

impl Plan {
    pub fn new(program: Program, folder: Folder) -> Self {
        Self {
            program,
            folder,
            inputs: Inputs::fresh(),
            recorder: Recorder::Fast,
            limits: Limits::default(),
            audience: Audience::Nobody,
        }
    }
}

/// What a run is waiting for.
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

/// The part of a run that both the feeding thread and the watcher use.
#[derive(Default)]
pub struct Shared {
    pub recording: Recording,
    pub inputs: Inputs,
    /// The files the program has read.
    pub files_read: Files,
    pub waiting: Wait,
    /// Whether the run has gone on past its step budget, unrecorded.
    pub unrecorded: bool,
    /// Whether the plan's frames are still being played through.
    pub replaying: bool,
    /// A sketch does not begin another frame while this is set, except for `frames_allowed`.
    pub paused: bool,
    pub frames_allowed: usize,
    /// `None` ends the input.
    pub lines: VecDeque<Option<String>>,
    pub gestures: Vec<Gesture>,
}

#[derive(Default)]
struct Channel {
    shared: Mutex<Shared>,
    changed: Condvar,
}

/// A program running in a worker, or its recording once it has ended. Dropping it kills the worker.
pub struct Run {
    channel: Arc<Channel>,
    switch: Option<Switch>,
}

impl Run {
    /// `on_news` is called from another thread whenever there is something new to show.
    pub fn start(plan: Plan, on_news: impl Fn() + Send + 'static) -> Self {
        let channel = Arc::new(Channel::default());
        {
            let mut shared = lock(&channel.shared);
            shared.inputs = Inputs::seeded(plan.inputs.seed);
            shared.replaying = plan.inputs.frames > 0;
        }
        let job =
            Job { task: Task::Run(plan.program.clone(), plan.recorder), seed: plan.inputs.seed, limits: plan.limits };
        let switch = match Worker::start(job) {
            Ok(worker) => {
                let switch = worker.switch();
                let feeder = Feeder::new(worker, plan, channel.clone(), Box::new(on_news));
                std::thread::spawn(|| feeder.feed());
                Some(switch)
            }
            Err(error) => {
                lock(&channel.shared).recording.ending = Some(crash(&format!("Python could not be started: {error}")));
                None
            }
        };
        Self { channel, switch }
    }

    /// Runs a plan to its end, or until `timeout`.
    pub fn complete(plan: Plan, timeout: Duration) -> Self {
        let run = Self::start(plan, || {});
        let deadline = Instant::now().checked_add(timeout);
        if !run.wait_until(deadline, |shared| shared.recording.ending.is_some()) {
            run.stop(Outcome::TimeLimit);
        }
        run
    }

    pub fn lock(&self) -> MutexGuard<'_, Shared> {
        lock(&self.channel.shared)
    }

    /// Changes what the run is fed, and wakes it.
    pub fn feed(&self, change: impl FnOnce(&mut Shared)) {
        change(&mut self.lock());
        self.channel.changed.notify_all();
    }

    /// Ends the run at once, keeping what was recorded.
    pub fn stop(&self, outcome: Outcome) {
        self.feed(|shared| {
            shared.recording.ending.get_or_insert(outcome.into());
            shared.waiting = Wait::Nothing;
        });
        self.switch.iter().for_each(Switch::kill);
    }

    /// False if the deadline came first.
    pub fn wait_until(&self, deadline: Option<Instant>, done: impl Fn(&Shared) -> bool) -> bool {
        done(&self.channel.wait(self.lock(), deadline, &done))
    }
}

impl Channel {
    fn wait<'a>(
        &self,
        shared: MutexGuard<'a, Shared>,
        deadline: Option<Instant>,
        done: impl Fn(&Shared) -> bool,
    ) -> MutexGuard<'a, Shared> {
        match deadline {
            None => self.changed.wait_while(shared, |shared| !done(shared)).unwrap_or_else(PoisonError::into_inner),
            Some(deadline) => {
                let timeout = deadline.saturating_duration_since(Instant::now());
                self.changed
                    .wait_timeout_while(shared, timeout, |shared| !done(shared))
                    .unwrap_or_else(PoisonError::into_inner)
                    .0
            }
        }
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        self.stop(Outcome::Stopped);
    }
}

/// The ending of a run whose worker is lost.
pub fn crash(message: &str) -> Ending {
    let kind = "InterpreterCrash".to_owned();
    Failure { traceback: format!("{kind}: {message}\n"), kind, message: message.to_owned(), ..Failure::default() }
        .into()
}
