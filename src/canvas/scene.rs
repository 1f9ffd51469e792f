//! A canvas as it is at one moment.

use std::ops::Range;
use std::sync::Arc;

use tiny_skia::{Pixmap, Transform};

use super::{Darkroom, Form, Item, Marks, Time};

/// A thin line can be pointed at from this many pixels away.
const REACH: u32 = 2;

/// What lies under or floats over all the marks: a backdrop, or a turtle.
#[derive(Clone)]
pub struct Hovering {
    pub items: Arc<[Item]>,
    /// Where it is, and the cosine and sine of its turn.
    pub pose: [f32; 4],
    /// When it got there.
    pub since: Time,
}

impl Hovering {
    pub(super) fn placed(&self) -> impl Iterator<Item = Item> {
        let [x, y, cos, sin] = self.pose;
        self.items.iter().map(move |item| {
            let mut item = item.clone();
            let is_upright = matches!(item.shape.form, Form::Image(_));
            item.shape.matrix = Some(if is_upright { [1.0, 0.0, 0.0, 1.0, x, y] } else { [cos, sin, -sin, cos, x, y] });
            item
        })
    }
}

#[derive(Clone, Default)]
pub struct Scene {
    /// Where the point (0, 0) of its shapes is.
    pub origin: [f32; 2],
    pub backdrop: Option<Hovering>,
    /// The numbers of the marks that show.
    pub runs: Vec<Range<usize>>,
    pub marks: Marks,
    /// A picture that stands in for all the marks before this one.
    pub baked: Option<(usize, Item)>,
    pub floats: Vec<Hovering>,
}

/// The part of a canvas that is painted, and how large.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    /// Left, top, width and height.
    pub area: [f32; 4],
    pub scale: f32,
}

impl Framing {
    pub fn whole((width, height): super::Size, scale: f32) -> Self {
        Self { area: [0.0, 0.0, width as f32, height as f32], scale }
    }

    pub(super) fn blank(&self) -> Option<Pixmap> {
        let [width, height] = [self.area[2], self.area[3]].map(|side| (side * self.scale).round().max(1.0) as u32);
        Pixmap::new(width, height)
    }

    pub(super) fn view(&self, [x, y]: [f32; 2]) -> Transform {
        Transform::from_scale(self.scale, self.scale).pre_translate(x - self.area[0], y - self.area[1])
    }
}

impl Scene {
    /// Whether they are sure to give the same picture, if they are of one canvas.
    pub fn looks_like(&self, other: &Self) -> bool {
        let times = |scene: &Self| scene.backdrop.iter().chain(&scene.floats).map(|it| it.since).collect::<Vec<_>>();
        (self.origin, &self.runs) == (other.origin, &other.runs) && times(self) == times(other)
    }

    /// The marks that show, from back to front, each with when it was drawn.
    pub fn items(&self) -> impl DoubleEndedIterator<Item = (Time, Item)> {
        let first = self.baked.as_ref().map_or(0, |(end, _)| *end);
        self.runs.iter().flat_map(move |run| run.start.max(first)..run.end).filter_map(|number| self.marks.get(number))
    }

    /// The topmost thing at a point, with when it was put there.
    pub fn item_at(&self, (x, y): (f32, f32)) -> Option<(Time, Item)> {
        let (mut darkroom, side) = (Darkroom::default(), REACH * 2 + 1);
        let mut patch = Pixmap::new(side, side)?;
        let [left, top] = [x, y].map(|at| at.floor() - REACH as f32);
        let view = Transform::from_translate(self.origin[0] - left, self.origin[1] - top);
        let hovering = |it: &Hovering| it.placed().map(|item| (it.since, item)).collect::<Vec<_>>();
        let under = self.backdrop.iter().flat_map(hovering).chain(self.baked.iter().map(|(_, item)| (0, item.clone())));
        under.chain(self.items()).chain(self.floats.iter().flat_map(hovering)).rfind(|(_, Item { shape, asset })| {
            patch.data_mut().fill(0);
            darkroom.paint(&mut patch, shape, asset.as_deref(), view);
            let is_thin = match shape.form {
                Form::Line | Form::Text(_) => true,
                Form::Image(_) | Form::Background => false,
                _ => shape.fill.is_none(),
            };
            let near = if is_thin { patch.pixels() } else { &patch.pixels()[(side * side / 2) as usize..][..1] };
            near.iter().any(|pixel| pixel.alpha() > 0)
        })
    }
}
