use super::*;
use crate::app::state::stops::Condition;

const DICE: &str = "import random\ntotal = int(input())\nfor turn in range(6):\n    roll = random.randrange(10**9)\n    total += turn\nprint(total)\n";

fn dice_at_fourth_turn() -> Window {
    let mut window = Window::showing(DICE);
    window.act(Command::Run);
    window.act(Action::Type("10".to_owned()));
    let step = window.recorded(|recording, _| recording.visits(5).nth(3).unwrap());
    window.act(Action::Step(step));
    window
}

#[test]
fn a_clicker_steps_blanks_and_reveals() {
    let mut window = Window::showing("a = [1]\nif a[0] > 0:\n    print(a)\n");
    window.key(Key::F11);
    assert!(!window.shows("Playground"));
    window.key(Key::PageDown);
    window.key(Key::B);
    assert!(!window.shows("Drag to move Variables"));
    window.key(Key::PageDown);
    window.key(Key::A);
    window.expect("Is the condition true or false?");
    assert!(!window.shows("if True") && !window.shows("(read)"));
    window.key(Key::PageDown);
    window.expect("if True");
    assert_eq!(window.line(), 2);
}

#[test]
fn conditions_stop_at_a_change_and_at_a_value() {
    let mut window =
        Window::showing("board = [[0, 0], [0, 0]]\ntop = 2\nboard[0][1] = 5\nboard[1][1] = 6\ntop = 0\nprint(top)\n");
    window.key(Key::W);
    window.type_text("when board[1][1] changes");
    window.key(Key::Enter);
    assert_eq!(window.line(), 4);
    window.bench().stops_mut().conditions.extend(Condition::parse("top is 0"));
    window.key(Key::F8);
    assert_eq!(window.line(), 6);
}

#[test]
fn an_edit_is_replayed_with_the_same_inputs_to_the_same_place() {
    let mut window = dice_at_fourth_turn();
    let roll = window.value("roll");
    window.bench().edit(DICE.replace("for turn", "total *= 2\nfor turn"));
    window.act(Command::Replay);
    assert_eq!(
        (window.line(), window.value("turn"), window.value("roll"), window.value("total")),
        (6, "3".to_owned(), roll, "23".to_owned())
    );
}

#[test]
fn a_replay_opens_elsewhere_at_the_same_moment() {
    let mut window = dice_at_fourth_turn();
    window.key(Key::M);
    window.type_text("Why?");
    window.key(Key::Enter);
    let path = window.home.path().join("question.playtrace");
    window.app().use_path(Errand::SaveReplay, &path);
    let mut other = Window::new();
    other.act(Action::UsePath(Errand::Open, path.clone()));
    assert_eq!(other.value("roll"), window.value("roll"));
    other.expect("Why?");

    other.bench().edit("print('my try')\n".to_owned());
    let mut other = other.restart();
    other.act(Action::UsePath(Errand::Open, path));
    assert_eq!(other.bench().text(), "print('my try')\n");
    other.act(Command::Reset);
    assert_eq!((other.value("roll"), other.bench().text()), (window.value("roll"), DICE));
}

#[test]
fn a_saved_copy_of_a_game_runs_by_itself() {
    let mut window = Window::at("orc/play");
    let path = window.home.path().join("mine/orc.py");
    window.app().use_path(Errand::SaveAs, &path);
    window.act(Action::UsePath(Errand::Open, path));
    assert!(window.recorded(|recording, _| recording.failure().is_none()
        && recording.scene_at(usize::MAX).items().any(|(_, item)| item.asset.is_some())));
}

#[test]
fn the_first_replay_format_opens() {
    let mut window = Window::new();
    let target = Target::find(&window.app().course, Path::new("tests/fixtures/v1/lesson.playtrace")).unwrap();
    window.app().open(target);
    window.settle();
    window.expect("The key has arrived");
    assert_eq!([window.value("name"), window.value("rolls"), window.value("seen")], ["'Ola'", "[3, 2]", "['w']"]);
}

#[test]
fn the_faulty_orc_parts_from_the_mended_one_at_the_slip() {
    let mut window = Window::at("orc/npc");
    window.act(Command::Pin);
    window.act(Action::Open("orc/through-walls".to_owned()));
    window.act(Command::Compare);
    window.act(Command::Difference);
    let faulty = &window.app().comparison.as_mut().unwrap().sides_mut()[1];
    let stepper = faulty.stepper().unwrap();
    let recording = &stepper.run().read();
    assert!(recording.source(recording.site_at(stepper.cursor()).unwrap()).contains("hero.direction"));
}

#[test]
fn a_course_reloads_and_its_last_good_version_stays_up() {
    let folder = template_course();
    let edit = |file: &str, old: &str, new: &str| {
        let path = folder.path().join("lessons/first").join(file);
        std::fs::write(&path, std::fs::read_to_string(&path).unwrap().replace(old, new)).unwrap();
    };
    let mut window = Window::with(TempDir::new().unwrap().into(), Some(folder.path()));
    window.click("Start learning");
    assert!(window.home.path().join("courses/my-course/progress.json").exists());
    edit("scores.md", "A list of scores", "Zażółć één Größe");
    window.until("it reloads", |window| window.shows("Zażółć één Größe"));
    edit("chapter.yaml", "views:", "veiws:");
    window.until("the fault shows", |window| window.shows("chapter.yaml:7 unknown key veiws; did you mean views?"));
    window.expect("Zażółć één Größe");
}

#[test]
fn a_class_is_mapped_and_an_answer_opens_in_the_stepper() {
    let mut window = Window::new();
    let exercise = window.app().course.exercise("tictactoe/winner").unwrap().clone();
    let (class, code) = (window.home.path().join("class"), exercise.code().unwrap());
    for (student, answer) in
        [("Ola", &code.solution), ("Jan", &code.mistakes[0].source), ("Mei", &code.mistakes[0].source)]
    {
        crate::disk::write(&class.join(student).join("answers/tictactoe/winner.py"), answer.as_bytes()).unwrap();
    }
    window.app().use_path(Errand::CheckClass, &class);
    window.until("it is graded", |window| window.shows(&format!("{} · 2 students", exercise.title)));
    window.expect(&format!("Ola, {}: Correct", exercise.title));
    window.click(&format!("Jan, {}: Not yet", exercise.title));
    window.act(END);
    assert_ne!(window.value("returned"), "");
    window.click("Close");
    window.expect("Your class");
}
