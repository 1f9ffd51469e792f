//! One running of one statement: the tree of values that its expressions took, and what else it did.

use std::ops::Range;

use crate::recording::{
    CallId, Event, ObjectId, Position, Recording, Role, SiteId, SiteKind, Span, StepKind, Stream, Value,
};

pub struct Act {
    /// Its statement's step. A lambda's body, and a statement that a generator takes up again, begin with a call.
    pub step: usize,
    pub site: SiteId,
    pub call: CallId,
    pub start: Position,
    /// Each comes after those inside it.
    pub nodes: Vec<Node>,
    pub happenings: Vec<(Position, Happening)>,
    /// The item that a `for` loop took.
    pub item: Option<Value>,
    /// How many items that loop had taken before, unless it goes through a range.
    pub turn: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Node {
    pub site: SiteId,
    pub value: Value,
    pub position: Position,
    /// The first node inside it, or else itself.
    pub first: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Happening {
    Call(CallId),
    Turn(SiteId),
    /// Something came from outside the program.
    Input,
    Removal(ObjectId),
}

/// Who caused an event.
pub enum Author {
    Statement(usize),
    /// The student, by the statement that is at this position.
    Student(Position),
    /// A sketch's library.
    Library,
}

impl Act {
    pub fn at(step: usize, recording: &Recording) -> Option<Self> {
        let own = recording.step(step)?;
        let (nodes, happenings, start) = (Vec::new(), Vec::new(), recording.position(step));
        let mut act = Self { step, site: own.site, call: own.call, start, nodes, happenings, item: None, turn: None };
        let (mut step, mut depth) = (step, 0);
        loop {
            for (position, event) in recording.placed_events(step) {
                match event {
                    Event::Pop if depth == 0 => return Some(act),
                    Event::Rest if depth == 0 => return Some(act),
                    Event::Pop => depth -= 1,
                    event if depth == 0 => act.take_in(position, event, recording),
                    _ => {}
                }
            }
            let Some(callee) = recording.step(step + 1).map(|next| next.call).filter(|&call| call > own.call) else {
                return Some(act);
            };
            let steps = &recording.calls[callee as usize].steps;
            if steps.start != step + 1 || recording.calls[callee as usize].caller.is_none() {
                return Some(act);
            }
            act.happenings.push((recording.position(steps.start), Happening::Call(callee)));
            let Some(last) = recording.step(steps.end - 1) else { return Some(act) };
            (step, depth) = (steps.end - 1, recording.stack_of(last.call).take_while(|&call| call > own.call).count());
        }
    }

    fn take_in(&mut self, position: Position, event: Event, recording: &Recording) {
        let happening = match event {
            Event::Note(site, value) if site == self.site => return self.item = Some(value),
            Event::Note(site, value) => {
                let (inside, own) = (site + 1..recording.site(site).end, self.site..recording.site(self.site).end);
                // A generator expression runs inside whatever uses it, which may be another statement.
                let is_inside =
                    |node: &Node| inside.contains(&node.site) || own.contains(&site) && !own.contains(&node.site);
                let mut first = self.nodes.len();
                while let Some(inner) = self.nodes[..first].last().filter(|node| is_inside(node)) {
                    first = inner.first;
                }
                return self.nodes.push(Node { site, value, position, first });
            }
            Event::Item(_, turn) | Event::Lap(turn) => return self.turn = Some(turn),
            Event::Turn(site) => Happening::Turn(site),
            Event::Source(_) | Event::Print(Stream::Typed, _) => Happening::Input,
            Event::Change(object, crate::recording::Change::Splice { remove: 1.., .. }) => Happening::Removal(object),
            _ => return,
        };
        self.happenings.push((position, happening));
    }

    /// The outermost of these nodes, the latest first.
    pub fn outermost(&self, nodes: Range<usize>) -> impl Iterator<Item = usize> + '_ {
        let before = move |end: usize| end.checked_sub(1).filter(|&index| index >= nodes.start);
        std::iter::successors(before(nodes.end), move |&index| before(self.nodes[index].first))
    }

    /// The nodes directly inside one, the latest first.
    pub fn parts(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        self.outermost(self.nodes[node].first..node)
    }

    /// How many nodes were done before `position`.
    pub fn done(&self, position: Position) -> usize {
        self.nodes.partition_point(|node| node.position < position)
    }

    /// The values that were waiting to be used at `position`, the latest first.
    pub fn at_hand(&self, position: Position) -> impl Iterator<Item = usize> + '_ {
        self.outermost(0..self.done(position))
    }

    /// When a node's own operation began, which is after all that is inside it.
    pub fn began(&self, node: usize) -> Position {
        node.checked_sub(1).map_or(self.start, |before| self.nodes[before].position)
    }

    pub fn between(&self, from: Position, to: Position) -> &[(Position, Happening)] {
        let [from, to] = [from, to].map(|edge| self.happenings.partition_point(|(position, _)| *position < edge));
        &self.happenings[from..to.max(from)]
    }

    /// What a node's own operation did. A comprehension, or whatever uses a generator, acts between its parts.
    pub fn doings(&self, node: usize) -> impl Iterator<Item = (Position, Happening)> + '_ {
        let gaps = self.parts(node).map(|part| part + 1).filter(move |&next| next < node && self.is_repeating());
        let gaps = std::iter::once(node).chain(gaps.filter(|&next| self.nodes[next].first == next));
        gaps.flat_map(|next| self.between(self.began(next), self.nodes[next].position).iter().copied())
    }

    fn is_repeating(&self) -> bool {
        self.happenings.iter().take(8).any(|(_, happening)| matches!(happening, Happening::Turn(_)))
    }

    /// The first of some nodes whose source is `span`. A literal has none.
    pub fn spanned(&self, mut nodes: impl Iterator<Item = usize>, span: &Span, recording: &Recording) -> Option<usize> {
        nodes.find(|&node| recording.site(self.nodes[node].site).span == *span)
    }

    /// The first of some nodes that has this role in the expression at `parent`.
    pub fn in_role(
        &self,
        mut nodes: impl Iterator<Item = usize>,
        (parent, role): (SiteId, Role),
        recording: &Recording,
    ) -> Option<usize> {
        nodes.find(|&node| {
            let site = recording.site(self.nodes[node].site);
            site.parent == Some(parent) && site.role == role
        })
    }

    /// The sites of its statement's own expressions, without those of the statements and lambdas inside it.
    pub fn sites<'a>(&self, recording: &'a Recording) -> impl Iterator<Item = SiteId> + use<'a> {
        super::outline::expressions(self.site, recording)
    }

    /// The expression that was being worked out at `position`, which may never have finished.
    pub fn open_at(&self, position: Position, recording: &Recording) -> Option<SiteId> {
        let done = self.done(position);
        if let Some(node) = self.nodes.get(done).filter(|node| recording.site(node.site).kind != SiteKind::Name) {
            return Some(node.site);
        }
        let latest = done.checked_sub(1).map_or(0, |last| recording.site(self.nodes[last].site).end);
        let is_done = |site| self.nodes[..done].iter().rev().take(64).any(|node| node.site == site);
        let calls = self.sites(recording).filter(|&site| recording.site(site).kind == SiteKind::Call);
        let open = calls.filter(|&site| recording.site(site).end >= latest && !is_done(site));
        open.min_by_key(|&site| (recording.site(site).end, SiteId::MAX - site))
    }
}

/// The step at which the act that `step` belongs to begins.
pub fn beginning(step: usize, recording: &Recording) -> usize {
    let mut steps = std::iter::once(step).chain(recording.own_steps_before(step));
    steps.find(|&step| recording.kind(step).is_some_and(StepKind::is_run)).unwrap_or(step)
}

/// After a call has returned, the events of its last step are its caller's.
pub fn author(position: Position, recording: &Recording) -> Author {
    let mut step = Some(recording.step_of(position));
    for (at, event) in recording.placed_events(recording.step_of(position)).take_while(|(at, _)| *at < position) {
        step = match event {
            Event::Pop => step.and_then(|step| recording.calls[recording.step(step)?.call as usize].caller),
            Event::Rest => None,
            Event::Altered(_) => return Author::Student(at),
            _ => step,
        };
    }
    step.map_or(Author::Library, |step| Author::Statement(beginning(step, recording)))
}
