//! An expression, cut down to what tells which kind of thing it is.

use ruff_python_ast::{Expr, Number};

const DEEPEST: usize = 12;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Term {
    #[default]
    Unknown,
    /// With the scope that it is written in.
    Name(String, usize),
    Attribute(Box<Term>, String),
    Call(Box<Term>),
    /// What indexing it, or a loop over it, gives.
    Item(Box<Term>),
    /// A list of such things.
    List(Box<Term>),
    /// A value of this built-in type.
    Literal(&'static str),
}

impl Term {
    pub fn of(expression: &Expr, scope: usize) -> Self {
        Self::within(expression, scope, DEEPEST)
    }

    /// A value that has this annotation.
    pub fn annotated(annotation: &Expr, scope: usize) -> Self {
        let instance = |class: &Expr| Self::Call(Box::new(Self::of(class, scope)));
        match annotation {
            Expr::Subscript(generic) if generic.value.as_name_expr().is_some_and(|name| name.id == "list") => {
                Self::List(Box::new(instance(&generic.slice)))
            }
            Expr::Subscript(generic) => instance(&generic.value),
            Expr::BinOp(union) => instance(&union.left),
            _ => instance(annotation),
        }
    }

    fn within(expression: &Expr, scope: usize, depth: usize) -> Self {
        let Some(depth) = depth.checked_sub(1) else { return Self::Unknown };
        let inner = |expression: &Expr| Box::new(Self::within(expression, scope, depth));
        match expression {
            Expr::Name(name) => Self::Name(name.id.to_string(), scope),
            Expr::Attribute(part) => Self::Attribute(inner(&part.value), part.attr.to_string()),
            Expr::Call(call) => Self::Call(inner(&call.func)),
            Expr::Subscript(part) if part.slice.is_slice_expr() => *inner(&part.value),
            Expr::Subscript(part) => Self::Item(inner(&part.value)),
            Expr::List(list) => Self::List(list.elts.first().map(inner).unwrap_or_default()),
            Expr::ListComp(list) => Self::List(inner(&list.elt)),
            Expr::BinOp(sum) if matches!(*sum.left, Expr::List(_) | Expr::StringLiteral(_)) => *inner(&sum.left),
            Expr::StringLiteral(_) | Expr::FString(_) => Self::Literal("str"),
            Expr::Dict(_) | Expr::DictComp(_) => Self::Literal("dict"),
            Expr::Set(_) | Expr::SetComp(_) => Self::Literal("set"),
            Expr::Tuple(_) => Self::Literal("tuple"),
            Expr::NumberLiteral(number) if matches!(number.value, Number::Int(_)) => Self::Literal("int"),
            Expr::NumberLiteral(_) => Self::Literal("float"),
            _ => Self::Unknown,
        }
    }

    /// The name or attribute that it ends in.
    pub fn tip(&self) -> Option<&str> {
        match self {
            Self::Name(name, _) | Self::Attribute(_, name) => Some(name),
            _ => None,
        }
    }

    /// The name that it starts from.
    pub fn root(&self) -> Option<&str> {
        match self {
            Self::Name(name, _) => Some(name),
            Self::Attribute(inner, _) | Self::Call(inner) | Self::Item(inner) => inner.root(),
            _ => None,
        }
    }
}
