//! The mutators of `list`.

use rustpython_vm::builtins::{PyList, PySlice};
use rustpython_vm::{AsObject, PyObject, PyObjectRef, PyResult, VirtualMachine};

use super::{
    Call, ConcatSlot, ITEM_METHODS, InitSlot, ItemSlot, Objects, Reach, RepeatSlot, StoreSlot, doubt, during,
    exact_slot, follow, plain_index, replace_method, slot_of, wrap_method,
};

pub fn install(vm: &VirtualMachine) {
    let list = vm.ctx.types.list_type;
    replace_method(list, "append", vm, |stock, mut arguments, vm| {
        let is_plain = arguments.args.len() == 2 && arguments.kwargs.is_empty();
        let Some(items) =
            arguments.args.first().filter(|_| is_plain).and_then(|list| list.clone().downcast::<PyList>().ok())
        else {
            return stock.call(arguments, vm);
        };
        items.borrow_vec_mut().extend(arguments.args.pop());
        follow(items.as_object(), |objects, address| objects.catch_up_with(address, vm));
        Ok(vm.ctx.none())
    });
    wrap_method(list, "extend", |call| during(call.object, Reach::End, call.vm, || call.run()), vm);
    wrap_method(list, "insert", insert, vm);
    wrap_method(list, "pop", pop, vm);
    wrap_method(list, "remove", remove, vm);
    wrap_method(list, "reverse", reverse, vm);
    wrap_method(list, "clear", |call| call.compare(), vm);
    wrap_method(list, "sort", |call| call.compare(), vm);
    wrap_slot!(list, as_mapping.ass_subscript: StoreSlot, ITEM_METHODS, vm, |stock, list, key, value, vm| {
        let is_stored = value.is_some();
        stock(list, key, value, vm)?;
        follow(list.obj, |objects, _| match key.downcast_ref::<PySlice>() {
            Some(slice) => follow_slice(objects, list.obj, slice, is_stored, vm),
            None => follow_item(objects, list.obj, plain_index(key)?, is_stored, vm),
        });
        Ok(())
    });
    wrap_slot!(list, as_sequence.ass_item: ItemSlot, ITEM_METHODS, vm, |stock, list, index, value, vm| {
        stock(list, index, value, vm).inspect(|()| doubt(list.obj.get_id()))
    });
    wrap_slot!(list, as_sequence.inplace_concat: ConcatSlot, ["__iadd__"], vm, |stock, list, items, vm| {
        during(list.obj, Reach::End, vm, || stock(list, items, vm))
    });
    wrap_slot!(list, as_sequence.inplace_repeat: RepeatSlot, ["__imul__"], vm, |stock, list, times, vm| {
        during(list.obj, if times > 0 { Reach::End } else { Reach::Whole }, vm, || stock(list, times, vm))
    });
    wrap_slot!(list, init: InitSlot, ["__init__"], vm, |stock, list, arguments, vm| {
        during(&list, Reach::Whole, vm, || stock(list.clone(), arguments, vm))
    });
}

/// Does `list[index] = value` for a plain list and an index in its range. `None` for anything else.
#[inline(always)]
pub fn store(list: &PyObject, index: &PyObject, value: &PyObject, vm: &VirtualMachine) -> Option<()> {
    let (items, index) = (list.downcast_ref_if_exact::<PyList>(vm)?, plain_index(index)?);
    let (slot, length, old) = {
        let mut items = items.borrow_vec_mut();
        let slot = exact_slot(index, items.len())?;
        (slot, items.len(), std::mem::replace(items.get_mut(slot)?, value.to_owned()))
    };
    follow(list, |objects, address| objects.set(address, slot, value, length, vm));
    drop(old);
    Some(())
}

fn length(list: &PyObject) -> usize {
    list.downcast_ref::<PyList>().map_or(0, |list| list.borrow_vec().len())
}

fn insert(call: Call) -> PyResult {
    let result = call.run()?;
    follow(call.object, |objects, address| {
        let ([index, item], length) = (call.given().first_chunk()?, length(call.object));
        let slot = slot_of(plain_index(index)?, length.checked_sub(1)?);
        objects.splice(address, slot, std::slice::from_ref(item), 0, length, call.vm)
    });
    Ok(result)
}

fn pop(call: Call) -> PyResult {
    let result = call.run()?;
    let index = call.given().first().map_or(Some(-1), |index| plain_index(index));
    follow(call.object, |objects, _| follow_item(objects, call.object, index?, false, call.vm));
    Ok(result)
}

/// The item that went is the first that the list no longer has in its place, or an identical one before it.
fn remove(call: Call) -> PyResult {
    let result = call.run()?;
    follow(call.object, |objects, address| {
        let items = call.object.downcast_ref::<PyList>()?.borrow_vec();
        let wanted = objects.known(call.given().first()?, call.vm);
        let mut pairs = objects.tracked.get(&address)?.mirror.row().iter().zip(items.iter());
        let slot = pairs.position(|(&old, item)| Some(old) == wanted || !objects.is_value_of(old, item, call.vm));
        objects.splice(address, slot.unwrap_or(items.len()), &[], 1, items.len(), call.vm)
    });
    Ok(result)
}

pub fn reverse(call: Call) -> PyResult {
    let result = call.run()?;
    follow(call.object, |objects, address| objects.mirror(address).map(|(mirror, journal)| mirror.reverse(journal)));
    Ok(result)
}

fn follow_item(
    objects: &mut Objects,
    list: &PyObject,
    index: isize,
    is_stored: bool,
    vm: &VirtualMachine,
) -> Option<()> {
    let items = list.downcast_ref::<PyList>()?.borrow_vec();
    if is_stored {
        let slot = slot_of(index, items.len());
        objects.set(list.get_id(), slot, items.get(slot)?, items.len(), vm)
    } else {
        objects.splice(list.get_id(), slot_of(index, items.len() + 1), &[], 1, items.len(), vm)
    }
}

fn follow_slice(
    objects: &mut Objects,
    list: &PyObject,
    slice: &PySlice,
    is_stored: bool,
    vm: &VirtualMachine,
) -> Option<()> {
    let mut bounds = slice.start.iter().chain([&slice.stop]).chain(&slice.step);
    bounds.all(|bound: &PyObjectRef| vm.is_none(bound) || plain_index(bound).is_some()).then_some(())?;
    let (address, items) = (list.get_id(), list.downcast_ref::<PyList>()?.borrow_vec());
    let (slice, before) = (slice.to_saturated(vm).ok()?, objects.mirror(address)?.0.len());
    if is_stored && before == items.len() {
        return slice.iter(before).try_for_each(|slot| objects.set(address, slot, &items[slot], before, vm));
    }
    let (range, step, removed) = slice.adjust_indices(before);
    let inserted = (items.len() + removed).checked_sub(before).filter(|_| step == 1)?;
    objects.splice(address, range.start, items.get(range.start..range.start + inserted)?, removed, items.len(), vm)
}
