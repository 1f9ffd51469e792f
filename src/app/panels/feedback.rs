//! A verdict, with its failing case as a picture.

use std::sync::Arc;

use eframe::egui::{
    Align2, Label, Rect, RichText, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};
use similar::{Algorithm, DiffTag};

use crate::app::command::{Action, Work};
use crate::app::kit::icons::Icon;
use crate::app::kit::prose;
use crate::app::kit::widgets::{self, Button};
use crate::course::Exercise;
use crate::protocol::{Case, Data, Finding, Judgement, Verdict};
use crate::text::{columns, shorten};
use crate::views::theme::{self, Theme, Tone};
use crate::words::t;

const CELL: f32 = 28.0;
const MOST_LINES: usize = 40;

pub fn sign(verdict: &Verdict, theme: &Theme) -> (Icon, Tone) {
    match verdict.judgement() {
        Judgement::Passed => (Icon::TICK, theme.good),
        Judgement::Timeout => (Icon::WARNING, theme.write),
        Judgement::Failed | Judgement::Broken => (Icon::CLOSE, theme.bad),
    }
}

/// `is_staged` if the pictures' pane is showing the case.
pub fn show(ui: &mut Ui, verdict: &Verdict, exercise: &Arc<Exercise>, is_staged: bool, actions: &mut Vec<Action>) {
    let theme = Theme::of(ui.ctx());
    let ((icon, tone), word) = (sign(verdict, theme), verdict.word());
    widgets::callout(ui, tone, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.horizontal(|ui| {
            widgets::icon(ui, icon, tone.ink);
            let label = ui.label(RichText::new(word).font(theme::bold(theme::NORMAL)).color(tone.ink));
            ui.ctx().accesskit_node_builder(label.id, |node| node.set_live(eframe::egui::accesskit::Live::Polite));
        });
        if verdict.finding != (Finding::Correct { cases: 1 }) {
            for line in verdict.caption(exercise).lines() {
                prose::message(ui, &shorten(line, 700));
            }
        }
    });
    if let Some(case) = verdict.translated(exercise).case.as_ref().filter(|_| !verdict.passed()) {
        Button::new(t!("verdict-step")).icon(Icon::FORWARD).does(
            Action::Exercise(exercise.clone(), Work::StepCase),
            ui,
            actions,
        );
        if !is_staged {
            ScrollArea::horizontal().id_salt("case").auto_shrink([false, true]).show(ui, |ui| picture(ui, case));
        }
    }
}

pub fn picture(ui: &mut Ui, case: &Case) {
    ui.take_available_width();
    let theme = Theme::of(ui.ctx());
    for (name, data) in case.arguments.iter().filter(|(_, data)| !matches!(data, Data::Single(_))) {
        ui.label(RichText::new(name).font(theme::mono(theme::CODE)).color(theme.muted));
        ui.push_id(name, |ui| cells(ui, data, CellStyle::Marked(theme.accent), |_, _| false));
    }
    match (&case.expected, &case.actual) {
        (Some(Data::Transcript(expected)), Some(Data::Transcript(actual))) => transcript(ui, expected, actual),
        (Some(expected), Some(actual)) => {
            let item =
                |data: &Data, row: usize, column: usize| data.rows().get(row).and_then(|row| row.get(column)).cloned();
            let both = |ui: &mut Ui| {
                for (name, data, tone) in
                    [(t!("verdict-expected"), expected, theme.good), (t!("verdict-yours"), actual, theme.bad)]
                {
                    ui.push_id(&name, |ui| {
                        ui.vertical(|ui| {
                            ui.label(RichText::new(&name).font(theme::bold(theme::SMALL)).color(theme.muted));
                            cells(ui, data, CellStyle::Marked(tone), |row, column| {
                                item(expected, row, column) != item(actual, row, column)
                            });
                        })
                    });
                    ui.add_space(theme::GAP);
                }
            };
            let width =
                |data: &Data| data.rows().iter().map(|row| row.len()).max().unwrap_or(0) as f32 * cell_width(data);
            if width(expected) + width(actual) + 24.0 < ui.available_width() {
                ui.horizontal_top(both);
            } else {
                both(ui);
            }
        }
        _ => {}
    }
}

/// In a grid one character is a mark, drawn without quotes, and `None` is a dot if room is short.
fn face(text: &str, data: &Data) -> String {
    let Data::Grid(rows) = data else { return shorten(text, 38) };
    let inside =
        text.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')).map(|inside| inside.replace("\\\\", "\\"));
    match inside.filter(|inside| inside.chars().count() == 1 && !inside.starts_with(char::is_numeric)) {
        Some(mark) => mark,
        None if text == "None" && rows.iter().any(|row| row.len() > 5) => "·".to_owned(),
        None => shorten(text, 38),
    }
}

fn cell_width(data: &Data) -> f32 {
    let longest = data.rows().into_iter().flatten().map(|text| columns(&face(text, data))).max().unwrap_or(1);
    (longest as f32 * theme::character_width(theme::SMALL) + 12.0).max(CELL)
}

#[derive(Clone, Copy)]
pub enum CellStyle {
    Marked(Tone),
    Clickable { numbered: bool },
}

/// Draws plain data as cells, with some marked, and gives the one that was clicked.
pub fn cells(
    ui: &mut Ui,
    data: &Data,
    style: CellStyle,
    is_marked: impl Fn(usize, usize) -> bool,
) -> Option<(usize, usize)> {
    let theme = Theme::of(ui.ctx());
    let (tone, can_click, is_numbered) = match style {
        CellStyle::Marked(tone) => (tone, false, false),
        CellStyle::Clickable { numbered } => (theme.accent, true, numbered),
    };
    let (rows, is_grid) = (data.rows(), matches!(data, Data::Grid(_)));
    let longest = rows.iter().map(|row| row.len()).max().unwrap_or(0).max(1);
    let margin = if can_click { vec2(if is_grid { 16.0 } else { 0.0 }, 15.0) } else { Vec2::ZERO };
    let room = ui.available_width() - margin.x;
    // Cells of one character shrink to fit, and a single long row wraps.
    let width = cell_width(data);
    let size = if is_grid && width == CELL {
        Vec2::splat((room / longest as f32).floor().clamp(14.0, CELL + 4.0))
    } else {
        vec2(width, CELL + 2.0)
    };
    let across = if is_grid { longest } else { ((room / size.x) as usize).clamp(1, longest) };
    let pitch = size + vec2(0.0, if is_grid { 0.0 } else { margin.y });
    let lines = rows.len().max(longest.div_ceil(across)) as f32;
    let (id, area) = ui.allocate_space(margin + pitch * vec2(across as f32, lines) - (pitch - size));
    let number = |at, align, index: usize| {
        is_numbered.then(|| ui.painter().text(at, align, index, theme::regular(11.0), theme.muted))
    };
    let mut clicked = None;
    for (row, items) in rows.iter().enumerate() {
        for (column, text) in items.iter().enumerate() {
            let at = area.min + margin + pitch * vec2((column % across) as f32, (row + column / across) as f32);
            let rect = Rect::from_min_size(at, size - Vec2::splat(2.0));
            let response =
                ui.interact(rect, id.with((row, column)), if can_click { Sense::click() } else { Sense::hover() });
            let name = || {
                if is_grid {
                    t!("cell-in-grid", row = row, column = column, value = text.as_str())
                } else {
                    t!("cell-in-row", index = column, value = text.as_str())
                }
            };
            response
                .widget_info(|| WidgetInfo::labeled(if can_click { Role::Button } else { Role::Cell }, true, name()));
            let is_lit = is_marked(row, column) || can_click && (response.hovered() || response.has_focus());
            let (fill, edge) =
                if is_lit { (tone.wash, Stroke::new(2.5, tone.ink)) } else { (theme.code, theme.line()) };
            ui.painter().rect(rect, 5, fill, edge, StrokeKind::Inside);
            ui.painter().text(
                rect.center(),
                Align2::CENTER_CENTER,
                face(text, data),
                theme::mono(theme::SMALL),
                if text == "None" { theme.muted } else { theme.text },
            );
            if row == 0 {
                number(rect.center_top(), Align2::CENTER_BOTTOM, column);
            }
            if column == 0 && is_grid {
                number(rect.left_center() - vec2(4.0, 0.0), Align2::RIGHT_CENTER, row);
            }
            clicked = clicked.or(response.clicked().then_some((row, column)));
        }
    }
    clicked
}

/// Spaces, tabs and characters that cannot be seen are given a shape.
fn visible(line: &str) -> String {
    let shape = |character: char| match character {
        ' ' => "·".to_owned(),
        '\t' => "→".to_owned(),
        _ if character.is_whitespace() || character.escape_debug().count() > 2 => {
            character.escape_unicode().to_string()
        }
        _ => character.to_string(),
    };
    line.chars().take(300).map(shape).collect()
}

fn transcript(ui: &mut Ui, expected: &[String], actual: &[String]) {
    let theme = Theme::of(ui.ctx());
    let (expected, actual) = (&expected[..expected.len().min(2000)], &actual[..actual.len().min(2000)]);
    let mut lines = Vec::new();
    for change in similar::capture_diff_slices(Algorithm::Myers, expected, actual) {
        let (tag, wanted, printed) = change.as_tag_tuple();
        if tag == DiffTag::Equal {
            lines.extend(
                expected[wanted.end.saturating_sub(2).max(wanted.start)..wanted.end]
                    .iter()
                    .map(|line| (format!("  {}", shorten(line, 300)), None)),
            );
        } else {
            lines.extend(
                expected[wanted]
                    .iter()
                    .take(MOST_LINES / 4)
                    .map(|line| (format!("+ {}", visible(line)), Some(theme.good))),
            );
            lines.extend(
                actual[printed]
                    .iter()
                    .take(MOST_LINES / 4)
                    .map(|line| (format!("− {}", visible(line)), Some(theme.bad))),
            );
        }
    }
    ui.label(RichText::new(t!("verdict-transcript")).color(theme.muted).small());
    ui.spacing_mut().item_spacing.y = 2.0;
    for (line, tone) in lines.into_iter().take(MOST_LINES) {
        let text = RichText::new(line).font(theme::mono(theme::SMALL));
        ui.add(
            Label::new(
                tone.map_or(text.clone().color(theme.muted), |tone| text.color(tone.ink).background_color(tone.wash)),
            )
            .extend(),
        );
    }
}
