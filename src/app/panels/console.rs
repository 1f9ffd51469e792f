//! What the program has printed up to the current step, and the place to type.

use std::ops::Range;

use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, Context, CursorIcon, Event, Frame, Id, Key, Layout, Modifiers, Popup, Pos2, Rect, Response, Role,
    ScrollArea, Sense, TextEdit, Ui, UiBuilder, WidgetInfo, style::ScrollAnimation, vec2,
};

use super::Stage;
use crate::app::command::{Action, Command};
use crate::app::kit::direction;
use crate::app::kit::{inks, prose, widgets};
use crate::app::state::panes::ConsolePane;
use crate::recording::{Console, Recording};
use crate::runner::Wait;
use crate::terminal::{Point, Row};
use crate::views::theme::{self, Theme};
use crate::why::Question;
use crate::words::t;

pub const ROW: f32 = 18.0;
const NARROWEST: usize = 30;
/// With less room than this after a prompt, the answer is typed on the next row.
const FIELD_COLUMNS: usize = 18;
/// Positions on the screen lose precision beyond about this many rows; rewinding shows the earlier ones.
const MOST_ROWS: usize = 100_000;

/// One id on whatever line it is, or the box would lose the keyboard as the console scrolls.
fn field() -> Id {
    Id::unique("console input")
}

/// Takes the keys that mean more to a terminal than to a text box, before any shortcut can.
pub fn take_keys(context: &Context, pane: &mut ConsolePane, actions: &mut Vec<Action>) {
    let is_typed_in = context.memory(|memory| memory.has_focus(field()));
    let takes_copy = pane.selection.is_some() && (is_typed_in || !context.text_edit_focused());
    context.input_mut(|input| {
        input.events.retain(|event| {
            match event {
                Event::Copy if takes_copy => pane.wants_copy = true,
                Event::Paste(text) if is_typed_in && text.contains(['\n', '\r']) => {
                    let pasted = std::mem::take(&mut pane.typed) + &text.replace("\r\n", "\n").replace('\r', "\n");
                    actions.extend(pasted.lines().map(|line| Action::Type(line.to_owned())));
                }
                Event::Key { key, modifiers, pressed: true, .. }
                    if is_typed_in
                        && modifiers.matches_exact(Modifiers::CTRL)
                        && (*key == Key::D || *key == Key::Z && pane.typed.is_empty()) =>
                {
                    actions.extend(end_input(pane));
                }
                _ => return true,
            }
            false
        });
    });
}

fn end_input(pane: &mut ConsolePane) -> impl Iterator<Item = Action> + use<> {
    let last = Some(std::mem::take(&mut pane.typed)).filter(|typed| !typed.is_empty());
    last.map(Action::Type).into_iter().chain([Command::EndInput.into()])
}

pub fn show(ui: &mut Ui, stage: &mut Stage) {
    ui.take_available_space();
    let Some(recording) = stage.recording() else { return };
    let is_asking = stage.waiting() == Wait::Line && stage.cursor == recording.end();
    header(ui, stage, recording, is_asking);
    let (console, span) = (&recording.console, recording.console.span_at(stage.cursor));
    let moment =
        stage.spot().map(|(run, _)| (run, span.start + span.end + if is_asking { recording.end() } else { 0 }));
    let pane = &mut stage.bench.panes.console;
    let is_new = std::mem::replace(&mut pane.followed, moment) != moment;
    let letter = theme::character_width(theme::CODE);
    let columns = (((ui.available_width() - 10.0) / letter) as usize).max(NARROWEST);
    pane.terminal.go_to(console, span, columns);
    let (filled, mut cursor) = (pane.terminal.filled(), pane.terminal.cursor());
    if cursor.1 + FIELD_COLUMNS > columns {
        cursor = (cursor.0 + 1, 0);
    }
    let end = filled.end.max(if is_asking { cursor.0 + 1 } else { 0 });
    let rows = filled.start.max(end.saturating_sub(MOST_ROWS))..end;
    pane.selection.take_if(|ends| ends.iter().any(|(row, _)| !rows.contains(row)));
    if std::mem::take(&mut pane.wants_copy) {
        copy(ui, pane, console, None);
    }

    ScrollArea::both().auto_shrink(false).min_scrolled_height(0.0).show_viewport(ui, |ui, viewport| {
        let (_, area) = ui.allocate_space(vec2(0.0, rows.len() as f32 * ROW));
        let mut sheet =
            Sheet { console, pane, rows: rows.clone(), origin: area.min, is_asking, actions: stage.actions };
        sheet.follow_pointer(ui);
        let first = rows.start + (viewport.top().max(0.0) / ROW) as usize;
        for number in first..rows.end.min(rows.start + (viewport.bottom() / ROW) as usize + 1) {
            sheet.row(ui, number);
        }
        let last = if is_asking { cursor.0 } else { end.saturating_sub(1) }.max(rows.start);
        if is_asking {
            // It is laid out even when it is out of sight, so that it keeps the keyboard.
            let width = sheet.galley(ui, last).size().x.max(cursor.1 as f32 * letter);
            let place = Rect::from_min_size(
                sheet.corner(last) + vec2(width, 0.0),
                vec2((viewport.width() - width - 10.0).max(FIELD_COLUMNS as f32 * letter), ROW),
            );
            let layout = UiBuilder::new().max_rect(place).layout(Layout::left_to_right(Align::Center));
            ui.scope_builder(layout, |ui| input(ui, sheet.pane, sheet.actions, is_new));
        }
        if is_new {
            let row = Rect::from_min_size(sheet.corner(last), vec2(1.0, ROW));
            ui.scroll_to_rect_animation(row, None, ScrollAnimation::none());
        }
    });
}

fn header(ui: &mut Ui, stage: &mut Stage, recording: &Recording, is_asking: bool) {
    ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = 14.0;
        ui.spacing_mut().button_padding.y = 0.0;
        widgets::caption(ui, &t!("console"));
        for (name, text) in recording.written.iter().take(3) {
            let label = match stage.bench.has_kept(name) {
                Some(false) => t!("console-wrote-unsaved", name = name.as_str()),
                _ => t!("console-wrote", name = name.as_str()),
            };
            Popup::menu(&ui.small_button(label)).width(360.0).show(|ui| {
                let note = match stage.bench.has_kept(name) {
                    Some(true) => t!("console-kept"),
                    Some(false) => t!("console-not-kept"),
                    None => t!("console-never-kept"),
                };
                widgets::muted(ui, note);
                ScrollArea::vertical()
                    .max_height(300.0)
                    .show(ui, |ui| prose::listing(ui, &crate::text::shorten(text, 20_000), false));
            });
        }
        // Only a program that reads to the end has a use for it.
        if is_asking && recording.files.iter().any(|file| file.text.contains("EOFError") || file.text.contains("stdin"))
        {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui.small_button(t!("console-end")).clicked() {
                    stage.actions.extend(end_input(&mut stage.bench.panes.console));
                }
            });
        }
    });
}

/// Copies these rows, or else the selection.
fn copy(ui: &Ui, pane: &mut ConsolePane, console: &Console, rows: Option<&Range<usize>>) {
    let whole = rows.filter(|rows| !rows.is_empty()).map(|rows| (rows.start, 0)..(rows.end - 1, usize::MAX));
    if let Some(span) = whole.or(pane.selection.map(|[from, to]| from.min(to)..from.max(to))) {
        ui.ctx().copy_text(pane.terminal.text(console, span));
    }
}

/// The rows on the screen.
struct Sheet<'a> {
    console: &'a Console,
    pane: &'a mut ConsolePane,
    rows: Range<usize>,
    origin: Pos2,
    is_asking: bool,
    actions: &'a mut Vec<Action>,
}

impl Sheet<'_> {
    fn corner(&self, number: usize) -> Pos2 {
        self.origin + vec2(0.0, (number - self.rows.start) as f32 * ROW)
    }

    fn galley(&mut self, ui: &Ui, number: usize) -> std::sync::Arc<eframe::egui::Galley> {
        direction::layout(ui.ctx(), job(Theme::of(ui.ctx()), &self.pane.terminal.row(self.console, number)))
    }

    fn point_at(&mut self, ui: &Ui, at: Pos2) -> Point {
        let number = self.rows.start + (((at.y - self.origin.y) / ROW).max(0.0) as usize).min(self.rows.len() - 1);
        let galley = self.galley(ui, number);
        let x = if at.y > self.corner(number).y + ROW { galley.size().x } else { at.x - self.origin.x };
        (number, direction::cursor_at(&galley, vec2(x, ROW / 2.0)).index.0)
    }

    /// Dragging selects. It is all one control, so that a drag can go on while its first row scrolls away.
    fn follow_pointer(&mut self, ui: &Ui) {
        let response = ui.interact(ui.clip_rect(), ui.scope_id().with("text"), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Log, true, t!("console")));
        if ui.input(|input| input.pointer.primary_clicked()) && !Popup::is_any_open(ui.ctx()) {
            self.pane.selection = None;
        }
        let pressed = ui.input(|input| input.pointer.press_origin());
        if let Some(at) = response.interact_pointer_pos().filter(|_| !self.rows.is_empty())
            && response.dragged_by(eframe::egui::PointerButton::Primary)
        {
            let end = self.point_at(ui, at);
            let start = self.pane.selection.filter(|_| !response.drag_started()).map(|[start, _]| start);
            self.pane.selection = Some([start.unwrap_or_else(|| self.point_at(ui, pressed.unwrap_or(at))), end]);
            ui.scroll_to_rect(Rect::from_center_size(at, vec2(1.0, 1.0)), None);
            if !ui.memory(|memory| memory.has_focus(field())) {
                ui.memory_mut(|memory| memory.stop_text_input());
            }
        }
        if response.clicked() && self.is_asking {
            ui.memory_mut(|memory| memory.request_focus(field()));
        }
        self.menu(&response.on_hover_cursor(CursorIcon::Text), None);
    }

    fn menu(&mut self, response: &Response, why: Option<Action>) {
        Popup::context_menu(response).show(|ui| {
            if ui.add_enabled(self.pane.selection.is_some(), eframe::egui::Button::new(t!("copy"))).clicked() {
                copy(ui, self.pane, self.console, None);
            }
            if ui.button(t!("console-copy-all")).clicked() {
                copy(ui, self.pane, self.console, Some(&self.rows));
            }
            self.actions.extend(why.filter(|_| ui.button(t!("console-why")).clicked()));
        });
    }

    /// Clicking a row asks why it was printed.
    fn row(&mut self, ui: &mut Ui, number: usize) {
        let (theme, text) = (Theme::of(ui.ctx()), self.galley(ui, number));
        let rect = Rect::from_min_size(self.corner(number), vec2(text.size().x, ROW));
        ui.expand_to_include_rect(rect);
        let response = ui.interact(rect, ui.scope_id().with(number), Sense::CLICK);
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text.text()));
        if response.hovered() && self.pane.selection.is_none() {
            ui.painter().rect_filled(rect, 3, theme.accent.wash);
        }
        ui.painter().galley(rect.min, text.clone(), theme.text);
        if let Some([from, to]) = self.pane.selection.map(|[from, to]| [from.min(to), from.max(to)]) {
            let column = |(row, column): Point| {
                if row < number {
                    0
                } else if row > number {
                    usize::MAX
                } else {
                    column
                }
            };
            for part in widgets::boxes(&text, column(from)..column(to)) {
                ui.painter().rect_filled(part.translate(rect.min.to_vec2()), 0, theme.accent.ink.gamma_multiply(0.3));
            }
        }
        let source = self.pane.terminal.row(self.console, number).source.clone();
        let why = || Action::Why(Question::Printed(source.clone()));
        self.actions.extend(response.clicked().then(why));
        self.menu(&response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(t!("console-why")), Some(why()));
    }
}

fn job(theme: &Theme, row: &Row) -> LayoutJob {
    let mut job = LayoutJob::default();
    let mut add = |text: &str, format| {
        job.append(text, 0.0, eframe::egui::TextFormat { line_height: Some(ROW), valign: Align::Center, ..format })
    };
    for (text, style) in row.stretches() {
        add(&text, inks::format(theme, style));
    }
    job
}

fn input(ui: &mut Ui, pane: &mut ConsolePane, actions: &mut Vec<Action>, is_new: bool) {
    let theme = Theme::of(ui.ctx());
    let frame = Frame::new().fill(theme.accent.wash).corner_radius(3);
    let mut layouter = direction::layouter(theme::mono(theme::CODE), theme.accent.ink);
    let edit = TextEdit::singleline(&mut pane.typed)
        .layouter(&mut layouter)
        .font(theme::mono(theme::CODE))
        .frame(frame)
        .hint_text(t!("console-hint"));
    let response =
        ui.add(edit.id(field()).desired_width(ui.available_width().min(420.0))).accessible_name(t!("console-input"));
    if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        actions.push(Action::Type(std::mem::take(&mut pane.typed)));
    } else if is_new && !ui.ctx().text_edit_focused() {
        response.request_focus();
    }
}
