//! A picture that a page asks for.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Show {
    #[default]
    Plain,
    List,
    Grid,
    Dict,
    Set,
    Object,
    References,
    Stack,
    Ring,
    Matrix,
    Lookup,
    Tiles,
    Loop,
    Machine,
    NumberLine,
    Calls,
}

/// `docs/authoring.md` says which keys each picture uses.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct View {
    pub show: Show,
    pub of: Option<String>,
    pub title: Option<String>,
    pub labels: Option<String>,
    pub pointer: Option<String>,
    pub head: Option<String>,
    pub tail: Option<String>,
    pub index: Option<String>,
    pub low: Option<String>,
    pub high: Option<String>,
    pub once: Option<String>,
    pub columns: Option<usize>,
    pub size: Option<u32>,
    pub solid: Option<i64>,
    pub from: Option<i64>,
    pub to: Option<i64>,
    #[serde(default)]
    pub pointers: Vec<String>,
    #[serde(default)]
    pub names: Vec<String>,
    #[serde(default)]
    pub boxes: Vec<String>,
    #[serde(default)]
    pub marks: Vec<String>,
    #[serde(default)]
    pub states: Vec<String>,
    #[serde(default)]
    pub phases: Vec<String>,
    #[serde(default)]
    pub functions: Vec<String>,
}

impl Show {
    /// Whether the picture is of one value.
    pub fn needs_value(self) -> bool {
        !matches!(self, Self::References | Self::Loop | Self::NumberLine | Self::Calls)
    }
}

impl View {
    pub fn new(show: Show, of: &str) -> Self {
        Self { show, of: show.needs_value().then(|| of.to_owned()), ..Self::default() }
    }

    /// Every value it names.
    pub fn paths(&self) -> impl Iterator<Item = &String> {
        let single =
            [&self.of, &self.labels, &self.pointer, &self.head, &self.tail, &self.index, &self.low, &self.high];
        single
            .into_iter()
            .flatten()
            .chain([&self.pointers, &self.names, &self.boxes, &self.marks].into_iter().flatten())
    }

    /// Every function it names.
    pub fn named_functions(&self) -> impl Iterator<Item = &String> {
        self.once.iter().chain(&self.phases).chain(&self.functions)
    }

    /// A key that this picture cannot do without.
    pub fn missing_key(&self) -> Option<&'static str> {
        match self.show {
            show if show.needs_value() && self.of.is_none() => Some("of"),
            Show::Loop if self.phases.is_empty() => Some("phases"),
            Show::NumberLine if self.from.is_none() => Some("from"),
            Show::NumberLine if self.to.is_none() => Some("to"),
            _ => None,
        }
    }
}
