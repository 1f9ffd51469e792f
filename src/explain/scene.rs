//! What is known about the moment of an error.

use super::Cause;
use super::terms::{Facts, Type};
use crate::recording::{Failure, Notes, Recording, Role, SiteId, SiteKind, State, Value};
use crate::syntax::Library;

pub const PREVIEW: usize = 40;

pub struct Scene<'a> {
    pub failure: &'a Failure,
    pub message: &'a str,
    /// `None` if the run was not recorded.
    pub state: Option<State<'a>>,
    pub library: Option<&'static Library>,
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
        let library = recording.and_then(|recording| recording.program_kind().library());
        Self { failure, message: &failure.message, state, library, notes: notes.unwrap_or_default() }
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

    /// The type that the nth quoted piece names.
    pub fn kind(&self, index: usize) -> Option<Type> {
        self.quoted(index).map(Type::of)
    }

    /// The worked-out parts of the expression that failed, which is of one of these kinds.
    pub fn parts(&self, kinds: &[SiteKind]) -> Vec<Part<'a>> {
        let Some(recording) = self.state.as_ref().map(|state| state.recording) else {
            return Vec::new();
        };
        let span = self.failure.place.as_ref().map(|place| &place.span);
        let parents = self.notes.sites().filter_map(|site| recording.site(site).parent);
        let is_wanted = |kind| kinds.contains(&if kind == SiteKind::Ordering { SiteKind::Operation } else { kind });
        let candidates = parents.filter(|&site| is_wanted(recording.site(site).kind));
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
    pub fn number_from_text(&self) -> Cause {
        if self.source().contains("input(") { Cause::InputIsText } else { Cause::TextToNumber }
    }

    pub fn show(&self, value: Value) -> String {
        self.state.as_ref().map_or_else(String::new, |state| state.preview(value, PREVIEW))
    }

    /// The first few values, leaving out what is spelled as its value and what cannot be written.
    pub fn values(&self, parts: &[Part]) -> Option<Cause> {
        let facts = parts.iter().map(|part| (part.source.to_owned(), self.show(part.value)));
        let tells = |(code, value): &(String, String)| {
            value.replace('\'', "\"") != code.replace('\'', "\"") && !value.starts_with('<')
        };
        let facts: Vec<_> = facts.filter(tells).take(3).collect();
        (!facts.is_empty()).then_some(Cause::Here { facts: Facts(facts) })
    }

    pub fn values_in(&self, kinds: &[SiteKind]) -> Option<Cause> {
        self.values(&self.parts(kinds))
    }

    /// Every variable that the failing line could see.
    pub fn variables(&self) -> Vec<String> {
        let frames = self.state.iter().flat_map(|state| [state.frame(state.call), state.frame(0)]);
        frames.flat_map(|frame| frame.variables).map(|variable| variable.name).collect()
    }
}
