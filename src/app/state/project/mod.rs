//! A program as it is being worked on: its files, and which of them are open. A run takes a snapshot of it.

mod outside;
mod snapshot;
mod tabs;

use std::path::Path;

use super::document::Document;
use crate::course::{Code, Exercise, Page};
use crate::folder::Folder;
use crate::plan::Plan;
use crate::progress::{Progress, answer_file};
use crate::project::{ProjectFolder, is_python};
use crate::protocol::Program;
use crate::replay::Replay;

const PLAYGROUND: &str = include_str!("../../../../assets/playground.py");

pub struct Project {
    /// The main file is the first.
    parts: Vec<Part>,
    shown: usize,
    /// How it was run when it was opened: its folder, the code it relies on, and its scripted inputs.
    script: Plan,
    /// Its files and folders when they were last looked at, and how many looks there have been.
    listing: Vec<String>,
    looks: u64,
    has_vanished: bool,
    /// The title of a project that someone has shared.
    shared_as: Option<String>,
}

struct Part {
    document: Document,
    /// Why it is no text. Its document is then empty.
    fault: Option<String>,
    /// Without one, it has a tab only while it is shown.
    has_tab: bool,
    /// The text that the latest run was given.
    as_run: String,
    /// Whether the student wrote the text, and not the program or another editor.
    is_authored: bool,
}

impl Part {
    fn of(document: Document) -> Self {
        let (as_run, is_edited) = (document.original().to_owned(), document.is_edited());
        Self { document, fault: None, has_tab: is_edited, as_run, is_authored: is_edited }
    }

    /// Whether a run is to be given this text, whatever it or its folder had before.
    fn overrides(&self) -> bool {
        self.is_authored || self.document.path().is_some() && is_python(self.document.name())
    }
}

impl Project {
    fn new(main: Document, script: Plan) -> Self {
        Self {
            parts: vec![Part::of(main)],
            shown: 0,
            script,
            listing: Vec::new(),
            looks: 0,
            has_vanished: false,
            shared_as: None,
        }
    }

    pub fn fixed(script: Plan) -> Self {
        Self::new(Document::fixed(script.program.name(), script.program.text()), script)
    }

    pub fn page(page: &Page, progress: &mut Progress) -> Option<Self> {
        let plan = page.plan()?;
        Some(Self::new(Document::page(&page.id, &plan.program, progress), plan).with_drafts(progress))
    }

    pub fn answer(exercise: &Exercise, code: &Code, progress: &mut Progress) -> Self {
        let program = match exercise.is_sealed {
            true => code.program_in_test(|id| progress.text(&answer_file(id, true))),
            false => code.program(&code.starter),
        };
        let script = Plan::new(program, code.folder.clone());
        Self::new(Document::answer(exercise, progress), script)
    }

    pub fn playground(progress: &mut Progress) -> Self {
        Self::own(Document::playground(PLAYGROUND, progress))
    }

    /// The project that this is the main file of.
    pub fn file(path: &Path, progress: &mut Progress) -> anyhow::Result<Self> {
        Ok(Self::own(Document::file(path, progress)?).with_drafts(progress))
    }

    fn own(main: Document) -> Self {
        let mut script = Plan::new(Program::new(main.name(), main.text()), Folder::default());
        script.inputs.frames = script.program.kind().opening_frames();
        Self::new(main, script)
    }

    pub fn replay(replay: &Replay, progress: &mut Progress) -> Self {
        let main = Document::replay(replay.program.name(), replay.program.text(), progress);
        Self { shared_as: replay.project.clone(), ..Self::new(main, replay.plan()) }.with_drafts(progress)
    }

    /// Opens every file that has changes which were never saved to it.
    fn with_drafts(mut self, progress: &mut Progress) -> Self {
        self.list();
        for name in self.listing.clone() {
            let slot = self.main().slot_beside(&name);
            if progress.results().origin(&slot).is_some() && progress.text(&slot).is_some() {
                self.open(&name, None, progress);
            }
        }
        self
    }

    fn list(&mut self) {
        self.has_vanished = false;
        self.looks += 1;
        self.listing = match (self.own_folder(), &self.script.folder) {
            (Some(folder), _) => folder.names(),
            (None, Folder::Memory(files)) => {
                crate::project::arranged(files.keys().cloned().chain([self.main().name().to_owned()]))
            }
            (None, _) => Vec::new(),
        };
    }

    pub fn own_folder(&self) -> Option<ProjectFolder> {
        self.main().path().map(ProjectFolder::around)
    }

    /// Without unsaved changes.
    pub fn folder(&self) -> Folder {
        self.main().path().map_or_else(|| self.script.folder.clone(), Folder::around)
    }

    /// `None` for a program that is not someone's whole project.
    pub fn title(&self) -> Option<String> {
        self.own_folder().map(|folder| folder.title()).or_else(|| self.shared_as.clone())
    }

    /// Whether its folder has been moved or deleted.
    pub fn has_vanished(&self) -> bool {
        self.has_vanished
    }

    pub fn listing(&self) -> &[String] {
        &self.listing
    }

    /// It changes whenever a file may have.
    pub fn looks(&self) -> u64 {
        self.looks
    }

    pub fn main(&self) -> &Document {
        &self.parts[0].document
    }

    pub fn shown(&self) -> &Document {
        &self.parts[self.shown].document
    }

    pub fn is_main_shown(&self) -> bool {
        self.shown == 0
    }

    /// Why the file that is shown is no text.
    pub fn fault(&self) -> Option<&str> {
        self.parts[self.shown].fault.as_deref()
    }

    pub fn documents(&self) -> impl Iterator<Item = &Document> {
        self.parts.iter().map(|part| &part.document)
    }

    pub fn documents_mut(&mut self) -> impl Iterator<Item = &mut Document> {
        self.parts.iter_mut().map(|part| &mut part.document)
    }

    pub fn document(&self, name: &str) -> Option<&Document> {
        self.documents().find(|document| document.name() == name)
    }

    #[cfg(test)]
    pub fn limit_steps(&mut self, steps: usize) {
        self.script.limits.steps = steps;
    }
}
