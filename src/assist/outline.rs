//! One file's scopes: which names each binds, and where names are used.

use std::collections::HashSet;
use std::ops::Range;

use super::term::Term;

#[derive(Default)]
pub struct Outline {
    pub name: String,
    pub text: String,
    /// The first is the module's.
    pub scopes: Vec<Scope>,
    pub uses: Vec<Use>,
    /// Every module that it imports, and those of which it imports everything.
    pub imports: Vec<String>,
    pub stars: Vec<String>,
    /// The attributes that it assigns to, on whatever object.
    pub stored: HashSet<String>,
    /// Each a container, and something that is added to it.
    pub additions: Vec<(Term, Term)>,
    pub suspects: Vec<(Range<usize>, Suspect)>,
    /// Whether Python would refuse it.
    pub is_broken: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    #[default]
    Module,
    Class,
    Function,
    /// A lambda or a comprehension.
    Inline,
}

#[derive(Default)]
pub struct Scope {
    pub level: Level,
    pub name: String,
    pub parent: usize,
    pub bindings: Vec<Binding>,
    /// Of a class: what its methods assign to `self`.
    pub fields: Vec<Binding>,
    pub globals: Vec<String>,
    pub nonlocals: Vec<String>,
}

pub struct Binding {
    pub name: String,
    pub span: Range<usize>,
    pub meaning: Meaning,
    pub manner: Manner,
    /// How many uses are worked out before it.
    pub after: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// `name = …`
    Assigned,
    /// `name += …`
    Updated,
    Parameter,
    Other,
}

pub enum Meaning {
    Value(Term),
    Function(Function),
    Class { scope: usize, bases: Vec<Term>, help: String },
    Module(String),
    Imported { module: String, name: String },
}

pub struct Function {
    /// As written, without `self`.
    pub parameters: Vec<String>,
    pub help: String,
    pub result: Term,
    /// It may then be anything, such as a property.
    pub is_decorated: bool,
}

pub struct Use {
    pub name: String,
    pub span: Range<usize>,
    pub scope: usize,
    /// The program expects that it may fail, or never works it out.
    pub is_guarded: bool,
    /// It is on a branch inside a loop, so a line further down may have run before it.
    pub may_come_later: bool,
}

/// Code that is a slip, or may be once it is known what its names are.
pub enum Suspect {
    Comparison,
    /// A name or attribute that is a whole statement.
    Alone(Term),
    /// One that is a condition, or is compared with a literal.
    Tested(Term),
    /// One that is printed, or takes the place of the text that it belongs to.
    Shown(Term),
    /// An attribute of a name, which may be a module.
    Member(Term),
    /// A module that is imported, or a name from one.
    Import(String, Option<String>),
}

impl Outline {
    /// The scopes whose names can be seen from one, innermost first.
    pub fn visible(&self, scope: usize) -> impl Iterator<Item = usize> + '_ {
        let outwards = std::iter::successors(Some(scope), |&inner| (inner > 0).then(|| self.scopes[inner].parent));
        let is_beside =
            move |outer: usize| self.scopes[scope].level == Level::Inline && self.scopes[scope].parent == outer;
        outwards.filter(move |&outer| outer == scope || self.scopes[outer].level != Level::Class || is_beside(outer))
    }

    /// The scope that binds a name, as seen from one.
    pub fn home(&self, name: &str, scope: usize) -> Option<usize> {
        let is_global = self.scopes[scope].globals.iter().any(|global| global == name);
        self.visible(if is_global { 0 } else { scope }).find(|&scope| self.bindings(name, scope).next().is_some())
    }

    pub fn bindings<'a>(&'a self, name: &str, scope: usize) -> impl Iterator<Item = &'a Binding> {
        self.scopes[scope].bindings.iter().filter(move |binding| binding.name == name)
    }

    pub fn uses_any(&self, names: &[&str]) -> bool {
        self.uses.iter().any(|used| names.contains(&used.name.as_str()))
    }

    /// The scope of a place in `text`, which may have been edited since. It goes by the headers above the place.
    pub fn scope_at(&self, text: &str, at: usize) -> usize {
        let indent = |line: &str| line.len() - line.trim_start().len();
        let mut lines = text[..at].rsplit('\n');
        let mut depth = lines.next().map_or(0, indent);
        let mut headers = Vec::new();
        for line in lines.filter(|line| line.trim_start().starts_with(char::is_alphabetic)) {
            if depth == 0 {
                break;
            } else if indent(line) < depth {
                depth = indent(line);
                let mut words = line.split(|it| !crate::syntax::is_word(it)).filter(|it| !matches!(*it, "" | "async"));
                headers.extend(words.next().filter(|word| matches!(*word, "def" | "class")).and(words.next()));
            }
        }
        let inner = |outer: usize, name: &&str| {
            self.scopes.iter().position(|scope| scope.parent == outer && scope.name == *name).unwrap_or(outer)
        };
        headers.iter().rev().fold(0, inner)
    }
}
