//! The boxes that open over the window.

use eframe::egui::{Align, Align2, Id, Layout, Modal, ScrollArea, Ui, vec2};

use super::marks;
use super::palette::Palette;
use crate::app::App;
use crate::app::command::{Action, COMMANDS};
use crate::app::kit::icons::Icon;
use crate::app::kit::prose;
use crate::app::kit::widgets::{self, Button};
use crate::views::theme::{self, Theme};
use crate::words::t;

pub enum Dialog {
    Contents {
        chapter: Option<String>,
    },
    Palette(Palette),
    Glossary,
    Shortcuts,
    /// With the text being typed.
    Bookmarks(String),
    Conditions(String),
}

impl Dialog {
    pub fn palette(searches_course: bool) -> Self {
        Self::Palette(Palette { searches_course, query: String::new(), chosen: 0, hits: Default::default() })
    }

    fn title(&self) -> String {
        match self {
            Self::Contents { .. } => t!("command-contents"),
            Self::Palette(palette) if palette.searches_course => t!("command-search"),
            Self::Palette(_) => t!("command-palette"),
            Self::Glossary => t!("command-glossary"),
            Self::Shortcuts => t!("command-shortcuts"),
            Self::Bookmarks(_) => t!("bookmarks"),
            Self::Conditions(_) => t!("conditions"),
        }
    }
}

impl App {
    pub(in crate::app) fn show_dialog(&mut self) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let (context, title) = (self.context.clone(), dialog.title());
        let (theme, window) = (Theme::of(&context), context.content_rect().size());
        let (anchor, offset, size) = match dialog {
            Dialog::Contents { .. } => (Align2::LEFT_TOP, vec2(8.0, 8.0), vec2(340.0, window.y - 48.0)),
            Dialog::Bookmarks(_) | Dialog::Conditions(_) => (Align2::CENTER_TOP, vec2(0.0, 50.0), vec2(460.0, 240.0)),
            _ => (Align2::CENTER_TOP, vec2(0.0, 50.0), vec2(640.0, 480.0).min(window - vec2(60.0, 100.0))),
        };
        let id = Id::unique(&title);
        let modal = Modal::new(id)
            .area(Modal::default_area(id).anchor(anchor, offset))
            .frame(theme.card().inner_margin(14).shadow(context.global_style().visuals.window_shadow));
        let shown = modal.show(&context, |ui| {
            ui.set_min_size(size);
            ui.set_max_size(size);
            let heading = ui.horizontal(|ui| {
                widgets::heading(ui, &title, theme::HEADING);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    Button::icon_only(Icon::CLOSE, t!("close")).show(ui).clicked()
                })
                .inner
            });
            let action = self.dialog_body(ui, &mut dialog);
            let is_finished = heading.inner || action.is_some();
            self.actions.extend(action);
            is_finished
        });
        if shown.inner || shown.should_close() {
            context.memory_mut(|memory| memory.stop_text_input());
        } else {
            self.dialog = Some(dialog);
        }
    }

    fn dialog_body(&mut self, ui: &mut Ui, dialog: &mut Dialog) -> Option<Action> {
        let list = ScrollArea::vertical().auto_shrink(false);
        match dialog {
            Dialog::Palette(palette) => return palette.show(ui, &self.course),
            Dialog::Bookmarks(note) => return marks::bookmarks(ui, self.bench()?, note),
            Dialog::Conditions(text) => return marks::conditions(ui, self.bench()?, text),
            Dialog::Contents { chapter } => self.contents(ui, chapter),
            Dialog::Glossary => {
                let mut entries: Vec<_> = self.course.glossary.iter().collect();
                entries.sort_by_key(|(term, _)| term.to_lowercase());
                list.show(ui, |ui| {
                    for (term, definition) in entries {
                        widgets::heading(ui, term, theme::NORMAL);
                        prose::message(ui, definition);
                        ui.add_space(theme::GAP);
                    }
                });
            }
            Dialog::Shortcuts => {
                widgets::muted(ui, t!("shortcuts-help"));
                ui.spacing_mut().item_spacing.y = 0.0;
                let commands = COMMANDS.iter().filter(|(_, _, keys)| !keys.is_empty()).map(|&(command, ..)| command);
                let rows = |ui: &mut Ui| {
                    commands
                        .filter(|command| {
                            widgets::row(ui, None, &command.label(), &command.all_keys(ui.ctx()), false).clicked()
                        })
                        .last()
                };
                return list.show(ui, rows).inner.map(Action::Command);
            }
        }
        None
    }
}
