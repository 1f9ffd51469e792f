use std::path::Path;
use std::time::Duration;

use super::*;
use crate::course::Course;
use crate::folder::{Files, Folder};
use crate::project::Starter;
use crate::protocol::Program;
use crate::reference;
use crate::runner::Run;
use crate::text;

const HERO: &str = "class Hero:\n    \"\"\"Someone brave. Very.\"\"\"\n    def __init__(self, name, lives=3):\n        \
    self.name = name\n        self.bag = []\n    def jump(self, height):\n        \"\"\"Goes up.\"\"\"\nSPEED = 2\n";
const SKETCH: &str = "def setup():\n    size(9, 9)\ndef draw():\n    pass\n";

fn plan(text: &str) -> Plan {
    let files = Files::from([("hero.py".to_owned(), HERO.as_bytes().into())]);
    Plan::new(Program::new("main.py", text), Folder::Memory(Arc::new(files)))
}

fn index(plan: &Plan) -> Index {
    Index::of(plan, plan.program.name(), plan.program.text())
}

/// `|` marks the place.
fn at<T>(marked: &str, ask: impl FnOnce(&Index, &str, usize) -> T) -> T {
    let text = marked.replace('|', "");
    ask(&index(&plan(&text)), &text, marked.find('|').unwrap())
}

fn signatures(marked: &str) -> Vec<String> {
    let completion = at(marked, |index, text, at| index.complete(text, at, None));
    completion.into_iter().flat_map(|it| it.suggestions).map(|suggestion| suggestion.signature).collect()
}

fn warnings(index: &Index) -> Vec<String> {
    let describe = |warning: Warning| {
        let line = text::line_of(index.text(), warning.span.start);
        format!("{}:{line}: {}", index.own.name, warning.explanation)
    };
    index.warnings().into_iter().map(describe).collect()
}

/// Each case is a program. A line that must get a warning ends in `#!` and some of its words.
#[test]
fn exactly_the_marked_lines_get_warnings() {
    for case in include_str!("../../tests/fixtures/warnings.txt").split("\n---\n") {
        let marked = (1..).zip(case.lines()).filter_map(|(number, line)| Some((number, line.split_once("#! ")?.1)));
        let marked: Vec<(u32, _)> = marked.collect();
        let text: String = case.lines().map(|line| line.split("  #! ").next().unwrap().to_owned() + "\n").collect();
        let found = warnings(&index(&plan(&text)));
        let fits = |(found, (line, words)): (&String, &(u32, &str))| {
            found.starts_with(&format!("main.py:{line}:")) && found.contains(words)
        };
        assert!(found.len() == marked.len() && found.iter().zip(&marked).all(fits), "{case}\n{found:#?}");
    }
}

#[test]
fn no_right_program_gets_a_warning() {
    let course = Course::built_in();
    let pages = course.pages().filter(|page| page.fails.is_none()).filter_map(|page| page.plan());
    let codes = course.exercises().filter_map(|exercise| exercise.code());
    let solutions = codes.map(|code| Plan::new(code.program(&code.solution), code.folder.clone()));
    let starters = Starter::all(&course).into_iter().map(|Starter { main, files, .. }| {
        Plan::new(Program::new(&main, text::decode(&files[&main]).unwrap()), Folder::Memory(Arc::new(files)))
    });
    let files = ["tests/programs", "tests/textbook", "benches/typical"]
        .into_iter()
        .flat_map(|it| Path::new(it).read_dir().unwrap());
    let files = files.map(|entry| entry.unwrap().path()).filter(|path| path.extension().is_some_and(|it| it == "py"));
    let files = files.map(|path| {
        let program = Program::new(path.file_name().unwrap().to_string_lossy(), text::read(&path).unwrap());
        Plan::new(program, Folder::around(&path))
    });
    let examples = reference::entries().iter().filter(|entry| !entry.heading.ends_with("Error")).map(|it| it.plan());
    let mut found = Vec::new();
    for plan in pages.chain(solutions).chain(starters).chain(files).chain(examples) {
        let main = index(&plan);
        found.extend(warnings(&main));
        for part in main.modules.values() {
            found.extend(warnings(&Index::of(&plan, &part.name, &part.text)));
        }
    }
    assert_eq!(found, [""; 0]);
}

#[test]
fn the_reference_has_every_name_that_a_sketch_gets() {
    let [plain, sketch] = [ProgramKind::Console, ProgramKind::Processing].map(|kind| catalogue::of("", kind).unwrap());
    let handlers = ProgramKind::Processing.library().unwrap().handlers.split_whitespace();
    let mut names: Vec<_> =
        sketch.keys().map(String::as_str).filter(|it| !plain.contains_key(*it)).chain(handlers).collect();
    assert!(names.contains(&"rect") && names.contains(&"PVector.limit"));
    names.retain(|name| !name.starts_with("xrange."));
    names.retain(|name| reference::entry(name, ProgramKind::Processing).is_none_or(|it| !it.kind.has_canvas()));
    let (turtle, zero) =
        (catalogue::of("turtle", ProgramKind::Turtle).unwrap(), ProgramKind::PygameZero.library().unwrap());
    let functions =
        turtle.iter().filter(|(name, it)| it.sort == catalogue::Sort::Function && name.matches('.').count() == 1);
    names.extend(
        functions.map(|(name, _)| name.as_str()).filter(|it| reference::entry(it, ProgramKind::Turtle).is_none()),
    );
    let given = zero.supplied.split(' ').chain(zero.handlers.split(' '));
    names.extend(given.filter(|it| reference::entry(it, ProgramKind::PygameZero).is_none()));
    assert_eq!(names, [""; 0]);
}

#[test]
fn names_and_attributes_are_completed_with_their_signatures() {
    for (marked, first) in [
        ("zebra = 1\ndef f(zero):\n    if zero:\n        print(zer|\n", "zero"),
        ("żółw = 1\nŻÓ|", "żółw"),
        ("from hero import Hero\nHe|", "Hero(name, lives=3)"),
        ("from hero import *\nSP|", "SPEED"),
        ("import hero\nann = hero.Hero('Ann')\nann.j|", "jump(height)"),
        ("from hero import Hero\nteam = [Hero('Ann')]\nfor one in team:\n    one.bag.app|", "append(item)"),
        ("from hero import Hero\nclass Elf(Hero):\n    def hide(self):\n        self.n|", "name"),
        ("from hero import Hero\ndef hit(who: Hero):\n    print(f'{who.b|}')", "bag"),
        (
            "import hero\nteam = []\ndef f():\n    team.append(hero.Hero(1))\nfor one in team[:]:\n    one.j|",
            "jump(height)",
        ),
        ("from hero import Hero\nann = Hero('Ann')\nann.bag.append('rope')\nann.bag[0].upp|", "upper()"),
        ("import random as r\nr.randi|", "randint(low, high)"),
        ("import statistics\nstatistics.mea|", "mean(data)"),
        ("input().strip().low|", "lower()"),
        ("import he|", "hero"),
        ("from hero import S|", "SPEED"),
        ("import turtle\nt = turtle.Turtle()\nt.forw|", "forward(distance)"),
        ("import turtle\nscreen = turtle.Screen()\nscreen.lis|", "listen()"),
        ("import pgzrun\nhero = Actor('a')\nhero.collider|", "colliderect(other)"),
        ("import pgzrun\nscreen.draw.filled_r|", "filled_rect(rect, colour)"),
        ("import pgzrun\nkeyboard.spa|", "space"),
        ("import pgzrun\ndef on_key_d|", "on_key_down(key)"),
        ("import pygame\npygame.display.fl|", "flip()"),
        ("import pygame\npygame.image.load('a').get_rect().centerx|", "centerx"),
        ("whi|", "while"),
        (&format!("{SKETCH}    noS|"), "noSmooth()"),
        (&format!("{SKETCH}def keyp|"), "keyPressed()"),
    ] {
        assert_eq!(signatures(marked).first().map(String::as_str), Some(first), "{marked}");
    }
    for marked in
        ["# pri|", "print('pri|')", "x = 3.|", "for ite|", "noS|", "def f(zebra):\n    pass\nzeb|", "a = b\nb = a\na.|"]
    {
        assert_eq!(signatures(marked), [""; 0], "{marked}");
    }
    assert_eq!(signatures("a = []\ndef f():\n    a = []\n    a.append('x')\na[0].upp|"), [""; 0]);
}

#[test]
fn a_run_tells_what_the_code_does_not() {
    let text = "import hero\ndef hit(who):\n    pass\nann = hero.Hero('Ann')\nann.mood = 7\nhit(ann)\n";
    let (plan, edited) = (plan(text), text.replace("pass", "who."));
    let run = Run::complete(plan.clone(), Duration::from_secs(60));
    let (recording, index, at) = (run.read(), index(&plan), edited.find("who.").unwrap() + 4);
    assert_eq!(index.complete(&edited, at, None), None);
    let found = index.complete(&edited, at, Some(&recording)).unwrap().suggestions;
    assert_eq!(found.iter().map(|it| it.name.as_str()).collect::<Vec<_>>(), ["bag", "jump", "mood", "name"]);
    assert_eq!([&found[1].help, &found[2].help], ["Goes up.", "In the last run it was `7`."]);
}

#[test]
fn a_call_shows_its_signature_and_the_argument_being_typed() {
    let call = |marked| {
        at(marked, |index, text, at| index.call_at(text, at, None)).map(|(it, nth)| (it.signature, it.help, nth))
    };
    let hero = |nth| Some(("Hero(name, lives=3)".to_owned(), "Someone brave.".to_owned(), nth));
    assert_eq!(call("from hero import Hero\nprint(Hero(|))"), hero(0));
    assert_eq!(call("from hero import Hero\nHero(max(1, 2) + ',', [1, |])"), hero(1));
    assert_eq!(call("def f(a, |): pass"), None);
    assert_eq!(call("len('a')|"), None);
}

#[test]
fn a_name_leads_to_its_definition() {
    let found = |marked: &str| match at(marked, |index, _, at| index.definition(at, None)) {
        Some(Definition::Own(file, span)) => format!("{file} {}", span.start),
        Some(Definition::Described(entry)) => entry.heading.clone(),
        None => String::new(),
    };
    let jump = format!("hero.py {}", HERO.find("jump").unwrap());
    assert_eq!(found("from hero import Hero as H\n|H('a')"), "hero.py 6");
    assert_eq!(found("import hero\ndef f(who):\n    who.ju|mp(1)"), jump);
    assert_eq!(found("from he|ro import Hero"), "hero.py 0");
    assert_eq!(found("x = 1\ndef f(x):\n    return [x| for x in x]"), "main.py 34");
    assert_eq!(found("def f():\n    global x\n    x| = 2\nx = 1"), "main.py 32");
    assert_eq!(found("[].app|end(1)"), "list.append(item)");
    assert_eq!(found("wh|at"), "");
}
