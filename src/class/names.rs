//! People's names, and the names that browsers, file managers and Moodle give to their files.

use std::cmp::Ordering;
use std::sync::LazyLock;

use icu_collator::options::{CollatorOptions, Strength};
use icu_collator::preferences::CollationNumericOrdering;
use icu_collator::{Collator, CollatorBorrowed, CollatorPreferences};

static COLLATOR: LazyLock<CollatorBorrowed<'static>> = LazyLock::new(|| {
    let mut preferences = CollatorPreferences::default();
    preferences.numeric_ordering = Some(CollationNumericOrdering::True);
    let mut options = CollatorOptions::default();
    options.strength = Some(Strength::Primary);
    Collator::try_new(preferences, options).expect("the root order is compiled in")
});

/// Letter by letter, whatever the capitals and accents, and with 2 before 10.
pub fn order(first: &str, second: &str) -> Ordering {
    COLLATOR.compare(first, second).then_with(|| first.cmp(second))
}

pub fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Only its letters and digits, without capitals.
pub fn squashed(text: &str) -> String {
    words(text).collect::<String>().to_lowercase()
}

pub fn is_same_word(first: &str, second: &str) -> bool {
    COLLATOR.compare(first, second).is_eq()
}

/// Whether every word of `short` is in `long`.
pub fn is_part_of(short: &str, long: &str) -> bool {
    words(short).next().is_some() && words(short).all(|word| words(long).any(|other| is_same_word(word, other)))
}

/// `Nowak, Ola`, `ola.nowak` and `NowakOla` are all Ola Nowak.
pub fn is_same(first: &str, second: &str) -> bool {
    let is_joined = |joined: &str, apart: &str| {
        let (joined, mut apart): (String, Vec<_>) = (words(joined).collect(), words(apart).collect());
        (0..apart.len()).any(|_| {
            apart.rotate_left(1);
            is_same_word(&joined, &apart.concat())
        })
    };
    is_part_of(first, second) && is_part_of(second, first) || is_joined(first, second) || is_joined(second, first)
}

/// The name that a copy was made of, and the number of the copy: 0 for the original.
pub fn without_copy_mark(name: &str) -> (&str, u32) {
    let numbered = name.strip_suffix(')').and_then(|rest| rest.rsplit_once('('));
    if let Some((original, Ok(number))) =
        numbered.map(|(original, number)| (original.trim_end(), number.parse::<u32>()))
        && !original.is_empty()
    {
        return (without_copy_mark(original).0, number);
    }
    let copied = [" - Copy", " copy"].iter().find_map(|mark| {
        let (original, number) = name.rsplit_once(mark)?;
        Some((original, if number.is_empty() { 1 } else { number.trim().parse().ok()? }))
    });
    copied.unwrap_or((name, 0))
}

/// `Name_id_assignsubmission_file`, perhaps with a file's name after it.
pub struct Moodle<'a> {
    pub student: &'a str,
    pub id: &'a str,
    pub file: &'a str,
}

impl<'a> Moodle<'a> {
    pub fn parse(name: &'a str) -> Option<Self> {
        let (who, what) = name.split_once("_assignsubmission_")?;
        let (student, id) = who.rsplit_once('_')?;
        // The whole folder may have been zipped.
        let file = what.split_once('_').map(|(_, file)| file).filter(|file| !file.starts_with('.')).unwrap_or_default();
        (!student.is_empty()).then_some(Self { student, id, file })
    }
}
