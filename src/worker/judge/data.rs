//! Quick ways with the plain data that most cases are made of. None runs the answer's code.

use rustc_hash::{FxHashMap, FxHashSet};
use rustpython_vm::builtins::{PyDict, PyFloat, PyInt, PyList, PySet, PyStr, PyTuple};
use rustpython_vm::convert::ToPyObject;
use rustpython_vm::types::PyTypeFlags;
use rustpython_vm::{AsObject, PyObject, PyObjectRef, PyResult, VirtualMachine};
use serde_json::Value;

/// Anything deeper or larger, such as a list that holds itself, takes the general way.
const DEEPEST: usize = 32;
const MOST_PARTS: usize = 1_000_000;

fn is_atom(object: &PyObject, vm: &VirtualMachine) -> bool {
    let types = &vm.ctx.types;
    let atoms = [types.str_type, types.int_type, types.none_type, types.bool_type, types.float_type];
    atoms.iter().any(|class| object.class().is(*class))
}

/// The items of a list or tuple that is not of a subclass.
fn row(object: &PyObject, vm: &VirtualMachine) -> Option<Vec<PyObjectRef>> {
    match object.downcast_ref_if_exact::<PyList>(vm) {
        Some(list) => Some(list.borrow_vec().to_vec()),
        None => object.downcast_ref_if_exact::<PyTuple>(vm).map(|tuple| tuple.to_vec()),
    }
}

fn entries(dictionary: &rustpython_vm::Py<PyDict>) -> Vec<PyObjectRef> {
    dictionary.into_iter().flat_map(|(key, value)| [key, value]).collect()
}

/// Whether a value is built-in data throughout, so that its `repr` is Python that makes it.
pub fn is_plain(object: PyObjectRef, vm: &VirtualMachine) -> bool {
    let mut pending = vec![(object, 0)];
    for _ in 0..MOST_PARTS {
        let Some((object, depth)) = pending.pop() else { return true };
        if is_atom(&object, vm) {
            if object.downcast_ref::<PyFloat>().is_some_and(|number| !number.to_f64().is_finite()) {
                return false;
            }
            continue;
        }
        let parts = row(&object, vm)
            .or_else(|| object.downcast_ref_if_exact::<PyDict>(vm).map(entries))
            .or_else(|| object.downcast_ref_if_exact::<PySet>(vm).map(|set| set.elements()));
        match parts {
            Some(parts) if depth < DEEPEST => pending.extend(parts.into_iter().map(|part| (part, depth + 1))),
            _ => return false,
        }
    }
    false
}

/// Whether two nests of lists and tuples are exactly alike. False says nothing about other values.
pub fn identical(first: PyObjectRef, second: PyObjectRef, vm: &VirtualMachine) -> PyResult<bool> {
    let mut pending = vec![(first, second, 0)];
    for _ in 0..MOST_PARTS {
        let Some((first, second, depth)) = pending.pop() else { return Ok(true) };
        if !first.class().is(second.class()) {
            return Ok(false);
        }
        match row(&first, vm).zip(row(&second, vm)) {
            Some((first, second)) if first.len() == second.len() && depth < DEEPEST => {
                pending.extend(first.into_iter().zip(second).map(|(first, second)| (first, second, depth + 1)));
            }
            None if is_atom(&first, vm) && vm.bool_eq(&first, &second)? => {}
            _ => return Ok(false),
        }
    }
    Ok(false)
}

/// `copy.deepcopy`.
pub fn clone(object: PyObjectRef, vm: &VirtualMachine) -> PyResult {
    match clone_rows(&object, &mut FxHashMap::default(), 0, vm) {
        Some(copy) => Ok(copy),
        None => vm.call_method(&*vm.import("copy", 0)?, "deepcopy", (object,)),
    }
}

fn clone_rows(
    object: &PyObject,
    copies: &mut FxHashMap<usize, PyObjectRef>,
    depth: usize,
    vm: &VirtualMachine,
) -> Option<PyObjectRef> {
    if is_atom(object, vm) {
        return Some(object.to_owned());
    }
    if let Some(copy) = copies.get(&object.get_id()) {
        return Some(copy.clone());
    }
    let items = row(object, vm).filter(|_| depth < DEEPEST)?;
    let items = items.iter().map(|item| clone_rows(item, copies, depth + 1, vm)).collect::<Option<_>>()?;
    let copy: PyObjectRef =
        if object.downcastable::<PyList>() { vm.ctx.new_list(items).into() } else { vm.ctx.new_tuple(items).into() };
    copies.insert(object.get_id(), copy.clone());
    Some(copy)
}

/// The identity of every list, dictionary and set in a value, once for each place that holds it.
pub fn containers_in(value: PyObjectRef, vm: &VirtualMachine) -> Vec<PyObjectRef> {
    let mut found = Vec::new();
    let mut entered = FxHashSet::default();
    let mut pending = vec![value];
    while let Some(value) = pending.pop().filter(|_| found.len() < MOST_PARTS) {
        if is_atom(&value, vm) {
            continue;
        }
        if value.downcastable::<PyList>() || value.downcastable::<PyDict>() || value.downcastable::<PySet>() {
            found.push(value.get_id().to_pyobject(vm));
        }
        if !entered.insert(value.get_id()) {
            continue;
        }
        if let Some(list) = value.downcast_ref::<PyList>() {
            pending.extend(list.borrow_vec().iter().cloned());
        } else if let Some(tuple) = value.downcast_ref::<PyTuple>() {
            pending.extend(tuple.iter().cloned());
        } else if let Some(dictionary) = value.downcast_ref::<PyDict>() {
            pending.extend(entries(dictionary));
        } else if value.class().slots.flags.has_feature(PyTypeFlags::HEAPTYPE) && !value.is_callable() {
            pending.extend(value.dict().iter().flat_map(|fields| entries(fields)));
        }
    }
    found
}

/// Reads a message that the judge has built of dictionaries and lists. Its text may hold anything.
pub fn read<T: serde::de::DeserializeOwned>(message: &PyObject, vm: &VirtualMachine) -> PyResult<T> {
    serde_json::from_value(json(message, vm)).map_err(|error| vm.new_value_error(error.to_string()))
}

fn json(object: &PyObject, vm: &VirtualMachine) -> Value {
    if let Some(text) = object.downcast_ref::<PyStr>() {
        text.to_string_lossy().into()
    } else if object.class().is(vm.ctx.types.bool_type) {
        object.is(&vm.ctx.true_value).into()
    } else if let Some(number) = object.downcast_ref::<PyInt>() {
        number.try_to_primitive::<u64>(vm).ok().into()
    } else if let Some(dictionary) = object.downcast_ref::<PyDict>() {
        let name = |key: &PyObject| json(key, vm).as_str().unwrap_or_default().to_owned();
        dictionary.into_iter().map(|(key, value)| (name(&key), json(&value, vm))).collect()
    } else {
        row(object, vm).map_or(Value::Null, |items| items.iter().map(|item| json(item, vm)).collect())
    }
}
