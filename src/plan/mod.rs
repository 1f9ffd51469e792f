//! How to run a program: what it is, what it is given, and who is watching.

mod inputs;

pub use inputs::Inputs;

use crate::folder::Folder;
use crate::protocol::{Cadence, Job, Limits, Program, Recorder, Task};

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

    /// Whether the program is told to go on when it asks for this frame, because there will be none.
    pub fn goes_on_without(&self, frame: usize, cadence: Cadence) -> bool {
        let may_go_on = cadence == Cadence::Events || cadence == Cadence::Own && self.inputs.frames == 0;
        may_go_on && frame > self.inputs.frames && self.audience != Audience::Window
    }

    pub fn job(&self) -> Job {
        // A change is made at its step, so the steps must be counted.
        let must_count = self.recorder == Recorder::Off && !self.inputs.changes.is_empty();
        let task = Task::Run(self.program.clone(), if must_count { Recorder::Counting } else { self.recorder });
        let limits = Limits { rolling: self.limits.rolling || must_count, ..self.limits };
        Job { alterations: self.inputs.changes.clone(), ..Job::new(task, self.inputs.seed, limits) }
    }
}
