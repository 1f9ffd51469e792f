//! Where a text's strings and comments are, and how its brackets pair up. It is quick enough for every keystroke,
//! and an unfinished text does it no harm. The parser's own lexer does not give places.

use std::ops::Range;

/// A bracket's partner is sought this many bytes away at most.
const REACH: usize = 10_000;
const PAIRS: [(u8, u8); 3] = [(b'(', b')'), (b'[', b']'), (b'{', b'}')];

pub struct Lexis<'a> {
    text: &'a str,
    /// The strings and comments. One that takes in whatever is typed at its end reaches a byte further.
    inert: Vec<Range<usize>>,
}

pub fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The letters, digits and underscores on both sides of a place.
pub fn word_at(text: &str, at: usize) -> Range<usize> {
    text[..at].trim_end_matches(is_word).len()..text.len() - text[at..].trim_start_matches(is_word).len()
}

pub fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |newline| newline + 1)
}

/// The quotation marks that a string begins with.
pub fn quotes(string: &str) -> &str {
    &string[..if string.starts_with("\"\"\"") || string.starts_with("'''") { 3 } else { 1 }]
}

fn end_of_string(text: &str, start: usize) -> usize {
    let (bytes, quotes) = (text.as_bytes(), quotes(&text[start..]).as_bytes());
    let mut at = start + quotes.len();
    while let Some(further) = bytes.get(at..).and_then(|rest| memchr::memchr3(b'\\', b'\n', quotes[0], rest)) {
        at += further;
        match bytes[at] {
            b'\\' => at += 2,
            b'\n' if quotes.len() == 1 => return at + 1,
            byte if byte == quotes[0] && bytes[at..].starts_with(quotes) => return at + quotes.len(),
            _ => at += 1,
        }
    }
    bytes.len() + 1
}

impl<'a> Lexis<'a> {
    pub fn of(text: &'a str) -> Self {
        let (mut inert, mut at) = (Vec::new(), 0);
        let opening = |rest| memchr::memchr3(b'#', b'"', b'\'', rest);
        while let Some(start) = text.as_bytes().get(at..).and_then(opening).map(|further| at + further) {
            at = match text.as_bytes()[start] {
                b'#' => text[start..].find('\n').map_or(text.len(), |length| start + length) + 1,
                _ => end_of_string(text, start),
            };
            inert.push(start..at);
        }
        Self { text, inert }
    }

    /// Where the string or comment begins that a place between two characters is inside.
    pub fn inside(&self, at: usize) -> Option<usize> {
        let span = self.inert.get(self.inert.partition_point(|span| span.end <= at))?;
        (span.start < at).then_some(span.start)
    }

    /// Whether what is typed at a place is code, as it is in the braces of an f-string too.
    pub fn takes_code(&self, at: usize) -> bool {
        self.inside(at).is_none_or(|start| {
            let prefix = self.text[word_at(self.text, start).start..start].to_lowercase();
            let is_formatted = matches!(prefix.as_str(), "f" | "rf" | "fr") && !self.text[start..].starts_with('#');
            is_formatted && self.text[start..at].rsplit_once('{').is_some_and(|(_, field)| !field.contains('}'))
        })
    }

    /// The bracket that the byte at a place is: which pair, and whether it opens.
    fn bracket(&self, at: usize) -> Option<(usize, bool)> {
        let byte = *self.text.as_bytes().get(at)?;
        let pair = PAIRS.iter().position(|&(open, close)| byte == open || byte == close)?;
        self.inside(at).is_none().then_some((pair, byte == PAIRS[pair].0))
    }

    /// The first bracket among `places` that has no partner among them, and faces the way they came.
    fn unpaired(&self, places: impl Iterator<Item = usize>, opens: bool) -> Option<usize> {
        let mut depth = 0;
        let mut brackets = places.take(REACH).filter_map(|at| Some((at, self.bracket(at)?.1)));
        let (at, _) = brackets.find(|&(_, is_opening)| {
            depth += if is_opening == opens { -1 } else { 1 };
            depth < 0
        })?;
        Some(at)
    }

    /// The innermost bracket that is open at a place.
    pub fn open_at(&self, at: usize) -> Option<usize> {
        self.unpaired((0..at).rev(), true)
    }

    /// The bracket before a place or else the one after it, and its partner if it has one.
    pub fn pair_at(&self, at: usize) -> Option<(usize, Option<usize>)> {
        let beside = at.checked_sub(1).into_iter().chain([at]);
        let (own, (pair, opens)) = beside.into_iter().find_map(|at| Some((at, self.bracket(at)?)))?;
        let partner = if opens { self.unpaired(own + 1..self.text.len(), false) } else { self.open_at(own) };
        Some((own, partner.filter(|&partner| self.bracket(partner) == Some((pair, !opens)))))
    }

    /// The operand that ends at a place, such as `rooms[2].doors()` or `"text"`.
    pub fn operand_before(&self, end: usize) -> &'a str {
        let mut start = end;
        loop {
            while let Some(open) = start.checked_sub(1).filter(|&last| self.bracket(last).is_some_and(|it| !it.1)) {
                let Some(open) = self.open_at(open) else { return "" };
                start = open;
            }
            if self.text[..start].ends_with(['"', '\'']) {
                start = self.inside(start - 1).unwrap_or(start);
            }
            start = word_at(self.text, start).start;
            if !self.text[..start].ends_with('.') {
                return &self.text[start..end];
            }
            start -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `|` marks the place.
    fn at<T>(marked: &str, ask: impl FnOnce(Lexis, usize) -> T) -> T {
        ask(Lexis::of(&marked.replace('|', "")), marked.find('|').unwrap())
    }

    #[test]
    fn strings_and_comments_take_no_code() {
        for text in ["'a|'", "'a|", "# a|", "#|\n", "\"\"\"\n'a\"\n|", "'a\\'|'", "f'{a}|'", "'{a|", "'ż\\ż|"] {
            assert!(!at(text, |lexis, at| lexis.takes_code(at)), "{text}");
        }
        for text in ["|'a'", "'a'|", "'a\n|", "# '\n|", "'#' + |", "''|", "f'ż {a|}'", "'''a'''|"] {
            assert!(at(text, |lexis, at| lexis.takes_code(at)), "{text}");
        }
    }

    #[test]
    fn brackets_pair_up_across_strings_and_lines() {
        let pair = |text| at(text, |lexis, at| lexis.pair_at(at));
        assert_eq!(pair("f(')', # (\n [1])|"), Some((15, Some(1))));
        assert_eq!(pair("|[(1), 2]"), Some((0, Some(7))));
        assert_eq!(pair("(1]|"), Some((2, None)));
        assert_eq!(pair("f(|(1)"), Some((1, None)));
        assert_eq!(pair("'(|'"), None);
    }

    #[test]
    fn an_operand_takes_in_its_dots_and_brackets() {
        for (text, operand) in [("x = a.b[f(')')].ż|", "a.b[f(')')].ż"), ("1 + 'a b'|", "'a b'"), ("a)|", "")] {
            assert_eq!(at(text, |lexis, at| lexis.operand_before(at).to_owned()), operand);
        }
    }
}
