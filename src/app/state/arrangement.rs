//! What someone has chosen about a program's pictures. It wins over what Playtrace would choose, and is kept.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::progress::{self, Progress};
use crate::views::{self, Picture, Tile, View};

const FORMAT: u32 = 1;

/// Pictures are known by their tiles' keys.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    added: Vec<View>,
    hidden: BTreeSet<String>,
    /// The id of the picture that each is shown as.
    shown_as: BTreeMap<String, String>,
    switched: BTreeSet<String>,
    order: Vec<String>,
    /// The trace table's columns.
    pub track: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    #[serde(flatten)]
    choices: Choices,
}

#[derive(Default)]
pub struct Arrangement {
    pub choices: Choices,
    kept: Choices,
    file: String,
}

impl Arrangement {
    /// That of the program which is kept in `slot`.
    pub fn load(slot: &str, progress: &mut Progress) -> Self {
        let file = progress::notes_file(&format!("{slot}.pictures"));
        let text = progress.text(&file);
        let stored = text.as_deref().and_then(|text| serde_json::from_str::<Stored>(text).ok());
        let stored = stored.filter(|stored| stored.format <= FORMAT);
        if let Some(unreadable) = text.filter(|_| stored.is_none()) {
            progress.keep_aside(&file, &unreadable);
        }
        let choices = stored.map(|stored| stored.choices).unwrap_or_default();
        Self { kept: choices.clone(), choices, file }
    }

    pub fn move_to(&mut self, slot: &str, progress: &mut Progress) {
        *self = Self { choices: std::mem::take(&mut self.choices), ..Self::load(slot, progress) };
    }

    pub fn keep(&mut self, progress: &mut Progress) {
        if self.choices != self.kept {
            self.kept = self.choices.clone();
            let json = serde_json::json!(Stored { format: FORMAT, choices: self.kept.clone() });
            progress.save_text(&self.file, Some(&format!("{json}\n")));
        }
    }
}

impl Choices {
    pub fn added(&self) -> &[View] {
        &self.added
    }

    /// The stage, given the pictures that it would otherwise have.
    pub fn tiles(&self, usual: Vec<Tile>) -> Vec<Tile> {
        let mut tiles: Vec<Tile> = Vec::new();
        for mut tile in usual {
            // A page may show one value in two ways.
            while tiles.iter().any(|other| other.key == tile.key) {
                tile.key.push('+');
            }
            tiles.push(tile);
        }
        let added: Vec<_> =
            self.added.iter().cloned().map(Tile::of).filter(|new| tiles.iter().all(|it| it.key != new.key)).collect();
        tiles.extend(added);
        tiles.retain(|tile| !self.hidden.contains(&tile.key));
        tiles.push(Tile::of(View::new(&views::VARIABLES, "")));
        for tile in &mut tiles {
            if let Some(picture) = self.shown_as.get(&tile.key).and_then(|id| Picture::named(id)) {
                tile.view = tile.view.shown_as(picture);
            }
            if *tile.view.picture == views::TABLE && !self.track.is_empty() {
                tile.view = tile.view.clone().with("track", self.track.clone());
            }
            tile.is_switched = self.switched.contains(&tile.key);
        }
        tiles.sort_by_key(|tile| self.order.iter().position(|key| *key == tile.key).unwrap_or(usize::MAX));
        tiles
    }

    pub fn add(&mut self, view: View) {
        let key = Tile::of(view.clone()).key;
        self.hide(&key);
        self.hidden.remove(&key);
        self.added.push(view);
    }

    pub fn hide(&mut self, key: &str) {
        self.added.retain(|view| Tile::of(view.clone()).key != key);
        self.hidden.insert(key.to_owned());
    }

    /// Shows a picture of the whole run that has been added or hidden here, or hides it again.
    pub fn toggle(&mut self, picture: &'static Picture, is_shown: bool) {
        let view = View::new(picture, "");
        if is_shown { self.hide(&Tile::of(view).key) } else { self.add(view) }
    }

    pub fn show_as(&mut self, key: &str, picture: &Picture) {
        self.shown_as.insert(key.to_owned(), picture.id.to_owned());
    }

    pub fn switch(&mut self, key: &str) {
        if !self.switched.remove(key) {
            self.switched.insert(key.to_owned());
        }
    }

    /// Puts one tile in the place of another, which moves up.
    pub fn reorder(&mut self, tiles: &[Tile], from: usize, to: usize) {
        self.order = tiles.iter().map(|tile| tile.key.clone()).collect();
        let key = self.order.remove(from);
        self.order.insert(to, key);
    }
}
