//! The worker's own Python modules, and `_host`, through which they reach its Rust.

use std::cell::RefCell;

use rust_embed::Embed;
use rustc_hash::FxHashMap;
use rustpython_vm::builtins::{PyCode, PyDictRef, PyStrRef};
use rustpython_vm::bytecode::CodeObject;
use rustpython_vm::compiler::{self, CompileError, CompileOpts, Mode};
use rustpython_vm::convert::ToPyObject;
use rustpython_vm::scope::Scope;
use rustpython_vm::{PyObjectRef, PyRef, PyResult, VirtualMachine};

use super::{canvas, compile, frames, judge, outside, recorder};
use crate::protocol::Module;
use crate::recording::{SourceFile, Stream};
use crate::sound::Order;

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

/// The drawing libraries, laid out as Python would find them. A program's own file of the same name comes first.
#[derive(Embed)]
#[folder = "src/worker/python/drawing"]
#[include = "*.py"]
struct Libraries;

thread_local! {
    static COMPILED: RefCell<FxHashMap<String, PyRef<PyCode>>> = RefCell::default();
}

pub fn module(vm: &VirtualMachine) -> PyResult {
    canvas::install();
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
        "library_file" => |name: String| library_file(&name),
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
        "canvas" => canvas::canvas,
        "draw" => canvas::draw,
        "measure" => canvas::measure,
        "load_font" => canvas::assets::load_font,
        "new_sheet" => canvas::sheet::new_sheet,
        "copy_sheet" => canvas::sheet::copy_sheet,
        "solid_sheet" => canvas::sheet::solid_sheet,
        "load_image" => canvas::sheet::load_image,
        "sheet_of_pixels" => canvas::sheet::sheet_of_pixels,
        "read_pixels" => canvas::sheet::read_pixels,
        "read_mask" => canvas::sheet::read_mask,
        "as_png" => canvas::sheet::as_png,
        "mark" => canvas::turtles::mark,
        "place" => canvas::turtles::place,
        "erase" => canvas::turtles::erase,
        "backdrop" => canvas::turtles::backdrop,
        "dress" => canvas::turtles::dress,
        "pose" => canvas::turtles::pose,
        "glide" => canvas::turtles::glide,
        "load_sound" => canvas::sounds::load_sound,
        "play" => canvas::sounds::play,
        "next_frame" => frames::next_frame,
        "note_gesture" => frames::note_gesture,
        "rest" => frames::rest,
        "show" => frames::show,
        "is_watched" => frames::is_watched,
        "linger" => frames::linger,
        "while_loops" => frames::while_loops,
        "truncate_in_ranges" => super::repairs::truncate_in_ranges,
        "slept" => outside::slept,
        "stop_sound" => |voice: u32, fade: f64| canvas::sounds::cue(voice, Order::Stop(fade as f32)),
        "set_volume" => |voice: u32, volume: f64| canvas::sounds::cue(voice, Order::Volume(volume as f32)),
        "pause_sound" => |voice: u32, is_paused: bool| canvas::sounds::cue(voice, Order::Pause(is_paused)),
    }
    Ok(module)
}

pub fn is_own(name: &str) -> bool {
    MODULES.iter().any(|(own, _)| *own == name)
}

fn library_file(name: &str) -> Option<String> {
    let stem = name.replace('.', "/");
    [format!("{stem}.py"), format!("{stem}/__init__.py")].into_iter().find(|file| Libraries::get(file).is_some())
}

fn library_source(name: &str) -> Option<String> {
    String::from_utf8(Libraries::get(&library_file(name)?)?.data.into_owned()).ok()
}

/// Compiles one more of the worker's own modules at each turn. None can be run before the job is
/// known, because what they import depends on its seed and its folder.
pub fn compile_ahead(vm: &VirtualMachine) -> impl Iterator<Item = ()> {
    // A module that does not compile says so when it is imported.
    let module_name = |file: &str| file.trim_end_matches(".py").trim_end_matches("/__init__").replace('/', ".");
    let libraries = Libraries::iter().map(move |file| module_name(&file));
    MODULES.iter().map(|(name, _)| (*name).to_owned()).chain(libraries).map(|name| _ = own_code(&name, vm))
}

/// It needs no interpreter, so any thread can do it.
pub fn compile_own(name: &str) -> Result<CodeObject, CompileError> {
    let own = MODULES.iter().find(|(own, _)| *own == name).map(|(_, source)| (*source).to_owned());
    let source = own.or_else(|| library_source(name)).unwrap_or_default();
    compiler::compile(&source, Mode::Exec, &format!("<{name}>"), CompileOpts::default())
}

pub fn keep_compiled(name: &str, code: CodeObject, vm: &VirtualMachine) -> PyRef<PyCode> {
    let code = vm.ctx.new_code(code);
    COMPILED.with_borrow_mut(|compiled| compiled.insert(name.to_owned(), code.clone()));
    code
}

fn own_code(name: &str, vm: &VirtualMachine) -> PyResult<PyRef<PyCode>> {
    if let Some(code) = COMPILED.with_borrow(|compiled| compiled.get(name).cloned()) {
        return Ok(code);
    }
    Ok(keep_compiled(name, compile_own(name).map_err(|error| vm.new_syntax_error(&error, None))?, vm))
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
