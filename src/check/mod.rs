//! Judges an answer, or a whole course.

mod choice;
mod code;
mod examples;
mod key;
mod prediction;
mod soundness;
mod table;
mod wording;

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

pub use choice::chosen;
pub use examples::example_faults;
pub use key::{Key, key};
use rayon::prelude::*;
pub use soundness::faults;
pub use table::Sheet;

use crate::course::{Body, Exercise};
use crate::protocol::{Finding, Verdict};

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

    pub fn is_cancelled(&self) -> bool {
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
        _ if exercise.is_sealed => Finding::Sealed.into(),
        Body::Code(code) => code::judge(exercise, code, answer, watch),
        Body::Choice(options) => choice::judge(options, answer),
        Body::Prediction(prediction) => match key(prediction) {
            Ok(key) => prediction::judge(prediction, &key, answer),
            Err(problem) => Finding::Faulty(problem).into(),
        },
    }
}

/// Does `work` on every item using all cores, and gives the results in order. Once the watch is
/// cancelled it gives none.
pub fn on_all_cores<T: Sync, R: Send>(items: &[T], watch: &Watch, work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    watch.report(0, items.len());
    let results = items.par_iter().with_max_len(1).map(|item| {
        if watch.is_cancelled() {
            return None;
        }
        let result = work(item);
        watch.done.fetch_add(1, Ordering::Relaxed);
        Some(result)
    });
    results.collect::<Option<_>>().unwrap_or_default()
}
