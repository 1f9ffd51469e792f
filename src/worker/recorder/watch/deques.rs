//! The mutators of `deque`.

use rustpython_vm::builtins::PyType;
use rustpython_vm::{PyObject, PyObjectRef, PyResult, VirtualMachine};

use super::super::parts::stock_deque;
use super::{
    Call, ConcatSlot, ITEM_METHODS, InitSlot, ItemSlot, Reach, RepeatSlot, during, follow, for_ever, lists,
    plain_index, slot_of, wrap_method,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Left,
    Right,
}

pub fn install(vm: &VirtualMachine) -> PyResult<()> {
    let deque = for_ever(vm.import("_collections", 0)?.get_attr("deque", vm)?.try_downcast_ref::<PyType>(vm)?);
    wrap_method(
        deque,
        "append",
        |call| call.run().inspect(|_| grew(call.object, End::Right, call.given(), call.vm)),
        vm,
    );
    wrap_method(
        deque,
        "appendleft",
        |call| call.run().inspect(|_| grew(call.object, End::Left, call.given(), call.vm)),
        vm,
    );
    wrap_method(deque, "extend", |call| extend_by_method(call, End::Right), vm);
    wrap_method(deque, "extendleft", |call| extend_by_method(call, End::Left), vm);
    wrap_method(deque, "pop", |call| call.run().inspect(|_| lost(call.object, -1, call.vm)), vm);
    wrap_method(deque, "popleft", |call| call.run().inspect(|_| lost(call.object, 0, call.vm)), vm);
    wrap_method(deque, "insert", insert, vm);
    wrap_method(deque, "remove", remove, vm);
    wrap_method(deque, "rotate", rotate, vm);
    wrap_method(deque, "reverse", lists::reverse, vm);
    wrap_method(deque, "clear", |call| call.compare(), vm);
    wrap_slot!(deque, as_sequence.ass_item: ItemSlot, ITEM_METHODS, vm, |stock, deque, index, value, vm| {
        stock(deque, index, value.clone(), vm)?;
        let length = length(deque.obj, vm);
        match value {
            Some(item) => follow(deque.obj, |objects, address| objects.set(address, slot_of(index, length), &item, length, vm)),
            None => lost(deque.obj, index, vm),
        }
        Ok(())
    });
    wrap_slot!(deque, as_sequence.inplace_concat: ConcatSlot, ["__iadd__"], vm, |stock, deque, items, vm| {
        extend(deque.obj, End::Right, items, vm, |items| stock(deque, &items, vm))
    });
    wrap_slot!(deque, as_sequence.inplace_repeat: RepeatSlot, ["__imul__"], vm, |stock, deque, times, vm| {
        during(deque.obj, Reach::Whole, vm, || stock(deque, times, vm))
    });
    wrap_slot!(deque, init: InitSlot, ["__init__"], vm, |stock, deque, arguments, vm| {
        during(&deque, Reach::Whole, vm, || stock(deque.clone(), arguments, vm))
    });
    Ok(())
}

/// It asks no `__len__` of a subclass.
fn length(deque: &PyObject, vm: &VirtualMachine) -> usize {
    let stock = stock_deque(deque).and_then(|class| class.slots.as_sequence.length.load());
    stock.and_then(|length| length(deque.sequence_unchecked(), vm).ok()).unwrap_or(0)
}

/// `items` are in the order that they now stand in. A full deque drops as many from its other end.
fn grew(deque: &PyObject, end: End, items: &[PyObjectRef], vm: &VirtualMachine) {
    follow(deque, |objects, address| {
        let (before, after) = (objects.mirror(address)?.0.len(), length(deque, vm));
        let whole = before + items.len();
        objects.splice(address, if end == End::Left { 0 } else { before }, items, 0, whole, vm)?;
        match whole.checked_sub(after)? {
            0 => Some(()),
            dropped => objects.splice(address, if end == End::Left { after } else { 0 }, &[], dropped, after, vm),
        }
    });
}

fn lost(deque: &PyObject, index: isize, vm: &VirtualMachine) {
    let length = length(deque, vm);
    follow(deque, |objects, address| objects.splice(address, slot_of(index, length + 1), &[], 1, length, vm));
}

fn extend_by_method(call: Call, end: End) -> PyResult {
    match call.given() {
        [items] if call.arguments.kwargs.is_empty() => {
            extend(call.object, end, items, call.vm, |items| call.stock.call((call.object.to_owned(), items), call.vm))
        }
        _ => call.run(),
    }
}

/// The stock methods, too, take all the items before they add any.
fn extend(
    deque: &PyObject,
    end: End,
    items: &PyObject,
    vm: &VirtualMachine,
    stock: impl FnOnce(PyObjectRef) -> PyResult,
) -> PyResult {
    let mut items: Vec<PyObjectRef> = items.try_to_value(vm)?;
    let result = stock(vm.ctx.new_tuple(items.clone()).into())?;
    if end == End::Left {
        items.reverse();
    }
    grew(deque, end, &items, vm);
    Ok(result)
}

fn insert(call: Call) -> PyResult {
    let result = call.run()?;
    follow(call.object, |objects, address| {
        let ([index, item], length) = (call.given().first_chunk()?, length(call.object, call.vm));
        let slot = slot_of(plain_index(index)?, length.checked_sub(1)?);
        objects.splice(address, slot, std::slice::from_ref(item), 0, length, call.vm)
    });
    Ok(result)
}

/// The stock method gives the item that it took out.
fn remove(call: Call) -> PyResult {
    let removed = call.run()?;
    follow(call.object, |objects, address| {
        let value = objects.key(&removed, call.vm)?;
        let slot = objects.mirror(address)?.0.row().iter().position(|&item| item == value)?;
        objects.splice(address, slot, &[], 1, length(call.object, call.vm), call.vm)
    });
    Ok(removed)
}

fn rotate(call: Call) -> PyResult {
    let result = call.run()?;
    follow(call.object, |objects, address| {
        let turns = call.given().first().map_or(Some(1), |turns| plain_index(turns))?;
        let (mirror, journal) = objects.mirror(address)?;
        let length = mirror.len();
        match turns.checked_rem_euclid(length as isize).unwrap_or(0) as usize {
            0 => {}
            right if right <= length / 2 => mirror.shift(length - right, right, 0, journal),
            right => mirror.shift(0, length - right, right, journal),
        }
        Some(())
    });
    Ok(result)
}
