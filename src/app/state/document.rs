//! A text that the student may edit: where it lives, and how it is saved without losing anything.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::Context;

use crate::progress::{self, Progress};
use crate::project::last_part;
use crate::protocol::Program;
use crate::text::{self, Form};
use crate::words::t;
use crate::{course, disk};

/// An edit is stored this long after it was made, however steadily the typing goes on.
const KEEP_WITHIN: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Home {
    /// It can be stepped, but not changed.
    Nowhere,
    Answer,
    Page,
    Playground,
    Replay,
    /// The student's own file, which changes only when it is saved.
    File(PathBuf, Form),
}

/// What came of Save.
#[derive(Debug, PartialEq, Eq)]
pub enum Saved {
    /// With the place of the version that it replaced, if someone else had written that.
    Written { displaced: Option<PathBuf> },
    /// The file has changed too. Nothing was written, and the student must choose.
    Conflict,
}

pub struct Document {
    home: Home,
    name: String,
    text: String,
    /// The teacher's program, or the file as it was last read or written.
    original: String,
    /// The digest of that, and of the original that the text was made from.
    digest: String,
    origin: String,
    /// Where it is kept in the student's progress.
    slot: String,
    /// The slot that it was opened with, by which the editor knows it.
    identity: String,
    /// When the oldest edit that is not yet stored was made.
    unkept_since: Option<Instant>,
    has_versions: bool,
}

impl Document {
    fn new(home: Home, slot: String, name: &str, original: &str) -> Self {
        let digest = text::digest(&[original]);
        Self {
            home,
            name: name.to_owned(),
            text: original.to_owned(),
            original: original.to_owned(),
            origin: digest.clone(),
            digest,
            identity: slot.clone(),
            slot,
            unkept_since: None,
            has_versions: false,
        }
    }

    pub fn fixed(name: &str, text: &str) -> Self {
        Self::new(Home::Nowhere, progress::draft_file(name, &["fixed", text]), name, text)
    }

    pub fn answer(exercise: &course::Exercise, progress: &mut Progress) -> Self {
        let starter = exercise.code().map(|code| code.starter.as_str());
        let slot = progress::answer_file(&exercise.id, starter.is_some());
        Self::new(Home::Answer, slot, "answer.py", starter.unwrap_or_default()).restored(progress)
    }

    pub fn page(id: &str, program: &Program, progress: &mut Progress) -> Self {
        let slot = progress::edit_file(course::chapter_of(id), program.name());
        Self::new(Home::Page, slot, program.name(), program.text()).restored(progress)
    }

    pub fn playground(starter: &str, progress: &mut Progress) -> Self {
        const NAME: &str = "playground.py";
        Self::new(Home::Playground, progress::edit_file(".playground", NAME), NAME, starter).restored(progress)
    }

    pub fn replay(name: &str, text: &str, progress: &mut Progress) -> Self {
        Self::new(Home::Replay, progress::draft_file("replay.py", &["", text]), name, text).restored(progress)
    }

    /// Another file of the program that this one is the main file of.
    pub fn beside(&self, name: &str, bytes: &[u8], progress: &mut Progress) -> anyhow::Result<Self> {
        anyhow::ensure!(bytes.len() as u64 <= text::LARGEST_SOURCE, t!("file-too-large"));
        let original = text::decode_file(name, bytes)?;
        Ok(match &self.home {
            Home::File(main, _) => Self { name: name.to_owned(), ..Self::file(&path_beside(main, name), progress)? },
            // An answer is judged without them.
            Home::Nowhere | Home::Answer | Home::Playground => Self::fixed(name, &original),
            home => Self::new(home.clone(), self.slot_beside(name), name, &original).restored(progress),
        })
    }

    /// Where changes to such a file are kept. Those made on one page of a lesson do not affect another.
    pub fn slot_beside(&self, name: &str) -> String {
        match self.path() {
            Some(main) => name_and_slot(&path_beside(main, name)).1,
            None => progress::draft_file(last_part(name), &[&self.slot, name]),
        }
    }

    /// Changes that were never saved to the file come back with it.
    pub fn file(path: &Path, progress: &mut Progress) -> anyhow::Result<Self> {
        let path = std::path::absolute(path)?;
        let (text, form) = text::read_with_form(&path)?;
        let (name, slot) = name_and_slot(&path);
        // Format 1 named a draft after the file's text as well.
        let old_slot = progress::draft_file(&name, &[&path.to_string_lossy(), &text]);
        if progress.text(&slot).is_none()
            && let Some(draft) = progress.text(&old_slot)
        {
            progress.save_edit(&slot, Some(&draft), &text::digest(&[&text]));
            if progress.trouble().is_none() {
                progress.save_text(&old_slot, None);
            }
        }
        Ok(Self::new(Home::File(path, form), slot, &name, &text).restored(progress))
    }

    fn restored(mut self, progress: &mut Progress) -> Self {
        self.has_versions = progress.has_versions(&self.slot);
        let Some(text) = progress.text(&self.slot) else { return self };
        match progress.results().origin(&self.slot) {
            // It is only a copy of an older original.
            Some(origin) if origin == text::digest(&[&text]) => return self,
            Some(origin) => self.origin = origin.to_owned(),
            None => progress.update(|results| results.set_origin(&self.slot, &self.origin)),
        }
        self.text = text;
        self
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    pub fn path(&self) -> Option<&Path> {
        if let Home::File(path, _) = &self.home { Some(path) } else { None }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn original(&self) -> &str {
        &self.original
    }

    pub fn slot(&self) -> &str {
        &self.slot
    }

    pub fn identity(&self) -> &str {
        &self.identity
    }

    pub fn can_edit(&self) -> bool {
        self.home != Home::Nowhere
    }

    pub fn is_edited(&self) -> bool {
        self.text != self.original
    }

    pub fn has_versions(&self) -> bool {
        self.has_versions
    }

    /// Whether the original has changed under the student's edit, so that the edit hides the change.
    pub fn is_outdated(&self) -> bool {
        self.is_edited() && self.origin != self.digest
    }

    pub fn edit(&mut self, text: String) {
        if text == self.text || !self.can_edit() {
            return;
        }
        if !self.is_edited() {
            self.catch_up();
        }
        self.text = text;
        self.unkept_since.get_or_insert_with(Instant::now);
    }

    /// Puts in another text whole, and keeps the student's own as an earlier version.
    pub fn replace(&mut self, text: String, progress: &mut Progress) {
        if self.is_edited() && text != self.text {
            progress.keep_aside(&self.slot, &self.text);
            self.has_versions = true;
        }
        self.edit(text);
        self.keep(progress);
    }

    /// Goes on with the edit, although its original has changed.
    pub fn keep_own_version(&mut self, progress: &mut Progress) {
        self.catch_up();
        self.unkept_since = Some(Instant::now());
        self.keep(progress);
    }

    fn catch_up(&mut self) {
        self.origin.clone_from(&self.digest);
    }

    /// Stores any edit in the student's progress.
    pub fn keep(&mut self, progress: &mut Progress) {
        if self.unkept_since.take().is_some() {
            progress.save_edit(&self.slot, self.text_to_keep(), &self.origin);
        }
    }

    fn text_to_keep(&self) -> Option<&str> {
        (self.is_edited() || self.home == Home::Answer && !self.text.is_empty()).then_some(&self.text)
    }

    /// Gives the time until it must be called again.
    pub fn keep_if_due(&mut self, progress: &mut Progress) -> Option<Duration> {
        let waited = self.unkept_since?.elapsed();
        if waited < KEEP_WITHIN || progress.is_saving() {
            return KEEP_WITHIN.checked_sub(waited);
        }
        self.unkept_since = None;
        progress.save_edit_behind(&self.slot, self.text_to_keep(), &self.origin);
        None
    }

    /// Reads its file again. A text without edits follows the file; one with edits becomes outdated.
    pub fn look_outside(&mut self) {
        let Home::File(path, form) = &mut self.home else { return };
        let Ok((outside, outside_form)) = text::read_with_form(path) else { return };
        *form = outside_form;
        if !self.is_edited() {
            self.text.clone_from(&outside);
        }
        self.set_original(outside);
    }

    fn set_original(&mut self, original: String) {
        self.digest = text::digest(&[&original]);
        self.original = original;
    }

    /// The text as its file would hold it.
    pub fn bytes(&self) -> Vec<u8> {
        let form = if let Home::File(_, form) = self.home { form } else { Form::default() };
        form.encode(&self.text).unwrap_or_else(|_| text::as_utf8(&self.text))
    }

    /// To be called when its file has been moved. An unsaved edit goes along.
    pub fn follow_file(&mut self, path: PathBuf, name: String, progress: &mut Progress) {
        let Home::File(_, form) = self.home else { return };
        let old_slot = std::mem::replace(&mut self.slot, name_and_slot(&path).1);
        if let Some(draft) = progress.text(&self.slot) {
            progress.keep_aside(&self.slot, &draft);
        }
        (self.home, self.name) = (Home::File(path, form), name);
        self.identity.clone_from(&self.slot);
        self.unkept_since = Some(Instant::now());
        self.keep(progress);
        progress.save_text(&old_slot, None);
    }

    /// Writes a copy, which this document has no more to do with.
    pub fn write_to(&self, path: &Path) -> anyhow::Result<Form> {
        let form = if let Home::File(_, form) = self.home { form } else { Form::default() };
        let bytes = form.encode(&self.text).with_context(|| t!("cannot-save", path = path.display().to_string()))?;
        // Saving through a link changes the file it points at.
        disk::write(&path.canonicalize().unwrap_or_else(|_| path.to_owned()), &bytes)?;
        Ok(form)
    }

    /// Saves it as `path`, which becomes its file.
    pub fn save_as(&mut self, path: &Path, progress: &mut Progress) -> anyhow::Result<Saved> {
        let path = std::path::absolute(path)?;
        let is_own =
            |own: &Path| own == path || own.canonicalize().is_ok_and(|own| path.canonicalize().ok() == Some(own));
        if !self.path().is_some_and(is_own) {
            return self.move_to(path, progress).map(|()| Saved::Written { displaced: None });
        }
        self.look_outside();
        if self.is_outdated() {
            return Ok(Saved::Conflict);
        }
        self.overwrite(progress)
    }

    /// Saves it to its file. A version there that the edit was not made from is put beside it first.
    pub fn overwrite(&mut self, progress: &mut Progress) -> anyhow::Result<Saved> {
        let Some(path) = self.path().map(Path::to_owned) else { return Ok(Saved::Conflict) };
        let is_known = |outside: String| outside == self.text || text::digest(&[&outside]) == self.origin;
        let mut displaced = None;
        if path.exists() && !text::read(&path).is_ok_and(is_known) {
            let beside = disk::unused_name(&path, "other-");
            std::fs::copy(&path, &beside).with_context(|| t!("cannot-save", path = beside.display().to_string()))?;
            displaced = Some(beside);
        }
        self.move_to(path, progress)?;
        Ok(Saved::Written { displaced })
    }

    fn move_to(&mut self, path: PathBuf, progress: &mut Progress) -> anyhow::Result<()> {
        self.keep(progress);
        let form = self.write_to(&path)?;
        let (name, slot) = name_and_slot(&path);
        // A draft that was left for a file of this name is not this one's to drop.
        if let Some(draft) = progress.text(&slot).filter(|draft| *draft != self.text) {
            progress.keep_aside(&slot, &draft);
        }
        if self.path().is_some() && self.slot != slot {
            progress.save_text(&self.slot, None);
        }
        progress.save_text(&slot, None);
        self.has_versions = progress.has_versions(&slot);
        if self.slot != slot {
            self.name = name;
        }
        self.home = Home::File(path, form);
        self.slot = slot;
        self.set_original(self.text.clone());
        self.catch_up();
        Ok(())
    }
}

/// Lets the unsaved changes to a file follow it to another place, if it is still the text that they were made from.
pub fn move_draft(old: &Path, new: &Path, progress: &mut Progress) {
    let [(_, from), (_, to)] = [old, new].map(name_and_slot);
    let Some(origin) = progress.results().origin(&from).map(str::to_owned) else { return };
    if let Some(draft) = progress.text(&from).filter(|_| progress.text(&to).is_none())
        && text::read(new).is_ok_and(|text| text::digest(&[&text]) == origin)
    {
        progress.save_edit(&to, Some(&draft), &origin);
        if progress.trouble().is_none() {
            progress.save_text(&from, None);
        }
    }
}

pub fn path_beside(main: &Path, name: &str) -> PathBuf {
    name.split('/').fold(main.parent().unwrap_or(main).to_owned(), |path, part| path.join(part))
}

fn name_and_slot(path: &Path) -> (String, String) {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let slot = progress::draft_file(&name, &[&path.to_string_lossy()]);
    (name, slot)
}
