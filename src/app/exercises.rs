//! Checks answers, and opens failing cases, solutions and games.

use std::sync::Arc;

use super::App;
use super::command::{Action, Work};
use super::state::bench::Bench;
use super::state::comparison::Comparison;
use super::state::stepper::{Landing, Motion};
use super::state::task::Task;
use crate::check::{self, Key};
use crate::course::{Code, Exercise};
use crate::progress::answer_file;
use crate::protocol::{Judgement, Verdict};
use crate::runner::Inputs;
use crate::words::t;

/// The state of one exercise on its page.
#[derive(Default)]
pub struct Card {
    /// The answer to a question. Code is in its bench.
    pub answer: String,
    pub checking: Option<Task<Verdict>>,
    pub verdict: Option<Verdict>,
    /// For how many more frames the verdict is scrolled to; the page's length lags a frame behind.
    pub fresh_for: u8,
    pub is_redoing: bool,
    /// What to do once the check that is under way has ended.
    pub then: Option<Work>,
    /// Whether the answer is being typed.
    pub has_keyboard: bool,
    /// The right answer to a prediction, worked out when it is needed.
    pub key: Option<Result<Key, String>>,
    pub finding_key: Option<Task<Result<Key, String>>>,
    pub shows_key: bool,
}

impl App {
    pub(super) fn card(&mut self, exercise: &Exercise) -> &mut Card {
        self.cards.entry(exercise.id.clone()).or_insert_with(|| {
            let saved = exercise.code().is_none().then(|| self.progress.text(&answer_file(&exercise.id, false)));
            Card { answer: saved.flatten().unwrap_or_default(), ..Card::default() }
        })
    }

    fn answer_tab(&self, exercise: &Exercise) -> Option<usize> {
        self.benches.iter().position(|bench| bench.exercise.as_ref().is_some_and(|other| other.id == exercise.id))
    }

    /// Brings the answer to a code exercise into the editor.
    pub(super) fn write_answer(&mut self, exercise: &Arc<Exercise>) -> Option<&mut Bench> {
        match self.answer_tab(exercise) {
            Some(tab) => self.choose_tab(tab),
            None => {
                let bench = Bench::answer(exercise, &mut self.progress)?;
                self.add_tab(bench);
            }
        }
        self.progress.update(|results| results.move_to(&exercise.id));
        self.benches.get_mut(self.tab)
    }

    fn answer_text(&mut self, exercise: &Exercise) -> String {
        match (self.answer_tab(exercise), exercise.code()) {
            (Some(tab), _) => self.benches[tab].text.clone(),
            (None, Some(code)) => {
                self.progress.text(&answer_file(&exercise.id, true)).unwrap_or_else(|| code.starter.clone())
            }
            (None, None) => self.card(exercise).answer.clone(),
        }
    }

    pub(super) fn work_on(&mut self, exercise: &Arc<Exercise>, work: Work) {
        let id = &exercise.id;
        // These need a verdict's case and definitions, and the answer may have changed since it passed.
        let needs_verdict = matches!(work, Work::PlayGame | Work::Solution) && self.progress.results.record(id).passed;
        if needs_verdict && self.card(exercise).then.take().is_none() {
            self.check(exercise);
            return self.card(exercise).then = Some(work);
        }
        match (work, exercise.code()) {
            (Work::Write, _) => self.write_answer(exercise).into_iter().for_each(|bench| bench.look.wants_focus = true),
            (Work::Check, _) => self.check(exercise),
            (Work::Hint, _) => self.progress.update(|results| results.record_mut(id).hints += 1),
            (Work::Redo, code) => {
                *self.card(exercise) = Card { is_redoing: true, ..Card::default() };
                if let Some(code) = code {
                    self.keep_edits();
                    self.progress.keep_aside(&answer_file(id, true));
                    self.write_answer(exercise).into_iter().for_each(|bench| bench.edit(code.starter.clone()));
                }
            }
            (Work::Solution, code) => {
                self.progress.update(|results| {
                    let record = results.record_mut(id);
                    *(if record.passed { &mut record.compared } else { &mut record.used_solution }) = true;
                });
                self.card(exercise).shows_key = true;
                code.into_iter().for_each(|code| self.compare_with_solution(exercise, code));
            }
            (Work::StepCase, Some(code)) => self.step_case(exercise, code),
            (Work::PlayGame, Some(code)) => self.play_game(exercise, code),
            (Work::StepCase | Work::PlayGame, None) => {}
        }
    }

    fn check(&mut self, exercise: &Arc<Exercise>) {
        self.keep_edits();
        let answer = self.answer_text(exercise);
        if exercise.code().is_none() {
            self.progress.save_text(&answer_file(&exercise.id, false), Some(&answer));
        }
        let judged = exercise.clone();
        let task = Task::start(&self.wake, move |watch| check::judge(&judged, &answer, watch));
        let card = self.card(exercise);
        (card.checking, card.then) = (Some(task), None);
        self.program_in_front = false;
    }

    pub(super) fn collect_verdicts(&mut self) {
        for (id, card) in &mut self.cards {
            card.key = Task::finish(&mut card.finding_key).or(card.key.take());
            let Some(verdict) = Task::finish(&mut card.checking) else { continue };
            self.progress.update(|results| {
                let record = results.record_mut(id);
                record.failures +=
                    u32::from(!record.passed && matches!(verdict.judgement(), Judgement::Failed | Judgement::Timeout));
                record.passed |= verdict.passed();
                record.redone |= verdict.passed() && card.is_redoing;
            });
            let next = self.course.exercise(id).cloned().zip(card.then);
            self.actions.extend(next.map(|(exercise, work)| Action::Exercise(exercise, work)));
            card.is_redoing &= !verdict.passed();
            (card.verdict, card.fresh_for) = (Some(verdict), 3);
        }
    }

    /// An answer or the solution, ready to run on the case of the last verdict.
    fn on_case(&mut self, exercise: &Exercise, code: &Code, title: String, source: Option<&str>) -> Bench {
        let answer = self.answer_text(exercise);
        let verdict = self.card(exercise).verdict.clone();
        let (case, definitions) = verdict.map(|verdict| (verdict.case, verdict.definitions)).unwrap_or_default();
        let definitions = definitions.filter(|_| case.is_some() && code.function.is_some()).unwrap_or(answer);
        Bench::fixed(
            title,
            code.plan_for(source.unwrap_or(&definitions), &case.unwrap_or_default()),
            exercise.views.clone(),
        )
    }

    fn step_case(&mut self, exercise: &Arc<Exercise>, code: &Code) {
        let mut bench = self.on_case(exercise, code, t!("tab-case"), None);
        // An endless case is shown from its start, since a line is sought only in a whole run.
        let verdict = self.card(exercise).verdict.as_ref().filter(|verdict| verdict.judgement() != Judgement::Timeout);
        let ends_in_call =
            verdict.and_then(|verdict| verdict.case.as_ref()).is_some_and(|case| !case.script.is_empty());
        let call = Landing::Visit { frame: 0, line: bench.text.lines().count() as u32, nth: 0 };
        bench.run_script(if ends_in_call { call } else { Landing::Start }, &self.wake);
        self.write_answer(exercise);
        self.add_tab(bench);
    }

    fn compare_with_solution(&mut self, exercise: &Exercise, code: &Code) {
        let sides = [
            self.on_case(exercise, code, t!("compare-answer"), None),
            self.on_case(exercise, code, t!("compare-solution"), Some(&code.solution)),
        ];
        (self.comparison, self.program_in_front) = (Some(Comparison::new(sides, &self.wake)), true);
    }

    fn play_game(&mut self, exercise: &Arc<Exercise>, code: &Code) {
        let Some(definitions) = self
            .card(exercise)
            .verdict
            .as_ref()
            .filter(|verdict| verdict.passed())
            .and_then(|verdict| verdict.definitions.clone())
        else {
            return;
        };
        let Some(chapter) = self.course.chapter(&exercise.id) else { return };
        let Some((plan, page)) = chapter.game_with(code, &definitions).zip(chapter.game_page()) else { return };
        let mut bench = Bench::fixed(t!("tab-game"), plan, page.views.clone());
        bench.start(Inputs::fresh(), Motion::Following(0), &self.wake);
        self.context.memory_mut(|memory| memory.stop_text_input());
        self.add_tab(bench);
    }
}
