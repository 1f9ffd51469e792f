//! The recorder's copy of the call stack.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use rustpython_vm::builtins::{PyDict, PyDictRef};
use rustpython_vm::bytecode::CodeFlags;
use rustpython_vm::frame::Frame;
use rustpython_vm::{AsObject, Py, PyObjectRef, VirtualMachine};

use super::Recorder;
use super::mirror::Mirror;
use super::variables::{Layout, Stores};
use crate::recording::{Event, Kind, Label, SiteId, Value};

#[derive(Default)]
pub struct Stack {
    pub calls: Vec<Call>,
    /// The address of each dictionary that holds a call's variables, with the depth of that call.
    pub namespaces: Vec<(usize, usize)>,
    pub stores: Stores,
    /// The calls that ran imported files. Their variables live on.
    pub modules: Vec<Call>,
    layouts: FxHashMap<usize, Rc<Layout>>,
    /// The rows of calls that have ended, for new calls to use.
    spare: Vec<Vec<Value>>,
    /// Whether the return about to be recorded is the function's last step.
    returning_for_good: bool,
}

/// A frame's index in the interpreter's stack, and the addresses of the frame and its code. The frame
/// is not held, so that its variables die on time.
pub type Identity = (usize, usize, usize);

pub struct Call {
    pub identity: Identity,
    pub scope: Scope,
    pub mirror: Mirror,
    /// The statement it is running.
    site: SiteId,
    returned: bool,
    is_module: bool,
}

pub enum Scope {
    Function(Rc<Layout>),
    /// A module or a class body.
    Names(Option<PyDictRef>),
}

/// Looks at the interpreter's frame at `index`, or at its innermost one.
#[inline(always)]
pub fn with_frame<T>(
    index: Option<usize>,
    vm: &VirtualMachine,
    look: impl FnOnce(usize, &Py<Frame>) -> T,
) -> Option<T> {
    let (index, pointer) = {
        let frames = vm.frames.borrow();
        let index = index.or(frames.len().checked_sub(1))?;
        (index, *frames.get(index)?)
    };
    // SAFETY: a frame in `vm.frames` is kept alive by the call that runs it, which is below us.
    Some(look(index, unsafe { pointer.as_ref() }))
}

#[inline(always)]
pub fn identify(index: usize, frame: &Py<Frame>) -> Identity {
    (index, frame.get_id(), frame.code.get_id())
}

impl Call {
    /// Whether its variables are in the dictionary at this address.
    #[inline(always)]
    pub fn holds(&self, address: usize) -> bool {
        matches!(&self.scope, Scope::Names(Some(names)) if names.get_id() == address)
    }

    #[inline(always)]
    fn is_running(&self, vm: &VirtualMachine) -> bool {
        !self.returned && with_frame(Some(self.identity.0), vm, identify) == Some(self.identity)
    }
}

impl Stack {
    #[inline(always)]
    pub fn has_namespace(&self, address: usize) -> bool {
        self.namespaces.iter().any(|(names, _)| *names == address) || self.modules.iter().any(|it| it.holds(address))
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

    pub fn begin_statement(&mut self, site: SiteId) {
        if let Some(call) = self.calls.last_mut() {
            call.site = site;
        }
    }
}

impl Recorder {
    /// Pops the calls that have ended. The program's own module stays, so that a sketch's
    /// functions and a finished program still show it.
    #[inline(always)]
    pub(super) fn leave_finished_calls(&mut self, vm: &VirtualMachine) {
        while self.stack.calls.len() > 1 && self.stack.calls.last().is_some_and(|call| !call.is_running(vm)) {
            self.close_names(vm);
            self.pop();
        }
    }

    /// Pops only the calls that returned, and gives the statement of the one an exception is in.
    #[inline(always)]
    pub(super) fn leave_returned_calls(&mut self) -> Option<SiteId> {
        while self.stack.calls.len() > 1 && self.stack.calls.last().is_some_and(|call| call.returned) {
            self.pop();
        }
        self.stack.calls.last().map(|call| call.site)
    }

    /// A module or a class body has no step after its last statement, to report that one's stores.
    fn close_names(&mut self, vm: &VirtualMachine) {
        if self.stack.calls.last().is_some_and(|call| matches!(call.scope, Scope::Names(_))) {
            self.stack.report_stores_of_innermost(&mut self.objects, vm);
        }
    }

    fn pop(&mut self) {
        let Some(call) = self.stack.calls.pop() else { return };
        let depth = self.stack.calls.len();
        self.stack.namespaces.pop_if(|(_, of)| *of == depth);
        self.stack.stores.forget(depth, &call);
        self.objects.journal.emit(&Event::Pop);
        if call.is_module {
            return self.stack.modules.push(call);
        }
        self.objects.journal.emit(&Event::Free(call.mirror.id));
        self.stack.spare.push(call.mirror.into_vec());
    }

    /// Makes the interpreter's innermost frame the top of the stack.
    #[inline(always)]
    pub(super) fn join_current_call(&mut self, site: SiteId, vm: &VirtualMachine) {
        let current = with_frame(None, vm, identify);
        if self.stack.calls.last().is_some_and(|call| Some(call.identity) == current && !call.returned) {
            return;
        }
        self.leave_finished_calls(vm);
        if self.stack.calls.last().map(|call| call.identity) != current {
            self.push(site, vm);
        }
    }

    pub(super) fn enter_call(&mut self, site: SiteId, vm: &VirtualMachine) {
        // A new frame may sit at the address of one that an exception has just ended.
        let depth = vm.frames.borrow().len() - 1;
        while self.stack.calls.len() > 1 && self.stack.calls.last().is_some_and(|call| call.identity.0 >= depth) {
            self.close_names(vm);
            self.pop();
        }
        self.leave_finished_calls(vm);
        self.push(site, vm);
    }

    fn push(&mut self, site: SiteId, vm: &VirtualMachine) {
        // The caller's statement may have changed things before making this call.
        self.find_changes(vm);
        let (stack, objects) = (&mut self.stack, &mut self.objects);
        with_frame(None, vm, |index, frame| {
            let (code, identity) = (&frame.code, identify(index, frame));
            let scope = if code.flags.contains(CodeFlags::OPTIMIZED) {
                let learn = || Rc::new(Layout::new(code, objects, vm));
                Scope::Function(stack.layouts.entry(code.get_id()).or_insert_with(learn).clone())
            } else {
                let locals: Option<PyObjectRef> = frame.locals.get().map(|locals| locals.obj().to_owned());
                let names = locals.map_or(Some(frame.globals.clone()), |locals| locals.downcast::<PyDict>().ok());
                stack.namespaces.extend(names.as_ref().map(|names| (names.get_id(), stack.calls.len())));
                Scope::Names(names)
            };
            let mut items = stack.spare.pop().unwrap_or_default();
            items.clear();
            scope.read(identity, &mut items, objects, vm);
            let label = match &scope {
                Scope::Function(layout) => &layout.label,
                Scope::Names(_) if code.obj_name.as_str() == "<module>" && !stack.calls.is_empty() => {
                    let path = code.source_path().as_str().trim_end_matches(".py").trim_end_matches("/__init__");
                    &Label::Name(format!("<module {}>", path.replace('/', ".")))
                }
                Scope::Names(_) => &Label::Name(code.obj_name.to_string()),
            };
            let id = objects.add(Kind::Frame, label, &items);
            objects.journal.emit(&Event::Push(id));
            stack.calls.push(Call {
                identity,
                scope,
                mirror: Mirror::new(id, Kind::Frame, items),
                site,
                returned: false,
                is_module: code.obj_name.as_str() == "<module>",
            });
        });
    }
}
