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
        return Some(format!(
            "A string or list can be repeated only a whole number of times.{values}{}",
            scene.number_from_text()
        ));
    } else if message.contains("must derive from") {
        return Some("`raise` needs an exception, such as `ValueError(\"what went wrong\")`.".to_owned());
    } else if message.contains("string formatting") {
        return Some(format!("`%` gives a remainder only between numbers.{values}{}", scene.number_from_text()));
    } else if message.contains("requires string as left") {
        return Some(format!("Only a string can be looked for inside a string.{values}"));
    } else {
        return None;
    };
    let advice = match (left, right) {
        _ if left == right && verb == "compare" => {
            return Some(format!(
                "Python does not know how to put two `{left}` objects in order. Compare one of their fields, or give a `key=`."
            ));
        }
        ("str", "int" | "float") if verb == "join" => {
            " To join them, use an f-string or `str(...)` on the number; to add them, use `int(...)` on the text."
        }
        ("str", "int" | "float" | "str") | ("int" | "float", "str") => scene.number_from_text(),
        ("list", _) if verb == "join" => " To add one item, use `append`.",
        _ if message.contains("function") || message.contains("method") => " Did you forget the `()` that calls it?",
        _ => "",
    };
    Some(format!("Python cannot {verb} {} and {}.{values}{advice}", in_words(left), in_words(right)))
}

fn brackets(scene: &Scene) -> Option<String> {
    let message = scene.message;
    if !scene.line().contains('[') && (message.ends_with("is not subscriptable") || message.contains("support item")) {
        return Some(format!(
            "This function needs a list, but it was given {}. `list(...)` makes one.",
            in_words(scene.quoted(0)?)
        ));
    }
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
        Some(format!("{subject} is {kind}, so nothing can be picked from it with `[ ]`.{advice}"))
    } else if message.contains("support item") {
        Some(format!(
            "{subject} is {}, whose items cannot be changed. Build a new one, or use a list.",
            in_words(scene.quoted(0)?)
        ))
    } else {
        None
    }
}

fn call(scene: &Scene) -> Option<String> {
    let message = scene.message;
    if message.ends_with("is not callable") {
        let callee = scene
            .failure
            .place
            .as_ref()
            .and_then(|place| place.text().split('(').next())
            .filter(|name| !name.is_empty());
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
    } else if let [takes, given] = numbers[..]
        && problem.contains("positional")
    {
        let advice = if function.contains('.')
            && given == takes + 1
            && !scene.source().contains(&format!("def {}(self", function.rsplit('.').next()?))
        {
            " A method is also given its object: is `self` missing from its `def`?"
        } else if function.contains('.') {
            " The object itself counts as one."
        } else {
            ""
        };
        Some(format!("`{function}` takes {}, but was given {given}.{advice}", crate::text::count(takes, "argument")))
    } else if problem.starts_with("takes from")
        || problem.starts_with("takes at")
        || problem.starts_with("takes exactly")
    {
        Some(format!("`{function}` was given the wrong number of values: it {problem}."))
    } else if problem.starts_with("argument must be str") {
        Some(format!(
            "`{function}` takes only text.{} Use `str(...)` or an f-string.",
            scene.values(&scene.parts(&[SiteKind::Call]))
        ))
    } else if problem.contains("unexpected keyword") {
        Some(format!("`{function}` has no parameter called `{}`.", scene.quoted(0)?))
    } else if problem.starts_with("takes no arguments") {
        Some(format!(
            "`{function}` takes no arguments. If it is your class, check that `__init__` has two underscores on each side."
        ))
    } else {
        None
    }
}

fn usage(scene: &Scene) -> Option<String> {
    let message = scene.message;
    let values = scene.values(&scene.parts(&[SiteKind::Call, SiteKind::Loop, SiteKind::Statement]));
    Some(if let Some(rest) = message.strip_prefix("cannot unpack non-iterable ") {
        format!(
            "There are several names on the left, but on the right only {}.{values}",
            in_words(rest.split(' ').next()?)
        )
    } else if message.contains("iterable") && scene.line().contains("+=") {
        "`+=` joins a list to another list. To add one item, use `append`.".to_owned()
    } else if message.contains("iterable") {
        let advice = match scene.quoted(0)? {
            "int" if scene.line().contains("for ") => " To count up to a number, use `range(...)`.",
            "function" | "method" => " Did you forget the `()` that calls it?",
            _ => "",
        };
        format!("Python cannot go through {} item by item.{values}{advice}", in_words(scene.quoted(0)?))
    } else if message.contains("has no len()") {
        format!("`len` counts items, and {} has none.{values}", in_words(scene.quoted(0)?))
    } else if message.contains("cannot be interpreted as an integer") {
        let advice = match scene.quoted(0)? {
            "str" => scene.number_from_text(),
            "float" => " `//` divides to a whole number.",
            "list" => " For the number of its items, use `len(...)`.",
            _ => "",
        };
        format!(
            "A {}number is needed, not {}.{values}{advice}",
            if message.ends_with("float") { "" } else { "whole " },
            in_words(scene.quoted(0)?)
        )
    } else if message.contains("unhashable type") {
        let key = scene.base_and_key(&[SiteKind::Subscript, SiteKind::Target]).and_then(|(_, key)| key);
        format!(
            "A dictionary's key or a set's member must be something that cannot change.{} Use a tuple in place of a list.",
            scene.values(key.as_slice())
        )
    } else if message.starts_with("sequence item") {
        format!("`join` joins only strings.{values} Use `str(...)` on each item first.")
    } else if ["real number", "__round__", "bad operand type", "int() argument"]
        .iter()
        .any(|sign| message.contains(sign))
    {
        format!(
            "A number is needed here.{values}{}",
            if message.contains("str") && !message.contains("int()") { scene.number_from_text() } else { "" }
        )
    } else if message.contains("returned non-string") {
        "`__str__` and `__repr__` must `return` a string, not print one.".to_owned()
    } else if scene.line().contains("super.") {
        "`super` must be called first: write `super().__init__(...)`.".to_owned()
    } else if message.contains("argument") && message.contains("got") {
        "This call has the wrong number of values in its brackets.".to_owned()
    } else {
        return (!values.is_empty()).then(|| format!("A value is not the kind of thing this line needs.{values}"));
    })
}
