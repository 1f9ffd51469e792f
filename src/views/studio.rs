//! Makes the pictures of one run: surveys it, chooses pictures, rehearses them, and draws them.

use std::ops::Range;

use eframe::egui::{Id, Vec2, vec2};
use rustc_hash::{FxHashMap, FxHashSet};

use super::figure::Figure;
use super::scene::{Grant, Look, Memory, Scene};
use super::theme;
use super::tiling::{self, Place, Wish};
use super::{PICTURES, Picture, Subject, View, calls, cast, rows, trace, variables};
use crate::recording::{CallId, Column, Effects, Recording, State, Value};
use crate::shapes::{Survey, words};
use crate::syntax::ProgramKind;
use crate::words::t;

/// Up to this many pictures keep their places all through a run. Of more, those in sight are shown.
const MOST_CHOSEN: usize = 5;
/// The size of a picture that has never had a value.
const UNKNOWN: Vec2 = vec2(110.0, 24.0);
/// The room that they take beside a card's heading.
const BUTTONS: f32 = 66.0;

/// A picture on the stage.
#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    /// The same from run to run, and whatever it is shown as.
    pub key: String,
    pub view: View,
    /// Other names for its value, for when its own has none.
    pub(super) aliases: Vec<String>,
    pub(super) is_unasked: bool,
    /// Whether its picture's switch has been flipped.
    pub is_switched: bool,
}

impl Tile {
    pub fn of(view: View) -> Self {
        let key = view.of.clone().unwrap_or_else(|| format!("({})", view.picture.id));
        Self { key, view, aliases: Vec::new(), is_unasked: false, is_switched: false }
    }

    fn id(&self) -> Id {
        Id::NULL.with((&self.key, self.view.picture.id))
    }
}

/// Whether a path has no value now, or only that of an earlier call of the running function.
fn is_left_behind(state: &State, path: &str) -> bool {
    let recording = state.recording;
    let has_name = |&call: &CallId| {
        words(path).next().is_some_and(|name| state.field(recording.calls[call as usize].frame, name).is_some())
    };
    let is_earlier = |call| call != state.call && recording.function_of(call) == recording.function_of(state.call);
    state.look_up(path).is_none() || state.stack().find(has_name).is_some_and(is_earlier)
}

#[derive(Default)]
pub struct Studio {
    /// The steps and the number of sites that there were at the last survey.
    surveyed: Option<(Range<usize>, usize)>,
    survey: Survey,
    cast: Vec<Tile>,
    memory: Memory,
    rehearsed: FxHashSet<Id>,
    is_rehearsing: bool,
    /// The largest that each picture has asked to be.
    sizes: FxHashMap<Id, Vec<Vec2>>,
    tiled: Option<(Vec<Wish>, Vec2, f32)>,
    places: Vec<Place>,
}

impl Studio {
    pub fn of(recording: &Recording) -> Self {
        let mut studio = Self::default();
        studio.study(recording, true);
        studio
    }

    /// Catches up with a run: whenever it is at rest, and otherwise each time it has doubled.
    pub fn study(&mut self, recording: &Recording, is_at_rest: bool) {
        let now = (recording.start()..recording.end(), recording.sites.len());
        let is_sketch = recording.program_kind().has_canvas();
        let is_due = |(steps, sites): &(Range<usize>, usize)| {
            *sites != now.1 || *steps != now.0 && (is_at_rest || !is_sketch && now.0.len() >= steps.len() * 2)
        };
        if self.surveyed.as_ref().is_none_or(is_due) {
            self.survey = Survey::of(recording);
            self.cast = match recording.program_kind() {
                ProgramKind::Console => cast::choose(recording, &self.survey),
                ProgramKind::Processing => Vec::new(),
                _ => cast::choose_under_canvas(recording, &self.survey),
            };
            self.surveyed = Some(now);
            self.rehearsed.clear();
        }
    }

    /// The pictures that are shown when none is asked for, the most telling first.
    pub fn chosen(&self, state: &State) -> Vec<Tile> {
        let is_shown = |tile: &&Tile| self.cast.len() <= MOST_CHOSEN || self.in_sight(state, tile).is_some();
        self.cast.iter().filter(is_shown).take(MOST_CHOSEN).cloned().collect()
    }

    /// Those of the chosen pictures that have something to show.
    pub fn views(&self, state: &State) -> Vec<View> {
        self.chosen(state).iter().filter_map(|tile| self.in_sight(state, tile)).map(View::without_options).collect()
    }

    /// A tile's view under the name that its value has now, unless it has nothing new to show.
    fn in_sight(&self, state: &State, tile: &Tile) -> Option<View> {
        if !tile.view.picture.is_of_value() {
            let has_begun = *tile.view.picture != calls::CALLS || calls::has_begun(state, &tile.view);
            return has_begun.then(|| tile.view.clone());
        }
        let path = tile.view.of.iter().chain(&tile.aliases).find(|path| state.look_up(path).is_some())?;
        let mut view = tile.view.clone();
        view.of = Some(path.clone());
        Some(view)
    }

    /// A tile's view and value, also once the call that had the value has returned.
    pub fn subject(&self, state: &State, tile: &Tile) -> (View, Option<Value>) {
        let mut view = self.in_sight(state, tile).unwrap_or_else(|| tile.view.clone());
        let recalled = |path: &String| Some((path.clone(), self.survey.recall(state, path)?));
        let found = view.of.iter().chain(&tile.aliases).find_map(recalled);
        view.of = found.as_ref().map(|(path, _)| path.clone()).or(view.of);
        (view, found.map(|(_, value)| value))
    }

    /// The pictures that a value can be shown as.
    pub fn choices(&self, state: &State, value: Value) -> Vec<&'static Picture> {
        let fits = |picture: &&Picture| picture.is_of_value() && picture.fits(state, &self.survey, value);
        PICTURES.iter().copied().filter(fits).collect()
    }

    /// The most sensible view of a variable.
    pub fn view_of(&self, state: &State, name: &str) -> View {
        let picture = state.look_up(name).map(|value| cast::picture_for(state, &self.survey, value));
        View::new(picture.unwrap_or(&rows::PLAIN), name)
    }

    /// The columns that a trace table could have, and those that it has.
    pub fn columns(&self, recording: &Recording, view: &View) -> (Vec<Column>, Vec<Column>) {
        (recording.columns(), trace::tracking(view, recording))
    }

    /// Where each tile goes on a stage of this size.
    pub fn arrange(&mut self, look: Look, tiles: &[Tile], area: Vec2, smallest: f32) -> Vec<Place> {
        let new: Vec<_> = (0..tiles.len()).filter(|&index| self.rehearsed.insert(tiles[index].id())).collect();
        if !new.is_empty() {
            let effects = Effects::default();
            self.is_rehearsing = true;
            // A file that is being imported may use the same names for other things.
            let recording = look.state.recording;
            let is_own = |state: &State| state.stack().all(|call| call == 0 || recording.function_of(call).is_some());
            for state in self.survey.samples(recording).filter(is_own).collect::<Vec<_>>() {
                self.measure(Look::still(&state, &effects, look.theme), tiles, &new);
            }
            self.is_rehearsing = false;
        }
        let sizes = self.measure(look, tiles, &Vec::from_iter(0..tiles.len()));
        let is_text = |tile: &Tile| [&variables::VARIABLES, &trace::TABLE, &rows::PLAIN].contains(&tile.view.picture);
        let star = tiles.iter().position(|tile| !is_text(tile)).unwrap_or(0);
        let wish = |(index, sizes): (usize, Vec<Vec2>)| {
            let largest = if is_text(&tiles[index]) {
                1.1
            } else if index == star {
                1.6
            } else {
                1.2
            };
            let view = &tiles[index].view;
            let words = if view.title.is_none() && view.picture.is_of_value() { String::new() } else { view.heading() };
            let heading = BUTTONS + crate::text::columns(&words) as f32 * theme::CODE * 0.62;
            Wish {
                sizes,
                heading,
                largest: if tiles.len() == 1 { largest * 1.4 } else { largest },
                is_star: index == star,
            }
        };
        let wanted = (sizes.into_iter().enumerate().map(wish).collect::<Vec<_>>(), area, smallest);
        if self.tiled.as_ref() != Some(&wanted) {
            self.places = tiling::arrange(&wanted.0, area, smallest);
            self.tiled = Some(wanted);
        }
        self.places.clone()
    }

    fn measure(&mut self, look: Look, tiles: &[Tile], which: &[usize]) -> Vec<Vec<Vec2>> {
        let mut all = Vec::new();
        for &index in which {
            let (offered, is_proper, _) = self.draw(look, tiles, index, None);
            let id = tiles[index].id();
            if is_proper && !offered.is_empty() {
                let sizes = self.sizes.entry(id).or_default();
                sizes.resize(offered.len(), Vec2::ZERO);
                for (size, offered) in sizes.iter_mut().zip(&offered) {
                    *size = size.max(*offered);
                }
            }
            all.push(self.sizes.get(&id).cloned().unwrap_or(if offered.is_empty() { vec![UNKNOWN] } else { offered }));
        }
        all
    }

    /// `room` is in the picture's own units.
    pub fn figure(&mut self, look: Look, tiles: &[Tile], index: usize, shape: usize, room: Vec2) -> Figure {
        let size = self.sizes.get(&tiles[index].id()).and_then(|sizes| sizes.get(shape).copied()).unwrap_or_default();
        self.draw(look, tiles, index, Some(Grant { shape, size, room })).2
    }

    /// Gives the sizes that the picture offers, whether its value fits it, and the figure.
    fn draw(&mut self, look: Look, tiles: &[Tile], index: usize, grant: Option<Grant>) -> (Vec<Vec2>, bool, Figure) {
        let (state, tile) = (look.state, &tiles[index]);
        let (view, value) = self.subject(state, tile);
        let others = tiles.iter().filter(|_| *view.picture == variables::VARIABLES);
        let pictured: Vec<_> = others.filter_map(|tile| self.subject(state, tile).1).collect();
        let mut scene = Scene {
            state,
            effects: look.effects,
            theme: look.theme,
            look,
            survey: &self.survey,
            memory: &mut self.memory,
            id: tile.id(),
            is_unasked: tile.is_unasked,
            is_switched: tile.is_switched,
            is_rehearsal: self.is_rehearsing,
            pictured: &pictured,
            has_call_tree: tiles.iter().any(|tile| *tile.view.picture == calls::CALLS),
            grant,
            offered: Vec::new(),
            figure: Figure::default(),
        };
        let mut is_proper = true;
        match (&view.picture.subject, value) {
            (Subject::Run | Subject::Options, _) => (view.picture.draw)(&mut scene, &view, Value::None),
            (_, None) => scene.hint(t!("view-no-value")),
            (Subject::Value(fits), Some(value)) if fits(state, &self.survey, value) => {
                (view.picture.draw)(&mut scene, &view, value)
            }
            (_, Some(value)) if !tile.is_unasked && state.sequence(value).is_some_and(|list| list.items.is_empty()) => {
                scene.hint(t!("view-empty"))
            }
            (_, Some(value)) => {
                is_proper = false;
                scene.id = scene.id.with("plain");
                scene.grant = grant.map(|grant| Grant { size: Vec2::ZERO, ..grant });
                (rows::PLAIN.draw)(&mut scene, &view, value);
                scene.figure.note = (!tile.is_unasked).then(|| t!("view-wrong-shape", picture = view.picture.name()));
            }
        }
        scene.figure.is_past = value.is_some() && view.of.is_some_and(|path| is_left_behind(state, &path));
        (scene.offered, is_proper, scene.figure)
    }

    /// Moves the part that is shown, by a distance in the picture's own units.
    pub fn pan(&mut self, tile: &Tile, by: Vec2) {
        self.memory.windows.entry(tile.id()).or_default().0 -= by;
        self.memory.glides.remove(&tile.id().with("window"));
    }

    pub fn fold(&mut self, tile: &Tile, call: CallId, is_folded: bool) {
        if let Some(tree) = self.memory.plans.get_mut(&tile.id()).and_then(|plan| plan.downcast_mut::<calls::Plan>()) {
            tree.fold(call, is_folded);
        }
    }
}
