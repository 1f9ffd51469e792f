//! Opening, showing and closing a project's files.

use super::{Part, Project};
use crate::app::state::document::Document;
use crate::progress::Progress;
use crate::project::{is_picture, is_python};
use crate::recording::SourceFile;
use crate::runner::Run;
use crate::text;
use crate::words::t;

impl Project {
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

    pub(super) fn open(&mut self, name: &str, run: Option<&Run>, progress: &mut Progress) -> usize {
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
}
