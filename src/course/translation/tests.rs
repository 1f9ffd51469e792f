//! A teacher's course in two languages, and the built-in one in all five.

use std::collections::BTreeSet;

use super::*;
use crate::check::{Watch, judge};
use crate::course::{Gravity, yaml};

const PAGE: &str = "# Total\n\n> Add `numbers` up.\n\nSee [the sum](<line:print>) of a [list](term:list).\n\n```python\nprint(1)\n```\n\n{{pick}}\n";
const SEITE: &str = "# Summe\n\n> Addiere `numbers`.\n\nEine [Liste](term:list) und ihre [Summe](<line:print>).\n\n```python\nprint(1)\n```\n\n{{pick}}\n";
const CHAPTER: &str = "title: First\nsummary: A start.\nglossary: {list: Things in a row.}\npages:\n  - name: total\n    views: [{show: list, of: numbers, title: The numbers}]\n    exercises: [pick, double]\n  - name: built-in/domino/limits\n";
const PICK: &str = "kind: choice\ntitle: Pick\ntask: Which?\noptions:\n  - {text: The red one, reason: Not so.}\n  - {id: the right one, text: The blue one, reason: Just so., right: true}\n";
const WAHL: &str = "title: Wahl\noptions:\n  - {id: the right one, text: Die blaue, reason: Genau.}\n  - {id: The red one, text: Die rote}\n";
const DOUBLE: &str =
    "kind: function\ntitle: Double\nfunction: double\ntask: Write `double`.\nhints: [Multiply., By two.]\n";
const DOPPELT: &str = "task: Schreibe `double`.\nhints: [Multipliziere.]\nphrases:\n  It should be {expected}.: \"{expected} wäre richtig.\"\n";
const CHECK: &str = "EXAMPLES = [(3,)]\n\ndef accept(expected, actual, n):\n    return actual == expected or f'It should be {expected!r}.'\n";

/// With each of `changes` in place of the file of its name.
fn course(changes: &[(&str, &str)]) -> Course {
    let files = [
        ("lessons/course.yaml", "format: 1\nid: own\ntitle: Own\nchapters: [first]\n"),
        ("lessons/first/chapter.yaml", CHAPTER),
        (
            "lessons/first/chapter.de.yaml",
            "title: Erstes\nglossary: {list: Dinge in einer Reihe.}\nphrases: {list: Liste, The numbers: Die Zahlen}\n",
        ),
        ("lessons/first/total.md", PAGE),
        ("lessons/first/total.de.md", SEITE),
        ("lessons/first/total.py", "numbers = [1]\nprint(sum(numbers))\n"),
        ("exercises/first/pick/exercise.yaml", PICK),
        ("exercises/first/pick/exercise.de.yaml", WAHL),
        ("exercises/first/double/exercise.yaml", DOUBLE),
        ("exercises/first/double/exercise.de.yaml", DOPPELT),
        ("exercises/first/double/starter.py", "def double(n):\n    pass\n"),
        ("exercises/first/double/solution.py", "def double(n):\n    return n * 2\n"),
        ("exercises/first/double/check.py", CHECK),
    ];
    let files = files.iter().chain(changes).map(|(name, text)| ((*name).to_owned(), text.as_bytes().into()));
    load::course(files.collect(), Vec::new()).into_translated()
}

/// The course as if each translation had been made from the originals as they are.
fn stamped(mut course: Course) -> Course {
    for (file, original) in course.original().translations() {
        let (text, digest) =
            (read(&course.files, file).unwrap(), course.version(&original, &original).unwrap().digest());
        let text =
            if file.ends_with(".md") { with_stamp(&text, &digest) } else { format!("{text}original: {digest}\n") };
        course.files.insert(file.clone(), text.as_bytes().into());
    }
    course.translated()
}

/// The faults after replacing some text in a file of the stamped course.
fn faults_after(file: &str, old: &str, new: &str) -> Vec<String> {
    let mut course = stamped(course(&[]));
    let text = read(&course.files, file).unwrap();
    assert!(text.contains(old));
    course.files.insert(file.to_owned(), text.replace(old, new).as_bytes().into());
    let course = course.original();
    assert_eq!(course.faults, []);
    course.translation_faults().iter().map(ToString::to_string).collect()
}

#[test]
fn what_is_translated_is_shown_and_the_rest_falls_back() {
    Language::German.choose();
    let course = course(&[]);
    assert_eq!(course.faults, []);
    let (chapter, page) = (&course.chapters[0], &course.chapters[0].pages[0]);
    assert_eq!([&course.title, &chapter.title, &chapter.summary, &page.title], ["Own", "Erstes", "A start.", "Summe"]);
    assert_eq!(page.views[0].title.as_deref(), Some("Die Zahlen"));
    assert_eq!(course.term("LIST").unwrap().name, "Liste");
    let double = course.exercise("first/double").unwrap();
    assert_eq!((&*double.title, double.hints.join(" ")), ("Double", "Multipliziere. By two.".to_owned()));
    let verdict = judge(double, "def double(n):\n    return n\n", &Watch::default());
    assert!(verdict.message(double).ends_with("6 wäre richtig."), "{}", verdict.message(double));

    let built_in = Course::built_in();
    assert_eq!(chapter.pages[1].title, built_in.page("domino/limits").unwrap().title);
    assert_ne!(chapter.pages[1].title, built_in.original().page("domino/limits").unwrap().title);
    assert_eq!(course.term("overflow").unwrap().definition, built_in.term("overflow").unwrap().definition);
    Language::Polish.choose();
    assert_eq!(course.translated().chapters[0].pages[0].title, "Total");
}

#[test]
fn a_choice_is_one_answer_in_every_language() {
    for language in [Language::English, Language::German] {
        language.choose();
        let course = course(&[]);
        let pick = course.exercise("first/pick").unwrap();
        let Body::Choice(options) = &pick.body else { panic!() };
        assert_eq!(options.iter().map(Choice::id).collect::<Vec<_>>(), ["The red one", "the right one"]);
        assert_eq!(options[1].text, if language == Language::German { "Die blaue" } else { "The blue one" });
        let passes = ["the right one", "The blue one", "Die blaue", "b", "Die rote"];
        assert_eq!(passes.map(|it| judge(pick, it, &Watch::default()).passed()), [true, true, true, true, false]);
    }
}

#[test]
fn a_changed_original_is_reported_but_not_one_that_was_only_saved_differently() {
    for (file, old, new) in [
        ("lessons/first/total.md", "\n", "\r\n"),
        ("lessons/first/total.md", " of a ", "\nof a "),
        (
            "exercises/first/double/exercise.yaml",
            "hints: [Multiply., By two.]",
            "ban: [sum]\nhints:\n- Multiply.\n- 'By two.'",
        ),
    ] {
        assert_eq!(faults_after(file, old, new), [""; 0]);
    }
    for (file, old, expected) in [
        ("lessons/first/total.md", "Add", "lessons/first/total.de.md:13: lessons/first/total.md has changed since"),
        (
            "exercises/first/double/exercise.yaml",
            "two",
            "exercises/first/double/exercise.de.yaml:5: exercises/first/double/exercise.yaml has",
        ),
        (
            "exercises/first/double/check.py",
            "should",
            "exercises/first/double/exercise.de.yaml:4: the original has nothing that `It should",
        ),
    ] {
        let faults = faults_after(file, old, "other");
        assert!(faults.len() == 1 && faults[0].starts_with(expected), "{faults:?}");
    }
}

#[test]
fn code_links_and_placeholders_must_be_the_same() {
    let (page, double) = ("lessons/first/total.de.md", "exercises/first/double/exercise.de.yaml");
    for (file, old, new, expected) in [
        (page, "`numbers`", "`zahlen`", ":3: `zahlen` is in this translation, but not in the original"),
        (page, "(term:list)", "(term:liste)", ":1: `(term:list)` is in the original, but not in this translation"),
        (page, "print(1)", "print(2)", ":8: this block of code is not in the original"),
        (page, "{{pick}}", "", ":1: `{{pick}}` is in the original, but not in this translation"),
        (page, "# Summe", "Summe", ":1: a page begins with its title, as `# Title`"),
        (page, "> Addiere", "![Baum](baum.png)\n\n> Addiere", ":3: lessons/first/baum.png is missing"),
        (double, "\"{expected}", "\"{erwartet}", ":4: `{expected}` is in the original, but not in this translation"),
        (double, "hints:", "hint:", ":2: unknown key `hint`; did you mean `hints`?"),
        (double, "hints:", "kind: function\nhints:", ":2: warning: `kind` is not read from a translation; delete it"),
        (double, "[Multipliziere.]", "[a, b, Drei]", ":2: the original has nothing that `hints: 3` could translate"),
        (double, "hints:", "\thints:", ":2: this line is indented with a tab; YAML needs spaces"),
    ] {
        let faults = faults_after(file, old, new);
        assert!(faults.contains(&format!("{file}{expected}")), "{faults:#?}");
    }
}

#[test]
fn a_translation_that_names_no_original_gets_only_warnings() {
    let faults = course(&[("lessons/first/total.de.md", "# Summe\n\nAnders.\n")]).translation_faults();
    assert!(faults.len() > 4 && faults.iter().all(|fault| fault.gravity == Gravity::Warning), "{faults:?}");
}

#[test]
fn the_files_to_start_from_are_sound_and_replace_none() {
    let mut course = stamped(course(&[]));
    let names: Vec<_> = course.untranslated(Language::German).unwrap().into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["lessons/course.de.yaml"]);
    for (name, text) in course.untranslated(Language::Dutch).unwrap() {
        course.files.insert(name, text.as_bytes().into());
    }
    let course = course.original();
    assert_eq!((&course.faults, course.translation_faults()), (&Vec::new(), Vec::new()));
    let words = Words::read(&course.files, "exercises/first/double/exercise.nl.yaml").unwrap();
    assert_eq!(words.phrases.into_keys().collect::<Vec<_>>(), ["It should be {expected}."]);
}

#[test]
fn a_packed_test_is_translated_and_gives_nothing_away() {
    let note = "\n> [!TEACHER] Geheim\n";
    let changes = [
        ("lessons/first/total.md", &*format!("{PAGE}{note}")),
        ("lessons/first/total.de.md", &format!("{SEITE}{note}")),
        ("exercises/first/pick/exercise.de.yaml", &format!("{WAHL}# Geheim\nexplanation: Geheim\nright: true\n")),
    ];
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("test.zip");
    std::fs::write(&file, stamped(course(&changes)).pack(true).unwrap().bytes).unwrap();
    Language::German.choose();
    let test = Course::open(Some(&file)).unwrap();
    assert_eq!(test.translation_faults(), []);
    let all: String = test.files.keys().filter_map(|name| read(&test.files, name)).collect();
    for secret in ["Geheim", "Genau", "Multipliziere", "richtig", "right"] {
        assert!(!all.contains(secret), "{secret}");
    }
    let Body::Choice(options) = &test.exercise("first/pick").unwrap().body else { panic!() };
    let shown: Vec<_> = options.iter().map(|option| (option.id(), &*option.text)).collect();
    assert_eq!(shown, [("The red one", "Die rote"), ("The blue one", "Die blaue")]);
}

#[test]
fn the_built_in_course_is_whole_in_every_language() {
    let course = Course::built_in();
    let faults: Vec<_> = course.translation_faults().iter().map(ToString::to_string).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    for language in &Language::ALL[1..] {
        assert_eq!(course.untranslated(*language).unwrap(), []);
        for file in course.worded.iter().filter(|file| file.ends_with(".yaml")) {
            let (wanted, name) = (course.words_to_translate(file), beside(file, language.code()));
            let found: Words = yaml::parse(&name, &read(&course.files, &name).unwrap()).unwrap();
            let keys = |words: &Words| -> BTreeSet<_> {
                words.texts(&wanted).into_keys().chain(words.phrases.keys().cloned()).collect()
            };
            assert_eq!(keys(&wanted).difference(&keys(&found)).next(), None, "{name}");
        }
    }
}
