//! Turns saved files into text, and text back into files of the same form.

use std::path::Path;

use anyhow::Context;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::words::t;

/// The largest program or answer, in bytes.
pub const LARGEST_SOURCE: u64 = 2_000_000;

#[derive(Debug, PartialEq, Eq)]
pub enum NotText {
    Malformed(usize, &'static str),
    UnknownEncoding(String),
    Unwritable(char),
}

impl std::error::Error for NotText {}

impl std::fmt::Display for NotText {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&match self {
            &Self::Malformed(line, encoding) => t!("text-malformed", line = line, encoding = encoding),
            Self::UnknownEncoding(encoding) => t!("text-unknown-encoding", encoding = encoding.as_str()),
            Self::Unwritable(character) => t!("text-unwritable", character = character.to_string()),
        })
    }
}

impl NotText {
    pub fn line(&self) -> usize {
        if let Self::Malformed(line, _) = self { *line } else { 1 }
    }
}

/// How a file spells its text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Form {
    /// The encoding that a byte-order mark announces.
    marked: Option<&'static Encoding>,
    has_carriage_returns: bool,
}

impl Form {
    pub fn of(bytes: &[u8]) -> Self {
        let (text, ..) = UTF_8.decode(bytes);
        Self {
            marked: Encoding::for_bom(bytes).map(|(encoding, _)| encoding),
            has_carriage_returns: text.matches("\r\n").count() * 2 > text.matches('\n').count(),
        }
    }

    /// A program's text as a file of this form.
    pub fn encode(self, text: &str) -> Result<Vec<u8>, NotText> {
        let mut text = if self.has_carriage_returns { text.replace('\n', "\r\n") } else { text.to_owned() };
        let Some(marked) = self.marked else {
            let encoding = declared(text.as_bytes()).unwrap_or(UTF_8);
            let is_unwritable = |character: &char| encoding.encode(character.encode_utf8(&mut [0; 4])).2;
            return match text.chars().filter(|character| !character.is_ascii()).find(is_unwritable) {
                Some(character) => Err(NotText::Unwritable(character)),
                None => Ok(encoding.encode(&text).0.into_owned()),
            };
        };
        text.insert(0, '\u{feff}');
        Ok(if marked == UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if marked == UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            text.into_bytes()
        })
    }
}

/// UTF-8, with a byte-order mark if the text's `coding` line would otherwise be believed.
pub fn as_utf8(text: &str) -> Vec<u8> {
    let mark = if declared(text.as_bytes()) == Ok(UTF_8) { "" } else { "\u{feff}" };
    [mark, text].concat().into_bytes()
}

/// Decodes UTF-8, or UTF-16 with a byte-order mark, and gives every line a plain `\n` ending.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    decode_as(UTF_8, bytes)
}

/// As [`decode`], except that Python lets a program name its own encoding.
pub fn decode_file(name: &str, bytes: &[u8]) -> Result<String, NotText> {
    let is_prose = [".md", ".yaml", ".json"].iter().any(|ending| name.ends_with(ending));
    if is_prose || bytes.is_ascii() || Encoding::for_bom(bytes).is_some() {
        return decode(bytes);
    }
    decode_as(declared(bytes)?, bytes)
}

fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> Result<String, NotText> {
    let (text, _, malformed) = encoding.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    match text.find(|character| character == '\0' || malformed && character == char::REPLACEMENT_CHARACTER) {
        Some(at) => Err(NotText::Malformed(super::line_of(&text, at) as usize, encoding.name())),
        None => Ok(text),
    }
}

/// The encoding that a comment such as `# coding: latin-1` names, on one of the first two lines.
fn declared(bytes: &[u8]) -> Result<&'static Encoding, NotText> {
    let lines = bytes.split(|&byte| byte == b'\n').take(2).map(String::from_utf8_lossy);
    for line in lines.take_while(|line| line.trim().is_empty() || line.trim_start().starts_with('#')) {
        let Some((_, rest)) = line.split_once("coding:").or_else(|| line.split_once("coding=")) else { continue };
        let name = rest.trim_start().split(|c: char| !c.is_ascii_alphanumeric() && !"-_.".contains(c)).next();
        return named(name.unwrap_or_default());
    }
    Ok(UTF_8)
}

/// Python's names for encodings, in the spelling of the web's.
fn named(name: &str) -> Result<&'static Encoding, NotText> {
    let dashed = name.to_lowercase().replace('_', "-");
    let label = match dashed.as_str() {
        "" | "utf-8-sig" | "u8" | "ascii" | "us-ascii" => "utf-8",
        "latin" => "latin1",
        "latin-9" | "latin9" => "iso-8859-15",
        "mac-roman" | "macroman" => "macintosh",
        "cp932" => "shift_jis",
        "cp936" => "gbk",
        "cp949" => "euc-kr",
        "cp950" => "big5",
        other => other,
    };
    let spellings = [label.to_owned(), label.replace('-', "")];
    let encoding = spellings.iter().find_map(|label| Encoding::for_label_no_replacement(label.as_bytes()));
    encoding.map(Encoding::output_encoding).ok_or_else(|| NotText::UnknownEncoding(name.to_owned()))
}

/// Reads a program or an answer.
pub fn read(path: &Path) -> anyhow::Result<String> {
    read_with_form(path).map(|(text, _)| text)
}

pub fn read_with_form(path: &Path) -> anyhow::Result<(String, Form)> {
    let read = || {
        anyhow::ensure!(std::fs::metadata(path)?.len() <= LARGEST_SOURCE, t!("file-too-large"));
        let bytes = std::fs::read(path)?;
        Ok((decode_file(&path.to_string_lossy(), &bytes)?, Form::of(&bytes)))
    };
    read().with_context(|| t!("cannot-read", path = path.display().to_string()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_is_written_back_as_it_was_read() {
        let utf16: Vec<u8> = "\u{feff}a = 'é'\r\nb\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let files: [(&[u8], &str); 7] = [
            ("a = 'é'\n".as_bytes(), "'é'\n"),
            ("a = 'é'\r\nb\r\n".as_bytes(), "'é'\nb\n"),
            ("\u{feff}# coding: latin-1\na = 'é'\n".as_bytes(), "'é'\n"),
            (&utf16, "'é'\nb\n"),
            (b"# coding: latin-1\r\na = '\xe9'\r\n", "'é'\n"),
            (b"#!/usr/bin/python\n# -*- coding: cp1250 -*-\na = '\xb3'\n", "'ł'\n"),
            (b"# vim: set fileencoding=gbk :\na = '\xc4\xe3'\n", "'你'\n"),
        ];
        for (bytes, ending) in files {
            let text = decode_file("a.py", bytes).unwrap();
            assert!(text.ends_with(ending), "{text}");
            assert_eq!(Form::of(bytes).encode(&text).unwrap(), bytes);
            assert_eq!(decode_file("a.py", &as_utf8(&text)).unwrap(), text);
        }
    }

    #[test]
    fn what_cannot_be_read_or_written_is_named() {
        assert_eq!(decode_file("a.py", b"a = 1\n# coding: latin-1\n\xe9"), Err(NotText::Malformed(3, "UTF-8")));
        assert_eq!(decode_file("a.py", b"# coding: morse\n\xe9"), Err(NotText::UnknownEncoding("morse".to_owned())));
        assert_eq!(Form::default().encode("# coding: latin-1\n'ł'"), Err(NotText::Unwritable('ł')));
    }
}
