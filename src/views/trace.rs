//! The trace table, filled as far as the step that is shown.

use eframe::egui::{Align2, Rect, Stroke, pos2, vec2};

use super::figure::{Request, Spot};
use super::view::options;
use super::{Picture, Scene, Subject, View, paint, theme};
use crate::recording::{Column, Recording, Table, Value};
use crate::text::shorten;
use crate::words::t;

pub static TABLE: Picture = Picture { id: "table", subject: Subject::Run, keys: Options::KEYS, needs: &[], draw };

options! {
    /// Paths, conditions as they are written, and `output`. With none, all that say something.
    track: Texts,
}

const ROW: f32 = 21.0;
const HEADING_LINE: f32 = 14.0;
const LONGEST: usize = 24;
/// Room is asked for so many rows.
const ROWS: std::ops::RangeInclusive<usize> = 3..=12;
/// The window fills it for this many steps. The command line has no limit.
const MOST_STEPS: usize = 20_000;
/// The widths of the columns are judged from this many steps.
const MEASURED: usize = 500;

#[derive(Default)]
struct Plan {
    /// What it was made for: the names asked for, and how far the run had got.
    made_for: (Vec<String>, usize),
    table: Option<Table>,
}

pub fn heading(column: &Column) -> String {
    if *column == Column::Output { t!("table-output") } else { column.name().to_owned() }
}

/// The columns that a view of the table has.
pub fn tracking(view: &View, recording: &Recording) -> Vec<Column> {
    let names = Options::of(view).track;
    if names.is_empty() {
        return recording.usual_columns();
    }
    let all = recording.columns();
    names.iter().filter_map(|name| Column::named(name, &all)).collect()
}

fn draw(scene: &mut Scene, view: &View, _: Value) {
    let (recording, step) = (scene.state.recording, scene.state.step);
    if scene.is_rehearsal {
        return;
    }
    scene.with_plan(|scene, plan: &mut Plan| {
        let wanted =
            (Options::of(view).track, recording.start() + (recording.end() - recording.start()).min(MOST_STEPS));
        if plan.made_for != wanted {
            *plan = Plan { made_for: wanted, table: None };
        }
        let table = plan.table.get_or_insert_with(|| Table::new(tracking(view, recording)));
        let limit = recording.start() + MOST_STEPS;
        table.fill(recording, (step + 1).clamp(recording.start() + MEASURED, limit));
        scene.figure.note = (step >= limit).then(|| t!("table-first-steps", count = crate::words::grouped(MOST_STEPS)));
        paint_table(scene, table);
    });
}

/// A condition is much wider than `True` and `False`, so its heading takes up to three lines.
pub fn wrapped(heading: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in heading.split_whitespace() {
        let is_full = lines.len() == 3;
        match lines.last_mut() {
            Some(line) if is_full || crate::text::columns(line) + crate::text::columns(word) < 9 => {
                line.extend([" ", word])
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

fn paint_table(scene: &mut Scene, table: &Table) {
    let (theme, step) = (scene.theme, scene.state.step);
    let headings: Vec<_> = [t!("table-line")].into_iter().chain(table.columns.iter().map(heading)).collect();
    let cells = |index: usize| {
        let row = &table.rows[index];
        [Some(row.line.to_string())]
            .into_iter()
            .chain(row.cells.iter().map(|cell| cell.as_ref().map(|it| it.replace('\n', " ⏎ "))))
    };
    let lines: Vec<_> = headings.iter().map(|text| wrapped(text)).collect();
    let heading_height = ROW + (lines.iter().map(Vec::len).max().unwrap_or(1) - 1) as f32 * HEADING_LINE;
    let widest = |lines: &Vec<String>| lines.iter().map(|line| crate::text::columns(line)).max().unwrap_or(0);
    let mut widths: Vec<_> = lines.iter().map(widest).collect();
    for index in 0..table.rows.len().min(MEASURED) {
        for (width, cell) in widths.iter_mut().zip(cells(index)) {
            *width = cell.as_deref().map_or(0, crate::text::columns).max(*width).min(LONGEST);
        }
    }
    let mut edges = vec![0.0];
    for &width in &widths {
        edges.push(edges[edges.len() - 1] + width as f32 * theme::character_width(theme::SMALL) + 10.0);
    }
    let width = edges[edges.len() - 1];
    let height = |rows: usize| heading_height + rows as f32 * ROW;
    if scene.offer(&[vec2(width, height(table.rows.len().clamp(*ROWS.start(), *ROWS.end())))]).is_none() {
        return;
    }
    let count = table.rows.partition_point(|row| row.step < step + usize::from(!scene.look.is_asking));
    scene.figure.size = vec2(width, height(count));
    let line = |row: usize| Rect::from_min_size(pos2(0.0, height(row) - ROW), vec2(width, ROW));
    let newest = table.rows[..count].last().and_then(|row| row.cells.iter().position(Option::is_some)).unwrap_or(0);
    let window = scene.read_at(Some(Rect::from_x_y_ranges(
        edges[newest]..=edges[(newest + 2).min(widths.len())],
        line(count).expand(ROW).y_range(),
    )));
    let write = |scene: &mut Scene, rect: Rect, column: usize, text: &str, font, ink| {
        scene.text(
            pos2(edges[column] + 5.0, rect.center().y),
            Align2::LEFT_CENTER,
            shorten(text, widths[column].max(4)),
            font,
            ink,
        );
    };
    for index in paint::visible(window.top(), window.bottom() - heading_height, ROW, count) {
        let (rect, row) = (line(index + 1), &table.rows[index]);
        if row.step == step {
            scene.rect(rect, 3.0, theme.write.wash, Stroke::NONE);
        }
        scene.line([rect.left_bottom(), rect.right_bottom()], theme.line());
        let mut said = Vec::new();
        for (column, text) in cells(index).enumerate().filter_map(|(column, text)| Some((column, text?))) {
            write(
                scene,
                rect,
                column,
                &text,
                theme::mono(theme::SMALL),
                if column == 0 { theme.muted } else { theme.text },
            );
            said.push(format!("{}: {text}", headings[column]));
        }
        scene.figure.spots.push(Spot { click: Some(Request::Step(row.step)), ..Spot::named(rect, said.join(", ")) });
    }
    let top = Rect::from_min_size(pos2(0.0, window.top()), vec2(width, heading_height));
    scene.rect(top.with_min_y(top.top() - 3.0), 3.0, theme.accent.wash, Stroke::NONE);
    for (column, lines) in lines.iter().enumerate() {
        for (index, text) in lines.iter().enumerate() {
            let rect = top.with_max_y(top.top() + ROW).translate(vec2(0.0, index as f32 * HEADING_LINE));
            write(scene, rect, column, text, theme::mono(theme::SMALL), theme.accent.ink);
        }
    }
    for &edge in &edges[1..widths.len()] {
        scene.line([pos2(edge, top.top()), pos2(edge, line(count).bottom())], theme.line());
    }
}
