//! Writes the pictures of one step as an SVG file.

use eframe::egui::{Align, Align2, Color32, FontFamily, FontId, Pos2, Rect, Stroke, Vec2, pos2, vec2};

use super::figure::{Figure, Mark};
use super::theme::{self, Theme};
use super::tiling::{HEADER, PADDING};
use super::{Look, Studio, Tile};
use crate::recording::State;
use crate::text::escape_markup;
use crate::words::t;

const MARGIN: f32 = 8.0;
/// The page is the first of these that shows every picture whole, or else the last.
const PAGES: [Vec2; 5] =
    [vec2(640.0, 360.0), vec2(800.0, 600.0), vec2(1280.0, 720.0), vec2(1920.0, 1200.0), vec2(3200.0, 2400.0)];

pub fn svg(studio: &mut Studio, state: &State, tiles: &[Tile], theme: &'static Theme) -> String {
    let effects = state.effects();
    let look = Look::still(state, &effects, theme);
    let mut cards = Vec::new();
    let mut page = Vec2::ZERO;
    for size in PAGES {
        page = size;
        cards.clear();
        for (index, place) in studio.arrange(look, tiles, page - Vec2::splat(MARGIN * 2.0), 0.9).into_iter().enumerate()
        {
            let room = place.inside().map_or(Vec2::ZERO, |inside| inside.size() / place.scale);
            cards.push((
                place.card.translate(Vec2::splat(MARGIN)),
                place.scale,
                studio.figure(look, tiles, index, place.shape, room),
            ));
        }
        if !cards.iter().any(|(.., figure)| figure.is_cut()) {
            break;
        }
    }
    let Vec2 { x: width, y: height } = page;
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
        ),
        element(&Mark::Box {
            rect: Rect::from_min_size(Pos2::ZERO, page),
            radius: 0.0,
            fill: theme.backdrop,
            stroke: Stroke::NONE,
        }),
    ];
    for (tile, (rect, scale, figure)) in tiles.iter().zip(cards) {
        let (view, _) = studio.subject(state, tile);
        lines.push(format!(r#"<g class="{}">"#, view.picture.id));
        card(&mut lines, theme, rect, scale, view.heading(), figure);
        lines.push("</g>".to_owned());
    }
    lines.push("</svg>\n".to_owned());
    lines.join("\n")
}

fn card(lines: &mut Vec<String>, theme: &Theme, rect: Rect, scale: f32, heading: String, figure: Figure) {
    let text = |at, align, text, font, colour| element(&Mark::Text { at, align, text, font, colour, angle: 0.0 });
    let middle = rect.top() + HEADER / 2.0 + 1.0;
    lines.push(format!("<title>{}</title>", escape_markup(figure.name.as_ref().unwrap_or(&heading))));
    lines.push(element(&Mark::Box { rect, radius: 8.0, fill: theme.surface, stroke: theme.line() }));
    lines.push(text(
        pos2(rect.left() + 9.0, middle),
        Align2::LEFT_CENTER,
        heading,
        theme::bold(theme::CODE),
        theme.text,
    ));
    if let Some(note) = figure.note.clone().or_else(|| figure.is_cut().then(|| t!("pictures-part"))) {
        lines.push(text(
            pos2(rect.right() - 9.0, middle),
            Align2::RIGHT_CENTER,
            note,
            theme::regular(11.0),
            theme.muted,
        ));
    }
    let window = figure.window.expand(2.0);
    let (corner, size) = (rect.min + vec2(PADDING, HEADER) - Vec2::splat(2.0 * scale), window.size() * scale);
    lines.push(format!(
        r#"<svg x="{:.1}" y="{:.1}" width="{:.1}" height="{:.1}" viewBox="{:.1} {:.1} {:.1} {:.1}">"#,
        corner.x,
        corner.y,
        size.x,
        size.y,
        window.left(),
        window.top(),
        window.width(),
        window.height()
    ));
    lines.extend(figure.marks.iter().map(element));
    lines.push("</svg>".to_owned());
}

fn colour(name: &str, colour: Color32) -> String {
    match colour.to_srgba_unmultiplied() {
        [.., 0] => format!(r#"{name}="none""#),
        [red, green, blue, 255] => format!(r##"{name}="#{red:02x}{green:02x}{blue:02x}""##),
        [red, green, blue, alpha] => {
            format!(r##"{name}="#{red:02x}{green:02x}{blue:02x}" {name}-opacity="{:.2}""##, f32::from(alpha) / 255.0)
        }
    }
}

fn outline(stroke: Stroke) -> String {
    format!(r#"{} stroke-width="{:.1}""#, colour("stroke", stroke.color), stroke.width)
}

fn listed(points: &[Pos2]) -> String {
    points.iter().map(|point| format!("{:.1},{:.1}", point.x, point.y)).collect::<Vec<_>>().join(" ")
}

fn font(font: &FontId) -> String {
    let family = match &font.family {
        FontFamily::Monospace => r#"font-family="Hack, DejaVu Sans Mono, Menlo, Consolas, monospace""#,
        family if *family == theme::bold(0.0).family => r#"font-family="Inter, sans-serif" font-weight="600""#,
        family if *family == theme::italic(0.0).family => r#"font-family="Inter, sans-serif" font-style="italic""#,
        _ => r#"font-family="Inter, sans-serif""#,
    };
    format!(r#"{family} font-size="{}""#, font.size)
}

fn element(mark: &Mark) -> String {
    match mark {
        Mark::Box { rect, radius, fill, stroke } => {
            let rect = rect.shrink(stroke.width / 2.0);
            let (Pos2 { x, y }, Vec2 { x: width, y: height }) = (rect.min, rect.size().max(Vec2::ZERO));
            let (radius, paint) =
                (radius.min(width / 2.0).min(height / 2.0), format!("{} {}", colour("fill", *fill), outline(*stroke)));
            format!(r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="{radius:.1}" {paint}/>"#)
        }
        Mark::Line { points, stroke, is_dashed } => {
            let dashes = if *is_dashed { r#" stroke-dasharray="5 3""# } else { "" };
            format!(r#"<polyline points="{}" fill="none" {}{dashes}/>"#, listed(points), outline(*stroke))
        }
        Mark::Polygon { points, fill } => {
            format!(r#"<polygon points="{}" {}/>"#, listed(points), colour("fill", *fill))
        }
        Mark::Text { at, align, text, font: face, colour: ink, angle } => {
            let anchor = match align.x() {
                Align::Min => "start",
                Align::Center => "middle",
                Align::Max => "end",
            };
            let baseline = at.y + face.size * (0.95 - 1.2 * align.y().to_factor());
            let turn = format!(r#" transform="rotate({:.0} {:.1} {:.1})""#, angle.to_degrees(), at.x, at.y);
            format!(
                r#"<text x="{:.1}" y="{baseline:.1}" text-anchor="{anchor}" {} {}{} xml:space="preserve">{}</text>"#,
                at.x,
                font(face),
                colour("fill", *ink),
                if *angle == 0.0 { "" } else { &turn },
                escape_markup(text)
            )
        }
    }
}
