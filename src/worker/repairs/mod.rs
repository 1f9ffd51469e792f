//! Mends the interpreter where its results differ from CPython's in ways that students meet.
//!
//! `tests/cpython/fuzz.py` finds such differences, and `docs/limits.md` lists those that remain.

mod attributes;
mod classes;
mod finally;
mod format;
mod lists;
mod numbers;
mod scopes;
mod stores;
mod strings;

pub use classes::store_directly;
pub use numbers::truncate_in_ranges;
use rustpython_vm::builtins::{PyBaseExceptionRef, PyStrRef, PyType};
use rustpython_vm::function::{FuncArgs, PyMethodFlags};
use rustpython_vm::{AsObject, Py, PyObject, PyResult, VirtualMachine};
pub use scopes::put_in_order;
pub use stores::Targets;

/// Gets the stock function, then the call's arguments. A method's object is the first of them.
type Repair = fn(&PyObject, FuncArgs, &VirtualMachine) -> PyResult;

pub fn install(vm: &VirtualMachine) -> PyResult<()> {
    attributes::install(vm);
    classes::install(vm);
    format::install(vm);
    strings::install(vm);
    lists::install(vm)?;
    numbers::install(vm)?;
    // Reworded here, not in the traceback, because a program may catch these and print them.
    for class in reworded_classes(vm) {
        let definition = vm.ctx.new_method_def("__str__", reworded, PyMethodFlags::METHOD, None);
        class.set_attr(vm.ctx.intern_str("__str__"), definition.build_method(class, vm).into());
    }
    Ok(())
}

fn reworded_classes(vm: &VirtualMachine) -> [&'static Py<PyType>; 5] {
    let errors = &vm.ctx.exceptions;
    [errors.type_error, errors.index_error, errors.value_error, errors.unbound_local_error, errors.recursion_error]
}

/// An error's message as CPython words it, if it is one that may differ.
pub fn rewording(error: &PyBaseExceptionRef, message: &str, vm: &VirtualMachine) -> Option<String> {
    reworded_classes(vm).iter().find(|class| error.fast_isinstance(class))?;
    Some(super::wording::runtime(&error.class().name(), message.to_owned(), &super::failure::code_at_fault(error)?))
}

fn reworded(error: PyBaseExceptionRef, vm: &VirtualMachine) -> PyResult<PyStrRef> {
    let message = vm.call_method(vm.ctx.exceptions.exception_type.as_object(), "__str__", (error.clone(),))?.str(vm)?;
    let reworded = message.to_str().and_then(|text| rewording(&error, text, vm));
    Ok(reworded.map_or(message, |text| vm.ctx.new_str(text)))
}

fn replace_method(class: &'static Py<PyType>, name: &'static str, repair: Repair, vm: &VirtualMachine) {
    let Some(stock) = class.get_attr(vm.ctx.intern_str(name)) else { return };
    let method = move |arguments: FuncArgs, vm: &VirtualMachine| repair(&stock, arguments, vm);
    let definition = vm.ctx.new_method_def(name, method, PyMethodFlags::METHOD, None);
    class.set_attr(vm.ctx.intern_str(name), definition.build_method(class, vm).into());
}

fn replace_function(name: &'static str, repair: Repair, vm: &VirtualMachine) -> PyResult<()> {
    let stock = vm.builtins.get_attr(name, vm)?;
    let function = move |arguments: FuncArgs, vm: &VirtualMachine| repair(&stock, arguments, vm);
    vm.builtins.set_attr(name, vm.new_function(name, function), vm)
}
