//! Changes the slots of the interpreter's own classes.

use rustpython_vm::builtins::{PyStrInterned, PyType, PyTypeRef};
use rustpython_vm::function::FuncArgs;
use rustpython_vm::{AsObject, Py, PyObjectRef, PyResult, VirtualMachine};

pub type NewSlot = fn(PyTypeRef, FuncArgs, &VirtualMachine) -> PyResult;

/// Puts a hook in one slot of a class and of the classes that inherit it, and in the methods that
/// stand for that slot. The hook's first name is given to the stock function.
macro_rules! wrap_slot {
    ($class:expr, $($slot:ident).+: $kind:ty, $methods:expr, $vm:expr, |$stock:ident, $($argument:ident),+| $hook:expr) => {{
        static STOCK: std::sync::OnceLock<$kind> = std::sync::OnceLock::new();
        let hook: $kind = |$($argument),+| {
            let $stock = *STOCK.wait();
            $hook
        };
        if let Some(stock) = $class.slots.$($slot).+.load() {
            STOCK.get_or_init(|| stock);
            let replace = |class: &rustpython_vm::Py<rustpython_vm::builtins::PyType>| {
                let has_it = class.slots.$($slot).+.load().is_some_and(|slot| std::ptr::fn_addr_eq(slot, stock));
                has_it.then(|| class.slots.$($slot).+.store(Some(hook))).is_some()
            };
            $crate::worker::slots::replace_slot($class, &replace, &$methods, $vm);
        }
    }};
}

/// Visits a class and all that inherit from it, each after one of its bases and once for each way to it.
pub fn visit_family(class: &Py<PyType>, visit: &mut dyn FnMut(&Py<PyType>)) {
    visit(class);
    let heirs: Vec<_> = class.subclasses.read().iter().filter_map(|heir| heir.upgrade()).collect();
    for heir in heirs.iter().filter_map(|heir| heir.downcast_ref::<PyType>()) {
        visit_family(heir, visit);
    }
}

pub fn replace_slot(class: &Py<PyType>, replace: &dyn Fn(&Py<PyType>) -> bool, methods: &[&str], vm: &VirtualMachine) {
    let is_wrapper = |method: PyObjectRef| method.class().is(vm.ctx.types.wrapper_descriptor_type);
    visit_family(class, &mut |class| {
        if replace(class) {
            let names = methods.iter().map(|&name| vm.ctx.intern_str(name));
            let stale: Vec<_> = names.filter(|name| class.get_direct_attr(name).is_some_and(is_wrapper)).collect();
            make_wrappers(class, &stale, vm);
        }
    });
}

/// Makes methods such as `__setitem__` anew. Each holds the function that is in its slot now, and hands it
/// on to new subclasses.
pub fn make_wrappers(class: &Py<PyType>, names: &[&'static PyStrInterned], vm: &VirtualMachine) {
    if names.is_empty() {
        return;
    }
    // The only way to make such a method also makes one for every inherited slot, which is not wanted.
    let kept = class.attributes.read().clone();
    class.attributes.write().retain(|name, _| !names.contains(name));
    rustpython_vm::class::add_operators(for_ever(class), &vm.ctx);
    let made = std::mem::replace(&mut *class.attributes.write(), kept);
    for (name, method) in made.into_iter().filter(|(name, _)| names.contains(name)) {
        class.set_attr(name, method);
    }
}

pub fn for_ever(class: &Py<PyType>) -> &'static Py<PyType> {
    Box::leak(Box::new(class.to_owned()))
}
