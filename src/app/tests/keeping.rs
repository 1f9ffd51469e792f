//! Nothing that a student writes is lost.

use eframe::egui::{ViewportCommand, ViewportEvent, ViewportId};

use super::*;

const ANSWER: &str = "courses/playtrace/answers/tictactoe/winner.py";

impl Window {
    /// True if the window would close.
    fn try_to_close(&mut self) -> bool {
        self.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
        self.harness.step();
        let commands = &self.harness.output().viewport_output[&ViewportId::ROOT].commands;
        let closes = !commands.contains(&ViewportCommand::CancelClose);
        self.settle();
        closes
    }

    fn bookmark(&mut self, note: &str) {
        self.key(Key::M);
        self.type_text(note);
        self.key(Key::Enter);
    }
}

#[test]
fn steady_typing_is_saved_without_a_pause() {
    let mut window = Window::at("tictactoe/winner");
    window.focus_editor();
    window.until("it is saved", |window| {
        window.type_text("x");
        window.file(ANSWER).contains('x')
    });
}

#[test]
fn a_prediction_is_kept_before_it_is_checked() {
    let mut window = Window::new();
    let is_value = |exercise: &&std::sync::Arc<crate::course::Exercise>| matches!(&exercise.body, crate::course::Body::Prediction(it) if matches!(it.asks, crate::course::Asks::Value { .. }));
    let exercise = window.app().course.exercises().find(is_value).unwrap().clone();
    window.act(Action::Open(exercise.id.clone()));
    window.harness.get_by_label(&format!("Your answer to {}", exercise.title)).focus();
    window.harness.run_steps(2);
    window.type_text("[1, 2");
    assert_eq!(window.restart().app().cards[&exercise.id].answer(), "[1, 2");
}

#[test]
fn an_answer_that_cannot_be_saved_is_kept_tried_again_and_asked_about() {
    let mut window = Window::at("tictactoe/winner");
    let obstacle = window.home.path().join("courses/playtrace/answers");
    std::fs::write(&obstacle, "in the way").unwrap();
    window.bench().edit("mine".to_owned());
    window.act(Command::TurnPage(Forward));
    window.expect("not saved yet");
    window.act(Action::Open("tictactoe/winner".to_owned()));
    assert_eq!(window.bench().text(), "mine");
    assert!(!window.try_to_close());
    window.expect("Close without saving?");
    window.key(Key::Escape);

    std::fs::remove_file(obstacle).unwrap();
    window.until("it is saved", |window| window.file(ANSWER) == "mine");
    assert!(!window.shows("not saved yet") && window.try_to_close());
}

#[test]
fn a_reset_edit_can_be_brought_back_on_another_day() {
    let mut window = Window::at("tictactoe/board");
    assert!(!window.shows("Earlier versions"));
    window.bench().edit("print('mine')\n".to_owned());
    window.act(Command::Reset);
    let mut window = window.restart();
    assert!(!window.bench().document().is_edited());
    window.click("Earlier versions…");
    window.click("Bring back");
    assert_eq!(window.bench().text(), "print('mine')\n");
}

#[test]
fn a_teachers_correction_is_not_hidden_by_an_edit() {
    let course = template_course();
    let home = std::rc::Rc::new(TempDir::new().unwrap());
    let correct = |text: &str| std::fs::write(course.path().join("lessons/first/scores.py"), text).unwrap();
    let open = || {
        let mut window = Window::with(home.clone(), Some(course.path()));
        window.act(Action::Open("first/scores".to_owned()));
        window
    };
    open().bench().edit("mine = 1\n".to_owned());
    assert!(!open().shows("new version"));
    correct("scores = [2]\n");
    open().click("Keep mine");
    assert!(!open().shows("new version"));
    correct("scores = [3]\n");
    open().click("Use the new one");
    assert_eq!(open().bench().text(), "scores = [3]\n");
    assert!(open().shows("Earlier versions"));
}

#[test]
fn a_bookmark_outlasts_a_run_a_page_turn_and_the_window() {
    let mut window = Window::at("tictactoe/every-cell");
    window.act(STEP);
    window.bookmark("Look here");
    let line = window.line();
    window.act(Command::Run);
    window.act(Command::TurnPage(Forward));
    window.act(Command::TurnPage(Back));
    let mut window = window.restart();
    window.act(END);
    window.act(Command::ToBookmark(Back));
    window.expect("Look here");
    assert_eq!(window.line(), line);
}

#[test]
fn a_bookmark_of_another_run_leads_back_to_that_run() {
    let mut window = Window::showing("import random\nroll = random.random()\nprint(roll)\n");
    window.act(Action::Step(2));
    window.bookmark("Lucky");
    let roll = window.value("roll");
    window.act(Command::Run);
    window.act(Action::Step(2));
    assert!(!window.shows("Lucky"));
    window.key(Key::M);
    window.click("Lucky from an earlier run");
    window.expect("Lucky");
    assert_eq!(window.value("roll"), roll);
}

#[test]
fn a_stored_bookmark_finds_its_moment_again() {
    let replay = crate::replay::Replay::load(Path::new("tests/fixtures/v2/walker.playtrace")).unwrap();
    let window = Window::showing(replay.program.text());
    let slot = crate::progress::draft_file("program.py", &[window.home.path().join("program.py").to_str().unwrap()]);
    let notes = window.home.path().join("courses/playtrace").join(crate::progress::notes_file(&slot));
    crate::disk::write(&notes, include_bytes!("../../../tests/fixtures/v2/walker-notes.json")).unwrap();
    let mut window = window.restart();
    window.settle();
    window.key(Key::M);
    window.click("The trail wraps here from an earlier run");
    window.expect("The trail wraps here");
    assert_eq!((window.line(), window.value("x")), (15, "142".to_owned()));
}

#[test]
fn closing_offers_to_save_a_project() {
    let mut window = Window::project(&[("main.py", "a = 1\n")]);
    window.bench().edit("a = 2\n".to_owned());
    assert!(!window.try_to_close());
    window.click("Save and close");
    assert_eq!(window.file("game/main.py"), "a = 2\n");
}
