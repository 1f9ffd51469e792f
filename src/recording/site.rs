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
    pub span: Range<usize>,
    pub kind: SiteKind,
    pub role: Role,
    /// The enclosing expression or statement; for a statement, the enclosing loop or function.
    pub parent: Option<SiteId>,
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
