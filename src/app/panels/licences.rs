//! The licences of Playtrace and of everything in it.

use eframe::egui::{Frame, Label, Panel, RichText, ScrollArea, TextEdit, Ui, vec2};

use crate::app::kit::widgets;
use crate::views::theme;
use crate::words::t;

const OWN: [(&str, &str); 2] = [
    ("Playtrace", include_str!("../../../LICENSE")),
    ("Inter and Noto Sans", include_str!("../../../assets/fonts/OFL.txt")),
];
/// Each licence follows a line that starts with the mark and names what it covers.
const OTHERS: &str = include_str!("../../../assets/licences.txt");
const MARK: &str = "\n#### ";

pub struct Licences {
    /// Each part's name, and the texts of its licences.
    parts: Vec<(&'static str, Vec<&'static str>)>,
    chosen: usize,
    query: String,
}

impl Licences {
    pub fn new() -> Self {
        let mut others = std::collections::BTreeMap::<_, Vec<_>>::new();
        for (names, text) in OTHERS.split(MARK).skip(1).filter_map(|it| it.split_once('\n')) {
            for name in names.split(',').map(str::trim).filter(|name| !name.is_empty()) {
                others.entry(name).or_default().push(text.trim());
            }
        }
        let parts = OWN.into_iter().map(|(name, text)| (name, vec![text])).chain(others).collect();
        Self { parts, chosen: 0, query: String::new() }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        Panel::left("parts").exact_size(240.0).frame(Frame::new()).show_separator_line(false).show(ui, |ui| {
            let edit = TextEdit::singleline(&mut self.query).hint_text(t!("search")).margin(vec2(8.0, 6.0));
            ui.add(edit.desired_width(f32::INFINITY)).accessible_name(t!("search"));
            let query = self.query.trim().to_lowercase();
            let found: Vec<_> =
                (0..self.parts.len()).filter(|&at| self.parts[at].0.to_lowercase().contains(&query)).collect();
            ui.spacing_mut().item_spacing.y = 0.0;
            ScrollArea::vertical().auto_shrink(false).show_rows(ui, 28.0, found.len(), |ui, rows| {
                for &index in &found[rows] {
                    if widgets::row(ui, None, self.parts[index].0, "", index == self.chosen).clicked() {
                        self.chosen = index;
                    }
                }
            });
        });
        ScrollArea::vertical().id_salt(self.chosen).auto_shrink(false).show(ui, |ui| {
            Frame::new().inner_margin(theme::PADDING).show(ui, |ui| {
                let text = self.parts[self.chosen].1.join("\n\n\n").replace(['\r', '\u{c}'], "");
                ui.add(Label::new(RichText::new(text).font(theme::mono(theme::SMALL))).wrap());
            });
        });
    }
}
