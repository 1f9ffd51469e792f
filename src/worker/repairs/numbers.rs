//! Rounding, dividing, raising and adding up floats, and reading digits of other scripts.

use std::sync::OnceLock;

use rustpython_vm::builtins::{PyFloat, PyInt, PyStr, PyTypeRef};
use rustpython_vm::convert::ToPyObject;
use rustpython_vm::function::FuncArgs;
use rustpython_vm::protocol::PyNumberTernaryFunc;
use rustpython_vm::{AsObject, PyObject, PyObjectRef, PyResult, TryFromObject, VirtualMachine};

use super::{replace_function, replace_method};
use crate::worker::slots::NewSlot;

static STOCK_POWER: OnceLock<Option<PyNumberTernaryFunc>> = OnceLock::new();

/// From now on `range` takes floats, as it does in the Python of Processing, where `width / 2` is whole besides.
pub fn truncate_in_ranges(vm: &VirtualMachine) {
    wrap_slot!(vm.ctx.types.range_type, new: NewSlot, [], vm, |stock, class, arguments, vm| {
        let mut arguments = arguments;
        for bound in arguments.args.iter_mut().filter(|bound| bound.downcastable::<PyFloat>()) {
            *bound = bound.try_int(vm)?.into();
        }
        stock(class, arguments, vm)
    });
}

pub fn install(vm: &VirtualMachine) -> PyResult<()> {
    let types = &vm.ctx.types;
    replace_method(types.float_type, "__round__", round, vm);
    replace_method(types.bool_type, "__round__", round_bool, vm);
    let slots = &types.float_type.slots.as_number;
    for slot in [&slots.floor_divide, &slots.right_floor_divide] {
        slot.store(Some(|a, b, vm| divide(a, b, vm, |quotient, _| quotient.to_pyobject(vm))));
    }
    for slot in [&slots.remainder, &slots.right_remainder] {
        slot.store(Some(|a, b, vm| divide(a, b, vm, |_, remainder| remainder.to_pyobject(vm))));
    }
    for slot in [&slots.divmod, &slots.right_divmod] {
        slot.store(Some(|a, b, vm| divide(a, b, vm, |quotient, remainder| (quotient, remainder).to_pyobject(vm))));
    }
    STOCK_POWER.get_or_init(|| slots.power.swap(Some(power)));
    slots.right_power.store(Some(power));
    wrap_slot!(types.int_type, new: NewSlot, [], vm, |stock, class, arguments, vm| int(stock, class, arguments, vm));
    replace_function("sum", sum, vm)
}

/// Rounds the exact decimal value, so that `round(2.675, 2)` is 2.67.
fn round(stock: &PyObject, arguments: FuncArgs, vm: &VirtualMachine) -> PyResult {
    if let [number, digits] = &arguments.args[..]
        && let Some(number) = number.downcast_ref::<PyFloat>().map(|number| number.to_f64())
        && let Ok(places) = i16::try_from_object(vm, digits.clone())
    {
        if let Ok(places) = usize::try_from(places) {
            return Ok(format!("{number:.places$}").parse().unwrap_or(number).to_pyobject(vm));
        }
        // From here on a float has no digits that rounding to tens or hundreds could change.
        if number.abs() >= 10_f64.powi(17 - i32::from(places)) {
            return Ok(number.to_pyobject(vm));
        }
    }
    stock.call(arguments, vm)
}

fn round_bool(stock: &PyObject, mut arguments: FuncArgs, vm: &VirtualMachine) -> PyResult {
    if let Some(flag) = arguments.args.first_mut() {
        *flag = vm.ctx.new_int(u8::from(flag.is(&vm.ctx.true_value))).into();
    }
    stock.call(arguments, vm)
}

/// `None` for anything but a float or a whole number.
fn operand(object: &PyObject, vm: &VirtualMachine) -> PyResult<Option<f64>> {
    if let Some(number) = object.downcast_ref::<PyFloat>() {
        return Ok(Some(number.to_f64()));
    }
    object.downcastable::<PyInt>().then(|| Ok(object.try_float(vm)?.to_f64())).transpose()
}

fn divide(a: &PyObject, b: &PyObject, vm: &VirtualMachine, give: impl Fn(f64, f64) -> PyObjectRef) -> PyResult {
    let Some((a, b)) = operand(a, vm)?.zip(operand(b, vm)?) else { return Ok(vm.ctx.not_implemented()) };
    if b == 0.0 {
        return Err(vm.new_zero_division_error("division by zero"));
    }
    // The remainder is exact, and the quotient follows from it.
    let mut remainder = a % b;
    let mut quotient = ((a - remainder) / b).round();
    if remainder == 0.0 {
        remainder = 0_f64.copysign(b);
    } else if (remainder < 0.0) != (b < 0.0) {
        remainder += b;
        quotient -= 1.0;
    }
    Ok(give(if quotient == 0.0 { 0_f64.copysign(a / b) } else { quotient }, remainder))
}

fn power(base: &PyObject, exponent: &PyObject, modulus: &PyObject, vm: &VirtualMachine) -> PyResult {
    let Some(Some(stock)) = STOCK_POWER.get() else { return Ok(vm.ctx.not_implemented()) };
    let result = stock(base, exponent, modulus, vm)?;
    let is_finite =
        |number: &PyObject| number.downcast_ref::<PyFloat>().is_none_or(|number| number.to_f64().is_finite());
    if !is_finite(&result) && is_finite(base) && is_finite(exponent) {
        let arguments = vec![34.to_pyobject(vm), "Numerical result out of range".to_pyobject(vm)];
        return Err(vm.invoke_exception(vm.ctx.exceptions.overflow_error.to_owned(), arguments)?);
    }
    Ok(result)
}

/// Reads digits such as the full-width ones that a Chinese input method types.
fn int(stock: NewSlot, class: PyTypeRef, mut arguments: FuncArgs, vm: &VirtualMachine) -> PyResult {
    if let Some(first) = arguments.args.first_mut()
        && let Some(text) = first.downcast_ref::<PyStr>().and_then(|text| text.to_str()).filter(|text| !text.is_ascii())
    {
        let decimal = vm.import("unicodedata", 0)?.get_attr("decimal", vm)?;
        let as_ascii = |character: char| -> PyResult<String> {
            Ok(decimal.call((character, character), vm)?.str(vm)?.to_string())
        };
        *first = text.chars().map(as_ascii).collect::<PyResult<String>>()?.to_pyobject(vm);
    }
    stock(class, arguments, vm)
}

/// Keeps what each addition of floats rounds away and adds it at the end, so ten tenths make 1.0.
fn sum(stock: &PyObject, mut arguments: FuncArgs, vm: &VirtualMachine) -> PyResult {
    let Some(first) = arguments.args.first_mut() else { return stock.call(arguments, vm) };
    // Given nothing to add, the stock function checks its arguments and hands back the start.
    let items = std::mem::replace(first, vm.ctx.empty_tuple.clone().into());
    let mut total = stock.call(arguments, vm)?;
    let float = |object: &PyObject| object.downcast_ref_if_exact::<PyFloat>(vm).map(|number| number.to_f64());
    let with_lost = |total: PyObjectRef, lost: f64| match float(&total) {
        Some(number) if lost != 0.0 && lost.is_finite() => (number + lost).to_pyobject(vm),
        _ => total,
    };
    let mut lost = 0.0;
    for item in items.get_iter(vm)?.iter_without_hint::<PyObjectRef>(vm)? {
        let item = item?;
        match float(&total).zip(float(&item)) {
            Some((a, b)) => {
                lost += if a.abs() >= b.abs() { a - (a + b) + b } else { b - (a + b) + a };
                total = (a + b).to_pyobject(vm);
            }
            None if item.downcastable::<PyInt>() => total = vm._add(&total, &item)?,
            None => total = vm._add(&with_lost(total, std::mem::take(&mut lost)), &item)?,
        }
    }
    Ok(with_lost(total, lost))
}
