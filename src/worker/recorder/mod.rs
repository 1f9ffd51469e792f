//! Turns probes into events: steps, noted values, and the changes between one step and the next.

#[macro_use]
mod watch;

mod aside;
mod changes;
mod hooks;
mod index;
mod inspect;
mod journal;
mod mirror;
mod names;
mod namespace;
mod objects;
mod parts;
mod shortcuts;
mod stack;
mod variables;
mod variants;

use std::cell::{Cell, RefCell};

use rustpython_vm::builtins::PyBaseExceptionRef;
use rustpython_vm::compiler::ast::Stmt;
use rustpython_vm::{AsObject, PyObject, PyObjectRef, PyResult, VirtualMachine};

pub use self::aside::{aside, interrupt_at, is_aside, portrait};
use self::changes::Doubts;
pub use self::namespace::{Variables, variables, variables_with};
use self::objects::{Objects, Tracked};
use self::stack::Stack;
pub use self::watch::{install as watch, reporting};
use super::link;
use super::probes::{Prober, Probes};
use crate::protocol::{self, Effect, Limits};
use crate::recording::{Event, Kind, Label, SiteId, Source, SourceFile, StepKind};

/// A comprehension's turns are noted until one step has this many notes.
const MOST_NOTES: usize = 4000;

/// The step budget also counts as spent when the events fill this much memory.
const MOST_BYTES: usize = 700 << 20;

thread_local! {
    static RECORDER: RefCell<Option<Recorder>> = const { RefCell::new(None) };
    /// How many steps have been recorded. It stays when the recorder stops.
    static STEPS: Cell<usize> = const { Cell::new(0) };
}

struct Recorder {
    probes: Probes,
    /// One for each of the probes' names.
    homes: Vec<Option<names::Home>>,
    /// What a shortcut has found, until the probe around its expression takes it.
    worked_out: Option<PyObjectRef>,
    sites: usize,
    files: usize,
    objects: Objects,
    stack: Stack,
    /// Whether to compare everything at every step, as the oracle does.
    is_thorough: bool,
    /// Whether its own events are thrown away.
    only_counts: bool,
    /// While code runs that is not the program's, what that is suspected of.
    aside: Option<Effect>,
    limits: Limits,
    /// Steps and bytes that count against the budget.
    spent: (usize, usize),
    notes: usize,
    /// The exceptions being handled, each with the step at which it was raised.
    exceptions: Vec<(PyObjectRef, usize)>,
    /// `sys.exception`.
    current_exception: PyObjectRef,
}

/// Runs `action` unless nothing is being recorded, or the recorder itself set off this code.
#[inline(always)]
fn with<T>(action: impl FnOnce(&mut Recorder) -> T) -> Option<T> {
    RECORDER.with(|recorder| recorder.try_borrow_mut().ok()?.as_mut().map(action))
}

pub fn start(mode: protocol::Recorder, limits: Limits, vm: &VirtualMachine) -> PyResult<()> {
    if mode != protocol::Recorder::Off {
        hooks::install(vm);
        let is_thorough = mode == protocol::Recorder::Thorough;
        let mut objects = Objects::default();
        objects.doubts = Doubts::new(vm.sys_module.get_attr("modules", vm)?.get_id());
        objects.recent = (!is_thorough).then(Default::default);
        RECORDER.set(Some(Recorder {
            probes: Probes::default(),
            homes: Vec::new(),
            worked_out: None,
            sites: 0,
            files: 0,
            objects,
            stack: Stack::default(),
            is_thorough,
            only_counts: mode == protocol::Recorder::Counting,
            aside: None,
            limits,
            spent: (0, 0),
            notes: 0,
            exceptions: Vec::new(),
            current_exception: vm.sys_module.get_attr("exception", vm)?,
        }));
    }
    Ok(())
}

/// Records the last changes and lets go of the program's objects.
pub fn stop(vm: &VirtualMachine) {
    catch_up(vm);
    drop(RECORDER.take());
}

pub fn steps() -> usize {
    STEPS.get()
}

/// Adds probes to a file about to be compiled, unless nothing is being recorded.
pub fn add_probes(body: &mut Vec<Stmt>, file: &SourceFile) -> bool {
    with(|recorder| {
        let sites = Prober::new(&file.text, recorder.files, recorder.sites, &mut recorder.probes).module(body);
        recorder.homes.resize(recorder.probes.names.len(), None);
        // Such code makes no steps and no notes, so nothing refers to its sites.
        if file.name == super::prompt::FILE {
            return;
        }
        recorder.files += 1;
        recorder.sites += sites.len();
        recorder.objects.journal.emit(&Event::File(Box::new((file.clone(), sites))));
    })
    .is_some()
}

/// Sends an event in its place among the recorder's own.
pub fn emit(event: &Event) {
    let sent = with(|recorder| {
        (!recorder.only_counts).then(|| {
            recorder.leave_returned_calls();
            recorder.objects.journal.emit(event);
            recorder.post();
        })
    });
    if sent.flatten().is_none() {
        let mut bytes = Vec::new();
        event.encode(&mut bytes);
        link::post(&bytes);
    }
}

/// Notes that the program has used something from outside. Asking for it again would give something else.
pub fn note_source(source: Source) {
    with(|recorder| match recorder.aside {
        Some(_) => recorder.suspect(Effect::Changed),
        None => {
            recorder.leave_returned_calls();
            recorder.objects.journal.emit(&Event::Source(source));
        }
    });
}

/// Brings the recording up to date in the middle of a step, before the program waits or ends.
pub fn catch_up(vm: &VirtualMachine) {
    with(|recorder| {
        if recorder.aside.is_none() {
            recorder.leave_finished_calls(vm);
            recorder.find_changes(vm);
            recorder.post();
        }
    });
}

pub fn begin_frame() {
    with(|recorder| {
        if recorder.limits.rolling {
            recorder.spent = (0, 0);
        }
    });
    emit(&Event::Frame);
}

/// Lets `__del__` run when it would without the recorder, which holds every object it has met.
#[inline(always)]
pub fn finalise_garbage(vm: &VirtualMachine) {
    while let Some(Some(garbage)) = with(|recorder| recorder.objects.is_sweep_due().then(|| recorder.sweep(vm))?) {
        drop(garbage);
    }
}

/// Records an uncaught exception, and gives the step at which it was raised.
pub fn raised(exception: &PyBaseExceptionRef, vm: &VirtualMachine) -> Option<usize> {
    let before = steps();
    let step = with(|recorder| recorder.raise(exception.as_object(), vm)).flatten();
    hooks::after_step(before, vm);
    step
}

impl Recorder {
    fn post(&mut self) {
        self.spent.1 += self.objects.journal.post(|events| _ = (!self.only_counts).then(|| link::post(events)));
    }

    /// Reports every change that has not been reported as it happened.
    #[inline(always)]
    fn find_changes(&mut self, vm: &VirtualMachine) {
        self.settle_objects(vm);
        self.stack.stores.are_lost |= self.is_thorough;
        self.stack.report_stores(&mut self.objects, vm);
    }

    #[inline(always)]
    fn settle_objects(&mut self, vm: &VirtualMachine) {
        if self.is_thorough {
            self.objects.doubt_everything();
        }
        self.objects.settle(vm);
    }

    /// What was just stored may be told as a variant of what it replaced, so it is reported first.
    fn sweep(&mut self, vm: &VirtualMachine) -> Option<Vec<Tracked>> {
        self.aside.is_none().then_some(())?;
        self.stack.report_stores(&mut self.objects, vm);
        self.objects.sweep()
    }

    /// Closes the previous step and opens the next. False if the budget is spent.
    fn step(&mut self, kind: StepKind, site: SiteId, vm: &VirtualMachine) -> bool {
        self.find_changes(vm);
        if self.spent.0 >= self.limits.steps || self.spent.1 >= MOST_BYTES {
            self.post();
            return false;
        }
        self.objects.journal.emit(&Event::Step(kind, site));
        STEPS.set(steps() + 1);
        self.spent.0 += 1;
        self.notes = 0;
        self.post();
        true
    }

    #[inline(always)]
    fn note(&mut self, site: SiteId, object: &PyObject, vm: &VirtualMachine) {
        let value = self.objects.used(object, vm);
        self.objects.journal.note(site, value);
    }

    /// Whether there is room for one more note from a comprehension in this step.
    fn may_repeat(&mut self) -> bool {
        self.notes += 1;
        if self.notes == MOST_NOTES {
            self.objects.journal.emit(&Event::MoreTurns);
        }
        self.notes < MOST_NOTES
    }

    /// Makes a step of an exception seen for the first time, in the frame that raised it.
    fn raise(&mut self, exception: &PyObject, vm: &VirtualMachine) -> Option<usize> {
        if let Some((_, step)) = self.exceptions.iter().find(|(known, _)| known.is(exception)) {
            return Some(*step);
        }
        let site = self.leave_returned_calls()?;
        // An exception is seen only once it is caught. The name that its handler has bound belongs to the next step.
        self.settle_objects(vm);
        let step = steps();
        self.objects.journal.emit(&Event::Step(StepKind::Raise, site));
        STEPS.set(steps() + 1);
        self.spent.0 += 1;
        let value = self.objects.add(Kind::Literal, &Label::Text(inspect::describe_exception(exception, vm)), &[]);
        self.objects.journal.emit(&Event::Note(site, crate::recording::Value::Ref(value)));
        self.objects.journal.emit(&Event::Free(value));
        self.exceptions.push((exception.to_owned(), step));
        Some(step)
    }

    fn handled_exception(&self, vm: &VirtualMachine) -> Option<PyObjectRef> {
        self.current_exception.call((), vm).ok().filter(|exception| !vm.is_none(exception))
    }
}
