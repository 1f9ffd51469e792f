//! What a picture is drawn from, and how it asks for room.
//!
//! A picture is drawn twice. First it only [offers](Scene::offer) the sizes that it could have; when the
//! stage has been divided, it is told which it has got, and paints.

use std::hash::Hash;

use eframe::egui::{Align2, Id, Pos2, Rect, Vec2, vec2};
use rustc_hash::FxHashMap;

use super::figure::{Figure, Spot};
use super::theme::{self, Theme};
use crate::recording::{Cell, Effects, State, Value};
use crate::shapes::Survey;

/// The widths at which a picture that wraps offers itself.
pub const WIDTHS: [f32; 9] = [1250.0, 960.0, 720.0, 560.0, 440.0, 350.0, 270.0, 200.0, 130.0];
const MOST_REMEMBERED: usize = 20_000;

/// What pictures keep from frame to frame during one run.
#[derive(Default)]
pub struct Memory {
    /// What each cell last showed, and when that changed.
    pub(super) shown: FxHashMap<Cell, (Value, f64)>,
    /// Sizes only grow, so that nothing jumps.
    sizes: FxHashMap<Id, f32>,
    /// The corner of each picture's window, and the step at which it last followed the program.
    pub(super) windows: FxHashMap<Id, (Pos2, Option<usize>)>,
    /// Where each thing that glides has come from and is going, and when it set off.
    pub(super) glides: FxHashMap<Id, (Pos2, Pos2, f64)>,
    /// Each picture's own plan, of a type that it alone knows.
    pub(super) plans: FxHashMap<Id, Box<dyn std::any::Any>>,
}

/// The moment that is drawn, and how.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub state: &'a State<'a>,
    pub effects: &'a Effects,
    pub theme: &'static Theme,
    /// The cell that prose or the history list points at.
    pub lit: Option<Cell>,
    /// Whether what the step will do is kept from the class.
    pub is_asking: bool,
    /// The time, and how long a change takes to settle.
    pub now: f64,
    pub motion: f32,
}

impl<'a> Look<'a> {
    pub fn still(state: &'a State<'a>, effects: &'a Effects, theme: &'static Theme) -> Self {
        Self { state, effects, theme, lit: None, is_asking: false, now: 0.0, motion: 0.0 }
    }
}

/// What a picture has been given: which of its sizes, and the room that there is, in its own units.
#[derive(Clone, Copy)]
pub struct Grant {
    pub shape: usize,
    pub size: Vec2,
    pub room: Vec2,
}

pub struct Scene<'a> {
    pub state: &'a State<'a>,
    pub effects: &'a Effects,
    pub theme: &'static Theme,
    pub look: Look<'a>,
    pub survey: &'a Survey,
    pub memory: &'a mut Memory,
    /// Tells this picture's memories from those of the others.
    pub id: Id,
    /// Whether nobody asked for it by name.
    pub is_unasked: bool,
    pub is_switched: bool,
    /// Whether it is being shown a sample of the run, to learn what it will have to hold.
    pub is_rehearsal: bool,
    /// The values of all pictures on the stage, and whether one of those is the call tree.
    pub pictured: &'a [Value],
    pub has_call_tree: bool,
    /// `None` while it is being measured.
    pub grant: Option<Grant>,
    pub offered: Vec<Vec2>,
    pub figure: Figure,
}

impl Scene<'_> {
    /// The sizes that the picture could have, the best first; as many at every step. Gives the one to paint.
    pub fn offer(&mut self, sizes: &[Vec2]) -> Option<usize> {
        self.offered = sizes.to_vec();
        let grant = self.grant?;
        let shape = grant.shape.min(sizes.len() - 1);
        self.figure.size = if self.is_stand_in() { sizes[shape] } else { sizes[shape].max(grant.size) };
        self.centre(None);
        Some(shape)
    }

    /// Offers `count` items in rows, with a margin around them all. Gives the number in a row.
    pub fn offer_rows(&mut self, count: usize, pitch: Vec2, margin: Vec2, widths: &[f32]) -> Option<usize> {
        let count = self.steady("count", count.max(1) as f32) as usize;
        let columns = |width: &f32| {
            let most = ((width / pitch.x) as usize).clamp(1, count);
            if count > 100 && most > 5 { most / 5 * 5 } else { count.div_ceil(count.div_ceil(most)) }
        };
        let size = |columns: usize| vec2(columns as f32, count.div_ceil(columns) as f32) * pitch + margin;
        let sizes: Vec<_> = widths.iter().map(columns).map(size).collect();
        Some(columns(&widths[self.offer(&sizes)?]))
    }

    /// Takes up spare room, to at most this size. Gives the size that the picture now has.
    pub fn stretch(&mut self, most: Vec2) -> Vec2 {
        self.figure.size = self.figure.size.max(self.room().min(most));
        self.centre(None);
        self.figure.size
    }

    pub fn room(&self) -> Vec2 {
        self.grant.map_or(Vec2::ZERO, |grant| grant.room)
    }

    fn is_stand_in(&self) -> bool {
        self.grant.is_some_and(|grant| grant.size == Vec2::ZERO)
    }

    fn centre(&mut self, corner: Option<Pos2>) {
        let spare = (self.room() - self.figure.size).max(Vec2::ZERO);
        self.figure.window = Rect::from_min_size(corner.unwrap_or_default() - spare / 2.0, self.room());
    }

    /// Gives the part that is shown. If that is not the whole, it moves to `focus` once for each step.
    pub fn look_at(&mut self, focus: Option<Rect>) -> Rect {
        let (room, step) = (self.room(), self.state.step);
        let furthest = (self.figure.size - room).max(Vec2::ZERO).to_pos2();
        let (corner, followed) = self.memory.windows.entry(self.id).or_default();
        if let Some(focus) = focus.filter(|_| followed.replace(step) != Some(step)) {
            for axis in 0..2 {
                if focus.min[axis] < corner[axis] || focus.max[axis] > corner[axis] + room[axis] {
                    corner[axis] = focus.center()[axis] - room[axis] / 2.0;
                }
            }
        }
        *corner = corner.clamp(Pos2::ZERO, furthest);
        let corner = *corner;
        let corner = self.glide("window", corner).min(furthest);
        self.centre(Some(corner));
        self.figure.window
    }

    /// The same for what reads like text, and so starts at the top left.
    pub fn read_at(&mut self, focus: Option<Rect>) -> Rect {
        let window = self.look_at(focus);
        self.figure.window = Rect::from_min_size(window.min.max(Pos2::ZERO), window.size());
        self.figure.window
    }

    /// A line in place of a picture. It asks for no room.
    pub fn hint(&mut self, text: String) {
        self.figure.window = Rect::from_center_size(Pos2::ZERO, self.room());
        let size = (self.room().x / (crate::text::columns(&text) as f32 * 0.56)).floor().clamp(6.0, theme::CODE);
        self.text(Pos2::ZERO, Align2::CENTER_CENTER, &text, theme::regular(size), self.theme.muted);
        self.figure.spots.push(Spot::named(self.figure.window, text));
    }

    /// The largest that this size has been, or was in rehearsal.
    pub fn steady(&mut self, what: impl Hash + std::fmt::Debug, size: f32) -> f32 {
        self.steady_for_all(self.id.with(what), size)
    }

    pub fn steady_for_all(&mut self, id: Id, size: f32) -> f32 {
        let largest = self.memory.sizes.entry(id).or_default();
        *largest = size.max(*largest);
        *largest
    }

    /// Lends the picture the plan that it keeps for the run.
    pub fn with_plan<T: Default + 'static>(&mut self, work: impl FnOnce(&mut Self, &mut T)) {
        let kept = self.memory.plans.remove(&self.id).and_then(|plan| plan.downcast().ok());
        let mut plan: Box<T> = kept.unwrap_or_default();
        work(self, &mut plan);
        self.memory.plans.insert(self.id, plan);
    }

    /// A position on its way to where it should be.
    pub fn glide(&mut self, what: impl Hash + std::fmt::Debug, target: Pos2) -> Pos2 {
        if self.memory.glides.len() > MOST_REMEMBERED {
            self.memory.glides.clear();
        }
        let Look { now, motion, .. } = self.look;
        let at = |&(from, to, began): &(Pos2, Pos2, f64)| from.lerp(to, eased(now - began, motion));
        let glide = self.memory.glides.entry(self.id.with(what)).or_insert((target, target, f64::MIN));
        if glide.1 != target {
            *glide = (at(glide), target, now);
        }
        self.figure.is_moving |= eased(now - glide.2, motion) < 1.0;
        if eased(now - glide.2, motion) < 1.0 { at(glide) } else { target }
    }

    /// 1 when a cell has just been seen to change, in either direction, falling to 0.
    pub fn freshness(&mut self, cell: Cell) -> f32 {
        let Some(value) = self.state.value(cell).filter(|_| self.look.motion > 0.0) else { return 0.0 };
        if self.memory.shown.len() > MOST_REMEMBERED {
            self.memory.shown.clear();
        }
        let shown = self.memory.shown.entry(cell).or_insert((value, f64::MIN));
        if shown.0 != value {
            *shown = (value, self.look.now);
        }
        let left = 1.0 - (self.look.now - shown.1) as f32 / (self.look.motion * 1.5);
        self.figure.is_moving |= left > 0.0;
        left.max(0.0)
    }

    /// The cells that the step touches last, to keep in view.
    pub fn busy(&self) -> impl Iterator<Item = Cell> + use<> {
        [self.look.lit, self.effects.last_write, self.effects.last_read].into_iter().flatten()
    }

    pub fn number(&self, path: Option<&String>) -> Option<i64> {
        self.state.look_up(path?)?.int()
    }

    /// The name that a list of labels gives to an index.
    pub fn label(&self, labels: Option<&String>, index: i64) -> Option<String> {
        let label = *self.state.sequence(self.state.look_up(labels?)?)?.items.get(usize::try_from(index).ok()?)?;
        Some(self.state.text(label).unwrap_or_else(|| self.state.preview(label, 12)))
    }
}

/// How far along a move is, from 0 to 1.
pub fn eased(elapsed: f64, motion: f32) -> f32 {
    let share = if motion > 0.0 { (elapsed as f32 / motion).clamp(0.0, 1.0) } else { 1.0 };
    share * share * (3.0 - 2.0 * share)
}
