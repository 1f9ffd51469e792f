//! The window: screens, panels, commands and shortcuts.

mod asking;
mod chooser;
mod command;
mod exercises;
mod failure;
mod files;
mod keeping;
mod kit;
mod language;
mod launch;
mod layout;
#[cfg(feature = "benchmark")]
pub mod measure;
mod memory;
mod navigate;
mod pacer;
mod panels;
mod perform;
mod projects;
mod reload;
mod school;
mod state;
#[cfg(test)]
mod tests;
mod writing;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{self, Context, Key, Ui};

use self::command::{Action, Command, Keyboard};
pub use self::failure::{ANNOUNCE_COMMAND, announce};
use self::keeping::Keeper;
pub use self::launch::open;
use self::memory::Memory;
use self::pacer::Pacer;
use self::panels::class::ClassRoom;
use self::panels::dialogs::Dialog;
use self::panels::notices::Notices;
use self::projects::Lookout;
use self::reload::Reloader;
use self::state::bench::Bench;
use self::state::card::Cards;
use self::state::comparison::Comparison;
use self::state::manner::Manner;
use self::state::prompt::Prompt;
use self::state::stepper::Stepper;
use self::state::task::{Task, Wake};
use crate::course::{Course, Page};
use crate::plan::Plan;
use crate::progress::{Progress, Settings};
use crate::views::theme::{self, Theme};
use crate::words::t;

enum Screen {
    Home,
    Page(Arc<Page>),
    Playground,
    Class,
}

impl Screen {
    fn page(&self) -> Option<&Arc<Page>> {
        if let Self::Page(page) = self { Some(page) } else { None }
    }
}

pub struct App {
    context: Context,
    wake: Wake,
    home: PathBuf,
    settings: Settings,
    window: Memory,
    lookout: Lookout,
    course: Arc<Course>,
    /// Watches a course that was opened from a folder.
    reloader: Option<Reloader>,
    progress: Progress,
    keeper: Keeper,
    screen: Screen,
    manner: Manner,
    /// The programs that are open as tabs. On a page, the first is the page's own.
    benches: Vec<Bench>,
    tab: usize,
    cards: Cards,
    prompt: Prompt,
    /// The exercise to scroll to.
    sought: Option<String>,
    comparison: Option<Comparison>,
    /// A program set aside to be compared with another, and its name.
    pinned: Option<(String, Plan)>,
    class: ClassRoom,
    /// Whether closing the last tab leads back to the class, or else home.
    came_from_class: bool,
    /// Whether a page shows its notes for the teacher. It never does on the projector.
    shows_notes: bool,
    dialog: Option<Dialog>,
    /// The system's file dialog, while it is open.
    choosing: Option<Task<chooser::Outcome>>,
    notices: Notices,
    /// Where the pictures were last drawn.
    pictures: egui::Rect,
    /// Whether a text box had the keyboard when the last frame ended. Escape takes it away before a frame begins.
    was_typing: bool,
    typed_before_dialog: bool,
    actions: Vec<Action>,
}

/// The program that commands act on.
fn leading<'a>(benches: &'a mut [Bench], tab: usize, comparison: &'a mut Option<Comparison>) -> Option<&'a mut Bench> {
    match comparison {
        Some(comparison) => comparison.leader_mut(),
        None => benches.get_mut(tab),
    }
}

impl App {
    fn new(context: &Context, home: PathBuf, course: Course, folder: Option<&Path>) -> Self {
        theme::install_fonts(context);
        context.options_mut(|options| options.zoom_with_keyboard = false);
        context.add_plugin(Pacer::default());
        context.add_plugin(kit::direction::Director);
        let mut problems = Vec::new();
        let waker = context.clone();
        let mut app = Self {
            context: context.clone(),
            wake: Arc::new(move || waker.request_repaint()),
            settings: Settings::load(&home, &mut problems),
            window: Memory::load(&home, &mut problems),
            lookout: Lookout::default(),
            progress: Progress::open(&home, &course.id),
            keeper: Keeper::default(),
            home,
            course: Arc::new(course),
            reloader: None,
            screen: Screen::Home,
            manner: Manner::default(),
            benches: Vec::new(),
            tab: 0,
            cards: Cards::new(),
            prompt: Prompt::default(),
            sought: None,
            comparison: None,
            pinned: None,
            class: ClassRoom::default(),
            came_from_class: false,
            shows_notes: false,
            dialog: None,
            choosing: None,
            notices: Notices::default(),
            pictures: egui::Rect::NOTHING,
            was_typing: false,
            typed_before_dialog: false,
            actions: Vec::new(),
        };
        app.notices.warn_all(problems);
        kit::splits::restore(context, app.window.state().panes.clone());
        app.watch(folder);
        app.apply_settings();
        app
    }

    fn bench(&mut self) -> Option<&mut Bench> {
        leading(&mut self.benches, self.tab, &mut self.comparison)
    }

    fn stepper(&mut self) -> Option<&mut Stepper> {
        self.bench()?.stepper_mut()
    }

    fn is_game_live(&mut self) -> bool {
        self.stepper().is_some_and(|stepper| stepper.is_live(&stepper.run().read()))
    }

    fn apply_settings(&self) {
        Theme::named(self.manner.theme(self.settings.theme)).apply(&self.context, self.settings.reduced_motion);
    }

    /// Leaves the innermost thing that can be left.
    fn escape(&mut self) {
        if self.is_game_live() {
            self.actions.push(Command::PauseOrResume.into());
        } else if self.bench().is_some_and(|bench| bench.panes.editor.close_something()) {
            self.context.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Escape));
        } else if self.was_typing || self.bench().is_some_and(|bench| bench.panes.pictures.close_something()) {
            self.context.memory_mut(|memory| memory.stop_text_input());
        } else if self.stop_asking() {
            self.context.request_repaint();
        } else if self.manner.is_enlarged() {
            self.actions.push(Command::Enlarge.into());
        } else if self.manner.is_presenting() {
            self.actions.push(Command::Present.into());
        }
    }

    fn read_input(&mut self) {
        let context = self.context.clone();
        for file in context.input(|input| input.raw.dropped_files.clone()) {
            if !self.take_dropped(file.path()) {
                self.actions.push(Action::UsePath(command::Errand::Open, file.path().to_owned()));
            }
        }
        if context.input(|input| input.events.contains(&egui::Event::WindowFocused(true))) {
            self.look_outside();
        }
        if self.dialog.is_some() {
            return;
        }
        self.typed_before_dialog = self.bench().is_some_and(|bench| bench.panes.editor.typing_below.is_some());
        let is_live = self.is_game_live();
        if context.input(|input| input.key_pressed(Key::Escape)) && !egui::Popup::is_any_open(&context) {
            self.escape();
        }
        if let Some(bench) = self.benches.get_mut(self.tab) {
            panels::console::take_keys(&context, &mut bench.panes.console, &mut self.actions);
        }
        let keyboard = match context.memory(|memory| memory.focused()) {
            _ if is_live || context.text_edit_focused() || egui::Popup::is_any_open(&context) => Keyboard::Taken,
            Some(_) => Keyboard::Control,
            None => Keyboard::Free,
        };
        self.actions.extend(Command::pressed(&context, keyboard).into_iter().map(Action::Command));
    }

    /// Catches up with runs, checks, files and the clock.
    fn tick(&mut self) {
        let steps_due = self.settings.speed * self.context.input(|input| input.unstable_dt).min(0.1);
        if let Some(comparison) = &mut self.comparison
            && comparison.tick(steps_due, &self.wake)
        {
            self.context.request_repaint();
        }
        for side in self.comparison.iter_mut().flat_map(|comparison| comparison.sides_mut()) {
            side.follow_step(&mut self.progress);
        }
        for bench in &mut self.benches {
            if bench.tick(steps_due) {
                self.context.request_repaint();
            }
            bench.follow_step(&mut self.progress);
            self.notices.warn_all(bench.stepper().map(|stepper| stepper.run().take_troubles()).unwrap_or_default());
            if bench.stepper_mut().is_some_and(Stepper::take_mismatch) {
                self.notices.warn(t!("notice-replay-differs"));
            }
            if let Some(text) = bench.stops_mut().take_meddler() {
                self.notices.warn(t!("condition-meddles", text = text));
            }
        }
        self.prompt.tick(self.benches.get(self.tab).and_then(Bench::stepper), &self.wake);
        self.collect_verdicts();
        self.reload_if_changed();
        self.watch_project();
        self.collect_path();
    }

    fn perform_actions(&mut self) {
        while !self.actions.is_empty() {
            let action = self.actions.remove(0);
            self.perform(action);
            self.context.request_repaint();
        }
    }

    fn may_soon_ask(&mut self) -> bool {
        self.stepper().is_some_and(|stepper| stepper.may_soon_ask())
    }

    fn show(&mut self, ui: &mut Ui) {
        self.read_input();
        self.perform_actions();
        // A prompt that comes after this is not drawn until the next frame.
        let may_have_no_prompt = self.may_soon_ask();
        self.tick();
        self.lay_out(ui);
        self.perform_actions();
        let is_early = (may_have_no_prompt || self.may_soon_ask()) && !self.context.text_edit_focused();
        Pacer::hold_typing(&self.context, is_early);
        // An input method is switched on only once a text box has been drawn with the keyboard.
        if std::mem::replace(&mut self.was_typing, self.context.text_edit_focused()) != self.was_typing {
            self.context.request_repaint();
        }
        // An editor that is not on the screen cannot notice this itself.
        for bench in self.benches.iter_mut().filter(|_| !self.was_typing) {
            bench.panes.editor.typing_below = None;
        }
        if let Some(wait) = self.benches.get_mut(self.tab).and_then(|bench| bench.assist(&self.wake)) {
            self.context.request_repaint_after(wait);
        }
        self.follow_window();
        self.look_after_work();
    }
}

impl eframe::App for App {
    /// This is called even while the window is hidden.
    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        self.look_after_work();
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        // Any sooner, starting Python would hold up the first frame on a small computer.
        if self.context.cumulative_frame_nr() == 1 {
            crate::runner::keep_spare();
        }
        self.show(ui);
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.keep_edits();
        self.remember_window();
    }
}
