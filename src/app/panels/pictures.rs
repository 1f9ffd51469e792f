//! The right-hand column: the canvas, a card for each picture, and the variables.

use eframe::egui::{Align, Frame, Label, Layout, Popup, RichText, ScrollArea, Ui};

use super::{Stage, history, sketch};
use crate::app::command::Action;
use crate::app::kit::icons::Icon;
use crate::app::kit::widgets::{self, Button};
use crate::app::state::bench::Look;
use crate::course::{Link, Show, View};
use crate::recording::{Effects, Path, State};
use crate::views::theme::{self, Theme};
use crate::views::{self, Request, Scene};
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
        stage.bench.views.iter().filter_map(|view| view.of.as_ref()).any(|path| state.look_up(path).is_none())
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
    if recording.canvas.size.is_some() {
        margin.show(ui, |ui| sketch::show(ui, stage, recording));
        if stage.enlarged {
            return;
        }
    }
    let effects = if stage.asking || stage.is_live() || is_over { Effects::default() } else { state.effects() };
    let pointed = match &stage.pointed {
        Some(Link::Cell(path)) => Path::parse(path).and_then(|path| path.resolve(&state)).map(|(cell, _)| cell),
        _ => None,
    };
    let named = &stage.bench.views;
    let views =
        if named.is_empty() && recording.canvas.size.is_none() { views::automatic(&state) } else { named.clone() };
    let look = &mut stage.bench.look;
    let mut memory = std::mem::take(&mut look.memory);
    let lit = pointed.or(look.history.as_ref().map(|(cell, ..)| *cell));
    let mut scene = Scene {
        state: &state,
        effects: &effects,
        theme,
        memory: &mut memory,
        lit,
        spotlight: stage.presenting,
        request: None,
    };

    ScrollArea::vertical().id_salt(&stage.bench.title).auto_shrink(false).show(ui, |ui| {
        let top = if recording.canvas.size.is_some() { 0 } else { 10 };
        Frame::new().inner_margin(eframe::egui::Margin { top, ..10.into() }).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = theme::GAP;
            let added = look.added.clone();
            let all: Vec<_> = added
                .iter()
                .chain(views.iter().filter(|view| !added.iter().any(|added| added.of == view.of)))
                .collect();
            let count = ((ui.available_width() / NARROWEST_COLUMN) as usize).clamp(1, 2).min(all.len() + 1);
            ui.columns(count, |columns| {
                for (index, view) in all.iter().enumerate() {
                    let id = (view.show, &view.of, view.of.is_none().then_some(index));
                    columns[index % count]
                        .vertical(|ui| ui.push_id(id, |ui| card(ui, &mut scene, view, index < added.len(), look)));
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
        Some(Request::History(cell, name)) => look.history = (lit != Some(cell)).then_some((cell, name, stage.cursor)),
        Some(Request::Step(step)) => stage.actions.push(Action::Step(step)),
        Some(Request::Picture(name)) => add_picture(look, &state, &name),
        None => {}
    }
    look.memory = memory;
}

fn add_picture(look: &mut Look, state: &State, name: &str) {
    look.added.retain(|view| view.of.as_deref() != Some(name));
    let show = state.look_up(name).and_then(|value| views::choices(state, value).next()).unwrap_or_default();
    look.added.insert(0, View::new(show, name));
}

fn card(ui: &mut Ui, scene: &mut Scene, view: &View, is_added: bool, look: &mut Look) {
    let theme = scene.theme;
    let key = format!("{:?} {:?}", view.show, view.of);
    let shown = View { show: look.shown_as.get(&key).copied().unwrap_or(view.show), ..view.clone() };
    theme.card().inner_margin(eframe::egui::Margin { top: 6, ..theme::PADDING.into() }).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if is_added && Button::icon_only(Icon::CLOSE, t!("close")).show(ui).clicked() {
                    look.added.retain(|added| added != view);
                }
                let value = view.of.as_ref().and_then(|path| scene.state.look_up(path));
                if let Some(value) = value {
                    let label = RichText::new(format!("{} ▾", views::name_for(shown.show, scene.state, value)))
                        .color(theme.muted)
                        .small();
                    let button = ui
                        .add(eframe::egui::Button::new(label).frame_when_inactive(false))
                        .accessible_name(t!("pictures-show-as", name = view.of.as_deref().unwrap_or_default()));
                    Popup::menu(&button).show(|ui| {
                        widgets::caption(ui, &t!("pictures-show-as", name = ""));
                        for show in views::choices(scene.state, value).chain([Show::References, Show::Calls]) {
                            if ui
                                .selectable_label(show == shown.show, views::name_for(show, scene.state, value))
                                .clicked()
                            {
                                look.shown_as.insert(key.clone(), show);
                            }
                        }
                    });
                }
                let title = match (&view.title, view.of.as_ref().filter(|_| shown.show.needs_value())) {
                    (None, Some(path)) => RichText::new(path).font(theme::mono(theme::PROSE)),
                    (title, _) => RichText::new(title.clone().unwrap_or_else(|| views::name(shown.show)))
                        .font(theme::bold(theme::NORMAL)),
                };
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(title).truncate()));
            });
        });
        ui.push_id(shown.show, |ui| views::draw(ui, scene, &shown));
    });
}
