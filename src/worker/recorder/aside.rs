//! Lets code that is not the program's run between two steps. It makes no steps, and what it changes is noticed.

use std::cell::Cell;

use rustpython_vm::frame::FrameRef;
use rustpython_vm::{AsObject, PyObject, VirtualMachine};

use super::objects::Objects;
use super::stack::with_frame;
use super::{Recorder, inspect, with};
use crate::protocol::{Effect, PICTURED};
use crate::recording::{Detail, Event, Kind, Label, Role, Site, SiteKind, SourceFile, StepKind};
use crate::worker::probes::Action;
use crate::worker::sources;

thread_local! {
    /// The first step at which the prompt has something to do.
    pub(super) static INTERRUPTION: Cell<usize> = const { Cell::new(usize::MAX) };
}

pub fn interrupt_at(step: usize) {
    INTERRUPTION.set(step);
}

pub fn is_aside() -> bool {
    with(|recorder| recorder.aside.is_some()).unwrap_or(false)
}

/// Gives what the work did to the program. A change that it undoes again is none.
pub fn aside<T>(work: impl FnOnce() -> T, vm: &VirtualMachine) -> (T, Effect) {
    with(|recorder| {
        recorder.aside = Some(Effect::Nothing);
        recorder.objects.doubts.is_comparing = true;
    });
    let result = work();
    let effect = with(|recorder| {
        recorder.objects.doubts.is_comparing = false;
        recorder.post();
        recorder.find_changes(vm);
        let spent = recorder.spent.1;
        recorder.post();
        recorder.aside.take().filter(|_| recorder.spent.1 == spent)
    });
    (result, effect.flatten().unwrap_or(Effect::Changed))
}

/// The events of a recording that has one step, and this value in its one variable.
pub fn portrait(value: &PyObject, vm: &VirtualMachine) -> Vec<u8> {
    let mut objects = Objects::default();
    let (kind, role, detail) = (SiteKind::Statement, Role::Part, Detail::Plain);
    let site = Site { file: 0, line: 1, span: 0..0, kind, role, parent: None, end: 1, detail };
    objects.journal.emit(&Event::File(Box::new((SourceFile::new("", ""), vec![site]))));
    let items = [objects.value(vm.ctx.new_str(PICTURED).as_object(), vm), objects.value(value, vm)];
    let frame = objects.add(Kind::Frame, &Label::Name("<module>".to_owned()), &items);
    objects.journal.emit(&Event::Push(frame));
    objects.journal.emit(&Event::Step(StepKind::Statement, 0));
    let mut events = Vec::new();
    objects.journal.post(|bytes| events = bytes.to_vec());
    events
}

impl Recorder {
    pub(super) fn suspect(&mut self, effect: Effect) {
        self.aside = self.aside.map(|earlier| earlier.max(effect));
    }

    /// What a probe does meanwhile: it looks out for state that no comparison would reach.
    #[cold]
    pub(super) fn look_out(&mut self, action: Action, value: &PyObject, vm: &VirtualMachine) {
        let is_hidden = match action {
            Action::Note { is_old: true, .. } => {
                self.objects.nature(value.class(), vm).kind.is_none()
                    && inspect::immediate(value, vm).is_none()
                    && inspect::stand_in_kind(value.class()) == Kind::Opaque
            }
            // A library that stands between a call and its function may keep a cache.
            Action::Enter => with_frame(Some(vm.frames.borrow().len().saturating_sub(2)), vm, |_, caller| {
                !sources::is_probed(caller.code.source_path().as_str())
            })
            .unwrap_or(false),
            Action::Resume => true,
            _ => false,
        };
        if is_hidden {
            self.suspect(Effect::Unknown);
        }
    }

    /// The interpreter's frames that an exception has ended, and those that it has not, by the calls on the stack.
    pub(super) fn frames(&self, vm: &VirtualMachine) -> Vec<Option<FrameRef>> {
        let raised = self
            .exceptions
            .last()
            .and_then(|(error, _)| error.downcast_ref::<rustpython_vm::builtins::PyBaseException>());
        let entries =
            std::iter::successors(raised.and_then(|error| error.__traceback__()), |entry| entry.next.lock().clone());
        let mut ended: rustc_hash::FxHashMap<_, _> =
            entries.map(|entry| (entry.frame.get_id(), entry.frame.clone())).collect();
        let frame = |call: &super::stack::Call| {
            let (index, address, _) = call.identity;
            let running = with_frame(Some(index), vm, |_, frame| (frame.get_id() == address).then(|| frame.to_owned()));
            running.flatten().or_else(|| ended.remove(&address))
        };
        self.stack.calls.iter().map(frame).collect()
    }
}
