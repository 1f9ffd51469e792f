//! What is known about the moment of an error.

use crate::recording::{Failure, Notes, Recording, Role, SiteId, SiteKind, State, Value};

pub const PREVIEW: usize = 40;

pub struct Scene<'a> {
    pub failure: &'a Failure,
    pub message: &'a str,
    /// `None` if the run was not recorded.
    pub state: Option<State<'a>>,
    notes: Notes,
}

/// An expression and the value it had.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub source: &'a str,
    pub role: Role,
    pub value: Value,
}

impl<'a> Scene<'a> {
    pub fn new(failure: &'a Failure, recording: Option<&'a Recording>) -> Self {
        let raised = recording.zip(failure.step);
        let notes = raised.and_then(|(recording, step)| Some(recording.notes(recording.statement_of(step)?)));
        let state = raised.map(|(recording, step)| recording.state_at(step));
        Self { failure, message: &failure.message, state, notes: notes.unwrap_or_default() }
    }

    pub fn line(&self) -> &str {
        self.failure.place.as_ref().map_or("", |place| place.line_text())
    }

    pub fn source(&self) -> &str {
        self.failure.place.as_ref().map_or("", |place| &place.file.text)
    }

    /// The nth piece of the message that is in single quotes.
    pub fn quoted(&self, index: usize) -> Option<&'a str> {
        self.message.split('\'').skip(1).step_by(2).nth(index)
    }

    /// The worked-out parts of the expression that failed, which is of one of these kinds.
    pub fn parts(&self, kinds: &[SiteKind]) -> Vec<Part<'a>> {
        let Some(recording) = self.state.as_ref().map(|state| state.recording) else {
            return Vec::new();
        };
        let span = self.failure.place.as_ref().map(|place| &place.span);
        let parents = self.notes.sites().filter_map(|site| recording.site(site).parent);
        let candidates = parents.filter(|&site| kinds.contains(&recording.site(site).kind));
        let likelihood =
            |&site: &SiteId| (Some(&recording.site(site).span) == span, self.notes.value(site).is_none(), site);
        let Some(site) = candidates.max_by_key(likelihood) else {
            return Vec::new();
        };
        let part =
            |(id, value)| Part { source: recording.source(recording.site(id)), role: recording.site(id).role, value };
        self.notes.parts(site, recording).map(part).collect()
    }

    /// What came before the brackets or the dot, and what was in the brackets.
    pub fn base_and_key(&self, kinds: &[SiteKind]) -> Option<(Part<'a>, Option<Part<'a>>)> {
        let parts = self.parts(kinds);
        let with = |role| parts.iter().find(|part| part.role == role).copied();
        Some((with(Role::Base)?, with(Role::Key)))
    }

    /// The object before the dot of the call that failed, and the call's arguments.
    pub fn call(&self) -> Vec<Part<'a>> {
        let callee = self.parts(&[SiteKind::Operation]).into_iter().filter(|part| part.role == Role::Base);
        callee.chain(self.parts(&[SiteKind::Call])).collect()
    }

    /// The source of the expression that failed.
    pub fn code(&self) -> &str {
        self.failure.place.as_ref().map_or("", |place| place.text())
    }

    /// How to turn text into a number, if `input` is where it probably came from.
    pub fn number_from_text(&self) -> &'static str {
        if self.source().contains("input(") {
            " `input()` always gives a string; `int(...)` turns it into a number."
        } else {
            " `int(...)` turns text into a number."
        }
    }

    pub fn show(&self, value: Value) -> String {
        self.state.as_ref().map_or_else(String::new, |state| state.preview(value, PREVIEW))
    }

    /// " `a` is `1` and `b` is `'2'`.", leaving out what is spelled as its value.
    pub fn values(&self, parts: &[Part]) -> String {
        let telling =
            parts.iter().filter(|part| self.show(part.value).replace('\'', "\"") != part.source.replace('\'', "\""));
        let facts: Vec<_> = telling
            .filter(|part| !self.show(part.value).starts_with('<'))
            .take(3)
            .map(|part| format!("`{}` is `{}`", part.source, self.show(part.value)))
            .collect();
        if facts.is_empty() { String::new() } else { format!(" Here {}.", facts.join(" and ")) }
    }

    /// Every variable that the failing line could see.
    pub fn variables(&self) -> Vec<String> {
        let frames = self.state.iter().flat_map(|state| [state.frame(state.call), state.frame(0)]);
        frames.flat_map(|frame| frame.variables).map(|variable| variable.name).collect()
    }
}

/// A type's name as a beginner would say it.
pub fn in_words(type_name: &str) -> String {
    match type_name {
        "int" => "a whole number",
        "float" => "a decimal number",
        "str" => "a string",
        "bool" => "`True` or `False`",
        "NoneType" | "None" => "`None`",
        "dict" => "a dictionary",
        "function" | "builtin_function_or_method" | "method" | "builtin_method" => "a function",
        "list" | "tuple" | "set" | "range" | "module" => return format!("a {type_name}"),
        _ => return format!("an object of the class `{type_name}`"),
    }
    .to_owned()
}

pub const WHY_NONE: &str =
    "`None` often comes from a function with no `return`, or from a method like `sort` or `append`.";
