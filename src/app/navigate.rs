//! Moves between the home screen, pages, the playground and files.

use std::path::{Path, PathBuf};

use anyhow::bail;

use super::state::bench::Bench;
use super::state::stepper::Landing;
use super::{App, Screen};
use crate::course::Course;
use crate::recording::Direction;
use crate::replay::{self, Replay};
use crate::text;
use crate::words::t;

/// The place stored for the playground, followed by its file if it has one. No id starts with a colon.
const PLAYGROUND: &str = ":playground:";

/// Something that can be opened.
pub enum Target {
    Id(String),
    File(PathBuf),
    Replay(Box<Replay>),
    Scratch,
}

impl Target {
    pub fn find(course: &Course, target: &Path) -> anyhow::Result<Self> {
        let name = target.to_string_lossy();
        let extension = target.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_program = matches!(extension.as_str(), "py" | "pyde" | "pyw");
        Ok(match course.page(&name) {
            Some(_) => Self::Id(name.into_owned()),
            None if is_program => text::read(target).map(|_| Self::File(target.to_owned()))?,
            None if extension == replay::EXTENSION || target.is_file() => Self::Replay(Box::new(Replay::load(target)?)),
            None => {
                let ids = course
                    .pages()
                    .map(|page| &page.id)
                    .chain(course.exercises().map(|exercise| &exercise.id))
                    .chain(course.chapters.iter().map(|chapter| &chapter.id));
                let advice =
                    text::nearest(&name, ids.map(String::as_str)).map(|near| format!("; did you mean {near}?"));
                bail!("{name} is not a chapter, page, exercise, program or replay{}", advice.unwrap_or_default());
            }
        })
    }
}

impl App {
    pub(super) fn return_to_place(&mut self) {
        let place = self.progress.results.place.clone().map(|(_, place)| place).unwrap_or_default();
        match place.strip_prefix(PLAYGROUND) {
            Some("") => self.open(Target::Scratch),
            Some(file) if Path::new(file).exists() => self.open(Target::File(file.into())),
            _ => self.open(Target::Id(place)),
        }
    }

    /// Leaves the current screen, keeping its edits.
    pub(super) fn show_screen(&mut self, screen: Screen) {
        self.keep_edits();
        self.benches.clear();
        (self.screen, self.tab, self.comparison, self.dialog) = (screen, 0, None, None);
        (self.asking, self.enlarged, self.program_in_front) = (false, false, false);
    }

    pub(super) fn open(&mut self, target: Target) {
        self.keep_edits();
        let (mut bench, landing) = match target {
            Target::Id(id) => return self.open_page(&id),
            Target::Scratch => (Bench::scratch(&mut self.progress), None),
            Target::Replay(replay) => (Bench::replay(&replay), Some(Landing::Step(replay.step))),
            Target::File(path) => match Bench::file(&path, &mut self.progress) {
                Ok(bench) => (bench, None),
                Err(error) => return self.notices.warn(format!("{error:#}")),
            },
        };
        self.show_screen(Screen::Playground);
        bench.run_script(landing.clone().unwrap_or_else(|| bench.opening()), &self.wake);
        if landing.is_none() {
            let place = format!("{PLAYGROUND}{}", bench.file.as_deref().unwrap_or(Path::new("")).display());
            self.progress.update(|results| results.move_to(&place));
        } else if bench.restore_edits(&mut self.progress) {
            self.notices.tell(t!("notice-replay-edited"));
        }
        self.benches.push(bench);
    }

    fn open_page(&mut self, id: &str) {
        let Some(page) = self.course.page(id).cloned() else { return };
        self.show_screen(Screen::Page(page.clone()));
        let mut bench = Bench::page(&page, &mut self.progress);
        bench.run_script(page.start.clone().map_or_else(|| bench.opening(), Landing::Moment), &self.wake);
        self.benches.push(bench);
        self.progress.update(|results| results.visit(&page.id));
        if let Some(exercise) = self.course.exercise(id).cloned() {
            self.sought = Some(id.to_owned());
            self.write_answer(&exercise);
        }
    }

    /// The page before or after this one, through the whole course.
    pub(super) fn neighbour(&self, direction: Direction) -> Option<&std::sync::Arc<crate::course::Page>> {
        let Screen::Page(page) = &self.screen else { return None };
        let index = self.course.pages().position(|other| other.id == page.id)?;
        self.course.pages().nth(if direction == Direction::Forward { index + 1 } else { index.checked_sub(1)? })
    }

    /// Adds a tab in place of any other that cannot be edited.
    pub(super) fn add_tab(&mut self, bench: Bench) {
        self.keep_edits();
        self.benches.retain(|other| other.kept_as.is_some() && (other.exercise.is_none() || bench.exercise.is_none()));
        self.benches.push(bench);
        self.choose_tab(self.benches.len() - 1);
    }

    pub(super) fn choose_tab(&mut self, tab: usize) {
        if let Some(stepper) =
            self.benches.get_mut(self.tab).filter(|_| tab != self.tab).and_then(|bench| bench.stepper.as_mut())
        {
            stepper.run.feed(|shared| shared.paused = true);
        }
        (self.tab, self.comparison, self.program_in_front) =
            (tab.min(self.benches.len().saturating_sub(1)), None, true);
    }
}
