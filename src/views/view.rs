//! A picture that a page asks for, with the options that its own file declares.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde::de::{self, MapAccess};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value as Json};

use super::{PICTURES, Picture};

/// What an option holds. [`holds`] has the Rust type of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    Path,
    Paths,
    Function,
    Functions,
    Texts,
    Number,
    Count,
}

pub mod holds {
    pub type Path = Option<String>;
    pub type Paths = Vec<String>;
    pub type Function = Option<String>;
    pub type Functions = Vec<String>;
    pub type Texts = Vec<String>;
    pub type Number = Option<i64>;
    pub type Count = Option<usize>;
}

/// Declares a picture's `Options`: a struct of them, and their names as a course writes them.
macro_rules! options {
    ($($(#[$comment:meta])* $key:ident: $holds:ident,)*) => {
        struct Options {
            $($(#[$comment])* $key: super::view::holds::$holds,)*
        }

        impl Options {
            const KEYS: &[(&str, super::view::Holds)] = &[$((stringify!($key), super::view::Holds::$holds)),*];

            fn of(view: &super::View) -> Self {
                Self { $($key: view.option(stringify!($key)),)* }
            }
        }
    };
}
pub(super) use options;

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub picture: &'static Picture,
    /// The path of the value to draw.
    pub of: Option<String>,
    pub title: Option<String>,
    /// Those of other pictures are kept too, for when the value is shown as one of them.
    options: Map<String, Json>,
}

impl View {
    pub fn new(picture: &'static Picture, of: &str) -> Self {
        Self { picture, of: picture.is_of_value().then(|| of.to_owned()), title: None, options: Map::new() }
    }

    pub fn shown_as(&self, picture: &'static Picture) -> Self {
        Self { picture, ..self.clone() }
    }

    /// What its card is called.
    pub fn heading(&self) -> String {
        let path = self.of.as_ref().filter(|_| self.picture.is_of_value());
        let beside = self.option::<Vec<String>>("beside");
        let paths = path.map(|path| [path].into_iter().chain(&beside).cloned().collect::<Vec<_>>().join(", "));
        self.title.clone().or(paths).unwrap_or_else(|| self.picture.name())
    }

    /// Its path, or nothing.
    pub(super) fn path(&self) -> &str {
        self.of.as_deref().unwrap_or_default()
    }

    pub(super) fn without_options(self) -> Self {
        Self { options: Map::new(), ..self }
    }

    pub fn with(mut self, key: &str, texts: Vec<String>) -> Self {
        self.options.insert(key.to_owned(), texts.into());
        self
    }

    /// Every value it names.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.of.as_deref().into_iter().chain(self.names([Holds::Path, Holds::Paths]))
    }

    /// Every function it names.
    pub fn named_functions(&self) -> impl Iterator<Item = &str> {
        self.names([Holds::Function, Holds::Functions])
    }

    /// A key that its picture cannot do without.
    pub fn missing_key(&self) -> Option<&'static str> {
        if self.picture.is_of_value() && self.of.is_none() {
            return Some("of");
        }
        self.picture.needs.iter().copied().find(|&key| !self.options.contains_key(key))
    }

    pub(super) fn option<T: de::DeserializeOwned + Default>(&self, key: &str) -> T {
        self.options.get(key).and_then(|value| T::deserialize(value).ok()).unwrap_or_default()
    }

    fn names(&self, wanted: [Holds; 2]) -> impl Iterator<Item = &str> {
        self.options
            .iter()
            .filter(move |(key, _)| keys().any(|(known, holds)| known == *key && wanted.contains(&holds)))
            .flat_map(|(_, value)| value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice))
            .filter_map(Json::as_str)
    }
}

/// The options of all pictures. Two that share a name hold the same.
fn keys() -> impl Iterator<Item = (&'static str, Holds)> {
    PICTURES.iter().flat_map(|picture| picture.keys).copied()
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("show", self.picture.id)?;
        for (key, text) in [("of", &self.of), ("title", &self.title)] {
            if let Some(text) = text {
                map.serialize_entry(key, text)?;
            }
        }
        for (key, value) in &self.options {
            map.serialize_entry(key, value)?;
        }
        map.end()
    }
}

impl<'de> Deserialize<'de> for View {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Reader)
    }
}

/// Reads each option as the type that its picture declares, so that YAML's `True` or `1` can be a state's name.
struct Reader;

impl<'de> de::Visitor<'de> for Reader {
    type Value = View;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("a view, such as {show: list, of: scores}")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<View, A::Error> {
        static KEYS: LazyLock<Vec<&str>> = LazyLock::new(|| {
            let options: BTreeSet<_> = keys().map(|(key, _)| key).collect();
            ["show", "of", "title"].into_iter().chain(options).collect()
        });
        static IDS: LazyLock<Vec<&str>> = LazyLock::new(|| PICTURES.iter().map(|picture| picture.id).collect());

        let mut read = Map::new();
        let mut picture = None;
        while let Some(key) = entries.next_key_seed(OneOf { known: &KEYS, refuse: de::Error::unknown_field })? {
            let key = KEYS[key];
            let value = match keys().find(|(known, _)| *known == key).map(|(_, holds)| holds) {
                None if key == "show" => {
                    picture = Some(entries.next_value_seed(OneOf { known: &IDS, refuse: de::Error::unknown_variant })?);
                    Json::Null
                }
                None | Some(Holds::Path | Holds::Function) => entries.next_value::<holds::Path>()?.into(),
                Some(Holds::Paths | Holds::Functions | Holds::Texts) => entries.next_value::<holds::Texts>()?.into(),
                Some(Holds::Number) => entries.next_value::<holds::Number>()?.into(),
                Some(Holds::Count) => entries.next_value::<holds::Count>()?.into(),
            };
            if read.insert(key.to_owned(), value).is_some() {
                return Err(de::Error::duplicate_field(key));
            }
        }
        read.retain(|_, value| !value.is_null() && value.as_array().is_none_or(|list| !list.is_empty()));
        let mut text = |key| Some(read.shift_remove(key)?.as_str()?.to_owned());
        Ok(View {
            picture: PICTURES[picture.ok_or_else(|| de::Error::missing_field("show"))?],
            of: text("of"),
            title: text("title"),
            options: read,
        })
    }
}

/// Reads a word as its place among the known ones. Refusing it as it is read puts the fault on its own line.
struct OneOf {
    known: &'static [&'static str],
    refuse: fn(&str, &'static [&'static str]) -> de::value::Error,
}

impl<'de> de::DeserializeSeed<'de> for OneOf {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, word: D) -> Result<usize, D::Error> {
        word.deserialize_str(self)
    }
}

impl de::Visitor<'_> for OneOf {
    type Value = usize;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("a word")
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<usize, E> {
        self.known.iter().position(|known| *known == word).ok_or_else(|| E::custom((self.refuse)(word, self.known)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::course::parse_yaml;

    #[test]
    fn options_that_share_a_name_hold_the_same() {
        for (key, holds) in keys() {
            assert!(keys().all(|other| other.0 != key || other.1 == holds), "{key}");
        }
    }

    #[test]
    fn a_view_keeps_every_option_as_it_was_typed() {
        let typed = "{states: [True, 1.50, on], head: i, show: machine, of: door, size: 8, names: [], tail: ~}";
        let view: View = parse_yaml("", typed).unwrap();
        let stored = serde_json::to_string(&view).unwrap();
        assert_eq!(stored, r#"{"show":"machine","of":"door","states":["True","1.50","on"],"head":"i","size":8}"#);
        assert_eq!(serde_json::from_str::<View>(&stored).unwrap(), view);
        assert_eq!(view.paths().collect::<Vec<_>>(), ["door", "i"]);
    }

    #[test]
    fn a_fault_is_named_on_its_line() {
        for (typed, line, message) in [
            ("of: a\nshow: gird\n", 2, "unknown value `gird`; did you mean `grid`?"),
            ("show: list\nof: a\npointrs: [i]\n", 3, "unknown key `pointrs`; did you mean `pointers`?"),
            ("show: list\ncolumns: -1\n", 2, "columns: invalid type"),
            ("of: a\n", 1, "missing field `show`"),
            ("show: list\nof: a\nof: b\n", 1, "duplicate field `of`"),
        ] {
            let fault = parse_yaml::<View>("", typed).unwrap_err();
            assert!(fault.line == line && fault.message.contains(message), "{typed}: {fault:?}");
        }
    }

    #[test]
    fn a_picture_names_the_key_that_it_lacks() {
        let lacks = |typed| parse_yaml::<View>("", typed).unwrap().missing_key();
        assert_eq!(lacks("{show: list}"), Some("of"));
        assert_eq!(lacks("{show: loop, phases: []}"), Some("phases"));
        assert_eq!(lacks("{show: number-line, from: 0}"), Some("to"));
        assert_eq!(lacks("{show: calls}"), None);
    }
}
