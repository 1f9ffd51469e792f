//! Finds out what a program's data are, from their shape and from what the run does with them.
//! What the program calls them plays no part.

mod bounds;
mod graph;
mod links;
mod overlays;
mod scope;
mod subscripts;
mod usage;
mod walk;

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;

pub use graph::{Edge, Graph, Key, Source, Vertex};
pub use links::{Form, Links};
pub use overlays::{Overlay, Role, entries, members, pair, places};
use rustc_hash::{FxHashMap, FxHashSet};
pub use scope::Holder;
pub use subscripts::{Axis, Subscripts};
pub use usage::Usage;
pub use walk::{Branch, MOST_NODES, Node, Style};

use crate::recording::{CallId, Recording, SiteId, State};

const MOST_SAMPLES: usize = 256;
const LEAST_SAMPLES: usize = 4;
/// No more samples are taken once this much has been fetched for them; see [`State::fetched`].
const SAMPLING_WORK: usize = 200_000;
const MOST_CALLS: usize = 20_000;
/// Functions that call each other are recursive if they come round within this many calls.
const LONGEST_ROUND: usize = 6;

/// What a run does, as far as it has been recorded. A long run is judged from samples.
#[derive(Default)]
pub struct Survey {
    /// Steps spread over the run, in order.
    samples: Vec<usize>,
    pub usage: Usage,
    pub links: Links,
    pub subscripts: Subscripts,
    /// The names of the functions that call themselves.
    pub recursive: Vec<String>,
    bounds: Vec<bounds::Bounds>,
    /// The functions in which each name is a variable.
    homes: FxHashMap<String, FxHashSet<SiteId>>,
    /// By the path of their graph.
    overlays: RefCell<FxHashMap<String, Rc<[Overlay]>>>,
}

impl Survey {
    pub fn of(recording: &Recording) -> Self {
        let mut survey = Self { subscripts: Subscripts::of(recording), ..Self::default() };
        if recording.calls.is_empty() {
            return survey;
        }
        // A sketch is surveyed at every pause, and its frames are much alike.
        let is_brief = recording.program_kind().has_canvas();
        survey.usage = Usage::of(recording, is_brief);
        let mut evidence = links::Evidence::default();
        let mut states = Vec::new();
        let mut work = 0;
        let mut steps = telling_steps(recording);
        if is_brief {
            // The most telling steps are often in its set-up. Without some from its play, the first drag would move the cards.
            steps.truncate(LEAST_SAMPLES);
            let (start, end) = (recording.start(), recording.end());
            let later = (1..LEAST_SAMPLES).map(|part| start + (end - start) * part / LEAST_SAMPLES);
            steps.extend(later.filter(|step| !steps.contains(step)).collect::<BTreeSet<_>>());
        }
        for step in steps {
            if states.len() >= LEAST_SAMPLES && work > SAMPLING_WORK {
                break;
            }
            let state = recording.state_at(step);
            evidence.gather(&state);
            survey.note_homes(&state);
            work += state.fetched();
            states.push(state);
        }
        states.sort_by_key(|state| state.step);
        survey.samples = states.iter().map(|state| state.step).collect();
        let recursive = recursive_calls(recording);
        survey.links = evidence.conclude(&survey.usage, recording, &recursive);
        survey.bounds = bounds::find(recording, &survey.subscripts, &recursive, &states);
        for &call in &recursive {
            survey.recursive.push(recording.state_at(recording.calls[call as usize].steps.start).frame(call).function);
        }
        survey
    }

    pub fn samples<'a>(&self, recording: &'a Recording) -> impl DoubleEndedIterator<Item = State<'a>> {
        self.samples.iter().map(|&step| recording.state_at(step))
    }

    fn note_homes(&mut self, state: &State) {
        for call in state.stack().take(LONGEST_ROUND) {
            let Some(function) = state.recording.function_of(call) else { continue };
            for variable in state.frame(call).variables {
                self.homes.entry(variable.name).or_default().insert(function);
            }
        }
    }
}

/// Steps to sample, the most telling first: the end, each function's last moments, then ever finer in between.
fn telling_steps(recording: &Recording) -> Vec<usize> {
    let (start, end) = (recording.start(), recording.end());
    let mut steps = vec![end];
    let calls = 1..recording.calls.len() as CallId;
    for calls in [calls.clone().take(MOST_CALLS).collect::<Vec<_>>(), calls.rev().take(MOST_CALLS).collect()] {
        let mut seen = FxHashSet::default();
        let firsts = calls.into_iter().filter(|&call| seen.insert(recording.function_of(call)));
        steps.extend(firsts.take(16).map(|call| recording.calls[call as usize].steps.end.min(end).saturating_sub(1)));
    }
    steps.extend((0..=u8::MAX).map(|part| start + (end - start) * usize::from(part.reverse_bits()) / MOST_SAMPLES));
    let mut seen = FxHashSet::default();
    steps.retain(|&step| step >= start && seen.insert(step));
    steps
}

/// For each recursive function, the first call that it made of itself.
fn recursive_calls(recording: &Recording) -> Vec<CallId> {
    let mut found = FxHashSet::default();
    let mut calls = Vec::new();
    for call in (1..recording.calls.len() as CallId).take(MOST_CALLS) {
        let Some(function) = recording.function_of(call).filter(|function| !found.contains(function)) else { continue };
        let mut callers = recording.stack_of(call).skip(1).take(LONGEST_ROUND);
        if callers.any(|caller| recording.function_of(caller) == Some(function)) {
            found.insert(function);
            calls.push(call);
        }
    }
    calls
}

/// The names and numbers in a piece of code.
pub fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|character: char| !character.is_alphanumeric() && character != '_').filter(|word| !word.is_empty())
}
