//! Builds an interpreter that can reach nothing but the runner, and behaves the same in every run.

use std::cell::RefCell;

use rustc_hash::FxHashMap;
use rustpython_vm::builtins::{PyStrRef, PyType};
use rustpython_vm::{AsObject, Interpreter, Py, PyObject, PyObjectRef, PyResult, Settings, VirtualMachine};

use super::host;

type ReprSlot = fn(&PyObject, &VirtualMachine) -> PyResult<PyStrRef>;

thread_local! {
    /// The stock `repr` of each type whose own shows a memory address.
    static STOCK_REPRS: RefCell<FxHashMap<usize, ReprSlot>> = RefCell::default();
}

/// The modules that every run needs, in the order in which they are run.
const FIRST_MODULES: [&str; 3] = ["_disk", "_imports", "_boot"];

pub fn start() -> Interpreter {
    let compiling = std::thread::spawn(|| FIRST_MODULES.map(|name| Some((name, host::compile_own(name).ok()?))));
    let mut settings = Settings::default();
    settings.hash_seed = Some(0);
    settings.install_signal_handlers = false;
    settings.import_site = false;
    let builder = Interpreter::builder(settings);
    let mut modules = rustpython_stdlib::stdlib_module_defs(&builder.ctx);
    // `_json` writes broken escapes and can crash on a mistake. Without it, `json` uses its own Python.
    modules.retain(|module| !host::is_own(module.name.as_str()) && module.name.as_str() != "_json");
    let interpreter = builder.add_native_modules(&modules).add_frozen_modules(rustpython_pylib::FROZEN_STDLIB).build();
    // A module that does not compile says so when it is run.
    for (name, code) in compiling.join().into_iter().flatten().flatten() {
        interpreter.enter(|vm| drop(host::keep_compiled(name, code, vm)));
    }
    interpreter
}

/// Everything that can be done before the job is known.
pub fn prepare(vm: &VirtualMachine) -> PyResult<()> {
    hide_addresses(vm)?;
    super::repairs::install(vm)?;
    let modules = vm.sys_module.get_attr("modules", vm)?;
    modules.set_item("_host", host::module(vm)?, vm)?;
    // Until `_boot` has run, nothing can find these.
    for name in FIRST_MODULES {
        let module = vm.new_module(name, vm.ctx.new_dict(), None);
        modules.set_item(name, module.clone().into(), vm)?;
        host::run_own(name, module.dict(), vm)?;
    }
    Ok(())
}

/// Addresses differ from run to run, so a program that printed one would not replay exactly.
fn hide_addresses(vm: &VirtualMachine) -> PyResult<()> {
    let types = &vm.ctx.types;
    let object = types.object_type;
    let stock = object.slots.repr.load().map(|slot| slot as usize);
    for class in object.subclasses.read().iter().filter_map(|weak| weak.upgrade()) {
        if let Some(class) = class.downcast_ref::<PyType>()
            && class.slots.repr.load().map(|slot| slot as usize) == stock
        {
            class.slots.repr.store(Some(default_repr));
        }
    }
    object.slots.repr.store(Some(default_repr));
    let method = vm.ctx.new_method_def(
        "__repr__",
        |object: PyObjectRef, vm: &VirtualMachine| default_repr(&object, vm),
        rustpython_vm::function::PyMethodFlags::METHOD,
        None,
    );
    object.set_attr(vm.ctx.intern_str("__repr__"), method.build_method(object, vm).into());

    let with_own: [&Py<PyType>; 6] = [
        types.function_type,
        types.generator_type,
        types.coroutine_type,
        types.builtin_function_or_method_type,
        types.builtin_method_type,
        types.method_wrapper_type,
    ];
    for (class, stock) in with_own.map(|class| (class, class.slots.repr.load())) {
        class.slots.repr.store(Some(repr_without_address));
        if let Some(slot) = stock {
            STOCK_REPRS.with_borrow_mut(|reprs| reprs.insert(class.get_id(), slot));
        }
    }
    Ok(())
}

fn default_repr(object: &PyObject, vm: &VirtualMachine) -> PyResult<PyStrRef> {
    let class = object.class();
    let module = class.__module__(vm).str(vm)?.to_string();
    let name = class.__qualname__(vm).str(vm)?;
    let prefix = if module == "builtins" { String::new() } else { module + "." };
    Ok(vm.ctx.new_str(format!("<{prefix}{name} object>")))
}

fn repr_without_address(object: &PyObject, vm: &VirtualMachine) -> PyResult<PyStrRef> {
    let Some(stock) = STOCK_REPRS.with_borrow(|reprs| reprs.get(&object.class().get_id()).copied()) else {
        return default_repr(object, vm);
    };
    let text = stock(object, vm)?.to_string();
    Ok(vm.ctx.new_str(text.rsplit_once(" at 0x").map_or(text.clone(), |(before, _)| format!("{before}>"))))
}
