//! Follows a project's files as they are changed, renamed and deleted on the disk.

use std::path::Path;

use super::{Part, Project};
use crate::app::state::document::{Document, path_beside};
use crate::progress::Progress;
use crate::project::{is_picture, is_python};

/// Whether `name` is `outer` itself, or is in the folder of that name.
fn is_within(name: &str, outer: &str) -> bool {
    name.strip_prefix(outer.trim_end_matches('/')).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

impl Project {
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
}
