//! The commands that need a file or folder from the student.

use std::path::{Path, PathBuf};

use eframe::egui::{ColorImage, Rect};
use rfd::FileDialog;

use super::command::Command;
use super::navigate::Target;
use super::state::bench::Bench;
use super::state::task::Task;
use super::{App, Screen};
use crate::progress;
use crate::replay;
use crate::words::t;

impl App {
    /// Shows the system's dialog, on a thread so that the window stays alive.
    pub(super) fn ask_for_path(&mut self, command: Command) {
        let (file, name) =
            self.bench().map(|bench| (bench.file.clone(), bench.plan.program.name().to_owned())).unwrap_or_default();
        if command == Command::Save && self.bench().is_some_and(|bench| bench.file.is_some() || bench.kept_as.is_some())
        {
            match (file, &self.screen) {
                (Some(file), _) => return self.use_path(command, &file),
                (None, Screen::Page(_)) => return self.notices.tell(t!("notice-always-saved")),
                _ => {}
            }
        }
        let named = move |extension: &str| {
            FileDialog::new()
                .add_filter(extension, &[extension])
                .set_file_name(Path::new(&name).with_extension(extension).to_string_lossy())
        };
        let choose = move |_: &_| -> Option<(Command, PathBuf)> {
            let title = command.label();
            let path = match command {
                Command::OpenFile => FileDialog::new()
                    .set_title(title)
                    .add_filter(t!("files-programs"), &["py", "pyde", replay::EXTENSION])
                    .pick_file(),
                Command::Save | Command::SaveAs => named("py").set_title(title).save_file(),
                Command::SaveReplay => named(replay::EXTENSION).set_title(title).save_file(),
                Command::SavePicture => named("png").set_title(title).save_file(),
                _ => FileDialog::new().set_title(title).pick_folder(),
            };
            Some((command, path?))
        };
        self.picking = Some(Task::start(&self.wake, choose));
    }

    pub(super) fn use_path(&mut self, command: Command, path: &Path) {
        self.keep_edits();
        let saved = |()| Some(t!("notice-saved", path = path.display().to_string()));
        let outcome = match command {
            Command::OpenFile if path.join("lessons").is_dir() => return self.open_course(Some(path)),
            Command::OpenCourse => return self.open_course(Some(path)),
            Command::OpenFile => Target::find(&self.course, path).map(|target| self.open(target)).map(|()| None),
            Command::SaveReplay => match self.bench().and_then(|bench| bench.to_replay()) {
                Some(replay) => replay.save(path).map(saved),
                None => Ok(Some(t!("notice-run-first"))),
            },
            Command::SavePicture => return self.save_picture(path.to_owned()),
            Command::ExportWork => self.progress.export(path).map(|count| Some(t!("notice-exported", count = count))),
            Command::ImportWork => self.import(path),
            Command::CheckClass => {
                self.class.grade(&self.course, path, &self.wake);
                return self.show_screen(Screen::Class);
            }
            _ => self.save_program(path).map(saved),
        };
        match outcome {
            Ok(message) => message.into_iter().for_each(|message| self.notices.tell(message)),
            Err(error) => self.notices.warn(format!("{error:#}")),
        }
    }

    fn import(&mut self, folder: &Path) -> anyhow::Result<Option<String>> {
        let count = self.progress.import(folder)?;
        // Open programs and cards may now be older than what is stored.
        self.show_screen(Screen::Home);
        self.cards.clear();
        Ok(Some(t!("notice-imported", count = count)))
    }

    /// In the playground the saved file becomes the one being edited; elsewhere it is a copy.
    fn save_program(&mut self, path: &Path) -> anyhow::Result<()> {
        let Some(text) = self.bench().map(|bench| bench.text.clone()) else { return Ok(()) };
        // Saving through a link changes the file it points at.
        progress::write(&path.canonicalize().unwrap_or_else(|_| path.to_owned()), text.as_bytes())?;
        // A program from the course takes the files it needs with it, but replaces none.
        let is_on_page = matches!(self.screen, Screen::Page(_));
        let needed = self.bench().filter(|_| is_on_page).map(|bench| bench.needed_files()).unwrap_or_default();
        for (name, bytes) in needed
            .iter()
            .map(|(name, bytes)| (path.with_file_name("").join(name), bytes))
            .filter(|(name, _)| !name.exists())
        {
            progress::write(&name, bytes)?;
        }
        if let (Screen::Playground, Some(bench)) = (&self.screen, self.benches.get_mut(self.tab)) {
            if let Some(draft) = bench.kept_as.as_ref().filter(|_| bench.file.is_some()) {
                self.progress.save_text(draft, None);
            }
            let Bench { title, plan, kept_as, file, .. } = Bench::file(path, &mut self.progress)?;
            (bench.title, bench.plan, bench.kept_as, bench.file) = (title, plan, kept_as, file);
        }
        Ok(())
    }

    fn save_picture(&mut self, path: PathBuf) {
        let (area, scale, notices, wake) =
            (self.pictures, self.context.pixels_per_point(), self.notices.sender(), self.wake.clone());
        self.context.request_screenshot(move |window| {
            let saved = png(&window, area * scale).and_then(|bytes| progress::write(&path, &bytes));
            drop(
                notices.send(
                    saved
                        .map(|()| t!("notice-saved", path = path.display().to_string()))
                        .map_err(|error| format!("{error:#}")),
                ),
            );
            wake();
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
