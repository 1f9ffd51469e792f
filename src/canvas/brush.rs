//! Paints one shape.

use tiny_skia::{
    BlendMode, Color, FillRule, FilterQuality, GradientStop, LineCap, LineJoin, LinearGradient, Mask, Paint, Path,
    PathBuilder, Pattern, Pixmap, Point, Rect, SpreadMode, Stroke, Transform,
};

use super::blit::{self, Area};
use super::fence;
use super::letters::{EM, Letters};
use super::{Asset, Blend, Cap, Colour, Darkroom, Finish, Form, Join, Shape};

/// A shape with a larger number in it is not painted.
const FARTHEST: f32 = 1e7;
const WIDEST_STROKE: f32 = 1e4;
const LONGEST_HAIRLINE: f32 = 500.0;
/// The vertical alignment of text that stands on its baseline.
const BASELINE: f32 = 0.8;
/// How far along its tangents the control points of a quarter circle lie.
const BULGE: f32 = 0.552_284_8;

impl Darkroom {
    /// `view` maps the canvas to the target, and may only move and enlarge.
    pub fn paint(&mut self, target: &mut Pixmap, shape: &Shape, asset: Option<&Asset>, view: Transform) {
        if !shape.numbers.iter().chain(shape.matrix.iter().flatten()).all(|number| number.abs() < FARTHEST) {
            return;
        }
        let picture = asset.filter(|_| matches!(shape.form, Form::Image(_))).and_then(|asset| self.pixels(asset));
        let (finish, whole) = (shape.finish(), [0, 0, target.width() as i32, target.height() as i32]);
        let bounds = finish.clip.map_or(whole, |clip| blit::overlap(area(clip.map(|edge| edge as f32), view), whole));
        let is_stale = |(known, mask): &(Area, Mask)| {
            (*known, mask.width(), mask.height()) != (bounds, target.width(), target.height())
        };
        if bounds != whole && self.stencil.as_ref().is_none_or(is_stale) {
            self.stencil = stencil(target, bounds).map(|mask| (bounds, mask));
        }
        let mask = self.stencil.as_ref().filter(|_| bounds != whole).map(|(_, mask)| mask);
        let own = shape.matrix.map(|[a, b, c, d, e, f]| Transform::from_row(a, b, c, d, e, f));
        let placing = own.map_or(view, |own| view.pre_concat(own));
        let mut brush = Brush { target, shape, finish, bounds, mask, placing, unit: view.sx };
        match &shape.form {
            Form::Background => {
                let finish = Finish { blend: Blend::Replace, ..finish };
                blit::fill(brush.target, bounds, shape.fill.unwrap_or_default(), &finish);
            }
            Form::Rectangle => _ = brush.rectangle(),
            Form::Ellipse => _ = brush.ellipse(),
            Form::Polygon | Form::Line => _ = brush.corners(),
            Form::Text(text) => brush.text(text, &mut self.letters, asset),
            Form::Image(_) => _ = picture.and_then(|picture| brush.picture(&picture)),
        }
    }
}

/// The edges of a rectangle after an upright transform.
fn edges([left, top, right, bottom]: [f32; 4], by: Transform) -> [f32; 4] {
    let (across, down) = ([left, right].map(|x| x * by.sx + by.tx), [top, bottom].map(|y| y * by.sy + by.ty));
    [across[0].min(across[1]), down[0].min(down[1]), across[0].max(across[1]), down[0].max(down[1])]
}

/// The pixels whose centres are in it.
fn area(rectangle: [f32; 4], by: Transform) -> Area {
    edges(rectangle, by).map(|edge| (edge - 0.5).ceil() as i32)
}

fn stencil(target: &Pixmap, [left, top, right, bottom]: Area) -> Option<Mask> {
    let mut mask = Mask::new(target.width(), target.height())?;
    if let Some(rect) = Rect::from_ltrb(left as f32, top as f32, right as f32, bottom as f32) {
        mask.fill_path(&PathBuilder::from_rect(rect), FillRule::Winding, false, Transform::identity());
    }
    Some(mask)
}

/// tiny-skia reads outside a picture that is placed with larger numbers.
fn is_tame(Transform { sx, kx, ky, sy, tx, ty }: Transform) -> bool {
    [sx, kx, ky, sy].iter().all(|it| it.abs() < 1e4) && [tx, ty].iter().all(|it| it.abs() < 1e6)
}

fn colour([red, green, blue, opacity]: Colour) -> Color {
    Color::from_rgba8(red, green, blue, opacity)
}

struct Brush<'a> {
    target: &'a mut Pixmap,
    shape: &'a Shape,
    finish: Finish,
    /// What may be painted, and the same as a mask if that is not everything.
    bounds: Area,
    mask: Option<&'a Mask>,
    placing: Transform,
    /// The size of one of the canvas's pixels.
    unit: f32,
}

impl Brush<'_> {
    fn ink(&self, ink: Colour) -> Paint<'static> {
        // With a mask, tiny-skia's `Source` would clear what the mask leaves out.
        let replaces = self.finish.blend == Blend::Replace && self.mask.is_none();
        let blend_mode = if replaces { BlendMode::Source } else { BlendMode::SourceOver };
        let mut paint = Paint { anti_alias: !self.finish.is_crisp, blend_mode, ..Paint::default() };
        paint.set_color(colour(ink));
        paint
    }

    fn sides(&self) -> [f32; 4] {
        let [x, y, width, height] = [0, 1, 2, 3].map(|index| self.shape.number(index));
        [x, y, x + width, y + height]
    }

    fn rect(&self) -> Option<Rect> {
        let [left, top, right, bottom] = edges(self.sides(), Transform::identity());
        Rect::from_ltrb(left, top, right, bottom)
    }

    fn fill(&mut self, path: &Path) {
        let rule = if self.finish.is_even_odd { FillRule::EvenOdd } else { FillRule::Winding };
        let Some(ink) = self.shape.fill else { return };
        if self.finish.blend == Blend::Replace && self.mask.is_some() && ink[3] < u8::MAX {
            let eraser = Paint { blend_mode: BlendMode::DestinationOut, ..self.ink([u8::MAX; 4]) };
            self.cover(path, eraser, rule);
        }
        self.cover(path, self.ink(ink), rule);
    }

    fn cover(&mut self, path: &Path, mut paint: Paint, rule: FillRule) {
        if fence::is_inside(path, self.placing) {
            self.target.fill_path(path, &paint, rule, self.placing, self.mask);
        } else if let Some(path) = fence::fenced(path, self.placing) {
            paint.shader.transform(self.placing);
            self.target.fill_path(&path, &paint, rule, Transform::identity(), self.mask);
        }
    }

    fn stroke(&mut self, path: &Path) -> Option<()> {
        let (ink, weight) = self.shape.stroke.filter(|(_, weight)| *weight > 0.0)?;
        let scale = self.placing.sx.hypot(self.placing.ky);
        // A line of an odd width is centred on a row of pixels, not between two.
        let shift = if (weight * scale / self.unit).round().max(1.0) % 2.0 == 1.0 { self.unit / 2.0 } else { 0.0 };
        // A line does not fade because the canvas is shown small.
        let widest = WIDEST_STROKE / scale.max(self.placing.kx.hypot(self.placing.sy));
        let width = weight.max((self.unit / scale).min(weight) / self.unit.min(1.0)).min(widest);
        // tiny-skia paints a line of up to one pixel in pieces, and a dim pixel is left where two meet.
        let is_long = path.bounds().width().max(path.bounds().height()) * scale > LONGEST_HAIRLINE;
        let width = if is_long && (width * scale - 1.0).abs() < 0.01 { 1.01 / scale } else { width };
        let line_cap = match self.finish.cap {
            Cap::Round => LineCap::Round,
            Cap::Butt => LineCap::Butt,
            Cap::Square => LineCap::Square,
        };
        let line_join = match self.finish.join {
            Join::Mitre => LineJoin::Miter,
            Join::Round => LineJoin::Round,
            Join::Bevel => LineJoin::Bevel,
        };
        let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
        let (paint, placing) = (self.ink(ink), self.placing.post_translate(shift, shift));
        if fence::is_inside(path, placing) {
            self.target.stroke_path(path, &paint, &stroke, placing, self.mask);
        } else {
            let stroke = Stroke { width: width * scale, ..stroke };
            self.target.stroke_path(&fence::fenced(path, placing)?, &paint, &stroke, Transform::identity(), self.mask);
        }
        Some(())
    }

    fn outline(&mut self, path: &Path) -> Option<()> {
        self.fill(path);
        self.stroke(path)
    }

    fn rectangle(&mut self) -> Option<()> {
        let radii = self.shape.numbers.get(4..).unwrap_or_default();
        if radii.iter().any(|&radius| radius > 0.0) {
            return self.outline(&rounded(self.rect()?, [0, 1, 2, 3].map(|corner| radii[corner % radii.len()]))?);
        }
        let is_on_pixels = self.finish.is_crisp || edges(self.sides(), self.placing).iter().all(|it| it.fract() == 0.0);
        match self.shape.fill {
            Some(ink) if is_on_pixels && !self.placing.has_skew() => {
                blit::fill(
                    self.target,
                    blit::overlap(area(self.sides(), self.placing), self.bounds),
                    ink,
                    &self.finish,
                );
            }
            _ => self.fill(&PathBuilder::from_rect(self.rect()?)),
        }
        self.shape.stroke?;
        self.stroke(&PathBuilder::from_rect(self.rect()?))
    }

    fn ellipse(&mut self) -> Option<()> {
        let rect = self.rect()?;
        let is_point = (rect.width() - 1.0).abs().max((rect.height() - 1.0).abs()) < 0.01;
        if !is_point || self.shape.stroke.is_some() || self.shape.matrix.is_some() {
            return self.outline(&PathBuilder::from_oval(rect)?);
        }
        let (x, y) = ((rect.x() + 0.501).floor(), (rect.y() + 0.501).floor());
        let pixel = blit::overlap(area([x, y, x + 1.0, y + 1.0], self.placing), self.bounds);
        blit::fill(self.target, pixel, self.shape.fill?, &self.finish);
        Some(())
    }

    fn corners(&mut self) -> Option<()> {
        let (first, rest) = self.shape.numbers.as_chunks().0.split_first()?;
        let mut path = PathBuilder::new();
        path.move_to(first[0], first[1]);
        rest.iter().for_each(|&[x, y]| path.line_to(x, y));
        if self.shape.form == Form::Polygon || rest.len() > 2 && rest.last() == Some(first) {
            path.close();
        }
        let path = path.finish()?;
        if self.shape.form == Form::Polygon { self.outline(&path) } else { self.stroke(&path) }
    }

    fn picture(&mut self, picture: &Pixmap) -> Option<()> {
        let whole = [0.0, 0.0, picture.width() as f32, picture.height() as f32];
        let [left, top, width, height] =
            self.shape.numbers.get(4..).and_then(<[_]>::first_chunk).map_or(whole, |it| *it);
        let [x, y, across, down] = [0, 1, 2, 3].map(|index| self.shape.number(index));
        let inner = Transform::from_row(across / width, 0.0, 0.0, down / height, x, y).pre_translate(-left, -top);
        let placing =
            Some(self.placing.pre_concat(inner)).filter(|it| is_tame(*it) && it.invert().is_some_and(is_tame))?;
        let is_reduced = placing.sx.hypot(placing.ky).min(placing.kx.hypot(placing.sy)) < 0.999;
        let is_smooth = self.finish.is_smooth || is_reduced && !self.finish.is_crisp;
        if !is_smooth && !placing.has_skew() {
            let area = blit::overlap(area(self.sides(), self.placing), self.bounds);
            blit::copy(self.target, area, picture, placing, &self.finish);
            return Some(());
        }
        let tinted = self.finish.tint.map(blit::premultiplied).map(|tint| {
            let mut copy = picture.clone();
            copy.data_mut().as_chunks_mut().0.iter_mut().for_each(|pixel| *pixel = blit::tinted(*pixel, tint));
            copy
        });
        let quality = if is_smooth { FilterQuality::Bilinear } else { FilterQuality::Nearest };
        let shader = Pattern::new(tinted.as_ref().unwrap_or(picture).as_ref(), SpreadMode::Pad, quality, 1.0, inner);
        let (paint, path) = (Paint { shader, ..self.ink([0; 4]) }, PathBuilder::from_rect(self.rect()?));
        self.cover(&path, paint, FillRule::Winding);
        Some(())
    }

    fn text(&mut self, text: &str, letters: &mut Letters, font: Option<&Asset>) {
        let [x, y, size, across, down, room, leading] = std::array::from_fn(|index| self.shape.number(index));
        let face = self.finish.face;
        let mut set = |text: &str| letters.line(text, face, font);
        let rows = wrapped(text, |row| room <= 0.0 || set(row).width * size <= room);
        let (ascent, descent) = (set("").ascent * size, set("").descent * size);
        let leading = if leading > 0.0 { leading } else { ascent + descent };
        let height = ascent + descent + leading * (rows.len() - 1) as f32;
        let first = if down == BASELINE { y } else { y + ascent - height * down };
        for (index, row) in rows.into_iter().enumerate() {
            let (line, baseline) = (set(row), first + leading * index as f32);
            let place = Transform::from_row(size / EM, 0.0, 0.0, size / EM, x - line.width * size * across, baseline);
            let Some(path) = line.outline.clone().and_then(|outline| outline.transform(place)) else { continue };
            if self.finish.is_outlined {
                self.stroke(&path);
            }
            let Some((top, foot)) = self.shape.fill.zip(self.finish.tint) else {
                self.fill(&path);
                continue;
            };
            let stops = vec![GradientStop::new(0.0, colour(top)), GradientStop::new(1.0, colour(foot))];
            let [from, to] = [baseline - size * 0.7, baseline].map(|y| Point::from_xy(0.0, y));
            if let Some(shader) = LinearGradient::new(from, to, stops, SpreadMode::Pad, Transform::identity()) {
                self.cover(&path, Paint { shader, ..self.ink(top) }, FillRule::Winding);
            }
        }
    }
}

/// Breaks text at its line ends, and at spaces where a row would not fit. There is always one row.
fn wrapped(text: &str, mut fits: impl FnMut(&str) -> bool) -> Vec<&str> {
    let mut rows = Vec::new();
    for line in text.split('\n') {
        let (mut start, mut end) = (0, 0);
        for next in line.match_indices(' ').map(|(at, _)| at).chain([line.len()]) {
            if end > start && !fits(&line[start..next]) {
                rows.push(&line[start..end]);
                start = end + 1;
            }
            end = next;
        }
        rows.push(&line[start..]);
    }
    rows
}

/// The radii go clockwise from the top left.
fn rounded(rect: Rect, radii: [f32; 4]) -> Option<Path> {
    let (left, top, right, bottom) = (rect.left(), rect.top(), rect.right(), rect.bottom());
    // Each corner, with the way that the outline is going as it gets there.
    let corners =
        [(left, top, 0.0, -1.0), (right, top, 1.0, 0.0), (right, bottom, 0.0, 1.0), (left, bottom, -1.0, 0.0)];
    let mut path = PathBuilder::new();
    for ((x, y, across, down), radius) in corners.into_iter().zip(radii) {
        let radius = radius.clamp(0.0, rect.width().min(rect.height()) / 2.0);
        let ((dx, dy), slack) = ((across * radius, down * radius), 1.0 - BULGE);
        if path.is_empty() {
            path.move_to(x - dx, y - dy);
        }
        path.line_to(x - dx, y - dy);
        path.cubic_to(x - dx * slack, y - dy * slack, x - dy * slack, y + dx * slack, x - dy, y + dx);
    }
    path.close();
    path.finish()
}
