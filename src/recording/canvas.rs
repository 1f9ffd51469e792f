//! What a program drew, and where its frames begin.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;
use std::thread::JoinHandle;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::digest::Drawn;
use super::log::Position;
use super::tape::Tape;
use crate::canvas::{
    self, Asset, AssetId, Description, Framing, Hovering, Item, Marks, Painter, Scene, Shape, Size, Source, Tally,
};
use crate::sound::{self, Cue};

/// The part of a canvas that is shown when it is fitted to the drawing: at least this, growing by so much at a time.
const LEAST_FITTED: [f32; 2] = [400.0, 300.0];
const FITTING_STEP: f32 = 100.0;
/// A canvas that is never cleared is baked into a picture when this many of its marks are in forgotten frames.
const MOST_UNBAKED: usize = 256;

/// A change to the canvas that is not the drawing of one more shape.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Edit {
    Size(Size, Layout),
    Define(Description),
    /// The program will not use this asset again.
    Discard(AssetId),
    /// Keeps a place among the marks for a shape that is not yet known.
    Reserve,
    Place(usize, Shape),
    Erase(Vec<Range<usize>>),
    Backdrop(Vec<Shape>),
    /// How the turtle of this number looks from now on.
    Dress(u32, Vec<Shape>),
    Pose(u32, [f32; 4], Bearing),
    /// It is seen on its way to a pose, perhaps drawing a line. Whether this happens depends on who is watching.
    Glide(u32, [f32; 4], Option<Shape>),
    /// The picture is whole, and may be shown to a player.
    Show,
    Sound(Cue),
}

/// A turtle's x, y and heading, as its program reads them.
pub type Bearing = [f32; 3];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Layout {
    /// Shapes are measured from the top left, and look sharper on a larger screen.
    #[default]
    Shapes,
    /// The program thinks in whole pixels.
    Pixels,
    /// Shapes are measured from the middle.
    Centred,
    /// Likewise, and the program has not chosen a size, so only what it draws on is shown.
    Fitted,
}

pub struct Played {
    pub frame: usize,
    pub cue: Cue,
    pub file: Option<sound::File>,
}

#[derive(Clone)]
struct Stay {
    hovering: Hovering,
    trail: Option<Arc<[Item]>>,
    bearing: Bearing,
}

#[derive(Default)]
pub struct Canvas {
    /// `None` unless the program draws.
    pub size: Option<Size>,
    pub layout: Layout,
    assets: FxHashMap<AssetId, Arc<Asset>>,
    tally: Tally,
    marks: Marks,
    /// The marks that hide all before them, each with when it was drawn.
    covers: Vec<(Position, usize)>,
    /// A picture of some of the marks, which begin at a cover or at the first.
    baked: Option<(Range<usize>, Item)>,
    baking: Option<(Range<usize>, JoinHandle<Option<Item>>)>,
    backdrops: Vec<Hovering>,
    turtles: BTreeMap<u32, Vec<Stay>>,
    stays: usize,
    reach: [f32; 2],
    cues: Tape<Played>,
    last_whole: Option<usize>,
    forgotten_frames: usize,
    /// The first step of each remembered frame.
    frame_starts: Vec<usize>,
    drawn: Drawn,
    /// What had been drawn as each frame began, forgotten frames included.
    drawn_before: Vec<Drawn>,
}

/// The last of some things that came before a position.
fn latest<T>(all: &[T], position: Position, since: impl Fn(&T) -> Position) -> Option<&T> {
    all[..all.partition_point(|it| since(it) < position)].last()
}

/// Keeps only what `latest` can still give from a position on.
fn forget<T>(all: &mut Vec<T>, position: Position, since: impl Fn(&T) -> Position) {
    all.drain(..all.partition_point(|it| since(it) < position).saturating_sub(1));
}

impl Canvas {
    fn item(&self, shape: Shape) -> Item {
        Item { asset: shape.asset().and_then(|id| self.assets.get(&id)).cloned(), shape }
    }

    fn items(&self, shapes: Vec<Shape>) -> Arc<[Item]> {
        shapes.into_iter().map(|shape| self.item(shape)).collect()
    }

    pub(super) fn draw(&mut self, shape: Shape, position: Position) {
        let number = self.marks.reserve(position);
        let item = self.place(number, shape, position);
        // A turtle can erase what it has drawn, and uncover what was under it.
        if !self.is_centred() && self.size.is_some_and(|size| item.hides(size)) {
            self.covers.push((position, number));
        }
    }

    fn place(&mut self, number: usize, shape: Shape, position: Position) -> Item {
        self.drawn.add_shape(&shape);
        if self.layout == Layout::Fitted {
            self.reach_to(shape.reach());
        }
        let item = self.item(shape);
        self.marks.place(number, &item, position);
        item
    }

    fn reach_to(&mut self, point: [f32; 2]) {
        self.reach = [0, 1].map(|axis| self.reach[axis].max(point[axis].abs()));
    }

    /// `step` is the next to begin.
    pub(super) fn edit(&mut self, edit: Edit, position: Position, step: usize) {
        match edit {
            Edit::Size(size, layout) => (self.size, self.layout) = (Some(size), layout),
            Edit::Define(description) => {
                let asset = Asset::new(description, |id| self.assets.get(&id).cloned(), &self.tally);
                self.assets.insert(asset.id(), asset);
            }
            Edit::Discard(id) => _ = self.assets.remove(&id),
            Edit::Reserve => _ = self.marks.reserve(position),
            Edit::Place(number, shape) => _ = self.place(number, shape, position),
            Edit::Erase(runs) => runs.into_iter().for_each(|numbers| self.marks.erase(numbers, position)),
            Edit::Backdrop(shapes) => {
                for shape in &shapes {
                    self.drawn.add_shape(shape);
                    self.reach_to(shape.reach());
                }
                let backdrop = Hovering { items: self.items(shapes), pose: [0.0, 0.0, 1.0, 0.0], since: position };
                self.backdrops.push(backdrop);
            }
            Edit::Dress(turtle, shapes) => {
                let items = self.items(shapes);
                self.stay(turtle, position, |stay| stay.hovering.items = items);
            }
            Edit::Pose(turtle, pose, bearing) => {
                self.drawn.add_numbers(&pose);
                self.stay(turtle, position, |stay| (stay.hovering.pose, stay.bearing) = (pose, bearing));
            }
            Edit::Glide(turtle, pose, trail) => {
                let trail = trail.map(|line| self.items(vec![line]));
                self.stay(turtle, position, |stay| (stay.hovering.pose, stay.trail) = (pose, trail));
            }
            Edit::Show => self.last_whole = Some(step),
            Edit::Sound(cue) => {
                let file = cue.asset().and_then(|id| self.assets.get(&id)?.file()).cloned();
                self.cues.push(Played { frame: self.frame_count(), cue, file });
            }
        }
    }

    fn stay(&mut self, turtle: u32, position: Position, change: impl FnOnce(&mut Stay)) {
        let stays = self.turtles.entry(turtle).or_default();
        let (items, pose, bearing) = match stays.last() {
            Some(last) => (last.hovering.items.clone(), last.hovering.pose, last.bearing),
            None => (Arc::default(), [0.0, 0.0, 1.0, 0.0], Bearing::default()),
        };
        let mut stay = Stay { hovering: Hovering { items, pose, since: position }, trail: None, bearing };
        change(&mut stay);
        let ([x, y, ..], is_seen) = (stay.hovering.pose, !stay.hovering.items.is_empty() || stay.trail.is_some());
        stays.push(stay);
        self.stays += 1;
        if is_seen {
            self.reach_to([x, y]);
        }
    }

    fn is_centred(&self) -> bool {
        matches!(self.layout, Layout::Centred | Layout::Fitted)
    }

    /// The part of it that is worth showing: left, top, width and height.
    pub fn area(&self) -> [f32; 4] {
        let (width, height) = self.size.unwrap_or((1, 1));
        let whole = [width as f32, height as f32];
        let [width, height] = [0, 1].map(|axis| {
            let needed = ((self.reach[axis] * 2.0 + FITTING_STEP / 2.0) / FITTING_STEP).ceil() * FITTING_STEP;
            if self.layout == Layout::Fitted { needed.max(LEAST_FITTED[axis]).min(whole[axis]) } else { whole[axis] }
        });
        [(whole[0] - width) / 2.0, (whole[1] - height) / 2.0, width, height]
    }

    pub(super) fn scene(&self, position: Position) -> Scene {
        let first = latest(&self.covers, position, |cover| cover.0).map_or(0, |cover| cover.1);
        let baked = self.baked.as_ref().filter(|(numbers, _)| numbers.start == first);
        let (mut runs, marks) = self.marks.showing(baked.map_or(first, |(numbers, _)| numbers.end), position);
        // Marks that can be baked are never erased, so they make one run.
        if let Some((numbers, _)) = baked {
            let end = runs.pop().map_or(numbers.end, |run| run.end);
            runs.push(first..end);
        }
        let stays = || self.turtles.values().filter_map(|stays| latest(stays, position, |stay| stay.hovering.since));
        let trail = |stay: &Stay| {
            Some(Hovering { items: stay.trail.clone()?, pose: [0.0, 0.0, 1.0, 0.0], since: stay.hovering.since })
        };
        let turtles = stays().map(|stay| &stay.hovering).filter(|turtle| !turtle.items.is_empty()).cloned();
        let (width, height) = self.size.filter(|_| self.is_centred()).unwrap_or_default();
        Scene {
            origin: [(width / 2) as f32, (height / 2) as f32],
            backdrop: latest(&self.backdrops, position, |backdrop| backdrop.since).cloned(),
            runs,
            marks,
            baked: baked.map(|(numbers, item)| (numbers.end, item.clone())),
            floats: stays().filter_map(trail).chain(turtles).collect(),
        }
    }

    /// That of the turtle which did something last.
    pub(super) fn bearing(&self, position: Position) -> Option<Bearing> {
        let stays = self.turtles.values().filter_map(|stays| latest(stays, position, |stay| stay.hovering.since));
        stays.max_by_key(|stay| stay.hovering.since).map(|stay| stay.bearing)
    }

    /// The cues from this number on, and the number of the next.
    pub fn cues(&self, first: usize) -> (impl Iterator<Item = &Played>, usize) {
        (self.cues.range(first..self.cues.end()), self.cues.end())
    }

    pub fn bytes(&self) -> usize {
        self.marks.bytes() + self.tally.bytes() + self.stays * size_of::<Stay>()
    }

    pub(super) fn begin_frame(&mut self, step: usize) {
        self.frame_starts.push(step);
        self.drawn_before.push(self.drawn);
        self.last_whole = Some(step);
    }

    /// The latest step before which the picture was whole.
    pub fn last_whole(&self) -> Option<usize> {
        self.last_whole
    }

    /// What the first so many frames drew, counting `setup` as one.
    pub fn drawn_in(&self, frames: usize) -> Option<Drawn> {
        let Some(last) = frames.checked_sub(1) else { return Some(Drawn::default()) };
        self.drawn_before.get(last).copied().or((last == self.drawn_before.len()).then_some(self.drawn))
    }

    /// The frame a step belongs to. Frame 0 is the module and `setup`.
    pub fn frame_at(&self, step: usize) -> usize {
        self.forgotten_frames + self.frame_starts.partition_point(|&start| start <= step)
    }

    pub fn frame_count(&self) -> usize {
        self.forgotten_frames + self.frame_starts.len()
    }

    pub fn frame_start(&self, frame: usize) -> Option<usize> {
        self.frame_starts.get(frame.checked_sub(self.forgotten_frames + 1)?).copied()
    }

    pub(super) fn forget_before(&mut self, step: usize, position: Position) {
        forget(&mut self.covers, position, |cover| cover.0);
        forget(&mut self.backdrops, position, |backdrop| backdrop.since);
        self.turtles.values_mut().for_each(|stays| forget(stays, position, |stay| stay.hovering.since));
        self.stays = self.turtles.values().map(Vec::len).sum();
        let first = latest(&self.covers, position, |cover| cover.0).map_or(0, |cover| cover.1);
        self.bake(first, position);
        self.marks.forget(self.baked.as_ref().map_or(first, |(numbers, _)| numbers.end), position);
        let old = self.frame_starts.partition_point(|&start| start < step);
        self.frame_starts.drain(..old);
        self.forgotten_frames += old;
        self.cues.forget_before(self.cues.partition_point(|played| played.frame <= self.forgotten_frames));
    }

    /// Painting may take seconds, so another thread does it, and its picture is taken up at a later call.
    fn bake(&mut self, first: usize, position: Position) {
        if let Some((numbers, thread)) = self.baking.take_if(|(_, thread)| thread.is_finished())
            && let Ok(Some(item)) = thread.join()
        {
            self.baked = Some((numbers, item));
        }
        self.baked.take_if(|(numbers, _)| numbers.start != first);
        let Some(size) = self.size.filter(|_| self.baking.is_none() && !self.is_centred()) else { return };
        let scene = self.scene(position);
        let end = scene.runs.last().map_or(first, |run| run.end);
        if end - scene.baked.as_ref().map_or(first, |(end, _)| *end) < MOST_UNBAKED {
            return;
        }
        let is_small = size.0.max(size.1) <= canvas::LONGEST_SIDE / 4;
        let framing = Framing::whole(size, if is_small && self.layout == Layout::Shapes { 2.0 } else { 1.0 });
        let tally = self.tally.clone();
        let bake = move || {
            let pixels = Painter::once(&scene, framing)?;
            let baked = (pixels.width(), pixels.height());
            let source = Source::File(canvas::png(&pixels).into());
            // The program's own assets count up from nothing.
            let description = Description { id: AssetId::MAX - end, size: baked, is_opaque: false, source };
            Some(Item::picture(Asset::new(description, |_| None, &tally), size))
        };
        self.baking = Some((first..end, std::thread::spawn(bake)));
    }
}
