//! Makes an answer report its steps and calls to `python/judge/_method.py`.

use ruff_text_size::{Ranged, TextRange};
use rustpython_vm::compiler::ast::visitor::transformer::{Transformer, walk_comprehension, walk_expr};
use rustpython_vm::compiler::ast::{AtomicNodeIndex, BoolOp, Comprehension, Expr, ExprBoolOp, ExprContext, Stmt};

use crate::worker::tree;

/// Both give `True`.
const STEP: &str = "__step__";
const CALL: &str = "__entered__";

fn report(what: &str, range: TextRange) -> Expr {
    tree::call(tree::name(what, ExprContext::Load, range))
}

pub fn add(body: &mut Vec<Stmt>) {
    Expressions.visit_body(body);
    add_to_block(body, None);
}

/// `opening` is what the block reports whenever it begins.
fn add_to_block(block: &mut Vec<Stmt>, mut opening: Option<&str>) {
    for (index, mut statement) in std::mem::take(block).into_iter().enumerate() {
        let range = statement.range();
        let own = match statement {
            Stmt::FunctionDef(_) => Some(CALL),
            Stmt::For(_) | Stmt::While(_) => Some(STEP),
            _ => None,
        };
        for inner in tree::blocks(&mut statement) {
            add_to_block(inner, own);
        }
        let must_be_first = match &statement {
            Stmt::Expr(text) => index == 0 && text.value.is_string_literal_expr(),
            Stmt::ImportFrom(import) => import.module.as_deref() == Some("__future__"),
            _ => false,
        };
        if !must_be_first {
            block.extend(opening.take().into_iter().chain([STEP]).map(|what| tree::statement(report(what, range))));
        }
        block.push(statement);
    }
}

struct Expressions;

impl Transformer for Expressions {
    fn visit_expr(&self, expression: &mut Expr) {
        walk_expr(self, expression);
        if let Expr::Lambda(lambda) = expression {
            let range = lambda.range;
            let values = vec![report(CALL, range), report(STEP, range), tree::take(&mut lambda.body)];
            *lambda.body =
                Expr::BoolOp(ExprBoolOp { node_index: AtomicNodeIndex::NONE, range, op: BoolOp::And, values });
        }
    }

    fn visit_comprehension(&self, comprehension: &mut Comprehension) {
        walk_comprehension(self, comprehension);
        comprehension.ifs.insert(0, report(STEP, comprehension.range));
    }
}
