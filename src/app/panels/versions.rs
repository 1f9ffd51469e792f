//! A program's earlier versions, to look at and bring back.

use std::time::SystemTime;

use eframe::egui::{ScrollArea, Ui};

use crate::app::kit::icons::Icon;
use crate::app::kit::prose;
use crate::app::kit::widgets::{self, Button};
use crate::progress::Version;
use crate::text::shorten;
use crate::views::theme;
use crate::words::t;

const LONGEST: usize = 3000;

/// Gives the text that was chosen.
pub fn show(ui: &mut Ui, versions: &[Version]) -> Option<String> {
    widgets::muted(ui, if versions.is_empty() { t!("versions-none") } else { t!("versions-help") });
    let mut chosen = None;
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for version in versions {
            ui.add_space(theme::GAP);
            ui.horizontal(|ui| {
                if Button::new(t!("versions-restore")).icon(Icon::REWIND).show(ui).clicked() {
                    chosen = Some(version.text.clone());
                }
                widgets::muted(ui, age(version.kept_at));
            });
            prose::listing(ui, &shorten(&version.text, LONGEST), true);
        }
    });
    chosen
}

pub fn age(kept_at: SystemTime) -> String {
    match kept_at.elapsed().unwrap_or_default().as_secs() / 60 {
        minutes @ ..120 => t!("versions-minutes", count = minutes),
        minutes @ ..2880 => t!("versions-hours", count = (minutes / 60)),
        minutes => t!("versions-days", count = (minutes / 1440)),
    }
}
