//! Values written as Python, read so that two ways of writing one value are equal.

use ruff_python_ast::{Expr, Number, UnaryOp};
use ruff_python_parser::parse_expression;
use ruff_text_size::Ranged;

/// Beyond this, comparing and dropping a value could use up the stack.
const DEEPEST: usize = 200;

/// The members of sets and dictionaries are sorted, so that their order makes no difference.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Literal {
    /// `None`, `True`, `False`, `inf`, `nan`, `...` or a number, in one fixed spelling.
    Word(String),
    Text(String),
    Bytes(Vec<u8>),
    List(Vec<Literal>),
    Tuple(Vec<Literal>),
    Set(Vec<Literal>),
    Dict(Vec<(Literal, Literal)>),
    /// Such as `deque([1])` or `Point(x=1, y=2)`.
    Call(String, Vec<(Option<String>, Literal)>),
}

impl Literal {
    pub fn parse(text: &str) -> Option<Self> {
        super::safely(text, || Self::of(parse_expression(text.trim()).ok()?.expr(), 0))?
    }

    fn of(expression: &Expr, depth: usize) -> Option<Self> {
        let inner = |expression: &Expr| Self::of(expression, depth + 1);
        let all = |items: &[Expr]| items.iter().map(inner).collect::<Option<Vec<_>>>();
        Some(match expression {
            _ if depth > DEEPEST => return None,
            Expr::NoneLiteral(_) => Self::Word("None".to_owned()),
            Expr::EllipsisLiteral(_) => Self::Word("...".to_owned()),
            Expr::BooleanLiteral(flag) => Self::Word(if flag.value { "True" } else { "False" }.to_owned()),
            Expr::Name(name) if matches!(name.id.as_str(), "inf" | "nan") => Self::Word(name.id.to_string()),
            Expr::NumberLiteral(number) => match &number.value {
                Number::Int(whole) => Self::Word(whole.to_string().replace('_', "")),
                Number::Float(decimal) => Self::Word(format!("{decimal:?}")),
                Number::Complex { .. } => return None,
            },
            Expr::UnaryOp(signed) => match (signed.op, inner(&signed.operand)?) {
                (UnaryOp::USub, Self::Word(number)) => Self::Word(format!("-{number}")),
                (UnaryOp::UAdd, Self::Word(number)) if number.parse::<f64>().is_ok() => Self::Word(number),
                _ => return None,
            },
            Expr::StringLiteral(text) => Self::Text(text.value.to_str().to_owned()),
            Expr::BytesLiteral(bytes) => Self::Bytes(bytes.value.bytes().collect()),
            Expr::List(list) => Self::List(all(&list.elts)?),
            Expr::Tuple(tuple) => Self::Tuple(all(&tuple.elts)?),
            // A member that is written twice is not dropped: knowing that it would be is often the question.
            Expr::Set(set) => Self::Set(sorted(all(&set.elts)?)),
            Expr::Dict(dictionary) => {
                let entries = dictionary.iter().map(|item| Some((inner(item.key.as_ref()?)?, inner(&item.value)?)));
                Self::Dict(sorted(entries.collect::<Option<_>>()?))
            }
            Expr::Call(call) => {
                let mut arguments: Vec<_> = all(&call.arguments.args)?.into_iter().map(|value| (None, value)).collect();
                for keyword in &call.arguments.keywords {
                    arguments.push((Some(keyword.arg.as_ref()?.to_string()), inner(&keyword.value)?));
                }
                Self::Call(call.func.as_name_expr()?.id.to_string(), arguments)
            }
            _ => return None,
        })
    }
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort();
    items
}

/// Printed text with the members of every set in it put in order. Nothing else about it changes.
pub fn with_sets_sorted(line: &str) -> String {
    let mut result = String::new();
    let mut openings = Vec::new();
    for character in line.chars() {
        if character == '{' {
            openings.push(result.len());
        }
        result.push(character);
        if character == '}'
            && let Some(start) = openings.pop().filter(|_| openings.len() < DEEPEST)
            && let Some(set) = sorted_set(&result[start..])
        {
            result.replace_range(start.., &set);
        }
    }
    result
}

fn sorted_set(text: &str) -> Option<String> {
    let members = || {
        let parsed = parse_expression(text).ok()?;
        Some(parsed.expr().as_set_expr()?.iter().map(|member| &text[member.range()]).collect::<Vec<_>>())
    };
    Some(format!("{{{}}}", sorted(super::safely(text, members)??).join(", ")))
}
