//! Paints what a sketch has drawn.

use eframe::egui::epaint::{Mesh, TextShape, Vertex};
use eframe::egui::{
    self, Color32, ColorImage, Painter, Pos2, Rect, Stroke, StrokeKind, TextureHandle, TextureOptions, Vec2, pos2, vec2,
};
use lyon_tessellation::{self as lyon, BuffersBuilder, FillOptions, FillTessellator, FillVertex, VertexBuffers};
use rustc_hash::FxHashMap;

use super::covered::drop_covered;
use super::theme;
use crate::recording::{Colour, Form, Recording, Shape};

/// What a sketch shows before it has painted a background.
const BLANK: Color32 = Color32::from_gray(204);
const BASELINE: f32 = 0.8;
const LARGEST_TEXT: f32 = 10_000.0;
/// Text up to the first of these is set in its own size, and none is set larger than the second.
const LARGEST_EXACT: f32 = 32.0;
const LARGEST_TYPE: f32 = 256.0;
/// A polygon with more corners than this is filled as if it were convex.
const MOST_CORNERS: usize = 400;

/// One run's pictures, and the shapes of the step last shown.
#[derive(Default)]
pub struct Easel {
    textures: FxHashMap<usize, Option<TextureHandle>>,
    shapes: Vec<Shape>,
    /// The step, and how much had been recorded.
    shown: Option<(usize, usize)>,
}

fn colour([red, green, blue, opacity]: Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, opacity)
}

impl Easel {
    /// Paints the canvas as it is before `step`, scaled to fill `rect`.
    pub fn paint(&mut self, painter: &Painter, rect: Rect, recording: &Recording, step: usize) {
        let wanted = Some((step, if step < recording.end() { 0 } else { recording.bytes() }));
        if self.shown != wanted {
            (self.shapes, self.shown) = (recording.shapes_at(step), wanted);
            drop_covered(&mut self.shapes);
        }
        let scale = rect.width() / recording.canvas.size.map_or(1.0, |(width, _)| width as f32);
        let painter = painter.with_clip_rect(rect);
        painter.rect_filled(rect, 0, BLANK);
        for shape in self
            .shapes
            .iter()
            .filter(|shape| shape.numbers.iter().chain(shape.matrix.iter().flatten()).all(|number| number.abs() < 1e7))
        {
            let texture = match shape.form {
                Form::Image(index) => self
                    .textures
                    .entry(index)
                    .or_insert_with(|| load_picture(painter.ctx(), recording.canvas.images.get(index)?))
                    .as_ref(),
                _ => None,
            };
            Pen { painter: &painter, rect, scale, shape }.draw(texture);
        }
    }
}

/// A PNG, GIF or JPEG as a texture that stays crisp when enlarged.
pub fn load_picture(context: &egui::Context, bytes: &[u8]) -> Option<TextureHandle> {
    let mut image = image::load_from_memory(bytes).ok()?;
    let limit = context.input(|input| input.max_texture_side) as u32;
    if image.width().max(image.height()) > limit {
        image = image.thumbnail(limit, limit);
    }
    let pixels =
        ColorImage::from_rgba_unmultiplied([image.width() as usize, image.height() as usize], &image.to_rgba8());
    Some(context.load_texture(
        "sketch",
        pixels,
        TextureOptions { magnification: egui::TextureFilter::Nearest, ..TextureOptions::LINEAR },
    ))
}

struct Pen<'a> {
    painter: &'a Painter,
    rect: Rect,
    scale: f32,
    shape: &'a Shape,
}

impl Pen<'_> {
    fn place(&self, point: Pos2) -> Pos2 {
        let [a, b, c, d, e, f] = self.shape.matrix.unwrap_or([1.0, 0.0, 0.0, 1.0, 0.0, 0.0]);
        self.rect.min + vec2(a * point.x + c * point.y + e, b * point.x + d * point.y + f) * self.scale
    }

    /// Where one unit along the x axis ends up.
    fn unit(&self) -> Vec2 {
        self.place(pos2(1.0, 0.0)) - self.place(Pos2::ZERO)
    }

    fn draw(&self, texture: Option<&TextureHandle>) {
        let (painter, shape) = (self.painter, self.shape);
        let fill = shape.fill.map_or(Color32::TRANSPARENT, colour);
        let stroke = shape.stroke.map_or(Stroke::NONE, |(ink, weight)| {
            Stroke::new((weight * self.unit().length()).clamp(0.0, 1e4), colour(ink))
        });
        let number = |index: usize| shape.numbers.get(index).copied().unwrap_or(0.0);
        let bounds = Rect::from_min_size(pos2(number(0), number(1)), vec2(number(2), number(3)));
        let corners = [bounds.left_top(), bounds.right_top(), bounds.right_bottom(), bounds.left_bottom()]
            .map(|corner| self.place(corner));
        let points =
            || shape.numbers.chunks_exact(2).map(|pair| self.place(pos2(pair[0], pair[1]))).collect::<Vec<_>>();
        let is_upright = shape.matrix.is_none_or(|matrix| matrix[1] == 0.0 && matrix[2] == 0.0);
        let keeps_shape = shape.matrix.is_none_or(|[a, b, c, d, ..]| (a - d).abs() + (b + c).abs() < 1e-4);
        match &shape.form {
            Form::Background => {
                painter.rect_filled(self.rect, 0, fill);
            }
            Form::Rectangle if is_upright => {
                painter.rect(
                    Rect::from_two_pos(corners[0], corners[2]),
                    number(4) * self.unit().length(),
                    fill,
                    stroke,
                    StrokeKind::Middle,
                );
            }
            Form::Rectangle => self.polygon(corners.to_vec(), fill, stroke),
            // A circle has a quick way of its own, and games draw thousands.
            Form::Ellipse if keeps_shape && number(2) == number(3) => {
                painter.circle(self.place(bounds.center()), number(2).abs() * self.unit().length() / 2.0, fill, stroke);
            }
            Form::Ellipse => {
                let count = (corners[0].distance(corners[2]).sqrt() * 5.0).clamp(8.0, 120.0) as usize;
                let outline = (0..count).map(|index| self.place(super::paint::round(bounds, index, count))).collect();
                self.polygon(outline, fill, stroke);
            }
            Form::Polygon => self.polygon(points(), fill, stroke),
            Form::Line => {
                let points = points();
                // Thick lines have round ends.
                for &end in points
                    .first()
                    .into_iter()
                    .chain(points.last())
                    .filter(|_| stroke.width > 2.0 && stroke.color.is_opaque())
                {
                    painter.circle_filled(end, stroke.width / 2.0, stroke.color);
                }
                painter.line(points, stroke);
            }
            Form::Text(text) => self.text(text, fill, [0, 1, 2, 3, 4, 5].map(number)),
            Form::Image(_) => {
                let Some(texture) = texture else { return };
                let uvs = [pos2(0.0, 0.0), pos2(1.0, 0.0), pos2(1.0, 1.0), pos2(0.0, 1.0)];
                let vertices =
                    corners.into_iter().zip(uvs).map(|(pos, uv)| Vertex { pos, uv, color: Color32::WHITE }).collect();
                painter.add(Mesh { indices: vec![0, 1, 2, 0, 2, 3], vertices, texture_id: texture.id() });
            }
        }
    }

    fn text(&self, text: &str, fill: Color32, [x, y, size, across, down, width]: [f32; 6]) {
        let unit = self.unit();
        let wanted = (size * unit.length()).clamp(1.0, LARGEST_TEXT);
        let set_in = type_size(wanted);
        let zoom = if wanted > LARGEST_EXACT { wanted / set_in } else { 1.0 };
        let room = if width > 0.0 { width * unit.length() / zoom } else { f32::INFINITY };
        let mut job = egui::text::LayoutJob::simple(text.to_owned(), theme::regular(set_in), fill, room);
        job.halign = [egui::Align::Min, egui::Align::Center, egui::Align::Max][((across * 2.0) as usize).min(2)];
        let galley = self.painter.layout_job(job);
        let is_baseline = down != 0.0 && down != 0.5 && down != 1.0;
        let above = if is_baseline {
            galley.rows.first().map_or(0.0, |row| row.height()) * BASELINE
        } else {
            galley.size().y * down
        };
        let mut shape = TextShape::new(Pos2::ZERO, galley, fill).with_angle(unit.angle());
        if zoom != 1.0 {
            shape.transform(egui::emath::TSTransform::from_scaling(zoom));
        }
        shape.pos = self.place(pos2(x, y)) + unit.normalized().rot90() * above * zoom;
        self.painter.add(shape);
    }

    fn polygon(&self, mut points: Vec<Pos2>, fill: Color32, stroke: Stroke) {
        points.dedup();
        let count = points.len();
        let area: f32 =
            (1..count.saturating_sub(1)).map(|index| turn(points[0], points[index], points[index + 1])).sum();
        if area < 0.0 {
            points.reverse();
        }
        let is_convex = (0..count)
            .all(|index| turn(points[index], points[(index + 1) % count], points[(index + 2) % count]) >= -0.01);
        if count > MOST_CORNERS || is_convex {
            self.painter.add(egui::Shape::convex_polygon(points, fill, stroke));
            return;
        }
        self.painter.add(filling(&points, fill));
        self.painter.add(egui::Shape::closed_line(points, stroke));
    }
}

/// Every size of every letter takes room in the font atlas, so large text is set in a few sizes and scaled.
fn type_size(wanted: f32) -> f32 {
    if wanted <= LARGEST_EXACT {
        (wanted * 2.0).round() / 2.0
    } else {
        (LARGEST_EXACT * (wanted / LARGEST_EXACT).log2().ceil().exp2()).min(LARGEST_TYPE)
    }
}

/// Positive when the way from `a` through `b` to `c` turns clockwise.
fn turn(a: Pos2, b: Pos2, c: Pos2) -> f32 {
    (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)
}

/// Any polygon as triangles; egui itself fills only convex ones.
fn filling(points: &[Pos2], fill: Color32) -> Mesh {
    let corners: Vec<_> = points.iter().map(|corner| lyon::math::point(corner.x, corner.y)).collect();
    let mut triangles = VertexBuffers::<Pos2, u32>::new();
    let mut builder =
        BuffersBuilder::new(&mut triangles, |vertex: FillVertex| pos2(vertex.position().x, vertex.position().y));
    let outline = lyon::path::Polygon { points: &corners, closed: true };
    let mut mesh = Mesh::default();
    if FillTessellator::new().tessellate_polygon(outline, &FillOptions::non_zero(), &mut builder).is_ok() {
        for point in triangles.vertices {
            mesh.colored_vertex(point, fill);
        }
        mesh.indices = triangles.indices;
    }
    mesh
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_triangles_of_a_concave_shape_cover_it_exactly() {
        let mesh = filling(&[pos2(0.0, 0.0), pos2(4.0, 2.0), pos2(0.0, 4.0), pos2(1.0, 2.0)], Color32::RED);
        let corner = |index: u32| mesh.vertices[index as usize].pos;
        let areas = mesh.indices.chunks(3).map(|t| turn(corner(t[0]), corner(t[1]), corner(t[2])).abs() / 2.0);
        assert_eq!(areas.sum::<f32>(), 6.0);
    }

    #[test]
    fn growing_text_is_set_in_few_large_sizes() {
        let mut sizes: Vec<_> = (33..2000).map(|size| type_size(size as f32)).collect();
        sizes.dedup();
        assert_eq!(sizes, [64.0, 128.0, 256.0]);
        assert_eq!(type_size(12.4), 12.5);
    }
}
