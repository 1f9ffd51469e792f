//! One tab: a project, its latest run, and what the student has marked in it.

mod files;

use std::sync::Arc;
use std::time::Duration;

use super::arrangement::Arrangement;
use super::bookmarks::Bookmarks;
use super::difference::line_map;
use super::document::Document;
use super::panes::{Panes, Spot};
use super::project::Project;
use super::stepper::{Landing, Motion, Stepper};
use super::stops::Stops;
use super::task::Wake;
use super::watch::Watch;
use crate::course::{Course, Exercise, Page};
use crate::folder::{Files, Folder};
use crate::plan::{Inputs, Plan};
use crate::progress::Progress;
use crate::project::{is_asset, needed};
use crate::recording::{Direction, Moment, Outcome};
use crate::replay::{self, Replay};
use crate::runner::Keeping;
use crate::syntax::ProgramKind;
use crate::text;
use crate::views::{self, View};
use crate::words::Said;

pub struct Bench {
    /// `None` to go by the exercise's title or the program's name.
    title: Option<Said>,
    project: Project,
    exercise: Option<Arc<Exercise>>,
    stepper: Option<Stepper>,
    /// For a project of the student's own.
    keeping: Option<Keeping>,
    /// The step whose file was last brought to the front.
    followed: Option<Spot>,
    stops: Stops,
    bookmarks: Bookmarks,
    pub watches: Vec<Watch>,
    /// It has no rules: each panel does as it likes with its own part.
    pub panes: Panes,
}

impl Bench {
    pub fn new(project: Project, views: Vec<View>, progress: &mut Progress) -> Self {
        let bookmarks = Bookmarks::load(project.main().slot(), &[], progress);
        let mut panes = Panes::default();
        panes.pictures.named = views;
        panes.pictures.arrangement = Arrangement::load(project.main().slot(), progress);
        Self {
            title: None,
            project,
            exercise: None,
            stepper: None,
            keeping: None,
            followed: None,
            stops: Stops::default(),
            bookmarks,
            watches: Vec::new(),
            panes,
        }
    }

    /// A program that can be stepped but not changed.
    pub fn fixed(title: impl Into<Said>, plan: Plan, views: Vec<View>, progress: &mut Progress) -> Self {
        Self { title: Some(title.into()), ..Self::new(Project::fixed(plan), views, progress) }
    }

    pub fn page(page: &Page, progress: &mut Progress) -> Option<Self> {
        Some(Self::new(Project::page(page, progress)?, page.views.clone(), progress))
    }

    pub fn answer(exercise: &Arc<Exercise>, progress: &mut Progress) -> Option<Self> {
        let project = Project::answer(exercise, exercise.code()?, progress);
        let bench = Self::new(project, exercise.views.clone(), progress);
        Some(Self { exercise: Some(exercise.clone()), ..bench })
    }

    /// It runs the program as it was saved, whatever the student has made of its text since.
    pub fn replay(replay: &Replay, progress: &mut Progress, wake: &Wake) -> Self {
        let mut bench = Self::new(Project::replay(replay, progress), replay.views.clone(), progress);
        if replay.project.is_some() {
            bench.panes.files.is_open = true;
            bench.run_script(None, wake);
            return bench;
        }
        // Two replays of one program have their own bookmarks.
        let run = serde_json::json!((&replay.inputs, &replay.bookmarks)).to_string();
        let slot = format!("{}-{}", bench.document().slot(), text::digest(&[&run]));
        bench.bookmarks = Bookmarks::load(&slot, &replay.bookmarks, progress);
        bench.start_plan(replay.plan(), Motion::Landing(Landing::Step(replay.step)), wake);
        if let Some(stepper) = &mut bench.stepper {
            stepper.expect(replay.digest.clone());
        }
        bench
    }

    pub fn title(&self) -> String {
        let own = self.title.as_ref().map(Said::text);
        let exercise = || Some(self.exercise.as_ref()?.title.clone());
        own.or_else(exercise).unwrap_or_else(|| self.document().name().to_owned())
    }

    /// Takes its words from the same course in another language. `reword` translates one of its titles.
    pub fn reword(&mut self, course: &Course, reword: impl Fn(&mut String)) {
        if let Some(exercise) = self.exercise.as_ref().and_then(|old| course.exercise(&old.id)) {
            self.exercise = Some(exercise.clone());
        }
        let views = self.panes.pictures.named.iter_mut().filter_map(|view| view.title.as_mut());
        views.chain(self.title.as_mut().map(|title| &mut title.quote)).for_each(reword);
        self.panes.status_height = 0.0;
        if let Some((chain, stepper)) = self.panes.chain.as_mut().zip(self.stepper.as_ref()) {
            chain.ask_again(&stepper.run().read());
        }
    }

    pub fn project(&self) -> &Project {
        &self.project
    }

    /// The main one.
    pub fn document(&self) -> &Document {
        self.project.main()
    }

    pub fn text(&self) -> &str {
        self.document().text()
    }

    pub fn exercise(&self) -> Option<&Arc<Exercise>> {
        self.exercise.as_ref()
    }

    pub fn stepper(&self) -> Option<&Stepper> {
        self.stepper.as_ref()
    }

    pub fn stepper_mut(&mut self) -> Option<&mut Stepper> {
        self.stepper.as_mut()
    }

    pub fn stops(&self) -> &Stops {
        &self.stops
    }

    pub fn stops_mut(&mut self) -> &mut Stops {
        &mut self.stops
    }

    pub fn bookmarks(&self) -> &Bookmarks {
        &self.bookmarks
    }

    /// That of the run which is shown.
    pub fn kind(&self) -> ProgramKind {
        self.stepper.as_ref().map_or(ProgramKind::Console, |stepper| stepper.program().kind())
    }

    /// Whether a text has changed since it was run.
    pub fn is_stale(&self) -> bool {
        let is_behind = |it: &Stepper| it.program().text() != self.text() || self.project.has_outgrown(it.run());
        self.stepper.as_ref().is_some_and(is_behind)
    }

    /// The line of the program that is about to run.
    pub fn running_line(&self) -> Option<&str> {
        let stepper = self.stepper.as_ref().filter(|_| !self.is_stale())?;
        let line = stepper.run().read().site_at(stepper.cursor()).filter(|site| site.file == 0)?.line;
        self.text().lines().nth(line as usize - 1)
    }

    pub fn keep(&mut self, progress: &mut Progress) {
        self.project.documents_mut().for_each(|document| document.keep(progress));
        self.keep_notes(progress);
    }

    fn keep_notes(&mut self, progress: &mut Progress) {
        self.bookmarks.keep(progress);
        self.panes.pictures.arrangement.keep(progress);
    }

    /// Gives the time until it must be called again.
    pub fn keep_if_due(&mut self, progress: &mut Progress) -> Option<Duration> {
        self.keep_notes(progress);
        self.project.documents_mut().filter_map(|document| document.keep_if_due(progress)).min()
    }

    pub fn add_bookmark(&mut self, note: &str) {
        if let Some(stepper) = &self.stepper {
            self.bookmarks.add(note, stepper);
        }
    }

    pub fn remove_bookmark(&mut self, index: usize) {
        self.bookmarks.remove(index);
    }

    /// One from an earlier run plays that run again.
    pub fn go_to_bookmark(&mut self, index: usize, wake: &Wake) {
        let Some(bookmark) = self.bookmarks.all().get(index) else { return };
        match (&mut self.stepper, bookmark.way_back(self.project.main().text())) {
            (Some(stepper), _) if bookmark.is_here() => stepper.go_to(bookmark.step),
            (_, Some((inputs, landing))) => self.start(inputs, Motion::Landing(landing), wake),
            _ => {}
        }
    }

    /// Moves the run's cursor as its motion asks. True if it should be called again without waiting for news.
    pub fn tick(&mut self, steps_due: f32) -> bool {
        let Some(stepper) = &mut self.stepper else { return false };
        self.stops.follow(stepper);
        self.watches.iter_mut().for_each(|watch| watch.follow(stepper));
        let mut is_busy = stepper.tick(&self.stops, steps_due);
        if let Some(chain) = self.panes.chain.as_mut().filter(|_| stepper.is_still()) {
            is_busy |= chain.grow(&stepper.run().read());
        }
        self.bookmarks.follow(stepper);
        is_busy
    }

    /// Everything the run has been given so far, or else the script.
    pub fn inputs(&self) -> Inputs {
        self.stepper.as_ref().map_or_else(|| self.project.scripted_inputs().clone(), Stepper::inputs)
    }

    /// The program as it is now, with the data files as the run that is shown has read them.
    pub fn second_plan(&self, mut inputs: Inputs) -> Plan {
        if self.is_stale() {
            // Their steps are those of another text.
            inputs.changes.clear();
        }
        let plan = self.project.snapshot(inputs);
        let Some(stepper) = &self.stepper else { return plan };
        Plan { folder: plan.folder.with_data_of(stepper.run().folder()), ..plan }
    }

    fn start(&mut self, inputs: Inputs, motion: Motion, wake: &Wake) {
        self.stop();
        let plan = self.second_plan(inputs);
        self.project.note_run();
        self.start_plan(plan, motion, wake);
    }

    /// Afterwards the old run writes no more.
    pub fn stop(&self) {
        if let Some(stepper) = &self.stepper {
            stepper.run().stop(Outcome::Stopped);
        }
    }

    /// A run that owes nothing to the last one, and reads its files as they are now.
    fn start_afresh(&mut self, plan: Plan, motion: Motion, wake: &Wake) {
        self.keeping = self.project.own_folder().map(Keeping::new);
        self.project.note_run();
        self.start_plan(plan, motion, wake);
    }

    fn start_plan(&mut self, plan: Plan, motion: Motion, wake: &Wake) {
        self.stop();
        self.stepper = None;
        // A run that is only being looked at keeps nothing, until the student gives it new input.
        let first_new = if let Motion::Following(step) = motion { step.saturating_sub(1) } else { usize::MAX };
        let keeping = self.keeping.as_ref().map(|keeping| keeping.from(first_new));
        let mut stepper = Stepper::start(plan, keeping, motion, wake);
        stepper.skip_set_up(!self.panes.editor.is_unfolded);
        self.stepper = Some(stepper);
        self.bookmarks.begin_run();
        self.panes.begin_run();
    }

    pub fn run(&mut self, wake: &Wake) {
        // A "what if" means nothing with other inputs.
        let script = Some(self.project.scripted_inputs())
            .filter(|script| !script.changes.is_empty() && !self.document().can_edit());
        self.panes.editor.is_held = false;
        self.start_afresh(
            self.project.snapshot(script.cloned().unwrap_or_else(Inputs::fresh)),
            Motion::Following(0),
            wake,
        );
    }

    /// Without a `landing`, a sketch opens with something on its canvas and any other program at its start.
    pub fn run_script(&mut self, landing: Option<Landing>, wake: &Wake) {
        let plan = self.project.snapshot(self.project.scripted_inputs().clone());
        let usual = if plan.program.kind().has_canvas() { Landing::End } else { Landing::Start };
        self.start_afresh(plan, Motion::Landing(landing.unwrap_or(usual)), wake);
    }

    /// Whether going to a moment of the scripted run would put an end to a game that the student has played.
    pub fn would_lose_play(&self) -> bool {
        let (script, inputs) = (self.project.scripted_inputs(), self.inputs());
        let is_scripted =
            !self.is_stale() && self.stepper.as_ref().is_some_and(|stepper| stepper.plan().inputs == *script);
        let typed = |inputs: &Inputs| inputs.lines.iter().map(|(_, line)| line.clone()).collect::<Vec<_>>();
        let has_input = !inputs.lines.is_empty() || inputs.frames > 0;
        !is_scripted
            && has_input
            && (typed(&inputs), &inputs.gestures, inputs.frames) != (typed(script), &script.gestures, script.frames)
    }

    /// Goes to a moment that the prose names, which is in the scripted run.
    pub fn show_moment(&mut self, moment: Moment, wake: &Wake) {
        let is_stale = self.is_stale();
        match &mut self.stepper {
            Some(stepper) if !is_stale && stepper.plan().inputs == *self.project.scripted_inputs() => {
                stepper.land_at(Landing::Moment(moment));
            }
            _ => self.run_script(Some(Landing::Moment(moment)), wake),
        }
    }

    /// Runs the text as it is now with the same inputs, and lands at the same place.
    pub fn replay_edited(&mut self, wake: &Wake) {
        let landing = self.stepper.as_ref().map_or(Landing::Start, |stepper| {
            stepper.place_in_any_file(stepper.cursor(), |file, line| {
                let now = self.project.document(&file.name).map_or(&*file.text, Document::text);
                line_map(&file.text, now).range(line..).next().map_or(line, |(_, &now)| now)
            })
        });
        let patience = self.stepper.as_ref().map(Stepper::patience);
        self.start(self.inputs(), Motion::Landing(landing), wake);
        if let Some((stepper, steps)) = self.stepper.as_mut().zip(patience) {
            stepper.wait_no_longer_than(steps);
        }
    }

    /// Carries on from the step shown, with new input from there.
    pub fn resume(&mut self, wake: &Wake) {
        let is_stale = self.is_stale();
        let Some(stepper) = &mut self.stepper else { return self.run(wake) };
        let cursor = stepper.cursor();
        let is_at_end = cursor == stepper.run().read().end();
        // The last frames may have had no steps.
        let frame = stepper.run().read().canvas.frame_at(if is_at_end { cursor } else { cursor.saturating_sub(1) });
        let has_ended = stepper.run().read().ending.is_some();
        let all = stepper.run().inputs();
        let past = all.clone().until(cursor, frame);
        // A turtle that nobody was watching has hurried on, and must draw the rest again to be seen.
        let has_hurried = stepper.program().kind() == ProgramKind::Turtle && !is_at_end;
        let has_future = past.frames < all.frames || past.lines.len() < all.lines.len() || has_hurried;
        if is_stale {
            self.start(past, Motion::Following(cursor + 1), wake);
        } else if has_future || has_ended {
            let plan = Plan { inputs: past, ..stepper.again() };
            self.start_plan(plan, Motion::Following(cursor + 1), wake);
        } else {
            stepper.seek_stop(Direction::Forward);
        }
    }

    /// Whether the run has put a file in the project's folder. `None` if it never could.
    pub fn has_kept(&self, name: &str) -> Option<bool> {
        self.keeping.as_ref().map(|keeping| keeping.has_kept(name))
    }

    pub fn toggle_table(&mut self) {
        let Some(stepper) = &self.stepper else { return };
        let pane = &mut self.panes.pictures;
        let tiles = pane.tiles(&stepper.run().read().state_at(stepper.cursor()));
        pane.arrangement.choices.toggle(&views::TABLE, tiles.iter().any(|tile| *tile.view.picture == views::TABLE));
    }

    pub fn toggle_set_up(&mut self) {
        let editor = &mut self.panes.editor;
        editor.is_unfolded = !editor.is_unfolded;
        editor.typing_below = None;
        if let Some(stepper) = &mut self.stepper {
            stepper.skip_set_up(!editor.is_unfolded);
        }
    }

    /// The files that the run has read, and every picture or sound that it may yet load.
    pub fn needed_files(&self) -> Files {
        let Some(stepper) = &self.stepper else { return Files::new() };
        let mut files = stepper.run().files_read();
        if let Folder::Memory(all) = &stepper.plan().folder
            && self.kind().has_canvas()
        {
            let pictures = all.iter().filter(|(name, _)| is_asset(name));
            files.extend(pictures.map(|(name, bytes)| (name.clone(), bytes.clone())));
        } else if self.kind() == ProgramKind::PygameZero {
            let used = needed(stepper.program().name(), stepper.run().folder());
            files.extend(used.into_iter().filter(|(name, _)| is_asset(name)));
        }
        files
    }

    pub fn to_replay(&self) -> Option<Replay> {
        let stepper = self.stepper.as_ref()?;
        // The run may be going on, and the digest must not cover more than the inputs do.
        let digest = {
            let reading = stepper.run().read();
            reading.digest(reading.waiting() == crate::runner::Wait::Frame)
        };
        let pictures = &self.panes.pictures;
        let bookmarks = self.bookmarks.here().map(|here| replay::Bookmark { step: here.step, note: here.note.clone() });
        Some(Replay {
            program: stepper.program().clone(),
            files: self.needed_files(),
            inputs: self.inputs(),
            step: stepper.cursor(),
            bookmarks: bookmarks.collect(),
            views: [&pictures.named[..], pictures.arrangement.choices.added()].concat(),
            digest: Some(digest),
            project: None,
        })
    }

    #[cfg(test)]
    pub fn limit_steps(&mut self, steps: usize) {
        self.project.limit_steps(steps);
    }
}
