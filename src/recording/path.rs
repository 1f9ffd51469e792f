//! Look-ups such as `board[i][2]` or `hero.x`, answered from a recording without running anything.

use super::{Cell, State, Value};

const DEEPEST: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    pub name: String,
    parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Part {
    /// `.name` or `["name"]`.
    Field(String),
    Index(i64),
    Lookup(Path),
}

impl Path {
    pub fn parse(text: &str) -> Option<Self> {
        let (path, rest) = Self::take(text.trim(), DEEPEST)?;
        rest.is_empty().then_some(path)
    }

    fn take(text: &str, depth: usize) -> Option<(Self, &str)> {
        let (name, mut rest) = take_name(text)?;
        let mut parts = Vec::new();
        loop {
            if let Some(after) = rest.strip_prefix('.') {
                let (field, after) = take_name(after)?;
                parts.push(Part::Field(field.to_owned()));
                rest = after;
            } else if let Some(after) = rest.strip_prefix('[') {
                let (part, after) = Self::take_key(after.trim_start(), depth.checked_sub(1)?)?;
                parts.push(part);
                rest = after.trim_start().strip_prefix(']')?;
            } else {
                return Some((Self { name: name.to_owned(), parts }, rest));
            }
        }
    }

    fn take_key(text: &str, depth: usize) -> Option<(Part, &str)> {
        if let Some(mark) = text.chars().next().filter(|mark| matches!(mark, '"' | '\'')) {
            let (key, rest) = text[1..].split_once(mark)?;
            return Some((Part::Field(key.to_owned()), rest));
        }
        let end = text.find(']')?;
        match text[..end].trim().parse() {
            Ok(index) => Some((Part::Index(index), &text[end..])),
            Err(_) => Self::take(text, depth).map(|(path, rest)| (Part::Lookup(path), rest)),
        }
    }

    pub fn resolve(&self, state: &State) -> Option<(Cell, Value)> {
        self.resolve_from(state.variable(&self.name)?, state)
    }

    /// Follows the path from a chosen variable of its name.
    pub fn resolve_from(&self, variable: (Cell, Value), state: &State) -> Option<(Cell, Value)> {
        self.parts.iter().try_fold(variable, |(_, container), part| {
            let key = match part {
                Part::Field(name) => return state.field(container.id()?, name),
                Part::Index(index) => Value::Int(*index),
                Part::Lookup(path) => path.resolve(state)?.1,
            };
            let cell = state.cell(container, key)?;
            Some((cell, state.value(cell)?))
        })
    }
}

fn take_name(text: &str) -> Option<(&str, &str)> {
    let end = text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
    (end > 0 && !text.starts_with(|c: char| c.is_ascii_digit())).then(|| text.split_at(end))
}

impl State<'_> {
    /// The value of a path, if the text is one and it leads somewhere.
    pub fn look_up(&self, path: &str) -> Option<Value> {
        Some(Path::parse(path)?.resolve(self)?.1)
    }
}
