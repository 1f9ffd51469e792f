//! Keeps files laid out line by line, so that a keystroke costs one line however long the file is. egui forgets a
//! text that misses one frame, and moving through a run can change file in every frame.

use std::ops::Range;
use std::sync::Arc;

use eframe::egui::text::LayoutJob;
use eframe::egui::{Color32, Galley, Id, Ui};

use super::highlight;
use crate::project::is_python;
use crate::syntax::Lexis;
use crate::text::common_ends;
use crate::views::theme::{self, Theme};

const BLOCK: usize = 8;
const MOST_KEPT: usize = 12;
/// A larger file is laid out only when it is shown, and coloured only where it is in sight.
const LARGEST_PREPARED: usize = 40_000;

#[derive(Clone, Default)]
struct Listings {
    /// A text that egui is asked for in every frame. It is laid out anew whenever ours go stale: after a
    /// change of zoom or colours, or when the font atlas is cleared.
    witness: Option<Arc<Galley>>,
    /// The most recently used is last.
    kept: Vec<Listing>,
}

#[derive(Clone, Default)]
struct Listing {
    key: Option<Id>,
    lines: Vec<Arc<Galley>>,
    /// For each line that is coloured, what was read before it.
    openings: Vec<Option<String>>,
    /// With the lines whose colours are known to be right.
    whole: Option<(Arc<Galley>, Range<usize>)>,
}

impl Listing {
    fn lay_out(&mut self, ui: &Ui, text: &str, coloured: Range<usize>) -> Arc<Galley> {
        let covers = |done: &Range<usize>| done.start <= coloured.start && coloured.end <= done.end;
        if let Some((whole, _)) = self.whole.as_ref().filter(|(whole, done)| covers(done) && whole.text() == text) {
            return whole.clone();
        }
        let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
        let spans: Vec<_> = ends.scan(0, |start, end| Some(std::mem::replace(start, end + 1)..end)).collect();
        let before = self.whole.as_ref().map_or("", |(whole, _)| whole.text());
        let (head, tail) = common_ends(before, text);
        // The lines that lie wholly in those.
        let head = spans.partition_point(|span| span.end < head);
        let tail = spans.len() - spans.partition_point(|span| span.start <= text.len() - tail);
        let (old, new) = (head..self.lines.len() - tail, head..spans.len() - tail);
        let lexis = Lexis::of(text);
        let opening =
            |index: usize| coloured.contains(&index).then(|| highlight::opening(text, &lexis, spans[index].start));
        let line = |index: usize, opening: &Option<String>| {
            let mut job = LayoutJob::default();
            highlight::append(&mut job, ui.ctx(), opening.as_deref(), &text[spans[index].clone()], theme::CODE);
            ui.painter().layout_job(job)
        };
        self.openings.splice(old.clone(), new.clone().map(opening));
        self.lines.splice(old, new.map(|index| line(index, &self.openings[index])));
        for index in coloured.start..coloured.end.min(spans.len()) {
            let wanted = opening(index);
            if self.openings[index] != wanted {
                self.lines[index] = line(index, &wanted);
                self.openings[index] = wanted;
            }
        }
        let job = LayoutJob::simple(text.to_owned(), theme::mono(theme::CODE), Color32::PLACEHOLDER, f32::INFINITY);
        let whole = Arc::new(Galley::concat(Arc::new(job), &self.lines, ui.pixels_per_point()));
        self.whole = Some((whole.clone(), coloured));
        whole
    }
}

/// The text of the file `name`, of which these lines (from 0) are in sight. Two panes may show files of one name.
pub fn galley(ui: &Ui, pane: Id, name: &str, text: &str, in_sight: Range<usize>) -> Arc<Galley> {
    let id = Id::unique("listings");
    let mut listings: Listings = ui.data_mut(|data| data.remove_temp(id)).unwrap_or_default();
    let ink = if highlight::is_ready(ui.ctx()) { Theme::of(ui.ctx()).accent.ink } else { Color32::PLACEHOLDER };
    let witness = ui.painter().layout_no_wrap("witness".to_owned(), theme::mono(theme::CODE), ink);
    if !listings.witness.replace(witness.clone()).is_some_and(|before| Arc::ptr_eq(&before, &witness)) {
        listings.kept.clear();
    }
    let key = pane.with(name);
    let known = listings.kept.extract_if(.., |listing| listing.key == Some(key)).next();
    let mut listing = known.unwrap_or(Listing { key: Some(key), ..Listing::default() });
    let coloured = match is_python(name) {
        true if text.len() <= LARGEST_PREPARED => 0..usize::MAX,
        // Whole blocks, so that scrolling a little changes nothing.
        true => in_sight.start / BLOCK * BLOCK..in_sight.end.next_multiple_of(BLOCK),
        false => 0..0,
    };
    let galley = listing.lay_out(ui, text, coloured);
    listings.kept.drain(..listings.kept.len().saturating_sub(MOST_KEPT - 1));
    listings.kept.push(listing);
    ui.data_mut(|data| data.insert_temp(id, listings));
    galley
}

/// Lays out files that a step may show at any moment.
pub fn prepare<'a>(ui: &Ui, pane: Id, files: impl Iterator<Item = (&'a str, &'a str)>) {
    for (name, text) in files.filter(|(_, text)| text.len() <= LARGEST_PREPARED).take(MOST_KEPT / 2 - 1) {
        galley(ui, pane, name, text, 0..0);
    }
}
