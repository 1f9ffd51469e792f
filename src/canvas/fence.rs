//! Brings the far parts of a path nearer, since tiny-skia writes outside its picture when it is given large numbers.

use tiny_skia::{Path, PathBuilder, PathSegment, Point, Transform};

/// In pixels from the origin. The widest stroke along it does not reach the largest canvas.
const FENCE: f64 = 20_000.0;
/// A curve that goes beyond it becomes this many lines.
const PIECES: u32 = 256;

type Place = [f64; 2];

fn between(from: Place, to: Place, share: f64) -> Place {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

fn on_curve(controls: &[Place], share: f64) -> Place {
    match controls {
        [only] => *only,
        _ => between(on_curve(&controls[..controls.len() - 1], share), on_curve(&controls[1..], share), share),
    }
}

fn confined(place: Place) -> [f32; 2] {
    place.map(|distance| distance.clamp(-FENCE, FENCE) as f32)
}

/// Where the line is outside the fence, it follows the fence. What is filled inside stays the same.
fn line(path: &mut PathBuilder, from: Place, to: Place) {
    let crossings =
        [0, 1].into_iter().flat_map(|axis| [-FENCE, FENCE].map(|at| (at - from[axis]) / (to[axis] - from[axis])));
    let mut shares: Vec<_> = crossings.filter(|share| (0.0..1.0).contains(share)).chain([1.0]).collect();
    shares.sort_by(f64::total_cmp);
    for [x, y] in shares.into_iter().map(|share| confined(between(from, to, share))) {
        path.line_to(x, y);
    }
}

pub fn is_inside(path: &Path, by: Transform) -> bool {
    let bounds = path.bounds();
    let (x, y) = (bounds.left().abs().max(bounds.right().abs()), bounds.top().abs().max(bounds.bottom().abs()));
    let reach = [x * by.sx.abs() + y * by.kx.abs() + by.tx.abs(), x * by.ky.abs() + y * by.sy.abs() + by.ty.abs()];
    reach.iter().all(|&distance| f64::from(distance) <= FENCE)
}

/// The path after the transform, in pixels.
pub fn fenced(path: &Path, by: Transform) -> Option<Path> {
    let [sx, kx, ky, sy, tx, ty] = [by.sx, by.kx, by.ky, by.sy, by.tx, by.ty].map(f64::from);
    let placed = |point: Point| {
        let [x, y] = [point.x, point.y].map(f64::from);
        [x * sx + y * kx + tx, x * ky + y * sy + ty]
    };
    let (mut fenced, mut first, mut last) = (PathBuilder::new(), [0.0; 2], [0.0; 2]);
    for segment in path.segments() {
        let controls = match segment {
            PathSegment::MoveTo(point) => {
                (first, last) = (placed(point), placed(point));
                fenced.move_to(confined(first)[0], confined(first)[1]);
                continue;
            }
            PathSegment::LineTo(end) => vec![last, placed(end)],
            PathSegment::QuadTo(one, end) => vec![last, placed(one), placed(end)],
            PathSegment::CubicTo(one, two, end) => vec![last, placed(one), placed(two), placed(end)],
            PathSegment::Close => vec![last, first],
        };
        let pieces = if controls.len() == 2 { 1 } else { PIECES };
        for next in (1..=pieces).map(|piece| on_curve(&controls, f64::from(piece) / f64::from(pieces))) {
            line(&mut fenced, std::mem::replace(&mut last, next), next);
        }
        if segment == PathSegment::Close {
            fenced.close();
        }
    }
    fenced.finish()
}
