//! The form that makes an exercise of the program that is open.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use eframe::egui::{Align, Layout, Panel, RichText, ScrollArea, TextEdit, Ui};

use crate::app::command::Action;
use crate::app::kit::icons::Icon;
use crate::app::kit::widgets::{self, Button, Weight};
use crate::app::state::bench::Bench;
use crate::course::{Draft, Wanted};
use crate::views::theme::{self, Theme};
use crate::words::t;

pub struct NewExercise {
    draft: Draft,
    choices: Vec<Wanted>,
    chosen: usize,
    folder: String,
    fault: Option<String>,
}

impl NewExercise {
    pub fn of(bench: &Bench, folder: &Path) -> Self {
        let reading = bench.stepper().filter(|_| !bench.is_stale()).map(|stepper| stepper.run().read());
        let mut files = bench.needed_files();
        files.remove(bench.document().name());
        let source = bench.text().to_owned();
        let choices = Wanted::all(&source, reading.as_deref());
        let draft = Draft { title: String::new(), task: String::new(), source, files, inputs: bench.inputs() };
        Self { draft, choices, chosen: 0, folder: folder.to_string_lossy().into_owned(), fault: None }
    }

    fn add(&self) -> anyhow::Result<Action> {
        let folder = PathBuf::from(self.folder.trim());
        ensure!(folder.is_absolute(), t!("project-place-unsound"));
        let id = self.draft.add_to(&self.choices[self.chosen], &folder)?;
        Ok(Action::Added(folder, id))
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Action> {
        let footer = Panel::bottom("form").frame(Default::default()).show_separator_line(false).exact_size(76.0);
        let is_asked = footer.show(ui, |ui| self.footer(ui)).inner;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.fields(ui));
        is_asked.then(|| self.add())?.map_err(|fault| self.fault = Some(format!("{fault:#}"))).ok()
    }

    fn fields(&mut self, ui: &mut Ui) {
        let theme = Theme::of(ui.ctx());
        let title = widgets::field(ui, &t!("draft-title"), TextEdit::singleline(&mut self.draft.title));
        widgets::field(ui, &t!("draft-task"), TextEdit::multiline(&mut self.draft.task).desired_rows(2));
        if ui.memory(|memory| memory.focused().is_none()) && self.draft.title.is_empty() {
            title.request_focus();
        }
        widgets::caption(ui, &t!("draft-students"));
        for (index, wanted) in self.choices.iter_mut().enumerate() {
            let is_chosen = index == self.chosen;
            let icon = if is_chosen { (Icon::TRIED, theme.accent.ink) } else { (Icon::UNTOUCHED, theme.muted) };
            let name = match wanted {
                Wanted::Function { name, .. } => t!("draft-function", name = name.as_str()),
                Wanted::Program => t!("draft-program"),
                Wanted::Prediction => t!("draft-prediction"),
            };
            if widgets::row(ui, Some(icon), &name, "", is_chosen).clicked() {
                self.chosen = index;
            }
            if let Wanted::Function { examples, .. } = wanted
                && is_chosen
            {
                let edit = TextEdit::multiline(examples).font(theme::mono(theme::CODE)).desired_rows(3);
                widgets::field(ui, &t!("draft-examples"), edit);
                ui.label(RichText::new(t!("draft-examples-help")).small().color(theme.muted));
            }
        }
    }

    /// True if its button was clicked.
    fn footer(&mut self, ui: &mut Ui) -> bool {
        ui.add_space(theme::GAP);
        widgets::field(ui, &t!("draft-folder"), TextEdit::singleline(&mut self.folder));
        let is_ready = !self.draft.title.trim().is_empty() && !self.draft.task.trim().is_empty();
        let row = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let button = |ui: &mut Ui| Button::new(t!("project-create")).weight(Weight::Primary).show(ui).clicked();
            let is_clicked = ui.add_enabled_ui(is_ready, button).inner;
            if let Some(fault) = &self.fault {
                ui.add(eframe::egui::Label::new(RichText::new(fault).color(Theme::of(ui.ctx()).bad.ink)).truncate());
            }
            is_clicked
        });
        row.inner
    }
}
