//! A picture as plain marks, which can be painted in the window or written as SVG.

use eframe::egui::{Align2, Color32, FontId, Pos2, Rect, Stroke, Vec2};

use crate::recording::{CallId, Cell};

pub enum Mark {
    /// Its outline lies inside it.
    Box {
        rect: Rect,
        radius: f32,
        fill: Color32,
        stroke: Stroke,
    },
    Line {
        points: Vec<Pos2>,
        stroke: Stroke,
        is_dashed: bool,
    },
    /// It must be convex.
    Polygon {
        points: Vec<Pos2>,
        fill: Color32,
    },
    /// A slanted text is turned about its top left corner, by this many radians.
    Text {
        at: Pos2,
        align: Align2,
        text: String,
        font: FontId,
        colour: Color32,
        angle: f32,
    },
}

/// What the student asks for by clicking in a picture.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// A cell's past, and what to call the cell.
    History(Cell, String),
    /// Why a cell holds what it does.
    Why(Cell, String),
    Step(usize),
    /// A picture of this variable.
    Picture(String),
    /// Folds a call's part of the tree, or opens it.
    Fold(CallId, bool),
    /// Flips the one switch that a picture may have.
    Switch,
}

/// A part that a screen reader names, and that may be clicked.
pub struct Spot {
    pub rect: Rect,
    pub radius: f32,
    pub name: String,
    pub tip: Option<String>,
    pub click: Option<Request>,
    pub double_click: Option<Request>,
}

impl Spot {
    pub fn named(rect: Rect, name: String) -> Self {
        Self { rect, radius: 4.0, name, tip: None, click: None, double_click: None }
    }
}

pub struct Figure {
    /// The whole of it, which starts at the origin.
    pub size: Vec2,
    /// The part that is shown. What lies outside may be missing.
    pub window: Rect,
    pub marks: Vec<Mark>,
    pub spots: Vec<Spot>,
    /// What a screen reader says of the whole.
    pub name: Option<String>,
    /// A remark to go under it.
    pub note: Option<String>,
    /// The name of what [`Request::Switch`] would do.
    pub switch: Option<String>,
    /// Whether its variable is gone, and it shows what that held last.
    pub is_past: bool,
    pub is_moving: bool,
}

impl Default for Figure {
    fn default() -> Self {
        Self {
            size: Vec2::ZERO,
            window: Rect::ZERO,
            marks: Vec::new(),
            spots: Vec::new(),
            name: None,
            note: None,
            switch: None,
            is_past: false,
            is_moving: false,
        }
    }
}

impl Figure {
    pub fn is_cut(&self) -> bool {
        (self.size - self.window.size()).max_elem() > 1.0
    }
}
