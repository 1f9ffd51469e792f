//! Which shape is at a point of the canvas, and why it is there.

use super::fact::{Fact, Need};
use super::outline::callee;
use super::tracer::Tracer;
use crate::recording::{Event, Form, Position, Recording, Shape};

/// A thin line can be pointed at from this far away, in pixels.
const REACH: f32 = 2.0;

/// An average letter, as a share of the size of its type. The worker's `textWidth` estimates it alike.
const LETTER: f32 = 0.56;

type Point = (f32, f32);

/// The topmost shape at a point before `step` runs. `Some(None)` if it was drawn in a frame that has been dropped.
pub fn shape_at(point: Point, step: usize, recording: &Recording) -> Option<Option<Position>> {
    recording.drawn_before(step).find(|(_, shape)| covers(shape, point, recording)).map(|(position, _)| position)
}

fn covers(shape: &Shape, (x, y): Point, recording: &Recording) -> bool {
    let [a, b, c, d, e, f] = shape.matrix.unwrap_or([1.0, 0.0, 0.0, 1.0, 0.0, 0.0]);
    let scale = a * d - b * c;
    let (x, y) = ((d * (x - e) - c * (y - f)) / scale, (a * (y - f) - b * (x - e)) / scale);
    let number = |index: usize| shape.numbers.get(index).copied().unwrap_or(0.0);
    let is_filled = shape.fill.is_some_and(|[.., opacity]| opacity > 0);
    let stroke = shape.stroke.filter(|([.., opacity], _)| *opacity > 0).map(|(_, weight)| weight / 2.0);
    // How far the point is outside the outline; inside it, less than nothing.
    let is_within = |outside: f32| match stroke {
        Some(half) if is_filled => outside <= half,
        Some(half) => outside.abs() <= half.max(REACH / scale.abs().sqrt()),
        None => is_filled && outside <= 0.0,
    };
    let half = (number(2).abs() / 2.0, number(3).abs() / 2.0);
    let (across, down) = (x - number(0) - number(2) / 2.0, y - number(1) - number(3) / 2.0);
    let corners: Vec<Point> = shape.numbers.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect();
    match &shape.form {
        Form::Background => true,
        Form::Rectangle => is_within((across.abs() - half.0).max(down.abs() - half.1)),
        Form::Ellipse => is_within(((across / half.0).hypot(down / half.1) - 1.0) * half.0.min(half.1)),
        Form::Polygon => {
            let sides = || corners.iter().copied().zip(corners.iter().copied().cycle().skip(1));
            let crosses =
                |(p, q): &(Point, Point)| (p.1 > y) != (q.1 > y) && x < p.0 + (y - p.1) / (q.1 - p.1) * (q.0 - p.0);
            let winding: i32 = sides().filter(crosses).map(|(p, q)| if q.1 > p.1 { 1 } else { -1 }).sum();
            is_within(nearest(sides(), (x, y)) * if winding == 0 { 1.0 } else { -1.0 })
        }
        Form::Line => {
            let ends = corners.iter().copied().skip(1).chain(corners.last().copied());
            stroke.is_some_and(|half| nearest(corners.iter().copied().zip(ends), (x, y)) <= half.max(REACH))
        }
        Form::Text(text) => {
            let longest = text.lines().map(|line| line.chars().count()).max().unwrap_or(0) as f32 * number(2) * LETTER;
            let width = if number(5) > 0.0 { longest.min(number(5)) } else { longest };
            let rows = text.lines().count() as f32 * (longest / width).ceil();
            let height = rows * number(2) * 1.2;
            let above = if [0.0, 0.5, 1.0].contains(&number(4)) { height } else { number(2) * 1.2 } * number(4);
            (0.0..width).contains(&(x - number(0) + width * number(3)))
                && (0.0..height).contains(&(y - number(1) + above))
        }
        Form::Image(index) => {
            let (u, v) = ((x - number(0)) / number(2), (y - number(1)) / number(3));
            let is_opaque = |picture: image::DynamicImage| {
                let (column, row) = ((u * picture.width() as f32) as u32, (v * picture.height() as f32) as u32);
                picture.to_rgba8().get_pixel_checked(column, row).is_some_and(|pixel| pixel[3] > 0)
            };
            let picture = || image::load_from_memory(recording.canvas.images.get(*index)?).ok();
            (0.0..1.0).contains(&u) && (0.0..1.0).contains(&v) && picture().is_some_and(is_opaque)
        }
    }
}

/// The distance from a point to the nearest of some lines.
fn nearest(lines: impl Iterator<Item = (Point, Point)>, (x, y): Point) -> f32 {
    let distance = |(p, q): (Point, Point)| {
        let (across, down) = (q.0 - p.0, q.1 - p.1);
        let along =
            (((x - p.0) * across + (y - p.1) * down) / (across * across + down * down).max(1e-9)).clamp(0.0, 1.0);
        (x - p.0 - along * across).hypot(y - p.1 - along * down)
    };
    lines.map(distance).fold(f32::INFINITY, f32::min)
}

impl Tracer<'_> {
    pub fn drawn(&mut self, position: Position) -> Option<()> {
        let (recording, act) = (self.recording, self.author(position)?);
        let Event::Draw(shape) = recording.event(position)? else { return None };
        let open = act.open_at(position, recording);
        let is_part =
            |&node: &usize| open.is_none_or(|site| (site..recording.site(site).end).contains(&act.nodes[node].site));
        for node in act.at_hand(position).filter(is_part) {
            self.follow(&act, node, Need::Items, position);
        }
        let is_one_of =
            |names: &'static [&str]| move |call| matches!(callee(call, recording), ("", name) if names.contains(&name));
        let colour: &[&str] = match shape.form {
            Form::Background | Form::Image(_) => &[],
            _ if shape.fill.is_some() && shape.form != Form::Line => &["fill"],
            _ => &["stroke"],
        };
        self.causes_from(self.last_use(act.step, is_one_of(colour)));
        if open.is_some_and(is_one_of(&["endShape"])) {
            self.calls_since(act.step, is_one_of(&["vertex", "beginShape"]));
        }
        if shape.matrix.is_some() {
            let names = &["translate", "rotate", "scale", "push", "pushMatrix", "pop", "popMatrix", "resetMatrix"];
            self.calls_since(act.step, is_one_of(names));
        }
        self.ran(&act);
        Some(())
    }

    /// Follows the wanted calls of this frame that still hold at `step`.
    fn calls_since(&mut self, mut step: usize, is_wanted: impl Fn(u32) -> bool + Copy) {
        let recording = self.recording;
        let first = recording.canvas.frame_start(recording.canvas.frame_at(step)).unwrap_or(0);
        let mut popped = 0_usize;
        while let Some(used @ Fact::Used { step: earlier, site }) = self.last_use(step, is_wanted) {
            match callee(site, recording).1 {
                _ if earlier < first => return,
                "pop" | "popMatrix" => popped += 1,
                "push" | "pushMatrix" => popped = popped.saturating_sub(1),
                _ if popped > 0 => {}
                "resetMatrix" | "beginShape" => return,
                _ => self.add(used),
            }
            step = earlier;
        }
    }
}
