//! Icons, painted from outlines on a 16 by 16 grid.

use eframe::egui::{Color32, Painter, Rect, Shape, Stroke, vec2};

/// Parts are separated by `;`. Each is `L` (a line), `F` (a filled convex shape), `O` (a circle) or
/// `D` (a disc), followed by its points, or by a centre and a radius.
#[derive(Clone, Copy)]
pub struct Icon(&'static str);

impl Icon {
    pub const RUN: Self = Self("F 4 2 14 8 4 14");
    pub const STOP: Self = Self("F 3.5 3.5 12.5 3.5 12.5 12.5 3.5 12.5");
    pub const PAUSE: Self = Self("F 3.5 3 6.5 3 6.5 13 3.5 13; F 9.5 3 12.5 3 12.5 13 9.5 13");
    pub const PLAY: Self = Self("F 1.5 3.5 8 8 1.5 12.5; F 8.5 3.5 15 8 8.5 12.5");
    pub const FORWARD: Self = Self("L 6 3 11 8 6 13");
    pub const BACK: Self = Self("L 10 3 5 8 10 13");
    pub const UP: Self = Self("L 3 10 8 5 13 10");
    pub const DOWN: Self = Self("L 3 6 8 11 13 6");
    pub const FIRST: Self = Self("L 12 3 7 8 12 13; L 3.5 3 3.5 13");
    pub const LAST: Self = Self("L 4 3 9 8 4 13; L 12.5 3 12.5 13");
    pub const FRAME_BACK: Self = Self("F 9 4 9 12 2 8; F 11 4 14 4 14 12 11 12");
    pub const FRAME_FORWARD: Self = Self("F 7 4 14 8 7 12; F 2 4 5 4 5 12 2 12");
    pub const MENU: Self = Self("L 2 4 14 4; L 2 8 14 8; L 2 12 14 12");
    pub const MORE: Self = Self("D 3 8 1.4; D 8 8 1.4; D 13 8 1.4");
    pub const CLOSE: Self = Self("L 4 4 12 12; L 12 4 4 12");
    pub const TICK: Self = Self("L 3 8.5 6.5 12 13 4.5");
    pub const SEARCH: Self = Self("O 7 7 4.5; L 10.5 10.5 14 14");
    pub const CODE: Self = Self("L 5 4 1.5 8 5 12; L 11 4 14.5 8 11 12; L 9 3 7 13");
    pub const SCREEN: Self = Self("L 8 11 1.5 11 1.5 2.5 14.5 2.5 14.5 11 8 11; L 8 11 8 14; L 5 14 11 14");
    pub const THEME: Self = Self("O 8 8 6; F 8 2 11 2.8 13.2 5 14 8 13.2 11 11 13.2 8 14");
    pub const RESET: Self =
        Self("L 3 5.5 5 3.2 8 2.4 11 3.2 13 5.2 13.6 8 13 10.8 11 12.8 8 13.6 5 12.8 3.2 11; L 2.5 2 2.5 6 6.5 6");
    pub const BULB: Self = Self("O 8 6.2 4.3; L 6 12.5 10 12.5; L 7 14.8 9 14.8");
    pub const ENLARGE: Self =
        Self("L 2.5 6.5 2.5 2.5 6.5 2.5; L 13.5 9.5 13.5 13.5 9.5 13.5; L 2.5 2.5 6.5 6.5; L 13.5 13.5 9.5 9.5");
    pub const BOOKMARK: Self = Self("F 4 2 8 2 8 10 4 14; F 8 2 12 2 12 14 8 10");
    pub const WARNING: Self = Self("O 8 8 6.5; L 8 4.5 8 9; D 8 11.4 1");
    pub const CLOCK: Self = Self("O 8 8 6.5; L 8 4.5 8 8.3 10.6 9.8");
    pub const GRIP: Self = Self("D 6 4 1.1; D 10 4 1.1; D 6 8 1.1; D 10 8 1.1; D 6 12 1.1; D 10 12 1.1");
    pub const UNTOUCHED: Self = Self("O 8 8 5");
    pub const TRIED: Self = Self("O 8 8 5; D 8 8 2.4");
    pub const PLUS: Self = Self("L 8 3 8 13; L 3 8 13 8");
    pub const FOLDER: Self = Self("L 8 13 2 13 2 3.5 6 3.5 7.5 5.5 14 5.5 14 13 8 13");
    pub const FILE: Self = Self("L 8 14 3.5 14 3.5 2 9 2 12.5 5.5 12.5 14 8 14");
    pub const PICTURE: Self = Self("L 8 13 2 13 2 3 14 3 14 13 8 13; L 2.5 11.5 6.5 7.5 11 12.5; D 10.8 6.4 1.2");
    pub const BOOK: Self = Self("L 8 4 8 13.5; L 8 4 2 2.8 2 12.2 8 13.5 14 12.2 14 2.8 8 4");
    pub const GLOBE: Self = Self("O 8 8 7; L 2 8 14 8; L 8 2 5.6 5.5 5.6 10.5 8 14 10.4 10.5 10.4 5.5 8 2");
    pub const REWIND: Self = Self("F 7.5 3.5 7.5 12.5 1 8; F 14 3.5 14 12.5 7.5 8");

    pub fn paint(self, painter: &Painter, rect: Rect, colour: Color32) {
        let scale = rect.width() / 16.0;
        let stroke = Stroke::new(1.7 * scale, colour);
        for part in self.0.split(';').map(str::trim) {
            let numbers: Vec<f32> = part.split(' ').filter_map(|number| number.parse().ok()).collect();
            let points: Vec<_> =
                numbers.chunks_exact(2).map(|pair| rect.min + vec2(pair[0], pair[1]) * scale).collect();
            painter.add(match (&part[..1], &numbers[..]) {
                ("O", [_, _, radius]) => Shape::circle_stroke(points[0], radius * scale - stroke.width / 2.0, stroke),
                ("D", [_, _, radius]) => Shape::circle_filled(points[0], radius * scale, colour),
                ("F", _) => Shape::convex_polygon(points, colour, Stroke::NONE),
                _ => Shape::line(points, stroke),
            });
        }
    }
}
