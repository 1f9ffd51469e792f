//! What a new project can begin as.

use rust_embed::Embed;

use super::is_python;
use crate::course::{Chapter, Course};
use crate::folder::{Files, Folder};
use crate::syntax;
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
        let Folder::Memory(all) = &chapter.game_page()?.folder else { return None };
        let main = "game.py";
        all.contains_key(main).then(|| Self::copy(chapter.title.clone(), t!("starter-game-summary"), main, all))
    }

    /// A program with what it needs of `all`: the files that it imports or names, and any in a subfolder.
    pub fn copy(title: String, summary: String, main: &str, all: &Files) -> Self {
        let mut files = all.clone();
        files.retain(|name, _| name.contains('/'));
        let mut waiting = vec![main.to_owned()];
        while let Some(name) = waiting.pop() {
            let Some(bytes) = all.get(&name) else { continue };
            if files.insert(name.clone(), bytes.clone()).is_some() || !is_python(&name) {
                continue;
            }
            let source = text::decode_file(&name, bytes).unwrap_or_default();
            waiting.extend(syntax::imports(&source).into_iter().map(|module| format!("{module}.py")));
            waiting.extend(all.keys().filter(|other| !is_python(other) && source.contains(*other)).cloned());
        }
        Self { title, summary, main: main.to_owned(), files }
    }
}
