//! An expression that a second worker works out at every step of a run.

use std::ops::Range;
use std::sync::{Arc, Mutex};

use super::stepper::Stepper;
use crate::protocol::Sight;
use crate::runner::{Stopper, lock};

/// A watch ends when its value has changed this often.
const MOST_SIGHTS: usize = 3_000_000;

pub struct Watch {
    pub text: String,
    only_truth: bool,
    /// With the number of its run.
    pass: Option<(u64, Stopper)>,
    seen: Arc<Mutex<Seen>>,
    /// With the number of sights and the steps that it was made from.
    plot: (usize, Range<usize>, Plot),
}

#[derive(Default)]
struct Seen {
    sights: Vec<(usize, Sight)>,
    /// The first step that is not known.
    end: usize,
    is_over: bool,
}

/// The least and the greatest number in each of some equal stretches of a run.
pub type Plot = Vec<Option<(f64, f64)>>;

impl Watch {
    pub fn new(text: &str, only_truth: bool) -> Self {
        Self { text: text.trim().to_owned(), only_truth, pass: None, seen: Arc::default(), plot: Default::default() }
    }

    /// Begins again if this is another run.
    pub fn follow(&mut self, stepper: &Stepper) {
        if self.pass.as_ref().is_some_and(|(run, _)| *run == stepper.number()) {
            return;
        }
        *self = Self::new(&self.text, self.only_truth);
        let second = stepper.run().second();
        self.pass = Some((stepper.number(), second.stopper()));
        let (text, only_truth, seen, wake) = (self.text.clone(), self.only_truth, self.seen.clone(), stepper.wake());
        std::thread::spawn(move || {
            let mut is_cut = false;
            let outcome = second.watch(&text, only_truth, |sights, end| {
                let mut seen = lock(&seen);
                let meddles = sights.iter().position(|(_, sight)| *sight == Sight::Meddles);
                seen.sights.extend(sights.into_iter().take(meddles.map_or(usize::MAX, |index| index + 1)));
                seen.end = end;
                is_cut = seen.sights.len() >= MOST_SIGHTS;
                wake();
                meddles.is_none() && !is_cut
            });
            let mut seen = lock(&seen);
            seen.is_over = true;
            if outcome.is_ok() && !is_cut {
                seen.end = usize::MAX;
            }
            wake();
        });
    }

    /// The first step that is still being waited for.
    pub fn awaited(&self) -> usize {
        let seen = lock(&self.seen);
        if seen.is_over { usize::MAX } else { seen.end }
    }

    /// Whether it has changed the program, and so has been given up.
    pub fn meddles(&self) -> bool {
        lock(&self.seen).sights.last().is_some_and(|(_, sight)| *sight == Sight::Meddles)
    }

    /// `None` if that is not known.
    pub fn at(&self, step: usize) -> Option<Sight> {
        let seen = lock(&self.seen);
        let count = seen.sights.partition_point(|(from, _)| *from <= step);
        (step <= seen.end).then(|| seen.sights[..count].last().map_or(Sight::Absent, |(_, sight)| sight.clone()))
    }

    pub fn plot(&mut self, steps: Range<usize>, stretches: usize) -> &Plot {
        let seen = lock(&self.seen);
        let known = steps.start..steps.end.min(seen.end);
        let made_from = seen.sights.len() + known.end;
        if (self.plot.0, &self.plot.1, self.plot.2.len()) != (made_from, &steps, stretches) {
            let edge = |stretch: usize| steps.start + steps.len() * stretch / stretches;
            let extremes = |stretch: usize| {
                let (from, to) = (edge(stretch), edge(stretch + 1).max(edge(stretch) + 1));
                let [first, last] = [from, to - 1].map(|step| seen.sights.partition_point(|(at, _)| *at <= step));
                let sights = seen.sights[first.saturating_sub(1)..last].iter().filter(|_| from <= known.end);
                let numbers = sights.filter_map(|(_, sight)| sight.number()).map(|number| (number, number));
                numbers.reduce(|one, other| (one.0.min(other.0), one.1.max(other.1)))
            };
            self.plot = (made_from, steps.clone(), (0..stretches).map(extremes).collect());
        }
        &self.plot.2
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        if let Some((_, stopper)) = &self.pass {
            stopper.stop();
        }
    }
}
