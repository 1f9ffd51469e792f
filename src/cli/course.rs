//! `course list`, `check`, `new`, `pack` and `export`.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use clap::Subcommand;
use serde_json::json;

use super::{Success, complain, ensure_whole, say, with_progress};
use crate::course::{self, Chapter, Course, Gravity};
use crate::reference;
use crate::text::count;
use crate::words::Language;

#[derive(Subcommand)]
pub enum Command {
    /// List the chapters, pages and exercises
    List {
        /// Print them as JSON
        #[arg(long)]
        json: bool,
    },
    /// Run everything in a course, and report every fault
    Check {
        dir: Option<PathBuf>,
        /// Only this chapter
        #[arg(long, value_name = "ID")]
        chapter: Option<String>,
    },
    /// Write a small working course to start from
    New { dir: PathBuf },
    /// Write the files that a translation lacks, in the original's words, for you to translate
    Translate {
        dir: PathBuf,
        /// en, nl, de, pl or zh
        #[arg(value_name = "CODE")]
        into: Language,
    },
    /// Put a course in one file, to hand out
    Pack {
        dir: PathBuf,
        #[arg(value_name = "FILE.zip")]
        file: PathBuf,
        /// Leave out solutions, hints, known mistakes and marked choices
        #[arg(long)]
        test: bool,
    },
    /// Write the course to DIR as printable HTML, with the answer key apart
    Export {
        dir: PathBuf,
        /// Only this chapter
        #[arg(long, value_name = "ID")]
        chapter: Option<String>,
    },
}

pub fn run(command: Command, folder: Option<&Path>) -> Success {
    match command {
        Command::List { json } => list(&Course::open(folder)?, json),
        Command::Check { dir, chapter } => {
            let folder = dir.as_deref().or(folder);
            check(&Course::open(folder)?, chapter.as_deref(), folder.is_none() && chapter.is_none())
        }
        Command::New { dir } => new(&dir),
        Command::Translate { dir, into } => translate(&dir, into),
        Command::Pack { dir, file, test } => pack(&dir, &file, test),
        Command::Export { dir, chapter } => export(&Course::open(folder)?, &dir, chapter.as_deref()),
    }
}

fn list(course: &Course, json: bool) -> Success {
    ensure_whole(course)?;
    let describe = |chapter: &Chapter| {
        let pages: Vec<_> = chapter.pages.iter().map(|page| json!({"id": page.id, "title": page.title})).collect();
        let exercises: Vec<_> = chapter
            .exercises()
            .map(|exercise| json!({"id": exercise.id, "kind": exercise.kind, "title": exercise.title}))
            .collect();
        json!({"id": chapter.id, "title": chapter.title, "pages": pages, "exercises": exercises})
    };
    if json {
        say(json!({"chapters": course.chapters.iter().map(describe).collect::<Vec<_>>()}))?;
        return Ok(true);
    }
    for chapter in &course.chapters {
        say(format_args!("{:<38}{}", chapter.id, chapter.title))?;
        for page in &chapter.pages {
            say(format_args!("  {:<36}{}", page.id, page.title))?;
            for exercise in &page.exercises {
                say(format_args!(
                    "    {:<34}{} ({})",
                    exercise.id,
                    exercise.title,
                    crate::text::variant_name(exercise.kind)
                ))?;
            }
        }
    }
    Ok(true)
}

fn check(course: &Course, chapter: Option<&str>, with_reference: bool) -> Success {
    let mut faults = with_progress(|watch| crate::check::faults(course, chapter, watch));
    if with_reference {
        faults.extend(with_progress(|watch| crate::check::example_faults(reference::entries(), watch)));
        faults.extend(reference::translation_faults());
        say(format_args!("Ran the reference's {}.", count(reference::entries().len(), "example")))?;
    }
    faults.iter().try_for_each(say)?;
    let (warnings, faults): (Vec<_>, Vec<_>) = faults.iter().partition(|fault| fault.gravity == Gravity::Warning);
    let chapters =
        if faults.is_empty() { chosen(course, chapter)? } else { chosen(course, chapter).unwrap_or_default() };
    let pages = chapters.iter().map(|chapter| chapter.pages.len()).sum();
    let exercises = chapters.iter().flat_map(|chapter| chapter.exercises()).count();
    let mut found = count(faults.len(), "fault");
    if !warnings.is_empty() {
        found = format!("{found}, {}", count(warnings.len(), "warning"));
    }
    say(format_args!("{}, {}: {found}.", count(pages, "page"), count(exercises, "exercise")))?;
    Ok(faults.is_empty())
}

fn chosen<'a>(course: &'a Course, id: Option<&str>) -> anyhow::Result<Vec<&'a Chapter>> {
    let chapters: Vec<_> = course.chapters.iter().filter(|chapter| id.is_none_or(|id| chapter.id == id)).collect();
    ensure!(id.is_none() || !chapters.is_empty(), "there is no chapter {}", id.unwrap_or_default());
    Ok(chapters)
}

fn new(folder: &Path) -> Success {
    let is_taken = ["lessons", "exercises"].iter().any(|name| folder.join(name).exists());
    ensure!(!is_taken, "{} already holds a course; choose another folder", folder.display());
    // Progress is kept by the course's id, so two new courses must not share one.
    let name = std::path::absolute(folder)?.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let id = format!("id: \"{}-course\"", name.replace(|c: char| !c.is_alphanumeric() || c.is_uppercase(), "-"));
    for (file, bytes) in course::template() {
        crate::disk::write(&folder.join(file), crate::text::decode(&bytes)?.replace("id: my-course", &id).as_bytes())?;
    }
    say(format_args!("Made a course in {0}. Open it with: playtrace --course \"{0}\"", folder.display()))?;
    Ok(true)
}

fn translate(folder: &Path, language: Language) -> Success {
    let course = Course::open(Some(folder))?.original();
    ensure!(folder.is_dir(), "{} is packed; translate the folder that it was packed from", folder.display());
    ensure_whole(&course)?;
    let files = course.untranslated(language)?;
    for (file, text) in &files {
        crate::disk::write(&folder.join(file), text.as_bytes())?;
        say(folder.join(file).display())?;
    }
    say(format_args!("Wrote {} to translate.", count(files.len(), "file")))?;
    Ok(true)
}

fn pack(folder: &Path, file: &Path, as_test: bool) -> Success {
    ensure!(crate::archive::is_archive(file), "{} does not end in .zip", file.display());
    ensure!(
        file.canonicalize().ok() != Some(folder.canonicalize().unwrap_or_default()),
        "a course cannot be packed over itself"
    );
    let course = Course::open(Some(folder))?;
    ensure_whole(&course)?;
    let pack = course.pack(as_test)?;
    crate::disk::write(file, &pack.bytes)?;
    for warning in &pack.warnings {
        complain(&warning.to_string());
    }
    say(format_args!("Packed {} as {}{}.", course.title, if as_test { "a test, in " } else { "" }, file.display()))?;
    Ok(true)
}

fn export(course: &Course, folder: &Path, chapter: Option<&str>) -> Success {
    ensure_whole(course)?;
    for (file, html) in crate::export::files(course, &chosen(course, chapter)?)? {
        crate::disk::write(&folder.join(&file), html.as_bytes())?;
        say(folder.join(file).display())?;
    }
    Ok(true)
}
