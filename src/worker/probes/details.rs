//! Reads from the syntax tree how data and control pass through each site.

use rustpython_vm::compiler::ast::{self, Expr, Stmt};

use super::span_of;
use crate::recording::{Detail, Span, Verb};

/// Where the value of an assignment's target comes from.
#[derive(Clone, Default)]
pub struct Origin<'a> {
    value: Option<&'a Expr>,
    path: Vec<Option<i64>>,
    operator: Option<ast::Operator>,
    /// Whether a tuple of values that is assigned to a tuple of targets has no site of its own.
    is_paired: bool,
}

impl<'a> Origin<'a> {
    pub fn of(value: &'a Expr) -> Self {
        Self { value: Some(value), ..Self::default() }
    }

    pub fn by(self, operator: ast::Operator) -> Self {
        Self { operator: Some(operator), ..self }
    }

    pub fn paired(self, is_paired: bool) -> Self {
        Self { is_paired, ..self }
    }

    /// One for each of `targets`. Those after a starred one count from the end.
    pub fn unpacked(self, targets: &[Expr]) -> Vec<Self> {
        if let Some(Expr::Tuple(values)) = self.value.filter(|_| self.is_paired && self.path.is_empty())
            && are_paired(&values.elts, targets)
        {
            return values.iter().map(|value| Self::of(value).paired(true)).collect();
        }
        let star = targets.iter().position(Expr::is_starred_expr).unwrap_or(targets.len());
        let part = |index: usize| {
            let place = (index != star).then_some(index as i64 - if index > star { targets.len() as i64 } else { 0 });
            Self { path: [&self.path[..], &[place]].concat(), ..self.clone() }
        };
        (0..targets.len()).map(part).collect()
    }

    pub fn detail(self) -> Detail {
        let operator = self.operator.map(|operator| operator.as_str().to_owned());
        Detail::Target { from: self.value.map(span_of).unwrap_or_default(), path: self.path, operator }
    }
}

pub fn are_paired(values: &[Expr], targets: &[Expr]) -> bool {
    values.len() == targets.len() && !values.iter().chain(targets).any(Expr::is_starred_expr)
}

pub fn verb(statement: &Stmt) -> Verb {
    match statement {
        Stmt::If(branch) => Verb::Test(span_of(&*branch.test)),
        Stmt::While(repeat) => Verb::Test(span_of(&*repeat.test)),
        Stmt::Match(choice) => Verb::Test(span_of(&*choice.subject)),
        Stmt::For(repeat) => Verb::For(span_of(&*repeat.iter)),
        Stmt::Break(_) => Verb::Break,
        Stmt::Continue(_) => Verb::Continue,
        Stmt::Return(_) | Stmt::Raise(_) => Verb::Leave,
        Stmt::Expr(statement) if statement.value.as_call_expr().is_some_and(ends_program) => Verb::Leave,
        Stmt::FunctionDef(_) | Stmt::ClassDef(_) | Stmt::Import(_) | Stmt::ImportFrom(_) => Verb::Define,
        _ => Verb::Other,
    }
}

fn ends_program(call: &ast::ExprCall) -> bool {
    match &*call.func {
        Expr::Name(name) => matches!(name.id.as_str(), "exit" | "quit"),
        Expr::Attribute(method) => {
            &method.attr == "exit" && method.value.as_name_expr().is_some_and(|it| it.id == "sys")
        }
        _ => false,
    }
}

pub fn of_expression(expression: &Expr) -> Detail {
    let items = |items: Option<Vec<Span>>| items.map_or(Detail::Plain, Detail::Items);
    let plain = |item: &Expr| (!item.is_starred_expr()).then(|| span_of(item));
    match expression {
        Expr::BoolOp(_) | Expr::If(_) | Expr::Named(_) => Detail::Choice,
        Expr::UnaryOp(operation) if operation.op == ast::UnaryOp::Not => Detail::Not,
        Expr::BinOp(ast::ExprBinOp { left, op, right, .. }) => {
            Detail::Operands(op.as_str().to_owned(), vec![span_of(&**left), span_of(&**right)])
        }
        Expr::Compare(comparison) => {
            let operands = std::iter::once(&*comparison.left).chain(&comparison.comparators).map(span_of);
            Detail::Operands(comparison.ops.first().map_or("", ast::CmpOp::as_str).to_owned(), operands.collect())
        }
        Expr::List(ast::ExprList { elts, .. }) | Expr::Tuple(ast::ExprTuple { elts, .. }) => {
            items(elts.iter().map(plain).collect())
        }
        Expr::Dict(dictionary) => {
            let parts = dictionary.iter().flat_map(|item| [item.key.as_ref(), Some(&item.value)]);
            items(parts.map(|part| part.map(span_of)).collect())
        }
        Expr::ListComp(comprehension) => Detail::Turns(vec![span_of(&*comprehension.elt)]),
        Expr::DictComp(ast::ExprDictComp { key, value, .. }) => Detail::Turns(vec![span_of(&**key), span_of(&**value)]),
        Expr::Subscript(subscript) if let Expr::Slice(slice) = &*subscript.slice => {
            Detail::Slice { start: slice.lower.as_deref().map(span_of), has_step: slice.step.is_some() }
        }
        Expr::Call(ast::ExprCall { arguments, .. }) => {
            let positional = arguments.args.iter().map(|argument| Some((None, plain(argument)?)));
            let named = (arguments.keywords.iter())
                .map(|keyword| Some((Some(keyword.arg.as_ref()?.to_string()), span_of(&keyword.value))));
            Detail::Call { arguments: positional.chain(named).collect() }
        }
        _ => Detail::Plain,
    }
}

pub fn of_function(all: Option<&ast::Parameters>) -> Detail {
    let parameters = all.into_iter().flat_map(|all| all.iter_non_variadic_params());
    let parameters = parameters.map(|parameter| (parameter.name().to_string(), parameter.default().map(span_of)));
    let rest = all.into_iter().flat_map(|all| all.vararg.iter().chain(&all.kwarg));
    Detail::Function {
        parameters: parameters.chain(rest.map(|parameter| (parameter.name.to_string(), None))).collect(),
        positional: all.map_or(0, |all| all.posonlyargs.len() + all.args.len()),
    }
}
