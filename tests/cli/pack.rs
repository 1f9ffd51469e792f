use super::course::new_course;
use super::*;

const PAGE: &str = "# Reading\n\n![A map](map.png) n<sup>2</sup> [more](https://example.org/?a=1&b=\"2\")\n\n> [!TEACHER]\n> SECRET ![](key.png)\n\n<!-- SECRET -->\n";

/// With a page that has no program, and a choice on it.
fn fuller_course() -> Scratch {
    let scratch = new_course();
    scratch.edit(
        "lessons/first/chapter.yaml",
        "pages:\n",
        "pages:\n  - name: reading  # SECRET\n    exercises: [which]\n",
    );
    scratch.write("lessons/first/reading.md", PAGE);
    for name in ["map", "key"] {
        scratch.write(&format!("lessons/first/{name}.png"), fs::read("assets/icon.png").unwrap());
    }
    let options =
        "options:\n  - {text: 1.10, reason: SECRET}\n  - {text: True, id: SECRET, reason: SECRET, right: true}\n";
    scratch.write(
        "exercises/first/which/exercise.yaml",
        format!("kind: choice\ntitle: Which\ntask: |\n  Pick.\n  > [!TEACHER] SECRET\nexplanation: SECRET\n{options}"),
    );
    scratch
}

#[test]
fn a_packed_course_is_the_same_course_without_the_teachers_notes() {
    let scratch = fuller_course();
    scratch.run("course check .").expect(0, "2 pages, 3 exercises: 0 faults");
    scratch.run("course pack . out/c.zip").expect(0, "Packed My course");
    assert_eq!(
        scratch.run("--course out/c.zip course list --json").out,
        scratch.run("--course . course list --json").out
    );
    scratch.run("course check out/c.zip").expect(0, "2 pages, 3 exercises: 0 faults");
    scratch.run("--course out/c.zip check first/total exercises/first/total/solution.py").expect(0, "Passed");
    let files = unzip(&scratch.path("out/c.zip"));
    assert!(!files.values().any(|text| text.contains("TEACHER")) && !files.contains_key("lessons/first/key.png"));

    scratch.run("course pack . c.tar").expect(2, "does not end in .zip");
    scratch.run("--course lessons/first/map.png course list").expect(2, "no zip file");
    scratch.edit("lessons/first/reading.md", "map.png", "mop.png");
    scratch.run("course pack . d.zip").expect(2, "reading.md:3: lessons/first/mop.png is missing");
}

#[test]
fn a_test_holds_no_answer_in_any_form() {
    let scratch = fuller_course();
    let solution = scratch.read("exercises/first/total/solution.py");
    scratch.write("exercises/first/total/old.py", &solution);
    scratch.write("exercises/first/given.py", format!("LIMIT = 3\n\n{solution}"));
    scratch.write("lessons/first/game.py", "def total(scores):\n    return sum(scores)  # SECRET\n");
    scratch.write("lessons/first/reading.md", format!("{PAGE}\n```python\n{solution}```\n"));
    let ran = scratch.run("course pack . test.zip --test");
    for warning in
        ["first/last-item is a prediction", "game.py:1: warning: this solves first/total", "a block of code here"]
    {
        assert!(ran.code == 0 && ran.err.contains(warning), "{warning}: {ran:?}");
    }
    let files = unzip(&scratch.path("test.zip"));
    for (name, text) in &files {
        for secret in
            ["SECRET", "result += score", "running total", "first turn", "counting starts", "right", "EXAMPLES"]
        {
            assert!(!text.contains(secret) || name.ends_with(".png"), "{name} has {secret}");
        }
    }
    assert_eq!(files["exercises/first/given.py"], "LIMIT = 3\n\n");
    assert!(
        files["exercises/first/which/exercise.yaml"].contains("1.10")
            && files["exercises/first/which/exercise.yaml"].contains("True")
    );
    scratch.run("course check test.zip").expect(0, "2 pages, 3 exercises: 0 faults");
    scratch.run("--course test.zip check first/total exercises/first/total/solution.py").expect(2, "part of a test");
    scratch.write("class/Ola/which.txt", "True");
    scratch.run("--course test.zip grade class").expect(2, "Use the full course");
    scratch.run("--course . grade class").expect(0, "1 of 1 answer passed");
    assert!(!scratch.run("--course test.zip course export paper").out.contains("answer-key"));
}

#[test]
fn no_solution_of_the_built_in_course_is_in_its_test() {
    let scratch = Scratch::new();
    scratch.copy("lessons", "lessons");
    scratch.copy("exercises", "exercises");
    scratch.run("course pack . test.zip --test").expect(0, "game.py:1: warning: this solves");
    let files = unzip(&scratch.path("test.zip"));
    let solutions: Vec<_> = files.keys().filter_map(|name| name.strip_suffix("starter.py")).collect();
    assert!(solutions.len() > 80);
    for folder in solutions {
        let solution = scratch.read(&format!("{folder}solution.py"));
        let found: Vec<_> =
            files.iter().filter(|(_, text)| text.contains(solution.trim())).map(|(name, _)| name).collect();
        assert!(found.is_empty(), "{folder} is solved in {found:?}");
    }
    scratch.run("course check test.zip").expect(0, ": 0 faults");
}

#[test]
fn built_in_pages_stand_among_a_teachers_own() {
    let scratch = new_course();
    scratch.edit("lessons/course.yaml", "[first]", "[built-in/gameloop, first]");
    let page =
        Scratch::new().run("course list --json").last()["chapters"][1]["pages"][0]["id"].as_str().unwrap().to_owned();
    scratch.edit(
        "lessons/first/chapter.yaml",
        "pages:\n",
        &format!("pages:\n  - name: built-in/{page}\n    exercises: []\n"),
    );
    scratch.run("course check .").expect(0, ": 0 faults");
    let list = scratch.run("--course . course list --json").last();
    assert_eq!(
        (&list["chapters"][0]["id"], &list["chapters"][1]["pages"][0]["id"]),
        (&"gameloop".into(), &page.into())
    );
    assert_eq!(list["chapters"][1]["exercises"].as_array().unwrap().len(), 2);
    scratch.copy("exercises/gameloop/render", "render");
    scratch.run("--course . check gameloop/render render/solution.py").expect(0, "Passed");
    scratch.run("course pack . test.zip --test").expect(0, "in the built-in course");
    scratch.run("--course test.zip check gameloop/render render/solution.py").expect(2, "part of a test");
    scratch.edit("lessons/course.yaml", "gameloop", "gamelop");
    scratch.run("course check .").expect(1, "did you mean `gameloop`");
}

#[test]
fn a_printed_chapter_has_its_pictures_and_the_key_has_the_notes() {
    let scratch = fuller_course();
    scratch.edit("lessons/first/chapter.yaml", "    views:", "    start: print(i @2\n    views:");
    scratch.run("--course . course export paper").expect(0, "first.html");
    let chapter = scratch.read("paper/chapters/first.html");
    for html in [
        "alt=\"A map\" src=\"data:image/png;base64,",
        "<sup>2</sup>",
        "href=\"https://example.org/?a=1&amp;b=&quot;2&quot;\"",
        "<g class=\"list\">",
        "before line 3",
    ] {
        assert!(chapter.contains(html), "{html}");
    }
    assert!(!chapter.contains("SECRET") && scratch.read("paper/answer-key/first.html").contains("<p>SECRET"));
}
