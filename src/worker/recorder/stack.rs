//! The recorder's copy of the call stack, and the variables of each frame in it.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use rustpython_vm::builtins::{PyCode, PyDict, PyDictRef, PyStr};
use rustpython_vm::bytecode::{CO_FAST_CELL, CO_FAST_FREE, CO_FAST_LOCAL, CodeFlags};
use rustpython_vm::frame::Frame;
use rustpython_vm::{AsObject, Py, PyObjectRef, PyRef, VirtualMachine};

use super::Recorder;
use super::objects::Objects;
use crate::recording::{Event, Kind, Label, Object, ObjectId, SiteId, Value};

#[derive(Default)]
pub struct Stack {
    calls: Vec<Call>,
    layouts: FxHashMap<usize, Rc<Layout>>,
    /// Whether the return about to be recorded is the function's last step.
    returning_for_good: bool,
}

struct Call {
    /// Its index in the interpreter's stack, and the addresses of its frame and code. The frame
    /// is not held, so that its variables die on time.
    identity: (usize, usize, usize),
    id: ObjectId,
    scope: Scope,
    items: Vec<Value>,
    /// The statement it is running.
    site: SiteId,
    /// Whether it can rebind variables of other frames.
    wide: bool,
    /// Whether its statement can rebind its own variables.
    binds: bool,
    returned: bool,
}

enum Scope {
    Function(Rc<Layout>),
    /// A module or a class body.
    Names(Option<PyDictRef>),
}

/// A function's variables: slot, name, and whether the slot holds a cell.
struct Layout {
    slots: Vec<(usize, Value, bool)>,
    _code: PyRef<PyCode>,
}

/// Looks at the interpreter's frame at `index`, or at its innermost one.
fn with_frame<T>(index: Option<usize>, vm: &VirtualMachine, look: impl FnOnce(usize, &Py<Frame>) -> T) -> Option<T> {
    let (index, pointer) = {
        let frames = vm.frames.borrow();
        let index = index.or(frames.len().checked_sub(1))?;
        (index, *frames.get(index)?)
    };
    // SAFETY: a frame in `vm.frames` is kept alive by the call that runs it, which is below us.
    Some(look(index, unsafe { pointer.as_ref() }))
}

fn identify(index: usize, frame: &Py<Frame>) -> (usize, usize, usize) {
    (index, frame.get_id(), frame.code.get_id())
}

impl Call {
    #[inline(always)]
    fn is_running(&self, vm: &VirtualMachine) -> bool {
        !self.returned && with_frame(Some(self.identity.0), vm, identify) == Some(self.identity)
    }

    /// Writes the frame's names and values to `items`. False if the frame is gone.
    fn read(&self, items: &mut Vec<Value>, objects: &mut Objects, vm: &VirtualMachine) -> bool {
        match &self.scope {
            Scope::Names(names) => {
                for (name, value) in names.iter().flatten() {
                    if name.downcast_ref::<PyStr>().is_some_and(|name| is_shown(name.as_bytes())) {
                        items.extend([objects.value(&name, vm), objects.value(&value, vm)]);
                    }
                }
                true
            }
            Scope::Function(layout) => {
                let read = |index, frame: &Py<Frame>| {
                    if identify(index, frame) != self.identity {
                        return false;
                    }
                    // SAFETY: the frame is paused in a call that led here, and there is one thread.
                    let locals = unsafe { frame.fastlocals() };
                    for &(slot, name, in_cell) in &layout.slots {
                        let value = match &locals[slot] {
                            Some(cell) if in_cell && cell.class().is(vm.ctx.types.cell_type) => {
                                cell.get_attr("cell_contents", vm).ok().map(|value| objects.value(&value, vm))
                            }
                            local => local.as_ref().map(|value| objects.value(value, vm)),
                        };
                        items.extend([name, value.unwrap_or(Value::Unbound)]);
                    }
                    true
                };
                with_frame(Some(self.identity.0), vm, read).unwrap_or(false)
            }
        }
    }
}

pub fn is_shown(name: &[u8]) -> bool {
    !(name.starts_with(b"__") && name.ends_with(b"__") || name.starts_with(b"."))
}

impl Stack {
    pub fn depth(&self) -> usize {
        self.calls.len()
    }

    pub fn returning(&mut self, for_good: bool) {
        self.returning_for_good = for_good;
    }

    pub fn returned(&mut self) {
        if let Some(call) = self.calls.last_mut() {
            call.returned = self.returning_for_good;
        }
    }

    /// Whether the interpreter's innermost frame is a generator that has left this stack.
    pub fn is_suspended(&self, vm: &VirtualMachine) -> bool {
        let current = with_frame(None, vm, identify);
        !self.calls.iter().rev().any(|call| !call.returned && Some(call.identity) == current)
    }

    /// Has each frame's variables compared until its next statement, whatever it is running.
    pub fn expect_binding(&mut self) {
        for call in &mut self.calls {
            call.binds = true;
        }
    }

    /// Compares the innermost frame's variables if they may have changed, or every frame's.
    pub fn compare(&mut self, all: bool, objects: &mut Objects, vm: &VirtualMachine) {
        let all = all || self.calls.last().is_some_and(|call| call.wide);
        let binds = self.calls.last().is_some_and(|call| call.binds);
        let skipped = if all { 0 } else { self.calls.len() - usize::from(binds) };
        let mut items = std::mem::take(&mut objects.scratch);
        for call in &mut self.calls[skipped..] {
            items.clear();
            if call.read(&mut items, objects, vm) {
                objects.update(call.id, true, &mut call.items, 0, &items);
            }
        }
        objects.scratch = items;
    }

    fn layout(&mut self, code: &PyRef<PyCode>, objects: &mut Objects, vm: &VirtualMachine) -> Rc<Layout> {
        let build = || {
            let plain_cells = code.cellvars.iter().filter(|name| !code.varnames.contains(name));
            let names = code.varnames.iter().chain(plain_cells).chain(&code.freevars);
            let slots = (code.localspluskinds.iter().zip(names).enumerate())
                .filter(|(_, (kind, name))| {
                    **kind & (CO_FAST_LOCAL | CO_FAST_CELL | CO_FAST_FREE) != 0 && is_shown(name.as_bytes())
                })
                .map(|(slot, (kind, name))| {
                    (slot, objects.value(name.as_object(), vm), kind & (CO_FAST_CELL | CO_FAST_FREE) != 0)
                })
                .collect();
            Rc::new(Layout { slots, _code: code.clone() })
        };
        self.layouts.entry(code.get_id()).or_insert_with(build).clone()
    }
}

impl Recorder {
    /// Pops the calls that have ended. The program's own module stays, so that a sketch's
    /// functions and a finished program still show it.
    #[inline(always)]
    pub(super) fn leave_finished_calls(&mut self, vm: &VirtualMachine) {
        while self.stack.calls.len() > 1 && self.stack.calls.last().is_some_and(|call| !call.is_running(vm)) {
            self.pop();
        }
    }

    /// Pops only the calls that returned, and gives the statement of the one an exception is in.
    pub(super) fn leave_returned_calls(&mut self) -> Option<SiteId> {
        while self.stack.calls.len() > 1 && self.stack.calls.last().is_some_and(|call| call.returned) {
            self.pop();
        }
        self.stack.calls.last().map(|call| call.site)
    }

    fn pop(&mut self) {
        if let Some(call) = self.stack.calls.pop() {
            self.changes.all_frames |= call.wide && !call.returned;
            self.objects.emit(&Event::Pop);
            self.objects.emit(&Event::Free(call.id));
        }
    }

    /// Makes the interpreter's innermost frame the top of the stack.
    pub(super) fn join_current_call(&mut self, site: SiteId, vm: &VirtualMachine) {
        self.leave_finished_calls(vm);
        if self.stack.calls.last().map(|call| call.identity) != with_frame(None, vm, identify) {
            self.push(site, true, vm);
        }
    }

    pub(super) fn enter_call(&mut self, site: SiteId, wide: bool, vm: &VirtualMachine) {
        // A new frame may sit at the address of one that an exception has just ended.
        let depth = vm.frames.borrow().len() - 1;
        while self.stack.calls.len() > 1 && self.stack.calls.last().is_some_and(|call| call.identity.0 >= depth) {
            self.pop();
        }
        self.leave_finished_calls(vm);
        self.push(site, wide, vm);
    }

    pub(super) fn begin_statement(&mut self, site: SiteId, binds: bool) {
        if let Some(call) = self.stack.calls.last_mut() {
            (call.site, call.binds) = (site, binds);
        }
        self.changes.forget_from(self.stack.depth());
    }

    fn push(&mut self, site: SiteId, wide: bool, vm: &VirtualMachine) {
        // The caller's statement may have changed things before making this call.
        self.find_changes(vm);
        self.changes.forget_from(self.stack.depth() + 1);
        let (stack, objects) = (&mut self.stack, &mut self.objects);
        with_frame(None, vm, |index, frame| {
            let code = &frame.code;
            let mut label = code.obj_name.to_string();
            let scope = if code.flags.contains(CodeFlags::OPTIMIZED) {
                Scope::Function(stack.layout(code, objects, vm))
            } else {
                let locals: Option<PyObjectRef> = frame.locals.get().map(|locals| locals.obj().to_owned());
                Scope::Names(locals.map_or(Some(frame.globals.clone()), |locals| locals.downcast::<PyDict>().ok()))
            };
            if label == "<module>" && !stack.calls.is_empty() {
                let path = code.source_path().as_str().trim_end_matches(".py").trim_end_matches("/__init__");
                label = format!("<module {}>", path.replace('/', "."));
            }
            let wide = wide && !stack.calls.is_empty();
            let mut call = Call {
                identity: identify(index, frame),
                id: 0,
                scope,
                items: Vec::new(),
                site,
                wide,
                binds: true,
                returned: false,
            };
            let mut items = Vec::new();
            call.read(&mut items, objects, vm);
            call.items.clone_from(&items);
            call.id = objects.add(Object { kind: Kind::Frame, label: Label::Name(label), items });
            objects.emit(&Event::Push(call.id));
            stack.calls.push(call);
        });
    }
}
