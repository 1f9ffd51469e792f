//! Decides what a call may change, from the thing being called.

use rustc_hash::FxHashMap;
use rustpython_vm::builtins::{PyBoundMethod, PyCode, PyFunction, PyList, PyModule, PyType};
use rustpython_vm::{AsObject, PyObject, PyObjectRef, VirtualMachine};

use super::changes::Extent;
use super::edits::Edit;
use super::{Recorder, inspect};
use crate::recording::SiteId;
use crate::worker::sources;

/// Built-in functions and methods that change their object or their arguments.
const MUTATORS: [&str; 34] = [
    "append",
    "extend",
    "insert",
    "pop",
    "remove",
    "clear",
    "sort",
    "reverse",
    "update",
    "setdefault",
    "popitem",
    "add",
    "discard",
    "difference_update",
    "intersection_update",
    "symmetric_difference_update",
    "appendleft",
    "popleft",
    "extendleft",
    "rotate",
    "insort",
    "insort_left",
    "insort_right",
    "setitem",
    "delitem",
    "setattr",
    "delattr",
    "iadd",
    "iconcat",
    "ior",
    "imul",
    "isub",
    "iand",
    "ixor",
];

/// Built-ins after which anything can change at any time.
const ESCAPES: [&str; 10] =
    ["UserList", "UserDict", "ChainMap", "exec", "eval", "globals", "locals", "vars", "methodcaller", "_getframe"];

/// Python modules whose functions neither change nor keep their arguments.
const PURE_MODULES: [&str; 21] = [
    "builtins",
    "random",
    "copy",
    "json",
    "re",
    "string",
    "statistics",
    "textwrap",
    "fractions",
    "decimal",
    "datetime",
    "_pydatetime",
    "itertools",
    "enum",
    "typing",
    "pprint",
    "_boot",
    "_files",
    "_csv",
    "_sketch",
    "_drawing",
];

/// Python modules whose functions may change their arguments, but do not keep them.
const CHANGING_MODULES: [&str; 4] = ["heapq", "bisect", "collections", "_maths"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Treatment {
    /// The student's own code, which reports for itself.
    Own,
    /// Changes nothing, unless it is handed a function that does.
    Pure,
    /// A built-in method that changes only its own object.
    Method,
    /// May change its object and its arguments, during the call.
    Changing,
    /// May keep its arguments, and change them later.
    Unknown,
    Escape,
}

/// Treatments by the address of a function's code, a class or a built-in, which is held.
#[derive(Default)]
pub struct Callees(FxHashMap<usize, (Treatment, PyObjectRef)>);

impl Recorder {
    /// `bare` is set for a call with no arguments.
    pub(super) fn call(&mut self, site: SiteId, callee: &PyObject, bare: bool, vm: &VirtualMachine) {
        let (treatment, receiver) = self.classify(callee, vm);
        match (treatment, receiver) {
            (Treatment::Escape, _) => self.changes.thorough = true,
            (Treatment::Unknown, receiver) => self.objects.expose(receiver.as_deref().unwrap_or(callee), vm),
            (Treatment::Method | Treatment::Changing, Some(receiver)) => {
                let length = receiver.downcast_ref::<PyList>().map(|list| list.borrow_vec().len());
                let extent = match (length, inspect::attribute_text(callee, "__name__", vm).as_str()) {
                    (Some(length), "append" | "extend") => Extent::Tail(length),
                    (Some(length), "pop") if bare => Extent::Tail(length.saturating_sub(1)),
                    (_, name) => Edit::of(&receiver, name, bare, vm).map_or(Extent::Whole, Extent::Edit),
                };
                let site = matches!(extent, Extent::Edit(_)).then_some(site);
                self.touch(&receiver, extent, site);
            }
            _ => {}
        }
        let depth = self.stack.depth();
        self.changes.calls.retain(|call| (call.0, call.1) != (depth, site));
        if !bare && treatment != Treatment::Own {
            self.changes.calls.push((depth, site, treatment));
        }
    }

    /// A library method that the program stores or passes on may be called by anything at any time, as
    /// `print` calls whatever is in its file's `write`. Its object is then compared at every step.
    pub(super) fn let_loose(&mut self, value: &PyObject, vm: &VirtualMachine) {
        if value.is_callable()
            && let (Treatment::Method | Treatment::Changing | Treatment::Unknown, Some(receiver)) =
                self.classify(value, vm)
        {
            self.objects.expose(&receiver, vm);
        }
    }

    /// Attends to one argument of the call at `site`.
    pub(super) fn pass(&mut self, site: Option<SiteId>, argument: &PyObject, starred: bool, vm: &VirtualMachine) {
        let depth = self.stack.depth();
        let mut own = self.changes.calls.iter().rev().take_while(|call| call.0 >= depth);
        let Some(&(_, _, treatment)) = own.find(|call| (call.0, Some(call.1)) == (depth, site)) else { return };
        if starred {
            let kind = self.objects.nature(argument.class(), vm).kind.filter(|kind| kind.has_parts());
            let mut parts = Vec::new();
            if let Some(kind) = kind {
                inspect::parts(argument, kind, 0, vm, |part| parts.push(part.to_owned()));
            }
            self.changes.thorough |= kind.is_none() && matches!(treatment, Treatment::Changing | Treatment::Unknown);
            for part in &parts {
                self.let_loose(part, vm);
                self.pass(site, part, false, vm);
            }
            return;
        }
        // Library code may call a function it is given, such as `heappush`, on anything.
        if argument.is_callable()
            && !argument.downcastable::<PyType>()
            && !matches!(self.classify(argument, vm).0, Treatment::Own | Treatment::Pure | Treatment::Method)
        {
            self.changes.thorough = true;
        }
        match treatment {
            Treatment::Changing | Treatment::Pure if argument.downcastable::<PyModule>() => {
                self.touch(argument, Extent::Everything, None)
            }
            Treatment::Changing if inspect::immediate(argument, vm).is_none() => {
                self.touch(argument, Extent::Whole, None)
            }
            Treatment::Method => {
                if let Some(edit) = self.changes.edit(depth, site) {
                    edit.arguments.push(self.objects.value(argument, vm));
                }
            }
            Treatment::Unknown => self.objects.expose(argument, vm),
            _ => {}
        }
    }

    /// How to treat a callee, and the object it is bound to.
    fn classify(&mut self, callee: &PyObject, vm: &VirtualMachine) -> (Treatment, Option<PyObjectRef>) {
        if let Some((treatment, _)) = self.callees.0.get(&callee.get_id()) {
            return (*treatment, None);
        }
        if callee.downcastable::<PyFunction>() {
            return (self.classify_function(callee, vm), None);
        }
        if let Some(class) = callee.downcast_ref::<PyType>() {
            let name = class.name().to_string();
            let treatment = match inspect::is_students(class, vm) {
                true if self.objects.nature(class, vm).exposed => Treatment::Unknown,
                true => Treatment::Own,
                false if ESCAPES.contains(&name.as_str()) => Treatment::Escape,
                false if matches!(name.as_str(), "deque" | "defaultdict" | "Counter" | "OrderedDict") => {
                    Treatment::Pure
                }
                false if PURE_MODULES.contains(&inspect::module_of(class, vm).as_str()) => Treatment::Pure,
                false => Treatment::Unknown,
            };
            return (self.remember(callee, treatment), None);
        }
        let class = callee.class();
        let is_native = matches!(
            &*class.name(),
            "builtin_function_or_method"
                | "builtin_method"
                | "method_descriptor"
                | "wrapper_descriptor"
                | "method-wrapper"
        );
        if !is_native && !callee.downcastable::<PyBoundMethod>() {
            let is_own = self.objects.nature(class, vm).kind.is_some();
            return (if is_own { Treatment::Own } else { Treatment::Unknown }, None);
        }
        let receiver = callee
            .get_attr("__self__", vm)
            .ok()
            .filter(|receiver| !vm.is_none(receiver) && !receiver.class().is(vm.ctx.types.module_type));
        if !is_native {
            let function = callee.get_attr("__func__", vm);
            return (function.map_or(Treatment::Unknown, |function| self.classify(&function, vm).0), receiver);
        }
        let name = inspect::attribute_text(callee, "__name__", vm);
        let changes = MUTATORS.contains(&name.as_str()) || name.starts_with("__");
        match receiver {
            Some(_) if changes => (Treatment::Method, receiver),
            Some(_) => (Treatment::Pure, receiver),
            None if changes => (self.remember(callee, Treatment::Changing), None),
            None if ESCAPES.contains(&name.as_str()) => (self.remember(callee, Treatment::Escape), None),
            None => (self.remember(callee, Treatment::Pure), None),
        }
    }

    fn classify_function(&mut self, function: &PyObject, vm: &VirtualMachine) -> Treatment {
        let Some(code) = function.get_attr("__code__", vm).ok().and_then(|code| code.downcast::<PyCode>().ok()) else {
            return Treatment::Unknown;
        };
        if let Some((treatment, _)) = self.callees.0.get(&code.get_id()) {
            return *treatment;
        }
        let module = inspect::attribute_text(function, "__module__", vm);
        let treatment = if sources::is_probed(code.source_path().as_str()) {
            Treatment::Own
        } else if code.obj_name.as_str() == "shuffle" || CHANGING_MODULES.contains(&module.as_str()) {
            Treatment::Changing
        } else if PURE_MODULES.contains(&module.as_str()) {
            Treatment::Pure
        } else {
            Treatment::Unknown
        };
        self.remember(code.as_object(), treatment)
    }

    fn remember(&mut self, callee: &PyObject, treatment: Treatment) -> Treatment {
        self.callees.0.insert(callee.get_id(), (treatment, callee.to_owned()));
        treatment
    }
}
