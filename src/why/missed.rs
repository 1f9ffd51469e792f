//! Why a statement never ran, and when it came nearest to running.

use std::time::Instant;

use super::act::Act;
use super::fact::Fact;
use super::outline::{callee, function_name, statement_of};
use super::tracer::Tracer;
use crate::recording::{Detail, Kind, Recording, SiteId, SiteKind, Span, Value, Verb};

/// Goes through each time that a test was made, the latest first.
pub struct Search {
    test: SiteId,
    before: usize,
    /// The nearest miss so far: how many parts of the test were not reached, how far off the last was, and when.
    best: Option<(usize, f64, usize)>,
}

/// What stood in the way of a site that never ran.
pub enum Obstacle {
    Test(SiteId),
    /// Its function was never called.
    Uncalled(SiteId),
    /// The `try` that it is a handler of.
    NoError(SiteId),
    /// The last statement before it that did run.
    Statement(SiteId),
    Nothing,
}

pub fn obstacle(site: SiteId, recording: &Recording) -> Obstacle {
    let mut next = site;
    while let Some(before) = recording.site(next).before() {
        let (is_header, has_run) = (recording.site(before).end > next, recording.runs(before) > 0);
        match recording.site(before).verb() {
            _ if !has_run => next = before,
            Some(Verb::Test(_) | Verb::For(_)) if is_header => return Obstacle::Test(before),
            Some(Verb::Try(handlers)) if handlers.contains(&next) => return Obstacle::NoError(before),
            _ => return Obstacle::Statement(before),
        }
    }
    if recording.site(next).kind == SiteKind::Function { Obstacle::Uncalled(next) } else { Obstacle::Nothing }
}

impl Tracer<'_> {
    pub fn skipped(&mut self, site: SiteId) -> Option<()> {
        let recording = self.recording;
        match obstacle(site, recording) {
            Obstacle::Uncalled(function) => {
                let name = function_name(function, recording);
                let calls = self.memory.outline.calls().filter(|&call| callee(call, recording).1 == name);
                for statement in calls.map(|call| statement_of(call, recording)).collect::<Vec<_>>() {
                    match recording.last_run(&[statement], recording.end(), None) {
                        Some(step) => self.add(Fact::Tested(step)),
                        None => self.add(Fact::Skipped(statement)),
                    }
                }
            }
            // Something in it, or the statement itself, left the block or never finished.
            Obstacle::Statement(statement) => {
                let call = recording.step(recording.last_run(&[statement], recording.end(), None)?)?.call;
                let inside: Vec<_> =
                    (statement..recording.site(statement).end).filter(|&it| recording.runs(it) > 0).collect();
                let last = recording.last_run(&inside, recording.calls[call as usize].steps.end, Some(call))?;
                let raise = recording.raises.iter().copied().find(|&raise| raise > last);
                let raise = raise.filter(|&raise| recording.following_statement(last).is_none_or(|next| raise < next));
                self.add(raise.map_or(Fact::Ran(last), Fact::Raised));
            }
            Obstacle::Test(_) | Obstacle::NoError(_) | Obstacle::Nothing => {}
        }
        Some(())
    }
}

impl Search {
    /// `None` unless a test kept the site from running.
    pub fn of(site: SiteId, recording: &Recording) -> Option<Self> {
        let Obstacle::Test(test) = obstacle(site, recording) else { return None };
        Some(Self { test, before: recording.end(), best: None })
    }

    /// False if the deadline came first.
    pub fn go_on(&mut self, recording: &Recording, deadline: Option<Instant>) -> bool {
        for count in 1_usize.. {
            let Some(step) = recording.last_run(&[self.test], self.before, None) else { break };
            self.before = step;
            if let Some(act) = Act::at(step, recording) {
                let unreached = usize::MAX - act.outermost(0..act.nodes.len()).count();
                let miss = (unreached, distance(&act, recording).unwrap_or(f64::INFINITY));
                if self.best.is_none_or(|(unreached, distance, _)| miss < (unreached, distance)) {
                    self.best = Some((miss.0, miss.1, step));
                }
            }
            if count % 64 == 0 && deadline.is_some_and(|deadline| Instant::now() > deadline) {
                return false;
            }
        }
        true
    }

    pub fn step(&self) -> Option<usize> {
        self.best.map(|(.., step)| step)
    }
}

/// How far apart the two sides of a test's last comparison were.
pub fn distance(act: &Act, recording: &Recording) -> Option<f64> {
    let comparison = (0..act.nodes.len()).rfind(|&node| recording.site(act.nodes[node].site).detail != Detail::Not)?;
    let site = recording.site(act.nodes[comparison].site);
    let Detail::Operands(operator, spans) = &site.detail else { return None };
    matches!(operator.as_str(), "<" | "<=" | ">" | ">=" | "==" | "!=").then_some(())?;
    let value = |span: &Span| act.spanned(act.parts(comparison), span, recording).map(|node| act.nodes[node].value);
    let number = |span: &Span| {
        value(span).map_or_else(|| recording.text(site, span).replace('_', "").parse().ok(), Value::number)
    };
    let gaps = spans.windows(2).filter_map(|pair| Some((number(&pair[0])? - number(&pair[1])?).abs()));
    gaps.filter(|gap| !gap.is_nan()).min_by(f64::total_cmp).or_else(|| {
        let state = recording.state_before(act.nodes[comparison].position);
        let text = |span: &Span| match value(span) {
            Some(value) => state
                .kind(value)
                .filter(|kind| matches!(kind, Kind::Text | Kind::Tuple))
                .map(|_| state.preview(value, 80)),
            None => Some(recording.text(site, span).replace('"', "'")),
        };
        Some(strsim::levenshtein(&text(&spans[0])?, &text(&spans[1])?) as f64)
    })
}
