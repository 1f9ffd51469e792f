//! The worker's own Python modules, and `_host`, through which they reach its Rust.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use rustpython_vm::builtins::{PyCode, PyDictRef, PyStrRef};
use rustpython_vm::compiler::Mode;
use rustpython_vm::convert::ToPyObject;
use rustpython_vm::scope::Scope;
use rustpython_vm::{PyObjectRef, PyRef, PyResult, VirtualMachine};

use super::{compile, judge, outside, recorder, sketch};
use crate::protocol::Module;
use crate::recording::{SourceFile, Stream};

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
    ("_method", include_str!("python/judge/_method.py")),
    ("_programs", include_str!("python/judge/_programs.py")),
    ("_show", include_str!("python/judge/_show.py")),
    ("_trial", include_str!("python/judge/_trial.py")),
    ("_values", include_str!("python/judge/_values.py")),
];

thread_local! {
    static COMPILED: RefCell<FxHashMap<String, PyRef<PyCode>>> = RefCell::default();
}

pub fn module(vm: &VirtualMachine) -> PyResult {
    let module: PyObjectRef = vm.new_module("_host", vm.ctx.new_dict(), None).into();
    macro_rules! export {
        ($($name:literal => $function:expr,)*) => {
            $(module.set_attr($name, vm.new_function($name, $function), vm)?;)*
        };
    }
    export! {
        "write_output" => |text: PyStrRef, vm: &VirtualMachine| outside::print(Stream::Output, &text, vm),
        "write_error" => |text: PyStrRef, vm: &VirtualMachine| outside::print(Stream::Error, &text, vm),
        "read_line" => outside::read_line,
        "seed" => outside::seed,
        "clock" => outside::clock,
        "sleep" => outside::sleep,
        "read_file" => outside::read_file,
        "decode_source" => outside::decode_source,
        "list_folder" => outside::list_folder,
        "note_write" => outside::note_write,
        "note_folder" => outside::note_folder,
        "note_removal" => outside::note_removal,
        "clear_console" => outside::clear_console,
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
        "note_gesture" => sketch::note_gesture,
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
    // A module that does not compile says so when it is imported.
    MODULES.iter().map(|(name, _)| _ = own_code(name, vm))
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
    let code = recorder::reporting(own_code(name, vm)?, false, vm);
    vm.run_code_obj(code, Scope::with_builtins(None, namespace, vm)).map(drop)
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
