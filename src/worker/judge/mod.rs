//! The part of `_host` that checks use. The judging itself is in `python/judge`.

pub mod data;
mod meter;

use ruff_text_size::Ranged;
use rustpython_vm::builtins::PyBaseExceptionRef;
use rustpython_vm::compiler::ast::{ExprContext, Stmt};
use rustpython_vm::convert::ToPyObject;
use rustpython_vm::{PyObjectRef, PyResult, VirtualMachine};

use super::{compile, failure, link, tree};
use crate::protocol::{Check, Message, Verdict};
use crate::recording::{Outcome, SourceFile};
use crate::text;

/// Called after the last line of the judged function; see `python/judge/_trial.py`.
const END_MARKER: &str = "__reached_end__";

pub fn check(check: &Check, given: PyObjectRef, vm: &VirtualMachine) -> PyResult<()> {
    let list = |items: Vec<PyObjectRef>| vm.ctx.new_list(items).into();
    let job = vm.ctx.new_dict();
    for (name, value) in [
        ("answer", check.answer.as_str().to_pyobject(vm)),
        ("has_while", check.has_while.to_pyobject(vm)),
        ("function", check.function.clone().to_pyobject(vm)),
        ("task", check.task.as_str().to_pyobject(vm)),
        ("solution", check.solution.as_str().to_pyobject(vm)),
        ("cases", check.cases.as_str().to_pyobject(vm)),
        ("mistakes", list(check.mistakes.iter().map(|source| source.as_str().to_pyobject(vm)).collect())),
        ("recursion", check.recursion.to_pyobject(vm)),
        ("steps", check.steps.to_pyobject(vm)),
        ("skip", list(check.skip.iter().map(|line| line.to_pyobject(vm)).collect())),
    ] {
        job.set_item(name, value, vm)?;
    }
    vm.call_method(&*vm.import("_judge", 0)?, "check", (job, given))?;
    Ok(())
}

/// A file's top-level statements, each as `(first line, last line, kind, code)`.
pub fn statements(
    name: String,
    text: String,
    judged: Option<String>,
    is_metered: bool,
    vm: &VirtualMachine,
) -> PyResult<Vec<PyObjectRef>> {
    let file = SourceFile { name, text };
    let compile_one = |mut statement: Stmt| {
        if let Stmt::FunctionDef(function) = &mut statement
            && Some(function.name.as_str()) == judged.as_deref()
        {
            let marker = tree::name(END_MARKER, ExprContext::Load, function.range);
            function.body.push(tree::statement(tree::call(marker)));
        }
        let kind = match &statement {
            Stmt::FunctionDef(_) | Stmt::ClassDef(_) | Stmt::Import(_) | Stmt::ImportFrom(_) => "definition",
            Stmt::Assign(_) | Stmt::AnnAssign(_) => "assignment",
            _ => "action",
        };
        let first = text::line_of(&file.text, statement.start().to_usize());
        let last = text::line_of(&file.text, statement.end().to_usize());
        let mut body = vec![statement];
        if is_metered {
            meter::add(&mut body);
        }
        Ok((first, last, kind, compile::statements(body, &file, vm)?).to_pyobject(vm))
    };
    compile::parse(&file, vm)?.into_iter().map(compile_one).collect()
}

/// `raise`, `faulty-raise` or `operation`.
pub fn origin(exception: PyBaseExceptionRef, vm: &VirtualMachine) -> String {
    text::variant_name(failure::origin(&exception, vm))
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

pub fn trying(case: PyObjectRef, vm: &VirtualMachine) -> PyResult<()> {
    link::send(&Message::Trying(data::read(&case, vm)?));
    Ok(())
}

pub fn verdict(verdict: PyObjectRef, exception: Option<PyBaseExceptionRef>, vm: &VirtualMachine) -> PyResult<()> {
    let failure = exception.map(|exception| failure::describe(&exception, vm));
    link::send(&Message::Verdict(Box::new(Verdict { failure, ..data::read(&verdict, vm)? })));
    Ok(())
}
