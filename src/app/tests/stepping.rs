use super::*;
use crate::recording::Outcome;
use crate::runner::Wait;

const LOOPS: &str =
    "def double(n):\n    return n * 2\n\nfor i in range(3):\n    x = double(i)\n    print(x)\nprint('end')\n";

#[test]
fn each_key_goes_its_own_distance_both_ways() {
    let mut window = Window::showing(LOOPS);
    let moves = [
        (Modifiers::NONE, Key::ArrowRight, 4),
        (Modifiers::NONE, Key::ArrowRight, 5),
        (Modifiers::NONE, Key::ArrowDown, 6),
        (Modifiers::NONE, Key::ArrowUp, 5),
        (Modifiers::NONE, Key::PageDown, 1),
        (Modifiers::NONE, Key::U, 6),
        (Modifiers::NONE, Key::L, 4),
        (Modifiers::NONE, Key::O, 4),
        (Modifiers::SHIFT, Key::L, 4),
        (Modifiers::NONE, Key::PageUp, 6),
        (Modifiers::NONE, Key::End, 0),
        (Modifiers::NONE, Key::Home, 1),
    ];
    for (index, (modifiers, key, line)) in moves.into_iter().enumerate() {
        window.press(modifiers, key);
        assert_eq!(window.line(), line, "move {index}");
    }
}

#[test]
fn breakpoints_stop_a_run_and_a_rewind() {
    let mut window = Window::showing(LOOPS);
    window.click("Breakpoint on line 6");
    window.act(Command::Run);
    window.act(Command::ToStop(Forward));
    assert_eq!((window.line(), window.value("x")), (6, "2".to_owned()));
    window.act(Command::ToStop(Back));
    assert_eq!((window.line(), window.value("x")), (6, "0".to_owned()));
}

#[test]
fn playing_steps_to_the_end_by_itself() {
    let mut window = Window::showing(LOOPS);
    window.app().settings.speed = 30.0;
    window.key(Key::Space);
    window.until("playing ends", |window| !window.bench().stepper().unwrap().is_playing());
    window.expect("The program has finished.");
}

#[test]
fn a_read_inside_an_f_string_is_spelled_out_and_marked() {
    let mut window = Window::showing("board = [['X', 'O'], [None, 'X']]\ni, j = 0, 1\nprint(f'{board[i][j]}')\n");
    window.act(Action::Step(2));
    window.expect("print(f'{board[0][1]}') → print(f'{'O'}')");
    window.expect("board[0][1]: O (read)");
    window.expect("Read row 0, column 1: 'O'");
}

#[test]
fn a_comprehension_is_one_step_with_its_turns_on_request() {
    let mut window = Window::showing("same = [a for a in [1, 2] for b in [2] if a == b]\n");
    assert_eq!(window.recorded(|recording, _| recording.end()), 1);
    window.click("Turns");
    window.expect("if 2 == 2");
}

#[test]
fn input_carries_on_the_same_run_and_rewinding_changes_nothing() {
    let mut window =
        Window::showing("import random\nn = random.randrange(10**15)\nname = input('Name: ')\nprint('Hello', name)\n");
    window.act(Command::Run);
    let drawn = window.value("n");
    window.type_text("Ola");
    window.key(Key::Enter);
    window.until("it ends", |window| window.shows("Hello Ola"));
    window.act(BACK);
    assert!(!window.texts().contains(&"Hello Ola".to_owned()));
    window.act(STEP);
    assert_eq!(window.value("n"), drawn);
    window.act(Command::Run);
    assert_ne!(window.value("n"), drawn);
}

#[test]
fn the_console_keeps_the_keyboard_as_it_scrolls() {
    let mut window = Window::showing("while True:\n    print(input('> ') + '!\\n' * 9)\n");
    window.act(Command::Run);
    for word in ["water", "fire", "wind"] {
        window.type_text(word);
        window.key(Key::Enter);
        window.harness.run_steps(3);
    }
    assert!(window.recorded(|recording, _| recording.console.output()).contains("wind!"));
}

#[test]
fn a_call_is_spelled_out_only_once_it_has_returned_and_its_caller_is_the_writer() {
    let mut window = Window::showing("def f():\n    return 42\nx = f() + 1\n");
    window.act(STEP);
    assert!(!window.shows("x = 43"));
    window.act(Action::Step(4));
    window.expect("x = 42 + 1 → x = 43");
    window.act(END);
    window.click("x: 43");
    window.expect("43 line 3, step 2");
}

#[test]
fn run_during_input_ends_the_old_run() {
    let mut window = Window::showing("input()\n");
    window.act(Command::Run);
    let old = std::sync::Arc::downgrade(window.bench().stepper().unwrap().run());
    window.bench().edit("print('second')\n".to_owned());
    window.harness.step();
    window.expect("Edited since this run.");
    window.key(Key::F5);
    assert!(old.upgrade().is_none());
    assert_eq!(window.recorded(|recording, _| recording.console.output()), "second\n");
}

#[test]
fn stop_ends_any_runaway_and_keeps_the_history() {
    for runaway in [
        "while True:\n    print('hi')",
        "while True:\n    try:\n        sum(range(10**11))\n    except:\n        pass",
        "10**10**9",
    ] {
        let mut window = Window::showing("");
        window.bench().edit(format!("a = 1\n{runaway}\n"));
        window.app().actions.push(Command::Run.into());
        window.until("it is under way", |window| window.recorded(|recording, _| recording.end() > 1));
        window.act(Command::Stop);
        assert!(window.recorded(|recording, _| {
            recording.ending.as_ref().is_some_and(|ending| ending.outcome != Outcome::Finished)
        }));
        window.act(Action::Step(1));
        assert_eq!(window.value("a"), "1");
    }
}

#[test]
fn the_step_budget_points_at_the_loop_and_offers_to_go_on() {
    let mut window = Window::showing("n = 0\nwhile n < 5000:\n    for k in range(2):\n        n += 1\nprint(n)\n");
    window.bench().limit_steps(1000);
    window.act(Command::Run);
    assert_eq!(window.bench().stepper().unwrap().run().read().waiting(), Wait::Budget);
    assert_eq!(window.line(), 2);
    window.click("Go on without recording");
    assert_eq!(
        window.recorded(|recording, _| (recording.end(), recording.console.output())),
        (1000, "5000\n".to_owned())
    );
}

#[test]
fn an_error_lands_on_its_step_and_a_cell_leads_to_its_writer() {
    let mut window = Window::showing("row = [1, 2, 3]\nrow[1] = 7\nrow.sort()\nprint(row[3])\n");
    window.act(Command::Run);
    window.expect("row has 3 items, numbered 0 to 2; you asked for 3.");
    window.click("row[1]: 3");
    window.expect("3 line 3, step 3");
    window.click("7 line 2, step 2");
    assert_eq!(window.line(), 2);
}

#[test]
fn a_long_table_of_data_is_not_spelled_out() {
    let mut window = Window::showing(&format!("table = [\n{}]\n", "(1, -2),\n".repeat(3000)));
    let stages = window.recorded(|recording, cursor| recording.evaluation(cursor, false).stages);
    assert_eq!(stages, ["table = [ (1, -2), (1, -2), (1, -2), (1…"]);
}
