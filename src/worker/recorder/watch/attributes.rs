//! Stores in the attributes of instances, modules, classes and cells.

use rustpython_vm::builtins::{PyStr, PyType};
use rustpython_vm::function::{FuncArgs, PySetterValue};
use rustpython_vm::{AsObject, Py, PyObject, PyObjectRef, PyResult, VirtualMachine};

use super::super::changes::Entry;
use super::super::parts::is_class_data;
use super::super::with;
use super::{dicts, follow, replace_method};
use crate::recording::Kind;
use crate::worker::repairs::store_directly;

pub type AttributeSlot = fn(&PyObject, &Py<PyStr>, PySetterValue, &VirtualMachine) -> PyResult<()>;
type DescriptorSlot = fn(&PyObject, PyObjectRef, PySetterValue, &VirtualMachine) -> PyResult<()>;

const METHODS: [&str; 2] = ["__setattr__", "__delattr__"];

pub fn install(vm: &VirtualMachine) {
    let types = &vm.ctx.types;
    wrap_slot!(types.object_type, setattro: AttributeSlot, METHODS, vm, |_stock, object, name, value, vm| {
        set(object, name, value, vm)
    });
    replace_method(types.object_type, "__setattr__", vm, |stock, arguments, vm| by_method(stock, arguments, 3, vm));
    replace_method(types.object_type, "__delattr__", vm, |stock, arguments, vm| by_method(stock, arguments, 2, vm));
    wrap_slot!(types.type_type, setattro: AttributeSlot, METHODS, vm, |stock, class, name, value, vm| {
        stock(class, name, value, vm)?;
        follow(class, |objects, address| {
            let name = vm.ctx.interned_str(name)?;
            let value = class.downcast_ref::<PyType>()?.get_direct_attr(name)?;
            is_class_data(name.as_bytes(), &value).then_some(())?;
            objects.change_entry(address, Entry::Stored(name.as_object(), &value), None, vm)
        });
        Ok(())
    });
    let members = types.member_descriptor_type;
    wrap_slot!(members, descr_set: DescriptorSlot, ["__set__", "__delete__"], vm, |stock, descriptor, object, value, vm| {
        stock(descriptor, object.clone(), value.clone(), vm)?;
        follow(&object, |objects, address| {
            if objects.tracked.get(&address)?.kind != Kind::Instance {
                return Some(());
            }
            let nature = objects.nature(object.class(), vm);
            let (name, _) = nature.slots.iter().find(|(_, other)| other.is(descriptor))?;
            let PySetterValue::Assign(value) = value else { return None };
            objects.change_entry(address, Entry::Stored(name, &value), None, vm)
        });
        Ok(())
    });
}

fn by_method(stock: &PyObject, arguments: FuncArgs, count: usize, vm: &VirtualMachine) -> PyResult {
    let is_plain = arguments.args.len() == count && arguments.kwargs.is_empty();
    let Some(name) = arguments.args.get(1).filter(|_| is_plain).and_then(|name| name.downcast_ref::<PyStr>()) else {
        return stock.call(arguments, vm);
    };
    store_directly(arguments.args[0].class(), vm);
    let value = arguments.args.get(2).cloned().map_or(PySetterValue::Delete, PySetterValue::Assign);
    set(&arguments.args[0], name, value, vm).map(|()| vm.ctx.none())
}

/// A descriptor reports what it changes. Anything else is a change to the object's dictionary.
fn set(object: &PyObject, name: &Py<PyStr>, value: PySetterValue, vm: &VirtualMachine) -> PyResult<()> {
    let attribute = vm.ctx.interned_str(name).and_then(|name| object.class().get_attr(name));
    if attribute.is_some_and(|attribute| attribute.class().slots.descr_set.load().is_some()) {
        object.generic_setattr(name, value, vm)?;
        with(|recorder| match name.as_bytes() {
            b"__dict__" | b"__class__" => {
                recorder.objects.find_fields(object.get_id());
                recorder.objects.doubt(object.get_id());
            }
            b"cell_contents" => recorder.stack.stores.are_lost = true,
            _ => {}
        });
        return Ok(());
    }
    // A subclass of `dict` is changed through its slots, which report.
    match (object.dict().filter(|fields| fields.class().is(vm.ctx.types.dict_type)), value) {
        (None, value) => object.generic_setattr(name, value, vm),
        (Some(fields), PySetterValue::Assign(value)) => {
            let store = || fields.set_item(name, value.clone(), vm);
            dicts::change(fields.as_object(), name.as_object(), Some(&value), vm, store)
        }
        (Some(fields), delete) => {
            dicts::change(fields.as_object(), name.as_object(), None, vm, || object.generic_setattr(name, delete, vm))
        }
    }
}
