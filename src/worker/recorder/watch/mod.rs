//! Makes Python's containers report their own changes, whoever calls them.
//!
//! Each mutator is wrapped: the stock one runs, and the recorder is then told what it did. The few
//! instructions that go round the mutators are rewritten, in every piece of code that is run.

mod attributes;
mod deques;
mod dicts;
mod keys;
mod lists;
mod sets;
mod signals;

pub use attributes::AttributeSlot;
pub use lists::store as store_in_list;
use rustpython_vm::builtins::{PyInt, PyType};
use rustpython_vm::function::{FuncArgs, PyMethodFlags};
use rustpython_vm::protocol::{PyMapping, PySequence};
use rustpython_vm::{AsObject, Py, PyObject, PyObjectRef, PyResult, VirtualMachine};
pub use signals::reporting;

use super::changes::Reach;
use super::objects::Objects;
use super::with;
use crate::recording::Source;
use crate::worker::slots::for_ever;

type Class = &'static Py<PyType>;

// The interpreter keeps its own names for these to itself.
type StoreSlot = fn(PyMapping<'_>, &PyObject, Option<PyObjectRef>, &VirtualMachine) -> PyResult<()>;
type ItemSlot = fn(PySequence<'_>, isize, Option<PyObjectRef>, &VirtualMachine) -> PyResult<()>;
type ConcatSlot = fn(PySequence<'_>, &PyObject, &VirtualMachine) -> PyResult;
type RepeatSlot = fn(PySequence<'_>, isize, &VirtualMachine) -> PyResult;
type OperatorSlot = fn(&PyObject, &PyObject, &VirtualMachine) -> PyResult;
type InitSlot = fn(PyObjectRef, FuncArgs, &VirtualMachine) -> PyResult<()>;

const ITEM_METHODS: [&str; 2] = ["__setitem__", "__delitem__"];

/// It must come before the code that is to report is compiled or imported.
pub fn install(vm: &VirtualMachine) -> PyResult<()> {
    lists::install(vm);
    deques::install(vm)?;
    dicts::install(vm);
    sets::install(vm);
    attributes::install(vm);
    notice_chance(vm)?;
    signals::install(vm)
}

/// Everything in `random` comes from these two methods.
fn notice_chance(vm: &VirtualMachine) -> PyResult<()> {
    let class = vm.import("_random", 0)?.get_attr("Random", vm)?;
    let stock = class
        .try_downcast_ref::<PyType>(vm)?
        .iter_base_chain()
        .find(|base| base.get_direct_attr(vm.ctx.intern_str("random")).is_some());
    for (class, name) in
        stock.into_iter().flat_map(|class| ["random", "getrandbits"].map(|name| (for_ever(class), name)))
    {
        replace_method(class, name, vm, |stock, arguments, vm| {
            super::note_source(Source::Random);
            stock.call(arguments, vm)
        });
    }
    Ok(())
}

/// A call of a method whose object is being recorded.
struct Call<'a> {
    stock: &'a PyObject,
    object: &'a PyObject,
    arguments: &'a FuncArgs,
    vm: &'a VirtualMachine,
}

impl Call<'_> {
    fn run(&self) -> PyResult {
        self.stock.call(self.arguments.clone(), self.vm)
    }

    /// The positional arguments after the object.
    fn given(&self) -> &[PyObjectRef] {
        &self.arguments.args[1..]
    }

    /// For a method that may change anything in its object.
    fn compare(self) -> PyResult {
        during(self.object, Reach::Whole, self.vm, || self.run())
    }
}

fn wrap_method(class: Class, name: &'static str, hook: fn(Call) -> PyResult, vm: &VirtualMachine) {
    replace_method(class, name, vm, move |stock, arguments, vm| match arguments.args.first() {
        Some(object) if object.fast_isinstance(class) && is_watched(object) => {
            hook(Call { stock, object, arguments: &arguments, vm })
        }
        first => {
            // The student's code may run inside it, and there meet the object half changed.
            let address = first.map_or(0, |object| object.get_id());
            let result = stock.call(arguments, vm);
            doubt(address);
            result
        }
    });
}

fn replace_method(
    class: Class,
    name: &'static str,
    vm: &VirtualMachine,
    hook: impl Fn(&PyObject, FuncArgs, &VirtualMachine) -> PyResult + 'static,
) {
    let Some(stock) = class.get_direct_attr(vm.ctx.intern_str(name)) else { return };
    let help =
        stock.get_attr("__doc__", vm).ok().and_then(|help| super::inspect::text(&help)).map(|help| &*help.leak());
    let method = move |arguments: FuncArgs, vm: &VirtualMachine| hook(&stock, arguments, vm);
    let definition = vm.ctx.new_method_def(name, method, PyMethodFlags::METHOD, help);
    class.set_attr(vm.ctx.intern_str(name), definition.build_method(class, vm).into());
}

/// Whether the recording shows the object's items, as its own or as fields or variables.
#[inline(always)]
fn is_watched(object: &PyObject) -> bool {
    let address = object.get_id();
    with(|recorder| {
        recorder.objects.tracked.contains_key(&address)
            || recorder.objects.owners.contains_key(&address)
            || recorder.stack.has_namespace(address)
    })
    .unwrap_or(false)
}

/// Tells the recorder of a change that has just been made. `change` gives `None` if it cannot tell.
#[inline(always)]
fn follow(object: &PyObject, change: impl FnOnce(&mut Objects, usize) -> Option<()>) {
    with(|recorder| {
        recorder.leave_returned_calls();
        recorder.objects.follow(object.get_id(), |objects| change(objects, object.get_id()));
    });
}

/// Has everything that shows the object at this address compared with it at the next step.
fn doubt(address: usize) {
    with(|recorder| recorder.doubt(address));
}

/// Runs an operation that reports nothing itself. The steps inside it see what it has done so far.
fn during<T>(object: &PyObject, reach: Reach, vm: &VirtualMachine, operation: impl FnOnce() -> T) -> T {
    let address = object.get_id();
    with(|recorder| recorder.objects.doubts.open.push((address, reach)));
    let result = operation();
    with(|recorder| {
        recorder.objects.doubts.open.pop();
        recorder.leave_returned_calls();
        recorder.objects.reach(address, reach, vm);
    });
    result
}

/// `None` for an object that would have to be asked for its `__index__`.
#[inline(always)]
pub fn plain_index(index: &PyObject) -> Option<isize> {
    index.downcast_ref::<PyInt>()?.as_bigint().try_into().ok()
}

/// The slot that an index stands for. It may be past the end, but not before the start.
#[inline(always)]
pub fn exact_slot(index: isize, length: usize) -> Option<usize> {
    if index < 0 { length.checked_add_signed(index) } else { Some(index as usize) }
}

/// The slot that an index stands for, or the nearer end.
#[inline(always)]
fn slot_of(index: isize, length: usize) -> usize {
    if index < 0 { length.saturating_add_signed(index) } else { length.min(index as usize) }
}
