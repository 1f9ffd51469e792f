//! A project's overwritten and deleted files, to look at and bring back.

use eframe::egui::{Align, Layout, RichText, ScrollArea, Ui};

use super::versions::age;
use crate::app::command::{Action, FileWork};
use crate::app::kit::icons::Icon;
use crate::app::kit::prose;
use crate::app::kit::widgets::{self, Button};
use crate::project::{Earlier, ProjectFolder, is_python};
use crate::text::{self, shorten};
use crate::views::theme;
use crate::words::t;

const MOST: usize = 300;
const PREVIEW_LINES: usize = 4;

/// Each with its first lines, if it is text.
pub struct EarlierFiles(Vec<(Earlier, Option<String>)>);

impl EarlierFiles {
    pub fn of(folder: ProjectFolder) -> Self {
        let with_preview = |earlier: Earlier| {
            let text = folder.read_earlier(&earlier).and_then(|bytes| text::decode_file(&earlier.name, &bytes).ok());
            let first_lines =
                |text: String| text.lines().take(PREVIEW_LINES).map(|line| shorten(line, 70) + "\n").collect();
            (earlier, text.filter(|text| !text.is_empty()).map(first_lines))
        };
        Self(folder.earlier().into_iter().take(MOST).map(with_preview).collect())
    }

    pub fn show(&self, ui: &mut Ui) -> Option<Action> {
        widgets::muted(ui, if self.0.is_empty() { t!("earlier-none") } else { t!("earlier-help") });
        let mut chosen = Vec::new();
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            for (earlier, preview) in &self.0 {
                ui.add_space(theme::GAP);
                ui.horizontal(|ui| {
                    ui.label(RichText::new(shorten(&earlier.name, 40)).font(theme::bold(theme::NORMAL)));
                    widgets::muted(ui, age(earlier.kept_at()));
                    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                        let action = Action::File(FileWork::BringBack(earlier.clone()));
                        Button::new(t!("versions-restore")).icon(Icon::REWIND).does(action, ui, &mut chosen);
                    });
                });
                if let Some(preview) = preview {
                    prose::listing(ui, preview, is_python(&earlier.name));
                }
            }
        });
        chosen.pop()
    }
}
