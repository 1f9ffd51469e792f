use std::collections::BTreeSet;

use super::*;

pub fn new_course() -> Scratch {
    let scratch = Scratch::new();
    scratch.run("course new .").expect(0, "Made a course");
    scratch
}

#[test]
fn the_built_in_course_is_sound() {
    let ran = Scratch::new().run("course check");
    ran.expect(0, ": 0 faults");
    ran.expect(0, "Ran the reference's");
}

#[test]
fn the_example_the_template_and_the_first_format_are_sound() {
    for folder in ["examples/sorting", "tests/fixtures/v1/course"] {
        let scratch = Scratch::new();
        scratch.copy(folder, "course");
        scratch.run("course check course").expect(0, ": 0 faults");
    }
    let scratch = new_course();
    scratch.run("course check .").expect(0, ": 0 faults");
    scratch.run("course new .").expect(2, "already holds a course");
}

#[test]
fn every_chapter_has_every_kind_and_every_code_exercise_its_help() {
    let list = Scratch::new().run("course list --json").last();
    let chapters = list["chapters"].as_array().unwrap();
    assert_eq!(
        chapters.iter().map(|chapter| &chapter["id"]).collect::<Vec<_>>(),
        ["gameloop", "tictactoe", "alchemy", "domino", "orc", "minimax", "algorithms"]
    );
    for chapter in chapters {
        let exercises = chapter["exercises"].as_array().unwrap();
        assert!(chapter["pages"].as_array().unwrap().len() >= 10 && exercises.len() >= 12);
        let kinds: BTreeSet<_> = exercises.iter().map(|exercise| exercise["kind"].as_str()).collect();
        assert_eq!(kinds.len(), if chapter["id"] == "algorithms" { 9 } else { 8 }, "{}", chapter["id"]);
        for folder in exercises
            .iter()
            .map(|exercise| Path::new("exercises").join(exercise["id"].as_str().unwrap()))
            .filter(|folder| folder.join("solution.py").exists())
        {
            let file: Value = serde_yaml::from_str(&fs::read_to_string(folder.join("exercise.yaml")).unwrap()).unwrap();
            assert!(
                file["hints"].as_array().unwrap().len() == 3 && file["mistakes"].as_object().unwrap().len() >= 2,
                "{folder:?}"
            );
        }
    }
}

#[test]
fn all_faults_are_reported_at_once_with_file_and_line() {
    let scratch = new_course();
    scratch.edit("lessons/first/scores.md", "1 9", "1 8");
    scratch.edit("lessons/first/scores.md", "@2", "@9");
    scratch.edit("lessons/first/scores.md", "term:index", "term:indx");
    scratch.edit("lessons/first/chapter.yaml", "of: scores", "of: score");
    scratch.edit("lessons/first/chapter.yaml", "[last-item, total]", "[last-item, total, total, gone]");
    scratch.edit("exercises/first/last-item/exercise.yaml", "wrong:", "wrng:");
    scratch.write("exercises/first/total/starter.py", "total = sum\n");
    scratch.write("exercises/first/total/mistakes/returns-early.py", "total = sum\n");
    scratch.write("lessons/first/notes.md", "");
    let ran = scratch.run("course check .");
    let faults = [
        "scores.md:9: the program does not print these lines",
        "scores.md:6: the moment `print(i @9` never comes",
        "scores.md:5: the glossary has no `indx`",
        "chapter.yaml:8: a view names `score`",
        "chapter.yaml:9: the id `first/total` is used twice",
        "chapter.yaml:9: exercises/first/gone/exercise.yaml is missing",
        "exercise.yaml:6: unknown key `wrng`; did you mean `wrong`?",
        "starter.py:1: the starter passes",
        "returns-early.py:1: this mistake passes",
        "notes.md:1: nothing in the course uses this file",
    ];
    for fault in faults {
        ran.expect(1, fault);
    }
}

#[test]
fn a_program_must_end_as_its_page_says() {
    let scratch = new_course();
    scratch.edit("lessons/first/scores.py", "len(scores)", "4");
    scratch.run("course check .").expect(1, "scores.py:3: the program fails with IndexError");
    scratch.edit("lessons/first/chapter.yaml", "    views:", "    fails: IndexError\n    views:");
    scratch.edit("exercises/first/last-item/exercise.yaml", "\"3\"", "\"4\"");
    scratch.run("course check .").expect(0, "0 faults");
}

#[test]
fn files_read_the_same_however_they_were_saved() {
    let files = [
        "lessons/course.yaml",
        "lessons/first/chapter.yaml",
        "lessons/first/scores.md",
        "lessons/first/scores.py",
        "exercises/first/total/exercise.yaml",
        "exercises/first/total/check.py",
    ];
    for way in 0..4 {
        let scratch = Scratch::new();
        scratch.run("course new Łódź课程").expect(0, "Made");
        scratch.edit("Łódź课程/lessons/first/chapter.yaml", "title: Lists", "title: 列表 één");
        let clean = scratch.run("--course Łódź课程 course list --json").out;
        files
            .map(|file| format!("Łódź课程/{file}"))
            .iter()
            .for_each(|file| scratch.write(file, &as_saved(&scratch.read(file))[way]));
        assert!(clean.contains("列表 één") && scratch.run("--course Łódź课程 course list --json").out == clean);
        scratch.run("course check Łódź课程").expect(0, "0 faults");
    }
}

#[test]
fn bad_yaml_is_a_fault_with_its_cause() {
    let texts = [
        ("title: x\npages:\n\t- name: scores\n".to_owned(), "chapter.yaml:3: this line is indented with a tab"),
        ("```yaml\ntitle: x\n```\n".to_owned(), "delete the ``` lines"),
        ("title:\u{a0}\npages:\u{a0}[{name: scores}]\n".to_owned(), "chapter.yaml:1: the title is empty"),
        ("title: Lists: part 1\n".to_owned(), "put text in quotes"),
        ("title: x\npa".to_owned(), "chapter.yaml:2"),
        (format!("title: {}", "[".repeat(5000)), "chapter.yaml:1"),
    ];
    for (text, cause) in texts {
        let scratch = new_course();
        scratch.write("lessons/first/chapter.yaml", text);
        scratch.run("course check .").expect(1, cause);
        scratch.run("--course . course list").expect(2, cause);
    }
}

#[test]
#[cfg(unix)]
fn a_course_cannot_name_files_outside_itself() {
    let scratch = Scratch::with("private.py", "print('PRIVATE')\n");
    scratch.run("course new c").expect(0, "Made");
    scratch.edit("c/lessons/first/chapter.yaml", "    views:", "    program: ../../../private.py\n    views:");
    scratch.edit("c/lessons/course.yaml", "[first]", "[first, ../..]");
    std::os::unix::fs::symlink(scratch.path("private.py"), scratch.path("c/lessons/first/link.py")).unwrap();
    let ran = scratch.run("course check c");
    ["private.py is missing", "`../..` is not a name", "link.py:1: this link leads outside"]
        .into_iter()
        .for_each(|fault| ran.expect(1, fault));
}

#[test]
fn an_export_keeps_text_as_text_and_the_key_apart() {
    let scratch = new_course();
    scratch.edit("lessons/first/scores.md", "A list keeps", "<script>alert(1)</script>\n\nA & <b>list</b> keeps");
    scratch.edit("lessons/first/chapter.yaml", "title: Lists", "title: <i>Listy</i> żółte");
    scratch.run("--course . course export out").expect(0, "answer-key/first.html");
    let [index, chapter, key] =
        ["index", "chapters/first", "answer-key/first"].map(|name| scratch.read(&format!("out/{name}.html")));
    assert!(
        index.contains("&lt;i&gt;Listy&lt;/i&gt; żółte")
            && chapter.contains("&lt;script&gt;")
            && chapter.contains("A &amp; &lt;b&gt;list")
    );
    assert!(key.contains("result += score") && key.contains("<pre>2</pre>") && !chapter.contains("result += score"));
}

#[test]
fn text_cut_off_by_a_hash_is_a_warning_and_a_comment_is_not() {
    let scratch = Scratch::new();
    scratch.copy("tests/fixtures/v1/course", "course");
    let check = |title: &str| {
        scratch
            .write("course/lessons/course.yaml", format!("format: 1 #one\nid: a\ntitle: {title}\nchapters: [first]\n"));
        scratch.run("course check course")
    };
    check("Swap #1 of 3")
        .expect(0, "course.yaml:3: warning: YAML takes ` #` for a comment, so this text is only `Swap`");
    for title in ["'Swap #1 of 3'", "|\n  Swap #1 of 3", "Two swaps # short", "Swap  #1", "C#"] {
        check(title).expect(0, ": 0 faults.");
    }
}

#[test]
fn each_promise_of_a_course_is_checked() {
    let (page, program, list) = ("lessons/first/scores.md", "lessons/first/scores.py", "lessons/first/chapter.yaml");
    let task = "exercises/first/total/exercise.yaml";
    let table = "kind: trace-table\ncolumns: [k]";
    let cases = [
        (page, "cell:scores", "cell:scores[3]", "`scores[3]` never has a value"),
        (page, "cell:scores", "line:while", "no line of the program contains `while`"),
        (program, "[4, 9, 7]", "[4, 9, input()]", "asks for more input than `typed` gives"),
        (list, "    views:", "    fails: KeyError\n    views:", "should fail with KeyError, but it finishes"),
        (list, "show: list, of: scores", "show: calls, functions: [add]", "the function `add`"),
        (task, "hints:", "views: [{show: list, of: marks}]\nhints:", "a view names `marks`"),
        ("exercises/first/total/solution.py", "return result", "return reslt", "the solution does not pass"),
        ("exercises/first/last-item/exercise.yaml", "kind: predict-value", "kind: trace-table", "needs `columns`"),
        ("exercises/first/last-item/exercise.yaml", "kind: predict-value", table, "`k`"),
    ];
    for (file, old, new, fault) in cases {
        let scratch = new_course();
        scratch.edit(file, old, new);
        scratch.run("course check .").expect(1, fault);
    }

    let scratch = new_course();
    scratch.edit(program, "scores = [", "def add():\n    inner = 1\n\n\nadd()\nscores = [");
    scratch.edit(list, "show: list, of: scores}", "show: calls, functions: [add]}\n      - {show: plain, of: inner}");
    scratch.run("course check .").expect(0, ": 0 faults");
}
