use super::*;
use crate::class::{Class, Source};

fn edit(folder: &TempDir, file: &str, old: &str, new: &str) {
    let path = folder.path().join(file);
    crate::disk::write(&path, std::fs::read_to_string(&path).unwrap_or_default().replacen(old, new, 1).as_bytes())
        .unwrap();
}

#[test]
fn a_test_is_opened_answered_with_ones_own_functions_handed_in_and_graded() {
    let folder = template_course();
    edit(&folder, "lessons/first/chapter.yaml", "total]", "total, twice]");
    for (file, text) in [
        ("exercise.yaml", "kind: function\ntitle: Twice\nfunction: twice\ntask: Double it.\n"),
        ("starter.py", "def twice(scores):\n    pass\n"),
        ("solution.py", "def twice(scores):\n    return 2 * total(scores)\n"),
        ("check.py", "EXAMPLES = [([1, 2],)]\n"),
    ] {
        edit(&folder, &format!("exercises/first/twice/{file}"), "", text);
    }
    let full = Course::open(Some(folder.path())).unwrap();
    let mut window = Window::new();
    window.write("test.zip", full.pack(true).unwrap().bytes);
    window.use_path(Errand::Open, "test.zip");
    window.click("Start the test");
    window.act(Action::Open("first/total".to_owned()));
    assert!(!window.texts().iter().any(|text| ["Check", "Hint"].contains(&text.as_str())));
    window.bench().edit("def total(scores):\n    return 21\n\n\nprint(total(input()))\n".to_owned());
    window.click("Open in the editor");
    window.bench().edit("def twice(scores):\n    return total(scores) * 2\n\n\nprint(twice([1]))\n".to_owned());
    window.act(Command::Run);
    assert_eq!(window.output(), "42\n");

    window.click("Hand in…");
    window.type_text(" Zoë  Nowak ");
    window.key(Key::Enter);
    window.app().choosing = None;
    window.use_path(Errand::HandIn, "class/mine");
    window.expect("Your 2 answers are in this file, under the name Zoë Nowak.");
    let source = Source { work: window.home.path().join("class"), ..Source::default() };
    let class = Class::grade(&full, &source, &Default::default()).unwrap();
    assert!(class.marks_csv(Default::default()).unwrap().ends_with("\nZoë Nowak,,failed,passed\n".as_bytes()));

    window.act(Command::BuiltInCourse);
    let mut window = window.restart();
    assert_eq!(window.app().settings.student, "Zoë Nowak");
    window.click("My course");
    window.expect("This is a test");
}

#[test]
fn a_page_needs_no_program_and_its_notes_never_reach_the_projector() {
    let folder = template_course();
    edit(&folder, "lessons/first/chapter.yaml", "pages:\n", "pages:\n  - name: reading\n");
    edit(&folder, "lessons/first/reading.md", "", "# Reading\n\n![A map](map.png)\n\n> [!TEACHER] Ask first.\n");
    std::fs::copy("assets/icon.png", folder.path().join("lessons/first/map.png")).unwrap();
    let mut window = Window::with(TempDir::new().unwrap().into(), Some(folder.path()));
    window.click("Start learning");
    assert!(window.shows("A map") && !window.shows("Ask first.") && !window.shows("Run"));
    window.act(Command::Notes);
    window.expect("Ask first.");
    window.key(Key::F11);
    assert!(window.shows("A map") && !window.shows("Ask first."));
}

#[test]
fn a_groups_example_goes_on_the_projector_without_a_name() {
    let mut window = Window::new();
    for student in ["Agnieszka", "Bartholomew"] {
        window.write(&format!("class/{student}/winner.py"), format!("# {student}\ndef winner(board):\n    return 7\n"));
    }
    window.write("class/Agnieszka/essay.docx", "x");
    window.use_path(Errand::CheckClass, "class");
    window.until_shown("Agnieszka/essay.docx was not graded");
    window.write("list.txt", "Agnieszka\nBartholomew\nCyril\n");
    window.use_path(Errand::ClassList, "list.txt");
    window.until_shown("Cyril: Nothing handed in");
    window.use_path(Errand::SaveResults, "");
    assert!(
        window.file("Results/feedback/Agnieszka.html").contains("return 7")
            && window.file("Results/marks.csv").contains("Cyril,")
    );
    window.click("Commonest mistakes");
    window.expect("· 2 students");
    window.click("Show on the projector");
    assert!(window.app().manner.is_presenting() && window.bench().text().starts_with("# …\ndef winner"));
    assert!(!window.shows("Agnieszka") && !window.shows("Bartholomew"));
    window.act(STEP);
    assert_ne!(window.value("board"), "");
}

#[test]
fn a_program_becomes_an_exercise_that_checks() {
    let mut window = Window::showing(
        "def double(n, items):\n    return [n * 2] + items\n\n\nprint(double(2, ['a']))\nprint(double(int('5'), []))\n",
    );
    for choice in ["Write the function double", "Predict what it prints", "Write the whole program"] {
        window.use_path(Errand::Open, "program.py");
        window.act(Command::MakeExercise);
        window.type_text("Twice: more");
        window.key(Key::Tab);
        window.type_text("Do it.");
        window.click(choice);
        window.click("Create");
        window.expect("This is how students will see it");
    }
    let made = |file: &str| window.file(&format!("projects/My course/exercises/my-exercises/twice-more/{file}"));
    assert_eq!(made("check.py"), "EXAMPLES = [\n    (2, ['a'],),\n    (5, [],),\n]\n");
    assert!(made("starter.py").starts_with("def double(n, items):\n    pass\n\n\nprint("));
    let course = window.app().course.clone();
    assert_eq!((course.exercises().count(), crate::check::faults(&course, None, &Default::default())), (3, Vec::new()));
}

#[test]
fn the_licences_of_the_libraries_can_be_read() {
    let mut window = Window::new();
    window.act(Command::Licences);
    window.expect("Permission is hereby granted");
    window.click("Python's standard library");
    window.expect("PYTHON SOFTWARE FOUNDATION");
}
