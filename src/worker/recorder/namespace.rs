//! The variables that one frame of the program can see, for code that is not the program's.

use std::rc::Rc;

use rustpython_vm::builtins::{PyDict, PyDictRef};
use rustpython_vm::frame::FrameRef;
use rustpython_vm::{AsObject, PyObjectRef, PyResult, VirtualMachine};

use super::inspect::text;
use super::stack::Scope;
use super::variables::Layout;
use super::{Recorder, with};

pub struct Variables {
    pub globals: PyDictRef,
    locals: Locals,
}

enum Locals {
    Function(Rc<Layout>, FrameRef),
    /// Those of a module, which are its globals, or of a class body.
    Names(PyDictRef),
}

/// Those of the frame with `depth` others under it, or else of the innermost.
pub fn variables(depth: usize, vm: &VirtualMachine) -> Variables {
    let find = |recorder: &mut Recorder| {
        let depth = depth.min(recorder.stack.calls.len().checked_sub(1)?);
        recorder.variables(depth, recorder.frames(vm).swap_remove(depth))
    };
    with(find).flatten().unwrap_or_else(|| Variables::of_main(vm))
}

/// Those of the innermost frame that has one of these names for its own, or else the program's global ones.
pub fn variables_with(names: &[String], vm: &VirtualMachine) -> Variables {
    let has_one = |scope: &Scope| match scope {
        Scope::Function(layout) => names.iter().any(|name| layout.slot_of(name).is_some()),
        Scope::Names(_) => false,
    };
    let depth = with(|recorder| recorder.stack.calls.iter().rposition(|call| has_one(&call.scope)));
    variables(depth.flatten().unwrap_or(0), vm)
}

impl Recorder {
    fn variables(&self, depth: usize, frame: Option<FrameRef>) -> Option<Variables> {
        let (globals, locals) = match &self.stack.calls[depth].scope {
            Scope::Function(layout) => (frame.as_ref()?.globals.clone(), Locals::Function(layout.clone(), frame?)),
            Scope::Names(names) => {
                (frame.map_or(names.clone()?, |frame| frame.globals.clone()), Locals::Names(names.clone()?))
            }
        };
        Some(Variables { globals, locals })
    }
}

impl Variables {
    /// For a program that has no steps.
    fn of_main(vm: &VirtualMachine) -> Self {
        let main = vm.import("__main__", 0).ok().and_then(|main| main.dict());
        let globals = main.unwrap_or_else(|| vm.ctx.new_dict());
        Self { locals: Locals::Names(globals.clone()), globals }
    }

    /// A local variable that has no value yet hides a global one.
    pub fn get(&self, name: &str, vm: &VirtualMachine) -> Option<PyObjectRef> {
        let local = match &self.locals {
            Locals::Function(layout, frame) => layout.slot_of(name).map(|slot| layout.get(slot, frame, vm)),
            Locals::Names(names) => names.get_item_opt(name, vm).ok()?.map(Some),
        };
        local.unwrap_or_else(|| self.globals.get_item_opt(name, vm).ok()?)
    }

    /// In one new dictionary, so that a comprehension or a lambda sees the local ones too.
    pub fn all(&self, vm: &VirtualMachine) -> PyResult<PyDictRef> {
        let all = rustpython_vm::PyPayload::into_ref(self.globals.copy(), &vm.ctx);
        let names: Vec<_> = match &self.locals {
            Locals::Function(layout, _) => layout.names().map(str::to_owned).collect(),
            Locals::Names(names) => names.keys_vec().iter().filter_map(|name| text(name)).collect(),
        };
        for name in &names {
            match self.get(name, vm) {
                Some(value) => all.set_item(name.as_str(), value, vm)?,
                None => _ = all.del_item(name.as_str(), vm),
            }
        }
        Ok(all)
    }

    /// Gives each variable that differs between two results of `all` its later value.
    pub fn take_over(&self, before: &PyDict, after: &PyDictRef, vm: &VirtualMachine) -> PyResult<()> {
        let earlier: Vec<_> = before.items_vec();
        for (key, value) in after.items_vec() {
            let is_same = earlier.iter().any(|(other, old)| other.is(&key) && old.is(&value));
            let Some(name) = text(&key).filter(|name| !is_same && !name.starts_with("__")) else { continue };
            match &self.locals {
                Locals::Function(layout, frame) if let Some(slot) = layout.slot_of(&name) => {
                    layout.set(slot, value, frame, vm)?
                }
                Locals::Names(names) if names.contains_key(&*key, vm) => names.set_item(&*key, value, vm)?,
                _ => self.globals.set_item(&*key, value, vm)?,
            }
        }
        with(|recorder| {
            recorder.doubt(self.globals.get_id());
            recorder.stack.stores.are_lost = true;
        });
        Ok(())
    }
}
