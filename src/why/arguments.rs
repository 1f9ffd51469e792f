//! Where a parameter's value came from, and a call's result.

use super::act::Act;
use super::fact::{Fact, Need};
use super::outline::{callee, function_name, parameters};
use super::tracer::Tracer;
use crate::recording::{Detail, Kind, Position, Role, SiteId, SiteKind, Span};

/// The argument that a parameter was given.
pub enum Argument {
    /// With its node, unless it is a literal.
    Written(Span, Option<usize>),
    /// The object whose method is called.
    Owner(usize),
    Default(Span),
    /// It came from a library or from unpacking, or it is a new instance.
    Unknown,
}

impl Tracer<'_> {
    /// The act that made the call which begins at `step`, the call's site in it, and a parameter's argument.
    pub fn argument(&mut self, step: usize, parameter: usize) -> Option<(std::rc::Rc<Act>, Option<SiteId>, Argument)> {
        let (recording, first) = (self.recording, self.recording.step(step)?);
        let call = &recording.calls[first.call as usize];
        let (act, position) = (self.act_around(call.caller?)?, recording.position(step));
        let name = function_name(first.site, recording);
        let is_named = |site: SiteId| callee(site, recording).1 == name;
        // A generator begins later than its call, perhaps in a later turn of a loop.
        let made = || act.nodes[..act.done(position)].iter().rfind(|node| is_named(node.site));
        let open = act.open_at(position, recording);
        let (site, parts): (_, Vec<_>) = match made().filter(|made| self.kind(made.value) == Some(Kind::Opaque)) {
            Some(made) if !open.is_some_and(is_named) => {
                (Some(made.site), act.parts(act.done(made.position)).collect())
            }
            _ => (open, act.at_hand(position).take(64).collect()),
        };
        let argument = site.and_then(|site| self.match_argument(&act, site, &parts, step, parameter));
        Some((act, site, argument.unwrap_or(Argument::Unknown)))
    }

    fn match_argument(
        &mut self,
        act: &Act,
        site: SiteId,
        parts: &[usize],
        step: usize,
        index: usize,
    ) -> Option<Argument> {
        let (recording, first) = (self.recording, self.recording.step(step)?);
        let Detail::Function { parameters, positional } = &recording.site(first.site).detail else { return None };
        let Detail::Call { arguments: Some(arguments) } = &recording.site(site).detail else { return None };
        let (frame, position) = (recording.calls[first.call as usize].frame, recording.position(step));
        let [own, wanted] = [0, index].map(|index| self.entry(frame, &parameters[index].0, position));
        let [own, wanted] = [own, wanted].map(|cell| self.value(cell?, position));
        let owner = act.in_role(parts.iter().copied(), (site + 1, Role::Base), recording);
        let owner = owner.filter(|&owner| Some(act.nodes[owner].value) == own);
        let written = |span: &Span| act.spanned(parts.iter().copied(), span, recording);
        let name = function_name(first.site, recording);
        let is_passed = arguments.first().and_then(|(_, span)| written(span)).map(|node| act.nodes[node].value) == own;
        let is_method = name.starts_with("__") || matches!(parameters[0].0.as_str(), "self" | "cls");
        let skipped = usize::from(owner.is_some() || is_method && !is_passed);
        let Some(place) = index.checked_sub(skipped) else { return owner.map(Argument::Owner) };
        let by_place = arguments.get(place).filter(|(keyword, _)| keyword.is_none() && index < *positional);
        let by_name = || arguments.iter().find(|(keyword, _)| keyword.as_ref() == Some(&parameters[index].0));
        let is_direct = callee(site, recording).1 == name
            || name.starts_with("__")
            || arguments.iter().all(|(_, it)| written(it).is_none());
        match by_place.or_else(by_name).map(|(_, span)| (span, written(span))) {
            Some((span, Some(node))) if Some(act.nodes[node].value) == wanted => {
                Some(Argument::Written(span.clone(), Some(node)))
            }
            Some((span, None)) if is_direct => Some(Argument::Written(span.clone(), None)),
            None if is_direct => parameters[index].1.clone().map(Argument::Default),
            _ => None,
        }
    }

    pub fn given(&mut self, step: usize, parameter: usize) -> Option<()> {
        let (recording, position) = (self.recording, self.recording.position(step));
        let (act, site, argument) = self.argument(step, parameter)?;
        match argument {
            Argument::Written(_, Some(node)) | Argument::Owner(node) => self.derive(&act, node),
            Argument::Written(_, None) => {}
            Argument::Default(span) => {
                let definition = self.definition(step)?;
                let node = definition.spanned(0..definition.nodes.len(), &span, recording)?;
                self.derive(&definition, node);
                return Some(());
            }
            Argument::Unknown
                if parameter == 0 && function_name(recording.step(step)?.site, recording) == "__init__" => {}
            Argument::Unknown => self.among(&act, site, step, parameter, position),
        }
        self.ran(&act);
        Some(())
    }

    /// The `def` that made the function of the call which begins at `step`.
    pub fn definition(&mut self, step: usize) -> Option<std::rc::Rc<Act>> {
        let (recording, function) = (self.recording, self.recording.step(step)?.site);
        let statement = (0..function).rfind(|&site| recording.site(site).kind.is_statement())?;
        self.act(recording.last_run(&[statement], step, None)?)
    }

    /// For a parameter that no argument can be matched with: the values that are the same, or else all that there were.
    fn among(&mut self, act: &Act, site: Option<SiteId>, step: usize, parameter: usize, position: Position) {
        let recording = self.recording;
        let value = recording.step(step).and_then(|first| {
            let name = &parameters(first.site, recording)[parameter].0;
            let cell = self.entry(recording.calls[first.call as usize].frame, name, position)?;
            self.value(cell, position)
        });
        let is_part =
            |node: &usize| site.is_none_or(|site| (site..recording.site(site).end).contains(&act.nodes[*node].site));
        let parts: Vec<_> = act.at_hand(position).take(64).filter(is_part).collect();
        match parts.iter().find(|&&part| Some(act.nodes[part].value) == value) {
            Some(&part) => self.derive(act, part),
            None => {
                parts.into_iter().for_each(|part| self.follow(act, part, Need::Items, act.nodes[part].position));
                // In `box.size += 1` a setter is given what a getter returned.
                for &(at, happening) in act.between(act.start, position).iter().filter(|_| site.is_none()) {
                    self.happening(at, happening);
                }
            }
        }
    }

    pub fn returned(&mut self, step: usize) -> Option<()> {
        let (recording, act) = (self.recording, self.act_around(step)?);
        let site = recording.site_at(step)?;
        // A function that runs off its end gives `None`.
        let has_value = site.kind != SiteKind::Function || recording.source(site).starts_with("lambda");
        let value = act.at_hand(recording.position(step)).next().filter(|_| has_value);
        if let Some(node) = value {
            self.derive(&act, node);
        }
        if !has_value && recording.site(act.site).kind != SiteKind::Statement && act.site != recording.step(step)?.site
        {
            self.add(Fact::Tested(act.step));
            return Some(());
        }
        self.ran(&act);
        Some(())
    }
}
