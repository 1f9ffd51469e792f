use std::fs;

use tempfile::TempDir;

use super::*;
use crate::disk::write;

const ANSWER: &str = "answers/tictactoe/winner.py";

fn kept(progress: &Progress) -> String {
    fs::read_to_string(progress.folder.join("kept/answers/tictactoe/winner.1.py")).unwrap()
}

#[test]
fn the_first_format_opens_whole() {
    let home = Path::new("tests/fixtures/v1/home");
    let mut progress = Progress::open(home, "playtrace");
    let record = Record { passed: true, failures: 5, hints: 2, used_solution: true, compared: true, redone: false };
    assert_eq!(progress.results.record("tictactoe/winner"), record);
    assert!(progress.results.pages.contains("tictactoe/board"));
    assert_eq!(progress.results.place, Some((1_798_000_000_001, "tictactoe/winner".to_owned())));
    assert_eq!(progress.text(ANSWER).unwrap(), "def winner(board):\n    return None\n");
    assert_eq!(progress.text(&edit_file("tictactoe", "board.py")).unwrap(), "print(\"edited\")\n");
    assert_eq!(progress.text(&draft_file("dice.py", &["/home/ola/dice.py", "print(1)\n"])).unwrap(), "print(2)\n");
    let settings =
        Settings { theme: ThemeName::Dark, zoom: 1.5, reduced_motion: true, speed: 4.0, ..Settings::default() };
    assert_eq!(Settings::load(home, &mut progress.problems), settings);
    assert_eq!(progress.problems, [""; 0]);
}

#[test]
fn a_file_cut_or_garbled_anywhere_is_set_aside_whole() {
    let good = fs::read("tests/fixtures/v1/home/courses/playtrace/progress.json").unwrap();
    let cuts = (0..good.len() - 2).step_by(7).map(|cut| good[..cut].to_vec());
    let oversized = [&good[..], &vec![b' '; 20_000_000]].concat();
    for damaged in
        cuts.chain([oversized, vec![0xff, 0, 0x80], b"[]".to_vec(), b"{\"format\": 1, \"exercises\": 3}".to_vec()])
    {
        let home = TempDir::new().unwrap();
        write(&home.path().join("courses/c/progress.json"), &damaged).unwrap();
        let mut progress = Progress::open(home.path(), "c");
        progress.update(|results| results.visit("a/b"));
        assert!(matches!(&progress.problems[..], [problem] if problem.contains("set aside")));
        assert_eq!(fs::read(home.path().join("courses/c/progress.damaged-1.json")).unwrap(), damaged);
    }
}

#[test]
fn a_newer_format_is_left_alone() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("courses/c/progress.json");
    write(&path, b"{\"format\": 2}").unwrap();
    let mut progress = Progress::open(home.path(), "c");
    progress.save_text(ANSWER, Some("text"));
    assert!(progress.trouble().unwrap().contains("newer Playtrace") && !progress.has_unsaved_text());
    assert_eq!(fs::read(path).unwrap(), b"{\"format\": 2}");
}

#[test]
fn two_windows_lose_nothing() {
    let home = TempDir::new().unwrap();
    let work = |name: &'static str| {
        let mut progress = Progress::open(home.path(), "c");
        move || {
            (0..30).for_each(|number| {
                progress.update(|results| results.record_mut(&format!("{name}/{number}")).passed = true)
            })
        }
    };
    std::thread::scope(|scope| {
        scope.spawn(work("a"));
        scope.spawn(work("b"));
    });
    let [mut first, mut second] = [(); 2].map(|()| Progress::open(home.path(), "c"));
    assert_eq!(first.results.exercises.len(), 60);

    assert_eq!((first.text(ANSWER), second.text(ANSWER)), (None, None));
    first.save_text(ANSWER, Some("first"));
    second.save_text(ANSWER, Some("second"));
    assert_eq!((first.text(ANSWER).unwrap().as_str(), kept(&first).as_str()), ("second", "first"));
}

#[test]
fn a_save_that_is_cut_short_leaves_the_old_file() {
    let home = TempDir::new().unwrap();
    let mut progress = Progress::open(home.path(), "c");
    progress.save_text(ANSWER, Some("saved"));
    // What a kill or a full disk leaves: a new version begun, and never committed.
    let mut unfinished = atomic_write_file::AtomicWriteFile::open(progress.folder.join(ANSWER)).unwrap();
    std::io::Write::write_all(&mut unfinished, b"hal").unwrap();
    std::mem::forget(unfinished);
    assert_eq!(Progress::open(home.path(), "c").text(ANSWER).unwrap(), "saved");
    assert_eq!(progress.export(&home.path().join("out")).unwrap(), 1);
}

#[test]
fn a_failed_save_is_reported_and_made_up_later() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("courses"), "in the way").unwrap();
    let mut progress = Progress::open(home.path(), "c");
    progress.update(|results| results.record_mut("a/b").passed = true);
    progress.save_text(ANSWER, Some("text"));
    progress.keep_aside(ANSWER, "older");
    assert!(progress.trouble().unwrap().contains("cannot save") && progress.has_unsaved_text());
    assert_eq!(progress.text(ANSWER).unwrap(), "text");
    assert_eq!(progress.export(&home.path().join("stick")).unwrap(), 1);
    assert_eq!(fs::read_to_string(home.path().join("stick").join(ANSWER)).unwrap(), "text");

    progress.switch(home.path(), "other");
    progress.switch(home.path(), "c");
    assert_eq!(progress.text(ANSWER).unwrap(), "text");
    progress.switch(home.path(), "other");
    assert!(progress.has_unsaved_text() && progress.trouble().is_some() && progress.text(ANSWER).is_none());
    fs::remove_file(home.path().join("courses")).unwrap();
    progress.flush();
    assert!(!progress.has_unsaved_text() && progress.trouble().is_none());
    let mut reopened = Progress::open(home.path(), "c");
    assert_eq!((reopened.text(ANSWER).unwrap().as_str(), kept(&reopened).as_str()), ("text", "older"));
    assert_eq!(reopened.results.status("a/b"), Status::Done);
}

#[test]
fn each_earlier_version_is_kept_once_and_listed_newest_first() {
    let home = TempDir::new().unwrap();
    let mut progress = Progress::open(home.path(), "c");
    assert!(!progress.has_versions(ANSWER));
    for text in ["one", "two", "one"] {
        progress.keep_aside(ANSWER, text);
    }
    let texts: Vec<_> = progress.versions(ANSWER).into_iter().map(|version| version.text).collect();
    assert_eq!(texts, ["two", "one"]);
    assert!(progress.has_versions(ANSWER));
}

#[test]
fn an_export_has_every_kind_of_work_and_knows_whose_it_is() {
    let folder = TempDir::new().unwrap();
    let stick = folder.path().join("stick");
    let [mut ola, mut jan, mut ola_at_home] =
        ["a", "b", "c"].map(|name| Progress::open(&folder.path().join(name), "c"));
    let files =
        [ANSWER, "answers/a/b.txt", "edits/orc/game.pyde", "edits/.playground/playground.py", &notes_file(ANSWER)];
    for file in files {
        ola.save_text(file, Some(file));
    }
    ola.save_edit(ANSWER, Some(ANSWER), "origin");
    for litter in ["answers/a/._b.py", "answers/a/b.damaged-1.py", "answers/Thumbs.db"] {
        write(&ola.folder.join(litter), b"\xff").unwrap();
    }
    assert!(!ola.is_someone_elses(&stick));
    assert_eq!(ola.export(&stick).unwrap(), 4);
    jan.export(&folder.path().join("other")).unwrap();
    assert!(!ola.is_someone_elses(&stick) && jan.is_someone_elses(&stick) && ola_at_home.is_someone_elses(&stick));

    assert_eq!(ola_at_home.import(&stick).unwrap(), 4);
    assert_eq!(files.map(|file| ola_at_home.text(file).unwrap()), files);
    assert_eq!(ola_at_home.results.origin(ANSWER), Some("origin"));
    assert!(!ola_at_home.is_someone_elses(&stick));
    assert!(ola.is_someone_elses(Path::new("tests/fixtures/v1/home/courses/playtrace")));
    fs::remove_file(stick.join(RESULTS_FILE)).unwrap();
    assert!(ola.is_someone_elses(&stick));
    assert!(ola.import(&folder.path().join("empty")).is_err());
}

#[test]
fn merging_loses_no_achievement_of_either_side() {
    let everything = Record { passed: true, failures: 4, hints: 3, used_solution: true, compared: true, redone: true };
    let mut full = Results::default();
    *full.record_mut("a/b") = everything;
    full.visit("a/page");
    let mut empty = Results::default();
    empty.record_mut("a/b");
    for (mut ours, theirs) in [(full.clone(), empty.clone()), (empty, full.clone())] {
        ours.merge(theirs);
        assert_eq!(ours, full);
    }
}

#[test]
fn only_an_exercise_passed_with_help_is_worth_redoing() {
    let passed = Record { passed: true, failures: 3, hints: 2, ..Record::default() };
    let helped =
        [Record { failures: 4, ..passed }, Record { hints: 3, ..passed }, Record { used_solution: true, ..passed }];
    assert!(!passed.is_worth_redoing() && helped.iter().all(Record::is_worth_redoing));
    assert!(!Record { redone: true, ..helped[0] }.is_worth_redoing());
    assert!(!Record { passed: false, ..helped[0] }.is_worth_redoing());
}

#[test]
fn an_import_keeps_newer_work_on_either_side() {
    let folder = TempDir::new().unwrap();
    let [mut school, mut home] = ["school", "home"].map(|name| Progress::open(&folder.path().join(name), "c"));
    let save = |progress: &mut Progress, file: &str, text, time| {
        progress.save_text(file, Some(text));
        progress.update(|results| results.changed.extend([(file.to_owned(), u64::MAX - 10 + time)]));
    };
    save(&mut school, ANSWER, "older", 1);
    save(&mut home, ANSWER, "newer", 2);
    save(&mut home, "answers/a/b.py", "older", 1);
    save(&mut school, "answers/a/b.py", "newer", 2);
    school.update(|results| results.record_mut("a/b").passed = true);
    school.export(&folder.path().join("stick")).unwrap();
    assert_eq!(home.import(&folder.path().join("stick")).unwrap(), 1);
    assert_eq!([ANSWER, "answers/a/b.py"].map(|file| home.text(file).unwrap()), ["newer", "newer"]);
    assert_eq!((kept(&home).as_str(), home.results.status("a/b")), ("older", Status::Done));
}

#[test]
fn origins_and_owners_are_read_and_written_back() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("courses/c").join(RESULTS_FILE);
    let stored = include_str!("../../tests/fixtures/v2/progress.json");
    crate::disk::write(&file, stored.as_bytes()).unwrap();
    Progress::open(home.path(), "c").update(|results| results.record_mut("a/b").hints = 1);
    let [before, after] = [stored, &std::fs::read_to_string(file).unwrap()]
        .map(|text| serde_json::from_str::<serde_json::Value>(text).unwrap());
    assert_eq!(after["exercises"]["a/b"]["hints"], 1);
    assert_eq!((&after["origins"], &after["owners"]), (&before["origins"], &before["owners"]));
}

#[test]
fn an_exercise_counts_as_tried_once_it_is_typed_in() {
    let home = TempDir::new().unwrap();
    let mut progress = Progress::open(home.path(), "c");
    let status = |progress: &Progress| progress.results().status("tictactoe/winner");
    assert!(status(&progress) == Status::Untouched);
    progress.save_text(ANSWER, Some("pass\n"));
    assert!(status(&progress) == Status::Tried);
    for (passed, expected) in [(false, Status::Tried), (true, Status::Done)] {
        let record = Record { passed, ..Record::default() };
        progress.update(|results| results.exercises.extend([("tictactoe/winner".to_owned(), record)]));
        assert!(status(&progress) == expected);
    }
}

#[test]
fn settings_are_saved() {
    let (home, mut problems) = (TempDir::new().unwrap(), Vec::new());
    let settings = Settings {
        theme: ThemeName::Contrast,
        language: "pl".to_owned(),
        zoom: 1.25,
        reduced_motion: true,
        speed: 2.0,
        student: "Zoë".to_owned(),
    };
    settings.save(home.path(), &mut problems);
    assert_eq!(Settings::load(home.path(), &mut problems), settings);
    assert_eq!(problems, [""; 0]);
}

#[test]
fn an_answer_that_cannot_be_read_is_reported_once_and_a_missing_one_never() {
    let home = TempDir::new().unwrap();
    let mut progress = Progress::open(home.path(), "c");
    progress.save_text(ANSWER, None);
    assert_eq!((progress.text(ANSWER), progress.take_problems().len(), progress.trouble()), (None, 0, None));
    fs::create_dir_all(progress.folder.join(ANSWER)).unwrap();
    assert_eq!(progress.text(ANSWER), None);
    assert_eq!([progress.take_problems().len(), progress.take_problems().len()], [1, 0]);
}

#[test]
fn a_text_that_is_saved_behind_is_never_lost_or_taken_for_another_windows() {
    let home = tempfile::TempDir::new().unwrap();
    let open = || Progress::open(home.path(), "course");
    let mut progress = open();
    progress.save_edit_behind("edits/a.py", Some("one"), "origin");
    assert_eq!(progress.text("edits/a.py").as_deref(), Some("one"));
    progress.save_edit("edits/a.py", Some("two"), "origin");
    progress.save_edit_behind("edits/a.py", Some("three"), "origin");
    assert!(progress.take_problems().is_empty() && !progress.has_versions("edits/a.py"));
    drop(progress);

    let mut progress = open();
    assert_eq!(progress.text("edits/a.py").as_deref(), Some("three"));
    std::fs::write(home.path().join("courses/course/answers"), "in the way").unwrap();
    progress.save_edit_behind("answers/b.py", Some("mine"), "origin");
    progress.catch_up();
    assert!(progress.trouble().is_some() && progress.has_unsaved_text());
    assert_eq!(progress.text("answers/b.py").as_deref(), Some("mine"));
}
