//! The rows that a terminal's cursor can reach, and what text and control codes do to them.

use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

use anstyle_parse::{Params, Parser, Perform};

use super::{Point, Style};
use crate::recording::Console;

const HEIGHT: usize = 60;
const TAB: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Row {
    cells: Vec<(char, Style)>,
    /// Whether its line goes on in the next row.
    pub is_wrapped: bool,
    /// The bytes of the console that it was made from.
    pub source: Range<usize>,
}

impl Row {
    pub fn characters(&self) -> impl Iterator<Item = char> + '_ {
        self.cells.iter().map(|(character, _)| *character)
    }

    /// Its stretches of one style.
    pub fn stretches(&self) -> impl Iterator<Item = (String, Style)> + '_ {
        let stretches = self.cells.chunk_by(|left, right| left.1 == right.1);
        stretches.map(|cells| (cells.iter().map(|(character, _)| character).collect(), cells[0].1))
    }
}

#[derive(Clone, Default)]
pub struct Screen {
    parser: Parser,
    grid: Grid,
}

#[derive(Clone, Default)]
struct Grid {
    rows: VecDeque<Rc<Row>>,
    /// The number of the first of `rows`, and of the first row that has not been cleared away.
    top: usize,
    first: usize,
    /// Counted from the top.
    cursor: Point,
    saved: Point,
    width: usize,
    style: Style,
    /// How many bytes of the console have been played.
    offset: usize,
    scrolled: Option<Rc<Row>>,
}

impl Screen {
    pub fn at(offset: usize, width: usize) -> Self {
        Self { grid: Grid { offset, width, ..Grid::default() }, ..Self::default() }
    }

    pub fn offset(&self) -> usize {
        self.grid.offset
    }

    pub fn width(&self) -> usize {
        self.grid.width
    }

    pub fn top(&self) -> usize {
        self.grid.top
    }

    pub fn cursor(&self) -> Point {
        (self.grid.top + self.grid.cursor.0, self.grid.cursor.1)
    }

    pub fn filled(&self) -> Range<usize> {
        let last = self.grid.rows.iter().rposition(|row| !row.cells.is_empty()).map_or(0, |index| index + 1);
        self.grid.first..self.grid.top + last.max(self.grid.cursor.0)
    }

    pub fn row(&self, number: usize) -> Rc<Row> {
        self.grid.rows.get(number - self.grid.top).cloned().unwrap_or_default()
    }

    /// Plays the console up to byte `end`, and hands over each row that scrolls off, with its number.
    pub fn play(&mut self, console: &Console, end: usize, take: &mut impl FnMut(usize, Rc<Row>)) {
        for (stream, text) in console.pieces(self.grid.offset..end) {
            self.grid.style.stream = stream;
            for byte in text.bytes() {
                self.grid.offset += 1;
                self.parser.advance(&mut self.grid, byte);
                if let Some(row) = self.grid.scrolled.take() {
                    take(self.grid.top - 1, row);
                }
            }
        }
        self.grid.offset = end;
    }
}

impl Grid {
    fn current(&mut self) -> &mut Row {
        while self.rows.len() <= self.cursor.0 {
            let at = self.offset.saturating_sub(1);
            self.rows.push_back(Rc::new(Row { source: at..at, ..Row::default() }));
        }
        Rc::make_mut(&mut self.rows[self.cursor.0])
    }

    fn new_line(&mut self) {
        self.current();
        self.cursor = (self.cursor.0 + 1, 0);
        if self.cursor.0 == HEIGHT {
            self.scrolled = self.rows.pop_front();
            self.top += 1;
            self.cursor.0 -= 1;
        }
    }

    /// A program cannot know how narrow the pane is, so its line counts as one however it was wrapped.
    fn go_to_start_of_line(&mut self) {
        let above = self.rows.iter().take(self.cursor.0).rev().take_while(|row| row.is_wrapped).count();
        self.cursor = (self.cursor.0 - above, 0);
    }

    /// Rewinding shows what was there, so nothing is left to scroll back to.
    fn clear(&mut self) {
        self.top += self.rows.len();
        self.first = self.top;
        self.rows.clear();
        self.cursor = (0, 0);
    }

    /// 0 is from the cursor on, 1 is up to it, and 2 is all.
    fn erase_in_row(&mut self, part: usize) {
        let column = self.cursor.1;
        let wrapped = self.rows.iter().skip(self.cursor.0).take_while(|row| row.is_wrapped).count();
        for row in self.rows.iter_mut().skip(self.cursor.0 + 1).take(if part == 1 { 0 } else { wrapped }) {
            *row = Rc::default();
        }
        let row = self.current();
        if part == 1 {
            row.cells.iter_mut().take(column + 1).for_each(|cell| *cell = (' ', Style::default()));
        } else {
            row.cells.truncate(if part == 0 { column } else { 0 });
            row.is_wrapped = false;
        }
    }

    fn erase_in_screen(&mut self, part: usize) {
        match part {
            0 if self.cursor != (0, 0) => {
                self.erase_in_row(0);
                self.rows.truncate(self.cursor.0 + 1);
            }
            1 => {
                self.erase_in_row(1);
                self.rows.iter_mut().take(self.cursor.0).for_each(|row| Rc::make_mut(row).cells.clear());
            }
            3 => self.first = self.top,
            _ => self.clear(),
        }
    }
}

impl Perform for Grid {
    fn print(&mut self, character: char) {
        if character.is_control() {
            return;
        }
        if self.cursor.1 >= self.width {
            self.current().is_wrapped = true;
            self.new_line();
        }
        let (column, style, end) = (self.cursor.1, self.style, self.offset);
        let row = self.current();
        if column == 0 || row.cells.is_empty() {
            row.source.start = end.saturating_sub(character.len_utf8());
        }
        row.source.end = end;
        if row.cells.len() <= column {
            row.cells.resize(column + 1, (' ', Style::default()));
        }
        row.cells[column] = (character, style);
        self.cursor.1 += 1;
    }

    fn execute(&mut self, byte: u8) {
        match byte {
            b'\n' | 0x0b | 0x0c => {
                while self.rows.get(self.cursor.0).is_some_and(|row| row.is_wrapped) && self.cursor.0 + 1 < HEIGHT {
                    self.cursor.0 += 1;
                }
                self.new_line();
            }
            b'\r' => self.go_to_start_of_line(),
            0x08 => self.cursor.1 = self.cursor.1.saturating_sub(1),
            b'\t' => self.cursor.1 = ((self.cursor.1 / TAB + 1) * TAB).min(self.width),
            _ => {}
        }
    }

    fn csi_dispatch(&mut self, parameters: &Params, intermediates: &[u8], is_too_long: bool, action: u8) {
        if is_too_long || !intermediates.is_empty() {
            return;
        }
        let given = |index: usize| parameters.iter().nth(index).map_or(0, |parameter| usize::from(parameter[0]));
        let (count, (row, column)) = (given(0).max(1), self.cursor);
        match action {
            b'A' => self.cursor.0 = row.saturating_sub(count),
            b'B' => self.cursor.0 = row + count,
            b'C' => self.cursor.1 = column + count,
            b'D' => self.cursor.1 = column.saturating_sub(count),
            b'E' => self.cursor = (row + count, 0),
            b'F' => self.cursor = (row.saturating_sub(count), 0),
            b'G' => self.cursor.1 = count - 1,
            b'H' | b'f' => self.cursor = (count - 1, given(1).max(1) - 1),
            b'J' => self.erase_in_screen(given(0)),
            b'K' => self.erase_in_row(given(0)),
            b'm' => self.style.change(parameters),
            b's' => self.saved = self.cursor,
            b'u' => self.cursor = self.saved,
            _ => {}
        }
        self.cursor = (self.cursor.0.min(HEIGHT - 1), self.cursor.1.min(self.width));
    }

    fn esc_dispatch(&mut self, intermediates: &[u8], _: bool, byte: u8) {
        match byte {
            _ if !intermediates.is_empty() => {}
            b'c' => {
                self.clear();
                self.style = Style { stream: self.style.stream, ..Style::default() };
            }
            b'7' => self.saved = self.cursor,
            b'8' => self.cursor = self.saved,
            _ => {}
        }
    }
}
