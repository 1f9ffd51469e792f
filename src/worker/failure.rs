//! Describes an uncaught exception. The interpreter's own printer is not used, because it opens
//! whatever file a code object names.

use std::fmt::Write;

use rustpython_vm::builtins::{PyBaseExceptionRef, PyInt, PyStr, PyTraceback};
use rustpython_vm::bytecode::Instruction;
use rustpython_vm::{AsObject, PyRef, VirtualMachine};

use super::sources;
use crate::recording::{Ending, Failure, Origin, Outcome, Place};

/// Like CPython, show a repeated frame this many times and then count the rest.
const REPEATS_SHOWN: usize = 3;
const LONGEST_CHAIN: usize = 20;

/// Whether the exception is an error, as opposed to the program asking to exit.
pub fn is_fault(exception: &PyBaseExceptionRef, vm: &VirtualMachine) -> bool {
    !exception.fast_isinstance(vm.ctx.exceptions.system_exit)
}

pub fn ending(exception: &PyBaseExceptionRef, vm: &VirtualMachine) -> Ending {
    if exception.fast_isinstance(vm.ctx.exceptions.memory_error) {
        return Outcome::MemoryLimit.into();
    }
    let mut failure = describe(exception, vm);
    if !is_fault(exception, vm) {
        let status = exception.get_arg(0).filter(|status| !vm.is_none(status));
        failure.traceback = match status.as_ref().map(|status| status.downcast_ref::<PyInt>()) {
            None => return Outcome::Finished.into(),
            Some(Some(number)) if number.try_to_primitive::<i64>(vm).is_ok_and(|number| number == 0) => {
                return Outcome::Finished.into();
            }
            Some(Some(_)) => String::new(),
            Some(None) => format!("{}\n", failure.message),
        };
    }
    failure.into()
}

pub fn describe(exception: &PyBaseExceptionRef, vm: &VirtualMachine) -> Failure {
    describe_chain(exception, LONGEST_CHAIN, vm)
}

fn describe_chain(exception: &PyBaseExceptionRef, depth: usize, vm: &VirtualMachine) -> Failure {
    let kind = exception.class().name().to_string();
    let message =
        exception.as_object().str(vm).map_or_else(|_| "<exception str() failed>".to_owned(), |text| text.to_string());
    let syntax = sources::place_of_syntax_error(exception);
    let frames = frames(exception);
    let message = match (&syntax, exception.get_arg(0).and_then(|text| text.str(vm).ok())) {
        (Some(_), Some(text)) => text.to_string(),
        _ if kind == "ModuleNotFoundError" && frames.last().is_some_and(|(_, at)| !at.text().starts_with("raise ")) => {
            format!("{message} (it is not available in Playtrace)")
        }
        _ => message,
    };
    let suppressed =
        exception.as_object().get_attr("__suppress_context__", vm).is_ok_and(|flag| flag.is(&vm.ctx.true_value));
    let earlier = (exception
        .__cause__()
        .map(|cause| (cause, "The above exception was the direct cause of the following exception:")))
    .or_else(|| {
        Some((
            exception.__context__().filter(|_| !suppressed)?,
            "During handling of the above exception, another exception occurred:",
        ))
    });

    let mut traceback = String::new();
    if let Some((earlier, link)) = earlier.filter(|(earlier, _)| depth > 0 && !self::frames(earlier).is_empty()) {
        traceback = format!("{}\n{link}\n\n", describe_chain(&earlier, depth - 1, vm).traceback);
    }
    if !frames.is_empty() {
        traceback.push_str("Traceback (most recent call last):\n");
    }
    // Writing to a string cannot fail.
    for run in frames.chunk_by(|a, b| (&a.0, a.1.line) == (&b.0, b.1.line)) {
        for (function, place) in run.iter().take(REPEATS_SHOWN) {
            let _ = writeln!(
                traceback,
                "  File \"{}\", line {}, in {function}\n    {}",
                place.file.name,
                place.line,
                place.line_text().trim()
            );
        }
        if run.len() > REPEATS_SHOWN {
            let _ = writeln!(traceback, "  [Previous line repeated {} more times]", run.len() - REPEATS_SHOWN);
        }
    }
    if let Some(place) = &syntax {
        let _ = writeln!(
            traceback,
            "  File \"{}\", line {}\n    {}\n    {}",
            place.file.name,
            place.line,
            place.line_text().trim(),
            carets(place)
        );
    }
    let _ = if message.is_empty() { writeln!(traceback, "{kind}") } else { writeln!(traceback, "{kind}: {message}") };
    let place = syntax.or_else(|| frames.into_iter().next_back().map(|(_, place)| place));
    let hidden_module = hidden_module(&message, vm);
    Failure { kind, message, traceback, place, step: None, origin: origin(exception, vm), hidden_module }
}

pub fn origin(exception: &PyBaseExceptionRef, vm: &VirtualMachine) -> Origin {
    let is_own_raise = entries(exception).last().is_some_and(|entry| {
        let code = &entry.frame.code;
        let instruction = code.instructions.get(entry.lasti as usize / 2).map(|unit| unit.op);
        matches!(instruction, Some(Instruction::RaiseVarargs { .. }))
            && sources::get(code.source_path().as_str()).is_some()
    });
    if !is_own_raise {
        return Origin::Operation;
    }
    // `raise` makes errors of its own when it is given no exception, or has none to raise again.
    let complaint = exception.get_arg(0).and_then(|text| Some(text.downcast_ref::<PyStr>()?.to_string()));
    let complaints = ["from BaseException", "No active exception to reraise", ".__init__() missing"];
    let is_complaint = complaint.is_some_and(|text| complaints.iter().any(|sign| text.contains(sign)));
    let errors = &vm.ctx.exceptions;
    let may_be_complaint = exception.class().is(errors.type_error) || exception.class().is(errors.runtime_error);
    if is_complaint && may_be_complaint { Origin::FaultyRaise } else { Origin::Raise }
}

fn hidden_module(message: &str, vm: &VirtualMachine) -> Option<String> {
    let standard = vm.sys_module.get_attr("stdlib_module_names", vm).ok()?;
    let modules = vm.sys_module.get_attr("modules", vm).ok()?;
    let is_hidden = |name: &&str| {
        let file = modules.get_item(*name, vm).and_then(|module| module.get_attr("__file__", vm)?.str(vm));
        let is_own = sources::get(&format!("{name}.py")).is_some()
            && file.map_or(true, |file| file.to_string() == format!("/program/{name}.py"));
        is_own && vm.call_method(&standard, "__contains__", (*name,)).is_ok_and(|found| found.is(&vm.ctx.true_value))
    };
    message.split('\'').skip(1).step_by(2).find(is_hidden).map(str::to_owned)
}

fn entries(exception: &PyBaseExceptionRef) -> impl Iterator<Item = PyRef<PyTraceback>> {
    std::iter::successors(exception.__traceback__(), |entry| entry.next.lock().clone())
}

/// The student's code that an exception came from, once it has been raised.
pub fn code_at_fault(exception: &PyBaseExceptionRef) -> Option<String> {
    frames(exception).last().map(|(_, place)| place.text().to_owned())
}

/// The student's own frames, outermost first, each with its function's name.
fn frames(exception: &PyBaseExceptionRef) -> Vec<(String, Place)> {
    entries(exception)
        .filter_map(|entry| {
            let code = &entry.frame.code;
            let file = sources::get(code.source_path().as_str())?;
            let (start, end) = *code.locations.get(entry.lasti as usize / 2)?;
            let span = sources::offset(&file.text, start)..sources::offset(&file.text, end);
            Some((code.obj_name.to_string(), Place { file, line: entry.lineno.get() as u32, span }))
        })
        .collect()
}

fn carets(place: &Place) -> String {
    let before = place.file.text[..place.span.start].rsplit('\n').next().unwrap_or_default();
    let width = place.text().lines().next().unwrap_or_default().chars().count();
    " ".repeat(before.trim_start().chars().count()) + &"^".repeat(width.max(1))
}
