//! Zip files, read within bounds and never unpacked onto the disk.

use std::io::{Cursor, Read, Seek, Write};
use std::path::Path;

use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::disk::is_litter;
use crate::folder::Files;
use crate::words::messages;
use crate::words::t;

const MOST_ENTRIES: usize = 100_000;
pub const MOST_FOLDERS_DEEP: usize = 24;

messages! {
    /// Why an archive, or a file in it, is not read.
    pub enum Refusal {
        TooLarge { megabytes: usize } => "archive-too-large",
        TooMany { most: usize } => "archive-too-many",
        TooDeep => "archive-too-deep",
        Outside { name: String } => "archive-outside",
        Locked => "archive-locked",
        Damaged { cause: String } => "archive-damaged",
    }
}

impl std::error::Error for Refusal {}

impl From<ZipError> for Refusal {
    fn from(error: ZipError) -> Self {
        Self::Damaged { cause: error.to_string() }
    }
}

impl Refusal {
    pub fn larger_than(bytes: u64) -> Self {
        Self::TooLarge { megabytes: (bytes / 1_000_000) as usize }
    }
}

pub struct Entry {
    /// The folders that it is in, and then its name.
    pub parts: Vec<String>,
    pub is_folder: bool,
    /// As the archive declares it. No more than this is ever unpacked.
    pub size: u64,
    index: usize,
}

pub struct Archive<R>(ZipArchive<R>);

pub fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
}

impl<R: Read + Seek> Archive<R> {
    /// The archive and what is in it, without litter.
    pub fn open(reader: R) -> Result<(Self, Vec<Entry>), Refusal> {
        let zip = ZipArchive::new(reader)?;
        if zip.len() > MOST_ENTRIES {
            return Err(Refusal::TooMany { most: MOST_ENTRIES });
        }
        let mut entries = Vec::new();
        for index in 0..zip.len() {
            let about = zip.by_index_data(index)?;
            if about.encrypted() {
                return Err(Refusal::Locked);
            }
            // Windows PowerShell writes backslashes.
            let name = about.name()?.replace('\\', "/");
            let parts: Vec<_> = name.split('/').filter(|part| !matches!(*part, "" | ".")).map(str::to_owned).collect();
            let has_drive = parts.first().is_some_and(|first| first.len() == 2 && first.ends_with(':'));
            if name.starts_with('/') && !parts.is_empty() || has_drive || parts.iter().any(|part| part == "..") {
                return Err(Refusal::Outside { name });
            }
            if parts.len() > MOST_FOLDERS_DEEP {
                return Err(Refusal::TooDeep);
            }
            if !parts.is_empty() && !parts.iter().any(|part| is_litter(part)) {
                entries.push(Entry { parts, is_folder: name.ends_with('/'), size: about.size(), index });
            }
        }
        Ok((Self(zip), entries))
    }

    pub fn read(&mut self, entry: &Entry) -> Result<Vec<u8>, Refusal> {
        let mut bytes = Vec::new();
        // The byte beyond lets the library reach the end, where it tests the checksum.
        let mut file = self.0.by_index(entry.index)?.take(entry.size.saturating_add(1));
        file.read_to_end(&mut bytes).map_err(ZipError::from)?;
        if bytes.len() as u64 > entry.size {
            return Err(ZipError::InvalidArchive(t!("archive-entry-too-large").into()).into());
        }
        Ok(bytes)
    }
}

/// The shallowest folder in which there is a file at the path `landmark`.
fn folder_of(entries: &[Entry], landmark: &[&str]) -> Option<Vec<String>> {
    let folder = |entry: &Entry| {
        let (folder, rest) = entry.parts.split_at(entry.parts.len().checked_sub(landmark.len())?);
        (rest == landmark).then(|| folder.to_vec())
    };
    entries.iter().filter_map(folder).min_by_key(Vec::len)
}

pub fn has(path: &Path, landmark: &[&str]) -> bool {
    let opened = std::fs::File::open(path).ok().and_then(|file| Archive::open(file).ok());
    opened.is_some_and(|(_, entries)| folder_of(&entries, landmark).is_some())
}

/// All the files of the folder that has the `landmark`, if any has.
pub fn unpack_around(path: &Path, landmark: &[&str], most_bytes: u64) -> anyhow::Result<Option<Files>> {
    let (mut archive, mut entries) = Archive::open(std::fs::File::open(path)?)?;
    let Some(root) = folder_of(&entries, landmark) else { return Ok(None) };
    entries.retain(|entry| !entry.is_folder && entry.parts.starts_with(&root));
    anyhow::ensure!(size_of(&entries) <= most_bytes, Refusal::larger_than(most_bytes));
    let mut files = Files::new();
    for entry in &entries {
        files.insert(entry.parts[root.len()..].join("/"), archive.read(entry)?.into());
    }
    Ok(Some(files))
}

pub fn size_of(entries: &[Entry]) -> u64 {
    entries.iter().fold(0, |total, entry| total.saturating_add(entry.size))
}

pub fn pack(files: &Files) -> anyhow::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}
