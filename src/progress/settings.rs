//! How the student likes the window, whatever the course.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::stored;
use crate::words::Language;

const FILE: &str = "settings.json";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ThemeName {
    Light,
    Dark,
    Contrast,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: ThemeName,
    pub zoom: f32,
    pub reduced_motion: bool,
    /// Steps a second while playing.
    pub speed: f32,
    /// The name that work is handed in under.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub student: String,
    /// A language's code. One that this version lacks is kept, but like none it means the system's.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub language: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeName::Light,
            zoom: 1.0,
            reduced_motion: false,
            speed: 2.0,
            student: String::new(),
            language: String::new(),
        }
    }
}

impl Settings {
    pub fn load(home: &Path, problems: &mut Vec<String>) -> Self {
        let loaded = stored::load(&home.join(FILE), problems).map_err(|error| problems.push(format!("{error:#}")));
        let settings: Self = loaded.ok().flatten().unwrap_or_default();
        Self { zoom: settings.zoom.clamp(0.5, 3.0), speed: settings.speed.clamp(0.25, 1000.0), ..settings }
    }

    /// Changes nothing, even if the file is damaged.
    pub fn peek(home: &Path) -> Self {
        stored::peek(&home.join(FILE))
    }

    pub fn language(&self) -> Language {
        Language::of(&self.language).unwrap_or_else(Language::of_system)
    }

    pub fn save(&self, home: &Path, problems: &mut Vec<String>) {
        let path = home.join(FILE);
        let saved = stored::load::<Self>(&path, problems).and_then(|_| stored::save(&path, self));
        problems.extend(saved.err().map(|error| format!("{error:#}")));
    }
}
