//! A program in the editor, with its run and everything the student has marked in it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use super::difference::line_map;
use super::stepper::{Landing, Motion, Stepper};
use super::stops::Stops;
use super::task::Wake;
use crate::course::{Exercise, Page, Show, View, chapter_of};
use crate::folder::{Files, Folder};
use crate::progress::{self, Progress};
use crate::protocol::Program;
use crate::recording::{Cell, Direction, Moment};
use crate::replay::{Bookmark, Replay};
use crate::runner::{Inputs, Plan};
use crate::views::{Easel, Memory};
use crate::words::t;

const SCRATCH: &str = include_str!("../../../assets/playground.py");

pub struct Bench {
    pub title: String,
    pub text: String,
    /// The original program, with its scripted inputs.
    pub plan: Plan,
    /// Where edits are kept in the student's progress. Without it, the program cannot be edited.
    pub kept_as: Option<String>,
    /// The student's own file, which Save writes to.
    pub file: Option<PathBuf>,
    pub exercise: Option<Arc<Exercise>>,
    /// When the text was last changed, if it has not been kept since.
    pub edited: Option<Instant>,
    pub stepper: Option<Stepper>,
    pub stops: Stops,
    pub bookmarks: Vec<Bookmark>,
    pub views: Vec<View>,
    pub look: Look,
}

/// The state of the panes.
#[derive(Default)]
pub struct Look {
    pub unfolded: bool,
    /// The line of the text cursor.
    pub caret: u32,
    /// The line being typed into the console.
    pub typed: String,
    /// Pictures that the student has added, and those switched with "show as".
    pub added: Vec<View>,
    pub shown_as: HashMap<String, Show>,
    /// The cell whose past is listed, its name, and the step at which it was chosen.
    pub history: Option<(Cell, String, usize)>,
    pub memory: Memory,
    pub easel: Easel,
    /// The run and step that the code and the console last scrolled to.
    pub code_followed: Option<(u64, usize)>,
    pub console_followed: Option<(u64, usize)>,
    /// Whether the editor should take the keyboard.
    pub wants_focus: bool,
    /// Whether the selected lines should be commented out, or in.
    pub wants_comment: bool,
    pub wants_caret_shown: bool,
}

impl Bench {
    /// A program that can be stepped but not changed.
    pub fn fixed(title: String, plan: Plan, views: Vec<View>) -> Self {
        let text = plan.program.text().to_owned();
        Self {
            title,
            text,
            plan,
            kept_as: None,
            file: None,
            exercise: None,
            edited: None,
            stepper: None,
            stops: Stops::default(),
            bookmarks: Vec::new(),
            views,
            look: Look::default(),
        }
    }

    fn kept(mut self, kept_as: String, progress: &mut Progress) -> Self {
        self.kept_as = Some(kept_as);
        self.restore_edits(progress);
        self
    }

    /// Puts the student's stored text in the editor. False if there is none.
    pub fn restore_edits(&mut self, progress: &mut Progress) -> bool {
        self.kept_as.as_ref().and_then(|file| progress.text(file)).map(|text| self.text = text).is_some()
    }

    pub fn page(page: &Page, progress: &mut Progress) -> Self {
        let name = page.program.name();
        Self::fixed(name.to_owned(), page.plan(), page.views.clone())
            .kept(progress::edit_file(chapter_of(&page.id), name), progress)
    }

    pub fn answer(exercise: &Arc<Exercise>, progress: &mut Progress) -> Option<Self> {
        let code = exercise.code()?;
        let bench = Self::fixed(
            exercise.title.clone(),
            Plan::new(code.program(&code.starter), code.folder.clone()),
            exercise.views.clone(),
        );
        Some(Self {
            exercise: Some(exercise.clone()),
            ..bench.kept(progress::answer_file(&exercise.id, true), progress)
        })
    }

    pub fn scratch(progress: &mut Progress) -> Self {
        Self::fixed(t!("playground"), Plan::new(Program::new("playground.py", SCRATCH), Folder::default()), Vec::new())
            .kept(progress::edit_file(".playground", "playground.py"), progress)
    }

    /// Changes that were never saved to the file come back with it, unless it has changed since.
    pub fn file(path: &Path, progress: &mut Progress) -> anyhow::Result<Self> {
        let (path, text) = (std::path::absolute(path)?, crate::text::read(path)?);
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let draft = progress::draft_file(&name, &path.to_string_lossy(), &text);
        let mut plan = Plan::new(Program::new(&name, text), Folder::around(&path));
        // A sketch opens on its first frame.
        plan.inputs.frames = usize::from(plan.program.kind().has_canvas());
        let bench = Self::fixed(name, plan, Vec::new());
        Ok(Self { file: Some(path), ..bench.kept(draft, progress) })
    }

    /// It holds the program as it was saved. Edits are kept apart; see [`Self::restore_edits`].
    pub fn replay(replay: &Replay) -> Self {
        let kept_as = Some(progress::draft_file("replay.py", "", replay.program.text()));
        Self {
            kept_as,
            bookmarks: replay.bookmarks.clone(),
            ..Self::fixed(replay.program.name().to_owned(), replay.plan(), replay.views.clone())
        }
    }

    pub fn is_original(&self) -> bool {
        self.text == self.plan.program.text()
    }

    /// Whether the text has changed since it was run.
    pub fn is_stale(&self) -> bool {
        self.stepper.as_ref().is_some_and(|stepper| stepper.plan.program.text() != self.text)
    }

    /// Takes a new text, moving the breakpoints with their lines.
    pub fn edit(&mut self, text: String) {
        if text != self.text && self.kept_as.is_some() {
            if !self.stops.breakpoints.is_empty() {
                let moved = line_map(&self.text, &text);
                self.stops.breakpoints =
                    self.stops.breakpoints.iter().filter_map(|line| moved.get(line).copied()).collect();
            }
            (self.text, self.edited) = (text, Some(Instant::now()));
        }
    }

    pub fn keep(&mut self, progress: &mut Progress) {
        if let Some(file) = self.kept_as.as_ref().filter(|_| self.edited.is_some()) {
            let text = (self.exercise.is_some() || !self.is_original()).then_some(self.text.as_str());
            // After a failure, such as a full disk, it is tried again a little later.
            self.edited =
                (!progress.save_text(file, text)).then(|| Instant::now() + std::time::Duration::from_secs(10));
        }
    }

    /// The edited program, with the inputs given.
    pub fn plan_with(&self, inputs: Inputs) -> Plan {
        let mut plan = Plan { inputs, ..self.plan.clone() };
        plan.program = plan.program.edited(plan.program.name(), &self.text);
        plan
    }

    /// Everything the run has been given so far, or else the script.
    pub fn inputs(&self) -> Inputs {
        let Some(stepper) = &self.stepper else { return self.plan.inputs.clone() };
        let (used, planned) = (&stepper.run.lock().inputs, &stepper.plan.inputs);
        // A run that failed early has not used up what it was given.
        if used.frames < planned.frames || used.lines.len() < planned.lines.len() { planned } else { used }.clone()
    }

    pub fn start(&mut self, inputs: Inputs, motion: Motion, wake: &Wake) {
        // The old worker goes first.
        self.stepper = None;
        let mut stepper = Stepper::start(self.plan_with(inputs), motion, wake);
        stepper.skip_set_up(!self.look.unfolded);
        self.stepper = Some(stepper);
        (self.look.memory, self.look.easel, self.look.history) = Default::default();
    }

    pub fn run(&mut self, wake: &Wake) {
        self.bookmarks.clear();
        self.start(Inputs::fresh(), Motion::Following(0), wake);
    }

    /// A sketch opens with something on its canvas.
    pub fn opening(&self) -> Landing {
        if self.plan.program.kind().has_canvas() { Landing::End } else { Landing::Start }
    }

    pub fn run_script(&mut self, landing: Landing, wake: &Wake) {
        self.start(self.plan.inputs.clone(), Motion::Landing(landing), wake);
    }

    /// Goes to a moment that the prose names, which is in the scripted run.
    pub fn show_moment(&mut self, moment: Moment, wake: &Wake) {
        let is_stale = self.is_stale();
        match &mut self.stepper {
            Some(stepper) if !is_stale && stepper.plan.inputs == self.plan.inputs => {
                stepper.go_to(stepper.cursor);
                stepper.motion = Motion::Landing(Landing::Moment(moment));
            }
            _ => self.run_script(Landing::Moment(moment), wake),
        }
    }

    /// Runs the text as it is now with the same inputs, and lands at the same place.
    pub fn replay_edited(&mut self, wake: &Wake) {
        let landing = self.stepper.as_ref().map_or(Landing::Start, |stepper| {
            let moved = line_map(stepper.plan.program.text(), &self.text);
            stepper.place(|line| moved.range(line..).next().map_or(line, |(_, &now)| now))
        });
        self.start(self.inputs(), Motion::Landing(landing), wake);
    }

    /// Carries on from the step shown, with new input from there.
    pub fn resume(&mut self, wake: &Wake) {
        let is_stale = self.is_stale();
        let Some(stepper) = &mut self.stepper else { return self.run(wake) };
        let shared = stepper.run.lock();
        let (recording, cursor) = (&shared.recording, stepper.cursor);
        let frame = recording.canvas.frame_at(cursor.saturating_sub(1));
        let inputs = shared.inputs.clone().until(cursor, frame);
        let has_no_future = inputs.frames == shared.inputs.frames && inputs.lines.len() == shared.inputs.lines.len();
        let can_go_on = has_no_future && recording.ending.is_none() && !is_stale;
        drop(shared);
        if can_go_on {
            stepper.seek_stop(Direction::Forward);
        } else {
            self.bookmarks.retain(|bookmark| bookmark.step <= cursor);
            self.start(inputs, Motion::Following(cursor + 1), wake);
        }
    }

    /// The files that the run has read, and every picture that it may yet load.
    pub fn needed_files(&self) -> Files {
        let mut files = self.stepper.as_ref().map(|stepper| stepper.run.lock().files_read.clone()).unwrap_or_default();
        if let (Folder::Memory(all), true) = (&self.plan.folder, self.plan.program.kind().has_canvas()) {
            files.extend(
                all.iter()
                    .filter(|(name, _)| name.starts_with("data/"))
                    .map(|(name, bytes)| (name.clone(), bytes.clone())),
            );
        }
        files
    }

    pub fn to_replay(&self) -> Option<Replay> {
        let stepper = self.stepper.as_ref()?;
        let files = self.needed_files();
        let views = [&self.views[..], &self.look.added[..]].concat();
        Some(Replay {
            program: stepper.plan.program.clone(),
            files,
            inputs: self.inputs(),
            step: stepper.cursor,
            bookmarks: self.bookmarks.clone(),
            views,
            digest: None,
        })
    }
}
