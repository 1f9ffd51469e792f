//! Probes for statements: one step before each, and the ways into and out of a function.

use std::ops::Range;

use ruff_text_size::{Ranged, TextRange};
use rustpython_vm::compiler::ast::{self, Expr, Stmt};

use super::details::Origin;
use super::{Action, Function, Prober, details, none, put_before, span_of, statement};
use crate::recording::{Detail, Role, SiteId, SiteKind, Verb};

impl Prober<'_> {
    /// `documented` is set for a body whose first string is its docstring.
    pub(super) fn block(
        &mut self,
        body: &mut Vec<Stmt>,
        header: Option<SiteId>,
        parent: Option<SiteId>,
        documented: bool,
    ) {
        let mut before = header;
        for (index, mut original) in std::mem::take(body).into_iter().enumerate() {
            match &original {
                _ if documented && index == 0 && is_docstring(&original) => {}
                Stmt::ImportFrom(import) if import.module.as_deref() == Some("__future__") => {}
                Stmt::Global(_) | Stmt::Nonlocal(_) => {}
                _ => {
                    let (site, verb) = self.statement(&mut original, parent, body);
                    self.close(site, Detail::Statement { before: before.replace(site), verb });
                }
            }
            body.push(original);
        }
    }

    /// Rewrites a statement, adding to `before` what must run ahead of it.
    fn statement(&mut self, original: &mut Stmt, parent: Option<SiteId>, before: &mut Vec<Stmt>) -> (SiteId, Verb) {
        let range = original.range();
        let (start, end) = (range.start().to_usize(), range.end().to_usize());
        let (span, kind) = match &*original {
            Stmt::If(branch) => (self.header(start, &*branch.test), SiteKind::Branch),
            Stmt::While(repeat) => (self.header(start, &*repeat.test), SiteKind::Loop),
            Stmt::For(repeat) => (self.header(start, &*repeat.iter), SiteKind::Loop),
            Stmt::Match(choice) => (self.header(start, &*choice.subject), SiteKind::Statement),
            Stmt::With(with) => {
                (with.items.last().map_or(start..end, |item| self.header(start, item)), SiteKind::Statement)
            }
            Stmt::FunctionDef(function) => {
                (self.header(self.line_start(&function.name), &*function.parameters), SiteKind::Statement)
            }
            Stmt::ClassDef(class) => (self.header(self.line_start(&class.name), &class.name), SiteKind::Statement),
            Stmt::Try(_) => (start..start + "try".len(), SiteKind::Statement),
            _ => (start..end, SiteKind::Statement),
        };
        let site = self.site(span.clone(), kind, Role::Part, parent);
        let (first, mut verb) = (before.len(), details::verb(original));
        let step = self.announcement(range, site, Action::Step);
        match original {
            Stmt::Expr(expression) => self.next(&mut expression.value, site, Role::Part),
            Stmt::Assign(_) | Stmt::AnnAssign(_) | Stmt::AugAssign(_) => {
                self.shortened_assignment(original, site, |prober, original| prober.assignment(original, site, before));
            }
            Stmt::Delete(delete) => {
                for target in &mut delete.targets {
                    self.target(target, Origin::default(), site);
                }
            }
            Stmt::Return(exit) => {
                let value = exit.value.get_or_insert_with(|| Box::new(none(range)));
                self.next(value, site, Role::Part);
                let last = self.function.is_none_or(|function| !function.guarded);
                // An asynchronous generator may not return a value, not even a probe's.
                if matches!(**value, Expr::NoneLiteral(_)) {
                    exit.value = None;
                    before.push(self.announcement(range, site, Action::Return { last }));
                } else {
                    self.wrap(value, site, Action::Return { last });
                }
            }
            Stmt::Raise(raise) => {
                for part in raise.exc.iter_mut().chain(&mut raise.cause) {
                    self.part(part, site);
                }
            }
            Stmt::Assert(assert) => {
                self.test(&mut assert.test, site, Role::Part);
                if let Some(message) = &mut assert.msg {
                    self.part(message, site);
                }
            }
            Stmt::If(branch) => {
                self.next_test(&mut branch.test, site, Role::Part);
                before.push(step);
                self.branch(branch, site, parent);
                return (site, verb);
            }
            Stmt::While(repeat) => {
                self.condition(&mut repeat.test, site);
                self.block(&mut repeat.body, Some(site), Some(site), false);
                self.block(&mut repeat.orelse, Some(site), parent, false);
                return (site, verb);
            }
            Stmt::For(repeat) => {
                self.target(&mut repeat.target, Origin::of(&repeat.iter), site);
                self.part(&mut repeat.iter, site);
                if !repeat.is_async {
                    self.wrap(&mut repeat.iter, site, Action::Iterate);
                }
                self.block(&mut repeat.body, Some(site), Some(site), false);
                self.block(&mut repeat.orelse, Some(site), parent, false);
            }
            Stmt::With(with) => {
                for item in &mut with.items {
                    self.part(&mut item.context_expr, site);
                    if let Some(target) = &mut item.optional_vars {
                        self.target(target, Origin::of(&item.context_expr), site);
                    }
                }
                self.guarded(true, |prober| prober.block(&mut with.body, Some(site), parent, false));
            }
            Stmt::Match(choice) => {
                self.part(&mut choice.subject, site);
                for case in &mut choice.cases {
                    if let Some(guard) = &mut case.guard {
                        self.test(guard, site, Role::Part);
                    }
                    self.block(&mut case.body, Some(site), parent, false);
                }
            }
            Stmt::Try(attempt) => verb = Verb::Try(self.attempt(attempt, site, parent)),
            Stmt::FunctionDef(function) => {
                for decorator in &mut function.decorator_list {
                    self.part(&mut decorator.expression, site);
                }
                self.defaults(&mut function.parameters, site);
                let entry = self.site(span, SiteKind::Function, Role::Part, None);
                self.function_body(&mut function.body, entry, range);
                self.close(entry, details::of_function(Some(&function.parameters)));
            }
            Stmt::ClassDef(class) => {
                for decorator in &mut class.decorator_list {
                    self.part(&mut decorator.expression, site);
                }
                let outer = std::mem::replace(&mut self.is_in_class, true);
                self.block(&mut class.body, Some(site), None, true);
                self.is_in_class = outer;
            }
            _ => {}
        }
        before.insert(first, step);
        (site, verb)
    }

    fn assignment(&mut self, original: &mut Stmt, site: SiteId, before: &mut Vec<Stmt>) {
        let anchor = self.anchor;
        match original {
            Stmt::Assign(assign) => {
                let is_alone = assign.targets.len() == 1;
                for target in &mut assign.targets {
                    self.target(target, Origin::of(&assign.value).paired(is_alone), site);
                }
                self.anchor = anchor;
                self.assigned(&mut assign.value, &assign.targets, site);
            }
            Stmt::AnnAssign(ast::StmtAnnAssign { target, value: Some(value), .. }) => {
                self.target(target, Origin::of(value), site);
                self.anchor = anchor;
                self.assigned(value, std::slice::from_ref(target), site);
            }
            Stmt::AugAssign(assign) => {
                if let Expr::Name(name) = &*assign.target {
                    // Reading a name twice cannot be told from reading it once.
                    let mut old = Expr::Name(ast::ExprName { ctx: ast::ExprContext::Load, ..name.clone() });
                    let target = self.site(span_of(&old), SiteKind::Target, Role::Part, Some(site));
                    if !self.read_ahead(&name.id, target) {
                        self.wrap(&mut old, target, Action::Note { repeats: false, is_old: true });
                        before.push(statement(old));
                    }
                }
                self.target(&mut assign.target, Origin::of(&assign.value).by(assign.op), site);
                self.part(&mut assign.value, site);
            }
            _ => {}
        }
    }

    /// The test of an `elif` or `while`, which is a step each time it is made.
    fn condition(&mut self, test: &mut Expr, site: SiteId) {
        let step = self.signal(test.range(), site, Action::Step);
        self.next_test(test, site, Role::Part);
        put_before(step, test);
    }

    /// An `elif` has all that follows it in the statement inside it.
    fn branch(&mut self, branch: &mut ast::StmtIf, mut header: SiteId, parent: Option<SiteId>) {
        self.block(&mut branch.body, Some(header), parent, false);
        let mut elifs = Vec::new();
        for clause in &mut branch.elif_else_clauses {
            if let Some(test) = &mut clause.test {
                let site =
                    self.site(self.header(clause.range.start().to_usize(), test), SiteKind::Branch, Role::Part, parent);
                elifs.push((site, Detail::Statement { before: Some(header), verb: Verb::Test(span_of(test)) }));
                self.condition(test, site);
                header = site;
            }
            self.block(&mut clause.body, Some(header), parent, false);
        }
        for (site, detail) in elifs {
            self.close(site, detail);
        }
    }

    /// Gives the sites of its handlers.
    fn attempt(&mut self, attempt: &mut ast::StmtTry, site: SiteId, parent: Option<SiteId>) -> Range<SiteId> {
        let mut handlers = 0..0;
        self.guarded(!attempt.finalbody.is_empty(), |prober| {
            prober.block(&mut attempt.body, Some(site), parent, false);
            handlers.start = prober.next_site();
            for ast::ExceptHandler::ExceptHandler(handler) in &mut attempt.handlers {
                prober.block(&mut handler.body, Some(site), parent, false);
                handler.body.insert(0, prober.announcement(handler.range, site, Action::Catch));
            }
            handlers.end = prober.next_site();
            prober.block(&mut attempt.orelse, Some(site), parent, false);
        });
        if let Some(first) = attempt.finalbody.first().map(Ranged::range) {
            self.block(&mut attempt.finalbody, Some(site), parent, false);
            attempt.finalbody.insert(0, self.announcement(first, site, Action::Catch));
        }
        handlers
    }

    fn guarded(&mut self, guard: bool, rewrite: impl FnOnce(&mut Self)) {
        let was = self.function.is_some_and(|function| function.guarded);
        if let Some(function) = &mut self.function {
            function.guarded |= guard;
        }
        rewrite(self);
        if let Some(function) = &mut self.function {
            function.guarded = was;
        }
    }

    fn function_body(&mut self, body: &mut Vec<Stmt>, site: SiteId, range: TextRange) {
        let outer = (self.function.replace(Function { site, guarded: false }), std::mem::take(&mut self.is_in_class));
        let first = usize::from(body.first().is_some_and(is_docstring));
        self.block(body, Some(site), Some(site), true);
        (self.function, self.is_in_class) = outer;
        body.insert(first, self.announcement(range, site, Action::Enter));
        body.push(self.announcement(range, site, Action::Return { last: true }));
    }

    pub(super) fn defaults(&mut self, parameters: &mut ast::Parameters, site: SiteId) {
        let all = parameters.posonlyargs.iter_mut().chain(&mut parameters.args).chain(&mut parameters.kwonlyargs);
        for default in all.filter_map(|parameter| parameter.default.as_mut()) {
            self.part(default, site);
        }
    }

    /// From `start` to the colon that follows `last`, the final part of a header.
    fn header(&self, start: usize, last: &impl Ranged) -> Range<usize> {
        let end = last.end().to_usize();
        start..end + self.text[end..].find(':').unwrap_or(0)
    }

    /// Where the code starts on a node's line. Decorators come before a definition's own line.
    fn line_start(&self, node: &impl Ranged) -> usize {
        let before = &self.text[..node.start().to_usize()];
        before.len() - before.rsplit('\n').next().unwrap_or_default().trim_start().len()
    }
}

fn is_docstring(statement: &Stmt) -> bool {
    matches!(statement, Stmt::Expr(expression) if expression.value.is_string_literal_expr())
}
