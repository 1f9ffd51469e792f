//! A student's own project, which is an ordinary folder. Nothing is changed outside it, and nothing in it is lost.

mod assets;
mod earlier;
mod starters;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, bail, ensure};
pub use assets::{asset_name, is_asset, picture_usage};
pub use earlier::Earlier;
pub use starters::{Starter, needed};

use crate::folder::{EARLIER, Files, Folder};
use crate::syntax;
use crate::words::t;
use crate::{disk, text};

const MOST_LISTED: usize = 2000;
const DEEPEST: usize = 6;
const LARGEST_SHARED: usize = 60_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProjectFolder(PathBuf);

fn has_ending(name: &str, endings: &[&str]) -> bool {
    name.rsplit_once('.').is_some_and(|(_, ending)| endings.iter().any(|known| known.eq_ignore_ascii_case(ending)))
}

pub fn is_python(name: &str) -> bool {
    has_ending(name, &["py", "pyde", "pyw"])
}

pub fn is_picture(name: &str) -> bool {
    has_ending(name, &["png", "gif", "jpg", "jpeg"])
}

/// A name without its folders.
pub fn last_part(name: &str) -> &str {
    name.trim_end_matches('/').rsplit('/').next().unwrap_or(name)
}

/// Names in the order of a list of files: programs, other files, then each folder with what is in it.
pub fn arranged(names: impl IntoIterator<Item = String>) -> Vec<String> {
    let with_folders = |name: String| {
        let folders: Vec<_> = name.match_indices('/').map(|(at, _)| name[..=at].to_owned()).collect();
        folders.into_iter().chain([name])
    };
    let mut names: Vec<_> = names.into_iter().flat_map(with_folders).collect();
    names.sort_by_cached_key(|name| {
        let key = |part: &str| (part.ends_with('/'), !is_python(part), part.to_lowercase(), part.to_owned());
        name.split_inclusive('/').map(key).collect::<Vec<_>>()
    });
    names.dedup();
    names
}

/// Refuses a name that someone has typed if it would not do on every computer. Folders are separated by `/`.
pub fn ensure_portable(name: &str) -> anyhow::Result<()> {
    if let Some(character) =
        name.chars().find(|character| character.is_control() || disk::FORBIDDEN.contains(character))
    {
        bail!(t!("name-forbidden", character = character.escape_debug().to_string()));
    }
    let is_sound = |part: &str| !part.is_empty() && !part.starts_with(['.', ' ']) && !part.ends_with(['.', ' ']);
    ensure!(name.split('/').all(is_sound), t!("name-unsound"));
    Ok(())
}

impl ProjectFolder {
    pub fn new(root: &Path) -> Self {
        Self(std::path::absolute(root.join(".")).unwrap_or_else(|_| root.to_owned()).components().collect())
    }

    /// The folder that holds a file.
    pub fn around(file: &Path) -> Self {
        Self::new(file.parent().unwrap_or(Path::new("")))
    }

    /// Makes a folder that is not yet in use, with these files in it.
    pub fn create(root: &Path, files: &Files) -> anyhow::Result<Self> {
        let is_free = root.read_dir().map_or(!root.exists(), |mut entries| entries.next().is_none());
        ensure!(is_free, t!("name-taken", name = root.display().to_string()));
        fs::create_dir_all(root).with_context(|| t!("cannot-save", path = root.display().to_string()))?;
        let folder = Self::new(root);
        for (name, bytes) in files {
            disk::write(&folder.path(name)?, bytes)?;
        }
        Ok(folder)
    }

    pub fn root(&self) -> &Path {
        &self.0
    }

    pub fn title(&self) -> String {
        self.0.file_name().unwrap_or(self.0.as_os_str()).to_string_lossy().into_owned()
    }

    pub fn readable(&self) -> Folder {
        Folder::Disk(self.0.clone())
    }

    /// Where a name may be written. One that leads out, by `..` or by a link, is refused.
    pub fn path(&self, name: &str) -> anyhow::Result<PathBuf> {
        let is_plain = |part| matches!(part, Component::Normal(part) if !part.eq_ignore_ascii_case(EARLIER));
        let path: PathBuf = self.0.join(name).components().collect();
        let real = path.ancestors().find(|part| part.symlink_metadata().is_ok()).map(Path::canonicalize);
        let stays = matches!((real, self.0.canonicalize()), (Some(Ok(real)), Ok(root)) if real.starts_with(&root));
        ensure!(
            !name.is_empty() && Path::new(name).components().all(is_plain) && stays,
            t!("name-outside", name = name)
        );
        Ok(path)
    }

    /// Its files and folders, each folder followed by what is in it. The names of folders end in a slash.
    pub fn names(&self) -> Vec<String> {
        let mut names = Vec::new();
        let mut waiting = VecDeque::from([String::new()]);
        while let Some(folder) = waiting.pop_front().filter(|_| names.len() < MOST_LISTED) {
            for entry in self.readable().list(&folder).unwrap_or_default() {
                let name = format!("{folder}{entry}");
                // Tools put thousands of files in a virtual environment.
                if disk::is_litter(last_part(&name)) || self.0.join(&name).join("pyvenv.cfg").exists() {
                    continue;
                }
                if name.ends_with('/') && name.matches('/').count() < DEEPEST {
                    waiting.push_back(name.clone());
                }
                names.push(name);
            }
        }
        arranged(names)
    }

    /// The file to run: one with a usual name, or else the one that imports most and is not itself imported.
    pub fn main(&self) -> anyhow::Result<PathBuf> {
        let mut programs = self.readable().list("").unwrap_or_default();
        programs.retain(|name| is_python(name) && !disk::is_litter(name));
        let imports = |name: &String| syntax::imports(&text::read(&self.0.join(name)).unwrap_or_default());
        let imports: Vec<_> = programs.iter().take(200).map(imports).collect();
        let stem = |name: &str| name.rsplit_once('.').map_or(name, |(stem, _)| stem).to_owned();
        let merit = |(name, own): &(&String, &Vec<String>)| {
            let importers = programs.iter().zip(&imports).filter(|(other, _)| !other.starts_with("test"));
            let is_imported = importers.flat_map(|(_, modules)| modules).any(|module| *module == stem(name));
            let neighbours = own.iter().filter(|module| programs.contains(&format!("{module}.py"))).count();
            let is_usual = ["game", &self.title().to_lowercase()].contains(&stem(name).to_lowercase().as_str());
            (stem(name) == "main", !is_imported, !name.starts_with("test"), is_usual, neighbours)
        };
        let best = programs.iter().zip(&imports).rev().max_by_key(merit);
        let (name, _) = best.with_context(|| t!("project-no-program", path = self.0.display().to_string()))?;
        Ok(self.0.join(name))
    }

    /// All of it, to be shared.
    pub fn files(&self) -> anyhow::Result<Files> {
        let names = self.names();
        let is_cut_off = |name: &String| name.ends_with('/') && name.matches('/').count() >= DEEPEST;
        ensure!(names.len() < MOST_LISTED && !names.iter().any(is_cut_off), t!("project-too-large"));
        let (mut files, mut size) = (Files::new(), 0);
        for name in names.into_iter().filter(|name| !name.ends_with('/')) {
            if has_ending(&name, &[crate::replay::EXTENSION]) {
                continue;
            }
            let bytes =
                self.readable().read(&name).ok().with_context(|| t!("project-unreadable", name = name.as_str()))?;
            size += bytes.len();
            ensure!(size <= LARGEST_SHARED, t!("project-too-large"));
            files.insert(name, bytes);
        }
        Ok(files)
    }

    fn free_path(&self, name: &str) -> anyhow::Result<PathBuf> {
        ensure_portable(name)?;
        let path = self.path(name)?;
        ensure!(!path.exists(), t!("name-taken", name = name));
        Ok(path)
    }

    pub fn add(&self, name: &str, bytes: &[u8]) -> anyhow::Result<()> {
        disk::write(&self.free_path(name)?, bytes)
    }

    /// Adds a file under this name or, if another file has that, a numbered one. Gives the name.
    pub fn add_copy(&self, name: &str, bytes: &[u8]) -> anyhow::Result<String> {
        let (stem, ending) =
            name.split_at(name.len() - last_part(name).rfind('.').map_or(0, |dot| last_part(name).len() - dot));
        for name in [name.to_owned()].into_iter().chain((2..1000).map(|number| format!("{stem}{number}{ending}"))) {
            let path = self.path(&name)?;
            if !path.exists() {
                return disk::write(&path, bytes).map(|()| name);
            } else if fs::read(&path).is_ok_and(|there| there == bytes) {
                return Ok(name);
            }
        }
        bail!(t!("name-taken", name = name))
    }

    pub fn rename(&self, old: &str, new: &str) -> anyhow::Result<()> {
        let from = self.path(old)?;
        // Where capitals do not count, the new name seems to be taken by the file itself.
        let is_recased =
            old.trim_end_matches('/').eq_ignore_ascii_case(new) && !self.names().iter().any(|it| it == new);
        let to = if is_recased { self.path(new)? } else { self.free_path(new)? };
        ensure!(!to.starts_with(&from), t!("name-outside", name = new));
        disk::shift(&from, &to)
    }
}
