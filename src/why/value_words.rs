//! What a link says of a value that was stored, made, passed or returned.

use super::act::{self, Act, Author};
use super::arguments::Argument;
use super::fact::Part;
use super::outline::{function_name, parameters};
use super::spelling::{changeable, code, path, shown};
use super::stores::Store;
use super::tracer::Tracer;
use crate::recording::{Cell, Change, Detail, Event, Position, SiteKind, Value, Verb};
use crate::words::t;

use super::words::{LinkKind, Words};

impl Tracer<'_> {
    pub fn change_in_words(&mut self, position: Position, slot: Option<usize>) -> Option<Words> {
        let recording = self.recording;
        let Some(act) = self.author(position) else {
            let Author::Student(at) = act::author(position, recording) else { return None };
            let Event::Altered(statement) = recording.event(at)? else { return None };
            return Some((LinkKind::WhatIf, t!("why-altered", code = code(&statement)), None));
        };
        let store = self.store(&act, position, slot)?;
        let (state, line) = (recording.state_before(position + 1), self.line(act.site));
        let cell = slot.map(|slot| Cell { object: store.object, slot });
        let is_key = store.key.is_some() && slot.is_some_and(|slot| slot % 2 == 0);
        let Some((target, value)) = store.target.zip(store.value).filter(|_| !is_key) else {
            return Some((LinkKind::Change, self.library_in_words(&act, &store, position), cell));
        };
        let Detail::Target { from, operator, path: way } = &recording.site(target).detail else { return None };
        let (name, text) = (path(&act, target, position, recording), shown(&state, value));
        let source = act.spanned((0..act.done(position)).rev(), from, recording).map(|node| act.nodes[node]);
        let literal = code(recording.text(recording.site(target), from));
        let is_fixed = |node: super::act::Node| {
            node.first == act.done(node.position) && recording.site(node.site).kind == SiteKind::Operation
        };
        let kind = changeable(&state, value);
        let is_alias = way.is_empty() && source.is_some_and(|node| recording.site(node.site).kind == SiteKind::Name);
        let is_loop = matches!(recording.site(act.site).verb(), Some(Verb::For(_)));
        let sentence = if let Some(kind) = kind {
            match is_alias && !is_loop && operator.is_none() {
                true => t!("why-alias", name = name, other = literal, kind = kind, line = line),
                false => t!("why-holds", name = name, kind = kind, line = line, code = self.source(act.site)),
            }
        } else if let Some(operator) = operator {
            let before = recording.state_before(act.start);
            let old = self.value(cell?, position).map_or_else(String::new, |old| shown(&before, old));
            let by = source.map_or(literal, |node| shown(&state, node.value));
            match operator.as_str() {
                "+" => t!("why-added", name = name, value = text, line = line, old = old, by = by),
                "-" => t!("why-took", name = name, value = text, line = line, old = old, by = by),
                _ => t!(
                    "why-worked-out",
                    name = name,
                    value = text,
                    line = line,
                    worked = format!("{old} {operator} {by}")
                ),
            }
        } else if is_loop {
            return Some((
                LinkKind::Loop,
                t!("why-taken", name = name, value = text, line = line, code = literal),
                cell,
            ));
        } else if source.is_none_or(is_fixed) {
            return Some((LinkKind::Constant, t!("why-constant", name = name, value = text, line = line), cell));
        } else if !way.is_empty() {
            t!("why-unpacked", name = name, value = text, line = line, code = literal)
        } else {
            let expression = self.expression(&act, from, position, &text);
            t!("why-assigned", name = name, value = text, line = line, code = expression)
        };
        Some((LinkKind::Write, sentence, cell))
    }

    /// For a change that is not one assignment of one value.
    fn library_in_words(&mut self, act: &Act, store: &Store, position: Position) -> String {
        let (recording, state) = (self.recording, self.recording.state_before(position + 1));
        let (line, source) = (self.line(act.site), self.source(act.site));
        let holder = act.nodes[..act.done(position)].iter().rfind(|node| node.value == Value::Ref(store.object));
        let name = holder.map(|node| path(act, node.site, node.position, recording));
        match (name, store.value, &store.change) {
            (None, Some(value), _) if let Some(name) = store.key.and_then(|key| state.text(key)) => {
                t!("why-named", name = code(&name), value = shown(&state, value), line = line, code = source)
            }
            (None, ..) => t!("why-ran", line = line, code = source),
            (Some(name), Some(value), Change::Splice { .. }) => {
                t!("why-put", line = line, value = shown(&state, value), name = name, code = source)
            }
            (Some(name), None, Change::Splice { remove, insert, .. }) if insert.len() > *remove => {
                t!("why-grew", line = line, name = name, code = source)
            }
            (Some(name), None, Change::Splice { remove, insert, .. }) if insert.len() < *remove => {
                t!("why-shrank", line = line, name = name, code = source)
            }
            (Some(name), ..) => t!("why-changed", line = line, name = name, code = source),
        }
    }

    pub fn making_in_words(
        &mut self,
        object: u64,
        part: Part,
        (step, reader): (usize, Option<usize>),
    ) -> Option<Words> {
        let (recording, (act, node)) = (self.recording, self.maker(object)?);
        let node = node.map(|node| (node, act.nodes[node]));
        let state = recording.state_before(node.map_or(recording.birth(object)? + 1, |(_, node)| node.position));
        let (line, kind) = (self.line(act.site), state.type_name(Value::Ref(object)));
        let source = self.source(node.map_or(act.site, |(_, node)| node.site));
        let is_fixed = node
            .is_some_and(|(index, node)| node.first == index && recording.site(node.site).kind == SiteKind::Operation);
        let link = if is_fixed { LinkKind::Constant } else { LinkKind::Write };
        let Part::Slot(slot) = part else {
            return Some((link, t!("why-made", line = line, kind = kind, code = source), None));
        };
        let (cell, value) = (Cell { object, slot }, *state.object(object).items.get(slot)?);
        let reader = reader.and_then(|node| {
            let act = self.act(step)?;
            let node = act.nodes.get(node).filter(|node| node.value == value)?;
            Some(path(&act, node.site, node.position, recording))
        });
        let reader = reader.filter(|_| changeable(&state, value).is_none());
        let value = shown(&state, value);
        let sentence = match reader {
            Some(name) => t!("why-made-with", name = name, value = value, line = line, kind = kind, code = source),
            None => t!("why-made-holding", value = value, line = line, kind = kind, code = source),
        };
        Some((link, sentence, Some(cell)))
    }

    pub fn argument_in_words(&mut self, step: usize, parameter: usize) -> Option<Words> {
        let (recording, first, position) = (self.recording, self.recording.step(step)?, self.recording.position(step));
        let name = parameters(first.site, recording)[parameter].0.as_str();
        let cell = self.entry(recording.calls[first.call as usize].frame, name, position)?;
        let (state, value) = (recording.state_at(step), self.value(cell, position)?);
        let (kind, value) = (changeable(&state, value), shown(&state, value));
        let (act, _, argument) = self.argument(step, parameter)?;
        let (line, function) = (self.line(act.site), function_name(first.site, recording));
        let passed = |code: String| {
            t!(
                "why-passed",
                name = name,
                value = value.as_str(),
                line = line.as_str(),
                code = code,
                function = function
            )
        };
        let sentence = match argument {
            Argument::Written(_, Some(node)) | Argument::Owner(node) if let Some(kind) = kind => {
                let source = path(&act, act.nodes[node].site, position, recording);
                t!(
                    "why-passed-object",
                    name = name,
                    kind = kind,
                    line = line.as_str(),
                    code = source,
                    function = function
                )
            }
            Argument::Written(span, Some(_)) => passed(self.expression(&act, &span, position, &value)),
            Argument::Owner(node) => passed(t!("why-code", code = self.source(act.nodes[node].site))),
            Argument::Written(_, None) | Argument::Unknown => {
                t!("why-given", name = name, value = value.as_str(), line = line.as_str(), function = function)
            }
            Argument::Default(_) => {
                t!("why-default", name = name, value = value.as_str(), line = line.as_str(), function = function)
            }
        };
        Some((LinkKind::Argument, sentence, None))
    }

    pub fn return_in_words(&mut self, step: usize) -> Option<String> {
        let (recording, act) = (self.recording, self.act_around(step)?);
        let function = function_name(recording.function_of(act.call)?, recording);
        let (line, value) = (self.line(act.site), shown(&recording.state_at(step + 1), recording.result(step)?));
        if recording.site_at(step)?.kind == SiteKind::Function && function != "lambda" {
            return Some(t!("why-no-return", function = function));
        }
        Some(match act.at_hand(recording.position(step)).next() {
            Some(node) if let Some(kind) = changeable(&recording.state_at(step + 1), act.nodes[node].value) => {
                t!(
                    "why-returned-object",
                    function = function,
                    kind = kind,
                    line = line,
                    code = self.source(act.nodes[node].site)
                )
            }
            Some(node) => {
                let expression =
                    self.expression(&act, &recording.site(act.nodes[node].site).span, Position::MAX, &value);
                t!("why-returned", function = function, value = value, line = line, code = expression)
            }
            None => t!("why-returned-constant", function = function, value = value, line = line),
        })
    }
}
