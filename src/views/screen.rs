//! Paints a figure in the window, and lets its parts be pointed at.

use eframe::egui::emath::TSTransform;
use eframe::egui::epaint::TextShape;
use eframe::egui::{CursorIcon, FontId, Id, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo};

use super::figure::{Figure, Mark, Request, Spot};
use super::theme::Theme;

/// Parts smaller than this are too many to visit with the Tab key.
const FOCUSABLE_SIZE: f32 = 20.0;
const SMALLEST_TEXT: f32 = 4.0;

/// Fills `rect` with the figure's window. With a `spotlight`, the part under the pointer is lit.
pub fn paint(ui: &Ui, id: Id, rect: Rect, figure: Figure, spotlight: bool) -> Option<Request> {
    let scale = rect.width() / figure.window.width();
    let place = TSTransform::new(rect.min.to_vec2() - figure.window.min.to_vec2() * scale, scale);
    let mut painter = ui.painter().with_clip_rect(rect.expand(2.0));
    if figure.is_past {
        painter.multiply_opacity(0.8);
    }
    let scaled = |stroke: Stroke| Stroke { width: stroke.width * scale.clamp(0.8, 1.3), ..stroke };
    for mark in figure.marks {
        match mark {
            Mark::Box { rect, radius, fill, stroke } => {
                painter.rect(place * rect, radius * scale, fill, scaled(stroke), StrokeKind::Inside);
            }
            Mark::Line { points, stroke, is_dashed } => {
                let points: Vec<_> = points.into_iter().map(|point| place * point).collect();
                if is_dashed {
                    painter.extend(Shape::dashed_line(&points, scaled(stroke), 5.0, 3.0));
                } else {
                    painter.add(Shape::line(points, scaled(stroke)));
                }
            }
            Mark::Polygon { points, fill } => {
                painter.add(Shape::convex_polygon(
                    points.into_iter().map(|point| place * point).collect(),
                    fill,
                    Stroke::NONE,
                ));
            }
            Mark::Text { font, .. } if font.size * scale < SMALLEST_TEXT => {}
            Mark::Text { at, align, text, font, colour, angle } => {
                // Every size of a font takes room in the atlas.
                let font = FontId { size: (font.size * scale * 2.0).floor() / 2.0, ..font };
                let text = painter.layout_no_wrap(text, font, colour);
                let corner = align.anchor_size(place * at, text.size()).min;
                painter.add(TextShape::new(corner, text, colour).with_angle(angle));
            }
        }
    }
    if figure.is_moving {
        ui.ctx().request_repaint();
    }
    let mut request = None;
    for (index, spot) in figure.spots.into_iter().enumerate() {
        let (whole, radius) = (place * spot.rect, spot.radius * scale);
        if rect.intersects(whole) {
            let spot = Spot { rect: whole.intersect(rect.expand(2.0)), radius, ..spot };
            request = interact(ui, id.with(index), spot, spotlight).or(request);
        }
    }
    request
}

fn interact(ui: &Ui, id: Id, spot: Spot, spotlight: bool) -> Option<Request> {
    let theme = Theme::of(ui.ctx());
    let (sense, role) = match spot.click {
        None => (Sense::hover(), Role::Label),
        Some(_) if spot.rect.height() >= FOCUSABLE_SIZE => (Sense::click(), Role::Button),
        Some(_) => (Sense::CLICK, Role::Button),
    };
    let mut response = ui.interact(spot.rect, id, sense);
    response.widget_info(|| WidgetInfo::labeled(role, true, &spot.name));
    spot.click.as_ref()?;
    if response.hovered() || response.has_focus() {
        let fill = theme.accent.ink.gamma_multiply(if spotlight { 0.25 } else { 0.0 });
        ui.painter().rect(spot.rect, spot.radius, fill, Stroke::new(2.0, theme.text), StrokeKind::Inside);
    }
    response = response.on_hover_cursor(CursorIcon::PointingHand);
    if let Some(tip) = spot.tip {
        response = response.on_hover_text(tip);
    }
    if let Some(Request::History(cell, name)) = spot.click.clone().filter(|_| response.secondary_clicked()) {
        return Some(Request::Why(cell, name));
    }
    spot.double_click.filter(|_| response.double_clicked()).or(spot.click.filter(|_| response.clicked()))
}
