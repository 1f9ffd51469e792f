//! Files that were overwritten or deleted. Each is kept in the project, as `<folder>/<milliseconds>/<its name>`.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use anyhow::Context;

use super::ProjectFolder;
use crate::disk;
use crate::folder::EARLIER;
use crate::words::t;

/// Of a file that its program overwrites again and again, the first version is kept and so many of the latest.
const MOST_KEPT: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Earlier {
    pub name: String,
    stamp: u64,
}

impl Earlier {
    pub fn kept_at(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH.checked_add(Duration::from_millis(self.stamp)).unwrap_or(SystemTime::UNIX_EPOCH)
    }
}

impl ProjectFolder {
    fn shelf(&self, stamp: u64) -> PathBuf {
        self.0.join(EARLIER).join(stamp.to_string())
    }

    /// The oldest first.
    fn stamps(&self) -> Vec<u64> {
        let entries = self.0.join(EARLIER).read_dir().into_iter().flatten().flatten();
        let mut stamps: Vec<u64> = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect();
        stamps.sort_unstable();
        stamps
    }

    fn next_stamp(&self) -> anyhow::Result<u64> {
        let shelves = self.0.join(EARLIER);
        anyhow::ensure!(!shelves.is_symlink(), t!("name-outside", name = EARLIER));
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64;
        Ok(self.stamps().last().map_or(now, |last| now.max(last.saturating_add(1))))
    }

    /// The newest first.
    pub fn earlier(&self) -> Vec<Earlier> {
        let of_stamp = |stamp: u64| {
            let names = Self(self.shelf(stamp)).names().into_iter().filter(|name| !name.ends_with('/'));
            names.map(move |name| Earlier { name, stamp })
        };
        self.stamps().into_iter().rev().flat_map(of_stamp).collect()
    }

    pub fn read_earlier(&self, earlier: &Earlier) -> Option<std::sync::Arc<[u8]>> {
        Self(self.shelf(earlier.stamp)).readable().read(&earlier.name).ok()
    }

    /// Keeps a copy of a file that is about to be overwritten, unless it is the latest that was kept.
    pub fn keep_copy(&self, name: &str) -> anyhow::Result<()> {
        let path = self.path(name)?;
        let bytes = fs::read(&path).with_context(|| t!("project-unreadable", name = name))?;
        let mut copies: Vec<_> = self.stamps().into_iter().map(|stamp| self.shelf(stamp).join(name)).collect();
        copies.retain(|copy| copy.is_file());
        if copies.last().is_some_and(|copy| fs::read(copy).is_ok_and(|kept| kept == bytes)) {
            return Ok(());
        }
        disk::write(&self.shelf(self.next_stamp()?).join(name), &bytes)?;
        if copies.len() > MOST_KEPT && fs::remove_file(&copies[1]).is_ok() {
            // Only an empty folder can be removed.
            let folders = copies[1].ancestors().skip(1).take(name.split('/').count());
            folders.map_while(|folder| fs::remove_dir(folder).ok()).for_each(drop);
        }
        Ok(())
    }

    /// Takes a file or a folder out of the project, and gives the way to bring it back.
    pub fn delete(&self, name: &str) -> anyhow::Result<Earlier> {
        let earlier = Earlier { name: name.trim_end_matches('/').to_owned(), stamp: self.next_stamp()? };
        disk::shift(&self.path(name)?, &self.shelf(earlier.stamp).join(&earlier.name))?;
        Ok(earlier)
    }

    /// Whatever has its name now becomes an earlier version in its turn.
    pub fn bring_back(&self, earlier: &Earlier) -> anyhow::Result<()> {
        let (kept, path) = (Self(self.shelf(earlier.stamp)).path(&earlier.name)?, self.path(&earlier.name)?);
        anyhow::ensure!(kept.exists(), t!("project-unreadable", name = earlier.name.as_str()));
        if path.exists() {
            self.delete(&earlier.name)?;
        }
        disk::shift(&kept, &path)
    }
}
