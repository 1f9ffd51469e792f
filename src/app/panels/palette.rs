//! One box that finds commands, or pages, exercises and glossary terms.

use eframe::egui::{Key, Modifiers, ScrollArea, TextEdit, Ui, vec2};

use crate::app::command::{Action, COMMANDS};
use crate::app::kit::widgets;
use crate::course::Course;
use crate::text::{Query, fold};
use crate::views::theme;
use crate::words::t;

#[derive(Default)]
pub struct Palette {
    searches_course: bool,
    query: String,
    chosen: usize,
    /// The last search, and the text it was for.
    hits: (String, Vec<crate::course::Hit>),
}

impl Palette {
    pub fn of_commands() -> Self {
        Self::default()
    }

    pub fn of_course() -> Self {
        Self { searches_course: true, ..Self::default() }
    }

    pub fn title(&self) -> String {
        if self.searches_course { t!("command-search") } else { t!("command-palette") }
    }

    /// Gives what was chosen.
    pub fn show(&mut self, ui: &mut Ui, course: &Course) -> Option<Action> {
        let [up, down, enter] = [Key::ArrowUp, Key::ArrowDown, Key::Enter]
            .map(|key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)));
        let hint = if self.searches_course { t!("palette-search") } else { t!("palette-command") };
        let field = ui
            .add(
                TextEdit::singleline(&mut self.query)
                    .hint_text(hint.clone())
                    .font(theme::regular(theme::HEADING))
                    .margin(vec2(10.0, 8.0))
                    .desired_width(f32::INFINITY),
            )
            .accessible_name(hint);
        field.request_focus();
        if self.searches_course && self.hits.0 != self.query {
            self.hits = (self.query.clone(), course.search(&self.query));
        }
        let words = Query::new(&self.query);
        let commands =
            COMMANDS.iter().map(|&command| (command.label(), command.keys(ui.ctx()), Action::Command(command)));
        let commands = commands.filter(|(label, ..)| !self.searches_course && words.finds(label));
        let entries: Vec<_> = self
            .hits
            .1
            .iter()
            .map(|hit| (hit.title.clone(), hit.excerpt.clone(), Action::Open(hit.id.clone())))
            .chain(commands)
            .collect();
        self.chosen = if field.changed() {
            0
        } else {
            (self.chosen + usize::from(down)).saturating_sub(usize::from(up)).min(entries.len().saturating_sub(1))
        };

        let named = course.glossary.values().find(|term| fold(&term.name) == fold(self.query.trim()));
        if let Some(term) = named.filter(|_| self.searches_course) {
            widgets::callout(ui, theme::Theme::of(ui.ctx()).accent, |ui| {
                crate::app::kit::prose::message(ui, &term.definition)
            });
        }
        if entries.is_empty() && !words.is_empty() {
            widgets::muted(ui, t!("palette-nothing"));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut taken = None;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for (index, (title, note, action)) in entries.into_iter().enumerate() {
                let row = widgets::row(ui, None, &title, &note, index == self.chosen);
                if index == self.chosen && (up || down || field.changed()) {
                    row.scroll_to_me(None);
                }
                if row.clicked() || enter && index == self.chosen {
                    taken = Some(action);
                }
            }
        });
        taken
    }
}
