//! `share`.

use std::path::Path;

use anyhow::ensure;

use super::Success;
use super::run::read_program;
use crate::project::{self, ProjectFolder};
use crate::replay::{self, Replay};

pub fn share(project: &Path, file: &Path) -> Success {
    let ending = replay::EXTENSION;
    ensure!(replay::is_replay(file), "the name of the file to write must end in .{ending}");
    let (main, program) = read_program(project)?;
    let folder = ProjectFolder::around(&main);
    let files = if project.is_dir() { folder.files()? } else { project::needed(program.name(), &folder.readable()) };
    Replay::of_project(folder.title(), program, files).save(file)?;
    Ok(true)
}
