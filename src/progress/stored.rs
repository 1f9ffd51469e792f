//! Reads and writes the versioned files of the data folder, and sets damaged ones aside.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, bail};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::disk::{unused_name, write};
use crate::words::t;

const FORMAT: u32 = 1;
const LARGEST: u64 = 20_000_000;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u32,
    #[serde(flatten)]
    content: T,
}

/// Keeps other windows from saving in this folder until it is dropped, where the file system can.
pub fn lock(folder: &Path) -> anyhow::Result<File> {
    let open = || {
        fs::create_dir_all(folder)?;
        File::options().create(true).append(true).read(true).open(folder.join(".lock"))
    };
    let file = open().with_context(|| t!("cannot-save", path = folder.display().to_string()))?;
    // A network drive may have no locks. Each file is still replaced whole, and one changed meanwhile is kept.
    let _ = file.lock();
    Ok(file)
}

fn set_aside(path: &Path, why: &str, problems: &mut Vec<String>) -> anyhow::Result<()> {
    let aside = unused_name(path, "damaged-");
    fs::rename(path, &aside).with_context(|| t!("stored-stuck", path = path.display().to_string()))?;
    problems.push(t!(
        "notice-damaged",
        path = path.display().to_string(),
        cause = why,
        aside = aside.display().to_string()
    ));
    Ok(())
}

/// `None` if there is no such file, or it was damaged and has been set aside.
pub fn read_text(path: &Path, problems: &mut Vec<String>) -> anyhow::Result<Option<String>> {
    if fs::metadata(path).is_ok_and(|about| about.len() > LARGEST) {
        return set_aside(path, &t!("stored-too-large"), problems).map(|()| None);
    }
    match fs::read(path).map(|bytes| crate::text::decode(&bytes)) {
        Ok(Ok(text)) => Ok(Some(text)),
        Ok(Err(_)) => set_aside(path, &t!("file-not-text"), problems).map(|()| None),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        Err(error) => Err(error).with_context(|| t!("cannot-read", path = path.display().to_string())),
    }
}

/// The outer error is a format too new to touch; the inner one is damage.
pub fn parse<T: DeserializeOwned>(text: &str, path: &Path) -> anyhow::Result<serde_json::Result<T>> {
    if serde_json::from_str::<crate::text::Version>(text).is_ok_and(|stored| stored.format > FORMAT) {
        bail!(t!("stored-newer", path = path.display().to_string()));
    }
    Ok(serde_json::from_str::<Versioned<T>>(text).map(|stored| stored.content))
}

pub fn load<T: DeserializeOwned>(path: &Path, problems: &mut Vec<String>) -> anyhow::Result<Option<T>> {
    match read_text(path, problems)?.map(|text| parse(&text, path)).transpose()? {
        Some(Err(damage)) => set_aside(path, &damage.to_string(), problems).map(|()| None),
        loaded => Ok(loaded.and_then(Result::ok)),
    }
}

/// The default if the file cannot be used, for whatever reason.
pub fn peek<T: DeserializeOwned + Default>(path: &Path) -> T {
    crate::text::read(path).and_then(|text| Ok(parse(&text, path)??)).unwrap_or_default()
}

pub fn save(path: &Path, content: &impl Serialize) -> anyhow::Result<()> {
    write(path, &to_bytes(content)?)
}

pub fn to_bytes(content: &impl Serialize) -> anyhow::Result<Vec<u8>> {
    Ok((serde_json::to_string_pretty(&Versioned { format: FORMAT, content })? + "\n").into_bytes())
}

/// For a file from elsewhere, which is not ours to set aside.
pub fn parse_whole<T: DeserializeOwned>(text: &str, path: &Path) -> anyhow::Result<T> {
    parse(text, path)?.with_context(|| t!("stored-damaged", path = path.display().to_string()))
}
