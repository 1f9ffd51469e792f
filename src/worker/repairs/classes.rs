//! The slots of classes written in Python.

use rustpython_vm::builtins::PyType;
use rustpython_vm::function::FuncArgs;
use rustpython_vm::{AsObject, Py, PyObject, PyObjectRef, PyResult, VirtualMachine};

use super::replace_method;

pub fn install(vm: &VirtualMachine) {
    let object = vm.ctx.types.object_type;
    // Without these, `*=` and `+=` on a class that has only `__getitem__` overflow the interpreter's stack.
    object.slots.as_sequence.inplace_repeat.store(Some(|sequence, times, vm| match sequence.slots().repeat.load() {
        Some(repeat) => repeat(sequence, times, vm),
        None => Err(vm.new_unsupported_bin_op_error(sequence.obj, vm.ctx.new_int(times).as_object(), "*=")),
    }));
    object.slots.as_sequence.inplace_concat.store(Some(|sequence, other, vm| match sequence.slots().concat.load() {
        Some(concat) => concat(sequence, other, vm),
        None => Err(vm.new_unsupported_bin_op_error(sequence.obj, other, "+=")),
    }));
    replace_method(object, "__setattr__", set_attribute, vm);
}

fn set_attribute(stock: &PyObject, arguments: FuncArgs, vm: &VirtualMachine) -> PyResult {
    if let Some(object) = arguments.args.first() {
        store_directly(object.class(), vm);
    }
    stock.call(arguments, vm)
}

/// A class calls `object.__setattr__` by name for every store, even if it has no such method of its own.
/// This gives it the slot instead. The interpreter takes that away again if the class gains a method.
pub fn store_directly(class: &Py<PyType>, vm: &VirtualMachine) {
    let (object, names) = (vm.ctx.types.object_type, &vm.ctx.names);
    let is_inherited =
        |name| class.get_attr(name).zip(object.get_attr(name)).is_some_and(|(own, plain)| own.is(&plain));
    if class.heaptype_ext.is_some() && is_inherited(names.__setattr__) && is_inherited(names.__delattr__) {
        // Given the very slot of `object`, the interpreter would go round a descriptor that has only `__set__`.
        let only_sets = |value: &PyObjectRef| {
            value.class().slots.descr_set.load().is_some() && value.class().slots.descr_get.load().is_none()
        };
        class.slots.setattro.store(if class.get_attributes().values().any(only_sets) {
            Some(|instance, name, value, vm| match vm.ctx.types.object_type.slots.setattro.load() {
                Some(store) => store(instance, name, value, vm),
                None => instance.generic_setattr(name, value, vm),
            })
        } else {
            object.slots.setattro.load()
        });
    }
}
