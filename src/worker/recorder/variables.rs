//! Follows the variables of the calls on the stack.
//!
//! A store is only noted when it happens, and reported before the next step. So a comprehension's
//! turns cost no events, and the name that a handler binds comes after the step that raised.

use rustpython_vm::builtins::{PyCode, PyStrInterned};
use rustpython_vm::bytecode::{CO_FAST_CELL, CO_FAST_FREE, CO_FAST_LOCAL};
use rustpython_vm::frame::Frame;
use rustpython_vm::{AsObject, Py, PyObject, PyObjectRef, PyRef, PyResult, VirtualMachine};

use super::changes::Entry;
use super::objects::Objects;
use super::parts::{is_shown, is_shown_name};
use super::stack::{Call, Identity, Scope, Stack, identify, with_frame};
use crate::recording::{Label, Value};

/// When one step stores in more variables than this, every frame is compared instead.
const MOST_STORES: usize = 16;

/// A function's variables.
pub struct Layout {
    pub label: Label,
    variables: Vec<Variable>,
    /// For each of the interpreter's slots, which of `variables` it is, if it is shown.
    by_slot: Vec<Option<usize>>,
    /// Those of `variables`.
    names: Vec<&'static str>,
    _code: PyRef<PyCode>,
}

#[derive(Clone, Copy)]
struct Variable {
    slot: usize,
    name: Value,
    is_in_cell: bool,
}

/// The stores since the last step, each with the depth of its call.
#[derive(Default)]
pub struct Stores {
    pending: Vec<(usize, Store)>,
    /// Whether to compare the variables of every call.
    pub are_lost: bool,
}

enum Store {
    /// A comprehension that `borrows` a variable puts its value back, which is no store to a student.
    Variable {
        index: usize,
        is_borrowed: bool,
    },
    Name {
        name: PyObjectRef,
        value: Option<PyObjectRef>,
        is_new: bool,
    },
}

/// The name of each of the interpreter's slots for a function.
pub fn slot_names(code: &PyCode) -> impl Iterator<Item = &'static PyStrInterned> {
    let plain_cells = code.cellvars.iter().filter(|name| !code.varnames.contains(name));
    code.varnames.iter().chain(plain_cells).chain(&code.freevars).copied()
}

impl Layout {
    pub fn new(code: &PyRef<PyCode>, objects: &mut Objects, vm: &VirtualMachine) -> Self {
        let (mut variables, mut names, mut by_slot) = (Vec::new(), Vec::new(), vec![None; code.localspluskinds.len()]);
        for (slot, (kind, name)) in code.localspluskinds.iter().zip(slot_names(code)).enumerate() {
            if kind & (CO_FAST_LOCAL | CO_FAST_CELL | CO_FAST_FREE) != 0 && is_shown(name.as_bytes()) {
                by_slot[slot] = Some(variables.len());
                let is_in_cell = kind & (CO_FAST_CELL | CO_FAST_FREE) != 0;
                variables.push(Variable { slot, name: objects.value(name.as_object(), vm), is_in_cell });
                names.push(name.as_str());
            }
        }
        Self { label: Label::Name(code.obj_name.to_string()), variables, by_slot, names, _code: code.clone() }
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().copied()
    }

    /// Which of its variables has this name.
    pub fn slot_of(&self, name: &str) -> Option<usize> {
        self.names().position(|other| other == name)
    }

    pub fn get(&self, index: usize, frame: &Py<Frame>, vm: &VirtualMachine) -> Option<PyObjectRef> {
        // SAFETY: the frame has ended, or is paused in a call that led here, and there is one thread.
        let (variable, locals) = (self.variables[index], unsafe { frame.fastlocals() });
        variable
            .cell(locals, vm)
            .map_or_else(|| locals[variable.slot].clone(), |cell| cell.get_attr("cell_contents", vm).ok())
    }

    pub fn set(&self, index: usize, value: PyObjectRef, frame: &Py<Frame>, vm: &VirtualMachine) -> PyResult<()> {
        // SAFETY: as for `get`. The old value is never dropped, since the frame may have borrowed it.
        let (variable, locals) = (self.variables[index], unsafe { frame.fastlocals_mut() });
        if let Some(cell) = variable.cell(locals, vm) {
            return cell.set_attr("cell_contents", value, vm);
        }
        std::mem::forget(locals[variable.slot].replace(value));
        Ok(())
    }
}

impl Variable {
    /// The cell that holds it, which other frames may share.
    #[inline(always)]
    fn cell<'a>(self, locals: &'a [Option<PyObjectRef>], vm: &VirtualMachine) -> Option<&'a PyObjectRef> {
        locals[self.slot].as_ref().filter(|cell| self.is_in_cell && cell.class().is(vm.ctx.types.cell_type))
    }

    #[inline(always)]
    fn read(self, locals: &[Option<PyObjectRef>], old: Value, objects: &mut Objects, vm: &VirtualMachine) -> Value {
        let mut value = |object: &PyObject| objects.successor(object, old, vm);
        match self.cell(locals, vm) {
            Some(cell) => cell.get_attr("cell_contents", vm).ok().map(|object| value(&object)),
            None => locals[self.slot].as_deref().map(value),
        }
        .unwrap_or(Value::Unbound)
    }
}

/// Looks at a function's variables. `None` if its frame is gone.
#[inline(always)]
fn with_locals<T>(
    identity: Identity,
    vm: &VirtualMachine,
    look: impl FnOnce(&[Option<PyObjectRef>]) -> T,
) -> Option<T> {
    // SAFETY: the frame is paused in a call that led here, and there is one thread.
    let look =
        |index, frame: &Py<Frame>| (identify(index, frame) == identity).then(|| look(unsafe { frame.fastlocals() }));
    with_frame(Some(identity.0), vm, look)?
}

impl Scope {
    /// Adds a frame's names and values to `items`. `None` if the frame is gone.
    pub fn read(
        &self,
        identity: Identity,
        items: &mut Vec<Value>,
        objects: &mut Objects,
        vm: &VirtualMachine,
    ) -> Option<()> {
        match self {
            Self::Names(names) => {
                for (name, value) in names.iter().flatten().filter(|(name, _)| is_shown_name(name)) {
                    items.extend([objects.value(&name, vm), objects.value(&value, vm)]);
                }
                Some(())
            }
            Self::Function(layout) => with_locals(identity, vm, |locals| {
                for variable in &layout.variables {
                    items.extend([variable.name, variable.read(locals, Value::Unbound, objects, vm)]);
                }
            }),
        }
    }
}

impl Stores {
    #[inline(always)]
    pub fn are_reported(&self) -> bool {
        self.pending.is_empty() && !self.are_lost
    }

    /// Drops the stores of a call that has ended. One in a cell may still show in other calls.
    #[inline(always)]
    pub fn forget(&mut self, depth: usize, call: &Call) {
        self.pending.retain(|(of, store)| {
            if let (true, Store::Variable { index, .. }, Scope::Function(layout)) = (*of == depth, store, &call.scope) {
                self.are_lost |= layout.variables[*index].is_in_cell;
            }
            *of != depth
        });
    }

    #[inline(always)]
    fn add(&mut self, depth: usize, store: Store) {
        if self.pending.len() < MOST_STORES {
            self.pending.push((depth, store));
        } else {
            self.are_lost = true;
        }
    }
}

impl Stack {
    /// Notes that the interpreter's innermost frame is about to store in one of its slots.
    #[inline(always)]
    pub fn expect_store(&mut self, slot: usize, borrows: bool, vm: &VirtualMachine) {
        let current = with_frame(None, vm, identify);
        let depth = self.calls.iter().rposition(|call| Some(call.identity) == current);
        let Some((depth, Scope::Function(layout))) = depth.map(|depth| (depth, &self.calls[depth].scope)) else {
            self.stores.are_lost = true;
            return;
        };
        let Some(index) = layout.by_slot.get(slot).copied().flatten() else { return };
        let earlier = self.stores.pending.iter_mut().find_map(|(of, store)| match store {
            Store::Variable { index: other, is_borrowed } if (*of, *other) == (depth, index) => Some(is_borrowed),
            _ => None,
        });
        match earlier {
            Some(is_borrowed) => *is_borrowed |= borrows,
            None => self.stores.add(depth, Store::Variable { index, is_borrowed: borrows }),
        }
    }

    /// Notes a change to the dictionary at `address`, which may hold the variables of some calls.
    #[inline(always)]
    pub fn note_entry(&mut self, address: usize, entry: Entry, objects: &mut Objects, vm: &VirtualMachine) {
        for module in self.modules.iter_mut().filter(|module| module.holds(address) && is_shown_name(entry.key())) {
            self.stores.are_lost |= objects.change_mirror(&mut module.mirror, entry, vm).is_none();
        }
        for &(_, depth) in self.namespaces.iter().filter(|(names, _)| *names == address && is_shown_name(entry.key())) {
            let (value, is_new) = match entry {
                Entry::Added(_, value) => (value, true),
                Entry::Stored(_, value) => (Some(value), false),
                Entry::Removed(_) | Entry::Moved { .. } => (None, false),
            };
            let value = value.map(PyObject::to_owned);
            let earlier = self.stores.pending.iter_mut().rev().find_map(|(of, store)| match store {
                Store::Name { name, value, .. } if *of == depth && name.is(entry.key()) => Some(value),
                _ => None,
            });
            match earlier {
                Some(earlier @ Some(_)) => *earlier = value,
                _ => self.stores.add(depth, Store::Name { name: entry.key().to_owned(), value, is_new }),
            }
        }
    }

    /// Reports the stores since the last step.
    #[inline(always)]
    pub fn report_stores(&mut self, objects: &mut Objects, vm: &VirtualMachine) {
        if !self.stores.pending.is_empty() {
            let mut pending = std::mem::take(&mut self.stores.pending);
            for (depth, store) in pending.drain(..) {
                self.report(depth, &store, objects, vm);
            }
            self.stores.pending = pending;
        }
        if std::mem::take(&mut self.stores.are_lost) {
            for call in self.calls.iter_mut().chain(&mut self.modules) {
                call.compare(objects, vm);
            }
        }
    }

    pub fn report_stores_of_innermost(&mut self, objects: &mut Objects, vm: &VirtualMachine) {
        let innermost = self.calls.len() - 1;
        for (depth, store) in self.stores.pending.extract_if(.., |(depth, _)| *depth == innermost).collect::<Vec<_>>() {
            self.report(depth, &store, objects, vm);
        }
        self.calls[innermost].compare(objects, vm);
    }

    #[inline(always)]
    fn report(&mut self, depth: usize, store: &Store, objects: &mut Objects, vm: &VirtualMachine) {
        let call = &mut self.calls[depth];
        match store {
            Store::Variable { index, is_borrowed } => {
                if let Some(cell) = call.report(*index, !is_borrowed, objects, vm) {
                    for (_, other) in self.calls.iter_mut().enumerate().filter(|(other, _)| *other != depth) {
                        other.report_cell(&cell, !is_borrowed, objects, vm);
                    }
                }
            }
            Store::Name { name, value, is_new } => {
                let entry = match (value, is_new) {
                    (None, true) => return,
                    (None, false) => Entry::Removed(name),
                    (Some(value), true) => Entry::Added(name, Some(value)),
                    (Some(value), false) => Entry::Stored(name, value),
                };
                self.stores.are_lost |= objects.change_mirror(&mut call.mirror, entry, vm).is_none();
            }
        }
    }
}

impl Call {
    /// Reports one variable, and gives its cell if something else holds that too.
    #[inline(always)]
    fn report(
        &mut self,
        index: usize,
        even_if_equal: bool,
        objects: &mut Objects,
        vm: &VirtualMachine,
    ) -> Option<PyObjectRef> {
        let Scope::Function(layout) = &self.scope else { return None };
        let (variable, slot) = (layout.variables[index], index * 2 + 1);
        with_locals(self.identity, vm, |locals| {
            let old = self.mirror.row()[slot];
            let value = variable.read(locals, old, objects, vm);
            if value != old || even_if_equal && value != Value::Unbound {
                self.mirror.set(slot, value, &mut objects.journal);
            }
            variable.cell(locals, vm).filter(|cell| cell.strong_count() > 1).cloned()
        })?
    }

    fn report_cell(&mut self, cell: &PyObject, even_if_equal: bool, objects: &mut Objects, vm: &VirtualMachine) {
        let Scope::Function(layout) = &self.scope else { return };
        let find = |locals: &[Option<PyObjectRef>]| {
            layout.variables.iter().position(|variable| variable.cell(locals, vm).is_some_and(|own| own.is(cell)))
        };
        if let Some(index) = with_locals(self.identity, vm, find).flatten() {
            self.report(index, even_if_equal, objects, vm);
        }
    }

    pub fn compare(&mut self, objects: &mut Objects, vm: &VirtualMachine) {
        let mut items = std::mem::take(&mut objects.scratch);
        items.clear();
        if self.scope.read(self.identity, &mut items, objects, vm).is_some() {
            self.mirror.update(&items, &mut objects.journal);
        }
        objects.scratch = items;
    }
}
