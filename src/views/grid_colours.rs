//! Colours a grid: walls and pieces where it has a few symbols, and heat where it has many numbers.

use eframe::egui::Color32;

use super::Scene;
use super::cell::Face;
use super::theme::Theme;
use crate::recording::{Kind, Object, Value};

/// A smaller grid is read at a glance.
const LEAST_CELLS: usize = 16;
const SAMPLED: usize = 24;
const MOST_SYMBOLS: usize = 9;
/// What people write for an empty cell. The first of these that a grid has is its floor.
const BLANKS: [&str; 9] = [" ", "''", "None", "False", "0", ".", "·", "_", "-"];
const WALLS: [&str; 4] = ["#", "█", "▓", "■"];

/// What has been seen in the grid during the run.
#[derive(Clone, Default)]
pub struct Colours {
    /// In the order in which they were met. There is one too many if they are no symbols.
    symbols: Vec<String>,
    /// The symbol that runs all round the edge.
    edge: Option<String>,
    /// The least and the greatest number.
    range: Option<[f64; 2]>,
    is_computed: bool,
}

impl Colours {
    pub fn of(scene: &mut Scene, grid: &Object, is_wanted: bool) -> Self {
        let mut colours = Self::default();
        let rows: Vec<_> =
            grid.items.iter().take(SAMPLED).filter_map(|&row| Some((row, scene.state.get(row)?))).collect();
        if !is_wanted || rows.iter().map(|(_, row)| row.length()).sum::<usize>() < LEAST_CELLS {
            return colours;
        }
        scene.with_plan(|scene, seen: &mut Self| {
            let is_measuring = scene.grant.is_none();
            for (index, (value, row)) in rows.iter().enumerate().filter(|_| is_measuring) {
                let mut symbols: Vec<_> = row
                    .label
                    .text()
                    .chars()
                    .filter(|_| row.kind == Kind::Text)
                    .take(SAMPLED)
                    .map(String::from)
                    .collect();
                let mut items: Vec<_> = row.items.iter().copied().take(SAMPLED).collect();
                items.dedup();
                symbols.extend(items.iter().map(|&item| scene.mark(item).text));
                seen.is_computed |= scene.survey.usage.get(*value).is_computed;
                seen.take_in(index, symbols, &items);
            }
            colours = seen.clone();
        });
        colours
    }

    fn take_in(&mut self, row: usize, symbols: Vec<String>, items: &[Value]) {
        if row == 0 && self.symbols.is_empty() {
            self.edge = symbols.first().cloned().filter(|first| symbols.iter().filter(|it| *it != first).count() <= 1);
        } else if self.edge.as_ref() != symbols.first() && self.edge.as_ref() != symbols.last() && row > 0 {
            self.edge = None;
        }
        for symbol in symbols {
            if self.symbols.len() <= MOST_SYMBOLS && !self.symbols.contains(&symbol) {
                self.symbols.push(symbol);
            }
        }
        for number in items.iter().filter_map(|item| item.number()).filter(|number| number.is_finite()) {
            let [least, most] = self.range.unwrap_or([number; 2]);
            self.range = Some([least.min(number), most.max(number)]);
        }
    }

    pub fn paint(&self, theme: &Theme, item: Option<Value>, face: &mut Face) {
        let is_counted = self.symbols.len() > 3 && self.symbols.iter().all(|symbol| symbol.parse::<f64>().is_ok());
        if let Some([least, most]) =
            self.range.filter(|_| self.is_computed || is_counted || self.symbols.len() > MOST_SYMBOLS)
        {
            let heat = item
                .and_then(Value::number)
                .filter(|it| it.is_finite())
                .map(|it| (it - least) / (most - least).max(1e-9));
            face.fill = heat.map(|heat| theme.code.lerp_to_gamma(theme.good.ink, heat.clamp(0.0, 1.0) as f32 * 0.4));
            return;
        }
        let floor = BLANKS.into_iter().find(|blank| self.symbols.iter().any(|symbol| symbol == blank));
        let mut others = self.symbols.iter().filter(|symbol| Some(symbol.as_str()) != floor);
        let Some(place) = others.position(|symbol| *symbol == face.text).filter(|_| self.symbols.len() <= MOST_SYMBOLS)
        else {
            return;
        };
        let is_set = matches!(face.text.as_str(), "1" | "True") && floor.is_some();
        if WALLS.contains(&face.text.as_str()) || self.edge.as_ref() == Some(&face.text) || is_set {
            face.fill = Some(theme.muted);
            face.colour = theme.surface;
        } else {
            let tint = |ink: Color32| theme.code.lerp_to_gamma(ink, 0.3);
            let tints =
                [tint(theme.accent.ink), tint(theme.good.ink), tint(theme.bad.ink), theme.spotlight, tint(theme.muted)];
            face.fill =
                Some(tints[["X", "O"].iter().position(|mark| *mark == face.text).unwrap_or(place) % tints.len()]);
        }
    }
}
