//! Keeps warnings and suggestions up with the text being typed. The slow work is done on other threads.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::document::Document;
use super::task::{Task, Wake};
use crate::assist::{Completion, Index, Suggestion, Warning};
use crate::course::GAP;
use crate::plan::Plan;
use crate::recording::Recording;
use crate::syntax::{is_word, line_start};

/// The text is read again at most this often, and as long again for every so many bytes.
const READ_EVERY: Duration = Duration::from_millis(120);
const SHORT_TEXT: usize = 20_000;
/// How long a text is left alone before it gets warnings: when the cursor is where typing stopped, and when not.
const THINKING_TIME: Duration = Duration::from_millis(1500);
const QUIET_TIME: Duration = Duration::from_millis(300);
/// Suggestions come unasked after a dot, or after so many letters.
const ENOUGH_LETTERS: usize = 2;

#[derive(Default)]
pub struct Assistant {
    name: String,
    text: String,
    looks: u64,
    changed_at: Option<Instant>,
    read_at: Option<Instant>,
    is_read: bool,
    is_checked: bool,
    index: Option<Arc<Index>>,
    reading: Option<Task<Arc<Index>>>,
    checking: Option<Task<Vec<Warning>>>,
    warnings: Vec<Warning>,
    typing: Option<Typing>,
}

/// The cursor is where the last edit left it.
struct Typing {
    at: usize,
    /// Whether suggestions are welcome, and whether the student has asked for them or moved among them.
    is_welcome: bool,
    is_asked: bool,
    is_answered: bool,
    completion: Option<Completion>,
    chosen: usize,
    call: Option<(Suggestion, usize)>,
}

impl Assistant {
    /// `looks` changes when other files may have. Gives the time until it must be called again.
    pub fn follow<P: FnOnce() -> Plan + Send + 'static>(
        &mut self,
        document: Option<&Document>,
        looks: u64,
        warns: bool,
        plan: impl FnOnce() -> P,
        wake: &Wake,
    ) -> Option<Duration> {
        if document.is_none_or(|document| document.name() != self.name) {
            *self = Self { name: document.map_or("", Document::name).to_owned(), ..Self::default() };
        }
        self.take_text(document?.text());
        if std::mem::replace(&mut self.looks, looks) != looks {
            (self.is_read, self.is_checked) = (false, false);
        }
        if let Some(index) = Task::finish(&mut self.reading) {
            // Freeing the index of a long file would take a good part of a frame.
            let old = self.index.replace(index);
            std::thread::spawn(|| drop(old));
            self.typing.iter_mut().for_each(|typing| typing.is_answered = false);
        }
        if let Some(warnings) = Task::finish(&mut self.checking) {
            self.warnings = warnings;
        }
        if !warns {
            self.warnings.clear();
        }
        let left = |since: Option<Instant>, wait: Duration| wait.checked_sub(since?.elapsed());
        if self.reading.is_some() {
            return None;
        }
        if !self.is_read && (warns || self.typing.is_some()) {
            let pause = READ_EVERY * (1 + self.text.len() / SHORT_TEXT) as u32;
            let wait =
                if self.typing.is_some() { left(self.read_at, pause) } else { left(self.changed_at, QUIET_TIME) };
            if wait.is_none() {
                let (plan, name, text) = (plan(), self.name.clone(), self.text.clone());
                self.reading = Some(Task::start(wake, move |_| Arc::new(Index::of(&plan(), &name, &text))));
                (self.is_read, self.read_at) = (true, Some(Instant::now()));
            }
            return wait;
        }
        let index = self.index.clone().filter(|_| warns && !self.is_checked)?;
        let wait = left(self.changed_at, if self.typing.is_some() { THINKING_TIME } else { QUIET_TIME });
        if wait.is_none() {
            self.checking = Some(Task::start(wake, move |_| index.warnings()));
            self.is_checked = true;
        }
        wait
    }

    /// Warnings move with their code. Those on a line that has changed go.
    pub fn take_text(&mut self, text: &str) {
        if self.text == text && self.changed_at.is_some() {
            return;
        }
        if !self.warnings.is_empty() {
            let (old, new) = (self.text.as_bytes(), text.as_bytes());
            let (head, tail) = crate::text::common_ends(&self.text, text);
            let first = line_start(&self.text, self.text.floor_char_boundary(head));
            let last = old[old.len() - tail..]
                .iter()
                .position(|&byte| byte == b'\n')
                .map_or(old.len(), |it| old.len() - tail + it);
            self.warnings.retain(|warning| warning.span.end < first || warning.span.start > last);
            for Warning { span, .. } in self.warnings.iter_mut().filter(|warning| warning.span.start > last) {
                *span = span.start + new.len() - old.len()..span.end + new.len() - old.len();
            }
        }
        text.clone_into(&mut self.text);
        (self.changed_at, self.checking) = (Some(Instant::now()), None);
        (self.is_read, self.is_checked) = (false, false);
    }

    /// The index, if it is of the text as it is now.
    pub fn fresh_index(&self) -> Option<Arc<Index>> {
        self.index.clone().filter(|index| self.is_read && self.reading.is_none() && index.text() == self.text)
    }

    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    fn begin(&mut self, at: usize, is_welcome: bool, is_asked: bool) {
        self.typing =
            Some(Typing { at, is_welcome, is_asked, is_answered: false, completion: None, chosen: 0, call: None });
    }

    /// To be called after an edit, with whether it added to the text.
    pub fn typed(&mut self, at: usize, has_added: bool) {
        let is_in_name = self.text.get(..at).is_some_and(|before| before.ends_with(|it| is_word(it) || it == '.'));
        let was_offering = self.offer().is_some();
        // Tab goes from gap to gap.
        self.begin(
            at,
            is_in_name
                && (has_added || was_offering)
                && memchr::memmem::find(self.text.as_bytes(), GAP.as_bytes()).is_none(),
            false,
        );
    }

    pub fn ask(&mut self, at: usize) {
        self.begin(at, true, true);
    }

    /// Works out what to show at the cursor. `None` if the editor does not have the keyboard.
    pub fn look_at(&mut self, caret: Option<usize>, run: Option<&Recording>) {
        self.typing.take_if(|typing| Some(typing.at) != caret || !self.text.is_char_boundary(typing.at));
        let Some((typing, index)) = self.typing.as_mut().zip(self.index.as_ref()) else { return };
        if std::mem::replace(&mut typing.is_answered, true) {
            return;
        }
        let text = &self.text;
        let is_helpful = |Completion { span, suggestions }: &Completion| {
            let typed = &text[span.clone()];
            let is_begun = typed.chars().count() >= ENOUGH_LETTERS || text[..span.start].ends_with('.');
            let is_in_word = text[span.end..].starts_with(is_word);
            typing.is_asked || is_begun && !is_in_word && suggestions.iter().all(|it| it.name != typed)
        };
        typing.completion =
            typing.is_welcome.then(|| index.complete(text, typing.at, run)).flatten().filter(is_helpful);
        typing.chosen = typing.chosen.min(typing.completion.as_ref().map_or(0, |it| it.suggestions.len() - 1));
        typing.call = index.call_at(text, typing.at, run);
    }

    /// The suggestions, and which is chosen.
    pub fn offer(&self) -> Option<(&Completion, usize)> {
        self.typing.as_ref().and_then(|typing| Some((typing.completion.as_ref()?, typing.chosen)))
    }

    /// Otherwise Enter begins a new line, as someone who is not looking at the suggestions expects.
    pub fn takes_enter(&self) -> bool {
        self.typing.as_ref().is_some_and(|typing| typing.is_asked)
    }

    /// The call being typed, and which of its arguments.
    pub fn call(&self) -> Option<&(Suggestion, usize)> {
        self.typing.as_ref()?.call.as_ref()
    }

    pub fn choose(&mut self, index: usize) {
        if let Some(typing) = &mut self.typing {
            (typing.chosen, typing.is_asked) = (index, true);
        }
    }

    /// False if no suggestions were showing.
    pub fn dismiss(&mut self) -> bool {
        self.typing.as_mut().is_some_and(|typing| {
            typing.is_welcome = false;
            typing.completion.take().is_some()
        })
    }
}
