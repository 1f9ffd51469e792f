//! Where a prediction is typed or clicked, or an option chosen.

use eframe::egui::{
    Align2, CursorIcon, Key as Press, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, TextEdit, Ui, WidgetInfo, vec2,
};

use super::feedback::{self, CellStyle};
use crate::app::kit::{prose, widgets};
use crate::app::state::card::Card;
use crate::app::state::task::{Task, Wake};
use crate::check::{self, Key};
use crate::course::{Asks, Body, Choice, Exercise, Span};
use crate::protocol::Data;
use crate::views::theme::{self, Theme};
use crate::words::t;

/// True if the student has just given their answer.
pub fn show(ui: &mut Ui, exercise: &std::sync::Arc<Exercise>, card: &mut Card, wake: &Wake) -> bool {
    let prediction = match &exercise.body {
        Body::Code(_) => return false,
        Body::Choice(options) => return choices(ui, options, card),
        Body::Prediction(prediction) => prediction,
    };
    if prediction.has_own_program {
        prose::listing(ui, &prediction.listing(), true);
    }
    if (card.shows_key || matches!(prediction.asks, Asks::Cell { .. } | Asks::Table { .. }))
        && card.key.is_none()
        && card.finding_key.is_none()
    {
        let exercise = exercise.clone();
        card.finding_key = Some(Task::start(wake, move |_| match &exercise.body {
            Body::Prediction(prediction) => check::key(prediction),
            _ => Err(String::new()),
        }));
    }
    let field = |edit: TextEdit<'_>, ui: &mut Ui| {
        ui.add(edit.font(theme::mono(theme::NORMAL)).margin(vec2(8.0, 6.0)).desired_width(f32::INFINITY))
            .accessible_name(t!("question-answer", title = exercise.title.as_str()))
    };
    let mut answer = card.answer().to_owned();
    let is_given = match (&prediction.asks, &card.key) {
        (Asks::Output, _) => {
            card.has_keyboard =
                field(TextEdit::multiline(&mut answer).desired_rows(2).hint_text(t!("question-output")), ui)
                    .has_focus();
            false
        }
        (Asks::Value { .. }, _) => {
            let response = field(TextEdit::singleline(&mut answer).hint_text(t!("question-value")), ui);
            card.has_keyboard = response.has_focus();
            let has_just_failed = card.fresh_for > 0 && card.verdict.as_ref().is_some_and(|verdict| !verdict.passed());
            if has_just_failed && !ui.ctx().text_edit_focused() {
                response.request_focus();
            }
            response.lost_focus() && ui.input(|input| input.key_pressed(Press::Enter))
        }
        (Asks::Cell { .. }, Some(Ok(Key::Cell { among, place }))) => {
            let text = |row: usize, column: usize| {
                if place.len() == 2 { format!("{row}, {column}") } else { column.to_string() }
            };
            // In a small list or grid, counting from 0 is the question.
            let is_large = matches!(among, Data::Grid(rows) if rows.iter().any(|row| row.len() > 3));
            let style = CellStyle::Clickable { numbered: is_large || card.verdict.is_some() };
            let clicked = ScrollArea::horizontal()
                .show(ui, |ui| feedback::cells(ui, among, style, |row, column| text(row, column) == answer))
                .inner;
            clicked.map(|(row, column)| answer = text(row, column)).is_some()
        }
        (Asks::Table { .. }, Some(Ok(Key::Table(sheet)))) => {
            answer = super::sheet::show(ui, &sheet.clone(), card);
            false
        }
        (Asks::Cell { .. } | Asks::Table { .. }, _) => false,
    };
    card.set_answer(answer);
    match &card.key {
        Some(Ok(Key::Table(sheet))) if card.shows_key => {
            widgets::caption(ui, &t!("question-key"));
            super::sheet::key(ui, sheet);
        }
        Some(Ok(key)) if card.shows_key => {
            widgets::caption(ui, &t!("question-key"));
            prose::listing(ui, &key.text(), false);
        }
        Some(Err(problem)) => prose::message(ui, problem),
        _ => {}
    }
    is_given
}

fn choices(ui: &mut Ui, options: &[Choice], card: &mut Card) -> bool {
    let theme = Theme::of(ui.ctx());
    let mut is_given = false;
    let chosen = check::chosen(options, card.answer());
    for (index, (letter, option)) in ('A'..='Z').zip(options).enumerate() {
        let mut job = prose::job(theme, &Span::message(&option.text), theme::NORMAL, theme.text);
        job.wrap.max_width = ui.available_width() - 46.0;
        let text = ui.painter().layout_job(job);
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), text.size().y + 12.0), Sense::click());
        let is_chosen = chosen == Some(index);
        response.widget_info(|| WidgetInfo::selected(Role::RadioButton, true, is_chosen, text.text()));
        let (fill, edge) = if is_chosen || response.hovered() {
            (theme.accent.wash, Stroke::new(1.5, theme.accent.ink))
        } else {
            (theme.code, theme.line())
        };
        ui.painter().rect(rect, theme::RADIUS, fill, edge, StrokeKind::Inside);
        widgets::focus_ring(ui, &response);
        let badge = Rect::from_center_size(rect.left_top() + vec2(19.0, 16.5), vec2(20.0, 20.0));
        ui.painter().circle(
            badge.center(),
            10.0,
            if is_chosen { theme.accent.ink } else { theme.surface },
            theme.line(),
        );
        ui.painter().text(
            badge.center(),
            Align2::CENTER_CENTER,
            letter,
            theme::bold(11.0),
            if is_chosen { theme.on_ink } else { theme.muted },
        );
        ui.painter().galley(rect.min + vec2(38.0, 6.0), text, theme.text);
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            card.set_answer(option.id().to_owned());
            is_given = true;
        }
    }
    is_given
}
