use std::path::Path;

use tempfile::TempDir;

use super::intake::{self, Entrant};
use super::roll::Roll;
use super::*;
use crate::folder::Files;
use crate::{archive, disk};

const ANSWER: &str = "answers/orc/overlaps.py";

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    archive::pack(&files.iter().map(|&(name, bytes)| (name.to_owned(), bytes.into())).collect::<Files>()).unwrap()
}

fn hand_in(name: &str, owner: &str, changed: u32, answer: &str) -> Vec<u8> {
    let label = format!(r#"{{"format": 1, "student": "{name}", "course": "playtrace"}}"#);
    let results = format!(
        r#"{{"format": 1, "exercises": {{}}, "pages": [], "changed": {{"{ANSWER}": {changed}}}, "owners": ["{owner}"]}}"#
    );
    zip(&[("hand-in.json", label.as_bytes()), ("progress.json", results.as_bytes()), (ANSWER, answer.as_bytes())])
}

/// Each student as `name: exercise=text`, and the remarks.
fn read_from(files: &[(&str, &[u8])], work: &str) -> (Vec<String>, Vec<Remark>) {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        disk::write(&folder.path().join("class").join(name), bytes).unwrap();
    }
    let course = Course::built_in();
    let exercises: Vec<_> = course.exercises().cloned().collect();
    let source = Source { work: folder.path().join("class").join(work), ..Source::default() };
    let (entrants, remarks) = intake::read(&course, &exercises, &source).unwrap();
    let describe = |entrant: Entrant| {
        let answers = exercises.iter().zip(entrant.answers).filter_map(|(exercise, answer)| {
            Some(format!(" {}={}", crate::course::name_of(&exercise.id), answer?.as_deref().unwrap_or("?")))
        });
        format!("{}:{}", entrant.name, answers.collect::<String>())
    };
    (entrants.into_iter().map(describe).collect(), remarks)
}

fn read(files: &[(&str, &[u8])]) -> (Vec<String>, Vec<Remark>) {
    read_from(files, "")
}

#[test]
fn work_is_found_however_it_arrives() {
    let expected = (vec!["Jan Kos: overlaps=j".to_owned(), "Zoë: overlaps=z".to_owned()], Vec::new());
    for layout in [
        "NAME/answers/orc/overlaps.py",
        "NAME/export/NAME/answers/orc/overlaps.py",
        "7B/NAME/answers/orc/overlaps.py",
        "class/class/NAME/overlaps.py",
        "NAME/Overlaps (2).py",
        "NAME/overlaps.py.txt",
        "NAME/overlaps - Copy.PY",
        "NAME/overlaps.py (1).txt",
        "NAME/orc_overlaps.py",
        "NAME_17_assignsubmission_file/overlaps.py",
        "download/NAME_17_assignsubmission_file_/work/answers/orc/overlaps.py",
        "NAME_17_assignsubmission_file_overlaps.py",
    ] {
        let [jan, zoe] = ["Jan Kos", "Zoe\u{308}"].map(|name| layout.replace("NAME", name));
        let litter: [(&str, &[u8]); 3] =
            [("__MACOSX/x/._overlaps.py", b"\0"), (".DS_Store", b"\0"), ("THUMBS.DB", b"\0")];
        let files = [&[(jan.as_str(), &b"j"[..]), (zoe.as_str(), b"z")], &litter[..]].concat();
        assert_eq!(read(&files), expected, "{layout}");
        assert_eq!(read_from(&[("all.zip", &zip(&files))], "all.zip"), expected, "{layout}, zipped");
        assert_eq!(read(&[("again.zip", &zip(&[("all.zip", &zip(&files))]))]), expected, "{layout}, zipped twice");
    }
}

#[test]
fn each_student_may_hand_in_another_way() {
    let (students, remarks) = read(&[
        ("Student 10.zip", &zip(&[("answers\\orc\\overlaps.py", b"a")])),
        ("Student 9/week 1/overlaps.py", b"b"),
        ("Student 9/week 2/winner.py", b"c"),
        ("whatever (1).zip", &hand_in("Émile", "1", 1, "d")),
        ("Łucja_5_assignsubmission_file/x.zip", &hand_in("lucja", "2", 1, "e")),
        ("adam/answer.py", b"def overlaps(): f"),
        ("Mei Li - overlaps.py", b"g"),
    ]);
    let expected = [
        "adam: overlaps=def overlaps(): f",
        "Émile: overlaps=d",
        "Łucja: overlaps=e",
        "Mei Li: overlaps=g",
        "Student 9: winner=c overlaps=b",
        "Student 10: overlaps=a",
    ];
    assert_eq!(students, expected);
    assert!(matches!(&remarks[..], [Remark::Guessed { .. }, Remark::Guessed { .. }]), "{remarks:?}");
    assert_eq!(read_from(&[("x.zip", &hand_in("Ola", "1", 1, "a"))], "x.zip").0, ["Ola: overlaps=a"]);
}

#[test]
fn the_latest_of_two_answers_counts_but_namesakes_stay_apart() {
    let (students, remarks) = read(&[
        ("a.zip", &hand_in("Ola", "1", 2, "new")),
        ("b.zip", &hand_in("Ola", "1", 1, "old")),
        ("c.zip", &hand_in("Jan", "2", 1, "c")),
        ("d.zip", &hand_in("Jan", "3", 1, "d")),
        ("Mei/overlaps (10).py", b"new"),
        ("Mei/overlaps (9).py", b"old"),
        ("Tom_1_assignsubmission_file/overlaps.py", b"1"),
        ("Tom_2_assignsubmission_file/winner.py", b"2"),
    ]);
    let expected = [
        "Jan (c.zip): overlaps=c",
        "Jan (d.zip): overlaps=d",
        "Mei: overlaps=new",
        "Ola: overlaps=new",
        "Tom (1): overlaps=1",
        "Tom (2): winner=2",
    ];
    assert_eq!(students, expected);
    let superseded =
        remarks.iter().filter_map(|it| if let Remark::Superseded { path, .. } = it { Some(path) } else { None });
    assert_eq!(superseded.collect::<Vec<_>>(), ["Mei/overlaps (9).py", &format!("b.zip/{ANSWER}")]);
    assert_eq!(remarks.iter().filter(|it| matches!(it, Remark::Namesakes { .. })).count(), 2);
}

#[test]
fn whatever_is_not_graded_is_named_and_the_rest_still_are() {
    let deep = (0..8).fold(zip(&[(ANSWER, b"x")]), |inner, _| zip(&[("in.zip", &inner)]));
    let mut huge = zip(&[("a.py", b"x")]);
    let directory = huge.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    let mut lying = zip(&[("overlaps.py", &[b'#'; 5000])]);
    huge[directory + 24..directory + 28].copy_from_slice(&2_000_000_000_u32.to_le_bytes());
    let directory = lying.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    lying[directory + 24..directory + 28].copy_from_slice(&10_u32.to_le_bytes());
    let (students, remarks) = read(&[
        ("Cut.zip", &zip(&[(ANSWER, b"x")])[..40]),
        ("Deep.zip", &deep),
        ("Huge.zip", &zip(&[("overlaps.py", b"x"), ("inner.zip", &huge)])),
        ("Lying.zip", &lying),
        ("Out.zip", &zip(&[(ANSWER, b"x"), ("a/../../b.py", b"x")])),
        ("Ola/overlaps.py", b"x"),
        ("Ola/essay.docx", b"x"),
        ("Ola/mystery.py", b"x"),
        ("Ola/work.7z", b"x"),
        ("Ola/winner.py", b"\xff\0"),
        ("overlaps.py", b"x"),
    ]);
    assert_eq!(students, ["Cut:", "Deep:", "Huge:", "Lying: overlaps=?", "Ola: winner=? overlaps=x", "Out:"]);
    let remarks: Vec<_> = remarks.iter().map(Remark::to_string).collect();
    let expected = [
        ("Cut.zip", "damaged"),
        ("Deep.zip/in.zip", "too deeply"),
        ("Huge.zip", "too large"),
        ("Lying.zip/overlaps.py", "damaged"),
        ("Out.zip", "outside itself, a/../../b.py"),
        ("Ola/essay.docx", "neither"),
        ("Ola/mystery.py", "no exercise"),
        ("Ola/work.7z", "only zip"),
        ("Ola/winner.py", "UTF-8"),
        ("overlaps.py", "whose"),
    ];
    for (path, cause) in expected {
        assert!(remarks.iter().any(|it| it.starts_with(path) && it.contains(cause)), "{path}: {remarks:#?}");
    }
    assert_eq!(remarks.len(), expected.len(), "{remarks:#?}");
}

#[test]
fn a_class_list_shows_who_is_missing_and_who_is_extra() {
    let (students, remarks) = read(&[
        ("Class list.txt", "Nowak, Ola\r\nZoë Adams\r\n\r\nJan Kos\r\nJan Lis\r\n".as_bytes()),
        ("ola.nowak/overlaps.py", b"a"),
        ("late/zoe adams/overlaps.py", b"b"),
        ("Jan/overlaps.py", b"c"),
    ]);
    assert_eq!(
        students,
        ["Jan: overlaps=c", "Jan Kos:", "Jan Lis:", "Nowak, Ola: overlaps=a", "Zoë Adams: overlaps=b"]
    );
    let [jan, kos, lis] = ["Jan", "Jan Kos", "Jan Lis"].map(str::to_owned);
    assert_eq!(
        remarks,
        [Remark::NotListed { student: jan }, Remark::Missing { student: kos }, Remark::Missing { student: lis }]
    );
}

#[test]
fn a_class_list_may_come_from_a_spreadsheet() {
    for (file, text) in [
        ("a.csv", "First name,Last name,Email address,Group\nOla,Nowak,o@example.org,B\nJan,Kos,,B\n"),
        ("a.csv", "sep=;\nid;Name\n1;Ola Nowak\n2;\"Jan Kos\"\n;\n"),
        ("a.csv", "Students;\nClass 7B, autumn\n\nFirst name;Surname\nOla;Nowak\nJan;Kos\n"),
        ("a.txt", "1\tOla\tNowak\n2\tJan\u{a0}Kos\n"),
        ("a.csv", " Ola  Nowak \nJan Kos\nJan Kos"),
    ] {
        assert_eq!(Roll::parse(file, text).unwrap().names(), ["Ola Nowak", "Jan Kos"], "{text}");
    }
    assert!(Roll::parse("a.csv", "Name\n").is_err());
}

#[test]
fn an_example_loses_its_authors_name_but_not_its_code() {
    let code = "# by MAX ŁOŚ, 7B\n'''max_los'''\nprint(max(1, 2), 'Max')  # maximum";
    assert_eq!(groups::without_name(code, "Max Łoś"), "# by … …, 7B\n'''…'''\nprint(max(1, 2), 'Max')  # maximum");
}

#[test]
fn the_first_hand_in_format_is_graded() {
    let source = Source { work: Path::new("tests/fixtures/v2/hand-in.zip").to_owned(), ..Source::default() };
    let course = Course::open(Some(Path::new("tests/fixtures/v1/course"))).unwrap();
    let class = Class::grade(&course, &source, &Watch::default()).unwrap();
    assert_eq!((class.students[0].name.as_str(), class.remarks.len()), ("Zoë Nowak", 0));
    assert_eq!(class.total(class.all()), Total { passed: 1, answered: 2, hints: 1, solutions: 0 });
}

#[test]
fn a_known_mark_is_kept_only_while_its_exercise_is_the_same() {
    let source = Source { work: Path::new("tests/fixtures/v2/hand-in.zip").to_owned(), ..Source::default() };
    let open = || Course::open(Some(Path::new("tests/fixtures/v1/course"))).unwrap();
    let course = open();
    let mut known = Class::grade(&course, &source, &Watch::default()).unwrap().known();
    for (_, mark) in &mut known {
        mark.verdict = Finding::NotText(String::new()).into();
    }
    let passed = |course: &Course| {
        let class = Class::grade_reusing(course, &source, &known, &Watch::default()).unwrap();
        class.total(class.all()).passed
    };
    assert_eq!((passed(&course), passed(&open())), (0, 1));
}
