//! The window, driven without a display.

mod asking;
mod console;
mod editor;
mod exercises;
mod files;
mod keeping;
mod keyboard;
mod languages;
mod lessons;
mod pictures;
mod projects;
mod school;
mod sketches;
mod stage;
mod stepping;
mod teaching;
mod writing;

use std::path::Path;
use std::time::{Duration, Instant};

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Role};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use tempfile::TempDir;

use super::App;
use super::command::{Action, Command, Errand};
use super::navigate::Target;
use super::state::bench::Bench;
use super::state::stepper::Stride;
use crate::course::Course;
use crate::recording::Direction::{Back, Forward};
use crate::recording::Recording;

/// Only a hung test waits this long.
const PATIENCE: Duration = Duration::from_secs(180);
const STEP: Command = Command::Stride(Stride::Step, Forward);
const BACK: Command = Command::Stride(Stride::Step, Back);
const END: Command = Command::Stride(Stride::Edge, Forward);

fn key_event(key: Key, modifiers: Modifiers) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }
}

/// The course that `course new` writes.
fn template_course() -> TempDir {
    let folder = TempDir::new().unwrap();
    for (file, bytes) in crate::course::template() {
        crate::disk::write(&folder.path().join(file), &bytes).unwrap();
    }
    folder
}

/// The harness fails on a missing glyph, and on a control without an accessible name.
struct Window {
    harness: Harness<'static, Option<App>>,
    home: std::rc::Rc<TempDir>,
}

impl Window {
    fn new() -> Self {
        Self::with(TempDir::new().unwrap().into(), None)
    }

    fn with(home: std::rc::Rc<TempDir>, course: Option<&Path>) -> Self {
        let (path, course) = (home.path().to_owned(), course.map(Path::to_owned));
        let frame = move |ui: &mut eframe::egui::Ui, app: &mut Option<App>| match app {
            Some(app) => app.show(ui),
            // Fonts are ready only in the frame after they are installed.
            None => {
                *app =
                    Some(App::new(ui.ctx(), path.clone(), Course::open(course.as_deref()).unwrap(), course.as_deref()))
            }
        };
        let mut window =
            Self { harness: Harness::builder().with_size([1296.0, 736.0]).build_ui_state(frame, None), home };
        window.app().return_to_place();
        window.harness.step();
        window
    }

    /// Closes the window and opens it again.
    fn restart(self) -> Self {
        let Self { harness, home } = self;
        drop(harness);
        let mut window = Self::with(home, None);
        window.settle();
        window
    }

    /// The playground, with this program as a file.
    fn showing(source: &str) -> Self {
        let mut window = Self::new();
        let path = window.home.path().join("program.py");
        std::fs::write(&path, source).unwrap();
        window.act(Action::UsePath(Errand::Open, path));
        window
    }

    /// A project in the folder `game`.
    fn project(files: &[(&str, &str)]) -> Self {
        let mut window = Self::new();
        files.iter().for_each(|(name, text)| window.write(&format!("game/{name}"), text));
        window.use_path(Errand::Open, "game");
        window
    }

    fn at(id: &str) -> Self {
        let mut window = Self::new();
        window.act(Action::Open(id.to_owned()));
        window
    }

    fn app(&mut self) -> &mut App {
        self.harness.state_mut().as_mut().unwrap()
    }

    fn bench(&mut self) -> &mut Bench {
        self.app().bench().unwrap()
    }

    fn until(&mut self, what: &str, mut done: impl FnMut(&mut Self) -> bool) {
        let began = Instant::now();
        loop {
            self.harness.step();
            if done(self) {
                return self.harness.step();
            }
            assert!(began.elapsed() < PATIENCE, "never happened: {what}");
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    /// Waits for runs and checks to come to rest.
    fn settle(&mut self) {
        self.until("everything settles", |window| {
            let app = window.app();
            let is_checking = app
                .cards
                .values()
                .any(|card| card.checking.is_some() || card.then.is_some() || card.finding_key.is_some());
            let is_comparing = app.comparison.as_ref().is_some_and(|comparison| comparison.has_difference().is_none());
            !is_checking
                && !is_comparing
                && app.bench().and_then(|bench| bench.stepper()).is_none_or(|stepper| stepper.is_settled())
        });
        self.harness.step();
    }

    fn act(&mut self, action: impl Into<Action>) {
        self.app().actions.push(action.into());
        self.settle();
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    fn key(&mut self, key: Key) {
        self.press(Modifiers::NONE, key);
    }

    fn type_text(&mut self, text: &str) {
        self.harness.event(Event::Text(text.to_owned()));
        self.harness.step();
    }

    fn click(&mut self, label: &str) {
        self.harness
            .query_all_by_label(label)
            .next()
            .unwrap_or_else(|| panic!("no {label} among {:?}", self.texts()))
            .click_accesskit();
        self.settle();
    }

    /// Everything that a screen reader could read out.
    fn texts(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive();
        nodes
            .filter_map(|node| node.accesskit_node().label().or(node.accesskit_node().value()))
            .map(|text| text.replace('\u{a0}', " "))
            .collect()
    }

    fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    #[track_caller]
    fn expect(&self, text: &str) {
        assert!(self.shows(text), "{text:?} is not among {:#?}", self.texts());
    }

    fn recorded<T>(&mut self, look: impl FnOnce(&Recording, usize) -> T) -> T {
        let stepper = self.bench().stepper().unwrap();
        look(&stepper.run().read(), stepper.cursor())
    }

    fn line(&mut self) -> u32 {
        self.recorded(|recording, cursor| recording.site_at(cursor).map_or(0, |site| site.line))
    }

    fn value(&mut self, path: &str) -> String {
        self.recorded(|recording, cursor| {
            let state = recording.state_at(cursor);
            state.look_up(path).map(|value| state.repr(value)).unwrap_or_default()
        })
    }

    fn file(&self, name: &str) -> String {
        std::fs::read_to_string(self.home.path().join(name)).unwrap_or_default()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        crate::disk::write(&self.home.path().join(name), bytes.as_ref()).unwrap();
    }

    fn use_path(&mut self, errand: Errand, name: &str) {
        self.act(Action::UsePath(errand, self.home.path().join(name)));
    }

    fn save(&mut self) {
        self.press(Modifiers::COMMAND, Key::S);
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        for event in [Event::PointerMoved(from), button(from, true), Event::PointerMoved(to), button(to, false)] {
            self.harness.event(event);
            self.harness.run_steps(2);
        }
    }

    fn output(&mut self) -> String {
        self.recorded(|recording, _| recording.console.output())
    }

    fn shown(&mut self) -> String {
        self.bench().shown().name().to_owned()
    }

    fn until_shown(&mut self, text: &str) {
        self.until(text, |window| window.shows(text));
    }

    fn is_typing(&mut self) -> bool {
        self.harness.ctx.text_edit_focused()
    }

    fn focus_editor(&mut self) {
        self.harness.get_by_role(Role::MultilineTextInput).focus();
        self.harness.run_steps(2);
    }
}
