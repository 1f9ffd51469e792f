//! Pieces of code as a link shows them, with values in place of some of their parts.

use super::act::Act;
use crate::recording::{Detail, Kind, Position, Recording, Role, SiteId, SiteKind, Span, State, Value};
use crate::text::shorten;

const LONGEST_CODE: usize = 70;
const LONGEST_VALUE: usize = 36;

/// On one line, and fit to stand between backticks.
pub fn code(text: &str) -> String {
    let lines: Vec<_> = text.lines().take(LONGEST_CODE).map(str::trim).collect();
    shorten(&lines.join(" "), LONGEST_CODE).replace('`', "'")
}

pub fn shown(state: &State, value: Value) -> String {
    code(&state.preview(value, LONGEST_VALUE))
}

/// A piece of an act's source, with these nodes' values in it.
fn with_values(act: &Act, span: &Span, mut nodes: Vec<usize>, recording: &Recording) -> String {
    let site = |node: usize| recording.site(act.nodes[node].site);
    nodes.sort_by_key(|&node| (site(node).span.start, usize::MAX - site(node).span.end));
    let (whole, mut text, mut done) = (recording.site(act.site), String::new(), span.start);
    for node in nodes.into_iter().take(LONGEST_CODE) {
        if site(node).span.start >= done && site(node).span.end <= span.end && site(node).file == whole.file {
            text.push_str(recording.text(whole, &(done..site(node).span.start)));
            text.push_str(&shown(&recording.state_before(act.nodes[node].position), act.nodes[node].value));
            done = site(node).span.end;
        }
    }
    code(&(text + recording.text(whole, &(done..span.end))))
}

/// The last operation of an expression, as in `4 >= 4`, unless that would tell nothing new.
pub fn worked(act: &Act, span: &Span, before: Position, recording: &Recording) -> Option<String> {
    let source = recording.text(recording.site(act.site), span);
    let is_inside = |&node: &usize| span.contains(&recording.site(act.nodes[node].site).span.start);
    let mut waiting: Vec<_> = act.at_hand(before).take(LONGEST_CODE).filter(is_inside).collect();
    let mut nodes = Vec::new();
    while let Some(node) = waiting.pop() {
        let (own, site) = (act.nodes[node], recording.site(act.nodes[node].site));
        let is_test = match &site.detail {
            Detail::Operands(..) => matches!(own.value, Value::Bool(_)),
            detail => matches!(detail, Detail::Not | Detail::Choice),
        };
        let is_look_up = matches!(site.kind, SiteKind::Name | SiteKind::Attribute | SiteKind::Subscript);
        let is_text = recording.source(site).starts_with(['f', 'F']) && recording.source(site).ends_with(['"', '\'']);
        if is_test || site.span == *span && !is_look_up {
            waiting.extend(
                act.parts(node).take(LONGEST_CODE).filter(|_| site.kind != SiteKind::Comprehension && !is_text),
            );
            continue;
        }
        let state = recording.state_before(own.position);
        let is_brief = match state.kind(own.value) {
            None | Some(Kind::Text | Kind::Literal) => true,
            Some(Kind::Code | Kind::Opaque | Kind::Class | Kind::Instance) => false,
            Some(_) => state.preview(own.value, 21).chars().count() <= 20,
        };
        nodes.extend((is_brief && !matches!(site.role, Role::Base | Role::Turn)).then_some(node));
    }
    Some(with_values(act, span, nodes, recording))
        .filter(|worked| worked.replace('"', "'") != code(source).replace('"', "'"))
}

/// A look-up or a target with its keys worked out, as in `board[1][2]`.
pub fn path(act: &Act, site: SiteId, before: Position, recording: &Recording) -> String {
    let inside = site + 1..recording.site(site).end;
    let is_key = |&node: &usize| {
        inside.contains(&act.nodes[node].site) && recording.site(act.nodes[node].site).role == Role::Key
    };
    let keys = (0..act.done(before)).rev().take(LONGEST_CODE).filter(is_key).collect();
    with_values(act, &recording.site(site).span, keys, recording)
}

/// The type of a value that can change. A link names that, since what it held at the time would mislead.
pub fn changeable(state: &State, value: Value) -> Option<String> {
    let can_change = matches!(state.kind(value)?, Kind::List | Kind::Deque | Kind::Set | Kind::Dict | Kind::Instance);
    can_change.then(|| state.type_name(value))
}
