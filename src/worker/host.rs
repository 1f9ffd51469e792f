//! The `_host` module: all that the worker's own Python can ask of the world outside.

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashMap;
use rustpython_vm::builtins::{PyBytesRef, PyCode, PyDictRef, PyStrRef};
use rustpython_vm::compiler::Mode;
use rustpython_vm::convert::ToPyObject;
use rustpython_vm::scope::Scope;
use rustpython_vm::{PyObjectRef, PyRef, PyResult, VirtualMachine};

use super::{compile, judge, link, recorder, sketch};
use crate::protocol::{Module, Question, Refusal, Reply};
use crate::recording::{Event, Outcome, SourceFile, Stream};

/// The worker's own Python modules, by the name they are imported under.
const MODULES: &[(&str, &str)] = &[
    ("_boot", include_str!("python/host/_boot.py")),
    ("_disk", include_str!("python/host/_disk.py")),
    ("_imports", include_str!("python/host/_imports.py")),
    ("_csv", include_str!("python/host/_csv.py")),
    ("_files", include_str!("python/host/_files.py")),
    ("os", include_str!("python/host/_os.py")),
    ("posix", include_str!("python/host/_posix.py")),
    ("signal", include_str!("python/host/_signals.py")),
    ("_sketch", include_str!("python/drawing/_sketch.py")),
    ("_drawing", include_str!("python/drawing/_drawing.py")),
    ("_maths", include_str!("python/drawing/_maths.py")),
    ("_judge", include_str!("python/judge/_judge.py")),
    ("_cases", include_str!("python/judge/_cases.py")),
    ("_compare", include_str!("python/judge/_compare.py")),
    ("_functions", include_str!("python/judge/_functions.py")),
    ("_programs", include_str!("python/judge/_programs.py")),
    ("_show", include_str!("python/judge/_show.py")),
    ("_trial", include_str!("python/judge/_trial.py")),
    ("_values", include_str!("python/judge/_values.py")),
];

thread_local! {
    static COMPILED: RefCell<FxHashMap<String, PyRef<PyCode>>> = RefCell::default();
    static SEED: Cell<u64> = const { Cell::new(0) };
    static OUTPUT_LEFT: Cell<usize> = const { Cell::new(usize::MAX) };
}

pub fn configure(seed: u64, output_limit: usize) {
    SEED.set(seed);
    OUTPUT_LEFT.set(output_limit);
}

pub fn module(vm: &VirtualMachine) -> PyResult {
    let module: PyObjectRef = vm.new_module("_host", vm.ctx.new_dict(), None).into();
    macro_rules! export {
        ($($name:literal => $function:expr,)*) => {
            $(module.set_attr($name, vm.new_function($name, $function), vm)?;)*
        };
    }
    export! {
        "write_output" => |text: PyStrRef| print(Stream::Output, &text),
        "write_error" => |text: PyStrRef| print(Stream::Error, &text),
        "read_line" => read_line,
        "seed" => || SEED.get(),
        "clock" => clock,
        "sleep" => |seconds: f64, vm: &VirtualMachine| drop(ask(Question::Sleep(seconds), vm)),
        "read_file" => read_file,
        "decode_source" => decode_source,
        "list_folder" => list_folder,
        "note_write" => note_write,
        "is_own" => |name: String| is_own(&name),
        "run_own" => |name: String, namespace: PyDictRef, vm: &VirtualMachine| run_own(&name, namespace, vm),
        "run_file" => run_file,
        "statements" => judge::statements,
        "containers_in" => judge::data::containers_in,
        "clone" => judge::data::clone,
        "identical" => judge::data::identical,
        "is_plain" => judge::data::is_plain,
        "origin" => judge::origin,
        "loading" => judge::loading,
        "skip_statement" => judge::skip_statement,
        "progress" => judge::progress,
        "trying" => judge::trying,
        "verdict" => judge::verdict,
        "canvas" => sketch::canvas,
        "load_image" => sketch::load_image,
        "draw" => sketch::draw,
        "next_frame" => sketch::next_frame,
        "begin_frame" => sketch::begin_frame,
    }
    Ok(module)
}

pub fn is_own(name: &str) -> bool {
    MODULES.iter().any(|(own, _)| *own == name)
}

/// Compiles one more of the worker's own modules at each turn. None can be run before the job is
/// known, because what they import depends on its seed and its folder.
pub fn compile_ahead(vm: &VirtualMachine) -> impl Iterator<Item = ()> {
    MODULES.iter().map(|(name, _)| drop(own_code(name, vm)))
}

fn own_code(name: &str, vm: &VirtualMachine) -> PyResult<PyRef<PyCode>> {
    if let Some(code) = COMPILED.with_borrow(|compiled| compiled.get(name).cloned()) {
        return Ok(code);
    }
    let source = MODULES.iter().find(|(own, _)| *own == name).map_or("", |(_, source)| source);
    let code = vm
        .compile(source, Mode::Exec, format!("<{name}>"))
        .map_err(|error| vm.new_syntax_error(&error, Some(source)))?;
    COMPILED.with_borrow_mut(|compiled| compiled.insert(name.to_owned(), code.clone()));
    Ok(code)
}

pub fn run_own(name: &str, namespace: PyDictRef, vm: &VirtualMachine) -> PyResult<()> {
    vm.run_code_obj(own_code(name, vm)?, Scope::with_builtins(None, namespace, vm)).map(drop)
}

fn run_file(name: String, text: String, namespace: PyDictRef, vm: &VirtualMachine) -> PyResult<()> {
    let code = compile::file(SourceFile { name, text }, vm)?;
    vm.run_code_obj(code, Scope::with_builtins(None, namespace, vm)).map(drop)
}

/// Given modules as a list of `(file name, source, export)`.
pub fn modules(given: &[Module], vm: &VirtualMachine) -> PyObjectRef {
    let tuple =
        |module: &Module| (module.file.name.clone(), module.file.text.clone(), module.export.clone()).to_pyobject(vm);
    vm.ctx.new_list(given.iter().map(tuple).collect()).into()
}

/// Asks the runner, after showing it everything that has happened so far.
pub fn ask(question: Question, vm: &VirtualMachine) -> Reply {
    recorder::catch_up(vm);
    link::ask(question)
}

fn spend_output(bytes: usize) {
    match OUTPUT_LEFT.get().checked_sub(bytes) {
        Some(left) => OUTPUT_LEFT.set(left),
        None => link::finish(&Outcome::OutputLimit.into()),
    }
}

fn print(stream: Stream, text: &PyStrRef) -> usize {
    recorder::finalise_garbage();
    let whole = text.to_string_lossy();
    let allowed = &whole[..whole.floor_char_boundary(OUTPUT_LEFT.get())];
    if !allowed.is_empty() {
        recorder::emit(&Event::Print(stream, allowed.to_owned()));
    }
    spend_output(whole.len());
    text.char_len()
}

fn read_line(vm: &VirtualMachine) -> Option<String> {
    let Reply::Line(Some(line)) = ask(Question::Line, vm) else {
        return None;
    };
    recorder::emit(&Event::Print(Stream::Typed, line.clone()));
    Some(line)
}

fn clock() -> f64 {
    match link::ask(Question::Clock) {
        Reply::Clock(seconds) => seconds,
        _ => 0.0,
    }
}

pub fn fetch(name: &str, vm: &VirtualMachine) -> PyResult<Vec<u8>> {
    match link::ask(Question::File(name.to_owned())) {
        Reply::File(result) => result,
        _ => Err(Refusal::Unreadable),
    }
    .or_else(|refusal| refuse(refusal, name, vm))
}

fn read_file(name: String, vm: &VirtualMachine) -> PyResult {
    Ok(vm.ctx.new_bytes(fetch(&name, vm)?).into())
}

fn decode_source(name: String, bytes: PyBytesRef, vm: &VirtualMachine) -> PyResult<String> {
    crate::text::decode_file(&name, bytes.as_bytes()).map_err(|error| vm.new_value_error(format!("{name}: {error}")))
}

fn list_folder(name: String, vm: &VirtualMachine) -> PyResult<Vec<PyObjectRef>> {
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

fn note_write(name: String, empty_first: bool, text: String) {
    spend_output(text.len());
    recorder::emit(&Event::Write(Box::new((name, empty_first, text))));
}
