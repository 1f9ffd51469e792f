//! Carries what a program writes over to its project's folder.
//!
//! It copies whole files as the run sees them, so a run that is played again cannot add anything twice.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::Context;

use super::lock;
use crate::disk;
use crate::folder::{Folder, LARGEST_FILE};
use crate::project::ProjectFolder;
use crate::protocol::{Alter, Writing};
use crate::words::t;

/// A game may save in every frame. The disk gets a file this long after it changed.
const DELAY: Duration = Duration::from_millis(200);
/// A file that was emptied is taken to be whole again when nothing has been added for this long.
const PAUSE: Duration = Duration::from_millis(100);
const MOST_FILES: usize = 2000;
const MOST_BYTES: usize = 200_000_000;

/// Leave for a run to keep its files.
#[derive(Clone)]
pub struct Keeping {
    folder: ProjectFolder,
    /// What is written before this step has happened before, unless new input comes first.
    from_step: usize,
    /// The files that this run, or one that it goes over again, has kept.
    kept: Arc<Mutex<HashSet<String>>>,
}

impl Keeping {
    pub fn new(folder: ProjectFolder) -> Self {
        Self { folder, from_step: 0, kept: Arc::default() }
    }

    /// For a run that goes over old ground as far as this step.
    pub fn from(&self, from_step: usize) -> Self {
        Self { from_step, ..self.clone() }
    }

    pub fn has_kept(&self, name: &str) -> bool {
        lock(&self.kept).contains(name)
    }
}

#[derive(Clone)]
enum Content {
    File(Vec<u8>),
    Folder,
    Nothing,
}

#[derive(Default)]
struct Notes {
    /// All that the run has changed, as it now is.
    contents: BTreeMap<String, Content>,
    bytes: usize,
    due: HashSet<String>,
    /// For each file that is being written afresh: when it was last added to, and what the run had in it before.
    /// So a game that saves in every frame can be stopped at any moment, and leaves no half of a file.
    refilling: HashMap<String, (Instant, Option<Content>)>,
    /// Whether the run has got past what has happened before.
    is_live: bool,
    is_closed: bool,
}

pub(super) struct Scribe {
    keeping: Keeping,
    /// The folder as the run reads it.
    view: Folder,
    notes: Mutex<Notes>,
    /// The hash of each file as this run left it on the disk. Whoever holds this may write.
    written: Mutex<BTreeMap<String, u64>>,
    troubles: Mutex<Vec<String>>,
}

fn hash(bytes: &[u8]) -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::BuildHasherDefault::<std::hash::DefaultHasher>::new(), bytes)
}

impl Scribe {
    pub fn new(keeping: Keeping, view: Folder) -> Arc<Self> {
        Arc::new(Self { keeping, view, notes: Mutex::default(), written: Mutex::default(), troubles: Mutex::default() })
    }

    pub fn note(self: &Arc<Self>, Writing { name, steps, alter }: Writing) {
        if steps > self.keeping.from_step || self.keeping.from_step == 0 {
            self.go_live();
        }
        let mut notes = lock(&self.notes);
        if notes.is_closed {
            return;
        }
        if !notes.contents.contains_key(&name) {
            self.view.hold(&name);
        }
        let mut bytes = if let Some(Content::File(bytes)) = notes.contents.remove(&name) { bytes } else { Vec::new() };
        notes.bytes -= bytes.len();
        match (&alter, notes.refilling.get_mut(&name)) {
            (Alter::Bytes { size: 0, .. }, _) => {
                let before = Some(std::mem::take(&mut bytes)).filter(|bytes| !bytes.is_empty()).map(Content::File);
                notes.refilling.insert(name.clone(), (Instant::now(), before));
            }
            (Alter::Bytes { .. }, Some((added_to, _))) if added_to.elapsed() < PAUSE => *added_to = Instant::now(),
            _ => _ = notes.refilling.remove(&name),
        }
        let content = match alter {
            Alter::Bytes { at, piece, size } => {
                if size as u64 > LARGEST_FILE
                    || notes.bytes + size > MOST_BYTES
                    || at.saturating_add(piece.len()) > size
                {
                    return self.give_up(&mut notes);
                }
                bytes.resize(size, 0);
                bytes[at..at + piece.len()].copy_from_slice(&piece);
                notes.bytes += size;
                Content::File(bytes)
            }
            Alter::MakeFolder => Content::Folder,
            Alter::Remove => Content::Nothing,
        };
        if notes.contents.len() >= MOST_FILES {
            return self.give_up(&mut notes);
        }
        notes.contents.insert(name.clone(), content);
        if notes.is_live {
            self.mark_due(&mut notes, name);
        }
    }

    fn give_up(&self, notes: &mut Notes) {
        notes.is_closed = true;
        lock(&self.troubles).push(t!("project-wrote-too-much"));
    }

    /// To be called when the run is given new input. What it wrote on the way here is kept too, if it never was.
    pub fn go_live(self: &Arc<Self>) {
        let mut notes = lock(&self.notes);
        if !std::mem::replace(&mut notes.is_live, true) {
            let unkept: Vec<_> = notes.contents.keys().filter(|name| !self.keeping.has_kept(name)).cloned().collect();
            for name in unkept {
                self.mark_due(&mut notes, name);
            }
        }
    }

    fn mark_due(self: &Arc<Self>, notes: &mut Notes, name: String) {
        if notes.due.is_empty() {
            let scribe = self.clone();
            std::thread::spawn(move || {
                std::thread::sleep(DELAY);
                scribe.flush();
            });
        }
        notes.due.insert(name);
    }

    /// The program has come to its end by itself, so its files are as it meant them.
    pub fn finish(self: &Arc<Self>) {
        lock(&self.notes).refilling.clear();
        self.close();
    }

    /// When this returns, the disk has all that it will get from this run.
    pub fn close(self: &Arc<Self>) {
        lock(&self.notes).is_closed = true;
        self.flush();
    }

    pub fn take_troubles(&self) -> Vec<String> {
        std::mem::take(&mut lock(&self.troubles))
    }

    fn take_due(self: &Arc<Self>) -> BTreeMap<String, Content> {
        let (notes, mut due) = (&mut *lock(&self.notes), BTreeMap::new());
        for name in std::mem::take(&mut notes.due) {
            let unfinished = notes.refilling.get(&name).filter(|(added_to, _)| added_to.elapsed() < PAUSE);
            let content = unfinished.map_or(notes.contents.get(&name), |(_, before)| before.as_ref()).cloned();
            if unfinished.is_some() && !notes.is_closed {
                self.mark_due(notes, name.clone());
            }
            due.extend(content.map(|content| (name, content)));
        }
        due
    }

    fn flush(self: &Arc<Self>) {
        let mut written = lock(&self.written);
        let due = self.take_due();
        // What is inside a folder goes before the folder does, and comes after it.
        let (gone, present): (Vec<_>, Vec<_>) =
            due.iter().partition(|(_, content)| matches!(content, Content::Nothing));
        for (name, content) in gone.into_iter().rev().chain(present) {
            match self.carry_over(name, content, &mut written) {
                Ok(()) => _ = lock(&self.keeping.kept).insert(name.clone()),
                Err(error) => {
                    let (trouble, mut troubles) = (format!("{error:#}"), lock(&self.troubles));
                    if !troubles.contains(&trouble) {
                        troubles.push(trouble);
                    }
                }
            }
        }
    }

    fn carry_over(&self, name: &str, content: &Content, written: &mut BTreeMap<String, u64>) -> anyhow::Result<()> {
        let folder = &self.keeping.folder;
        let path = folder.path(name)?;
        let cannot_save = || t!("cannot-save", path = path.display().to_string());
        if path.is_file() {
            let old = fs::read(&path).with_context(cannot_save)?;
            if matches!(content, Content::File(new) if *new == old) {
                return Ok(());
            }
            if written.get(name) != Some(&hash(&old)) {
                folder.keep_copy(name)?;
            }
            if !matches!(content, Content::File(_)) {
                fs::remove_file(&path).with_context(cannot_save)?;
            }
        } else if path.is_dir() && !matches!(content, Content::Folder) {
            folder.delete(name)?;
        }
        match content {
            Content::File(bytes) => {
                disk::write(&path, bytes)?;
                written.insert(name.to_owned(), hash(bytes));
            }
            Content::Folder => fs::create_dir_all(&path).with_context(cannot_save)?,
            Content::Nothing => {}
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_that_is_stopped_while_it_saves_leaves_the_last_whole_file() {
        for (has_ended, wanted) in [(false, "[1]"), (true, "[2")] {
            let root = tempfile::TempDir::new().unwrap();
            let folder = ProjectFolder::new(root.path());
            let scribe = Scribe::new(Keeping::new(folder.clone()), folder.readable().keeping());
            for piece in ["", "[1]", "", "[2"] {
                let alter = Alter::Bytes { at: 0, piece: piece.into(), size: piece.len() };
                scribe.note(Writing { name: "game.json".to_owned(), steps: 1, alter });
            }
            // However slowly this test runs, the last piece has only just come.
            lock(&scribe.notes).refilling.values_mut().for_each(|(added_to, _)| *added_to += Duration::from_secs(3600));
            if has_ended {
                scribe.finish()
            } else {
                scribe.close()
            }
            assert_eq!(fs::read_to_string(root.path().join("game.json")).unwrap(), wanted);
        }
    }
}
