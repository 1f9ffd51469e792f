//! What a call did out of the recording's sight: with a library's object, with chance, or on the console.

use super::act::Act;
use super::fact::{Fact, Need};
use super::outline::{callee, statement_of};
use super::tracer::Tracer;
use crate::recording::{Detail, Event, Gesture, Kind, Position, Role, Site, SiteId, SiteKind, Source};

impl Tracer<'_> {
    /// An object that the recording cannot look into is as the earlier calls of its methods left it.
    pub fn earlier_use(&mut self, act: &Act, node: usize) -> Option<()> {
        let (recording, site) = (self.recording, act.nodes[node].site);
        let owner = act.in_role(act.parts(node), (site + 1, Role::Base), recording)?;
        (self.kind(act.nodes[owner].value)? == Kind::Opaque).then_some(())?;
        let owner = Some(callee(site, recording).0).filter(|owner| !owner.is_empty())?;
        let used = self.last_use(act.step, |call| callee(call, recording).0 == owner);
        self.causes_from(used);
        Some(())
    }

    /// A pygame program asks for its input, and may hear of it during that very step.
    pub fn input_asked_for(&mut self, act: &Act, node: usize) -> Option<()> {
        let (module, function) = callee(act.nodes[node].site, self.recording);
        let is_wanted: fn(&Gesture) -> bool = match (module.rsplit('.').next()?, function) {
            ("event", "get" | "poll" | "wait") => |_| true,
            ("key", "get_pressed" | "get_mods") => Gesture::is_key,
            ("mouse", "get_pressed") => Gesture::is_button,
            ("mouse", "get_pos" | "get_rel") => |it| !it.is_key(),
            _ => return None,
        };
        self.causes_from(self.last_gesture(self.recording.step_of(act.nodes[node].position) + 1, is_wanted));
        Some(())
    }

    /// The last statement before `step` that has one of the wanted calls.
    pub fn last_use(&self, step: usize, is_wanted: impl Fn(SiteId) -> bool) -> Option<Fact> {
        self.last_of(step, self.memory.outline.calls().filter(|&call| is_wanted(call)).collect())
    }

    /// The last statement before `step` that sets an attribute of this name.
    pub fn last_assignment(&self, step: usize, name: &str) -> Option<Fact> {
        let is_named = |site: &Site| self.recording.source(site).rsplit_once('.').is_some_and(|(_, last)| last == name);
        let targets =
            (0..).zip(&self.recording.sites).filter(|(_, site)| site.kind == SiteKind::Target && is_named(site));
        self.last_of(step, targets.map(|(id, _)| id).collect())
    }

    fn last_of(&self, step: usize, calls: Vec<SiteId>) -> Option<Fact> {
        let recording = self.recording;
        let statements: Vec<_> = calls.iter().map(|&call| statement_of(call, recording)).collect();
        let step = recording.last_run(&statements, step, None)?;
        let index = statements.iter().rposition(|&site| Some(site) == recording.step(step).map(|step| step.site))?;
        Some(Fact::Used { step, site: calls[index] })
    }

    pub fn used(&mut self, step: usize, site: SiteId) -> Option<()> {
        let act = self.act(step)?;
        if let Some(node) = act.nodes.iter().rposition(|node| node.site == site) {
            self.operation(&act, node, Need::Items);
        } else if let Detail::Target { operator, .. } = &self.recording.site(site).detail {
            let name = self.recording.source(self.recording.site(site)).rsplit('.').next()?;
            self.causes_from(operator.as_ref().and_then(|_| self.last_assignment(step, name)));
            act.outermost(0..act.nodes.len())
                .for_each(|node| self.follow(&act, node, Need::Items, act.nodes[node].position));
        }
        self.ran(&act);
        Some(())
    }

    /// A random number follows from the seed, if the program has chosen one.
    pub fn came(&mut self, position: Position) -> Option<()> {
        let recording = self.recording;
        matches!(recording.event(position)?, Event::Source(Source::Random)).then_some(())?;
        let is_seed = |call| matches!(callee(call, recording).1, "seed" | "randomSeed");
        self.causes_from(self.last_use(recording.step_of(position), is_seed));
        Some(())
    }

    pub fn printed(&mut self, step: usize) -> Option<()> {
        let (recording, act) = (self.recording, self.act(step)?);
        let is_output = |site| matches!(callee(site, recording).1, "print" | "println" | "input" | "write");
        let outputs: Vec<_> = (0..act.nodes.len()).filter(|&node| is_output(act.nodes[node].site)).collect();
        for &node in &outputs {
            self.operation(&act, node, Need::Whole);
        }
        for node in act.outermost(0..act.nodes.len()).filter(|_| outputs.is_empty()) {
            self.follow(&act, node, Need::Whole, act.nodes[node].position);
        }
        self.ran(&act);
        Some(())
    }
}
