//! Leaves out the shapes that later ones cover. A sketch that repaints its cells one by one has many.

use eframe::egui::{Pos2, Rect, pos2, vec2};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::recording::{Form, Shape};

/// Covers are kept by the squares of this many pixels that they touch.
const SQUARE: f32 = 16.0;
/// A cover that touches more squares than this, and any beyond so many in one square, is not used.
const MOST_SQUARES: f32 = 400.0;
const MOST_COVERS: usize = 8;

/// `shapes` go from back to front.
pub fn drop_covered(shapes: &mut Vec<Shape>) {
    let mut covers: FxHashMap<(i32, i32), SmallVec<[Rect; MOST_COVERS]>> = FxHashMap::default();
    let square = |at: Pos2| ((at.x / SQUARE).floor() as i32, (at.y / SQUARE).floor() as i32);
    let mut is_seen = |shape: &Shape| {
        let Some(bounds) = bounds(shape) else { return true };
        let near = covers.get(&square(bounds.center()));
        if near.is_some_and(|near| near.iter().any(|cover| cover.contains_rect(bounds))) {
            return false;
        }
        if is_cover(shape) && bounds.expand(SQUARE).area() <= MOST_SQUARES * SQUARE * SQUARE {
            let ((left, top), (right, bottom)) = (square(bounds.min), square(bounds.max));
            for place in (left..=right).flat_map(|x| (top..=bottom).map(move |y| (x, y))) {
                let near = covers.entry(place).or_default();
                near.extend((near.len() < MOST_COVERS).then_some(bounds));
            }
        }
        true
    };
    let mut seen: Vec<_> = shapes.iter().rev().map(&mut is_seen).collect();
    shapes.retain(|_| seen.pop().unwrap_or(true));
}

/// Whether it fills all of its bounds.
fn is_cover(shape: &Shape) -> bool {
    shape.form == Form::Rectangle
        && shape.numbers.get(4).is_none_or(|&radius| radius == 0.0)
        && shape.fill.is_some_and(|[.., opacity]| opacity == u8::MAX)
        && shape.stroke.is_none()
        && shape.matrix.is_none_or(|[_, b, c, ..]| b == 0.0 && c == 0.0)
}

/// `None` for a shape whose size is not known before it is painted.
fn bounds(shape: &Shape) -> Option<Rect> {
    let (Form::Rectangle | Form::Ellipse | Form::Image(_)) = shape.form else { return None };
    let ([x, y, width, height], [a, b, c, d, e, f]) =
        (*shape.numbers.first_chunk()?, shape.matrix.unwrap_or([1.0, 0.0, 0.0, 1.0, 0.0, 0.0]));
    let (x, y, width, height) = (x + width / 2.0, y + height / 2.0, width.abs(), height.abs());
    let size = vec2(a.abs() * width + c.abs() * height, b.abs() * width + d.abs() * height);
    let stroke = shape.stroke.map_or(0.0, |(_, weight)| weight.abs() * a.hypot(b));
    Some(Rect::from_center_size(pos2(a * x + c * y + e, b * x + d * y + f), size).expand(stroke))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_cannot_be_seen_is_dropped() {
        let shape = |form, numbers: [f32; 4]| Shape {
            form,
            numbers: numbers.to_vec(),
            fill: Some([0, 0, 0, 255]),
            stroke: None,
            matrix: None,
        };
        let (dot, cover) =
            (shape(Form::Ellipse, [31.0, 31.0, 8.0, 8.0]), shape(Form::Rectangle, [30.0, 30.0, 10.0, 10.0]));
        let moved = Some([1.0, 0.0, 0.0, 1.0, 2.0, 0.0]);
        for (under, over, is_seen) in [
            (dot.clone(), cover.clone(), false),
            (cover.clone(), cover.clone(), false),
            (cover.clone(), dot.clone(), true),
            (Shape { stroke: Some(([0; 4], 4.0)), ..dot.clone() }, cover.clone(), true),
            (Shape { matrix: moved, ..dot.clone() }, cover.clone(), true),
            (Shape { matrix: moved, ..dot.clone() }, Shape { matrix: moved, ..cover.clone() }, false),
            (dot.clone(), Shape { fill: Some([0, 0, 0, 254]), ..cover.clone() }, true),
            (dot.clone(), Shape { numbers: vec![30.0, 30.0, 10.0, 10.0, 5.0], ..cover.clone() }, true),
        ] {
            let mut shapes = vec![under.clone(), over.clone()];
            drop_covered(&mut shapes);
            assert_eq!(shapes, if is_seen { vec![under, over] } else { vec![over] });
        }
    }
}
