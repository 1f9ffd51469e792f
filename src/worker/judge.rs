//! The part of `_host` that checks use. The judging itself is in `python/_judge.py`.

use ruff_text_size::Ranged;
use rustc_hash::FxHashMap;
use rustpython_vm::builtins::{PyBaseExceptionRef, PyList, PyTuple};
use rustpython_vm::compiler::ast::Stmt;
use rustpython_vm::convert::ToPyObject;
use rustpython_vm::{AsObject, PyObject, PyObjectRef, PyResult, VirtualMachine};

use super::{compile, failure, host, link};
use crate::protocol::{Check, Message, Verdict};
use crate::recording::{Outcome, SourceFile};

pub fn check(check: &Check, vm: &VirtualMachine) -> PyResult<()> {
    let list = |items: Vec<PyObjectRef>| vm.ctx.new_list(items).into();
    let arguments: Vec<PyObjectRef> = vec![
        check.answer.as_str().to_pyobject(vm),
        check.function.clone().to_pyobject(vm),
        check.solution.as_str().to_pyobject(vm),
        check.cases.as_str().to_pyobject(vm),
        host::modules(&check.given, vm),
        list(check.mistakes.iter().map(|source| source.as_str().to_pyobject(vm)).collect()),
        list(check.skip.iter().map(|line| line.to_pyobject(vm)).collect()),
    ];
    vm.call_method(&*vm.import("_judge", 0)?, "check", arguments).map(drop)
}

/// A file's top-level statements, each as `(first line, last line, kind, code)`.
pub fn statements(name: String, text: String, vm: &VirtualMachine) -> PyResult<Vec<PyObjectRef>> {
    let file = SourceFile { name, text };
    let compile_one = |statement: Stmt| {
        let kind = match &statement {
            Stmt::FunctionDef(_) | Stmt::ClassDef(_) | Stmt::Import(_) | Stmt::ImportFrom(_) => "definition",
            Stmt::Assign(_) | Stmt::AnnAssign(_) => "assignment",
            _ => "action",
        };
        let line = |offset| compile::line_of(&file.text, offset);
        let (first, last) = (line(statement.start().to_usize()), line(statement.end().to_usize()));
        Ok((first, last, kind, compile::statements(vec![statement], &file, vm)?).to_pyobject(vm))
    };
    compile::parse(&file, vm)?.into_iter().map(compile_one).collect()
}

/// `copy.deepcopy`, quick for the nested lists and tuples that most cases are made of.
pub fn clone(object: PyObjectRef, vm: &VirtualMachine) -> PyResult {
    clone_within(&object, &mut FxHashMap::default(), vm)
}

fn clone_within(object: &PyObject, copies: &mut FxHashMap<usize, PyObjectRef>, vm: &VirtualMachine) -> PyResult {
    let types = &vm.ctx.types;
    if [types.str_type, types.int_type, types.none_type, types.bool_type, types.float_type]
        .iter()
        .any(|class| object.class().is(*class))
    {
        return Ok(object.to_owned());
    }
    if let Some(copy) = copies.get(&object.get_id()) {
        return Ok(copy.clone());
    }
    vm.with_recursion(" while copying", || {
        if let Some(list) = object.downcast_ref_if_exact::<PyList>(vm) {
            let copy = vm.ctx.new_list(Vec::new());
            copies.insert(object.get_id(), copy.clone().into());
            let items = list.borrow_vec().to_vec();
            *copy.borrow_vec_mut() =
                items.iter().map(|item| clone_within(item, copies, vm)).collect::<PyResult<_>>()?;
            Ok(copy.into())
        } else if let Some(tuple) = object.downcast_ref_if_exact::<PyTuple>(vm) {
            Ok(vm
                .ctx
                .new_tuple(tuple.iter().map(|item| clone_within(item, copies, vm)).collect::<PyResult<_>>()?)
                .into())
        } else {
            vm.call_method(&*vm.import("copy", 0)?, "deepcopy", (object.to_owned(),))
        }
    })
}

/// The identity of every list near the top of a value, once for each place it appears.
pub fn lists_in(value: PyObjectRef, vm: &VirtualMachine) -> Vec<PyObjectRef> {
    const DEEPEST: usize = 4;
    const MOST: usize = 100_000;
    let (mut found, mut pending) = (Vec::new(), vec![(value, 0)]);
    while let Some((value, depth)) = pending.pop().filter(|_| found.len() < MOST) {
        let items = match (value.downcast_ref::<PyList>(), value.downcast_ref::<PyTuple>()) {
            (Some(list), _) => {
                found.push(value.get_id().to_pyobject(vm));
                list.borrow_vec().to_vec()
            }
            (_, Some(tuple)) => tuple.to_vec(),
            _ => continue,
        };
        pending.extend(items.into_iter().filter(|_| depth < DEEPEST).map(|item| (item, depth + 1)));
    }
    found
}

pub fn loading(line: u32) {
    link::send(&Message::Loading(line));
}

/// Gives up on the statement being loaded. Raising would not do: the answer may catch anything.
pub fn skip_statement() {
    link::finish(&Outcome::Stopped.into());
}

pub fn progress(done: usize, total: usize) {
    link::send(&Message::Progress(done, total));
}

pub fn trying(case: String, vm: &VirtualMachine) -> PyResult<()> {
    link::send(&Message::Trying(from_json(&case, vm)?));
    Ok(())
}

pub fn verdict(verdict: String, exception: Option<PyBaseExceptionRef>, vm: &VirtualMachine) -> PyResult<()> {
    let failure = exception.map(|exception| failure::describe(&exception, vm));
    link::send(&Message::Verdict(Box::new(Verdict { failure, ..from_json(&verdict, vm)? })));
    Ok(())
}

fn from_json<T: serde::de::DeserializeOwned>(text: &str, vm: &VirtualMachine) -> PyResult<T> {
    serde_json::from_str(text).map_err(|error| vm.new_value_error(error.to_string()))
}
