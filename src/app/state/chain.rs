//! The answer to "why?" that is on show, and which of its branches are open.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::recording::Recording;
use crate::why::{Inquiry, Link, LinkKind, Question, Unanswerable};

/// Branches are open from the start for as long as that makes no more links than this.
const SHORT: usize = 7;

/// The search gives the window its turn this often.
const SEARCH_TIME: Duration = Duration::from_millis(10);

pub struct Chain {
    pub question: Question,
    step: usize,
    pub inquiry: Inquiry,
    /// The link that was clicked last.
    pub chosen: Option<usize>,
    /// Whether that one is still to be scrolled to.
    pub is_sought: bool,
    /// The branches that the student has opened or closed.
    pub toggled: HashMap<usize, bool>,
}

#[derive(Clone, Copy)]
pub struct Row {
    pub link: usize,
    pub depth: usize,
    /// `None` if it has no causes to show.
    pub is_open: Option<bool>,
    /// Whether it only repeats a link that has its place, and its causes, elsewhere.
    pub is_echo: bool,
}

impl Chain {
    pub fn new(question: Question, step: usize, recording: &Recording) -> Result<Self, Unanswerable> {
        let inquiry = Inquiry::new(&question, step, recording)?;
        Ok(Self { question, step, inquiry, chosen: None, is_sought: false, toggled: HashMap::new() })
    }

    /// Finds the same links again, in the language that is now in use.
    pub fn ask_again(&mut self, recording: &Recording) {
        if let Ok(inquiry) = Inquiry::new(&self.question, self.step, recording) {
            (self.inquiry, self.chosen) = (inquiry, None);
        }
    }

    /// True if there is more to find.
    pub fn grow(&mut self, recording: &Recording) -> bool {
        self.inquiry.grow(recording, Some(Instant::now() + SEARCH_TIME));
        !self.inquiry.is_complete()
    }

    pub fn rows(&self) -> Vec<Row> {
        let (mut nearest, mut open) = (self.inquiry.roots.clone(), Vec::new());
        let mut next = 0;
        while let Some(&link) = nearest.get(next) {
            let causes = &self.inquiry.links[link].causes;
            if nearest.len() + causes.len() <= SHORT || nearest.len() == 1 {
                nearest.extend(causes);
                open.push(link);
            }
            next += 1;
        }
        let is_open = |link| self.toggled.get(&link).copied().unwrap_or_else(|| open.contains(&link));
        let rows = |index: usize| {
            let link = &self.inquiry.links[index];
            let has_branch = !link.causes.is_empty() || !link.shared.is_empty();
            let is_open = is_open(index) && (!link.causes.is_empty() || self.toggled.contains_key(&index));
            let shared = link.shared.iter().filter(move |_| self.toggled.get(&index) == Some(&true));
            let own = Row { link: index, depth: link.depth, is_open: has_branch.then_some(is_open), is_echo: false };
            std::iter::once(own).chain(shared.map(move |&link| Row {
                link,
                depth: own.depth + 1,
                is_open: None,
                is_echo: true,
            }))
        };
        self.inquiry.in_order(is_open).into_iter().flat_map(rows).collect()
    }

    /// Opens its causes, and the way to it.
    pub fn choose(&mut self, link: usize) {
        (self.chosen, self.is_sought) = (Some(link), true);
        let shown = self.rows();
        let is_closed = |link: &usize| !shown.iter().any(|row| row.link == *link && row.is_open == Some(true));
        self.toggled.extend(self.inquiry.lineage(Some(link)).filter(is_closed).chain([link]).map(|link| (link, true)));
    }

    /// The link that was clicked, for as long as the timeline stays at it.
    pub fn lit(&self, step: usize) -> Option<&Link> {
        Some(&self.inquiry.links[self.chosen?]).filter(|link| link.step == step || link.kind == LinkKind::NeverRan)
    }
}
