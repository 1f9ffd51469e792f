//! Keeps the compiler's symbol tables in step with the code.
//!
//! The compiler makes a table for each lambda, comprehension and definition in one pass, and uses them
//! up one by one in a second. Where the passes take the code in different orders, a scope gets another's
//! table. These rewrites make the two orders agree. The names they add are dunders, which are not shown.

use ruff_text_size::Ranged;
use rustpython_vm::compiler::ast::helpers::any_over_expr;
use rustpython_vm::compiler::ast::visitor::transformer::{self, Transformer};
use rustpython_vm::compiler::ast::{self, AtomicNodeIndex, Expr, ExprContext, Stmt};

use super::finally;
use crate::worker::tree;

pub fn put_in_order(body: &mut Vec<Stmt>) {
    Comprehensions::default().visit_body(body);
    statements(body, &mut 0);
}

pub(super) fn is_scope(expression: &Expr) -> bool {
    matches!(
        expression,
        Expr::Lambda(_) | Expr::ListComp(_) | Expr::SetComp(_) | Expr::DictComp(_) | Expr::Generator(_)
    )
}

fn has_scope(expression: &Expr) -> bool {
    any_over_expr(expression, &is_scope)
}

/// `names` counts the hidden names given out so far.
fn statements(body: &mut Vec<Stmt>, names: &mut usize) {
    for mut statement in std::mem::take(body) {
        for block in tree::blocks(&mut statement) {
            statements(block, names);
        }
        // These run before the rest of their statement, but get their tables after it.
        let early: Vec<&mut Expr> = match &mut statement {
            Stmt::Assign(assign) if has_scope(&assign.value) && assign.targets.iter().any(has_scope) => {
                vec![&mut assign.value]
            }
            Stmt::ClassDef(class) if class.decorator_list.iter().any(|decorator| has_scope(&decorator.expression)) => {
                class.decorator_list.iter_mut().map(|decorator| &mut decorator.expression).collect()
            }
            _ => Vec::new(),
        };
        let mut after = Vec::new();
        for expression in early {
            *names += 1;
            let name = format!("__early_{names}__");
            let range = expression.range();
            body.push(tree::assign(&name, std::mem::replace(expression, tree::name(&name, ExprContext::Load, range))));
            after.push(tree::delete(&name, range));
        }
        if let Stmt::Try(attempt) = &mut statement
            && finally::cannot_be_copied(&mut attempt.finalbody)
        {
            *names += 1;
            after = finally::jump_afterwards(attempt, *names);
        }
        body.push(statement);
        body.extend(after);
    }
}

#[derive(Clone, Copy, Default)]
struct Comprehensions {
    in_function: bool,
    in_finally: bool,
}

impl Transformer for Comprehensions {
    fn visit_stmt(&self, statement: &mut Stmt) {
        match statement {
            Stmt::FunctionDef(_) => transformer::walk_stmt(&Self { in_function: true, ..*self }, statement),
            Stmt::ClassDef(_) => transformer::walk_stmt(&Self::default(), statement),
            Stmt::Try(attempt) => {
                let mut last = std::mem::take(&mut attempt.finalbody);
                Self { in_finally: true, ..*self }.visit_body(&mut last);
                transformer::walk_stmt(self, statement);
                if let Stmt::Try(attempt) = statement {
                    attempt.finalbody = last;
                }
            }
            _ => transformer::walk_stmt(self, statement),
        }
    }

    fn visit_expr(&self, expression: &mut Expr) {
        transformer::walk_expr(self, expression);
        match expression {
            Expr::ListComp(ast::ExprListComp { elt, generators, .. })
            | Expr::SetComp(ast::ExprSetComp { elt, generators, .. })
            | Expr::Generator(ast::ExprGenerator { elt, generators, .. }) => work_out_last(&mut [elt], generators),
            Expr::DictComp(ast::ExprDictComp { key, value, generators, .. }) => {
                work_out_last(&mut [key, value], generators);
            }
            _ => return,
        }
        // A `finally` block is compiled twice. Each time, a comprehension in a function adds the tables of
        // the scopes inside it to the function's. In a lambda, it adds them to a copy.
        let whole = &*expression;
        let is_inner_scope = |part: &Expr| is_scope(part) && !std::ptr::eq(part, whole);
        if self.in_function && self.in_finally && any_over_expr(whole, &is_inner_scope) && can_be_moved(whole) {
            *expression = tree::in_lambda(tree::take(expression));
        }
    }
}

/// `:=` and `await` mean something else in a lambda, and are not allowed in a clause's iterable.
fn can_be_moved(expression: &Expr) -> bool {
    !any_over_expr(expression, &|part| matches!(part, Expr::Named(_) | Expr::Await(_) | Expr::Yield(_)))
}

/// A comprehension's results run after its clauses, but get their tables before them. So
/// `[f(x) for x in a if g(x)]` becomes `[item for x in a if g(x) for item, in [(f(x),)]]`.
fn work_out_last(results: &mut [&mut Expr], generators: &mut Vec<ast::Comprehension>) {
    let later_iterables = generators.iter().skip(1).map(|generator| &generator.iter);
    let mut clauses = later_iterables.chain(generators.iter().flat_map(|generator| &generator.ifs));
    if !results.iter().any(|result| has_scope(result))
        || !clauses.any(has_scope)
        || !results.iter().all(|result| can_be_moved(result))
    {
        return;
    }
    let range = results[0].range();
    let mut targets = Vec::new();
    let mut values = Vec::new();
    for (index, result) in results.iter_mut().enumerate() {
        let name = format!("__result_{index}__");
        targets.push(tree::name(&name, ExprContext::Store, range));
        values.push(std::mem::replace(*result, tree::name(&name, ExprContext::Load, range)));
    }
    generators.push(ast::Comprehension {
        node_index: AtomicNodeIndex::NONE,
        range,
        target: tree::tuple(targets, ExprContext::Store, range),
        iter: tree::tuple(vec![tree::tuple(values, ExprContext::Load, range)], ExprContext::Load, range),
        ifs: Vec::new(),
        is_async: false,
    });
}
