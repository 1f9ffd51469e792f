use eframe::egui::{OutputCommand, vec2};

use super::*;

const ADDER: &str = "import sys\nprint('sum', sum(map(int, sys.stdin)))\n";

fn running(source: &str) -> Window {
    let mut window = Window::showing(source);
    window.act(Command::Run);
    window
}

#[test]
fn overwritten_and_cleared_text_comes_back_on_rewinding() {
    let mut window = running("import os\nprint('o' + 'ld')\nos.system('cls')\nprint(1, 0, end='\\r')\nprint(2)\n");
    assert!(window.shows("2 0") && !window.shows("old"));
    window.act(BACK);
    assert!(window.shows("1 0") && !window.shows("2 0"));
    window.act(Action::Step(2));
    window.expect("old");
    assert_eq!(window.output(), "old\n1 0\r2\n");
}

#[test]
fn pasted_lines_answer_as_many_calls() {
    let mut window = running("print([input() for _ in range(3)])\n");
    window.type_text("a");
    window.harness.event(Event::Paste("1\r\n\r\n3".to_owned()));
    window.until_shown("['a1', '', '3']");
}

#[test]
fn the_end_of_input_can_be_typed_and_is_replayed() {
    let mut window = running(ADDER);
    window.act(Action::Type("4".to_owned()));
    window.type_text("5");
    window.press(Modifiers::CTRL | Modifiers::COMMAND, Key::D);
    window.until_shown("sum 9");
    window.bench().edit(ADDER.replace("'sum'", "'all'"));
    window.act(Command::Replay);
    assert_eq!(window.output(), "all 9\n");
    window.act(Command::Run);
    window.click("End of input (Ctrl+D)");
    window.until_shown("all 0");
}

#[test]
fn dragged_text_is_copied() {
    let mut window = running("for word in 'one two six'.split():\n    print(word.upper())\n");
    let [from, to] = ["ONE", "TWO"].map(|word| window.harness.get_by_label(word).rect());
    window.drag(from.left_center() + vec2(8.0, 0.0), to.right_center());
    window.harness.event(Event::Copy);
    window.harness.step();
    assert_eq!(window.harness.output().platform_output.commands, [OutputCommand::CopyText("NE\nTWO".to_owned())]);
}
