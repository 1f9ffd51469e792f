//! Answers "why is this so?" by following a recording backwards. It runs no Python.
//!
//! A `Tracer` finds the direct causes of one fact. An [`Inquiry`] grows them into a tree of links: first
//! the nearest causes, and then the repeats of those, which only add what no later turn had as a cause.

mod act;
mod arguments;
mod canvas;
mod contents;
mod control;
mod expressions;
mod fact;
mod lookups;
mod makings;
mod missed;
mod outline;
mod place;
mod question;
mod spelling;
mod stores;
#[cfg(test)]
mod tests;
mod tracer;
mod turns;
mod uses;
mod value_words;
mod variables;
mod words;

use std::collections::{BTreeMap, VecDeque};
use std::mem::{Discriminant, discriminant};
use std::ops::Range;
use std::time::Instant;

use rustc_hash::FxHashMap;

use self::fact::{Cause, Fact};
pub use self::question::{Question, Unanswerable};
use self::tracer::{Memory, Tracer};
pub use self::words::LinkKind;
use crate::recording::{Cell, Position, Recording, SiteId};
use crate::words::{grouped, sentences, t};

/// Facts that are alike fold into one link where one leads to another, or both to the same thing. Elsewhere they
/// get links of their own, up to this many.
const MOST_ALIKE: usize = 3;

pub struct Link {
    pub step: usize,
    pub site: SiteId,
    pub kind: LinkKind,
    pub sentence: String,
    /// The cell that it is about, as it is just after `step`.
    pub cell: Option<Cell>,
    /// How many more times the same thing had a part.
    pub repeats: usize,
    pub depth: usize,
    /// The latest first.
    pub causes: Vec<usize>,
    /// Its causes that are told under other links.
    pub shared: Vec<usize>,
    parent: Option<usize>,
    position: Position,
    /// The step of the repeat that was counted last.
    counted: usize,
}

/// A statement, and the statement that called its function.
type Place = (SiteId, Option<SiteId>);

#[derive(Clone, Copy)]
struct Lead {
    cause: Cause,
    parent: Option<usize>,
}

pub struct Inquiry {
    pub title: String,
    /// In the order in which they were found, which is the nearest first.
    pub links: Vec<Link>,
    /// The latest first.
    pub roots: Vec<usize>,
    /// The causes of links, and of those the minor ones.
    fresh: [VecDeque<Lead>; 2],
    /// The causes of repeats. Taking the latest first means that none comes up again once it is done.
    older: BTreeMap<(Position, Fact), Lead>,
    /// The fresh facts that are done, each with its link.
    seen: FxHashMap<Fact, Option<usize>>,
    /// The links of facts that are alike.
    folds: FxHashMap<(Place, Discriminant<Fact>, usize), Vec<usize>>,
    /// The first link at each place.
    places: FxHashMap<Place, usize>,
    /// For a link about a statement that never ran.
    searches: Vec<(usize, missed::Search)>,
    memory: Memory,
    /// The steps that there were when the memory was begun.
    steps: Range<usize>,
}

impl Link {
    pub fn text(&self) -> String {
        let count = self.repeats + 1;
        let repeats = (count > 1).then(|| t!("why-repeats", count = count, times = grouped(count)));
        sentences([self.sentence.clone()].into_iter().chain(repeats))
    }
}

impl Inquiry {
    /// Asks about the moment just before `step` runs.
    pub fn new(question: &Question, step: usize, recording: &Recording) -> Result<Self, Unanswerable> {
        let mut memory = Memory::of(recording);
        let mut tracer = Tracer::new(recording, &mut memory);
        let title = tracer.ask(question, step)?;
        let leads = tracer.causes.into_iter().map(|cause| Lead { cause, parent: None });
        let (minor, major) = leads.partition(|lead| lead.cause.is_minor);
        Ok(Self {
            title,
            links: Vec::new(),
            roots: Vec::new(),
            fresh: [major, minor],
            older: BTreeMap::new(),
            seen: FxHashMap::default(),
            folds: FxHashMap::default(),
            places: FxHashMap::default(),
            searches: Vec::new(),
            memory,
            steps: recording.start()..recording.end(),
        })
    }

    pub fn is_complete(&self) -> bool {
        self.fresh.iter().all(VecDeque::is_empty) && self.older.is_empty() && self.searches.is_empty()
    }

    /// Finds more links, until all are found or the deadline has passed.
    pub fn grow(&mut self, recording: &Recording, deadline: Option<Instant>) {
        if std::mem::replace(&mut self.steps, recording.start()..recording.end()) != self.steps {
            self.memory = Memory::of(recording);
        }
        while !self.is_complete() {
            if let Some(lead) = self.fresh.iter_mut().find_map(VecDeque::pop_front) {
                self.take(lead, true, recording);
            } else if let Some((link, search)) = self.searches.last_mut() {
                if search.go_on(recording, deadline) {
                    let parent = Some(*link);
                    let cause = |step| Cause { fact: Fact::Missed(step), is_minor: false, effect: (step, None) };
                    self.fresh[0].extend(search.step().map(|step| Lead { cause: cause(step), parent }));
                    self.searches.pop();
                }
            } else if let Some((_, lead)) = self.older.pop_last() {
                self.take(lead, false, recording);
            }
            if deadline.is_some_and(|deadline| Instant::now() > deadline) {
                return;
            }
        }
    }

    /// Every link, each before its causes.
    pub fn in_order(&self, is_open: impl Fn(usize) -> bool) -> Vec<usize> {
        let (mut order, mut waiting) = (Vec::new(), Vec::from_iter(self.roots.iter().rev().copied()));
        while let Some(link) = waiting.pop() {
            order.push(link);
            waiting.extend(self.links[link].causes.iter().rev().filter(|_| is_open(link)));
        }
        order
    }

    /// A link, and then each link that it is a cause of.
    pub fn lineage(&self, link: Option<usize>) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(link, |&link| self.links[link].parent)
    }

    fn take(&mut self, lead: Lead, is_fresh: bool, recording: &Recording) -> Option<()> {
        let fact = lead.cause.fact;
        if let Some(&told) = self.seen.get(&fact) {
            let (link, parent) = told.zip(lead.parent).filter(|_| is_fresh && !lead.cause.is_minor)?;
            let is_elsewhere = link != parent && self.links[link].parent != Some(parent);
            let shared = &mut self.links[parent].shared;
            shared.extend((is_elsewhere && !shared.contains(&link)).then_some(link));
            return None;
        }
        let (position, links) = (fact.position(recording), self.links.len());
        let link = if fact.is_told() { Some(self.tell(lead, position, is_fresh, recording)?) } else { None };
        let is_fresh = is_fresh || self.links.len() > links;
        if is_fresh {
            self.seen.insert(fact, link);
        }
        let mut tracer = Tracer::new(recording, &mut self.memory);
        tracer.is_minor = lead.cause.is_minor && matches!(fact, Fact::Length { .. });
        for cause in tracer.causes_of(fact) {
            let (lead, earlier) = (Lead { cause, parent: link.or(lead.parent) }, cause.fact.position(recording));
            let is_more_of_the_same = matches!((fact, cause.fact), (Fact::Length { .. }, Fact::Length { .. }));
            // Only a walk through an object's contents stays at one moment, and that keeps track of itself.
            let leads_back = earlier < position || !fact.is_told() || earlier == position && !cause.fact.is_told();
            if is_fresh && !is_more_of_the_same {
                self.fresh[usize::from(cause.is_minor)].push_back(lead);
            } else if leads_back {
                self.older.entry((earlier, cause.fact)).or_insert(lead);
            }
        }
        Some(())
    }

    /// Gives the link that tells a fact. `None` if it is a repeat that must wait for its turn.
    fn tell(&mut self, lead: Lead, position: Position, is_fresh: bool, recording: &Recording) -> Option<usize> {
        let Lead { cause, parent } = lead;
        let (step, place, part) = Tracer::new(recording, &mut self.memory).place(cause.fact)?;
        let key = (place, discriminant(&cause.fact), part);
        let alike = self.folds.get(&key).map_or(&[][..], Vec::as_slice);
        let is_same = |link: &&usize| self.links[**link].step == step;
        let is_kin = |link: &&usize| self.links[**link].parent == parent || self.lineage(parent).any(|it| it == **link);
        let may_stand_apart = is_fresh && !cause.is_minor && alike.len() < MOST_ALIKE;
        let known = match alike {
            [] => self.places.get(&place).filter(|_| cause.is_minor),
            [only] if !may_stand_apart => Some(only),
            _ => (alike.iter().find(is_same).or_else(|| alike.iter().find(is_kin)))
                .or(alike.first().filter(|_| !may_stand_apart)),
        };
        let Some(&index) = known else {
            let index = self.add(lead, (step, place.0, position), is_fresh, recording)?;
            self.folds.entry(key).or_default().push(index);
            // These are only shown at a line. They are not its doing.
            if !matches!(cause.fact, Fact::Played { .. } | Fact::Forgotten(_) | Fact::Counted(_)) {
                self.places.entry(place).or_insert(index);
            }
            return Some(index);
        };
        let link = &mut self.links[index];
        if is_fresh && link.step != step {
            self.older.entry((position, cause.fact)).or_insert(lead);
            return None;
        }
        link.repeats += usize::from(step != link.step && std::mem::replace(&mut link.counted, step) != step);
        Some(index)
    }

    fn add(
        &mut self,
        Lead { cause, parent }: Lead,
        (step, site, position): (usize, SiteId, Position),
        is_fresh: bool,
        recording: &Recording,
    ) -> Option<usize> {
        let (kind, mut sentence, cell) = Tracer::new(recording, &mut self.memory).words(cause)?;
        // It is no cause of what its parent says, but of a repeat of that.
        if !is_fresh && parent.is_some_and(|parent| self.links[parent].repeats > 0) {
            sentence = t!("why-earlier", sentence = sentence);
        }
        let (index, depth) = (self.links.len(), self.lineage(parent).count());
        let siblings = parent.map_or(&self.roots, |parent| &self.links[parent].causes);
        let place = siblings.partition_point(|&sibling| self.links[sibling].position >= position);
        parent.map_or(&mut self.roots, |parent| &mut self.links[parent].causes).insert(place, index);
        let (causes, shared, counted) = (Vec::new(), Vec::new(), step);
        self.links.push(Link {
            step,
            site,
            kind,
            sentence,
            cell,
            repeats: 0,
            depth,
            causes,
            shared,
            parent,
            position,
            counted,
        });
        if let Fact::Skipped(site) = cause.fact {
            self.searches.extend(missed::Search::of(site, recording).map(|search| (index, search)));
        }
        Some(index)
    }
}
