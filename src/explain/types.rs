//! Explains a value of the wrong kind, or a call with the wrong arguments.

use super::terms::{Subject, Type};
use super::{Cause, Explanation, Scene};
use crate::recording::SiteKind::{Call, Loop, Operation, Statement, Subscript, Target};

pub fn explain(scene: &Scene) -> Option<Explanation> {
    operation(scene).or_else(|| brackets(scene)).or_else(|| call(scene)).or_else(|| usage(scene))
}

fn operation(scene: &Scene) -> Option<Explanation> {
    let message = scene.message;
    let values = scene.values_in(&[Operation, Statement]);
    let cause = if let Some(rest) = message.strip_prefix("can only concatenate ") {
        Cause::CannotJoin { left: Type::of(rest.split(' ').next()?), right: Type::of(rest.split('"').nth(1)?) }
    } else if let Some(rest) = message.strip_prefix("unsupported operand type(s) for ") {
        let operator = rest.split([':', ' ']).next()?.to_owned();
        Cause::CannotOperate { operator, left: scene.kind(0)?, right: scene.kind(1)? }
    } else if message.contains("not supported between instances") {
        if scene.quoted(1) == scene.quoted(2) {
            return Some(Cause::CannotOrder { class: scene.quoted(1)?.to_owned() }.into());
        }
        Cause::CannotCompare { left: scene.kind(1)?, right: scene.kind(2)? }
    } else if message.starts_with("can't multiply sequence") {
        return Some(Cause::RepeatWhole.and(values).and(scene.number_from_text()));
    } else if message.contains("must derive from") {
        return Some(Cause::RaiseNeedsException.into());
    } else if message.contains("string formatting") {
        return Some(Cause::RemainderOfText.and(values).and(scene.number_from_text()));
    } else if message.contains("requires string as left") {
        return Some(Cause::OnlyTextInText.and(values));
    } else {
        return None;
    };
    let advice = match &cause {
        Cause::CannotJoin { left: Type::Text, right: Type::Whole | Type::Decimal } => Some(Cause::JoinOrAdd),
        Cause::CannotJoin { left: Type::List, .. } => Some(Cause::AppendOne),
        Cause::CannotOperate { left, right, .. } | Cause::CannotCompare { left, right } => {
            let is_numeric = |kind: &&Type| matches!(kind, Type::Text | Type::Whole | Type::Decimal);
            let both = [left, right];
            (both.iter().all(is_numeric) && both.contains(&&Type::Text)).then(|| scene.number_from_text())
        }
        _ => None,
    };
    Some(cause.and(values).and(advice))
}

fn brackets(scene: &Scene) -> Option<Explanation> {
    let message = scene.message;
    if !scene.line().contains('[') && (message.ends_with("is not subscriptable") || message.contains("support item")) {
        return Some(Cause::NeedsList { kind: scene.kind(0)? }.into());
    }
    let found = scene.base_and_key(&[Subscript, Target]);
    let subject = Subject::named(found.map(|(base, _)| base.source), Subject::BeforeSquare);
    if message.contains("indices must be") {
        let advice = match message.trim_end_matches('\'').rsplit([' ', '\'']).next()? {
            "float" => Some(Cause::SlashGivesDecimal),
            "tuple" => Some(Cause::RowAndColumn),
            "str" => Some(Cause::TextToNumber),
            _ => None,
        };
        Some(Cause::IndexNotWhole.and(scene.values(found.and_then(|(_, key)| key).as_slice())).and(advice))
    } else if message.ends_with("is not subscriptable") {
        let kind = scene.kind(0)?;
        let advice = (kind == Type::Function).then_some(Cause::CallNeedsRound);
        Some(Cause::NotSubscriptable { subject, kind }.and(advice))
    } else if message.contains("support item") {
        Some(Cause::ItemsFixed { subject, kind: scene.kind(0)? }.into())
    } else {
        None
    }
}

fn call(scene: &Scene) -> Option<Explanation> {
    if scene.message.ends_with("is not callable") {
        let callee = scene.code().split('(').next().filter(|name| !name.is_empty());
        let kind = scene.kind(0)?;
        let advice = match kind {
            Type::List | Type::Tuple | Type::Dictionary => Cause::PickNeedsSquare,
            Type::Module => Cause::NameInsideModule,
            _ => Cause::NameTaken,
        };
        return Some(Cause::NotCallable { subject: Subject::named(callee, Subject::BeforeRound), kind }.and(advice));
    }
    let (name, problem) = scene.message.split_once("() ")?;
    let function = name.to_owned();
    let numbers: Vec<usize> = problem.split(' ').filter_map(|word| word.parse().ok()).collect();
    Some(if problem.starts_with("missing") {
        let names = problem.split_once(": ")?.1;
        let advice = (names == "'self'").then_some(Cause::CallOnObject);
        Cause::MissingArguments { function, names: names.replace('\'', "`") }.and(advice)
    } else if let [takes, given] = numbers[..]
        && problem.contains("positional")
    {
        let advice = name.rsplit_once('.').map(|(_, method)| {
            let lacks_self = given == takes + 1 && !scene.source().contains(&format!("def {method}(self"));
            if lacks_self { Cause::MissingSelf } else { Cause::ObjectCounts }
        });
        Cause::TooManyArguments { function, takes, given }.and(advice)
    } else if ["takes from", "takes at", "takes exactly"].iter().any(|opening| problem.starts_with(opening)) {
        Cause::WrongNumberFor { function, problem: problem.to_owned() }.into()
    } else if problem.starts_with("argument must be str") {
        Cause::OnlyText { function }.and(scene.values_in(&[Call])).and(Cause::MakeText)
    } else if problem.contains("unexpected keyword") {
        Cause::NoSuchParameter { function, name: scene.quoted(0)?.to_owned() }.into()
    } else if problem.starts_with("takes no arguments") {
        Cause::NoArguments { function }.into()
    } else {
        return None;
    })
}

fn usage(scene: &Scene) -> Option<Explanation> {
    let message = scene.message;
    let values = scene.values_in(&[Call, Loop, Statement]);
    let wants_number = ["real number", "__round__", "bad operand type", "int() argument"];
    Some(if let Some(rest) = message.strip_prefix("cannot unpack non-iterable ") {
        Cause::CannotUnpack { kind: Type::of(rest.split(' ').next()?) }.and(values)
    } else if message.contains("iterable") && scene.line().contains("+=") {
        Cause::PlusEqualsJoins.into()
    } else if message.contains("iterable") {
        let kind = scene.kind(0)?;
        let advice = (kind == Type::Whole && scene.line().contains("for ")).then_some(Cause::CountWithRange);
        Cause::NotIterable { kind }.and(values).and(advice)
    } else if message.contains("has no len()") {
        Cause::NoLength { kind: scene.kind(0)? }.and(values)
    } else if message.contains("cannot be interpreted as an integer") {
        let kind = scene.kind(0)?;
        let advice = match kind {
            Type::Text => Some(scene.number_from_text()),
            Type::Decimal => Some(Cause::DivideToWhole),
            Type::List => Some(Cause::CountWithLen),
            _ => None,
        };
        let cause =
            if message.ends_with("float") { Cause::NeedsNumberNot { kind } } else { Cause::NeedsWhole { kind } };
        cause.and(values).and(advice)
    } else if message.contains("unhashable type") {
        let key = scene.base_and_key(&[Subscript, Target]).and_then(|(_, key)| key);
        Cause::Unhashable.and(scene.values(key.as_slice())).and(Cause::TupleForList)
    } else if message.starts_with("sequence item") {
        Cause::JoinOnlyText.and(values).and(Cause::MakeEachText)
    } else if wants_number.iter().any(|sign| message.contains(sign)) {
        let is_text = message.contains("str") && !message.contains("int()");
        Cause::NeedsNumber.and(values).and(is_text.then(|| scene.number_from_text()))
    } else if message.contains("returned non-string") {
        Cause::MustReturnText.into()
    } else if scene.line().contains("super.") {
        Cause::SuperNotCalled.into()
    } else if message.contains("argument") && message.contains("got") {
        Cause::WrongNumber.into()
    } else {
        Cause::WrongKind.and(values?)
    })
}
