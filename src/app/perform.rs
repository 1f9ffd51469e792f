//! Carries out actions and commands.

use std::sync::Arc;

use eframe::egui::ViewportCommand;

use super::command::{Action, Command, Work};
use super::navigate::Target;
use super::panels::dialogs::Dialog;
use super::state::bench::Bench;
use super::state::comparison::Comparison;
use super::state::stepper::{Landing, Motion, Stepper, Stride};
use super::state::task::Wake;
use super::{App, Presenting, Screen};
use crate::course::Exercise;
use crate::progress::ThemeName;
use crate::recording::{Direction, Outcome};
use crate::runner::Plan;
use crate::words::t;

pub const SPEEDS: [f32; 8] = [0.5, 1.0, 2.0, 4.0, 10.0, 30.0, 100.0, 1000.0];

impl App {
    pub(super) fn perform(&mut self, action: Action) {
        let wake = self.wake.clone();
        match action {
            Action::Command(command) => self.command(command),
            Action::Open(id) => self.open(Target::Id(id)),
            Action::OpenPath(path) => self.use_path(Command::OpenFile, &path),
            Action::Step(step) => self.with_stepper(|stepper| stepper.go_to(step)),
            Action::Scrub(step) => self.with_stepper(|stepper| stepper.scrub(step)),
            Action::Type(line) => self.with_stepper(|stepper| stepper.type_line(line)),
            Action::Gestures(gestures) => {
                self.with_stepper(|stepper| stepper.run.feed(|shared| shared.gestures.extend(gestures)))
            }
            Action::GoOnUnrecorded => self.with_stepper(Stepper::go_on_unrecorded),
            Action::Moment(moment) => {
                self.choose_tab(0);
                self.bench().into_iter().for_each(|bench| bench.show_moment(moment.clone(), &wake));
            }
            Action::Tab(tab) => self.choose_tab(tab),
            Action::CloseTab(tab) => {
                self.keep_edits();
                self.benches.truncate(tab);
                self.choose_tab(tab);
                if self.benches.is_empty() {
                    self.screen = Screen::Class;
                }
            }
            Action::Show(mut bench) => {
                if !matches!(self.screen, Screen::Page(_)) {
                    self.show_screen(Screen::Playground);
                }
                bench.run_script(Landing::Start, &wake);
                self.add_tab(*bench);
            }
            Action::Exercise(exercise, work) => self.work_on(&exercise, work),
            Action::CloseComparison => self.comparison = None,
        }
    }

    fn with_stepper(&mut self, act: impl FnOnce(&mut Stepper)) {
        if let Some(stepper) = self.bench().and_then(|bench| bench.stepper.as_mut()) {
            act(stepper);
        }
    }

    fn command(&mut self, command: Command) {
        // Any key ends a blank screen, and a step answers the class's question; neither does more.
        if self.presenting.as_mut().is_some_and(|presenting| std::mem::take(&mut presenting.blank)) {
            return;
        }
        if command == Command::Stride(Stride::Step, Direction::Forward) && std::mem::take(&mut self.asking) {
            return;
        }
        let has_program = self.bench().is_some();
        match command {
            Command::Home => self.show_screen(Screen::Home),
            Command::Playground => self.open(Target::Scratch),
            Command::TurnPage(direction) => {
                self.actions.extend(self.neighbour(direction).map(|page| Action::Open(page.id.clone())))
            }
            Command::Contents => self.dialog = Some(Dialog::Contents { chapter: None }),
            Command::Palette | Command::Search => self.dialog = Some(Dialog::palette(command == Command::Search)),
            Command::Glossary => self.dialog = Some(Dialog::Glossary),
            Command::Shortcuts => self.dialog = Some(Dialog::Shortcuts),
            Command::Condition if has_program => self.dialog = Some(Dialog::Conditions(String::new())),
            Command::Bookmark if has_program => self.dialog = Some(Dialog::Bookmarks(String::new())),
            Command::Check => {
                let is_being_typed =
                    |exercise: &&Arc<Exercise>| self.cards.get(&exercise.id).is_some_and(|card| card.has_keyboard);
                let question = if let Screen::Page(page) = &self.screen {
                    page.exercises.iter().find(is_being_typed).cloned()
                } else {
                    None
                };
                let exercise = question.or_else(|| self.benches.iter().find_map(|bench| bench.exercise.clone()));
                self.actions.extend(exercise.map(|exercise| Action::Exercise(exercise, Work::Check)));
            }
            Command::Present if has_program || self.presenting.is_some() => self.present(),
            Command::Blank => self.presenting.iter_mut().for_each(|presenting| presenting.blank = true),
            Command::Ask => self.asking = !self.asking && has_program,
            Command::Enlarge => self.enlarged = !self.enlarged && has_program,
            Command::Pin | Command::Compare => self.compare(command),
            Command::Difference => self.comparison.iter_mut().for_each(Comparison::go_to_difference),
            Command::BuiltInCourse => self.open_course(None),
            Command::Theme
            | Command::ReducedMotion
            | Command::Faster
            | Command::Slower
            | Command::ZoomIn
            | Command::ZoomOut
            | Command::ZoomReset => self.adjust(command),
            Command::Save | Command::SaveAs | Command::SaveReplay | Command::SavePicture if !has_program => {
                self.notices.tell(t!("notice-no-program"))
            }
            Command::OpenFile
            | Command::Save
            | Command::SaveAs
            | Command::SaveReplay
            | Command::SavePicture
            | Command::ExportWork
            | Command::ImportWork
            | Command::OpenCourse
            | Command::CheckClass => self.ask_for_path(command),
            _ => {
                if matches!(command, Command::Run | Command::PauseOrResume | Command::Stride(..)) {
                    // The keys now belong to the game, or to stepping.
                    self.context.memory_mut(|memory| memory.stop_text_input());
                    self.program_in_front = true;
                }
                let (wake, is_compared) = (self.wake.clone(), self.comparison.is_some());
                let would_change_inputs = matches!(command, Command::Run | Command::PauseOrResume);
                if let Some(bench) = self.bench().filter(|_| !(is_compared && would_change_inputs)) {
                    operate(bench, command, &wake);
                }
            }
        }
    }

    fn adjust(&mut self, command: Command) {
        let settings = &mut self.settings;
        let theme = self.presenting.as_mut().map_or(&mut settings.theme, |presenting| &mut presenting.theme);
        match command {
            Command::Theme => {
                *theme = match theme {
                    ThemeName::Light => ThemeName::Dark,
                    ThemeName::Dark => ThemeName::Contrast,
                    ThemeName::Contrast => ThemeName::Light,
                }
            }
            Command::ReducedMotion => {
                settings.reduced_motion = !settings.reduced_motion;
                self.notices.tell(if settings.reduced_motion {
                    t!("notice-motion-off")
                } else {
                    t!("notice-motion-on")
                });
            }
            Command::Faster => {
                settings.speed = SPEEDS.into_iter().find(|&speed| speed > settings.speed).unwrap_or(settings.speed)
            }
            Command::Slower => {
                settings.speed = SPEEDS.into_iter().rfind(|&speed| speed < settings.speed).unwrap_or(settings.speed)
            }
            Command::ZoomIn => settings.zoom = ((settings.zoom * 10.0).round() / 10.0 + 0.1).min(3.0),
            Command::ZoomOut => settings.zoom = ((settings.zoom * 10.0).round() / 10.0 - 0.1).max(0.5),
            _ => settings.zoom = 1.0,
        }
        self.settings.save(&self.home, &mut self.progress.problems);
        self.apply_settings();
    }

    fn present(&mut self) {
        self.presenting = self.presenting.is_none().then_some(Presenting { theme: ThemeName::Contrast, blank: false });
        self.context.memory_mut(|memory| memory.stop_text_input());
        self.context.send_viewport_cmd(ViewportCommand::Fullscreen(self.presenting.is_some()));
        self.apply_settings();
    }

    /// Compares the program with the pinned one, or else with its original.
    fn compare(&mut self, command: Command) {
        if self.comparison.take().is_some() {
            return;
        }
        let Some(bench) = self.benches.get(self.tab) else { return };
        let current = bench.plan_with(bench.inputs());
        if command == Command::Pin {
            self.notices.tell(t!("notice-pinned", name = bench.title.as_str()));
            self.pinned = Some((bench.title.clone(), current));
            return;
        }
        let (title, other) = match self.pinned.take() {
            Some((title, plan)) => (t!("compare-pinned", name = title), plan),
            None if bench.is_original() => return self.notices.tell(t!("notice-nothing-to-compare")),
            None => (t!("compare-original"), bench.plan.clone()),
        };
        let other = Plan { inputs: current.inputs.clone(), ..other };
        let sides = [(title, other), (bench.title.clone(), current)]
            .map(|(title, plan)| Bench::fixed(title, plan, bench.views.clone()));
        self.comparison = Some(Comparison::new(sides, &self.wake));
    }
}

/// The commands that concern one program.
fn operate(bench: &mut Bench, command: Command, wake: &Wake) {
    let is_live = bench.stepper.as_ref().is_some_and(|stepper| stepper.is_live(&stepper.run.lock()));
    match command {
        Command::Run => return bench.run(wake),
        Command::Replay => return bench.replay_edited(wake),
        Command::PauseOrResume if !is_live => return bench.resume(wake),
        Command::Breakpoint => return bench.stops.toggle(bench.look.caret.max(1)),
        Command::Comment => return bench.look.wants_comment = true,
        Command::Reset => return bench.edit(bench.plan.program.text().to_owned()),
        Command::SetUp => bench.look.unfolded = !bench.look.unfolded,
        Command::Stop => {}
        // Steps of an older text would light the wrong lines.
        _ if bench.is_stale() || bench.stepper.is_none() => return bench.replay_edited(wake),
        _ => {}
    }
    let Some(stepper) = &mut bench.stepper else { return };
    let cursor = stepper.cursor;
    match command {
        Command::Stop => stepper.run.stop(Outcome::Stopped),
        Command::SetUp => stepper.skip_set_up(!bench.look.unfolded),
        Command::Stride(stride, direction) => stepper.stride(stride, direction),
        Command::ToStop(direction) => stepper.seek_stop(direction),
        Command::PauseOrResume => stepper.run.feed(|shared| shared.paused = true),
        Command::Play if matches!(stepper.motion, Motion::Playing(_)) => stepper.go_to(cursor),
        Command::Play => {
            let shared = stepper.run.lock();
            let is_over = cursor == shared.recording.end() && shared.recording.ending.is_some();
            let from = stepper.first_step(&shared.recording).filter(|_| is_over).unwrap_or(cursor);
            drop(shared);
            stepper.go_to(from);
            stepper.motion = Motion::Playing(if is_over { 0.0 } else { 0.9 });
        }
        Command::ToCaret(direction) => {
            let found = stepper
                .run
                .lock()
                .recording
                .reach(cursor, direction, |site| site.file == 0 && site.line == bench.look.caret);
            stepper.go_to(found.unwrap_or(cursor));
        }
        Command::ToBookmark(direction) => {
            let steps = bench.bookmarks.iter().map(|bookmark| bookmark.step);
            let found = if direction == Direction::Forward {
                steps.filter(|&step| step > cursor).min()
            } else {
                steps.filter(|&step| step < cursor).max()
            };
            stepper.go_to(found.unwrap_or(cursor));
        }
        _ => {}
    }
}
