//! The student's own projects: their files, their tabs, and what their programs write.

use super::*;
use crate::app::command::FileWork;
use crate::app::launch;
use crate::project::ProjectFolder;

const TWO_FILES: [(&str, &str); 2] =
    [("main.py", "import dice\nprint(dice.roll())\n"), ("dice.py", "def roll():\n    eyes = 4\n    return eyes\n")];
const DIARY: &str = "open('log.txt', 'a').write('<')\nentry = input()\nopen('log.txt', 'a').write(entry)\n\
    print(open('log.txt').read())\n";

impl Window {
    fn edit_file(&mut self, name: &str, old: &str, new: &str) {
        self.act(Action::File(FileWork::Show(name.to_owned())));
        let text = self.bench().shown().text().replace(old, new);
        self.bench().edit(text);
    }

    fn submit(&mut self, text: &str) {
        self.harness.run_steps(2);
        self.type_text(text);
        self.key(Key::Enter);
    }

    fn answer(&mut self, line: &str) {
        self.act(Action::Type(line.to_owned()));
    }
}

#[test]
fn a_new_project_keeps_its_record_and_is_listed_at_home() {
    let mut window = Window::new();
    window.click("New project");
    window.click("A guessing game typed answers, and a record that lasts");
    window.submit("Żółw");
    window.act(Command::Run);
    (1..=100).for_each(|guess| window.app().actions.push(Action::Type(guess.to_string())));
    window.until_shown("A new record!");
    window.settle();
    let record = window.file("projects/Żółw/record.txt");
    window.act(Command::Home);
    let mut window = window.restart();
    window.act(Command::Home);
    window.click("Żółw");
    window.act(Command::Run);
    window.expect(&format!("The record is {record} tries."));
}

#[test]
fn run_uses_unsaved_text_in_every_file_and_save_writes_them_all() {
    let mut window = Window::project(&TWO_FILES);
    window.edit_file("dice.py", "4", "6");
    assert!(window.bench().is_stale());
    window.edit_file("main.py", "roll()", "roll() * 2");
    let mut window = window.restart();
    window.act(Command::Run);
    assert_eq!((window.output(), window.file("game/dice.py")), ("12\n".to_owned(), TWO_FILES[1].1.to_owned()));
    window.save();
    assert!(window.file("game/dice.py").contains('6') && window.file("game/main.py").contains('2'));
}

#[test]
fn breakpoints_steps_and_errors_open_their_file() {
    let mut window = Window::project(&TWO_FILES);
    window.click("dice.py");
    window.click("Breakpoint on line 3");
    window.edit_file("dice.py", "def", "\ndef");
    window.click("main.py");
    window.act(Command::Run);
    assert_eq!((window.shown().as_str(), window.line()), ("dice.py", 4));
    window.edit_file("dice.py", "= 4", "= 4\n    eyes += 1");
    window.act(Command::Replay);
    assert_eq!((window.line(), window.value("eyes").as_str()), (5, "5"));
    window.act(Command::Stride(Stride::Edge, Back));
    assert_eq!(window.shown(), "main.py");
    for slip in ["eyes +=", "eyes /= 0"] {
        window.act(Action::File(FileWork::Show("dice.py".to_owned())));
        window.bench().edit(format!("eyes = 1\n{slip}\n"));
        window.click("main.py");
        window.act(Command::Run);
        assert_eq!(window.shown(), "dice.py");
        window.expect("Error on line 2");
    }
}

#[test]
fn a_lessons_imported_file_is_edited_for_that_page_alone() {
    let mut window = Window::at("orc/play");
    window.edit_file("map_reader.py", "def ", "print('mine')\ndef ");
    let mut window = window.restart();
    assert!(window.output().starts_with("mine\n") && window.shown() == "map_reader.py");
    window.act(Action::Open("orc/walking".to_owned()));
    assert!(!window.output().contains("mine"));
}

#[test]
fn any_file_follows_an_outside_change_or_keeps_both() {
    let mut window = Window::project(&TWO_FILES);
    window.click("dice.py");
    window.write("game/dice.py", "theirs = 1\n");
    window.write("game/notes.txt", "");
    window.until("it is read again", |window| {
        window.bench().shown().text() == "theirs = 1\n" && window.shows("notes.txt")
    });
    window.edit_file("dice.py", "theirs", "mine");
    window.click("main.py");
    window.write("game/dice.py", "theirs = 2\n");
    window.save();
    window.click("Save mine");
    assert_eq!([window.file("game/dice.py"), window.file("game/dice.other-1.py")], ["mine = 1\n", "theirs = 2\n"]);
}

#[test]
fn files_are_made_renamed_deleted_and_brought_back() {
    let mut window = Window::project(&TWO_FILES);
    window.press(Modifiers::COMMAND, Key::N);
    window.submit("dice");
    window.expect("dice.py already exists");
    window.submit("orc");
    window.type_text("teeth = 2");
    window.click("More about orc.py");
    window.click("Rename");
    window.submit("troll");
    window.click("More about troll.py");
    window.click("Delete");
    assert!(!window.home.path().join("game/troll.py").exists() && window.shown() == "main.py");
    window.click("Undo");
    window.save();
    assert_eq!(window.file("game/troll.py"), "teeth = 2");
    assert_eq!(window.bench().project().listing(), ["dice.py", "main.py", "troll.py"]);
}

#[test]
fn a_picture_that_is_dropped_joins_the_project() {
    let mut window = Window::project(&TWO_FILES);
    assert!(window.app().take_dropped(Path::new("assets/icon.png")));
    window.until_shown("loadImage(\"icon.png\")");
    assert_eq!(
        std::fs::read(window.home.path().join("game/data/icon.png")).ok(),
        std::fs::read("assets/icon.png").ok()
    );
    window.write("fake.png", "words");
    let fake = window.home.path().join("fake.png");
    window.app().take_dropped(&fake);
    window.until_shown("fake.png is not a PNG");
}

#[test]
fn only_new_play_is_written_and_never_twice() {
    let mut window = Window::project(&[("main.py", DIARY), ("log.txt", "old")]);
    window.act(END);
    window.act(Command::Replay);
    assert_eq!(window.file("game/log.txt"), "old");
    window.answer("a");
    window.act(END);
    assert_eq!(window.file("game/log.txt"), "old<a");

    window.write("game/log.txt", "touched");
    window.act(Command::Replay);
    window.act(Command::Prompt);
    window.submit("open('log.txt', 'w').write(open('log.txt').name * 9)");
    window.until_shown("63");
    assert_eq!((window.output(), window.file("game/log.txt")), ("old<a\n".to_owned(), "touched".to_owned()));

    window.act(Action::Step(1));
    window.act(Command::PauseOrResume);
    assert_eq!(window.file("game/log.txt"), "touched");
    window.answer("b");
    assert_eq!((window.output(), window.file("game/log.txt")), ("old<b\n".to_owned(), "old<b".to_owned()));
    window.act(Command::Run);
    window.answer("c");
    assert_eq!(window.file("game/log.txt"), "old<b<c");

    let folder = ProjectFolder::new(&window.home.path().join("game"));
    let first = folder.earlier().pop().unwrap();
    window.act(Action::File(FileWork::BringBack(first)));
    assert_eq!(window.file("game/log.txt"), "old");
}

#[test]
fn the_past_does_not_see_a_file_that_its_future_wrote() {
    let source = "import os\nif input() == 'save':\n    open('game.txt', 'w')\nprint(os.path.exists('game.txt'), os.listdir())\n";
    let mut window = Window::project(&[("main.py", source)]);
    window.act(Command::Run);
    window.answer("save");
    assert!(window.home.path().join("game/game.txt").exists());
    window.act(Action::Step(1));
    window.act(Command::PauseOrResume);
    window.answer("look");
    assert_eq!(window.output(), "False ['main.py']\n");
}

#[test]
fn a_shared_project_plays_writes_nothing_and_can_be_kept() {
    let mut window = Window::project(&[("main.py", DIARY), ("log.txt", "old"), ("unused.py", "a = 1")]);
    window.edit_file("unused.py", "1", "2");
    window.use_path(Errand::Share, "sent/game.playtrace");
    window.use_path(Errand::Open, "sent/game.playtrace");
    window.act(Command::Run);
    window.answer("!");
    assert_eq!((window.output(), window.file("game/log.txt")), ("old<!\n".to_owned(), "old".to_owned()));
    assert_eq!(window.home.path().join("sent").read_dir().unwrap().count(), 1);
    window.click("Make it mine");
    window.submit("Mine");
    assert_eq!([window.file("projects/Mine/main.py"), window.file("projects/Mine/unused.py")], [DIARY, "a = 2"]);
}

#[test]
fn a_file_that_was_opened_alone_is_shared_without_its_neighbours() {
    let mut window = Window::new();
    for (name, text) in
        [TWO_FILES[0], ("dice.py", "open('map.txt')"), ("map.txt", ""), ("diary.txt", ""), ("taxes/a", "")]
    {
        window.write(&format!("Documents/{name}"), text);
    }
    window.use_path(Errand::Open, "Documents/main.py");
    window.use_path(Errand::Share, "game.playtrace");
    let shared = crate::replay::Replay::load(&window.home.path().join("game.playtrace")).unwrap();
    assert_eq!(shared.files.keys().collect::<Vec<_>>(), ["dice.py", "map.txt"]);
}

#[test]
fn the_window_comes_back_as_it_was_left() {
    let mut window = Window::project(&[TWO_FILES[0], TWO_FILES[1], ("notes.txt", "")]);
    window.click("notes.txt");
    window.click("dice.py");
    window.bench().panes.editor.jump("dice.py", 4..4);
    window.settle();
    let (desk, edge) = (window.bench().desk(), window.app().pictures.left_center());
    window.drag(edge + eframe::egui::vec2(2.0, 0.0), edge + eframe::egui::vec2(90.0, 0.0));
    let mut window = window.restart();
    assert_eq!((window.bench().desk(), desk.tabs.len()), (desk, 2));
    assert!((window.app().pictures.left() - edge.x - 90.0).abs() < 3.0, "{:?}", window.app().pictures);
    window.type_text("re");
    assert!(window.bench().shown().text().starts_with("def reroll"));
}

#[test]
fn the_last_course_opens_again_unless_it_has_gone() {
    let (course, home) = (template_course(), TempDir::new().unwrap());
    let title = |folder| {
        let left = crate::progress::WindowState::peek(home.path());
        let app = launch::prepare(home.path().to_owned(), &left, folder, None).unwrap()(&Default::default());
        app.course.title.clone()
    };
    let own = title(Some(course.path()));
    assert_eq!(title(None), own);
    std::fs::remove_dir_all(course.path().join("lessons")).unwrap();
    assert_eq!(title(None), Course::built_in().title);
}

#[test]
fn the_stored_window_state_is_read() {
    let state = crate::progress::WindowState::peek(Path::new("tests/fixtures/v2"));
    assert_eq!((state.size, state.panes["pictures"]), (Some([1100.0, 650.0]), 0.25));
    assert_eq!(state.desk("edits/orc/game.py").unwrap().carets["scenery.py"], 12);
}

#[test]
fn unsaved_changes_follow_a_folder_that_is_renamed() {
    let mut window = Window::project(&TWO_FILES);
    window.edit_file("dice.py", "4", "6");
    std::fs::rename(window.home.path().join("game"), window.home.path().join("final")).unwrap();
    window.save();
    window.expect("has been moved, renamed or deleted");
    assert!(!window.home.path().join("game").exists());
    let mut window = window.restart();
    window.use_path(Errand::OpenProject, "final");
    window.save();
    assert!(window.file("final/dice.py").contains('6'));
}
