//! The part of `_host` that draws, on the canvas and on pictures that the program keeps.

pub mod assets;
mod pen;
pub mod sheet;
pub mod sounds;
pub mod turtles;

use std::cell::RefCell;

use rustpython_vm::builtins::PyTupleRef;
use rustpython_vm::class::PyClassImpl;
use rustpython_vm::{PyObjectRef, PyRef, PyResult, VirtualMachine};

use self::assets::Handle;
use self::sheet::Sheet;
use super::recorder;
use crate::canvas::{Darkroom, Item, LONGEST_SIDE, Shape, Size};
use crate::recording::{Edit, Event, Layout};

thread_local! {
    static DARKROOM: RefCell<Darkroom> = RefCell::default();
}

pub fn install() {
    Sheet::make_static_type();
    Handle::make_static_type();
}

fn emit(edit: Edit) {
    recorder::emit(&Event::Canvas(Box::new(edit)));
}

/// A shape for the recording, which is first told of any asset that it needs.
fn announced(item: &Item) -> Shape {
    item.asset.iter().for_each(assets::announce);
    item.shape.clone()
}

fn checked_size(what: &str, width: i64, height: i64, vm: &VirtualMachine) -> PyResult<Size> {
    let side = |length| u32::try_from(length).ok().filter(|length| (1..=LONGEST_SIDE).contains(length));
    side(width).zip(side(height)).ok_or_else(|| {
        vm.new_value_error(format!("{what} must be 1 to {LONGEST_SIDE} pixels each way, not {width} by {height}"))
    })
}

/// Sets the size of the canvas, and gives the sheet that is drawn on it.
pub fn canvas(width: i64, height: i64, layout: String, vm: &VirtualMachine) -> PyResult<Sheet> {
    let size = checked_size("a canvas", width, height, vm)?;
    let layout = match layout.as_str() {
        "pixels" => Layout::Pixels,
        "centred" => Layout::Centred,
        "fitted" => Layout::Fitted,
        _ => Layout::Shapes,
    };
    emit(Edit::Size(size, layout));
    Ok(Sheet::new(size, true))
}

pub fn draw(
    sheet: PyRef<Sheet>,
    form: String,
    numbers: PyTupleRef,
    detail: PyObjectRef,
    pen: PyTupleRef,
    vm: &VirtualMachine,
) -> PyResult<()> {
    let item = pen::item(&form, &numbers, detail, &pen, vm)?;
    if sheet.is_canvas() {
        recorder::emit(&Event::Draw(Box::new(announced(&item))));
    }
    sheet.add(item);
    Ok(())
}

/// The width of a line of text, and how far its font reaches above and below the baseline, in ems.
pub fn measure(text: String, face: PyObjectRef, vm: &VirtualMachine) -> PyResult<(f64, f64, f64)> {
    let (face, font) = pen::face(face, vm)?;
    let lengths = DARKROOM.with_borrow_mut(|darkroom| darkroom.measure(&text, face, font.as_deref()));
    Ok(lengths.map(f64::from).into())
}
