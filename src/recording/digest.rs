//! A short summary of what a run printed and drew, to tell whether a later run does the same.
//!
//! Replay files store it, so its value for a given run must never change.

use serde::{Deserialize, Serialize};

use super::{Outcome, Recording};
use crate::canvas::{Form, Shape};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest {
    /// How many bytes of the console it covers.
    printed: usize,
    /// How many frames it covers, counting `setup` as one.
    frames: usize,
    /// Whether it covers the run's end too.
    ended: bool,
    hash: String,
}

/// FNV-1a, over what has been drawn so far.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Drawn(u64);

impl Default for Drawn {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Drawn {
    fn add(&mut self, word: u32) {
        self.0 = (self.0 ^ u64::from(word)).wrapping_mul(0x0100_0000_01b3);
    }

    /// Places count to a sixteenth, since computers differ in the last digit of a sine.
    pub(super) fn add_numbers<'a>(&mut self, numbers: impl IntoIterator<Item = &'a f32>) {
        for number in numbers {
            self.add(((number * 16.0 + 0.5) as i32).cast_unsigned());
        }
    }

    pub(super) fn add_shape(&mut self, shape: &Shape) {
        self.add(match &shape.form {
            Form::Background => 0,
            Form::Rectangle => 1,
            Form::Ellipse => 2,
            Form::Polygon => 3,
            Form::Line => 4,
            Form::Text(_) => 5,
            Form::Image(index) => 6_u32.wrapping_add(*index as u32),
        });
        if let Form::Text(text) = &shape.form {
            for character in text.chars() {
                self.add(character.into());
            }
        }
        for colour in [shape.fill, shape.stroke.map(|(colour, _)| colour)] {
            self.add(u32::from_be_bytes(colour.unwrap_or_default()));
        }
        let weight = shape.stroke.map(|(_, weight)| weight);
        self.add_numbers(shape.numbers.iter().chain(shape.matrix.iter().flatten()).chain(&weight));
    }
}

impl Recording {
    /// `at_rest` says that the run is between frames, so that its latest frame is whole.
    pub fn digest(&self, at_rest: bool) -> Digest {
        let ended = self.failure().is_some() || self.has_run_its_course() && !self.program_kind.has_canvas();
        let frames = self.canvas.frame_count() + usize::from(at_rest || self.has_run_its_course());
        let printed = self.console.length();
        Digest { printed, frames, ended, hash: self.hash(printed, frames, ended).unwrap_or_default() }
    }

    /// Whether this run has done the same as far as the digest goes. `None` if it is too early to tell.
    /// `at_rest` says that the run has used up its inputs and waits for more.
    pub fn matches(&self, digest: &Digest, at_rest: bool) -> Option<bool> {
        let is_over = at_rest || self.has_run_its_course();
        let is_past = self.canvas.frame_count() >= digest.frames && self.console.length() >= digest.printed;
        if !is_over && (digest.ended || !is_past) {
            return None;
        }
        let ends_alike = !digest.ended || self.has_run_its_course() && self.console.length() == digest.printed;
        Some(ends_alike && self.hash(digest.printed, digest.frames, digest.ended).as_ref() == Some(&digest.hash))
    }

    fn has_run_its_course(&self) -> bool {
        self.ending.as_ref().is_some_and(|ending| matches!(ending.outcome, Outcome::Finished | Outcome::Error))
    }

    fn hash(&self, printed: usize, frames: usize, ended: bool) -> Option<String> {
        let drawn = self.canvas.drawn_in(frames)?.0.to_string();
        let error = self.failure().filter(|_| ended).map_or("", |failure| &failure.kind);
        Some(crate::text::digest(&[self.console.text().get(..printed)?, &drawn, error]))
    }
}
