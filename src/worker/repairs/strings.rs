//! String methods that count bytes where they should count characters, or know only ASCII.

use std::sync::OnceLock;

use rustpython_vm::builtins::{PyStr, PyStrRef};
use rustpython_vm::convert::ToPyObject;
use rustpython_vm::function::FuncArgs;
use rustpython_vm::{PyObject, PyObjectRef, PyResult, TryFromObject, VirtualMachine};

use super::replace_method;
use crate::recording::{is_printable, quote};

type Repr = fn(&PyObject, &VirtualMachine) -> PyResult<PyStrRef>;

static STOCK_REPR: OnceLock<Option<Repr>> = OnceLock::new();

pub fn install(vm: &VirtualMachine) {
    let class = vm.ctx.types.str_type;
    STOCK_REPR.get_or_init(|| class.slots.repr.swap(Some(repr)));
    replace_method(class, "__repr__", repr_method, vm);
    replace_method(class, "zfill", zfill, vm);
    replace_method(class, "join", join, vm);
    replace_method(class, "count", count, vm);
    replace_method(class, "replace", replace, vm);
    replace_method(class, "split", |stock, arguments, vm| split(stock, arguments, false, vm), vm);
    replace_method(class, "rsplit", |stock, arguments, vm| split(stock, arguments, true, vm), vm);
    replace_method(class, "swapcase", swapcase, vm);
    replace_method(class, "isdigit", isdigit, vm);
    replace_method(class, "isprintable", isprintable, vm);
}

fn text(object: &PyObject) -> Option<&str> {
    object.downcast_ref::<PyStr>()?.to_str()
}

/// The string that a method is called on, if it goes beyond ASCII.
fn wide_receiver(arguments: &FuncArgs) -> Option<&str> {
    let receiver = arguments.args.first()?.downcast_ref::<PyStr>()?;
    if receiver.isascii() { None } else { receiver.to_str() }
}

/// The interpreter's tables are too old to know that recent emoji can be printed.
fn repr(object: &PyObject, vm: &VirtualMachine) -> PyResult<PyStrRef> {
    match (text(object).filter(|text| !text.is_ascii()), STOCK_REPR.get()) {
        (None, Some(Some(stock))) => stock(object, vm),
        (text, _) => Ok(vm.ctx.new_str(quote(text.unwrap_or_default()))),
    }
}

fn repr_method(stock: &PyObject, arguments: FuncArgs, vm: &VirtualMachine) -> PyResult {
    match wide_receiver(&arguments) {
        Some(text) => Ok(quote(text).to_pyobject(vm)),
        None => stock.call(arguments, vm),
    }
}

fn isprintable(stock: &PyObject, arguments: FuncArgs, vm: &VirtualMachine) -> PyResult {
    match wide_receiver(&arguments) {
        Some(text) => Ok(text.chars().all(is_printable).to_pyobject(vm)),
        None => stock.call(arguments, vm),
    }
}

fn isdigit(stock: &PyObject, arguments: FuncArgs, vm: &VirtualMachine) -> PyResult {
    if wide_receiver(&arguments).is_some() && vm.call_method(&arguments.args[0], "isdecimal", ())?.is_true(vm)? {
        return Ok(true.to_pyobject(vm));
    }
    stock.call(arguments, vm)
}

fn swapcase(stock: &PyObject, arguments: FuncArgs, vm: &VirtualMachine) -> PyResult {
    let Some(text) = wide_receiver(&arguments) else { return stock.call(arguments, vm) };
    let mut swapped = String::new();
    for character in text.chars() {
        if character.is_uppercase() {
            swapped.extend(character.to_lowercase());
        } else {
            swapped.extend(character.to_uppercase());
        }
    }
    Ok(swapped.to_pyobject(vm))
}

fn zfill(stock: &PyObject, mut arguments: FuncArgs, vm: &VirtualMachine) -> PyResult {
    if let Some(extra) = wide_receiver(&arguments).map(|text| text.len() - text.chars().count())
        && let Some(width) = arguments.args.get_mut(1)
    {
        *width = isize::try_from_object(vm, width.clone())?.saturating_add_unsigned(extra).to_pyobject(vm);
    }
    stock.call(arguments, vm)
}

/// Says which item is not a string.
fn join(stock: &PyObject, arguments: FuncArgs, vm: &VirtualMachine) -> PyResult {
    let [separator, items] = &arguments.args[..] else { return stock.call(arguments, vm) };
    let Ok(iterator) = items.get_iter(vm) else { return Err(vm.new_type_error("can only join an iterable")) };
    let items: Vec<PyObjectRef> = iterator.iter_without_hint(vm)?.collect::<PyResult<_>>()?;
    match items.iter().position(|item| !item.downcastable::<PyStr>()) {
        Some(index) => Err(vm.new_type_error(format!(
            "sequence item {index}: expected str instance, {} found",
            items[index].class().name()
        ))),
        None => stock.call((separator.clone(), vm.ctx.new_list(items)), vm),
    }
}

/// The empty string is found between characters, not between bytes.
fn count(stock: &PyObject, mut arguments: FuncArgs, vm: &VirtualMachine) -> PyResult {
    if let Some(whole) = wide_receiver(&arguments)
        && arguments.args.get(1).and_then(|part| text(part)) == Some("")
    {
        arguments.args[0] = " ".repeat(whole.chars().count()).to_pyobject(vm);
    }
    stock.call(arguments, vm)
}

/// The stock method would put the new text in the middle of a character.
fn replace(stock: &PyObject, arguments: FuncArgs, vm: &VirtualMachine) -> PyResult {
    if let Some(whole) = wide_receiver(&arguments)
        && let [_, old, new, rest @ ..] = &arguments.args[..]
        && let (Some(""), Some(new)) = (text(old), text(new))
    {
        let most = limit(rest.first().or(arguments.kwargs.get("count")), vm)?;
        return Ok(whole.replacen("", new, most).to_pyobject(vm));
    }
    stock.call(arguments, vm)
}

/// A negative or absent number means no limit.
fn limit(given: Option<&PyObjectRef>, vm: &VirtualMachine) -> PyResult<usize> {
    let number = given.map_or(Ok(-1), |number| isize::try_from_object(vm, number.clone()))?;
    Ok(usize::try_from(number).unwrap_or(usize::MAX))
}

fn is_space(character: char) -> bool {
    character.is_whitespace() || ('\x1c'..='\x1f').contains(&character)
}

/// Without a separator, any space splits: a no-break one from a web page too.
fn split(stock: &PyObject, arguments: FuncArgs, from_right: bool, vm: &VirtualMachine) -> PyResult {
    let argument = |position: usize, name: &str| arguments.args.get(position).or(arguments.kwargs.get(name));
    let has_separator = argument(1, "sep").is_some_and(|separator| !vm.is_none(separator));
    let has_other_space = |whole: &&str| whole.contains(|c: char| is_space(c) && !c.is_ascii_whitespace());
    let whole = arguments.args.first().filter(|_| !has_separator).and_then(|whole| text(whole));
    let Some(mut rest) = whole.filter(has_other_space) else { return stock.call(arguments, vm) };
    let most = limit(argument(2, "maxsplit"), vm)?;
    let mut words = Vec::new();
    loop {
        rest = if from_right { rest.trim_end_matches(is_space) } else { rest.trim_start_matches(is_space) };
        if rest.is_empty() {
            break;
        }
        let cut = if from_right { rest.rsplit_once(is_space).map(|(a, b)| (b, a)) } else { rest.split_once(is_space) };
        let (word, others) = cut.filter(|_| words.len() < most).unwrap_or((rest, ""));
        words.push(word.to_pyobject(vm));
        rest = others;
    }
    if from_right {
        words.reverse();
    }
    Ok(vm.ctx.new_list(words).into())
}
