//! What a new project can begin as.

use std::collections::HashSet;

use rust_embed::Embed;

use super::{MOST_LISTED, assets, is_python, last_part};
use crate::course::{Chapter, Course};
use crate::disk::is_litter;
use crate::folder::{Files, Folder};
use crate::syntax::{self, ProgramKind};
use crate::text;
use crate::words::t;

#[derive(Embed)]
#[folder = "assets/starters"]
struct Starters;

#[derive(Clone)]
pub struct Starter {
    pub title: String,
    pub summary: String,
    /// The file to run.
    pub main: String,
    pub files: Files,
}

impl Starter {
    /// The small ones, and then each game of the course.
    pub fn all(course: &Course) -> Vec<Self> {
        let small = [
            Self::small("empty/", t!("starter-empty"), t!("starter-empty-summary")),
            Self::small("text/", t!("starter-text"), t!("starter-text-summary")),
            Self::small("sketch/", t!("starter-sketch"), t!("starter-sketch-summary")),
            Self::small("turtle/", t!("starter-turtle"), t!("starter-turtle-summary")),
            Self::small("pgzero/", t!("starter-pgzero"), t!("starter-pgzero-summary")),
            Self::small("pygame/", t!("starter-pygame"), t!("starter-pygame-summary")),
        ];
        small.into_iter().chain(course.chapters.iter().filter_map(Self::game)).collect()
    }

    fn small(folder: &str, title: String, summary: String) -> Self {
        let file = |path: &str| Some((path.strip_prefix(folder)?.to_owned(), Starters::get(path)?.data.into()));
        Self {
            title,
            summary,
            main: "main.py".to_owned(),
            files: Starters::iter().filter_map(|path| file(&path)).collect(),
        }
    }

    fn game(chapter: &Chapter) -> Option<Self> {
        let (main, summary) = ("game.py".to_owned(), t!("starter-game-summary"));
        let files = needed(&main, &chapter.game_page()?.folder);
        files.contains_key(&main).then(|| Self { title: chapter.title.clone(), summary, main, files })
    }
}

/// A program with what it needs of a folder: its assets, and the files and folders that it imports or names.
pub fn needed(main: &str, folder: &Folder) -> Files {
    let beside = folder.list("").unwrap_or_default();
    let (mut files, mut seen) = (Files::new(), HashSet::new());
    let kind =
        ProgramKind::of_project(main, &folder.text(main).unwrap_or_default(), |it| folder.text(&format!("{it}.py")));
    let mut waiting: Vec<_> = [main].iter().chain(assets::folders(kind)).map(|&name| name.to_owned()).collect();
    while let Some(name) = waiting.pop().filter(|_| seen.len() < MOST_LISTED) {
        if is_litter(last_part(&name)) || !seen.insert(name.clone()) {
            continue;
        }
        if let Some(inner) = name.strip_suffix('/') {
            waiting.extend(folder.list(inner).unwrap_or_default().into_iter().map(|entry| format!("{name}{entry}")));
        } else if let Ok(bytes) = folder.read(&name) {
            let source = text::decode_file(&name, &bytes).ok().filter(|_| is_python(&name)).unwrap_or_default();
            let is_named =
                |other: &&String| ['"', '\''].iter().any(|quote| source.contains(&format!("{quote}{other}")));
            waiting.extend(beside.iter().filter(is_named).cloned());
            waiting.extend(syntax::imports(&source).into_iter().flat_map(|it| [format!("{it}.py"), format!("{it}/")]));
            files.insert(name, bytes);
        }
    }
    files
}
