//! The things that one can point at and ask about.

use std::ops::Range;

use super::act::{self, Author};
use super::canvas::shape_at;
use super::fact::{Fact, Need, Part};
use super::spelling::{code, shown};
use super::tracer::Tracer;
use crate::recording::{Cell, Direction, Event, Kind, SiteId, Stream, Value};
use crate::words::{messages, t};

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// With what to call it.
    Cell(Cell, String),
    /// These bytes of the console.
    Printed(Range<usize>),
    Pixel(f32, f32),
    /// The exception that was raised at this step.
    Error(usize),
    /// A statement, or a function.
    Line(SiteId),
}

messages! {
    /// There is nothing to explain.
    pub enum Unanswerable {
        NoValue => "why-no-value",
        NoShape => "why-no-shape",
        TooLongAgo => "why-too-long-ago",
    }
}

impl Tracer<'_> {
    /// Many statements may have had a hand in one line.
    fn printers(&mut self, bytes: &Range<usize>) {
        let recording = self.recording;
        for step in recording.console.steps_of(bytes.clone()).filter(|&step| step >= recording.start()) {
            let mut end = recording.console.length_at(step);
            for (position, event) in recording.placed_events(step) {
                let Event::Print(stream, text) = event else { continue };
                end += text.len();
                let is_wanted = end > bytes.start && end - text.len() < bytes.end.max(bytes.start + 1);
                match is_wanted.then(|| act::author(position, recording)) {
                    Some(Author::Statement(_)) if stream == Stream::Typed => self.add(Fact::Came(position)),
                    Some(Author::Statement(step)) => self.add(Fact::Printed(step)),
                    _ => {}
                }
            }
        }
    }

    /// Finds the first causes, and gives the question in words.
    pub fn ask(&mut self, question: &Question, step: usize) -> Result<String, Unanswerable> {
        let (recording, position) = (self.recording, self.recording.position(step));
        self.effect = (step, None);
        match question {
            Question::Cell(cell, name) => {
                let state = recording.state_at(step);
                let text = state.preview_cell(*cell, 40).ok_or(Unanswerable::NoValue)?;
                match self.memory.provenance.writing(*cell, position, recording) {
                    Some(writing) if writing.value == Value::Unbound => return Err(Unanswerable::NoValue),
                    Some(writing) => {
                        self.held(*cell, position);
                        if let Some(position) = writing.position.filter(|_| self.causes.is_empty()) {
                            self.add(Fact::Changed { position, slot: Some(writing.slot) });
                        }
                        self.look_into(writing.value, Need::Whole, position);
                    }
                    None if state.object(cell.object).kind == Kind::Text => {
                        self.add(Fact::Made { object: cell.object, part: Part::All });
                    }
                    None => return Err(Unanswerable::NoValue),
                }
                Ok(t!("why-is", name = code(name), value = code(&text)))
            }
            Question::Printed(bytes) => {
                self.printers(bytes);
                let text = recording.console.text().get(bytes.clone()).filter(|_| !self.causes.is_empty());
                Ok(t!("why-printed-this", text = code(&crate::terminal::plain(text.ok_or(Unanswerable::TooLongAgo)?))))
            }
            Question::Pixel(x, y) => {
                let is_inside = |(width, height)| (0.0..width as f32).contains(x) && (0.0..height as f32).contains(y);
                let shape =
                    shape_at((*x, *y), step, recording).filter(|_| recording.canvas.size.is_some_and(is_inside));
                self.add(shape.ok_or(Unanswerable::NoShape)?.map_or(Fact::Forgotten(None), Fact::Drawn));
                Ok(t!("why-drawn-here", x = (*x as i32).to_string(), y = (*y as i32).to_string()))
            }
            Question::Error(raise) => {
                let error = recording.result(*raise).ok_or(Unanswerable::TooLongAgo)?;
                self.add(Fact::Raised(*raise));
                let error = shown(&recording.state_at(raise + 1), error);
                Ok(t!("why-this-error", error = error.split('(').next().unwrap_or_default()))
            }
            Question::Line(site) => {
                let line = recording.site(*site).line.to_string();
                if recording.runs(*site) == 0 {
                    self.add(Fact::Skipped(*site));
                    return Ok(t!("why-never-ran", line = line));
                }
                let earlier = recording.last_run(&[*site], step + 1, None);
                let later = || recording.reach(step, Direction::Forward, |it| std::ptr::eq(it, recording.site(*site)));
                self.add(Fact::Ran(earlier.or_else(later).ok_or(Unanswerable::TooLongAgo)?));
                Ok(t!("why-did-run", line = line))
            }
        }
    }
}
