//! What a student has done. Two copies can always be merged without losing an achievement.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

/// This many failed checks make a passed exercise worth another go.
const STRUGGLE: u32 = 4;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Results {
    pub exercises: BTreeMap<String, Record>,
    /// The pages that have been opened.
    pub pages: BTreeSet<String>,
    /// When each answer or edit was last changed, in milliseconds since 1970.
    pub changed: BTreeMap<String, u64>,
    /// When the student last opened a page or exercise, and its id.
    pub place: Option<(u64, String)>,
    /// For each answer or edit, when it was last saved and the digest of the original it was made from.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    origins: BTreeMap<String, (u64, String)>,
    /// A random name for each data folder that this work has been exported from.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) owners: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub passed: bool,
    /// Failed checks before the first pass.
    pub failures: u32,
    pub hints: usize,
    /// Whether the model solution was shown before the first pass.
    pub used_solution: bool,
    /// Whether it has been opened for comparison after passing.
    pub compared: bool,
    /// Whether it has been passed again from the start.
    pub redone: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Untouched,
    Tried,
    Done,
}

pub(super) fn milliseconds(time: SystemTime) -> u64 {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_millis() as u64
}

impl Record {
    pub fn is_worth_redoing(&self) -> bool {
        self.passed && !self.redone && (self.used_solution || self.hints >= 3 || self.failures >= STRUGGLE)
    }
}

impl Results {
    pub fn parse(text: &str, path: &Path) -> anyhow::Result<Self> {
        super::stored::parse_whole(text, path)
    }

    /// The same for all that has been exported or handed in from one data folder.
    pub fn owner(&self) -> Option<&str> {
        self.owners.first().map(String::as_str)
    }

    pub fn record(&self, id: &str) -> Record {
        self.exercises.get(id).copied().unwrap_or_default()
    }

    pub fn record_mut(&mut self, id: &str) -> &mut Record {
        self.exercises.entry(id.to_owned()).or_default()
    }

    pub fn status(&self, id: &str) -> Status {
        match self.exercises.get(id) {
            Some(record) if record.passed => Status::Done,
            Some(_) => Status::Tried,
            None if [true, false]
                .iter()
                .any(|&is_code| self.changed.contains_key(&super::answer_file(id, is_code))) =>
            {
                Status::Tried
            }
            None => Status::Untouched,
        }
    }

    pub fn visit(&mut self, page: &str) {
        self.pages.insert(page.to_owned());
        self.move_to(page);
    }

    pub fn move_to(&mut self, place: &str) {
        let after_last = self.place.as_ref().map_or(0, |(time, _)| time.saturating_add(1));
        self.place = Some((milliseconds(SystemTime::now()).max(after_last), place.to_owned()));
    }

    pub fn origin(&self, file: &str) -> Option<&str> {
        self.origins.get(file).map(|(_, digest)| digest.as_str())
    }

    pub fn set_origin(&mut self, file: &str, digest: &str) {
        let after_last = self.origins.get(file).map_or(0, |(time, _)| time.saturating_add(1));
        self.origins.insert(file.to_owned(), (milliseconds(SystemTime::now()).max(after_last), digest.to_owned()));
    }

    /// Without the student's place, which may be a path on their computer, or any other file's name.
    pub(super) fn only_of(mut self, is_wanted: impl Fn(&str) -> bool) -> Self {
        self.changed.retain(|file, _| is_wanted(file));
        self.origins.retain(|file, _| is_wanted(file));
        Self { place: None, ..self }
    }

    pub(super) fn touch(&mut self, file: &str) {
        self.changed.insert(file.to_owned(), milliseconds(SystemTime::now()));
    }

    pub fn merge(&mut self, other: Self) {
        for (id, theirs) in other.exercises {
            let ours = self.exercises.entry(id).or_default();
            *ours = Record {
                passed: ours.passed || theirs.passed,
                failures: ours.failures.max(theirs.failures),
                hints: ours.hints.max(theirs.hints),
                used_solution: ours.used_solution || theirs.used_solution,
                compared: ours.compared || theirs.compared,
                redone: ours.redone || theirs.redone,
            };
        }
        for (file, time) in other.changed {
            let ours = self.changed.entry(file).or_default();
            *ours = time.max(*ours);
        }
        for (file, theirs) in other.origins {
            let ours = self.origins.entry(file).or_default();
            *ours = theirs.max(ours.clone());
        }
        self.owners.extend(other.owners);
        self.pages.extend(other.pages);
        self.place = self.place.take().max(other.place);
    }
}
