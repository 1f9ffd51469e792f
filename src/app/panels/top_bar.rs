//! The bar across the top: where the student is, and the main menu.

use eframe::egui::{Align, Label, Layout, Popup, Rect, RichText, Ui, vec2};

use crate::app::command::Command::{self, Choose};
use crate::app::command::{Action, Errand, Setting};
use crate::app::kit::icons::Icon;
use crate::app::kit::widgets::{self, Button, Weight};
use crate::app::layout::WIDE;
use crate::app::state::manner::{Half, Manner};
use crate::course::{Chapter, Page};
use crate::recording::Direction;
use crate::views::theme::{self, Theme};
use crate::words::{Language, t};

const MENU: [&[Command]; 4] = [
    &[Command::NewProject, Choose(Errand::OpenProject), Choose(Errand::Share)],
    &[Choose(Errand::Open), Choose(Errand::SaveAs), Choose(Errand::SaveReplay), Choose(Errand::SavePicture)],
    &[Choose(Errand::HandIn), Choose(Errand::Export), Choose(Errand::Import)],
    &[Command::Reference, Command::Glossary, Command::Palette, Command::Shortcuts],
];

const VIEW: [Setting; 3] = [Setting::ZoomIn, Setting::ZoomOut, Setting::ReducedMotion];
const TEACHING: [Command; 5] =
    [Command::Pin, Command::Compare, Command::Class, Choose(Errand::OpenCourse), Command::MakeExercise];
/// For a course that is open from its folder.
const AUTHORING: [Command; 3] = [Command::Notes, Choose(Errand::PackCourse), Choose(Errand::PackTest)];

pub struct TopBar<'a> {
    pub place: Option<(&'a Chapter, &'a Page)>,
    pub has_program: bool,
    pub is_authoring: bool,
    /// Whether no language has been chosen.
    pub follows_system: bool,
    pub front: Half,
}

impl TopBar<'_> {
    pub fn show(&self, ui: &mut Ui, actions: &mut Vec<Action>) {
        let is_wide = ui.available_width() >= WIDE;
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            Popup::menu(&Button::icon_only(Icon::MORE, t!("menu")).show(ui))
                .show(|ui| menu(ui, self.is_authoring, self.follows_system, actions));
            widgets::tool(ui, Icon::THEME, Command::Adjust(Setting::Theme), actions);
            ui.add_enabled_ui(self.has_program || self.place.is_some(), |ui| {
                widgets::tool(ui, Icon::SCREEN, Command::Present, actions)
            });
            for (name, icon, command) in
                [(t!("playground"), Icon::CODE, Command::Playground), (t!("search"), Icon::SEARCH, Command::Search)]
            {
                Button::new(name).icon(icon).named(is_wide).weight(Weight::Quiet).does(command.into(), ui, actions);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| self.whereabouts(ui, is_wide, actions));
        });
    }

    fn whereabouts(&self, ui: &mut Ui, is_wide: bool, actions: &mut Vec<Action>) {
        widgets::tool(ui, Icon::MENU, Command::Contents, actions);
        let home = Button::new("Playtrace").icon(Icon::REWIND).named(is_wide).weight(Weight::Selected);
        home.does(Command::Home.into(), ui, actions);
        let Some((chapter, page)) = self.place else { return };
        ui.add_space(theme::GAP);
        widgets::tool(ui, Icon::BACK, Command::TurnPage(Direction::Back), actions);
        widgets::tool(ui, Icon::FORWARD, Command::TurnPage(Direction::Forward), actions);
        if !is_wide && self.has_program {
            for (name, half) in [(t!("lesson"), Half::Lesson), (t!("program"), Half::Program)] {
                let weight = if self.front == half { Weight::Selected } else { Weight::Quiet };
                Button::new(name).weight(weight).does(Action::Front(half), ui, actions);
            }
        }
        ui.add(Label::new(RichText::new(&chapter.title).font(theme::bold(theme::NORMAL))).truncate());
        if is_wide {
            let number = chapter.pages.iter().position(|other| other.id == page.id).unwrap_or(0) + 1;
            ui.add_space(theme::GAP);
            widgets::muted(ui, t!("page-of", page = number, pages = chapter.pages.len()));
        }
    }
}

fn menu(ui: &mut Ui, is_authoring: bool, follows_system: bool, actions: &mut Vec<Action>) {
    widgets::menu_list(ui).show(ui, |ui| {
        for group in MENU {
            for &command in group {
                widgets::menu_item(ui, command, actions);
            }
            ui.separator();
        }
        ui.menu_button(t!("menu-view"), |ui| {
            for setting in VIEW {
                widgets::menu_item(ui, Command::Adjust(setting), actions);
            }
        });
        let row = ui.menu_button(t!("menu-language"), |ui| languages(ui, follows_system, actions)).response.rect;
        // The globe is for those who cannot read the rest.
        let globe = Rect::from_center_size(row.right_center() - vec2(34.0, 0.0), vec2(16.0, 16.0));
        Icon::GLOBE.paint(ui.painter(), globe, Theme::of(ui.ctx()).muted);
        ui.menu_button(t!("menu-teaching"), |ui| {
            for command in TEACHING.into_iter().chain(AUTHORING.into_iter().filter(|_| is_authoring)) {
                widgets::menu_item(ui, command, actions);
            }
        });
        widgets::menu_item(ui, Command::Licences, actions);
    });
}

fn languages(ui: &mut Ui, follows_system: bool, actions: &mut Vec<Action>) {
    for language in Language::ALL {
        if ui.selectable_label(language == Language::current(), language.name()).clicked() {
            actions.push(Command::Speak(language).into());
        }
    }
    ui.separator();
    if ui.add_enabled(!follows_system, eframe::egui::Button::new(t!("menu-system-language"))).clicked() {
        actions.push(Command::SystemLanguage.into());
    }
}

/// All that a projector shows of a page: its title, and the way to its exercises.
pub fn title(ui: &mut Ui, page: &Page, manner: &Manner, actions: &mut Vec<Action>) {
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let shown = page.exercises.iter().position(|exercise| manner.exercise() == Some(&exercise.id));
        let name = match shown {
            None => t!("present-exercise"),
            Some(index) if index + 1 < page.exercises.len() => t!("present-next-exercise"),
            Some(_) => t!("present-no-exercise"),
        };
        if !page.exercises.is_empty() {
            Button::new(name).weight(Weight::Quiet).does(Command::NextExercise.into(), ui, actions);
        }
        let title = Label::new(RichText::new(&page.title).font(theme::bold(theme::HEADING))).truncate();
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(title));
    });
}
