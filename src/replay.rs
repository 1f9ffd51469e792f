//! A run saved as its sources and inputs, from which it can be played again exactly.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use crate::folder::{Files, Folder};
use crate::plan::{Inputs, Plan};
use crate::protocol::{Module, Program};
use crate::recording::{Digest, SourceFile};
use crate::syntax::ProgramKind;
use crate::views::View;
use crate::words::t;

pub const EXTENSION: &str = "playtrace";
const FORMAT: u32 = 2;
const LARGEST: u64 = 100_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bookmark {
    pub step: usize,
    pub note: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub program: Program,
    /// The files that the program read.
    pub files: Files,
    pub inputs: Inputs,
    /// The moment at which it opens.
    pub step: usize,
    pub bookmarks: Vec<Bookmark>,
    pub views: Vec<View>,
    /// What it printed and drew when it was saved. Format 1 has none.
    pub digest: Option<Digest>,
    /// The name of the project, if this is a whole one to be played afresh.
    pub project: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    program: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    project: Option<String>,
    kind: Option<ProgramKind>,
    digest: Option<Digest>,
    source: Vec<String>,
    step: usize,
    bookmarks: Vec<Bookmark>,
    views: Vec<View>,
    given: Vec<Module>,
    files: BTreeMap<String, Content>,
    inputs: Inputs,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Content {
    Lines(Vec<String>),
    Base64(String),
}

pub fn is_replay(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == EXTENSION)
}

fn lines(text: &str) -> Vec<String> {
    text.split('\n').map(str::to_owned).collect()
}

/// Format 1 does not say. This is how the program was run then, which its inputs and steps belong to.
fn kind_in_format_1(main: &SourceFile) -> ProgramKind {
    let lines = || main.text.lines();
    let defines = |name: &str| {
        lines().filter_map(|line| line.strip_prefix("def ")).any(|rest| rest.replace(' ', "").starts_with(name))
    };
    let runs_itself = lines().any(|line| line.starts_with("setup(") || line.starts_with("draw("));
    if main.name.ends_with(".pyde") || defines("setup()") && defines("draw()") && !runs_itself {
        ProgramKind::Processing
    } else {
        ProgramKind::Console
    }
}

impl Replay {
    /// A whole project in one file, which opens on its first picture or prompt.
    pub fn of_project(title: String, program: Program, mut files: Files) -> Self {
        files.remove(program.name());
        let inputs = Inputs { frames: program.kind().opening_frames(), ..Inputs::fresh() };
        let (bookmarks, views) = (Vec::new(), Vec::new());
        Self { program, files, inputs, step: 0, bookmarks, views, digest: None, project: Some(title) }
    }

    pub fn plan(&self) -> Plan {
        Plan {
            inputs: self.inputs.clone(),
            ..Plan::new(self.program.clone(), Folder::Memory(Arc::new(self.files.clone())))
        }
    }

    pub fn save(&self, path: &Path) -> anyhow::Result<()> {
        let content = |bytes: &[u8]| {
            str::from_utf8(bytes)
                .map_or_else(|_| Content::Base64(BASE64_STANDARD.encode(bytes)), |text| Content::Lines(lines(text)))
        };
        let stored = Stored {
            format: FORMAT,
            program: self.program.name().to_owned(),
            project: self.project.clone(),
            kind: Some(self.program.kind()),
            digest: self.digest.clone(),
            source: lines(self.program.text()),
            step: self.step,
            bookmarks: self.bookmarks.clone(),
            views: self.views.clone(),
            given: self.program.given().to_vec(),
            files: self.files.iter().map(|(name, bytes)| (name.clone(), content(bytes))).collect(),
            inputs: self.inputs.clone(),
        };
        let text = serde_json::to_string_pretty(&stored)? + "\n";
        ensure!(text.len() as u64 <= LARGEST, t!("replay-too-large"));
        crate::disk::write(path, text.as_bytes())
    }

    pub fn load(path: &Path) -> anyhow::Result<Self> {
        let load = || {
            ensure!(path.metadata()?.len() <= LARGEST, t!("replay-over", most = (LARGEST / 1_000_000)));
            Self::parse(&crate::text::decode(&std::fs::read(path)?)?)
        };
        load().with_context(|| t!("replay-unreadable", path = path.display().to_string()))
    }

    fn parse(text: &str) -> anyhow::Result<Self> {
        let crate::text::Version { format } = serde_json::from_str(text).with_context(|| t!("replay-damaged"))?;
        ensure!(format <= FORMAT, t!("replay-newer"));
        let mut stored: Stored = serde_json::from_str(text).with_context(|| t!("replay-damaged"))?;
        stored.inputs.gestures.sort_by_key(|(frame, _)| *frame);
        let mut files = Files::new();
        for (name, content) in stored.files {
            let bytes = match content {
                Content::Lines(lines) => lines.join("\n").into_bytes(),
                Content::Base64(text) => {
                    BASE64_STANDARD.decode(text).with_context(|| t!("replay-damaged-file", name = name.to_string()))?
                }
            };
            files.insert(name, bytes.into());
        }
        let main = SourceFile::new(stored.program, stored.source.join("\n"));
        let kind = stored.kind.unwrap_or_else(|| kind_in_format_1(&main));
        let program = Program::of_kind(kind, main).relying_on(stored.given);
        Ok(Self {
            program,
            files,
            inputs: stored.inputs,
            step: stored.step,
            bookmarks: stored.bookmarks,
            views: stored.views,
            digest: stored.digest,
            project: stored.project,
        })
    }
}
