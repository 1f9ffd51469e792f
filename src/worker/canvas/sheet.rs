//! Something to draw on. It remembers shapes, and paints them only if its pixels are asked for.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use image::ImageError;
use rustpython_vm::builtins::{PyBytesRef, PyListRef};
use rustpython_vm::convert::ToPyObject;
use rustpython_vm::{PyObjectRef, PyPayload, PyRef, PyResult, VirtualMachine, pyclass};
use tiny_skia::{Pixmap, Transform};

use super::{DARKROOM, assets, checked_size, pen};
use crate::canvas::{self, Asset, Blend, Finish, Form, Item, LONGEST_SIDE, Size, Source};

/// A picture that would need more shapes than this, or more earlier pictures in a row, is kept as pixels.
const MOST_SHAPES: usize = 4000;
const DEEPEST: usize = 24;
/// Shapes that take more memory than this are painted, the oldest first.
const MOST_BYTES: usize = 24 << 20;

#[pyclass(module = false, name = "Sheet")]
#[derive(Debug, PyPayload)]
pub struct Sheet {
    size: Size,
    is_canvas: bool,
    layers: RefCell<Layers>,
}

#[pyclass]
impl Sheet {}

#[derive(Debug, Default)]
struct Layers {
    /// Each of these is how it looked before the pending shapes. With neither, it was clear.
    picture: Option<Arc<Asset>>,
    pixels: Option<Pixmap>,
    pending: VecDeque<Item>,
    bytes: usize,
    is_opaque: bool,
}

impl Layers {
    /// Paints so many of the pending shapes.
    fn develop(&mut self, count: usize, (width, height): Size) -> Option<&Pixmap> {
        DARKROOM.with_borrow_mut(|darkroom| {
            let mut old = || self.picture.as_ref().and_then(|picture| darkroom.pixels(picture));
            let mut pixels =
                self.pixels.take().or_else(|| old().as_deref().cloned()).or_else(|| Pixmap::new(width, height))?;
            for item in self.pending.drain(..count.min(self.pending.len())) {
                darkroom.paint(&mut pixels, &item.shape, item.asset.as_deref(), Transform::identity());
                (self.picture, self.bytes) = (None, self.bytes - item.weight());
            }
            self.pixels = Some(pixels);
            Some(())
        });
        self.pixels.as_ref()
    }
}

impl Sheet {
    pub fn new(size: Size, is_canvas: bool) -> Self {
        Self { size, is_canvas, layers: RefCell::default() }
    }

    fn of(source: Source, size: Size, is_opaque: bool) -> Self {
        let picture = Some(assets::picture(source, size, is_opaque, |_| None));
        Self { size, is_canvas: false, layers: Layers { picture, is_opaque, ..Layers::default() }.into() }
    }

    pub fn is_canvas(&self) -> bool {
        self.is_canvas
    }

    pub fn add(&self, item: Item) {
        let layers = &mut *self.layers.borrow_mut();
        let Finish { blend, keeps_opacity, .. } = item.shape.finish();
        if item.hides(self.size) {
            *layers = Layers { is_opaque: item.is_opaque(), ..Layers::default() };
        } else if blend != Blend::Over && !keeps_opacity {
            layers.is_opaque &= blend == Blend::Replace && item.is_opaque();
        }
        layers.bytes += item.weight();
        layers.pending.push_back(item);
        if layers.bytes > MOST_BYTES {
            layers.develop(2, self.size);
        }
    }

    /// How it looks now, as something that will not change.
    pub fn picture(&self) -> Arc<Asset> {
        let layers = &mut *self.layers.borrow_mut();
        if let Some(picture) = layers.picture.as_ref().filter(|_| layers.pending.is_empty()) {
            return picture.clone();
        }
        let used = layers.picture.iter().chain(layers.pending.iter().filter_map(|item| item.asset.as_ref()));
        let parts: HashMap<_, _> = used.map(|asset| (asset.id(), asset.clone())).collect();
        let needs_pixels = layers.picture.is_none() && layers.pixels.is_some()
            || layers.pending.len() > MOST_SHAPES
            || parts.values().any(|part| part.depth() >= DEEPEST);
        let source = if needs_pixels {
            Source::File(layers.develop(usize::MAX, self.size).map(canvas::png).unwrap_or_default().into())
        } else {
            let under = layers.picture.take().map(|picture| Item::picture(picture, self.size));
            (layers.pixels, layers.bytes) = (None, 0);
            Source::Drawn(under.into_iter().chain(layers.pending.drain(..)).map(|item| item.shape).collect())
        };
        let picture = assets::picture(source, self.size, layers.is_opaque, |id| parts.get(&id).cloned());
        layers.picture.insert(picture).clone()
    }

    fn with_pixels<T>(&self, look: impl FnOnce(Option<&Pixmap>) -> T) -> T {
        look(self.layers.borrow_mut().develop(usize::MAX, self.size))
    }
}

pub fn new_sheet(width: i64, height: i64, vm: &VirtualMachine) -> PyResult<Sheet> {
    Ok(Sheet::new(checked_size("a picture", width, height, vm)?, false))
}

pub fn copy_sheet(sheet: PyRef<Sheet>) -> Sheet {
    let picture = sheet.picture();
    let layers = Layers { is_opaque: picture.description().is_opaque, picture: Some(picture), ..Layers::default() };
    Sheet { size: sheet.size, is_canvas: false, layers: layers.into() }
}

/// Gives it with its width, its height and whether it is opaque.
pub fn load_image(name: String, file: PyBytesRef, vm: &VirtualMachine) -> PyResult<(Sheet, u32, u32, bool)> {
    let pixels = canvas::decode(file.as_bytes(), false).map_err(|error| match error.downcast_ref() {
        Some(ImageError::Limits(_)) => {
            vm.new_value_error(format!("{name} must be 1 to {LONGEST_SIDE} pixels each way"))
        }
        _ => vm.new_value_error(format!("{name} is not a PNG, GIF, JPEG or BMP picture")),
    })?;
    let (width, height, is_opaque) = (pixels.width(), pixels.height(), pixels.pixels().iter().all(|it| it.is_opaque()));
    Ok((Sheet::of(Source::File(file.as_bytes().into()), (width, height), is_opaque), width, height, is_opaque))
}

/// A copy without its opacity. Only a file knows the colour of its clear pixels; any other's are black.
pub fn solid_sheet(sheet: PyRef<Sheet>) -> Sheet {
    let picture = sheet.picture();
    if let Some(file) = picture.file() {
        return Sheet::of(Source::Solid(file.clone()), sheet.size, true);
    }
    let solid = Sheet::new(sheet.size, false);
    let black = canvas::Shape { fill: Some([0, 0, 0, 255]), ..canvas::Shape::plain(Form::Background, Vec::new()) };
    solid.add(Item { shape: black, asset: None });
    solid.add(Item::picture(picture, sheet.size));
    solid
}

/// From rows of `0xAARRGGBB`. Pixels that are not given are clear.
pub fn sheet_of_pixels(colours: PyListRef, width: i64, height: i64, vm: &VirtualMachine) -> PyResult<Sheet> {
    let size = checked_size("a picture", width, height, vm)?;
    let colour = |packed: &PyObjectRef| Ok(pen::colour(packed.try_to_value::<i64>(vm)? as u32));
    let mut colours: Vec<_> = colours.borrow_vec().iter().map(colour).collect::<PyResult<_>>()?;
    colours.resize((width * height) as usize, [0; 4]);
    let is_opaque = colours.iter().all(|colour| colour[3] == u8::MAX);
    Ok(Sheet::of(Source::File(canvas::encode(colours.as_flattened(), size).into()), size, is_opaque))
}

/// So many pixels as `0xAARRGGBB`, counting along the rows.
pub fn read_pixels(sheet: PyRef<Sheet>, first: usize, count: usize, vm: &VirtualMachine) -> Vec<PyObjectRef> {
    sheet.with_pixels(|pixels| {
        let rest = pixels.and_then(|pixels| pixels.pixels().get(first..)).unwrap_or_default();
        canvas::straight(rest).take(count).map(|it| u32::from_be_bytes(it).rotate_right(8).to_pyobject(vm)).collect()
    })
}

/// Each row as binary digits, with the leftmost last. A pixel is 1 if it is more opaque than the threshold.
pub fn read_mask(sheet: PyRef<Sheet>, threshold: u8, vm: &VirtualMachine) -> Vec<PyObjectRef> {
    sheet.with_pixels(|pixels| {
        let rows = pixels.map_or(&[][..], Pixmap::pixels).chunks(sheet.size.0 as usize);
        let digit = |pixel: &tiny_skia::PremultipliedColorU8| if pixel.alpha() > threshold { '1' } else { '0' };
        rows.map(|row| row.iter().rev().map(digit).collect::<String>().to_pyobject(vm)).collect()
    })
}

pub fn as_png(sheet: PyRef<Sheet>, vm: &VirtualMachine) -> PyBytesRef {
    vm.ctx.new_bytes(sheet.with_pixels(|pixels| pixels.map(canvas::png).unwrap_or_default()))
}
