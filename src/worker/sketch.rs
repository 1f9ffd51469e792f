//! The part of `_host` that sketches use: the canvas, pictures and frames.

use std::cell::RefCell;
use std::collections::VecDeque;

use rustpython_vm::builtins::PyTupleRef;
use rustpython_vm::convert::ToPyObject;
use rustpython_vm::function::ArgIntoFloat;
use rustpython_vm::{PyObjectRef, PyResult, TryFromObject, VirtualMachine};

use super::{outside, recorder};
use crate::protocol::{Gesture, Question, Reply};
use crate::recording::{Colour, Event, Form, Shape};

/// The longest side of a canvas or a picture, in pixels.
const LONGEST_SIDE: u32 = 4096;

thread_local! {
    static UNFELT: RefCell<VecDeque<Gesture>> = RefCell::default();
}

pub fn canvas(width: i64, height: i64, vm: &VirtualMachine) -> PyResult<()> {
    let (width, height) = checked_size("a canvas", width, height, vm)?;
    recorder::emit(&Event::Canvas(width, height));
    Ok(())
}

fn checked_size(what: &str, width: i64, height: i64, vm: &VirtualMachine) -> PyResult<(u32, u32)> {
    let side = |length| u32::try_from(length).ok().filter(|length| (1..=LONGEST_SIDE).contains(length));
    side(width).zip(side(height)).ok_or_else(|| {
        vm.new_value_error(format!("{what} must be 1 to {LONGEST_SIDE} pixels each way, not {width} by {height}"))
    })
}

/// Sends a picture to the runner, and gives its width and height.
pub fn load_image(name: String, vm: &VirtualMachine) -> PyResult<(u32, u32)> {
    let bytes = outside::fetch(&name, vm)?;
    let reader = image::ImageReader::new(std::io::Cursor::new(&bytes)).with_guessed_format();
    let size = reader.ok().and_then(|reader| reader.into_dimensions().ok());
    let (width, height) =
        size.ok_or_else(|| vm.new_value_error(format!("{name} is not a PNG, GIF or JPEG picture")))?;
    let size = checked_size(&name, width.into(), height.into(), vm)?;
    recorder::emit(&Event::Image(bytes));
    Ok(size)
}

/// `pen` is `(fill, stroke, weight, matrix)`, with colours as `0xAARRGGBB` or `None`.
pub fn draw(
    form: String,
    numbers: PyTupleRef,
    detail: PyObjectRef,
    pen: PyTupleRef,
    vm: &VirtualMachine,
) -> PyResult<()> {
    let floats = |tuple: &PyTupleRef| -> PyResult<Vec<f32>> {
        tuple.iter().map(|number| Ok(ArgIntoFloat::try_from_object(vm, number.clone())?.into_float() as f32)).collect()
    };
    let (fill, stroke, weight, matrix): (Option<u32>, Option<u32>, f64, Option<PyTupleRef>) = pen.extract_tuple(vm)?;
    let form = match form.as_str() {
        "background" => Form::Background,
        "rectangle" => Form::Rectangle,
        "ellipse" => Form::Ellipse,
        "polygon" => Form::Polygon,
        "text" => Form::Text(detail.try_into_value(vm)?),
        "image" => Form::Image(detail.try_into_value(vm)?),
        _ => Form::Line,
    };
    recorder::emit(&Event::Draw(Box::new(Shape {
        form,
        numbers: floats(&numbers)?,
        fill: fill.map(colour),
        stroke: stroke.map(|stroke| (colour(stroke), weight as f32)),
        matrix: matrix.as_ref().map(floats).transpose()?.and_then(|matrix| matrix.try_into().ok()),
    })));
    Ok(())
}

fn colour(packed: u32) -> Colour {
    packed.rotate_left(8).to_be_bytes()
}

/// Waits until the next frame is due, and gives what the player did as `(kind, key, x, y)`.
pub fn next_frame(interval: Option<f64>, vm: &VirtualMachine) -> Vec<PyObjectRef> {
    let Reply::Frame(gestures) = outside::ask(Question::Frame(interval), vm) else {
        return Vec::new();
    };
    let tuple = |gesture| match gesture {
        Gesture::KeyDown(key) => ("key-down", key, 0, 0),
        Gesture::KeyUp(key) => ("key-up", key, 0, 0),
        Gesture::MouseDown(x, y) => ("mouse-down", String::new(), x, y),
        Gesture::MouseUp(x, y) => ("mouse-up", String::new(), x, y),
        Gesture::MouseMove(x, y) => ("mouse-move", String::new(), x, y),
    };
    let told: Vec<_> = gestures.iter().map(|gesture| tuple(gesture.clone()).to_pyobject(vm)).collect();
    UNFELT.set(gestures.into());
    told
}

/// The sketch is about to be told of the next of those.
pub fn note_gesture() {
    if let Some(gesture) = UNFELT.with_borrow_mut(VecDeque::pop_front) {
        recorder::emit(&Event::Gesture(gesture));
    }
}

/// The sketch's top level has run.
pub fn rest(vm: &VirtualMachine) {
    recorder::catch_up(vm);
    recorder::emit(&Event::Rest);
}

pub fn begin_frame() {
    recorder::begin_frame();
}
