//! The built-in reference: an entry for each piece of Python and each drawing function, with an example.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Parser, Tag, TagEnd};
use rust_embed::Embed;

use crate::folder::{Files, Folder};
use crate::plan::{Inputs, Plan};
use crate::project::asset_name;
use crate::protocol::Program;
use crate::syntax::ProgramKind;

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
    /// With code in `backticks`.
    pub text: String,
    pub example: String,
    pub input: String,
    pub output: String,
}

pub static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let mut files: Vec<_> = Sources::iter().filter(|name| name.ends_with(".md")).collect();
    files.sort();
    let read = |name: &str| Some(parse(name, &crate::text::decode(&Sources::get(name)?.data).ok()?));
    let mut entries: Vec<_> = files.iter().filter_map(|name| read(name)).flatten().collect();
    entries.sort_by_key(|entry| entry.kind as u8);
    entries
});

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

    pub fn first_sentence(&self) -> &str {
        self.text.split_inclusive(". ").next().unwrap_or_default().trim_end()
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
    static BY_NAME: LazyLock<HashMap<(&str, ProgramKind), &Entry>> = LazyLock::new(|| {
        ENTRIES.iter().flat_map(|entry| entry.names().map(move |name| ((name, entry.kind), entry))).collect()
    });
    let by_name: &HashMap<(&str, ProgramKind), &'static Entry> = &BY_NAME;
    let among = |kind| by_name.get(&(name, kind)).copied();
    let beneath = if kind == ProgramKind::PygameZero { ProgramKind::Pygame } else { kind };
    [kind, beneath, ProgramKind::Console].into_iter().find_map(among)
}

/// The entries that have every word of the query, the best first.
pub fn search(query: &str) -> Vec<&'static Entry> {
    let query = query.trim().trim_end_matches(['(', ')']).to_lowercase();
    let has_all = |text: &str| query.split_whitespace().all(|word| text.to_lowercase().contains(word));
    let mut found: Vec<_> = ENTRIES.iter().collect();
    found.retain(|entry| has_all(&format!("{} {} {}", entry.heading, entry.text, entry.topic)));
    found.sort_by_cached_key(|entry| {
        let is_named = entry.names().map(str::to_lowercase).any(|it| it == query || it.ends_with(&format!(".{query}")));
        (!is_named, !entry.names().any(has_all), !has_all(&entry.heading))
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
        assert_eq!(search("").len(), ENTRIES.len());
    }

    #[test]
    fn every_entry_has_a_sentence_an_example_of_its_kind_and_names_of_its_own() {
        for own in ENTRIES.iter() {
            assert!(own.first_sentence().ends_with('.') && !own.example.is_empty(), "{own:?}");
            assert_eq!(own.plan().program.kind(), own.kind, "{own:?}");
            assert!(own.names().all(|name| std::ptr::eq(entry(name, own.kind).unwrap(), own)), "{own:?}");
        }
    }
}
