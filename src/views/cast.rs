//! Chooses the pictures for a run in which none are asked for.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::studio::Tile;
use super::{PICTURES, Picture, View, bars, calls, chain, graph, grid, heap, list, references, rows, towers, tree};
use crate::recording::{Kind, Recording, State, Value};
use crate::shapes::{self, Axis, Form, Graph, Holder, Role, Source, Style, Survey};

/// The most telling first.
static RANKS: &[&Picture] = &[
    &graph::GRAPH,
    &tree::TREE,
    &chain::CHAIN,
    &towers::TOWERS,
    &heap::HEAP,
    &bars::BARS,
    &grid::GRID,
    &references::REFERENCES,
    &calls::CALLS,
    &rows::OBJECT,
    &list::LIST,
    &rows::DICT,
    &list::SET,
];
/// So many items of a container are looked at.
const MOST_ITEMS: usize = 200;

fn rank(picture: &Picture) -> usize {
    RANKS.iter().position(|ranked| *ranked == picture).unwrap_or(RANKS.len())
}

/// What a value's shape and use say that it is.
pub fn picture_for(state: &State, survey: &Survey, value: Value) -> &'static Picture {
    let (links, usage) = (&survey.links, &survey.usage);
    let fits = |picture: &Picture| picture.fits(state, survey, value);
    let numbers = || state.get(value).into_iter().flat_map(|list| list.items.clone()).filter_map(Value::number);
    let used = usage.get(value);
    let is_searched = || used.is_compared && numbers().is_sorted() && survey.has_bounds();
    let is_swapped = || used.is_moved && used.is_assigned && !used.is_computed && numbers().is_sorted();
    let holds = |form| links.entry(state, value, form).is_some();
    let first_stack = || state.get(value)?.items.iter().copied().find(|&item| state.sequence(item).is_some());
    let web = web(state, value).filter(|graph| graph.is_meant(usage) || used.pops > 0);
    let nesting = links.nesting(state, value);
    if web.is_some() && used.pops == 0 {
        &graph::GRAPH
    } else if holds(Form::Tree) || nesting == Some(Style::Keyed) {
        &tree::TREE
    } else if holds(Form::Chain) {
        &chain::CHAIN
    } else if usage.heap_root(value).is_some() && fits(&heap::HEAP) {
        &heap::HEAP
    } else if !usage.towers(value).is_empty()
        || fits(&towers::TOWERS) && first_stack().is_some_and(|it| !usage.towers(it).is_empty())
    {
        &towers::TOWERS
    } else if used.pops == 0 && Graph::read(state, value).is_some_and(|graph| graph.is_meant(usage)) {
        &graph::GRAPH
    } else if nesting.is_some() {
        &tree::TREE
    } else if numbers().next().is_some()
        && fits(&bars::BARS)
        && (usage.is_being_sorted(value) || is_searched() || is_swapped())
    {
        &bars::BARS
    } else if web.is_some() && fits(&list::LIST) || fits(&grid::GRID) && !grid::is_meant(state, survey, value) {
        &list::LIST
    } else {
        PICTURES.iter().copied().find(|picture| fits(picture)).unwrap_or(&rows::PLAIN)
    }
}

/// The graph of objects that a value is a node of, or holds the nodes of.
fn web(state: &State, value: Value) -> Option<Graph> {
    let first = state.get(value).filter(|object| object.kind != Kind::Instance).and_then(|it| it.items.last().copied());
    let has_objects = state.kind(first.unwrap_or(value)) == Some(Kind::Instance);
    has_objects.then(|| Graph::read(state, value)).flatten().filter(|graph| graph.source == Source::Objects)
}

/// A name, and all that it has been seen to hold.
struct Candidate {
    path: String,
    picture: &'static Picture,
    depth: usize,
    values: FxHashSet<Value>,
    /// The last that was seen of it with something in it.
    last: (usize, Value),
    /// For a chain or a tree, the nodes that it led to, summed over the samples.
    reach: usize,
}

impl Candidate {
    /// Whether this one's graph of objects stands for another's, whose nodes are `theirs`.
    /// A graph is named after the steadiest variable that leads to most of its nodes.
    fn covers(&self, other: &Self, theirs: &Graph, state: &State, survey: &Survey) -> bool {
        let standing = |it: &Self, graph: &Graph| {
            let value = it.last.1;
            let is_steady = it.values.len() == 1 && survey.usage.get(value).pops == 0;
            let age = Reverse((it.depth, value.id(), it.path.clone()));
            (is_steady, graph.vertices.len(), state.sequence(value).is_some(), age)
        };
        web(&state.recording.state_at(self.last.0), self.last.1).is_some_and(|ours| {
            theirs.vertices.iter().any(|vertex| ours.find(state, vertex.value).is_some())
                && (other.picture != &graph::GRAPH || standing(self, &ours) > standing(other, theirs))
        })
    }
}

#[derive(Default)]
struct Audition {
    candidates: Vec<Candidate>,
    /// Each object is judged by the last that was seen of it, when it is complete.
    pictures: FxHashMap<Value, &'static Picture>,
    /// Objects that are seen in the picture of what holds them.
    parts: FxHashSet<Value>,
}

pub fn choose(recording: &Recording, survey: &Survey) -> Vec<Tile> {
    let mut audition = Audition::default();
    for state in survey.samples(recording).rev() {
        audition.watch(&state, survey);
    }
    let mut tiles = audition.shortlist(recording, survey);
    if !survey.recursive.is_empty() {
        tiles.push(Tile::of(View::new(&calls::CALLS, "").with("functions", survey.recursive.clone())));
    }
    if survey.links.has_tangle() && tiles.iter().all(|tile| tile.view.picture != &graph::GRAPH) {
        tiles.push(Tile::of(View::new(&references::REFERENCES, "")));
    }
    tiles.sort_by_key(|tile| rank(tile.view.picture));
    for tile in &mut tiles {
        tile.is_unasked = true;
    }
    tiles
}

/// There is little room under a canvas: enough for a recursion, and the first actor or turtle.
pub fn choose_under_canvas(recording: &Recording, survey: &Survey) -> Vec<Tile> {
    let mut tiles = choose(recording, survey);
    tiles.retain(|tile| [&calls::CALLS, &rows::OBJECT].contains(&tile.view.picture));
    tiles.dedup_by_key(|tile| tile.view.picture.id);
    tiles
}

fn parts(state: &State, value: Value) -> Vec<Value> {
    let items = state.get(value).filter(|object| object.kind != Kind::Instance).map(|object| object.items.clone());
    items.into_iter().flatten().take(MOST_ITEMS).filter(|&item| item != value && state.is_structure(item)).collect()
}

impl Audition {
    fn watch(&mut self, state: &State, survey: &Survey) {
        let is_indexed = |value| survey.subscripts.uses(state, value, Axis::First).any(|found| found.offset == 0);
        let is_drawn = |value| state.is_structure(value) || state.kind(value) == Some(Kind::Text) && is_indexed(value);
        let mut holders = survey.holders(state);
        holders.retain(|holder| holder.is_visible && is_drawn(holder.value));
        let mut seen = FxHashSet::default();
        for holder in holders.into_iter().filter(|holder| seen.insert(holder.value)) {
            let is_empty = state.get(holder.value).is_some_and(|object| object.length() == 0);
            let picture = match self.pictures.get(&holder.value) {
                Some(&picture) if picture != &rows::OBJECT => picture,
                _ => picture_for(state, survey, holder.value),
            };
            if !is_empty && self.pictures.insert(holder.value, picture).is_none() {
                self.parts.extend(parts(state, holder.value));
            }
            self.note(state, survey, holder, picture);
        }
    }

    fn note(&mut self, state: &State, survey: &Survey, holder: Holder, picture: &'static Picture) {
        let index = self.candidates.iter().position(|known| known.path == holder.path).unwrap_or_else(|| {
            let (path, last) = (holder.path.clone(), (state.step, holder.value));
            self.candidates.push(Candidate {
                path,
                picture,
                depth: holder.depth,
                values: FxHashSet::default(),
                last,
                reach: 0,
            });
            self.candidates.len() - 1
        });
        let candidate = &mut self.candidates[index];
        let (step, last) = candidate.last;
        if rank(picture) < rank(candidate.picture)
            || state.recording.state_at(step).get(last).is_some_and(|it| it.length() == 0)
        {
            candidate.last = (state.step, holder.value);
        }
        candidate.picture = std::cmp::min_by_key(candidate.picture, picture, |picture| rank(picture));
        candidate.depth = candidate.depth.min(holder.depth);
        candidate.values.insert(holder.value);
        if picture == &tree::TREE || picture == &chain::CHAIN {
            let links = &survey.links;
            let root = [Form::Tree, Form::Chain].into_iter().find_map(|form| links.entry(state, holder.value, form));
            let style = root.map_or_else(|| links.nesting(state, holder.value), |_| Some(Style::Records));
            let walk = |style| links.walk(state, root.unwrap_or(holder.value), style, &mut FxHashSet::default());
            let nodes = style.map(walk).unwrap_or_default();
            candidate.reach += nodes.len();
            if root.is_none() {
                self.parts.extend(nodes.iter().skip(1).map(|node| node.value));
            }
        }
    }

    fn shortlist(mut self, recording: &Recording, survey: &Survey) -> Vec<Tile> {
        self.candidates.sort_by_key(|it| (it.depth, it.values.iter().filter_map(|value| value.id()).min()));
        let mut kept: Vec<(&Candidate, Tile)> = Vec::new();
        let mut taken = FxHashSet::default();
        for candidate in self.candidates.iter().filter(|it| !self.is_seen_elsewhere(recording, survey, it)) {
            let is_alias = |(other, _): &&mut (&Candidate, Tile)| candidate.values.is_subset(&other.values);
            let state = recording.state_at(candidate.last.0);
            let is_tower = |(other, _): &&mut (&Candidate, Tile)| {
                candidate.last.1.id().is_some_and(|id| survey.usage.towers(other.last.1).contains(&id))
            };
            if let Some((_, tile)) = kept.iter_mut().find(is_alias) {
                tile.aliases.push(candidate.path.clone());
            } else if let Some((_, tile)) = kept.iter_mut().find(is_tower) {
                tile.view = towers::adding(&tile.view, &candidate.path);
            } else if !candidate.values.iter().all(|value| taken.contains(value) || self.parts.contains(value))
                && !is_small(&state, candidate.last.1)
            {
                taken.extend(candidate.values.iter().copied());
                kept.push((candidate, Tile::of(View::new(candidate.picture, &candidate.path))));
            }
        }
        // A chain or a tree that a function builds is drawn from that function's variable until it is handed back.
        for (candidate, tile) in kept.iter_mut().filter(|(candidate, _)| is_linked(recording, survey, candidate)) {
            let mut others: Vec<_> = self.candidates.iter().filter(|it| it.picture == candidate.picture).collect();
            others.sort_by_key(|it| Reverse(it.reach));
            tile.aliases =
                others.into_iter().map(|it| it.path.clone()).filter(|path| *path != candidate.path).collect();
        }
        // Of two lists, the one that is being filled in says more than the one that is only read.
        kept.sort_by_key(|(it, _)| it.picture == &list::LIST && !survey.usage.get(it.last.1).is_assigned);
        kept.into_iter().map(|(_, tile)| tile).collect()
    }

    /// Whether another picture says what this one would.
    fn is_seen_elsewhere(&self, recording: &Recording, survey: &Survey, candidate: &Candidate) -> bool {
        let (state, value) = (recording.state_at(candidate.last.0), candidate.last.1);
        let others = || self.candidates.iter().filter(|other| other.path != candidate.path);
        let shown_as = |picture: &'static Picture| others().filter(move |other| other.picture == picture);
        let is_inside = |inner: &Candidate, outer: &Candidate| inner.path.starts_with(&format!("{}.", outer.path));
        let is_overlay = |graph: &Candidate| {
            let overlays = survey.overlays(recording, &graph.path);
            let is_ordered = state.sequence(value).is_some();
            overlays
                .iter()
                .any(|it| it.path == candidate.path && it.role != Role::Waiting && (it.is_table || !is_ordered))
        };
        let source = |it: &Candidate| Graph::read(&recording.state_at(it.last.0), it.last.1).map(|graph| graph.source);
        let has_grid = shown_as(&grid::GRID).next().is_some();
        if let Some(own) = web(&state, value).filter(|_| survey.usage.get(value).pops == 0) {
            let is_covered = shown_as(&graph::GRAPH).any(|other| other.covers(candidate, &own, &state, survey));
            if is_covered || candidate.picture == &graph::GRAPH {
                return is_covered;
            }
        }
        if is_linked(recording, survey, candidate) {
            // One picture holds all nodes of a kind, and is named after the variable that leads to most of them.
            let standing = |it: &Candidate| {
                let most = self.candidates.iter().filter(|other| other.picture == it.picture).map(|it| it.reach).max();
                let is_leading = it.reach * 4 >= most.unwrap_or(0) && it.depth == 0;
                (is_leading, it.reach, Reverse((it.path.len(), it.path.clone())))
            };
            return shown_as(candidate.picture).any(|other| standing(other) > standing(candidate));
        }
        let is_wrapper = candidate.picture == &rows::OBJECT
            && others().any(|other| is_inside(other, candidate) && rank(other.picture) <= rank(&grid::GRID));
        let is_nodes =
            |form| !survey.links.held(&state, &[value], form).is_empty() && survey.usage.get(value).pops == 0;
        let is_on_grid = has_grid && survey.usage.get(value).pops == 0 && shapes::places(&state, value).is_some();
        let is_derived = source(candidate) == Some(Source::Edges)
            && shown_as(&graph::GRAPH)
                .any(|other| source(other) != Some(Source::Edges) || other.last.1.id() < value.id());
        let is_never_used = candidate.depth > 0 && state.get(value).is_some_and(|object| object.length() == 0);
        is_wrapper
            || is_never_used
            || is_nodes(Form::Tangle)
            || is_nodes(Form::Tree) && state.kind(value) == Some(Kind::Tuple)
            || is_on_grid && candidate.picture != &grid::GRID
            || candidate.picture == &graph::GRAPH && is_derived
            || candidate.picture != &graph::GRAPH && shown_as(&graph::GRAPH).any(is_overlay)
            || state.kind(value) == Some(Kind::Text) && (has_grid || !survey.usage.get(value).is_indexed())
    }
}

fn is_linked(recording: &Recording, survey: &Survey, candidate: &Candidate) -> bool {
    let state = recording.state_at(candidate.last.0);
    [Form::Tree, Form::Chain].into_iter().any(|form| survey.links.entry(&state, candidate.last.1, form).is_some())
}

/// A pair or a triple is read at a glance among the variables.
fn is_small(state: &State, value: Value) -> bool {
    state
        .get(value)
        .is_some_and(|tuple| tuple.kind == Kind::Tuple && tuple.items.len() <= 3 && parts(state, value).is_empty())
}
