//! Nothing takes the keyboard from someone who is typing.

use super::*;

fn text(text: &str) -> Event {
    Event::Text(text.to_owned())
}

impl Window {
    /// As on a slow computer.
    fn in_one_frame(&mut self, events: Vec<Event>) {
        self.harness.input_mut().events.extend(events);
    }

    fn printed(&mut self) -> String {
        self.recorded(|recording, _| recording.console.output())
    }
}

#[test]
fn what_is_typed_just_before_run_is_run() {
    let mut window = Window::showing("");
    window.focus_editor();
    let [enter, run] = [Key::Enter, Key::F5].map(|key| key_event(key, Modifiers::NONE));
    window.in_one_frame(vec![text("a = 7"), enter, text("print(a)"), run]);
    window.until("it has run", |window| window.printed() == "7\n");
}

#[test]
fn answers_typed_ahead_reach_their_prompts() {
    let mut window = Window::showing("print(input() + input())\n");
    window.act(Command::Run);
    let enter = key_event(Key::Enter, Modifiers::NONE);
    window.in_one_frame(vec![text("a"), enter.clone(), key_event(Key::M, Modifiers::NONE), text("m"), enter]);
    window.until("both are taken", |window| window.printed() == "am\n");
}

#[test]
fn set_up_does_not_fold_or_unfold_under_the_typist() {
    let source = "def half(n):\n    return n / 2\n# --- end of set-up ---\nhalf('a')\n";
    let mut window = Window::showing(source);
    window.act(Command::Run);
    window.focus_editor();
    window.press(Modifiers::COMMAND, Key::End);
    for letter in ["a", "m", "w"] {
        window.type_text(letter);
    }
    assert_eq!(window.bench().text(), format!("{source}amw"));

    let mut window = Window::showing("");
    window.focus_editor();
    window.type_text("# --- end of set-up ---");
    window.key(Key::Enter);
    window.type_text("a");
    assert_eq!(window.bench().text(), "# --- end of set-up ---\na");
}

#[test]
fn a_prompt_a_wide_game_or_another_file_leaves_the_editor_its_keys() {
    let wide = "import time\ntime.sleep(0.3)\ndef setup():\n    size(1200, 100)\ndef draw():\n    pass\n";
    for source in ["import time\ntime.sleep(0.3)\ninput()\n", wide, "import time\ntime.sleep(0.3)\nimport faulty\n"] {
        let mut window = Window::showing(source);
        std::fs::write(window.home.path().join("faulty.py"), "1 / 0\n").unwrap();
        window.app().actions.push(Command::Run.into());
        window.harness.step();
        window.focus_editor();
        window.settle();
        assert!(window.is_typing(), "{source}");
        window.type_text("#!");
        assert!(window.bench().text().contains("#!"), "{source}");
    }
}

#[test]
fn a_reloaded_course_leaves_an_answer_its_keys() {
    let course = template_course();
    let mut window = Window::with(TempDir::new().unwrap().into(), Some(course.path()));
    window.act(Action::Open("first/total".to_owned()));
    window.focus_editor();
    let prose = course.path().join("lessons/first/scores.md");
    std::fs::write(&prose, std::fs::read_to_string(&prose).unwrap() + "\nOne more thing.\n").unwrap();
    window.until("it reloads", |window| window.shows("One more thing."));
    window.type_text("#!");
    assert!(window.bench().exercise().is_some() && window.bench().text().contains("#!"));
}
