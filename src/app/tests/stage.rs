//! Teaching an algorithm: the pictures together, the trace table and the class's questions.

use super::*;

const PLATES: &str = "plates = [1, 2]\nspare = [3]\ncount = 0\nfor plate in plates:\n    count += plate\n";

impl Window {
    fn heading(&self, name: &str) -> Pos2 {
        self.harness.get_by_label(&format!("Drag to move {name}")).rect().center()
    }

    fn is_before(&self, first: &str, second: &str) -> bool {
        let [first, second] = [first, second].map(|name| self.heading(name));
        first.y < second.y || first.y == second.y && first.x < second.x
    }
}

fn textbook(name: &str) -> Window {
    Window::showing(&std::fs::read_to_string(format!("tests/textbook/{name}.py")).unwrap())
}

#[test]
fn every_textbook_program_is_presented_with_all_its_pictures_in_sight() {
    for entry in std::fs::read_dir("tests/textbook").unwrap() {
        let path = entry.unwrap().path();
        let mut window = Window::showing(&std::fs::read_to_string(&path).unwrap());
        window.key(Key::F11);
        let end = window.recorded(|recording, _| recording.end());
        for step in (0..=8).map(|part| end * part / 8) {
            window.act(Action::Step(step));
            let stage = window.app().pictures;
            let cards: Vec<_> = window.harness.get_all_by_label_contains("Drag to move").map(|it| it.rect()).collect();
            for (index, card) in cards.iter().enumerate() {
                assert!(stage.contains_rect(*card), "{path:?} at {step}");
                assert!(cards[..index].iter().all(|other| !other.intersects(card.shrink(1.0))), "{path:?} at {step}");
            }
        }
    }
}

#[test]
fn structures_are_described_to_a_screen_reader() {
    let described = [
        ("avl", "at the root"),
        ("doubly", "Linked list: "),
        ("own_heap", "on top"),
        ("matrix", "edge from Ash to Bude: 7"),
        ("quick", "daten[0]: -12"),
    ];
    for (name, text) in described {
        let mut window = textbook(name);
        window.act(END);
        window.expect(text);
    }
}

#[test]
fn a_picture_is_enlarged_and_dragged_into_another_order() {
    let mut window = Window::showing(PLATES);
    window.act(END);
    window.click("Enlarge spare");
    assert!(window.shows("spare[0]: 3") && !window.shows("plates[0]"));
    window.key(Key::Escape);
    assert!(window.is_before("plates", "spare"));

    let [from, to] = ["spare", "plates"].map(|name| window.heading(name));
    window.drag(from, to);
    assert!(window.is_before("spare", "plates"));
    let mut window = window.restart();
    window.act(END);
    assert!(window.is_before("spare", "plates"));
}

#[test]
fn stored_choices_of_pictures_open() {
    let window = Window::showing(PLATES);
    let slot = crate::progress::draft_file("program.py", &[window.home.path().join("program.py").to_str().unwrap()]);
    let file = crate::progress::notes_file(&format!("{slot}.pictures"));
    let stored = include_bytes!("../../../tests/fixtures/v2/pictures.json");
    crate::disk::write(&window.home.path().join("courses/playtrace").join(file), stored).unwrap();
    let mut window = window.restart();
    window.act(END);
    assert!(window.is_before("Trace table", "plates") && window.shows("Stack") && !window.shows("spare[0]"));
}

#[test]
fn the_trace_table_fills_as_one_steps_and_leads_back() {
    let mut window = Window::showing(PLATES);
    window.key(Key::T);
    window.act(Action::Step(4));
    assert!(!window.shows("line: 5, count: 3"));
    window.act(END);
    window.harness.get_by_label_contains("line: 5, count: 3").click_accesskit();
    window.settle();
    assert_eq!((window.line(), window.value("plate")), (5, "2".to_owned()));
}

#[test]
fn a_trace_table_is_filled_in_cell_by_cell() {
    let mut window = Window::at("algorithms/halving-table");
    let columns = ["low", "high", "middle", "low", "middle", "high", "middle"];
    for (row, (column, value)) in columns.into_iter().zip("0634544".chars()).enumerate() {
        window.harness.get_by_label(&format!("{column}, row {}", row + 1)).focus();
        window.harness.run_steps(2);
        window.type_text(&value.to_string());
    }
    window.act(Command::Check);
    window.expect("Three looks were enough");
}

#[test]
fn the_class_is_asked_at_every_step() {
    let mut window = Window::showing("a = 1\nif a > 0:\n    if a > 5:\n        print(a)\n");
    window.key(Key::ArrowRight);
    window.key(Key::A);
    for answer in ["if True", "if False"] {
        assert!(window.shows("Is the condition true or false?") && !window.shows(answer));
        window.key(Key::ArrowRight);
        window.expect(answer);
        window.key(Key::ArrowRight);
    }
}

#[test]
fn escape_closes_a_history_and_leaves_the_editor_before_it_ends_presenting() {
    let mut window = Window::showing(PLATES);
    window.act(END);
    window.key(Key::F11);
    window.click("spare[0]: 3");
    assert!(window.bench().panes.pictures.history.is_some());
    window.key(Key::Escape);
    assert!(window.bench().panes.pictures.history.is_none());
    window.focus_editor();
    window.key(Key::Escape);
    assert!(!window.is_typing() && window.app().manner.is_presenting());
    window.key(Key::Escape);
    assert!(!window.app().manner.is_presenting());
}

#[test]
fn a_class_sees_the_task_and_the_verdict() {
    let mut window = Window::at("algorithms/find-last");
    let title = window.bench().exercise().unwrap().title.clone();
    window.key(Key::F11);
    window.expect(&title);
    window.act(Command::Check);
    window.expect("find_last(");
    window.expect("Not yet");
}

#[test]
fn replay_does_not_wait_for_a_loop_that_an_edit_made_endless() {
    let source = "n = 0\nwhile n < 3:\n    n += 1\nprint(n)\n";
    let mut window = Window::showing(source);
    window.act(END);
    window.bench().edit(source.replace("+= 1", "+= 0"));
    window.app().actions.push(Command::Replay.into());
    window.until("it lands in the loop", |window| window.value("n") == "0" && window.line() > 1);
    assert!(window.recorded(|_, cursor| cursor) < 1_000_000);
}

#[test]
fn a_tree_stays_whole_while_its_name_stands_for_a_subtree() {
    let mut window = textbook("shadowed");
    let step = window.recorded(|recording, _| recording.visits(6).last().unwrap());
    window.act(Action::Step(step));
    window.expect("with 8 at the root");
}
