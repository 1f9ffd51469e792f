//! Explains code that Python cannot read.

use super::{Cause, pasted};
use crate::recording::Failure;
use crate::syntax::KEYWORDS;

/// A piece of Python's message, and what it means.
const MEANINGS: [(&str, Cause); 25] = [
    ("too many nested", Cause::TooManyBrackets),
    ("without a default", Cause::DefaultsLast),
    ("global declaration", Cause::GlobalFirst),
    ("unicode error", Cause::Backslash),
    ("expected '('", Cause::DefNeedsBrackets),
    ("f-string: expecting", Cause::OpenField),
    ("expected ':'", Cause::MissingColon),
    ("unterminated", Cause::OpenString),
    ("was never closed", Cause::NeverClosed),
    ("unmatched", Cause::NeverOpened),
    ("does not match opening", Cause::WrongBracket),
    ("expected an indented block", Cause::NeedsIndent),
    ("unexpected indent", Cause::StrayIndent),
    ("unindent", Cause::OddIndent),
    ("tabs and spaces", Cause::TabsAndSpaces),
    ("':=' instead", Cause::SingleEquals),
    ("assign to", Cause::BadTarget),
    ("call to 'print'", Cause::PrintNeedsBrackets),
    ("forgot a comma", Cause::SideBySide),
    ("invalid decimal literal", Cause::DigitFirst),
    ("leading zeros", Cause::LeadingZero),
    ("'return' outside", Cause::ReturnOutside),
    ("loop", Cause::JumpOutside),
    ("follows keyword", Cause::NamedLast),
    ("'except' or 'finally'", Cause::LoneTry),
];

/// What other languages write, and what Python does.
const HABITS: [(&str, &str); 9] = [
    ("else if ", "elif"),
    ("elseif ", "elif"),
    ("&&", "and"),
    ("||", "or"),
    ("===", "=="),
    ("=>", ">="),
    ("=<", "<="),
    ("<>", "!="),
    ("++", "+= 1"),
];

type Sign = fn(&str) -> bool;

/// Slips that show in the line itself, without its strings and comment.
const SLIPS: [(Sign, Cause); 15] = [
    (|code| code.starts_with(">>>"), Cause::Prompt),
    (|code| code.starts_with("//") || code.starts_with("/*"), Cause::ForeignComment),
    (|code| code.starts_with("pip "), Cause::Pip),
    (|code| code.starts_with("function "), Cause::ForeignFunction),
    (
        |code| {
            ["int ", "var ", "let ", "const ", "string "].iter().any(|word| code.starts_with(word))
                && code.contains(" = ")
        },
        Cause::Declaration,
    ),
    (|code| code.replace(' ', "") == "elif:", Cause::BareElif),
    (|code| code.contains(" then"), Cause::Then),
    (|code| code.starts_with("for ") && code.contains(".."), Cause::DottedRange),
    (|code| code.starts_with("for ") && !code.contains(" in "), Cause::ForNeedsIn),
    (|code| code.replace("!=", "").contains('!') && !code.contains('{'), Cause::Bang),
    (
        |code| [" and <", " and >", " or <", " or >", " or =="].iter().any(|part| code.contains(part)),
        Cause::HalfComparison,
    ),
    (|code| code.ends_with('=') || code.ends_with(" import"), Cause::Incomplete),
    (
        |code| {
            code.split_once('{').is_some_and(|(_, rest)| {
                rest.contains('}')
                    && (rest.contains(" = ")
                        || rest.contains(':') && rest.matches(':').count() <= rest.matches(',').count())
            })
        },
        Cause::BadEntry,
    ),
    (
        |code| code.split_once(" = ").is_some_and(|(name, _)| name.contains('-') && !name.contains([' ', '['])),
        Cause::DashInName,
    ),
    (|code| code.starts_with("print(") && code.ends_with("):"), Cause::StrayColon),
];

pub fn explain(failure: &Failure) -> Cause {
    let (line, found) = failure.place.as_ref().map_or(("", ""), |place| (place.line_text().trim(), place.text()));
    if let Some(character) =
        found.chars().next().filter(|_| failure.message.starts_with("invalid") && failure.message.contains("character"))
    {
        return pasted::describe(character);
    }
    let code: String = line.split('#').next().unwrap_or_default().split(['"', '\'']).step_by(2).collect();
    let first = code.split([' ', ':', '(']).next().unwrap_or_default();
    if let Some((habit, python)) = HABITS.iter().find(|(habit, _)| code.contains(habit)) {
        return Cause::NotPython { foreign: habit.trim().to_owned(), python: (*python).to_owned() };
    }
    if let Some((_, meaning)) = SLIPS.into_iter().find(|(shows, _)| shows(code.trim_end())).filter(|_| {
        !failure.message.contains("string") && !failure.message.contains("indent") && !line.ends_with(['"', '\''])
    }) {
        return meaning;
    }
    if KEYWORDS.split_whitespace().any(|keyword| keyword != first && keyword.eq_ignore_ascii_case(first))
        && code.ends_with(':')
    {
        return Cause::CapitalKeyword { keyword: first.to_lowercase() };
    }
    if KEYWORDS.split_whitespace().any(|keyword| code.starts_with(&format!("{keyword} = "))) {
        return Cause::KeywordAsName { keyword: first.to_owned() };
    }
    if let Some((name, _)) = code
        .split_once(" = ")
        .filter(|(name, _)| name.contains(' ') && name.chars().all(|c| c.is_alphanumeric() || " _".contains(c)))
        && !KEYWORDS.split_whitespace().any(|keyword| keyword == first)
    {
        return Cause::SpaceInName { name: name.replace(' ', "_") };
    }
    if first == "else" && !code.replace(' ', "").starts_with("else:") && code.len() > "else".len() {
        return Cause::ElseWithCondition;
    }
    if let Some((_, meaning)) = MEANINGS.into_iter().find(|(sign, _)| failure.message.contains(sign)) {
        return meaning;
    }
    match crate::text::nearest(first, KEYWORDS.split_whitespace()).filter(|_| first.len() > 2 && !code.contains(" = "))
    {
        _ if matches!(first, "else" | "elif" | "except") => Cause::StrayClause { keyword: first.to_owned() },
        Some(keyword) if !KEYWORDS.split_whitespace().any(|keyword| keyword == first) => {
            Cause::MisspeltKeyword { word: first.to_owned(), keyword: keyword.to_owned() }
        }
        _ if found.trim().is_empty() => Cause::Incomplete,
        _ => Cause::Unreadable { at: crate::text::shorten(found.trim(), 30) },
    }
}
