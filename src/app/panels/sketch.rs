//! A sketch's canvas, which passes keys and clicks to the game while it is being played.

use eframe::egui::{Align, CursorIcon, Layout, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::{Room, Stage};
use crate::app::command::{Action, Command};
use crate::app::kit::icons::Icon;
use crate::app::kit::widgets::{self, Button, Weight};
use crate::app::state::controls::{Controls, Reach};
use crate::protocol::Gesture;
use crate::recording::Recording;
use crate::views::theme::{self, Theme};
use crate::why::Question;
use crate::words::{grouped, t};

pub fn show(ui: &mut Ui, stage: &mut Stage, recording: &Recording) {
    let theme = Theme::of(ui.ctx());
    let [left, top, width, height] = recording.canvas.area();
    let (corner, size) = (vec2(left, top), vec2(width, height));
    let is_enlarged = stage.room == Room::Enlarged;
    let share = match stage.room {
        Room::Enlarged => 1.0,
        Room::Spread | Room::Compared => 0.72,
        Room::Beside if size.y > size.x && size.y > ui.available_height() => 0.72,
        Room::Beside => 0.58,
    };
    let room = vec2(ui.available_width(), (ui.available_height() - theme::CONTROL_HEIGHT - theme::GAP) * share);
    let can_be_played = stage.room != Room::Compared && ui.memory(|memory| memory.top_modal_layer().is_none());
    let scale = (room / size).min_elem().clamp(0.01, if is_enlarged { 8.0 } else { 2.0 });
    let (_, strip) = ui.allocate_space(vec2(room.x, if is_enlarged { room.y.max(1.0) } else { size.y * scale }));
    let rect = Rect::from_min_size((strip.center() - size * scale / 2.0).round(), size * scale);
    let response = ui.interact(rect, ui.scope_id().with("canvas"), Sense::CLICK | Sense::DRAG);
    let (is_live, frame) = (stage.is_live(), recording.canvas.frame_at(stage.cursor));
    response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, t!("sketch-canvas", frame = frame)));
    stage.bench.panes.pictures.easel.paint(ui.painter(), rect, recording, stage.cursor);
    ui.painter().rect_stroke(
        rect,
        0,
        if is_live { Stroke::new(2.0, theme.accent.ink) } else { theme.line() },
        StrokeKind::Outside,
    );

    if let Some(Question::Pixel(x, y)) =
        stage.bench.panes.chain.as_ref().map(|chain| &chain.question).filter(|_| !is_live)
    {
        // One of the two rings shows against any colour.
        for (width, colour) in [(4.5, theme.surface), (2.0, theme.accent.ink)] {
            ui.painter().circle_stroke(
                rect.min + (vec2(*x, *y) - corner) * scale,
                11.0 - width / 2.0,
                Stroke::new(width, colour),
            );
        }
    }

    // At the end of a run, a plain click plays on.
    let is_asked = !is_live && (response.secondary_clicked() || response.clicked() && stage.cursor < recording.end());
    let on_canvas = |at: Pos2| ((at - rect.min) / scale + corner).to_pos2();
    if !is_live {
        stage.bench.panes.pictures.controls = Controls::default();
    }
    if let Some(at) = response.interact_pointer_pos().filter(|_| is_asked && can_be_played) {
        let point = on_canvas(at);
        stage.actions.push(Action::Why(Question::Pixel(point.x, point.y)));
    } else if is_live && can_be_played {
        let reach = Reach {
            has_keys: !ui.ctx().text_edit_focused(),
            has_pointer: response.contains_pointer(),
            repeats_keys: recording.program_kind().library().is_some_and(|library| library.repeats_keys),
        };
        let gestures = ui.input(|input| stage.bench.panes.pictures.controls.read(&input.events, on_canvas, reach));
        if gestures.iter().any(|gesture| matches!(gesture, Gesture::KeyDown(_))) {
            // Otherwise an arrow key or Space would also work a button.
            ui.memory_mut(|memory| memory.stop_text_input());
        }
        if !gestures.is_empty() {
            stage.actions.push(Action::Gestures(gestures));
        }
    } else if can_be_played
        && response.on_hover_cursor(CursorIcon::PointingHand).clicked()
        && stage.cursor == recording.end()
    {
        stage.actions.push(if recording.ending.is_some() { Command::Run } else { Command::PauseOrResume }.into());
    }

    let is_pointed_at = ui.rect_contains_pointer(rect);
    ui.horizontal(|ui| {
        let state = if stage.reading.is_some_and(|reading| reading.is_replaying()) {
            t!("sketch-replaying", frame = grouped(recording.canvas.frame_count()))
        } else if is_live {
            t!("sketch-live")
        } else {
            t!("sketch-paused", frame = grouped(frame))
        };
        if is_live || recording.canvas.frame_count() > 0 {
            widgets::muted(ui, state);
        }
        if can_be_played && !is_live && is_pointed_at {
            widgets::muted(ui, t!("sketch-why"));
        } else if let Some(bearing) = recording.bearing_at(stage.cursor).filter(|_| !is_live) {
            let [x, y, heading] = bearing.map(brief);
            widgets::muted(ui, t!("sketch-bearing", x = x, y = y, heading = heading));
        }
        if can_be_played {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                Button::icon_only(Icon::ENLARGE, t!("command-enlarge"))
                    .weight(if is_enlarged { Weight::Selected } else { Weight::Quiet })
                    .does(Command::Enlarge.into(), ui, stage.actions);
            });
        }
    });
}

/// Without a sign on a number that rounds to nothing.
fn brief(number: f32) -> String {
    ((number * 10.0).round() / 10.0 + 0.0).to_string()
}
