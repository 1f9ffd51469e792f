//! The instructions that change something without asking its class, and what they are rewritten to.
//!
//! Each becomes a store to an attribute of a complex constant, whose slot is filled here. As with
//! probes, that needs no name that the program could see.

use std::sync::atomic::{AtomicBool, Ordering};

use rustpython_vm::builtins::{PyCode, PyComplex, PyDict, PyList, PyStr};
use rustpython_vm::bytecode::{Arg, CO_FAST_FREE, Instruction};
use rustpython_vm::compiler::Mode;
use rustpython_vm::function::{FuncArgs, PySetterValue};
use rustpython_vm::{AsObject, Py, PyObject, PyRef, PyResult, VirtualMachine};

use super::super::changes::Entry;
use super::super::stack::with_frame;
use super::super::with;
use super::attributes::AttributeSlot;
use super::{dicts, doubt, lists};
use crate::protocol::Effect;
use crate::worker::bytecode::{self, Op};

/// The real part of every such constant. No literal has one.
const MAGIC: f64 = -7.123_456_789e-302;

/// The imaginary parts. One that is not negative is a function's slot; a half more means that a
/// comprehension borrows it.
const ITEM: f64 = -1.0;
const GLOBAL: f64 = -2.0;

static IS_INSTALLED: AtomicBool = AtomicBool::new(false);

pub fn install(vm: &VirtualMachine) -> PyResult<()> {
    IS_INSTALLED.store(true, Ordering::Relaxed);
    wrap_slot!(vm.ctx.types.complex_type, setattro: AttributeSlot, [], vm, |stock, number, name, value, vm| {
        match number.downcast_ref::<PyComplex>().map(|number| number.to_complex64()) {
            Some(signal) if signal.re == MAGIC => receive(signal.im, name, value, vm),
            _ => stock(number, name, value, vm),
        }
    });
    wrap_function(vm.builtins.as_object(), "exec", |stock, arguments, vm| run(stock, arguments, Mode::Exec, vm), vm)?;
    wrap_function(vm.builtins.as_object(), "eval", |stock, arguments, vm| run(stock, arguments, Mode::Eval, vm), vm)?;
    let operator = vm.import("_operator", 0)?;
    for name in ["setitem", "delitem"] {
        wrap_function(&operator, name, change_item, vm)?;
    }
    Ok(())
}

/// The same code, but reporting its stores if anything is watching. Only the student's has
/// variables that are shown.
pub fn reporting(code: PyRef<PyCode>, is_students: bool, vm: &VirtualMachine) -> PyRef<PyCode> {
    if !IS_INSTALLED.load(Ordering::Relaxed) {
        return code;
    }
    let signal = |number: f64| Op::Complex(MAGIC, number);
    let store = |name| Op::Plain(Instruction::StoreAttr { namei: Arg::marker() }, name);
    let delete = |name| Op::Plain(Instruction::DeleteAttr { namei: Arg::marker() }, name);
    // The interpreter makes and frees a list several times as quickly as a tuple.
    let pack = |count| Op::Plain(Instruction::BuildList { count: Arg::marker() }, count);
    let rewritten = bytecode::rewrite(&code, vm, &|code, instruction, argument, next| {
        let same = || Op::Plain(instruction, argument);
        let before = |slots: &[u32], more: f64| {
            let signals = slots.iter().flat_map(|&slot| [signal(f64::from(slot) + more), delete(0)]);
            is_students.then(|| signals.chain([same()]).collect())
        };
        // Neither a module's hidden slots nor a generator expression's are on show.
        let is_function = !code.obj_name.as_str().starts_with('<') || code.obj_name.as_str() == "<lambda>";
        match instruction {
            Instruction::BuildTuple { .. } if matches!(next?, Instruction::UnpackSequence { .. }) => {
                Some(vec![pack(argument)])
            }
            Instruction::StoreSubscr => Some(vec![pack(3), signal(ITEM), store(0)]),
            Instruction::DeleteSubscr => Some(vec![pack(2), signal(ITEM), store(0)]),
            Instruction::StoreGlobal { .. } => Some(vec![signal(GLOBAL), store(argument)]),
            Instruction::DeleteGlobal { .. } => Some(vec![same(), signal(GLOBAL), delete(argument)]),
            Instruction::StoreDeref { .. } | Instruction::DeleteDeref { .. } => before(&[argument], 0.0),
            _ if !is_function => None,
            Instruction::StoreFast { .. } | Instruction::DeleteFast { .. } => before(&[argument], 0.0),
            Instruction::StoreFastLoadFast { .. } => before(&[argument >> 4], 0.0),
            Instruction::StoreFastStoreFast { .. } => before(&[argument >> 4, argument & 15], 0.0),
            Instruction::LoadFastAndClear { .. } => before(&[argument], 0.5),
            _ => None,
        }
    });
    rewritten.unwrap_or(code)
}

#[inline(always)]
fn receive(signal: f64, name: &Py<PyStr>, value: PySetterValue, vm: &VirtualMachine) -> PyResult<()> {
    match value {
        PySetterValue::Delete if signal >= 0.0 => {
            let slot = signal as usize;
            with(|recorder| match recorder.aside {
                None => recorder.stack.expect_store(slot, signal > slot as f64, vm),
                // A closure's variable lasts beyond the call, and may be in no frame.
                Some(_) if is_free(slot, vm) => recorder.suspect(Effect::Changed),
                Some(_) => {}
            });
            Ok(())
        }
        PySetterValue::Delete => {
            dicts::report(vm.current_globals().as_object(), Entry::Removed(name.as_object()), vm);
            Ok(())
        }
        PySetterValue::Assign(value) if signal == GLOBAL => {
            set_item(vm.current_globals().as_object(), name.as_object(), Some(&value), vm)
        }
        PySetterValue::Assign(operands) => match &*operands.try_downcast_ref::<PyList>(vm)?.borrow_vec() {
            [value, container, key] => set_item(container, key, Some(value), vm),
            [container, key] => set_item(container, key, None, vm),
            _ => Ok(()),
        },
    }
}

fn is_free(slot: usize, vm: &VirtualMachine) -> bool {
    with_frame(None, vm, |_, frame| frame.code.localspluskinds.get(slot).is_some_and(|kind| kind & CO_FAST_FREE != 0))
        == Some(true)
}

/// The interpreter's own `set_item` and `del_item` go round the slot of a plain dictionary.
#[inline(always)]
fn set_item(container: &PyObject, key: &PyObject, value: Option<&PyObject>, vm: &VirtualMachine) -> PyResult<()> {
    let stock = || match value {
        Some(value) => container.set_item(key, value.to_owned(), vm),
        None => container.del_item(key, vm),
    };
    if container.class().is(vm.ctx.types.dict_type) {
        return dicts::change(container, key, value, vm, stock);
    }
    value.and_then(|value| lists::store(container, key, value, vm)).map_or_else(stock, Ok)
}

fn change_item(stock: &PyObject, arguments: FuncArgs, vm: &VirtualMachine) -> PyResult {
    match &arguments.args[..] {
        [dict, key, value @ ..] if dict.class().is(vm.ctx.types.dict_type) => {
            let operation = || stock.call(arguments.clone(), vm).map(drop);
            dicts::change(dict, key, value.first().map(|value| &**value), vm, operation).map(|()| vm.ctx.none())
        }
        _ => stock.call(arguments, vm),
    }
}

/// Every module is run by `exec`, so this reaches the standard library too.
fn run(stock: &PyObject, mut arguments: FuncArgs, mode: Mode, vm: &VirtualMachine) -> PyResult {
    if let Some(source) = arguments.args.first_mut() {
        // What does not compile is left to the stock function, to raise the error.
        let compile = || {
            let text = source.downcast_ref::<PyStr>()?.to_str()?;
            let text = if matches!(mode, Mode::Eval) { text.trim_start() } else { text };
            vm.compile(text, mode, "<string>".to_owned()).ok()
        };
        if let Some(code) = source.clone().downcast::<PyCode>().ok().or_else(compile) {
            *source = reporting(code, false, vm).into();
        }
    }
    let globals = arguments.args.get(1).or_else(|| arguments.kwargs.get("globals")).cloned();
    let Some(globals) = globals.and_then(|globals| globals.downcast::<PyDict>().ok()) else {
        return stock.call(arguments, vm);
    };
    // The stock function adds `__builtins__` unseen.
    if !globals.contains_key("__builtins__", vm) {
        doubt(globals.get_id());
    }
    stock.call(arguments, vm).inspect(|_| _ = dicts::watch_order(&globals, vm))
}

fn wrap_function(
    module: &PyObject,
    name: &'static str,
    hook: fn(&PyObject, FuncArgs, &VirtualMachine) -> PyResult,
    vm: &VirtualMachine,
) -> PyResult<()> {
    let stock = module.get_attr(name, vm)?;
    let function = move |arguments: FuncArgs, vm: &VirtualMachine| hook(&stock, arguments, vm);
    module.set_attr(name, vm.new_function(name, function), vm)
}
