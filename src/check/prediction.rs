//! Judges a prediction against its key, by value and not by spelling.

use super::Key;
use crate::course::Prediction;
use crate::protocol::{Finding, Slip, Verdict};
use crate::syntax::{Literal, with_sets_sorted};
use crate::text;

pub fn judge(prediction: &Prediction, key: &Key, answer: &str) -> Verdict {
    if key.accepts(answer) {
        return Finding::Correct { cases: 1 }.into();
    }
    let mistake = prediction.wrong.iter().position(|(wrong, _)| key.is_same(wrong, answer));
    Verdict { mistake, ..Finding::Mispredicted(key.slip(answer)).into() }
}

/// Empty lines and spaces at the ends of lines cannot be seen, so they do not count.
pub(super) fn lines(text: &str) -> Vec<String> {
    text.lines().map(str::trim_end).filter(|line| !line.is_empty()).map(str::to_owned).collect()
}

/// Python may print a set's members in any order.
fn same_line(first: &str, second: &str) -> bool {
    first == second || first.len() == second.len() && with_sets_sorted(first) == with_sets_sorted(second)
}

fn same_lines(first: &[String], second: &[String]) -> bool {
    first.len() == second.len() && first.iter().zip(second).all(|(first, second)| same_line(first, second))
}

/// A typed value, whose quotes a word processor may have curled.
fn value(text: &str) -> Option<Literal> {
    Literal::parse(text).or_else(|| Literal::parse(&crate::explain::mend(text)?))
}

/// For what is no literal, such as `<Hero object>`.
fn without_spaces(text: &str) -> String {
    text.replace(char::is_whitespace, "")
}

pub(super) fn same_value(first: &str, second: &str) -> bool {
    match (value(first), value(second)) {
        (None, None) => without_spaces(first) == without_spaces(second),
        (first, second) => first == second,
    }
}

/// A string may go without its quotes, unless it would then be another value.
pub(super) fn is_bare(text: &str, answer: &str) -> bool {
    !text.is_empty() && text == answer.trim() && !matches!(Literal::parse(text), Some(Literal::Word(_)))
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit() && c != '-')
        .filter(|part| !part.is_empty())
        .map(|part| part.parse().unwrap_or(usize::MAX))
        .collect()
}

/// The `frog` of `frog = 2`, `frog: 2` or `frog is 2`.
fn assigned_name(answer: &str) -> Option<&str> {
    let (name, _) = answer.split_once('=').or_else(|| answer.split_once(':')).or_else(|| answer.split_once(" is "))?;
    crate::recording::Path::parse(name.trim()).map(|_| name.trim())
}

impl Key {
    pub(super) fn accepts(&self, answer: &str) -> bool {
        match self {
            Self::Output { printed, shown } => [printed, shown].iter().any(|right| same_lines(right, &lines(answer))),
            Self::Cell { place, .. } => numbers(answer) == *place,
            Self::Table(sheet) => sheet.slip(answer).is_none(),
            Self::Value { repr, text } => {
                same_value(repr, answer) || text.as_ref().is_some_and(|text| is_bare(text, answer))
            }
        }
    }

    /// Whether an answer is one that the exercise lists as wrong.
    fn is_same(&self, listed: &str, answer: &str) -> bool {
        let is_quoted =
            |quoted: &str, bare: &str| matches!(value(quoted), Some(Literal::Text(text)) if text == bare.trim());
        match self {
            Self::Output { .. } => same_lines(&lines(listed), &lines(answer)),
            Self::Table(sheet) => sheet.cells(listed) == sheet.cells(answer),
            Self::Cell { .. } => numbers(listed) == numbers(answer),
            Self::Value { .. } => same_value(listed, answer) || is_quoted(listed, answer) || is_quoted(answer, listed),
        }
    }

    fn slip(&self, answer: &str) -> Slip {
        let right = self.text();
        let squash = |text: &str| without_spaces(&text.to_lowercase());
        let bare = |text: &str| squash(text).replace(['\'', '"', '(', ')', '[', ']', '{', '}'], "");
        match self {
            _ if answer.trim().is_empty() => Slip::Empty,
            Self::Table(sheet) => sheet.slip(answer).unwrap_or(Slip::Empty),
            Self::Cell { place, .. } => match (numbers(answer).as_slice(), place.as_slice()) {
                ([a, b], [i, j]) if (a, b) == (j, i) => Slip::SwappedIndices,
                ([a, _], [i, _]) if a == i => Slip::WrongColumn,
                ([_, b], [_, j]) if b == j => Slip::WrongRow,
                _ => Slip::WrongCell,
            },
            _ if let Some((typed, meant)) = text::lookalike(answer, &right) => Slip::Lookalike { typed, meant },
            _ if squash(answer) == squash(&right) => Slip::CapitalsOrSpaces,
            _ if bare(answer) == bare(&right) => Slip::QuotesOrBrackets,
            Self::Value { .. } if let Some(name) = assigned_name(answer) => Slip::Assignment { name: name.to_owned() },
            Self::Value { text: None, .. } if value(answer).is_none() && value(&right).is_some() => Slip::NotAValue,
            Self::Value { .. } => Slip::WrongValue,
            Self::Output { printed, .. } => {
                let given = lines(answer);
                match given.iter().zip(printed).position(|(given, printed)| !same_line(given, printed)) {
                    Some(right) => Slip::WrongLine { right },
                    None if given.len() < printed.len() => Slip::TooFewLines,
                    None => Slip::TooManyLines,
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(repr: &str) -> Key {
        let text = match Literal::parse(repr) {
            Some(Literal::Text(text)) => Some(text),
            _ => None,
        };
        Key::Value { repr: repr.to_owned(), text }
    }

    fn output(text: &str) -> Key {
        Key::Output { printed: lines(text), shown: lines(text) }
    }

    #[test]
    fn a_value_may_be_typed_in_any_fair_way() {
        for (repr, answers) in [
            ("'O'", &["'O'", "\"O\"", " O\n", "“O”", "‘O’"][..]),
            ("\"it's\"", &["'it\\'s'", "it's"]),
            ("['a b', None]", &["[ \"a b\",None, ]"]),
            ("{(1, 2), (3, 4)}", &["{(3,4),(1,2)}"]),
            ("{'a': {1, 2}, 'b': 2}", &["{\"b\": 2, \"a\": {2, 1}}"]),
            ("set()", &["set( )"]),
            ("2.5", &["2.50"]),
            ("-3", &["- 3", "−3"]),
            ("1e-05", &["0.00001"]),
            ("(1, 2)", &["1, 2"]),
            ("deque([1, 2])", &["deque([1,2])"]),
            ("[<Hero object>, 1]", &["[<Hero object>,1]"]),
        ] {
            for answer in answers {
                assert!(key(repr).accepts(answer), "{answer} for {repr}");
            }
        }
    }

    #[test]
    fn a_different_value_is_refused_with_the_most_helpful_reason() {
        for (repr, answer, slip) in [
            ("{(1, 2), (3, 4)}", "{(1,4),(3,2)}", Slip::WrongValue),
            ("{'a': 1, 'b': 2}", "{'a': 2, 'b': 1}", Slip::WrongValue),
            ("{1, 2}", "{1, 1, 2}", Slip::WrongValue),
            ("set()", "{}", Slip::WrongValue),
            ("2.0", "2", Slip::WrongValue),
            ("True", "1", Slip::WrongValue),
            ("'7'", "7", Slip::QuotesOrBrackets),
            ("None", "'None'", Slip::QuotesOrBrackets),
            ("(1, 2)", "[1, 2]", Slip::QuotesOrBrackets),
            ("['a b']", "['ab']", Slip::CapitalsOrSpaces),
            ("True", "true", Slip::CapitalsOrSpaces),
            ("2", "frog = 2", Slip::Assignment { name: "frog".to_owned() }),
            ("2", "pond[0] is 3", Slip::Assignment { name: "pond[0]".to_owned() }),
            ("2", "1 + 1", Slip::NotAValue),
            ("[1, 2]", "[1, 3", Slip::NotAValue),
            ("'cat'", "cаt", Slip::Lookalike { typed: 'а', meant: 'a' }),
            ("2", " ", Slip::Empty),
        ] {
            assert!(!key(repr).accepts(answer), "{answer} for {repr}");
            assert_eq!(key(repr).slip(answer), slip, "{answer} for {repr}");
        }
    }

    #[test]
    fn only_a_printed_set_may_come_in_another_order() {
        assert!(output("left: {(1, 2), (3, 4)} [{'a', 'b'}]").accepts("left: {(3, 4), (1, 2)} [{'b', 'a'}]"));
        assert!(!output("{(1, 2), (3, 4)}").accepts("{(1, 4), (3, 2)}"));
        assert!(!output("{'a': 1, 'b': 2}").accepts("{'b': 2, 'a': 1}"));
        assert_eq!(output("{1, 2}\nb").slip("{2, 1}\nc"), Slip::WrongLine { right: 1 });
        assert_eq!(output("a\nb").slip("a"), Slip::TooFewLines);
        assert_eq!(output("a").slip("a\nb"), Slip::TooManyLines);
    }

    #[test]
    fn a_wrong_cell_is_told_by_row_and_column() {
        let key = Key::Cell { place: vec![1, 2], among: crate::protocol::Data::Row(Vec::new()) };
        let slips = ["2, 1", "1, 0", "0, 2", "0, 0"].map(|answer| key.slip(answer));
        assert_eq!(slips, [Slip::SwappedIndices, Slip::WrongColumn, Slip::WrongRow, Slip::WrongCell]);
    }

    #[test]
    fn a_listed_wrong_answer_is_known_however_it_is_typed() {
        assert!(
            key("1").is_same("{1, 2}", "{2,1}") && key("'a'").is_same("'b'", "b") && key("'a'").is_same("b", "\"b\"")
        );
        assert!(!key("1").is_same("2", "3"));
    }
}
