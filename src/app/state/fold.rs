//! How much of a program's top the editor folds away.

use super::bench::Bench;
use crate::course::set_up_lines;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fold {
    pub bytes: usize,
    pub lines: u32,
}

impl Fold {
    /// The set-up, unless it has been unfolded or the byte that is `marked` is in it.
    pub fn of(bench: &Bench, marked: Option<usize>) -> Self {
        let text = bench.shown().text();
        let editor = &bench.panes.editor;
        if let Some(above) =
            editor.typing_below.as_ref().filter(|above| text.starts_with(*above) && editor.name == bench.shown().name())
        {
            return Self::over(above);
        }
        let end: usize = text.split_inclusive('\n').take(set_up_lines(text) as usize).map(str::len).sum();
        if editor.is_unfolded
            || !bench.project().is_main_shown()
            || marked.is_some_and(|at| at < end)
            || !text[..end].ends_with('\n')
        {
            return Self::default();
        }
        // The empty lines after the set-up fold away with it, unless the student has typed them.
        let with_blanks = &text[..text.len() - text[end..].trim_start_matches('\n').len()];
        Self::over(if bench.document().original().starts_with(with_blanks) { with_blanks } else { &text[..end] })
    }

    fn over(text: &str) -> Self {
        Self { bytes: text.len(), lines: text.matches('\n').count() as u32 }
    }
}
