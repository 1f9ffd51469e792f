//! Keeps source files laid out. egui forgets a text that misses one frame, and moving through a run
//! can change file in every frame.

use std::sync::Arc;

use eframe::egui::{Color32, Galley, Id, Ui};

use super::highlight;
use crate::views::theme::{self, Theme};

const MOST_KEPT: usize = 12;
/// Larger files are laid out only when they are shown.
const LARGEST_PREPARED: usize = 40_000;

#[derive(Clone, Default)]
struct Listings {
    /// A text that egui is asked for in every frame. It is laid out anew whenever ours go stale: after a
    /// change of zoom or colours, or when the font atlas is cleared.
    witness: Option<Arc<Galley>>,
    /// The most recently used is last.
    kept: Vec<Arc<Galley>>,
}

/// Highlighted code. While it is typed in, egui's own cache is better, since that keeps each line.
pub fn galley(ui: &Ui, text: &str, is_typed_in: bool) -> Arc<Galley> {
    let id = Id::unique("listings");
    let mut listings: Listings = ui.data_mut(|data| data.remove_temp(id)).unwrap_or_default();
    let ink = if highlight::is_ready(ui.ctx()) { Theme::of(ui.ctx()).accent.ink } else { Color32::PLACEHOLDER };
    let witness = ui.painter().layout_no_wrap("witness".to_owned(), theme::mono(theme::CODE), ink);
    if !listings.witness.replace(witness.clone()).is_some_and(|before| Arc::ptr_eq(&before, &witness)) {
        listings.kept.clear();
    }
    let known = listings.kept.extract_if(.., |galley| galley.text() == text).next().filter(|_| !is_typed_in);
    let galley = known.unwrap_or_else(|| ui.painter().layout_job(highlight::job(ui.ctx(), text, theme::CODE)));
    if !is_typed_in {
        listings.kept.drain(..listings.kept.len().saturating_sub(MOST_KEPT - 1));
        listings.kept.push(galley.clone());
    }
    ui.data_mut(|data| data.insert_temp(id, listings));
    galley
}

/// Lays out texts that a step may show at any moment.
pub fn prepare<'a>(ui: &Ui, texts: impl Iterator<Item = &'a str>) {
    for text in texts.filter(|text| text.len() <= LARGEST_PREPARED).take(MOST_KEPT / 2) {
        galley(ui, text, false);
    }
}
