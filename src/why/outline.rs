//! What the program's text says of it: which tests can keep which statements from running.

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::recording::{Detail, Recording, Role, SiteId, SiteKind, Verb};

#[derive(Default)]
pub struct Outline {
    /// For a statement, the compound statement or function that it is directly in.
    headers: Vec<Option<SiteId>>,
    /// Each test, with the sites that it can let run or keep from running.
    reaches: Vec<(SiteId, Range<SiteId>)>,
    guards: FxHashMap<SiteId, Rc<[SiteId]>>,
    calls: Vec<SiteId>,
}

impl Outline {
    pub fn of(recording: &Recording) -> Self {
        let mut outline = Self::default();
        let mut reaches = FxHashMap::default();
        for (id, site) in (0..).zip(&recording.sites) {
            let is_inside = |before: SiteId| recording.site(before).end > id;
            let header = site.before().and_then(|it| if is_inside(it) { Some(it) } else { outline.header(it) });
            outline.headers.push(header);
            match site.verb() {
                Some(Verb::Test(_)) if is_foregone(id, recording) => {}
                Some(Verb::Test(_)) if site.kind == SiteKind::Loop => _ = reaches.insert(id, id..site.end),
                Some(Verb::Test(_) | Verb::For(_)) => _ = reaches.insert(id, id + 1..site.end),
                Some(Verb::Try(handlers)) => outline.reaches.push((id, handlers.clone())),
                Some(exit @ (Verb::Break | Verb::Continue | Verb::Leave)) => {
                    outline.widen(id, exit, &mut reaches, recording);
                }
                _ if site.kind == SiteKind::Call => outline.calls.push(id),
                _ => {}
            }
        }
        outline.reaches.extend(reaches);
        outline
    }

    /// A test around an early exit also decides on all that the exit would skip.
    fn widen(&self, exit: SiteId, verb: &Verb, reaches: &mut FxHashMap<SiteId, Range<SiteId>>, recording: &Recording) {
        let around =
            || self.around(exit).take_while(|&it| recording.site(it).verb().is_some_and(|it| *it != Verb::Define));
        let mut loops = around().filter(|&header| recording.site(header).kind == SiteKind::Loop);
        let left = if *verb == Verb::Leave { loops.last() } else { loops.next() };
        let end = match verb {
            Verb::Leave => recording.enclosing_function(exit).map_or(SiteId::MAX, |it| recording.site(it).end),
            _ => left.map_or(exit, |left| recording.site(left).end),
        };
        for test in around().filter(|&test| *verb == Verb::Leave || Some(test) > left) {
            let Some(reach) = reaches.get_mut(&test) else { continue };
            let start = left.filter(|&left| left < test && *verb != Verb::Continue).unwrap_or(reach.start);
            *reach = reach.start.min(start)..reach.end.max(end);
        }
    }

    pub fn header(&self, statement: SiteId) -> Option<SiteId> {
        *self.headers.get(statement as usize)?
    }

    fn around(&self, statement: SiteId) -> impl Iterator<Item = SiteId> + '_ {
        std::iter::successors(self.header(statement), |&header| self.header(header))
    }

    /// The tests of which the latest to run is the one that let a statement run.
    pub fn guards(&mut self, statement: SiteId, recording: &Recording) -> Rc<[SiteId]> {
        let scope = |site| (recording.site(site).file, recording.enclosing_function(site));
        let find = || {
            let reaching = self.reaches.iter().filter(|(_, reach)| reach.contains(&statement));
            reaching.map(|(test, _)| *test).filter(|&test| scope(test) == scope(statement)).collect()
        };
        self.guards.entry(statement).or_insert_with(find).clone()
    }

    /// Every call in the program's text.
    pub fn calls(&self) -> impl Iterator<Item = SiteId> + '_ {
        self.calls.iter().copied()
    }

    /// Whether a statement is directly in the body of a class.
    pub fn is_in_class(&self, statement: SiteId, recording: &Recording) -> bool {
        self.header(statement).is_some_and(|header| recording.site(header).verb() == Some(&Verb::Define))
    }
}

/// `while True` and `if __name__ == "__main__"` explain nothing.
fn is_foregone(test: SiteId, recording: &Recording) -> bool {
    let text = recording.source(recording.site(test));
    text.contains("__name__") || text.starts_with("while") && expressions(test, recording).next().is_none()
}

/// The sites of a statement's own expressions, or of a lambda's.
pub fn expressions(statement: SiteId, recording: &Recording) -> impl Iterator<Item = SiteId> + '_ {
    let end = recording.site(statement).end;
    let from = move |mut site: SiteId| {
        while site < end && recording.site(site).kind == SiteKind::Function {
            site = recording.site(site).end;
        }
        (site < end && !recording.site(site).kind.is_statement()).then_some(site)
    };
    std::iter::successors(from(statement + 1), move |&site| from(site + 1))
}

/// The statement that an expression is in, or the lambda.
pub fn statement_of(site: SiteId, recording: &Recording) -> SiteId {
    let is_whole = |site: &SiteId| recording.site(*site).kind.is_statement() || recording.site(*site).parent.is_none();
    recording.ancestors(site).find(is_whole).unwrap_or(site)
}

/// What a call calls: `("hero.bag", "append")`, or `("", "print")`.
pub fn callee(call: SiteId, recording: &Recording) -> (&str, &str) {
    let callee = recording.sites.get(call as usize + 1).filter(|site| site.role == Role::Callee);
    let text = callee.filter(|site| site.parent == Some(call)).map_or("", |site| recording.source(site));
    text.rsplit_once('.').map_or(("", text), |(owner, name)| (owner.trim(), name.trim()))
}

pub fn function_name(function: SiteId, recording: &Recording) -> &str {
    let header = recording.source(recording.site(function));
    let name = header.trim_start_matches("async").trim_start().strip_prefix("def").unwrap_or("lambda");
    name.split(['(', '[']).next().unwrap_or_default().trim()
}

pub fn parameters(function: SiteId, recording: &Recording) -> &[(String, Option<Range<usize>>)] {
    if let Detail::Function { parameters, .. } = &recording.site(function).detail { parameters } else { &[] }
}

/// Whether the test at this step let its own block run.
pub fn has_passed(step: usize, recording: &Recording) -> bool {
    let Some(test) = recording.step(step).map(|step| step.site) else { return false };
    let next = recording.following_statement(step).and_then(|next| recording.step(next)).map(|next| next.site);
    next.is_some() && next == first_inside(test, recording)
}

/// The first statement of a compound statement's own block.
pub fn first_inside(header: SiteId, recording: &Recording) -> Option<SiteId> {
    (header + 1..recording.site(header).end).find(|&site| recording.site(site).kind.is_statement())
}
