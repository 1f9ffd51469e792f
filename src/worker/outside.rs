//! What a program asks of the world outside: its console, its clock and its folder.

use std::cell::Cell;

use rustpython_vm::builtins::{PyBytesRef, PyStrRef};
use rustpython_vm::convert::ToPyObject;
use rustpython_vm::{PyObjectRef, PyResult, VirtualMachine};

use super::{link, prompt, recorder};
use crate::protocol::{Alter, Message, Question, Refusal, Reply, Writing};
use crate::recording::{Event, Outcome, Source, Stream};

thread_local! {
    static SEED: Cell<u64> = const { Cell::new(0) };
    static OUTPUT_LEFT: Cell<usize> = const { Cell::new(usize::MAX) };
    static SLEPT: Cell<f64> = const { Cell::new(0.0) };
    static KEEPS_FILES: Cell<bool> = const { Cell::new(false) };
}

pub fn configure(seed: u64, output_limit: usize, keeps_files: bool) {
    KEEPS_FILES.set(keeps_files);
    SEED.set(seed);
    OUTPUT_LEFT.set(output_limit);
}

pub fn seed() -> u64 {
    SEED.get()
}

pub fn sleep(seconds: f64, vm: &VirtualMachine) {
    if !recorder::is_aside() {
        SLEPT.set(SLEPT.get() + seconds);
        ask(Question::Sleep(seconds), vm);
    }
}

/// In seconds, since the run began.
pub fn slept() -> f64 {
    SLEPT.get()
}

/// Asks the runner, after showing it everything that has happened so far.
pub fn ask(question: Question, vm: &VirtualMachine) -> Reply {
    if !matches!(question, Question::Pause(_)) {
        recorder::catch_up(vm);
        prompt::look(recorder::steps(), vm);
        prompt::report(recorder::steps());
    }
    loop {
        match link::ask(question.clone()) {
            Reply::Order(order) => prompt::obey(order, vm),
            reply => return reply,
        }
    }
}

fn spend_output(bytes: usize) {
    match OUTPUT_LEFT.get().checked_sub(bytes) {
        Some(left) => OUTPUT_LEFT.set(left),
        None => link::finish(&Outcome::OutputLimit.into()),
    }
}

pub fn print(stream: Stream, text: &PyStrRef, vm: &VirtualMachine) -> usize {
    recorder::finalise_garbage(vm);
    let whole = text.to_string_lossy();
    let allowed = &whole[..whole.floor_char_boundary(OUTPUT_LEFT.get())];
    if !allowed.is_empty() && !prompt::capture(allowed) {
        recorder::emit(&Event::Print(stream, allowed.to_owned()));
    }
    spend_output(whole.len());
    text.char_len()
}

pub fn read_line(vm: &VirtualMachine) -> Option<String> {
    (!recorder::is_aside()).then_some(())?;
    let Reply::Line(line) = ask(Question::Line { steps: recorder::steps() }, vm) else { return None };
    let line = line.filter(|line| !line.is_empty())?;
    recorder::emit(&Event::Print(Stream::Typed, line.clone()));
    Some(line)
}

pub fn clear_console() {
    if !recorder::is_aside() {
        recorder::emit(&Event::Clear);
    }
}

pub fn clock() -> f64 {
    recorder::note_source(Source::Clock);
    match link::ask(Question::Clock { steps: recorder::steps() }) {
        Reply::Clock(seconds) => seconds,
        _ => 0.0,
    }
}

pub fn fetch(name: &str, vm: &VirtualMachine) -> PyResult<Vec<u8>> {
    recorder::note_source(Source::File(name.to_owned()));
    match link::ask(Question::File(name.to_owned())) {
        Reply::File(result) => result,
        _ => Err(Refusal::Unreadable),
    }
    .or_else(|refusal| refuse(refusal, name, vm))
}

pub fn read_file(name: String, vm: &VirtualMachine) -> PyResult {
    Ok(vm.ctx.new_bytes(fetch(&name, vm)?).into())
}

pub fn decode_source(name: String, bytes: PyBytesRef, vm: &VirtualMachine) -> PyResult<String> {
    crate::text::decode_file(&name, bytes.as_bytes()).map_err(|error| vm.new_value_error(format!("{name}: {error}")))
}

pub fn list_folder(name: String, vm: &VirtualMachine) -> PyResult<Vec<PyObjectRef>> {
    match link::ask(Question::Folder(name.clone())) {
        Reply::Folder(Ok(names)) => Ok(names.into_iter().map(|name| name.to_pyobject(vm)).collect()),
        Reply::Folder(Err(refusal)) => refuse(refusal, &name, vm),
        _ => refuse(Refusal::Unreadable, &name, vm),
    }
}

fn refuse<T>(refusal: Refusal, name: &str, vm: &VirtualMachine) -> PyResult<T> {
    let errors = &vm.ctx.exceptions;
    let (class, number, reason) = match refusal {
        Refusal::Missing => (errors.file_not_found_error, 2, "No such file or directory"),
        Refusal::IsFolder => (errors.is_a_directory_error, 21, "Is a directory"),
        Refusal::Outside => (errors.permission_error, 13, "A program can only open files in its own folder"),
        Refusal::TooLarge => (errors.os_error, 27, "File too large"),
        Refusal::Unreadable => (errors.permission_error, 13, "Permission denied"),
    };
    Err(vm.invoke_exception(
        class.to_owned(),
        vec![number.to_pyobject(vm), reason.to_pyobject(vm), name.to_pyobject(vm)],
    )?)
}

/// A file now has `size` bytes, with `piece` at `at`. `text` is what to show: all of it, or what was added.
pub fn note_write(name: String, at: usize, piece: PyBytesRef, size: usize, is_whole: bool, text: String) {
    if recorder::is_aside() {
        recorder::note_source(Source::File(name.clone()));
    }
    spend_output(text.len());
    report(&name, || Alter::Bytes { at, piece: piece.as_bytes().to_vec(), size });
    recorder::emit(&Event::Write(Box::new((name, is_whole, text))));
}

pub fn note_folder(name: String) {
    report(&name, || Alter::MakeFolder);
}

pub fn note_removal(name: String) {
    report(&name, || Alter::Remove);
}

fn report(name: &str, alter: impl FnOnce() -> Alter) {
    if KEEPS_FILES.get() {
        link::send(&Message::Wrote(Writing { name: name.to_owned(), steps: recorder::steps(), alter: alter() }));
    }
}
