//! Explains the errors that come from one unsuitable value.

use super::terms::Subject;
use super::{Cause, Explanation, Scene};
use crate::recording::SiteKind::{Call, Loop, Operation, Statement};

/// With fewer calls than this on the stack, it was not the program's own recursion that ran away.
const MANY_CALLS: usize = 50;

pub fn explain(scene: &Scene) -> Option<Explanation> {
    Some(match scene.failure.kind.as_str() {
        "ZeroDivisionError" => {
            let zero = scene.parts(&[Operation, Statement]).into_iter().rfind(|part| part.value.number() == Some(0.0));
            Cause::DivisionByZero.and(scene.values(zero.as_slice()))
        }
        "RecursionError" => match &scene.state {
            Some(state) if state.stack().nth(MANY_CALLS).is_none() => Cause::DataTooDeep.into(),
            state => {
                let function = state.as_ref().map(|state| state.frame(state.call).function);
                Cause::EndlessRecursion { subject: Subject::named(function.as_deref(), Subject::Function) }.into()
            }
        },
        "FileNotFoundError" => Cause::NoSuchFile { name: scene.quoted(0)?.to_owned() }.into(),
        "RuntimeError" if scene.message.contains("during iteration") => Cause::ChangedInLoop.into(),
        "AssertionError" => Cause::Assertion.and(scene.values_in(&[Operation])),
        "JSONDecodeError" if scene.message.ends_with("(char 0)") => Cause::NoJson.into(),
        "UnsupportedOperation" => Cause::WrongMode.into(),
        "ValueError" => value(scene)?,
        _ => return None,
    })
}

fn value(scene: &Scene) -> Option<Explanation> {
    let message = scene.message;
    let after_colon = message.split_once(": ").map(|(_, text)| text);
    Some(if message.starts_with("invalid literal for int()") {
        let advice = match after_colon?.trim_matches('\'') {
            "" if scene.line().contains(".read") => Some(Cause::NothingRead),
            "" if scene.source().contains("input(") => Some(Cause::NothingTyped),
            "" if scene.source().contains("open(") => Some(Cause::NothingRead),
            number if number.parse::<f64>().is_ok() => Some(Cause::UseFloat),
            _ => None,
        };
        Cause::NotDigits { text: after_colon?.to_owned() }.and(advice)
    } else if message.starts_with("could not convert string to float") {
        Cause::NotDecimal { text: after_colon?.to_owned() }.into()
    } else if message.contains("values to unpack") {
        let names = message.split("expected ").nth(1)?.split([',', ')']).next()?;
        let names = names.trim_start_matches("at least ").to_owned();
        let cause = if message.starts_with("too many") {
            Cause::TooManyValues { names }
        } else {
            Cause::TooFewValues { names }
        };
        let parts = scene.parts(&[Statement, Loop]);
        let is_dict = scene.line().contains("for ") && parts.iter().any(|part| scene.show(part.value).starts_with('{'));
        cause.and(scene.values(&parts)).and(is_dict.then_some(Cause::LoopOverItems))
    } else if message.contains("empty range") {
        Cause::EmptyRange.and(scene.values_in(&[Call]))
    } else if message.contains("Unknown format code") {
        Cause::WrongFormat.and(scene.values_in(&[Operation]))
    } else if message.contains("closed file") {
        Cause::FileClosed.into()
    } else if message.contains("not in list") || message.contains("not found") {
        let code = scene.code();
        let (owner, wanted) = code.split_once(".remove(").or_else(|| code.split_once(".index("))?;
        let cause = Cause::NotAmong { wanted: wanted.strip_suffix(')')?.to_owned(), owner: owner.to_owned() };
        cause.and(scene.values(&scene.call())).and(Cause::TestFirst)
    } else if message.contains("empty") {
        Cause::NothingToChoose.and(scene.values_in(&[Call]))
    } else if message.contains("math domain") || message.contains("nonnegative") {
        Cause::NoAnswer.and(scene.values_in(&[Call]))
    } else {
        return None;
    })
}
