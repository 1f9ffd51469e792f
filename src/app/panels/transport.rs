//! The bottom bar: Run, the stepping buttons, the timeline, and the step in words.

use eframe::egui::text::TextWrapping;
use eframe::egui::{Align, Label, Layout, Popup, RichText, Role, Ui, WidgetInfo};

use super::{Room, Stage, timeline};
use crate::app::command::{Command, Setting};
use crate::app::kit::icons::Icon;
use crate::app::kit::prose;
use crate::app::kit::widgets::{self, Button, Weight};
use crate::app::state::stepper::{Stepper, Stride};
use crate::course::Span;
use crate::explain;
use crate::recording::Direction::{Back, Forward};
use crate::recording::{Recording, SiteKind, StepKind};
use crate::runner::Wait;
use crate::views::theme::{self, Theme};
use crate::words::{grouped, t};

pub fn show(ui: &mut Ui, stage: &mut Stage, speed: f32) {
    ui.spacing_mut().item_spacing = [4.0, 4.0].into();
    ui.horizontal(|ui| {
        buttons(ui, stage, speed);
        ui.add_space(theme::GAP);
        timeline::show(ui, stage);
    });
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), |ui| words(ui, stage)));
}

fn buttons(ui: &mut Ui, stage: &mut Stage, speed: f32) {
    let has_canvas = stage.bench.kind().has_canvas();
    let is_live = stage.is_live();
    let is_compared = stage.room == Room::Compared;
    let roomy = ui.available_width() > if has_canvas { 1000.0 } else { 760.0 };
    let is_running = stage.recording().is_some_and(|recording| recording.ending.is_none());
    let is_playing = stage.bench.stepper().is_some_and(Stepper::is_playing);
    let actions = &mut *stage.actions;
    let stride = |stride, direction| Command::Stride(stride, direction);
    if !is_compared {
        Button::new(t!("run")).icon(Icon::RUN).weight(Weight::Primary).does(Command::Run.into(), ui, actions);
        ui.add_enabled_ui(is_running, |ui| widgets::tool(ui, Icon::STOP, Command::Stop, actions));
    }
    if has_canvas {
        if !is_compared {
            let (icon, name) = if is_live { (Icon::PAUSE, t!("pause")) } else { (Icon::RUN, t!("resume")) };
            Button::new(name).icon(icon).named(roomy).at_least(98.0).does(Command::PauseOrResume.into(), ui, actions);
        }
        widgets::tool(ui, Icon::FRAME_BACK, stride(Stride::Frame, Back), actions);
        widgets::tool(ui, Icon::FRAME_FORWARD, stride(Stride::Frame, Forward), actions);
    }
    ui.add_space(theme::GAP);
    widgets::tool(ui, Icon::FIRST, stride(Stride::Edge, Back), actions);
    Button::new(t!("back")).icon(Icon::BACK).named(roomy).does(stride(Stride::Step, Back).into(), ui, actions);
    Button::new(t!("step")).icon(Icon::FORWARD).named(roomy).does(stride(Stride::Step, Forward).into(), ui, actions);
    widgets::tool(ui, Icon::LAST, stride(Stride::Edge, Forward), actions);
    let (icon, name) = if is_playing { (Icon::PAUSE, t!("pause")) } else { (Icon::PLAY, t!("play")) };
    Button::new(name).icon(icon).named(roomy).at_least(82.0).weight(Weight::Quiet).does(
        Command::Play.into(),
        ui,
        actions,
    );
    let more = Button::icon_only(Icon::MORE, t!("more-stepping")).show(ui);
    Popup::menu(&more).show(|ui| {
        ui.horizontal(|ui| {
            Button::icon_only(Icon::DOWN, t!("command-slower")).does(
                Command::Adjust(Setting::Slower).into(),
                ui,
                actions,
            );
            Button::icon_only(Icon::UP, t!("command-faster")).does(
                Command::Adjust(Setting::Faster).into(),
                ui,
                actions,
            );
            ui.label(t!("speed", speed = speed));
        });
        ui.separator();
        let strides = [Stride::Over, Stride::Out, Stride::Turn, Stride::Output, Stride::Input]
            .map(|kind| [stride(kind, Forward), stride(kind, Back)]);
        let stops = [
            Command::ToStop(Forward),
            Command::ToStop(Back),
            Command::ToCaret(Forward),
            Command::Condition,
            Command::Why,
            Command::Prompt,
            Command::Bookmark,
            Command::Ask,
            Command::Table,
            Command::Replay,
            Command::PauseOrResume,
        ];
        widgets::menu_list(ui).show(ui, |ui| {
            for command in strides.into_iter().flatten().chain(stops) {
                widgets::menu_item(ui, command, actions);
            }
        });
    });
}

fn question(recording: &Recording, step: usize) -> String {
    let prints = recording.console.length_at(step + 1) > recording.console.length_at(step);
    let site = recording.site_at(step);
    match (recording.kind(step), site.map(|site| site.kind)) {
        (Some(StepKind::Return), _) => t!("ask-return"),
        (_, Some(SiteKind::Branch)) => t!("ask-branch"),
        (_, Some(SiteKind::Loop)) => t!("ask-loop"),
        _ if prints => t!("ask-output"),
        (Some(StepKind::Statement), _) if recording.changes_something(step) => t!("ask-value"),
        _ => t!("ask-next"),
    }
}

fn words(ui: &mut Ui, stage: &Stage) {
    let theme = Theme::of(ui.ctx());
    let Some(recording) = stage.reading else { return };
    let cursor = stage.cursor;
    let total = recording.end().checked_sub(1).map_or(0, |last| stage.number(last));
    let position = if cursor == recording.end() {
        t!("position-end", count = total, steps = grouped(total))
    } else {
        t!("position", step = grouped(stage.number(cursor)), steps = grouped(total))
    };
    ui.label(RichText::new(&position).color(theme.muted).font(theme::regular(13.0)));
    let note = stage.bench.bookmarks().here().find(|bookmark| bookmark.step == cursor && !bookmark.note.is_empty());
    let sentence = match note {
        _ if stage.manner.is_asking() => format!("{}  {}", question(recording, cursor), t!("ask-reveal")),
        Some(bookmark) => bookmark.note.clone(),
        None if stage.is_live() => t!("transport-live"),
        None if cursor < recording.end() || recording.ending.is_some() => {
            explain::step(&recording.state_at(cursor), stage.skips_calls())
                .map(|deed| deed.to_string())
                .unwrap_or_default()
        }
        None if stage.waiting() == Wait::Line => t!("transport-waiting"),
        None if stage.waiting() == Wait::Frame => t!("transport-paused"),
        None if recording.is_unrecorded() => t!("transport-unrecorded"),
        None => t!("transport-running"),
    };
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.add_space(4.0);
        if note.is_some() {
            widgets::icon(ui, Icon::BOOKMARK, theme.write.ink);
        }
        let mut job = prose::job(
            theme,
            &Span::message(&sentence),
            theme::PROSE,
            if stage.manner.is_asking() { theme.accent.ink } else { theme.text },
        );
        job.wrap = TextWrapping::truncate_at_width(ui.available_width());
        let response = ui.add(Label::new(job).truncate());
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Status, true, format!("{position}. {}", sentence.replace('`', "")))
        });
        if !stage.is_live() {
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(eframe::egui::accesskit::Live::Polite));
        }
    });
}
