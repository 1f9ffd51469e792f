//! The boxes that open over the window.

use std::path::PathBuf;

use eframe::egui::{Align, Align2, Context, Id, Key, Layout, Modal, ScrollArea, TextEdit, Ui, vec2};

use super::browser::Browser;
use super::contents::Contents;
use super::earlier::EarlierFiles;
use super::licences::Licences;
use super::new_exercise::NewExercise;
use super::new_project::NewProject;
use super::palette::Palette;
use super::reference::Reference;
use super::sprites::Sprites;
use super::{marks, versions};
use crate::app::command::{Action, COMMANDS, Command, Errand};
use crate::app::kit::icons::Icon;
use crate::app::kit::prose;
use crate::app::kit::widgets::{self, Button, Weight};
use crate::app::state::bench::Bench;
use crate::course::Course;
use crate::progress::{Results, Version};
use crate::views::theme::{self, Theme};
use crate::words::t;

pub enum Dialog {
    Contents(Contents),
    Palette(Palette),
    Glossary,
    Shortcuts,
    /// With the text being typed.
    Bookmarks(String),
    Conditions(String),
    Versions(Vec<Version>),
    Browser(Browser),
    NewProject(NewProject),
    NewExercise(Box<NewExercise>),
    /// As it is being typed, and whether work is handed in once it has been given.
    Name(String, bool),
    /// What was written, under what name.
    HandedIn(String),
    /// What was written, and then each warning.
    Packed(Vec<String>),
    Licences(Licences),
    Earlier(EarlierFiles),
    Sprites(Sprites),
    Reference(Reference),
    /// The window is being closed with work that could not be saved, for this cause.
    Unsaved(String),
    /// It is being closed with changes that are not in the project's folder.
    Closing,
    /// The folder to export to has work from elsewhere in it.
    Occupied(PathBuf),
}

/// What dialogs show.
pub struct Surroundings<'a> {
    pub course: &'a Course,
    pub results: &'a Results,
    pub bench: Option<&'a mut Bench>,
}

pub enum Outcome {
    StaysOpen,
    Closed(Option<Action>),
}

impl Dialog {
    fn title(&self) -> String {
        match self {
            Self::Contents(_) => t!("command-contents"),
            Self::Palette(palette) => palette.title(),
            Self::Glossary => t!("command-glossary"),
            Self::Shortcuts => t!("command-shortcuts"),
            Self::Bookmarks(_) => t!("bookmarks"),
            Self::Conditions(_) => t!("conditions"),
            Self::Versions(_) => t!("versions"),
            Self::Browser(browser) => browser.request.title(),
            Self::NewProject(_) => t!("home-new-project"),
            Self::NewExercise(_) => t!("draft"),
            Self::Name(..) => t!("name-title"),
            Self::HandedIn(_) => t!("handed-in-title"),
            Self::Packed(_) => t!("packed-title"),
            Self::Licences(_) => t!("command-licences"),
            Self::Earlier(_) => t!("earlier"),
            Self::Sprites(_) => t!("sprites"),
            Self::Reference(_) => t!("command-reference"),
            Self::Unsaved(_) => t!("unsaved-title"),
            Self::Closing => t!("closing-title"),
            Self::Occupied(_) => t!("occupied-title"),
        }
    }

    pub fn show(&mut self, context: &Context, surroundings: Surroundings) -> Outcome {
        let window = context.content_rect().size();
        let (anchor, offset, size) = match self {
            Self::Contents(_) => (Align2::LEFT_TOP, vec2(8.0, 8.0), vec2(340.0, window.y - 48.0)),
            Self::Sprites(_) => {
                (Align2::CENTER_TOP, vec2(0.0, 50.0), vec2(616.0, 270.0).min(window - vec2(60.0, 100.0)))
            }
            Self::Bookmarks(_) | Self::Conditions(_) => (Align2::CENTER_TOP, vec2(0.0, 50.0), vec2(460.0, 240.0)),
            Self::Unsaved(_) | Self::Closing | Self::Occupied(_) | Self::Name(..) | Self::HandedIn(_) => {
                (Align2::CENTER_TOP, vec2(0.0, 90.0), vec2(500.0, 120.0))
            }
            Self::Packed(lines) => {
                let height = (50.0 + 40.0 * lines.len() as f32).min(window.y - 100.0);
                (Align2::CENTER_TOP, vec2(0.0, 50.0), vec2(640.0_f32.min(window.x - 60.0), height))
            }
            Self::Reference(_) | Self::Licences(_) => {
                (Align2::CENTER_TOP, vec2(0.0, 40.0), vec2(880.0, 590.0).min(window - vec2(60.0, 90.0)))
            }
            _ => (Align2::CENTER_TOP, vec2(0.0, 50.0), vec2(640.0, 480.0).min(window - vec2(60.0, 100.0))),
        };
        let title = self.title();
        let id = Id::unique(&title);
        let modal = Modal::new(id)
            .area(Modal::default_area(id).anchor(anchor, offset))
            .frame(Theme::of(context).card().inner_margin(14).shadow(context.global_style().visuals.window_shadow));
        let mut is_closed = false;
        let shown = modal.show(context, |ui| {
            ui.set_min_size(size);
            ui.set_max_size(size);
            ui.horizontal(|ui| {
                widgets::heading(ui, &title, theme::HEADING);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    is_closed = Button::icon_only(Icon::CLOSE, t!("close")).show(ui).clicked();
                });
            });
            self.body(ui, surroundings)
        });
        if !is_closed && !shown.should_close() && shown.inner.is_none() {
            return Outcome::StaysOpen;
        }
        context.memory_mut(|memory| memory.stop_text_input());
        Outcome::Closed(shown.inner)
    }

    /// Gives what to do if the dialog should close.
    fn body(&mut self, ui: &mut Ui, surroundings: Surroundings) -> Option<Action> {
        let Surroundings { course, results, bench } = surroundings;
        match self {
            Self::Palette(palette) => palette.show(ui, course),
            Self::Bookmarks(note) => marks::bookmarks(ui, bench?, note),
            Self::Conditions(text) => marks::conditions(ui, bench?.stops_mut(), text),
            Self::Contents(contents) => contents.show(ui, course, results).map(Action::Open),
            Self::Versions(all) => versions::show(ui, all).map(Action::Restore),
            Self::Browser(browser) => browser.show(ui).map(|path| Action::UsePath(browser.request.errand, path)),
            Self::NewProject(form) => form.show(ui),
            Self::NewExercise(form) => form.show(ui),
            Self::Name(name, hands_in) => ask_name(ui, name).map(|name| Action::Name(name, *hands_in)),
            Self::HandedIn(news) => {
                prose::message(ui, news);
                let other = Button::new(t!("handed-in-other-name")).weight(Weight::Quiet).show(ui);
                other.clicked().then(|| Action::Name(String::new(), true))
            }
            Self::Packed(lines) => {
                ScrollArea::vertical()
                    .auto_shrink(false)
                    .show(ui, |ui| lines.iter().for_each(|line| prose::message(ui, line)));
                None
            }
            Self::Licences(licences) => {
                licences.show(ui);
                None
            }
            Self::Earlier(files) => files.show(ui),
            Self::Sprites(sprites) => sprites.show(ui),
            Self::Reference(reference) => reference.show(ui),
            Self::Shortcuts => shortcuts(ui).map(Action::Command),
            Self::Glossary => {
                glossary(ui, course);
                None
            }
            Self::Unsaved(cause) => {
                let export = Command::Choose(Errand::Export);
                let answers = [(export.label(), export.into()), (t!("unsaved-close"), Action::CloseAnyway)];
                question(ui, &t!("unsaved-question", cause = cause.as_str()), answers)
            }
            Self::Closing => {
                let answers = [(t!("closing-save"), Action::SaveAndClose), (t!("closing-later"), Action::CloseAnyway)];
                question(ui, &t!("closing-question"), answers)
            }
            Self::Occupied(folder) => {
                let answers = [
                    (t!("occupied-elsewhere"), Command::Choose(Errand::Export).into()),
                    (t!("occupied-combine"), Action::ExportInto(folder.clone())),
                ];
                question(ui, &t!("occupied-question", path = folder.display().to_string()), answers)
            }
        }
    }
}

/// The first answer is the safe one.
fn question(ui: &mut Ui, text: &str, answers: [(String, Action); 2]) -> Option<Action> {
    prose::message(ui, text);
    ui.add_space(theme::GAP);
    let mut chosen = Vec::new();
    ui.horizontal_wrapped(|ui| {
        for ((label, action), weight) in answers.into_iter().zip([Weight::Primary, Weight::Normal]) {
            Button::new(label).weight(weight).does(action, ui, &mut chosen);
        }
    });
    chosen.pop()
}

fn ask_name(ui: &mut Ui, typed: &mut String) -> Option<String> {
    prose::message(ui, &t!("name-question"));
    let field = widgets::field(ui, &t!("name-label"), TextEdit::singleline(typed).char_limit(80));
    let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if ui.memory(|memory| memory.focused().is_none()) {
        widgets::focus(&field, 0..typed.chars().count());
    }
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let button = |ui: &mut Ui| Button::new(t!("name-go-on")).weight(Weight::Primary).show(ui).clicked();
    let row = |ui: &mut Ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.add_enabled_ui(!name.is_empty(), button).inner)
    };
    let is_clicked = ui.horizontal(row).inner.inner;
    Some(name).filter(|name| !name.is_empty() && (is_clicked || is_entered))
}

fn glossary(ui: &mut Ui, course: &Course) {
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for term in course.terms() {
            widgets::heading(ui, &term.name, theme::NORMAL);
            prose::message(ui, &term.definition);
            ui.add_space(theme::GAP);
        }
    });
}

fn shortcuts(ui: &mut Ui) -> Option<Command> {
    widgets::muted(ui, t!("shortcuts-help"));
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut chosen = None;
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for &command in COMMANDS {
            let keys = command.all_keys(ui.ctx());
            if !keys.is_empty() && widgets::row(ui, None, &command.label(), &keys, false).clicked() {
                chosen = Some(command);
            }
        }
    });
    chosen
}
