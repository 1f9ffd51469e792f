//! The mutators of `dict`, and the one of `OrderedDict` that goes round them.

use rustpython_vm::builtins::{PyDict, PyFunction, PyTuple, PyType};
use rustpython_vm::compiler::Mode;
use rustpython_vm::function::FuncArgs;
use rustpython_vm::protocol::PyIterReturn;
use rustpython_vm::{AsObject, Py, PyObject, PyObjectRef, PyResult, VirtualMachine};

use super::super::changes::Entry;
use super::super::with;
use super::{Call, ITEM_METHODS, InitSlot, OperatorSlot, StoreSlot, doubt, is_watched, keys, wrap_method};

pub fn install(vm: &VirtualMachine) {
    let dict = vm.ctx.types.dict_type;
    wrap_method(dict, "pop", by_key, vm);
    wrap_method(dict, "setdefault", by_key, vm);
    wrap_method(dict, "popitem", pop_item, vm);
    wrap_method(dict, "clear", |call| call.run().inspect(|_| doubt(call.object.get_id())), vm);
    wrap_method(
        dict,
        "update",
        |call| match call.given() {
            [] | [_] => update(call.object, call.given().first(), call.arguments, call.vm).map(|()| call.vm.ctx.none()),
            _ => call.run(),
        },
        vm,
    );
    wrap_slot!(dict, as_mapping.ass_subscript: StoreSlot, ITEM_METHODS, vm, |stock, dict, key, value, vm| {
        change(dict.obj, key, value.as_deref(), vm, || stock(dict, key, value.clone(), vm))
    });
    wrap_slot!(dict, as_number.inplace_or: OperatorSlot, ["__ior__"], vm, |stock, dict, other, vm| {
        if !dict.downcastable::<PyDict>() {
            return stock(dict, other, vm);
        }
        update(dict, Some(&other.to_owned()), &FuncArgs::default(), vm).map(|()| dict.to_owned())
    });
    wrap_slot!(dict, init: InitSlot, ["__init__"], vm, |stock, dict, arguments, vm| {
        if arguments.args.len() <= 1 && dict.downcastable::<PyDict>() && is_watched(&dict) {
            return update(&dict, arguments.args.first(), &arguments, vm);
        }
        stock(dict, arguments, vm)
    });
}

/// Wraps `move_to_end` if this is the namespace of `collections`. It stays a function, so that it looks the same.
pub fn watch_order(namespace: &Py<PyDict>, vm: &VirtualMachine) -> Option<()> {
    const WRAPPER: &str = "lambda self, key, last=True: moved(self, key, bool(last))";
    let name = vm.ctx.intern_str("move_to_end");
    let class =
        namespace.class().is(vm.ctx.types.dict_type).then(|| namespace.get_item_opt("OrderedDict", vm))?.ok()??;
    let class = class.downcast_ref::<PyType>()?;
    let stock = class.get_direct_attr(name)?;
    stock.downcast_ref::<PyFunction>()?.as_object().get_attr("__globals__", vm).ok()?.is(namespace).then_some(())?;

    let scope = vm.new_scope_with_builtins();
    let wrapper =
        vm.run_code_obj(vm.compile(WRAPPER, Mode::Eval, "<collections>".to_owned()).ok()?, scope.clone()).ok()?;
    for detail in ["__name__", "__qualname__", "__doc__"] {
        wrapper.set_attr(detail, stock.get_attr(detail, vm).ok()?, vm).ok()?;
    }
    let moved = move |dict: PyObjectRef, key: PyObjectRef, to_end: bool, vm: &VirtualMachine| {
        let (result, found) = keys::look_up(&key, || stock.call((dict.clone(), key.clone(), to_end), vm));
        result.inspect(|_| report(&dict, Entry::Moved { key: found.as_ref().unwrap_or(&key), to_end }, vm))
    };
    scope.globals.set_item("moved", vm.new_function("moved", moved).into(), vm).ok()?;
    class.set_attr(name, wrapper);
    Some(())
}

#[inline(always)]
fn length(dict: &PyObject) -> usize {
    dict.downcast_ref::<PyDict>().map_or(0, |entries| entries.__len__())
}

/// Runs an operation that stores `value` under `key`, or else deletes the key.
#[inline(always)]
pub fn change(
    dict: &PyObject,
    key: &PyObject,
    value: Option<&PyObject>,
    vm: &VirtualMachine,
    operation: impl FnOnce() -> PyResult<()>,
) -> PyResult<()> {
    let before = length(dict);
    let (result, found) = keys::look_up(key, operation);
    result?;
    let entry = match value {
        Some(value) if length(dict) > before => Entry::Added(key, Some(value)),
        Some(value) => Entry::Stored(found.as_deref().unwrap_or(key), value),
        None => Entry::Removed(found.as_deref().unwrap_or(key)),
    };
    report(dict, entry, vm);
    Ok(())
}

/// Does `dict[key] = value` as a plain dictionary would.
#[inline(always)]
pub fn store(dict: &PyObject, key: &PyObject, value: PyObjectRef, vm: &VirtualMachine) -> PyResult<()> {
    let slot = vm.ctx.types.dict_type.slots.as_mapping.ass_subscript.load();
    slot.map_or(Ok(()), |store| store(dict.mapping_unchecked(), key, Some(value), vm))
}

#[inline(always)]
pub fn report(dict: &PyObject, entry: Entry, vm: &VirtualMachine) {
    if with(|recorder| recorder.follow_entry(dict.get_id(), entry, length(dict), vm)) == Some(false) {
        keys::listen(dict, entry.key());
    }
}

/// For a method that may add its first argument as a key, or take it away.
fn by_key(call: Call) -> PyResult {
    let Some(key) = call.given().first() else { return call.run() };
    let before = length(call.object);
    let (result, found) = keys::look_up(key, || call.run());
    let value = result?;
    match length(call.object).cmp(&before) {
        std::cmp::Ordering::Less => report(call.object, Entry::Removed(found.as_ref().unwrap_or(key)), call.vm),
        std::cmp::Ordering::Greater => report(call.object, Entry::Added(key, Some(&value)), call.vm),
        std::cmp::Ordering::Equal => {}
    }
    Ok(value)
}

fn pop_item(call: Call) -> PyResult {
    let pair = call.run()?;
    if let Some(key) = pair.downcast_ref::<PyTuple>().and_then(|pair| pair.first()) {
        report(call.object, Entry::Removed(key), call.vm);
    }
    Ok(pair)
}

/// Does what the stock `update` does, in the same order, one entry at a time.
fn update(dict: &PyObject, source: Option<&PyObjectRef>, named: &FuncArgs, vm: &VirtualMachine) -> PyResult<()> {
    match source {
        None => {}
        Some(source) if let Some(entries) = source.downcast_ref_if_exact::<PyDict>(vm) => {
            let size = entries.size();
            entries.into_iter().try_for_each(|(key, value)| store(dict, &key, value, vm))?;
            if entries.size() != size {
                return Err(vm.new_runtime_error("dict mutated during update"));
            }
        }
        Some(source) if let Some(keys) = vm.get_attribute_opt(source.clone(), "keys")? => {
            let keys = keys.call((), vm)?.get_iter(vm)?;
            while let PyIterReturn::Return(key) = keys.next(vm)? {
                store(dict, &key, source.get_item(&*key, vm)?, vm)?;
            }
        }
        Some(source) => {
            let pairs = source.get_iter(vm)?;
            while let PyIterReturn::Return(pair) = pairs.next(vm)? {
                let [key, value] = unpack(&pair, vm)?;
                store(dict, &key, value, vm)?;
            }
        }
    }
    let mut named = named.kwargs.iter();
    named.try_for_each(|(name, value)| store(dict, vm.ctx.new_str(name.as_str()).as_object(), value.clone(), vm))
}

fn unpack(pair: &PyObject, vm: &VirtualMachine) -> PyResult<[PyObjectRef; 2]> {
    let parts = pair.get_iter(vm)?.iter_without_hint::<PyObjectRef>(vm)?.take(3).collect::<PyResult<Vec<_>>>()?;
    parts.try_into().map_err(|_| vm.new_value_error("Iterator must have exactly two elements"))
}
