//! A program as it is being worked on. A run takes a snapshot of it.

use std::path::Path;

use super::document::Document;
use crate::course::{Code, Exercise, Page};
use crate::folder::Folder;
use crate::plan::{Inputs, Plan};
use crate::progress::Progress;
use crate::protocol::Program;
use crate::replay::Replay;

const PLAYGROUND: &str = include_str!("../../../assets/playground.py");

pub struct Project {
    main: Document,
    /// How it was run when it was opened: its folder, the code it relies on, and its scripted inputs.
    script: Plan,
}

impl Project {
    pub fn fixed(script: Plan) -> Self {
        Self { main: Document::fixed(script.program.name(), script.program.text()), script }
    }

    pub fn page(page: &Page, progress: &mut Progress) -> Self {
        Self { main: Document::page(page, progress), script: page.plan() }
    }

    pub fn answer(exercise: &Exercise, code: &Code, progress: &mut Progress) -> Self {
        let script = Plan::new(code.program(&code.starter), code.folder.clone());
        Self { main: Document::answer(exercise, progress), script }
    }

    pub fn playground(progress: &mut Progress) -> Self {
        Self::own(Document::playground(PLAYGROUND, progress))
    }

    pub fn file(path: &Path, progress: &mut Progress) -> anyhow::Result<Self> {
        Document::file(path, progress).map(Self::own)
    }

    fn own(main: Document) -> Self {
        let mut script = Plan::new(Program::new(main.name(), main.text()), Folder::default());
        script.inputs.frames = script.program.kind().opening_frames();
        Self { main, script }
    }

    pub fn replay(replay: &Replay, progress: &mut Progress) -> Self {
        let program = &replay.program;
        Self { main: Document::replay(program.name(), program.text(), progress), script: replay.plan() }
    }

    pub fn main(&self) -> &Document {
        &self.main
    }

    pub fn main_mut(&mut self) -> &mut Document {
        &mut self.main
    }

    pub fn scripted_inputs(&self) -> &Inputs {
        &self.script.inputs
    }

    /// The text as it is now, saved or not.
    pub fn snapshot(&self, inputs: Inputs) -> Plan {
        self.with_text(self.main.text(), inputs)
    }

    /// Without the student's edits.
    pub fn original(&self, inputs: Inputs) -> Plan {
        self.with_text(self.main.original(), inputs)
    }

    fn with_text(&self, text: &str, inputs: Inputs) -> Plan {
        Plan {
            program: self.script.program.edited(self.main.name(), text),
            folder: self.main.path().map_or_else(|| self.script.folder.clone(), Folder::around),
            inputs,
            ..self.script
        }
    }

    #[cfg(test)]
    pub fn limit_steps(&mut self, steps: usize) {
        self.script.limits.steps = steps;
    }
}
