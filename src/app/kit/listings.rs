//! Keeps files laid out line by line, so that a keystroke costs one line however long the file is. egui forgets a
//! text that misses one frame, and moving through a run can change file in every frame.

use std::ops::Range;
use std::sync::Arc;

use eframe::egui::text::LayoutJob;
use eframe::egui::{Color32, Context, Galley, Id, Ui};

use super::{direction, highlight};
use crate::project::is_python;
use crate::syntax::Lexis;
use crate::text::common_ends;
use crate::views::theme::{self, Theme};

const BLOCK: usize = 8;
const MOST_KEPT: usize = 12;
/// A larger file is laid out only where it is in sight.
const LARGEST_PREPARED: usize = 40_000;

#[derive(Clone, Default)]
struct Listings {
    /// A text that egui is asked for in every frame. It is laid out anew whenever ours go stale: after a
    /// change of zoom or colours, or when the font atlas is cleared.
    witness: Option<Arc<Galley>>,
    is_read_out: bool,
    /// The most recently used is last.
    kept: Vec<Listing>,
}

/// How well a line is laid out.
#[derive(Clone, PartialEq)]
enum Detail {
    /// It is out of sight, so any line of its length stands in for it. Thousands of lines then share a few rows.
    StandIn,
    Plain,
    /// With what was read before it.
    Coloured(String),
}

#[derive(Clone, Default)]
struct Listing {
    key: Option<Id>,
    lines: Vec<Arc<Galley>>,
    details: Vec<Detail>,
    /// With the lines that are known to be as they should look.
    whole: Option<(Arc<Galley>, Range<usize>)>,
}

impl Listing {
    /// `may_stand_in` is false while a screen reader reads every line.
    fn lay_out(
        &mut self,
        ui: &Ui,
        text: &str,
        shown: Range<usize>,
        is_python: bool,
        may_stand_in: bool,
    ) -> Arc<Galley> {
        let covers = |done: &Range<usize>| done.start <= shown.start && shown.end <= done.end;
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
        let detail = |index: usize| match shown.contains(&index) {
            true if is_python => Detail::Coloured(highlight::opening(text, &lexis, spans[index].start)),
            false if may_stand_in && text[spans[index].clone()].bytes().all(|byte| (b' '..=b'~').contains(&byte)) => {
                Detail::StandIn
            }
            _ => Detail::Plain,
        };
        let line = |index: usize, detail: &Detail| {
            let (mut job, own) = (LayoutJob::default(), &text[spans[index].clone()]);
            match detail {
                Detail::StandIn => highlight::append(&mut job, ui.ctx(), None, &" ".repeat(own.len()), theme::CODE),
                Detail::Plain => highlight::append(&mut job, ui.ctx(), None, own, theme::CODE),
                Detail::Coloured(opening) => highlight::append(&mut job, ui.ctx(), Some(opening), own, theme::CODE),
            }
            direction::layout(ui.ctx(), job)
        };
        self.details.splice(old.clone(), new.clone().map(detail));
        self.lines.splice(old, new.map(|index| line(index, &self.details[index])));
        for index in shown.start..shown.end.min(spans.len()) {
            let wanted = detail(index);
            if self.details[index] != wanted {
                self.lines[index] = line(index, &wanted);
                self.details[index] = wanted;
            }
        }
        let job = LayoutJob::simple(text.to_owned(), theme::mono(theme::CODE), Color32::PLACEHOLDER, f32::INFINITY);
        let whole = Arc::new(Galley::concat(Arc::new(job), &self.lines, ui.pixels_per_point()));
        self.whole = Some((whole.clone(), shown));
        whole
    }
}

/// Whether this is the text of a file, which is put together from lines that were laid out one by one.
pub fn is_listing(context: &Context, galley: &Galley) -> bool {
    let is_it = |listing: &Listing| listing.whole.as_ref().is_some_and(|(own, _)| Arc::ptr_eq(&own.job, &galley.job));
    context.data_mut(|data| data.get_temp_mut_or_default::<Listings>(Id::unique("listings")).kept.iter().any(is_it))
}

/// The text of the file `name`, of which these lines (from 0) are in sight. Two panes may show files of one name.
pub fn galley(ui: &Ui, pane: Id, name: &str, text: &str, in_sight: Range<usize>) -> Arc<Galley> {
    let id = Id::unique("listings");
    let mut listings: Listings = ui.data_mut(|data| data.remove_temp(id)).unwrap_or_default();
    let ink = if highlight::is_ready(ui.ctx()) { Theme::of(ui.ctx()).accent.ink } else { Color32::PLACEHOLDER };
    let witness = ui.painter().layout_no_wrap("witness".to_owned(), theme::mono(theme::CODE), ink);
    let is_read_out = ui.ctx().accesskit_node_builder(eframe::egui::accesskit_root_id(), |_| ()).is_some();
    let is_fresh = listings.witness.replace(witness.clone()).is_some_and(|before| Arc::ptr_eq(&before, &witness));
    if std::mem::replace(&mut listings.is_read_out, is_read_out) != is_read_out || !is_fresh {
        listings.kept.clear();
    }
    let key = pane.with(name);
    let known = listings.kept.extract_if(.., |listing| listing.key == Some(key)).next();
    let mut listing = known.unwrap_or(Listing { key: Some(key), ..Listing::default() });
    // Whole blocks, so that scrolling a little changes nothing.
    let blocks = in_sight.start / BLOCK * BLOCK..in_sight.end.next_multiple_of(BLOCK);
    let shown = if text.len() <= LARGEST_PREPARED { 0..usize::MAX } else { blocks };
    let galley = listing.lay_out(ui, text, shown, is_python(name), !is_read_out);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_file_reads_right_wherever_it_is_looked_at_after_any_edit() {
        let mut text: String = (0..6000).map(|number| format!("ż{number}\nx = {number}\n")).collect();
        let context = eframe::egui::Context::default();
        for (at, new, first) in
            [(0, "", 0), (50_000, "a\n\nb", 9000), (0, "\n", 400), (usize::MAX, "end", 11_990), (70, "", 0)]
        {
            let at = text.floor_char_boundary(at);
            text.replace_range(at..text.ceil_char_boundary(at + 9), new);
            let output = context.run_ui(Default::default(), |ui| {
                let whole = galley(ui, Id::NULL, "a.py", &text, first..first + 30);
                assert_eq!(whole.rows.len(), text.split('\n').count());
                for (index, (row, line)) in whole.rows.iter().zip(text.split('\n')).enumerate() {
                    assert_eq!(row.glyphs.len(), line.chars().count());
                    assert!(!(first..first + 30).contains(&index) || row.text() == line);
                }
            });
            output.drop_without_applying_deltas();
        }
    }
}
