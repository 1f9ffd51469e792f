//! Python that is run in the middle of a recording, and changes that are made there.

use super::tests::run;
use super::*;
use crate::protocol::{Alteration, Effect, Program, Recorder, Request, Scope, Sight};

fn request(text: &str, scope: Scope) -> Request {
    Request { text: text.to_owned(), scope, allows_statements: true, wants_picture: false }
}

fn ask(second: &mut Second, step: usize, text: &str, scope: Scope) -> (String, Effect) {
    let answer = second.evaluate(step, request(text, scope)).unwrap();
    (answer.result.map_or_else(|failure| failure.last_line(), Option::unwrap_or_default), answer.effect)
}

const INNERMOST: Scope = Scope::Frame(usize::MAX);

#[test]
fn the_second_worker_is_where_the_recording_is_at_every_step() {
    let source = "import random, time\ndef deal(n):\n    for _ in range(n):\n        yield random.random() + time.time() % 1\ndef fail(x):\n    x = [x]\n    return 1 / 0\nx = 0\nfor x in deal(3):\n    try:\n        fail(x)\n    except ZeroDivisionError:\n        x = sorted([2, 1], key=lambda x: -x)\nfail(5)\n";
    let run = run(source, Recorder::Fast);
    let (mut second, recording) = (run.second(), run.read());
    for step in 4..=recording.end() {
        let state = recording.state_at(step);
        let frames = [state.call, 0].map(|call| recording.calls[call as usize].frame);
        let x = frames.into_iter().find_map(|frame| state.field(frame, "x")).unwrap().1;
        assert_eq!(ask(&mut second, step, "x", INNERMOST).0, state.repr(x), "step {step}");
    }
}

#[test]
fn no_answer_affects_the_next() {
    let source = "import functools, random\nrow, it, n = [1], iter('ab'), 0\ndef count():\n    global n\n    n += 1\n    return n\ndef peek():\n    row.append(2)\n    return row.pop()\ndef counter():\n    k = 0\n    def tick():\n        nonlocal k\n        k += 1\n        return k\n    return tick\ntick = counter()\n@functools.cache\ndef slow(k):\n    return k\npass\n";
    let run = run(source, Recorder::Fast);
    let (mut second, step) = (run.second(), run.read().end() - 1);
    for (text, effect) in [
        ("row.append(0) or row", Effect::Changed),
        ("count()", Effect::Changed),
        ("tick()", Effect::Changed),
        ("random.random()", Effect::Changed),
        ("next(it)", Effect::Unknown),
        ("slow(1), slow.cache_info().hits", Effect::Unknown),
        ("peek()", Effect::Nothing),
        ("[k for k, _ in enumerate(sorted(row, key=lambda k: -k))], sum(k for k in row)", Effect::Nothing),
        ("(n := n + 1)", Effect::Nothing),
    ] {
        let first = ask(&mut second, step, text, INNERMOST);
        assert!(!first.0.contains("Error"), "{first:?}");
        assert_eq!((first.1, &ask(&mut second, step, text, INNERMOST)), (effect, &first), "{text}");
    }
}

#[test]
fn an_endless_evaluation_can_be_stopped() {
    let run = run("x = 1\n", Recorder::Fast);
    let mut second = run.second();
    second.prepare(1).unwrap();
    let stopper = second.stopper();
    let work = std::thread::spawn(move || second.evaluate(1, request("while x: pass", INNERMOST)).err());
    stopper.stop();
    assert_eq!(work.join().unwrap(), Some(Halt::Stopped));
}

#[test]
fn a_plain_prompt_keeps_its_variables() {
    let mut second = Second::plain();
    for (text, expected) in [("x = 2", ""), ("def f():\n    return x * 3", ""), ("x = 4", ""), ("f()", "12")] {
        assert_eq!(ask(&mut second, 0, text, Scope::Plain).0, expected);
    }
}

#[test]
fn a_watch_tells_each_change_and_gives_up_on_side_effects() {
    let run = run("row = []\ndef add(n):\n    row.append(n)\nadd(5)\nadd(7)\n", Recorder::Fast);
    let sights = |text| {
        let mut all = Vec::new();
        let tell = |sights: Vec<_>, _| {
            all.extend(sights);
            all.last().is_none_or(|(_, sight)| *sight != Sight::Meddles)
        };
        run.second().watch(text, false, tell).unwrap();
        all
    };
    assert_eq!(sights("sum(row)"), [(1, Sight::Whole(0)), (5, Sight::Whole(5)), (9, Sight::Whole(12))]);
    assert_eq!(
        sights("n > 6"),
        [(3, Sight::Truth(false)), (6, Sight::Absent), (7, Sight::Truth(true)), (10, Sight::Absent)]
    );
    assert_eq!(sights("row.append(1)"), [(1, Sight::Meddles)]);
}

#[test]
fn a_change_takes_effect_at_its_step_whether_recorded_or_not() {
    let source = "row = [1]\ndef show(n):\n    k = n\n    print(k, (lambda: n)(), row, input())\nshow(1)\nshow(2)\n";
    for (statement, frame, expected) in [
        ("k = 7", 1, "7 1 [1] a\n2 2 [1] b\n"),
        ("n += 7", 1, "1 8 [1] a\n2 2 [1] b\n"),
        ("row[0] = k + 1", 1, "1 1 [2] a\n2 2 [2] b\n"),
        ("row = 0", 0, "1 1 0 a\n2 2 0 b\n"),
    ] {
        for recorder in [Recorder::Fast, Recorder::Off] {
            let changes = vec![Alteration { step: 5, frame, statement: statement.to_owned() }];
            let inputs = Inputs { changes, ..Inputs::seeded(1).typing(&["a".to_owned(), "b".to_owned()]) };
            let plan = Plan { inputs, recorder, ..Plan::new(Program::new("a.py", source), Folder::default()) };
            assert_eq!(Run::complete(plan, Duration::from_secs(120)).read().console.output(), expected, "{statement}");
        }
    }
}

#[test]
fn a_second_run_sees_files_as_they_were_first_read() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, text| std::fs::write(folder.path().join(name), text).unwrap();
    write("data.txt", "old");
    write("rules.py", "N = 1");
    let source = "import os, rules\nseen = open('data.txt').read(), os.path.exists('new.txt'), rules.N\nprint(*seen)\n";
    let plan = Plan::new(Program::new("a.py", source), Folder::Disk(folder.path().to_owned()));
    let run = Run::complete(plan.clone(), Duration::from_secs(120));
    write("data.txt", "new");
    write("new.txt", "");
    write("rules.py", "N = 2");
    assert_eq!(ask(&mut run.second(), run.read().end(), "seen", INNERMOST).0, "('old', False, 1)");
    let replayed = Plan { folder: plan.folder.clone().with_data_of(run.folder()), ..plan.clone() };
    for (plan, expected) in [(replayed, "old False 2\n"), (plan, "new True 2\n")] {
        assert_eq!(Run::complete(plan, Duration::from_secs(120)).read().console.output(), expected);
    }
}
