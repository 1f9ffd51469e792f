//! The open programs, and what can be done with the one in front.

use eframe::egui::{Align, Layout, Ui};

use super::Stage;
use crate::app::command::{Action, Command};
use crate::app::kit::icons::Icon;
use crate::app::kit::widgets::{self, Button, Weight};
use crate::app::state::bench::Bench;
use crate::text::shorten;
use crate::words::t;

pub struct Tab(String);

impl Tab {
    pub fn of(bench: &Bench) -> Self {
        let name = if bench.exercise.is_some() { t!("tab-answer") } else { shorten(&bench.title, 24) };
        Self(if bench.file.is_some() && !bench.is_original() { format!("{name} •") } else { name })
    }
}

pub fn show(ui: &mut Ui, tabs: &[Tab], chosen: usize, stage: &mut Stage) {
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let bench = &stage.bench;
        if bench.kept_as.is_none() {
            Button::icon_only(Icon::CLOSE, t!("close")).does(Action::CloseTab(chosen), ui, stage.actions);
        } else if bench.exercise.is_some() {
            Button::new(t!("check")).icon(Icon::TICK).weight(Weight::Primary).does(
                Command::Check.into(),
                ui,
                stage.actions,
            );
        } else if bench.file.is_some() || bench.title == t!("playground") {
            Button::new(t!("save")).weight(Weight::Quiet).does(Command::Save.into(), ui, stage.actions);
            Button::new(t!("open")).weight(Weight::Quiet).does(Command::OpenFile.into(), ui, stage.actions);
        }
        if !bench.is_original() {
            widgets::tool(ui, Icon::RESET, Command::Reset, stage.actions);
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.shrink_clip_rect(ui.max_rect());
            for (index, Tab(name)) in tabs.iter().enumerate() {
                Button::new(name).weight(if index == chosen { Weight::Selected } else { Weight::Quiet }).does(
                    Action::Tab(index),
                    ui,
                    stage.actions,
                );
            }
        });
    });
}
