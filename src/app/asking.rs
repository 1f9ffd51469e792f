//! Questions to a run: why it did something, and what it would do otherwise.

use eframe::egui::{Frame, Margin, Ui};

use super::App;
use super::panels;
use super::state::bench::Bench;
use super::state::chain::Chain;
use super::state::manner::Half;
use super::state::stepper::Landing;
use super::state::watch::Watch;
use crate::protocol::Alteration;
use crate::recording::{Moment, StepKind};
use crate::text::shorten;
use crate::views::theme::{self, Theme};
use crate::why::Question;
use crate::words::{Said, t};

impl App {
    /// Without a question, it asks about the error or the line that is shown.
    pub(super) fn ask_why(&mut self, question: Option<Question>) {
        let Some(bench) = self.benches.get_mut(self.tab).filter(|_| self.comparison.is_none()) else { return };
        if bench.is_stale() {
            return self.notices.tell(t!("why-stale"));
        }
        let Some(stepper) = bench.stepper_mut() else { return };
        let step = stepper.cursor();
        stepper.go_to(step);
        let inquiry = {
            let recording = stepper.run().read();
            let here = || match recording.kind(step) {
                Some(StepKind::Raise) => Some(Question::Error(step)),
                Some(_) => Some(Question::Line(recording.step(recording.statement_of(step).unwrap_or(step))?.site)),
                None => recording.failure()?.step.map(Question::Error),
            };
            question.or_else(here).map(|question| Chain::new(question, step, &recording))
        };
        match inquiry {
            Some(Ok(chain)) => bench.panes.chain = Some(chain),
            Some(Err(reason)) => return self.notices.tell(reason.to_string()),
            None => return self.notices.tell(t!("why-point")),
        }
        bench.panes.pictures.history = None;
    }

    /// A `start` has a text to replace what has been typed, and the frame that it is meant for.
    pub(super) fn open_prompt(&mut self, start: Option<(String, usize)>) {
        self.comparison = None;
        self.manner.bring_to_front(Half::Program);
        if let Some(bench) = self.benches.get_mut(self.tab) {
            bench.panes.chain = None;
            bench.stepper().into_iter().for_each(|stepper| stepper.run().pause());
        }
        if let Some((text, frame)) = start {
            (self.prompt.typed, self.prompt.is_plain) = (text, false);
            self.prompt.frame = self.stepper().map(|stepper| ((stepper.number(), stepper.cursor()), frame));
        }
        self.prompt.open();
    }

    /// Runs the program again in a tab of its own, with the same inputs and one change.
    pub(super) fn what_if(&mut self, alteration: Alteration) {
        let Some((bench, stepper)) = self.benches.get(self.tab).and_then(|it| Some((it, it.stepper()?))) else {
            return;
        };
        let (mut plan, patience) = (stepper.again(), stepper.patience());
        let statement = shorten(&alteration.statement, 40).replace('\n', " ");
        let title = Said::new(move || t!("what-if-title", statement = statement.as_str()));
        plan.inputs.changes.retain(|earlier| earlier.step <= alteration.step);
        plan.inputs.changes.push(alteration);
        let views = bench.panes.pictures.named.clone();
        let watches = bench.watches.iter().map(|watch| Watch::new(&watch.text, false)).collect();
        let mut other = Bench::fixed(title, plan, views, &mut self.progress);
        other.watches = watches;
        other.run_script(Some(Landing::End), &self.wake);
        other.stepper_mut().into_iter().for_each(|stepper| stepper.wait_no_longer_than(patience));
        self.add_tab_after(other);
        self.prompt.close();
    }

    /// Goes to a moment that the prose names. A game that the student has played stays where it is.
    pub(super) fn show_moment(&mut self, moment: Moment) {
        self.choose_tab(0);
        let Some(bench) = self.benches.first_mut() else { return };
        if !bench.would_lose_play() {
            return bench.show_moment(moment, &self.wake);
        }
        let (plan, views) =
            (bench.project().snapshot(bench.project().scripted_inputs().clone()), bench.panes.pictures.named.clone());
        let mut other = Bench::fixed(Said::new(|| t!("tab-lesson-run")), plan, views, &mut self.progress);
        other.run_script(Some(Landing::Moment(moment)), &self.wake);
        self.add_tab(other);
    }

    pub(super) fn is_asking_run(&self) -> bool {
        self.prompt.is_open || self.benches.get(self.tab).is_some_and(|bench| bench.panes.chain.is_some())
    }

    /// False if neither an answer nor the prompt was open.
    pub(super) fn stop_asking(&mut self) -> bool {
        let was_asking = self.is_asking_run();
        if self.benches.get_mut(self.tab).and_then(|bench| bench.panes.chain.take()).is_none() {
            self.prompt.close();
        }
        was_asking
    }

    pub(super) fn asking_frame(&self) -> Frame {
        Frame::new().fill(Theme::of(&self.context).surface).inner_margin(Margin::symmetric(theme::PADDING, 8))
    }

    /// The answer to "why?" if there is one, or else the prompt.
    pub(super) fn show_asking(&mut self, ui: &mut Ui) {
        let bench = self.benches.get_mut(self.tab);
        let cursor = bench.as_ref().and_then(|bench| bench.stepper()).map_or(0, |stepper| stepper.cursor());
        if let Some(chain) = bench.and_then(|bench| bench.panes.chain.as_mut()) {
            return panels::why::show(ui, chain, cursor, &mut self.actions);
        }
        let stepper = self.benches.get(self.tab).and_then(Bench::stepper);
        panels::prompt::show(ui, &mut self.prompt, stepper, &mut self.actions);
    }
}
