//! Reading attributes. The interpreter remembers where an instruction found one; this lets it do so for
//! classes written in Python, and keeps it from doing so where it would go wrong.

use std::sync::Once;

use rustpython_vm::builtins::PyStr;
use rustpython_vm::types::PyTypeSlots;
use rustpython_vm::{AsObject, Py, PyObject, PyResult, VirtualMachine};

use crate::worker::slots::{NewSlot, make_wrappers, visit_family};

type ReadSlot = fn(&PyObject, &Py<PyStr>, &VirtualMachine) -> PyResult;

pub fn install(vm: &VirtualMachine) {
    // A class inherits the slot only from this kind of method. It would call any other by name, for every read.
    make_wrappers(vm.ctx.types.object_type, &[vm.ctx.names.__getattribute__], vm);
    set_class_methods_apart(vm);
    wrap_slot!(vm.ctx.types.property_type, new: NewSlot, [], vm, |stock, class, arguments, vm| {
        let getter = |slots: &PyTypeSlots| slots.descr_get.load().map(|slot| slot as usize);
        if getter(&class.slots) != getter(&vm.ctx.types.property_type.slots) {
            stop_remembering(vm);
        }
        stock(class, arguments, vm)
    });
}

/// The interpreter would remember a property's function, and go round a `__get__` that a subclass has added.
/// It remembers nothing for a class whose slot is not the stock one.
fn stop_remembering(vm: &VirtualMachine) {
    static STOPPED: Once = Once::new();
    STOPPED.call_once(|| {
        wrap_slot!(vm.ctx.types.object_type, getattro: ReadSlot, ["__getattribute__"], vm, |stock, object, name, vm| {
            stock(object, name, vm)
        });
    });
}

/// Built-in class methods, such as `dict.fromkeys`, share a type with ordinary methods. So once remembered,
/// they would be given the instance. In CPython they have a type of their own, which is not remembered.
fn set_class_methods_apart(vm: &VirtualMachine) {
    let ordinary = vm.ctx.types.method_descriptor_type;
    let Some(bind) = ordinary.slots.descr_get.load() else { return };
    let apart =
        vm.ctx.new_class(Some("builtins"), "classmethod_descriptor", ordinary.to_owned(), PyTypeSlots::default());
    visit_family(vm.ctx.types.object_type, &mut |class| {
        for method in class.attributes.read().values().filter(|method| method.class().is(ordinary)) {
            if bind(method.clone(), None, Some(class.to_owned().into()), vm).is_ok_and(|bound| !bound.is(method)) {
                method.set_class(apart.clone(), vm);
            }
        }
    });
}
