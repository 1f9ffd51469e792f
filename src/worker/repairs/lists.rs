//! Sorting in n log n, and extending a list item by item.

use rustpython_vm::builtins::{PyList, PyTuple};
use rustpython_vm::function::FuncArgs;
use rustpython_vm::protocol::PySequence;
use rustpython_vm::types::PyComparisonOp;
use rustpython_vm::{AsObject, PyObject, PyObjectRef, PyResult, VirtualMachine};

use super::{replace_function, replace_method};

/// Shorter lists are left to the stock sort, whose comparisons are the steps of stored replays.
const LEAST_MERGED: usize = 64;

pub fn install(vm: &VirtualMachine) -> PyResult<()> {
    let list = vm.ctx.types.list_type;
    replace_method(list, "sort", sort, vm);
    replace_method(list, "extend", extend, vm);
    list.slots.as_sequence.inplace_concat.store(Some(add_in_place));
    replace_function("sorted", sorted, vm)
}

fn sorted(stock: &PyObject, mut arguments: FuncArgs, vm: &VirtualMachine) -> PyResult {
    let [items] = &arguments.args[..] else { return stock.call(arguments, vm) };
    let list: PyObjectRef = vm.ctx.new_list(items.try_to_value(vm)?).into();
    arguments.args.clear();
    vm.call_method(&list, "sort", arguments)?;
    Ok(list)
}

fn sort(stock: &PyObject, mut arguments: FuncArgs, vm: &VirtualMachine) -> PyResult {
    let list = arguments.args.first().and_then(|list| list.clone().downcast::<PyList>().ok());
    let Some(list) = list.filter(|list| list.borrow_vec().len() >= LEAST_MERGED) else {
        return stock.call(arguments, vm);
    };
    let key = arguments.kwargs.get("key").filter(|key| !vm.is_none(key)).cloned();
    let is_reversed = arguments.kwargs.get("reverse").map_or(Ok(false), |flag| flag.clone().is_true(vm))?;
    // On an empty list, the stock method only checks its arguments.
    arguments.args[0] = vm.ctx.new_list(Vec::new()).into();
    stock.call(arguments, vm)?;

    // As in CPython, the list looks empty to the code that compares its items.
    let items = std::mem::take(&mut *list.borrow_vec_mut());
    let order = order(&items, key.as_deref(), is_reversed, vm);
    let result = match &order {
        Ok(order) => order.iter().map(|&index| items[index].clone()).collect(),
        Err(_) => items,
    };
    let added = std::mem::replace(&mut *list.borrow_vec_mut(), result);
    order?;
    if added.is_empty() { Ok(vm.ctx.none()) } else { Err(vm.new_value_error("list modified during sort")) }
}

fn order(
    items: &[PyObjectRef],
    key: Option<&PyObject>,
    is_reversed: bool,
    vm: &VirtualMachine,
) -> PyResult<Vec<usize>> {
    let keys = match key {
        Some(key) => &items.iter().map(|item| key.call((item.clone(),), vm)).collect::<PyResult<Vec<_>>>()?,
        None => items,
    };
    let mut order: Vec<_> = (0..items.len()).collect();
    merge_sort(&mut order, &mut Vec::new(), &|later, earlier| {
        let (left, right) = if is_reversed { (earlier, later) } else { (later, earlier) };
        keys[left].rich_compare_bool(&keys[right], PyComparisonOp::Lt, vm)
    })?;
    Ok(order)
}

/// Stable. Rust's own sort may panic when `overtakes` contradicts itself, and cannot stop at an error.
fn merge_sort<E>(
    items: &mut [usize],
    spare: &mut Vec<usize>,
    overtakes: &impl Fn(usize, usize) -> Result<bool, E>,
) -> Result<(), E> {
    let middle = items.len() / 2;
    if middle == 0 {
        return Ok(());
    }
    merge_sort(&mut items[..middle], spare, overtakes)?;
    merge_sort(&mut items[middle..], spare, overtakes)?;
    // Halves that are in order already cost one comparison.
    if items.len() > 2 && !overtakes(items[middle], items[middle - 1])? {
        return Ok(());
    }
    spare.clear();
    spare.extend_from_slice(&items[..middle]);
    let mut right = middle;
    for (taken, &left) in spare.iter().enumerate() {
        while right < items.len() && overtakes(items[right], left)? {
            items[taken + right - middle] = items[right];
            right += 1;
        }
        items[taken + right - middle] = left;
    }
    Ok(())
}

fn extend(stock: &PyObject, arguments: FuncArgs, vm: &VirtualMachine) -> PyResult {
    match &arguments.args[..] {
        [list, items] if arguments.kwargs.is_empty() && list.downcastable::<PyList>() => {
            append_all(list, items, vm).map(|()| vm.ctx.none())
        }
        _ => stock.call(arguments, vm),
    }
}

fn add_in_place(list: PySequence, items: &PyObject, vm: &VirtualMachine) -> PyResult {
    append_all(list.obj, items, vm).map(|()| list.obj.to_owned())
}

/// A generator sees the items that it has already given, as in `a.extend(x for x in b if x not in a)`.
fn append_all(list: &PyObject, items: &PyObject, vm: &VirtualMachine) -> PyResult<()> {
    let list = list.try_downcast_ref::<PyList>(vm)?;
    if items.is(list) || items.downcast_ref_if_exact::<PyList>(vm).is_some() || items.downcastable::<PyTuple>() {
        let items: Vec<PyObjectRef> = items.try_to_value(vm)?;
        list.borrow_vec_mut().extend(items);
        return Ok(());
    }
    for item in items.get_iter(vm)?.iter_without_hint::<PyObjectRef>(vm)? {
        let item = item?;
        list.borrow_vec_mut().push(item);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::merge_sort;

    fn sorted_by(count: usize, overtakes: impl Fn(usize, usize) -> bool) -> Vec<usize> {
        let mut items: Vec<_> = (0..count).collect();
        merge_sort(&mut items, &mut Vec::new(), &|later, earlier| Ok::<_, ()>(overtakes(later, earlier))).unwrap();
        items
    }

    #[test]
    fn it_is_stable_and_takes_n_log_n_comparisons() {
        let key = |index: usize| index * 7919 % 1009;
        let comparisons = Cell::new(0);
        let items = sorted_by(1 << 14, |later, earlier| {
            comparisons.set(comparisons.get() + 1);
            key(later) < key(earlier)
        });
        assert!(items.is_sorted_by_key(|&index| (key(index), index)));
        assert!(comparisons.get() <= 14 << 14);
    }

    #[test]
    fn a_comparison_that_contradicts_itself_loses_nothing() {
        let mut items = sorted_by(1000, |later, earlier| (later * 31 + earlier * 17) % 3 == 0);
        items.sort_unstable();
        assert!(items.into_iter().eq(0..1000));
    }
}
