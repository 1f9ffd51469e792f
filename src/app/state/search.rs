//! Finding a piece of text in a file.

use std::ops::Range;

use crate::recording::Direction;
use crate::syntax::is_word;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    pub text: String,
    pub matches_case: bool,
    pub is_whole_word: bool,
}

#[derive(Default)]
pub struct Search {
    pub query: Query,
    /// `None` while only finding.
    pub replacement: Option<String>,
    pub wants_focus: bool,
    /// The next match is then sought.
    pub has_replaced: bool,
    found: Vec<Range<usize>>,
    /// What those were found by, and in.
    searched: (Query, String),
}

impl Query {
    /// The length of a match at the start of `rest`.
    fn length_in(&self, rest: &str) -> Option<usize> {
        let mut others = rest.chars();
        let is_same =
            |own: char, other: char| own == other || !self.matches_case && own.to_lowercase().eq(other.to_lowercase());
        self.text
            .chars()
            .all(|own| others.next().is_some_and(|other| is_same(own, other)))
            .then(|| rest.len() - others.as_str().len())
    }

    fn find_in(&self, text: &str) -> Vec<Range<usize>> {
        let mut found: Vec<Range<usize>> = Vec::new();
        for (start, _) in text.char_indices().filter(|_| !self.text.is_empty()) {
            if let Some(end) = self.length_in(&text[start..]).map(|length| start + length)
                && found.last().is_none_or(|last| last.end <= start)
                && !(self.is_whole_word && (text[..start].ends_with(is_word) || text[end..].starts_with(is_word)))
            {
                found.push(start..end);
            }
        }
        found
    }
}

impl Search {
    /// True if the query has changed.
    pub fn update(&mut self, text: &str) -> bool {
        let is_new = self.searched.0 != self.query;
        if is_new || self.searched.1 != text {
            self.found = self.query.find_in(text);
            self.searched = (self.query.clone(), text.to_owned());
        }
        is_new
    }

    pub fn found(&self) -> &[Range<usize>] {
        &self.found
    }

    /// The first match from a place on, or the last before it. It goes round at either end.
    pub fn beside(&self, at: usize, direction: Direction) -> Option<Range<usize>> {
        let (before, after) = self.found.split_at(self.found.partition_point(|span| span.start < at));
        match direction {
            Direction::Forward => after.first().or(before.first()).cloned(),
            Direction::Back => before.last().or(after.last()).cloned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_whole_words_are_choices() {
        let text = "Żółw żółw żółwie aaa";
        let found = |wanted: &str, matches_case, is_whole_word| {
            let query = Query { text: wanted.to_owned(), matches_case, is_whole_word };
            query.find_in(text).into_iter().map(|span| span.start).collect::<Vec<_>>()
        };
        assert_eq!(found("żółw", false, false), [0, 8, 16]);
        assert_eq!(found("żółw", true, false), [8, 16]);
        assert_eq!(found("żółw", false, true), [0, 8]);
        assert_eq!(found("aa", false, false), [26]);
        assert_eq!(found("", false, false), [0; 0]);
    }
}
