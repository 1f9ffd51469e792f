//! Replaces single instructions in compiled code, and mends the jumps and tables around them.

use std::borrow::Borrow;

use num_complex::Complex64;
use rustpython_vm::builtins::PyCode;
use rustpython_vm::bytecode::{
    self, Arg, CodeUnit, ExceptionTableEntry, Instruction, OpArg, OpArgByte, OpArgState, PyCodeLocationInfoKind,
};
use rustpython_vm::compiler::core::SourceLocation;
use rustpython_vm::compiler::core::varint::{write_signed_varint, write_varint};
use rustpython_vm::{Py, PyObject, PyObjectRef, PyRef, VirtualMachine};

/// A replacement. It may push one more value than the instruction it replaces, and may use name 0.
pub enum Op {
    Plain(Instruction, u32),
    /// Loads a constant with these real and imaginary parts.
    Complex(f64, f64),
}

/// It is given an instruction, its argument, and the instruction that follows.
type Replace<'a> = &'a dyn Fn(&PyCode, Instruction, u32, Option<Instruction>) -> Option<Vec<Op>>;
pub type Location = (SourceLocation, SourceLocation);

struct Item {
    instruction: Instruction,
    argument: u32,
    /// For a jump, the unit of the old code that it goes to.
    target: Option<usize>,
    location: Location,
}

impl Item {
    fn size(&self) -> usize {
        OpArg::new(self.argument).instr_size() + self.instruction.cache_entries()
    }
}

/// `None` if nothing is replaced, in this code or in the code inside it.
pub fn rewrite(code: &Py<PyCode>, vm: &VirtualMachine, replace: Replace) -> Option<PyRef<PyCode>> {
    let mut constants: Vec<PyObjectRef> =
        code.constants.iter().map(|constant| Borrow::<PyObject>::borrow(constant).to_owned()).collect();
    let mut is_changed = false;
    for constant in &mut constants {
        if let Some(inner) = constant.downcast_ref::<PyCode>().and_then(|inner| rewrite(inner, vm, replace)) {
            (*constant, is_changed) = (inner.into(), true);
        }
    }
    // `first[unit]` is the first of the items that the old instruction at that unit became.
    let (mut items, mut first) = (Vec::new(), Vec::new());
    let (mut added, mut state) = (Vec::new(), OpArgState::default());
    while let Some(&unit) = code.instructions.get(first.len()) {
        let (instruction, argument) = state.get(CodeUnit::new(unit.op.deoptimize(), unit.arg));
        let (argument, location) = (u32::from(argument), code.locations[first.len()]);
        first.resize(first.len() + 1 + instruction.cache_entries(), items.len());
        if matches!(instruction, Instruction::ExtendedArg) {
            continue;
        }
        let next = code.instructions.get(first.len()).map(|unit| unit.op.deoptimize());
        let Some(replacement) = replace(code, instruction, argument, next) else {
            let target = direction(instruction).map(|sign| first.len().saturating_add_signed(sign * argument as isize));
            items.push(Item { instruction, argument: if target.is_some() { 0 } else { argument }, target, location });
            continue;
        };
        is_changed = true;
        for op in replacement {
            let (instruction, argument) = match op {
                Op::Plain(instruction, argument) => (instruction, argument),
                Op::Complex(real, imaginary) => {
                    let number = Complex64::new(real, imaginary);
                    let place = added.iter().position(|&other| other == number).unwrap_or(added.len());
                    added.resize(added.len().max(place + 1), number);
                    (Instruction::LoadConst { consti: Arg::marker() }, (constants.len() + place) as u32)
                }
            };
            items.push(Item { instruction, argument, target: None, location });
        }
    }
    if !is_changed {
        return None;
    }
    first.push(items.len());
    constants.extend(added.into_iter().map(|number| vm.ctx.new_complex(number).into()));
    let mut new = code.code.clone();
    new.source_path = code.source_path();
    new.constants = constants.into_iter().map(Into::into).collect();
    new.max_stackdepth += 1;
    if new.names.is_empty() {
        new.names = Box::new([vm.ctx.intern_str("_")]);
    }
    let starts = lay_out(&mut items, &first);
    let moved = |unit: u32| starts[first[(unit as usize).min(first.len() - 1)]] as u32;
    let handlers = bytecode::decode_exception_table(&code.exceptiontable).into_iter().map(|entry| {
        ExceptionTableEntry { start: moved(entry.start), end: moved(entry.end), target: moved(entry.target), ..entry }
    });
    new.exceptiontable = bytecode::encode_exception_table(&handlers.collect::<Vec<_>>());
    new.instructions = items.iter().flat_map(units).collect();
    new.locations = items.iter().flat_map(|item| std::iter::repeat_n(item.location, item.size())).collect();
    new.linetable = line_table(&new.locations, new.first_line_number.map_or(0, |line| line.get()));
    Some(vm.ctx.new_code(new))
}

/// Which way a jump counts, from the unit that follows it.
fn direction(instruction: Instruction) -> Option<isize> {
    use Instruction::*;
    match instruction {
        JumpBackward { .. } | JumpBackwardNoInterrupt { .. } => Some(-1),
        JumpForward { .. } | ForIter { .. } | Send { .. } => Some(1),
        PopJumpIfFalse { .. } | PopJumpIfTrue { .. } | PopJumpIfNone { .. } | PopJumpIfNotNone { .. } => Some(1),
        _ => None,
    }
}

/// Sets the jumps, and gives the unit at which each item starts. A longer jump may take more units.
fn lay_out(items: &mut [Item], first: &[usize]) -> Vec<usize> {
    loop {
        let ends = items.iter().scan(0, |end, item| {
            *end += item.size();
            Some(*end)
        });
        let starts: Vec<_> = std::iter::once(0).chain(ends).collect();
        let mut has_grown = false;
        for (index, item) in items.iter_mut().enumerate() {
            if let Some(target) = item.target {
                item.argument = starts[first[target]].abs_diff(starts[index + 1]) as u32;
                has_grown |= item.size() != starts[index + 1] - starts[index];
            }
        }
        if !has_grown {
            return starts;
        }
    }
}

fn units(item: &Item) -> impl Iterator<Item = CodeUnit> + use<> {
    let (high, low) = OpArg::new(item.argument).split();
    let cache = CodeUnit::new(Instruction::Cache, OpArgByte::NULL);
    high.map(|byte| CodeUnit::new(Instruction::ExtendedArg, byte))
        .chain([CodeUnit::new(item.instruction, low)])
        .chain(std::iter::repeat_n(cache, item.instruction.cache_entries()))
}

/// CPython's format, with every entry in its long form.
fn line_table(locations: &[Location], mut line: usize) -> Box<[u8]> {
    let mut table = Vec::new();
    for run in locations.chunk_by(|one, other| one == other).flat_map(|run| run.chunks(8)) {
        let (start, end) = run[0];
        table.push(0x80 | (PyCodeLocationInfoKind::Long as u8) << 3 | (run.len() - 1) as u8);
        write_signed_varint(&mut table, start.line.get() as i32 - line as i32);
        line = start.line.get();
        for number in [end.line.get().saturating_sub(line), start.character_offset.get(), end.character_offset.get()] {
            write_varint(&mut table, number as u32);
        }
    }
    table.into()
}
