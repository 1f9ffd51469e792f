//! The prompt: what has been typed at it, and the second workers that answer.

use super::panes::Spot;
use super::stepper::Stepper;
use super::task::{Task, Wake};
use crate::explain::{self, Explanation};
use crate::protocol::{Alteration, Answer, Effect, Request, Scope};
use crate::recording::Recording;
use crate::runner::{Halt, Second, Stopper};
use crate::views::Studio;

const MOST_ENTRIES: usize = 200;

#[derive(Default)]
pub struct Prompt {
    pub is_open: bool,
    pub wants_focus: bool,
    pub typed: String,
    /// The frame that was chosen, and where. Elsewhere it is the innermost.
    pub frame: Option<(Spot, usize)>,
    /// Whether plain Python was chosen although there is a program.
    pub is_plain: bool,
    pub entries: Vec<Entry>,
    /// The entry whose text is in the box, and what had been typed before.
    recalled: Option<(usize, String)>,
    /// The idle workers: the plain one, and a run's, with where that is.
    plain: Option<Second>,
    second: Option<(Spot, Second)>,
    work: Option<Task<Done>>,
    stopper: Stopper,
}

pub struct Entry {
    pub text: String,
    /// `None` for plain Python.
    pub place: Option<Place>,
    /// `None` until it has been worked out.
    pub answer: Option<Result<Answer, Halt>>,
    /// Of an error.
    pub explanation: Option<Explanation>,
    pub picture: Option<(Recording, Studio)>,
}

#[derive(Clone)]
pub struct Place {
    pub spot: Spot,
    pub frame: usize,
    /// The step before which a change would be made. There is none once the program has ended.
    pub changed_at: Option<usize>,
    /// The step and the frame, in words.
    pub name: String,
}

struct Done {
    spot: Option<Spot>,
    second: Second,
    /// `Ok(None)` if the worker was only being got ready.
    answer: Result<Option<Answer>, Halt>,
}

impl Entry {
    /// Whether it is a statement, or a call with side effects, that went well in a run.
    pub fn is_change(&self) -> bool {
        let Some(Ok(Answer { result: Ok(value), effect, .. })) = &self.answer else { return false };
        self.place.is_some() && (value.is_none() || *effect == Effect::Changed)
    }

    pub fn alteration(&self) -> Option<Alteration> {
        let place = self.place.as_ref()?;
        Some(Alteration { step: place.changed_at?, frame: place.frame, statement: self.text.clone() })
    }
}

impl Prompt {
    pub fn open(&mut self) {
        (self.is_open, self.wants_focus) = (true, true);
    }

    pub fn close(&mut self) {
        self.stop();
        (self.is_open, self.second) = (false, None);
    }

    pub fn is_busy(&self) -> bool {
        self.entries.iter().any(|entry| entry.answer.is_none())
    }

    pub fn submit(&mut self, place: Option<Place>) {
        let text = std::mem::take(&mut self.typed).trim().to_owned();
        self.recalled = None;
        if !text.is_empty() {
            self.entries.drain(..(self.entries.len() + 1).saturating_sub(MOST_ENTRIES));
            self.entries.push(Entry { text, place, answer: None, explanation: None, picture: None });
        }
    }

    /// Puts an earlier entry in the box, or a later one.
    pub fn recall(&mut self, is_earlier: bool) {
        let (index, draft) = self.recalled.take().unwrap_or((self.entries.len(), self.typed.clone()));
        let index = if is_earlier { index.saturating_sub(1) } else { index + 1 };
        self.typed = self.entries.get(index).map_or(draft.clone(), |entry| entry.text.clone());
        self.recalled = (index < self.entries.len()).then_some((index, draft));
    }

    /// Gives up on whatever has no answer yet.
    pub fn stop(&mut self) {
        if self.work.take().is_some() {
            self.stopper.stop();
        }
        for entry in &mut self.entries {
            entry.answer.get_or_insert(Err(Halt::Stopped));
        }
    }

    pub fn tick(&mut self, stepper: Option<&Stepper>, wake: &Wake) {
        if let Some(done) = Task::finish(&mut self.work) {
            self.take_in(done, stepper);
        }
        let here = stepper.map(|stepper| (stepper.number(), stepper.cursor()));
        self.second.take_if(|((run, _), _)| here.is_none_or(|(current, _)| current != *run));
        if self.work.is_some() {
            return;
        }
        let Some(entry) = self.entries.iter_mut().find(|entry| entry.answer.is_none()) else {
            // The worker makes its way to the step while the student types.
            let is_typing = self.is_open && !self.is_plain && !self.typed.is_empty();
            if is_typing
                && stepper.is_some_and(Stepper::is_still)
                && self.second.as_ref().map(|(spot, _)| *spot) != here
            {
                self.start(here, None, stepper, wake);
            }
            return;
        };
        let spot = entry.place.as_ref().map(|place| place.spot);
        if spot.is_some_and(|(run, _)| here.is_none_or(|(current, _)| current != run)) {
            return entry.answer = Some(Err(Halt::Stopped));
        }
        let scope = entry.place.as_ref().map_or(Scope::Plain, |place| Scope::Frame(place.frame));
        let request = Request { text: entry.text.clone(), scope, allows_statements: true, wants_picture: true };
        self.start(spot, Some(request), stepper, wake);
    }

    fn start(&mut self, spot: Option<Spot>, request: Option<Request>, stepper: Option<&Stepper>, wake: &Wake) {
        let mut second = match spot.and(stepper) {
            Some(stepper) => self.second.take().map_or_else(|| stepper.run().second(), |(_, second)| second),
            None => self.plain.take().unwrap_or_else(Second::plain),
        };
        self.stopper = second.stopper();
        let step = spot.map_or(0, |(_, step)| step);
        self.work = Some(Task::start(wake, move |_| {
            let answer = match request {
                Some(request) => second.evaluate(step, request).map(Some),
                None => second.prepare(step).map(|()| None),
            };
            Done { spot, second, answer }
        }));
    }

    fn take_in(&mut self, Done { spot, second, answer }: Done, stepper: Option<&Stepper>) {
        match spot {
            Some(spot) => self.second = Some((spot, second)),
            None => self.plain = Some(second),
        }
        let entry = self.entries.iter_mut().find(|entry| entry.answer.is_none());
        let Some((entry, mut answer)) = entry.zip(answer.transpose()) else { return };
        let (mut recording, events) = (Recording::default(), answer.as_mut().map(|it| std::mem::take(&mut it.picture)));
        if recording.extend(&events.unwrap_or_default()).is_ok() && recording.end() > 0 {
            let studio = Studio::of(&recording);
            entry.picture = Some((recording, studio));
        }
        if let Ok(Answer { result: Err(failure), .. }) = &answer {
            let place = entry.place.as_ref().zip(stepper).filter(|(place, stepper)| place.spot.0 == stepper.number());
            let reading = place.map(|(place, stepper)| (place, stepper.run().read()));
            let state = reading.as_ref().map(|(place, reading)| reading.state_at(place.spot.1).in_frame(place.frame));
            entry.explanation = Some(explain::failure_in(failure, state));
        }
        entry.answer = Some(answer);
    }
}

impl Drop for Prompt {
    fn drop(&mut self) {
        self.stop();
    }
}
