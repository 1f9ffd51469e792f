//! Paints scenes of one canvas. It keeps pictures from along the way, so that a scene costs only the marks that
//! came after one of those, however old the canvas is.

use std::ops::Range;
use std::time::{Duration, Instant};

use tiny_skia::Pixmap;

use super::{Darkroom, Framing, Hovering, Item, Scene, Time};

const MOST_BYTES: usize = 192 << 20;
/// The painting between two keyframes, until they have to be thinned out.
const SPACING: Duration = Duration::from_millis(2);
/// A picture that is painted sooner than this from nothing needs no keyframes.
const WORTH_KEEPING: Duration = Duration::from_millis(12);

/// A picture of the first so many marks of a scene.
#[derive(Clone)]
struct Keyframe {
    runs: Vec<Range<usize>>,
    /// How long it would take to paint from nothing, and how much of that came after the last one that was kept.
    cost: Duration,
    unkept: Duration,
    pixels: Pixmap,
}

impl Keyframe {
    fn end(&self) -> usize {
        self.runs.last().map_or(0, |run| run.end)
    }

    fn add(&mut self, numbers: Range<usize>) {
        match self.runs.last_mut() {
            Some(last) if last.end == numbers.start => last.end = numbers.end,
            _ => self.runs.push(numbers),
        }
    }
}

/// Whether `early` is how `whole` begins.
fn leads_to(early: &[Range<usize>], whole: &[Range<usize>]) -> bool {
    let Some((last, before)) = early.split_last() else { return false };
    whole.starts_with(before)
        && whole.get(before.len()).is_some_and(|run| run.start == last.start && run.end >= last.end)
}

pub struct Painter {
    darkroom: Darkroom,
    /// What all the pictures that are kept have in common.
    setting: Option<(Framing, [f32; 2], Option<Time>)>,
    keyframes: Vec<Keyframe>,
    latest: Option<Keyframe>,
    spacing: Duration,
}

impl Painter {
    pub fn new(darkroom: Darkroom) -> Self {
        Self { darkroom, setting: None, keyframes: Vec::new(), latest: None, spacing: SPACING }
    }

    /// A scene that is painted only once.
    pub fn once(scene: &Scene, framing: Framing) -> Option<Pixmap> {
        Self { spacing: Duration::MAX, ..Self::new(Darkroom::default()) }.paint(scene, framing, || false)
    }

    /// If it is told to give up, the picture is unfinished, and the next call goes on from there.
    pub fn paint(&mut self, scene: &Scene, framing: Framing, mut gives_up: impl FnMut() -> bool) -> Option<Pixmap> {
        let view = framing.view(scene.origin);
        let mut work = self.nearest(scene, framing)?;
        let first = work.end();
        for number in scene.runs.iter().flat_map(|run| run.start.max(first)..run.end) {
            let began = Instant::now();
            if let Some((_, Item { shape, asset })) = scene.marks.get(number) {
                self.darkroom.paint(&mut work.pixels, &shape, asset.as_deref(), view);
            }
            let took = began.elapsed();
            work.add(number..number + 1);
            (work.cost, work.unkept) = (work.cost + took, work.unkept + took);
            if work.unkept >= self.spacing && work.cost >= WORTH_KEEPING {
                work.unkept = Duration::ZERO;
                self.keep(work.clone(), scene);
                if gives_up() {
                    break;
                }
            }
        }
        let mut pixels = work.pixels.clone();
        self.latest = Some(work);
        for Item { shape, asset } in scene.floats.iter().flat_map(Hovering::placed) {
            self.darkroom.paint(&mut pixels, &shape, asset.as_deref(), view);
        }
        Some(pixels)
    }

    /// The picture that leaves least to paint.
    fn nearest(&mut self, scene: &Scene, framing: Framing) -> Option<Keyframe> {
        let setting = Some((framing, scene.origin, scene.backdrop.as_ref().map(|backdrop| backdrop.since)));
        if std::mem::replace(&mut self.setting, setting) != setting {
            (self.keyframes, self.latest) = (Vec::new(), None);
        }
        let baked = scene.baked.as_ref().map_or(0, |(end, _)| *end);
        let fits = |keyframe: &Keyframe| keyframe.end() >= baked && leads_to(&keyframe.runs, &scene.runs);
        let kept = self.keyframes.iter().filter(|it| fits(it)).max_by_key(|it| it.end());
        let latest = self.latest.take().filter(|latest| fits(latest) && kept.is_none_or(|it| it.end() <= latest.end()));
        if let Some(found) = latest.or_else(|| kept.cloned()) {
            return Some(found);
        }
        let view = framing.view(scene.origin);
        let (cost, pixels) = (Duration::ZERO, framing.blank()?);
        let mut fresh = Keyframe { runs: Vec::new(), cost, unkept: cost, pixels };
        let under = scene.backdrop.iter().flat_map(Hovering::placed);
        for Item { shape, asset } in under.chain(scene.baked.iter().map(|(_, item)| item.clone())) {
            self.darkroom.paint(&mut fresh.pixels, &shape, asset.as_deref(), view);
        }
        fresh.runs.extend(scene.runs.first().map(|run| run.start..baked).filter(|run| !run.is_empty()));
        Some(fresh)
    }

    fn keep(&mut self, keyframe: Keyframe, scene: &Scene) {
        if (self.keyframes.len() + 1) * keyframe.pixels.data().len() > MOST_BYTES {
            let is_related = |it: &Keyframe| leads_to(&it.runs, &scene.runs) || leads_to(&scene.runs, &it.runs);
            if let Some(stranger) = self.keyframes.iter().position(|it| !is_related(it)) {
                self.keyframes.remove(stranger);
                self.spacing = (self.spacing / 2).max(SPACING);
            } else {
                self.keyframes.sort_by_key(Keyframe::end);
                self.keyframes = std::mem::take(&mut self.keyframes).into_iter().skip(1).step_by(2).collect();
                self.spacing *= 2;
            }
        }
        self.keyframes.push(keyframe);
    }
}
