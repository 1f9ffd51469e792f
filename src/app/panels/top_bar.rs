//! The bar across the top: where the student is, and the main menu.

use eframe::egui::{Align, Frame, Label, Layout, Margin, Panel, Popup, RichText, ScrollArea, Ui};

use crate::app::command::Command;
use crate::app::kit::icons::Icon;
use crate::app::kit::prose;
use crate::app::kit::widgets::{self, Button, Weight};
use crate::app::layout::WIDE;
use crate::app::{App, Screen};
use crate::recording::Direction;
use crate::views::theme::{self, Theme};
use crate::words::t;

const MENU: [&[Command]; 5] = [
    &[Command::OpenFile, Command::SaveAs, Command::SaveReplay, Command::SavePicture],
    &[Command::ExportWork, Command::ImportWork],
    &[Command::Pin, Command::Compare, Command::OpenCourse, Command::CheckClass],
    &[Command::ZoomIn, Command::ZoomOut, Command::ReducedMotion],
    &[Command::Glossary, Command::Palette, Command::Shortcuts],
];

impl App {
    pub(in crate::app) fn top_bar(&mut self, ui: &mut Ui) {
        let is_wide = ui.available_width() >= WIDE;
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let actions = &mut self.actions;
            Popup::menu(&Button::icon_only(Icon::MORE, t!("menu")).show(ui)).show(|ui| {
                widgets::menu_list(ui).show(ui, |ui| {
                    for (index, group) in MENU.into_iter().enumerate() {
                        (index > 0).then(|| ui.separator());
                        group.iter().for_each(|&command| widgets::menu_item(ui, command, actions));
                    }
                });
            });
            widgets::tool(ui, Icon::THEME, Command::Theme, actions);
            ui.add_enabled_ui(!self.benches.is_empty(), |ui| {
                widgets::tool(ui, Icon::SCREEN, Command::Present, actions)
            });
            Button::new(t!("playground")).icon(Icon::CODE).named(is_wide).weight(Weight::Quiet).does(
                Command::Playground.into(),
                ui,
                actions,
            );
            Button::new(t!("search")).icon(Icon::SEARCH).named(is_wide).weight(Weight::Quiet).does(
                Command::Search.into(),
                ui,
                actions,
            );
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| self.whereabouts(ui, is_wide));
        });
    }

    fn whereabouts(&mut self, ui: &mut Ui, is_wide: bool) {
        let actions = &mut self.actions;
        widgets::tool(ui, Icon::MENU, Command::Contents, actions);
        Button::new("Playtrace").icon(Icon::REWIND).named(is_wide).weight(Weight::Selected).does(
            Command::Home.into(),
            ui,
            actions,
        );
        let Screen::Page(page) = &self.screen else { return };
        let Some(chapter) = self.course.chapter(&page.id) else { return };
        ui.add_space(theme::GAP);
        widgets::tool(ui, Icon::BACK, Command::TurnPage(Direction::Back), actions);
        widgets::tool(ui, Icon::FORWARD, Command::TurnPage(Direction::Forward), actions);
        if !is_wide {
            for (name, is_program) in [(t!("lesson"), false), (t!("program"), true)] {
                if Button::new(name)
                    .weight(if self.program_in_front == is_program { Weight::Selected } else { Weight::Quiet })
                    .show(ui)
                    .clicked()
                {
                    self.program_in_front = is_program;
                }
            }
        }
        let number = chapter.pages.iter().position(|other| other.id == page.id).unwrap_or(0) + 1;
        ui.add(Label::new(RichText::new(&chapter.title).font(theme::bold(theme::NORMAL))).truncate());
        ui.add_space(theme::GAP);
        is_wide.then(|| widgets::muted(ui, t!("page-of", page = number, pages = chapter.pages.len())));
    }

    /// What is wrong with a course that is being written.
    pub(in crate::app) fn course_faults(&mut self, ui: &mut Ui) {
        let theme = Theme::of(ui.ctx());
        let Some(faults) = self.reloader.as_ref().map(|reloader| &reloader.faults).filter(|faults| !faults.is_empty())
        else {
            return;
        };
        Panel::top("faults")
            .frame(Frame::new().fill(theme.bad.wash).inner_margin(Margin::symmetric(theme::PADDING, 8)))
            .show(ui, |ui| {
                ui.label(
                    RichText::new(t!("faults", count = faults.len()))
                        .font(theme::bold(theme::NORMAL))
                        .color(theme.bad.ink),
                );
                ScrollArea::vertical().max_height(90.0).min_scrolled_height(90.0).auto_shrink([false, true]).show(
                    ui,
                    |ui| {
                        faults.iter().take(200).for_each(|fault| {
                            prose::message(ui, &format!("`{}:{}` {}", fault.file, fault.line, fault.message))
                        });
                    },
                );
            });
    }
}
