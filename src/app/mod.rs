//! The window: screens, panels, commands and shortcuts.

mod command;
mod exercises;
mod files;
mod kit;
mod launch;
mod layout;
#[cfg(feature = "benchmark")]
pub mod measure;
mod navigate;
mod panels;
mod perform;
mod reload;
mod state;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{self, Context, Key, Ui};

use self::command::{Action, Command, Keyboard};
use self::exercises::Card;
pub use self::launch::open;
use self::panels::class::ClassRoom;
use self::panels::dialogs::Dialog;
use self::panels::notices::Notices;
use self::reload::Reloader;
use self::state::bench::Bench;
use self::state::comparison::Comparison;
use self::state::task::{Task, Wake};
use crate::course::{Course, Page};
use crate::progress::{Progress, Settings, ThemeName};
use crate::runner::Plan;
use crate::views::theme::{self, Theme};

/// An edit is saved once the student has paused for this long.
const SAVE_DELAY: Duration = Duration::from_millis(300);

enum Screen {
    Home,
    Page(Arc<Page>),
    Playground,
    Class,
}

/// How the window is set up for a projector.
struct Presenting {
    theme: ThemeName,
    blank: bool,
}

pub struct App {
    context: Context,
    wake: Wake,
    home: PathBuf,
    settings: Settings,
    course: Arc<Course>,
    /// Watches a course that was opened from a folder.
    reloader: Option<Reloader>,
    progress: Progress,
    screen: Screen,
    /// The programs that are open as tabs. On a page, the first is the page's own.
    benches: Vec<Bench>,
    tab: usize,
    cards: HashMap<String, Card>,
    /// The exercise to scroll to.
    sought: Option<String>,
    comparison: Option<Comparison>,
    /// A program set aside to be compared with another, and its name.
    pinned: Option<(String, Plan)>,
    class: ClassRoom,
    dialog: Option<Dialog>,
    /// A file dialog that is open, and the command it is for.
    picking: Option<Task<Option<(Command, PathBuf)>>>,
    notices: Notices,
    presenting: Option<Presenting>,
    /// Whether what happens next is hidden for the class to guess.
    asking: bool,
    enlarged: bool,
    /// Whether a window too narrow for both shows the program, not the lesson.
    program_in_front: bool,
    /// Where the pictures were last drawn.
    pictures: egui::Rect,
    actions: Vec<Action>,
}

impl App {
    fn new(context: &Context, home: PathBuf, course: Course, folder: Option<&Path>) -> Self {
        theme::install_fonts(context);
        context.options_mut(|options| options.zoom_with_keyboard = false);
        let mut problems = Vec::new();
        let waker = context.clone();
        let mut app = Self {
            context: context.clone(),
            wake: Arc::new(move || waker.request_repaint()),
            settings: Settings::load(&home, &mut problems),
            progress: Progress::open(&home, &course.id),
            home,
            course: Arc::new(course),
            reloader: None,
            screen: Screen::Home,
            benches: Vec::new(),
            tab: 0,
            cards: HashMap::new(),
            sought: None,
            comparison: None,
            pinned: None,
            class: ClassRoom::default(),
            dialog: None,
            picking: None,
            notices: Notices::default(),
            presenting: None,
            asking: false,
            enlarged: false,
            program_in_front: false,
            pictures: egui::Rect::NOTHING,
            actions: Vec::new(),
        };
        app.progress.problems.extend(problems);
        app.watch(folder);
        app.apply_settings();
        app
    }

    /// The program that commands act on.
    fn bench(&mut self) -> Option<&mut Bench> {
        match &mut self.comparison {
            Some(comparison) if comparison.is_searching() => None,
            Some(comparison) => Some(&mut comparison.sides[comparison.leader]),
            None => self.benches.get_mut(self.tab),
        }
    }

    fn is_game_live(&mut self) -> bool {
        self.bench()
            .and_then(|bench| bench.stepper.as_ref())
            .is_some_and(|stepper| stepper.is_live(&stepper.run.lock()))
    }

    fn apply_settings(&self) {
        let name = self.presenting.as_ref().map_or(self.settings.theme, |presenting| presenting.theme);
        Theme::named(name).apply(&self.context, self.settings.reduced_motion);
    }

    fn keep_edits(&mut self) {
        self.benches.iter_mut().for_each(|bench| bench.keep(&mut self.progress));
    }

    fn read_input(&mut self) {
        let context = self.context.clone();
        let (dropped, regained_focus) = context
            .input(|input| (input.raw.dropped_files.clone(), input.events.contains(&egui::Event::WindowFocused(true))));
        self.actions.extend(dropped.iter().map(|file| Action::OpenPath(file.path().to_owned())));
        if regained_focus {
            self.progress.refresh();
        }
        if self.dialog.is_some() {
            return;
        }
        let is_live = self.is_game_live();
        if context.input(|input| input.key_pressed(Key::Escape)) && !egui::Popup::is_any_open(&context) {
            let leave = match () {
                () if is_live => Some(Command::PauseOrResume),
                () if self.enlarged => Some(Command::Enlarge),
                () => self.presenting.as_ref().map(|_| Command::Present),
            };
            self.actions.extend(leave.map(Action::Command));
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
        self.comparison.iter_mut().for_each(|comparison| comparison.tick(&self.wake));
        let compared = self
            .comparison
            .iter_mut()
            .filter(|comparison| !comparison.is_searching())
            .flat_map(|comparison| &mut comparison.sides);
        for bench in self.benches.iter_mut().chain(compared) {
            if bench.stepper.as_mut().is_some_and(|stepper| stepper.tick(&bench.stops, steps_due)) {
                self.context.request_repaint();
            }
        }
        for bench in &mut self.benches {
            match bench.edited.map(|edited| (edited + SAVE_DELAY).saturating_duration_since(std::time::Instant::now()))
            {
                Some(Duration::ZERO) => bench.keep(&mut self.progress),
                Some(left) => self.context.request_repaint_after(left),
                None => {}
            }
        }
        self.collect_verdicts();
        self.reload_if_changed();
        if let Some(Some((command, path))) = Task::finish(&mut self.picking) {
            self.use_path(command, &path);
        }
        std::mem::take(&mut self.progress.problems).into_iter().for_each(|problem| self.notices.warn(problem));
    }

    fn perform_actions(&mut self) {
        while !self.actions.is_empty() {
            let action = self.actions.remove(0);
            self.perform(action);
            self.context.request_repaint();
        }
    }

    fn show(&mut self, ui: &mut Ui) {
        self.read_input();
        self.perform_actions();
        self.tick();
        self.lay_out(ui);
        self.perform_actions();
    }
}

impl eframe::App for App {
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
    }
}
