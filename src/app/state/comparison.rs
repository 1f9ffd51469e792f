//! Two programs run on the same inputs, side by side.

use super::bench::Bench;
use super::difference;
use super::task::{Task, Wake};
use crate::recording::Outcome;

pub struct Comparison {
    sides: [Bench; 2],
    /// The side that the stepping commands move.
    leader: usize,
    /// `None` until both runs have been searched; then the first difference, if there is one.
    difference: Option<Option<[usize; 2]>>,
    search: Option<Task<Option<[usize; 2]>>>,
    in_step: bool,
    /// The leader's cursor when the other last followed it.
    followed: usize,
}

impl Comparison {
    pub fn new(mut sides: [Bench; 2], wake: &Wake) -> Self {
        for side in &mut sides {
            side.run_script(None, wake);
        }
        let in_step = difference::are_alike(sides[0].text(), sides[1].text());
        Self { sides, leader: 0, difference: None, search: None, in_step, followed: 0 }
    }

    /// Neither, while the search is reading their recordings.
    pub fn sides_mut(&mut self) -> &mut [Bench] {
        if self.search.is_some() { &mut [] } else { &mut self.sides }
    }

    pub fn leader(&self) -> usize {
        self.leader
    }

    pub fn leader_mut(&mut self) -> Option<&mut Bench> {
        let leader = self.leader;
        self.sides_mut().get_mut(leader)
    }

    pub fn lead_with(&mut self, side: usize) {
        self.leader = side.min(1);
    }

    /// `None` while that is not yet known.
    pub fn has_difference(&self) -> Option<bool> {
        self.difference.map(|found| found.is_some())
    }

    /// True if it should be called again without waiting for news.
    pub fn tick(&mut self, steps_due: f32, wake: &Wake) -> bool {
        if let Some(found) = Task::finish(&mut self.search) {
            self.difference = Some(found);
        }
        let mut is_busy = false;
        for side in self.sides_mut() {
            is_busy |= side.tick(steps_due);
        }
        let [Some(left), Some(right)] = self.sides.each_mut().map(Bench::stepper_mut) else { return is_busy };
        if self.difference.is_none() {
            for (one, other) in [(&*left, &*right), (&*right, &*left)] {
                if one.is_settled() && other.run().read().end() > one.patience() {
                    other.run().stop(Outcome::StepLimit);
                }
            }
            if self.search.is_none() && left.is_settled() && right.is_settled() {
                let runs = [left.run().clone(), right.run().clone()];
                let search = move |watch: &_| difference::first([&runs[0].read(), &runs[1].read()], watch);
                self.search = Some(Task::start(wake, search));
            }
            return is_busy;
        }
        let (leader, other) = if self.leader == 0 { (left, right) } else { (right, left) };
        if self.in_step && std::mem::replace(&mut self.followed, leader.cursor()) != leader.cursor() {
            let lines = difference::line_map(leader.program().text(), other.program().text());
            other.land_at(leader.place_of(leader.cursor(), |line| lines.get(&line).copied().unwrap_or(line)));
            is_busy = true;
        }
        is_busy
    }

    pub fn go_to_difference(&mut self) {
        let Some(steps) = self.difference.flatten() else { return };
        for (stepper, step) in self.sides.iter_mut().filter_map(Bench::stepper_mut).zip(steps) {
            stepper.go_to(step);
        }
        self.followed = steps[self.leader];
    }
}
