//! Learns which key a dictionary or set took as equal to the one it was given.
//!
//! Looking the key up again would run the student's `__hash__` and `__eq__` again. So the recorder
//! listens to the comparison that the container makes itself.

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashMap;
use rustpython_vm::builtins::{PyDict, PySet, PyType};
use rustpython_vm::function::{Either, PyComparisonValue};
use rustpython_vm::types::PyComparisonOp;
use rustpython_vm::{AsObject, Py, PyObject, PyObjectRef, PyResult, VirtualMachine};

type Compared = PyResult<Either<PyObjectRef, PyComparisonValue>>;
type CompareSlot = fn(&PyObject, &PyObject, PyComparisonOp, &VirtualMachine) -> Compared;

thread_local! {
    /// What was in the slot of each class that is listened to.
    static STOCK: RefCell<FxHashMap<usize, CompareSlot>> = RefCell::default();
    /// The address of the key being looked up.
    static SOUGHT: Cell<usize> = const { Cell::new(0) };
    static FOUND: Cell<Option<PyObjectRef>> = const { Cell::new(None) };
}

/// Runs an operation that looks `key` up once, and also gives the other object that it found equal, if one is heard of.
#[inline(always)]
pub fn look_up<T>(key: &PyObject, operation: impl FnOnce() -> T) -> (T, Option<PyObjectRef>) {
    let outer = SOUGHT.replace(key.get_id());
    let result = operation();
    SOUGHT.set(outer);
    (result, FOUND.take())
}

/// Starts listening to the classes that a lookup in this container has just compared unheard.
#[cold]
pub fn listen(container: &PyObject, key: &PyObject) {
    let keys = container.downcast_ref::<PyDict>().map(|entries| entries.keys_vec());
    let keys = keys.or_else(|| container.downcast_ref::<PySet>().map(|members| members.elements()));
    for class in keys.iter().flatten().map(|key| key.class()).chain([key.class()]) {
        if let Some(stock) = class.slots.richcompare.load()
            && !std::ptr::fn_addr_eq(stock, LISTENER)
        {
            STOCK.with_borrow_mut(|slots| slots.insert(super::for_ever(class).get_id(), stock));
            class.slots.richcompare.store(Some(LISTENER));
        }
    }
}

/// One address for the function, however often it is compiled.
static LISTENER: CompareSlot = |one, other, operator, vm| {
    // A new subclass may have inherited the listener.
    let find = |class: &Py<PyType>| STOCK.with_borrow(|slots| slots.get(&class.get_id()).copied());
    let Some(stock) = find(one.class()).or_else(|| one.class().mro_collect().iter().find_map(|base| find(base))) else {
        return Ok(Either::B(PyComparisonValue::NotImplemented));
    };
    let result = stock(one, other, operator, vm)?;
    let is_true = match &result {
        Either::A(object) => object.is(&vm.ctx.true_value),
        Either::B(value) => matches!(value, PyComparisonValue::Implemented(true)),
    };
    if is_true && operator == PyComparisonOp::Eq {
        match SOUGHT.get() {
            sought if sought == one.get_id() => FOUND.set(Some(other.to_owned())),
            sought if sought == other.get_id() => FOUND.set(Some(one.to_owned())),
            _ => {}
        }
    }
    Ok(result)
};
