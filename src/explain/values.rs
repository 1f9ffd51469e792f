//! Explains the errors that come from one unsuitable value.

use super::Scene;
use crate::recording::SiteKind;

pub fn explain(scene: &Scene) -> Option<String> {
    match scene.failure.kind.as_str() {
        "ZeroDivisionError" => {
            let parts = scene.parts(&[SiteKind::Operation, SiteKind::Statement]);
            let zero = parts.iter().rfind(|part| part.value.number() == Some(0.0));
            Some(format!("Nothing can be divided by zero.{}", scene.values(zero.copied().as_slice())))
        }
        "RecursionError" => {
            if scene.state.as_ref().is_some_and(|state| state.stack().nth(50).is_none()) {
                return Some("Some data here is nested too deeply for Python to work through.".to_owned());
            }
            let function = scene.state.as_ref().map_or_else(|| "A function".to_owned(), |state| format!("`{}`", state.frame(state.call).function));
            Some(format!("{function} keeps being called before its earlier calls have returned. It needs a case that stops, and each call must get closer to it."))
        }
        "FileNotFoundError" => Some(format!("There is no file `{}` in the program's folder. Check its spelling and its ending.", scene.quoted(0)?)),
        "RuntimeError" if scene.message.contains("during iteration") => {
            Some("The loop is going through something that grew or shrank meanwhile. Loop over a copy, made with `list(...)`.".to_owned())
        }
        "AssertionError" => {
            let values = scene.values(&scene.parts(&[SiteKind::Operation]));
            Some(format!("The condition after `assert` was false.{values}"))
        }
        "UnsupportedOperation" => Some("The file was not opened for that. Open it with `\"w\"` or `\"a\"` to write, and `\"r\"` to read.".to_owned()),
        "ValueError" => value(scene),
        _ => None,
    }
}

fn value(scene: &Scene) -> Option<String> {
    let message = scene.message;
    let after_colon = message.split_once(": ").map(|(_, text)| text);
    Some(if message.starts_with("invalid literal for int()") {
        let text = after_colon?;
        let advice = match text.trim_matches('\'') {
            "" => " It is empty: was Enter pressed with nothing typed?",
            number if number.parse::<f64>().is_ok() => " For a decimal number, use `float`.",
            _ => "",
        };
        format!("`int` needs text made of digits, but it got `{text}`.{advice}")
    } else if message.starts_with("could not convert string to float") {
        format!("`float` needs text that is a number, with a dot for decimals, but it got `{}`.", after_colon?)
    } else if message.contains("values to unpack") {
        let amount = if message.starts_with("too many") { "more" } else { "fewer" };
        let names = message.split("expected ").nth(1)?.split([',', ')']).next()?;
        let parts = scene.parts(&[SiteKind::Statement, SiteKind::Loop]);
        let is_dict = scene.line().contains("for ") && parts.iter().any(|part| scene.show(part.value).starts_with('{'));
        let advice = if is_dict { " For a dictionary's keys and values, loop over its `.items()`." } else { "" };
        format!("There are {names} names to fill, but {amount} values than that.{}{advice}", scene.values(&parts))
    } else if message.contains("empty range") {
        format!(
            "There is no number in that range: the first limit must not be above the second.{}",
            scene.values(&scene.parts(&[SiteKind::Call]))
        )
    } else if message.contains("Unknown format code") {
        format!(
            "This format is for a different kind of value; `.2f` and `d` need a number.{}",
            scene.values(&scene.parts(&[SiteKind::Operation]))
        )
    } else if message.contains("closed file") {
        "The file is closed. It stays open only inside its `with` block.".to_owned()
    } else if message.contains("not in list") || message.contains("not found") {
        let code = scene.code();
        let (owner, wanted) = code.split_once(".remove(").or_else(|| code.split_once(".index("))?;
        format!(
            "`{}` is not in `{owner}`.{} Test with `in` first.",
            wanted.strip_suffix(')')?,
            scene.values(&scene.call())
        )
    } else if message.contains("empty") {
        format!("There is nothing to choose from.{}", scene.values(&scene.parts(&[SiteKind::Call])))
    } else if message.contains("math domain") || message.contains("nonnegative") {
        format!("This function has no answer for that number.{}", scene.values(&scene.parts(&[SiteKind::Call])))
    } else {
        return None;
    })
}
