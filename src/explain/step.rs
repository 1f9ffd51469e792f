//! Says what a step is about to do.

use crate::recording::{Cell, Kind, Recording, Role, SiteId, SiteKind, State, StepKind, Value};

const PREVIEW: usize = 30;

/// `through_calls` is set when the calls that the step makes will not be shown.
pub fn step(state: &State, through_calls: bool) -> String {
    let recording = state.recording;
    let (Some(step), Some(kind)) = (recording.step(state.step), recording.kind(state.step)) else {
        return recording.ending.as_ref().map_or("", |ending| super::outcome(ending.outcome)).to_owned();
    };
    let show = |value: Value| state.preview(value, PREVIEW);
    let result = recording.result(state.step);
    let frame = || state.frame(step.call);
    match (kind, recording.site(step.site).kind) {
        (StepKind::Call, _) => {
            let arguments: Vec<_> = frame()
                .variables
                .iter()
                .take(4)
                .map(|variable| format!("`{} = {}`", variable.name, show(variable.value)))
                .collect();
            format!(
                "Enter `{}`{}{}",
                frame().function,
                if arguments.is_empty() { "" } else { " with " },
                arguments.join(", ")
            )
        }
        (StepKind::Return, _) => format!("`{}` hands back `{}`", frame().function, show(result.unwrap_or(Value::None))),
        (StepKind::Raise, _) => {
            format!("An error is raised: `{}`", result.map(|error| state.preview(error, 80)).unwrap_or_default())
        }
        _ if !through_calls && let Some(function) = callee(state) => format!("Call `{function}`"),
        (_, SiteKind::Branch | SiteKind::Loop) => decision(state, step.site).unwrap_or_default(),
        _ => statement(state, step.site),
    }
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
fn decision(state: &State, site: SiteId) -> Option<String> {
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
            format!("Next turn: `{}` becomes `{item}`", rest.split(" in ").next()?)
        }
        (_, Some(_), false) => "No items are left, so the loop ends".to_owned(),
        (SiteKind::Loop, _, true) => "The condition is true, so the loop takes a turn".to_owned(),
        (SiteKind::Loop, _, false) => "The condition is false, so the loop ends".to_owned(),
        (_, _, true) => "The condition is true, so its block runs".to_owned(),
        (_, _, false) => "The condition is false, so its block is skipped".to_owned(),
    })
}

fn statement(state: &State, site: SiteId) -> String {
    let recording = state.recording;
    let source = recording.source(recording.site(site));
    let (word, rest) = source.split_once([' ', '(', ':']).unwrap_or((source, ""));
    let name = rest.split(['(', ':']).next().unwrap_or_default();
    match word {
        "def" => return format!("Define the function `{name}`; it runs only when called"),
        "class" => return format!("Define the class `{name}`"),
        "import" | "from" => return format!("Bring in `{}`", source.rsplit("import ").next().unwrap_or_default()),
        "break" => return "Leave the loop".to_owned(),
        "continue" => return "Skip to the loop's next turn".to_owned(),
        "pass" => return "Do nothing".to_owned(),
        "try" => return "Try the block, ready to catch an error".to_owned(),
        _ => {}
    }
    let callee = callee(state);
    let next = callee.as_ref().and_then(|_| recording.following_statement(state.step)).unwrap_or(state.step + 1);
    let (effects, after) = (state.effects(), recording.state_at(next));
    let written = effects.last_write.and_then(|cell| {
        let value = after.preview(*effects.writes.get(&cell)?, PREVIEW);
        Some(match (after.object(cell.object).kind, place(&after, state.step, cell)?) {
            (Kind::Frame | Kind::Instance | Kind::Class, name) => format!("Set {name} to `{value}`"),
            (_, place) => format!("Write `{value}` at {place}"),
        })
    });
    let read = effects.last_read.and_then(|cell| {
        Some(format!("Read {}: `{}`", place(state, state.step, cell)?, state.preview_cell(cell, PREVIEW)?))
    });
    let console = &recording.console;
    let printed = &console.text()[console.length_at(state.step)..console.length_at(next)];
    match (written, read) {
        (Some(written), _) if effects.writes.len() > 1 => format!("{written}, and {} more", effects.writes.len() - 1),
        (Some(sentence), _) | (None, Some(sentence)) => sentence,
        _ if !printed.trim().is_empty() => {
            format!("Print `{}`", crate::text::shorten(&printed.trim().replace('\n', " "), 60))
        }
        _ if let Some(function) = &callee => format!("Call `{function}`"),
        _ if !word.trim_start_matches("self.").contains('.')
            && source.contains("= ")
            && !source.contains('(')
            && word != "return"
            && word != "assert" =>
        {
            "The value stays as it was".to_owned()
        }
        _ if word == "return" => "Work out what to hand back".to_owned(),
        _ => format!("Run line {}", recording.site(site).line),
    }
}

/// A cell in words: "row 1, column 2", "index 3", "key `'a'`" or a name.
fn place(state: &State, step: usize, cell: Cell) -> Option<String> {
    let object = state.object(cell.object);
    let key = || object.items.get(cell.slot.checked_sub(1)?).copied();
    Some(match object.kind {
        Kind::Frame | Kind::Instance | Kind::Class => format!("`{}`", state.text(key()?)?),
        Kind::Dict => format!("key `{}`", state.preview(key()?, PREVIEW)),
        Kind::Set | Kind::FrozenSet => "a new place in the set".to_owned(),
        _ => match row_of(state.recording, step, cell) {
            Some(row) => format!("row {row}, column {}", cell.slot),
            None => format!("index {}", cell.slot),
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
