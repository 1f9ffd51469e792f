//! Finds where a translation has fallen behind its original, or strays from it in more than words.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use serde::de::IgnoredAny;

use super::{Words, original_of, phrases};
use crate::course::links::find_image;
use crate::course::{Content, Course, Fault, Prose, yaml};
use crate::text::{self, line_of};
use crate::words::t;

const OPENING: &str = "<!-- original:";
const CLOSING: &str = "-->";

/// An original or a translation, as texts that can be paired by their keys.
pub struct Version {
    pub file: String,
    pub source: String,
    pub texts: BTreeMap<String, String>,
    /// The digest of the original that it was made from.
    pub stamp: Option<String>,
}

/// What must be the same in every language.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Piece {
    /// Code within a sentence, a link's target, or a placeholder.
    Short(String),
    Block(String),
}

fn stamp_span(markdown: &str) -> Option<Range<usize>> {
    let start = markdown.rfind(OPENING)?;
    Some(start..start + markdown[start..].find(CLOSING)? + CLOSING.len())
}

pub fn stamp_in(markdown: &str) -> Option<String> {
    stamp_span(markdown).map(|span| markdown[span.start + OPENING.len()..span.end - CLOSING.len()].trim().to_owned())
}

/// For Markdown that has none.
pub fn with_stamp(markdown: &str, digest: &str) -> String {
    format!("{}\n\n{OPENING} {digest} {CLOSING}\n", markdown.trim_end())
}

fn pieces(markdown: &str) -> BTreeSet<Piece> {
    let (mut pieces, mut block) = (BTreeSet::new(), None::<String>);
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        let piece = match (event, &mut block) {
            (Event::Code(code), _) => Some(Piece::Short(format!("`{code}`"))),
            (Event::Start(Tag::Link { dest_url, .. }), _) => Some(Piece::Short(format!("`({dest_url})`"))),
            (Event::Start(Tag::CodeBlock(_)), _) => block.replace(String::new()).and(None),
            (Event::Text(text), Some(block)) => {
                block.push_str(&text);
                None
            }
            (Event::End(TagEnd::CodeBlock), _) => {
                block.take().map(|block| Piece::Block(block.lines().map(str::trim_end).collect::<Vec<_>>().join("\n")))
            }
            _ => None,
        };
        pieces.extend(piece);
    }
    for block in Prose::parse(markdown).blocks {
        if let Content::Exercise(name) = block.content {
            pieces.insert(Piece::Short(format!("`{{{{{name}}}}}`")));
        }
    }
    pieces
}

fn fields(phrase: &str) -> BTreeSet<Piece> {
    phrases::fields(phrase).map(|field| Piece::Short(format!("`{{{field}}}`"))).chain(pieces(phrase)).collect()
}

impl Version {
    /// Lines may be broken and ended in any way.
    pub fn digest(&self) -> String {
        let words = self.texts.iter().flat_map(|(key, text)| [key.as_str()].into_iter().chain(text.split_whitespace()));
        text::digest(&words.collect::<Vec<_>>())
    }

    fn fault(&self, clue: &str, message: String) -> Fault {
        let clue = clue.trim().lines().next().unwrap_or_default();
        Fault::new(&self.file, self.source.find(clue).map_or(1, |at| line_of(&self.source, at)), message)
    }

    fn differences(&self, text: &str, wanted: &BTreeSet<Piece>, found: &BTreeSet<Piece>) -> Vec<Fault> {
        let lacking = wanted.difference(found).map(|piece| match piece {
            Piece::Short(piece) => self.fault(text, t!("fault-lacks-piece", piece = piece.as_str())),
            Piece::Block(block) => {
                let first = format!("`{}`", block.lines().next().unwrap_or_default());
                self.fault(text, t!("fault-lacks-block", piece = first))
            }
        });
        let extra = found.difference(wanted).map(|piece| match piece {
            Piece::Short(piece) => {
                self.fault(piece.trim_matches(['`', '(', ')']), t!("fault-extra-piece", piece = piece.as_str()))
            }
            Piece::Block(block) => self.fault(block, t!("fault-other-block")),
        });
        lacking.chain(extra).collect()
    }

    /// Those of a translation. Text that it leaves out is no fault.
    pub fn faults(&self, original: &Self) -> Vec<Fault> {
        let mut faults = Vec::new();
        for (key, text) in &self.texts {
            match original.texts.get(key) {
                Some(wanted) => faults.extend(self.differences(text, &pieces(wanted), &pieces(text))),
                None => faults.push(self.fault(text, t!("fault-no-original", key = key.as_str()))),
            }
        }
        let digest = original.digest();
        let stamp = if self.file.ends_with(".md") { with_stamp("", &digest) } else { format!("original: {digest}") };
        match &self.stamp {
            None => faults.push(self.fault("", t!("fault-unstamped", stamp = stamp.trim())).into_warning()),
            Some(old) if *old != digest => {
                let message = t!("fault-outdated", original = original.file.as_str(), stamp = stamp.trim());
                faults.push(self.fault(old, message));
            }
            Some(_) => {}
        }
        faults
    }
}

impl Course {
    /// The names of the files that translate one of the course's own, each with its original's.
    pub(in crate::course) fn translations(&self) -> impl Iterator<Item = (&String, String)> {
        let pairs = self.files.keys().filter_map(|file| Some((file, original_of(file)?)));
        pairs.filter(|(_, original)| self.worded.contains(original))
    }

    /// `original` is the file that the keys are to fit, which may be `file` itself.
    pub(in crate::course) fn version(&self, file: &str, original: &str) -> Result<Version, Fault> {
        let bytes = self.files.get(file).map_or(&[][..], |bytes| bytes);
        if bytes.len() as u64 > text::LARGEST_SOURCE {
            return Err(Fault::new(file, 1, t!("fault-over-2-mb")));
        }
        let source =
            text::decode_file(file, bytes).map_err(|error| Fault::new(file, error.line() as u32, error.to_string()))?;
        let (texts, stamp) = if file.ends_with(".md") {
            ([(String::new(), source.clone())].into(), stamp_in(&source))
        } else {
            let words: Words = yaml::parse(file, &source)?;
            let texts = words.texts(&Words::read(&self.files, original).unwrap_or_default());
            (texts, Some(words.original).filter(|stamp| !stamp.is_empty()))
        };
        Ok(Version { file: file.to_owned(), source, texts, stamp })
    }

    /// None of them keeps the course from opening. A file that has not said what it was made from gets only warnings.
    pub fn translation_faults(&self) -> Vec<Fault> {
        self.original().review()
    }

    fn review(&self) -> Vec<Fault> {
        let review = |(file, original): (&String, String)| {
            let translation = match self.version(file, &original) {
                Ok(translation) => translation,
                Err(fault) if file.ends_with(".md") => return vec![fault.into_warning()],
                Err(fault) => return vec![fault],
            };
            // The original's own faults are reported already.
            let Ok(original) = self.version(&original, &original) else { return Vec::new() };
            let mut faults = translation.faults(&original);
            faults.extend(self.image_faults(&translation));
            if !file.ends_with(".md") {
                faults.extend(self.key_faults(&translation, &original.file));
            } else if Prose::parse(&translation.source).take_title().is_none() {
                faults.push(translation.fault("", t!("fault-no-title")));
            }
            if translation.stamp.is_none() { faults.into_iter().map(Fault::into_warning).collect() } else { faults }
        };
        self.translations().flat_map(review).collect()
    }

    fn image_faults(&self, translation: &Version) -> Vec<Fault> {
        let mut faults = Vec::new();
        for mut prose in translation.texts.values().map(|text| Prose::parse(text)) {
            for image in prose.images_mut() {
                let fault = find_image(&self.files, &image.source, &translation.file).err();
                faults.extend(fault.map(|message| translation.fault(&image.source, message)));
            }
        }
        faults
    }

    fn key_faults(&self, translation: &Version, original: &str) -> Vec<Fault> {
        let keys = |file| {
            let source = super::read(&self.files, file).unwrap_or_default();
            yaml::parse::<BTreeMap<String, IgnoredAny>>(file, &source).unwrap_or_default()
        };
        let mut faults = yaml::cut_by_comments(&translation.file, &translation.source);
        for key in keys(&translation.file).into_keys().filter(|key| !Words::KEYS.contains(&key.as_str())) {
            let clue = format!("{key}:");
            faults.push(match keys(original).contains_key(&key) {
                true => translation.fault(&clue, t!("fault-untranslatable", key = key)).into_warning(),
                false => translation.fault(&clue, yaml::unknown_among("key", &key, &Words::KEYS)),
            });
        }
        let known = self.phrases_in(original);
        for (phrase, translated) in Words::read(&self.files, &translation.file).unwrap_or_default().phrases {
            if known.iter().any(|(known, _)| *known == phrase) {
                faults.extend(translation.differences(&phrase, &fields(&phrase), &fields(&translated)));
            } else {
                faults.push(translation.fault(&phrase, t!("fault-no-original", key = phrase.as_str())));
            }
        }
        faults
    }
}
