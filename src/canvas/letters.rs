//! Sets a line of text as outlines.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::{Path, PathBuilder};

use super::{Asset, Face};
use crate::text::{stretches, visual_order};

pub type FontBytes = Arc<dyn AsRef<[u8]> + Send + Sync>;
type Finder = Box<dyn Fn(char) -> Option<(FontBytes, u32)>>;

/// Regular, bold and italic.
pub static INTER: [&[u8]; 3] = [
    include_bytes!("../../assets/fonts/Inter-Regular.otf"),
    include_bytes!("../../assets/fonts/Inter-SemiBold.otf"),
    include_bytes!("../../assets/fonts/Inter-Italic.otf"),
];
/// For the scripts that Inter lacks: Chinese, Hebrew and Arabic.
pub static NOTO: [&[u8]; 3] = [
    include_bytes!("../../assets/fonts/NotoSansSC-Regular.otf"),
    include_bytes!("../../assets/fonts/NotoSansHebrew-Regular.ttf"),
    include_bytes!("../../assets/fonts/NotoSansArabic-Regular.ttf"),
];
/// The size at which outlines are kept.
pub const EM: f32 = 64.0;
const MOST_LINES: usize = 2000;
/// The rest of a longer line is far beyond any canvas.
const LONGEST_LINE: usize = 8000;

pub struct Line {
    /// It starts at the origin, on the baseline.
    pub outline: Option<Path>,
    /// These are in ems.
    pub width: f32,
    pub ascent: f32,
    pub descent: f32,
}

struct Font {
    bytes: FontBytes,
    index: u32,
    shaper: harfrust::Font,
}

pub fn is_font(bytes: &[u8]) -> bool {
    let is_scalable = |font: FontRef| font.metrics(Size::unscaled(), LocationRef::default()).units_per_em > 0;
    FontRef::from_index(bytes, 0).is_ok_and(is_scalable)
}

impl Font {
    fn new(bytes: FontBytes, index: u32) -> Option<Rc<Self>> {
        let shaper = harfrust::Font::new(harfrust::font::Blob::from(bytes.clone()), index)?;
        Some(Rc::new(Self { bytes, index, shaper }))
    }

    fn tables(&self) -> Option<FontRef<'_>> {
        FontRef::from_index((*self.bytes).as_ref(), self.index).ok()
    }

    fn has(&self, letter: char) -> bool {
        self.tables().is_some_and(|font| font.charmap().map(letter).is_some())
    }

    /// Adds some text at the pen's place, and moves the pen past it.
    fn set(&self, text: &str, pen: &mut Pen) -> Option<()> {
        let font = self.tables()?;
        let unit = EM / f32::from(font.metrics(Size::unscaled(), LocationRef::default()).units_per_em.max(1));
        let mut buffer = harfrust::Buffer::new();
        buffer.push_str(text);
        buffer.guess_segment_properties();
        harfrust::shape(&harfrust::ShaperFont::new(&self.shaper), &mut buffer, harfrust::ShapeOptions::new()).ok()?;
        let outlines = font.outline_glyphs();
        for (glyph, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            pen.origin = (pen.advance + place.x_offset as f32 * unit, -place.y_offset as f32 * unit);
            if let Some(outline) = outlines.get(GlyphId::new(glyph.glyph_id)) {
                // A damaged letter is left blank.
                let _ = outline.draw(Size::new(EM), pen);
            }
            pen.advance += place.x_advance as f32 * unit;
        }
        Some(())
    }
}

#[derive(Default)]
pub struct Letters {
    fonts: FxHashMap<Face, Option<Rc<Font>>>,
    /// They are tried in order for a letter that the chosen font lacks.
    spares: Vec<Rc<Font>>,
    find: Option<Finder>,
    lines: FxHashMap<(Face, String), Rc<Line>>,
}

impl Letters {
    pub fn with_spare_fonts(find: Finder) -> Self {
        Self { find: Some(find), ..Self::default() }
    }

    pub fn line(&mut self, text: &str, face: Face, file: Option<&Asset>) -> Rc<Line> {
        let key = (face, text[..text.floor_char_boundary(LONGEST_LINE)].replace(char::is_control, " "));
        if let Some(line) = self.lines.get(&key) {
            return line.clone();
        }
        if self.lines.len() >= MOST_LINES {
            self.lines.clear();
        }
        let line = Rc::new(self.set(&key.1, face, file));
        self.lines.insert(key, line.clone());
        line
    }

    fn set(&mut self, text: &str, face: Face, file: Option<&Asset>) -> Line {
        let own = self.font(face, file);
        let parts = stretches(text);
        let order = visual_order(&parts.iter().map(|part| part.level).collect::<Vec<_>>());
        let runs: Vec<_> =
            order.into_iter().flat_map(|index| self.runs(&parts[index].text(text), own.as_ref())).collect();
        let mut pen = Pen::default();
        for (font, run) in runs {
            if font.and_then(|font| font.set(&run, &mut pen)).is_none() {
                // A variation selector takes no room.
                run.chars().filter(|letter| !('\u{fe00}'..='\u{fe0f}').contains(letter)).for_each(|_| pen.blank());
            }
        }
        let metrics = own.as_deref().and_then(Font::tables).map(|it| it.metrics(Size::new(EM), LocationRef::default()));
        let (ascent, descent) = metrics.map_or((1.0, 0.0), |it| (it.ascent / EM, -it.descent / EM));
        Line { outline: pen.path.finish(), width: pen.advance / EM, ascent, descent }
    }

    /// Parts of a text, each with the font that has its letters.
    fn runs(&mut self, text: &str, own: Option<&Rc<Font>>) -> Vec<(Option<Rc<Font>>, String)> {
        let mut runs: Vec<(Option<Rc<Font>>, String)> = Vec::new();
        for letter in text.chars() {
            let font = own.filter(|own| own.has(letter)).cloned().or_else(|| self.spare(letter));
            match runs.last_mut() {
                Some((last, run)) if last.as_ref().map(Rc::as_ptr) == font.as_ref().map(Rc::as_ptr) => run.push(letter),
                _ => runs.push((font, letter.into())),
            }
        }
        runs
    }

    fn font(&mut self, face: Face, file: Option<&Asset>) -> Option<Rc<Font>> {
        let load = || {
            let bytes: FontBytes = match face {
                Face::Regular => Arc::new(INTER[0]),
                Face::Bold => Arc::new(INTER[1]),
                Face::Italic => Arc::new(INTER[2]),
                Face::Mono => Arc::new(epaint_default_fonts::HACK_REGULAR),
                Face::File(_) => Arc::new(file?.file()?.clone()),
            };
            Font::new(bytes, 0)
        };
        self.fonts.entry(face).or_insert_with(load).clone()
    }

    fn spare(&mut self, letter: char) -> Option<Rc<Font>> {
        if self.spares.is_empty() {
            self.spares = [Face::Regular, Face::Mono].into_iter().filter_map(|face| self.font(face, None)).collect();
            self.spares.extend(Font::new(Arc::new(epaint_default_fonts::NOTO_EMOJI_REGULAR), 0));
            self.spares.extend(NOTO.into_iter().filter_map(|bytes| Font::new(Arc::new(bytes), 0)));
        }
        if let Some(known) = self.spares.iter().find(|font| font.has(letter)) {
            return Some(known.clone());
        }
        let (bytes, index) = self.find.as_ref()?(letter)?;
        let found = Font::new(bytes, index).filter(|font| font.has(letter))?;
        self.spares.push(found.clone());
        Some(found)
    }
}

#[derive(Default)]
struct Pen {
    path: PathBuilder,
    origin: (f32, f32),
    advance: f32,
}

impl Pen {
    /// An empty box stands for a letter that no font has. Most of those are Chinese or Japanese, and one em wide.
    fn blank(&mut self) {
        self.origin = (self.advance, 0.0);
        for (near, far, turn) in [(0.12, 0.88, 1), (0.18, 0.82, 3)] {
            let corners = [(near, near), (far, near), (far, far), (near, far)].map(|(x, y)| (x * EM, (y - 0.12) * EM));
            self.move_to(corners[0].0, corners[0].1);
            (1..4).map(|index| corners[index * turn % 4]).for_each(|(x, y)| self.line_to(x, y));
            self.close();
        }
        self.advance += EM;
    }
}

/// A font's y goes up, and the canvas's down.
impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.origin.0 + x, self.origin.1 - y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.origin.0 + x, self.origin.1 - y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (left, base) = self.origin;
        self.path.quad_to(left + x1, base - y1, left + x, base - y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (left, base) = self.origin;
        self.path.cubic_to(left + x1, base - y1, left + x2, base - y2, left + x, base - y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
