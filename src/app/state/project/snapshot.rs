//! What a run, or a friend, is given of a project.

use super::{Part, Project};
use crate::folder::{Files, Folder};
use crate::plan::{Inputs, Plan};
use crate::runner::Run;
use crate::text;

impl Project {
    pub fn scripted_inputs(&self) -> &Inputs {
        &self.script.inputs
    }

    /// To be called when a snapshot is run.
    pub fn note_run(&mut self) {
        for part in &mut self.parts {
            part.document.text().clone_into(&mut part.as_run);
        }
    }

    /// Whether a file besides the main one has changed since the run read it.
    pub fn has_outgrown(&self, run: &Run) -> bool {
        let has_changed =
            |part: &Part| part.document.text() != part.as_run && run.file_read(part.document.name()).is_some();
        self.parts[1..].iter().any(has_changed)
    }

    /// The texts besides the main one that a run must be given.
    pub fn overrides(&self) -> Files {
        let parts = self.parts[1..].iter().filter(|part| part.overrides());
        parts.map(|part| (part.document.name().to_owned(), part.document.bytes().into())).collect()
    }

    /// Every text as it is now, saved or not.
    pub fn snapshot(&self, inputs: Inputs) -> Plan {
        Plan { inputs, ..self.unread_snapshot()() }
    }

    /// Telling what kind of program a long text is takes several frames, so that can be left to another thread.
    pub fn unread_snapshot(&self) -> impl FnOnce() -> Plan + Send + use<> {
        let (name, text) = (self.main().name().to_owned(), self.main().text().to_owned());
        let plan = Plan { folder: self.folder().with(self.overrides()), ..self.script.clone() };
        move || Plan { program: plan.program.edited(&name, &text).among(|file| plan.folder.text(file)), ..plan }
    }

    /// A snapshot without the student's edits.
    pub fn without_edits(&self, snapshot: Plan) -> Plan {
        let edited = self.documents().skip(1).filter(|document| document.is_edited());
        let originals = edited.map(|it| (it.name().to_owned(), text::as_utf8(it.original()).into())).collect();
        let program = self.script.program.edited(self.main().name(), self.main().original());
        let folder = snapshot.folder.with(originals);
        Plan { program: program.among(|file| folder.text(file)), folder, ..snapshot }
    }

    /// All its files, with their unsaved changes.
    pub fn files(&self) -> anyhow::Result<Files> {
        let mut files = match (self.own_folder(), &self.script.folder) {
            (Some(folder), _) => folder.files()?,
            (None, Folder::Memory(files)) => (**files).clone(),
            (None, _) => Files::new(),
        };
        files.extend(self.overrides());
        files.insert(self.main().name().to_owned(), self.main().bytes().into());
        Ok(files)
    }

    /// The main file, and those that it imports or names, with their unsaved changes.
    pub fn needed_files(&self) -> Files {
        let main = Files::from([(self.main().name().to_owned(), self.main().bytes().into())]);
        let folder = self.folder().with(self.overrides()).with(main);
        crate::project::needed(self.main().name(), &folder)
    }
}
