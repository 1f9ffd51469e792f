//! The shape of the tree of calls: which call is under which, what is folded, and where each goes.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::recording::{CallId, Recording, SiteId, State, Value};

/// A tree with more calls than this starts folded, except along the way to the running call.
const SMALL_TREE: usize = 120;

/// What a node shows.
#[derive(Clone, Default)]
pub struct Summary {
    pub call: String,
    /// The marks of an argument that is a small square board, row by row.
    pub board: Option<Vec<char>>,
    pub result: Option<String>,
    /// Turns of its loop that were never taken.
    pub pruned: usize,
}

/// A node in its place. Across is measured in leaves.
pub struct Placed {
    pub call: CallId,
    pub across: f32,
    pub depth: usize,
    pub parent: Option<usize>,
    pub is_folded: bool,
    /// Where its pruned branches are marked.
    pub pruned_at: Option<f32>,
}

#[derive(Default)]
pub struct CallTree {
    first_step: usize,
    /// For each call, the nearest one above it that is shown, or else its caller.
    parents: Vec<CallId>,
    /// For each call, itself if it is shown, or the nearest shown one above it.
    nearest: Vec<Option<CallId>>,
    children: Vec<Vec<CallId>>,
    is_wanted: FxHashMap<SiteId, bool>,
    shown: Vec<CallId>,
    summaries: FxHashMap<CallId, Summary>,
    /// Calls that the student has folded (true) or opened (false).
    pub folds: FxHashMap<CallId, bool>,
    pub all_open: bool,
}

impl CallTree {
    /// Takes in the calls recorded since last time. With no `functions`, all are shown.
    pub fn update(&mut self, recording: &Recording, functions: &[String]) {
        if self.first_step != recording.start() {
            *self = Self { first_step: recording.start(), ..Self::default() };
        }
        for (id, call) in (0..).zip(&recording.calls).skip(self.parents.len()) {
            let entry = recording.step(call.steps.start).filter(|_| id > 0).map(|step| step.site);
            if id > 0 && entry.is_none() {
                return;
            }
            let name = || recording.state_at(call.steps.start).object(call.frame).label.text().to_owned();
            let is_wanted = entry.is_some_and(|site| {
                *self.is_wanted.entry(site).or_insert_with(|| {
                    if functions.is_empty() { name() != "<module>" } else { functions.contains(&name()) }
                })
            });
            let above = self.nearest.get(call.parent as usize).copied().flatten();
            let parent = above.unwrap_or(call.parent);
            self.parents.push(parent);
            self.nearest.push(if is_wanted { Some(id) } else { above });
            self.children.push(Vec::new());
            if is_wanted {
                self.children[parent as usize].push(id);
                self.shown.push(id);
            }
        }
    }

    /// The shown call that is running, or else the one that began last.
    pub fn focus(&self, state: &State) -> Option<CallId> {
        let begun = self.shown.partition_point(|&call| state.recording.calls[call as usize].steps.start <= state.step);
        let latest = || {
            self.shown[..begun]
                .last()
                .map(|&call| self.way_up(call).filter(|&call| self.is_shown(call)).last().unwrap_or(call))
        };
        self.nearest.get(state.call as usize).copied().flatten().or_else(latest)
    }

    fn is_shown(&self, call: CallId) -> bool {
        self.nearest[call as usize] == Some(call)
    }

    /// A shown call, those above it, and last the call that began the tree.
    fn way_up(&self, call: CallId) -> impl Iterator<Item = CallId> + '_ {
        std::iter::successors(Some(call), |&call| self.is_shown(call).then(|| self.parents[call as usize]))
    }

    /// The whole of the focus's tree, future calls too, so that nodes keep their places as it grows.
    pub fn layout(&mut self, recording: &Recording, focus: CallId) -> Vec<Placed> {
        let way: Vec<_> = self.way_up(focus).collect();
        let origin = way[way.len() - 1];
        let root = match self.children[origin as usize][..] {
            [only] => only,
            _ => origin,
        };
        let steps = &recording.calls[root as usize].steps;
        let start = |&call: &CallId| recording.calls[call as usize].steps.start;
        let size = self.shown.partition_point(|call| start(call) < steps.end)
            - self.shown.partition_point(|call| start(call) < steps.start);
        let open: FxHashSet<_> = way.into_iter().collect();

        let mut placed: Vec<Placed> = Vec::new();
        let mut leaves = 0.0;
        // Each open node, how many of its children are placed, and the first one's position.
        let mut pending: Vec<(usize, usize, f32)> = Vec::new();
        let mut next = Some((root, None));
        loop {
            if let Some((call, parent)) = next.take() {
                let starts_folded = size > SMALL_TREE && !self.all_open && !open.contains(&call);
                let is_folded =
                    !self.children[call as usize].is_empty() && self.folds.get(&call).copied().unwrap_or(starts_folded);
                placed.push(Placed { call, across: leaves, depth: pending.len(), parent, is_folded, pruned_at: None });
                pending.push((placed.len() - 1, 0, leaves));
            }
            let Some((index, done, left)) = pending.last_mut() else { return placed };
            let (node, children) = (&mut placed[*index], &self.children[..]);
            if let Some(&child) = children[node.call as usize].get(*done).filter(|_| !node.is_folded) {
                *done += 1;
                next = Some((child, Some(*index)));
                continue;
            }
            // Summaries are too slow to work out for every node of a huge open tree.
            if *done > 0 && (size <= SMALL_TREE || !self.all_open) && self.summary(recording, node.call).pruned > 0 {
                node.pruned_at = Some(leaves);
                leaves += 1.0;
            }
            leaves += if *done == 0 { 1.0 } else { 0.0 };
            node.across = (*left + leaves - 1.0) / 2.0;
            pending.pop();
        }
    }

    pub fn has_children(&self, call: CallId) -> bool {
        !self.children[call as usize].is_empty()
    }

    pub fn summary(&mut self, recording: &Recording, id: CallId) -> Summary {
        if let Some(summary) = self.summaries.get(&id) {
            return summary.clone();
        }
        let steps = &recording.calls[id as usize].steps;
        let state = recording.state_at(steps.start);
        let frame = state.frame(id);
        let arguments = frame.variables.iter().filter(|variable| id > 0 && variable.name != "self");
        let board = arguments.clone().find_map(|variable| board(&state, variable.value));
        let call = format!(
            "{}({})",
            frame.function,
            arguments.map(|variable| state.preview(variable.value, 12)).collect::<Vec<_>>().join(", ")
        );
        let has_ended = steps.end <= recording.end();
        let result = has_ended
            .then(|| Some(recording.state_at(steps.end).preview(recording.result(steps.end - 1)?, 12)))
            .flatten();
        let pruned = self.children[id as usize].last().and_then(|&last| recording.skipped_turns(last)).unwrap_or(0);
        let summary =
            Summary { call: if id == 0 { crate::words::t!("calls-program") } else { call }, board, result, pruned };
        if has_ended {
            self.summaries.insert(id, summary.clone());
        }
        summary
    }
}

fn board(state: &State, value: Value) -> Option<Vec<char>> {
    let rows = state.sequence(value).filter(|rows| (2..=4).contains(&rows.items.len()))?;
    let mut marks = Vec::new();
    for &row in &rows.items {
        for &item in &state.sequence(row).filter(|row| row.items.len() == rows.items.len())?.items {
            marks.push(if item == Value::None { ' ' } else { state.text(item)?.chars().next().unwrap_or(' ') });
        }
    }
    Some(marks)
}
