//! The right-hand column: the canvas, a card for each picture, and the variables.

use eframe::egui::{Align, Frame, Label, Layout, Popup, RichText, ScrollArea, Ui};

use super::{Room, Stage, history, sketch};
use crate::app::command::Action;
use crate::app::kit::icons::Icon;
use crate::app::kit::widgets::{self, Button};
use crate::app::state::panes::PicturesPane;
use crate::course::Link;
use crate::recording::{Effects, Path, State};
use crate::views::theme::{self, Theme};
use crate::views::{self, Request, Scene, View};
use crate::words::t;

const NARROWEST_COLUMN: f32 = 420.0;

pub fn show(ui: &mut Ui, stage: &mut Stage) {
    ui.take_available_space();
    let theme = Theme::of(ui.ctx());
    let margin = Frame::new().inner_margin(10);
    let Some(recording) = stage.recording().filter(|recording| !recording.calls.is_empty()) else {
        margin.show(ui, |ui| widgets::muted(ui, t!("pictures-none")));
        return;
    };
    if stage.bench.is_stale() {
        ui.multiply_opacity(0.55);
    }
    let state = recording.state_at(stage.cursor);
    // A game that lives in a function has no variables once it has ended, so its last moment stays up.
    let lacks_values = |state: &State| {
        stage
            .bench
            .panes
            .pictures
            .named
            .iter()
            .filter_map(|view| view.of.as_ref())
            .any(|path| state.look_up(path).is_none())
    };
    let is_over = stage.cursor == recording.end() && lacks_values(&state);
    let state = is_over
        .then(|| recording.state_at(stage.cursor.saturating_sub(1)))
        .filter(|last| !lacks_values(last))
        .unwrap_or(state);
    if stage.is_live() {
        ui.style_mut().animation_time = 0.0;
    }
    history::show(ui, stage, &state);
    let has_canvas = stage.bench.kind().has_canvas();
    if has_canvas {
        margin.show(ui, |ui| sketch::show(ui, stage, recording));
        if stage.room == Room::Enlarged {
            return;
        }
    }
    let effects =
        if stage.manner.is_asking() || stage.is_live() || is_over { Effects::default() } else { state.effects() };
    let pointed = match &stage.pointed {
        Some(Link::Cell(path)) => Path::parse(path).and_then(|path| path.resolve(&state)).map(|(cell, _)| cell),
        _ => None,
    };
    let named = &stage.bench.panes.pictures.named;
    let views = if named.is_empty() && !has_canvas { views::automatic(&state) } else { named.clone() };
    let program = stage.bench.document().identity().to_owned();
    let pane = &mut stage.bench.panes.pictures;
    let mut memory = std::mem::take(&mut pane.memory);
    let lit = pointed.or(pane.history.as_ref().map(|(cell, ..)| *cell));
    let mut scene = Scene {
        state: &state,
        effects: &effects,
        theme,
        memory: &mut memory,
        lit,
        spotlight: stage.manner.is_presenting(),
        request: None,
    };

    ScrollArea::vertical().id_salt(program).auto_shrink(false).show(ui, |ui| {
        let top = if has_canvas { 0 } else { 10 };
        Frame::new().inner_margin(eframe::egui::Margin { top, ..10.into() }).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = theme::GAP;
            let added = pane.added.clone();
            let all: Vec<_> = added
                .iter()
                .chain(views.iter().filter(|view| !added.iter().any(|added| added.of == view.of)))
                .collect();
            let count = ((ui.available_width() / NARROWEST_COLUMN) as usize).clamp(1, 2).min(all.len() + 1);
            ui.columns(count, |columns| {
                for (index, view) in all.iter().enumerate() {
                    let id = (view.picture.id, &view.of, view.of.is_none().then_some(index));
                    columns[index % count]
                        .vertical(|ui| ui.push_id(id, |ui| card(ui, &mut scene, view, index < added.len(), pane)));
                }
                theme.card().show(&mut columns[all.len() % count], |ui| {
                    ui.vertical(|ui| {
                        widgets::caption(ui, &t!("pictures-variables"));
                        ui.push_id("variables", |ui| views::variables(ui, &mut scene));
                    });
                });
            });
        });
    });
    match scene.request.take() {
        Some(Request::History(cell, name)) => pane.history = (lit != Some(cell)).then_some((cell, name, stage.cursor)),
        Some(Request::Step(step)) => stage.actions.push(Action::Step(step)),
        Some(Request::Picture(name)) => add_picture(pane, &state, &name),
        None => {}
    }
    pane.memory = memory;
}

fn add_picture(pane: &mut PicturesPane, state: &State, name: &str) {
    pane.added.retain(|view| view.of.as_deref() != Some(name));
    pane.added.insert(0, views::of(state, name));
}

fn card(ui: &mut Ui, scene: &mut Scene, view: &View, is_added: bool, pane: &mut PicturesPane) {
    let theme = scene.theme;
    let key = (view.picture.id, view.of.clone());
    let shown = view.shown_as(pane.shown_as.get(&key).unwrap_or(&view.picture));
    theme.card().inner_margin(eframe::egui::Margin { top: 6, ..theme::PADDING.into() }).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if is_added && Button::icon_only(Icon::CLOSE, t!("close")).show(ui).clicked() {
                    pane.added.retain(|added| added != view);
                }
                let value = view.of.as_ref().and_then(|path| scene.state.look_up(path));
                if let Some(value) = value {
                    let label = RichText::new(format!("{} ▾", shown.picture.name_for(scene.state, value)))
                        .color(theme.muted)
                        .small();
                    let button = ui
                        .add(eframe::egui::Button::new(label).frame_when_inactive(false))
                        .accessible_name(t!("pictures-show-as", name = view.of.as_deref().unwrap_or_default()));
                    Popup::menu(&button).show(|ui| {
                        widgets::caption(ui, &t!("pictures-show-as", name = ""));
                        for picture in views::choices(scene.state, value) {
                            if ui
                                .selectable_label(picture == shown.picture, picture.name_for(scene.state, value))
                                .clicked()
                            {
                                pane.shown_as.insert(key.clone(), picture);
                            }
                        }
                    });
                }
                let title = match (&view.title, view.of.as_ref().filter(|_| shown.picture.is_of_value())) {
                    (None, Some(path)) => RichText::new(path).font(theme::mono(theme::PROSE)),
                    (title, _) => RichText::new(title.clone().unwrap_or_else(|| shown.picture.name()))
                        .font(theme::bold(theme::NORMAL)),
                };
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(title).truncate()));
            });
        });
        ui.push_id(shown.picture.id, |ui| views::draw(ui, scene, &shown));
    });
}
