//! Turns assets into pixels, and keeps those that were used last.

use std::io::Cursor;
use std::rc::Rc;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder, ImageReader, Limits};
use rustc_hash::FxHashMap;
use tiny_skia::{ColorU8, Mask, Pixmap, Transform};

use super::letters::{FontBytes, Letters};
use super::{Asset, AssetId, Colour, Face, LONGEST_SIDE, Size, Source};

const MOST_BYTES: usize = 160 << 20;

#[derive(Default)]
pub struct Darkroom {
    pub(super) letters: Letters,
    /// The last clip that was used, as pixels.
    pub(super) stencil: Option<([i32; 4], Mask)>,
    /// Each with when it was last used.
    prints: FxHashMap<AssetId, (Rc<Pixmap>, u64)>,
    bytes: usize,
    uses: u64,
}

impl Darkroom {
    /// `find` gives a font for a letter that none of Playtrace's own has.
    pub fn with_spare_fonts(find: impl Fn(char) -> Option<(FontBytes, u32)> + 'static) -> Self {
        Self { letters: Letters::with_spare_fonts(Box::new(find)), ..Self::default() }
    }

    /// The width of one line of text, and how far its font reaches above and below the baseline, in ems.
    pub fn measure(&mut self, text: &str, face: Face, font: Option<&Asset>) -> [f32; 3] {
        let line = self.letters.line(text, face, font);
        [line.width, line.ascent, line.descent]
    }

    pub fn pixels(&mut self, asset: &Asset) -> Option<Rc<Pixmap>> {
        self.uses += 1;
        if let Some((pixels, used)) = self.prints.get_mut(&asset.id()) {
            *used = self.uses;
            return Some(pixels.clone());
        }
        let description = asset.description();
        let pixels = match &description.source {
            Source::File(bytes) => decode(bytes, false).ok()?,
            Source::Solid(bytes) => decode(bytes, true).ok()?,
            Source::Drawn(shapes) => {
                let mut pixels = Pixmap::new(description.size.0, description.size.1)?;
                for shape in shapes {
                    let part = shape.asset().and_then(|id| asset.part(id));
                    self.paint(&mut pixels, shape, part.map(|part| &**part), Transform::identity());
                }
                pixels
            }
        };
        Some(self.keep(asset.id(), pixels))
    }

    fn keep(&mut self, id: AssetId, pixels: Pixmap) -> Rc<Pixmap> {
        let weight = |pixels: &Pixmap| pixels.data().len() + size_of::<Pixmap>() * 4;
        if self.bytes + weight(&pixels) > MOST_BYTES {
            let mut uses: Vec<_> = self.prints.values().map(|(_, used)| *used).collect();
            uses.sort_unstable();
            let middle = uses.get(uses.len() / 2).copied();
            self.prints.retain(|_, (_, used)| Some(*used) > middle);
            self.bytes = self.prints.values().map(|(pixels, _)| weight(pixels)).sum();
        }
        self.bytes += weight(&pixels);
        let pixels = Rc::new(pixels);
        self.prints.insert(id, (pixels.clone(), self.uses));
        pixels
    }
}

/// Reads a PNG, GIF, JPEG or BMP. If it `is_solid`, its opacity is ignored.
pub fn decode(bytes: &[u8], is_solid: bool) -> anyhow::Result<Pixmap> {
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(LONGEST_SIDE), Some(LONGEST_SIDE));
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    reader.limits(limits);
    let image = reader.decode()?.into_rgba8();
    let mut pixels = Pixmap::new(image.width(), image.height()).ok_or_else(|| anyhow::anyhow!("it is empty"))?;
    for (pixel, &image::Rgba([red, green, blue, opacity])) in pixels.pixels_mut().iter_mut().zip(image.pixels()) {
        *pixel = ColorU8::from_rgba(red, green, blue, if is_solid { u8::MAX } else { opacity }).premultiply();
    }
    Ok(pixels)
}

/// Each pixel's colour, as it is before being multiplied by its opacity.
pub fn straight(pixels: &[tiny_skia::PremultipliedColorU8]) -> impl Iterator<Item = Colour> {
    pixels.iter().map(|pixel| pixel.demultiply()).map(|it| [it.red(), it.green(), it.blue(), it.alpha()])
}

pub fn png(pixels: &Pixmap) -> Vec<u8> {
    encode(&straight(pixels.pixels()).flatten().collect::<Vec<_>>(), (pixels.width(), pixels.height()))
}

/// A PNG file of as many colours as the size has pixels.
pub fn encode(colours: &[u8], (width, height): Size) -> Vec<u8> {
    let mut file = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut file, CompressionType::Fast, FilterType::Sub);
    // Writing to memory cannot fail.
    let _ = encoder.write_image(colours, width, height, ExtendedColorType::Rgba8);
    file
}
