//! Explains a value of the wrong kind, or a call with the wrong arguments.

use super::Scene;
use super::scene::{WHY_NONE, in_words};
use crate::recording::SiteKind;

pub fn explain(scene: &Scene) -> Option<String> {
    let sentence = operation(scene).or_else(|| brackets(scene)).or_else(|| call(scene)).or_else(|| usage(scene))?;
    Some(if scene.message.contains("NoneType") { format!("{sentence} {WHY_NONE}") } else { sentence })
}

fn operation(scene: &Scene) -> Option<String> {
    let message = scene.message;
    let values = scene.values(&scene.parts(&[SiteKind::Operation, SiteKind::Statement]));
    let (verb, left, right) = if let Some(rest) = message.strip_prefix("can only concatenate ") {
        ("join".to_owned(), rest.split(' ').next()?, rest.split('"').nth(1)?)
    } else if let Some(rest) = message.strip_prefix("unsupported operand type(s) for ") {
        (format!("use `{}` on", rest.split([':', ' ']).next()?), scene.quoted(0)?, scene.quoted(1)?)
    } else if message.contains("not supported between instances") {
        ("compare".to_owned(), scene.quoted(1)?, scene.quoted(2)?)
    } else if message.starts_with("can't multiply sequence") {
        return Some(format!("A string or list can be repeated only a whole number of times.{values} `int(...)` turns text into a number."));
    } else {
        return None;
    };
    let advice = match (left, right) {
        ("str", "int" | "float") if verb == "join" => " Use `str(...)` on the number to join them, or `int(...)` on the text to add them.",
        ("str", "int" | "float" | "str") | ("int" | "float", "str") => " `input()` always gives a string; `int(...)` turns it into a number.",
        ("list", _) if verb == "join" => " To add one item, use `append`.",
        _ if message.contains("function") || message.contains("method") => " Did you forget the `()` that calls it?",
        _ => "",
    };
    Some(format!("Python cannot {verb} {} and {}.{values}{advice}", in_words(left), in_words(right)))
}

fn brackets(scene: &Scene) -> Option<String> {
    let message = scene.message;
    let found = scene.base_and_key(&[SiteKind::Subscript, SiteKind::Target]);
    let subject = found.map_or_else(|| "The value before the `[`".to_owned(), |(base, _)| format!("`{}`", base.source));
    if message.contains("indices must be") {
        let key = scene.values(found.and_then(|(_, key)| key).as_slice());
        let advice = match message.trim_end_matches('\'') {
            ending if ending.ends_with("float") => " `/` always gives a decimal number; `//` gives a whole one.",
            ending if ending.ends_with("tuple") => " For a row and a column, write `[i][j]`.",
            ending if ending.ends_with("str") => " `int(...)` turns text into a number.",
            _ => "",
        };
        Some(format!("An index must be a whole number.{key}{advice}"))
    } else if message.ends_with("is not subscriptable") {
        let kind = in_words(scene.quoted(0)?);
        let advice = if kind == "a function" { " A call needs round brackets." } else { "" };
        Some(format!("{subject} is {kind}, which has no items to pick with `[ ]`.{advice}"))
    } else if message.contains("support item") {
        Some(format!("{subject} is {}, whose items cannot be changed. Build a new one, or use a list.", in_words(scene.quoted(0)?)))
    } else {
        None
    }
}

fn call(scene: &Scene) -> Option<String> {
    let message = scene.message;
    if message.ends_with("is not callable") {
        let callee = scene.failure.place.as_ref().and_then(|place| place.text().split('(').next()).filter(|name| !name.is_empty());
        let advice = match scene.quoted(0)? {
            "list" | "tuple" | "dict" => "To pick an item, use square brackets.",
            "module" => "Name the function inside it, after a dot.",
            _ => "Has a variable taken a function's name, or is an operator missing before the `(`?",
        };
        let subject = callee.map_or_else(|| "The value before the `(`".to_owned(), |name| format!("`{name}`"));
        return Some(format!("{subject} is {}, not a function. {advice}", in_words(scene.quoted(0)?)));
    }
    let (function, problem) = message.split_once("() ")?;
    let numbers: Vec<usize> = problem.split(' ').filter_map(|word| word.parse().ok()).collect();
    if problem.starts_with("missing") {
        let names = problem.split_once(": ")?.1.replace('\'', "`");
        let advice = if names == "`self`" { " Call it on an object, not on the class." } else { "" };
        Some(format!("`{function}` needs a value for {names}, but the call gives none.{advice}"))
    } else if let [takes, given] = numbers[..] && problem.contains("positional") {
        let advice = if function.contains('.') && given == takes + 1 { " A method is also given its object: is `self` missing from its `def`?" } else { "" };
        Some(format!("`{function}` takes {}, but was given {given}.{advice}", crate::text::count(takes, "argument")))
    } else if problem.contains("unexpected keyword") {
        Some(format!("`{function}` has no parameter called `{}`.", scene.quoted(0)?))
    } else if problem.starts_with("takes no arguments") {
        Some(format!("`{function}` takes no arguments. If it is your class, check that `__init__` has two underscores on each side."))
    } else {
        None
    }
}

fn usage(scene: &Scene) -> Option<String> {
    let message = scene.message;
    let values = scene.values(&scene.parts(&[SiteKind::Call, SiteKind::Loop, SiteKind::Statement]));
    Some(if let Some(rest) = message.strip_prefix("cannot unpack non-iterable ") {
        format!("There are several names on the left, but on the right only {}.{values}", in_words(rest.split(' ').next()?))
    } else if message.contains("iterable") {
        let advice = if scene.quoted(0)? == "int" { " To count up to a number, use `range(...)`." } else { "" };
        format!("Python cannot go through {} item by item.{values}{advice}", in_words(scene.quoted(0)?))
    } else if message.contains("has no len()") {
        format!("`len` counts items, and {} has none.{values}", in_words(scene.quoted(0)?))
    } else if message.contains("cannot be interpreted as an integer") {
        format!("A whole number is needed, not {}.{values}", in_words(scene.quoted(0)?))
    } else if message.contains("unhashable type") {
        "A dictionary's key or a set's member must be something that cannot change. Use a tuple in place of a list.".to_owned()
    } else if message.starts_with("sequence item") {
        format!("`join` joins only strings.{values} Use `str(...)` on each item first.")
    } else {
        return None;
    })
}
