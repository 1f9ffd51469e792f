//! Where each fact belongs in the program, which decides the facts that fold into one link.

use super::Place;
use super::act::{self};
use super::fact::{Fact, Part};
use super::outline::has_passed;
use super::tracer::Tracer;
use crate::recording::{Detail, Event, Gesture, Kind, SiteKind, Value, Verb};

impl Tracer<'_> {
    /// A fact's step, its place, and what sets it apart from others of its kind there.
    pub fn place(&mut self, fact: Fact) -> Option<(usize, Place, usize)> {
        let recording = self.recording;
        let caller = |step| recording.calls[recording.step(step)?.call as usize].caller;
        let nearest = |step: usize| step.min(recording.end().saturating_sub(1)).max(recording.start());
        let (step, part) = match fact {
            Fact::Changed { position, slot } => {
                let Event::Change(object, _) = recording.event(position)? else { return None };
                let has_names = matches!(self.kind(Value::Ref(object)), Some(Kind::Frame | Kind::Instance));
                let part = slot.filter(|_| has_names).unwrap_or(0);
                match self.author(position) {
                    Some(act) => (act.step, part),
                    None => (nearest(recording.step_of(position) + 1), usize::MAX - part),
                }
            }
            Fact::Made { object, part } => {
                let slot = if let Part::Slot(slot) = part { slot + 1 } else { 0 };
                let (act, node) = self.maker(object)?;
                let is_written_out =
                    |node: usize| matches!(recording.site(act.nodes[node].site).detail, Detail::Items(_));
                let is_computed = node.is_some_and(|node| is_written_out(node) && act.nodes[node].first < node);
                (act.step, if is_computed { slot } else { 0 })
            }
            Fact::Given { step, parameter } => (act::beginning(caller(step)?, recording), parameter),
            Fact::Called(step) => (act::beginning(caller(step)?, recording), 0),
            Fact::Returned(step) if recording.site_at(step)?.kind == SiteKind::Function => (step, 0),
            Fact::Returned(step) | Fact::Raised(step) => (act::beginning(step, recording), 0),
            Fact::Tested(step) if matches!(recording.site_at(step)?.verb(), Some(Verb::Test(_))) => {
                (step, usize::from(has_passed(step, recording)))
            }
            Fact::Tested(step) | Fact::Ran(step) | Fact::Printed(step) | Fact::Missed(step) => (step, 0),
            Fact::Counted(step) => (step, 0),
            Fact::Used { step, site } => (step, site as usize),
            Fact::Drawn(position) | Fact::Came(position) => (self.author(position)?.step, 0),
            Fact::Played { step, nth } => {
                // Each key is a link of its own, but the pointer's places fold into one.
                let part = match self.gesture(step, nth)? {
                    Gesture::KeyDown(key) | Gesture::KeyUp(key) => {
                        key.bytes().fold(2, |sum, byte| sum * 31 % 65_521 + usize::from(byte))
                    }
                    gesture => usize::from(matches!(gesture, Gesture::MouseMove(..))),
                };
                (nearest(step), part)
            }
            Fact::Forgotten(_) => (recording.start(), 0),
            Fact::Skipped(site) => return Some((recording.end(), (site, None), 0)),
            Fact::Contents { .. } | Fact::Length { .. } => return None,
        };
        let context = caller(step).and_then(|caller| recording.step(caller)).map(|caller| caller.site);
        Some((step, (recording.step(step)?.site, context), part))
    }

    pub fn gesture(&self, step: usize, nth: usize) -> Option<&Gesture> {
        let gestures = &self.recording.gestures;
        Some(&gestures.get(gestures.partition_point(|(next, _)| *next < step) + nth)?.1)
    }
}
