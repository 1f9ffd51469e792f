//! Finds where two runs on the same inputs first part ways.

use std::collections::BTreeMap;

use similar::{DiffTag, TextDiff};

use crate::check::Watch;
use crate::recording::{Kind, Recording, StepKind, Value};

const COMPARED: usize = 2000;

/// Where each line (from 1) of `old` is in `new`. A line that was rewritten in place counts.
pub fn line_map(old: &str, new: &str) -> BTreeMap<u32, u32> {
    let diff = TextDiff::configure().timeout(std::time::Duration::from_millis(50)).diff_lines(old, new);
    let kept = diff.ops().iter().filter(|change| matches!(change.tag(), DiffTag::Equal | DiffTag::Replace));
    kept.flat_map(|change| change.old_range().zip(change.new_range()))
        .map(|(old, new)| (old as u32 + 1, new as u32 + 1))
        .collect()
}

/// Whether one program is an edit of the other, so that their steps can be paired.
pub fn are_alike(first: &str, second: &str) -> bool {
    TextDiff::configure().timeout(std::time::Duration::from_millis(200)).diff_lines(first, second).ratio() > 0.7
}

/// The step in each run. Edits of one program differ at the first step that does something else;
/// unrelated programs, at the first thing they print, draw or return differently.
/// Once the watch is cancelled, the result means nothing.
pub fn first(runs: [&Recording; 2], watch: &Watch) -> Option<[usize; 2]> {
    let [left, right] = runs.map(|run| run.files.first().map_or("", |file| file.text.as_str()));
    let paired = are_alike(left, right).then(|| in_steps(runs, &line_map(left, right), watch)).flatten();
    let failed = || {
        let [left, right] = runs.map(|run| run.failure().map(|failure| &failure.kind));
        (left != right).then(|| runs.map(|run| run.failure().and_then(|failure| failure.step).unwrap_or(run.end())))
    };
    paired.or_else(|| in_output(runs)).or_else(|| in_frames(runs)).or_else(|| in_results(runs)).or_else(failed)
}

/// What a step writes, prints or returns.
fn deeds(run: &Recording, step: usize) -> (Vec<String>, &str) {
    let (state, after) = (run.state_at(step), run.state_at(step + 1));
    let mut values: Vec<Value> = if run.changes_something(step) && run.kind(step + 1) != Some(StepKind::Call) {
        state.effects().writes.into_values().collect()
    } else {
        Vec::new()
    };
    values.extend(run.result(step).filter(|_| run.kind(step) != Some(StepKind::Statement)));
    let mut shown: Vec<_> = values
        .into_iter()
        .filter(|&value| after.kind(value) != Some(Kind::Code))
        .map(|value| after.preview(value, COMPARED))
        .collect();
    shown.sort();
    (shown, &run.console.text()[run.console.length_at(step)..run.console.length_at(step + 1)])
}

fn in_steps([left, right]: [&Recording; 2], lines: &BTreeMap<u32, u32>, watch: &Watch) -> Option<[usize; 2]> {
    let shared: std::collections::BTreeSet<_> = lines.values().collect();
    let place = |run: &Recording, step| run.site_at(step).map(|site| (site.file, site.line));
    // Lines that only one side has are passed over; what they change shows up afterwards.
    let lefts = (left.start()..left.end()).filter_map(|step| match place(left, step)? {
        (0, line) => Some((step, Some((0, *lines.get(&line)?)))),
        other => Some((step, Some(other))),
    });
    let rights = (right.start()..right.end())
        .map(|step| (step, place(right, step)))
        .filter(|(_, place)| place.is_some_and(|(file, line)| file > 0 || shared.contains(&line)));
    let mut before = None;
    for ((ours, here), (theirs, there)) in lefts.chain([(left.end(), None)]).zip(rights.chain([(right.end(), None)])) {
        if here != there || watch.is_cancelled() {
            return before.or(Some([ours, theirs]));
        }
        if here.is_some() && deeds(left, ours) != deeds(right, theirs) {
            return Some([ours, theirs]);
        }
        before = Some([ours, theirs]);
    }
    None
}

fn in_output(runs: [&Recording; 2]) -> Option<[usize; 2]> {
    let [left, right] = runs.map(|run| run.console.text());
    let same = left.bytes().zip(right.bytes()).take_while(|(a, b)| a == b).count();
    (left != right).then(|| {
        runs.map(|run| {
            (run.start()..run.end()).find(|&step| run.console.length_at(step + 1) > same).unwrap_or(run.end())
        })
    })
}

fn in_frames([left, right]: [&Recording; 2]) -> Option<[usize; 2]> {
    let mut frames = 0..=left.canvas.frame_count().min(right.canvas.frame_count());
    let frame = frames.find(|frame| left.canvas.drawn_in(frame + 1) != right.canvas.drawn_in(frame + 1))?;
    Some([left, right].map(|run| run.canvas.frame_start(frame + 1).unwrap_or(run.end())))
}

/// Compares what the program's last call from the top level handed back.
fn in_results(runs: [&Recording; 2]) -> Option<[usize; 2]> {
    let last = |run: &Recording| {
        let step = run.calls.iter().skip(1).rfind(|call| call.parent == 0)?.steps.end.min(run.end()).checked_sub(1)?;
        let state = run.state_at(step + 1);
        let is_data = |value| !state.is_code(value);
        let variables: BTreeMap<_, _> = state
            .frame(0)
            .variables
            .into_iter()
            .filter(|variable| is_data(variable.value))
            .map(|variable| (variable.name, state.preview(variable.value, COMPARED)))
            .collect();
        Some((step, run.result(step).map(|value| state.preview(value, COMPARED)), variables))
    };
    let ((ours, our_result, our_data), (theirs, their_result, their_data)) = (last(runs[0])?, last(runs[1])?);
    let changed_differently =
        our_data.iter().any(|(name, value)| their_data.get(name).is_some_and(|other| other != value));
    (our_result != their_result || changed_differently).then_some([ours, theirs])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plan::Plan;
    use crate::protocol::Program;
    use crate::runner::Run;

    #[test]
    fn a_cancelled_search_goes_no_further() {
        let runs = ["c = 3", "c = 4"].map(|last| {
            let program = Program::new("a.py", format!("{}{last}\n", "a = 1\n".repeat(9)));
            Run::complete(Plan::new(program, Default::default()), std::time::Duration::from_secs(120))
        });
        let watch = Watch::default();
        assert_eq!(first([&runs[0].read(), &runs[1].read()], &watch), Some([9, 9]));
        watch.cancel();
        assert_eq!(first([&runs[0].read(), &runs[1].read()], &watch), Some([0, 0]));
    }
}
