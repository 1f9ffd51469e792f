//! The student's own files, replays and exported folders.

use std::fs;

use super::*;
use crate::app::chooser::Request;
use crate::app::panels::browser::Browser;
use crate::app::panels::dialogs::Dialog;

/// `a = 1` has become `mine` in the editor and `theirs` in the file.
fn in_conflict() -> Window {
    let mut window = Window::showing("a = 1\n");
    window.bench().edit("mine = 1\n".to_owned());
    window.write("program.py", "theirs = 1\n");
    window.save();
    window.expect("has been changed outside Playtrace");
    assert_eq!((window.file("program.py").as_str(), window.bench().text()), ("theirs = 1\n", "mine = 1\n"));
    window
}

#[test]
fn a_file_changes_only_when_saved_and_its_draft_survives() {
    let mut window = Window::showing("a = 1\n");
    window.bench().edit("a = 2\n".to_owned());
    let mut window = window.restart();
    assert_eq!((window.file("program.py").as_str(), window.bench().text()), ("a = 1\n", "a = 2\n"));
    window.save();
    assert_eq!(window.file("program.py"), "a = 2\n");
    assert!(!window.home.path().join("program.other-1.py").exists());
}

#[test]
fn saving_over_an_outside_change_keeps_it_beside_the_file() {
    let mut window = in_conflict().restart();
    window.click("Save mine");
    assert_eq!([window.file("program.py"), window.file("program.other-1.py")], ["mine = 1\n", "theirs = 1\n"]);
    assert!(!window.shows("has been changed outside"));
}

#[test]
fn taking_an_outside_change_keeps_the_edit_as_a_version() {
    let mut window = in_conflict();
    window.click("Use the file's");
    let mut window = window.restart();
    assert_eq!(window.bench().text(), "theirs = 1\n");
    window.click("Earlier versions…");
    window.click("Bring back");
    window.save();
    assert_eq!(window.file("program.py"), "mine = 1\n");
}

#[test]
fn an_unedited_text_follows_its_file_and_what_cannot_be_read_is_not_overwritten() {
    let mut window = Window::showing("a = 1\n");
    window.write("program.py", "b = 2\n");
    window.save();
    assert_eq!((window.file("program.py").as_str(), window.bench().text()), ("b = 2\n", "b = 2\n"));
    window.write("program.py", b"caf\xe9");
    window.save();
    assert_eq!(fs::read(window.home.path().join("program.other-1.py")).unwrap(), b"caf\xe9");
}

#[test]
fn a_draft_of_the_first_format_comes_back() {
    let window = Window::showing("a = 1\n");
    let path = window.home.path().join("program.py");
    let slot = crate::progress::draft_file("program.py", &[path.to_str().unwrap(), "a = 1\n"]);
    crate::disk::write(&window.home.path().join("courses/playtrace").join(slot), b"a = 2\n").unwrap();
    let mut window = window.restart().restart();
    assert_eq!(window.bench().text(), "a = 2\n");
    assert!(!window.shows("changed outside"));
}

#[test]
fn a_file_keeps_its_line_endings_and_encoding() {
    let mut window = Window::new();
    window.write("old.py", b"# coding: latin-1\r\nprint('\xe9')\r\n");
    window.use_path(Errand::Open, "old.py");
    let text = format!("{}print('ü')\n", window.bench().text());
    window.bench().edit(text);
    window.save();
    let saved = fs::read(window.home.path().join("old.py")).unwrap();
    assert_eq!(saved, b"# coding: latin-1\r\nprint('\xe9')\r\nprint('\xfc')\r\n");
}

#[test]
fn saving_does_not_interrupt_typing() {
    let mut window = Window::showing("");
    window.focus_editor();
    window.type_text("a");
    window.harness.run_steps(8);
    window.save();
    window.type_text("b");
    assert_eq!((window.file("program.py").as_str(), window.bench().text()), ("a", "ab"));
    window.press(Modifiers::COMMAND, Key::Z);
    window.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.bench().text(), "");
}

#[test]
fn the_playground_can_be_typed_in_after_it_is_saved_under_a_name() {
    let mut window = Window::new();
    window.act(Command::Playground);
    window.focus_editor();
    window.use_path(Errand::SaveAs, "mine.py");
    window.type_text("#!");
    window.save();
    assert!(window.file("mine.py").contains("#!"));
    assert_eq!(window.restart().bench().title(), "mine.py");
}

#[test]
fn without_a_system_dialog_a_file_is_picked_in_the_window() {
    let mut window = Window::new();
    fs::create_dir(window.home.path().join("games")).unwrap();
    window.write("games/dice.py", "roll = 4\n");
    window.write("games/notes.txt", "");
    let request = Request::new(Errand::Open, "", Some(window.home.path()));
    window.app().dialog = Some(Dialog::Browser(Browser::new(request)));
    window.settle();
    window.click("games");
    assert!(!window.shows("notes.txt"));
    window.click("dice.py");
    window.click("Open");
    assert_eq!(window.bench().text(), "roll = 4\n");
}

#[test]
fn exporting_over_another_students_work_asks_first() {
    let [mut ola, mut jan] = [(); 2].map(|()| Window::at("tictactoe/winner"));
    let stick = ola.home.path().join("stick");
    for (window, answer) in [(&mut ola, "ola"), (&mut jan, "jan")] {
        window.bench().edit(answer.to_owned());
        window.act(Action::UsePath(Errand::Export, stick.clone()));
    }
    assert_eq!(ola.file("stick/answers/tictactoe/winner.py"), "ola");
    jan.click("It is mine: combine them");
    assert_eq!(ola.file("stick/answers/tictactoe/winner.py"), "jan");
    assert_eq!(ola.file("stick/kept/answers/tictactoe/winner.1.py"), "ola");
}

#[test]
fn a_replay_says_when_it_no_longer_prints_or_draws_the_same() {
    let sketch = "def setup():\n    size(50, 50)\ndef draw():\n    circle(7, frameCount, 2)\n";
    for source in ["print(7)\n", "print(7)\ninput()\n", "print(input)\n[][7]\n", sketch] {
        let mut window = Window::showing(source);
        window.act(END);
        window.use_path(Errand::SaveReplay, "saved.playtrace");
        window.use_path(Errand::Open, "saved.playtrace");
        assert!(!window.shows("no longer matches"), "{source}");
        let changed = window.file("saved.playtrace").replace("(7", "(8").replace("[7]", "[:]");
        window.write("saved.playtrace", changed);
        window.use_path(Errand::Open, "saved.playtrace");
        window.expect("no longer matches");
    }
}
