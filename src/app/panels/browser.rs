//! Chooses a file or a folder, on a computer that has no dialog for it.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use eframe::egui::{Key, ScrollArea, TextEdit, Ui, vec2};

use crate::app::chooser::{PROGRAMS, Request, Wanted};
use crate::app::kit::icons::Icon;
use crate::app::kit::widgets::{self, Button, Weight};
use crate::archive::is_archive;
use crate::folder::Folder;
use crate::views::theme::Theme;
use crate::words::t;

pub struct Browser {
    pub request: Request,
    /// As typed, or as built up by clicking.
    path: String,
    /// The folder that is listed, and what is in it.
    listed: Option<(String, Vec<String>)>,
}

impl Browser {
    pub fn new(request: Request) -> Self {
        let folder = request.folder.clone().or_else(std::env::home_dir).unwrap_or_default();
        let name = if request.wanted() == Wanted::NewFile { &request.name } else { "" };
        Self { path: folder.join(name).to_string_lossy().into_owned(), request, listed: None }
    }

    /// The path up to its last separator, and the rest.
    fn parts(&self) -> (&str, &str) {
        self.path.split_at(self.path.rfind(std::path::is_separator).map_or(0, |at| at + 1))
    }

    fn list(&mut self) -> Vec<String> {
        let folder = self.parts().0.to_owned();
        let wanted = self.request.wanted();
        let is_wanted = |name: &String| {
            let is_program = name.rsplit_once('.').is_some_and(|(_, ending)| PROGRAMS.contains(&ending));
            !name.starts_with('.')
                && (name.ends_with('/')
                    || matches!(wanted, Wanted::NewFile | Wanted::AnyFile)
                    || wanted == Wanted::Archive && is_archive(Path::new(name))
                    || wanted == Wanted::Program && is_program)
        };
        self.listed.take_if(|(listed, _)| *listed != folder);
        let read = || {
            let mut names = Folder::Disk(folder.clone().into()).list("").unwrap_or_default();
            names.retain(is_wanted);
            names.sort_by_key(|name| (!name.ends_with('/'), name.to_lowercase()));
            (folder.clone(), names)
        };
        self.listed.get_or_insert_with(read).1.clone()
    }

    /// Moves to another folder. A new file's name goes along.
    fn enter(&mut self, folder: &Path) {
        let name = if self.request.wanted() == Wanted::NewFile { self.parts().1 } else { "" };
        self.path =
            format!("{}{MAIN_SEPARATOR}{name}", folder.to_string_lossy().trim_end_matches(std::path::is_separator));
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        widgets::muted(ui, t!("browser-help"));
        let path = PathBuf::from(&self.path);
        let (label, is_ready) = match self.request.wanted() {
            Wanted::Program | Wanted::Archive => (t!("open"), path.is_file()),
            Wanted::AnyFile => (t!("add"), path.is_file()),
            Wanted::NewFile if path.is_file() => (t!("replace"), true),
            Wanted::NewFile => (t!("save"), !self.parts().1.is_empty() && !path.is_dir()),
            Wanted::Folder => (t!("choose"), !self.path.is_empty() && !path.is_file()),
        };
        // Replacing a file takes a click on the button that says so.
        let takes_enter = self.request.wanted() != Wanted::NewFile || !path.exists();
        let row = ui.horizontal(|ui| {
            let is_entered = self.field(ui, widgets::room_beside(ui, &label, 84.0));
            let button =
                ui.add_enabled_ui(is_ready, |ui| Button::new(label).weight(Weight::Primary).at_least(84.0).show(ui));
            button.inner.clicked() || is_entered && is_ready && takes_enter
        });
        self.entries(ui);
        row.inner.then_some(path)
    }

    fn field(&mut self, ui: &mut Ui, width: f32) -> bool {
        let edit = TextEdit::singleline(&mut self.path).margin(vec2(8.0, 6.0)).desired_width(width);
        let field = ui.add(edit).accessible_name(t!("browser-path"));
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if ui.memory(|memory| memory.focused().is_none()) {
            let end = self.path.chars().count();
            widgets::focus(&field, end..end);
        }
        is_entered
    }

    fn entries(&mut self, ui: &mut Ui) {
        let theme = Theme::of(ui.ctx());
        let folder = PathBuf::from(self.parts().0);
        let names = self.list();
        ui.spacing_mut().item_spacing.y = 0.0;
        if let Some(parent) = folder.parent()
            && widgets::row(ui, Some((Icon::UP, theme.accent.ink)), &t!("browser-up"), "", false).clicked()
        {
            self.enter(parent);
        }
        ScrollArea::vertical().id_salt(&folder).auto_shrink(false).show_rows(ui, 28.0, names.len(), |ui, rows| {
            for name in &names[rows] {
                let inner = name.strip_suffix('/');
                let icon = if inner.is_some() { (Icon::FORWARD, theme.accent.ink) } else { (Icon::FILE, theme.muted) };
                if !widgets::row(ui, Some(icon), inner.unwrap_or(name), "", name == self.parts().1).clicked() {
                    continue;
                }
                match inner {
                    Some(inner) => self.enter(&folder.join(inner)),
                    None => self.path = folder.join(name).to_string_lossy().into_owned(),
                }
            }
        });
    }
}
