//! The right-hand column: the canvas, and a card for each picture, all in sight at once.

use eframe::egui::{CentralPanel, Frame, Margin, Panel, ScrollArea, Ui};

use super::tile::{self, Card, Wish};
use super::{Room, Stage, code, feedback, history, sketch, watches};
use crate::app::command::Action;
use crate::app::kit::widgets;
use crate::app::state::panes::PicturesPane;
use crate::course::Link;
use crate::recording::{Effects, Path, State};
use crate::views::theme::Theme;
use crate::views::{Look, Request, Tile};
use crate::why::Question;
use crate::words::t;

/// Below this many pixels for each of a picture's own units, its text cannot be read.
const SMALLEST_SCALE: f32 = 0.8;

pub fn show(ui: &mut Ui, stage: &mut Stage) {
    column(ui, stage);
    stage.bench.panes.pictures.easel.wait(ui.ctx());
}

fn column(ui: &mut Ui, stage: &mut Stage) {
    ui.take_available_space();
    let theme = Theme::of(ui.ctx());
    let margin = Frame::new().inner_margin(10);
    if let Some(case) = &stage.case {
        ScrollArea::both()
            .auto_shrink(false)
            .show(ui, |ui| margin.show(ui, |ui| theme.card().show(ui, |ui| feedback::picture(ui, case))));
        return;
    }
    let Some(reading) = stage.reading.filter(|reading| !reading.calls.is_empty()) else {
        margin.show(ui, |ui| widgets::muted(ui, t!("pictures-none")));
        return;
    };
    let state = reading.state_at(stage.cursor);
    history::show(ui, stage, &state);
    watches::show(ui, stage, reading);
    if stage.bench.kind().has_canvas() {
        let margin = margin.inner_margin(Margin { bottom: 0, ..10.into() });
        margin.show(ui, |ui| sketch::show(ui, stage, reading));
        if stage.room == Room::Enlarged {
            return;
        }
    }
    if stage.room == Room::Spread && !stage.is_live() {
        let panel = Panel::left("code under the game").exact_size(ui.available_width() * 0.55);
        panel.frame(Frame::new().fill(theme.code)).show(ui, |ui| code::show(ui, stage));
    }
    let is_live = stage.is_live();
    stage.bench.panes.pictures.studio.study(reading, !is_live && reading.is_settled());
    CentralPanel::default().frame(Frame::new().inner_margin(6)).show(ui, |ui| {
        if stage.bench.is_stale() {
            ui.multiply_opacity(0.55);
        }
        cards(ui, stage, &state);
    });
}

fn cards(ui: &mut Ui, stage: &mut Stage, state: &State) {
    let (is_asking, is_live) = (stage.manner.is_asking(), stage.is_live());
    let effects = if is_asking || is_live { Effects::default() } else { state.effects() };
    let pointed = match &stage.pointed {
        Some(Link::Cell(path)) => Path::parse(path).and_then(|path| path.resolve(state)).map(|(cell, _)| cell),
        _ => None,
    };
    let pointed = pointed.or_else(|| stage.bench.panes.chain.as_ref()?.lit(state.step)?.cell);
    let pane = &mut stage.bench.panes.pictures;
    let look = Look {
        lit: pointed.or(pane.history.as_ref().map(|(cell, ..)| *cell)),
        is_asking,
        now: ui.ctx().time(),
        motion: if is_live { 0.0 } else { ui.style().animation_time },
        ..Look::still(state, &effects, Theme::of(ui.ctx()))
    };
    let mut tiles = pane.tiles(state);
    let enlarged = tiles.iter().find(|tile| Some(&tile.key) == pane.enlarged.as_ref()).cloned();
    pane.enlarged = enlarged.as_ref().map(|tile| tile.key.clone());
    tiles = enlarged.map_or(tiles, |tile| vec![tile]);
    let area = ui.max_rect();
    let smallest = (SMALLEST_SCALE / ui.ctx().zoom_factor()).clamp(0.65, SMALLEST_SCALE);
    let mut places = pane.studio.arrange(look, &tiles, area.size(), smallest);
    for place in &mut places {
        place.card = place.card.translate(area.min.to_vec2());
    }
    let mut wishes = Vec::new();
    for index in 0..tiles.len() {
        let card = Card { tiles: &tiles, places: &places, index, look, has_spotlight: stage.manner.is_presenting() };
        wishes.extend(tile::show(ui, &card, pane).map(|wish| (index, wish)));
    }
    for (index, wish) in wishes {
        stage.actions.extend(grant(pane, state, &tiles, index, wish));
        ui.ctx().request_repaint();
    }
}

fn grant(pane: &mut PicturesPane, state: &State, tiles: &[Tile], index: usize, wish: Wish) -> Option<Action> {
    let (choices, key) = (&mut pane.arrangement.choices, &tiles[index].key);
    match wish {
        Wish::Request(Request::Step(step)) => return Some(Action::Step(step)),
        Wish::Request(Request::Why(cell, name)) => return Some(Action::Why(Question::Cell(cell, name))),
        Wish::Request(Request::History(cell, name)) => {
            let is_open = pane.history.as_ref().is_some_and(|(open, ..)| *open == cell);
            pane.history = (!is_open).then_some((cell, name, state.step));
        }
        Wish::Request(Request::Picture(name)) => choices.add(pane.studio.view_of(state, &name)),
        Wish::Request(Request::Fold(call, is_folded)) => pane.studio.fold(&tiles[index], call, is_folded),
        Wish::Request(Request::Switch) => choices.switch(key),
        Wish::ShowAs(picture) => choices.show_as(key, picture),
        Wish::Toggle(picture) => choices.toggle(picture, tiles.iter().any(|tile| tile.view.picture == picture)),
        Wish::Track(columns) => choices.track = columns,
        Wish::MoveTo(to) => choices.reorder(tiles, index, to),
        Wish::Hide => choices.hide(key),
        Wish::Reset => *choices = Default::default(),
        Wish::Enlarge => pane.enlarged = pane.enlarged.is_none().then(|| key.clone()),
    }
    None
}
