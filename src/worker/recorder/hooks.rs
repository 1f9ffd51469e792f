//! What each kind of probe does when the program reaches it.

use std::ops::Range;
use std::rc::Rc;
use std::sync::atomic::{AtomicUsize, Ordering};

use rustpython_vm::builtins::PyComplex;
use rustpython_vm::class::PyClassImpl;
use rustpython_vm::protocol::{PyIter, PyIterReturn};
use rustpython_vm::types::{IterNext, Iterable, SelfIter};
use rustpython_vm::{AsObject, Py, PyObject, PyPayload, PyResult, VirtualMachine, pyclass};

use super::aside::INTERRUPTION;
use super::watch::AttributeSlot;
use super::{RECORDER, Recorder, finalise_garbage, is_aside, shortcuts, steps, with};
use crate::protocol::{Question, Reply};
use crate::recording::{Event, ObjectId, Outcome, SiteId, StepKind};
use crate::worker::probes::{Action, MAGIC, Probe, Shortcut};
use crate::worker::{link, outside, prompt};

pub fn install(vm: &VirtualMachine) {
    LoopIterator::make_static_type();
    let complex = vm.ctx.types.complex_type;
    complex.slots.as_mapping.subscript.store(Some(|constant, value, vm| match probe(constant.obj) {
        Some(index) => hit(index, value, vm),
        None => Err(vm.new_type_error("'complex' object is not subscriptable")),
    }));
    wrap_slot!(complex, setattro: AttributeSlot, [], vm, |stock, constant, name, value, vm| match probe(constant) {
        Some(index) => hit(index, vm.ctx.none.as_object(), vm).map(drop),
        None => stock(constant, name, value, vm),
    });
}

#[inline(always)]
fn probe(constant: &PyObject) -> Option<usize> {
    let number = constant.downcast_ref::<PyComplex>()?.to_complex64();
    (number.re == MAGIC).then_some(number.im as usize)
}

fn hit(index: usize, value: &PyObject, vm: &VirtualMachine) -> PyResult {
    let mut worked_out = None;
    let after = with(|recorder| {
        worked_out = recorder.worked_out.take();
        Some(recorder.act(recorder.probes.all.get(index)?.clone(), worked_out.as_deref().unwrap_or(value), vm))
    });
    match after.flatten() {
        Some(After::Step(kind, site, names)) => {
            step(kind, site, Some(value), vm);
            with(|recorder| recorder.read_ahead(names, vm));
        }
        Some(After::Shortcut(shortcut, names)) => match shortcuts::take(&shortcut, vm) {
            Some(()) => return Ok(vm.ctx.true_value.clone().into()),
            None => _ = with(|recorder| recorder.read_ahead(names, vm)),
        },
        Some(After::Caught(before)) => after_step(before, vm),
        Some(After::Iterate(site, sequence)) => {
            let (inner, is_range) = (value.get_iter(vm)?, value.class().is(vm.ctx.types.range_type));
            return Ok(LoopIterator { inner, site, sequence, is_range, turns: AtomicUsize::new(0) }.into_pyobject(vm));
        }
        Some(After::Nothing) | None => {}
    }
    Ok(worked_out.unwrap_or_else(|| value.to_owned()))
}

/// What is left to do once the recorder is no longer borrowed, because it may run Python code.
enum After {
    Nothing,
    /// With the names to read ahead.
    Step(StepKind, SiteId, Range<u32>),
    /// With the names to read ahead if it cannot be taken.
    Shortcut(Rc<Shortcut>, Range<u32>),
    Iterate(SiteId, Option<ObjectId>),
    /// With the number of steps that there were before.
    Caught(usize),
}

fn step(kind: StepKind, site: SiteId, value: Option<&PyObject>, vm: &VirtualMachine) {
    finalise_garbage(vm);
    let before = steps();
    let is_interrupted = before >= INTERRUPTION.get();
    if is_interrupted && with(|recorder| recorder.join_current_call(site, vm)).is_some() {
        prompt::alter(before, vm);
    }
    let begun = with(|recorder| {
        recorder.join_current_call(site, vm);
        let has_begun = recorder.step(kind, site, vm);
        match (kind, value) {
            (StepKind::Statement, _) => recorder.stack.begin_statement(site),
            (StepKind::Return, Some(value)) if has_begun => recorder.note(site, value, vm),
            _ => {}
        }
        if kind == StepKind::Return && !is_interrupted {
            recorder.stack.returned();
        }
        let handled = !recorder.exceptions.is_empty() && recorder.handled_exception(vm).is_none();
        (has_begun, handled.then(|| std::mem::take(&mut recorder.exceptions)))
    });
    match begun {
        Some((false, _)) if matches!(outside::ask(Question::Budget, vm), Reply::GoOn) => drop(RECORDER.take()),
        Some((false, _)) => link::finish(&Outcome::StepLimit.into()),
        Some((true, _)) if is_interrupted => {
            prompt::visit(before, vm);
            with(|recorder| (kind == StepKind::Return).then(|| recorder.stack.returned()));
        }
        _ => {}
    }
}

/// Gives the prompt its turn, if a step has been made since there were `before`.
pub(super) fn after_step(before: usize, vm: &VirtualMachine) {
    if steps() > before && before >= INTERRUPTION.get() {
        prompt::visit(before, vm);
    }
}

impl Recorder {
    /// Most probes are notes, so those are kept apart from the rest, and short.
    #[inline(always)]
    fn act(&mut self, Probe { site, action, names }: Probe, value: &PyObject, vm: &VirtualMachine) -> After {
        if self.aside.is_some() {
            self.look_out(action, value, vm);
            self.read_ahead(names, vm);
            return After::Nothing;
        }
        let Action::Note { repeats, .. } = action else { return self.steer(Probe { site, action, names }, value, vm) };
        self.leave_finished_calls(vm);
        if !repeats || self.may_repeat() {
            self.note(site, value, vm);
        }
        self.read_ahead(names, vm);
        After::Nothing
    }

    #[inline(never)]
    fn steer(&mut self, Probe { site, action, names }: Probe, value: &PyObject, vm: &VirtualMachine) -> After {
        match action {
            Action::Note { .. } => {}
            Action::Step => return After::Step(StepKind::Statement, site, names),
            // The oracle always goes the long way.
            Action::Shortcut(_) if self.is_thorough => self.read_ahead(names, vm),
            Action::Shortcut(index) => return After::Shortcut(self.probes.shortcuts[index as usize].clone(), names),
            Action::Resume if !self.stack.is_suspended(vm) => {}
            Action::Enter | Action::Resume => {
                self.enter_call(site, vm);
                return After::Step(StepKind::Call, site, names);
            }
            Action::Return { last } => {
                self.stack.returning(last);
                return After::Step(StepKind::Return, site, names);
            }
            Action::Catch => {
                if let Some(exception) = self.handled_exception(vm) {
                    let before = steps();
                    self.raise(&exception, vm);
                    return After::Caught(before);
                }
            }
            Action::Turn => {
                self.leave_finished_calls(vm);
                if self.may_repeat() {
                    self.objects.journal.emit(&Event::Turn(site));
                }
            }
            Action::Iterate => {
                let types = &vm.ctx.types;
                let is_sequence =
                    [types.list_type, types.tuple_type, types.str_type].iter().any(|class| value.class().is(*class));
                return After::Iterate(site, is_sequence.then(|| self.objects.value(value, vm).id()).flatten());
            }
        }
        After::Nothing
    }
}

/// Stands between a `for` loop and its iterator, where the program cannot see it.
#[pyclass(module = false, name = "iterator")]
#[derive(Debug, PyPayload)]
struct LoopIterator {
    inner: PyIter,
    site: SiteId,
    sequence: Option<ObjectId>,
    is_range: bool,
    turns: AtomicUsize,
}

#[pyclass(with(IterNext, Iterable))]
impl LoopIterator {}

impl SelfIter for LoopIterator {}

impl IterNext for LoopIterator {
    fn next(iterator: &Py<Self>, vm: &VirtualMachine) -> PyResult<PyIterReturn> {
        if is_aside() {
            return iterator.inner.next(vm);
        }
        let turn = iterator.turns.fetch_add(1, Ordering::Relaxed);
        // The first test belongs to the step that evaluated the iterable.
        if turn > 0 {
            step(StepKind::Statement, iterator.site, None, vm);
        }
        let next = iterator.inner.next(vm)?;
        if let PyIterReturn::Return(item) = &next {
            with(|recorder| {
                recorder.leave_finished_calls(vm);
                recorder.note(iterator.site, item, vm);
                match iterator.sequence {
                    Some(sequence) => recorder.objects.journal.emit(&Event::Item(sequence, turn)),
                    None if iterator.is_range => {}
                    None => recorder.objects.journal.emit(&Event::Lap(turn)),
                }
            });
        }
        Ok(next)
    }
}
