//! Why a statement ran: the test that let it, the call that led to it, or the error that it handles.

use super::act::Act;
use super::fact::{Fact, Need};
use super::outline::{callee, function_name};
use super::tracer::Tracer;
use crate::recording::{Detail, Gesture, Role, SiteKind, Verb};
use crate::syntax::ProgramKind;

impl Tracer<'_> {
    pub fn ran(&mut self, act: &Act) {
        let recording = self.recording;
        self.effect = (act.step, None);
        let test = self.guard(act);
        match test.and_then(|test| recording.site_at(test)?.verb()).zip(test) {
            Some((Verb::Try(_), _)) => {
                let raises = &recording.raises[..recording.raises.partition_point(|&raise| raise < act.step)];
                self.causes_from(raises.last().copied().map(Fact::Raised));
            }
            Some((Verb::For(_), test)) => self.in_passing(|tracer| tracer.add(Fact::Tested(test))),
            Some((_, test)) => self.add(Fact::Tested(test)),
            None => _ = self.entered(act),
        }
    }

    fn guard(&mut self, act: &Act) -> Option<usize> {
        if let Some((call, steps, test)) = self.memory.guards.get(&act.site)
            && *call == act.call
            && steps.contains(&act.step)
        {
            return *test;
        }
        let guards = self.memory.outline.guards(act.site, self.recording);
        let test = self.recording.last_run(&guards, act.step, Some(act.call));
        self.memory.guards.insert(act.site, (act.call, test.map_or(0, |test| test + 1)..act.step + 1, test));
        test
    }

    /// For a statement that runs whenever its function does.
    fn entered(&mut self, act: &Act) -> Option<()> {
        let recording = self.recording;
        let call = &recording.calls[act.call as usize];
        match (recording.function_of(act.call), call.caller) {
            (Some(_), Some(_)) => self.in_passing(|tracer| tracer.add(Fact::Called(call.steps.start))),
            (None, Some(caller)) => self.act_around(caller).map(|caller| self.ran(&caller))?,
            (function, None) => {
                let is_wanted: fn(&Gesture) -> bool = match function_name(function?, recording) {
                    // A turtle's handler has any name, but nothing else is called straight after a gesture.
                    _ if recording.program_kind() == ProgramKind::Turtle => {
                        recording.gestures.binary_search_by_key(&call.steps.start, |(next, _)| *next).ok()?;
                        |_| true
                    }
                    name if name.trim_start_matches("on_").starts_with("key") => Gesture::is_key,
                    name if name.trim_start_matches("on_").starts_with("mouse") => |it| !it.is_key(),
                    _ => return None,
                };
                self.causes_from(self.last_gesture(call.steps.start, is_wanted));
            }
        }
        Some(())
    }

    pub fn called(&mut self, step: usize) -> Option<()> {
        let (recording, position) = (self.recording, self.recording.position(step));
        let act = self.act_around(recording.calls[recording.step(step)?.call as usize].caller?)?;
        let open = act.open_at(position, recording);
        for node in act.at_hand(position).take(64) {
            let site = recording.site(act.nodes[node].site);
            let parent = site.parent.map(|parent| recording.site(parent));
            let is_test =
                parent.is_some_and(|it| it.detail == Detail::Choice || matches!(it.verb(), Some(Verb::Test(_))));
            // In `actions[key]()` the parts choose the function.
            let is_choice = parent.is_some_and(|it| it.role == Role::Callee && recording.source(it).ends_with(']'));
            if is_test || is_choice {
                self.follow(&act, node, Need::Length, act.nodes[node].position);
            }
        }
        if let Some(("", name)) = open.map(|site| callee(site, recording))
            && let Some(variable) = self.variable(&act, name, position)
        {
            self.held(variable, position);
        }
        self.ran(&act);
        Some(())
    }

    pub fn tested(&mut self, step: usize) -> Option<()> {
        let (recording, act) = (self.recording, self.act(step)?);
        let site = recording.site(act.site);
        if let Some((first, node)) = self.iterable(&act) {
            self.extent(&first, node, act.start.max(first.nodes[node].position));
        } else {
            // A `match` looks into its subject.
            let need = if site.kind == SiteKind::Statement { Need::Whole } else { Need::Length };
            for node in act.outermost(0..act.nodes.len()) {
                self.follow(&act, node, need, act.nodes[node].position);
            }
        }
        let since = act.nodes.last().map_or(act.start, |node| node.position);
        for &(position, happening) in act.between(since, u64::MAX) {
            self.happening(position, happening);
        }
        self.ran(&act);
        Some(())
    }

    /// Follows how many items a loop has to go through.
    fn extent(&mut self, act: &Act, node: usize, position: u64) {
        if self.view(act, node).is_some() {
            act.parts(node).for_each(|part| self.extent(act, part, position));
        } else {
            self.follow(act, node, Need::Length, position);
        }
    }

    pub fn raised(&mut self, step: usize) -> Option<()> {
        let (recording, act) = (self.recording, self.act_around(step)?);
        let place = recording.failure().filter(|failure| failure.step == Some(step)).and_then(|it| it.place.as_ref());
        for node in act.outermost(0..act.nodes.len()) {
            let site = recording.site(act.nodes[node].site);
            if place.is_none_or(|place| place.span.start < site.span.end && site.span.start < place.span.end) {
                let need = if site.role == Role::Base { Need::Length } else { Need::Items };
                self.follow(&act, node, need, recording.position(step));
            }
        }
        self.ran(&act);
        Some(())
    }
}
