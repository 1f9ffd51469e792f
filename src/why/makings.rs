//! Where the items of a new object came from.

use super::act::{Act, Happening};
use super::fact::{Need, Part};
use super::outline::callee;
use super::tracer::Tracer;
use crate::recording::{Cell, Detail, Kind, Label, ObjectId, Position, SiteKind, Value};

impl Tracer<'_> {
    /// The act that made an object, and the node in whose operation that happened.
    pub fn maker(&mut self, object: ObjectId) -> Option<(std::rc::Rc<Act>, Option<usize>)> {
        let birth = self.recording.birth(object)?;
        let act = self.author(birth)?;
        let node = Some(act.done(birth)).filter(|&node| node < act.nodes.len());
        Some((act, node))
    }

    pub fn made(&mut self, object: ObjectId, part: Part) -> Option<()> {
        let (act, node) = self.maker(object)?;
        let birth = self.recording.birth(object)?;
        let need = if part == Part::Length { Need::Length } else { Need::Items };
        match node {
            Some(node) if act.nodes[node].value == Value::Ref(object) && self.made_of(&act, node, part).is_some() => {}
            Some(node) if self.recording.site(act.nodes[node].site).kind != SiteKind::Name => {
                let need = if self.need_of(act.nodes[node].site) == Need::Whole { Need::Whole } else { need };
                self.operation(&act, node, need);
            }
            _ => act.at_hand(birth).for_each(|node| self.follow(&act, node, need, act.nodes[node].position)),
        }
        self.ran(&act);
        Some(())
    }

    /// `None` unless it is known just where this part of a node's new object came from.
    fn made_of(&mut self, act: &Act, node: usize, part: Part) -> Option<()> {
        let (recording, own) = (self.recording, act.nodes[node]);
        match (&recording.site(own.site).detail, part) {
            (Detail::Items(_), Part::Length) => {}
            (Detail::Items(_), Part::All) => act.parts(node).for_each(|part| self.derive(act, part)),
            (Detail::Items(spans), Part::Slot(slot)) => {
                (self.memory.provenance.first(own.value.id()?, recording)?.items.len() == spans.len()).then_some(())?;
                act.spanned(act.parts(node), &spans[slot], recording)
                    .into_iter()
                    .for_each(|part| self.derive(act, part));
            }
            (Detail::Turns(spans), Part::Length) => {
                let is_result = |part: &usize| spans.contains(&recording.site(act.nodes[*part].site).span);
                for part in act.parts(node).filter(|part| !is_result(part)) {
                    self.follow(act, part, Need::Length, act.nodes[part].position);
                }
            }
            (Detail::Turns(spans), Part::Slot(slot)) => {
                let is_result = |part: &usize| spans.contains(&recording.site(act.nodes[*part].site).span);
                let results: Vec<_> = act.parts(node).filter(is_result).collect();
                let result = *results.iter().rev().nth(slot)?;
                let item = *self.memory.provenance.first(own.value.id()?, recording)?.items.get(slot)?;
                (act.nodes[result].value == item).then_some(())?;
                let is_turn = |(_, happening): &&(Position, Happening)| *happening == Happening::Turn(own.site);
                let (turn, _) = *act.between(act.start, act.nodes[result].position).iter().rfind(is_turn)?;
                self.derive(act, result);
                for test in act.outermost(act.done(turn)..act.nodes[result].first).filter(|part| !is_result(part)) {
                    self.follow(act, test, Need::Length, act.nodes[test].position);
                }
            }
            (_, Part::Slot(slot)) => self.copied(act, node, slot)?,
            _ => return None,
        }
        Some(())
    }

    /// A field of a dataclass or a named tuple is an argument, or else its class's default.
    fn field_of_record(&mut self, act: &Act, node: usize, slot: usize, item: Value) -> Option<()> {
        let (recording, own) = (self.recording, act.nodes[node]);
        let record = self.memory.provenance.first(own.value.id()?, recording)?;
        let name = match &record.label {
            Label::NamedTuple(tuple) => tuple.fields.get(slot)?.as_str().into(),
            _ => self
                .memory
                .keys
                .spelling(*record.items.get(slot & !1).filter(|_| record.kind == Kind::Instance)?, recording),
        };
        let same: Vec<_> = act.parts(node).filter(|&part| act.nodes[part].value == item).collect();
        if let Some(default) = self.class_variable(&name, item, own.position).filter(|_| same.is_empty()) {
            self.held(default, own.position);
        }
        same.into_iter().for_each(|part| self.derive(act, part));
        Some(())
    }

    /// An item of a slice, a copy, a sum or a repetition of containers, or a field that was an argument.
    fn copied(&mut self, act: &Act, node: usize, slot: usize) -> Option<()> {
        let (recording, own, position) = (self.recording, act.nodes[node], act.began(node));
        let item = *self.memory.provenance.first(own.value.id()?, recording)?.items.get(slot)?;
        let mut sources: Vec<_> = act.parts(node).collect();
        sources.retain(|&part| {
            self.kind(act.nodes[part].value).is_some_and(|kind| kind.has_parts() && kind != Kind::Instance)
        });
        let first = sources.last().and_then(|&part| act.nodes[part].value.id());
        let length = first.map(|first| self.memory.provenance.length(first, position, recording));
        let site = recording.site(own.site);
        let cell = match (&site.detail, callee(own.site, recording).1) {
            (Detail::Slice { start, has_step: false }, _) => {
                let noted =
                    |span| act.spanned(act.parts(node), span, recording).and_then(|part| act.nodes[part].value.int());
                let start = start
                    .as_ref()
                    .map_or(Some(0), |span| noted(span).or_else(|| recording.text(site, span).parse().ok()))?;
                Cell {
                    object: first?,
                    slot: slot + if start < 0 { length?.saturating_add_signed(start as isize) } else { start as usize },
                }
            }
            (Detail::Operands(operator, _), _) if operator == "+" && slot >= length? => {
                Cell { object: act.nodes[*sources.first()?].value.id()?, slot: slot - length? }
            }
            (Detail::Operands(operator, _), _) if operator == "+" || operator == "*" => {
                Cell { object: first?, slot: slot.checked_rem(length?)? }
            }
            (_, "list" | "tuple" | "dict" | "deque" | "copy" | "deepcopy") => Cell { object: first?, slot },
            (Detail::Call { .. }, _)
                if self.memory.provenance.first(own.value.id()?, recording)?.label != Label::Plain =>
            {
                return self.field_of_record(act, node, slot, item);
            }
            _ => return None,
        };
        (self.value(cell, position)? == item).then_some(())?;
        self.held(cell, position);
        let is_slice = matches!(site.detail, Detail::Slice { .. });
        let way = act.parts(node).filter(|&part| is_slice || act.nodes[part].value == Value::Ref(cell.object));
        self.way_to(act, way, cell.object);
        Some(())
    }
}
