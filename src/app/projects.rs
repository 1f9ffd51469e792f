//! Making and sharing the student's own projects, and looking after their files.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use notify::RecursiveMode;

use super::App;
use super::command::FileWork;
use super::navigate::Target;
use super::panels::dialogs::Dialog;
use super::panels::earlier::EarlierFiles;
use super::panels::new_project::NewProject;
use super::panels::sprites::Sprites;
use super::state::bench::Bench;
use super::state::changes::{Changes, QUIET_TIME};
use super::state::document::{move_draft, path_beside};
use super::state::manner::Half;
use super::state::panes::{Naming, Wish};
use crate::folder::Folder;
use crate::plan::Inputs;
use crate::project::{ProjectFolder, Starter, is_picture, is_python, last_part};
use crate::recording::Direction;
use crate::replay::Replay;
use crate::words::t;
use crate::{disk, progress};

/// A file that is opened alone may be in a folder with very many others.
const MOST_WATCHED: usize = 40;

/// The folders of the open project that are being watched.
#[derive(Default)]
pub struct Lookout {
    folders: Vec<PathBuf>,
    changes: Option<Changes>,
}

impl App {
    /// Turns to the tab of the student's own project, or says that there is none.
    fn own_project(&mut self) -> anyhow::Result<ProjectFolder> {
        let own = self.benches.first().and_then(|bench| bench.project().own_folder());
        let folder = own.with_context(|| t!("notice-no-project"))?;
        self.choose_tab(0);
        Ok(folder)
    }

    /// The program that is open comes first among the starters, unless it is in a project already.
    pub(super) fn begin_project(&mut self) {
        let open = self.benches.get(self.tab).map(Bench::project).filter(|project| project.own_folder().is_none());
        let copy = open.and_then(|project| {
            let files = if project.title().is_some() { project.files().ok()? } else { project.needed_files() };
            let title = project.title().unwrap_or_else(|| t!("starter-copy"));
            Some(Starter { title, summary: t!("starter-copy-summary"), main: project.main().name().to_owned(), files })
        });
        let starters = copy.into_iter().chain(Starter::all(&self.course)).collect();
        self.dialog = Some(Dialog::NewProject(NewProject::new(starters, &progress::projects_folder(&self.home))));
    }

    pub(super) fn create_project(&mut self, starter: &Starter, root: &Path) -> anyhow::Result<()> {
        let folder = ProjectFolder::create(root, &starter.files)?;
        let main = folder.path(&starter.main)?;
        // It is no deleted project come back, even if it has the same name or the same starter.
        self.window.note_opened(&main);
        self.open(Target::Project(main));
        self.benches.iter_mut().for_each(|bench| bench.reset_all(&mut self.progress));
        Ok(())
    }

    /// Opens a project by the main file that it had last time.
    pub(super) fn open_project(&mut self, main: &Path) {
        let recent = self.window.state().recent().into_iter().find(|recent| recent.parent() == main.parent());
        self.open(Target::Project(recent.unwrap_or(main).to_owned()));
    }

    /// A project that is new to this window may be one that has been moved or renamed, with unsaved changes.
    pub(super) fn recover_drafts(&mut self, main: &Path) {
        let Some(main) = std::path::absolute(main).ok().filter(|main| !self.window.state().has_opened(main)) else {
            return;
        };
        for old in self.window.state().vanished().filter(|old| old.file_name() == main.file_name()) {
            for name in ProjectFolder::around(&main).names() {
                move_draft(&path_beside(old, &name), &path_beside(&main, &name), &mut self.progress);
            }
        }
    }

    pub(super) fn share(&mut self, path: &Path) -> anyhow::Result<()> {
        let bench = self.benches.first().with_context(|| t!("notice-no-program"))?;
        let (project, is_whole) = (bench.project(), bench.panes.files.was_seen);
        let mut files = if is_whole { project.files()? } else { bench.needed_files() };
        files.extend(project.needed_files());
        let title = project.title().filter(|_| is_whole).unwrap_or_else(|| project.main().name().to_owned());
        let notice = t!("notice-shared", path = path.display().to_string(), count = files.len());
        Replay::of_project(title, project.snapshot(Inputs::default()).program, files).save(path)?;
        self.notices.tell_until_closed(notice);
        Ok(())
    }

    /// A program, a replay, a zip file or a folder is opened. Anything else joins the project.
    pub(super) fn take_dropped(&mut self, path: &Path) -> bool {
        let name = path.to_string_lossy();
        let has_project = self.benches.first().is_some_and(|bench| bench.project().own_folder().is_some());
        let is_data =
            path.is_file() && !is_python(&name) && !crate::replay::is_replay(path) && !crate::archive::is_archive(path);
        let is_taken = is_picture(&name) || is_data && has_project;
        if is_taken {
            let outcome = self.add_file(path);
            self.notices.warn_of(outcome);
        }
        is_taken
    }

    pub(super) fn add_file(&mut self, path: &Path) -> anyhow::Result<()> {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let bytes = Folder::around(&real).read(&real.file_name().unwrap_or_default().to_string_lossy());
        let bytes = bytes.ok().with_context(|| t!("project-unreadable", name = name.as_str()))?;
        self.change_files(FileWork::Add(name, bytes))
    }

    pub(super) fn begin_file(&mut self) {
        match self.own_project() {
            Ok(_) => self.with_editor(|bench| {
                bench.panes.files.is_open = true;
                bench.panes.files.naming = Some(Naming::default());
            }),
            Err(_) => self.begin_project(),
        }
    }

    pub(super) fn list_earlier_files(&mut self) {
        let outcome = self.own_project().map(|it| self.dialog = Some(Dialog::Earlier(EarlierFiles::of(it))));
        self.notices.warn_of(outcome);
    }

    pub(super) fn list_course_pictures(&mut self) {
        let outcome = self.own_project().map(|_| self.dialog = Some(Dialog::Sprites(Sprites::of(&self.course))));
        self.notices.warn_of(outcome);
    }

    pub(super) fn show_next_file(&mut self, direction: Direction) {
        let Some(project) = self.benches.get(self.tab).map(Bench::project) else { return };
        let names: Vec<_> = [project.main()].into_iter().chain(project.tabs()).map(|it| it.name().to_owned()).collect();
        let shown = names.iter().position(|name| name == project.shown().name()).unwrap_or(0);
        let step = if direction == Direction::Forward { 1 } else { names.len() - 1 };
        self.work_on_file(FileWork::Show(names[(shown + step) % names.len()].clone()));
    }

    pub(super) fn work_on_file(&mut self, work: FileWork) {
        let Some(bench) = self.benches.get_mut(self.tab) else { return };
        match work {
            FileWork::Show(name) => {
                bench.show_file(&name, &mut self.progress);
                let editor = &mut bench.panes.editor;
                editor.wishes.extend(editor.typing_below.is_some().then_some(Wish::Focus));
                self.manner.bring_to_front(Half::Program);
            }
            FileWork::Close(name) => bench.close_file(&name),
            FileWork::Name => self.finish_naming(),
            work => {
                let outcome = self.change_files(work);
                self.notices.warn_of(outcome);
            }
        }
    }

    fn change_files(&mut self, work: FileWork) -> anyhow::Result<()> {
        let folder = self.own_project()?;
        self.keep_edits();
        let bench = &mut self.benches[0];
        bench.panes.files.deleted = None;
        let arrival = match work {
            FileWork::Add(name, bytes) => {
                ensure!(!is_picture(&name) || image::guess_format(&bytes).is_ok(), t!("file-not-picture", name = name));
                let kind = bench.project().unread_snapshot()().program.kind();
                Some(folder.add_copy(&crate::project::asset_name(&name, kind), &bytes)?)
            }
            FileWork::Delete(name) => {
                bench.panes.files.deleted = Some(folder.delete(&name)?);
                bench.forget(&name);
                None
            }
            FileWork::BringBack(earlier) => folder.bring_back(&earlier).map(|()| Some(earlier.name))?,
            FileWork::MakeMain(name) => {
                self.open(Target::Project(folder.path(&name)?));
                return Ok(());
            }
            FileWork::Show(_) | FileWork::Close(_) | FileWork::Name => None,
        };
        bench.look_outside(&mut self.progress);
        if let Some(name) = arrival.filter(|name| folder.root().join(name).is_file()) {
            bench.panes.files.reveal(&name);
            bench.show_file(&name, &mut self.progress);
            self.with_editor(|_| {});
        }
        Ok(())
    }

    /// A name that will not do stays in its box, with the reason.
    fn finish_naming(&mut self) {
        let Some(mut naming) = self.benches.get_mut(self.tab).and_then(|it| it.panes.files.naming.take()) else {
            return;
        };
        if let Err(fault) = self.give_name(naming.old.as_deref(), naming.typed.trim()) {
            (naming.fault, naming.has_had_focus) = (Some(format!("{fault:#}")), false);
            self.with_bench(|bench, _| bench.panes.files.naming = Some(naming));
        }
    }

    fn give_name(&mut self, old: Option<&str>, typed: &str) -> anyhow::Result<()> {
        let folder = self.own_project()?;
        self.keep_edits();
        let bench = &mut self.benches[0];
        // A name that is typed without an ending keeps the one that it had.
        let ending = old
            .map_or(Some("py"), |old| last_part(old).rsplit_once('.').filter(|_| !old.ends_with('/')).map(|it| it.1));
        let name =
            match ending.filter(|_| !last_part(typed).contains('.') && !typed.is_empty() && !typed.ends_with('/')) {
                // Such a file is there to be imported.
                Some("py") if old.is_none() => format!("{}.py", typed.replace([' ', '-'], "_")),
                Some(ending) => format!("{typed}.{ending}"),
                None => typed.to_owned(),
            };
        match old {
            Some(old) if old.trim_end_matches('/') == name => {}
            Some(old) => {
                let stays_main = old != bench.document().name() || is_python(&name) && !name.contains('/');
                ensure!(stays_main, t!("name-of-main"));
                folder.rename(old, &name)?;
                bench.follow_rename(old, &name, &mut self.progress);
            }
            None => {
                folder.add(&name, b"")?;
                bench.look_outside(&mut self.progress);
                bench.show_file(&name, &mut self.progress);
                // The unsaved changes of a deleted namesake become an earlier version.
                bench.reset(&mut self.progress);
                bench.panes.editor.jump(&name, 0..0);
            }
        }
        bench.panes.files.deleted = None;
        bench.panes.files.reveal(&name);
        self.remember_playground();
        Ok(())
    }

    /// Follows the project's files as the program and other editors change them.
    pub(super) fn watch_project(&mut self) {
        let project = self.benches.first().map(Bench::project);
        let folders =
            project.and_then(|project| Some((project.own_folder()?, project.listing()))).map(|(folder, names)| {
                let inner = names.iter().filter(|name| name.ends_with('/')).take(MOST_WATCHED);
                [folder.root().to_owned()]
                    .into_iter()
                    .chain(inner.map(|name| folder.root().join(name)))
                    .collect::<Vec<_>>()
            });
        let folders = folders.unwrap_or_default();
        if folders != self.lookout.folders {
            let matters = |path: &Path| path.file_name().is_none_or(|name| !disk::is_litter(&name.to_string_lossy()));
            // Where nothing can be watched, a change is still seen at Run, at Save and on coming back to the window.
            let watch = || Changes::watch(&folders, RecursiveMode::NonRecursive, matters, &self.wake).ok();
            self.lookout = Lookout { changes: (!folders.is_empty()).then(watch).flatten(), folders };
        }
        let Some(changes) = &self.lookout.changes else { return };
        if changes.take() {
            self.benches.iter_mut().for_each(|bench| bench.look_outside(&mut self.progress));
        } else if changes.is_pending() {
            self.context.request_repaint_after(QUIET_TIME);
        }
    }
}
