//! Makes pieces of syntax tree. Each takes the range of the code that it stands in for.

use ruff_text_size::{Ranged, TextRange};
use rustpython_vm::compiler::ast::{self, AtomicNodeIndex, Expr, ExprContext, Stmt};

pub fn none(range: TextRange) -> Expr {
    Expr::NoneLiteral(ast::ExprNoneLiteral { node_index: AtomicNodeIndex::NONE, range })
}

/// Takes an expression out of its place.
pub fn take(expression: &mut Expr) -> Expr {
    let range = expression.range();
    std::mem::replace(expression, none(range))
}

pub fn number(value: u8, range: TextRange) -> Expr {
    let value = ast::Number::Int(value.into());
    Expr::NumberLiteral(ast::ExprNumberLiteral { node_index: AtomicNodeIndex::NONE, range, value })
}

pub fn name(id: &str, ctx: ExprContext, range: TextRange) -> Expr {
    Expr::Name(ast::ExprName { node_index: AtomicNodeIndex::NONE, range, id: id.into(), ctx })
}

pub fn tuple(elts: Vec<Expr>, ctx: ExprContext, range: TextRange) -> Expr {
    Expr::Tuple(ast::ExprTuple { node_index: AtomicNodeIndex::NONE, range, elts, ctx, parenthesized: true })
}

pub fn equals(left: Expr, right: Expr) -> Expr {
    Expr::Compare(ast::ExprCompare {
        node_index: AtomicNodeIndex::NONE,
        range: left.range(),
        left: Box::new(left),
        ops: Box::new([ast::CmpOp::Eq]),
        comparators: Box::new([right]),
    })
}

/// A call without arguments.
pub fn call(function: Expr) -> Expr {
    let range = function.range();
    let arguments =
        ast::Arguments { node_index: AtomicNodeIndex::NONE, range, args: Box::new([]), keywords: Box::new([]) };
    Expr::Call(ast::ExprCall { node_index: AtomicNodeIndex::NONE, range, func: Box::new(function), arguments })
}

/// `(lambda: body)()`.
pub fn in_lambda(body: Expr) -> Expr {
    let range = body.range();
    call(Expr::Lambda(ast::ExprLambda {
        node_index: AtomicNodeIndex::NONE,
        range,
        parameters: None,
        body: Box::new(body),
    }))
}

pub fn statement(expression: Expr) -> Stmt {
    let range = expression.range();
    Stmt::Expr(ast::StmtExpr { node_index: AtomicNodeIndex::NONE, range, value: Box::new(expression) })
}

pub fn assign(id: &str, value: Expr) -> Stmt {
    let range = value.range();
    let targets = vec![name(id, ExprContext::Store, range)];
    Stmt::Assign(ast::StmtAssign { node_index: AtomicNodeIndex::NONE, range, targets, value: Box::new(value) })
}

pub fn delete(id: &str, range: TextRange) -> Stmt {
    let targets = vec![name(id, ExprContext::Del, range)];
    Stmt::Delete(ast::StmtDelete { node_index: AtomicNodeIndex::NONE, range, targets })
}

pub fn when(test: Expr, then: Stmt) -> Stmt {
    Stmt::If(ast::StmtIf {
        node_index: AtomicNodeIndex::NONE,
        range: test.range(),
        test: Box::new(test),
        body: vec![then],
        elif_else_clauses: Vec::new(),
    })
}

pub fn forever(body: Vec<Stmt>, range: TextRange) -> Stmt {
    let test = Box::new(number(1, range));
    Stmt::While(ast::StmtWhile { node_index: AtomicNodeIndex::NONE, range, test, body, orelse: Vec::new() })
}

pub fn leave_loop(range: TextRange) -> Stmt {
    Stmt::Break(ast::StmtBreak { node_index: AtomicNodeIndex::NONE, range })
}

/// The blocks directly inside a statement.
pub fn blocks(statement: &mut Stmt) -> Vec<&mut Vec<Stmt>> {
    match statement {
        Stmt::FunctionDef(function) => vec![&mut function.body],
        Stmt::ClassDef(class) => vec![&mut class.body],
        Stmt::For(repeat) => vec![&mut repeat.body, &mut repeat.orelse],
        Stmt::While(repeat) => vec![&mut repeat.body, &mut repeat.orelse],
        Stmt::With(with) => vec![&mut with.body],
        Stmt::Match(choice) => choice.cases.iter_mut().map(|case| &mut case.body).collect(),
        Stmt::If(branch) => {
            let clauses = branch.elif_else_clauses.iter_mut().map(|clause| &mut clause.body);
            clauses.chain([&mut branch.body]).collect()
        }
        Stmt::Try(attempt) => {
            let handlers =
                attempt.handlers.iter_mut().map(|ast::ExceptHandler::ExceptHandler(clause)| &mut clause.body);
            handlers.chain([&mut attempt.body, &mut attempt.orelse, &mut attempt.finalbody]).collect()
        }
        _ => Vec::new(),
    }
}
