//! The state of each exercise on its page.

use std::collections::HashMap;

use super::document::Document;
use super::task::Task;
use crate::app::command::Work;
use crate::check::Key;
use crate::course::Exercise;
use crate::progress::Progress;
use crate::protocol::Verdict;

/// By exercise id. A page's cards are made when it opens.
pub type Cards = HashMap<String, Card>;

#[derive(Default)]
pub struct Card {
    /// The answer to a question. Code is in its bench.
    pub answer: Option<Document>,
    pub checking: Option<Task<Verdict>>,
    pub verdict: Option<Verdict>,
    /// For how many more frames the verdict is scrolled to; the page's length lags a frame behind.
    pub fresh_for: u8,
    pub is_redoing: bool,
    /// What to do once the check that is under way has ended.
    pub then: Option<Work>,
    /// Whether the answer is being typed.
    pub has_keyboard: bool,
    /// The right answer to a prediction, worked out when it is needed.
    pub key: Option<Result<Key, String>>,
    pub finding_key: Option<Task<Result<Key, String>>>,
    pub shows_key: bool,
}

impl Card {
    pub fn new(exercise: &Exercise, progress: &mut Progress) -> Self {
        Self { answer: exercise.code().is_none().then(|| Document::answer(exercise, progress)), ..Self::default() }
    }

    pub fn answer(&self) -> &str {
        self.answer.as_ref().map_or("", Document::text)
    }

    pub fn set_answer(&mut self, text: String) {
        if let Some(answer) = &mut self.answer {
            answer.edit(text);
        }
    }
}
