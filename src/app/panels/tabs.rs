//! The open programs, and what can be done with the one in front.

use eframe::egui::{Align, Layout, Ui};

use super::Stage;
use crate::app::command::{Action, Command, Errand};
use crate::app::kit::icons::Icon;
use crate::app::kit::widgets::{self, Button, Weight};
use crate::app::state::bench::Bench;
use crate::app::state::document::Home;
use crate::text::shorten;
use crate::words::t;

pub struct Tabs {
    names: Vec<String>,
    chosen: usize,
    answer: Option<usize>,
}

fn name(bench: &Bench) -> String {
    match bench.document().home() {
        Home::Answer => t!("tab-answer"),
        Home::Playground => t!("playground"),
        Home::File(..) if bench.document().is_edited() => format!("{} •", shorten(bench.title(), 24)),
        _ => shorten(bench.title(), 24),
    }
}

impl Tabs {
    pub fn of(benches: &[Bench], chosen: usize) -> Self {
        let answer = benches.iter().position(|bench| bench.exercise().is_some());
        Self { names: benches.iter().map(name).collect(), chosen, answer }
    }

    /// The tab of the answer that is open on this page.
    pub fn answer(&self) -> Option<usize> {
        self.answer
    }

    pub fn show(&self, ui: &mut Ui, stage: &mut Stage) {
        ui.spacing_mut().item_spacing.x = 2.0;
        let document = stage.bench.document();
        let is_what_if = stage.bench.stepper().is_some_and(|stepper| !stepper.plan().inputs.changes.is_empty());
        let actions = &mut *stage.actions;
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            match document.home() {
                Home::Nowhere => {
                    Button::icon_only(Icon::CLOSE, t!("close")).does(Action::CloseTab(self.chosen), ui, actions)
                }
                Home::Answer => {
                    let button = Button::new(t!("check")).icon(Icon::TICK).weight(Weight::Primary);
                    button.does(Command::Check.into(), ui, actions);
                }
                Home::File(..) | Home::Playground => {
                    for (name, command) in [(t!("save"), Command::Save), (t!("open"), Command::Choose(Errand::Open))] {
                        Button::new(name).weight(Weight::Quiet).does(command.into(), ui, actions);
                    }
                }
                Home::Page | Home::Replay => {}
            }
            if is_what_if {
                Button::new(t!("what-if-compare")).does(Command::Compare.into(), ui, actions);
            }
            if document.is_edited() {
                widgets::tool(ui, Icon::RESET, Command::Reset, actions);
            }
            if document.has_versions() {
                widgets::tool(ui, Icon::CLOCK, Command::Versions, actions);
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.shrink_clip_rect(ui.max_rect());
                for (index, name) in self.names.iter().enumerate() {
                    let weight = if index == self.chosen { Weight::Selected } else { Weight::Quiet };
                    Button::new(name).weight(weight).does(Action::Tab(index), ui, actions);
                }
            });
        });
    }
}
