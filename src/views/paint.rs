//! Small shapes that several pictures share.

use std::ops::Range;

use eframe::egui::{Align2, Color32, FontId, Pos2, Rect, Stroke, Vec2, pos2, vec2};

use super::figure::Mark;
use super::{Scene, theme};
use crate::text::columns;

impl Scene<'_> {
    pub fn rect(&mut self, rect: Rect, radius: f32, fill: Color32, stroke: Stroke) {
        self.figure.marks.push(Mark::Box { rect, radius, fill, stroke });
    }

    pub fn disc(&mut self, centre: Pos2, radius: f32, fill: Color32) {
        self.rect(Rect::from_center_size(centre, Vec2::splat(radius * 2.0)), radius, fill, Stroke::NONE);
    }

    pub fn polygon(&mut self, points: Vec<Pos2>, fill: Color32) {
        self.figure.marks.push(Mark::Polygon { points, fill });
    }

    pub fn line(&mut self, points: impl Into<Vec<Pos2>>, stroke: Stroke) {
        self.stroke(points.into(), stroke, false);
    }

    pub fn stroke(&mut self, points: Vec<Pos2>, stroke: Stroke, is_dashed: bool) {
        if self.figure.window.intersects(Rect::from_points(&points).expand(stroke.width)) {
            self.figure.marks.push(Mark::Line { points, stroke, is_dashed });
        }
    }

    pub fn text(&mut self, at: Pos2, align: Align2, text: impl ToString, font: FontId, colour: Color32) {
        self.figure.marks.push(Mark::Text { at, align, text: text.to_string(), font, colour, angle: 0.0 });
    }

    pub fn arrow_head(&mut self, tip: Pos2, direction: Vec2, size: f32, colour: Color32) {
        let (back, side) = (tip - direction.normalized() * size, direction.normalized().rot90() * size * 0.55);
        self.polygon(vec![tip, back + side, back - side], colour);
    }

    /// A line with a head at its last point.
    pub fn arrow(&mut self, mut points: Vec<Pos2>, stroke: Stroke, is_dashed: bool) {
        let size = 6.0 + stroke.width * 1.5;
        let Some(&tip) = points.last() else { return };
        while points.len() > 1 && points.last().is_some_and(|last| last.distance(tip) < size) {
            points.pop();
        }
        let direction = (tip - points[points.len() - 1]).normalized();
        points.push(tip - direction * size * 0.8);
        self.stroke(points, stroke, is_dashed);
        self.arrow_head(tip, direction, size, stroke.color);
    }

    /// A name on a pill, pointing at `tip` in the given direction.
    pub fn pointer(&mut self, tip: Pos2, direction: Vec2, name: &str, colour: Color32) {
        let size = pill_size(name);
        let pill = Rect::from_center_size(tip - direction * (size / 2.0 + Vec2::splat(5.0)), size);
        // The pill slides sideways to stay whole; its point does not move.
        let bounds = self.figure.window.union(Rect::from_center_size(tip, Vec2::ZERO)).x_range();
        let slide = (bounds.min - pill.left()).max(0.0) + (bounds.max - pill.right()).min(0.0);
        self.arrow_head(tip, direction, 7.0, colour);
        self.pill(pill.translate(vec2(slide, 0.0)), name, colour);
    }

    /// Pointers that all point up, or all down. Those in one row make way for each other.
    pub fn pointer_rows(&mut self, mut pointers: Vec<(Pos2, String, Color32)>, direction: Vec2) {
        pointers.retain(|(tip, ..)| self.figure.window.expand(20.0).contains(*tip));
        pointers.sort_by(|a, b| a.0.y.total_cmp(&b.0.y).then(a.0.x.total_cmp(&b.0.x)));
        let bounds = self.figure.window.x_range();
        for row in pointers.chunk_by(|a, b| a.0.y == b.0.y) {
            let place = |(tip, name, _): &(Pos2, String, Color32)| {
                Rect::from_center_size(*tip - direction * 14.5, pill_size(name))
            };
            let mut pills: Vec<_> = row.iter().map(place).collect();
            for _ in 0..12 {
                for index in 1..pills.len() {
                    let push = vec2((pills[index - 1].right() + 2.0 - pills[index].left()).max(0.0) / 2.0, 0.0);
                    pills[index - 1] = pills[index - 1].translate(-push);
                    pills[index] = pills[index].translate(push);
                }
                for pill in &mut pills {
                    *pill = pill.translate(vec2(
                        (bounds.min - pill.left()).max(0.0) + (bounds.max - pill.right()).min(0.0),
                        0.0,
                    ));
                }
            }
            for ((tip, name, colour), pill) in row.iter().zip(pills) {
                let foot = pos2(tip.x.clamp(pill.left() + 8.0, pill.right() - 8.0), tip.y - direction.y * 7.0);
                self.polygon(vec![*tip, foot + vec2(4.5, 0.0), foot - vec2(4.5, 0.0)], *colour);
                self.pill(pill, name, *colour);
            }
        }
    }

    pub fn pill(&mut self, rect: Rect, name: &str, colour: Color32) {
        self.rect(rect, 5.0, colour, Stroke::NONE);
        self.text(rect.center(), Align2::CENTER_CENTER, name, theme::mono(theme::SMALL), self.theme.on_ink);
    }

    pub fn index_label(&mut self, at: Pos2, align: Align2, text: impl ToString, active: bool) {
        let (font, colour) =
            if active { (theme::bold(11.0), self.theme.accent.ink) } else { (theme::regular(11.0), self.theme.muted) };
        self.text(at, align, text, font, colour);
    }

    /// A named box of a diagram. A lit one is filled, so that it stands out without colour too.
    pub fn node(&mut self, centre: Pos2, name: &str, is_lit: bool) -> Rect {
        let (theme, rect) = (self.theme, node_rect(centre, name));
        let (fill, ink) = if is_lit { (theme.accent.ink, theme.on_ink) } else { (theme.code, theme.text) };
        self.rect(rect, 16.0, fill, theme.line());
        self.text(centre, Align2::CENTER_CENTER, name, theme::mono(theme::CODE), ink);
        rect
    }
}

pub fn width(text: &str, size: f32) -> f32 {
    columns(text) as f32 * theme::character_width(size)
}

pub fn pill_size(name: &str) -> Vec2 {
    vec2((width(name, theme::SMALL) + 10.0).max(18.0), 17.0)
}

pub fn node_rect(centre: Pos2, name: &str) -> Rect {
    Rect::from_center_size(centre, vec2(width(name, theme::CODE) + 26.0, 32.0))
}

/// A cubic Bézier curve as a line.
pub fn curve([a, b, c, d]: [Pos2; 4]) -> Vec<Pos2> {
    const PARTS: usize = 20;
    let at = |t: f32| a.lerp(b, t).lerp(b.lerp(c, t), t).lerp(b.lerp(c, t).lerp(c.lerp(d, t), t), t);
    (0..=PARTS).map(|part| at(part as f32 / PARTS as f32)).collect()
}

/// A line between the edges of two boxes with round ends, bowed to its left by `bend`.
pub fn link(from: Rect, to: Rect, bend: f32) -> Vec<Pos2> {
    let middle = from.center().lerp(to.center(), 0.5) + (to.center() - from.center()).normalized().rot90() * bend;
    let edge = |rect: Rect| {
        let (way, radius) = ((middle - rect.center()).normalized(), rect.height() / 2.0);
        let straight = (rect.width() / 2.0 - radius).max(0.0);
        let along = (way.x / way.y.abs().max(0.01) * radius).clamp(-straight, straight);
        rect.center() + vec2(along * way.x.abs(), 0.0) + way * (radius + 1.0)
    };
    let (start, end) = (edge(from), edge(to));
    if bend == 0.0 { vec![start, end] } else { curve([start, start.lerp(middle, 0.6), end.lerp(middle, 0.6), end]) }
}

/// `count` points round an ellipse, clockwise from the top.
pub fn round(rect: Rect, index: usize, count: usize) -> Pos2 {
    let angle = std::f32::consts::TAU * index as f32 / count as f32;
    pos2(rect.center().x + angle.sin() * rect.width() / 2.0, rect.center().y - angle.cos() * rect.height() / 2.0)
}

/// The items of size `pitch` that lie between two positions.
pub fn visible(from: f32, to: f32, pitch: f32, count: usize) -> Range<usize> {
    ((from / pitch).max(0.0) as usize).min(count)..((to / pitch).max(0.0) as usize + 1).min(count)
}
