//! Finds where an answer uses something that its exercise bans. A name that the student has given to
//! something of their own, such as a variable called `index`, is no use of it.

use ruff_python_ast::visitor::{Visitor, walk_comprehension, walk_expr, walk_parameter, walk_stmt};
use ruff_python_ast::{CmpOp, Comprehension, Expr, Parameter, PySourceType, Stmt};
use ruff_python_parser::parse_unchecked_source;
use ruff_text_size::Ranged;

use super::{KEYWORDS, is_word, safely};
use crate::text::line_of;

/// `in` is the test, and not the word in a `for`.
pub const BANNABLE_KEYWORDS: [&str; 5] = ["for", "while", "in", "import", "lambda"];

pub fn can_be_banned(name: &str) -> bool {
    let is_keyword = KEYWORDS.split_whitespace().any(|keyword| keyword == name);
    !name.is_empty() && name.chars().all(is_word) && (!is_keyword || BANNABLE_KEYWORDS.contains(&name))
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Name,
    Attribute,
    /// A keyword or an import, which nothing excuses.
    Other,
}

#[derive(Default)]
struct Uses<'a> {
    /// Each with its place, and whether it is called there.
    used: Vec<(&'a str, Role, usize, bool)>,
    /// Each with whether it may be something to call.
    own: Vec<(&'a str, Role, bool)>,
}

impl<'a> Uses<'a> {
    fn note(&mut self, name: &'a str, place: &impl Ranged) {
        self.used.push((name, Role::Other, place.start().to_usize(), false));
    }
}

/// With whether it is read.
fn named(expression: &Expr) -> Option<(&str, Role, usize, bool)> {
    match expression {
        Expr::Name(it) => Some((it.id.as_str(), Role::Name, it.start().to_usize(), it.ctx.is_load())),
        Expr::Attribute(it) => Some((it.attr.as_str(), Role::Attribute, it.attr.start().to_usize(), it.ctx.is_load())),
        _ => None,
    }
}

impl<'a> Visitor<'a> for Uses<'a> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::FunctionDef(function) => self.own.push((function.name.as_str(), Role::Name, true)),
            Stmt::ClassDef(class) => {
                self.own.push((class.name.as_str(), Role::Name, true));
                let methods = class.body.iter().filter_map(Stmt::as_function_def_stmt);
                self.own.extend(methods.map(|method| (method.name.as_str(), Role::Attribute, true)));
            }
            Stmt::Import(import) => {
                let parts = import.names.iter().flat_map(|alias| alias.name.as_str().split('.'));
                parts.chain(["import"]).for_each(|name| self.note(name, statement));
            }
            Stmt::ImportFrom(import) => {
                let parts = import.module.iter().flat_map(|module| module.as_str().split('.'));
                let names = import.names.iter().map(|alias| alias.name.as_str());
                parts.chain(names).chain(["import"]).for_each(|name| self.note(name, statement));
            }
            Stmt::For(_) => self.note("for", statement),
            Stmt::While(_) => self.note("while", statement),
            _ => {}
        }
        walk_stmt(self, statement);
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        match (expression, named(expression)) {
            (_, Some((name, role, at, true))) => self.used.push((name, role, at, false)),
            (_, Some((name, role, _, false))) => self.own.push((name, role, false)),
            (Expr::Call(call), _) => self.used.extend(named(&call.func)),
            (Expr::Compare(test), _) if test.ops.iter().any(|op| matches!(op, CmpOp::In | CmpOp::NotIn)) => {
                self.note("in", expression);
            }
            (Expr::Lambda(_), _) => self.note("lambda", expression),
            _ => {}
        }
        walk_expr(self, expression);
    }

    fn visit_parameter(&mut self, parameter: &'a Parameter) {
        self.own.push((parameter.name.as_str(), Role::Name, true));
        walk_parameter(self, parameter);
    }

    fn visit_comprehension(&mut self, comprehension: &'a Comprehension) {
        self.note("for", comprehension);
        walk_comprehension(self, comprehension);
    }
}

/// The first banned name that a text uses, and its line.
pub fn banned_use(text: &str, banned: &[String]) -> Option<(String, u32)> {
    let find = || {
        let parsed = parse_unchecked_source(text, PySourceType::Python);
        let mut uses = Uses::default();
        uses.visit_body(&parsed.syntax().body);
        let is_breach = |&&(name, role, _, is_called): &&(&str, Role, usize, bool)| {
            let excuses = |&(own, its_role, is_callable): &(&str, Role, bool)| {
                own == name && its_role == role && (is_callable || !is_called)
            };
            banned.iter().any(|banned| banned == name) && !uses.own.iter().any(excuses)
        };
        let &(name, _, at, _) = uses.used.iter().filter(is_breach).min_by_key(|(_, _, at, _)| at)?;
        Some((name.to_owned(), line_of(text, at)))
    };
    (!banned.is_empty()).then(|| safely(text, find))??
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_real_use_breaks_a_ban() {
        for (ban, text, line) in [
            ("index", "def f(a, t):\n    index = a.index(t)\n    return index", Some(2)),
            ("index", "def index(a, t):\n    return a.index(t)", Some(2)),
            ("index", "find = list.index", Some(1)),
            ("index", "def f(a):\n    for index in a:  # a.index(t)\n        print(index, 'a.index(t)')", None),
            ("index", "class A:\n    def f(self):\n        self.index = 0\n        return self.index", None),
            ("sorted", "s = sorted", Some(1)),
            ("sorted", "def f(a):\n    sorted = False\n    return sorted", None),
            ("max", "max = 0\nprint(f'{max([1])}')", Some(2)),
            ("max", "def max(a, b):\n    return a\nmax(1, 2)", None),
            ("bisect", "pass\nfrom bisect import bisect_left as b", Some(2)),
            ("sqrt", "from math import sqrt as root", Some(1)),
            ("in", "for a in b:\n    print(a not in b)", Some(2)),
            ("for", "a = [b for b in c]", Some(1)),
        ] {
            assert_eq!(banned_use(text, &[ban.to_owned()]), line.map(|line| (ban.to_owned(), line)), "{text}");
        }
    }
}
