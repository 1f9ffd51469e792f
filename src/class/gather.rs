//! Reads a folder or an archive of hand-ins as one tree, in which each archive is a folder.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Cursor, Read, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

use super::Remark;
use super::names::{Moodle, without_copy_mark};
use crate::archive::{self, Archive, MOST_FOLDERS_DEEP, Refusal, is_archive};
use crate::disk::is_litter;
use crate::text::{self, LARGEST_SOURCE};
use crate::words::t;

const TEXT_ENDINGS: [&str; 5] = ["py", "pyw", "txt", "csv", "json"];
const MOST_ARCHIVES_DEEP: usize = 5;
/// What one archive within the class may hold, with all the archives in it.
const ONE_ARCHIVE: Allowance = Allowance { bytes: 200_000_000, entries: 20_000 };
const WHOLE_CLASS: Allowance = Allowance { bytes: 1_000_000_000, entries: 200_000 };

#[derive(Default)]
pub struct Node {
    /// An archive's is without its ending.
    pub name: String,
    /// From the top, as the teacher would look for it.
    pub path: String,
    pub content: Content,
    pub children: BTreeMap<String, Node>,
}

#[derive(Default)]
pub enum Content {
    #[default]
    Folder,
    /// An archive that was not read.
    Refused,
    /// Or why it cannot be read.
    Text(Result<String, String>),
    /// A kind of file that holds no answer.
    Other,
}

impl Node {
    pub fn is_folder(&self) -> bool {
        matches!(self.content, Content::Folder | Content::Refused)
    }

    /// The node at a path below this one, made if need be.
    fn reach(&mut self, parts: &[String]) -> &mut Self {
        let (mut path, mut node) = (self.path.clone(), self);
        for part in parts {
            // A Mac keeps a letter and its accent apart.
            let part: String = part.nfc().collect();
            path = if path.is_empty() { part.clone() } else { format!("{path}/{part}") };
            // Moodle can put the name of a student's folder in front of each file's instead.
            let (folder, name) = part.split_at(Moodle::parse(&part).map_or(0, |it| part.len() - it.file.len()));
            for name in [folder, name].into_iter().filter(|name| !name.is_empty()) {
                let new = || Self { name: name.to_owned(), path: path.clone(), ..Self::default() };
                node = node.children.entry(name.to_owned()).or_insert_with(new);
            }
        }
        node
    }

    fn name_as_archive(&mut self) {
        let stem = Path::new(&self.name).file_stem().unwrap_or_default().to_string_lossy();
        self.name = without_copy_mark(&stem).0.to_owned();
    }
}

#[derive(Clone, Copy)]
struct Allowance {
    bytes: u64,
    entries: usize,
}

impl Allowance {
    /// `whole` is what it began as.
    fn spend(&mut self, bytes: u64, entries: usize, whole: Self) -> Result<(), Refusal> {
        let bytes = self.bytes.checked_sub(bytes).ok_or(Refusal::larger_than(whole.bytes))?;
        let entries = self.entries.checked_sub(entries).ok_or(Refusal::TooMany { most: whole.entries })?;
        *self = Self { bytes, entries };
        Ok(())
    }
}

struct Gatherer<'a> {
    class: Allowance,
    archive: Allowance,
    /// How many archives within the class are open.
    depth: usize,
    remarks: &'a mut Vec<Remark>,
}

/// `ignored` are the teacher's own files and folders, which may lie among the students'.
pub fn gather(source: &Path, ignored: &[PathBuf], remarks: &mut Vec<Remark>) -> anyhow::Result<Node> {
    let mut gatherer = Gatherer { class: WHOLE_CLASS, archive: ONE_ARCHIVE, depth: 0, remarks };
    let mut read = || {
        let source = source.canonicalize()?;
        let mut top =
            Node { name: source.file_name().unwrap_or_default().to_string_lossy().nfc().collect(), ..Node::default() };
        if source.is_dir() {
            gatherer.folder(&mut top, &source, ignored)?;
        } else {
            ensure!(is_archive(&source), t!("class-not-folder-or-zip"));
            top.name_as_archive();
            gatherer.archive(&mut top, File::open(source)?)?;
        }
        Ok(top)
    };
    read().with_context(|| t!("cannot-read", path = source.display().to_string()))
}

impl Gatherer<'_> {
    fn folder(&mut self, top: &mut Node, root: &Path, ignored: &[PathBuf]) -> anyhow::Result<()> {
        root.read_dir()?;
        let ignored: Vec<_> = ignored.iter().filter_map(|path| path.canonicalize().ok()).collect();
        let is_wanted = |entry: &walkdir::DirEntry| {
            !is_litter(&entry.file_name().to_string_lossy()) && !ignored.iter().any(|path| path == entry.path())
        };
        let parts = |path: &Path| -> Vec<_> {
            path.strip_prefix(root).unwrap_or(path).iter().map(|part| part.to_string_lossy().into_owned()).collect()
        };
        let walk = WalkDir::new(root).min_depth(1).max_depth(MOST_FOLDERS_DEEP).follow_links(true).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(is_wanted) {
            self.class.spend(0, 1, WHOLE_CLASS)?;
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => {
                    let cause = error.io_error().map_or_else(|| t!("archive-too-deep"), ToString::to_string);
                    self.remarks
                        .push(Remark::Unreadable { path: parts(error.path().unwrap_or(root)).join("/"), cause });
                    continue;
                }
            };
            let node = top.reach(&parts(entry.path()));
            if entry.file_type().is_file() {
                let size = entry.metadata().map_or(0, |about| about.len());
                self.file(node, size, || Ok(std::fs::read(entry.path())?))?;
            } else if !entry.file_type().is_dir() {
                node.content = Content::Other;
            } else if entry.depth() == MOST_FOLDERS_DEEP {
                self.refuse(node, Refusal::TooDeep.to_string());
            }
        }
        Ok(())
    }

    fn archive(&mut self, node: &mut Node, reader: impl Read + Seek) -> Result<(), Refusal> {
        let (mut archive, entries) = Archive::open(reader)?;
        if self.depth > 0 {
            self.archive.spend(archive::size_of(&entries), entries.len(), ONE_ARCHIVE)?;
        }
        self.class.spend(0, entries.len(), WHOLE_CLASS)?;
        for entry in &entries {
            let inner = node.reach(&entry.parts);
            if !entry.is_folder {
                self.file(inner, entry.size, || Ok(archive.read(entry)?))?;
            }
        }
        Ok(())
    }

    /// Fails if an archive around this file, or the whole class, has to be given up.
    fn file(
        &mut self,
        node: &mut Node,
        size: u64,
        read: impl FnOnce() -> anyhow::Result<Vec<u8>>,
    ) -> Result<(), Refusal> {
        let ending = Path::new(&node.name).extension().map(|ending| ending.to_string_lossy().to_lowercase());
        if is_archive(Path::new(&node.name)) {
            return self.inner_archive(node, size, read);
        } else if ending.is_some_and(|ending| !TEXT_ENDINGS.contains(&ending.as_str())) {
            node.content = Content::Other;
        } else if size > LARGEST_SOURCE {
            node.content = Content::Text(Err(Refusal::larger_than(LARGEST_SOURCE).to_string()));
        } else {
            self.class.spend(size, 0, WHOLE_CLASS)?;
            let text = read().and_then(|bytes| Ok(text::decode_file(&node.name, &bytes)?));
            node.content = Content::Text(text.map_err(|error| error.to_string()));
        }
        Ok(())
    }

    fn inner_archive(
        &mut self,
        node: &mut Node,
        size: u64,
        read: impl FnOnce() -> anyhow::Result<Vec<u8>>,
    ) -> Result<(), Refusal> {
        node.name_as_archive();
        if self.depth == 0 {
            self.archive = ONE_ARCHIVE;
        }
        let (before, remarks) = (self.class, self.remarks.len());
        self.depth += 1;
        let outcome = match size {
            _ if self.depth > MOST_ARCHIVES_DEEP => Err(Refusal::TooDeep),
            size if size > ONE_ARCHIVE.bytes => Err(Refusal::larger_than(ONE_ARCHIVE.bytes)),
            _ => read()
                .map_err(|error| error.downcast().unwrap_or_else(|other| Refusal::Damaged { cause: other.to_string() }))
                .and_then(|bytes| self.archive(node, Cursor::new(bytes))),
        };
        self.depth -= 1;
        match outcome {
            Err(shared @ (Refusal::TooLarge { .. } | Refusal::TooMany { .. })) if self.depth > 0 => return Err(shared),
            Err(refusal) => {
                // Nothing of it is kept, so it takes nothing from the others.
                self.class = before;
                self.remarks.truncate(remarks);
                self.refuse(node, refusal.to_string());
            }
            Ok(()) => {}
        }
        Ok(())
    }

    fn refuse(&mut self, node: &mut Node, cause: String) {
        node.content = Content::Refused;
        node.children.clear();
        self.remarks.push(Remark::Refused { path: node.path.clone(), cause });
    }
}
