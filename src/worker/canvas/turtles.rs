//! What only turtles do: drawing marks that can be erased, and floating over them.

use std::cell::Cell;
use std::ops::Range;

use rustpython_vm::builtins::PyTupleRef;
use rustpython_vm::{PyResult, VirtualMachine};

use super::{announced, emit, pen};
use crate::canvas::Shape;
use crate::recording::{Edit, Event};
use crate::worker::recorder;

thread_local! {
    static MARKS: Cell<usize> = const { Cell::new(0) };
}

fn shape(packed: PyTupleRef, vm: &VirtualMachine) -> PyResult<Shape> {
    Ok(announced(&pen::packed_item(&packed, vm)?))
}

fn shapes(packed: Vec<PyTupleRef>, vm: &VirtualMachine) -> PyResult<Vec<Shape>> {
    packed.into_iter().map(|packed| shape(packed, vm)).collect()
}

/// Gives the mark's number. Without a shape, it keeps a place for one.
pub fn mark(packed: Option<PyTupleRef>, vm: &VirtualMachine) -> PyResult<usize> {
    match packed {
        Some(packed) => recorder::emit(&Event::Draw(Box::new(shape(packed, vm)?))),
        None => emit(Edit::Reserve),
    }
    Ok(MARKS.replace(MARKS.get() + 1))
}

pub fn place(number: usize, packed: PyTupleRef, vm: &VirtualMachine) -> PyResult<()> {
    shape(packed, vm).map(|shape| emit(Edit::Place(number, shape)))
}

pub fn erase(numbers: Vec<usize>) {
    let runs = numbers.chunk_by(|one, next| one.checked_add(1) == Some(*next));
    let runs: Vec<Range<usize>> = runs.map(|run| run[0]..run[0].saturating_add(run.len())).collect();
    if !runs.is_empty() {
        emit(Edit::Erase(runs));
    }
}

pub fn backdrop(packed: Vec<PyTupleRef>, vm: &VirtualMachine) -> PyResult<()> {
    shapes(packed, vm).map(|shapes| emit(Edit::Backdrop(shapes)))
}

pub fn dress(turtle: u32, packed: Vec<PyTupleRef>, vm: &VirtualMachine) -> PyResult<()> {
    shapes(packed, vm).map(|shapes| emit(Edit::Dress(turtle, shapes)))
}

pub fn pose(turtle: u32, pose: PyTupleRef, bearing: PyTupleRef, vm: &VirtualMachine) -> PyResult<()> {
    emit(Edit::Pose(turtle, pen::array(&pose, vm)?, pen::array(&bearing, vm)?));
    Ok(())
}

pub fn glide(turtle: u32, pose: PyTupleRef, trail: Option<PyTupleRef>, vm: &VirtualMachine) -> PyResult<()> {
    emit(Edit::Glide(turtle, pen::array(&pose, vm)?, trail.map(|line| shape(line, vm)).transpose()?));
    Ok(())
}
