//! Puts a student's function into a chapter's game.

use std::ops::Range;
use std::sync::Arc;

use super::{Chapter, Code, Page};
use crate::folder::Folder;
use crate::plan::Plan;
use crate::protocol::Program;

impl Chapter {
    /// The page that shows the finished game.
    pub fn game_page(&self) -> Option<&Arc<Page>> {
        self.pages
            .iter()
            .rfind(|page| page.id.ends_with("/play"))
            .or_else(|| self.pages.iter().find(|page| page.shows_game()))
    }

    pub fn game_uses(&self, code: &Code) -> bool {
        self.game_page().is_some()
            && self
                .game
                .as_ref()
                .zip(code.function.as_ref())
                .is_some_and(|(game, name)| definition(game, name).is_some())
    }

    /// The game's scripted run, importing the function from `definitions` in place of its own.
    pub fn game_with(&self, code: &Code, definitions: &str) -> Option<Plan> {
        let (page, mut game, function) = (self.game_page()?, self.game.clone()?, code.function.as_ref()?);
        game.replace_range(definition(&game, function)?, &format!("from my_{function} import {function}\n\n\n"));
        let (Folder::Memory(lesson), Folder::Memory(shared)) = (&page.folder, &code.folder) else {
            return None;
        };
        let mut files = (**shared).clone();
        files.extend((**lesson).clone());
        files.insert(format!("my_{function}.py"), definitions.as_bytes().into());
        let program = Program::new("game.py", game).relying_on(code.given.clone());
        Some(Plan { program, folder: Folder::Memory(Arc::new(files)), ..page.plan()? })
    }
}

/// The bytes of a top-level function or class, with the empty lines after it.
pub fn definition(source: &str, name: &str) -> Option<Range<usize>> {
    let mut lines =
        source.split_inclusive('\n').scan(0, |end, line| Some((std::mem::replace(end, *end + line.len()), line)));
    let openings = [format!("def {name}("), format!("class {name}("), format!("class {name}:")];
    let (start, _) = lines.find(|(_, line)| openings.iter().any(|opening| line.starts_with(opening)))?;
    let end = lines.find(|(_, line)| !line.starts_with([' ', '\t', '\n', ')'])).map_or(source.len(), |(at, _)| at);
    Some(start..end)
}
