//! A program as it is being worked on: its files, and which of them are open. A run takes a snapshot of it.

use std::path::Path;

use super::document::{Document, path_beside};
use crate::course::{Code, Exercise, Page};
use crate::folder::{Files, Folder};
use crate::plan::{Inputs, Plan};
use crate::progress::Progress;
use crate::project::{ProjectFolder, is_picture, is_python};
use crate::protocol::Program;
use crate::recording::SourceFile;
use crate::replay::Replay;
use crate::runner::Run;
use crate::text;
use crate::words::t;

const PLAYGROUND: &str = include_str!("../../../assets/playground.py");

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

/// Whether `name` is `outer` itself, or is in the folder of that name.
fn is_within(name: &str, outer: &str) -> bool {
    name.strip_prefix(outer.trim_end_matches('/')).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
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

    pub fn page(page: &Page, progress: &mut Progress) -> Self {
        Self::new(Document::page(page, progress), page.plan()).with_drafts(progress)
    }

    pub fn answer(exercise: &Exercise, code: &Code, progress: &mut Progress) -> Self {
        let script = Plan::new(code.program(&code.starter), code.folder.clone());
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

    /// The files besides the main one that have a tab.
    pub fn tabs(&self) -> impl Iterator<Item = &Document> {
        let parts = self.parts.iter().enumerate().skip(1);
        parts.filter(|(index, part)| part.has_tab || *index == self.shown).map(|(_, part)| &part.document)
    }

    pub fn change_shown<T>(&mut self, change: impl FnOnce(&mut Document) -> T) -> T {
        let part = &mut self.parts[self.shown];
        let outcome = change(&mut part.document);
        part.is_authored |= part.document.is_edited();
        part.has_tab |= part.document.is_edited();
        outcome
    }

    fn open(&mut self, name: &str, run: Option<&Run>, progress: &mut Progress) -> usize {
        if let Some(index) = self.parts.iter().position(|part| part.document.name() == name) {
            return index;
        }
        let read = run.and_then(|run| run.file_read(name));
        let bytes =
            self.folder().read(name).ok().or(read.clone()).ok_or_else(|| anyhow::anyhow!(t!("file-unreadable")));
        let document = bytes.and_then(|bytes| {
            anyhow::ensure!(!is_picture(name), t!("file-not-text"));
            self.main().beside(name, &bytes, progress)
        });
        let mut part = match document {
            Ok(document) => Part::of(document),
            Err(fault) => Part { fault: Some(format!("{fault:#}")), ..Part::of(Document::fixed(name, "")) },
        };
        if let Some(read) = read.filter(|_| is_python(name) && part.fault.is_none()) {
            part.as_run = text::decode_file(name, &read).unwrap_or_default();
        }
        self.parts.push(part);
        self.parts.len() - 1
    }

    /// `run` is the latest. A tab that does not last goes when another file is shown.
    pub fn show(&mut self, name: &str, lasts: bool, run: Option<&Run>, progress: &mut Progress) {
        self.shown = self.open(name, run, progress);
        self.parts[self.shown].has_tab |= lasts;
    }

    /// Code that an answer relies on is in no folder.
    pub fn show_source(&mut self, file: &SourceFile, run: &Run, progress: &mut Progress) {
        if self.document(&file.name).is_none() && run.file_read(&file.name).is_none() {
            self.parts.push(Part::of(Document::fixed(&file.name, &file.text)));
        }
        self.show(&file.name, false, Some(run), progress);
    }

    pub fn show_main(&mut self) {
        self.shown = 0;
    }

    /// Puts the tabs in this order.
    pub fn arrange(&mut self, names: &[String]) {
        self.shown = 0;
        self.parts[1..]
            .sort_by_key(|part| names.iter().position(|name| name == part.document.name()).unwrap_or(usize::MAX));
    }

    /// Its unsaved changes stay.
    pub fn close(&mut self, name: &str) {
        let Some(index) = self.parts.iter().position(|part| part.document.name() == name) else { return };
        self.parts[index].has_tab = false;
        if self.shown == index {
            self.shown = self.parts[..index].iter().rposition(|part| part.has_tab).unwrap_or(0);
        }
    }

    /// Lets go of files, or of all in a folder, but never of the main one.
    pub fn forget(&mut self, is_gone: impl Fn(&str) -> bool) {
        let (main, shown) = (self.main().name().to_owned(), self.shown().name().to_owned());
        let mut is_first = true;
        self.parts.retain(|part| {
            let name = part.document.name();
            std::mem::take(&mut is_first) || name != main && !is_gone(name)
        });
        self.shown = self.parts.iter().position(|part| part.document.name() == shown).unwrap_or(0);
        self.list();
    }

    /// To be called when a file or folder has been deleted.
    pub fn forget_within(&mut self, outer: &str) {
        self.forget(|name| is_within(name, outer));
    }

    /// To be called when a file or folder has been renamed. Gives the old and new name of each open file in it.
    pub fn follow_rename(&mut self, old: &str, new: &str, progress: &mut Progress) -> Vec<(String, String)> {
        let Some(main) = self.main().path().map(Path::to_owned) else { return Vec::new() };
        let mut renamed = Vec::new();
        for part in self.parts.iter_mut().filter(|part| is_within(part.document.name(), old)) {
            let before = part.document.name().to_owned();
            let name = format!("{new}{}", &before[old.trim_end_matches('/').len()..]);
            match part.fault {
                Some(_) => part.document = Document::fixed(&name, ""),
                None => part.document.follow_file(path_beside(&main, &name), name.clone(), progress),
            }
            renamed.push((before, name));
        }
        self.list();
        renamed
    }

    /// Takes in what the program itself and other editors have saved.
    pub fn look_outside(&mut self, progress: &mut Progress) {
        let Some(folder) = self.own_folder() else { return };
        self.has_vanished = !folder.root().is_dir();
        if self.has_vanished {
            return;
        }
        for part in &mut self.parts {
            let before = part.document.original().to_owned();
            part.document.look_outside();
            if part.document.original() != before && !part.document.is_edited() {
                part.is_authored = false;
                if !is_python(part.document.name()) {
                    part.document.text().clone_into(&mut part.as_run);
                }
            }
        }
        let is_gone = |it: &&Document| !it.is_edited() && !folder.root().join(it.name()).exists();
        let gone: Vec<_> = self.documents().filter(is_gone).map(|document| document.name().to_owned()).collect();
        self.forget(|name| gone.iter().any(|gone| gone == name));
        // A file that could not be read may have been mended.
        for index in 0..self.parts.len() {
            let name = self.parts[index].document.name();
            if self.parts[index].fault.is_some()
                && !is_picture(name)
                && let Ok(bytes) = self.folder().read(name)
                && let Ok(document) = self.main().beside(name, &bytes, progress)
            {
                self.parts[index] = Part { has_tab: self.parts[index].has_tab, ..Part::of(document) };
            }
        }
    }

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
        move || Plan { program: plan.program.edited(&name, &text), ..plan }
    }

    /// A snapshot without the student's edits.
    pub fn without_edits(&self, snapshot: Plan) -> Plan {
        let edited = self.documents().skip(1).filter(|document| document.is_edited());
        let originals = edited.map(|it| (it.name().to_owned(), text::as_utf8(it.original()).into())).collect();
        let program = self.script.program.edited(self.main().name(), self.main().original());
        Plan { program, folder: snapshot.folder.with(originals), ..snapshot }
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

    #[cfg(test)]
    pub fn limit_steps(&mut self, steps: usize) {
        self.script.limits.steps = steps;
    }
}
