//! Reads YAML. The library is no longer maintained, so only this file knows it.

use std::cell::Cell;

use serde::de::{self, DeserializeOwned, DeserializeSeed};
use serde_yaml::Value;

use super::Fault;
use crate::text;
use crate::words::t;

/// The most that a file may come to with its aliases written out, in bytes.
const LARGEST_EXPANSION: usize = 10_000_000;
/// Each costs a reading of the file.
const MOST_SUSPECTS: usize = 50;
const STAND_IN: char = '\u{e000}';

pub fn parse<T: DeserializeOwned>(file: &str, source: &str) -> Result<T, Fault> {
    // The library's messages say nothing useful about a tab, and Notepad makes them easy to type.
    let tabbed = (1..).zip(source.lines()).find(|(_, line)| line.starts_with('\t') && !line.trim().is_empty());
    let tabbed = tabbed.map(|(line, _)| (line, t!("fault-tab")));
    let fenced = source.starts_with("```").then(|| (1, t!("fault-fence")));
    // A no-break space from a web page looks like the space that YAML needs.
    let source = source.replace('\u{a0}', " ");
    limit_aliases(&source).and_then(|()| serde_yaml::from_str(&source)).map_err(|error| {
        let whole = error.to_string();
        // The parser notices an unfinished key or quote only further on, but says where it began.
        let began = whole
            .split_once("while scanning")
            .and_then(|(_, rest)| rest.split("at line ").nth(1)?.split(' ').next()?.parse().ok());
        let line = began.unwrap_or(error.location().map_or(1, |location| location.line() as u32));
        let message = whole.split(" at line ").next().unwrap_or(&whole);
        let (line, message) = match fenced.or(tabbed) {
            Some(found) => found,
            None => (line, unknown_word(message).unwrap_or_else(|| with_advice(message))),
        };
        Fault::new(file, line, message)
    })
}

pub fn write(content: &impl serde::Serialize) -> anyhow::Result<String> {
    Ok(serde_yaml::to_string(content)?)
}

/// Adds an item to the list under a top-level key, and leaves the rest as its author wrote it. `item` may have
/// several lines. `None` if the list is written in a way that this cannot add to.
pub fn append(source: &str, key: &str, item: &str) -> Option<String> {
    let mut lines: Vec<_> = source.lines().map(str::to_owned).collect();
    let at = lines.iter().position(|line| line.starts_with(&format!("{key}:")))?;
    if lines[at].split('#').next()?.contains('[') {
        let end = lines[at].find(']').filter(|_| !item.contains('\n'))?;
        let before = lines[at][..end].trim_end().trim_end_matches(',');
        lines[at] = format!("{before}{}{item}{}", if before.ends_with('[') { "" } else { ", " }, &lines[at][end..]);
    } else {
        let block = lines[at + 1..].iter().take_while(|line| !line.starts_with(char::is_alphabetic));
        let indent = block.clone().find(|line| line.trim_start().starts_with('-'))?.split('-').next()?.to_owned();
        let end = at + 1 + block.count();
        lines.insert(end, format!("{indent}- {}", item.replace('\n', &format!("\n{indent}  "))));
    }
    Some(lines.join("\n") + "\n")
}

/// A warning for each text that ends early, because YAML took a `#` in it for the start of a comment.
pub fn cut_by_comments(file: &str, source: &str) -> Vec<Fault> {
    let read = |source: &str| limit_aliases(source).and_then(|()| serde_yaml::from_str::<Value>(source)).ok();
    let mut warnings = Vec::new();
    let mut whole = None;
    for (at, _) in source.match_indices(" #").filter(|&(at, _)| may_be_meant_as_text(source, at)).take(MOST_SUSPECTS) {
        // In quotes or in a block the `#` is text already, and another character in its place changes only that.
        let kept = read(&format!("{} {STAND_IN}{}", &source[..at], &source[at + 2..]));
        let cut = whole.get_or_insert_with(|| read(source)).as_ref();
        if let Some(text) = cut.zip(kept.as_ref()).and_then(|(cut, kept)| shortened(cut, kept)) {
            let message = t!("fault-comment", text = text.to_string());
            warnings.push(Fault::new(file, text::line_of(source, at), message).into_warning());
        }
    }
    warnings
}

/// A comment is set off by two spaces, or follows a name or a finished sentence and begins with a space.
fn may_be_meant_as_text(source: &str, at: usize) -> bool {
    let before = source[..at].rsplit('\n').next().unwrap_or_default();
    let value = before.rsplit(": ").next().unwrap_or(before).trim_start_matches([' ', '-']);
    let is_label = before.trim_start().starts_with("title:");
    let is_mid_sentence = value.contains(' ') && !is_label && !value.ends_with(['.', '?', '!']);
    !value.is_empty()
        && !value.ends_with(' ')
        && (is_mid_sentence || !source[at + 2..].starts_with(char::is_whitespace))
}

/// The string of `cut` that goes on further in `kept`.
fn shortened<'a>(cut: &'a Value, kept: &Value) -> Option<&'a str> {
    match (cut, kept) {
        (Value::String(cut), Value::String(kept)) => (*cut != kept.replace(STAND_IN, "#")).then_some(cut),
        (Value::Sequence(cut), Value::Sequence(kept)) => cut.iter().zip(kept).find_map(|(a, b)| shortened(a, b)),
        (Value::Mapping(cut), Value::Mapping(kept)) => {
            cut.values().zip(kept.values()).find_map(|(a, b)| shortened(a, b))
        }
        _ => None,
    }
}

/// Rewords "unknown field `x`, expected one of `a`, `b`".
fn unknown_word(message: &str) -> Option<String> {
    let (what, rest) = (message.split_once("unknown field ").map(|(_, rest)| ("key", rest)))
        .or_else(|| message.split_once("unknown variant ").map(|(_, rest)| ("value", rest)))?;
    let mut words = rest.split('`').skip(1).step_by(2);
    let (unknown, known): (_, Vec<_>) = (words.next()?, words.collect());
    Some(unknown_among(what, unknown, &known))
}

/// `what` is "key" or "value".
pub fn unknown_among(what: &str, word: &str, known: &[&str]) -> String {
    let fault = t!("fault-unknown-word", what = what, word = word);
    match text::nearest(word, known.iter().copied()) {
        Some(near) => t!("fault-meant", fault = fault, near = near),
        None => t!("fault-known-words", fault = fault, known = known.join(", ")),
    }
}

fn with_advice(message: &str) -> String {
    let needs_quotes =
        ["mapping values are not allowed", "cannot start any token", "invalid type: map, expected a string"];
    if needs_quotes.iter().any(|sign| message.contains(sign)) {
        t!("fault-needs-quotes", message = message.to_string())
    } else {
        message.to_owned()
    }
}

/// The library limits how often aliases are followed, but not how much each one stands for.
fn limit_aliases(source: &str) -> serde_yaml::Result<()> {
    if !source.contains('&') {
        return Ok(());
    }
    Allowance(&Cell::new(LARGEST_EXPANSION)).deserialize(serde_yaml::Deserializer::from_str(source))
}

/// Walks a document without keeping it, and fails once these bytes are spent.
#[derive(Clone, Copy)]
struct Allowance<'a>(&'a Cell<usize>);

impl Allowance<'_> {
    fn spend<E: de::Error>(self, bytes: usize) -> Result<(), E> {
        let refuse = || E::custom(t!("fault-aliases", most = (LARGEST_EXPANSION / 1_000_000)));
        self.0.get().checked_sub(bytes).map(|left| self.0.set(left)).ok_or_else(refuse)
    }
}

impl<'de> DeserializeSeed<'de> for Allowance<'_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, value: D) -> Result<(), D::Error> {
        self.spend(2)?;
        value.deserialize_any(self)
    }
}

macro_rules! visit_scalars {
    ($($method:ident: $kind:ty),*) => {
        $(fn $method<E: de::Error>(self, value: $kind) -> Result<(), E> {
            self.spend(value.to_string().len())
        })*
    };
}

impl<'de> de::Visitor<'de> for Allowance<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("a value without a tag")
    }

    visit_scalars!(visit_str: &str, visit_bool: bool, visit_f64: f64);
    visit_scalars!(visit_i64: i64, visit_u64: u64, visit_i128: i128, visit_u128: u128);

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_none<E: de::Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(self)?.is_some() {}
        Ok(())
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while entries.next_entry_seed(self, self)?.is_some() {}
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::append;

    #[test]
    fn a_list_is_added_to_as_its_author_wrote_it() {
        for (source, expected) in [
            ("all: [a]  # [x]\nz: 1", Some("all: [a, b]  # [x]\nz: 1\n")),
            ("all: []\n", Some("all: [b]\n")),
            ("all:\n- a\nz: 1\n", Some("all:\n- a\n- b\nz: 1\n")),
            ("all:\n    # Why.\n    - a\n", Some("all:\n    # Why.\n    - a\n    - b\n")),
            ("all: [\n  a]\n", None),
        ] {
            assert_eq!(append(source, "all", "b").as_deref(), expected);
        }
    }
}
