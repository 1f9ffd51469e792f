//! Reads a shape as the drawing libraries give it. `_host.pyi` has the forms.

use std::sync::Arc;

use rustpython_vm::builtins::{PyStrRef, PyTuple, PyTupleRef};
use rustpython_vm::function::ArgIntoFloat;
use rustpython_vm::{Py, PyObjectRef, PyRef, PyResult, TryFromObject, VirtualMachine};

use super::assets::Handle;
use super::sheet::Sheet;
use crate::canvas::{Asset, Blend, Cap, Colour, Face, Finish, Form, Item, Join, Shape};

type Number = ArgIntoFloat;

pub fn floats(tuple: &Py<PyTuple>, vm: &VirtualMachine) -> PyResult<Vec<f32>> {
    tuple.iter().map(|number| Ok(Number::try_from_object(vm, number.clone())?.into_float() as f32)).collect()
}

pub fn array<const N: usize>(tuple: &Py<PyTuple>, vm: &VirtualMachine) -> PyResult<[f32; N]> {
    floats(tuple, vm)?.try_into().map_err(|_| vm.new_type_error(format!("expected {N} numbers")))
}

/// From `0xAARRGGBB`.
pub fn colour(packed: u32) -> Colour {
    packed.rotate_left(8).to_be_bytes()
}

pub fn item(
    form: &str,
    numbers: &Py<PyTuple>,
    detail: PyObjectRef,
    pen: &Py<PyTuple>,
    vm: &VirtualMachine,
) -> PyResult<Item> {
    let (fill, stroke, weight, matrix, finish): (
        Option<u32>,
        Option<u32>,
        Number,
        Option<PyTupleRef>,
        Option<PyTupleRef>,
    ) = pen.extract_tuple(vm)?;
    let mut finish = finish.map(|finish| self::finish(&finish, vm)).transpose()?;
    let mut asset = None;
    let form = match form {
        "background" => Form::Background,
        "rectangle" => Form::Rectangle,
        "ellipse" => Form::Ellipse,
        "polygon" => Form::Polygon,
        "text" => {
            let (text, font): (PyStrRef, PyObjectRef) = PyTupleRef::try_from_object(vm, detail)?.extract_tuple(vm)?;
            (finish.get_or_insert_default().face, asset) = face(font, vm)?;
            Form::Text(text.to_string_lossy().into_owned())
        }
        "image" => Form::Image(asset.insert(PyRef::<Sheet>::try_from_object(vm, detail)?.picture()).id()),
        _ => Form::Line,
    };
    let shape = Shape {
        form,
        numbers: floats(numbers, vm)?,
        fill: fill.map(colour),
        stroke: stroke.map(|stroke| (colour(stroke), weight.into_float() as f32)),
        matrix: matrix.map(|matrix| array(&matrix, vm)).transpose()?,
        finish: finish.filter(|finish| *finish != Finish::default()).map(Box::new),
    };
    Ok(Item { shape, asset })
}

/// From a tuple of form, numbers, detail and pen.
pub fn packed_item(packed: &Py<PyTuple>, vm: &VirtualMachine) -> PyResult<Item> {
    let (form, numbers, detail, pen): (String, PyTupleRef, PyObjectRef, PyTupleRef) = packed.extract_tuple(vm)?;
    item(&form, &numbers, detail, &pen, vm)
}

pub fn face(font: PyObjectRef, vm: &VirtualMachine) -> PyResult<(Face, Option<Arc<Asset>>)> {
    if let Some(Handle(asset)) = font.downcast_ref::<Handle>().map(|handle| &**handle) {
        return Ok((Face::File(asset.id()), Some(asset.clone())));
    }
    let face = match String::try_from_object(vm, font)?.as_str() {
        "bold" => Face::Bold,
        "italic" => Face::Italic,
        "mono" => Face::Mono,
        _ => Face::Regular,
    };
    Ok((face, None))
}

fn finish(tuple: &Py<PyTuple>, vm: &VirtualMachine) -> PyResult<Finish> {
    let (words, tint, clip): (String, Option<u32>, Option<PyTupleRef>) = tuple.extract_tuple(vm)?;
    let clip = clip.map(|clip| array(&clip, vm)).transpose()?.map(|edges| edges.map(|edge| edge as i32));
    let mut finish = Finish { tint: tint.map(colour), clip, ..Finish::default() };
    for word in words.split_whitespace() {
        match word {
            "crisp" => finish.is_crisp = true,
            "smooth" => finish.is_smooth = true,
            "even-odd" => finish.is_even_odd = true,
            "outlined" => finish.is_outlined = true,
            "colour-only" => finish.keeps_opacity = true,
            "butt" => finish.cap = Cap::Butt,
            "square" => finish.cap = Cap::Square,
            "round" => finish.join = Join::Round,
            "bevel" => finish.join = Join::Bevel,
            "replace" => finish.blend = Blend::Replace,
            "add" => finish.blend = Blend::Add,
            "subtract" => finish.blend = Blend::Subtract,
            "multiply" => finish.blend = Blend::Multiply,
            "least" => finish.blend = Blend::Least,
            "most" => finish.blend = Blend::Most,
            "key-out" => finish.blend = Blend::KeyOut,
            _ => return Err(vm.new_value_error(format!("no finish is called {word}"))),
        }
    }
    Ok(finish)
}
