//! Takes a shortcut, with the interpreter's own operators, if its values are so plain that none of
//! the student's code can run. Nothing is noted or changed until all of it is sure to work.

use rustpython_vm::builtins::{PyList, PyType};
use rustpython_vm::{AsObject, Py, PyObject, PyObjectRef, VirtualMachine};
use smallvec::SmallVec;

use super::stack::with_frame;
use super::watch::{exact_slot, plain_index, store_in_list};
use super::{Recorder, with};
use crate::worker::probes::{Deed, Shortcut, Term};

type Values = SmallVec<[PyObjectRef; 16]>;

/// `None` if the probed code has to run instead.
pub fn take(shortcut: &Shortcut, vm: &VirtualMachine) -> Option<()> {
    let mut values = Values::new();
    with(|recorder| recorder.work_out(&shortcut.terms, &mut values, vm))??;
    for deed in &shortcut.deeds {
        match *deed {
            Deed::Note(site, term) => with(|recorder| recorder.note(site, &values[term], vm)),
            Deed::Store { list, index, value } => store_in_list(&values[list], &values[index], &values[value], vm),
        };
    }
    with(|recorder| recorder.worked_out = shortcut.has_value.then(|| values.pop()).flatten())
}

impl Recorder {
    fn work_out(&mut self, terms: &[Term], values: &mut Values, vm: &VirtualMachine) -> Option<()> {
        self.leave_finished_calls(vm);
        let types = &vm.ctx.types;
        for term in terms {
            values.push(match *term {
                Term::Name(name) => with_frame(None, vm, |_, frame| self.variable(name, frame, vm))??,
                Term::Number(number) => vm.ctx.new_int(number).into(),
                Term::Item(base, key) => item(&values[base], &values[key], vm)?,
                // An item that the recorder does not hold, such as a generator, may run code as it is replaced.
                Term::Target(list, index) => {
                    list_item(&values[list], &values[index], vm).filter(|old| self.objects.known(old, vm).is_some())?
                }
                Term::Arithmetic(operate, left, right) => {
                    let plain = [types.int_type, types.float_type];
                    (is_one_of(&values[left], plain) && is_one_of(&values[right], plain)).then_some(())?;
                    operate(vm, &values[left], &values[right]).ok()?
                }
                Term::Comparison(operator, left, right) => {
                    let plain = [types.int_type, types.str_type, types.float_type, types.bool_type, types.none_type];
                    (is_one_of(&values[left], plain) && is_one_of(&values[right], plain)).then_some(())?;
                    values[left].clone().rich_compare(values[right].clone(), operator, vm).ok()?
                }
            });
        }
        Some(())
    }
}

#[inline(always)]
fn is_one_of<const N: usize>(object: &PyObject, classes: [&Py<PyType>; N]) -> bool {
    classes.iter().any(|class| object.class().is(*class))
}

#[inline(always)]
fn list_item(list: &PyObject, index: &PyObject, vm: &VirtualMachine) -> Option<PyObjectRef> {
    let (items, index) = (list.downcast_ref_if_exact::<PyList>(vm)?.borrow_vec(), plain_index(index)?);
    items.get(exact_slot(index, items.len())?).cloned()
}

/// A dictionary is not plain: it may ask one of its keys whether that is equal.
#[inline(always)]
fn item(base: &PyObject, key: &PyObject, vm: &VirtualMachine) -> Option<PyObjectRef> {
    let types = &vm.ctx.types;
    if is_one_of(base, [types.tuple_type, types.str_type]) && key.class().is(types.int_type) {
        return base.get_item(key, vm).ok();
    }
    list_item(base, key, vm)
}
