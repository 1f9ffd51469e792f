//! Translates what an exercise's `check.py` says, which is known only once it has run.

use std::collections::BTreeMap;

/// Wordings and their translations. A `{field}` in one stands for any text.
#[derive(Clone, Debug, Default)]
pub struct Phrases(BTreeMap<String, String>);

/// Plain text and the names of fields, in turn.
fn parts(phrase: &str) -> impl Iterator<Item = &str> {
    phrase.split(['{', '}'])
}

pub fn fields(phrase: &str) -> impl Iterator<Item = &str> {
    parts(phrase).skip(1).step_by(2)
}

/// What stands in each field of the phrase, if the text is that phrase.
fn filling<'a>(phrase: &'a str, text: &'a str) -> Option<BTreeMap<&'a str, &'a str>> {
    let parts: Vec<_> = parts(phrase).collect();
    let (mut rest, mut filled) = (text.strip_prefix(parts[0])?, BTreeMap::new());
    let (pairs, _) = parts[1..].as_chunks();
    for (number, [field, after]) in (1..).zip(pairs) {
        let (value, more) =
            if number == pairs.len() { (rest.strip_suffix(after)?, "") } else { rest.split_once(after)? };
        filled.insert(*field, value);
        rest = more;
    }
    rest.is_empty().then_some(filled)
}

impl Phrases {
    pub fn new(mut phrases: BTreeMap<String, String>) -> Self {
        phrases.retain(|_, translated| !translated.trim().is_empty());
        Self(phrases)
    }

    /// What fills a field may be a phrase too. Any other text stays as it is.
    pub fn sentence(&self, text: &str) -> String {
        let filled = |(phrase, translated): (&String, &String)| {
            let filled = filling(phrase, text).filter(|filled| filled.values().all(|it| it.len() < text.len()))?;
            let part = |(index, part): (usize, &str)| match filled.get(part).filter(|_| index % 2 == 1) {
                Some(value) => self.sentence(value),
                None => part.to_owned(),
            };
            Some(parts(translated).enumerate().map(part).collect())
        };
        // The phrase that leaves least to its fields fits best.
        let fitting = self.0.iter().filter(|(phrase, _)| filling(phrase, text).is_some());
        let best = fitting.max_by_key(|(phrase, _)| parts(phrase).step_by(2).map(str::len).sum::<usize>());
        best.and_then(filled).unwrap_or_else(|| text.to_owned())
    }

    /// Translates the strings within a value, as Python writes it.
    pub fn value(&self, written: &str) -> String {
        let part = |(index, part): (usize, &str)| if index % 2 == 1 { self.sentence(part) } else { part.to_owned() };
        written.split('\'').enumerate().map(part).collect::<Vec<_>>().join("'")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fields_may_move_and_hold_phrases_of_their_own() {
        let pairs = [
            ("That gives {ends[yours]}, not {best}.", "Niet {best}, maar {ends[yours]}."),
            ("a win for {mark}", "winst voor {mark}"),
            ("a win for {mark} at once", "meteen winst voor {mark}"),
            ("a draw", "gelijkspel"),
            ("{all}", "{all}!"),
        ];
        let phrases = Phrases::new(pairs.map(|(phrase, other)| (phrase.to_owned(), other.to_owned())).into());
        let said = phrases.sentence("That gives a draw, not a win for X at once.");
        assert_eq!(said, "Niet meteen winst voor X, maar gelijkspel.");
        assert_eq!(phrases.sentence("a drawer"), "a drawer");
        assert_eq!(phrases.value("('a draw', 'other', 3)"), "('gelijkspel', 'other', 3)");
    }
}
