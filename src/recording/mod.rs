//! A run's recording: its events, and what was true at any step.

mod canvas;
mod console;
mod digest;
mod effects;
mod evaluation;
mod event;
mod heap;
mod history;
mod keys;
mod log;
mod moment;
mod navigate;
mod path;
mod provenance;
mod repr;
mod rope;
mod runs;
mod site;
mod state;
mod table;
mod tape;
mod value;
mod wire;

use std::collections::BTreeMap;
use std::ops::Range;

pub use canvas::{Bearing, Canvas, Edit, Layout, Played};
pub use console::Console;
pub use digest::Digest;
pub use effects::Effects;
pub use evaluation::{Evaluation, Notes};
pub use event::{Ending, Event, Failure, Gesture, Origin, Outcome, Place, Source, StepKind, Stream};
use heap::Heap;
pub use history::{History, Write};
pub use keys::Keys;
use log::Log;
pub use log::Position;
pub use moment::Moment;
pub use navigate::Direction;
pub use path::Path;
pub use provenance::Provenance;
pub use repr::{float, is_printable, quote};
pub use rope::insert_all;
use runs::Runs;
pub use site::{Detail, Role, Site, SiteId, SiteKind, SourceFile, Span, Verb};
pub use state::{Frame, State, Variable};
pub use table::{Column, Row, Table};
use tape::Tape;
pub use value::{Cell, Change, Kind, Label, NamedTuple, Object, ObjectId, Patch, Value, Variant};

use crate::canvas::Scene;
use crate::syntax::ProgramKind;

/// An index into [`Recording::calls`]. Call 0 is the program's own module.
pub type CallId = u32;

/// One stay of a frame on the call stack.
#[derive(Clone, Debug)]
pub struct Call {
    pub frame: ObjectId,
    pub parent: CallId,
    /// Its steps, with those of the calls it made. The end is `usize::MAX` until it returns.
    pub steps: Range<usize>,
    /// The parent's last step before it. `None` for the module, and for a function that a sketch's library calls.
    pub caller: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct Step {
    position: Position,
    pub site: SiteId,
    pub call: CallId,
}

#[derive(Debug, thiserror::Error)]
#[error("the worker sent a garbled recording")]
pub struct Garbled;

#[derive(Default)]
pub struct Recording {
    program_kind: ProgramKind,
    log: Log,
    heap: Heap,
    /// Step numbers do not shift when a long sketch forgets its oldest frames.
    steps: Tape<Step>,
    kinds: Tape<StepKind>,
    current_call: CallId,
    /// The numbers of calls do shift. Those in `steps` count the forgotten calls too.
    forgotten_calls: CallId,
    /// What `steps` has for the first calls after the module, which were still running when others were forgotten.
    lasting_calls: Vec<CallId>,
    pub calls: Vec<Call>,
    pub files: Vec<SourceFile>,
    pub sites: Vec<Site>,
    /// By site.
    runs: Vec<Runs>,
    /// The frame that holds each file's global variables, once the file has begun to run.
    pub modules: BTreeMap<usize, ObjectId>,
    /// The calls whose statement has handed over to a library's loop, the innermost last.
    resting: Vec<CallId>,
    /// What the player did, each with the first step after it.
    pub gestures: Vec<(usize, Gesture)>,
    pub console: Console,
    pub canvas: Canvas,
    /// Files the program wrote, by name.
    pub written: BTreeMap<String, String>,
    /// The steps at which an exception was raised.
    pub raises: Vec<usize>,
    pub ending: Option<Ending>,
}

impl Recording {
    pub fn of(program_kind: ProgramKind) -> Self {
        Self { program_kind, ..Self::default() }
    }

    pub fn program_kind(&self) -> ProgramKind {
        self.program_kind
    }

    /// Takes in a batch of whole events.
    pub fn extend(&mut self, mut bytes: &[u8]) -> Result<(), Garbled> {
        self.log.append(bytes);
        while !bytes.is_empty() {
            let position = self.log.end() - bytes.len() as Position;
            // A note needs no index.
            if let Some(site) = Event::skip_note(&mut bytes) {
                self.is_running_at(site).then_some(()).ok_or(Garbled)?;
            } else if Event::skip_new(&mut bytes).is_some() {
                self.heap.born(position);
            } else {
                self.index(Event::decode(&mut bytes).ok_or(Garbled)?, position)?;
            }
        }
        Ok(())
    }

    fn is_running_at(&self, site: SiteId) -> bool {
        (site as usize) < self.sites.len() && !self.calls.is_empty()
    }

    fn index(&mut self, event: Event, position: Position) -> Result<(), Garbled> {
        match event {
            Event::Step(_, site) | Event::Note(site, _) | Event::Turn(site) if !self.is_running_at(site) => {
                return Err(Garbled);
            }
            Event::Note(..) | Event::Item(..) | Event::Turn(_) | Event::MoreTurns => {}
            Event::Lap(_) | Event::Source(_) | Event::Altered(_) => {}
            Event::Rest if self.is_at_rest() => {}
            Event::Rest => self.resting.push(self.current_call),
            Event::Gesture(gesture) => self.gestures.push((self.end(), gesture)),
            Event::Step(kind, site) => {
                if kind == StepKind::Raise {
                    self.raises.push(self.end());
                }
                if self.runs(site) == 0 {
                    let frame = self.calls[self.current_call as usize].frame;
                    self.modules.entry(self.site(site).file).or_insert(frame);
                }
                if kind.is_run() {
                    self.runs[site as usize].add(self.steps.end());
                }
                self.resting.pop_if(|call| *call >= self.current_call);
                let call = match self.current_call.checked_sub(1).map(|index| self.lasting_calls.get(index as usize)) {
                    None => 0,
                    Some(Some(&lasting)) => lasting,
                    Some(None) => self.current_call + self.forgotten_calls,
                };
                self.steps.push(Step { position, site, call });
                self.kinds.push(kind);
            }
            Event::New(_) => self.heap.born(position),
            Event::Variant(variant) => self.heap.varied(&variant, position, &self.log).ok_or(Garbled)?,
            Event::Change(id, change) => self.heap.changed(id, &change, position, &self.log),
            Event::Free(id) => self.heap.died(id, position),
            Event::Push(frame) => {
                let steps = self.end()..usize::MAX;
                self.calls.push(Call { frame, parent: self.current_call, steps, caller: self.latest_own_step() });
                self.current_call = (self.calls.len() - 1) as CallId;
            }
            Event::Pop => {
                let end = self.end();
                let call = self.calls.get_mut(self.current_call as usize).ok_or(Garbled)?;
                call.steps.end = end;
                self.current_call = call.parent;
                self.resting.pop_if(|call| *call > self.current_call);
            }
            Event::Print(stream, text) => self.console.print(stream, &text, self.end()),
            Event::Clear => self.console.clear(self.end()),
            Event::File(file) => self.add_file(file.0, file.1)?,
            Event::Write(write) => {
                let (name, empty_first, text) = *write;
                let file = self.written.entry(name).or_default();
                if empty_first {
                    file.clear();
                }
                file.push_str(&text);
            }
            Event::Canvas(edit) => self.canvas.edit(*edit, position, self.end()),
            Event::Draw(shape) => self.canvas.draw(*shape, position),
            Event::Frame => self.canvas.begin_frame(self.end()),
        }
        Ok(())
    }

    fn is_at_rest(&self) -> bool {
        self.resting.last() == Some(&self.current_call)
    }

    /// The last step of the innermost call.
    fn latest_own_step(&self) -> Option<usize> {
        let mut step = self.end().checked_sub(1).filter(|_| !self.is_at_rest())?;
        let mut call = self.step(step)?.call;
        while call > self.current_call {
            let callee = self.calls.get(call as usize)?;
            (step, call) = (callee.caller?, callee.parent);
        }
        Some(step)
    }

    fn add_file(&mut self, file: SourceFile, sites: Vec<Site>) -> Result<(), Garbled> {
        for (id, site) in (self.sites.len()..).zip(&sites) {
            let sound = site.file == self.files.len()
                && file.text.get(site.span.clone()).is_some()
                && (id + 1..=self.sites.len() + sites.len()).contains(&(site.end as usize))
                && site.parent.into_iter().chain(site.before()).all(|earlier| (earlier as usize) < id);
            if !sound {
                return Err(Garbled);
            }
        }
        self.files.push(file);
        self.sites.extend(sites);
        self.runs.resize(self.sites.len(), Runs::default());
        Ok(())
    }

    /// The oldest step that can still be shown.
    pub fn start(&self) -> usize {
        self.steps.start()
    }

    /// The number of steps so far, which is also the moment after the last of them.
    pub fn end(&self) -> usize {
        self.steps.end()
    }

    pub fn step(&self, step: usize) -> Option<Step> {
        let step = *self.steps.get(step)?;
        let call = match step.call.checked_sub(self.forgotten_calls) {
            Some(call) if call as usize > self.lasting_calls.len() => call,
            _ => self.lasting_calls.binary_search(&step.call).map_or(0, |index| index as CallId + 1),
        };
        Some(Step { call, ..step })
    }

    pub fn kind(&self, step: usize) -> Option<StepKind> {
        self.kinds.get(step).copied()
    }

    pub fn site(&self, site: SiteId) -> &Site {
        &self.sites[site as usize]
    }

    pub fn site_at(&self, step: usize) -> Option<&Site> {
        Some(self.site(self.step(step)?.site))
    }

    pub fn source(&self, site: &Site) -> &str {
        &self.files[site.file].text[site.span.clone()]
    }

    /// A piece of the file that a site is in.
    pub fn text(&self, site: &Site, span: &Span) -> &str {
        self.files[site.file].text.get(span.clone()).unwrap_or_default()
    }

    pub fn failure(&self) -> Option<&Failure> {
        self.ending.as_ref()?.failure.as_deref()
    }

    /// The program just before `step` runs; at [`Self::end`], as it is now.
    pub fn state_at(&self, step: usize) -> State<'_> {
        let step = step.clamp(self.start(), self.end());
        let call = self.step(step).map_or(self.current_call, |step| step.call);
        State::new(self, step, self.position(step), call)
    }

    /// The program just before an event, which may be in the middle of a step.
    pub fn state_before(&self, position: Position) -> State<'_> {
        let step = self.step_of(position);
        State::new(self, step, position, self.step(step).map_or(0, |step| step.call))
    }

    /// The canvas just before `step` runs.
    pub fn scene_at(&self, step: usize) -> Scene {
        self.canvas.scene(self.position(step))
    }

    /// Where the turtle that last did something is, just before `step` runs.
    pub fn bearing_at(&self, step: usize) -> Option<Bearing> {
        self.canvas.bearing(self.position(step))
    }

    #[cfg(test)]
    pub fn shapes_at(&self, step: usize) -> Vec<crate::canvas::Shape> {
        self.scene_at(step).items().map(|(_, item)| item.shape).collect()
    }

    /// Roughly how much memory the recording takes.
    pub fn bytes(&self) -> usize {
        let steps = (self.end() - self.start()) * (size_of::<Step>() + 1);
        self.log.size() * 2 + steps + self.calls.len() * 160 + self.canvas.bytes()
    }

    /// Drops a sketch's oldest frames: the fewest that hold one in `parts` of its steps, but never the latest.
    pub fn forget_oldest_frames(&mut self, parts: usize) {
        let last = self.canvas.frame_at(self.start() + (self.end() - self.start()) / parts);
        let kept = self.canvas.frame_start((last + 1).min(self.canvas.frame_count()));
        let Some(step) = kept.filter(|&step| step > self.start()) else { return };
        let position = self.position(step);
        self.heap.forget_before(position, &self.log);
        self.canvas.forget_before(step, position);
        self.log.forget_before(position);
        self.steps.forget_before(step);
        self.kinds.forget_before(step);
        self.raises.retain(|&raise| raise >= step);
        for runs in &mut self.runs {
            runs.forget_before(step);
        }
        self.gestures.drain(..self.gestures.partition_point(|(next, _)| *next < step));
        self.forget_calls_before(step);
    }

    /// A game's own loop may be inside a function, whose call stays.
    fn forget_calls_before(&mut self, step: usize) {
        let old = self.calls[1..].partition_point(|call| call.steps.start < step) as CallId;
        let lasting: Vec<CallId> = (1..=old).filter(|&call| self.calls[call as usize].steps.end > step).collect();
        let gone = old - lasting.len() as CallId;
        let as_stored =
            |call: CallId| self.lasting_calls.get(call as usize - 1).map_or(call + self.forgotten_calls, |it| *it);
        self.lasting_calls = lasting.iter().copied().map(as_stored).collect();
        self.forgotten_calls += gone;
        let kept: Vec<_> = lasting.iter().map(|&call| self.calls[call as usize].clone()).collect();
        self.calls.splice(1..=old as usize, kept);
        let parents = self.calls.iter_mut().map(|call| &mut call.parent);
        for call in parents.chain(&mut self.resting).chain([&mut self.current_call]) {
            *call =
                if *call > old { *call - gone } else { lasting.binary_search(call).map_or(0, |at| at as CallId + 1) };
        }
    }

    /// Where a step begins.
    pub fn position(&self, step: usize) -> Position {
        self.step(step.max(self.start())).map_or(self.log.end(), |step| step.position)
    }

    /// What happened from the start of `step` to the start of the next.
    pub fn events(&self, step: usize) -> impl Iterator<Item = Event> + '_ {
        self.placed_events(step).map(|(_, event)| event)
    }

    pub fn placed_events(&self, step: usize) -> impl Iterator<Item = (Position, Event)> + '_ {
        self.log.events(self.position(step), self.position(step + 1))
    }

    pub fn event(&self, position: Position) -> Option<Event> {
        self.log.event(position)
    }

    /// The step during which the event at `position` happened.
    pub fn step_of(&self, position: Position) -> usize {
        self.steps.partition_point(|step| step.position <= position).saturating_sub(1).max(self.start())
    }
}
