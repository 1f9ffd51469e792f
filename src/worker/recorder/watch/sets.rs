//! The mutators of `set`.

use std::cmp::Ordering;

use rustpython_vm::builtins::{PyDict, PyFrozenSet, PySet, PyStr, PyTuple};
use rustpython_vm::function::ArgIterable;
use rustpython_vm::{AsObject, PyObject, PyObjectRef, PyResult, VirtualMachine};

use super::super::changes::Entry;
use super::super::{inspect, with};
use super::{Call, InitSlot, OperatorSlot, Reach, during, is_watched, keys, wrap_method};

pub fn install(vm: &VirtualMachine) {
    let set = vm.ctx.types.set_type;
    for name in ["add", "discard", "remove"] {
        wrap_method(
            set,
            name,
            |call| match call.given().first() {
                Some(member) => change(call.object, member, call.vm, || call.run()),
                None => call.run(),
            },
            vm,
        );
    }
    wrap_method(
        set,
        "pop",
        |call| call.run().inspect(|member| report(call.object, Entry::Removed(member), call.vm)),
        vm,
    );
    wrap_method(set, "update", |call| for_each_source(call, update), vm);
    wrap_method(set, "difference_update", |call| for_each_source(call, subtract), vm);
    wrap_method(set, "symmetric_difference_update", |call| for_each_source(call, toggle), vm);
    wrap_method(set, "intersection_update", |call| call.compare(), vm);
    wrap_method(set, "clear", |call| call.compare(), vm);
    wrap_slot!(set, as_number.inplace_or: OperatorSlot, ["__ior__"], vm, |stock, set, other, vm| {
        operate(stock, set, other, vm, |members| members.into_iter().try_for_each(|member| add(set, member, vm)))
    });
    wrap_slot!(set, as_number.inplace_subtract: OperatorSlot, ["__isub__"], vm, |stock, set, other, vm| {
        operate(stock, set, other, vm, |members| members.iter().try_for_each(|member| discard(set, member, vm)))
    });
    wrap_slot!(set, as_number.inplace_xor: OperatorSlot, ["__ixor__"], vm, |stock, set, other, vm| {
        operate(stock, set, other, vm, |members| members.into_iter().try_for_each(|member| flip(set, member, vm)))
    });
    wrap_slot!(set, as_number.inplace_and: OperatorSlot, ["__iand__"], vm, |stock, set, other, vm| {
        during(set, Reach::Whole, vm, || stock(set, other, vm))
    });
    wrap_slot!(set, init: InitSlot, ["__init__"], vm, |stock, set, arguments, vm| {
        during(&set, Reach::Whole, vm, || stock(set.clone(), arguments, vm))
    });
}

fn length(set: &PyObject, vm: &VirtualMachine) -> usize {
    let stock = vm.ctx.types.set_type.slots.as_sequence.length.load();
    stock.and_then(|length| length(set.sequence_unchecked(), vm).ok()).unwrap_or(0)
}

fn report(set: &PyObject, entry: Entry, vm: &VirtualMachine) {
    if with(|recorder| recorder.follow_entry(set.get_id(), entry, length(set, vm), vm)) == Some(false) {
        keys::listen(set, entry.key());
    }
}

/// Runs an operation that may add one member or take it away.
fn change<T>(set: &PyObject, member: &PyObject, vm: &VirtualMachine, operation: impl FnOnce() -> T) -> T {
    let before = length(set, vm);
    let (result, found) = keys::look_up(member, operation);
    match length(set, vm).cmp(&before) {
        Ordering::Less => report(set, Entry::Removed(found.as_deref().unwrap_or(member)), vm),
        Ordering::Greater => report(set, Entry::Added(member, None), vm),
        Ordering::Equal => {}
    }
    result
}

fn add(set: &PyObject, member: PyObjectRef, vm: &VirtualMachine) -> PyResult<()> {
    change(set, &member, vm, || set.try_downcast_ref::<PySet>(vm)?.add(member.clone(), vm))
}

/// It goes through the wrapped method, which reports the change.
fn discard(set: &PyObject, member: &PyObjectRef, vm: &VirtualMachine) -> PyResult<()> {
    vm.call_method(vm.ctx.types.set_type.as_object(), "discard", (set.to_owned(), member.clone())).map(drop)
}

fn flip(set: &PyObject, member: PyObjectRef, vm: &VirtualMachine) -> PyResult<()> {
    let before = length(set, vm);
    discard(set, &member, vm)?;
    if length(set, vm) == before { add(set, member, vm) } else { Ok(()) }
}

/// Whether hashing and comparing it run no Python code, so that nothing can tell how often they are done.
fn is_plain(member: &PyObject, vm: &VirtualMachine) -> bool {
    inspect::immediate(member, vm).is_some()
        || member.downcast_ref_if_exact::<PyStr>(vm).is_some()
        || member.downcast_ref_if_exact::<PyTuple>(vm).is_some_and(|tuple| tuple.iter().all(|part| is_plain(part, vm)))
}

/// The members of a set or frozen set, or of any subclass.
fn members(source: &PyObject) -> Option<Vec<PyObjectRef>> {
    let members = source.downcast_ref::<PySet>().map(|set| set.elements());
    members.or_else(|| source.downcast_ref::<PyFrozenSet>().map(|set| set.elements()))
}

/// The members of a built-in set, if taking them one by one is both quicker than comparing `set` and no different.
fn few_members(set: &PyObject, source: &PyObject, vm: &VirtualMachine) -> Option<Vec<PyObjectRef>> {
    let is_built_in = source.class().heaptype_ext.is_none();
    let members = members(source).filter(|members| is_built_in && members.len() < length(set, vm))?;
    members.iter().all(|member| is_plain(member, vm)).then_some(members)
}

fn operate(
    stock: OperatorSlot,
    set: &PyObject,
    other: &PyObject,
    vm: &VirtualMachine,
    one_by_one: impl FnOnce(Vec<PyObjectRef>) -> PyResult<()>,
) -> PyResult {
    match (set.downcastable::<PySet>() && is_watched(set)).then(|| few_members(set, other, vm)).flatten() {
        Some(members) => one_by_one(members).map(|()| set.to_owned()),
        None => during(set, Reach::Whole, vm, || stock(set, other, vm)),
    }
}

fn for_each_source(call: Call, take: fn(&Call, &PyObjectRef) -> PyResult<()>) -> PyResult {
    match call.given() {
        [source] if call.arguments.kwargs.is_empty() => take(&call, source).map(|()| call.vm.ctx.none()),
        _ => call.compare(),
    }
}

fn update(call: &Call, source: &PyObjectRef) -> PyResult<()> {
    let vm = call.vm;
    match members(source).or_else(|| source.downcast_ref_if_exact::<PyDict>(vm).map(|entries| entries.keys_vec())) {
        Some(members) => members.into_iter().try_for_each(|member| add(call.object, member, vm)),
        None => {
            let members = source.clone().try_into_value::<ArgIterable>(vm)?;
            members.iter(vm)?.try_for_each(|member| add(call.object, member?, vm))
        }
    }
}

fn subtract(call: &Call, source: &PyObjectRef) -> PyResult<()> {
    let vm = call.vm;
    let members = source.clone().try_into_value::<ArgIterable>(vm)?.iter(vm)?.collect::<PyResult<Vec<_>>>()?;
    members.iter().try_for_each(|member| {
        let alone = vm.ctx.new_tuple(vec![member.clone()]);
        change(call.object, member, vm, || call.stock.call((call.object.to_owned(), alone), vm)).map(drop)
    })
}

fn toggle(call: &Call, source: &PyObjectRef) -> PyResult<()> {
    match few_members(call.object, source, call.vm) {
        Some(members) => members.into_iter().try_for_each(|member| flip(call.object, member, call.vm)),
        None => during(call.object, Reach::Whole, call.vm, || call.run()).map(drop),
    }
}
