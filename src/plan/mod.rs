//! How to run a program: what it is, what it is given, and who is watching.

mod inputs;

pub use inputs::Inputs;

use crate::folder::Folder;
use crate::protocol::{Limits, Program, Recorder};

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
