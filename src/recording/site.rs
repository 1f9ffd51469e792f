//! The places in a program's source that steps and noted values refer to.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// Sites are numbered through all files of a run, each before the sites inside it.
pub type SiteId = u32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SourceFile {
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Site {
    pub file: usize,
    pub line: u32,
    /// Bytes of the file's text. For a compound statement, only its header.
    pub span: Span,
    pub kind: SiteKind,
    pub role: Role,
    /// The enclosing expression or statement; for a statement, the enclosing loop or function.
    pub parent: Option<SiteId>,
    /// The first site that is not inside it. A compound statement has its blocks inside it.
    pub end: SiteId,
    pub detail: Detail,
}

/// Bytes of a file's text. A literal has no site, so a site names its parts by these.
pub type Span = Range<usize>;

/// How data or control passes through a site.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Detail {
    #[default]
    Plain,
    Statement {
        /// The statement before it in its block, or else the header of that block.
        before: Option<SiteId>,
        verb: Verb,
    },
    /// It is given the value of `from`, or the item that `path` leads to when that is unpacked.
    Target {
        from: Span,
        path: Vec<Option<i64>>,
        operator: Option<String>,
    },
    /// Its parameters, each with its default. So many of them can be given by position.
    Function {
        parameters: Vec<(String, Option<Span>)>,
        positional: usize,
    },
    /// Its arguments, each with its keyword. `None` if any is unpacked.
    Call {
        arguments: Option<Vec<(Option<String>, Span)>>,
    },
    /// A list, tuple or dictionary written out: what goes in each slot.
    Items(Vec<Span>),
    /// What each turn of a comprehension adds.
    Turns(Vec<Span>),
    Slice {
        start: Option<Span>,
        has_step: bool,
    },
    /// An operation that may leave parts unevaluated, and whose value is that of its last.
    Choice,
    Not,
    /// With its first operator.
    Operands(String, Vec<Span>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verb {
    Other,
    /// An `if`, `elif` or `while`, with its condition; or a `match`, with its subject.
    Test(Span),
    /// With what it goes through.
    For(Span),
    /// With the sites of its `except` blocks.
    Try(Range<SiteId>),
    Break,
    Continue,
    /// A `return`, a `raise`, or a call that ends the program.
    Leave,
    /// A `def`, a `class` or an `import`.
    Define,
}

impl Site {
    pub fn verb(&self) -> Option<&Verb> {
        if let Detail::Statement { verb, .. } = &self.detail { Some(verb) } else { None }
    }

    pub fn before(&self) -> Option<SiteId> {
        if let Detail::Statement { before, .. } = self.detail { before } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SiteKind {
    Statement,
    /// An `if` or `elif` header.
    Branch,
    /// A `for` or `while` header.
    Loop,
    /// A function or lambda as it is entered and left.
    Function,
    Name,
    Literal,
    Subscript,
    /// A subscript or attribute that is assigned to.
    Target,
    /// A name that is assigned to.
    Binding,
    Attribute,
    Call,
    Comprehension,
    /// A comparison with `<`, `>`, `<=` or `>=`.
    Ordering,
    Operation,
}

impl SiteKind {
    pub fn is_statement(self) -> bool {
        matches!(self, Self::Statement | Self::Branch | Self::Loop)
    }
}

/// What an expression is to its parent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Part,
    /// The `a` of `a[i]` or `a.name`.
    Base,
    /// The `i` of `a[i]`.
    Key,
    Callee,
    Argument,
    /// A part of a comprehension that runs once each turn.
    Turn,
}

impl SourceFile {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }
}
