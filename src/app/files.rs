//! The commands that read or write the student's own files and folders.

use std::path::{Path, PathBuf};

use eframe::egui::{ColorImage, Rect};

use super::chooser::{Outcome, Request};
use super::command::{Errand, Settlement};
use super::navigate::Target;
use super::panels::browser::Browser;
use super::panels::dialogs::Dialog;
use super::state::document::Saved;
use super::state::task::Task;
use super::{App, Screen, leading};
use crate::archive::is_archive;
use crate::course::Course;
use crate::project::ProjectFolder;
use crate::words::t;
use crate::{disk, progress};

fn saved(path: &Path) -> String {
    t!("notice-saved", path = path.display().to_string())
}

impl App {
    pub(super) fn save(&mut self) {
        let is_on_page = self.screen.page().is_some();
        // A project is saved whichever example or "what if" is in front of it.
        if let Some(own) = self.benches.first_mut().filter(|bench| bench.document().path().is_some()) {
            own.keep(&mut self.progress);
            own.look_outside(&mut self.progress);
            if own.project().has_vanished() {
                return self.notices.remind(t!("notice-not-saved"));
            }
            let mut outcomes = own.save_all(&mut self.progress);
            let is_plain = |outcome: &anyhow::Result<Saved>| matches!(outcome, Ok(Saved::Written { displaced: None }));
            let count = outcomes.iter().filter(|(_, outcome)| is_plain(outcome)).count();
            if count > 1 {
                outcomes.retain(|(_, outcome)| !is_plain(outcome));
                self.notices.tell(t!("notice-saved-several", count = count));
            }
            for (path, outcome) in outcomes {
                let outcome = outcome.map(|outcome| self.report_save(outcome, &path));
                self.notices.warn_of(outcome);
            }
            return;
        }
        let Some(document) = self.bench().map(|bench| bench.document()) else {
            return self.notices.tell(t!("notice-no-program"));
        };
        if is_on_page && document.can_edit() {
            self.keep_edits();
            if self.progress.trouble().is_none() {
                self.notices.tell(t!("notice-always-saved"));
            }
        } else {
            self.ask_for_path(Errand::SaveAs);
        }
    }

    pub(super) fn ask_for_path(&mut self, errand: Errand) {
        let projects = Some(progress::projects_folder(&self.home)).filter(|folder| folder.is_dir());
        if let Errand::HandIn | Errand::PackCourse | Errand::PackTest | Errand::ClassList | Errand::SaveResults = errand
        {
            return self.ask_for_school_path(errand);
        }
        let request = match self.bench().map(|bench| (bench.document(), bench.project().title())) {
            _ if errand == Errand::OpenProject => Request::new(errand, "", projects.as_deref()),
            Some((document, title)) if errand == Errand::Share => Request::new(
                errand,
                title.as_deref().unwrap_or(document.name()),
                document.path().and_then(|it| it.parent()?.parent()),
            ),
            Some((document, _)) => Request::new(errand, document.name(), document.path().and_then(Path::parent)),
            None if matches!(errand, Errand::SaveAs | Errand::SaveReplay | Errand::SavePicture | Errand::Share) => {
                return self.notices.tell(t!("notice-no-program"));
            }
            None => Request::new(errand, "", None),
        };
        self.choose(request);
    }

    /// Shows the system's dialog, on a thread so that the window stays alive.
    pub(super) fn choose(&mut self, request: Request) {
        self.choosing = Some(Task::start(&self.wake, move |_| request.ask()));
    }

    pub(super) fn collect_path(&mut self) {
        match Task::finish(&mut self.choosing) {
            Some(Outcome::Chosen(errand, path)) => self.use_path(errand, &path),
            Some(Outcome::NoDialog(request)) => self.dialog = Some(Dialog::Browser(Browser::new(request))),
            Some(Outcome::Cancelled) | None => {}
        }
    }

    pub(super) fn use_path(&mut self, errand: Errand, path: &Path) {
        self.keep_edits();
        let outcome = match errand {
            Errand::Open | Errand::OpenProject if path.join("lessons").is_dir() => self.open_course(Some(path)),
            Errand::Open if is_archive(path) && Course::is_packed_in(path) => self.open_course(Some(path)),
            Errand::Open if is_archive(path) || path.is_dir() && matches!(self.screen, Screen::Class) => {
                return self.check_class(path);
            }
            Errand::OpenCourse => self.open_course(Some(path)),
            Errand::Open => Target::find(&self.course, path).map(|target| self.open(target)),
            Errand::OpenProject => ProjectFolder::new(path).main().map(|main| self.open_project(&main)),
            Errand::AddFile => self.add_file(path),
            Errand::Share => self.share(path),
            Errand::SaveAs => self.save_program(path),
            Errand::SaveReplay => self.save_replay(path),
            Errand::SavePicture => return self.save_picture(path.to_owned()),
            Errand::Export if self.progress.is_someone_elses(path) => {
                return self.dialog = Some(Dialog::Occupied(path.to_owned()));
            }
            Errand::Export => return self.export(path),
            Errand::Import => self.import(path),
            Errand::HandIn => self.hand_in(path),
            Errand::PackCourse | Errand::PackTest => self.pack(path, errand == Errand::PackTest),
            Errand::CheckClass | Errand::CheckZippedClass => return self.check_class(path),
            Errand::ClassList => return self.class.use_list(path, &self.course, &self.wake),
            Errand::SaveResults => self.save_results(path),
        };
        self.notices.warn_of(outcome);
    }

    pub(super) fn export(&mut self, folder: &Path) {
        let outcome = self.progress.export(folder).map(|count| self.notices.tell(t!("notice-exported", count = count)));
        self.notices.warn_of(outcome);
    }

    fn import(&mut self, folder: &Path) -> anyhow::Result<()> {
        let count = self.progress.import(folder)?;
        // Open programs and cards may now be older than what is stored.
        self.show_screen(Screen::Home);
        self.cards.clear();
        self.notices.tell(t!("notice-imported", count = count));
        Ok(())
    }

    fn save_replay(&mut self, path: &Path) -> anyhow::Result<()> {
        let news = match self.bench().and_then(|bench| bench.to_replay()) {
            Some(replay) => replay.save(path).map(|()| saved(path))?,
            None => t!("notice-run-first"),
        };
        self.notices.tell(news);
        Ok(())
    }

    /// In the playground the saved file becomes the one being edited; elsewhere it is a copy.
    fn save_program(&mut self, path: &Path) -> anyhow::Result<()> {
        let is_copy = !matches!(self.screen, Screen::Playground) || self.comparison.is_some();
        let Some(bench) = leading(&mut self.benches, self.tab, &mut self.comparison) else { return Ok(()) };
        // A program that has no folder of its own takes the files it needs with it, but replaces none.
        if bench.document().path().is_none() {
            for (name, bytes) in bench.needed_files() {
                let beside = path.with_file_name(name);
                if !beside.exists() && beside != path {
                    disk::write(&beside, &bytes)?;
                }
            }
        }
        if is_copy {
            bench.document().write_to(path)?;
            self.notices.tell(saved(path));
            return Ok(());
        }
        let outcome = bench.save_as(path, &mut self.progress)?;
        self.report_save(outcome, path);
        self.remember_playground();
        Ok(())
    }

    fn report_save(&mut self, outcome: Saved, path: &Path) {
        match outcome {
            Saved::Written { displaced: None } => {
                self.notices.tell(t!("notice-saved", path = path.file_name().unwrap_or_default().to_string_lossy()));
            }
            Saved::Written { displaced: Some(other) } => {
                let name = other.file_name().unwrap_or_default().to_string_lossy();
                self.notices.tell_until_closed(t!("notice-saved-beside", name = name.as_ref()));
            }
            Saved::Conflict => self.notices.remind(t!("notice-choose-version")),
        }
    }

    /// Chooses between the student's edit and an original that has changed. The other is kept.
    pub(super) fn settle(&mut self, settlement: Settlement) {
        let Some(bench) = self.benches.get_mut(self.tab) else { return };
        match (settlement, bench.shown().path().map(Path::to_owned)) {
            (Settlement::Theirs, _) => self.reset(),
            (Settlement::Mine, None) => bench.change_document(|document| document.keep_own_version(&mut self.progress)),
            (Settlement::Mine, Some(path)) => {
                let outcome = bench.change_document(|document| document.overwrite(&mut self.progress));
                let outcome = outcome.map(|outcome| self.report_save(outcome, &path));
                self.notices.warn_of(outcome);
            }
        }
    }

    pub(super) fn reset(&mut self) {
        if let Some(bench) = self.benches.get_mut(self.tab).filter(|bench| bench.shown().is_edited()) {
            bench.reset(&mut self.progress);
            self.notices.tell(t!("notice-version-kept"));
        }
    }

    fn save_picture(&mut self, path: PathBuf) {
        let area = self.pictures * self.context.pixels_per_point();
        let notices = self.notices.sender();
        let wake = self.wake.clone();
        self.context.request_screenshot(move |window| {
            let outcome = png(&window, area).and_then(|bytes| disk::write(&path, &bytes));
            if notices.send(outcome.map(|()| saved(&path))).is_ok() {
                wake();
            }
        });
    }
}

fn png(window: &ColorImage, area: Rect) -> anyhow::Result<Vec<u8>> {
    let whole = image::RgbaImage::from_raw(window.width() as u32, window.height() as u32, window.as_raw().to_vec());
    let whole = image::DynamicImage::from(whole.unwrap_or_default());
    let mut bytes = std::io::Cursor::new(Vec::new());
    whole
        .crop_imm(area.left() as u32, area.top() as u32, area.width() as u32, area.height() as u32)
        .to_rgb8()
        .write_to(&mut bytes, image::ImageFormat::Png)?;
    Ok(bytes.into_inner())
}
