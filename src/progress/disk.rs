//! Reads and writes stored files so that a kill, a full disk or damage loses nothing.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use atomic_write_file::AtomicWriteFile;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const FORMAT: u32 = 1;
const LARGEST: u64 = 20_000_000;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u32,
    #[serde(flatten)]
    content: T,
}

/// Replaces a file in one step, making its folder if need be.
pub fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().with_context(|| format!("cannot save {}", path.display()))
}

/// Keeps other windows from saving in this folder until it is dropped.
pub fn lock(folder: &Path) -> anyhow::Result<File> {
    let lock = || {
        fs::create_dir_all(folder)?;
        let file = File::options().create(true).append(true).read(true).open(folder.join(".lock"))?;
        file.lock().map(|()| file)
    };
    lock().with_context(|| format!("cannot save in {}", folder.display()))
}

/// `name.py` becomes `name.<label>1.py`, or the first higher number that is free.
pub fn unused_name(path: &Path, label: &str) -> PathBuf {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    (1..)
        .map(|number| path.with_extension(format!("{label}{number}.{extension}")))
        .find(|path| !path.exists())
        .unwrap_or_default()
}

fn set_aside(path: &Path, why: &str, problems: &mut Vec<String>) -> anyhow::Result<()> {
    let aside = unused_name(path, "damaged-");
    fs::rename(path, &aside).with_context(|| format!("{} is damaged, and cannot be set aside", path.display()))?;
    problems.push(format!("{} is damaged ({why}). It has been set aside as {}.", path.display(), aside.display()));
    Ok(())
}

/// `None` if there is no such file, or it was damaged and has been set aside.
pub fn read_text(path: &Path, problems: &mut Vec<String>) -> anyhow::Result<Option<String>> {
    if fs::metadata(path).is_ok_and(|about| about.len() > LARGEST) {
        return set_aside(path, "it is far too large", problems).map(|()| None);
    }
    match fs::read(path).map(|bytes| crate::text::decode(&bytes)) {
        Ok(Ok(text)) => Ok(Some(text)),
        Ok(Err(_)) => set_aside(path, "it is not text", problems).map(|()| None),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error).with_context(|| format!("cannot read {}", path.display())),
    }
}

/// The outer error is a format too new to touch; the inner one is damage.
pub fn parse<T: DeserializeOwned>(text: &str, path: &Path) -> anyhow::Result<serde_json::Result<T>> {
    if serde_json::from_str::<crate::text::Version>(text).is_ok_and(|stored| stored.format > FORMAT) {
        bail!("{} was saved by a newer Playtrace, so this one leaves it alone", path.display());
    }
    Ok(serde_json::from_str::<Versioned<T>>(text).map(|stored| stored.content))
}

pub fn load<T: DeserializeOwned>(path: &Path, problems: &mut Vec<String>) -> anyhow::Result<Option<T>> {
    match read_text(path, problems)?.map(|text| parse(&text, path)).transpose()? {
        Some(Err(damage)) => set_aside(path, &damage.to_string(), problems).map(|()| None),
        loaded => Ok(loaded.and_then(Result::ok)),
    }
}

pub fn save(path: &Path, content: &impl Serialize) -> anyhow::Result<()> {
    write(path, (serde_json::to_string_pretty(&Versioned { format: FORMAT, content })? + "\n").as_bytes())
}
