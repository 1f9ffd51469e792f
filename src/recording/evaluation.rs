//! Spells out how a statement was worked out: `board[i][j]` → `board[1][2]` → `'O'`.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Call, CallId, Direction, Event, Kind, Recording, Role, SiteId, SiteKind, State, StepKind, Value};

const VALUE_WIDTH: usize = 40;

/// A statement that makes more calls than this is spelled out only as far as they reach.
const MOST_CALLS: usize = 200;

/// A statement of more bytes than this is a table of data, and is not spelled out.
const LONGEST_SPELLED: usize = 2000;

/// The values a statement's expressions took, each with a step at which to look at it.
#[derive(Clone, Default)]
pub struct Notes(BTreeMap<SiteId, (Value, usize)>);

#[derive(Default)]
pub struct Evaluation {
    /// The statement, with more of it worked out each time. The first is its source.
    pub stages: Vec<String>,
    /// The stages of each turn of the statement's comprehension.
    pub turns: Vec<Vec<String>>,
    /// Whether the comprehension made more turns than were noted.
    pub more_turns: bool,
}

impl Notes {
    pub fn value(&self, site: SiteId) -> Option<Value> {
        self.0.get(&site).map(|&(value, _)| value)
    }

    pub fn sites(&self) -> impl Iterator<Item = SiteId> + '_ {
        self.0.keys().copied()
    }

    /// The values of the expressions directly inside `site`, in source order.
    pub fn parts<'a>(&'a self, site: SiteId, recording: &'a Recording) -> impl Iterator<Item = (SiteId, Value)> + 'a {
        (self.0.iter())
            .filter(move |(part, _)| recording.site(**part).parent == Some(site))
            .map(|(&part, &(value, _))| (part, value))
    }
}

impl Recording {
    /// The value a step returned or raised, or the item its loop took.
    pub fn result(&self, step: usize) -> Option<Value> {
        let site = self.step(step)?.site;
        self.events(step).find_map(|event| match event {
            Event::Note(noted, value) if noted == site => Some(value),
            _ => None,
        })
    }

    /// The statement step that a return or an exception belongs to.
    pub fn statement_of(&self, step: usize) -> Option<usize> {
        self.step(step)?;
        let mut steps = std::iter::once(step).chain(self.own_steps_before(step));
        steps.find(|&step| self.kind(step) == Some(StepKind::Statement))
    }

    /// The last value each expression of the statement at `step` took.
    pub fn notes(&self, step: usize) -> Notes {
        let mut notes = Notes::default();
        for (event, at) in self.own_events(step) {
            if let Event::Note(site, value) = event {
                notes.0.insert(site, (value, at));
            }
        }
        notes
    }

    /// How many turns were never taken by the `for` loop from which a finished call was made.
    pub fn skipped_turns(&self, call: CallId) -> Option<usize> {
        let Call { parent, steps, caller, .. } = &self.calls[call as usize];
        let is_at = |step, site| self.step(step).is_some_and(|step| (step.call, step.site) == (*parent, site));
        let caller = (*caller)?;
        let header = self.enclosing_loop(self.step(caller)?.site)?;
        let end = self.calls[*parent as usize].steps.end;
        if end > self.end() || (steps.end..end).any(|step| is_at(step, header)) {
            return None;
        }
        let last_turn = self.search(caller, Direction::Back, |step| is_at(step, header))?;
        self.own_events(last_turn).into_iter().rev().find_map(|(event, _)| match event {
            Event::Item(sequence, slot) => self.state_at(caller).object(sequence).length().checked_sub(slot + 1),
            _ => None,
        })
    }

    /// The events of a statement, including those after each call it makes has returned.
    pub(super) fn own_events(&self, step: usize) -> Vec<(Event, usize)> {
        let Some(statement) = self.step(step) else {
            return Vec::new();
        };
        let mut events: Vec<_> = self.events(step).map(|event| (event, step)).collect();
        let mut next = step + 1;
        for _ in 0..MOST_CALLS {
            let Some(call) = self.step(next).map(|step| &self.calls[step.call as usize]) else { break };
            if call.parent != statement.call || call.steps.start != next || call.steps.end > self.end() {
                break;
            }
            next = call.steps.end;
            let after_return = self.events(next - 1).skip_while(|event| !matches!(event, Event::Pop));
            events.extend(after_return.map(|event| (event, next - 1)));
        }
        events
    }

    /// For a return, the statement that made the call and now goes on.
    pub fn caller_of(&self, step: usize) -> Option<usize> {
        let call = &self.calls[self.step(step).filter(|_| self.kind(step) == Some(StepKind::Return))?.call as usize];
        self.statement_of(call.caller?)
    }

    /// A statement is spelled out as far as its first call, which the student has yet to step through,
    /// unless `through_calls` is set. A return takes up the caller's statement from there.
    pub fn evaluation(&self, step: usize, through_calls: bool) -> Evaluation {
        let last = if through_calls { usize::MAX } else { step };
        let step = self.caller_of(step).unwrap_or(step);
        let Some(statement) = self.step(step).filter(|_| self.kind(step) == Some(StepKind::Statement)) else {
            return Evaluation::default();
        };
        let source = self.source(self.site(statement.site));
        if source.len() > LONGEST_SPELLED {
            let start = crate::text::shorten(source, VALUE_WIDTH).replace('\n', " ");
            return Evaluation { stages: vec![start], ..Evaluation::default() };
        }
        let mut speller = Speller { recording: self, states: BTreeMap::new() };
        let mut evaluation = Evaluation::default();
        let mut whole = Notes::default();
        let mut turns: Vec<(SiteId, Notes)> = Vec::new();
        let is_turn = |site| self.ancestors(site).any(|site| self.site(site).role == Role::Turn);
        for (event, at) in self.own_events(step).into_iter().take_while(|(_, at)| *at <= last) {
            match event {
                Event::Turn(site) => turns.push((site, Notes::default())),
                Event::MoreTurns => evaluation.more_turns = true,
                Event::Note(site, value) if is_turn(site) => {
                    if let Some((_, notes)) = turns.last_mut() {
                        notes.0.insert(site, (value, at));
                    }
                }
                Event::Note(site, value) if site != statement.site => {
                    whole.0.insert(site, (value, at));
                }
                _ => {}
            }
        }
        evaluation.stages = speller.stages(statement.site, &whole);
        evaluation.turns = turns.iter().map(|(site, notes)| speller.stages(*site, notes).split_off(1)).collect();
        evaluation.turns.retain(|stages| !stages.is_empty());
        evaluation
    }
}

struct Speller<'a> {
    recording: &'a Recording,
    states: BTreeMap<usize, State<'a>>,
}

/// A stretch of source, what it came to, and the stage from which that is shown.
struct Piece {
    span: Range<usize>,
    text: String,
    stage: usize,
}

impl Speller<'_> {
    fn stages(&mut self, root: SiteId, notes: &Notes) -> Vec<String> {
        let recording = self.recording;
        let whole = recording.site(root);
        let mut pieces: Vec<Piece> = Vec::new();
        // Inner sites have higher numbers, so they are met first.
        for (&id, &(value, at)) in notes.0.iter().rev() {
            let site = recording.site(id);
            let within =
                |outer: &Range<usize>, inner: &Range<usize>| outer.start <= inner.start && inner.end <= outer.end;
            if site.file != whole.file || !within(&whole.span, &site.span) {
                continue;
            }
            if let Some(text) = self.shown(id, value, at) {
                let inner = pieces.iter().filter(|piece| within(&site.span, &piece.span));
                let stage = 1 + inner.map(|piece| piece.stage).max().unwrap_or(0);
                pieces.push(Piece { span: site.span.clone(), text, stage });
            }
        }
        pieces.sort_by_key(|piece| (piece.span.start, usize::MAX - piece.span.end));

        let source = &recording.files[whole.file].text;
        let last = pieces.iter().map(|piece| piece.stage).max().unwrap_or(0);
        let spell = |stage| {
            let (mut text, mut done) = (String::new(), whole.span.start);
            for piece in pieces.iter().filter(|piece| piece.stage <= stage) {
                if piece.span.start >= done {
                    text.push_str(&source[done..piece.span.start]);
                    text.push_str(&piece.text);
                    done = piece.span.end;
                }
            }
            text.push_str(&source[done..whole.span.end]);
            text.lines().map(str::trim).collect::<Vec<_>>().join(" ")
        };
        let mut stages: Vec<String> = (0..=last).map(spell).collect();
        stages.dedup();
        stages
    }

    /// The text to put in place of an expression, unless its source says more than its value.
    fn shown(&mut self, id: SiteId, value: Value, at: usize) -> Option<String> {
        let recording = self.recording;
        let site = recording.site(id);
        let state = self.states.entry(at).or_insert_with(|| recording.state_at(at));
        let kind = state.kind(value);
        let text = state.preview(value, VALUE_WIDTH);
        let is_whole_statement = site.parent.is_some_and(|parent| recording.site(parent).span == site.span);
        let hidden = matches!(site.role, Role::Base | Role::Callee)
            || site.kind == SiteKind::Target
            || site.parent.is_some_and(|parent| recording.site(parent).kind == SiteKind::Target)
                && site.role != Role::Key
            || matches!(kind, Some(Kind::Code | Kind::Opaque | Kind::Class | Kind::Instance))
            || site.kind == SiteKind::Literal
            || site.kind == SiteKind::Name
                && (kind.is_some_and(|kind| kind.has_parts() && kind != Kind::Tuple) || text.ends_with('…'))
            || is_whole_statement && value == Value::None;
        (!hidden).then_some(text)
    }
}
