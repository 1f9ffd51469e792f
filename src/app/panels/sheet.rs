//! A trace table to fill in, cell by cell.

use eframe::egui::{Grid, RichText, ScrollArea, TextEdit, Ui, vec2};

use crate::app::state::card::Card;
use crate::check::Sheet;
use crate::protocol::{Finding, Slip};
use crate::views;
use crate::views::theme::{self, Theme};
use crate::words::t;

/// Gives the answer as it is now. There is a box wherever something happens.
pub fn show(ui: &mut Ui, sheet: &Sheet, card: &mut Card) -> String {
    let theme = Theme::of(ui.ctx());
    let mut cells = sheet.cells(card.answer());
    cells.resize(sheet.rows.len().max(cells.len()), vec![String::new(); sheet.columns.len()]);
    let wrong = match card.verdict.as_ref().map(|verdict| &verdict.finding) {
        Some(Finding::Mispredicted(Slip::WrongEntry { column, row, .. } | Slip::MissingEntry { column, row })) => {
            Some((column.as_str(), *row))
        }
        _ => None,
    };
    let mut is_changed = false;
    let mut has_keyboard = false;
    table(ui, sheet, "answer", |ui, row, index| {
        let (column, typed) = (&sheet.columns[index], &mut cells[row][index]);
        if sheet.rows[row].cells[index].is_none() && typed.is_empty() {
            ui.label("");
            return;
        }
        let longest =
            sheet.rows.iter().filter_map(|row| row.cells[index].as_ref()).map(|it| crate::text::columns(it)).max();
        let width = longest.unwrap_or(0).clamp(3, 24) as f32 * theme::character_width(theme::CODE) + 12.0;
        let fill = if wrong == Some((column.name(), row + 1)) { theme.bad.wash } else { theme.code };
        let edit = TextEdit::singleline(typed).font(theme::mono(theme::CODE)).background_color(fill);
        let name = t!("question-cell", column = views::heading(column), row = (row + 1));
        let response = ui.add_sized(vec2(width, 22.0), edit).accessible_name(name);
        is_changed |= response.changed();
        has_keyboard |= response.has_focus();
    });
    card.has_keyboard = has_keyboard;
    if is_changed { sheet.answer(cells) } else { card.answer().to_owned() }
}

pub fn key(ui: &mut Ui, sheet: &Sheet) {
    table(ui, sheet, "key", |ui, row, index| {
        ui.label(
            RichText::new(sheet.rows[row].cells[index].as_deref().unwrap_or_default()).font(theme::mono(theme::CODE)),
        );
    });
}

fn table(ui: &mut Ui, sheet: &Sheet, id: &str, mut cell: impl FnMut(&mut Ui, usize, usize)) {
    let theme = Theme::of(ui.ctx());
    let small = |text: String, colour| RichText::new(text).font(theme::mono(theme::SMALL)).color(colour);
    ScrollArea::horizontal().id_salt(id).show(ui, |ui| {
        Grid::new(id).striped(true).min_col_width(0.0).spacing(vec2(6.0, 2.0)).show(ui, |ui| {
            for name in [t!("table-line")].into_iter().chain(sheet.columns.iter().map(views::heading)) {
                ui.label(small(views::wrapped(&name).join("\n"), theme.accent.ink));
            }
            ui.end_row();
            for (index, row) in sheet.rows.iter().enumerate() {
                ui.label(small(row.line.to_string(), theme.muted));
                for column in 0..sheet.columns.len() {
                    cell(ui, index, column);
                }
                ui.end_row();
            }
        });
    });
}
