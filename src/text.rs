//! Reads saved files as text, and words things for people.

use std::path::Path;

use serde::{Deserialize, Serialize};

#[derive(Debug, thiserror::Error)]
#[error("line {0} is not UTF-8 text; save the file with the UTF-8 encoding")]
pub struct NotText(pub usize);

/// Decodes UTF-8, or UTF-16 with a byte-order mark, and gives every line a plain `\n` ending.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    match text.find(|character| character == '\0' || malformed && character == char::REPLACEMENT_CHARACTER) {
        Some(at) => Err(NotText(1 + text[..at].matches('\n').count())),
        None => Ok(text),
    }
}

/// The largest program or answer, in bytes.
pub const LARGEST_SOURCE: u64 = 2_000_000;

/// Reads a program or an answer.
pub fn read(path: &Path) -> anyhow::Result<String> {
    use anyhow::Context;

    let read = || {
        anyhow::ensure!(std::fs::metadata(path)?.len() <= LARGEST_SOURCE, "it is larger than 2 MB");
        Ok(decode(&std::fs::read(path)?)?)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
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

/// At most `limit` characters, ending in an ellipsis if any were cut.
pub fn shorten(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some(_) => text.chars().take(limit.saturating_sub(1)).chain(['…']).collect(),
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
