//! Which parts of a text run from right to left, and in what order they are then seen.

use std::ops::Range;

use unicode_bidi::{BidiClass, BidiInfo, Level, ParagraphBidiInfo, bidi_class};

/// A word that runs from right to left, or a sign between such words, or all that lies between those.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stretch {
    pub bytes: Range<usize>,
    pub level: Level,
    pub is_word: bool,
}

fn is_right_to_left(letter: char) -> bool {
    letter >= '\u{590}' && matches!(bidi_class(letter), BidiClass::R | BidiClass::AL)
}

pub fn has_right_to_left(text: &str) -> bool {
    !text.is_ascii() && text.chars().any(|letter| is_right_to_left(letter) || is_arabic_digit(letter))
}

/// A number runs from left to right, but a shaper that is given several of these turns them round.
fn is_arabic_digit(letter: char) -> bool {
    matches!(letter, '\u{660}'..='\u{669}' | '\u{6f0}'..='\u{6f9}')
}

/// A letter that runs from right to left, or a mark on one.
pub fn is_in_turned_word(letter: char) -> bool {
    is_right_to_left(letter) || bidi_class(letter) == BidiClass::NSM
}

/// What lies between quotes and line breaks. A quote inside a word is part of its spelling.
fn passages(text: &str) -> Vec<Range<usize>> {
    let (mut passages, mut start) = (Vec::new(), 0);
    for (at, mark) in text.match_indices(['"', '\'', '\n']) {
        if mark == "\n" || !(text[..at].ends_with(is_right_to_left) && text[at + 1..].starts_with(is_right_to_left)) {
            passages.push(start..at);
            start = at + 1;
        }
    }
    passages.push(start..text.len());
    passages
}

/// The whole text, in the order that it is written. Each string takes its direction from its own first letter, so
/// the code around it, and the order of a list's items, stay as they are.
pub fn stretches(text: &str) -> Vec<Stretch> {
    let mut levels = vec![Level::ltr(); text.len()];
    for passage in passages(text).into_iter().filter(|passage| has_right_to_left(&text[passage.clone()])) {
        let words = text[passage.clone()].trim_start_matches([' ', '\t', '#']);
        let start = passage.end - words.len();
        let found = ParagraphBidiInfo::new(words.trim_end_matches([' ', '\t', '\r', '(', '[', '{']), None).levels;
        levels[start..start + found.len()].copy_from_slice(&found);
    }
    let mut stretches = Vec::<Stretch>::new();
    for (at, letter) in text.char_indices() {
        let (level, end) = (levels[at], at + letter.len_utf8());
        let is_word = level.is_rtl() && is_in_turned_word(letter);
        let goes_on = is_word || level.is_ltr() && !is_arabic_digit(letter) && !text[..at].ends_with(is_arabic_digit);
        match stretches.last_mut() {
            Some(last) if goes_on && (last.level, last.is_word) == (level, is_word) => last.bytes.end = end,
            _ => stretches.push(Stretch { bytes: at..end, level, is_word }),
        }
    }
    stretches
}

impl Stretch {
    /// What to set. A bracket among words that run from right to left faces the other way.
    pub fn text(&self, whole: &str) -> String {
        let mirrored = |letter: char| {
            let other = unicode_bidi_mirroring::get_mirrored(letter).filter(|_| self.level.is_rtl());
            other.filter(|other| other.len_utf8() == letter.len_utf8()).unwrap_or(letter)
        };
        whole[self.bytes.clone()].chars().map(mirrored).collect()
    }
}

/// The indices of the parts of one row, from left to right.
pub fn visual_order(levels: &[Level]) -> Vec<usize> {
    BidiInfo::reorder_visual(levels)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Capitals stand for Hebrew letters.
    fn seen(written: &str) -> String {
        let shift = |text: &str, from: char, to: char| -> String {
            let moved = |letter: char| (letter as u32).checked_sub(from as u32).filter(|place| *place < 26);
            text.chars().map(|it| moved(it).and_then(|place| char::from_u32(to as u32 + place)).unwrap_or(it)).collect()
        };
        let text = shift(written, 'A', 'א');
        let all = stretches(&text);
        let order = visual_order(&all.iter().map(|stretch| stretch.level).collect::<Vec<_>>());
        let set =
            |it: &Stretch| if it.level.is_rtl() { it.text(&text).chars().rev().collect() } else { it.text(&text) };
        shift(&order.into_iter().map(|index| set(&all[index])).collect::<String>(), 'א', 'A')
    }

    #[test]
    fn a_string_is_turned_round_and_the_code_around_it_is_not() {
        for (written, expected) in [
            ("a = \"AB CD!\"  # EF GH", "a = \"!DC BA\"  # HG FE"),
            ("['AB', 'CD', 12]", "['BA', 'DC', 12]"),
            ("AB 12 (CD) ef", "ef (DC) 12 BA"),
            ("AB CD ['EF']", "DC BA ['FE']"),
            ("say AB CD, now", "say DC BA, now"),
            ("'AB\"C DE'", "'ED C\"BA'"),
            ("AB CD\nEF GH", "DC BA\nHG FE"),
        ] {
            assert_eq!(seen(written), expected);
        }
    }
}
