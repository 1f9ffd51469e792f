//! Compares an object, or a part of it, with the recorder's copy, and reports the difference.

use rustpython_vm::builtins::{PyDict, PyDictRef, PyList, PyTuple};
use rustpython_vm::{AsObject, PyObject, PyObjectRef, VirtualMachine};

use super::inspect;
use super::objects::{Objects, Tracked};
use crate::recording::{Change, Event, Kind, Value};

/// A dictionary with fewer items than this is simply compared whole.
const SMALL: usize = 64;

/// Whether hashing and comparing the key can run none of the student's code.
pub fn is_plain_key(key: &PyObject, vm: &VirtualMachine) -> bool {
    let tuple = key.downcast_ref_if_exact::<PyTuple>(vm);
    inspect::immediate(key, vm).is_some()
        || key.class().is(vm.ctx.types.str_type)
        || tuple.is_some_and(|tuple| tuple.iter().all(|part| is_plain_key(part, vm)))
}

impl Objects {
    /// Compares an object's items; for a list, only those from `from` on.
    pub(super) fn compare(&mut self, address: usize, from: usize, vm: &VirtualMachine) {
        let Some(tracked) = self.tracked.get_mut(&address).filter(|tracked| tracked.kind.has_parts()) else { return };
        if matches!(tracked.kind, Kind::Tuple | Kind::FrozenSet) {
            return;
        }
        let Tracked { id, kind, exposed, .. } = *tracked;
        let object = tracked.object.clone();
        let mut known = std::mem::take(&mut tracked.items);
        let length = object.downcast_ref::<PyList>().map_or(0, |list| list.borrow_vec().len());
        let from = from.min(length).min(known.len());
        let mut items = std::mem::take(&mut self.scratch);
        items.clear();
        inspect::parts(&object, kind, from, vm, |part| items.push(self.value(part, vm)));
        let changed = self.update(id, kind.is_keyed(), &mut known, from, &items);
        self.scratch = items;
        if let Some(tracked) = self.tracked.get_mut(&address) {
            tracked.items = known;
            if changed {
                tracked.positions = None;
            }
        }
        if changed && exposed {
            inspect::parts(&object, kind, from, vm, |part| self.expose(part, vm));
        }
    }

    /// Compares one item of a list or dictionary. False if that item could not be found but had to be.
    pub(super) fn compare_item(&mut self, address: usize, key: &PyObject, deep: bool, vm: &VirtualMachine) -> bool {
        let Some(tracked) = self.tracked.get(&address) else { return true };
        let (object, known) = (tracked.object.clone(), tracked.items.len());
        let found = if let Some(list) = object.downcast_ref::<PyList>() {
            let items = list.borrow_vec();
            let index = inspect::immediate(key, vm)
                .and_then(Value::int)
                .map(|index| if index < 0 { index + items.len() as i64 } else { index });
            index
                .filter(|_| items.len() == known)
                .and_then(|index| Some((index as usize, items.get(index as usize)?.clone())))
        } else {
            self.find_entry(address, &object, key, vm)
        };
        let Some((slot, item)) = found else {
            self.compare(address, 0, vm);
            let item = object
                .downcast_ref::<PyDict>()
                .filter(|_| deep)
                .and_then(|dictionary| small_lookup(dictionary, key, vm));
            return item.map(|item| self.compare(item.get_id(), 0, vm)).is_some() || !deep;
        };
        let value = self.value(&item, vm);
        if let Some(tracked) = self.tracked.get_mut(&address)
            && std::mem::replace(&mut tracked.items[slot], value) != value
        {
            let (id, exposed) = (tracked.id, tracked.exposed);
            self.emit(&Event::Change(id, Change::Set { slot, value }));
            if exposed {
                self.expose(&item, vm);
            }
        }
        if deep {
            self.compare(item.get_id(), 0, vm);
        }
        true
    }

    /// The slot and value for `key` in a large dictionary, reporting the entry if it is new.
    fn find_entry(
        &mut self,
        address: usize,
        object: &PyObject,
        key: &PyObject,
        vm: &VirtualMachine,
    ) -> Option<(usize, PyObjectRef)> {
        let dictionary = object.downcast_ref::<PyDict>()?;
        let tracked =
            self.tracked.get_mut(&address).filter(|tracked| tracked.items.len() >= SMALL && !tracked.exposed)?;
        if tracked.positions.is_none() {
            self.compare(address, 0, vm);
            self.tracked.get_mut(&address)?.positions = positions(dictionary, vm);
        }
        let (known, length) = (self.tracked.get(&address)?.items.len() / 2, dictionary.__len__());
        let positions = self.tracked.get(&address)?.positions.clone()?;
        // The stock `get` skips a subclass's `__getitem__` and `__missing__`.
        let get = vm.ctx.types.dict_type.get_attr(vm.ctx.intern_str("get"))?;
        let item =
            dictionary.contains_key(key, vm).then(|| get.call((object.to_owned(), key.to_owned()), vm).ok())??;
        match positions.get_item_opt(key, vm).ok()? {
            Some(slot) if known == length => Some((inspect::immediate(&slot, vm)?.int()? as usize, item)),
            None if known + 1 == length => {
                positions.set_item(key, vm.ctx.new_int(known * 2 + 1).into(), vm).ok()?;
                let insert = vec![self.value(key, vm), self.value(&item, vm)];
                let tracked = self.tracked.get_mut(&address)?;
                tracked.items.extend(&insert);
                let id = tracked.id;
                self.emit(&Event::Change(id, Change::Splice { slot: known * 2, remove: 0, insert }));
                Some((known * 2 + 1, item))
            }
            _ => None,
        }
    }

    /// Compares an instance and the object in one field. False if there is no such plain field.
    pub(super) fn compare_field(&mut self, address: usize, name: &str, vm: &VirtualMachine) -> bool {
        self.compare(address, 0, vm);
        self.field(address, name, vm).map(|field| self.compare(field.get_id(), 0, vm)).is_some()
    }

    pub(super) fn field(&self, address: usize, name: &str, vm: &VirtualMachine) -> Option<PyObjectRef> {
        let instance = self.tracked.get(&address).filter(|tracked| tracked.kind == Kind::Instance)?;
        instance.object.dict()?.get_item_opt(name, vm).ok()?
    }
}

/// The slot of each key's value, if all keys are plain.
fn positions(dictionary: &rustpython_vm::Py<PyDict>, vm: &VirtualMachine) -> Option<PyDictRef> {
    let positions = vm.ctx.new_dict();
    for (index, (key, _)) in dictionary.into_iter().enumerate() {
        is_plain_key(&key, vm).then(|| positions.set_item(&*key, vm.ctx.new_int(index * 2 + 1).into(), vm).ok())??;
    }
    Some(positions)
}

/// The value for a plain key, found without hashing or comparing any other kind of key.
fn small_lookup(dictionary: &rustpython_vm::Py<PyDict>, key: &PyObject, vm: &VirtualMachine) -> Option<PyObjectRef> {
    let is_key = |other: &PyObject| is_plain_key(other, vm) && vm.identical_or_equal(other, key).unwrap_or(false);
    dictionary.into_iter().find(|(other, _)| is_key(other)).map(|(_, value)| value)
}
