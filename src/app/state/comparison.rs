//! Two programs run on the same inputs, side by side.

use super::bench::Bench;
use super::difference;
use super::task::{Task, Wake};

pub struct Comparison {
    pub sides: [Bench; 2],
    /// The side that the stepping commands move.
    pub leader: usize,
    /// `None` until both runs have been searched; then the first difference, if there is one.
    pub difference: Option<Option<[usize; 2]>>,
    search: Option<Task<Option<[usize; 2]>>>,
    in_step: bool,
    /// The leader's cursor when the other last followed it.
    followed: usize,
}

impl Comparison {
    pub fn new(mut sides: [Bench; 2], wake: &Wake) -> Self {
        sides.iter_mut().for_each(|side| side.run_script(side.opening(), wake));
        let in_step = difference::are_alike(&sides[0].text, &sides[1].text);
        Self { sides, leader: 0, difference: None, search: None, in_step, followed: 0 }
    }

    /// While the search holds the recordings, they cannot be drawn.
    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    pub fn tick(&mut self, wake: &Wake) {
        if let Some(found) = Task::finish(&mut self.search) {
            self.difference = Some(found);
        }
        let [Some(left), Some(right)] = self.sides.each_mut().map(|side| side.stepper.as_mut()) else { return };
        if self.search.is_some() {
            return;
        }
        if self.difference.is_none() && left.is_settled() && right.is_settled() {
            let runs = [left.run.clone(), right.run.clone()];
            self.search = Some(Task::start(wake, move |_| {
                difference::first([&runs[0].lock().recording, &runs[1].lock().recording])
            }));
            return;
        }
        let (leader, other) = if self.leader == 0 { (left, right) } else { (right, left) };
        if self.in_step
            && self.difference.is_some()
            && std::mem::replace(&mut self.followed, leader.cursor) != leader.cursor
        {
            let lines = difference::line_map(leader.plan.program.text(), other.plan.program.text());
            other.motion =
                super::stepper::Motion::Landing(leader.place(|line| lines.get(&line).copied().unwrap_or(line)));
            wake();
        }
    }

    pub fn go_to_difference(&mut self) {
        let Some(steps) = self.difference.flatten() else { return };
        for (side, step) in self.sides.iter_mut().zip(steps) {
            side.stepper.iter_mut().for_each(|stepper| stepper.go_to(step));
        }
        self.followed = steps[self.leader];
    }
}
