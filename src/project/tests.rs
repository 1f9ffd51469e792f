use std::time::Duration;

use tempfile::TempDir;

use super::*;
use crate::course::Course;
use crate::plan::Plan;
use crate::protocol::Program;
use crate::runner::Run;

fn project(files: &[(&str, &str)]) -> (TempDir, ProjectFolder) {
    let outer = TempDir::new().unwrap();
    let files = files.iter().map(|(name, text)| ((*name).to_owned(), text.as_bytes().into())).collect();
    let folder = ProjectFolder::create(&outer.path().join("Snake"), &files).unwrap();
    (outer, folder)
}

fn read(folder: &ProjectFolder, name: &str) -> String {
    fs::read_to_string(folder.root().join(name)).unwrap()
}

#[test]
fn the_main_file_is_found_by_its_name_or_its_imports() {
    for (files, main) in [
        (&[("a.py", "import main"), ("main.py", "")][..], "main.py"),
        (&[("a.py", ""), ("b.py", "import a"), ("z.py", "from b import c")], "z.py"),
        (&[("notes.py", ""), ("play.py", "import rules"), ("rules.py", ""), ("test_it.py", "import rules")], "play.py"),
        (&[("old.py", ""), ("Snake.pyde", ""), ("._Snake.pyde", "")], "Snake.pyde"),
        (&[("game.py", ""), ("test_game.py", "import game")], "game.py"),
    ] {
        assert_eq!(project(files).1.main().unwrap().file_name().unwrap(), main);
    }
    assert!(project(&[("notes.txt", "")]).1.main().unwrap_err().to_string().contains("no Python program"));
}

#[test]
fn the_list_has_programs_first_and_no_litter() {
    let names = ["z.py", "a.txt", "data/b.png", "data/.DS_Store", "__pycache__/z.pyc", "venv/pyvenv.cfg", "B.py"];
    let (_outer, folder) = project(&names.map(|name| (name, "")));
    folder.keep_copy("a.txt").unwrap();
    assert_eq!(folder.names(), ["B.py", "z.py", "a.txt", "data/", "data/b.png"]);
    assert_eq!(folder.files().unwrap().into_keys().collect::<Vec<_>>(), ["B.py", "a.txt", "data/b.png", "z.py"]);
}

#[test]
fn no_name_replaces_a_file_or_leads_out() {
    let (outer, folder) = project(&[("a.py", "a"), ("b.py", "b"), ("data/c.png", "c")]);
    for name in ["b.py", "../c.py", "/c.py", "c?.py", "", ".hidden", "c.py.", "b.py/c.py"] {
        assert!(folder.add(name, b"").is_err() && folder.rename("a.py", name).is_err(), "{name}");
    }
    assert!(folder.rename("data/", "data/inner").is_err());
    assert!(ProjectFolder::create(folder.root(), &Files::new()).is_err());
    assert_eq!([read(&folder, "a.py"), read(&folder, "b.py")], ["a", "b"]);
    assert_eq!(outer.path().read_dir().unwrap().count(), 1);
    let copies = [b"c", b"d", b"d"].map(|bytes| folder.add_copy("data/c.png", bytes).unwrap());
    assert_eq!(copies, ["data/c.png", "data/c2.png", "data/c2.png"]);
}

#[test]
fn what_is_deleted_comes_back_without_costing_what_took_its_place() {
    let (_outer, folder) = project(&[("data/map.txt", "old")]);
    let deleted = folder.delete("data/").unwrap();
    assert_eq!(folder.names(), [""; 0]);
    folder.add("data/map.txt", b"new").unwrap();
    folder.bring_back(&deleted).unwrap();
    assert_eq!(read(&folder, "data/map.txt"), "old");
    folder.bring_back(&folder.earlier()[0]).unwrap();
    assert_eq!(read(&folder, "data/map.txt"), "new");
}

#[test]
fn the_first_version_outlasts_any_number_of_later_ones() {
    let (_outer, folder) = project(&[]);
    for score in 0..60 {
        fs::write(folder.root().join("best.txt"), score.to_string()).unwrap();
        folder.keep_copy("best.txt").unwrap();
    }
    let kept = folder.earlier().into_iter().map(|it| text::decode(&folder.read_earlier(&it).unwrap()).unwrap());
    let wanted = (10..60).rev().chain([0]).map(|score| score.to_string());
    assert_eq!(kept.collect::<Vec<_>>(), wanted.collect::<Vec<_>>());
}

#[test]
fn a_copy_of_each_game_plays_as_it_does_in_the_course() {
    let course = Course::built_in();
    let starters = Starter::all(&course);
    for chapter in &course.chapters {
        let starter = starters.iter().find(|starter| starter.title == chapter.title).unwrap();
        assert!(starter.files.keys().all(|name| !name.ends_with(".md") && name != "recap.py"));
        let outer = TempDir::new().unwrap();
        let folder = ProjectFolder::create(outer.path(), &starter.files).unwrap();
        assert_eq!(folder.main().unwrap(), folder.root().join(&starter.main));
        let own = chapter.game_page().unwrap().plan().unwrap();
        let program = Program::new(&starter.main, read(&folder, &starter.main));
        let plans = [Plan { program, folder: folder.readable(), ..own.clone() }, own];
        let [copy, own] = plans.map(|plan| Run::complete(plan, Duration::from_secs(120)).read().digest(true));
        assert_eq!(copy, own, "{}", chapter.id);
    }
}
