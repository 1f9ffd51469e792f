//! Names a place in a run, so that it can be found in one that has not been recorded yet.

use super::Stepper;
use crate::protocol::{Judgement, Verdict};
use crate::recording::{Moment, Recording, SiteKind, SourceFile};
use crate::runner::Reading;

/// Where to go as soon as that has been recorded.
#[derive(Clone, Debug, PartialEq)]
pub enum Landing {
    /// The first step after the set-up.
    Start,
    /// As far as the run's given inputs take it.
    End,
    Step(usize),
    Moment(Moment),
    /// The nth visit (from 0) to a line within a frame, or else the start of that frame.
    Visit {
        /// `None` for the main file.
        file: Option<String>,
        frame: usize,
        line: u32,
        nth: usize,
    },
}

impl Landing {
    /// The call on the last line of a `program` that repeats a verdict's case.
    pub fn at_case(verdict: Option<&Verdict>, program: &str) -> Self {
        // An endless case is shown from its start, since a line is sought only in a whole run.
        let verdict = verdict.filter(|verdict| verdict.judgement() != Judgement::Timeout);
        match verdict.and_then(|verdict| verdict.case.as_ref()).filter(|case| !case.script.is_empty()) {
            Some(_) => Self::Visit { file: None, frame: 0, line: program.lines().count() as u32, nth: 0 },
            None => Self::Start,
        }
    }
}

impl Stepper {
    pub(super) fn land(&self, landing: &Landing, reading: &Reading) -> Option<usize> {
        let recording = &**reading;
        let last = || match reading.is_settled() {
            true => Some(recording.failure().and_then(|failure| failure.step).unwrap_or(recording.end())),
            false => (recording.end() > self.longest_wait).then(|| busiest_loop(recording)),
        };
        match landing {
            Landing::Start => self.first_step(recording).or_else(last),
            Landing::End => last(),
            Landing::Step(step) => {
                (*step < recording.end() && !reading.is_replaying()).then_some(*step).or_else(|| last().map(|_| *step))
            }
            // A moment is named for the whole run, and costs a search through it.
            Landing::Moment(moment) => last().map(|last| moment.find(recording).unwrap_or(last)),
            Landing::Visit { file, frame, line, nth } => last().map(|last| {
                let is_it = |own: &SourceFile| file.as_ref().is_none_or(|name| *name == own.name);
                let file = recording.files.iter().position(is_it).unwrap_or(usize::MAX);
                let start = if *frame == 0 { Some(0) } else { recording.canvas.frame_start(*frame) };
                let visits = recording
                    .visits_in(file, *line)
                    .skip_while(|&step| Some(step) < start)
                    .take_while(|&step| recording.canvas.frame_at(step) == *frame);
                visits.take(nth + 1).last().or(start.filter(|_| *frame > 0)).unwrap_or(last)
            }),
        }
    }

    /// A step, as it would be named in a program whose main file's lines have moved as `line_now` says.
    pub fn place_of(&self, wanted: usize, line_now: impl Fn(u32) -> u32) -> Landing {
        self.place_among(wanted, 1, |_, line| line_now(line))
    }

    pub fn place_in_any_file(&self, wanted: usize, line_now: impl Fn(&SourceFile, u32) -> u32) -> Landing {
        self.place_among(wanted, usize::MAX, line_now)
    }

    /// By the latest statement that is in one of the first so many `files`.
    fn place_among(&self, wanted: usize, files: usize, line_now: impl Fn(&SourceFile, u32) -> u32) -> Landing {
        let recording = &self.run.read();
        let frame = recording.canvas.frame_at(wanted);
        let statement = |step: usize| recording.site_at(step).filter(|it| it.file < files && it.kind.is_statement());
        let mut steps = (recording.start()..=wanted).rev().take_while(|&step| recording.canvas.frame_at(step) == frame);
        match steps.find_map(|step| Some((step, statement(step)?))) {
            _ if wanted == recording.end() => Landing::End,
            None => Landing::Visit { file: None, frame, line: 0, nth: 0 },
            Some((step, site)) => {
                let earlier = recording
                    .visits_in(site.file, site.line)
                    .take_while(|&visit| visit < step)
                    .filter(|&visit| recording.canvas.frame_at(visit) == frame);
                let source = &recording.files[site.file];
                let file = (site.file > 0).then(|| source.name.clone());
                Landing::Visit { file, frame, line: line_now(source, site.line), nth: earlier.count() }
            }
        }
    }
}

/// The latest test of the outermost loop that is still going round.
pub(super) fn busiest_loop(recording: &Recording) -> usize {
    const RECENT: usize = 200_000;
    let recent = (recording.start()..recording.end()).rev().take(RECENT);
    let tests = recent.filter(|&step| recording.site_at(step).is_some_and(|site| site.kind == SiteKind::Loop));
    tests.min_by_key(|&step| recording.step(step).map(|step| (step.call, step.site))).unwrap_or(recording.end())
}
