//! The keys of a course's YAML files that hold words. An original and its translation are both read as these.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::course::format::is_usual;
use crate::course::yaml;
use crate::folder::Files;

/// Declares keys that may all be left out, and are when they say nothing.
macro_rules! optional {
    ($name:ident { $($(#[$doc:meta])* $key:ident: $kind:ty,)* }) => {
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct $name {
            $($(#[$doc])* #[serde(skip_serializing_if = "is_usual")] pub $key: $kind,)*
        }
    };
}

optional! {
    Words {
        title: String,
        summary: String,
        task: String,
        hints: Vec<String>,
        mistakes: BTreeMap<String, String>,
        wrong: BTreeMap<String, String>,
        options: Vec<OptionWords>,
        explanation: String,
        glossary: BTreeMap<String, String>,
        /// By their original wording: glossary terms, the titles of views, and what `check.py` says.
        phrases: BTreeMap<String, String>,
        /// The digest of the original that a translation was made from.
        original: String,
    }
}

optional! {
    OptionWords {
        id: String,
        text: String,
        reason: String,
    }
}

impl OptionWords {
    /// Of an original.
    pub fn id(&self) -> &str {
        if self.id.is_empty() { &self.text } else { &self.id }
    }
}

impl Words {
    pub const KEYS: [&str; 11] = [
        "title",
        "summary",
        "task",
        "hints",
        "mistakes",
        "wrong",
        "options",
        "explanation",
        "glossary",
        "phrases",
        "original",
    ];

    pub fn read(files: &Files, file: &str) -> Option<Self> {
        yaml::parse(file, &super::read(files, file)?).ok()
    }

    /// The translation of an option: the one whose `id` is its id or its text, or else one without an id in its place.
    pub fn option(&self, index: usize, id: &str, text: &str) -> Option<&OptionWords> {
        let named = self.options.iter().find(|option| option.id == id || option.id == text);
        named.or(self.options.get(index).filter(|option| option.id.is_empty()))
    }

    /// Every text but the phrases, by a key that is the same in the `original` and in its translations.
    pub fn texts(&self, original: &Self) -> BTreeMap<String, String> {
        let single = [
            ("title", &self.title),
            ("summary", &self.summary),
            ("task", &self.task),
            ("explanation", &self.explanation),
        ];
        let mut texts: BTreeMap<_, _> = single.into_iter().map(|(key, text)| (key.to_owned(), text.clone())).collect();
        texts.extend((1..).zip(&self.hints).map(|(number, hint)| (format!("hints: {number}"), hint.clone())));
        for (key, named) in [("mistakes", &self.mistakes), ("wrong", &self.wrong), ("glossary", &self.glossary)] {
            texts.extend(named.iter().map(|(name, text)| (format!("{key}: {name}"), text.clone())));
        }
        for (index, option) in self.options.iter().enumerate() {
            let is_named = |other: &OptionWords| other.id() == option.id || other.text == option.id;
            let place = if option.id.is_empty() { Some(index) } else { original.options.iter().position(is_named) };
            let name = place.map_or(option.id.clone(), |place| (place + 1).to_string());
            texts.insert(format!("options: {name}"), option.text.clone());
            texts.insert(format!("reason: {name}"), option.reason.clone());
        }
        texts.retain(|_, text| !text.trim().is_empty());
        texts
    }

    /// Only what a student sees of a test, whose options have lost their ids.
    pub fn sealed(self, original: &Self) -> Self {
        let option = |(index, option): (usize, &OptionWords)| {
            let text = self.option(index, option.id(), &option.text)?.text.clone();
            Some(OptionWords { id: option.text.clone(), text, reason: String::new() })
        };
        Self {
            options: original.options.iter().enumerate().filter_map(option).collect(),
            phrases: self.phrases,
            title: self.title,
            task: self.task,
            original: self.original,
            ..Self::default()
        }
    }
}
