//! A class's work: found however it was handed in, judged again trusting no stored result, and summed up.

mod gather;
mod groups;
mod intake;
mod matching;
mod names;
mod owners;
mod parcel;
mod remark;
mod roll;
mod sheets;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::Arc;

use anyhow::ensure;
pub use groups::Group;
pub use intake::Source;
pub use remark::Remark;
pub use sheets::Separator;

use crate::check::{Watch, judge, on_all_cores};
use crate::course::{Body, Course, Exercise};
use crate::progress::Record;
use crate::protocol::{Finding, Verdict};
use crate::words::t;

pub struct Class {
    /// The course's.
    pub title: String,
    pub exercises: Vec<Arc<Exercise>>,
    /// The title and the exercises of each chapter in which someone has answered something.
    pub chapters: Vec<(String, Range<usize>)>,
    pub students: Vec<Student>,
    pub remarks: Vec<Remark>,
}

pub struct Student {
    pub name: String,
    /// For each exercise.
    pub marks: Vec<Option<Mark>>,
    /// What their own Playtrace noted of each, which only tells of hints and solutions.
    pub records: Vec<Record>,
    /// On the class list, but with nothing handed in.
    pub is_missing: bool,
}

#[derive(Clone)]
pub struct Mark {
    pub answer: String,
    pub verdict: Verdict,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Total {
    pub passed: usize,
    pub answered: usize,
    pub hints: usize,
    /// Model solutions that were looked at before passing.
    pub solutions: usize,
}

impl Total {
    /// What each of its `counts` is called.
    pub fn headings() -> [String; 4] {
        [t!("class-passed"), t!("class-answered"), t!("class-hints"), t!("class-solutions")]
    }

    pub fn counts(self) -> [usize; 4] {
        [self.passed, self.answered, self.hints, self.solutions]
    }
}

impl Class {
    pub fn grade(course: &Course, source: &Source, watch: &Watch) -> anyhow::Result<Self> {
        Self::grade_reusing(course, source, &[], watch)
    }

    /// An answer that is among the `known` ones keeps its mark, unless its exercise has been read again since.
    pub fn grade_reusing(
        course: &Course,
        source: &Source,
        known: &[(Arc<Exercise>, Mark)],
        watch: &Watch,
    ) -> anyhow::Result<Self> {
        ensure!(!course.is_test, t!("test-cannot-grade"));
        let exercises: Vec<_> = course.exercises().cloned().collect();
        let (entrants, remarks) = intake::read(course, &exercises, source)?;

        // An answer that many students gave is judged once.
        let answers = entrants.iter().flat_map(|entrant| entrant.answers.iter().enumerate());
        let mut distinct: Vec<_> = answers.filter_map(|(column, answer)| Some((column, answer.as_ref()?))).collect();
        distinct.sort();
        distinct.dedup();
        let marks = on_all_cores(&distinct, watch, |(column, answer)| match answer {
            Ok(answer) => {
                let exercise = &exercises[*column];
                match known.iter().find(|(other, mark)| Arc::ptr_eq(other, exercise) && mark.answer == *answer) {
                    Some((_, mark)) => mark.clone(),
                    None => Mark { answer: answer.clone(), verdict: judge(exercise, answer, &Watch::default()) },
                }
            }
            Err(problem) => Mark { answer: String::new(), verdict: Finding::NotText(problem.clone()).into() },
        });
        let mark = |(column, answer): (usize, &Option<_>)| {
            marks.get(distinct.binary_search(&(column, answer.as_ref()?)).ok()?).cloned()
        };
        let student = |entrant: &intake::Entrant| Student {
            name: entrant.name.clone(),
            marks: entrant.answers.iter().enumerate().map(mark).collect(),
            records: entrant.records.clone(),
            is_missing: entrant.is_missing,
        };
        let students = entrants.iter().map(student).collect();
        let mut class = Self { title: String::new(), exercises, chapters: Vec::new(), students, remarks };
        class.name_after(course);
        Ok(class)
    }

    /// Takes the titles and messages of its course, in whichever language that is. A course that has changed gives none.
    pub fn name_after(&mut self, course: &Course) {
        if !course.exercises().map(|it| &it.id).eq(self.exercises.iter().map(|it| &it.id)) {
            return;
        }
        (self.title, self.exercises, self.chapters) =
            (course.title.clone(), course.exercises().cloned().collect(), Vec::new());
        let mut start = 0;
        for chapter in &course.chapters {
            let columns = start..start + chapter.exercises().count();
            start = columns.end;
            if self.total(columns.clone()).answered > 0 {
                self.chapters.push((chapter.title.clone(), columns));
            }
        }
    }

    /// The marks of the answers that have any text.
    pub fn known(&self) -> Vec<(Arc<Exercise>, Mark)> {
        let marks = self.students.iter().flat_map(|student| self.exercises.iter().zip(&student.marks));
        let marks = marks.filter_map(|(exercise, mark)| Some((exercise.clone(), mark.clone()?)));
        marks.filter(|(_, mark)| !mark.answer.is_empty()).collect()
    }

    pub fn summary(&self) -> String {
        let Total { passed, answered, .. } = self.total(self.all());
        t!("class-summary", students = self.students.len(), passed = passed, answered = answered)
    }

    pub fn all(&self) -> Range<usize> {
        0..self.exercises.len()
    }

    /// Those of these exercises that someone has answered.
    pub fn answered(&self, columns: Range<usize>) -> impl Iterator<Item = usize> {
        columns.filter(|&column| self.students.iter().any(|student| student.marks[column].is_some()))
    }

    pub fn total(&self, columns: Range<usize>) -> Total {
        self.students.iter().fold(Total::default(), |total, student| student.add_to(total, columns.clone()))
    }
}

impl Student {
    pub fn total(&self, columns: Range<usize>) -> Total {
        self.add_to(Total::default(), columns)
    }

    fn add_to(&self, mut total: Total, columns: Range<usize>) -> Total {
        for (mark, record) in self.marks[columns.clone()].iter().zip(&self.records[columns]) {
            total.answered += usize::from(mark.is_some());
            total.passed += usize::from(mark.as_ref().is_some_and(|mark| mark.verdict.passed()));
            total.hints = total.hints.saturating_add(record.hints);
            total.solutions += usize::from(record.used_solution);
        }
        total
    }
}

impl Mark {
    /// A choice is stored by its id, but shown by its wording.
    pub fn as_given<'a>(&'a self, exercise: &'a Exercise) -> &'a str {
        match &exercise.body {
            Body::Choice(options) => {
                crate::check::chosen(options, &self.answer).map_or(&self.answer, |index| &options[index].text)
            }
            _ => &self.answer,
        }
    }
}
