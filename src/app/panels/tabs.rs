//! The open programs and their files, and what can be done with the one in front.

use eframe::egui::scroll_area::ScrollBarVisibility;
use eframe::egui::{Align, Layout, Popup, Response, ScrollArea, Ui};

use super::Stage;
use crate::app::command::{Action, Command, Errand, FileWork};
use crate::app::kit::icons::Icon;
use crate::app::kit::widgets::{self, Button, Weight};
use crate::app::state::bench::Bench;
use crate::app::state::document::{Document, Home};
use crate::project::{is_picture, last_part};
use crate::text::shorten;
use crate::words::t;

pub struct Tabs {
    names: Vec<String>,
    chosen: usize,
    answer: Option<usize>,
}

fn label(title: &str, document: &Document) -> String {
    match document.home() {
        Home::Answer => t!("tab-answer"),
        Home::Playground => t!("playground"),
        Home::File(..) if document.is_edited() => format!("{} •", shorten(title, 24)),
        _ => shorten(title, 24),
    }
}

/// One that has just come to the front is scrolled into sight.
fn tab(ui: &mut Ui, button: Button, is_front: bool) -> Response {
    let response = button.weight(if is_front { Weight::Selected } else { Weight::Quiet }).show(ui);
    let place = (response.id, (response.rect.width() + ui.clip_rect().width()) as i32);
    let key = eframe::egui::Id::unique("front tab");
    if is_front && ui.data(|data| data.get_temp(key)) != Some(place) {
        ui.data_mut(|data| data.insert_temp(key, place));
        response.scroll_to_me(None);
    }
    response
}

impl Tabs {
    pub fn of(benches: &[Bench], chosen: usize) -> Self {
        let answer = benches.iter().position(|bench| bench.exercise().is_some());
        Self { names: benches.iter().map(|bench| label(&bench.title(), bench.document())).collect(), chosen, answer }
    }

    /// The tab of the answer that is open on this page.
    pub fn answer(&self) -> Option<usize> {
        self.answer
    }

    pub fn show(&self, ui: &mut Ui, stage: &mut Stage) {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            self.tools(ui, stage.bench, stage.actions);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                files_button(ui, stage.bench, stage.actions);
                ui.style_mut().always_scroll_the_only_direction = true;
                let row = ScrollArea::horizontal().scroll_bar_visibility(ScrollBarVisibility::AlwaysHidden);
                row.auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| self.row(ui, stage.bench, stage.actions));
            });
        });
    }

    fn row(&self, ui: &mut Ui, bench: &Bench, actions: &mut Vec<Action>) {
        let project = bench.project();
        let show = |document: &Document| Action::File(FileWork::Show(document.name().to_owned()));
        for (index, name) in self.names.iter().enumerate() {
            let is_chosen = index == self.chosen;
            if tab(ui, Button::new(name), is_chosen && project.is_main_shown()).clicked() {
                actions.push(if is_chosen { show(project.main()) } else { Action::Tab(index) });
            }
            for document in project.tabs().filter(|_| is_chosen) {
                let name = last_part(document.name());
                let button = Button::new(label(name, document)).leaving(14.0);
                let response = tab(ui, button, document.name() == project.shown().name());
                let corner = response.rect.with_min_x(response.rect.right() - 26.0);
                let close = widgets::small_tool(ui, corner, Icon::CLOSE, &t!("tab-close", name = document.name()));
                if close.clicked() || response.middle_clicked() {
                    actions.push(Action::File(FileWork::Close(document.name().to_owned())));
                } else if response.clicked() {
                    actions.push(show(document));
                }
            }
        }
    }

    fn tools(&self, ui: &mut Ui, bench: &Bench, actions: &mut Vec<Action>) {
        let quiet = |name| Button::new(name).weight(Weight::Quiet);
        match bench.document().home() {
            Home::Nowhere => {
                Button::icon_only(Icon::CLOSE, t!("close")).does(Action::CloseTab(self.chosen), ui, actions);
            }
            Home::Answer if bench.exercise().is_some_and(|exercise| exercise.is_sealed) => {}
            Home::Answer => {
                let button = Button::new(t!("check")).icon(Icon::TICK).weight(Weight::Primary);
                button.does(Command::Check.into(), ui, actions);
            }
            Home::Playground => {
                quiet(t!("save")).does(Command::Save.into(), ui, actions);
                quiet(t!("open")).does(Command::Choose(Errand::Open).into(), ui, actions);
                widgets::tool(ui, Icon::BOOK, Command::Reference, actions);
            }
            Home::File(..) => {
                quiet(t!("save")).does(Command::Save.into(), ui, actions);
                widgets::tool(ui, Icon::BOOK, Command::Reference, actions);
            }
            Home::Page | Home::Replay => {}
        }
        if bench.stepper().is_some_and(|stepper| !stepper.plan().inputs.changes.is_empty()) {
            Button::new(t!("what-if-compare")).does(Command::Compare.into(), ui, actions);
        }
        if bench.shown().is_edited() {
            widgets::tool(ui, Icon::RESET, Command::Reset, actions);
        }
        if bench.shown().has_versions() {
            widgets::tool(ui, Icon::CLOCK, Command::Versions, actions);
        }
    }
}

/// A project has a list of its files. A lesson's program has a menu of those that it uses, if it uses any.
fn files_button(ui: &mut Ui, bench: &Bench, actions: &mut Vec<Action>) {
    if bench.project().title().is_some() {
        return widgets::tool(ui, Icon::FOLDER, Command::Files, actions);
    }
    let mut used = bench.stepper().map(|stepper| stepper.run().files_read()).unwrap_or_default();
    used.retain(|name, _| !is_picture(name));
    if !used.is_empty() {
        Popup::menu(&Button::icon_only(Icon::FOLDER, t!("tab-files")).show(ui)).show(|ui| {
            widgets::menu_list(ui).show(ui, |ui| {
                for name in used.into_keys() {
                    if ui.button(&name).clicked() {
                        actions.push(Action::File(FileWork::Show(name)));
                    }
                }
            });
        });
    }
}
