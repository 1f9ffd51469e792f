//! Judges an answer, a whole course, or a class.

mod class;
mod code;
mod question;
mod soundness;

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

pub use class::{Class, Mark};
pub use question::{Key, key};
pub use soundness::faults;

use crate::course::{Body, Exercise};
use crate::protocol::{Judgement, Verdict};

/// Lets another thread follow a check, and call it off.
#[derive(Default)]
pub struct Watch {
    done: AtomicUsize,
    total: AtomicUsize,
    cancelled: AtomicBool,
}

impl Watch {
    /// How much is done, and how much there is.
    pub fn progress(&self) -> (usize, usize) {
        (self.done.load(Ordering::Relaxed), self.total.load(Ordering::Relaxed))
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    fn report(&self, done: usize, total: usize) {
        self.done.store(done, Ordering::Relaxed);
        self.total.store(total, Ordering::Relaxed);
    }
}

/// Judges code, or the answer to a question as text.
pub fn judge(exercise: &Exercise, answer: &str, watch: &Watch) -> Verdict {
    match &exercise.body {
        Body::Code(code) => code::judge(exercise, code, answer, watch),
        Body::Choice(options) => question::judge_choice(options, answer),
        Body::Prediction(prediction) => match key(prediction) {
            Ok(key) => question::judge_prediction(prediction, &key, answer),
            Err(problem) => broken(&problem),
        },
    }
}

fn broken(problem: &str) -> Verdict {
    Verdict::new(Judgement::Broken, format!("This exercise is faulty, so your answer cannot be judged: {problem}"))
}

/// Does `work` on every item using all cores, and gives the results in order.
fn on_all_cores<T: Sync, R: Send>(items: &[T], watch: &Watch, work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    watch.report(0, items.len());
    let take_turns = || {
        let mut results = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index).filter(|_| !watch.is_cancelled()) else {
                return results;
            };
            results.push((index, work(item)));
            watch.done.fetch_add(1, Ordering::Relaxed);
        }
    };
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let mut results: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(take_turns)).collect();
        threads
            .into_iter()
            .flat_map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    });
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}
