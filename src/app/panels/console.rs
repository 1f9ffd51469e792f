//! What the program has printed up to the current step, and the place to type.

use std::ops::Range;

use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{
    Align, CursorIcon, Frame, Id, Key, Label, Popup, Rect, ScrollArea, Sense, Shape, TextEdit, Ui, UiBuilder,
    style::ScrollAnimation, vec2,
};

use super::Stage;
use crate::app::command::Action;
use crate::app::kit::{prose, widgets};
use crate::recording::{Console, Stream};
use crate::runner::Wait;
use crate::views::theme::{self, Theme};
use crate::why::Question;
use crate::words::{grouped, t};

pub const ROW: f32 = 18.0;
/// More of one line than this is not laid out, and a note says so.
const LONGEST_LINE: usize = 4000;
/// Positions on the screen lose precision beyond about this many rows; rewinding shows the earlier ones.
const MOST_ROWS: usize = 100_000;

pub fn show(ui: &mut Ui, stage: &mut Stage) {
    ui.take_available_space();
    ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = 14.0;
        widgets::caption(ui, &t!("console"));
        for (name, text) in stage.recording().iter().flat_map(|recording| &recording.written).take(6) {
            Popup::menu(&ui.small_button(t!("console-wrote", name = name.as_str()))).width(360.0).show(|ui| {
                ScrollArea::vertical()
                    .max_height(300.0)
                    .show(ui, |ui| prose::listing(ui, &crate::text::shorten(text, 20_000), false));
            });
        }
    });
    let Some(recording) = stage.recording() else { return };
    let console = &recording.console;
    let length = console.length_at(stage.cursor);
    let is_asking = stage.waiting() == Wait::Line && stage.cursor == recording.end();
    let lines = console.line_count(length);
    let lines = lines - usize::from(!is_asking && console.line(lines - 1, length).is_empty());
    // One id on whatever line it is, or the box would lose the keyboard as the console scrolls.
    let field = Id::unique("console input");
    let first = lines.saturating_sub(MOST_ROWS);
    let moment = stage.spot().map(|(run, _)| (run, length + usize::from(is_asking)));
    let is_new = std::mem::replace(&mut stage.bench.panes.console.followed, moment) != moment;

    ScrollArea::both().auto_shrink(false).min_scrolled_height(0.0).show_viewport(ui, |ui, viewport| {
        let (_, area) = ui.allocate_space(vec2(0.0, (lines - first) as f32 * ROW));
        let place =
            |row: usize| Rect::from_min_size(area.min + vec2(0.0, row as f32 * ROW), vec2(viewport.width(), ROW));
        let shown =
            (viewport.top().max(0.0) / ROW) as usize..((viewport.bottom() / ROW) as usize + 1).min(lines - first);
        // The line being typed on is always laid out, so that it keeps the keyboard.
        let typing = (is_asking && !shown.contains(&(lines - first - 1))).then(|| lines - first - 1);
        for row in shown.chain(typing) {
            ui.scope_builder(
                UiBuilder::new()
                    .max_rect(place(row))
                    .layout(eframe::egui::Layout::left_to_right(Align::Min))
                    .id_salt(row),
                |ui| {
                    ui.spacing_mut().item_spacing.x = 0.0;
                    let bytes = console.line(first + row, length);
                    stage.actions.extend(printed(ui, console, bytes));
                    if is_asking && first + row + 1 == lines {
                        input(ui, stage, field, is_new);
                    }
                },
            );
        }
        if is_new && lines > 0 {
            ui.scroll_to_rect_animation(
                place(lines - first - 1).with_max_x(area.left() + 1.0),
                None,
                ScrollAnimation::none(),
            );
        }
    });
}

/// Clicking a line asks why it was printed.
fn printed(ui: &mut Ui, console: &Console, bytes: Range<usize>) -> Option<Action> {
    let (theme, behind) = (Theme::of(ui.ctx()), ui.painter().add(Shape::Noop));
    let response =
        ui.add(Label::new(line(theme, console, bytes.clone())).extend().selectable(false).sense(Sense::CLICK));
    if response.hovered() {
        ui.painter().set(behind, Shape::rect_filled(response.rect, 3, theme.accent.wash));
    }
    let response = response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(t!("console-why"));
    (response.clicked() || response.secondary_clicked()).then_some(Action::Why(Question::Printed(bytes)))
}

fn line(theme: &Theme, console: &Console, bytes: Range<usize>) -> LayoutJob {
    let end = console.text().floor_char_boundary(bytes.end.min(bytes.start + LONGEST_LINE));
    let mut job = LayoutJob::default();
    let mut add = |text: &str, colour| job.append(text, 0.0, TextFormat::simple(theme::mono(theme::CODE), colour));
    for (stream, text) in console.pieces(bytes.start..end) {
        let colour = match stream {
            Stream::Output => theme.text,
            Stream::Error => theme.bad.ink,
            Stream::Typed => theme.accent.ink,
        };
        add(&without_controls(text), colour);
    }
    if end < bytes.end {
        add(&t!("console-more", count = grouped(bytes.end - end)), theme.muted);
    }
    job
}

/// Drops a terminal's colour codes, which beginners copy from the web, and other control characters.
fn without_controls(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let first = parts.next().into_iter();
    let rest = parts
        .map(|part| part.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').get(1..).unwrap_or_default());
    first.chain(rest).flat_map(str::chars).filter(|&character| character == '\t' || !character.is_control()).collect()
}

fn input(ui: &mut Ui, stage: &mut Stage, id: Id, is_new: bool) {
    let theme = Theme::of(ui.ctx());
    let frame = Frame::new().fill(theme.accent.wash).corner_radius(3);
    let field = TextEdit::singleline(&mut stage.bench.panes.console.typed)
        .font(theme::mono(theme::CODE))
        .text_color(theme.accent.ink)
        .frame(frame)
        .hint_text(t!("console-hint"));
    let response = ui
        .add(field.id(id).desired_width(ui.available_width().clamp(160.0, 260.0)))
        .accessible_name(t!("console-input"));
    if response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        stage.actions.push(Action::Type(std::mem::take(&mut stage.bench.panes.console.typed)));
    } else if is_new && !ui.ctx().text_edit_focused() {
        response.request_focus();
    }
}
