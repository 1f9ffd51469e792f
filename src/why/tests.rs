use std::collections::BTreeSet;
use std::time::Duration;

use super::*;
use crate::course::Course;
use crate::folder::Folder;
use crate::plan::{Inputs, Plan};
use crate::protocol::{Gesture, Program};
use crate::recording::Path;
use crate::runner::Run;

fn complete(plan: Plan) -> Run {
    Run::complete(plan, Duration::from_secs(120))
}

fn run(source: &str, inputs: Inputs) -> Run {
    complete(Plan { inputs, ..Plan::new(Program::new("a.py", source), Folder::default()) })
}

fn value(path: &str, recording: &Recording) -> Question {
    let found = Path::parse(path).unwrap().resolve(&recording.state_at(recording.end()));
    Question::Cell(found.unwrap_or_else(|| panic!("no {path}: {:?}", recording.failure())).0, path.to_owned())
}

fn answer(question: &Question, recording: &Recording) -> Vec<Link> {
    let mut inquiry = Inquiry::new(question, recording.end(), recording).unwrap();
    inquiry.grow(recording, None);
    let order = inquiry.in_order(|_| true);
    let mut links: Vec<_> = inquiry.links.into_iter().map(Some).collect();
    order.into_iter().map(|index| links[index].take().unwrap()).collect()
}

fn texts(links: &[Link]) -> Vec<String> {
    links.iter().map(|link| "  ".repeat(link.depth) + &link.text()).collect()
}

/// Those of the main file.
fn lines(links: &[Link], recording: &Recording) -> BTreeSet<u32> {
    links.iter().map(|link| recording.site(link.site)).filter(|site| site.file == 0).map(|site| site.line).collect()
}

#[test]
fn an_answer_has_the_lines_that_had_a_part_and_no_others() {
    let mut faults = Vec::new();
    for case in include_str!("../../tests/fixtures/why.txt").split("\n== ").skip(1) {
        let (name, source) = case.split_once('\n').unwrap();
        let run = run(source, Inputs::seeded(1));
        let recording = &run.read();
        let links = answer(&value("it", recording), recording);
        let marked: BTreeSet<_> =
            (1..).zip(source.lines()).filter(|(_, it)| it.ends_with('#')).map(|(line, _)| line).collect();
        if lines(&links, recording) != marked {
            faults.push(format!("{name}: wanted {marked:?}\n{}", texts(&links).join("\n")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

const LIVES: &str = "lives = 1\nwall = 4\nx = 0\nwhile lives:\n    x += 2\n    if x >= wall:\n        lives -= 1\n    if x == 3:\n        print('odd')\n";

#[test]
fn a_chain_is_in_plain_words_newest_first_with_its_repeats_folded() {
    let run = run(LIVES, Inputs::seeded(1));
    let recording = &run.read();
    let expected = [
        "`lives` is `0`, because line 7 took `1` from `1`.",
        "  Line 7 ran because `x >= wall` was true: `4 >= 4`.",
        "    `x` is `4`, because line 5 added `2` to `2`. This happened twice.",
        "      Earlier: `x` is `0` since line 3.",
        "    Line 6 ran because `lives` was true: `1`. This happened twice.",
        "    `wall` is `4` since line 2.",
        "  `lives` is `1` since line 1.",
    ];
    assert_eq!(texts(&answer(&value("lives", recording), recording)), expected);
}

#[test]
fn what_is_printed_as_a_call_ends_is_its_callers_doing() {
    let source = "class A:\n    def __repr__(self):\n        return 'a'\ndef f():\n    try:\n        return 1\n    finally:\n        print('b', A())\nprint('c', f(), A())\n";
    let run = run(source, Inputs::seeded(1));
    let recording = &run.read();
    assert_eq!(recording.console.text(), "b a\nc 1 a\n");
    for (bytes, line) in [(0..3, 8), (2..3, 8), (4..9, 9), (8..9, 9)] {
        let links = answer(&Question::Printed(bytes), recording);
        let first = links.iter().filter(|link| link.depth == 0).map(|link| recording.site(link.site).line);
        assert_eq!(Vec::from_iter(first), [line]);
    }
}

#[test]
fn a_line_that_never_ran_has_an_obstacle() {
    let far = "for x in [9, 40, 71, 2]:\n    if x > 1 and x > 75:\n        print(x)\n";
    let uncalled = "def f():\n    print(1)\nif 1 > 2:\n    f()\n";
    for (source, line, expected) in [
        (far, 3, &["`x > 1 and x > 75` was false all 4 times", "`71 > 1 and 71 > 75`"][..]),
        ("if 2 > 1:\n    pass\nelse:\n    print(1)\n", 4, &["`2 > 1` was true"]),
        ("for x in []:\n    print(x)\n", 2, &["`[]` had no items"]),
        (uncalled, 2, &["`f` was never called", "Line 4 never ran, because `1 > 2` was false"]),
        ("def f(n):\n    if n:\n        return\n    print(1)\nf(1)\n", 4, &["past line 2", "Line 3 left early"]),
        ("try:\n    pass\nexcept OSError:\n    print(1)\n", 4, &["met no such error"]),
        ("x = 0\n1 / x\nprint(1)\n", 3, &["past line 2", "raised `ZeroDivisionError", "since line 1"]),
    ] {
        let run = run(source, Inputs::seeded(1));
        let recording = &run.read();
        let texts = texts(&answer(&Question::Line(recording.statement_on(0, line).unwrap()), recording));
        assert!(expected.iter().enumerate().all(|(index, part)| texts[index].contains(part)), "{texts:#?}");
    }
}

#[test]
fn a_chain_ends_at_what_came_from_outside() {
    let sketch = "it = 0\ndef setup():\n    size(9, 9)\ndef draw():\n    pass\n";
    let gestures = vec![(1, Gesture::KeyDown("a".to_owned())), (2, Gesture::MouseDown(3, 4))];
    let inputs = Inputs { gestures, frames: 3, ..Inputs::seeded(1).typing(&["7".to_owned()]) };
    for (source, kind) in [
        ("it = int(input()) + 1".to_owned(), LinkKind::Input),
        ("import random\nrow = [1, 2, 3, 4, 5]\nrandom.shuffle(row)\nit = row[0]".to_owned(), LinkKind::Random),
        ("import time\nit = time.time()".to_owned(), LinkKind::Clock),
        (format!("{sketch}def keyPressed():\n    global it\n    it += 1\n"), LinkKind::Key),
        (format!("{sketch}    global it\n    it = mouseX\n"), LinkKind::Click),
        (format!("{sketch}    global it\n    it = frameCount\n"), LinkKind::Frame),
    ] {
        let run = run(&source, inputs.clone());
        let recording = &run.read();
        let links = answer(&value("it", recording), recording);
        assert!(links.iter().any(|link| link.kind == kind && link.causes.is_empty()), "{:#?}", texts(&links));
    }
}

#[test]
fn a_pixel_leads_to_the_topmost_shape_and_its_place() {
    let source = "x = 50\nshift = 30\ndef setup():\n    size(100, 100)\ndef draw():\n    background(0)\n    rect(20, 20, 60, 60)\n    circle(x, 50, 20)\n    pushMatrix()\n    translate(shift, 0)\n    triangle(0, 0, 20, 0, 0, 20)\n    popMatrix()\n    noFill()\n    rect(5, 5, 90, 90)\n";
    let run = run(source, Inputs { frames: 1, ..Inputs::seeded(1) });
    let recording = &run.read();
    for ((x, y), expected) in [
        ((50.0, 50.0), &[1, 8][..]),
        ((59.0, 59.0), &[7]),
        ((33.0, 11.0), &[2, 10, 11]),
        ((48.0, 15.0), &[6]),
        ((95.0, 50.0), &[14]),
    ] {
        assert_eq!(Vec::from_iter(lines(&answer(&Question::Pixel(x, y), recording), recording)), expected, "{x}, {y}");
    }
    assert_eq!(
        Inquiry::new(&Question::Pixel(100.0, 5.0), recording.end(), recording).err(),
        Some(Unanswerable::NoShape)
    );
}

/// Each fault is planted in a chapter's game, which is played by its page's script.
#[test]
fn a_fault_in_a_game_is_in_the_chain_of_what_it_spoils() {
    enum Symptom {
        Printed(&'static str),
        Value(&'static str),
        Pixel(f32, f32),
    }
    use Symptom::*;
    let course = Course::built_in();
    let cases: [(_, _, _, _, &[&str]); 8] = [
        (
            "gameloop",
            "secret < guess:",
            "secret <= guess:",
            Printed("lower"),
            &["print(\"My number is higher", "print(\"Please"],
        ),
        ("alchemy", "recipes[b][a] = made", "recipes[b][a] = a", Printed("That makes"), &["print(HELP)", "names = ["]),
        (
            "tictactoe",
            "j = x // 100",
            "j = x // 200",
            Pixel(65.0, 165.0),
            &["size(520", "change_opponent()\n    elif key"],
        ),
        (
            "tictactoe",
            "= player(board)\n    return new",
            "= 'O'\n    return new",
            Value("board[1][1]"),
            &["paint.table(", "frameRate(30)"],
        ),
        (
            "domino",
            "row + down, column + across\n\n",
            "row + down, column + across * 2\n\n",
            Value("white['cell']"),
            &["paint.head(", "title = f"],
        ),
        (
            "domino",
            "winner[\"score\"] += 1",
            "winner[\"score\"] += 2",
            Value("players"),
            &["paint.crash(", "paint.table("],
        ),
        (
            "orc",
            "self.x += DX[self.direction] * SPEED",
            "self.x += DX[self.direction] * 3",
            Value("hero.x"),
            &["bob = 2", "pose = 0"],
        ),
        (
            "orc",
            "self.x, self.y - bob)",
            "self.x, self.y - bob + 32)",
            Pixel(240.0, 80.0),
            &["hero.show()", "pose = 0", "draw_score(total"],
        ),
    ];
    for (chapter, right, wrong, symptom, innocent) in cases {
        let plan = course.page(&format!("{chapter}/play")).unwrap().plan().unwrap();
        let line_of = |code| crate::text::line_of(plan.program.text(), plan.program.text().find(code).expect(code));
        let program = plan.program.edited("game.py", &plan.program.text().replacen(right, wrong, 1));
        let run = complete(Plan { program, ..plan.clone() });
        let recording = &run.read();
        let question = match symptom {
            Printed(text) => recording.console.text().rfind(text).map(|at| Question::Printed(at..at + 1)).expect(text),
            Value(path) => value(path, recording),
            Pixel(x, y) => Question::Pixel(x, y),
        };
        let links = answer(&question, recording);
        let found = lines(&links, recording);
        assert!(found.contains(&line_of(right)), "{wrong}: {:#?}", texts(&links));
        for code in innocent {
            assert!(!found.contains(&line_of(code)), "{wrong}, {code}: {:#?}", texts(&links));
        }
    }
}
