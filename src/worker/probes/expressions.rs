//! Probes for expressions: the values they take.

use ruff_text_size::Ranged;
use rustpython_vm::compiler::ast::{self, Expr};

use super::details::Origin;
use super::{Action, Function, Prober, details, none, put_before, span_of};
use crate::recording::{Detail, Role, SiteId, SiteKind};

fn is_ordering(operator: &ast::CmpOp) -> bool {
    matches!(operator, ast::CmpOp::Lt | ast::CmpOp::LtE | ast::CmpOp::Gt | ast::CmpOp::GtE)
}

impl Prober<'_> {
    pub(super) fn part(&mut self, expression: &mut Expr, parent: SiteId) {
        self.expression(expression, parent, Role::Part);
    }

    /// An expression whose truth is tested. A probe around `a and b` would make Python test `a`
    /// twice, so only the operands get one.
    pub(super) fn test(&mut self, expression: &mut Expr, parent: SiteId, role: Role) {
        self.anchor = None;
        self.next_test(expression, parent, role);
    }

    /// A test that is begun straight after the anchor.
    pub(super) fn next_test(&mut self, expression: &mut Expr, parent: SiteId, role: Role) {
        match expression {
            Expr::BoolOp(operation) => {
                for value in &mut operation.values {
                    self.next_test(value, parent, role);
                    self.anchor = None;
                }
            }
            Expr::UnaryOp(operation) if operation.op == ast::UnaryOp::Not && operation.operand.is_bool_op_expr() => {
                self.next_test(&mut operation.operand, parent, role);
            }
            _ => self.next(expression, parent, role),
        }
    }

    /// Something that is deleted, or is assigned what `origin` says.
    pub(super) fn target(&mut self, target: &mut Expr, origin: Origin, parent: SiteId) {
        let kind = match target {
            Expr::Tuple(ast::ExprTuple { elts, .. }) | Expr::List(ast::ExprList { elts, .. }) => {
                for (origin, target) in origin.unpacked(elts).into_iter().zip(elts) {
                    self.target(target, origin, parent);
                }
                return;
            }
            Expr::Starred(starred) => return self.target(&mut starred.value, origin, parent),
            Expr::Name(_) => SiteKind::Binding,
            _ => SiteKind::Target,
        };
        let site = self.site(span_of(target), kind, Role::Part, Some(parent));
        self.anchor = None;
        self.inside(target, site);
        self.close(site, origin.detail());
    }

    /// The right side of an assignment to `targets`, which is begun straight after the anchor.
    pub(super) fn assigned(&mut self, value: &mut Expr, targets: &[Expr], parent: SiteId) {
        match (value, targets) {
            // The tuple of `a, b = b, a` is only a way of writing two assignments.
            (Expr::Tuple(values), [Expr::Tuple(targets)]) if details::are_paired(&values.elts, &targets.elts) => {
                for (value, target) in values.elts.iter_mut().zip(targets.elts.chunks(1)) {
                    self.assigned(value, target, parent);
                }
            }
            (value, _) => self.next(value, parent, Role::Part),
        }
    }

    fn expression(&mut self, expression: &mut Expr, parent: SiteId, role: Role) {
        self.anchor = None;
        self.next(expression, parent, role);
    }

    /// An expression that is begun straight after the anchor. It leaves the anchor for whatever follows it at once.
    pub(super) fn next(&mut self, expression: &mut Expr, parent: SiteId, role: Role) {
        let kind = match expression {
            // These are syntax, not values.
            Expr::Starred(starred) => {
                self.expression(&mut starred.value, parent, role);
                return self.anchor = None;
            }
            Expr::Slice(slice) => {
                let bounds = [&mut slice.lower, &mut slice.upper, &mut slice.step];
                for bound in bounds.into_iter().flatten() {
                    self.part(bound, parent);
                }
                return;
            }
            _ if expression.is_literal_expr() && !matches!(role, Role::Key | Role::Turn) => return,
            _ if expression.is_literal_expr() => SiteKind::Literal,
            Expr::Name(_) => SiteKind::Name,
            Expr::Subscript(_) => SiteKind::Subscript,
            Expr::Attribute(_) => SiteKind::Attribute,
            Expr::Call(_) => SiteKind::Call,
            Expr::ListComp(_) | Expr::SetComp(_) | Expr::DictComp(_) | Expr::Generator(_) => SiteKind::Comprehension,
            Expr::Compare(comparison) if comparison.ops.iter().any(is_ordering) => SiteKind::Ordering,
            _ => SiteKind::Operation,
        };
        let site = self.site(span_of(expression), kind, role, Some(parent));
        if expression.as_name_expr().is_some_and(|name| self.read_ahead(&name.id, site)) {
            return;
        }
        let detail = details::of_expression(expression);
        self.shortened(expression, site, |prober, expression| prober.inside(expression, site));
        self.close(site, detail);
        let is_old = matches!(kind, SiteKind::Name | SiteKind::Subscript | SiteKind::Attribute);
        self.wrap(expression, site, Action::Note { repeats: self.repeats > 0, is_old });
    }

    fn inside(&mut self, expression: &mut Expr, site: SiteId) {
        match expression {
            Expr::BoolOp(operation) => {
                for value in &mut operation.values {
                    self.test(value, site, Role::Part);
                }
            }
            Expr::Named(named) => {
                self.target(&mut named.target, Origin::of(&named.value), site);
                self.part(&mut named.value, site);
            }
            Expr::BinOp(operation) => {
                self.next(&mut operation.left, site, Role::Part);
                self.next(&mut operation.right, site, Role::Part);
            }
            Expr::UnaryOp(operation) => self.test(&mut operation.operand, site, Role::Part),
            Expr::Compare(comparison) => {
                self.next(&mut comparison.left, site, Role::Part);
                for operand in &mut comparison.comparators {
                    self.next(operand, site, Role::Part);
                    self.anchor = None;
                }
            }
            Expr::If(choice) => {
                self.test(&mut choice.test, site, Role::Part);
                self.part(&mut choice.body, site);
                self.part(&mut choice.orelse, site);
            }
            Expr::List(ast::ExprList { elts, .. }) | Expr::Tuple(ast::ExprTuple { elts, .. }) => {
                for item in elts {
                    self.next(item, site, Role::Part);
                }
            }
            Expr::Set(ast::ExprSet { elts, .. }) => {
                for item in elts {
                    self.part(item, site);
                }
            }
            Expr::Dict(dictionary) => {
                let parts = dictionary.items.iter_mut().flat_map(|item| item.key.iter_mut().chain([&mut item.value]));
                for part in parts {
                    self.part(part, site);
                }
            }
            Expr::ListComp(ast::ExprListComp { elt, generators, .. })
            | Expr::SetComp(ast::ExprSetComp { elt, generators, .. })
            | Expr::Generator(ast::ExprGenerator { elt, generators, .. }) => {
                self.comprehension([&mut **elt], generators, site)
            }
            Expr::DictComp(ast::ExprDictComp { key, value, generators, .. }) => {
                self.comprehension([&mut **key, &mut **value], generators, site)
            }
            Expr::Subscript(subscript) => {
                self.next(&mut subscript.value, site, Role::Base);
                self.next(&mut subscript.slice, site, Role::Key);
            }
            Expr::Attribute(attribute) => self.next(&mut attribute.value, site, Role::Base),
            Expr::Call(call) => self.call(call, site),
            Expr::FString(text) => {
                for part in &mut text.value {
                    if let ast::FStringPart::FString(part) = part {
                        self.fields(&mut part.elements, site);
                    }
                }
            }
            Expr::Lambda(lambda) => self.lambda(lambda, site),
            Expr::Await(wait) => self.part(&mut wait.value, site),
            Expr::YieldFrom(delegate) => {
                self.part(&mut delegate.value, site);
                self.resume(expression);
            }
            Expr::Yield(pause) => {
                let value = pause.value.get_or_insert_with(|| Box::new(none(pause.range)));
                self.part(value, site);
                self.wrap(value, site, Action::Return { last: true });
                self.resume(expression);
            }
            _ => {}
        }
    }

    fn resume(&mut self, expression: &mut Expr) {
        if let Some(function) = self.function {
            self.wrap(expression, function.site, Action::Resume);
        }
    }

    fn call(&mut self, call: &mut ast::ExprCall, site: SiteId) {
        let callee = self.site(span_of(&*call.func), SiteKind::Operation, Role::Callee, Some(site));
        self.inside(&mut call.func, callee);
        self.close(callee, Detail::Plain);
        self.anchor = None;
        for argument in &mut call.arguments.args {
            self.next(argument, site, Role::Argument);
        }
        for keyword in &mut call.arguments.keywords {
            self.expression(&mut keyword.value, site, Role::Argument);
        }
    }

    fn comprehension<const N: usize>(
        &mut self,
        results: [&mut Expr; N],
        generators: &mut [ast::Comprehension],
        site: SiteId,
    ) {
        let last = generators.len().saturating_sub(1);
        for (index, generator) in generators.iter_mut().enumerate() {
            // Only the first iterable is evaluated once, outside the turns.
            self.expression(&mut generator.iter, site, if index == 0 { Role::Part } else { Role::Turn });
            self.repeats += usize::from(index == 0);
            self.target(&mut generator.target, Origin::of(&generator.iter), site);
            for test in &mut generator.ifs {
                self.test(test, site, Role::Turn);
            }
            if index == last {
                let mut always = Expr::BooleanLiteral(ast::ExprBooleanLiteral {
                    node_index: ast::AtomicNodeIndex::NONE,
                    range: generator.range,
                    value: true,
                });
                self.wrap(&mut always, site, Action::Turn);
                generator.ifs.insert(0, always);
            }
        }
        for result in results {
            self.expression(result, site, Role::Turn);
        }
        self.repeats -= 1;
    }

    fn fields(&mut self, elements: &mut ast::InterpolatedStringElements, site: SiteId) {
        for element in elements.iter_mut() {
            if let ast::InterpolatedStringElement::Interpolation(field) = element {
                self.part(&mut field.expression, site);
                if let Some(format) = &mut field.format_spec {
                    self.fields(&mut format.elements, site);
                }
            }
        }
    }

    fn lambda(&mut self, lambda: &mut ast::ExprLambda, site: SiteId) {
        let detail = details::of_function(lambda.parameters.as_deref());
        if let Some(parameters) = &mut lambda.parameters {
            self.defaults(parameters, site);
        }
        let entry = self.site(lambda.range().into(), SiteKind::Function, Role::Part, None);
        let outer =
            (self.function.replace(Function { site: entry, guarded: false }), std::mem::take(&mut self.repeats));
        self.part(&mut lambda.body, entry);
        self.close(entry, detail);
        put_before(self.signal(lambda.body.range(), entry, Action::Enter), &mut lambda.body);
        self.wrap(&mut lambda.body, entry, Action::Return { last: true });
        (self.function, self.repeats) = outer;
    }
}
