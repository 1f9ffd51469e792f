//! Finds the right answer to a prediction, by running its program.

use std::time::Duration;

use super::Sheet;
use super::prediction::lines;
use crate::course::{Access, Asks, Prediction};
use crate::protocol::Data;
use crate::recording::{Cell, Column, Kind, Outcome, Recording, State, Value};
use crate::runner::Run;
use crate::words::t;

const TIME: Duration = Duration::from_secs(30);
/// Nobody fills in a longer table.
const MOST_ROWS: usize = 60;

/// The right answer to a prediction.
#[derive(Clone, Debug, PartialEq)]
pub enum Key {
    /// What was printed, with prompts and typed lines as the console shows them, and without.
    Output {
        printed: Vec<String>,
        shown: Vec<String>,
    },
    Value {
        repr: String,
        text: Option<String>,
    },
    /// An index, or a row and a column, in what the student is shown.
    Cell {
        place: Vec<usize>,
        among: Data,
    },
    Table(Sheet),
}

impl Key {
    /// As a student would give it.
    pub fn text(&self) -> String {
        match self {
            Self::Output { printed, .. } => printed.join("\n"),
            Self::Value { repr, .. } => repr.clone(),
            Self::Cell { place, .. } => place.iter().map(usize::to_string).collect::<Vec<_>>().join(", "),
            Self::Table(sheet) => sheet.to_csv(),
        }
    }
}

pub fn key(prediction: &Prediction) -> Result<Key, String> {
    let run = Run::complete(prediction.plan.clone(), TIME);
    let recording = &run.read();
    if let Some(failure) =
        recording.failure().filter(|_| prediction.has_own_program && matches!(prediction.asks, Asks::Output))
    {
        return Err(t!("fault-its-program-fails", kind = failure.kind.as_str(), message = failure.message.as_str()));
    }
    if recording.ending.as_ref().is_none_or(|ending| !matches!(ending.outcome, Outcome::Finished | Outcome::Error)) {
        return Err(t!("fault-endless"));
    }
    let (at, path) = match &prediction.asks {
        Asks::Output => {
            return Ok(Key::Output {
                printed: lines(&recording.console.output()),
                shown: lines(recording.console.text()),
            });
        }
        Asks::Table { columns } => return sheet(recording, columns).map(Key::Table),
        Asks::Value { at, path } | Asks::Cell { at, of: path, .. } => (at, path),
    };
    let state = recording.state_at(at.find(recording).ok_or_else(|| t!("fault-no-moment", at = at.to_string()))?);
    let value =
        state.look_up(path).ok_or_else(|| t!("fault-no-value-then", path = path.to_string(), at = at.to_string()))?;
    match prediction.asks {
        Asks::Cell { access, .. } => cell(&state, value, access)
            .ok_or_else(|| t!("fault-not-one-cell", at = at.to_string(), path = path.to_string())),
        _ => Ok(Key::Value { repr: state.repr(value), text: state.text(value) }),
    }
}

fn sheet(recording: &Recording, names: &[String]) -> Result<Sheet, String> {
    let all = recording.columns();
    let named = |name: &String| Column::named(name, &all).ok_or_else(|| t!("fault-no-column", name = name.to_string()));
    let sheet = Sheet::of(recording, names.iter().map(named).collect::<Result<_, _>>()?);
    match sheet.rows.len() {
        1..=MOST_ROWS => Ok(sheet),
        count => Err(t!("fault-rows", count = count, most = MOST_ROWS)),
    }
}

fn cell(state: &State, value: Value, access: Access) -> Option<Key> {
    let effects = state.effects();
    let texts = |row: Value| {
        let row = state.get(row)?;
        match row.kind {
            Kind::Text => Some(row.label.text().chars().map(String::from).collect()),
            _ => row
                .kind
                .is_sequence()
                .then(|| row.items.iter().map(|&item| state.preview(item, 12)).collect::<Vec<_>>()),
        }
    };
    let touched = |row: Value| {
        let slots = 0..state.get(row).map_or(0, |row| row.length());
        let is_touched = |cell: Cell| {
            if access == Access::Read { effects.reads.contains(&cell) } else { effects.writes.contains_key(&cell) }
        };
        slots.filter(|&slot| row.id().is_some_and(|object| is_touched(Cell { object, slot }))).collect::<Vec<_>>()
    };
    let rows = state.get(value)?.items.clone();
    let is_grid = !rows.is_empty() && rows.iter().all(|&row| state.sequence(row).is_some());
    let in_grid: Vec<_> =
        rows.iter().enumerate().flat_map(|(i, &row)| touched(row).into_iter().map(move |j| vec![i, j])).collect();
    let (places, among) = if is_grid && !in_grid.is_empty() {
        (in_grid, Data::Grid(rows.iter().map(|&row| texts(row)).collect::<Option<_>>()?))
    } else {
        (touched(value).into_iter().map(|slot| vec![slot]).collect(), Data::Row(texts(value)?))
    };
    let [place] = <[_; 1]>::try_from(places).ok()?;
    Some(Key::Cell { place, among })
}
