//! Rewrites a syntax tree so that its statements and expressions report to the recorder.
//!
//! A probe is a subscript on a complex constant, `MAGIC+7j[expression]`, whose slot the recorder
//! fills. It hands the value straight back, and needs no name that the program could see. One that
//! is a whole statement deletes an attribute of its constant, which takes half the instructions.
//!
//! Most expressions are names. One that is read straight after a probe gets none of its own: that
//! probe, its anchor, reads it ahead.

mod details;
mod expressions;
mod shortcuts;
mod statements;

use std::ops::Range;
use std::rc::Rc;

use ruff_text_size::{Ranged, TextRange};
use rustpython_vm::compiler::ast::{self, AtomicNodeIndex, Expr, Stmt};

pub use self::shortcuts::{Deed, Shortcut, Term};
use super::tree::{none, statement, take};
use crate::recording::{Detail, Role, Site, SiteId, SiteKind};

/// The real part of every probe constant. No literal has one, so no program can forge a probe
/// by accident.
pub const MAGIC: f64 = -7.123_456_789e-301;

#[derive(Default)]
pub struct Probes {
    pub all: Vec<Probe>,
    pub names: Vec<(SiteId, String)>,
    pub shortcuts: Vec<Rc<Shortcut>>,
}

#[derive(Clone, Debug)]
pub struct Probe {
    pub site: SiteId,
    pub action: Action,
    /// Those of [`Probes::names`] that it reads ahead.
    pub names: Range<u32>,
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Step,
    /// The start of an `except` or `finally` block, where an exception first becomes visible.
    Catch,
    Enter,
    /// `last` is unset if a `finally` block or a `yield` may still run more of the function.
    Return {
        last: bool,
    },
    Resume,
    /// Wraps a `for` loop's iterable, to make a step of each test.
    Iterate,
    Turn,
    /// Tries one of [`Probes::shortcuts`].
    Shortcut(u32),
    /// `repeats` is set inside a comprehension, where one step may note without end.
    Note {
        repeats: bool,
        /// Whether the value is looked up, and so was there before.
        is_old: bool,
    },
}

/// Adds probes to one file.
pub struct Prober<'a> {
    text: &'a str,
    file: usize,
    first_site: usize,
    line_starts: Vec<usize>,
    sites: Vec<Site>,
    probes: &'a mut Probes,
    /// The probe that is sure to have just run, with nothing since that could change a variable.
    anchor: Option<usize>,
    /// A class body has ways of its own to look up a name.
    is_in_class: bool,
    is_in_shortcut: bool,
    /// How many comprehensions enclose the expression at hand.
    repeats: usize,
    function: Option<Function>,
}

/// The function whose body is being rewritten.
#[derive(Clone, Copy)]
struct Function {
    site: SiteId,
    /// Inside a `try` with a `finally`, or a `with`.
    guarded: bool,
}

impl<'a> Prober<'a> {
    pub fn new(text: &'a str, file: usize, first_site: usize, probes: &'a mut Probes) -> Self {
        let line_starts = text.match_indices('\n').map(|(at, _)| at + 1).collect();
        Self {
            text,
            file,
            first_site,
            line_starts,
            sites: Vec::new(),
            probes,
            anchor: None,
            is_in_class: false,
            is_in_shortcut: false,
            repeats: 0,
            function: None,
        }
    }

    pub fn module(mut self, body: &mut Vec<Stmt>) -> Vec<Site> {
        self.block(body, None, None, true);
        self.sites
    }

    fn site(&mut self, span: Range<usize>, kind: SiteKind, role: Role, parent: Option<SiteId>) -> SiteId {
        let line = 1 + self.line_starts.partition_point(|&start| start <= span.start) as u32;
        let id = self.next_site();
        self.sites.push(Site { file: self.file, line, span, kind, role, parent, end: id + 1, detail: Detail::Plain });
        id
    }

    fn next_site(&self) -> SiteId {
        (self.first_site + self.sites.len()) as SiteId
    }

    /// To be called once all that is inside a site has its own.
    fn close(&mut self, id: SiteId, detail: Detail) {
        let end = self.next_site();
        let site = &mut self.sites[id as usize - self.first_site];
        (site.end, site.detail) = (end, detail);
    }

    /// Puts a probe around an expression, keeping its range for tracebacks and `f"{x = }"`.
    fn wrap(&mut self, expression: &mut Expr, site: SiteId, action: Action) {
        let range = expression.range();
        *expression = Expr::Subscript(ast::ExprSubscript {
            node_index: AtomicNodeIndex::NONE,
            range,
            value: self.constant(range, site, action),
            slice: Box::new(take(expression)),
            ctx: ast::ExprContext::Load,
        });
    }

    /// Adds a probe, and gives the constant that stands for it.
    fn constant(&mut self, range: TextRange, site: SiteId, action: Action) -> Box<Expr> {
        let value = ast::Number::Complex { real: MAGIC, imag: self.probes.all.len() as f64 };
        self.anchor = Some(self.probes.all.len());
        self.probes.all.push(Probe { site, action, names: 0..0 });
        Box::new(Expr::NumberLiteral(ast::ExprNumberLiteral { node_index: AtomicNodeIndex::NONE, range, value }))
    }

    /// Has the anchor read a name ahead. False if it needs a probe after all.
    fn read_ahead(&mut self, name: &str, site: SiteId) -> bool {
        let is_plain = self.repeats == 0 && !self.is_in_class && !name.starts_with("__");
        let Some(anchor) = self.anchor.filter(|_| is_plain) else { return false };
        let (names, next) = (&mut self.probes.all[anchor].names, self.probes.names.len() as u32);
        *names = if Range::is_empty(names) { next } else { names.start }..next + 1;
        self.probes.names.push((site, name.to_owned()));
        true
    }

    /// A probe that has no value to look at. It evaluates to `None`.
    fn signal(&mut self, range: TextRange, site: SiteId, action: Action) -> Expr {
        let mut expression = none(range);
        self.wrap(&mut expression, site, action);
        expression
    }

    /// The same as a statement.
    fn announcement(&mut self, range: TextRange, site: SiteId, action: Action) -> Stmt {
        let target = Expr::Attribute(ast::ExprAttribute {
            node_index: AtomicNodeIndex::NONE,
            range,
            value: self.constant(range, site, action),
            attr: ast::Identifier::new("__probe__", range),
            ctx: ast::ExprContext::Del,
        });
        Stmt::Delete(ast::StmtDelete { node_index: AtomicNodeIndex::NONE, range, targets: vec![target] })
    }
}

fn span_of(node: &impl Ranged) -> Range<usize> {
    node.range().into()
}

/// Makes `expression` into `signal or expression`, which has the same value.
fn put_before(signal: Expr, expression: &mut Expr) {
    let (node_index, range) = (AtomicNodeIndex::NONE, expression.range());
    let values = vec![signal, take(expression)];
    *expression = Expr::BoolOp(ast::ExprBoolOp { node_index, range, op: ast::BoolOp::Or, values });
}
