//! Judges predictions and choices. The right prediction comes from running the program.

use std::time::Duration;

use crate::course::{Access, Asks, Choice, Prediction};
use crate::protocol::{Data, Judgement, Verdict};
use crate::recording::{Cell, Kind, Outcome, State, Value};
use crate::runner::Run;
use crate::text::count;

const TIME: Duration = Duration::from_secs(30);

/// The right answer to a prediction.
#[derive(Clone, Debug, PartialEq)]
pub enum Key {
    /// What was printed, with prompts and typed lines as the console shows them, and without.
    Output {
        printed: Vec<String>,
        shown: Vec<String>,
    },
    Value {
        repr: String,
        text: Option<String>,
        is_set: bool,
    },
    /// An index, or a row and a column, in what the student is shown.
    Cell {
        place: Vec<usize>,
        among: Data,
    },
}

impl Key {
    /// As a student would give it.
    pub fn text(&self) -> String {
        match self {
            Self::Output { printed, .. } => printed.join("\n"),
            Self::Value { repr, .. } => repr.clone(),
            Self::Cell { place, .. } => place.iter().map(usize::to_string).collect::<Vec<_>>().join(", "),
        }
    }
}

pub fn key(prediction: &Prediction) -> Result<Key, String> {
    let run = Run::complete(prediction.plan.clone(), TIME);
    let recording = &run.lock().recording;
    if let Some(failure) =
        recording.failure().filter(|_| prediction.has_own_program && matches!(prediction.asks, Asks::Output))
    {
        return Err(format!("its program fails with {}: {}", failure.kind, failure.message));
    }
    if recording.ending.as_ref().is_none_or(|ending| !matches!(ending.outcome, Outcome::Finished | Outcome::Error)) {
        return Err("its program does not end".to_owned());
    }
    let (at, path) = match &prediction.asks {
        Asks::Output => {
            return Ok(Key::Output {
                printed: lines(&recording.console.output()),
                shown: lines(recording.console.text()),
            });
        }
        Asks::Value { at, path } | Asks::Cell { at, of: path, .. } => (at, path),
    };
    let state = recording.state_at(at.find(recording).ok_or_else(|| format!("the moment `{at}` never comes"))?);
    let value = state.look_up(path).ok_or_else(|| format!("`{path}` has no value at the moment `{at}`"))?;
    match prediction.asks {
        Asks::Cell { access, .. } => cell(&state, value, access)
            .ok_or_else(|| format!("the step at `{at}` must touch exactly one cell of `{path}` that way")),
        _ => Ok(Key::Value {
            repr: state.repr(value),
            text: state.text(value),
            is_set: state.kind(value) == Some(Kind::Set),
        }),
    }
}

fn cell(state: &State, value: Value, access: Access) -> Option<Key> {
    let effects = state.effects();
    let texts = |row: Value| {
        let row = state.get(row)?;
        match row.kind {
            Kind::Text => Some(row.label.chars().map(String::from).collect()),
            _ => row
                .kind
                .is_sequence()
                .then(|| row.items.iter().map(|&item| state.preview(item, 12)).collect::<Vec<_>>()),
        }
    };
    let touched = |row: Value| {
        let slots = 0..state.get(row).map_or(0, |row| row.length());
        let is_touched = |cell: Cell| {
            if access == Access::Read { effects.reads.contains(&cell) } else { effects.writes.contains_key(&cell) }
        };
        slots.filter(|&slot| row.id().is_some_and(|object| is_touched(Cell { object, slot }))).collect::<Vec<_>>()
    };
    let rows = state.get(value)?.items.clone();
    let is_grid = !rows.is_empty() && rows.iter().all(|&row| state.sequence(row).is_some());
    let in_grid: Vec<_> =
        rows.iter().enumerate().flat_map(|(i, &row)| touched(row).into_iter().map(move |j| vec![i, j])).collect();
    let (places, among) = if is_grid && !in_grid.is_empty() {
        (in_grid, Data::Grid(rows.iter().map(|&row| texts(row)).collect::<Option<_>>()?))
    } else {
        (touched(value).into_iter().map(|slot| vec![slot]).collect(), Data::Row(texts(value)?))
    };
    let [place] = <[_; 1]>::try_from(places).ok()?;
    Some(Key::Cell { place, among })
}

/// Empty lines and spaces at the ends of lines cannot be seen, so they do not count.
fn lines(text: &str) -> Vec<String> {
    text.lines().map(str::trim_end).filter(|line| !line.is_empty()).map(str::to_owned).collect()
}

/// A value as typed, with one kind of quote and no spaces outside quotes.
fn tidy(value: &str) -> String {
    let mut closers: &[char] = &[];
    let mut tidied = String::new();
    for character in value.chars() {
        let opened: &[char] = match character {
            '\'' | '‘' | '’' => &['\'', '’'],
            '"' | '“' | '”' | '„' => &['"', '”', '“'],
            _ => &[],
        };
        if closers.contains(&character) || closers.is_empty() && !opened.is_empty() {
            closers = if closers.is_empty() { opened } else { &[] };
            tidied.push('\'');
        } else if !closers.is_empty() || !character.is_whitespace() {
            tidied.push(character);
        }
    }
    tidied
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit() && c != '-')
        .filter(|part| !part.is_empty())
        .map(|part| part.parse().unwrap_or(usize::MAX))
        .collect()
}

impl Key {
    pub(super) fn accepts(&self, answer: &str) -> bool {
        let members = |text: &str| {
            let mut members: Vec<_> = tidy(text).trim_matches(['{', '}']).split(',').map(str::to_owned).collect();
            members.sort();
            members
        };
        match self {
            Self::Output { printed, shown } => [printed, shown].contains(&&lines(answer)),
            Self::Cell { place, .. } => numbers(answer) == *place,
            Self::Value { repr, is_set: true, .. } => {
                answer.trim().starts_with(['{', 's']) && members(answer) == members(repr)
            }
            Self::Value { repr, text, .. } => {
                // A string may go without its quotes, unless it would then be something else.
                let is_plain = |text: &&String| {
                    !text.is_empty()
                        && text.parse::<f64>().is_err()
                        && !["None", "True", "False"].contains(&text.as_str())
                };
                tidy(answer) == tidy(repr) || text.as_ref().filter(is_plain).is_some_and(|text| text == answer.trim())
            }
        }
    }

    fn is_same(&self, first: &str, second: &str) -> bool {
        match self {
            Self::Output { .. } => lines(first) == lines(second),
            Self::Cell { .. } => numbers(first) == numbers(second),
            Self::Value { .. } => tidy(first).trim_matches('\'') == tidy(second).trim_matches('\''),
        }
    }

    /// A nudge that does not give the answer away.
    fn advice(&self, answer: &str) -> String {
        let squash = |text: &str| text.to_lowercase().replace(char::is_whitespace, "");
        let bare = |text: &str| squash(text).replace(['\'', '"', '(', ')', '[', ']'], "");
        match self {
            _ if answer.trim().is_empty() => "There is no answer yet.".to_owned(),
            Self::Cell { place, .. } => match (numbers(answer).as_slice(), place.as_slice()) {
                ([a, b], [i, j]) if (a, b) == (j, i) => {
                    "You have swapped them: the first index is the row, the second the column."
                }
                ([a, _], [i, _]) if a == i => "That is the right row, but not the right column.",
                ([_, b], [_, j]) if b == j => "That is the right column, but not the right row.",
                _ => "Not that cell. Work out the index, and remember that counting starts at 0.",
            }
            .to_owned(),
            _ if squash(answer) == squash(&self.text()) => {
                "Very close. Check your capital letters, spaces and line breaks.".to_owned()
            }
            _ if bare(answer) == bare(&self.text()) => "Very close. Check your quotes and brackets.".to_owned(),
            Self::Value { .. } => {
                "That is not its value at that moment. Step through the program and watch it change.".to_owned()
            }
            Self::Output { printed, .. } => {
                let given = lines(answer);
                match given.iter().zip(printed).position(|(given, printed)| given != printed) {
                    Some(0) => {
                        "The first line is not what the program prints. Follow it one step at a time.".to_owned()
                    }
                    Some(right) => format!(
                        "Right for {}, but line {} is not what the program prints.",
                        count(right, "line"),
                        right + 1
                    ),
                    None if given.len() < printed.len() => "Right so far, but the program prints more.".to_owned(),
                    None => "That starts well, but the program prints fewer lines.".to_owned(),
                }
            }
        }
    }
}

pub fn judge_prediction(prediction: &Prediction, key: &Key, answer: &str) -> Verdict {
    if key.accepts(answer) {
        return Verdict::new(Judgement::Passed, "Correct.");
    }
    let mistake = prediction.wrong.iter().position(|(wrong, _)| key.is_same(wrong, answer));
    let message = mistake.map_or_else(|| key.advice(answer), |index| prediction.wrong[index].1.trim().to_owned());
    Verdict { mistake, ..Verdict::new(Judgement::Failed, message) }
}

pub fn judge_choice(options: &[Choice], answer: &str) -> Verdict {
    let plain = |text: &str| text.trim().replace('`', "");
    let answer = plain(answer);
    let label = answer.trim_end_matches(['.', ')']).to_lowercase();
    let by_wording = options.iter().position(|option| plain(&option.text) == answer);
    let by_letter = ('a'..='z').position(|letter| label == letter.to_string());
    let by_number = label.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let chosen = [by_wording, by_letter, by_number].into_iter().flatten().find(|&index| index < options.len());
    match chosen.map(|index| (index, &options[index])) {
        Some((_, option)) if option.right => Verdict::new(Judgement::Passed, option.reason.trim()),
        Some((index, option)) => {
            Verdict { mistake: Some(index), ..Verdict::new(Judgement::Failed, option.reason.trim()) }
        }
        None => Verdict::new(
            Judgement::Failed,
            format!("Choose one of the {} options, by its letter, number or wording.", options.len()),
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(repr: &str, text: Option<&str>) -> Key {
        Key::Value { repr: repr.to_owned(), text: text.map(str::to_owned), is_set: repr.starts_with('{') }
    }

    #[test]
    fn a_value_may_be_typed_in_any_fair_way() {
        assert!(["'O'", "\"O\"", " O\n", "“O”", "‘O’"].iter().all(|answer| value("'O'", Some("O")).accepts(answer)));
        assert!(value("['a b', None]", None).accepts("[ \"a b\",None ]"));
        assert!(value("{1, 2}", None).accepts("{2,1}"));
    }

    #[test]
    fn a_different_value_is_refused() {
        assert!(!value("'7'", Some("7")).accepts("7"));
        assert!(!value("None", None).accepts("'None'"));
        assert!(!value("['a b']", None).accepts("['ab']"));
        assert!(!value("(1, 2)", None).accepts("[1, 2]"));
    }
}
