//! Carries out actions and commands. Each is named here, so a new one cannot be forgotten.

use eframe::egui::ViewportCommand;

use super::command::{Action, Command, Setting, Work};
use super::navigate::Target;
use super::panels::contents::Contents;
use super::panels::dialogs::Dialog;
use super::panels::licences::Licences;
use super::panels::palette::Palette;
use super::state::bench::Bench;
use super::state::comparison::Comparison;
use super::state::document::Document;
use super::state::editing::Edit;
use super::state::manner::Half;
use super::state::panes::{Bar, Wish};
use super::state::stepper::{Stepper, Stride};
use super::state::stops::Condition;
use super::state::task::Wake;
use super::state::watch::Watch;
use super::{App, Screen};
use crate::plan::{Inputs, Plan};
use crate::recording::Direction;
use crate::words::{Said, t};

const SPEEDS: [f32; 8] = [0.5, 1.0, 2.0, 4.0, 10.0, 30.0, 100.0, 1000.0];

impl App {
    pub(super) fn perform(&mut self, action: Action) {
        match action {
            Action::Command(command) => self.command(command),
            Action::Open(id) => self.open(Target::Id(id)),
            Action::UsePath(errand, path) => self.use_path(errand, &path),
            Action::ExportInto(folder) => self.export(&folder),
            Action::Step(step) => self.with_stepper(|stepper| stepper.go_to(step)),
            Action::Scrub(step) => self.with_stepper(|stepper| stepper.scrub(step)),
            Action::Bookmark(index) => self.with_bench(|bench, wake| bench.go_to_bookmark(index, wake)),
            Action::Type(line) => self.with_stepper(|stepper| stepper.type_line(Some(line))),
            Action::Gestures(gestures) => self.with_stepper(|stepper| stepper.run().press(gestures)),
            Action::GoOnUnrecorded => self.with_stepper(Stepper::go_on_unrecorded),
            Action::Moment(moment) => self.show_moment(moment),
            Action::Why(question) => self.ask_why(Some(question)),
            Action::CloseWhy => self.with_bench(|bench, _| bench.panes.chain = None),
            Action::Prompt(text, frame) => self.open_prompt(Some((text, frame))),
            Action::ClosePrompt => self.prompt.close(),
            Action::Watch(text) => self.with_bench(|bench, _| {
                bench.watches.retain(|watch| watch.text != text);
                bench.watches.push(Watch::new(&text, false));
            }),
            Action::StopWhen(text) => {
                self.with_bench(|bench, _| bench.stops_mut().conditions.extend(Condition::parse(&format!("({text})"))))
            }
            Action::WhatIf(alteration) => self.what_if(alteration),
            Action::Tab(tab) => self.choose_tab(tab),
            Action::CloseTab(tab) => self.close_tab(tab),
            Action::Front(half) => self.manner.bring_to_front(half),
            Action::Show { title, plan, views } => {
                let mut bench = Bench::fixed(title, *plan, views, &mut self.progress);
                bench.run_script(None, &self.wake);
                self.show_alone(bench);
            }
            Action::Answer { student, exercise, mark } => self.show_answer(student, &exercise, &mark),
            Action::Name(name, hands_in) => self.take_name(name, hands_in),
            Action::Added(folder, id) => {
                let outcome = self.show_new_exercise(&folder, id);
                self.notices.warn_of(outcome);
            }
            Action::Exercise(exercise, work) => self.work_on(&exercise, work),
            Action::File(work) => self.work_on_file(work),
            Action::Create(starter, folder) => {
                let outcome = self.create_project(&starter, &folder);
                self.notices.warn_of(outcome);
            }
            Action::CloseComparison => self.comparison = None,
            Action::Settle(settlement) => self.settle(settlement),
            Action::Restore(text) => {
                if let Some(bench) = self.benches.get_mut(self.tab) {
                    bench.change_document(|document| document.replace(text, &mut self.progress));
                }
            }
            Action::SaveAndClose => self.save_and_close(),
            Action::CloseAnyway => self.close_anyway(),
        }
    }

    fn command(&mut self, command: Command) {
        // Any key ends a blank screen, and a step answers the class's question; neither does more.
        if self.manner.is_blank() {
            return self.manner.set_blank(false);
        }
        if command == Command::Stride(Stride::Step, Direction::Forward) && self.manner.reveal() {
            return;
        }
        let has_program = self.bench().is_some();
        match command {
            Command::Run => self.run(),
            Command::PauseOrResume => self.pause_or_resume(),
            Command::Replay => self.with_bench(Bench::replay_edited),
            Command::Stop => self.with_bench(|bench, _| {
                bench.stop();
                bench.panes.pictures.is_spread = false;
            }),
            Command::Stride(stride, direction) => {
                self.leave_editor();
                self.travel(|stepper| stepper.stride(stride, direction));
            }
            Command::ToStop(direction) => self.travel(|stepper| stepper.seek_stop(direction)),
            Command::ToCaret(direction) => {
                let (file, line) = self.bench().map(|bench| bench.caret()).unwrap_or_default();
                self.travel(|stepper| stepper.go_to_line(&file, line, direction));
            }
            Command::ToBookmark(direction) => {
                let bookmarks = self.bench().into_iter().flat_map(|bench| bench.bookmarks().here());
                let steps: Vec<_> = bookmarks.map(|bookmark| bookmark.step).collect();
                self.travel(|stepper| stepper.go_to_nearest(&steps, direction));
            }
            Command::Play => self.travel(Stepper::play_or_pause),
            Command::Breakpoint => self.with_bench(|bench, _| {
                let (file, line) = bench.caret();
                bench.stops_mut().toggle(&file, line);
            }),
            Command::Comment => self.with_bench(|bench, _| bench.panes.editor.wishes.push(Wish::Edit(Edit::Comment))),
            Command::Find => self.find(false),
            Command::Replace => self.find(true),
            Command::GoToLine => self.with_editor(|bench| bench.panes.editor.bar = Some(Bar::Line(String::new()))),
            Command::Definition => self.go_to_definition(),
            Command::Complete => self.complete(),
            Command::Reference => self.open_reference(),
            Command::EndInput => self.with_stepper(|stepper| stepper.type_line(None)),
            Command::NewProject => self.begin_project(),
            Command::NewFile => self.begin_file(),
            Command::Files => self.with_editor(|bench| bench.panes.files.is_open ^= true),
            Command::NextFile(direction) => self.show_next_file(direction),
            Command::CloseFile => self.with_editor(|bench| bench.close_file(&bench.caret().0)),
            Command::EarlierFiles => self.list_earlier_files(),
            Command::CoursePicture => self.list_course_pictures(),
            Command::SetUp => self.with_bench(|bench, _| bench.toggle_set_up()),
            Command::Reset => self.reset(),
            Command::Check => self.check_what_is_open(),
            Command::Condition => self.dialog = has_program.then(|| Dialog::Conditions(String::new())),
            Command::Bookmark => self.dialog = has_program.then(|| Dialog::Bookmarks(String::new())),
            Command::Why => self.ask_why(None),
            Command::Prompt => self.open_prompt(None),
            Command::Versions => {
                let bench = self.benches.get(self.tab);
                self.dialog = bench.map(|bench| Dialog::Versions(self.progress.versions(bench.shown().slot())));
            }
            Command::Home => self.show_screen(Screen::Home),
            Command::Playground => self.open(Target::Playground),
            Command::TurnPage(direction) => {
                let next = self.screen.page().and_then(|page| self.course.beside(page, direction));
                self.actions.extend(next.map(|page| Action::Open(page.id.clone())));
            }
            Command::Contents => {
                self.dialog = Some(Dialog::Contents(Contents::at(&self.course, self.screen.page().map(|page| &**page))))
            }
            Command::Palette => self.dialog = Some(Dialog::Palette(Palette::of_commands())),
            Command::Search => self.dialog = Some(Dialog::Palette(Palette::of_course())),
            Command::Glossary => self.dialog = Some(Dialog::Glossary),
            Command::Shortcuts => self.dialog = Some(Dialog::Shortcuts),
            Command::Present => {
                if has_program || self.screen.page().is_some() || self.manner.is_presenting() {
                    self.present();
                }
            }
            Command::Blank => self.manner.set_blank(true),
            Command::Ask => {
                if has_program {
                    self.manner.toggle_asking();
                }
            }
            Command::Table => self.with_bench(|bench, _| bench.toggle_table()),
            Command::NextExercise => self.show_next_exercise(),
            Command::Enlarge => self.manner.set_enlarged(has_program && !self.manner.is_enlarged()),
            Command::Pin => self.pin(),
            Command::Compare => self.compare(),
            Command::Difference => {
                if let Some(comparison) = &mut self.comparison {
                    comparison.go_to_difference();
                }
            }
            Command::BuiltInCourse => {
                let outcome = self.open_course(None);
                self.notices.warn_of(outcome);
            }
            Command::ChangeName => self.dialog = Some(Dialog::Name(self.settings.student.clone(), false)),
            Command::Class => self.show_screen(Screen::Class),
            Command::MakeExercise => self.begin_exercise(),
            Command::Notes => {
                self.shows_notes ^= true;
                self.notices.tell(if self.shows_notes { t!("notice-notes-on") } else { t!("notice-notes-off") });
            }
            Command::Licences => self.dialog = Some(Dialog::Licences(Licences::new())),
            Command::Save => self.save(),
            Command::Choose(errand) => self.ask_for_path(errand),
            Command::Adjust(setting) => self.adjust(setting),
            Command::Speak(language) => self.speak(Some(language)),
            Command::SystemLanguage => self.speak(None),
        }
    }

    pub(super) fn with_bench(&mut self, act: impl FnOnce(&mut Bench, &Wake)) {
        let wake = self.wake.clone();
        if let Some(bench) = self.bench() {
            act(bench, &wake);
        }
    }

    fn with_stepper(&mut self, act: impl FnOnce(&mut Stepper)) {
        if let Some(stepper) = self.stepper() {
            act(stepper);
        }
    }

    /// Moves through the run. Steps of an older text would light the wrong lines, so an edit is run first.
    fn travel(&mut self, act: impl FnOnce(&mut Stepper)) {
        self.manner.hide_again();
        self.with_bench(|bench, wake| {
            let is_stale = bench.is_stale();
            match bench.stepper_mut() {
                Some(stepper) if !is_stale => act(stepper),
                _ => bench.replay_edited(wake),
            }
        });
    }

    /// The keys now belong to the game, or to stepping.
    fn leave_editor(&mut self) {
        self.context.memory_mut(|memory| memory.stop_text_input());
        self.manner.bring_to_front(Half::Program);
    }

    /// Runs that are being compared keep their inputs.
    fn run(&mut self) {
        self.leave_editor();
        if self.comparison.is_none() {
            let Some(bench) = self.benches.get_mut(self.tab) else { return };
            bench.stop();
            bench.look_outside(&mut self.progress);
            bench.run(&self.wake);
        }
    }

    fn pause_or_resume(&mut self) {
        self.leave_editor();
        if self.is_game_live() {
            self.with_stepper(|stepper| stepper.run().pause());
        } else if self.comparison.is_none() {
            self.with_bench(|bench, wake| {
                // A prompt that is waiting takes the keyboard again.
                bench.panes.console.followed = None;
                bench.resume(wake);
            });
        }
    }

    fn check_what_is_open(&mut self) {
        let mut exercises = self.screen.page().into_iter().flat_map(|page| &page.exercises);
        let being_typed = exercises.find(|exercise| self.cards.get(&exercise.id).is_some_and(|card| card.has_keyboard));
        if let Some(exercise) = being_typed.or_else(|| self.benches.iter().find_map(Bench::exercise)) {
            self.actions.push(Action::Exercise(exercise.clone(), Work::Check));
        }
    }

    fn adjust(&mut self, setting: Setting) {
        let settings = &mut self.settings;
        let zoom = (settings.zoom * 10.0).round() / 10.0;
        let now = settings.speed;
        match setting {
            Setting::Theme => self.manner.next_theme(&mut settings.theme),
            Setting::ReducedMotion => {
                settings.reduced_motion = !settings.reduced_motion;
                let news = if settings.reduced_motion { t!("notice-motion-off") } else { t!("notice-motion-on") };
                self.notices.tell(news);
            }
            Setting::Faster => settings.speed = SPEEDS.into_iter().find(|&speed| speed > now).unwrap_or(now),
            Setting::Slower => settings.speed = SPEEDS.into_iter().rfind(|&speed| speed < now).unwrap_or(now),
            Setting::ZoomIn => settings.zoom = (zoom + 0.1).min(3.0),
            Setting::ZoomOut => settings.zoom = (zoom - 0.1).max(0.5),
            Setting::NormalSize => settings.zoom = 1.0,
        }
        self.save_settings();
        self.apply_settings();
    }

    pub(super) fn save_settings(&mut self) {
        let mut problems = Vec::new();
        self.settings.save(&self.home, &mut problems);
        self.notices.warn_all(problems);
    }

    fn present(&mut self) {
        self.manner.toggle_presenting();
        let open = self.benches.get(self.tab).and_then(Bench::exercise);
        self.manner.show_exercise(open.map(|exercise| exercise.id.clone()));
        self.context.memory_mut(|memory| memory.stop_text_input());
        self.context.send_viewport_cmd(ViewportCommand::Fullscreen(self.manner.is_presenting()));
        self.apply_settings();
    }

    fn pin(&mut self) {
        if self.comparison.take().is_none()
            && let Some(bench) = self.benches.get(self.tab)
        {
            self.notices.tell(t!("notice-pinned", name = bench.title()));
            self.pinned = Some((bench.title(), bench.second_plan(bench.inputs())));
        }
    }

    /// Compares the program with the pinned one, or else with its original.
    fn compare(&mut self) {
        if self.comparison.take().is_some() {
            return;
        }
        let Some(bench) = self.benches.get(self.tab) else { return };
        let own = bench.second_plan(bench.inputs());
        let inputs = Inputs { changes: Vec::new(), ..own.inputs.clone() };
        let original = Said::new(|| t!("compare-original"));
        let other = match self.pinned.take() {
            Some((title, plan)) => {
                (Said::quoting(title, |name| t!("compare-pinned", name = name)), Plan { inputs, ..plan })
            }
            None if !own.inputs.changes.is_empty() => (original, Plan { inputs, ..own.clone() }),
            None if bench.project().documents().any(Document::is_edited) => {
                (original, bench.project().without_edits(Plan { inputs, ..own.clone() }))
            }
            None => return self.notices.tell(t!("notice-nothing-to-compare")),
        };
        let views = &bench.panes.pictures.named;
        let sides = [other, (bench.title().into(), own)];
        let sides = sides.map(|(title, plan)| Bench::fixed(title, plan, views.clone(), &mut self.progress));
        self.comparison = Some(Comparison::new(sides, &self.wake));
    }
}
