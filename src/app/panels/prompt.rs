//! The prompt: a box to type Python in, under what has been typed and answered so far.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Align, Frame, Id, Key, KeyboardShortcut, Label, Layout, Margin, Modifiers, Panel, Popup, Rect};
use eframe::egui::{RichText, ScrollArea, TextEdit, Ui, vec2};

use crate::app::command::{Action, Command};
use crate::app::kit::icons::Icon;
use crate::app::kit::prose;
use crate::app::kit::widgets::{self, Button, Weight};
use crate::app::state::editing::{self, Edit};
use crate::app::state::prompt::{Entry, Place, Prompt};
use crate::app::state::stepper::Stepper;
use crate::explain;
use crate::protocol::{Effect, PICTURED};
use crate::recording::{Direction, Effects, Recording, StepKind};
use crate::runner::Halt;
use crate::text::shorten;
use crate::views::theme::{self, Theme};
use crate::views::tiling::HEADER;
use crate::views::{self, Look, Studio, Tile};
use crate::words::{grouped, t};

const LONGEST_TEXT: usize = 2000;
const PICTURE_HEIGHT: f32 = 190.0;

/// `stepper` is that of the run on show, if it has any steps.
pub fn show(ui: &mut Ui, prompt: &mut Prompt, stepper: Option<&Stepper>, actions: &mut Vec<Action>) {
    ui.take_available_space();
    let places = stepper.map(places).unwrap_or_default();
    let chosen = prompt.frame.and_then(|(spot, frame)| places.get(frame).filter(|place| place.spot == spot));
    let place = chosen.or(places.last()).filter(|_| !prompt.is_plain).cloned();
    ui.horizontal(|ui| {
        ui.set_height(theme::CONTROL_HEIGHT);
        widgets::heading(ui, &t!("prompt"), theme::PROSE);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            Button::icon_only(Icon::CLOSE, t!("prompt-close")).does(Action::ClosePrompt, ui, actions);
            if !places.is_empty() {
                chooser(ui, prompt, &places, place.as_ref());
            }
        });
    });
    let frame = Frame::new().inner_margin(Margin { top: 6, ..Margin::ZERO });
    Panel::bottom("prompt box")
        .resizable(false)
        .show_separator_line(false)
        .frame(frame)
        .show(ui, |ui| field(ui, prompt, place.clone()));
    ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).min_scrolled_height(0.0).show(ui, |ui| {
        if prompt.entries.is_empty() {
            prose::message(ui, &if place.is_some() { t!("prompt-help") } else { t!("prompt-help-plain") });
        }
        let count = prompt.entries.len();
        let mut heading = None;
        for (index, entry) in prompt.entries.iter_mut().enumerate() {
            let name = entry.place.as_ref().map_or_else(|| t!("prompt-plain"), |place| place.name.clone());
            if heading.replace(name.clone()).as_ref() != Some(&name) && (entry.place.is_some() || !places.is_empty()) {
                ui.label(RichText::new(name).font(theme::regular(11.0)).color(Theme::of(ui.ctx()).muted));
            }
            ui.push_id(index, |ui| exchange(ui, entry));
            let is_here = entry.place.as_ref().zip(stepper).is_some_and(|(place, it)| place.spot.0 == it.number());
            if index + 1 == count && is_here {
                offers(ui, entry, actions);
            }
        }
        if prompt.is_busy() && Button::new(t!("prompt-stop")).icon(Icon::STOP).show(ui).clicked() {
            prompt.stop();
        }
    });
}

/// One for each frame at the step that is shown, the outermost first.
fn places(stepper: &Stepper) -> Vec<Place> {
    let recording = stepper.run().read();
    let (state, spot) = (recording.state_at(stepper.cursor()), (stepper.number(), stepper.cursor()));
    let step = if state.step == recording.end() {
        t!("prompt-end")
    } else {
        t!("prompt-step", step = grouped(stepper.number_of(state.step)))
    };
    let mut calls: Vec<_> = state.stack().collect();
    calls.reverse();
    // A program that is one comment has no step, and one that cannot be read has no frame either.
    calls.retain(|_| recording.end() > 0);
    // It is too late to change anything once an error has been raised, so the line that raised it is tried again.
    let changed_at = match recording.kind(state.step) {
        Some(StepKind::Raise) => recording.statement_of(state.step),
        kind => (kind.is_some() || recording.ending.is_none()).then_some(state.step),
    };
    let place = |(frame, call): (usize, u32)| {
        let function = state.object(recording.calls[call as usize].frame).label.text().to_owned();
        let name = if frame == 0 { step.clone() } else { t!("prompt-in", step = step.as_str(), function = function) };
        Place { spot, frame, changed_at, name }
    };
    calls.into_iter().enumerate().map(place).collect()
}

fn chooser(ui: &mut Ui, prompt: &mut Prompt, places: &[Place], place: Option<&Place>) {
    let name = place.map_or_else(|| t!("prompt-plain"), |place| place.name.clone());
    let room = (ui.available_width() / 7.5) as usize;
    let button =
        Button::new(shorten(&name, room.saturating_sub(6).max(6))).icon(Icon::DOWN).weight(Weight::Quiet).show(ui);
    Popup::menu(&button).show(|ui| {
        widgets::menu_list(ui).show(ui, |ui| {
            for other in places.iter().rev() {
                if ui.selectable_label(place.is_some_and(|place| place.frame == other.frame), &other.name).clicked() {
                    (prompt.frame, prompt.is_plain) = (Some((other.spot, other.frame)), false);
                    prompt.wants_focus = true;
                }
            }
            if ui.selectable_label(place.is_none(), t!("prompt-plain")).clicked() {
                (prompt.is_plain, prompt.wants_focus) = (true, true);
            }
        });
    });
}

fn field(ui: &mut Ui, prompt: &mut Prompt, place: Option<Place>) {
    let id = Id::unique("prompt");
    let mut has_changed = std::mem::take(&mut prompt.wants_focus);
    if has_changed {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    let is_pressed = |key| {
        ui.memory(|memory| memory.has_focus(id))
            && ui.input_mut(|it| it.modifiers.is_none() && it.consume_key(Modifiers::NONE, key))
    };
    let last_line = prompt.typed.rsplit('\n').next().unwrap_or_default().trim();
    // As in Python's own prompt, an empty line ends a block.
    let goes_on = last_line.ends_with(':') || prompt.typed.contains('\n') && !last_line.is_empty();
    if is_pressed(Key::Enter) {
        let end = prompt.typed.len();
        if goes_on {
            _ = editing::apply(Edit::NewLine, &mut prompt.typed, end..end)
        } else {
            prompt.submit(place)
        }
        has_changed = true;
    }
    for (key, is_earlier) in [(Key::ArrowUp, true), (Key::ArrowDown, false)] {
        let is_recalled = prompt.entries.iter().any(|entry| entry.text == prompt.typed);
        if (is_recalled || !prompt.typed.contains('\n')) && is_pressed(key) {
            prompt.recall(is_earlier);
            has_changed = true;
        }
    }
    if has_changed {
        let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(prompt.typed.chars().count()))));
        state.store(ui.ctx(), id);
        ui.ctx().request_repaint();
    }
    let edit = TextEdit::multiline(&mut prompt.typed)
        .id(id)
        .font(theme::mono(theme::CODE))
        .hint_text(t!("prompt-hint"))
        .return_key(KeyboardShortcut::new(Modifiers::SHIFT, Key::Enter))
        .margin(vec2(8.0, 6.0))
        .desired_rows(1)
        .desired_width(f32::INFINITY);
    ScrollArea::vertical()
        .max_height(150.0)
        .min_scrolled_height(150.0)
        .stick_to_bottom(true)
        .show(ui, |ui| ui.add(edit).accessible_name(t!("prompt-hint")));
}

fn exchange(ui: &mut Ui, entry: &mut Entry) {
    let theme = Theme::of(ui.ctx());
    ui.spacing_mut().item_spacing.y = 3.0;
    let code = |ui: &mut Ui, text: &str, colour| {
        let text = RichText::new(shorten(text.trim_end(), LONGEST_TEXT)).font(theme::mono(theme::CODE)).color(colour);
        ui.add(Label::new(text).wrap().selectable(true));
    };
    code(ui, &format!(">>> {}", entry.text.replace('\n', "\n... ")), theme.accent.ink);
    let answer = match &entry.answer {
        None => return widgets::muted(ui, t!("prompt-working")),
        Some(Err(Halt::Stopped)) if entry.place.is_none() => return widgets::muted(ui, t!("prompt-stopped-plain")),
        Some(Err(Halt::Stopped)) => return widgets::muted(ui, t!("prompt-stopped")),
        Some(Err(Halt::Limit(limit))) => return prose::message(ui, &explain::outcome(*limit).to_string()),
        Some(Err(Halt::Crashed)) => return prose::message(ui, &explain::Cause::Crash.to_string()),
        Some(Ok(answer)) => answer,
    };
    if !answer.printed.is_empty() {
        code(ui, &answer.printed, theme.text);
    }
    match &answer.result {
        Ok(Some(value)) if value != "None" || answer.printed.is_empty() && answer.effect != Effect::Changed => {
            code(ui, value, theme.text)
        }
        Ok(_) => {}
        Err(failure) => {
            code(ui, &failure.last_line(), theme.bad.ink);
            if let Some(explanation) = &entry.explanation {
                prose::message(ui, &explanation.to_string());
            }
        }
    }
    if let Some((recording, studio)) = &mut entry.picture {
        picture(ui, recording, studio);
    }
}

fn picture(ui: &mut Ui, recording: &Recording, studio: &mut Studio) -> Option<()> {
    let (state, effects) = (recording.state_at(0), Effects::default());
    state
        .look_up(PICTURED)
        .filter(|&value| state.is_structure(value) && state.get(value).is_some_and(|it| !it.items.is_empty()))?;
    let tiles = [Tile::of(studio.view_of(&state, PICTURED))];
    let look = Look::still(&state, &effects, Theme::of(ui.ctx()));
    let place = studio.arrange(look, &tiles, vec2(ui.available_width(), PICTURE_HEIGHT + HEADER), 0.7).pop()?;
    let scale = place.scale.min(1.0);
    let room = place.inside()?.size() / scale;
    let room = room.min(studio.figure(look, &tiles, 0, place.shape, room).size);
    let mut figure = studio.figure(look, &tiles, 0, place.shape, room);
    figure.spots.iter_mut().for_each(|spot| spot.click = None);
    let (id, rect) = ui.allocate_space(room * scale);
    if ui.is_rect_visible(rect) {
        views::paint(ui, id, Rect::from_min_size(rect.min, figure.window.size() * scale), figure, false);
    }
    Some(())
}

/// What can be done next with the latest entry.
fn offers(ui: &mut Ui, entry: &Entry, actions: &mut Vec<Action>) {
    let value = entry.answer.as_ref().and_then(|answer| answer.as_ref().ok()?.result.as_ref().ok()?.as_deref());
    ui.horizontal_wrapped(|ui| {
        if entry.is_change() {
            let Some(alteration) = entry.alteration() else { return widgets::muted(ui, t!("prompt-too-late")) };
            widgets::muted(ui, t!("prompt-unchanged"));
            Button::new(t!("prompt-what-if")).icon(Icon::RUN).weight(Weight::Primary).does(
                Action::WhatIf(alteration),
                ui,
                actions,
            );
        } else if let Some(value) = value.filter(|_| !entry.text.contains('\n')) {
            Button::new(t!("prompt-watch")).does(Action::Watch(entry.text.clone()), ui, actions);
            if matches!(value, "True" | "False") && Button::new(t!("prompt-stop-when")).show(ui).clicked() {
                actions.extend([Action::StopWhen(entry.text.clone()), Command::ToStop(Direction::Forward).into()]);
            }
        }
    });
}
