//! Moves between the home screen, pages, the playground and files.

use std::path::{Path, PathBuf};

use anyhow::bail;

use super::state::bench::Bench;
use super::state::card::Card;
use super::state::manner::Half;
use super::state::project::Project;
use super::state::stepper::Landing;
use super::{App, Screen};
use crate::course::Course;
use crate::project::{ProjectFolder, is_python};
use crate::replay::{self, Replay};
use crate::text;
use crate::words::t;

/// The place stored for the playground, followed by its file if it has one. No id starts with a colon.
const PLAYGROUND: &str = ":playground:";

/// Something that can be opened.
pub enum Target {
    Id(String),
    File(PathBuf),
    /// By its main file. It opens with its list of files.
    Project(PathBuf),
    /// By the file that looks like its main one.
    Folder(PathBuf),
    Replay(Box<Replay>),
    Playground,
}

impl Target {
    pub fn find(course: &Course, target: &Path) -> anyhow::Result<Self> {
        let name = target.to_string_lossy();
        let extension = target.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        Ok(match course.page(&name) {
            Some(_) => Self::Id(name.into_owned()),
            None if target.is_dir() => Self::Folder(ProjectFolder::new(target).main()?),
            None if is_python(&name) => text::read(target).map(|_| Self::File(target.to_owned()))?,
            None if extension == replay::EXTENSION || target.is_file() => Self::Replay(Box::new(Replay::load(target)?)),
            None => {
                let ids = course
                    .pages()
                    .map(|page| &page.id)
                    .chain(course.exercises().map(|exercise| &exercise.id))
                    .chain(course.chapters.iter().map(|chapter| &chapter.id));
                let fault = t!("open-unknown", name = name.as_ref());
                bail!(match text::nearest(&name, ids.map(String::as_str)) {
                    Some(near) => t!("open-meant", fault = fault, near = near),
                    None => fault,
                });
            }
        })
    }
}

impl App {
    pub(super) fn return_to_place(&mut self) {
        let place = self.progress.results().place.clone().map(|(_, place)| place).unwrap_or_default();
        match place.strip_prefix(PLAYGROUND) {
            Some("") => self.open(Target::Playground),
            Some(file) if Path::new(file).exists() => self.open(Target::File(file.into())),
            _ => {
                self.open(Target::Id(place));
                (0..self.benches.len()).for_each(|tab| self.restore_desk(tab));
                self.tab = self.tab.min(self.window.state().tab.unwrap_or(usize::MAX));
            }
        }
    }

    /// Leaves the current screen, keeping its edits.
    pub(super) fn show_screen(&mut self, screen: Screen) {
        self.keep_edits();
        self.note_desks();
        self.benches.clear();
        self.screen = screen;
        self.tab = 0;
        self.comparison = None;
        self.dialog = None;
        self.prompt.close();
        self.manner.leave_screen();
    }

    pub(super) fn open(&mut self, target: Target) {
        self.keep_edits();
        let is_project = matches!(target, Target::Project(_));
        if let Target::File(main) | Target::Project(main) = &target {
            self.recover_drafts(main);
        }
        let project = match target {
            Target::Folder(main) => return self.open_project(&main),
            Target::Id(id) => return self.open_page(&id),
            Target::Replay(replay) => return self.open_replay(&replay),
            Target::Playground => Project::playground(&mut self.progress),
            Target::File(path) | Target::Project(path) => match Project::file(&path, &mut self.progress) {
                Ok(project) => project,
                Err(error) => return self.notices.warn_of(Err(error)),
            },
        };
        self.show_screen(Screen::Playground);
        let mut bench = Bench::new(project, Vec::new(), &mut self.progress);
        bench.run_script(None, &self.wake);
        bench.panes.files.is_open = is_project;
        bench.panes.files.unfolded.extend(["data/", "images/"].map(str::to_owned));
        self.benches.push(bench);
        self.restore_desk(0);
        self.remember_playground();
    }

    /// Makes the program that is open the place to come back to.
    pub(super) fn remember_playground(&mut self) {
        let file = self.benches.get(self.tab).and_then(|bench| bench.document().path());
        if let Some(main) = file {
            self.window.note_opened(main);
        }
        let place = format!("{PLAYGROUND}{}", file.unwrap_or(Path::new("")).display());
        self.progress.update(|results| results.move_to(&place));
    }

    fn open_replay(&mut self, replay: &Replay) {
        self.show_screen(Screen::Playground);
        let bench = Bench::replay(replay, &mut self.progress, &self.wake);
        if bench.document().is_edited() && replay.project.is_none() {
            self.notices.tell(t!("notice-replay-edited"));
        }
        self.benches.push(bench);
    }

    fn open_page(&mut self, id: &str) {
        let Some(page) = self.course.page(id).cloned() else { return };
        self.show_screen(Screen::Page(page.clone()));
        if let Some(mut bench) = Bench::page(&page, &mut self.progress) {
            bench.run_script(page.start.clone().map(Landing::Moment), &self.wake);
            self.benches.push(bench);
        }
        for exercise in &page.exercises {
            self.cards.entry(exercise.id.clone()).or_insert_with(|| Card::new(exercise, &mut self.progress));
        }
        self.progress.update(|results| results.visit(&page.id));
        if let Some(exercise) = self.course.exercise(id).cloned() {
            self.sought = Some(id.to_owned());
            self.write_answer(&exercise);
        }
    }

    /// Adds a tab in place of any other that cannot be edited. There is one answer open at a time.
    pub(super) fn add_tab(&mut self, bench: Bench) {
        self.keep_edits();
        let is_answer = bench.exercise().is_some();
        self.benches.retain(|other| other.document().can_edit() && !(is_answer && other.exercise().is_some()));
        self.benches.push(bench);
        self.choose_tab(self.benches.len() - 1);
    }

    /// Adds a tab, on a screen of its own if this one has no place for any.
    pub(super) fn show_alone(&mut self, bench: Bench) {
        if matches!(self.screen, Screen::Home | Screen::Class) {
            self.came_from_class = matches!(self.screen, Screen::Class);
            self.show_screen(Screen::Playground);
        }
        self.add_tab(bench);
    }

    /// Adds a tab, and keeps the one that is in front.
    pub(super) fn add_tab_after(&mut self, bench: Bench) {
        let mut is_in_front = (0..).map(|tab| tab == self.tab);
        self.benches.retain(|other| is_in_front.next() == Some(true) || other.document().can_edit());
        self.benches.push(bench);
        self.choose_tab(self.benches.len() - 1);
    }

    pub(super) fn close_tab(&mut self, tab: usize) {
        self.keep_edits();
        self.benches.truncate(tab);
        self.choose_tab(tab);
        if self.benches.is_empty() && self.screen.page().is_none() {
            self.show_screen(if self.came_from_class { Screen::Class } else { Screen::Home });
        }
    }

    pub(super) fn choose_tab(&mut self, tab: usize) {
        if let Some(stepper) = self.benches.get(self.tab).filter(|_| tab != self.tab).and_then(Bench::stepper) {
            stepper.run().pause();
        }
        self.tab = tab.min(self.benches.len().saturating_sub(1));
        self.comparison = None;
        self.manner.bring_to_front(Half::Program);
    }
}
