//! The reference: a list to search, and the chosen entry with its example.

use eframe::egui::{
    CentralPanel, Frame, Key, Label, Margin, Modifiers, Panel, RichText, ScrollArea, TextEdit, Ui, vec2,
};

use crate::app::command::Action;
use crate::app::kit::icons::Icon;
use crate::app::kit::prose;
use crate::app::kit::widgets::{self, Button, Weight};
use crate::reference::{self, Entry};
use crate::views::theme::{self, Theme};
use crate::words::t;

const ROW: f32 = 28.0;

pub struct Reference {
    query: String,
    found: Vec<&'static Entry>,
    chosen: usize,
    has_moved: bool,
}

impl Default for Reference {
    fn default() -> Self {
        Self { query: String::new(), found: reference::entries().iter().collect(), chosen: 0, has_moved: true }
    }
}

impl Reference {
    pub fn at(entry: &Entry) -> Self {
        let chosen = reference::entries().iter().position(|other| std::ptr::eq(other, entry)).unwrap_or(0);
        Self { chosen, ..Self::default() }
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Action> {
        let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
            .map(|key| ui.ctx().text_edit_focused() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        let field = TextEdit::singleline(&mut self.query).hint_text(t!("reference-hint")).margin(vec2(10.0, 7.0));
        let field = ui.add(field.desired_width(f32::INFINITY)).accessible_name(t!("reference-hint"));
        if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        if field.changed() {
            (self.found, self.chosen) = (reference::search(&self.query), 0);
        }
        let Some(last) = self.found.len().checked_sub(1) else {
            widgets::muted(ui, t!("palette-nothing"));
            return None;
        };
        self.chosen = (self.chosen + usize::from(down)).saturating_sub(usize::from(up)).min(last);
        self.has_moved |= up || down || field.changed();
        let margin = |left, right| Frame::new().inner_margin(Margin { left, right, top: 4, bottom: 0 });
        Panel::left("entries").exact_size(ui.available_width() * 0.4).frame(margin(0, 8)).show(ui, |ui| self.list(ui));
        let entry = self.found[self.chosen];
        let is_run = CentralPanel::default().frame(margin(14, 0)).show(ui, |ui| show_entry(ui, entry)).inner;
        let title = entry.title.as_deref().or(entry.names().next()).unwrap_or_default().to_owned();
        (is_run || enter).then(|| Action::Show { title, plan: Box::new(entry.plan()), views: Vec::new() })
    }

    fn list(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut area = ScrollArea::vertical().auto_shrink(false);
        if std::mem::take(&mut self.has_moved) {
            area = area.vertical_scroll_offset((self.chosen as f32 * ROW - ui.available_height() * 0.4).max(0.0));
        }
        area.show_rows(ui, ROW, self.found.len(), |ui, rows| {
            for index in rows {
                let entry = self.found[index];
                if widgets::row(ui, None, &entry.label(), &entry.topic, index == self.chosen).clicked() {
                    self.chosen = index;
                }
            }
        });
    }
}

/// True if its example is to be run.
fn show_entry(ui: &mut Ui, entry: &Entry) -> bool {
    let theme = Theme::of(ui.ctx());
    let heading = entry.title.as_ref().unwrap_or(&entry.heading);
    ui.add(Label::new(RichText::new(heading).font(theme::mono(theme::HEADING)).color(theme.accent.ink)).wrap());
    prose::message(ui, &entry.text);
    let buttons = ui.horizontal(|ui| {
        let run = Button::new(t!("reference-run")).icon(Icon::RUN).weight(Weight::Primary).show(ui);
        if Button::new(t!("reference-copy")).weight(Weight::Quiet).show(ui).clicked() {
            ui.ctx().copy_text(entry.example.clone());
        }
        if let Some(library) = entry.kind.library() {
            widgets::muted(ui, t!("reference-for-library", library = library.name));
        }
        run.clicked()
    });
    ScrollArea::vertical().id_salt(&entry.heading).auto_shrink(false).show(ui, |ui| {
        prose::listing(ui, &entry.example, true);
        // Typed lines and escape codes need a console.
        if !entry.output.is_empty() && entry.input.is_empty() && !entry.output.contains(['\u{1b}', '\r']) {
            widgets::caption(ui, &t!("reference-prints"));
            prose::listing(ui, &entry.output, false);
        }
    });
    buttons.inner
}
