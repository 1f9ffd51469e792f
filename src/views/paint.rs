//! Small shapes that several pictures share.

use eframe::egui::epaint::CubicBezierShape;
use eframe::egui::{
    Align2, Color32, Id, Painter, Pos2, Rect, Response, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    pos2, vec2,
};

use super::theme::{self, Theme, Tone};

/// Room for a picture that is painted freely, with a name for screen readers.
pub fn area(ui: &mut Ui, height: f32, name: impl Fn() -> String) -> Rect {
    let (rect, response): (Rect, Response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name()));
    rect
}

/// A position that glides to where it should be, measured from `origin` so that scrolling is not a move.
pub fn glide(ui: &Ui, id: Id, origin: Pos2, target: Pos2) -> Pos2 {
    let time = ui.style().animation_time * 0.6;
    let along = |axis: usize| ui.ctx().animate_value_with_time(id.with(axis), target[axis] - origin[axis], time);
    origin + vec2(along(0), along(1))
}

pub fn arrow_head(painter: &Painter, tip: Pos2, direction: Vec2, size: f32, colour: Color32) {
    let (back, side) = (tip - direction.normalized() * size, direction.normalized().rot90() * size * 0.55);
    painter.add(Shape::convex_polygon(vec![tip, back + side, back - side], colour, Stroke::NONE));
}

pub fn curved_arrow(painter: &Painter, points: [Pos2; 4], stroke: Stroke) {
    let (direction, size) = ((points[3] - points[2]).normalized(), 6.0 + stroke.width * 1.5);
    let line = [points[0], points[1], points[2], points[3] - direction * size * 0.8];
    painter.add(CubicBezierShape::from_points_stroke(line, false, Color32::TRANSPARENT, stroke));
    arrow_head(painter, points[3], direction, size, stroke.color);
}

/// A name on a pill, pointing at `tip` in the given direction.
pub fn pointer(ui: &Ui, tip: Pos2, direction: Vec2, name: &str, colour: Color32) {
    let (painter, theme) = (ui.painter(), Theme::of(ui.ctx()));
    let text = painter.layout_no_wrap(name.to_owned(), theme::mono(theme::SMALL), theme.on_ink);
    let size = vec2((text.size().x + 10.0).max(18.0), 17.0);
    let pill = Rect::from_center_size(tip - direction * (size / 2.0 + Vec2::splat(5.0)), size);
    // The pill slides sideways to stay whole; its point does not move.
    let bounds = ui.max_rect().x_range();
    let pill = pill.translate(vec2((bounds.min - pill.left()).max(0.0) + (bounds.max - pill.right()).min(0.0), 0.0));
    arrow_head(painter, tip, direction, 7.0, colour);
    painter.rect_filled(pill, 5, colour);
    painter.galley(pill.center() - text.size() / 2.0, text, theme.on_ink);
}

pub fn index_label(ui: &Ui, at: Pos2, align: Align2, text: impl ToString, active: bool) {
    let theme = Theme::of(ui.ctx());
    let (font, colour) =
        if active { (theme::bold(11.0), theme.accent.ink) } else { (theme::regular(11.0), theme.muted) };
    ui.painter().text(at, align, text, font, colour);
}

/// A named box of a diagram. A lit one is filled, so that it stands out without colour too.
pub fn node(ui: &Ui, centre: Pos2, name: &str, lit: Option<Tone>) -> Rect {
    let theme = Theme::of(ui.ctx());
    let rect = node_rect(centre, name);
    let glow = ui.ctx().animate_bool(ui.scope_id().with(name), lit.is_some());
    let ink = lit.unwrap_or(theme.accent).ink;
    ui.painter().rect(rect, 16, theme.code.lerp_to_gamma(ink, glow), theme.line(), StrokeKind::Inside);
    ui.painter().text(
        centre,
        Align2::CENTER_CENTER,
        name,
        theme::mono(theme::CODE),
        if glow > 0.5 { theme.on_ink } else { theme.text },
    );
    rect
}

pub fn node_rect(centre: Pos2, name: &str) -> Rect {
    Rect::from_center_size(centre, vec2(name.chars().count() as f32 * theme::character_width(theme::CODE) + 26.0, 32.0))
}

/// An arrow from one box to another, bowed to its left by `bend`.
pub fn link(painter: &Painter, from: Rect, to: Rect, bend: f32, stroke: Stroke) {
    let middle = from.center().lerp(to.center(), 0.5) + (to.center() - from.center()).normalized().rot90() * bend;
    let edge = |rect: Rect| {
        let (way, half) = (middle - rect.center(), rect.size() / 2.0 + Vec2::splat(3.0));
        rect.center() + way * (half.x / way.x.abs()).min(half.y / way.y.abs()).min(0.9)
    };
    let (start, end) = (edge(from), edge(to));
    curved_arrow(painter, [start, start.lerp(middle, 0.6), end.lerp(middle, 0.6), end], stroke);
}

/// `count` points round an ellipse, clockwise from the top.
pub fn round(rect: Rect, index: usize, count: usize) -> Pos2 {
    let angle = std::f32::consts::TAU * index as f32 / count as f32;
    pos2(rect.center().x + angle.sin() * rect.width() / 2.0, rect.center().y - angle.cos() * rect.height() / 2.0)
}

/// The items of size `pitch` that a stretch of the screen shows.
pub fn visible(from: f32, to: f32, pitch: f32, count: usize) -> std::ops::Range<usize> {
    ((from / pitch).max(0.0) as usize).min(count)..((to / pitch).max(0.0) as usize + 1).min(count)
}
