//! Puts a verdict into words, at the moment it is shown.

use crate::course::{Body, Code, Exercise, GAP, Method};
use crate::explain;
use crate::protocol::{Case, Data, Finding, Judgement, Slip, Subject, Verdict};
use crate::recording::{Failure, quote};
use crate::text::{self, shorten};
use crate::words::{grouped, listed, t};

const LONGEST_LINE: usize = 160;
const MOST_TYPED: usize = 12;

impl Verdict {
    pub fn word(&self) -> String {
        match self.judgement() {
            Judgement::Passed => t!("verdict-passed"),
            Judgement::Timeout => t!("verdict-timeout"),
            Judgement::Failed | Judgement::Broken => t!("verdict-failed"),
        }
    }

    /// With what the exercise's own `check.py` has said in the exercise's language.
    pub fn translated(&self, exercise: &Exercise) -> Self {
        let mut verdict = self.clone();
        let Some(Code { phrases, .. }) = exercise.code() else { return verdict };
        let mut values = match &mut verdict.finding {
            Finding::Refused { actual, reason, .. } => {
                *reason = phrases.sentence(reason);
                vec![actual]
            }
            Finding::WrongValue { expected, actual, .. } => vec![expected, actual],
            _ => Vec::new(),
        };
        // Only an exercise's own `call` gives words in place of a result.
        let Some(Case { subject: Subject::Test { values: given, .. }, expected, actual, .. }) = &mut verdict.case
        else {
            return verdict;
        };
        values.extend(given);
        for data in [expected, actual].into_iter().flatten() {
            match data {
                Data::Single(value) => values.push(value),
                Data::Row(row) => values.extend(row),
                Data::Grid(rows) => values.extend(rows.iter_mut().flatten()),
                Data::Transcript(_) => {}
            }
        }
        for value in values {
            *value = phrases.value(value);
        }
        verdict
    }

    /// A paragraph a line: the exercise's own message for a known mistake, the finding, and why an error came.
    pub fn message(&self, exercise: &Exercise) -> String {
        self.message_around(exercise, self.translated(exercise).sentence())
    }

    /// The message for where the case's lists and grids are pictured, and need not be spelled out.
    pub fn caption(&self, exercise: &Exercise) -> String {
        let mut brief = self.translated(exercise);
        let Some(case) = &mut brief.case else { return self.message(exercise) };
        let is_pictured = |data: &Data| matches!(data, Data::Row(_) | Data::Grid(_));
        let written =
            |(name, data): &(String, Data)| if let Data::Single(value) = data { value.clone() } else { name.clone() };
        match &mut case.subject {
            Subject::Call(call) if case.arguments.iter().any(|(_, data)| is_pictured(data)) => {
                let arguments: Vec<_> = case.arguments.iter().map(written).collect();
                *call = format!("{}({})", call.split('(').next().unwrap_or_default(), arguments.join(", "));
            }
            Subject::Test { values, .. } => {
                let is_shown = |value: &String| {
                    case.arguments
                        .iter()
                        .any(|(name, data)| is_pictured(data) && value.starts_with(&format!("{name} =")))
                };
                values.retain(|value| !is_shown(value));
            }
            _ => {}
        }
        let are_pictured = [&case.expected, &case.actual].iter().all(|data| data.as_ref().is_some_and(is_pictured));
        let subject = subject(Some(&case.subject));
        let sentence = match &self.finding {
            Finding::WrongValue { .. } if are_pictured => t!("finding-pictured-value", subject = subject),
            Finding::WrongArgument { argument, .. } if are_pictured => {
                t!("finding-pictured-argument", subject = subject, argument = argument.as_str())
            }
            _ => brief.sentence(),
        };
        self.message_around(exercise, sentence)
    }

    fn message_around(&self, exercise: &Exercise, sentence: String) -> String {
        let known = self.mistake.and_then(|index| exercise.mistake_message(index));
        let mut lines: Vec<_> = known.map(|message| message.trim().to_owned()).into_iter().collect();
        match &self.finding {
            Finding::Chose { option, right: true } if let Body::Choice(options) = &exercise.body => {
                lines.extend(options.get(*option).map(|option| option.reason().trim().to_owned()));
            }
            Finding::Chose { .. } | Finding::Mispredicted(_) if known.is_some() => {}
            _ if self.keeps_state => lines.push(t!("finding-keeps-state", finding = sentence)),
            _ => lines.push(sentence),
        }
        if let Some(failure) = self.failure.as_ref().filter(|failure| !self.is_explained_enough(failure)) {
            let cause = explain::failure(failure, None).to_string();
            lines.push(match failure.place.as_ref().filter(|place| place.file.name == "answer.py") {
                Some(place) => t!("finding-on-line", line = place.line, cause = cause),
                None => cause,
            });
        }
        lines.join("\n")
    }

    fn is_explained_enough(&self, failure: &Failure) -> bool {
        matches!(self.finding, Finding::RaisedAnother { .. }) && failure.origin == crate::recording::Origin::Raise
    }

    /// What went wrong, without why.
    pub fn sentence(&self) -> String {
        let sentence = self.finding_in_words();
        match self.case.as_ref().filter(|case| !case.typed.is_empty() && !self.passed()) {
            Some(Case { typed, .. }) => {
                let mut lines: Vec<_> =
                    typed.iter().take(MOST_TYPED).map(|line| format!("`{}`", shown(line))).collect();
                lines.extend((typed.len() > MOST_TYPED).then(|| "…".to_owned()));
                t!("finding-with-typed", typed = lines.join(", "), finding = sentence)
            }
            None => sentence,
        }
    }

    fn finding_in_words(&self) -> String {
        let tried = self.case.as_ref().map(|case| &case.subject);
        let subject = subject(tried);
        // What a test compares is its own result, which the function may not itself return.
        let tested = yes(matches!(tried, Some(Subject::Test { .. })));
        let error = self.failure.as_ref().map(Failure::last_line).unwrap_or_default();
        match self.finding.clone() {
            Finding::Correct { cases } => t!("finding-correct", count = cases, cases = grouped(cases)),
            Finding::CorrectButSlow { cases } => t!("finding-correct-but-slow", count = cases, cases = grouped(cases)),
            Finding::Gap { line } => t!("finding-gap", line = line, gap = GAP),
            Finding::NotText(cause) => cause,
            Finding::Unreadable => {
                t!("finding-unreadable", error = self.failure.as_ref().map_or("", |failure| &failure.message))
            }
            Finding::Undefined { function, near: None } => t!("finding-undefined", function = function),
            Finding::Undefined { function, near: Some(near) } => {
                let clue = text::lookalike(&near, &function).map(lookalike);
                then(t!("finding-misspelt", function = function, near = near), clue)
            }
            Finding::Overwritten { function } => t!("finding-overwritten", function = function),
            Finding::Raised => t!("finding-raised", subject = subject, error = error),
            Finding::Exited => t!("finding-exited", subject = subject),
            Finding::OutOfInput => t!("finding-out-of-input", subject = subject),
            Finding::DidNotRaise { wanted, actual } => {
                t!("finding-did-not-raise", subject = subject, wanted = exception(wanted), actual = actual)
            }
            Finding::RaisedAnother { wanted: Some(wanted) } => {
                t!("finding-raised-another", subject = subject, wanted = wanted, error = error)
            }
            Finding::RaisedAnother { wanted: None } => {
                t!("finding-raised-by-accident", subject = subject, error = error)
            }
            Finding::PrintedInstead => t!("finding-printed-instead", subject = subject),
            Finding::WrongValue { expected, actual, reached_end } => {
                let clue = text::lookalike(&actual, &expected).map(lookalike);
                let sentence =
                    t!("finding-wrong-value", subject = subject, tested = tested, expected = expected, actual = actual);
                then(sentence, reached_end.then(|| t!("finding-reached-end")).or(clue))
            }
            Finding::Refused { argument: None, actual, reason } => {
                t!("finding-refused", subject = subject, tested = tested, actual = actual, reason = reason)
            }
            Finding::Refused { argument: Some(argument), actual, reason } => {
                t!("finding-argument-refused", subject = subject, argument = argument, actual = actual, reason = reason)
            }
            Finding::WrongOutput => self.output_in_words(),
            Finding::Changed { argument } => t!("finding-changed", subject = subject, argument = argument),
            Finding::WrongArgument { argument, expected, actual } => {
                t!(
                    "finding-wrong-argument",
                    subject = subject,
                    argument = argument,
                    expected = expected,
                    actual = actual
                )
            }
            Finding::Shared { argument: None } => t!("finding-shared", subject = subject),
            Finding::Shared { argument: Some(argument) } => {
                t!("finding-shared-argument", subject = subject, argument = argument)
            }
            Finding::Borrowed => t!("finding-borrowed", subject = subject),
            Finding::Reused => t!("finding-reused", subject = subject),
            Finding::OutOfTime { done: 0, has_while: true } => t!("finding-endless", subject = subject),
            Finding::OutOfTime { has_while: true, .. } => t!("finding-endless-or-slow", subject = subject),
            Finding::OutOfTime { done, has_while: false } => t!("finding-slow", subject = subject, done = done),
            Finding::Banned { name, line } => t!("finding-banned", name = name, line = line),
            Finding::NotRecursive => t!("finding-not-recursive"),
            Finding::OverBudget { steps } => t!("finding-over-budget", subject = subject, steps = grouped(steps)),
            Finding::Sealed => t!("finding-sealed"),
            Finding::OutOfMemory => t!("finding-out-of-memory", subject = subject),
            Finding::AsksForInput => t!("finding-asks-for-input"),
            Finding::CrashedPython => t!("finding-crashed-python", subject = subject),
            Finding::Faulty(cause) => t!("finding-faulty", cause = cause),
            Finding::Mispredicted(slip) => slip_in_words(slip),
            Finding::Chose { .. } => t!("verdict-failed"),
            Finding::NoSuchOption { options } => t!("finding-no-such-option", options = options),
        }
    }

    fn output_in_words(&self) -> String {
        let Some(
            case @ Case { expected: Some(Data::Transcript(expected)), actual: Some(Data::Transcript(actual)), .. },
        ) = &self.case
        else {
            return t!("verdict-failed");
        };
        let difference = first_difference(expected, actual);
        match &case.subject {
            Subject::Program => difference,
            Subject::Call(call) => t!("finding-for-call", call = call.as_str(), finding = difference),
            Subject::Test { function, values } => {
                t!("finding-for-test", function = function.as_str(), values = listed(values), finding = difference)
            }
        }
    }
}

impl Method {
    /// A sentence for each rule, to show with the task.
    pub fn rules(&self) -> Vec<String> {
        let ban = (!self.ban.is_empty()).then(|| t!("method-ban", names = listed(&self.ban)));
        let recursion = self.recursion.then(|| t!("method-recursion"));
        let steps = self.steps.map(|steps| t!("method-steps", count = steps, steps = grouped(steps)));
        [ban, recursion, steps].into_iter().flatten().collect()
    }
}

fn yes(flag: bool) -> &'static str {
    if flag { "yes" } else { "no" }
}

fn then(sentence: String, next: Option<String>) -> String {
    crate::words::sentences([Some(sentence), next].into_iter().flatten())
}

fn lookalike(characters: (char, char)) -> String {
    explain::lookalike(characters).to_string()
}

fn shown(line: &str) -> String {
    shorten(&quote(line), LONGEST_LINE)
}

fn exception(wanted: Option<String>) -> String {
    wanted.map_or_else(|| t!("finding-any-exception"), |name| format!("`{name}`"))
}

fn subject(tried: Option<&Subject>) -> String {
    match tried {
        None => t!("subject-code"),
        Some(Subject::Program) => t!("subject-program"),
        Some(Subject::Call(call)) => format!("`{call}`"),
        Some(Subject::Test { function, values }) if values.is_empty() => format!("`{function}`"),
        Some(Subject::Test { function, values }) => {
            t!("subject-test", function = function.as_str(), values = listed(values))
        }
    }
}

fn first_difference(expected: &[String], actual: &[String]) -> String {
    let same = expected.iter().zip(actual).take_while(|(wanted, printed)| wanted == printed).count();
    let line = same + 1;
    match (expected.get(same), actual.get(same)) {
        (Some(wanted), Some(printed)) => {
            let clue = if let Some(characters) = text::lookalike(printed, wanted) {
                Some(lookalike(characters))
            } else if wanted.replace(char::is_whitespace, "") == printed.replace(char::is_whitespace, "") {
                Some(t!("output-spaces"))
            } else if wanted.to_lowercase() == printed.to_lowercase() {
                Some(t!("output-capitals"))
            } else {
                printed.contains('\u{1b}').then(|| t!("output-colour-code"))
            };
            then(t!("output-wrong-line", line = line, expected = shown(wanted), actual = shown(printed)), clue)
        }
        (Some(wanted), None) if same == 0 => t!("output-none", expected = shown(wanted)),
        (Some(wanted), None) => t!("output-short", line = line, expected = shown(wanted)),
        (None, printed) => t!("output-long", actual = shown(printed.map_or("", String::as_str))),
    }
}

fn slip_in_words(slip: Slip) -> String {
    match slip {
        Slip::Empty => t!("slip-empty"),
        Slip::SwappedIndices => t!("slip-swapped"),
        Slip::WrongColumn => t!("slip-column"),
        Slip::WrongRow => t!("slip-row"),
        Slip::WrongCell => t!("slip-cell"),
        Slip::Lookalike { typed, meant } => lookalike((typed, meant)),
        Slip::Assignment { name } => t!("slip-assignment", name = name),
        Slip::CapitalsOrSpaces => t!("slip-capitals"),
        Slip::QuotesOrBrackets => t!("slip-brackets"),
        Slip::NotAValue => t!("slip-not-a-value"),
        Slip::WrongValue => t!("slip-value"),
        Slip::WrongLine { right } => t!("slip-line", right = right, line = (right + 1)),
        Slip::WrongEntry { column, row, line } => t!("slip-entry", column = column, row = row, line = line),
        Slip::MissingEntry { column, row } => t!("slip-missing-entry", column = column, row = row),
        Slip::ExtraEntry { column } => t!("slip-extra-entry", column = column),
        Slip::TooFewLines => t!("slip-few-lines"),
        Slip::TooManyLines => t!("slip-many-lines"),
    }
}
