//! Finds the step that a stepping command leads to.

use super::{CallId, Gesture, Recording, Site, SiteId, SiteKind, StepKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Back,
    Forward,
}

impl Recording {
    /// The nearest step in a direction that passes `test`.
    pub fn search(&self, from: usize, direction: Direction, mut test: impl FnMut(usize) -> bool) -> Option<usize> {
        match direction {
            Direction::Back => (self.start()..from.min(self.end())).rev().find(|&step| test(step)),
            Direction::Forward => (from + 1..self.end()).find(|&step| test(step)),
        }
    }

    /// Where a search that finds nothing stops.
    pub fn edge(&self, direction: Direction) -> usize {
        match direction {
            Direction::Back => self.start(),
            Direction::Forward => self.end(),
        }
    }

    pub fn next(&self, from: usize, direction: Direction) -> usize {
        self.search(from, direction, |_| true).unwrap_or(self.edge(direction))
    }

    /// The next step that is not inside a call made from here.
    pub fn over(&self, from: usize, direction: Direction) -> usize {
        let here = self.call_at(from);
        let callers: Vec<CallId> = self.state_at(from).stack().collect();
        // A game's functions are called by no statement, so none of them is skipped.
        let is_handler = |call: CallId| self.calls[call as usize].caller.is_none();
        let found = self.search(from, direction, |step| {
            let call = self.call_at(step);
            callers.contains(&call) || here != 0 && self.program_kind.has_canvas() && is_handler(call)
        });
        found.unwrap_or(self.edge(direction))
    }

    /// The next statement in the same call, if it has been recorded.
    pub fn following_statement(&self, from: usize) -> Option<usize> {
        let call = self.step(from)?.call;
        let mut next = from + 1;
        loop {
            let other = self.step(next).filter(|_| self.calls[call as usize].steps.contains(&next))?.call;
            match self.kind(next)? {
                _ if other != call => next = self.calls[other as usize].steps.end.max(next + 1),
                StepKind::Statement => return Some(next),
                _ => next += 1,
            }
        }
    }

    /// The statement that made the current call, or the step after that call.
    pub fn out(&self, from: usize, direction: Direction) -> usize {
        let Some(call) = self.calls.get(self.call_at(from) as usize) else {
            return from;
        };
        let target = match direction {
            Direction::Back if self.program_kind.has_canvas() && call.caller.is_none() => {
                Some(call.steps.start.saturating_sub(1))
            }
            Direction::Back => self.search(call.steps.start, direction, |step| self.call_at(step) == call.parent),
            Direction::Forward => Some(call.steps.end),
        };
        target.unwrap_or(0).clamp(self.start(), self.end())
    }

    /// The next test of the innermost loop around this step, or the first step outside it.
    pub fn turn(&self, from: usize, direction: Direction) -> usize {
        let step = self.step(from);
        let found = match step.and_then(|step| Some((step.call, self.enclosing_loop(step.site)?))) {
            Some((call, header)) => self.search(from, direction, |other| {
                let left_call = !self.calls[call as usize].steps.contains(&other);
                self.step(other).is_some_and(|other| {
                    left_call || other.call == call && (other.site == header || !self.is_inside(other.site, header))
                })
            }),
            None => {
                self.search(from, direction, |step| self.site_at(step).is_some_and(|site| site.kind == SiteKind::Loop))
            }
        };
        found.unwrap_or(self.edge(direction))
    }

    /// The next step at which the console shows new text.
    pub fn output(&self, from: usize, direction: Direction) -> usize {
        let found = match direction {
            Direction::Back => self.console.last_before(from),
            Direction::Forward => self.console.first_in(from + 1..usize::MAX).map(|(step, _)| step),
        };
        found.unwrap_or(self.edge(direction)).max(self.start())
    }

    /// The next step that follows a key going down, a click or a typed line.
    pub fn input(&self, from: usize, direction: Direction) -> usize {
        let steps = self.presses().map(|(step, _)| step).chain(self.console.typed());
        let found = match direction {
            Direction::Back => steps.filter(|&step| step < from).max(),
            Direction::Forward => steps.filter(|&step| step > from).min(),
        };
        found.unwrap_or(self.edge(direction)).max(self.start())
    }

    /// Each key that went down and each click, with the first step after it.
    pub fn presses(&self) -> impl Iterator<Item = (usize, &Gesture)> {
        let is_press =
            |it: &Gesture| matches!(it, Gesture::KeyDown(_) | Gesture::MouseDown(..) | Gesture::ButtonDown(..));
        self.gestures.iter().filter(move |(_, gesture)| is_press(gesture)).map(|(step, gesture)| (*step, gesture))
    }

    /// The earlier steps of a step's own call, the latest first. It leaps over the calls between them.
    pub fn own_steps_before(&self, step: usize) -> impl Iterator<Item = usize> + '_ {
        let own = self.call_at(step);
        let first = self.calls.get(own as usize).map_or(0, |call| call.steps.start);
        let before = move |&step: &usize| {
            let mut step = step.checked_sub(1).filter(|&step| step >= first)?;
            let mut call = self.step(step)?.call;
            while call > own {
                let callee = &self.calls[call as usize];
                (step, call) = (callee.caller?, callee.parent);
            }
            Some(step)
        };
        std::iter::successors(before(&step), before)
    }

    /// The end of the next or previous frame of a sketch.
    pub fn frame(&self, from: usize, direction: Direction) -> usize {
        let frame = match direction {
            Direction::Back => self.canvas.frame_at(from.saturating_sub(1)),
            Direction::Forward => self.canvas.frame_at(from) + 1,
        };
        self.canvas.frame_start(frame).unwrap_or(self.edge(direction))
    }

    /// The next statement or call whose site is `wanted`.
    pub fn reach(&self, from: usize, direction: Direction, wanted: impl Fn(&Site) -> bool) -> Option<usize> {
        let wanted: Vec<bool> = self.sites.iter().map(wanted).collect();
        self.search(from, direction, |step| {
            self.step(step).is_some_and(|step| wanted[step.site as usize])
                && self.kind(step).is_some_and(StepKind::is_run)
        })
    }

    /// The innermost loop that a site belongs to, within its function.
    pub fn enclosing_loop(&self, site: SiteId) -> Option<SiteId> {
        (self.ancestors(site))
            .take_while(|&site| self.site(site).kind != SiteKind::Function)
            .find(|&site| self.site(site).kind == SiteKind::Loop)
    }

    /// The function that a site is in; `None` at the top level.
    pub fn enclosing_function(&self, site: SiteId) -> Option<SiteId> {
        self.ancestors(site).find(|&site| self.site(site).kind == SiteKind::Function)
    }

    /// The function that a call runs; `None` for the program itself.
    pub fn function_of(&self, call: CallId) -> Option<SiteId> {
        self.enclosing_function(self.step(self.calls[call as usize].steps.start).filter(|_| call > 0)?.site)
    }

    /// A call, then each call that it is inside.
    pub fn stack_of(&self, call: CallId) -> impl Iterator<Item = CallId> + '_ {
        let top = (!self.calls.is_empty()).then_some(call);
        std::iter::successors(top, |&call| (call != 0).then(|| self.calls[call as usize].parent))
    }

    /// A site, then each site around it.
    pub fn ancestors(&self, site: SiteId) -> impl Iterator<Item = SiteId> + '_ {
        std::iter::successors(Some(site), |&site| self.site(site).parent)
    }

    fn is_inside(&self, site: SiteId, outer: SiteId) -> bool {
        self.ancestors(site).any(|site| site == outer)
    }

    fn call_at(&self, step: usize) -> CallId {
        self.step(step).map_or(self.current_call, |step| step.call)
    }
}
