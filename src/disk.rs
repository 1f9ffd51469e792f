//! Writes files so that a kill or a full disk leaves the old version whole.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Context;
use atomic_write_file::AtomicWriteFile;

use crate::words::t;

/// Windows allows none of these in a file's name.
pub const FORBIDDEN: [char; 8] = ['\\', ':', '*', '?', '"', '<', '>', '|'];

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
    const NAMES: [&str; 7] =
        ["__pycache__", "__MACOSX", "Icon\r", "Thumbs.db", "desktop.ini", "$RECYCLE.BIN", "System Volume Information"];
    name.starts_with('.')
        || name.starts_with("~$")
        || name.ends_with('~')
        || name.ends_with("Zone.Identifier")
        || NAMES.iter().any(|litter| litter.eq_ignore_ascii_case(name))
}

/// Any text, as the name of a file that every system allows.
pub fn portable_name(text: &str) -> String {
    let is_forbidden = |character: char| character.is_control() || FORBIDDEN.contains(&character) || character == '/';
    let name = crate::text::shorten(&text.replace(is_forbidden, "_"), 60);
    Some(name.trim_matches(['.', ' '])).filter(|name| !name.is_empty()).unwrap_or("_").to_owned()
}

/// `name.py` becomes `name.<label>1.py`, or the first higher number that is free.
pub fn unused_name(path: &Path, label: &str) -> PathBuf {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    (1..)
        .map(|number| path.with_extension(format!("{label}{number}.{extension}")))
        .find(|path| !path.exists())
        .unwrap_or_default()
}
