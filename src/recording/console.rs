//! What a run printed and what was typed into it, in order.

use std::ops::Range;

use super::Stream;

#[derive(Default)]
pub struct Console {
    text: String,
    pieces: Vec<Piece>,
    /// Where each line after the first starts.
    line_starts: Vec<u32>,
    /// The step from which each clearing shows, and how many bytes it hides.
    clearings: Vec<(usize, usize)>,
}

/// Text from one stream during one step.
#[derive(Clone, Copy)]
struct Piece {
    /// The first step at which the text can be seen.
    shown_from: usize,
    end: u32,
    stream: Stream,
}

impl Console {
    pub fn print(&mut self, stream: Stream, text: &str, shown_from: usize) {
        let start = self.text.len();
        self.line_starts.extend(text.match_indices('\n').map(|(at, _)| (start + at + 1) as u32));
        self.text.push_str(text);
        let end = self.text.len() as u32;
        match self.pieces.last_mut() {
            Some(last) if last.stream == stream && last.shown_from == shown_from => last.end = end,
            _ => self.pieces.push(Piece { shown_from, end, stream }),
        }
    }

    pub(super) fn clear(&mut self, shown_from: usize) {
        if self.clearings.last().map_or(0, |(_, hidden)| *hidden) < self.text.len() {
            self.clearings.push((shown_from, self.text.len()));
        }
    }

    /// The bytes that had appeared, and had not been cleared away, when `step` was about to run.
    pub fn span_at(&self, step: usize) -> Range<usize> {
        let count = self.clearings.partition_point(|(shown_from, _)| *shown_from <= step);
        self.clearings[..count].last().map_or(0, |(_, hidden)| *hidden)..self.length_at(step)
    }

    /// Everything shown, typed lines included.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn length(&self) -> usize {
        self.text.len()
    }

    /// How many bytes had appeared when `step` was about to run.
    pub fn length_at(&self, step: usize) -> usize {
        let count = self.pieces.partition_point(|piece| piece.shown_from <= step);
        self.pieces[..count].last().map_or(0, |piece| piece.end as usize)
    }

    /// The text in a range of bytes, split by stream.
    pub fn pieces(&self, range: Range<usize>) -> impl Iterator<Item = (Stream, &str)> {
        let first = self.pieces.partition_point(|piece| piece.end as usize <= range.start);
        let mut start = range.start;
        self.pieces[first..].iter().map_while(move |piece| {
            let end = range.end.min(piece.end as usize);
            let text = self.text.get(start..end).filter(|text| !text.is_empty())?;
            start = end;
            Some((piece.stream, text))
        })
    }

    /// Everything written to standard output.
    pub fn output(&self) -> String {
        self.pieces(0..self.length()).filter_map(|(stream, text)| (stream == Stream::Output).then_some(text)).collect()
    }

    /// The number of lines begun within the first `length` bytes, counting an empty last one.
    pub fn line_count(&self, length: usize) -> usize {
        1 + self.line_starts.partition_point(|&start| start as usize <= length)
    }

    /// The bytes of a line, without its newline and cut at `length`.
    pub fn line(&self, index: usize, length: usize) -> Range<usize> {
        let start = index.checked_sub(1).map_or(0, |before| self.line_starts[before] as usize);
        let end = self.line_starts.get(index).map_or(length, |&next| next as usize - 1);
        start..end.min(length)
    }

    /// The first step in `steps` at which new text appears, and its stream.
    pub fn first_in(&self, steps: Range<usize>) -> Option<(usize, Stream)> {
        let first = self.pieces.partition_point(|piece| piece.shown_from < steps.start);
        let mut pieces = self.pieces[first..].iter().take_while(|piece| piece.shown_from < steps.end);
        let piece = pieces.next()?;
        // A prompt and its answer belong to one step, which counts as input.
        let typed =
            pieces.next().is_some_and(|next| next.shown_from == piece.shown_from && next.stream == Stream::Typed);
        Some((piece.shown_from, if typed { Stream::Typed } else { piece.stream }))
    }

    /// The steps that printed some of these bytes, or at which they were typed, the latest first.
    pub fn steps_of(&self, bytes: Range<usize>) -> impl Iterator<Item = usize> + '_ {
        let [first, last] = [bytes.start, bytes.end.max(bytes.start + 1) - 1]
            .map(|byte| self.pieces.partition_point(|piece| piece.end as usize <= byte));
        let pieces = &self.pieces[first..self.pieces.len().min(last + 1)];
        pieces.iter().rev().filter_map(|piece| piece.shown_from.checked_sub(1))
    }

    /// The first step after each typed line.
    pub fn typed(&self) -> impl Iterator<Item = usize> + '_ {
        self.pieces.iter().filter(|piece| piece.stream == Stream::Typed).map(|piece| piece.shown_from)
    }

    /// The last step before `step` at which new text appeared.
    pub fn last_before(&self, step: usize) -> Option<usize> {
        let count = self.pieces.partition_point(|piece| piece.shown_from < step);
        self.pieces[..count].last().map(|piece| piece.shown_from)
    }
}
