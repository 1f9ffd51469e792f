//! `share`.

use std::path::Path;

use anyhow::ensure;

use super::Success;
use super::run::read_program;
use crate::project::ProjectFolder;
use crate::replay::{self, Replay};

pub fn share(project: &Path, file: &Path) -> Success {
    let ending = replay::EXTENSION;
    ensure!(replay::is_replay(file), "the name of the file to write must end in .{ending}");
    let (main, program) = read_program(project)?;
    let folder = ProjectFolder::around(&main);
    Replay::of_project(folder.title(), program, folder.files()?).save(file)?;
    Ok(true)
}
