//! The form that makes a project: what it starts as, its name and its place.

use std::path::{Path, PathBuf};

use eframe::egui::{Align, Key, Layout, Modifiers, Panel, RichText, ScrollArea, TextEdit, Ui};

use crate::app::command::Action;
use crate::app::kit::icons::Icon;
use crate::app::kit::widgets::{self, Button, Weight};
use crate::project::{self, Starter};
use crate::views::theme::{self, Theme};
use crate::words::t;

pub struct NewProject {
    starters: Vec<Starter>,
    chosen: usize,
    name: String,
    place: String,
}

impl NewProject {
    pub fn new(starters: Vec<Starter>, place: &Path) -> Self {
        let name = crate::text::free_name(&t!("project-usual-name"), ' ', |name| !place.join(name).exists());
        Self { starters, chosen: 0, name, place: place.to_string_lossy().into_owned() }
    }

    fn folder(&self) -> anyhow::Result<PathBuf> {
        let name = self.name.trim();
        project::ensure_portable(name)?;
        anyhow::ensure!(!name.contains('/'), t!("name-forbidden", character = "/"));
        let folder = Path::new(self.place.trim()).join(name);
        anyhow::ensure!(folder.is_absolute(), t!("project-place-unsound"));
        anyhow::ensure!(!folder.exists(), t!("name-taken", name = name));
        Ok(folder)
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Action> {
        let theme = Theme::of(ui.ctx());
        let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
            .map(|key| ui.ctx().text_edit_focused() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        self.chosen = (self.chosen + usize::from(down)).saturating_sub(usize::from(up)).min(self.starters.len() - 1);
        let footer = Panel::bottom("form").frame(Default::default()).show_separator_line(false).exact_size(118.0);
        let is_asked = footer.show(ui, |ui| self.form(ui)).inner || enter;
        widgets::caption(ui, &t!("project-start-from"));
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (index, starter) in self.starters.iter().enumerate() {
                let icon =
                    if index == self.chosen { (Icon::TRIED, theme.accent.ink) } else { (Icon::UNTOUCHED, theme.muted) };
                let row = widgets::row(ui, Some(icon), &starter.title, &starter.summary, index == self.chosen);
                if index == self.chosen && (up || down) {
                    row.scroll_to_me(None);
                }
                self.chosen = if row.clicked() { index } else { self.chosen };
            }
        });
        let folder = self.folder().ok().filter(|_| is_asked)?;
        Some(Action::Create(Box::new(self.starters[self.chosen].clone()), folder))
    }

    /// True if its button was clicked.
    fn form(&mut self, ui: &mut Ui) -> bool {
        ui.add_space(theme::GAP);
        let name = widgets::field(ui, &t!("project-name"), TextEdit::singleline(&mut self.name));
        widgets::field(ui, &t!("project-place"), TextEdit::singleline(&mut self.place));
        if ui.memory(|memory| memory.focused().is_none()) {
            widgets::focus(&name, 0..self.name.chars().count());
        }
        let folder = self.folder();
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let create = |ui: &mut Ui| Button::new(t!("project-create")).weight(Weight::Primary).show(ui).clicked();
            let is_clicked = ui.add_enabled_ui(folder.is_ok(), create).inner;
            if let Err(fault) = folder {
                ui.add(
                    eframe::egui::Label::new(RichText::new(fault.to_string()).color(Theme::of(ui.ctx()).bad.ink))
                        .truncate(),
                );
            }
            is_clicked
        })
        .inner
    }
}
