//! A class's marks and totals as CSV.

use super::Class;
use crate::protocol::Judgement;
use crate::text::escape_cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Separator {
    #[default]
    Comma,
    Semicolon,
    Tab,
}

impl std::str::FromStr for Separator {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "," | "comma" => Ok(Self::Comma),
            ";" | "semicolon" => Ok(Self::Semicolon),
            "\t" | "\\t" | "tab" => Ok(Self::Tab),
            _ => Err("use comma, semicolon or tab"),
        }
    }
}

fn sheet(separator: Separator, rows: impl IntoIterator<Item = Vec<String>>) -> anyhow::Result<Vec<u8>> {
    let delimiter = match separator {
        Separator::Comma => b',',
        Separator::Semicolon => b';',
        Separator::Tab => b'\t',
    };
    // Excel takes a file for UTF-8 only if it begins with a byte-order mark.
    let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer("\u{feff}".as_bytes().to_vec());
    for row in rows {
        writer.write_record(row.iter().map(|cell| escape_cell(cell)))?;
    }
    Ok(writer.into_inner()?)
}

impl Class {
    pub fn marks_csv(&self, separator: Separator) -> anyhow::Result<Vec<u8>> {
        let ids = self.exercises.iter().map(|exercise| exercise.id.clone());
        let mut rows = vec![std::iter::once("student".to_owned()).chain(ids).collect()];
        for student in &self.students {
            let marks = student.marks.iter().map(|mark| match mark.as_ref().map(|mark| mark.verdict.judgement()) {
                Some(Judgement::Passed) => "passed",
                Some(Judgement::Timeout) => "timeout",
                Some(Judgement::Failed | Judgement::Broken) => "failed",
                None => "",
            });
            rows.push(std::iter::once(student.name.as_str()).chain(marks).map(str::to_owned).collect());
        }
        sheet(separator, rows)
    }

    pub fn totals_csv(&self, separator: Separator) -> anyhow::Result<Vec<u8>> {
        let headings = ["student", "handed in", "passed", "answered", "hints", "solutions"].map(str::to_owned);
        let mut rows = vec![headings.into_iter().chain(self.chapters.iter().map(|(title, _)| title.clone())).collect()];
        for student in &self.students {
            let total = student.total(self.all());
            let by_chapter = self.chapters.iter().map(|(_, columns)| student.total(columns.clone()).passed);
            let counts = total.counts().into_iter().chain(by_chapter);
            let first = [student.name.clone(), if student.is_missing { "no" } else { "yes" }.to_owned()];
            rows.push(first.into_iter().chain(counts.map(|count| count.to_string())).collect());
        }
        sheet(separator, rows)
    }
}
