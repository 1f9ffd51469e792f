//! Judges every answer of a class again, trusting no stored result.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, ensure};

use super::{Watch, judge, on_all_cores};
use crate::course::{Course, Exercise};
use crate::progress::answer_file;
use crate::protocol::{Finding, Judgement, Verdict};
use crate::text;

pub struct Class {
    pub exercises: Vec<Arc<Exercise>>,
    /// Each student's name, and a mark for each exercise they answered.
    pub students: Vec<(String, Vec<Option<Mark>>)>,
}

#[derive(Clone)]
pub struct Mark {
    pub answer: String,
    pub verdict: Verdict,
}

impl Class {
    /// `folder` holds one exported folder for each student.
    pub fn grade(course: &Course, folder: &Path, watch: &Watch) -> anyhow::Result<Self> {
        let entries = folder.read_dir().with_context(|| format!("cannot read {}", folder.display()))?;
        let is_student =
            |entry: &std::fs::DirEntry| entry.path().is_dir() && !entry.file_name().to_string_lossy().starts_with('.');
        let mut folders: Vec<_> = entries.flatten().filter(is_student).collect();
        folders.sort_by_key(std::fs::DirEntry::file_name);
        ensure!(!folders.is_empty(), "{} has no students' folders in it", folder.display());
        let exercises: Vec<_> = course.exercises().cloned().collect();

        // An answer that many students gave is judged once.
        let read = |student: &Path, exercise: &Exercise| {
            let files = [true, false].map(|is_code| student.join(answer_file(&exercise.id, is_code)));
            let file = files.into_iter().find(|file| file.exists())?;
            Some(text::read(&file).map_err(|error| format!("{error:#}")))
        };
        let answers: Vec<Vec<_>> = folders
            .iter()
            .map(|entry| exercises.iter().map(|exercise| read(&entry.path(), exercise)).collect())
            .collect();
        let mut distinct: Vec<_> = answers
            .iter()
            .flat_map(|row| row.iter().enumerate())
            .filter_map(|(column, answer)| Some((column, answer.as_ref()?)))
            .collect();
        distinct.sort();
        distinct.dedup();
        let marks = on_all_cores(&distinct, watch, |(column, answer)| match answer {
            Ok(answer) => {
                Mark { answer: answer.clone(), verdict: judge(&exercises[*column], answer, &Watch::default()) }
            }
            Err(problem) => Mark { answer: String::new(), verdict: Finding::NotText(problem.clone()).into() },
        });
        let mark = |(column, answer): (usize, &Option<_>)| {
            marks.get(distinct.binary_search(&(column, answer.as_ref()?)).ok()?).cloned()
        };
        let names = folders.iter().map(|entry| entry.file_name().to_string_lossy().into_owned());
        let students =
            names.zip(&answers).map(|(name, row)| (name, row.iter().enumerate().map(mark).collect())).collect();
        Ok(Self { exercises, students })
    }

    pub fn csv(&self) -> anyhow::Result<Vec<u8>> {
        // Excel takes a file for UTF-8 only if it begins with a byte-order mark.
        let mut writer = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
        let ids = self.exercises.iter().map(|exercise| crate::text::escape_cell(&exercise.id));
        writer.write_record(std::iter::once("student".to_owned()).chain(ids))?;
        for (name, marks) in &self.students {
            writer.write_field(crate::text::escape_cell(name))?;
            writer.write_record(marks.iter().map(|mark| match mark.as_ref().map(|mark| mark.verdict.judgement()) {
                Some(Judgement::Passed) => "passed",
                Some(Judgement::Timeout) => "timeout",
                Some(Judgement::Failed | Judgement::Broken) => "failed",
                None => "",
            }))?;
        }
        Ok(writer.into_inner()?)
    }

    /// Each recognised mistake with its exercise and how many students made it, commonest first.
    pub fn common_mistakes(&self) -> Vec<(&Arc<Exercise>, &str, usize)> {
        let mut counts = BTreeMap::new();
        for (column, mark) in self.students.iter().flat_map(|(_, marks)| marks.iter().enumerate()) {
            if let Some(mistake) = mark.as_ref().and_then(|mark| mark.verdict.mistake) {
                *counts.entry((column, mistake)).or_insert(0) += 1;
            }
        }
        let describe = |((column, index), count): ((usize, usize), usize)| {
            let exercise = &self.exercises[column];
            Some((exercise, exercise.mistake_message(index)?, count))
        };
        let mut mistakes: Vec<_> = counts.into_iter().filter_map(describe).collect();
        mistakes.sort_by_key(|&(_, _, count)| std::cmp::Reverse(count));
        mistakes
    }
}
