//! The one way in which a cell is drawn.

use eframe::egui::{Align2, Color32, Rect, Stroke, vec2};

use super::figure::{Request, Spot};
use super::{Scene, theme};
use crate::recording::{Cell, Kind, State, Value};
use crate::shapes::{Style, Survey};
use crate::text::{columns, shorten};
use crate::words::t;

/// What is written in a cell.
pub struct Face {
    pub text: String,
    /// What a screen reader and the tooltip say, where the text says less.
    pub whole: Option<String>,
    pub colour: Color32,
    /// Smaller text underneath.
    pub caption: Option<String>,
    pub fill: Option<Color32>,
    pub outline: Option<Stroke>,
    pub align: Align2,
    pub is_round: bool,
    /// Whether a dot says as much, where the text does not fit.
    pub is_nothing: bool,
    /// Whether the step's marks are meant for another place that shows the same cell.
    pub is_aside: bool,
}

/// A value as a diagram labels it: a string without quotes, and an object by the first of its data.
pub fn word(state: &State, survey: &Survey, value: Value) -> String {
    const LONGEST: usize = 14;
    let is_record = state.kind(value) == Some(Kind::Instance) || survey.links.form(state, value).is_some();
    match value.number() {
        Some(f64::INFINITY) => "∞".to_owned(),
        _ if is_record => {
            let data = survey.links.node(state, value, Style::Records).data;
            let first = data.iter().find(|field| field.value != Value::None && !state.is_structure(field.value));
            first.map_or_else(|| state.type_name(value), |field| word(state, survey, field.value))
        }
        _ if state.is_structure(value) => {
            shorten(&state.preview(value, 60).replace(", ", ",").replace('\'', ""), LONGEST * 2)
        }
        _ => state.bare(value, LONGEST),
    }
}

impl Scene<'_> {
    pub fn written(&self, text: String) -> Face {
        Face {
            text,
            whole: None,
            colour: self.theme.text,
            caption: None,
            fill: None,
            outline: None,
            align: Align2::CENTER_CENTER,
            is_round: false,
            is_nothing: false,
            is_aside: false,
        }
    }

    pub fn face(&self, value: Value) -> Face {
        let (state, theme) = (self.state, self.theme);
        let (text, colour) = match (value, state.kind(value)) {
            (Value::None, _) => ("None".to_owned(), theme.muted),
            (_, Some(Kind::Text)) => (state.preview(value, 60), theme.good.ink),
            (_, Some(Kind::Instance)) if self.survey.links.form(state, value).is_some() => {
                (format!("{} {}", state.type_name(value), self.word(value)), theme.accent.ink)
            }
            (_, Some(Kind::Instance)) => (state.type_name(value), theme.accent.ink),
            (_, Some(Kind::Code | Kind::Class | Kind::Opaque)) => (state.preview(value, 60), theme.muted),
            _ => (state.preview(value, 60), theme.text),
        };
        Face { colour, is_nothing: value == Value::None, ..self.written(text) }
    }

    pub fn word(&self, value: Value) -> String {
        word(self.state, self.survey, value)
    }

    /// In a row or grid, one character is a mark on a board, and is drawn without its quotes.
    pub fn mark(&self, value: Value) -> Face {
        let mut characters = self
            .state
            .get(value)
            .filter(|object| object.kind == Kind::Text && object.label.text().len() <= 4)
            .map(|object| object.label.text().to_owned())
            .unwrap_or_default();
        match characters.pop().filter(|character| characters.is_empty() && !character.is_numeric()) {
            Some(character) => self.character(character),
            None => self.face(value),
        }
    }

    pub fn character(&self, character: char) -> Face {
        let colour = match character {
            'X' => self.theme.accent.ink,
            'O' => self.theme.good.ink,
            _ => self.theme.text,
        };
        let text = if character.is_control() { character.escape_debug().to_string() } else { character.to_string() };
        Face { colour, ..self.written(text) }
    }

    /// The colour of a cell that the step reads or writes, or that is pointed at.
    pub fn ink(&self, cell: Cell) -> Option<Color32> {
        if self.effects.writes.contains_key(&cell) {
            Some(self.theme.write.ink)
        } else if self.effects.reads.contains(&cell) {
            Some(self.theme.read.ink)
        } else {
            (self.look.lit == Some(cell)).then_some(self.theme.text)
        }
    }

    /// Lets a cell be read out, and clicked for its history.
    pub fn spot(&mut self, rect: Rect, cell: Cell, name: String, text: &str) -> &mut Spot {
        let mark = if self.effects.writes.contains_key(&cell) {
            t!("cell-written")
        } else if self.effects.reads.contains(&cell) {
            t!("cell-read")
        } else {
            String::new()
        };
        let said = format!("{name}: {text} {mark}").trim_end().to_owned();
        self.figure.spots.push_mut(Spot { click: Some(Request::History(cell, name)), ..Spot::named(rect, said) })
    }

    /// Draws a cell with its marks: a ring when read, a fill and a corner when written.
    pub fn cell(&mut self, rect: Rect, cell: Cell, face: &Face, name: String) {
        if self.grant.is_none() || !self.figure.window.intersects(rect) {
            return;
        }
        let theme = self.theme;
        let read = !face.is_aside && self.effects.reads.contains(&cell);
        let written = !face.is_aside && self.effects.writes.contains_key(&cell);
        let is_lit = self.look.lit == Some(cell);
        let fill = match face.fill {
            _ if is_lit => theme.spotlight,
            _ if written => theme.write.wash,
            _ if read => theme.read.wash,
            fill => fill.unwrap_or(theme.code),
        };
        let outline = match face.outline {
            _ if read => Stroke::new(2.5, theme.read.ink),
            _ if is_lit => Stroke::new(2.0, theme.text),
            _ if written => Stroke::new(if face.is_round { 2.5 } else { 1.0 }, theme.write.ink),
            outline => outline.unwrap_or(theme.line()),
        };
        let freshness = self.freshness(cell);
        let radius = if face.is_round { rect.height() / 2.0 } else { (rect.height() / 6.0).min(6.0).floor() };
        self.rect(rect, radius, fill.lerp_to_gamma(theme.write.wash, freshness), outline);
        if written {
            let (corner, side) = (rect.right_top(), (rect.height() * 0.36).min(13.0));
            self.polygon(vec![corner - vec2(side, 0.0), corner, corner + vec2(0.0, side)], theme.write.ink);
        }
        // Text that was chosen to stand on a dark fill would vanish on a wash.
        let is_washed = face.colour == theme.surface && (is_lit || read || written || freshness > 0.5);
        let is_cut = self.write_in(rect, face, if is_washed { theme.text } else { face.colour }, freshness);
        let whole = face.whole.as_ref().unwrap_or(&face.text);
        let spot = self.spot(rect, cell, name, whole);
        spot.radius = radius;
        spot.tip = (is_cut || face.whole.is_some()).then(|| whole.clone());
    }

    /// Gives whether the text had to be cut.
    pub fn write_in(&mut self, rect: Rect, face: &Face, colour: Color32, freshness: f32) -> bool {
        let length = columns(&face.text);
        let is_centred = face.align == Align2::CENTER_CENTER;
        let room = rect.width() - if is_centred { (rect.width() * 0.2).min(8.0) } else { 12.0 };
        let largest = match length {
            _ if !is_centred => theme::CODE,
            _ if face.text.chars().count() == 1
                && face.caption.is_none()
                && (rect.height() < 24.0 || !face.text.starts_with(char::is_numeric)) =>
            {
                rect.height() * if rect.height() < 24.0 { 0.7 } else { 0.52 }
            }
            _ => (rect.height() * if face.caption.is_some() { 0.42 } else { 0.58 }).min(15.0),
        };
        let smallest = if is_centred { 9.0 } else { 11.0 };
        let size = (room / (length as f32 * theme::character_width(1.0))).max(smallest).min(largest).floor();
        let fitting = ((room / theme::character_width(size)) as usize).max(1);
        let text = if face.is_nothing && fitting < length { "·".to_owned() } else { shorten(&face.text, fitting) };
        let mut at = if is_centred { rect.center() } else { rect.left_center() + vec2(6.0, 0.0) };
        if let Some(caption) = &face.caption {
            let size = (rect.width() / 3.6).clamp(8.0, 11.0).floor();
            let caption = shorten(caption, (rect.width() / size * 1.9) as usize);
            let foot = rect.center_bottom() - vec2(0.0, 2.0);
            self.text(foot, Align2::CENTER_BOTTOM, caption, theme::regular(size), self.theme.muted);
            at.y -= size * 0.5;
        }
        if !text.trim().is_empty() {
            // In the code font a lone O is too like a zero.
            let font = if matches!(text.as_str(), "X" | "O") { theme::bold(size) } else { theme::mono(size) };
            self.text(at - vec2(0.0, freshness * freshness * rect.height() * 0.2), face.align, text, font, colour);
        }
        fitting < length
    }
}
