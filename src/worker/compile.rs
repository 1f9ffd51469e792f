//! Compiles the student's files, with probes when recording.

use std::ops::Range;

use rustpython_vm::builtins::{PyBaseExceptionRef, PyCode};
use rustpython_vm::bytecode::{Arg, Instruction};
use rustpython_vm::compiler::core::SourceFileBuilder;
use rustpython_vm::compiler::{CompileError, Mode, ast, codegen, parser};
use rustpython_vm::{PyRef, PyResult, VirtualMachine};

use super::bytecode::{self, Op};
use super::{recorder, repairs, sources, wording};
use crate::recording::{Place, SourceFile};

/// Code that is to be run with no locals apart from its globals.
pub fn file(file: SourceFile, vm: &VirtualMachine) -> PyResult<PyRef<PyCode>> {
    let code = probed(parse(&file, vm)?, file, vm)?;
    // `LoadName` takes a longer way to the same value, and makes a `KeyError` on its way to each built-in name.
    let quicker = bytecode::rewrite(&code, vm, &|inner, instruction, name, _| {
        (matches!(instruction, Instruction::LoadName { .. }) && std::ptr::eq(inner, &**code))
            .then(|| vec![Op::Plain(Instruction::LoadGlobal { namei: Arg::marker() }, name << 1)])
    });
    Ok(quicker.unwrap_or(code))
}

/// The variable in which a snippet leaves its value.
pub const VALUE: &str = "__value__";

/// Code typed at a prompt, and whether it ends in an expression.
pub fn snippet(file: SourceFile, vm: &VirtualMachine) -> PyResult<(PyRef<PyCode>, bool)> {
    let mut body = parse(&file, vm)?;
    let last = body.pop_if(|last| last.is_expr_stmt()).and_then(ast::Stmt::expr_stmt);
    let has_value = last.is_some();
    body.extend(last.map(|ast::StmtExpr { node_index, range, value }| {
        let targets = vec![super::tree::name(VALUE, ast::ExprContext::Store, range)];
        ast::Stmt::Assign(ast::StmtAssign { node_index, range, targets, value })
    }));
    Ok((probed(body, file, vm)?, has_value))
}

pub fn ensure_expression(file: &SourceFile, vm: &VirtualMachine) -> PyResult<()> {
    match parse(file, vm)?[..] {
        [ast::Stmt::Expr(_)] => Ok(()),
        _ => Err(syntax_error_at(file, "expected an expression".to_owned(), 0..file.text.len(), vm)),
    }
}

fn probed(mut body: Vec<ast::Stmt>, file: SourceFile, vm: &VirtualMachine) -> PyResult<PyRef<PyCode>> {
    // Compiling without probes first means that they can never change an error.
    let plain = statements(body.clone(), &file, vm)?;
    if !recorder::add_probes(&mut body, &file) {
        return Ok(recorder::reporting(plain, false, vm));
    }
    sources::note_probed(&file.name);
    Ok(recorder::reporting(statements(body, &file, vm)?, true, vm))
}

pub fn parse(file: &SourceFile, vm: &VirtualMachine) -> PyResult<Vec<ast::Stmt>> {
    sources::note(file);
    if let Some(at) = too_deep(&file.text) {
        return Err(syntax_error_at(file, "too many nested parentheses".to_owned(), at..at + 1, vm));
    }
    parser::parse_module(&file.text).map(|parsed| parsed.into_syntax().body).map_err(|error| {
        let span = error.location.start().to_usize()..error.location.end().to_usize();
        let source = SourceFileBuilder::new(file.name.as_str(), file.text.as_str()).finish();
        let CompileError::Parse(error) = CompileError::from_ruff_parse_error(error, &source) else {
            return vm.new_runtime_error("the parser gave an unexpected error");
        };
        syntax_error(file, &error.error.to_string(), span, vm)
    })
}

pub fn statements(mut body: Vec<ast::Stmt>, file: &SourceFile, vm: &VirtualMachine) -> PyResult<PyRef<PyCode>> {
    repairs::put_in_order(&mut body);
    let source = SourceFileBuilder::new(file.name.as_str(), file.text.as_str()).finish();
    let targets = repairs::Targets::of(&body, &source);
    let module =
        ast::Mod::Module(ast::ModModule { node_index: ast::AtomicNodeIndex::NONE, range: Default::default(), body });
    match codegen::compile::compile_top(module, source.clone(), Mode::Exec, vm.compile_opts()) {
        Ok(mut code) => {
            targets.mend(&mut code);
            Ok(vm.ctx.new_code(code))
        }
        Err(error) => {
            let start = error.location.map_or(0, |location| sources::offset(&file.text, location));
            let end = file.text[start..].find('\n').map_or(file.text.len(), |length| start + length);
            Err(syntax_error(file, &error.error.to_string(), start..end, vm))
        }
    }
}

fn syntax_error(file: &SourceFile, message: &str, span: Range<usize>, vm: &VirtualMachine) -> PyBaseExceptionRef {
    let (message, span) = wording::syntax(message, span, &file.text);
    syntax_error_at(file, message, span, vm)
}

/// Where brackets first nest more deeply than CPython allows. The parser would overflow its stack.
fn too_deep(text: &str) -> Option<usize> {
    use ast::token::TokenKind::{EndOfFile, Lbrace, Lpar, Lsqb, Rbrace, Rpar, Rsqb};
    const DEEPEST: isize = 200;

    fn first_beyond(mut changes: impl Iterator<Item = isize>) -> Option<usize> {
        let mut depth = 0;
        changes.position(|change| {
            depth = (depth + change).max(0);
            depth > DEEPEST
        })
    }
    // Counting bytes is quick and gives the place; the lexer then rules out brackets in strings.
    let at = first_beyond(
        text.bytes().map(|byte| isize::from(b"([{".contains(&byte)) - isize::from(b")]}".contains(&byte))),
    )?;
    let mut lexer = parser::lexer::lex(text, parser::Mode::Module);
    let tokens = std::iter::repeat_with(|| lexer.next_token()).take_while(|token| *token != EndOfFile);
    first_beyond(tokens.map(|token| {
        isize::from(matches!(token, Lpar | Lsqb | Lbrace)) - isize::from(matches!(token, Rpar | Rsqb | Rbrace))
    }))
    .map(|_| at)
}

fn syntax_error_at(file: &SourceFile, message: String, span: Range<usize>, vm: &VirtualMachine) -> PyBaseExceptionRef {
    let errors = &vm.ctx.exceptions;
    let class = if message.contains("tabs") {
        errors.tab_error
    } else if message.contains("indent") {
        errors.indentation_error
    } else {
        errors.syntax_error
    };
    let place = Place { file: file.clone(), line: crate::text::line_of(&file.text, span.start), span };
    let exception =
        vm.invoke_exception(class.to_owned(), vec![vm.ctx.new_str(message).into()]).unwrap_or_else(|error| error);
    sources::note_syntax_error(exception.clone(), place);
    exception
}
