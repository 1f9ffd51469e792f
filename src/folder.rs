//! A folder that can be read but not left: on disk, or embedded in the binary.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::protocol::Refusal;

pub const LARGEST_FILE: u64 = 50_000_000;
/// Where a project keeps overwritten and deleted files. No listing shows it.
pub const EARLIER: &str = ".playtrace-earlier";

/// Paths use `/`.
pub type Files = BTreeMap<String, Arc<[u8]>>;

#[derive(Clone, Debug)]
pub enum Folder {
    Disk(PathBuf),
    Memory(Arc<Files>),
    /// A folder on disk that always gives the answer that it gave first.
    Kept(PathBuf, Arc<Mutex<Answers>>),
}

#[derive(Clone, Debug, Default)]
pub struct Answers {
    files: BTreeMap<String, Result<Arc<[u8]>, Refusal>>,
    listings: BTreeMap<String, Result<Vec<String>, Refusal>>,
}

fn lock(answers: &Mutex<Answers>) -> MutexGuard<'_, Answers> {
    answers.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Default for Folder {
    fn default() -> Self {
        Self::Memory(Arc::default())
    }
}

impl Folder {
    /// The folder that holds a file.
    pub fn around(file: &Path) -> Self {
        Self::Disk(file.parent().filter(|parent| *parent != Path::new("")).unwrap_or(Path::new(".")).to_owned())
    }

    /// The same folder, which from now on keeps its answers.
    pub fn keeping(self) -> Self {
        if let Self::Disk(root) = self { Self::Kept(root, Arc::default()) } else { self }
    }

    /// The same folder with these files in place of its own.
    pub fn with(self, files: Files) -> Self {
        match self.keeping() {
            Self::Memory(own) if !files.is_empty() => Self::Memory(Arc::new(
                own.iter().map(|(name, bytes)| (name.clone(), bytes.clone())).chain(files).collect(),
            )),
            Self::Kept(root, answers) => {
                let mut answers = lock(&answers).clone();
                answers.files.extend(files.into_iter().map(|(name, bytes)| (name, Ok(bytes))));
                Self::Kept(root, Arc::new(Mutex::new(answers)))
            }
            folder => folder,
        }
    }

    /// Settles its answers about a name that is about to change on the disk.
    pub fn hold(&self, name: &str) {
        // A refusal is an answer too.
        let _ = (self.read(name), self.list(name), self.list(name.rsplit_once('/').map_or("", |(folder, _)| folder)));
    }

    /// This folder on disk with the data that another has kept of it, but with its Python files as they are now.
    pub fn with_data_of(self, other: &Self) -> Self {
        match (self.keeping(), other) {
            (Self::Kept(root, own), Self::Kept(same, answers)) if root == *same => {
                let mut answers = lock(answers).clone();
                answers.files.retain(|name, _| !name.ends_with(".py"));
                answers.files.extend(lock(&own).files.clone());
                for (name, kept) in &mut answers.listings {
                    if let (Ok(kept), Ok(now)) = (kept, Self::Disk(root.clone()).list(name)) {
                        kept.retain(|name| !name.ends_with(".py"));
                        kept.extend(now.into_iter().filter(|name| name.ends_with(".py")));
                        kept.sort();
                    }
                }
                Self::Kept(root, Arc::new(Mutex::new(answers)))
            }
            (folder, _) => folder,
        }
    }

    pub fn read(&self, name: &str) -> Result<Arc<[u8]>, Refusal> {
        match self {
            Self::Kept(root, answers) => lock(answers)
                .files
                .entry(name.to_owned())
                .or_insert_with(|| Self::Disk(root.clone()).read(name))
                .clone(),
            Self::Memory(files) => match files.get(inside(name)?) {
                Some(bytes) => Ok(bytes.clone()),
                None => Err(if self.list(name).is_ok() { Refusal::IsFolder } else { Refusal::Missing }),
            },
            Self::Disk(root) => {
                let path = resolve(root, name)?;
                match path.metadata().map_err(refusal)? {
                    about if about.is_dir() => Err(Refusal::IsFolder),
                    about if !about.is_file() => Err(Refusal::Unreadable),
                    about if about.len() > LARGEST_FILE => Err(Refusal::TooLarge),
                    _ => std::fs::read(path).map(Arc::from).map_err(refusal),
                }
            }
        }
    }

    pub fn text(&self, name: &str) -> Option<String> {
        crate::text::decode_file(name, &self.read(name).ok()?).ok()
    }

    /// The names in a subfolder, sorted. Those of folders end in a slash.
    pub fn list(&self, name: &str) -> Result<Vec<String>, Refusal> {
        let mut names: Vec<String> = match self {
            Self::Kept(root, answers) => {
                let list = || Self::Disk(root.clone()).list(name);
                lock(answers).listings.entry(name.to_owned()).or_insert_with(list).clone()?
            }
            Self::Memory(files) => {
                let prefix = if inside(name)?.is_empty() { String::new() } else { format!("{name}/") };
                let names: Vec<_> = files
                    .keys()
                    .filter_map(|path| path.strip_prefix(&prefix)?.split_inclusive('/').next())
                    .map(str::to_owned)
                    .collect();
                if names.is_empty() && !name.is_empty() {
                    return Err(Refusal::Missing);
                }
                names
            }
            Self::Disk(root) => (resolve(root, name)?.read_dir().map_err(refusal)?.flatten())
                .map(|entry| {
                    entry.file_name().to_string_lossy().into_owned() + if entry.path().is_dir() { "/" } else { "" }
                })
                .filter(|name| name.strip_suffix('/') != Some(EARLIER))
                .collect(),
        };
        names.sort();
        names.dedup();
        Ok(names)
    }
}

fn inside(name: &str) -> Result<&str, Refusal> {
    let stays = Path::new(name).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    if stays { Ok(name) } else { Err(Refusal::Outside) }
}

/// Follows symbolic links, and refuses those that lead out.
fn resolve(root: &Path, name: &str) -> Result<PathBuf, Refusal> {
    let root = root.canonicalize().map_err(refusal)?;
    let path = root.join(inside(name)?).canonicalize().map_err(refusal)?;
    if path.starts_with(&root) { Ok(path) } else { Err(Refusal::Outside) }
}

fn refusal(error: std::io::Error) -> Refusal {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::InvalidInput => Refusal::Missing,
        _ => Refusal::Unreadable,
    }
}
