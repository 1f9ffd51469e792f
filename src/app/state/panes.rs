//! What each pane of a program remembers from one frame to the next.

use std::collections::HashMap;

use super::arrangement::Arrangement;
use super::chain::Chain;
use crate::recording::{Cell, State};
use crate::views::{Easel, Studio, Tile, View};

/// One step of one run.
pub type Spot = (u64, usize);

#[derive(Default)]
pub struct Panes {
    pub editor: EditorPane,
    pub console: ConsolePane,
    pub pictures: PicturesPane,
    pub chain: Option<Chain>,
    /// The most that a line's worked form has needed in this run.
    pub status_height: f32,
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
    pub arrangement: Arrangement,
    /// The key of the picture that has the stage to itself.
    pub enlarged: Option<String>,
    pub zooms: HashMap<String, f32>,
    /// The cell whose past is listed, its name, and the step at which it was chosen.
    pub history: Option<(Cell, String, usize)>,
    /// Whether a verdict is newer than the run, and so has the stage.
    pub shows_verdict: bool,
    /// Whether a wide game has borrowed the code's room.
    pub is_spread: bool,
    pub studio: Studio,
    pub easel: Easel,
}

impl Panes {
    pub fn begin_run(&mut self) {
        self.status_height = 0.0;
        self.chain = None;
        let pictures = &mut self.pictures;
        pictures.history = None;
        pictures.shows_verdict = false;
        pictures.studio = Studio::default();
        pictures.easel = Easel::default();
    }
}

impl PicturesPane {
    pub fn tiles(&self, state: &State) -> Vec<Tile> {
        let named: Vec<_> = self.named.iter().cloned().map(Tile::of).collect();
        self.arrangement.choices.tiles(if named.is_empty() { self.studio.chosen(state) } else { named })
    }

    /// Closes what was opened last. False if nothing is open.
    pub fn close_something(&mut self) -> bool {
        self.history.take().is_some() || self.enlarged.take().is_some()
    }
}
