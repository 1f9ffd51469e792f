//! Sets Hebrew and Arabic the right way round.
//!
//! egui turns each word round, but leaves the words in the order that they were typed, and loses count of their
//! letters. So each word is laid out as a section of its own, and then moved to its place.

use std::sync::Arc;

use eframe::egui::epaint::text::{ByteIndex, Glyph, Row};
use eframe::egui::layers::ShapeIdx;
use eframe::egui::text::{CCursor, LayoutJob, LayoutSection};
use eframe::egui::{Context, FontId, Galley, LayerId, Plugin, Shape, TextBuffer, Ui, Vec2};

use crate::text::{Stretch, has_right_to_left, is_in_turned_word, stretches, visual_order};

/// Mends every text on the screen that has not been through [`layout`]. Only those have a cursor that is right.
pub struct Director;

/// The job with a section for each stretch.
fn split(job: &LayoutJob, all: &[Stretch]) -> LayoutJob {
    let text = all.iter().map(|stretch| stretch.text(&job.text)).collect();
    let mut sections = Vec::new();
    for section in &job.sections {
        let (start, end) = (section.byte_range.start.0, section.byte_range.end.0);
        let within = &all[all.partition_point(|it| it.bytes.end <= start)..];
        let within = &within[..within.partition_point(|it| it.bytes.start < end)];
        for Stretch { bytes, .. } in within {
            let byte_range = ByteIndex(bytes.start.max(start))..ByteIndex(bytes.end.min(end));
            let mut part = LayoutSection { byte_range, ..section.clone() };
            if bytes.start > start {
                part.leading_space = 0.0;
            }
            if within.len() > 1 {
                (part.format.background_margin, part.format.background_corner_radius) = Default::default();
            }
            sections.push(part);
        }
    }
    LayoutJob { text, sections, ..job.clone() }
}

/// Follows a text's glyphs through its stretches, row after row.
struct Follower<'a> {
    text: &'a str,
    stretches: &'a [Stretch],
    /// How many of the first stretch's glyphs have been seen.
    seen: usize,
}

impl<'a> Follower<'a> {
    /// Takes the glyphs of one stretch, and tells whether they are its first.
    fn take<'g>(&mut self, glyphs: &mut &'g [Glyph]) -> Option<(&'a Stretch, &'g [Glyph], bool)> {
        loop {
            let stretch = self.stretches.first().filter(|_| !glyphs.is_empty())?;
            let count = match stretch.is_word {
                true => glyphs.iter().take_while(|glyph| is_in_turned_word(glyph.chr)).count(),
                false => self.text[stretch.bytes.clone()].chars().filter(|&it| it != '\n').count() - self.seen,
            };
            if let Some(taken) = glyphs.split_off(..count.min(glyphs.len())).filter(|taken| !taken.is_empty()) {
                self.seen += taken.len();
                return Some((stretch, taken, self.seen == taken.len()));
            }
            self.pass();
        }
    }

    fn pass(&mut self) {
        (self.stretches, self.seen) = (&self.stretches[1..], 0);
    }

    /// A word ends with its line, even if the next line begins with another.
    fn end_line(&mut self) {
        if self.stretches.first().is_some_and(|stretch| stretch.is_word && self.seen > 0) {
            self.pass();
        }
    }
}

/// One glyph for each letter, in the order that they were typed. Each stands where the cursor before it belongs,
/// which is at its right.
fn letters(word: &str, shaped: &[Glyph], right: f32, width: f32) -> Vec<Glyph> {
    let count = word.chars().count();
    let mut widths: Vec<_> =
        shaped.iter().rev().map(|glyph| glyph.advance_width).filter(|width| *width > 0.0).collect();
    if widths.len() != count {
        widths = vec![width / count as f32; count];
    }
    let mut x = right;
    let letter = |(chr, width): (char, f32)| {
        let mut glyph = shaped[0];
        (glyph.chr, glyph.pos.x, glyph.advance_width) = (chr, x, -width);
        x -= width;
        glyph
    };
    word.chars().zip(widths).map(letter).collect()
}

fn arrange(row: &mut Row, follower: &mut Follower) {
    let shaped = std::mem::take(&mut row.glyphs);
    let mut rest = &shaped[..];
    let groups: Vec<_> = std::iter::from_fn(|| follower.take(&mut rest)).collect();
    let left = |glyphs: &[Glyph]| glyphs.iter().map(|glyph| glyph.pos.x).fold(f32::MAX, f32::min);
    let right = shaped.iter().map(Glyph::max_x).fold(f32::MIN, f32::max);
    let edges: Vec<_> = groups.iter().map(|(_, glyphs, _)| left(glyphs)).chain([left(rest).min(right)]).collect();
    let (mut places, mut x) = (edges.clone(), edges[0]);
    for index in visual_order(&groups.iter().map(|(stretch, ..)| stretch.level).collect::<Vec<_>>()) {
        places[index] = x;
        x += edges[index + 1] - edges[index];
    }
    for (index, (stretch, glyphs, is_first)) in groups.into_iter().enumerate() {
        let (shift, width) = (places[index] - edges[index], edges[index + 1] - edges[index]);
        let mut moved = glyphs.to_vec();
        for glyph in &mut moved {
            glyph.pos.x += shift;
            let corners = if glyph.uv_rect.is_nothing() { 0 } else { 4 };
            for corner in row.visuals.mesh.vertices.iter_mut().skip(glyph.first_vertex as usize).take(corners) {
                corner.pos.x += shift;
            }
        }
        if stretch.level.is_ltr() {
            row.glyphs.extend(moved);
        } else if is_first {
            row.glyphs.extend(letters(&follower.text[stretch.bytes.clone()], glyphs, places[index] + width, width));
        }
    }
    row.glyphs.extend(rest);
}

pub fn layout(context: &Context, job: LayoutJob) -> Arc<Galley> {
    let lay_out = |job| context.fonts_mut(|fonts| fonts.layout_job(job));
    if !has_right_to_left(&job.text) {
        return lay_out(job);
    }
    let all = stretches(&job.text);
    let mut galley = Galley::clone(&lay_out(split(&job, &all)));
    let mut follower = Follower { text: &job.text, stretches: &all, seen: 0 };
    for placed in &mut galley.rows {
        arrange(Arc::make_mut(&mut placed.row), &mut follower);
        if placed.ends_with_newline {
            follower.end_line();
        }
    }
    galley.job = Arc::new(job);
    Arc::new(galley)
}

/// For a text box that does not wrap.
pub fn layouter(font: FontId, ink: eframe::egui::Color32) -> impl FnMut(&Ui, &dyn TextBuffer, f32) -> Arc<Galley> {
    move |ui, text, _| layout(ui.ctx(), LayoutJob::simple(text.as_str().to_owned(), font.clone(), ink, f32::INFINITY))
}

fn is_turned(row: &Row) -> bool {
    row.glyphs.iter().any(|glyph| glyph.advance_width < 0.0)
}

/// The cursor nearest to a point. egui's own search expects each letter to stand right of the one before.
pub fn cursor_at(galley: &Galley, at: Vec2) -> CCursor {
    let usual = galley.cursor_from_pos(at);
    let place = galley.layout_from_cursor(usual);
    let Some(placed) = galley.rows.get(place.row).filter(|placed| is_turned(placed)) else { return usual };
    let edges = placed.glyphs.iter().map(|glyph| glyph.pos.x).chain([placed.size.x]);
    let distance = |x: f32| (placed.pos.x + x - at.x).abs();
    let nearest = edges.enumerate().min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)));
    CCursor::new(usual.index.0 - place.column.0 + nearest.map_or(0, |(column, _)| column))
}

fn is_unmended(shape: &Shape) -> bool {
    match shape {
        Shape::Text(it) => {
            has_right_to_left(it.galley.text()) && !it.galley.rows.iter().any(|placed| is_turned(placed))
        }
        _ => false,
    }
}

impl Plugin for Director {
    fn debug_name(&self) -> &'static str {
        "director"
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let context = ui.ctx();
        let layers: Vec<_> = context.memory(|memory| memory.layer_ids().chain([LayerId::background()]).collect());
        for layer in layers {
            let unmended: Vec<_> = context.graphics(|graphics| {
                let shapes = graphics.get(layer).into_iter().flat_map(|list| list.all_entries().enumerate());
                shapes.filter(|(_, it)| is_unmended(&it.shape)).map(|(index, it)| (index, it.clone())).collect()
            });
            for (index, mut clipped) in unmended {
                if let Shape::Text(text) = &mut clipped.shape
                    && !super::listings::is_listing(context, &text.galley)
                {
                    text.galley = layout(context, LayoutJob::clone(&text.galley.job));
                }
                context.graphics_mut(|graphics| {
                    graphics.entry(layer).set(ShapeIdx(index), clipped.clip_rect, clipped.shape)
                });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::{Color32, vec2};

    use super::*;
    use crate::views::theme;

    #[test]
    fn each_letter_has_one_glyph_and_the_cursor_goes_where_it_is_pointed() {
        let context = Context::default();
        theme::install_fonts(&context);
        let output = context.run_ui(Default::default(), |_| {
            let set = |text: &str, width| {
                layout(&context, LayoutJob::simple(text.to_owned(), theme::mono(14.0), Color32::RED, width))
            };
            for text in ["a = 'שלום עולם'", "مرحبا بكم لا ١٢", "שָׁלוֹם (1)\nעולם\n\nb", "אבגדהוזחטיכלמנסעפצקרשת א"]
            {
                for width in [f32::INFINITY, 60.0] {
                    let typed: String = set(text, width).rows.iter().map(|row| row.text()).collect();
                    assert_eq!(typed, text.replace('\n', ""));
                }
            }
            let galley = set("a = 'אב גד' + b", f32::INFINITY);
            let mut glyphs = galley.rows[0].glyphs.clone();
            for (index, glyph) in glyphs.iter().enumerate().filter(|(index, _)| *index != 10) {
                assert_eq!(cursor_at(&galley, vec2(glyph.pos.x, 5.0)).index.0, index);
            }
            glyphs.sort_by(|a, b| (a.pos.x + a.max_x()).total_cmp(&(b.pos.x + b.max_x())));
            assert_eq!(glyphs.iter().map(|glyph| glyph.chr).collect::<String>(), "a = 'דג בא' + b");
        });
        output.drop_without_applying_deltas();
    }
}
