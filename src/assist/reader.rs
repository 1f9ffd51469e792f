//! Makes a file's outline from its syntax tree, visiting its parts in the order in which Python works them out.

use std::ops::Range;

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{self as ast, CmpOp, Expr, PySourceType, Stmt};
use ruff_python_parser::parse_unchecked_source;
use ruff_text_size::Ranged;

use super::outline::{Binding, Function, Level, Manner, Meaning, Outline, Scope, Suspect, Use};
use super::term::Term;
use crate::syntax;

/// A `try` or a `with` that names one of these expects a slip.
const GUARDS: [&str; 7] =
    ["ImportError", "ModuleNotFoundError", "NameError", "UnboundLocalError", "AttributeError", "TypeError", "aises"];

/// The methods that put their last argument in a container.
const ADDERS: [&str; 4] = ["append", "appendleft", "insert", "add"];

struct Reader<'a> {
    text: &'a str,
    outline: Outline,
    place: Place,
}

#[derive(Clone, Copy, Default)]
struct Place {
    scope: usize,
    is_guarded: bool,
    is_in_loop: bool,
    may_come_later: bool,
}

pub fn read(name: &str, text: &str) -> Outline {
    let empty = || Outline {
        name: name.to_owned(),
        text: text.to_owned(),
        scopes: vec![Scope::default()],
        ..Outline::default()
    };
    let read = || {
        let parsed = parse_unchecked_source(text, PySourceType::Python);
        let outline = Outline { is_broken: !parsed.errors().is_empty(), ..empty() };
        let mut reader = Reader { text, outline, place: Place::default() };
        reader.visit_body(&parsed.syntax().body);
        reader.outline
    };
    syntax::safely(text, read).unwrap_or_else(empty)
}

fn span(node: &impl Ranged) -> Range<usize> {
    node.range().into()
}

/// The first sentence of a docstring.
fn help(body: &[Stmt]) -> String {
    let docstring = body.first().and_then(Stmt::as_expr_stmt).and_then(|first| first.value.as_string_literal_expr());
    let paragraph = docstring.and_then(|text| text.value.to_str().trim().split("\n\n").next()).unwrap_or_default();
    let words = paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
    words.split_inclusive(". ").next().unwrap_or_default().trim_end().to_owned()
}

impl Reader<'_> {
    fn term(&self, expression: &Expr) -> Term {
        Term::of(expression, self.place.scope)
    }

    fn scope(&mut self) -> &mut Scope {
        &mut self.outline.scopes[self.place.scope]
    }

    fn at(&mut self, place: Place, read: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.place, place);
        read(self);
        self.place = before;
    }

    fn within(&mut self, level: Level, name: &str, read: impl FnOnce(&mut Self)) -> usize {
        let (scope, parent) = (self.outline.scopes.len(), self.place.scope);
        self.outline.scopes.push(Scope { level, name: name.to_owned(), parent, ..Scope::default() });
        self.at(Place { scope, is_guarded: self.place.is_guarded, ..Place::default() }, read);
        scope
    }

    fn binding(&self, name: &str, node: &impl Ranged, meaning: Meaning, manner: Manner) -> Binding {
        Binding { name: name.to_owned(), span: span(node), meaning, manner, after: self.outline.uses.len() }
    }

    fn bind(&mut self, name: &str, node: &impl Ranged, meaning: Meaning, manner: Manner) {
        let binding = self.binding(name, node, meaning, manner);
        if self.scope().globals.contains(&binding.name) {
            self.outline.scopes[0].bindings.push(binding);
        } else if !self.scope().nonlocals.contains(&binding.name) {
            self.scope().bindings.push(binding);
        }
    }

    fn bind_plainly(&mut self, name: Option<&ast::Identifier>) {
        if let Some(name) = name {
            self.bind(name, name, Meaning::Value(Term::Unknown), Manner::Other);
        }
    }

    fn assign(&mut self, target: &Expr, value: Term, manner: Manner) {
        if let Expr::Name(name) = target {
            return self.bind(&name.id, name, Meaning::Value(value), manner);
        }
        if let Expr::Attribute(field) = target {
            self.note_field(field, value);
        }
        self.visit_expr(target);
    }

    fn note_field(&mut self, field: &ast::ExprAttribute, value: Term) {
        let class = self.scope().parent;
        let first = self.scope().bindings.first().filter(|first| first.manner == Manner::Parameter);
        let is_own = first.zip(field.value.as_name_expr()).is_some_and(|(first, owner)| owner.id == first.name);
        if is_own && self.outline.scopes[class].level == Level::Class {
            let binding = self.binding(&field.attr, &field.attr, Meaning::Value(value), Manner::Assigned);
            self.outline.scopes[class].fields.push(binding);
        }
    }

    fn note_use(&mut self, name: &ast::ExprName) {
        let Place { scope, is_guarded, may_come_later, .. } = self.place;
        self.outline.uses.push(Use { name: name.id.to_string(), span: span(name), scope, is_guarded, may_come_later });
    }

    fn suspect(&mut self, expression: &Expr, suspect: fn(Term) -> Suspect) {
        if matches!(expression, Expr::Name(_) | Expr::Attribute(_)) && !self.place.is_guarded {
            self.outline.suspects.push((span(expression), suspect(self.term(expression))));
        }
    }

    fn suspect_import(&mut self, node: &impl Ranged, module: &str, name: Option<&str>) {
        if !self.place.is_guarded {
            self.outline.suspects.push((span(node), Suspect::Import(module.to_owned(), name.map(str::to_owned))));
        }
    }

    fn test(&mut self, condition: &Expr) {
        match condition {
            Expr::BoolOp(both) => both.values.iter().for_each(|part| self.test(part)),
            Expr::UnaryOp(negated) => self.test(&negated.operand),
            _ => self.suspect(condition, Suspect::Tested),
        }
    }

    fn is_guard(&self, node: &impl Ranged) -> bool {
        GUARDS.iter().any(|guard| self.text[span(node)].contains(guard))
    }

    fn function(&mut self, function: &ast::StmtFunctionDef) {
        function.decorator_list.iter().for_each(|decorator| self.visit_decorator(decorator));
        function.type_params.iter().for_each(|types| self.visit_type_params(types));
        self.visit_parameters(&function.parameters);
        function.returns.iter().for_each(|annotation| self.visit_annotation(annotation));
        let outer = self.place.scope;
        let is_static = function.decorator_list.iter().any(|decorator| self.text[span(decorator)].contains("static"));
        let is_method = self.scope().level == Level::Class && !is_static;
        let scope = self.within(Level::Function, &function.name, |reader| {
            reader.parameters(&function.parameters, is_method.then_some(outer));
            reader.visit_body(&function.body);
        });
        let returned = function.body.last().and_then(Stmt::as_return_stmt).and_then(|last| last.value.as_deref());
        let result = function.returns.as_ref().map(|annotation| Term::annotated(annotation, outer));
        let written = |parameter: ast::AnyParameterRef| match parameter.default() {
            Some(default) => format!("{}={}", parameter.name(), crate::text::shorten(&self.text[span(default)], 16)),
            None if parameter.is_variadic() => self.text[span(&parameter)].to_owned(),
            None => parameter.name().to_string(),
        };
        let meaning = Meaning::Function(Function {
            parameters: function.parameters.iter().skip(usize::from(is_method)).map(written).collect(),
            help: help(&function.body),
            result: result.or_else(|| Some(Term::of(returned?, scope))).unwrap_or_default(),
            is_decorated: !function.decorator_list.is_empty(),
        });
        self.bind(&function.name, &function.name, meaning, Manner::Other);
    }

    fn parameters(&mut self, parameters: &ast::Parameters, class: Option<usize>) {
        let outer = self.scope().parent;
        for (index, parameter) in parameters.iter().enumerate() {
            let value = match (class.map(|class| &self.outline.scopes[class]), parameter.annotation()) {
                (Some(class), _) if index == 0 => Term::Call(Box::new(Term::Name(class.name.clone(), class.parent))),
                (_, Some(annotation)) if !parameter.is_variadic() => Term::annotated(annotation, outer),
                _ => Term::Unknown,
            };
            self.bind(parameter.name(), parameter.name(), Meaning::Value(value), Manner::Parameter);
        }
    }

    fn class(&mut self, class: &ast::StmtClassDef) {
        class.decorator_list.iter().for_each(|decorator| self.visit_decorator(decorator));
        class.type_params.iter().for_each(|types| self.visit_type_params(types));
        class.arguments.iter().for_each(|arguments| self.visit_arguments(arguments));
        let bases = class.bases().iter().map(|base| self.term(base)).collect();
        let scope = self.within(Level::Class, &class.name, |reader| reader.visit_body(&class.body));
        self.bind(&class.name, &class.name, Meaning::Class { scope, bases, help: help(&class.body) }, Manner::Other);
    }

    fn import_from(&mut self, import: &ast::StmtImportFrom) {
        let folders = self.outline.name.rsplit('/').skip(import.level as usize).filter(|_| import.level > 0);
        let mut parts: Vec<_> = import.module.as_deref().into_iter().chain(folders).collect();
        parts.reverse();
        let module = parts.join(".");
        for alias in &import.names {
            if &alias.name == "*" {
                self.outline.stars.push(module.clone());
                continue;
            }
            self.suspect_import(&alias.name, &module, Some(&alias.name));
            let own = alias.asname.as_ref().unwrap_or(&alias.name);
            self.bind(
                own,
                own,
                Meaning::Imported { module: module.clone(), name: alias.name.to_string() },
                Manner::Other,
            );
        }
        import.module.iter().for_each(|name| self.suspect_import(name, &module, None));
        self.outline.imports.push(module);
    }

    fn assignment(&mut self, assignment: &ast::StmtAssign) {
        self.visit_expr(&assignment.value);
        for target in &assignment.targets {
            if let Term::Attribute(owner, _) = self.term(&assignment.value)
                && (*owner == self.term(target) || owner.root() == Some("input"))
            {
                self.suspect(&assignment.value, Suspect::Shown);
            }
            self.assign(target, self.term(&assignment.value), Manner::Assigned);
        }
    }

    fn alone(&mut self, expression: &Expr) {
        let is_equality = expression.as_compare_expr().is_some_and(|comparison| comparison.ops[0] == CmpOp::Eq);
        if is_equality && !self.place.is_guarded {
            self.outline.suspects.push((span(expression), Suspect::Comparison));
        }
        self.suspect(expression, Suspect::Alone);
        self.visit_expr(expression);
    }

    fn comprehension(&mut self, loops: &[ast::Comprehension], results: &[&Expr]) {
        let first = loops.first().map(|first| (self.visit_expr(&first.iter), self.term(&first.iter)).1);
        self.within(Level::Inline, "", |reader| {
            for (index, turn) in loops.iter().enumerate() {
                if index > 0 {
                    reader.visit_expr(&turn.iter);
                }
                let source = first.clone().filter(|_| index == 0).unwrap_or_else(|| reader.term(&turn.iter));
                reader.assign(&turn.target, Term::Item(Box::new(source)), Manner::Other);
                turn.ifs.iter().for_each(|condition| reader.visit_expr(condition));
            }
            results.iter().for_each(|result| reader.visit_expr(result));
        });
    }
}

impl<'a> Visitor<'a> for Reader<'_> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        let place = self.place;
        let walk = |reader: &mut Self| visitor::walk_stmt(reader, statement);
        let (looping, branching) =
            (Place { is_in_loop: true, ..place }, Place { may_come_later: place.is_in_loop, ..place });
        match statement {
            Stmt::FunctionDef(function) => self.function(function),
            Stmt::ClassDef(class) => self.class(class),
            Stmt::Import(import) => {
                for alias in &import.names {
                    let first = alias.name.split('.').next().unwrap_or_default();
                    let (own, module) = alias.asname.as_deref().map_or((first, first), |own| (own, &alias.name));
                    self.bind(own, alias, Meaning::Module(module.to_owned()), Manner::Other);
                    self.suspect_import(&alias.name, &alias.name, None);
                    self.outline.imports.extend([first.to_owned(), alias.name.to_string()]);
                }
            }
            Stmt::ImportFrom(import) => self.import_from(import),
            Stmt::Global(names) => self.scope().globals.extend(names.names.iter().map(ToString::to_string)),
            Stmt::Nonlocal(names) => self.scope().nonlocals.extend(names.names.iter().map(ToString::to_string)),
            Stmt::Assign(assignment) => self.assignment(assignment),
            Stmt::AnnAssign(assignment) => {
                assignment.value.iter().for_each(|value| self.visit_expr(value));
                self.visit_annotation(&assignment.annotation);
                self.assign(&assignment.target, Term::annotated(&assignment.annotation, place.scope), Manner::Assigned);
            }
            Stmt::AugAssign(update) => {
                update.target.as_name_expr().into_iter().for_each(|name| self.note_use(name));
                self.visit_expr(&update.value);
                self.assign(&update.target, Term::Unknown, Manner::Updated);
            }
            Stmt::For(turn) => {
                self.visit_expr(&turn.iter);
                self.assign(&turn.target, Term::Item(Box::new(self.term(&turn.iter))), Manner::Other);
                self.at(looping, |reader| [&turn.body, &turn.orelse].into_iter().for_each(|it| reader.visit_body(it)));
            }
            Stmt::While(turn) => {
                self.test(&turn.test);
                self.at(looping, walk);
            }
            Stmt::If(choice) => {
                let others = choice.elif_else_clauses.iter().filter_map(|clause| clause.test.as_ref());
                others.chain([&*choice.test]).for_each(|condition| self.test(condition));
                self.at(branching, |reader| {
                    reader.visit_expr(&choice.test);
                    reader.visit_body(&choice.body);
                    choice.elif_else_clauses.iter().for_each(|clause| reader.visit_elif_else_clause(clause));
                });
            }
            Stmt::Match(_) => self.at(branching, walk),
            Stmt::Try(attempt) => {
                let mut caught = attempt.handlers.iter().filter_map(|it| it.as_except_handler()?.type_.as_deref());
                self.at(
                    Place { is_guarded: place.is_guarded || caught.any(|it| self.is_guard(it)), ..branching },
                    walk,
                );
            }
            Stmt::With(with) => {
                let is_guarded = place.is_guarded || with.items.iter().any(|item| self.is_guard(item));
                self.at(Place { is_guarded, ..place }, walk);
            }
            Stmt::TypeAlias(_) => self.at(Place { is_guarded: true, ..place }, walk),
            Stmt::Expr(alone) => self.alone(&alone.value),
            Stmt::Return(_) => {
                self.outline.is_broken |= self.scope().level != Level::Function;
                walk(self);
            }
            Stmt::Break(_) | Stmt::Continue(_) => self.outline.is_broken |= !place.is_in_loop,
            _ => walk(self),
        }
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        match expression {
            Expr::Name(name) if name.ctx.is_store() => self.assign(expression, Term::Unknown, Manner::Other),
            Expr::Name(name) => self.note_use(name),
            Expr::Named(named) => {
                self.visit_expr(&named.value);
                let mut outer = self.outline.visible(self.place.scope);
                let scope = outer.find(|&scope| self.outline.scopes[scope].level != Level::Inline).unwrap_or(0);
                drop(outer);
                let value = self.term(&named.value);
                self.at(Place { scope, ..self.place }, |reader| reader.assign(&named.target, value, Manner::Other));
            }
            Expr::Lambda(lambda) => {
                lambda.parameters.iter().for_each(|parameters| self.visit_parameters(parameters));
                self.within(Level::Inline, "", |reader| {
                    lambda.parameters.iter().for_each(|parameters| reader.parameters(parameters, None));
                    reader.visit_expr(&lambda.body);
                });
            }
            Expr::ListComp(made) => self.comprehension(&made.generators, &[&made.elt]),
            Expr::SetComp(made) => self.comprehension(&made.generators, &[&made.elt]),
            Expr::Generator(made) => self.comprehension(&made.generators, &[&made.elt]),
            Expr::DictComp(made) => self.comprehension(&made.generators, &[&made.key, &made.value]),
            Expr::If(_) | Expr::BoolOp(_) => {
                let place = Place { may_come_later: self.place.is_in_loop, ..self.place };
                self.at(place, |reader| visitor::walk_expr(reader, expression));
            }
            _ => {
                self.look_at(expression);
                visitor::walk_expr(self, expression);
            }
        }
    }

    fn visit_annotation(&mut self, annotation: &'a Expr) {
        self.at(Place { is_guarded: true, ..self.place }, |reader| reader.visit_expr(annotation));
    }

    fn visit_with_item(&mut self, item: &'a ast::WithItem) {
        self.visit_expr(&item.context_expr);
        if let Some(target) = &item.optional_vars {
            self.assign(target, self.term(&item.context_expr), Manner::Other);
        }
    }

    fn visit_except_handler(&mut self, handler: &'a ast::ExceptHandler) {
        self.bind_plainly(handler.as_except_handler().and_then(|handler| handler.name.as_ref()));
        visitor::walk_except_handler(self, handler);
    }

    fn visit_pattern(&mut self, pattern: &'a ast::Pattern) {
        self.bind_plainly(match pattern {
            ast::Pattern::MatchAs(capture) => capture.name.as_ref(),
            ast::Pattern::MatchStar(capture) => capture.name.as_ref(),
            ast::Pattern::MatchMapping(capture) => capture.rest.as_ref(),
            _ => None,
        });
        visitor::walk_pattern(self, pattern);
    }

    fn visit_type_param(&mut self, parameter: &'a ast::TypeParam) {
        let binding = self.binding(parameter.name(), parameter, Meaning::Value(Term::Unknown), Manner::Other);
        self.outline.scopes[0].bindings.push(binding);
    }
}

impl Reader<'_> {
    /// Notes what an expression does with attributes.
    fn look_at(&mut self, expression: &Expr) {
        match expression {
            Expr::Attribute(field) if field.ctx.is_store() => {
                self.outline.stored.insert(field.attr.to_string());
                self.note_field(field, Term::Unknown);
            }
            Expr::Attribute(field) if field.value.is_name_expr() => self.suspect(expression, Suspect::Member),
            Expr::Compare(comparison)
                if comparison.comparators.iter().all(|it| it.is_literal_expr() && !it.is_none_literal_expr()) =>
            {
                self.suspect(&comparison.left, Suspect::Tested);
            }
            Expr::Call(call) if call.func.as_name_expr().is_some_and(|name| name.id == "print") => {
                call.arguments.args.iter().for_each(|printed| self.suspect(printed, Suspect::Shown));
            }
            Expr::Call(call) => {
                let method = call.func.as_attribute_expr().filter(|method| ADDERS.contains(&method.attr.as_str()));
                if let Some((method, item)) = method.zip(call.arguments.args.last()) {
                    self.outline.additions.push((self.term(&method.value), self.term(item)));
                }
            }
            _ => {}
        }
    }
}
