//! Text: reading and writing saved files, and finding what a slip was meant to be.

mod direction;
mod query;
mod saved;

pub use direction::{Stretch, has_right_to_left, is_in_turned_word, stretches, visual_order};
pub use query::{Query, fold};
pub use saved::{Form, LARGEST_SOURCE, as_utf8, decode, decode_file, read, read_with_form};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use unicode_security::skeleton;
use unicode_width::UnicodeWidthChar;

/// The line, from 1, that a byte is on.
pub fn line_of(text: &str, offset: usize) -> u32 {
    1 + memchr::memchr_iter(b'\n', &text.as_bytes()[..offset.min(text.len())]).count() as u32
}

/// How many bytes two texts have in common at their start, and then at their end.
pub fn common_ends(old: &str, new: &str) -> (usize, usize) {
    const BLOCK: usize = 256;
    let (old, new) = (old.as_bytes(), new.as_bytes());
    let is_same = |(old, new): &(&[u8], &[u8])| old == new && old.len() == BLOCK;
    let head = old.chunks(BLOCK).zip(new.chunks(BLOCK)).take_while(is_same).count() * BLOCK;
    let head = head + old[head..].iter().zip(&new[head..]).take_while(|(old, new)| old == new).count();
    let (old, new) = (&old[head..], &new[head..]);
    let tail = old.rchunks(BLOCK).zip(new.rchunks(BLOCK)).take_while(is_same).count() * BLOCK;
    let rest = old.iter().rev().skip(tail).zip(new.iter().rev().skip(tail));
    (head, tail + rest.take_while(|(old, new)| old == new).count())
}

/// The room that a text needs in the code font, where a Chinese character or an emoji takes that of two letters.
pub fn columns(text: &str) -> usize {
    text.chars().map(columns_of).sum()
}

pub fn columns_of(letter: char) -> usize {
    letter.width().unwrap_or(1).max(1)
}

/// In columns.
pub fn longest_line(text: &str) -> usize {
    text.lines().map(columns).max().unwrap_or(0)
}

/// An ideograph, or the punctuation that goes with them.
pub fn is_chinese(letter: char) -> bool {
    matches!(letter, '\u{3001}'..='\u{303f}' | '\u{3400}'..='\u{9fff}' | '\u{ff01}'..='\u{ff60}')
}

pub fn sentences(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(". ").flat_map(|part| part.split_inclusive('。'))
}

/// The first 16 hex digits of the SHA-256 of some texts, with a zero byte between each two.
pub fn digest(texts: &[&str]) -> String {
    Sha256::digest(texts.join("\0"))[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A character of `typed` that is not in `meant`, and the one in `meant` that it only looks like.
pub fn lookalike(typed: &str, meant: &str) -> Option<(char, char)> {
    let shape = |character: char| skeleton(character.encode_utf8(&mut [0; 4])).collect::<String>();
    let mut strangers = typed.chars().filter(|&character| !character.is_ascii() && !meant.contains(character));
    strangers.find_map(|stranger| {
        let twins = || meant.chars().filter(|&other| shape(other) == shape(stranger));
        Some((
            stranger,
            twins().find(|twin| twin.is_alphabetic() == stranger.is_alphabetic()).or_else(|| twins().next())?,
        ))
    })
}

/// The candidate that `word` is most likely a slip for.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let distance = |candidate: &str| strsim::damerau_levenshtein(&word.to_lowercase(), &candidate.to_lowercase());
    let allowed = word.chars().count().div_ceil(3).min(3) - usize::from(word.chars().count() == 1);
    candidates
        .into_iter()
        .filter(|candidate| *candidate != word && distance(candidate) <= allowed)
        .min_by_key(|candidate| distance(candidate))
}

/// Text for HTML or SVG. XML has no way to write a control character.
pub fn escape_markup(text: &str) -> String {
    let text = text.replace(
        |it: char| {
            it.is_control() && !it.is_ascii_whitespace() || it == '\u{c}' || matches!(it, '\u{fffe}' | '\u{ffff}')
        },
        "\u{fffd}",
    );
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Text for a cell of a CSV file. A spreadsheet would take some for a formula.
pub fn escape_cell(cell: &str) -> String {
    let looks_like_formula = cell.trim_start_matches(' ').starts_with(['=', '+', '-', '@', '\t', '\r', '\n']);
    if looks_like_formula { format!("'{cell}") } else { cell.to_owned() }
}

/// The name itself if it is free, or else the first that is of `name 2`, `name 3` and so on.
pub fn free_name(name: &str, separator: char, mut is_free: impl FnMut(&str) -> bool) -> String {
    let (mut tried, mut number) = (name.to_owned(), 1);
    while !is_free(&tried) {
        number += 1;
        tried = format!("{name}{separator}{number}");
    }
    tried
}

/// At most `limit` columns, ending in an ellipsis if anything was cut.
pub fn shorten(text: &str, limit: usize) -> String {
    let end_of = |limit: usize| {
        let mut taken = 0;
        text.find(|letter| {
            taken += columns_of(letter);
            taken > limit
        })
    };
    match end_of(limit).and_then(|_| end_of(limit.saturating_sub(1))) {
        Some(end) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// "1 item", "2 items".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// What a variant of a plain enum is called in files, such as `predict-output`.
pub fn variant_name(variant: impl Serialize) -> String {
    serde_json::json!(variant).as_str().unwrap_or_default().to_owned()
}

/// Just the version of a stored file, which decides how to read the rest.
#[derive(Deserialize)]
pub struct Version {
    pub format: u32,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_common_ends_do_not_overlap() {
        let long = "ab".repeat(400);
        assert_eq!(common_ends(&format!("{long}x{long}!"), &format!("{long}yz{long}!")), (800, 801));
        assert_eq!(common_ends(&long, &long.repeat(2)), (800, 0));
        assert_eq!(common_ends("", "a"), (0, 0));
    }
}
