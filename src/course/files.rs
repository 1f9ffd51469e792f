//! Gathers a course's files, from the binary, a folder or a zip file.

use std::path::Path;

use anyhow::{Context, ensure};
use rust_embed::Embed;

use super::Fault;
use crate::archive;
use crate::disk::is_litter;
use crate::folder::{Files, Folder};
use crate::protocol::Refusal;
use crate::words::t;

const MOST_FILES: usize = 20_000;
const MOST_BYTES: usize = 200_000_000;
const DEEPEST: usize = 8;
pub const LANDMARK: [&str; 2] = ["lessons", "course.yaml"];

#[derive(Embed)]
#[folder = "lessons"]
#[prefix = "lessons/"]
struct Lessons;

#[derive(Embed)]
#[folder = "exercises"]
#[prefix = "exercises/"]
struct Exercises;

#[derive(Embed)]
#[folder = "assets/template"]
struct Template;

fn embedded<E: Embed>() -> impl Iterator<Item = (String, std::sync::Arc<[u8]>)> {
    let wanted = E::iter().filter(|name| !name.split('/').any(is_litter));
    wanted.filter_map(|name| Some((name.to_string(), E::get(&name)?.data.into())))
}

pub fn built_in() -> Files {
    embedded::<Lessons>().chain(embedded::<Exercises>()).collect()
}

/// The small course that `course new` writes.
pub fn template() -> Files {
    embedded::<Template>().collect()
}

fn read_packed(file: &Path) -> anyhow::Result<Files> {
    let files = archive::unpack_around(file, &LANDMARK, MOST_BYTES as u64);
    let files = files.with_context(|| t!("course-unreadable", path = file.display().to_string()))?;
    let mut files = files.with_context(|| t!("course-not-one", path = file.display().to_string()))?;
    files.retain(|name, _| name.starts_with("lessons/") || name.starts_with("exercises/"));
    ensure!(files.len() <= MOST_FILES, t!("course-too-many-files", most = MOST_FILES));
    Ok(files)
}

pub fn read(root: &Path) -> anyhow::Result<(Files, Vec<Fault>)> {
    if root.is_file() {
        return Ok((read_packed(root)?, Vec::new()));
    }
    root.read_dir().with_context(|| t!("course-unreadable", path = root.display().to_string()))?;
    ensure!(root.join("lessons/course.yaml").exists(), t!("course-not-one", path = root.display().to_string()));
    let folder = Folder::Disk(root.to_owned());
    let (mut files, mut faults) = (Files::new(), Vec::new());
    let (mut count, mut bytes) = (0, 0);
    let mut waiting = vec!["lessons/".to_owned(), "exercises/".to_owned()];
    while let Some(path) = waiting.pop() {
        count += 1;
        ensure!(count <= MOST_FILES, t!("course-too-many-files", most = MOST_FILES));
        ensure!(path.matches('/').count() <= DEEPEST, t!("course-too-deep", path = path.to_string(), most = DEEPEST));
        let refusal = if path.ends_with('/') {
            let names =
                folder.list(&path).map(|names| names.into_iter().filter(|name| !is_litter(name.trim_end_matches('/'))));
            names.map(|names| waiting.extend(names.map(|name| format!("{path}{name}")))).err()
        } else {
            let read = folder.read(&path).inspect(|content| bytes += content.len());
            read.map(|content| files.insert(path.clone(), content)).err()
        };
        ensure!(bytes <= MOST_BYTES, t!("course-too-large", most = (MOST_BYTES / 1_000_000)));
        let message = match refusal {
            None | Some(Refusal::Missing) => continue,
            Some(Refusal::Outside) => t!("fault-link-outside"),
            Some(Refusal::TooLarge) => t!("fault-over-50-mb"),
            Some(Refusal::IsFolder | Refusal::Unreadable) => t!("fault-unreadable"),
        };
        faults.push(Fault::new(&path, 1, message));
    }
    Ok((files, faults))
}
