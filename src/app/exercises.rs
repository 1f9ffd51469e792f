//! Checks answers, and opens failing cases, solutions and games.

use std::sync::Arc;

use super::App;
use super::command::{Action, Work};
use super::state::bench::Bench;
use super::state::card::Card;
use super::state::comparison::Comparison;
use super::state::document::Document;
use super::state::manner::Half;
use super::state::panes::Wish;
use super::state::stepper::Landing;
use super::state::task::Task;
use crate::check;
use crate::course::{Code, Exercise};
use crate::protocol::{Case, Judgement};
use crate::words::{Said, t};

impl App {
    fn card(&mut self, exercise: &Exercise) -> &mut Card {
        self.cards.entry(exercise.id.clone()).or_insert_with(|| Card::new(exercise, &mut self.progress))
    }

    fn answer_tab(&self, exercise: &Exercise) -> Option<usize> {
        self.benches.iter().position(|bench| bench.exercise().is_some_and(|other| other.id == exercise.id))
    }

    /// Brings the answer to a code exercise into the editor.
    pub(super) fn write_answer(&mut self, exercise: &Arc<Exercise>) {
        // In a test, it may build on the answer that is open now.
        self.keep_edits();
        if let Some(tab) = self.answer_tab(exercise) {
            self.choose_tab(tab);
        } else if let Some(bench) = Bench::answer(exercise, &mut self.progress) {
            self.add_tab(bench);
        } else {
            return;
        }
        self.progress.update(|results| results.move_to(&exercise.id));
        self.manner.show_exercise(Some(exercise.id.clone()));
    }

    /// Goes through the page's exercises, and after the last back to its program alone.
    pub(super) fn show_next_exercise(&mut self) {
        let Some(page) = self.screen.page().cloned() else { return };
        let shown = page.exercises.iter().position(|exercise| Some(exercise.id.as_str()) == self.manner.exercise());
        let next = page.exercises.get(shown.map_or(0, |index| index + 1));
        self.choose_tab(0);
        self.manner.show_exercise(next.map(|exercise| exercise.id.clone()));
        self.sought = next.map(|exercise| exercise.id.clone());
        if let Some(exercise) = next {
            self.write_answer(exercise);
        }
    }

    /// The exercise that is open in the editor, with its failing case, when that is on the stage.
    pub(super) fn staged_case(&self) -> Option<(&str, Case)> {
        let bench = self.benches.get(self.tab).filter(|bench| bench.panes.pictures.shows_verdict)?;
        let exercise = bench.exercise()?;
        let verdict = self.cards.get(&exercise.id)?.verdict.as_ref().filter(|verdict| !verdict.passed())?;
        Some((&exercise.id, verdict.translated(exercise).case.filter(Case::has_picture)?))
    }

    fn answer_text(&mut self, exercise: &Exercise) -> String {
        match (self.answer_tab(exercise), exercise.code()) {
            (Some(tab), _) => self.benches[tab].text().to_owned(),
            (None, Some(_)) => Document::answer(exercise, &mut self.progress).text().to_owned(),
            (None, None) => self.card(exercise).answer().to_owned(),
        }
    }

    pub(super) fn work_on(&mut self, exercise: &Arc<Exercise>, work: Work) {
        let id = &exercise.id;
        if exercise.is_sealed && work != Work::Write {
            return self.keep_edits();
        }
        // These need a verdict's case and definitions, and the answer may have changed since it passed.
        let needs_verdict =
            matches!(work, Work::PlayGame | Work::Solution) && self.progress.results().record(id).passed;
        if needs_verdict && self.card(exercise).then.take().is_none() {
            self.check(exercise);
            return self.card(exercise).then = Some(work);
        }
        match (work, exercise.code()) {
            (Work::Write, _) => {
                self.write_answer(exercise);
                if let Some(tab) = self.answer_tab(exercise) {
                    self.benches[tab].show_main();
                    self.benches[tab].panes.editor.wishes.push(Wish::Placeholder);
                }
            }
            (Work::Check, _) => self.check(exercise),
            (Work::Hint, _) => self.progress.update(|results| results.record_mut(id).hints += 1),
            (Work::Redo, _) => self.start_again(exercise),
            (Work::Solution, code) => {
                self.progress.update(|results| {
                    let record = results.record_mut(id);
                    record.compared |= record.passed;
                    record.used_solution |= !record.passed;
                });
                self.card(exercise).shows_key = true;
                if let Some(code) = code {
                    self.compare_with_solution(exercise, code);
                }
            }
            (Work::StepCase, Some(code)) => self.step_case(exercise, code),
            (Work::PlayGame, Some(code)) => self.play_game(exercise, code),
            (Work::StepCase | Work::PlayGame, None) => {}
        }
    }

    fn start_again(&mut self, exercise: &Arc<Exercise>) {
        let mut answer = self.card(exercise).answer.take();
        if let Some(answer) = &mut answer {
            answer.replace(String::new(), &mut self.progress);
        }
        *self.card(exercise) = Card { answer, is_redoing: true, ..Card::default() };
        self.write_answer(exercise);
        if let Some(tab) = self.answer_tab(exercise) {
            self.benches[tab].show_main();
            self.benches[tab].reset(&mut self.progress);
        }
    }

    fn check(&mut self, exercise: &Arc<Exercise>) {
        self.keep_edits();
        let answer = self.answer_text(exercise);
        let judged = exercise.clone();
        let task = Task::start(&self.wake, move |watch| check::judge(&judged, &answer, watch));
        let card = self.card(exercise);
        card.checking = Some(task);
        card.then = None;
        self.manner.bring_to_front(Half::Lesson);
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
            // Someone who has gone back to typing no longer wants the editor swapped for something else.
            if self.context.text_edit_focused() {
                card.then = None;
            }
            let next = self.course.exercise(id).cloned().zip(card.then);
            self.actions.extend(next.map(|(exercise, work)| Action::Exercise(exercise, work)));
            card.is_redoing &= !verdict.passed();
            card.verdict = Some(verdict);
            card.fresh_for = 3;
            for bench in self.benches.iter_mut().filter(|bench| bench.exercise().is_some_and(|it| it.id == *id)) {
                bench.panes.pictures.shows_verdict = true;
            }
        }
    }

    /// An answer or the solution, ready to run on the case of the last verdict.
    fn on_case(&mut self, exercise: &Exercise, code: &Code, title: Said, source: Option<&str>) -> Bench {
        let answer = self.answer_text(exercise);
        let verdict = self.card(exercise).verdict.clone();
        let (case, definitions) = verdict.map(|verdict| (verdict.case, verdict.definitions)).unwrap_or_default();
        let definitions = definitions.filter(|_| case.is_some() && code.function.is_some()).unwrap_or(answer);
        Bench::fixed(
            title,
            code.plan_for(source.unwrap_or(&definitions), &case.unwrap_or_default()),
            exercise.views.clone(),
            &mut self.progress,
        )
    }

    fn step_case(&mut self, exercise: &Arc<Exercise>, code: &Code) {
        let mut bench = self.on_case(exercise, code, Said::new(|| t!("tab-case")), None);
        let landing = Landing::at_case(self.card(exercise).verdict.as_ref(), bench.text());
        bench.run_script(Some(landing), &self.wake);
        self.write_answer(exercise);
        self.add_tab(bench);
    }

    fn compare_with_solution(&mut self, exercise: &Exercise, code: &Code) {
        let sides = [
            self.on_case(exercise, code, Said::new(|| t!("compare-answer")), None),
            self.on_case(exercise, code, Said::new(|| t!("compare-solution")), Some(&code.solution)),
        ];
        self.comparison = Some(Comparison::new(sides, &self.wake));
        self.manner.bring_to_front(Half::Program);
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
        let mut bench = Bench::fixed(Said::new(|| t!("tab-game")), plan, page.views.clone(), &mut self.progress);
        bench.run(&self.wake);
        self.context.memory_mut(|memory| memory.stop_text_input());
        self.add_tab(bench);
    }
}
