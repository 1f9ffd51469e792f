use super::*;
use crate::app::state::stops::Condition;
use crate::why::Question;

const LIVES: &str = "lives = 2\nx = 0\nwhile lives > 0:\n    x += 1\n    if x % 3 == 0:\n        lives -= 1\n    if x > 50:\n        print('far')\nprint('over at', x)\n";

impl Window {
    fn click_containing(&mut self, text: &str) {
        self.until(text, |window| window.shows(text));
        let label = self.texts().into_iter().find(|label| label.contains(text)).unwrap();
        self.click(&label);
    }

    fn enter(&mut self, text: &str) {
        self.act(Command::Prompt);
        self.type_text(text);
        self.key(Key::Enter);
        self.until("it is answered", |window| !window.app().prompt.is_busy());
    }
}

#[test]
fn a_printed_line_leads_link_by_link_to_its_causes() {
    let mut window = Window::showing(LIVES);
    window.act(END);
    window.click("over at 6");
    window.click_containing("because line 4 added 1 to 5");
    assert_eq!((window.line(), window.value("x")), (4, "5".to_owned()));
    window.key(Key::Escape);
    assert!(!window.shows("Why was"));
}

#[test]
fn a_line_that_never_ran_says_what_kept_it_out() {
    let mut window = Window::showing(LIVES);
    window.until("the run ends", |window| window.shows("Line 4 ran 6 times"));
    window.click_containing("Line 8 never ran. Click");
    window.until("the nearest miss", |window| window.shows("6 > 50"));
}

#[test]
fn an_error_and_a_cell_can_be_asked_about() {
    let mut window = Window::showing("row = [1]\nat = 3\nrow[at]\n");
    window.act(Command::Run);
    window.click("Why?");
    window.until("its cause", |window| window.shows("at is 3 since line 2"));
    let cell = window.recorded(|recording, step| recording.state_at(step).variable("row").unwrap().0);
    window.act(Action::Why(Question::Cell(cell, "row".to_owned())));
    window.expect("Why is row [1]?");
}

#[test]
fn the_prompt_answers_in_the_chosen_frame_and_explains_errors() {
    let mut window = Window::showing("total = 1\ndef f(total):\n    pass\nf(20)\n");
    window.act(Action::Step(4));
    window.enter("total + 1");
    window.expect("21");
    window.click("Step 5, in f");
    window.click("Step 5");
    window.enter("total + 100");
    window.expect("101");
    window.enter("totl");
    window.expect("Did you mean total?");
    window.key(Key::ArrowUp);
    window.key(Key::ArrowUp);
    assert_eq!(window.app().prompt.typed, "total + 100");
}

#[test]
fn without_a_program_the_prompt_is_plain_python() {
    let mut window = Window::new();
    window.enter("n = 6");
    window.enter("n * 7");
    window.expect("42");
    window.type_text("while n: pass");
    window.key(Key::Enter);
    window.key(Key::Enter);
    window.click("Stop working it out");
    window.enter("2 ** 10");
    window.expect("1024");
}

#[test]
fn any_expression_can_be_watched_or_stopped_at() {
    let mut window = Window::showing(LIVES);
    window.act(END);
    window.enter("x * 111");
    window.click("Watch it");
    window.until("it is plotted", |window| window.shows("x * 111 over the whole run"));
    window.bench().stops_mut().conditions.extend(Condition::parse("x % 2 == 0 and x * lives > 0"));
    for (direction, x) in [(Back, "6"), (Back, "4"), (Back, "2"), (Forward, "4")] {
        window.act(Command::ToStop(direction));
        window.until("it stops", |window| window.bench().stepper().unwrap().is_still());
        assert_eq!((window.line(), window.value("x")), (5, x.to_owned()));
    }
    window.until("the watch follows", |window| window.shows("444"));
}

#[test]
fn what_if_leaves_the_original_and_is_kept_in_a_replay() {
    let mut window = Window::showing(LIVES);
    window.act(Action::Step(2));
    window.enter("lives = 5");
    assert_eq!(window.value("lives"), "2");
    window.click("Carry on with this change");
    assert_eq!(window.value("x"), "15");
    window.click("Compare");
    assert_eq!(window.app().comparison.as_ref().unwrap().has_difference(), Some(true));
    window.act(Action::CloseComparison);
    let path = window.home.path().join("if.playtrace");
    window.act(Action::UsePath(Errand::SaveReplay, path.clone()));
    window.act(Action::Tab(0));
    window.act(END);
    assert_eq!(window.value("x"), "6");
    window.act(Action::UsePath(Errand::Open, path));
    assert_eq!(window.value("x"), "15");
}

#[test]
fn a_change_at_an_error_is_made_before_the_line_that_raised_it() {
    let mut window = Window::showing("def share(n):\n    return 12 // n\neach = share(0)\n");
    window.act(Command::Run);
    window.enter("n = 4");
    window.click("Carry on with this change");
    assert_eq!(window.value("each"), "3");
    window.enter("each = 1");
    window.expect("The run is over");
}

#[test]
fn keys_and_clicks_can_be_jumped_to() {
    let mut window = Window::at("tictactoe/play");
    window.act(Command::Stride(Stride::Input, Back));
    assert!(window.bench().running_line().unwrap().starts_with("def mousePressed"));
}

#[test]
fn a_link_in_a_lesson_leaves_the_game_that_was_played() {
    let mut window = Window::at("gameloop/play");
    window.act(Command::Run);
    window.act(Action::Type("seventy".to_owned()));
    window.until("it answers", |window| window.recorded(|recording, _| recording.console.text().contains("Please")));
    window.act(Action::Moment(crate::recording::Moment::parse("if guess is None")));
    assert_eq!(window.app().tab, 1);
    window.act(Action::Tab(0));
    assert!(window.recorded(|recording, _| recording.console.text().contains("seventy")));
}
