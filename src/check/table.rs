//! A trace table as CSV, and the judging of one that a student has filled in.

use super::prediction::{is_bare, same_value};
use crate::protocol::Slip;
use crate::recording::{Column, Recording, Row, Table};
use crate::syntax::Literal;
use crate::text::escape_cell;

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
}

/// A number is no formula, although it may start with a minus sign.
fn escaped(cell: &str) -> String {
    if cell.parse::<f64>().is_ok_and(f64::is_finite) { cell.to_owned() } else { escape_cell(cell) }
}

fn written(records: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
    for record in records {
        writer.write_record(record).expect("a vector takes any record");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

impl Sheet {
    /// The whole of a run.
    pub fn of(recording: &Recording, columns: Vec<Column>) -> Self {
        let mut table = Table::new(columns);
        table.fill(recording, recording.end());
        Self { columns: table.columns, rows: table.rows }
    }

    fn headings(&self) -> impl Iterator<Item = &str> {
        self.columns.iter().map(Column::name)
    }

    pub fn to_csv(&self) -> String {
        let headings = ["step", "line"].into_iter().chain(self.headings()).map(escaped).collect();
        let record = |row: &Row| {
            let cells = row.cells.iter().map(|cell| escaped(cell.as_deref().unwrap_or_default()));
            [row.step.to_string(), row.line.to_string()].into_iter().chain(cells).collect()
        };
        written([headings].into_iter().chain(self.rows.iter().map(record)))
    }

    /// What a student has typed in each cell, as their answer.
    pub fn answer(&self, cells: Vec<Vec<String>>) -> String {
        if cells.iter().flatten().all(String::is_empty) {
            return String::new();
        }
        written([self.headings().map(str::to_owned).collect()].into_iter().chain(cells))
    }

    /// An answer's cells, under this table's columns. Its headings say which is which, and what separates them.
    pub fn cells(&self, answer: &str) -> Vec<Vec<String>> {
        let read = |separator: u8| -> Vec<Vec<String>> {
            let mut reader = csv::ReaderBuilder::new();
            let reader = reader.has_headers(false).flexible(true).delimiter(separator).from_reader(answer.as_bytes());
            reader.into_records().flatten().map(|record| record.iter().map(str::to_owned).collect()).collect()
        };
        let squeezed = |text: &str| text.replace(char::is_whitespace, "");
        let headed = [b',', b';', b'\t'].into_iter().find_map(|separator| {
            let mut records = read(separator);
            let place = |name: &str| {
                records.first()?.iter().rposition(|cell| [name, &escaped(name)].map(squeezed).contains(&squeezed(cell)))
            };
            let places: Vec<_> = self.headings().map(place).collect::<Option<_>>()?;
            Some((places, records.split_off(1)))
        });
        let (places, records) = headed.unwrap_or_else(|| ((0..self.columns.len()).collect(), read(b',')));
        records
            .iter()
            .map(|record| places.iter().map(|&place| record.get(place).cloned().unwrap_or_default()).collect())
            .collect()
    }

    /// The earliest mistake. Each column is judged by itself, so rows may be packed as a school likes them,
    /// and a variable's value may be repeated while it stays the same.
    pub(super) fn slip(&self, answer: &str) -> Option<Slip> {
        let cells = self.cells(answer);
        if cells.iter().flatten().all(|cell| cell.trim().is_empty()) {
            return Some(Slip::Empty);
        }
        let mut slips = Vec::new();
        for (index, column) in self.columns.iter().enumerate() {
            let is_same = |right: &str, given: &str| match (column, Literal::parse(right)) {
                _ if escaped(right) == given => true,
                (Column::Output, _) => right.split_whitespace().eq(given.split_whitespace()),
                (Column::Condition(_), _) => right.eq_ignore_ascii_case(given.trim()),
                (_, Some(Literal::Text(text))) if is_bare(&text, given) => true,
                _ => same_value(right, given),
            };
            let mut given =
                cells.iter().map(|row| row[index].as_str()).filter(|cell| !cell.trim().is_empty()).peekable();
            let right: Vec<_> = self
                .rows
                .iter()
                .enumerate()
                .filter_map(|(at, row)| Some((at, row, row.cells[index].as_deref()?)))
                .collect();
            let column_name = || column.name().to_owned();
            let mut slip = None;
            for (count, &(at, row, value)) in right.iter().enumerate() {
                slip = match given.next() {
                    Some(cell) if is_same(value, cell) => None,
                    Some(_) => Some((at, Slip::WrongEntry { column: column_name(), row: at + 1, line: row.line })),
                    None => Some((at, Slip::MissingEntry { column: column_name(), row: at + 1 })),
                };
                if slip.is_some() {
                    break;
                }
                let may_repeat =
                    matches!(column, Column::Variable(_)) && right.get(count + 1).is_none_or(|next| next.2 != value);
                while given.next_if(|cell| may_repeat && is_same(value, cell)).is_some() {}
            }
            slips.extend(
                slip.or_else(|| given.next().map(|_| (usize::MAX, Slip::ExtraEntry { column: column_name() }))),
            );
        }
        slips.into_iter().min_by_key(|(at, _)| *at).map(|(_, slip)| slip)
    }
}
