//! What a sketch drew, and where its frames begin.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Event;
use super::digest::Drawn;
use super::log::{Log, Position};
use super::tape::Tape;

/// A sketch that never clears its canvas is shown with this many of its latest shapes.
const MOST_SHAPES: usize = 50_000;

/// Red, green, blue and opacity.
pub type Colour = [u8; 4];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shape {
    pub form: Form,
    /// Corners as x, y pairs. A rectangle, ellipse or picture gives x, y, width, height, and a
    /// rectangle then its corner radius; text gives x, y, size and its two alignments (0 to 1).
    pub numbers: Vec<f32>,
    pub fill: Option<Colour>,
    pub stroke: Option<(Colour, f32)>,
    /// `[a, b, c, d, e, f]` maps x, y to `a*x + c*y + e`, `b*x + d*y + f`.
    pub matrix: Option<[f32; 6]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Form {
    /// Covers everything drawn so far.
    Background,
    Rectangle,
    Ellipse,
    Polygon,
    Line,
    Text(String),
    Image(usize),
}

#[derive(Default)]
pub struct Canvas {
    /// `None` unless the program is a sketch.
    pub size: Option<(u32, u32)>,
    pub images: Vec<Arc<[u8]>>,
    /// Shapes from the forgotten part of the log that no background had covered.
    inherited: Vec<Shape>,
    shapes: Tape<Position>,
    backgrounds: Vec<Position>,
    forgotten_frames: usize,
    /// The first step of each remembered frame.
    frame_starts: Vec<usize>,
    drawn: Drawn,
    /// What had been drawn as each frame began, forgotten frames included.
    drawn_before: Vec<Drawn>,
}

impl Canvas {
    pub(super) fn draw(&mut self, shape: &Shape, position: Position) {
        if shape.form == Form::Background {
            self.backgrounds.push(position);
        }
        self.shapes.push(position);
        self.drawn.add_shape(shape);
    }

    pub(super) fn begin_frame(&mut self, step: usize) {
        self.frame_starts.push(step);
        self.drawn_before.push(self.drawn);
    }

    /// What the first so many frames drew, counting `setup` as one.
    pub(super) fn drawn_in(&self, frames: usize) -> Option<Drawn> {
        let Some(last) = frames.checked_sub(1) else { return Some(Drawn::default()) };
        self.drawn_before.get(last).copied().or((last == self.drawn_before.len()).then_some(self.drawn))
    }

    /// The frame a step belongs to. Frame 0 is the module and `setup`.
    pub fn frame_at(&self, step: usize) -> usize {
        self.forgotten_frames + self.frame_starts.partition_point(|&start| start <= step)
    }

    pub fn frame_count(&self) -> usize {
        self.forgotten_frames + self.frame_starts.len()
    }

    pub fn frame_start(&self, frame: usize) -> Option<usize> {
        self.frame_starts.get(frame.checked_sub(self.forgotten_frames + 1)?).copied()
    }

    pub(super) fn shapes(&self, position: Position, log: &Log) -> Vec<Shape> {
        let cleared = self.backgrounds.partition_point(|&at| at < position);
        let background = self.backgrounds[..cleared].last();
        let end = self.shapes.partition_point(|&at| at < position);
        let start =
            background.map_or(self.shapes.start(), |background| self.shapes.partition_point(|at| at < background));
        let decode = |&at: &Position| match log.event(at)? {
            Event::Draw(shape) => Some(*shape),
            _ => None,
        };
        let mut shapes = if background.is_none() { self.inherited.clone() } else { Vec::new() };
        shapes.extend(self.shapes.range(start..end).next().and_then(decode));
        shapes.extend(self.shapes.range(end.saturating_sub(MOST_SHAPES).max(start + 1)..end).filter_map(decode));
        // The first shape stays, since it is the background.
        if shapes.len() > MOST_SHAPES {
            shapes.drain(1..=shapes.len() - MOST_SHAPES);
        }
        shapes
    }

    pub(super) fn drawn_before<'a>(
        &'a self,
        position: Position,
        log: &'a Log,
    ) -> impl Iterator<Item = (Option<Position>, Shape)> + 'a {
        let numbers = self.shapes.start()..self.shapes.partition_point(|&at| at < position);
        let remembered = numbers.rev().filter_map(|number| {
            let at = *self.shapes.get(number)?;
            if let Event::Draw(shape) = log.event(at)? { Some((Some(at), *shape)) } else { None }
        });
        remembered.chain(self.inherited.iter().rev().map(|shape| (None, shape.clone())))
    }

    pub(super) fn forget_before(&mut self, step: usize, position: Position, log: &Log) {
        self.inherited = self.shapes(position, log);
        self.shapes.forget_before(self.shapes.partition_point(|&at| at < position));
        self.backgrounds.retain(|&at| at >= position);
        let old = self.frame_starts.partition_point(|&start| start < step);
        self.frame_starts.drain(..old);
        self.forgotten_frames += old;
    }
}
