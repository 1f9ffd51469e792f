//! The strings that a program spells out.

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{Expr, FStringPart, InterpolatedStringElement, PySourceType, Stmt};
use ruff_python_parser::parse_unchecked_source;
use ruff_text_size::Ranged;

pub struct Spelt {
    /// An f-string's fields are written `{expression}`, without their formats.
    pub text: String,
    /// Whether it is part of a `return`.
    pub is_returned: bool,
}

struct Finder<'a> {
    source: &'a str,
    in_return: bool,
    found: Vec<Spelt>,
}

impl Finder<'_> {
    fn element(&self, element: &InterpolatedStringElement) -> String {
        match element {
            InterpolatedStringElement::Literal(literal) => literal.value.to_string(),
            InterpolatedStringElement::Interpolation(field) => {
                format!("{{{}}}", &self.source[field.expression.range()])
            }
        }
    }
}

impl Visitor<'_> for Finder<'_> {
    fn visit_stmt(&mut self, statement: &Stmt) {
        self.in_return = statement.is_return_stmt();
        visitor::walk_stmt(self, statement);
        self.in_return = false;
    }

    fn visit_expr(&mut self, expression: &Expr) {
        let part = |part: &FStringPart| match part {
            FStringPart::Literal(literal) => literal.value.to_string(),
            FStringPart::FString(string) => string.elements.iter().map(|element| self.element(element)).collect(),
        };
        let text = match expression {
            Expr::StringLiteral(string) => Some(string.value.to_string()),
            Expr::FString(string) => Some(string.value.iter().map(part).collect()),
            _ => None,
        };
        self.found.extend(text.map(|text| Spelt { text, is_returned: self.in_return }));
        visitor::walk_expr(self, expression);
    }
}

pub fn strings(source: &str) -> Vec<Spelt> {
    let read = || {
        let mut finder = Finder { source, in_return: false, found: Vec::new() };
        finder.visit_body(&parse_unchecked_source(source, PySourceType::Python).syntax().body);
        finder.found
    };
    super::safely(source, read).unwrap_or_default()
}
