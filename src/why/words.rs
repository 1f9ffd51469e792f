//! What a link says of its fact.

use serde::Serialize;

use super::act::Act;
use super::fact::{Cause, Fact};
use super::missed::{self, Obstacle};
use super::outline::{first_inside, function_name, has_passed, statement_of};
use super::spelling::{code, worked};
use super::tracer::Tracer;
use crate::recording::{Cell, Event, Gesture, Position, SiteId, SiteKind, Source, Span, Stream, Verb};
use crate::words::{grouped, sentences, t};

/// Scripts read these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum LinkKind {
    Constant,
    Write,
    Change,
    Argument,
    Return,
    Call,
    Condition,
    Loop,
    Error,
    Line,
    Print,
    Draw,
    Input,
    Key,
    Click,
    Random,
    Clock,
    File,
    Frame,
    WhatIf,
    Forgotten,
    NeverRan,
}

pub type Words = (LinkKind, String, Option<Cell>);

impl Tracer<'_> {
    /// "line 7", with its file unless that is the main one.
    pub fn line(&self, site: SiteId) -> String {
        let site = self.recording.site(site);
        match site.file {
            0 => site.line.to_string(),
            file => {
                t!("why-line-of-file", line = site.line.to_string(), file = self.recording.files[file].name.as_str())
            }
        }
    }

    pub fn source(&self, site: SiteId) -> String {
        code(self.recording.source(self.recording.site(site)))
    }

    /// An expression, followed by its last operation if that says more than its value.
    pub fn expression(&self, act: &Act, span: &Span, before: Position, value: &str) -> String {
        let source = code(self.recording.text(self.recording.site(act.site), span));
        match worked(act, span, before, self.recording).filter(|worked| worked != value) {
            Some(worked) => t!("why-code-worked", code = source, worked = worked),
            None => t!("why-code", code = source),
        }
    }

    pub fn words(&mut self, cause: Cause) -> Option<Words> {
        let recording = self.recording;
        let (step, (site, _), _) = self.place(cause.fact)?;
        let (line, source) = (self.line(site), self.source(site));
        let frame = |step| grouped(recording.canvas.frame_at(step));
        let (kind, text) = match cause.fact {
            Fact::Changed { position, slot } => return self.change_in_words(position, slot),
            Fact::Made { object, part } => return self.making_in_words(object, part, cause.effect),
            Fact::Given { step, parameter } => return self.argument_in_words(step, parameter),
            Fact::Returned(at) => (LinkKind::Return, self.return_in_words(at)?),
            Fact::Called(at) => {
                let function = function_name(recording.step(at)?.site, recording);
                (LinkKind::Call, t!("why-called", function = function, line = line))
            }
            Fact::Tested(_) => return self.test_in_words(step, cause.effect.0),
            Fact::Missed(_) => (LinkKind::Condition, self.miss_in_words(step)?),
            Fact::Raised(at) => {
                let error = recording.state_at(at + 1).preview(recording.result(at)?, 90);
                (LinkKind::Error, t!("why-raised", line = line, error = code(&error)))
            }
            Fact::Used { site, .. } if recording.site(site).kind == SiteKind::Target => {
                (LinkKind::Write, t!("why-ran", line = line, code = source))
            }
            Fact::Used { site, .. } => {
                let act = self.act(step)?;
                let call = self.expression(&act, &recording.site(site).span, Position::MAX, "");
                (LinkKind::Change, t!("why-used", line = line, code = call))
            }
            Fact::Ran(_) if matches!(recording.site(site).verb(), Some(Verb::Break | Verb::Continue | Verb::Leave)) => {
                (LinkKind::Line, t!("why-left", line = line, code = source))
            }
            Fact::Ran(_) => (LinkKind::Line, t!("why-ran", line = line, code = source)),
            Fact::Printed(_) => (LinkKind::Print, t!("why-printed", line = line, code = source)),
            Fact::Drawn(position) => {
                let act = self.act(step)?;
                let call = &recording.site(act.open_at(position, recording).unwrap_or(site)).span;
                (LinkKind::Draw, t!("why-drawn", line = line, code = self.expression(&act, call, Position::MAX, "")))
            }
            Fact::Came(position) => match recording.event(position)? {
                Event::Print(Stream::Typed, text) => {
                    let text = crate::recording::quote(text.trim_end_matches('\n'));
                    (LinkKind::Input, t!("why-typed", text = code(&text), line = line))
                }
                Event::Source(Source::Random) => (LinkKind::Random, t!("why-random", line = line)),
                Event::Source(Source::Clock) => (LinkKind::Clock, t!("why-clock", line = line)),
                Event::Source(Source::File(name)) => (LinkKind::File, t!("why-file", line = line, name = code(&name))),
                _ => return None,
            },
            Fact::Played { step, nth } => {
                let (frame, point) = (frame(step), |x: &i32, y: &i32| format!("({x}, {y})"));
                match self.gesture(step, nth)? {
                    Gesture::KeyDown(key) => (LinkKind::Key, t!("why-key-down", key = code(key), frame = frame)),
                    Gesture::KeyUp(key) => (LinkKind::Key, t!("why-key-up", key = code(key), frame = frame)),
                    Gesture::Wheel(..) => (LinkKind::Click, t!("why-wheel", frame = frame)),
                    Gesture::MouseDown(x, y)
                    | Gesture::MouseUp(x, y)
                    | Gesture::ButtonDown(_, x, y)
                    | Gesture::ButtonUp(_, x, y) => {
                        (LinkKind::Click, t!("why-click", point = point(x, y), frame = frame))
                    }
                    Gesture::MouseMove(x, y) => {
                        (LinkKind::Click, t!("why-pointer", point = point(x, y), frame = frame))
                    }
                }
            }
            Fact::Counted(step) => (LinkKind::Frame, t!("why-frame-count", frame = frame(step))),
            Fact::Forgotten(_) => (LinkKind::Forgotten, t!("why-forgotten", frame = frame(recording.start()))),
            Fact::Skipped(site) => (LinkKind::NeverRan, self.skip_in_words(site)),
            Fact::Contents { .. } | Fact::Length { .. } => return None,
        };
        Some((kind, text, None))
    }

    fn test_in_words(&mut self, step: usize, ran: usize) -> Option<Words> {
        let (recording, act) = (self.recording, self.act(step)?);
        let (site, line) = (recording.site(act.site), self.line(act.site));
        let ran = recording.step(ran).filter(|_| ran > step).map(|ran| ran.site).filter(|&site| site != act.site);
        let (kind, reason) = match site.verb() {
            Some(Verb::For(span)) => {
                let source = code(recording.text(site, span));
                let reason = if act.item.is_some() {
                    t!("why-more-items", code = source, line = line)
                } else {
                    t!("why-no-more-items", code = source, line = line)
                };
                (LinkKind::Loop, reason)
            }
            Some(Verb::Test(span)) if site.kind == SiteKind::Statement => {
                let subject = self.expression(&act, span, Position::MAX, "");
                (LinkKind::Condition, t!("why-matched", code = subject, line = line))
            }
            Some(Verb::Test(span)) => {
                let source = code(recording.text(site, span));
                let reason = if has_passed(step, recording) {
                    t!("why-true", code = source)
                } else {
                    t!("why-false", code = source)
                };
                let worked = worked(&act, span, Position::MAX, recording).filter(|it| it != "True" && it != "False");
                (
                    LinkKind::Condition,
                    worked.map_or(reason.clone(), |worked| t!("why-as-in", reason = reason, worked = worked)),
                )
            }
            _ => return Some((LinkKind::Line, t!("why-ran", line = line, code = self.source(act.site)), None)),
        };
        let sentence = match ran {
            Some(ran) => t!("why-ran-because", line = self.line(ran), reason = reason),
            None => t!("why-went-on-because", reason = reason),
        };
        Some((kind, sentence, None))
    }

    fn skip_in_words(&mut self, site: SiteId) -> String {
        let (recording, line) = (self.recording, self.line(site));
        let reason = match missed::obstacle(site, recording) {
            Obstacle::Test(test) => {
                let (header, count) = (recording.site(test), recording.runs(test));
                let is_inside = first_inside(test, recording).is_some_and(|first| recording.runs(first) == 0);
                match header.verb() {
                    Some(Verb::For(span)) if is_inside => {
                        t!("why-always-empty", code = code(recording.text(header, span)))
                    }
                    Some(Verb::Test(span)) if header.kind != SiteKind::Statement => {
                        let (source, times) = (code(recording.text(header, span)), grouped(count));
                        match is_inside {
                            true => t!("why-never-true", code = source, count = count, times = times),
                            false => t!("why-never-false", code = source, count = count, times = times),
                        }
                    }
                    _ => t!("why-never-chosen", line = self.line(test)),
                }
            }
            Obstacle::Uncalled(function) => t!("why-never-called", function = function_name(function, recording)),
            Obstacle::NoError(attempt) => t!("why-no-error", line = self.line(attempt)),
            Obstacle::Statement(statement) => {
                t!("why-never-past", line = self.line(statement_of(statement, recording)))
            }
            Obstacle::Nothing => t!("why-never-begun"),
        };
        t!("why-skipped", line = line, reason = reason)
    }

    fn miss_in_words(&mut self, step: usize) -> Option<String> {
        let (recording, act) = (self.recording, self.act(step)?);
        let (Verb::Test(span) | Verb::For(span)) = recording.site(act.site).verb()? else { return None };
        let test = self.expression(&act, span, Position::MAX, "");
        let is_near = recording.runs(act.site) > 1 && missed::distance(&act, recording).is_some();
        let line = self.line(act.site);
        let sentence = if is_near {
            t!("why-nearest", line = line, code = test)
        } else {
            t!("why-last-tested", line = line, code = test)
        };
        let frame = recording.canvas.frame_at(step);
        Some(sentences([sentence].into_iter().chain((frame > 0).then(|| t!("why-in-frame", frame = grouped(frame))))))
    }
}
