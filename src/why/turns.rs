//! Where an item came from that a loop took, or that was unpacked.

use std::rc::Rc;

use super::act::Act;
use super::fact::Need;
use super::outline::callee;
use super::tracer::Tracer;
use crate::recording::{Cell, Kind, Position, Value, Verb};

/// The way from an item to one of its parts, and the value that was found there.
pub type Share<'a> = (&'a [Option<i64>], Value);

impl Tracer<'_> {
    /// The turn of a `for` loop that worked out what it goes through, and the node of that.
    pub fn iterable(&mut self, act: &Act) -> Option<(Rc<Act>, usize)> {
        let (recording, site) = (self.recording, self.recording.site(act.site));
        let Some(Verb::For(span)) = site.verb() else { return None };
        let known =
            self.memory.loops.get(&act.site).filter(|(call, steps)| *call == act.call && steps.contains(&act.step));
        let first = match known {
            Some((_, steps)) => steps.start,
            None => {
                let before = site.before().and_then(|before| recording.last_run(&[before], act.step, Some(act.call)));
                let start = before.unwrap_or(recording.calls[act.call as usize].steps.start.max(recording.start()));
                let mut steps = std::iter::successors(Some(start), |&step| recording.following_statement(step));
                let first = steps.find(|&step| recording.step(step).is_some_and(|step| step.site == act.site))?;
                self.memory.loops.insert(act.site, (act.call, first..act.step + 1));
                first
            }
        };
        let first = self.act(first)?;
        let node = first.spanned(0..first.nodes.len(), span, recording)?;
        Some((first, node))
    }

    /// Follows the value that a turn of a `for` loop gave one of its variables.
    pub fn turn(&mut self, act: &Act, share: Share, position: Position) -> Option<()> {
        let before = self.causes.len();
        let since = act.nodes.last().map_or(act.start, |node| node.position);
        for &(at, happening) in act.between(since, position) {
            self.happening(at, happening);
        }
        if self.causes.len() > before {
            // A generator gave it.
            return self.in_passing(|tracer| tracer.parts_of(act.item?, share, position));
        }
        if act.nodes.iter().any(|node| self.recording.site(node.site).role == crate::recording::Role::Turn) {
            let last = act.nodes.len() - 1;
            if Some(act.nodes[last].value) == act.item {
                self.derive(act, last);
            }
        }
        let (first, node) = self.iterable(act)?;
        self.taken(&first, node, act.turn, share, position);
        Some(())
    }

    /// The name of a call such as `enumerate`, which hands out the items of its parts.
    pub fn view(&self, act: &Act, node: usize) -> Option<&'static str> {
        let name = callee(act.nodes[node].site, self.recording).1;
        ["enumerate", "zip", "reversed", "items", "keys", "values"].into_iter().find(|view| *view == name)
    }

    /// Follows a share of the item that a node's value handed out in this turn.
    pub fn taken(&mut self, act: &Act, node: usize, turn: Option<usize>, share: Share, position: Position) {
        let before = self.causes.len();
        if turn.and_then(|turn| self.item(act, node, turn, share, position)).is_none() {
            self.causes.truncate(before);
            self.follow(act, node, Need::Items, position);
        }
    }

    fn item(&mut self, act: &Act, node: usize, turn: usize, (path, value): Share, position: Position) -> Option<()> {
        let parts: Vec<_> = act.parts(node).collect();
        let (first, index) = (parts.last().copied(), path.first().copied().flatten());
        let (source, slot, path) = match (self.view(act, node), index) {
            (Some("enumerate"), Some(0)) => {
                for &start in parts.iter().rev().skip(1) {
                    self.derive(act, start);
                }
                return Some(());
            }
            (Some("enumerate"), Some(1)) => return self.item(act, first?, turn, (&path[1..], value), position),
            (Some("zip"), Some(index)) => {
                return self.item(
                    act,
                    *parts.iter().rev().nth(index.try_into().ok()?)?,
                    turn,
                    (&path[1..], value),
                    position,
                );
            }
            (Some("items"), Some(index @ (0 | 1))) => (first?, turn * 2 + index as usize, &path[1..]),
            (Some("keys"), _) => (first?, turn * 2, path),
            (Some("values"), _) => (first?, turn * 2 + 1, path),
            (Some("reversed"), _) => {
                let length = self.memory.provenance.length(act.nodes[first?].value.id()?, position, self.recording);
                (first?, length.checked_sub(turn + 1)?, path)
            }
            (Some(_), _) => return None,
            (None, _) => (node, turn * if self.kind(act.nodes[node].value)? == Kind::Dict { 2 } else { 1 }, path),
        };
        let cell = Cell { object: act.nodes[source].value.id()?, slot };
        let item = self.value(cell, position)?;
        self.effect = (act.step, None);
        self.held(cell, position);
        self.in_passing(|tracer| tracer.derive(act, source));
        self.in_passing(|tracer| tracer.parts_of(item, (path, value), position))
    }

    /// Follows a value that was unpacked from a node's.
    pub fn unpacked(&mut self, act: &Act, node: usize, path: &[Option<i64>], value: Value) {
        let whole = act.nodes[node];
        self.derive(act, node);
        self.effect = (act.step, None);
        if self.in_passing(|tracer| tracer.parts_of(whole.value, (path, value), whole.position)).is_none() {
            self.look_into(whole.value, Need::Items, whole.position);
        }
    }

    /// `None` unless the path leads to the value.
    fn parts_of(&mut self, mut whole: Value, (path, value): Share, position: Position) -> Option<()> {
        for index in path {
            self.kind(whole).filter(|kind| kind.is_sequence())?;
            let cell = self.cell(whole, Value::Int((*index)?), position)?;
            whole = self.value(cell, position)?;
            self.held(cell, position);
        }
        (whole == value).then_some(())
    }
}
