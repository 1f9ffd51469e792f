//! Finds the `while` loops of a program, one of which may be its game loop.

use std::ops::RangeInclusive;

use ruff_python_ast::statement_visitor::{self, StatementVisitor};
use ruff_python_ast::{Expr, PySourceType, Stmt};
use ruff_python_parser::parse_unchecked_source;

use crate::text::line_of;

struct Finder<'a> {
    text: &'a str,
    loops: Vec<(RangeInclusive<u32>, bool)>,
    /// Whether the innermost loop has a `break` so far, and whether any has a `return`.
    breaks: bool,
    returns: bool,
}

/// The lines of each, and whether nothing in it can end it.
pub fn while_loops(text: &str) -> Vec<(RangeInclusive<u32>, bool)> {
    let read = || {
        let mut finder = Finder { text, loops: Vec::new(), breaks: false, returns: false };
        finder.visit_body(&parse_unchecked_source(text, PySourceType::Python).syntax().body);
        finder.loops
    };
    super::safely(text, read).unwrap_or_default()
}

impl StatementVisitor<'_> for Finder<'_> {
    fn visit_stmt(&mut self, statement: &Stmt) {
        self.breaks |= statement.is_break_stmt();
        self.returns |= statement.is_return_stmt();
        if !matches!(statement, Stmt::While(_) | Stmt::For(_)) {
            return statement_visitor::walk_stmt(self, statement);
        }
        let (breaks, returns) = (std::mem::take(&mut self.breaks), std::mem::take(&mut self.returns));
        statement_visitor::walk_stmt(self, statement);
        if let Stmt::While(turn) = statement {
            let [first, last] = [turn.range.start(), turn.range.end()].map(|at| line_of(self.text, at.into()));
            let is_always = matches!(*turn.test, Expr::BooleanLiteral(_) | Expr::NumberLiteral(_));
            self.loops.push((first..=last, is_always && !self.breaks && !self.returns));
        }
        (self.breaks, self.returns) = (breaks, returns || self.returns);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_loop_that_nothing_leaves_is_endless() {
        let text = "while True:\n    for a in b:\n        break\nwhile 1:\n    if a:\n        break\nwhile a:\n    pass\n\
            def f():\n    while True:\n        for a in b:\n            return\n";
        assert_eq!(while_loops(text), [(1..=3, true), (4..=6, false), (7..=8, false), (10..=12, false)]);
    }
}
