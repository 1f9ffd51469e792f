//! One run, and the step of it that the window shows.

mod landing;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

pub use self::landing::Landing;
use self::landing::busiest_loop;
use super::jukebox::Jukebox;
use super::stops::Stops;
use super::task::Wake;
use crate::course::set_up_lines;
use crate::plan::{Audience, Inputs, Plan};
use crate::protocol::Program;
use crate::recording::{Digest, Direction, Outcome, Recording, SourceFile};
use crate::runner::{Keeping, Reading, Run, Wait};

/// A search for a stop gives the window its turn this often.
const SEARCH_TIME: Duration = Duration::from_millis(6);
/// Typing ahead of a prompt is kept for it this long.
const PROMPT_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq)]
pub enum Motion {
    Still,
    Landing(Landing),
    /// Stepping by itself, with the part of a step that is already due.
    Playing(f32),
    /// Keeping up with the run, and looking for a stop from this step on.
    Following(usize),
    Rewinding,
}

/// How far one stepping command goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stride {
    Step,
    Over,
    Out,
    Turn,
    Output,
    Input,
    Frame,
    Edge,
}

pub struct Stepper {
    plan: Plan,
    run: Arc<Run>,
    cursor: usize,
    motion: Motion,
    number: u64,
    wake: Wake,
    /// When it was started, or last given a line.
    prodded: Instant,
    /// What a replay did when it was saved, until this run has been compared with that.
    expected: Option<Digest>,
    /// Lines of set-up that stepping passes over.
    set_up: u32,
    /// How many steps the set-up took, once that is known.
    set_up_steps: Option<usize>,
    /// A landing waits for no more steps than this.
    longest_wait: usize,
    longest_line: usize,
    jukebox: Jukebox,
}

impl Stepper {
    pub fn start(mut plan: Plan, keeping: Option<Keeping>, motion: Motion, wake: &Wake) -> Self {
        static RUNS: AtomicU64 = AtomicU64::new(0);
        plan.audience = Audience::Window;
        plan.limits.rolling = plan.program.kind().has_canvas();
        let on_news = wake.clone();
        let run = Arc::new(Run::start_keeping(plan.clone(), keeping, move || on_news()));
        match motion {
            Motion::Following(step) => run.watch_from(step),
            _ => run.pause(),
        }
        Self {
            set_up: set_up_lines(plan.program.text()),
            set_up_steps: None,
            longest_wait: usize::MAX,
            longest_line: crate::text::longest_line(plan.program.text()),
            plan,
            run,
            cursor: 0,
            motion,
            number: RUNS.fetch_add(1, Ordering::Relaxed),
            wake: wake.clone(),
            prodded: Instant::now(),
            expected: None,
            jukebox: Jukebox::default(),
        }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn program(&self) -> &Program {
        &self.plan.program
    }

    pub fn longest_line(&self) -> usize {
        self.longest_line
    }

    pub fn run(&self) -> &Arc<Run> {
        &self.run
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Different for every run.
    pub fn number(&self) -> u64 {
        self.number
    }

    pub fn wake(&self) -> Wake {
        self.wake.clone()
    }

    pub fn is_still(&self) -> bool {
        self.motion == Motion::Still
    }

    /// The plan of a second run that does the same.
    pub fn again(&self) -> Plan {
        Plan { inputs: self.inputs(), folder: self.run.folder().clone(), ..self.plan.clone() }
    }

    pub fn is_following(&self) -> bool {
        matches!(self.motion, Motion::Following(_))
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.motion, Motion::Playing(_))
    }

    /// Everything the run has been given so far.
    pub fn inputs(&self) -> Inputs {
        let used = self.run.inputs();
        let planned = &self.plan.inputs;
        // A run that failed early has not used up what it was given.
        if used.frames < planned.frames || used.lines.len() < planned.lines.len() { planned.clone() } else { used }
    }

    /// The number of steps after which an edit of this program has probably made a loop endless.
    pub fn patience(&self) -> usize {
        const LEAST: usize = 50_000;
        let reading = self.run.read();
        let is_endless = reading.ending.is_none() && matches!(reading.waiting(), Wait::Budget | Wait::Nothing);
        LEAST + 4 * if is_endless { self.cursor } else { reading.end() }
    }

    pub fn wait_no_longer_than(&mut self, steps: usize) {
        self.longest_wait = steps;
    }

    pub fn expect(&mut self, digest: Option<Digest>) {
        self.expected = digest;
    }

    /// True once, when the run turns out not to do what was expected.
    pub fn take_mismatch(&mut self) -> bool {
        let Some(digest) = &self.expected else { return false };
        let reading = self.run.read();
        let at_rest = reading.is_settled() && matches!(reading.waiting(), Wait::Line | Wait::Frame);
        let matches = reading.matches(digest, at_rest);
        if matches.is_some() {
            self.expected = None;
        }
        matches == Some(false)
    }

    /// Whether what is typed now may be meant for an `input()` that has not been reached yet.
    pub fn may_soon_ask(&self) -> bool {
        let is_running_on = self.is_following() && !self.program().kind().has_canvas();
        is_running_on && self.prodded.elapsed() < PROMPT_TIME && !self.run.read().is_settled()
    }

    pub fn number_of(&self, step: usize) -> usize {
        step.saturating_add(1).saturating_sub(self.set_up_steps.unwrap_or(0))
    }

    pub fn skip_set_up(&mut self, skip: bool) {
        self.set_up_steps = None;
        self.set_up = if skip { set_up_lines(self.plan.program.text()) } else { 0 };
    }

    /// Whether a sketch is being played, and so gets the keys.
    pub fn is_live(&self, reading: &Reading) -> bool {
        let is_running_on = self.is_following() && !reading.is_paused() && reading.waiting() != Wait::Line;
        self.program().kind().has_canvas() && is_running_on && reading.ending.is_none()
    }

    pub fn is_settled(&self) -> bool {
        !matches!(self.motion, Motion::Landing(_) | Motion::Rewinding) && self.run.read().is_settled()
    }

    /// Tells which steps are in the set-up, or in a file that it imports.
    pub fn folded<'a>(&self, recording: &'a Recording) -> impl Fn(usize) -> bool + use<'a> {
        let set_up = self.set_up;
        let imports: Vec<_> =
            self.plan.program.text().lines().take(set_up as usize).filter(|line| line.contains("import")).collect();
        let is_imported = |name: &str| {
            imports.iter().any(|line| line.split([' ', ',']).any(|word| word == name.trim_end_matches(".py")))
        };
        let imported: Vec<_> = recording.files.iter().map(|file| is_imported(&file.name)).collect();
        move |step| {
            recording
                .site_at(step)
                .is_some_and(|site| if site.file == 0 { site.line <= set_up } else { imported[site.file] })
        }
    }

    /// The first step worth showing.
    pub fn first_step(&self, recording: &Recording) -> Option<usize> {
        let folded = self.folded(recording);
        let is_first = |&step: &usize| {
            !folded(step) && (self.set_up == 0 || recording.site_at(step).is_some_and(|site| site.file == 0))
        };
        (recording.start()..recording.end()).find(is_first)
    }

    pub fn go_to(&mut self, step: usize) {
        self.run.pause();
        let recording = self.run.read();
        self.cursor = step.clamp(recording.start(), recording.end());
        self.motion = Motion::Still;
    }

    pub fn land_at(&mut self, landing: Landing) {
        self.run.pause();
        self.motion = Motion::Landing(landing);
    }

    /// The file of the error that has been reached, or else of the code that is about to run.
    pub fn file_in_use(&self) -> Option<SourceFile> {
        let recording = self.run.read();
        let failure = recording.failure().filter(|failure| self.cursor >= failure.step.unwrap_or(recording.end()));
        let blamed = failure.and_then(|failure| failure.place.as_ref()).map(|place| &place.file);
        Some(blamed.or_else(|| Some(&recording.files[recording.site_at(self.cursor)?.file]))?.clone())
    }

    pub fn go_to_line(&mut self, file: &str, line: u32, direction: Direction) {
        let found = {
            let recording = self.run.read();
            recording.reach(self.cursor, direction, |site| site.line == line && recording.files[site.file].name == file)
        };
        self.go_to(found.unwrap_or(self.cursor));
    }

    pub fn go_to_nearest(&mut self, steps: &[usize], direction: Direction) {
        let found = match direction {
            Direction::Forward => steps.iter().filter(|&&step| step > self.cursor).min(),
            Direction::Back => steps.iter().filter(|&&step| step < self.cursor).max(),
        };
        self.go_to(found.copied().unwrap_or(self.cursor));
    }

    /// At the end of a run, playing begins again from its start.
    pub fn play_or_pause(&mut self) {
        if self.is_playing() {
            return self.go_to(self.cursor);
        }
        let restart = {
            let recording = self.run.read();
            self.first_step(&recording).filter(|_| self.cursor == recording.end() && recording.ending.is_some())
        };
        self.go_to(restart.unwrap_or(self.cursor));
        self.motion = Motion::Playing(if restart.is_some() { 0.0 } else { 0.9 });
    }

    pub fn scrub(&mut self, step: usize) {
        let shown = {
            let recording = &self.run.read();
            let folded = self.folded(recording);
            folded(step).then(|| recording.search(step, Direction::Back, |step| !folded(step))).flatten()
        };
        self.go_to(shown.unwrap_or(step));
    }

    pub fn stride(&mut self, stride: Stride, direction: Direction) {
        let (is_between_frames, target) = {
            let reading = self.run.read();
            let is_at_end = self.cursor == reading.end() && reading.waiting() == Wait::Frame;
            (is_at_end, self.target(&reading, stride, direction))
        };
        if !is_between_frames || direction == Direction::Back || stride == Stride::Edge {
            return self.go_to(target);
        }
        // A paused sketch plays one more frame when stepped past its end.
        self.run.play_one_frame();
        self.motion = match stride {
            Stride::Frame => Motion::Following(self.cursor),
            _ => Motion::Landing(Landing::Step(self.cursor)),
        };
    }

    fn target(&self, recording: &Recording, stride: Stride, direction: Direction) -> usize {
        let from = self.cursor;
        let target = match stride {
            Stride::Step => recording.next(from, direction),
            Stride::Over => recording.over(from, direction),
            Stride::Out => recording.out(from, direction),
            Stride::Turn => recording.turn(from, direction),
            Stride::Output => recording.output(from, direction),
            Stride::Input => recording.input(from, direction),
            Stride::Frame => return recording.frame(from, direction),
            Stride::Edge => recording.edge(direction),
        };
        let folded = self.folded(recording);
        let unfolded = if folded(target) {
            recording.search(target, direction, |step| !folded(step)).unwrap_or(recording.edge(direction))
        } else {
            target
        };
        unfolded.max(self.first_step(recording).unwrap_or(0))
    }

    /// Answers `input()`; `None` is the end of input. A student who was stepping goes on stepping.
    pub fn type_line(&mut self, line: Option<String>) {
        self.run.type_line(Some(line.map(|line| line + "\n").unwrap_or_default()));
        self.prodded = Instant::now();
        if self.motion == Motion::Still {
            self.motion = Motion::Landing(Landing::Step(self.cursor));
        }
    }

    pub fn go_on_unrecorded(&mut self) {
        self.motion = Motion::Following(self.run.read().end());
        self.run.go_on_unrecorded();
    }

    /// Runs on to the next stop, or back to the last.
    pub fn seek_stop(&mut self, direction: Direction) {
        if direction == Direction::Back {
            self.run.pause();
            self.motion = Motion::Rewinding;
        } else {
            self.run.resume();
            self.motion = Motion::Following(self.cursor + 1);
        }
    }

    /// Moves the cursor as its motion asks. True if it should be called again without waiting for news.
    pub fn tick(&mut self, stops: &Stops, steps_due: f32) -> bool {
        let run = self.run.clone();
        let reading = run.read();
        let recording = &*reading;
        self.set_up_steps =
            self.set_up_steps.or_else(|| if recording.start() == 0 { self.first_step(recording) } else { Some(0) });
        let is_heard = self.is_following() && !reading.is_paused() && !reading.is_replaying();
        self.jukebox.follow(recording, self.plan.inputs.frames, is_heard);
        let (arrived, busy) = match self.motion.clone() {
            Motion::Still => (None, false),
            Motion::Landing(landing) => (self.land(&landing, &reading), false),
            Motion::Following(from) => self.follow(from, stops, &reading),
            Motion::Rewinding | Motion::Playing(_)
                if stops.awaited() <= (self.cursor + 1).min(recording.end().saturating_sub(1)) =>
            {
                (None, false)
            }
            Motion::Rewinding => {
                let floor = self.first_step(recording).unwrap_or(0);
                let (found, reached) = search((floor..self.cursor).rev(), |step| stops.hit(recording, step));
                self.cursor = reached.unwrap_or(floor);
                (found.or(reached.is_none().then_some(floor)), true)
            }
            Motion::Playing(due) => {
                let due = due + steps_due;
                self.motion = Motion::Playing(due.fract());
                let mut take_step = |_| {
                    self.cursor = self.target(recording, Stride::Step, Direction::Forward);
                    stops.hit(recording, self.cursor)
                        || self.cursor == recording.end() && reading.is_settled() && reading.waiting() != Wait::Line
                };
                let stopped = (0..due as usize).any(&mut take_step);
                (stopped.then_some(self.cursor), self.cursor < recording.end() || reading.waiting() != Wait::Line)
            }
        };
        self.cursor = self.cursor.clamp(recording.start(), recording.end());
        drop(reading);
        if let Some(step) = arrived {
            self.go_to(step);
        }
        busy
    }

    fn follow(&mut self, from: usize, stops: &Stops, reading: &Reading) -> (Option<usize>, bool) {
        let recording = &**reading;
        // The newest step may still be growing.
        let end = if reading.is_settled() { recording.end() } else { recording.end().saturating_sub(1) };
        let (end, is_waiting) = (end.min(stops.awaited()), stops.awaited() < end);
        let from = if stops.is_empty() { end.max(from) } else { from.max(recording.start()) };
        let (found, reached) = search(from..end, |step| stops.hit(recording, step));
        self.motion = Motion::Following(reached.map_or(end.max(from), |step| step + 1));
        // A frame that is only half drawn would flicker.
        let whole_frames =
            recording.canvas.last_whole().filter(|_| reading.waiting() == Wait::Nothing && recording.ending.is_none());
        self.cursor = reached.or(whole_frames).unwrap_or(recording.end());
        let last = match (&recording.ending, reading.waiting()) {
            _ if reached.is_some() || is_waiting => None,
            (Some(ending), _) if matches!(ending.outcome, Outcome::Finished | Outcome::Error) => {
                Some(recording.failure().and_then(|failure| failure.step).unwrap_or(recording.end()))
            }
            (Some(_), _) => Some(recording.end()),
            (None, Wait::Budget) => Some(busiest_loop(recording)),
            _ => None,
        };
        (found.or(last), reached.is_some())
    }
}

/// The first step that passes, and the step reached if the search ended before the steps did.
fn search(steps: impl Iterator<Item = usize>, test: impl Fn(usize) -> bool) -> (Option<usize>, Option<usize>) {
    let began = Instant::now();
    for step in steps {
        if test(step) {
            return (Some(step), Some(step));
        }
        if step % 256 == 0 && began.elapsed() > SEARCH_TIME {
            return (None, Some(step));
        }
    }
    (None, None)
}
