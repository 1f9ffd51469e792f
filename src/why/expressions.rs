//! Where the value of an expression came from.

use super::act::{Act, Happening};
use super::fact::{Fact, Need};
use super::outline::{callee, function_name};
use super::tracer::Tracer;
use crate::recording::{Detail, Kind, Position, SiteId, SiteKind, StepKind};

impl Tracer<'_> {
    /// Follows which number or which object a node's value is. What an object holds is another question.
    pub fn derive(&mut self, act: &Act, node: usize) {
        let (recording, own) = (self.recording, act.nodes[node]);
        let site = recording.site(own.site);
        self.effect = (act.step, Some(node));
        if matches!(site.kind, SiteKind::Name | SiteKind::Target) {
            return self.name(act, node);
        }
        if let Some(step) = self.returner(act, node) {
            return self.add(Fact::Returned(step));
        }
        let is_new = own.value.id().and_then(|id| recording.birth(id)).is_some_and(|birth| birth > act.began(node));
        if is_new && self.kind(own.value).is_some_and(Kind::has_parts) {
            return;
        }
        let is_precise = match (site.kind, &site.detail) {
            (SiteKind::Subscript, Detail::Plain) => self.subscript(act, node),
            (SiteKind::Attribute, _) => self.attribute(act, node),
            (SiteKind::Call, _) => self.built_in(act, node),
            (_, Detail::Operands(operator, spans)) if spans.len() == 2 && operator.ends_with("in") => {
                self.membership(act, node, &spans[0])
            }
            (_, Detail::Choice) => self.choice(act, node),
            _ => None,
        };
        if is_precise.is_none() {
            self.operation(act, node, self.need_of(own.site));
        }
    }

    pub fn need_of(&self, site: SiteId) -> Need {
        let text = self.recording.source(self.recording.site(site));
        match (&self.recording.site(site).detail, callee(site, self.recording).1) {
            (Detail::Operands(operator, _), _) if operator.starts_with("is") => Need::Itself,
            (Detail::Not, _) | (_, "len" | "bool") => Need::Length,
            (_, "type" | "isinstance" | "id" | "callable" | "hasattr") => Need::Itself,
            (_, "str" | "repr" | "format" | "print" | "text" | "getattr" | "vars" | "deepcopy") => Need::Whole,
            _ if text.ends_with(['"', '\'']) && text.starts_with(['f', 'F']) => Need::Whole,
            _ => Need::Items,
        }
    }

    /// For an operation of which nothing is known: all that it was given, and all that came to it.
    pub fn operation(&mut self, act: &Act, node: usize, need: Need) {
        for part in act.parts(node) {
            self.follow(act, part, need, act.began(node));
        }
        for (position, happening) in act.doings(node) {
            self.happening(position, happening);
        }
        self.earlier_use(act, node);
        self.input_asked_for(act, node);
    }

    pub fn happening(&mut self, position: Position, happening: Happening) {
        match happening {
            Happening::Input => self.add(Fact::Came(position)),
            Happening::Call(call)
                if self
                    .recording
                    .function_of(call)
                    .is_some_and(|it| function_name(it, self.recording) == "__init__") => {}
            Happening::Call(call) => self.causes_from(self.return_of(call).map(Fact::Returned)),
            Happening::Turn(_) | Happening::Removal(_) => {}
        }
    }

    pub fn causes_from(&mut self, fact: Option<Fact>) {
        if let Some(fact) = fact {
            self.add(fact);
        }
    }

    /// The step at which a call returned or yielded.
    fn return_of(&self, call: u32) -> Option<usize> {
        let recording = self.recording;
        let last = Some(recording.calls[call as usize].steps.end - 1);
        let last = last.filter(|&last| recording.step(last).is_some_and(|step| step.call == call))?;
        // A `finally` block may run after the return.
        let mut steps = std::iter::once(last).chain(recording.own_steps_before(last).take(64));
        steps.find(|&step| recording.kind(step) == Some(StepKind::Return))
    }

    /// The return of the program's own function that gave a node its value.
    fn returner(&self, act: &Act, node: usize) -> Option<usize> {
        let happenings = act.between(act.began(node), act.nodes[node].position);
        let mut calls =
            happenings.iter().filter_map(|(_, it)| if let Happening::Call(call) = it { Some(*call) } else { None });
        let step = self.return_of(calls.next().filter(|_| calls.next().is_none())?)?;
        (self.recording.result(step) == Some(act.nodes[node].value)).then_some(step)
    }

    /// The last part gives the value, and the others only had their truth tested.
    fn choice(&mut self, act: &Act, node: usize) -> Option<()> {
        for part in act.parts(node) {
            let is_chosen = part + 1 == node && act.nodes[part].value == act.nodes[node].value;
            self.follow(act, part, if is_chosen { Need::Itself } else { Need::Length }, act.nodes[part].position);
        }
        Some(())
    }
}
