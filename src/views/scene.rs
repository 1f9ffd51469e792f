//! What every picture is drawn from, and the one way in which a cell is drawn.

use eframe::egui::{
    Align2, Color32, CursorIcon, Id, Rect, RichText, Role, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};
use rustc_hash::FxHashMap;

use super::call_tree::CallTree;
use super::pointers::Subscripts;
use super::theme::{self, Theme};
use crate::recording::{Cell, Effects, Kind, State, Value};
use crate::text::shorten;
use crate::words::t;

/// Cells smaller than this are too many to visit with the Tab key.
const FOCUSABLE_SIZE: f32 = 22.0;
const MOST_REMEMBERED: usize = 20_000;

/// What the student asked for by clicking in a picture.
pub enum Request {
    /// A cell's past, and what to call the cell.
    History(Cell, String),
    Step(usize),
    /// A picture of this variable.
    Picture(String),
}

/// What pictures keep from frame to frame during one run.
#[derive(Default)]
pub struct Memory {
    /// What each cell last showed, and when that changed.
    shown: FxHashMap<Cell, (Value, f64)>,
    /// Sizes only grow, so that nothing jumps.
    sizes: FxHashMap<Id, f32>,
    /// The step at which each picture last scrolled to its busy cell.
    followed: FxHashMap<Id, usize>,
    pub(super) subscripts: Subscripts,
    pub(super) trees: FxHashMap<Vec<String>, CallTree>,
}

pub struct Scene<'a> {
    pub state: &'a State<'a>,
    pub effects: &'a Effects,
    pub theme: &'static Theme,
    pub memory: &'a mut Memory,
    /// The cell that prose or the history list points at.
    pub lit: Option<Cell>,
    /// Whether the cell under the pointer is lit too.
    pub spotlight: bool,
    pub request: Option<Request>,
}

/// What is written in a cell.
pub(super) struct Face {
    pub text: String,
    pub colour: Color32,
    /// Smaller text underneath.
    pub caption: Option<String>,
    pub fill: Option<Color32>,
    pub align: Align2,
    /// Whether a dot says as much, where the text does not fit.
    pub is_nothing: bool,
}

impl Scene<'_> {
    /// A line in place of a picture.
    pub(super) fn hint(&self, ui: &mut Ui, text: String) {
        ui.label(RichText::new(text).color(self.theme.muted));
    }

    pub(super) fn face(&self, value: Value) -> Face {
        let theme = self.theme;
        let object = self.state.get(value);
        let (text, colour) = match (value, object.as_ref().map(|object| object.kind)) {
            (Value::None, _) => ("None".to_owned(), theme.muted),
            (_, Some(Kind::Text)) => (self.state.preview(value, 60), theme.good.ink),
            (_, Some(Kind::Instance)) => (self.state.type_name(value), theme.accent.ink),
            (_, Some(Kind::Code | Kind::Class | Kind::Opaque)) => (self.state.preview(value, 60), theme.muted),
            _ => (self.state.preview(value, 60), theme.text),
        };
        Face { text, colour, caption: None, fill: None, align: Align2::CENTER_CENTER, is_nothing: value == Value::None }
    }

    /// In a row or grid, one character is a mark on a board, and is drawn without its quotes.
    pub(super) fn mark(&self, value: Value) -> Face {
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

    pub(super) fn character(&self, character: char) -> Face {
        let colour = match character {
            'X' => self.theme.accent.ink,
            'O' => self.theme.good.ink,
            _ => self.theme.text,
        };
        let text = if character.is_control() { character.escape_debug().to_string() } else { character.to_string() };
        Face { text, colour, is_nothing: false, ..self.face(Value::None) }
    }

    /// Draws a cell with its marks: a ring when read, a fill and a corner when written.
    pub(super) fn cell(&mut self, ui: &Ui, rect: Rect, cell: Cell, face: &Face, name: impl Fn() -> String) {
        let theme = self.theme;
        let (read, written) = (self.effects.reads.contains(&cell), self.effects.writes.contains_key(&cell));
        let sense = if rect.height() >= FOCUSABLE_SIZE { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(rect, ui.unique_id().with((rect.min.x as i32, rect.min.y as i32, cell)), sense);
        response.widget_info(|| {
            let mark = if written {
                t!("cell-written")
            } else if read {
                t!("cell-read")
            } else {
                String::new()
            };
            WidgetInfo::labeled(Role::Button, true, format!("{}: {} {mark}", name(), face.text).trim_end())
        });
        if response.clicked() {
            self.request = Some(Request::History(cell, name()));
        }
        let fill = if self.lit == Some(cell) || self.spotlight && response.hovered() {
            theme.spotlight
        } else if written {
            theme.write.wash
        } else if read {
            theme.read.wash
        } else {
            face.fill.unwrap_or(theme.code)
        };
        let freshness = self.freshness(ui, cell);
        let radius = (rect.height() / 6.0).min(6.0).floor();
        let painter = ui.painter();
        let outline = if read {
            Stroke::new(2.5, theme.read.ink)
        } else if self.lit == Some(cell) || response.hovered() || response.has_focus() {
            Stroke::new(2.0, theme.text)
        } else if written {
            Stroke::new(1.0, theme.write.ink)
        } else {
            theme.line()
        };
        painter.rect(rect, radius, fill.lerp_to_gamma(theme.write.wash, freshness), outline, StrokeKind::Inside);
        if written {
            let (corner, side) = (rect.right_top(), (rect.height() * 0.36).min(13.0));
            painter.add(Shape::convex_polygon(
                vec![corner - vec2(side, 0.0), corner, corner + vec2(0.0, side)],
                theme.write.ink,
                Stroke::NONE,
            ));
        }
        if paint_face(ui, rect, face, freshness, theme) {
            response.on_hover_text(&face.text);
        } else {
            response.on_hover_cursor(CursorIcon::PointingHand);
        }
    }

    /// 1 when a cell has just been seen to change, in either direction, falling to 0.
    fn freshness(&mut self, ui: &Ui, cell: Cell) -> f32 {
        let (Some(value), duration) = (self.state.value(cell), ui.style().animation_time * 1.5) else {
            return 0.0;
        };
        if self.memory.shown.len() > MOST_REMEMBERED {
            self.memory.shown.clear();
        }
        let now = ui.ctx().time();
        let shown = self.memory.shown.entry(cell).or_insert((value, f64::MIN));
        if shown.0 != value {
            *shown = (value, now);
        }
        let left = duration - (now - shown.1) as f32;
        if left <= 0.0 {
            return 0.0;
        }
        ui.ctx().request_repaint();
        left / duration
    }

    /// The largest that this size has been.
    pub(super) fn steady(&mut self, ui: &Ui, what: &str, size: f32) -> f32 {
        let largest = self.memory.sizes.entry(ui.scope_id().with(what)).or_default();
        *largest = size.max(*largest);
        *largest
    }

    /// True once for each step, when a picture may scroll to its busy cell.
    pub(super) fn is_new_step(&mut self, ui: &Ui) -> bool {
        self.memory.followed.insert(ui.scope_id(), self.state.step) != Some(self.state.step)
    }

    /// The cells that the step touches last, to keep in view.
    pub(super) fn busy(&self) -> impl Iterator<Item = Cell> + use<> {
        [self.lit, self.effects.last_write, self.effects.last_read].into_iter().flatten()
    }

    pub(super) fn number(&self, path: Option<&String>) -> Option<i64> {
        self.state.look_up(path?)?.int()
    }

    /// The name that a list of labels gives to an index.
    pub(super) fn label(&self, labels: Option<&String>, index: i64) -> Option<String> {
        let label = *self.state.sequence(self.state.look_up(labels?)?)?.items.get(usize::try_from(index).ok()?)?;
        Some(self.state.text(label).unwrap_or_else(|| self.state.preview(label, 12)))
    }
}

/// Gives whether the text had to be cut.
fn paint_face(ui: &Ui, rect: Rect, face: &Face, freshness: f32, theme: &Theme) -> bool {
    let length = face.text.chars().count();
    let is_centred = face.align == Align2::CENTER_CENTER;
    let room = rect.width() - if is_centred { (rect.width() * 0.2).min(8.0) } else { 14.0 };
    let largest = match length {
        _ if !is_centred => theme::CODE,
        1 if face.caption.is_none() && (rect.height() < 24.0 || !face.text.starts_with(char::is_numeric)) => {
            rect.height() * if rect.height() < 24.0 { 0.85 } else { 0.52 }
        }
        _ => (rect.height() * if face.caption.is_some() { 0.42 } else { 0.55 }).min(15.0),
    };
    let smallest = if is_centred { 9.0 } else { 11.0 };
    let size = (room / (length as f32 * theme::character_width(1.0))).max(smallest).min(largest).floor();
    let fitting = ((room / theme::character_width(size)) as usize).max(1);
    let text = if face.is_nothing && fitting < length { "·".to_owned() } else { shorten(&face.text, fitting) };
    let mut at = if is_centred { rect.center() } else { rect.left_center() + vec2(7.0, 0.0) };
    if let Some(caption) = &face.caption {
        let size = (rect.width() / 3.6).clamp(8.0, 11.0).floor();
        ui.painter().text(
            rect.center_bottom() - vec2(0.0, 2.0),
            Align2::CENTER_BOTTOM,
            shorten(caption, (rect.width() / size * 1.9) as usize),
            theme::regular(size),
            theme.muted,
        );
        at.y -= size * 0.5;
    }
    if !text.trim().is_empty() {
        // In the code font a lone O is too like a zero.
        let font = if matches!(text.as_str(), "X" | "O") { theme::bold(size) } else { theme::mono(size) };
        ui.painter().text(
            at - vec2(0.0, freshness * freshness * rect.height() * 0.2),
            face.align,
            text,
            font,
            face.colour,
        );
    }
    fitting < length
}
