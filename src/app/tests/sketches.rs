use super::*;
use crate::protocol::Gesture;

const WALKER: &str = "x = 0\nway = 1\ndef setup():\n    size(200, 100)\ndef draw():\n    global x\n    x += way\n    background(0)\n    circle(x, 50, 10)\ndef keyPressed():\n    global way\n    way = -1 if keyCode == LEFT else 1\ndef mousePressed():\n    print(mouseX)\n";

impl Window {
    fn frames(&mut self) -> usize {
        self.recorded(|recording, _| recording.canvas.frame_count())
    }

    fn play(&mut self, count: usize) {
        let goal = self.frames() + count;
        self.until("frames pass", |window| window.frames() >= goal);
    }
}

#[test]
fn a_game_is_played_rewound_and_resumed_with_new_input() {
    let mut window = Window::showing(WALKER);
    window.act(Command::Run);
    window.play(5);
    window.key(Key::ArrowLeft);
    window.until("it turns", |window| window.value("way") == "-1");
    window.play(5);
    window.key(Key::Escape);
    let third = window.recorded(|recording, _| recording.canvas.frame_start(4).unwrap());
    window.act(Action::Step(third));
    assert_eq!(window.value("x"), "3");
    window.act(Command::Stride(Stride::Frame, Back));
    assert_eq!(window.value("x"), "2");

    window.act(Command::PauseOrResume);
    window.play(40);
    window.act(Command::PauseOrResume);
    assert_eq!(window.value("x"), window.frames().to_string(), "the old key press is gone");
}

#[test]
fn a_frame_can_be_watched_being_drawn() {
    let mut window = Window::showing(WALKER);
    window.act(Command::Stride(Stride::Frame, Forward));
    window.act(Command::Stride(Stride::Frame, Forward));
    assert_eq!(window.frames(), 3);
    window.act(Command::Stride(Stride::Frame, Back));
    let mut drawn = Vec::new();
    for _ in 0..5 {
        drawn.push(window.recorded(|recording, cursor| recording.shapes_at(cursor).len()));
        window.act(STEP);
    }
    assert_eq!(drawn, [2, 2, 2, 1, 2]);
}

#[test]
fn a_breakpoint_stops_inside_a_handler() {
    for (line, gesture) in [(12, Gesture::KeyDown("a".to_owned())), (14, Gesture::MouseDown(3, 4))] {
        let mut window = Window::showing(WALKER);
        let name = window.bench().document().name().to_owned();
        window.bench().stops_mut().toggle(&name, line);
        window.act(Command::Run);
        window.act(Action::Gestures(vec![gesture]));
        window.until("it stops", |window| !window.app().is_game_live());
        assert_eq!(window.line(), line);
    }
}

#[test]
fn a_turtle_game_asks_in_the_console_and_resumes_without_starting_again() {
    let source = "import turtle\nturtle.setup(900, 600)\nname = turtle.textinput('', 'Who?')\ndef greet():\n    print(name)\n\
        turtle.onkeypress(greet, 'Left')\nturtle.listen()\nturtle.done()\n";
    let mut window = Window::showing(source);
    window.act(Command::Run);
    window.until("it asks", |window| window.is_typing());
    assert!(!window.app().is_game_live());
    window.type_text("Ola");
    window.key(Key::Enter);
    window.until("it listens", |window| window.app().is_game_live() && !window.is_typing());
    window.key(Key::ArrowLeft);
    window.until("it greets", |window| window.output().ends_with("Ola\n") && window.frames() > 0);
    window.act(Action::Gestures(vec![Gesture::MouseMove(1, 1)]));
    window.key(Key::Escape);
    window.settle();
    window.act(Command::Stride(Stride::Edge, Forward));
    let run = window.bench().stepper().unwrap().number();
    window.act(Command::PauseOrResume);
    assert_eq!(window.bench().stepper().unwrap().number(), run);
}
