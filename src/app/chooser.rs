//! Asks for a file or a folder with the system's own dialog, and notices when there is none.

use std::cell::Cell;
use std::path::{Path, PathBuf};

use rfd::FileDialog;

use super::command::{Command, Errand};
use crate::disk::portable_name;
use crate::replay;
use crate::words::t;

pub const PROGRAMS: [&str; 5] = ["py", "pyde", "pyw", "zip", replay::EXTENSION];

thread_local! {
    static HAS_FAILED: Cell<bool> = const { Cell::new(false) };
}

/// What is being asked for.
#[derive(Clone)]
pub struct Request {
    pub errand: Errand,
    /// Where to start looking.
    pub folder: Option<PathBuf>,
    /// The name to suggest for a new file.
    pub name: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Program,
    Archive,
    AnyFile,
    NewFile,
    Folder,
}

pub enum Outcome {
    Chosen(Errand, PathBuf),
    Cancelled,
    NoDialog(Request),
}

impl Request {
    /// `program` is the name of the one that is open, or of whatever else is to be saved.
    pub fn new(errand: Errand, program: &str, folder: Option<&Path>) -> Self {
        let name = match errand {
            Errand::SaveReplay => Path::new(program).with_extension(replay::EXTENSION),
            Errand::Share => format!("{program}.{}", replay::EXTENSION).into(),
            Errand::SavePicture => Path::new(program).with_extension("png"),
            Errand::HandIn | Errand::PackCourse | Errand::PackTest => format!("{}.zip", portable_name(program)).into(),
            _ => program.into(),
        };
        Self { errand, folder: folder.map(Path::to_owned), name: name.to_string_lossy().into_owned() }
    }

    pub fn wanted(&self) -> Wanted {
        match self.errand {
            Errand::Open => Wanted::Program,
            Errand::CheckZippedClass => Wanted::Archive,
            Errand::AddFile | Errand::ClassList => Wanted::AnyFile,
            Errand::HandIn | Errand::PackCourse | Errand::PackTest => Wanted::NewFile,
            Errand::SaveAs | Errand::SaveReplay | Errand::SavePicture | Errand::Share => Wanted::NewFile,
            Errand::Export
            | Errand::Import
            | Errand::OpenCourse
            | Errand::OpenProject
            | Errand::CheckClass
            | Errand::SaveResults => Wanted::Folder,
        }
    }

    pub fn title(&self) -> String {
        Command::Choose(self.errand).label()
    }

    /// Returns when the dialog has closed.
    pub fn ask(self) -> Outcome {
        // It fails only if this has been done before.
        let _ = log::set_logger(&Listener);
        log::set_max_level(log::LevelFilter::Error);
        let mut dialog = FileDialog::new().set_title(self.title());
        if let Some(folder) = &self.folder {
            dialog = dialog.set_directory(folder);
        }
        let extension = Path::new(&self.name).extension().unwrap_or_default().to_string_lossy();
        let path = match self.wanted() {
            Wanted::Program => dialog.add_filter(t!("files-programs"), &PROGRAMS).pick_file(),
            Wanted::NewFile => dialog.add_filter(&*extension, &[&*extension]).set_file_name(&self.name).save_file(),
            Wanted::Archive => dialog.add_filter("zip", &["zip"]).pick_file(),
            Wanted::AnyFile => dialog.pick_file(),
            Wanted::Folder => dialog.pick_folder(),
        };
        match path {
            Some(path) => Outcome::Chosen(self.errand, path),
            None if HAS_FAILED.take() => Outcome::NoDialog(self),
            None => Outcome::Cancelled,
        }
    }
}

/// The library gives the same answer for "cancelled" and "there is no dialog", and tells them apart only in its log.
struct Listener;

impl log::Log for Listener {
    fn enabled(&self, about: &log::Metadata) -> bool {
        about.target() == "rfd::backend::xdg_desktop_portal"
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) {
            HAS_FAILED.set(true);
        }
    }

    fn flush(&self) {}
}
