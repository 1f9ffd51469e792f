//! The YAML files of a course, key by key. `docs/authoring.md` says what each means.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Access, Choice, ExerciseKind};
use crate::views::View;

pub const FORMAT: u32 = 1;
pub const COURSE_FILE: &str = "lessons/course.yaml";

pub fn is_usual<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Declares a file's keys. Those after `optional` may be left out, and are when they say nothing.
macro_rules! keys {
    ($name:ident { $($key:ident: $kind:ty,)* } optional { $($optional:ident: $its_kind:ty,)* }) => {
        #[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $(pub $key: $kind,)*
            $(#[serde(default, skip_serializing_if = "is_usual")] pub $optional: $its_kind,)*
        }
    };
}

keys! {
    CourseFile {
        format: u32,
        id: String,
        title: String,
        chapters: Vec<String>,
    } optional {
        test: bool,
    }
}

keys! {
    ChapterFile {
        title: String,
        pages: Vec<PageEntry>,
    } optional {
        summary: String,
        glossary: BTreeMap<String, String>,
    }
}

keys! {
    PageEntry {
        name: String,
    } optional {
        program: Option<String>,
        start: Option<String>,
        fails: Option<String>,
        frames: Option<usize>,
        views: Vec<View>,
        exercises: Option<Vec<String>>,
        seed: u64,
        typed: Vec<String>,
        keys: Vec<String>,
        clicks: Vec<String>,
    }
}

keys! {
    ExerciseFile {
        kind: ExerciseKind,
        title: String,
        task: String,
    } optional {
        function: Option<String>,
        ban: Vec<String>,
        recursion: bool,
        steps: Option<usize>,
        at: Option<String>,
        value: Option<String>,
        cell: Option<Access>,
        of: Option<String>,
        columns: Vec<String>,
        hints: Vec<String>,
        explanation: String,
        views: Vec<View>,
        mistakes: BTreeMap<String, String>,
        wrong: BTreeMap<String, String>,
        options: Vec<Choice>,
        seed: u64,
        typed: Vec<String>,
    }
}

impl PageEntry {
    /// Without any key that is about a program.
    pub fn bare(&self) -> Self {
        Self { name: self.name.clone(), exercises: self.exercises.clone(), ..Self::default() }
    }
}

impl ExerciseFile {
    /// Only the keys that a student sees before answering.
    pub fn sealed(self) -> Self {
        Self {
            kind: self.kind,
            title: self.title,
            task: self.task,
            function: self.function,
            ban: self.ban,
            recursion: self.recursion,
            steps: self.steps,
            at: self.at,
            value: self.value,
            cell: self.cell,
            of: self.of,
            columns: self.columns,
            views: self.views,
            seed: self.seed,
            typed: self.typed,
            options: self.options.iter().map(Choice::sealed).collect(),
            ..Self::default()
        }
    }
}
