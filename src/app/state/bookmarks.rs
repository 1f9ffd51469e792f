//! A program's bookmarks. Each belongs to a moment of one run, and outlasts that run.

use serde::{Deserialize, Serialize};

use super::stepper::{Landing, Stepper};
use crate::plan::Inputs;
use crate::progress::{self, Progress};
use crate::recording::Recording;
use crate::{replay, text};

const FORMAT: u32 = 1;
const PREVIEW: usize = 200;

#[derive(Clone, Serialize, Deserialize)]
pub struct Bookmark {
    pub step: usize,
    pub note: String,
    /// `None` for one from a replay file, until its run has got that far.
    origin: Option<Origin>,
    /// Whether the run that is shown has this moment too. `None` until that is known.
    #[serde(skip)]
    is_here: Option<bool>,
}

/// How to know a bookmark's moment, and how to get back to it.
#[derive(Clone, Serialize, Deserialize)]
struct Origin {
    /// The digest of the statement, the variables and the amount of output.
    moment: String,
    /// The digest of the program's text.
    program: String,
    inputs: Inputs,
    /// The frame, the line and which visit to it, for a text that has changed since.
    visit: Option<(usize, u32, usize)>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    bookmarks: Vec<Bookmark>,
}

#[derive(Default)]
pub struct Bookmarks {
    all: Vec<Bookmark>,
    /// Where they are kept in the student's progress.
    file: String,
    is_unkept: bool,
}

impl Bookmark {
    pub fn is_here(&self) -> bool {
        self.is_here == Some(true)
    }

    /// The inputs and the landing that lead `program` back to it.
    pub fn way_back(&self, program: &str) -> Option<(Inputs, Landing)> {
        let origin = self.origin.as_ref()?;
        let landing = match origin.visit {
            _ if origin.program == text::digest(&[program]) => Landing::Step(self.step),
            Some((frame, line, nth)) => Landing::Visit { file: None, frame, line, nth },
            None => Landing::End,
        };
        Some((origin.inputs.clone(), landing))
    }
}

impl Bookmarks {
    /// Those of the program that is kept in `slot`; or else `given`, which came with it.
    pub fn load(slot: &str, given: &[replay::Bookmark], progress: &mut Progress) -> Self {
        let file = progress::notes_file(slot);
        let text = progress.text(&file);
        let stored = text.as_deref().and_then(|text| serde_json::from_str::<Stored>(text).ok());
        let all = match (stored.filter(|stored| stored.format <= FORMAT), text) {
            (Some(stored), _) => stored.bookmarks,
            (None, unreadable) => {
                if let Some(text) = unreadable {
                    progress.keep_aside(&file, &text);
                }
                let adopt = |given: &replay::Bookmark| Bookmark {
                    step: given.step,
                    note: given.note.clone(),
                    origin: None,
                    is_here: None,
                };
                given.iter().map(adopt).collect()
            }
        };
        Self { all, file, is_unkept: false }
    }

    pub fn all(&self) -> &[Bookmark] {
        &self.all
    }

    /// Those of the run that is shown.
    pub fn here(&self) -> impl Iterator<Item = &Bookmark> {
        self.all.iter().filter(|bookmark| bookmark.is_here())
    }

    /// At the step that is shown. A second note for one step joins the first.
    pub fn add(&mut self, note: &str, stepper: &Stepper) {
        let step = stepper.cursor();
        let earlier = self.all.extract_if(.., |bookmark| bookmark.is_here() && bookmark.step == step);
        let notes: Vec<_> = earlier.map(|bookmark| bookmark.note).chain([note.trim().to_owned()]).collect();
        let note = notes.join(" ").trim().to_owned();
        self.all.push(Bookmark { step, note, origin: Some(origin(step, stepper)), is_here: Some(true) });
        self.all.sort_by_key(|bookmark| bookmark.step);
        self.is_unkept = true;
    }

    pub fn remove(&mut self, index: usize) {
        self.all.remove(index);
        self.is_unkept = true;
    }

    pub fn begin_run(&mut self) {
        for bookmark in &mut self.all {
            bookmark.is_here = None;
        }
    }

    /// Finds out which of them the run has, as far as it has got.
    pub fn follow(&mut self, stepper: &Stepper) {
        for bookmark in self.all.iter_mut().filter(|bookmark| bookmark.is_here.is_none()) {
            let reading = stepper.run().read();
            if bookmark.step > reading.end() || bookmark.step == reading.end() && !reading.is_settled() {
                continue;
            }
            let moment = moment(&reading, bookmark.step);
            drop(reading);
            let origin = bookmark.origin.get_or_insert_with(|| origin(bookmark.step, stepper));
            bookmark.is_here = Some(origin.moment == moment);
        }
    }

    /// Makes them those of the program that is kept in `slot`, which this one has been saved as.
    pub fn move_to(&mut self, slot: &str, progress: &mut Progress) {
        if progress::notes_file(slot) != self.file {
            let there = Self::load(slot, &[], progress);
            self.is_unkept = !self.all.is_empty();
            self.all.extend(there.all);
            self.file = there.file;
        }
    }

    pub fn keep(&mut self, progress: &mut Progress) {
        if std::mem::take(&mut self.is_unkept) {
            let json = serde_json::json!(Stored { format: FORMAT, bookmarks: self.all.clone() });
            progress.save_text(&self.file, Some(&format!("{json}\n")));
        }
    }
}

fn origin(step: usize, stepper: &Stepper) -> Origin {
    let visit = match stepper.place_of(step, |line| line) {
        Landing::Visit { frame, line, nth, .. } => Some((frame, line, nth)),
        _ => None,
    };
    let reading = stepper.run().read();
    Origin {
        moment: moment(&reading, step),
        program: text::digest(&[stepper.program().text()]),
        inputs: stepper.run().inputs().until(step, reading.canvas.frame_at(step)),
        visit,
    }
}

fn moment(recording: &Recording, step: usize) -> String {
    let state = recording.state_at(step);
    let variables = state.frames().into_iter().flat_map(|frame| frame.variables);
    let values: Vec<_> = variables.map(|variable| state.preview(variable.value, PREVIEW)).collect();
    let statement = recording.site_at(step).map_or("", |site| recording.source(site));
    text::digest(&[statement, &values.join("\0"), &recording.console.length_at(step).to_string()])
}
