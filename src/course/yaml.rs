//! Reads YAML. The library is no longer maintained, so only this file knows it.

use serde::de::DeserializeOwned;

use super::Fault;
use crate::text;

pub fn parse<T: DeserializeOwned>(file: &str, source: &str) -> Result<T, Fault> {
    // The library's messages say nothing useful about a tab, and Notepad makes them easy to type.
    let tabbed = (1..).zip(source.lines()).find(|(_, line)| line.starts_with('\t') && !line.trim().is_empty());
    let tabbed = tabbed.map(|(line, _)| (line, "this line is indented with a tab; YAML needs spaces"));
    let fenced = source.starts_with("```").then_some((1, "delete the ``` lines around the text; they are not YAML"));
    // A no-break space from a web page looks like the space that YAML needs.
    serde_yaml::from_str(&source.replace('\u{a0}', " ")).map_err(|error| {
        let whole = error.to_string();
        // The parser notices an unfinished key or quote only further on, but says where it began.
        let began = whole
            .split_once("while scanning")
            .and_then(|(_, rest)| rest.split("at line ").nth(1)?.split(' ').next()?.parse().ok());
        let line = began.unwrap_or(error.location().map_or(1, |location| location.line() as u32));
        let message = whole.split(" at line ").next().unwrap_or(&whole);
        let (line, message) = match fenced.or(tabbed) {
            Some((line, cause)) => (line, cause.to_owned()),
            None => (line, unknown_word(message).unwrap_or_else(|| with_advice(message))),
        };
        Fault { file: file.to_owned(), line, message }
    })
}

/// Rewords "unknown field `x`, expected one of `a`, `b`".
fn unknown_word(message: &str) -> Option<String> {
    let (what, rest) = (message.split_once("unknown field ").map(|(_, rest)| ("key", rest)))
        .or_else(|| message.split_once("unknown variant ").map(|(_, rest)| ("value", rest)))?;
    let mut words = rest.split('`').skip(1).step_by(2);
    let (unknown, known): (_, Vec<_>) = (words.next()?, words.collect());
    Some(match text::nearest(unknown, known.iter().copied()) {
        Some(nearest) => format!("unknown {what} `{unknown}`; did you mean `{nearest}`?"),
        None => format!("unknown {what} `{unknown}`; the known ones are {}", known.join(", ")),
    })
}

fn with_advice(message: &str) -> String {
    let needs_quotes =
        ["mapping values are not allowed", "cannot start any token", "invalid type: map, expected a string"];
    if needs_quotes.iter().any(|sign| message.contains(sign)) {
        format!("{message}; put text in quotes if it contains `: ` or starts with a symbol")
    } else {
        message.to_owned()
    }
}
