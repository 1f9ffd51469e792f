//! What each pane of a program remembers from one frame to the next.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

use super::arrangement::Arrangement;
use super::assistant::Assistant;
use super::chain::Chain;
use super::controls::Controls;
use super::editing::Edit;
use super::search::Search;
use crate::project::Earlier;
use crate::recording::{Cell, State};
use crate::terminal::{Point, Terminal};
use crate::views::{Easel, Studio, Tile, View};

/// One step of one run.
pub type Spot = (u64, usize);

#[derive(Default)]
pub struct Panes {
    pub editor: EditorPane,
    pub console: ConsolePane,
    pub files: FilesPane,
    pub pictures: PicturesPane,
    pub chain: Option<Chain>,
    /// The most that a line's worked form has needed in this run.
    pub status_height: f32,
}

#[derive(Default)]
pub struct EditorPane {
    /// Of the file that it last showed.
    pub name: String,
    pub is_unfolded: bool,
    /// While the student is typing, the text that is folded away above. It stays so until they stop.
    pub typing_below: Option<String>,
    /// In bytes of each file that has had the cursor.
    pub selections: BTreeMap<String, Range<usize>>,
    /// The step that it last scrolled to.
    pub followed: Option<Spot>,
    /// Whether it stays where the student left it, wherever the first run lands.
    pub is_held: bool,
    pub wishes: Vec<Wish>,
    pub wants_caret_shown: bool,
    /// Of the warning under the code.
    pub strip_height: f32,
    pub bar: Option<Bar>,
    pub assistant: Assistant,
}

/// What the editor is to do when it is next drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wish {
    /// Takes the keyboard, with the selection as it is noted.
    Focus,
    /// Likewise, but on a gap or a `pass` if there is one.
    Placeholder,
    Edit(Edit),
    /// These spans are in order.
    Replace(Vec<Range<usize>>, String),
    Undo,
    Redo,
}

/// A strip above the code.
pub enum Bar {
    Search(Search),
    /// With the number being typed.
    Line(String),
}

impl EditorPane {
    /// Within `text`, which may have changed since.
    pub fn selection(&self, name: &str, text: &str) -> Range<usize> {
        let span = self.selections.get(name).cloned().unwrap_or_default();
        text.floor_char_boundary(span.start)..text.floor_char_boundary(span.end)
    }

    /// Brings a span into sight, without taking the keyboard.
    pub fn select(&mut self, name: &str, span: Range<usize>) {
        self.selections.insert(name.to_owned(), span);
        self.wants_caret_shown = true;
    }

    pub fn jump(&mut self, name: &str, span: Range<usize>) {
        self.select(name, span);
        self.wishes.push(Wish::Focus);
    }

    /// Closes the suggestions, or else the bar. False if neither is open.
    pub fn close_something(&mut self) -> bool {
        if self.assistant.dismiss() {
            return true;
        }
        let had_bar = self.bar.take().is_some();
        self.wishes.extend(had_bar.then_some(Wish::Focus));
        had_bar
    }
}

#[derive(Default)]
pub struct ConsolePane {
    /// The line being typed.
    pub typed: String,
    pub followed: Option<Spot>,
    pub terminal: Terminal,
    /// Where it was begun, and where it ends.
    pub selection: Option<[Point; 2]>,
    pub wants_copy: bool,
}

#[derive(Default)]
pub struct FilesPane {
    pub is_open: bool,
    /// Until the list has been seen, a file that was opened alone is taken to have strangers beside it.
    pub was_seen: bool,
    /// The folders whose files are listed.
    pub unfolded: BTreeSet<String>,
    pub naming: Option<Naming>,
    /// What was deleted last, until something else is done.
    pub deleted: Option<Earlier>,
}

impl FilesPane {
    pub fn reveal(&mut self, name: &str) {
        self.is_open = true;
        self.unfolded.extend(name.match_indices('/').map(|(at, _)| name[..=at].to_owned()));
    }
}

/// A name that is being typed.
#[derive(Default)]
pub struct Naming {
    /// `None` for a new file.
    pub old: Option<String>,
    pub typed: String,
    /// Why it was refused.
    pub fault: Option<String>,
    pub has_had_focus: bool,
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
    pub controls: Controls,
}

impl Panes {
    pub fn begin_run(&mut self) {
        self.status_height = 0.0;
        self.chain = None;
        self.console.terminal = Terminal::default();
        self.console.selection = None;
        self.console.typed.clear();
        let pictures = &mut self.pictures;
        pictures.history = None;
        pictures.shows_verdict = false;
        pictures.studio = Studio::default();
        pictures.easel = Easel::default();
        pictures.controls = Controls::default();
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
