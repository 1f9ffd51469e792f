//! A class list: who should have handed in.

use std::path::Path;

use anyhow::{Context, ensure};
use unicode_normalization::UnicodeNormalization;

use super::names::{self, squashed};
use crate::text;
use crate::words::t;

/// What a list that lies among the hand-ins may be called, without spaces or dashes.
const FILE_NAMES: [&str; 4] = ["class", "classlist", "students", "names"];
/// Headings of the columns that hold a name, likewise.
const HEADINGS: &str = "name names student students studentname fullname firstname lastname surname forename \
    givenname familyname naam voornaam tussenvoegsel achternaam vorname nachname imię nazwisko 姓名";

#[derive(Default)]
pub struct Roll(Vec<String>);

fn is_heading(cell: &str) -> bool {
    let cell = squashed(cell);
    HEADINGS.split_whitespace().any(|heading| heading == cell)
}

/// From the line of headings on, if one is near the top. A title may be a heading too, but has fewer cells.
fn below_title(text: &str) -> &str {
    let (mut start, mut most_cells, mut offset) = (0, 0, 0);
    for line in text.split_inclusive('\n').take(10) {
        let cells: Vec<_> = line.split([',', ';', '\t']).filter(|cell| !cell.trim().is_empty()).collect();
        if cells.len() > most_cells && cells.iter().any(|cell| is_heading(cell)) {
            (start, most_cells) = (offset, cells.len());
        }
        offset += line.len();
    }
    &text[start..]
}

impl Roll {
    pub fn is_list(file: &str) -> bool {
        let file = file.to_lowercase();
        let stem = file.strip_suffix(".txt").or(file.strip_suffix(".csv"));
        stem.is_some_and(|stem| FILE_NAMES.contains(&squashed(stem).as_str()))
    }

    pub fn read(path: &Path) -> anyhow::Result<Self> {
        let shown = path.display().to_string();
        Self::parse(&shown, &text::read(path)?).with_context(|| t!("cannot-read", path = shown.as_str()))
    }

    /// A name on each line, or a spreadsheet's rows. Only in a CSV file does a comma part two cells.
    pub fn parse(file: &str, text: &str) -> anyhow::Result<Self> {
        let text: String = text.nfc().collect();
        let text = below_title(&text);
        let first = text.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
        let usual = if file.to_lowercase().ends_with(".csv") { b',' } else { b'\t' };
        let separator =
            [b'\t', b';'].into_iter().find(|separator| first.as_bytes().contains(separator)).unwrap_or(usual);
        let mut reader = csv::ReaderBuilder::new();
        reader.has_headers(false).flexible(true).trim(csv::Trim::All).delimiter(separator);
        let mut rows = reader.from_reader(text.as_bytes()).into_records().collect::<Result<Vec<_>, _>>()?;
        rows.retain(|row| row.iter().any(|cell| !cell.is_empty()) && !row[0].starts_with("sep="));
        let named: Vec<_> = rows.first().into_iter().flatten().map(is_heading).collect();
        let has_headings = named.contains(&true);

        let mut roll = Self::default();
        for row in &rows[usize::from(has_headings)..] {
            let is_name = |&(column, cell): &(usize, &str)| match has_headings {
                true => named.get(column) == Some(&true),
                false => !cell.contains('@') && (row.len() == 1 || !cell.starts_with(char::is_numeric)),
            };
            let words: Vec<_> =
                row.iter().enumerate().filter(is_name).flat_map(|(_, cell)| cell.split_whitespace()).collect();
            let name = words.join(" ");
            if !name.is_empty() && !roll.0.contains(&name) {
                roll.0.push(name);
            }
        }
        ensure!(!roll.0.is_empty(), t!("class-list-empty"));
        Ok(roll)
    }

    pub fn names(&self) -> &[String] {
        &self.0
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|listed| names::is_same(listed, name))
    }

    /// The listed name that this one can only be.
    pub fn find(&self, name: &str) -> Option<&str> {
        let only = |fits: &dyn Fn(&str) -> bool| {
            let mut fitting = self.0.iter().map(String::as_str).filter(|listed| fits(listed));
            fitting.next().filter(|_| fitting.next().is_none())
        };
        only(&|listed| listed == name)
            .or_else(|| only(&|listed| names::is_same(listed, name)))
            .or_else(|| only(&|listed| names::is_part_of(name, listed) || names::is_part_of(listed, name)))
    }
}
