//! Writes files so that a kill or a full disk leaves the old version whole.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Context;
use atomic_write_file::AtomicWriteFile;

use crate::words::t;

/// Replaces a file in one step, making its folder if need be.
pub fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let write = || {
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().with_context(|| t!("cannot-save", path = path.display().to_string()))
}

/// Moves a file or a folder, making the folder that it goes to if need be.
pub fn shift(from: &Path, to: &Path) -> anyhow::Result<()> {
    let shift = || {
        to.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        std::fs::rename(from, to)
    };
    shift().with_context(|| t!("cannot-move", path = from.display().to_string()))
}

/// What editors, Python and file managers leave behind.
pub fn is_litter(name: &str) -> bool {
    name.starts_with('.') || name.ends_with('~') || matches!(name, "__pycache__" | "Thumbs.db" | "desktop.ini")
}

/// `name.py` becomes `name.<label>1.py`, or the first higher number that is free.
pub fn unused_name(path: &Path, label: &str) -> PathBuf {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    (1..)
        .map(|number| path.with_extension(format!("{label}{number}.{extension}")))
        .find(|path| !path.exists())
        .unwrap_or_default()
}
