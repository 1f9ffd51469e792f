//! The console as a terminal would show it, at any step.
//!
//! The recording has only the text. A copy of the screen is kept at intervals, and any other moment is played
//! forward from one of those.

mod screen;
mod style;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

pub use screen::Row;
use screen::Screen;
pub use style::{Ink, Style};

use crate::recording::{Console, Stream};

/// Bytes between copies of the screen.
const INTERVAL: usize = 32_000;
const MOST_REMEMBERED: usize = 2000;

/// A row, and a character of it.
pub type Point = (usize, usize);

/// It belongs to one run.
#[derive(Default)]
pub struct Terminal {
    copies: Vec<Screen>,
    screen: Screen,
    /// Rows that have scrolled off the screen, and so cannot change.
    scrolled: HashMap<usize, Rc<Row>>,
}

/// A piece of output as it would look by itself, to be quoted.
pub fn plain(text: &str) -> String {
    let (mut console, mut terminal) = (Console::default(), Terminal::default());
    console.print(Stream::Output, text, 0);
    terminal.go_to(&console, 0..text.len(), text.len() + 80);
    let rows = terminal.filled();
    terminal.text(&console, (rows.start, 0)..(rows.end.max(rows.start + 1) - 1, usize::MAX))
}

impl Terminal {
    /// Shows these bytes of the console, in rows of so many characters.
    pub fn go_to(&mut self, console: &Console, span: Range<usize>, width: usize) {
        if self.copies.first().is_none_or(|first| (first.offset(), first.width()) != (span.start, width)) {
            let screen = Screen::at(span.start, width);
            *self = Self { copies: vec![screen.clone()], screen, ..Self::default() };
        }
        let nearest = &self.copies[self.copies.partition_point(|copy| copy.offset() <= span.end).max(1) - 1];
        if !(nearest.offset()..=span.end).contains(&self.screen.offset()) {
            self.screen = nearest.clone();
        }
        while self.screen.offset() < span.end {
            let due = console.text().ceil_char_boundary(self.copies[self.copies.len() - 1].offset() + INTERVAL);
            self.screen.play(console, due.min(span.end), &mut |_, _| {});
            if self.screen.offset() >= self.copies[self.copies.len() - 1].offset() + INTERVAL {
                self.copies.push(self.screen.clone());
            }
        }
    }

    /// The numbers of the rows that have something in them, or come before one that has.
    pub fn filled(&self) -> Range<usize> {
        self.screen.filled()
    }

    pub fn cursor(&self) -> Point {
        self.screen.cursor()
    }

    pub fn row(&mut self, console: &Console, number: usize) -> Rc<Row> {
        if number >= self.screen.top() {
            return self.screen.row(number);
        }
        if !self.scrolled.contains_key(&number) {
            if self.scrolled.len() > MOST_REMEMBERED {
                self.scrolled.clear();
            }
            let index = self.copies.partition_point(|copy| copy.top() <= number).max(1) - 1;
            let end = self.copies.get(index + 1).map_or(self.screen.offset(), Screen::offset);
            let near = number.saturating_sub(MOST_REMEMBERED / 4)..number + MOST_REMEMBERED / 4;
            let mut keep = |number: usize, row| self.scrolled.extend(near.contains(&number).then_some((number, row)));
            self.copies[index].clone().play(console, end, &mut keep);
        }
        self.scrolled.get(&number).cloned().unwrap_or_default()
    }

    /// The text from one point up to another.
    pub fn text(&mut self, console: &Console, span: Range<Point>) -> String {
        let line = |number: usize| {
            let start = if number == span.start.0 { span.start.1 } else { 0 };
            let end = if number == span.end.0 { span.end.1 } else { usize::MAX };
            let row = self.row(console, number);
            let newline = (number < span.end.0 && !row.is_wrapped).then_some('\n');
            row.characters().take(end).skip(start).chain(newline).collect::<String>()
        };
        (span.start.0..=span.end.0).map(line).collect()
    }
}
