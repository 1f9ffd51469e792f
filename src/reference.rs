//! The built-in reference: an entry for each piece of Python and each drawing function, with an example.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, OnceLock};

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Parser, Tag, TagEnd};
use rust_embed::Embed;

use crate::course::{Fault, Version, beside, original_of, stamp_in};
use crate::folder::{Files, Folder};
use crate::plan::{Inputs, Plan};
use crate::project::asset_name;
use crate::protocol::Program;
use crate::syntax::ProgramKind;
use crate::text::{Query, fold};
use crate::words::Language;

#[derive(Embed)]
#[folder = "reference"]
struct Sources;

/// Examples that use chance print what they do with this.
const SEED: u64 = 1;

#[derive(Clone, Debug, Default)]
pub struct Entry {
    pub file: String,
    pub line: u32,
    pub topic: String,
    pub kind: ProgramKind,
    /// A signature, some names, or a title.
    pub heading: String,
    /// The translation of a heading that is a title.
    pub title: Option<String>,
    /// With code in `backticks`.
    pub text: String,
    pub example: String,
    pub input: String,
    pub output: String,
}

/// In the language that is in use.
pub fn entries() -> &'static [Entry] {
    static TRANSLATED: [OnceLock<Vec<Entry>>; Language::ALL.len()] = [const { OnceLock::new() }; _];
    let language = Language::current();
    TRANSLATED[language as usize].get_or_init(|| {
        let mut entries: Vec<_> = originals().iter().flat_map(|file| translated(file, language)).collect();
        entries.sort_by_key(|entry| entry.kind as u8);
        entries
    })
}

fn originals() -> Vec<String> {
    let files = Sources::iter().filter(|name| name.ends_with(".md") && original_of(name).is_none());
    let mut files: Vec<_> = files.map(String::from).collect();
    files.sort();
    files
}

fn source(file: &str) -> String {
    Sources::get(file).and_then(|found| crate::text::decode(&found.data).ok()).unwrap_or_default()
}

/// A translation has the original's headings, and no examples.
fn translated(file: &str, language: Language) -> Vec<Entry> {
    let mut entries = parse(file, &source(file));
    for other in parse(file, &source(&beside(file, language.code()))) {
        if let Some(entry) = entries.iter_mut().find(|entry| entry.heading == other.heading) {
            (entry.topic, entry.title, entry.text) = (other.topic, other.title, other.text);
        }
    }
    entries
}

fn version(file: &str) -> Version {
    let source = source(file);
    let texts = parse(file, &source).into_iter().map(|entry| (entry.heading, entry.text)).collect();
    Version { file: format!("reference/{file}"), stamp: stamp_in(&source), texts, source }
}

pub fn translation_faults() -> Vec<Fault> {
    let faults = |file: &str| Some(version(file).faults(&version(&original_of(file)?)));
    Sources::iter().filter_map(|file| faults(&file)).flatten().collect()
}

fn parse(file: &str, source: &str) -> Vec<Entry> {
    let kind = match file.split('/').next() {
        Some("sketch") => ProgramKind::Processing,
        Some("turtle") => ProgramKind::Turtle,
        Some("pgzero") => ProgramKind::PygameZero,
        Some("pygame") => ProgramKind::Pygame,
        _ => ProgramKind::Console,
    };
    let (mut entries, mut topic) = (Vec::<Entry>::new(), String::new());
    let mut language = None;
    for (event, span) in Parser::new(source).into_offset_iter() {
        let written = source[span.clone()].trim_start_matches('#').trim();
        match (event, entries.last_mut()) {
            (Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }), _) => written.clone_into(&mut topic),
            (Event::Start(Tag::Heading { level: HeadingLevel::H3, .. }), Some(entry)) => {
                entry.title = Some(written.to_owned())
            }
            (Event::Start(Tag::Heading { .. }), _) => entries.push(Entry {
                file: format!("reference/{file}"),
                line: crate::text::line_of(source, span.start),
                topic: topic.clone(),
                kind,
                heading: written.to_owned(),
                ..Entry::default()
            }),
            (Event::Start(Tag::Paragraph), Some(entry)) => entry.text = written.replace('\n', " "),
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(name))), _) => language = Some(name),
            (Event::End(TagEnd::CodeBlock), _) => language = None,
            (Event::Text(text), Some(entry)) => match language.as_deref() {
                Some("python") => entry.example += &text,
                Some("input") => entry.input += &text,
                // An escape character could not be seen in the file.
                Some("output") => entry.output += &text.replace('␛', "\u{1b}"),
                _ => {}
            },
            _ => {}
        }
    }
    entries
}

impl Entry {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.heading.split('(').next().unwrap_or_default().split(", ")
    }

    /// What it is listed as.
    pub fn label(&self) -> String {
        self.title.clone().unwrap_or_else(|| self.names().collect::<Vec<_>>().join(", "))
    }

    pub fn first_sentence(&self) -> &str {
        crate::text::sentences(&self.text).next().unwrap_or_default().trim_end()
    }

    pub fn plan(&self) -> Plan {
        let file = |name: &str| {
            let own = name.strip_prefix("data/")?;
            let place = if self.kind == ProgramKind::PygameZero { asset_name(own, self.kind) } else { name.to_owned() };
            Some((place, Sources::get(name)?.data.into()))
        };
        let mut files: Files = Sources::iter().filter_map(|name| file(&name)).collect();
        // A sound serves as music too.
        let music = files
            .iter()
            .filter_map(|(name, it)| Some((format!("music/{}", name.strip_prefix("sounds/")?), it.clone())));
        files.extend(music.collect::<Vec<_>>());
        let program = Program::new("example.py", &self.example);
        let typed: Vec<_> = self.input.lines().map(str::to_owned).collect();
        let inputs = Inputs { frames: program.kind().opening_frames(), ..Inputs::seeded(SEED).typing(&typed) };
        Plan { inputs, ..Plan::new(program, Folder::Memory(Arc::new(files))) }
    }
}

/// The entry for a name such as `len` or `random.choice`, as this kind of program means it.
pub fn entry(name: &str, kind: ProgramKind) -> Option<&'static Entry> {
    // An entry has the same place in every language.
    static PLACES: LazyLock<HashMap<(&str, ProgramKind), usize>> = LazyLock::new(|| {
        let named =
            |(place, entry): (usize, &'static Entry)| entry.names().map(move |name| ((name, entry.kind), place));
        entries().iter().enumerate().flat_map(named).collect()
    });
    let places: &HashMap<(&str, ProgramKind), usize> = &PLACES;
    let among = |kind| places.get(&(name, kind)).map(|&place| &entries()[place]);
    let beneath = if kind == ProgramKind::PygameZero { ProgramKind::Pygame } else { kind };
    [kind, beneath, ProgramKind::Console].into_iter().find_map(among)
}

/// The entries that have every word of the query, the best first.
pub fn search(query: &str) -> Vec<&'static Entry> {
    let query = fold(query).trim().trim_end_matches(['(', ')']).to_owned();
    let words = Query::new(&query);
    let has_all = |text: &str| words.finds(text);
    let mut found: Vec<_> = entries().iter().collect();
    found.retain(|entry| has_all(&format!("{} {} {} {}", entry.heading, entry.label(), entry.text, entry.topic)));
    found.sort_by_cached_key(|entry| {
        let is_named = entry.names().map(str::to_lowercase).any(|it| it == query || it.ends_with(&format!(".{query}")));
        (!is_named, !entry.names().chain(entry.title.as_deref()).any(has_all), !has_all(&entry.heading))
    });
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_finds_its_own_entry_first_and_a_word_finds_its_use() {
        assert_eq!(search(" Append() ")[0].heading, "list.append(item)");
        assert!(search("high score").iter().any(|entry| entry.example.contains("open(")));
        assert!(search("xyzzy").is_empty());
        assert_eq!(search("").len(), entries().len());
    }

    #[test]
    fn every_entry_is_in_every_language() {
        assert_eq!(translation_faults(), []);
        let english = entries();
        for language in &Language::ALL[1..] {
            language.choose();
            for (own, original) in entries().iter().zip(english) {
                assert!(own.text != original.text && own.first_sentence().ends_with(['.', '。']), "{own:?}");
                assert_eq!((&own.heading, &own.example), (&original.heading, &original.example));
            }
        }
        assert_eq!(entry("len", ProgramKind::Console).unwrap().text, search("len")[0].text);
        assert!(search("列表推导式")[0].example.contains(" for "));
    }

    #[test]
    fn every_entry_has_a_sentence_an_example_of_its_kind_and_names_of_its_own() {
        for own in entries().iter() {
            assert!(own.first_sentence().ends_with('.') && !own.example.is_empty(), "{own:?}");
            assert_eq!(own.plan().program.kind(), own.kind, "{own:?}");
            assert!(own.names().all(|name| std::ptr::eq(entry(name, own.kind).unwrap(), own)), "{own:?}");
        }
    }
}
