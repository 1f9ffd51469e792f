//! Reads the items of Python objects without running any of the student's code.

use rustc_hash::FxHashMap;
use rustpython_vm::builtins::{PyDict, PyFrozenSet, PyList, PySet, PyStr, PyTuple, PyType};
use rustpython_vm::protocol::{PyIter, PyIterReturn};
use rustpython_vm::{AsObject, Py, PyObject, PyObjectRef, VirtualMachine};

use super::inspect::Nature;
use crate::recording::Kind;

/// Whether a variable or a field of this name is shown.
pub fn is_shown(name: &[u8]) -> bool {
    !(name.starts_with(b"__") && name.ends_with(b"__") || name.starts_with(b"."))
}

#[inline(always)]
pub fn is_shown_name(name: &PyObject) -> bool {
    name.downcast_ref::<PyStr>().is_some_and(|name| is_shown(name.as_bytes()))
}

/// Methods and properties are not data.
pub fn is_class_data(name: &[u8], value: &PyObject) -> bool {
    !name.starts_with(b"_") && value.class().slots.descr_get.load().is_none()
}

/// Calls `visit` with an object's items, or with its keys and values in turn.
#[inline(always)]
pub fn each(object: &PyObject, kind: Kind, nature: &Nature, vm: &VirtualMachine, mut visit: impl FnMut(&PyObject)) {
    let mut pair = |key: &PyObject, value: &PyObject| {
        visit(key);
        visit(value);
    };
    match kind {
        Kind::Dict => match object.downcast_ref::<PyDict>() {
            Some(entries) if nature.is_linked => {
                in_linked_order(entries, vm).iter().for_each(|(key, value)| pair(key, value));
            }
            entries => entries.into_iter().flatten().for_each(|(key, value)| pair(&key, &value)),
        },
        Kind::Instance => {
            for (name, descriptor) in &nature.slots {
                if let Some(Ok(value)) = vm.call_get_descriptor(descriptor, object.to_owned()) {
                    pair(name, &value);
                }
            }
            for (name, value) in object.dict().into_iter().flatten().filter(|(name, _)| is_shown_name(name)) {
                pair(&name, &value);
            }
        }
        Kind::Class => {
            let attributes = object.downcast_ref::<PyType>().map(|class| class.attributes.read().clone());
            for (name, value) in attributes.into_iter().flatten() {
                if is_class_data(name.as_bytes(), &value) {
                    pair(name.as_object(), &value);
                }
            }
        }
        Kind::List => {
            if let Some(list) = object.downcast_ref::<PyList>() {
                list.borrow_vec().iter().for_each(|item| visit(item));
            }
        }
        Kind::Tuple => {
            object.downcast_ref::<PyTuple>().into_iter().flat_map(|tuple| tuple.iter()).for_each(|item| visit(item));
        }
        Kind::Set => {
            object.downcast_ref::<PySet>().into_iter().flat_map(|set| set.elements()).for_each(|item| visit(&item));
        }
        Kind::FrozenSet => {
            let members = object.downcast_ref::<PyFrozenSet>().into_iter().flat_map(|set| set.elements());
            members.for_each(|item| visit(&item));
        }
        Kind::Deque => {
            // A deque's own type is private, so its items come through a fresh stock iterator.
            let stock = stock_deque(object).and_then(|class| class.slots.iter.load());
            if let Some(Ok(iterator)) = stock.map(|iterate| iterate(object.to_owned(), vm)) {
                let iterator = PyIter::new(iterator);
                while let Ok(PyIterReturn::Return(item)) = iterator.next(vm) {
                    visit(&item);
                }
            }
        }
        Kind::Text | Kind::Literal | Kind::Code | Kind::Opaque | Kind::Frame => {}
    }
}

/// The built-in class that a deque's own class comes from.
pub fn stock_deque(deque: &PyObject) -> Option<&Py<PyType>> {
    deque.class().iter_base_chain().find(|base| base.heaptype_ext.is_none())
}

/// An `OrderedDict` keeps its order in a ring of links beside its entries. An entry without a link comes last.
fn in_linked_order(dictionary: &Py<PyDict>, vm: &VirtualMachine) -> Vec<(PyObjectRef, PyObjectRef)> {
    let fields = dictionary.as_object().dict();
    let root = fields.and_then(|fields| fields.get_item_opt("_OrderedDict__hardroot", vm).ok()?);
    // The last link leads to a proxy of the root.
    let next = |link: &PyObjectRef| link.get_attr("next", vm).ok().filter(|next| next.class().is(link.class()));
    let keys = std::iter::successors(root, next).skip(1).filter_map(|link| link.get_attr("key", vm).ok());
    let places: FxHashMap<_, _> = keys.take(dictionary.__len__() + 1).map(|key| key.get_id()).zip(0_usize..).collect();
    let mut entries = dictionary.items_vec();
    entries.sort_by_cached_key(|(key, _)| places.get(&key.get_id()).copied().unwrap_or(usize::MAX));
    entries
}
