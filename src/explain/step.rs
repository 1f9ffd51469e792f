//! Says what a step is about to do.

use super::deed::{Deed, Location};
use crate::recording::{Cell, Frame, Kind, Recording, Role, SiteId, SiteKind, State, StepKind, Value};

const PREVIEW: usize = 30;

/// `through_calls` is set when the calls that the step makes will not be shown.
pub fn step(state: &State, through_calls: bool) -> Option<Deed> {
    let recording = state.recording;
    let Some((step, kind)) = recording.step(state.step).zip(recording.kind(state.step)) else {
        return Some(Deed::End { why: super::outcome(recording.ending.as_ref()?.outcome) });
    };
    let show = |value: Value| state.preview(value, PREVIEW);
    let result = recording.result(state.step);
    Some(match (kind, recording.site(step.site).kind) {
        (StepKind::Call, _) => {
            let Frame { function, variables } = state.frame(step.call);
            let arguments =
                variables.iter().take(4).map(|variable| format!("`{} = {}`", variable.name, show(variable.value)));
            match arguments.collect::<Vec<_>>().join(", ") {
                arguments if arguments.is_empty() => Deed::Enter { function },
                arguments => Deed::EnterWith { function, arguments },
            }
        }
        (StepKind::Return, _) => {
            Deed::HandBack { function: state.frame(step.call).function, value: show(result.unwrap_or(Value::None)) }
        }
        (StepKind::Raise, _) => Deed::Raise { error: result.map(|error| state.preview(error, 80)).unwrap_or_default() },
        _ if !through_calls && let Some(function) = callee(state) => Deed::Call { function },
        (_, SiteKind::Branch | SiteKind::Loop) => decision(state, step.site)?,
        _ => statement(state, step.site),
    })
}

/// The function that the next step enters, if this step calls it.
fn callee(state: &State) -> Option<String> {
    let (recording, next) = (state.recording, state.step + 1);
    let call = recording.step(next).filter(|_| recording.kind(next) == Some(StepKind::Call))?.call;
    // After a sketch's last definition comes `setup`, which no statement calls.
    let is_handler = recording.source(recording.site_at(state.step)?).starts_with("def ");
    (recording.calls[call as usize].parent == state.call && !is_handler)
        .then(|| recording.state_at(next).frame(call).function)
}

/// Whether a header's block is entered shows in the next statement of the same call.
fn decision(state: &State, site: SiteId) -> Option<Deed> {
    let recording = state.recording;
    let header = recording.site(site);
    let source = recording.source(header);
    let next = recording.following_statement(state.step);
    let first_inside =
        (site + 1..recording.sites.len() as SiteId).find(|&other| recording.site(other).kind.is_statement());
    let entered = next.and_then(|next| recording.step(next)).map(|next| next.site) == first_inside;
    if next.is_none() && (recording.ending.is_none() || recording.failure().is_some()) {
        return None;
    }
    Some(match (header.kind, source.strip_prefix("for "), entered) {
        (_, Some(rest), true) => {
            let item = recording.state_at(next?).preview(recording.notes(state.step).value(site)?, PREVIEW);
            Deed::NextTurn { target: rest.split(" in ").next()?.to_owned(), item }
        }
        (_, Some(_), false) => Deed::NoItemsLeft,
        (SiteKind::Loop, _, true) => Deed::LoopGoesOn,
        (SiteKind::Loop, _, false) => Deed::LoopEnds,
        (_, _, true) => Deed::BlockRuns,
        (_, _, false) => Deed::BlockSkipped,
    })
}

fn statement(state: &State, site: SiteId) -> Deed {
    let recording = state.recording;
    let source = recording.source(recording.site(site));
    let (word, rest) = source.split_once([' ', '(', ':']).unwrap_or((source, ""));
    let name = rest.split(['(', ':']).next().unwrap_or_default().to_owned();
    match word {
        "def" => return Deed::DefineFunction { name },
        "class" => return Deed::DefineClass { name },
        "import" | "from" => {
            return Deed::Import { names: source.rsplit("import ").next().unwrap_or_default().to_owned() };
        }
        "break" => return Deed::Break,
        "continue" => return Deed::Continue,
        "pass" => return Deed::Pass,
        "try" => return Deed::Try,
        _ => {}
    }
    let callee = callee(state);
    let next = callee.as_ref().and_then(|_| recording.following_statement(state.step)).unwrap_or(state.step + 1);
    let (effects, after) = (state.effects(), recording.state_at(next));
    let written = effects.last_write.and_then(|cell| {
        let value = after.preview(*effects.writes.get(&cell)?, PREVIEW);
        let more = effects.writes.len() - 1;
        Some(match location(&after, state.step, cell)? {
            place @ Location::Name { .. } => Deed::Set { place, value, more },
            place => Deed::Write { place, value, more },
        })
    });
    let read = effects.last_read.and_then(|cell| {
        Some(Deed::Read { place: location(state, state.step, cell)?, value: state.preview_cell(cell, PREVIEW)? })
    });
    let console = &recording.console;
    let printed = console.text()[console.length_at(state.step)..console.length_at(next)].trim();
    match written.or(read) {
        Some(deed) => deed,
        None if !printed.is_empty() => Deed::Print { text: crate::text::shorten(&printed.replace('\n', " "), 60) },
        None if let Some(function) = callee => Deed::Call { function },
        None if word == "return" => Deed::WorkOutResult,
        None => Deed::RunLine { line: recording.site(site).line as usize },
    }
}

fn location(state: &State, step: usize, cell: Cell) -> Option<Location> {
    let object = state.object(cell.object);
    let key = || object.items.get(cell.slot.checked_sub(1)?).copied();
    Some(match object.kind {
        Kind::Frame | Kind::Instance | Kind::Class => Location::Name { name: state.text(key()?)? },
        Kind::Dict => Location::Key { key: state.preview(key()?, PREVIEW) },
        Kind::Set | Kind::FrozenSet => Location::InSet,
        _ => match row_of(state.recording, step, cell) {
            Some(row) => Location::InGrid { row: row.to_string(), column: cell.slot },
            None => Location::Index { index: cell.slot },
        },
    })
}

/// The `i` of the `grid[i][j]` by which a step reached a cell.
fn row_of(recording: &Recording, step: usize, cell: Cell) -> Option<i64> {
    let notes = recording.notes(step);
    let is_row = |&id: &SiteId| {
        (recording.site(id).kind, recording.site(id).role) == (SiteKind::Subscript, Role::Base)
            && notes.value(id) == Some(Value::Ref(cell.object))
    };
    let row = notes.sites().filter(is_row).last()?;
    notes.parts(row, recording).find(|&(part, _)| recording.site(part).role == Role::Key)?.1.int()
}
