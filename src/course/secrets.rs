//! Notices a solution where a test must not have one: in a lesson's program, a game, or a block of prose.

use super::{Course, Exercise, ExerciseKind, chapter_of, definition};

/// A shorter solution, such as `return n`, is in many programs by chance.
const FEWEST_CHARACTERS: usize = 12;

pub struct Secret<'a> {
    pub exercise: &'a Exercise,
    lines: Vec<String>,
    /// Those that the starter does not have.
    new_lines: Vec<String>,
}

/// Without comments, quotation marks or spaces.
fn lines(code: &str) -> Vec<String> {
    let bare = |line: &str| {
        let code = line.trim_start_matches(['>', ' ']).split('#').next().unwrap_or_default();
        code.replace(|character: char| character.is_whitespace() || matches!(character, '"' | '\''), "")
    };
    code.lines().map(bare).filter(|line| !line.is_empty()).collect()
}

impl<'a> Secret<'a> {
    pub fn all(course: &'a Course) -> Vec<Self> {
        let secret = |exercise: &'a Exercise| {
            let code = exercise.code()?;
            // The rest of a solution's file may only be there to try it out.
            let own = exercise.function().and_then(|function| definition(&code.solution, function));
            let (lines, shown) = (lines(own.map_or(&code.solution, |own| &code.solution[own])), lines(&code.starter));
            let is_new = |line: &&String| exercise.kind == ExerciseKind::Order || !shown.contains(line);
            Some(Self { exercise, new_lines: lines.iter().filter(is_new).cloned().collect(), lines })
        };
        course.exercises().filter_map(|exercise| secret(exercise)).collect()
    }

    /// Whether a text has all the lines that the student must write, and most of the others.
    pub fn is_quoted_in(&self, text: &str) -> bool {
        let text = lines(text);
        let found = self.lines.iter().filter(|line| text.contains(line)).count();
        self.new_lines.concat().len() >= FEWEST_CHARACTERS
            && self.new_lines.iter().all(|line| text.contains(line))
            && found * 3 >= self.lines.len() * 2
    }

    /// In the exercise's own chapter, any other way of writing its function counts too.
    pub fn is_in(&self, file: &str, text: &str) -> bool {
        let is_near = file.split('/').nth(1) == Some(chapter_of(&self.exercise.id));
        let written = |source: &str| Some(lines(&source[definition(source, self.exercise.function()?)?]));
        let starter = self.exercise.code().and_then(|code| written(&code.starter));
        self.is_quoted_in(text) || is_near && written(text).is_some_and(|theirs| Some(theirs) != starter)
    }
}
