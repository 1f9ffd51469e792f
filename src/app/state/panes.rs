//! What each pane of a program remembers from one frame to the next.

use std::collections::HashMap;

use crate::recording::Cell;
use crate::views::{Easel, Memory};
use crate::views::{Picture, View};

/// One step of one run.
pub type Spot = (u64, usize);

#[derive(Default)]
pub struct Panes {
    pub editor: EditorPane,
    pub console: ConsolePane,
    pub pictures: PicturesPane,
}

#[derive(Default)]
pub struct EditorPane {
    pub is_unfolded: bool,
    /// While the student is typing, the text that is folded away above. It stays so until they stop.
    pub typing_below: Option<String>,
    /// The line of the text cursor.
    pub caret: u32,
    /// The step that it last scrolled to.
    pub followed: Option<Spot>,
    pub wants_focus: bool,
    /// Whether the selected lines should be commented out, or in.
    pub wants_comment: bool,
    pub wants_caret_shown: bool,
}

#[derive(Default)]
pub struct ConsolePane {
    /// The line being typed.
    pub typed: String,
    pub followed: Option<Spot>,
}

#[derive(Default)]
pub struct PicturesPane {
    /// Those that the page or replay asks for.
    pub named: Vec<View>,
    /// Those that the student has added, and those switched with "show as".
    pub added: Vec<View>,
    /// By the picture that was asked for, and its value's path.
    pub shown_as: HashMap<(&'static str, Option<String>), &'static Picture>,
    /// The cell whose past is listed, its name, and the step at which it was chosen.
    pub history: Option<(Cell, String, usize)>,
    pub memory: Memory,
    pub easel: Easel,
}

impl PicturesPane {
    pub fn begin_run(&mut self) {
        self.history = None;
        self.memory = Memory::default();
        self.easel = Easel::default();
    }
}
