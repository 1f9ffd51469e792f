//! A folder of the hand-ins, with what each file in it is.

use std::collections::BTreeSet;
use std::path::Path;

use super::Remark;
use super::gather::{Content, Node};
use super::matching::{Answer, Match, Matcher};
use crate::progress::{HandIn, RESULTS_FILE, Results};

/// What lies beside `answers` in an exported folder, and needs no remark.
const BOOKKEEPING: [&str; 5] = ["edits", "notes", "kept", RESULTS_FILE, HandIn::FILE];

pub struct Parcel {
    pub name: String,
    pub path: String,
    pub is_refused: bool,
    /// Whether Playtrace wrote it.
    pub is_export: bool,
    pub label: Option<HandIn>,
    pub results: Option<Results>,
    pub files: Vec<Paper>,
    pub folders: Vec<Parcel>,
}

pub struct Paper {
    pub path: String,
    /// `None` for a kind of file that is not read.
    pub text: Option<Result<String, String>>,
    pub matched: Match,
}

impl Paper {
    pub fn answer(&self) -> Option<&Answer> {
        if let Match::Answer(answer) = &self.matched { Some(answer) } else { None }
    }
}

/// The exercises that each of these files answers.
pub fn columns_of<'a>(files: impl IntoIterator<Item = &'a Paper>) -> impl Iterator<Item = usize> {
    files.into_iter().filter_map(Paper::answer).flat_map(|answer| answer.columns.iter().copied())
}

fn stored<T>(node: Option<&Node>, parse: fn(&str, &Path) -> anyhow::Result<T>, remarks: &mut Vec<Remark>) -> Option<T> {
    let Node { name, path, content: Content::Text(text), .. } = node? else { return None };
    let parsed = text.clone().and_then(|text| parse(&text, Path::new(name)).map_err(|error| format!("{error:#}")));
    parsed.map_err(|cause| remarks.push(Remark::Unreadable { path: path.clone(), cause })).ok()
}

impl Parcel {
    /// `around` are the names of the folders that it is in.
    pub fn open(node: Node, around: &[&str], matcher: &Matcher, remarks: &mut Vec<Remark>) -> Self {
        let mut parcel = Self {
            is_refused: matches!(node.content, Content::Refused),
            is_export: node.children.contains_key("answers") || node.children.contains_key(RESULTS_FILE),
            label: stored(node.children.get(HandIn::FILE), HandIn::parse, remarks),
            results: stored(node.children.get(RESULTS_FILE), Results::parse, remarks),
            name: node.name.clone(),
            path: node.path,
            files: Vec::new(),
            folders: Vec::new(),
        };
        let around = [around, &[&node.name]].concat();
        for (name, child) in node.children {
            if parcel.is_export && BOOKKEEPING.contains(&name.as_str()) {
                continue;
            } else if child.is_folder() {
                parcel.folders.push(Self::open(child, &around, matcher, remarks));
                continue;
            }
            let text = if let Content::Text(text) = child.content { Some(text) } else { None };
            let find =
                |text: &Result<String, String>| matcher.find(&around, &name, text.as_deref().unwrap_or_default());
            parcel.files.push(Paper { matched: text.as_ref().map_or(Match::None, find), path: child.path, text });
        }
        parcel
    }

    /// Itself, and every folder below.
    pub fn all(&self) -> Vec<&Self> {
        std::iter::once(self).chain(self.folders.iter().flat_map(Self::all)).collect()
    }

    /// The exercises that are answered anywhere in it.
    pub fn columns(&self) -> BTreeSet<usize> {
        columns_of(self.all().into_iter().flat_map(|parcel| &parcel.files)).collect()
    }

    pub fn has_work(&self) -> bool {
        self.has_own_work() || self.folders.iter().any(Self::has_work)
    }

    /// Work that lies in it directly, and has no student's name in its own.
    pub fn has_own_work(&self) -> bool {
        self.is_export || self.files.iter().filter_map(Paper::answer).any(|answer| answer.rest.is_empty())
    }
}
