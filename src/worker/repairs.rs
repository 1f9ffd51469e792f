//! Replaces built-in methods whose results differ from CPython's in ways that beginners meet.

use rustpython_vm::builtins::{PyBaseExceptionRef, PyFloat, PyStr, PyStrRef, PyType};
use rustpython_vm::function::{FuncArgs, PyMethodFlags};
use rustpython_vm::{AsObject, Py, PyObjectRef, PyResult, TryFromObject, VirtualMachine};

/// Gets the stock method first, then the object and the call's one argument.
type Repair = fn(&PyObjectRef, PyObjectRef, PyObjectRef, &VirtualMachine) -> PyResult;

pub fn install(vm: &VirtualMachine) {
    let types = &vm.ctx.types;
    replace(types.float_type, "__round__", round, vm);
    replace(types.float_type, "__format__", format_float, vm);
    replace(types.bool_type, "__format__", format_bool, vm);
    replace(types.str_type, "__format__", format_text, vm);
    replace(types.str_type, "zfill", zfill, vm);
    replace(types.str_type, "join", join, vm);
    // Reworded here, not in the traceback, because a program may catch these and print them.
    let errors = &vm.ctx.exceptions;
    for class in
        [errors.type_error, errors.index_error, errors.value_error, errors.unbound_local_error, errors.recursion_error]
    {
        let definition = vm.ctx.new_method_def("__str__", reworded, PyMethodFlags::METHOD, None);
        class.set_attr(vm.ctx.intern_str("__str__"), definition.build_method(class, vm).into());
    }
}

fn reworded(error: PyBaseExceptionRef, vm: &VirtualMachine) -> PyResult<PyStrRef> {
    let message = vm.call_method(vm.ctx.exceptions.exception_type.as_object(), "__str__", (error.clone(),))?.str(vm)?;
    Ok(match super::failure::code_at_fault(&error).zip(message.to_str()) {
        Some((code, text)) => vm.ctx.new_str(super::wording::runtime(&error.class().name(), text.to_owned(), &code)),
        None => message,
    })
}

/// Says which item is not a string.
fn join(stock: &PyObjectRef, separator: PyObjectRef, items: PyObjectRef, vm: &VirtualMachine) -> PyResult {
    let Ok(iterator) = items.get_iter(vm) else { return Err(vm.new_type_error("can only join an iterable")) };
    let items: Vec<PyObjectRef> = iterator.iter_without_hint(vm)?.collect::<PyResult<_>>()?;
    match items.iter().position(|item| !item.downcastable::<PyStr>()) {
        Some(index) => Err(vm.new_type_error(format!(
            "sequence item {index}: expected str instance, {} found",
            items[index].class().name()
        ))),
        None => stock.call((separator, vm.ctx.new_list(items)), vm),
    }
}

fn replace(class: &'static Py<PyType>, name: &'static str, repair: Repair, vm: &VirtualMachine) {
    let Some(stock) = class.get_attr(vm.ctx.intern_str(name)) else { return };
    let method = move |arguments: FuncArgs, vm: &VirtualMachine| match &arguments.args[..] {
        [object, argument] if arguments.kwargs.is_empty() => repair(&stock, object.clone(), argument.clone(), vm),
        _ => stock.call(arguments, vm),
    };
    let definition = vm.ctx.new_method_def(name, method, PyMethodFlags::METHOD, None);
    class.set_attr(vm.ctx.intern_str(name), definition.build_method(class, vm).into());
}

/// Rounds the exact decimal value, so that `round(2.675, 2)` is 2.67.
fn round(stock: &PyObjectRef, number: PyObjectRef, digits: PyObjectRef, vm: &VirtualMachine) -> PyResult {
    let places = u8::try_from_object(vm, digits.clone()).map(usize::from);
    match (number.downcast_ref::<PyFloat>().map(|number| number.to_f64()), places) {
        (Some(number), Ok(places)) => {
            Ok(vm.ctx.new_float(format!("{number:.places$}").parse().unwrap_or(number)).into())
        }
        _ => stock.call((number, digits), vm),
    }
}

/// The part of a format before its precision, the precision, and the type letter if any.
fn precision(format: &PyObjectRef) -> Option<(&str, usize, &str)> {
    let (before, rest) = format.downcast_ref::<PyStr>()?.to_str()?.rsplit_once('.')?;
    let (digits, kind) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
    Some((before, digits.parse().ok()?, kind))
}

/// With a precision and no type, a whole number keeps its `.0`.
fn format_float(stock: &PyObjectRef, number: PyObjectRef, format: PyObjectRef, vm: &VirtualMachine) -> PyResult {
    if let Some((before, digits, "")) = precision(&format) {
        let plain = stock.call((number.clone(), format!(".{digits}")), vm)?.str(vm)?.to_string();
        if let Ok(whole) = plain.parse::<i64>() {
            return stock.call((whole as f64, format!("{before}.1f")), vm);
        }
    }
    stock.call((number, format), vm)
}

/// Any format at all makes a `bool` a number.
fn format_bool(stock: &PyObjectRef, flag: PyObjectRef, format: PyObjectRef, vm: &VirtualMachine) -> PyResult {
    if PyStrRef::try_from_object(vm, format.clone())?.is_empty() {
        return stock.call((flag, format), vm);
    }
    vm.call_method(vm.ctx.new_int(u8::from(flag.is(&vm.ctx.true_value))).as_object(), "__format__", (format,))
}

/// A precision counts characters, not bytes.
fn format_text(stock: &PyObjectRef, text: PyObjectRef, format: PyObjectRef, vm: &VirtualMachine) -> PyResult {
    match (text.downcast_ref::<PyStr>().and_then(|text| text.to_str()), precision(&format)) {
        (Some(whole), Some((before, length, "" | "s"))) => {
            stock.call((whole.chars().take(length).collect::<String>(), before), vm)
        }
        _ => stock.call((text, format), vm),
    }
}

/// The width counts characters, not bytes.
fn zfill(stock: &PyObjectRef, text: PyObjectRef, width: PyObjectRef, vm: &VirtualMachine) -> PyResult {
    let extra = text.downcast_ref::<PyStr>().map_or(0, |text| text.byte_len() - text.char_len());
    stock.call((text, isize::try_from_object(vm, width)?.saturating_add_unsigned(extra)), vm)
}
