//! The shape of the tree of calls: which call is under which, what is folded, and where each goes.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::tidy::{self, Twig};
use super::{Scene, paint, theme};
use crate::recording::{CallId, Recording, SiteId, State, Value};
use crate::text::{columns, shorten};

/// A tree with more calls than this starts folded, except along the way to the running call.
const SMALL_TREE: usize = 120;
const BOARD: f32 = 46.0;
const SPACING: f32 = 8.0;
const LONGEST_LINE: usize = 28;

/// What a node shows.
#[derive(Clone, Default)]
pub struct Summary {
    pub call: String,
    /// As much of that as tells it from the others.
    pub lines: Vec<String>,
    /// The marks of an argument that is a small square board, row by row.
    pub board: Option<Vec<char>>,
    pub result: Option<String>,
    /// Turns of its loop that were never taken.
    pub pruned: usize,
}

/// A node in its place.
pub struct Placed {
    /// `None` stands for its parent's pruned branches.
    pub call: Option<CallId>,
    pub across: f32,
    pub width: f32,
    pub depth: usize,
    pub parent: Option<usize>,
    pub is_folded: bool,
}

pub struct Layout {
    pub nodes: Vec<Placed>,
    pub width: f32,
    pub depth: usize,
    /// That of one node.
    pub height: f32,
    pub is_large: bool,
}

impl Summary {
    fn size(&self) -> (f32, f32) {
        let result = self.result.as_ref().map_or(0.0, |result| paint::width(result, 10.0) + 8.0);
        let width = self.lines.iter().map(|line| paint::width(line, theme::SMALL) + 8.0).fold(result, f32::max);
        if self.board.is_some() { (BOARD, BOARD) } else { (width.max(24.0), self.lines.len() as f32 * 14.0 + 6.0) }
    }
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
    summaries: FxHashMap<CallId, Rc<Summary>>,
    /// Calls that the student has folded (true) or opened (false).
    folds: FxHashMap<CallId, bool>,
    all_open: bool,
    /// The last layout, by its root, the call that was kept open, and how many steps there were.
    laid_out: Option<((CallId, CallId, usize), Rc<Layout>)>,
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

    pub fn fold(&mut self, call: CallId, is_folded: bool) {
        self.folds.insert(call, is_folded);
        self.laid_out = None;
    }

    pub fn set_all_open(&mut self, all_open: bool) {
        if std::mem::replace(&mut self.all_open, all_open) != all_open {
            self.folds.clear();
            self.laid_out = None;
        }
    }

    /// The whole of the focus's tree, future calls too, so that nodes keep their places as it grows.
    pub fn layout(&mut self, scene: &Scene, focus: CallId) -> Rc<Layout> {
        let recording = scene.state.recording;
        let way: Vec<_> = self.way_up(focus).collect();
        let origin = way[way.len() - 1];
        let root = match self.children[origin as usize][..] {
            [only] => only,
            // Calls from one loop, such as insertions into a tree, are each a story of their own.
            _ if scene.is_unasked && way.len() > 1 => way[way.len() - 2],
            _ => origin,
        };
        let steps = &recording.calls[root as usize].steps;
        let start = |&call: &CallId| recording.calls[call as usize].steps.start;
        let size = self.shown.partition_point(|call| start(call) < steps.end)
            - self.shown.partition_point(|call| start(call) < steps.start);
        let is_large = size > SMALL_TREE;
        let key = (root, if is_large && !self.all_open { focus } else { root }, recording.end());
        if let Some((_, layout)) = self.laid_out.as_ref().filter(|(known, _)| *known == key) {
            return layout.clone();
        }
        let mut nodes = self.nodes(scene, root, is_large.then(|| way.into_iter().collect()));
        // Summaries are too slow to work out for every node of a huge tree.
        let calls = nodes.iter().filter_map(|node| node.call).take(if is_large { 12 } else { usize::MAX });
        let sizes: FxHashMap<_, _> = calls.map(|call| (call, self.summary(scene, call).size())).collect();
        let (widest, height) =
            sizes.values().fold((0.0_f32, 0.0_f32), |all, size| (all.0.max(size.0), all.1.max(size.1)));
        let mut twigs = Vec::new();
        for (place, node) in nodes.iter_mut().enumerate() {
            node.width = node.call.map_or(BOARD, |call| sizes.get(&call).map_or(widest, |size| size.0));
            twigs.push(Twig { parent: node.parent, place, width: node.width + SPACING, lean: 0.0 });
        }
        let (across, width) = tidy::lay_out(&twigs);
        for (node, across) in nodes.iter_mut().zip(across) {
            node.across = across;
        }
        let depth = nodes.iter().map(|node| node.depth).max().unwrap_or(0);
        self.laid_out.insert((key, Rc::new(Layout { nodes, width, depth, height, is_large }))).1.clone()
    }

    /// Level by level. A large tree has only the calls in `open` unfolded.
    fn nodes(&mut self, scene: &Scene, root: CallId, open: Option<FxHashSet<CallId>>) -> Vec<Placed> {
        let node = |call, depth, parent| Placed { call, across: 0.0, width: 0.0, depth, parent, is_folded: false };
        let mut nodes = vec![node(Some(root), 0, None)];
        let mut next = 0;
        while let Some(&Placed { call, depth, .. }) = nodes.get(next) {
            if let Some(call) = call.filter(|&call| self.has_children(call)) {
                let starts_folded = !self.all_open && open.as_ref().is_some_and(|open| !open.contains(&call));
                nodes[next].is_folded = self.folds.get(&call).copied().unwrap_or(starts_folded);
                if !nodes[next].is_folded {
                    nodes.extend(
                        self.children[call as usize].iter().map(|&child| node(Some(child), depth + 1, Some(next))),
                    );
                    let is_pruned = (open.is_none() || !self.all_open) && self.summary(scene, call).pruned > 0;
                    nodes.extend(is_pruned.then(|| node(None, depth + 1, Some(next))));
                }
            }
            next += 1;
        }
        nodes
    }

    pub fn has_children(&self, call: CallId) -> bool {
        !self.children[call as usize].is_empty()
    }

    pub fn summary(&mut self, scene: &Scene, id: CallId) -> Rc<Summary> {
        if let Some(summary) = self.summaries.get(&id) {
            return summary.clone();
        }
        let recording = scene.state.recording;
        let steps = &recording.calls[id as usize].steps;
        let state = recording.state_at(steps.start);
        let word = |state: &State, value| super::cell::word(state, scene.survey, value);
        let frame = state.frame(id);
        let arguments = frame.variables.iter().filter(|variable| id > 0 && variable.name != "self");
        let board = arguments.clone().find_map(|variable| board(&state, variable.value));
        let whole: Vec<_> = arguments.clone().map(|variable| state.preview(variable.value, 12)).collect();
        let call = if id == 0 {
            crate::words::t!("calls-program")
        } else {
            format!("{}({})", frame.function, whole.join(", "))
        };

        // A list that every call is handed says nothing about any of them.
        let is_same_function = |&other: &CallId| recording.function_of(other) == recording.function_of(id);
        let parent = Some(self.parents[id as usize]).filter(|_| id > 0).filter(is_same_function);
        let relative = parent.or(self.children[id as usize].first().copied().filter(is_same_function));
        let theirs =
            relative.map(|call| recording.state_at(recording.calls[call as usize].steps.start).frame(call).variables);
        let is_shared = |value| state.is_structure(value) && theirs.iter().flatten().any(|other| other.value == value);
        let own: Vec<_> = arguments.filter(|it| !is_shared(it.value)).map(|it| word(&state, it.value)).collect();
        let short =
            shorten(&own.join(if own.iter().any(|it| it.contains([',', ' '])) { ", " } else { "," }), LONGEST_LINE);
        let lines = match columns(&frame.function) + columns(&short) {
            _ if id == 0 => vec![call.clone()],
            _ if parent.is_some() && !own.is_empty() && (own.len() > 1 || frame.function.len() > 4) => vec![short],
            length if length < 14 || relative.is_some() => vec![format!("{}({short})", frame.function)],
            _ => vec![shorten(&frame.function, 16), format!("({short})")],
        };
        let has_ended = steps.end <= recording.end();
        let result =
            recording.result(steps.end - 1).filter(|&value| has_ended && !(scene.is_unasked && value == Value::None));
        let result = result.map(|value| {
            let after = recording.state_at(steps.end);
            if after.is_structure(value) { word(&after, value) } else { after.preview(value, 12) }
        });
        let last = self.children[id as usize].last().filter(|_| !scene.is_unasked);
        let pruned = last.and_then(|&last| recording.skipped_turns(last)).unwrap_or(0);
        let summary = Rc::new(Summary { call, lines, board, result, pruned });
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
