//! Shortcuts for code that is mostly probes, such as `a[j], a[j + 1] = a[j + 1], a[j]`.
//!
//! A shortcut is a list of operations that one probe tries to carry out by itself. The probed code
//! stays behind that probe, and runs whenever the values are not plain or an operation fails.

use std::rc::Rc;

use ruff_text_size::Ranged;
use rustpython_vm::compiler::ast::{self, CmpOp, Expr, Operator, Stmt};
use rustpython_vm::types::PyComparisonOp;
use rustpython_vm::{PyObject, PyResult, VirtualMachine};

use super::{Action, Prober, put_before, span_of};
use crate::recording::{Site, SiteId};

/// With fewer operations, a shortcut saves less than it costs when it cannot be taken.
const LEAST_IN_EXPRESSION: usize = 4;
const LEAST_IN_ASSIGNMENT: usize = 3;

#[derive(Default)]
pub struct Shortcut {
    /// Working these out changes nothing. Each refers to earlier ones by their index.
    pub terms: Vec<Term>,
    /// What is done once every term has a value, in Python's order.
    pub deeds: Vec<Deed>,
    /// Whether the last term is an expression's value.
    pub has_value: bool,
}

#[derive(Clone, Copy)]
pub enum Term {
    /// One of the probes' names.
    Name(usize),
    /// Numbers as small as this are one object each, as a constant is.
    Number(u8),
    Item(usize, usize),
    /// An item that is to be replaced, so it must be a list's.
    Target(usize, usize),
    Arithmetic(Operate, usize, usize),
    Comparison(PyComparisonOp, usize, usize),
}

pub type Operate = fn(&VirtualMachine, &PyObject, &PyObject) -> PyResult;

pub enum Deed {
    Note(SiteId, usize),
    Store { list: usize, index: usize, value: usize },
}

/// A shortcut in the making. Its methods give `None` for code that can have none.
struct Draft<'a> {
    shortcut: Shortcut,
    /// Those inside the code, with the number of the first.
    sites: (&'a [Site], SiteId),
    names: &'a mut Vec<(SiteId, String)>,
}

impl Prober<'_> {
    /// Has `probe` put probes inside an expression, and adds a shortcut if that is worth it.
    pub(super) fn shortened(&mut self, expression: &mut Expr, site: SiteId, probe: impl FnOnce(&mut Self, &mut Expr)) {
        let signal = self.shortcut(expression, site, LEAST_IN_EXPRESSION, |draft, it| draft.expression(it), probe);
        if let Some(signal) = signal {
            put_before(signal, expression);
        }
    }

    /// The same for an assignment.
    pub(super) fn shortened_assignment(
        &mut self,
        statement: &mut Stmt,
        site: SiteId,
        probe: impl FnOnce(&mut Self, &mut Stmt),
    ) {
        let signal = self.shortcut(statement, site, LEAST_IN_ASSIGNMENT, |draft, it| draft.assignment(it), probe);
        if let Some(signal) = signal {
            let (node_index, range) = (ast::AtomicNodeIndex::NONE, statement.range());
            let pass = || Stmt::Pass(ast::StmtPass { node_index: node_index.clone(), range });
            let body = vec![std::mem::replace(statement, pass())];
            let otherwise = ast::ElifElseClause { node_index: node_index.clone(), range, test: None, body };
            let (test, body, elif_else_clauses) = (Box::new(signal), vec![pass()], vec![otherwise]);
            *statement = Stmt::If(ast::StmtIf { node_index, range, test, body, elif_else_clauses });
        }
    }

    /// Gives a probe that is true if it has taken the shortcut.
    fn shortcut<Code: Clone + Ranged>(
        &mut self,
        code: &mut Code,
        site: SiteId,
        least: usize,
        plan: fn(&mut Draft, &Code) -> Option<()>,
        probe: impl FnOnce(&mut Self, &mut Code),
    ) -> Option<Expr> {
        let mut trial = Draft { shortcut: Shortcut::default(), sites: (&[], 0), names: &mut Vec::new() };
        let is_allowed = !self.is_in_shortcut && !self.is_in_class && self.repeats == 0;
        if !is_allowed || plan(&mut trial, code).is_none() || trial.operations() < least {
            probe(self, code);
            return None;
        }
        let (original, first) = (code.clone(), self.next_site());
        let signal = self.signal(code.range(), site, Action::Shortcut(self.probes.shortcuts.len() as u32));
        self.is_in_shortcut = true;
        probe(self, code);
        (self.is_in_shortcut, self.anchor) = (false, None);

        let sites = (&self.sites[first as usize - self.first_site..], first);
        let mut draft = Draft { shortcut: Shortcut::default(), sites, names: &mut self.probes.names };
        plan(&mut draft, &original);
        self.probes.shortcuts.push(Rc::new(draft.shortcut));
        Some(signal)
    }
}

impl Draft<'_> {
    fn operations(&self) -> usize {
        self.shortcut.terms.iter().filter(|term| !matches!(term, Term::Name(_) | Term::Number(_))).count()
    }

    fn expression(&mut self, expression: &Expr) -> Option<()> {
        self.shortcut.has_value = true;
        self.value(expression).map(drop)
    }

    fn assignment(&mut self, statement: &Stmt) -> Option<()> {
        use std::slice::from_ref;

        if let Stmt::AugAssign(assign) = statement {
            let (list, index, old) = self.target(&assign.target)?;
            let operand = self.value(&assign.value)?;
            let value = self.add(Term::Arithmetic(arithmetic(assign.op)?, old, operand));
            self.shortcut.deeds.push(Deed::Store { list, index, value });
            return Some(());
        }
        let assign = statement.as_assign_stmt()?;
        let (targets, values) = match (&assign.targets[..], &*assign.value) {
            ([Expr::Tuple(targets)], Expr::Tuple(values)) => (&targets.elts[..], &values.elts[..]),
            ([target], value) => (from_ref(target), from_ref(value)),
            _ => return None,
        };
        (targets.len() == values.len()).then_some(())?;
        let values = values.iter().map(|value| self.value(value)).collect::<Option<Vec<_>>>()?;
        for (turn, (target, value)) in targets.iter().zip(values).enumerate() {
            let first = self.shortcut.terms.len();
            let (list, index, _) = self.target(target)?;
            // In `a[i], a[a[i]] = x, y`, the first store decides where the second goes.
            let reads_items = self.shortcut.terms[first..].iter().any(|term| matches!(term, Term::Item(..)));
            (turn == 0 || !reads_items).then_some(())?;
            self.shortcut.deeds.push(Deed::Store { list, index, value });
        }
        Some(())
    }

    /// The terms of its list, its index and its old value.
    fn target(&mut self, target: &Expr) -> Option<(usize, usize, usize)> {
        let item = target.as_subscript_expr()?;
        let (list, index) = (self.value(&item.value)?, self.value(&item.slice)?);
        Some((list, index, self.add(Term::Target(list, index))))
    }

    /// It is noted if the probed code notes it, which is when it has a site.
    fn value(&mut self, expression: &Expr) -> Option<usize> {
        let ((sites, first), span) = (self.sites, span_of(expression));
        let site = sites.iter().position(|site| site.span == span).map(|index| first + index as SiteId);
        let term = match expression {
            Expr::Name(name) if !name.id.starts_with("__") => self.name(&name.id, site.unwrap_or(first)),
            _ => self.operation(expression).map(|term| self.add(term))?,
        };
        self.shortcut.deeds.extend(site.map(|site| Deed::Note(site, term)));
        Some(term)
    }

    fn operation(&mut self, expression: &Expr) -> Option<Term> {
        Some(match expression {
            Expr::NumberLiteral(number) => Term::Number(number.value.as_int()?.as_u8()?),
            Expr::Subscript(item) => Term::Item(self.value(&item.value)?, self.value(&item.slice)?),
            Expr::BinOp(sum) => Term::Arithmetic(arithmetic(sum.op)?, self.value(&sum.left)?, self.value(&sum.right)?),
            Expr::Compare(test) => match (&test.ops[..], &test.comparators[..]) {
                ([operator], [right]) => {
                    Term::Comparison(comparison(*operator)?, self.value(&test.left)?, self.value(right)?)
                }
                _ => return None,
            },
            _ => return None,
        })
    }

    /// A name is looked up once. An operation is repeated, since it may make a new object each time.
    fn name(&mut self, name: &str, site: SiteId) -> usize {
        let is_same = |term: &Term| matches!(*term, Term::Name(index) if self.names[index].1 == name);
        let earlier = self.shortcut.terms.iter().position(is_same);
        earlier.unwrap_or_else(|| {
            self.names.push((site, name.to_owned()));
            self.add(Term::Name(self.names.len() - 1))
        })
    }

    fn add(&mut self, term: Term) -> usize {
        self.shortcut.terms.push(term);
        self.shortcut.terms.len() - 1
    }
}

fn arithmetic(operator: Operator) -> Option<Operate> {
    Some(match operator {
        Operator::Add => VirtualMachine::_add,
        Operator::Sub => VirtualMachine::_sub,
        Operator::Mult => VirtualMachine::_mul,
        Operator::Div => VirtualMachine::_truediv,
        Operator::FloorDiv => VirtualMachine::_floordiv,
        Operator::Mod => VirtualMachine::_mod,
        _ => return None,
    })
}

fn comparison(operator: CmpOp) -> Option<PyComparisonOp> {
    Some(match operator {
        CmpOp::Eq => PyComparisonOp::Eq,
        CmpOp::NotEq => PyComparisonOp::Ne,
        CmpOp::Lt => PyComparisonOp::Lt,
        CmpOp::LtE => PyComparisonOp::Le,
        CmpOp::Gt => PyComparisonOp::Gt,
        CmpOp::GtE => PyComparisonOp::Ge,
        CmpOp::Is | CmpOp::IsNot | CmpOp::In | CmpOp::NotIn => return None,
    })
}
