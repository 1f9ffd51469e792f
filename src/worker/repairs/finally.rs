//! Moves `return`, `break` and `continue` out of a `try` whose `finally` holds a scope or a jump.
//!
//! For each such jump the compiler would copy the `finally` block, and lose count of its symbol tables or its stack. So the
//! jump notes what it is in a hidden variable, leaves a loop put around the guarded code, and is made
//! after the `finally`.

use ruff_text_size::{Ranged, TextRange};
use rustpython_vm::compiler::ast::helpers::any_over_body;
use rustpython_vm::compiler::ast::{self, ExprContext, Stmt};

use super::scopes::is_scope;
use crate::worker::tree;

const NO_JUMP: u8 = 0;

/// Whether the compiler goes wrong when it copies this `finally` block for a jump.
pub fn cannot_be_copied(block: &mut [Stmt]) -> bool {
    fn defines_or_jumps(block: &mut [Stmt]) -> bool {
        block.iter_mut().any(|statement| {
            use Stmt::{Break, ClassDef, Continue, FunctionDef, Return};
            matches!(statement, FunctionDef(_) | ClassDef(_) | Return(_) | Break(_) | Continue(_))
                || tree::blocks(statement).into_iter().any(|inner| defines_or_jumps(inner))
        })
    }
    any_over_body(block, &is_scope) || defines_or_jumps(block)
}

/// Rewrites the `try`, and gives the statements that must follow it. `number` makes its names its own.
pub fn jump_afterwards(attempt: &mut ast::StmtTry, number: usize) -> Vec<Stmt> {
    let range = attempt.range;
    let mut guarded = std::mem::take(&mut attempt.body);
    if !attempt.handlers.is_empty() {
        guarded = vec![Stmt::Try(ast::StmtTry {
            body: guarded,
            handlers: std::mem::take(&mut attempt.handlers),
            orelse: std::mem::take(&mut attempt.orelse),
            finalbody: Vec::new(),
            is_star: std::mem::take(&mut attempt.is_star),
            node_index: ast::AtomicNodeIndex::NONE,
            range,
        })];
    }
    let mut jumps = Jumps {
        which: format!("__jump_{number}__"),
        value: format!("__value_{number}__"),
        postponed: Vec::new(),
        returns: 0,
    };
    jumps.redirect(&mut guarded, false);
    if jumps.postponed.is_empty() {
        attempt.body = guarded;
        return Vec::new();
    }
    guarded.extend(jumps.leave(NO_JUMP, range));
    attempt.body = vec![tree::forever(guarded, range)];
    let is_noted = |code| tree::equals(tree::name(&jumps.which, ExprContext::Load, range), tree::number(code, range));
    jumps.postponed.iter().map(|(code, jump)| tree::when(is_noted(*code), jump.clone())).collect()
}

struct Jumps {
    /// The names of the variables for which jump it is, and for the value to return.
    which: String,
    value: String,
    /// One jump of each kind that was met, with the number that stands for it.
    postponed: Vec<(u8, Stmt)>,
    returns: usize,
}

impl Jumps {
    /// Every way out of a loop says why, since an exception may have called off an earlier jump.
    fn leave(&self, code: u8, range: TextRange) -> [Stmt; 2] {
        [tree::assign(&self.which, tree::number(code, range)), tree::leave_loop(range)]
    }

    fn postpone(&mut self, code: u8, jump: Stmt) -> [Stmt; 2] {
        let range = jump.range();
        if self.postponed.iter().all(|(known, _)| *known != code) {
            self.postponed.push((code, jump));
        }
        self.leave(code, range)
    }

    /// `in_loop` is set inside a loop of the guarded code's own, whose `break` and `continue` stay.
    fn redirect(&mut self, block: &mut Vec<Stmt>, in_loop: bool) {
        for mut statement in std::mem::take(block) {
            let range = statement.range();
            match &mut statement {
                Stmt::Return(exit) => {
                    self.returns += 1;
                    let code = 1 + u8::from(exit.value.is_some());
                    if let Some(value) = &mut exit.value {
                        let noted = tree::name(&self.value, ExprContext::Load, range);
                        block.push(tree::assign(&self.value, std::mem::replace(value, noted)));
                    }
                    block.extend(self.postpone(code, statement));
                }
                Stmt::Break(_) if in_loop => block.extend(self.leave(NO_JUMP, range)),
                Stmt::Break(_) => block.extend(self.postpone(3, statement)),
                Stmt::Continue(_) if !in_loop => block.extend(self.postpone(4, statement)),
                Stmt::For(ast::StmtFor { body, orelse, .. }) | Stmt::While(ast::StmtWhile { body, orelse, .. }) => {
                    let returns_before = self.returns;
                    self.redirect(body, true);
                    let has_return = self.returns > returns_before;
                    self.redirect(orelse, in_loop);
                    orelse.push(tree::assign(&self.which, tree::number(NO_JUMP, range)));
                    block.push(statement);
                    if has_return {
                        block.push(tree::when(
                            tree::name(&self.which, ExprContext::Load, range),
                            tree::leave_loop(range),
                        ));
                    }
                }
                Stmt::FunctionDef(_) | Stmt::ClassDef(_) => block.push(statement),
                _ => {
                    for inner in tree::blocks(&mut statement) {
                        self.redirect(inner, in_loop);
                    }
                    block.push(statement);
                }
            }
        }
    }
}
