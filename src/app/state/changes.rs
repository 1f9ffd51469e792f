//! Hears of changes to files, and waits until they have stopped.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::task::Wake;
use crate::runner::lock;

/// An editor may save a file in several moves.
pub const QUIET_TIME: Duration = Duration::from_millis(150);

pub struct Changes {
    latest: Arc<Mutex<Option<Instant>>>,
    _watcher: RecommendedWatcher,
}

impl Changes {
    pub fn watch(
        folders: &[PathBuf],
        mode: RecursiveMode,
        matters: fn(&Path) -> bool,
        wake: &Wake,
    ) -> notify::Result<Self> {
        let latest = Arc::new(Mutex::new(None));
        let (flag, wake) = (latest.clone(), wake.clone());
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            if event.is_ok_and(|event| !event.kind.is_access() && event.paths.iter().any(|path| matters(path))) {
                *lock(&flag) = Some(Instant::now());
                wake();
            }
        })?;
        folders.iter().try_for_each(|folder| watcher.watch(folder, mode))?;
        Ok(Self { latest, _watcher: watcher })
    }

    /// True once, when there have been changes and all is quiet again.
    pub fn take(&self) -> bool {
        lock(&self.latest).take_if(|latest| latest.elapsed() >= QUIET_TIME).is_some()
    }

    pub fn is_pending(&self) -> bool {
        lock(&self.latest).is_some()
    }
}
