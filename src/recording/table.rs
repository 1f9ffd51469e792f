//! A trace table: a row for each step that changes a chosen variable, tests a chosen condition or prints.

use rustc_hash::FxHashMap;

use super::{CallId, Kind, ObjectId, Outcome, Path, Recording, SiteId, SiteKind, State, StepKind};

const LONGEST_VALUE: usize = 200;
/// Variables are looked for in this many calls.
const MOST_CALLS: usize = 2000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    /// A path.
    Variable(String),
    /// The test of an `if`, `elif` or `while`, as it is written.
    Condition(String),
    Output,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub step: usize,
    pub line: u32,
    /// For each column, what is new.
    pub cells: Vec<Option<String>>,
}

/// It is filled as far as it is asked for.
pub struct Table {
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
    next: usize,
    /// What each column last showed, for each frame that has its variable.
    shown: FxHashMap<(usize, ObjectId), String>,
    /// In each call, the condition whose outcome the next statement will tell.
    testing: FxHashMap<CallId, SiteId>,
}

impl Column {
    /// Reads a column as an author names it. A condition's spacing does not matter.
    pub fn named(name: &str, all: &[Self]) -> Option<Self> {
        let squeezed = |text: &str| text.replace(char::is_whitespace, "");
        let is_named = |column: &&Self| squeezed(column.name()) == squeezed(name);
        let is_variable = |path: Path| all.contains(&Self::Variable(path.name));
        let inside = || Path::parse(name).is_some_and(is_variable).then(|| Self::Variable(name.trim().to_owned()));
        all.iter().find(is_named).cloned().or_else(inside).or((name == Self::Output.name()).then_some(Self::Output))
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Variable(name) | Self::Condition(name) => name,
            Self::Output => "output",
        }
    }
}

impl Recording {
    /// Every column that this run could have.
    pub fn columns(&self) -> Vec<Column> {
        let mut columns = Vec::new();
        let mut add = |column| {
            if !columns.contains(&column) {
                columns.push(column);
            }
        };
        for (id, call) in (0..).zip(&self.calls).take(MOST_CALLS) {
            let state =
                self.state_at(if id == 0 { self.end() } else { call.steps.end.min(self.end()).saturating_sub(1) });
            let is_own = id == 0 || self.site_at(call.steps.start).is_some_and(|site| site.file == 0);
            for variable in state.frame(id).variables.into_iter().filter(|it| is_own && !state.is_code(it.value)) {
                add(Column::Variable(variable.name));
            }
        }
        for test in (0..self.sites.len() as SiteId).filter_map(|site| self.condition(site)) {
            add(Column::Condition(test.to_owned()));
        }
        if self.console.length() > 0 {
            add(Column::Output);
        }
        columns
    }

    /// The columns that say something: no objects, no long data that never change, and no `while True`.
    pub fn usual_columns(&self) -> Vec<Column> {
        let mut trial = Table::new(self.columns());
        trial.fill(self, self.start() + MOST_CALLS);
        let is_telling = |index: usize, column: &Column| match column {
            Column::Variable(_) => {
                let values: Vec<_> = trial.rows.iter().filter_map(|row| row.cells[index].as_ref()).collect();
                let is_given = |first: &&String| first.len() > 30 && values.iter().all(|value| value == first);
                !values.iter().any(|it| it.starts_with('<')) && !values.first().is_some_and(is_given)
            }
            Column::Condition(test) => test != "True" && !test.starts_with("__name__"),
            Column::Output => true,
        };
        trial
            .columns
            .iter()
            .enumerate()
            .filter(|(index, it)| is_telling(*index, it))
            .map(|(_, it)| it.clone())
            .collect()
    }

    fn condition(&self, site: SiteId) -> Option<&str> {
        let site = Some(self.site(site))
            .filter(|site| site.file == 0 && matches!(site.kind, SiteKind::Branch | SiteKind::Loop))?;
        ["if", "elif", "while"].into_iter().find_map(|word| self.source(site).strip_prefix(word)).map(str::trim)
    }
}

impl Table {
    pub fn new(columns: Vec<Column>) -> Self {
        Self { columns, rows: Vec::new(), next: 0, shown: FxHashMap::default(), testing: FxHashMap::default() }
    }

    /// Adds the rows of the steps before `end`.
    pub fn fill(&mut self, recording: &Recording, end: usize) {
        // The newest step of a run that goes on may not be over.
        let end = end.min(recording.end().saturating_sub(usize::from(recording.ending.is_none())));
        for step in self.next.max(recording.start())..end {
            self.add(recording, step);
        }
        self.next = self.next.max(end);
    }

    fn add(&mut self, recording: &Recording, step: usize) {
        let Some(this) = recording.step(step) else { return };
        let kind = recording.kind(step);
        if kind == Some(StepKind::Statement) && recording.condition(this.site).is_some() {
            self.testing.insert(this.call, this.site);
        }
        let outcome = self.outcome(recording, step);
        // A call's arguments go in its own row, and not in that of the line that makes it.
        let is_calling = recording.kind(step + 1) == Some(StepKind::Call);
        let state = recording.state_at(step + 1);
        let call = match kind {
            Some(StepKind::Return) => recording.calls[this.call as usize].parent,
            _ => this.call,
        };
        let may_change = recording.changes_something(step) || kind == Some(StepKind::Call) || is_calling;
        let console = &recording.console;
        let printed = &console.text()[console.length_at(step)..console.length_at(step + 1)];
        let mut cells = Vec::new();
        for (index, column) in self.columns.iter().enumerate() {
            cells.push(match column {
                Column::Variable(path) if may_change => value(&state, call, path).and_then(|(frame, text)| {
                    (self.shown.insert((index, frame), text.clone()).as_ref() != Some(&text)).then_some(text)
                }),
                Column::Variable(_) => None,
                Column::Condition(test) => outcome
                    .filter(|&(site, _)| recording.condition(site) == Some(test))
                    .map(|(_, is_true)| if is_true { "True" } else { "False" }.to_owned()),
                Column::Output => Some(printed.trim_end().to_owned()).filter(|text| !text.is_empty()),
            });
        }
        if cells.iter().any(Option::is_some) {
            let line = recording.site_at(recording.caller_of(step).unwrap_or(step)).map_or(0, |site| site.line);
            self.rows.push(Row { step, line, cells });
        }
    }

    /// The condition that this step settles. It was true if the first statement of its body comes next.
    fn outcome(&mut self, recording: &Recording, step: usize) -> Option<(SiteId, bool)> {
        let Some(next) = recording.step(step + 1) else {
            let has_finished = recording.ending.as_ref()?.outcome == Outcome::Finished;
            return self.testing.remove(&0).filter(|_| has_finished).map(|site| (site, false));
        };
        let site = self.testing.remove(&next.call).filter(|_| recording.kind(step + 1) != Some(StepKind::Raise))?;
        let body = (site + 1..recording.sites.len() as SiteId).find(|&site| recording.site(site).kind.is_statement());
        Some((site, body == Some(next.site)))
    }
}

/// A path's value as seen from a call, and the frame that has its variable.
fn value(state: &State, call: CallId, path: &str) -> Option<(ObjectId, String)> {
    let path = Path::parse(path)?;
    let callers = state.recording.stack_of(call);
    let mut frames = callers.take(4).chain([0]).map(|call| state.recording.calls[call as usize].frame);
    let variable = frames.find_map(|frame| state.field(frame, &path.name))?;
    let (_, value) = path.resolve_from(variable, state).filter(|(_, value)| state.kind(*value) != Some(Kind::Code))?;
    Some((variable.0.object, state.preview(value, LONGEST_VALUE)))
}
