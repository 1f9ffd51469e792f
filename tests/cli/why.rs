//! `why` and `trace --eval`.

use serde_json::json;

use super::*;

const SUMS: &str = "def double(n):\n    return n * 2\nrow = [3]\nnoise = 1\nfor turn in range(2):\n    row.append(double(row[-1]))\nprint('last', row[2])\nif noise > 1:\n    print('never')\nrow[noise + 5]\n";

fn lines_of(options: &str) -> Vec<(u64, u64)> {
    let ran = Scratch::with("a.py", SUMS).run(&format!("why a.py {options}"));
    ran.expect(1, "IndexError");
    ran.lines().iter().map(|link| (link["depth"].as_u64().unwrap(), link["line"].as_u64().unwrap())).collect()
}

#[test]
fn a_link_is_a_line_of_json() {
    let ran = Scratch::with("a.py", "x = 4\n").run("why a.py --value x");
    let text = "`x` is `4` since line 1.";
    assert_eq!(ran.code, 0);
    assert_eq!(
        ran.lines(),
        [json!({"step": 0, "file": "a.py", "line": 1, "depth": 0, "kind": "constant", "text": text})]
    );
}

#[test]
fn each_question_starts_at_its_own_line() {
    for (options, line) in [
        ("--value row[1]", 6),
        ("--value row[0]", 3),
        ("--printed last", 7),
        ("--error", 10),
        ("--line 9", 9),
        ("--value n --line 2", 6),
        ("--value noise --at 3", 4),
    ] {
        assert_eq!(lines_of(options)[0], (0, line), "{options}");
    }
    assert_eq!(lines_of("--printed last --depth 0"), [(0, 7)]);
    let all = lines_of("--printed last");
    assert!(all.iter().any(|&(depth, line)| depth > 1 && line == 2) && all.iter().all(|&(_, line)| line != 4));
}

#[test]
fn a_question_without_an_answer_is_a_wrong_call() {
    let scratch = Scratch::with("a.py", SUMS);
    for (options, complaint) in [
        ("", "required"),
        ("--value x --error", "cannot be used with"),
        ("--value nothing", "`nothing` has no value"),
        ("--value 1+", "is not a path"),
        ("--value row --at 999", "there is no step 999"),
        ("--printed never", "was not printed"),
        ("--pixel 1,1", "no canvas"),
        ("--pixel 1", "two numbers"),
        ("--line 99", "no statement starts on line 99"),
    ] {
        scratch.run(&format!("why a.py {options}")).expect(2, complaint);
    }
    Scratch::with("a.py", "x = (").run("why a.py --value x").expect(1, "SyntaxError");
}

#[test]
fn a_replay_with_a_change_runs_it_and_owns_up_to_it() {
    let scratch = Scratch::with("if.playtrace", fs::read("tests/fixtures/v2/what-if.playtrace").unwrap());
    assert_eq!(scratch.run("run if.playtrace").out, "10\n");
    assert_eq!(scratch.run("why if.playtrace --printed 10").last()["kind"], "what-if");
}

#[test]
fn expressions_are_worked_out_in_each_state() {
    let ran = trace(SUMS, "--line 6 --eval row.pop() --eval double(row[-1]) --eval 1/turn --eval x=1");
    let values: Vec<_> = ran.lines()[..2].iter().map(|state| state["values"].clone()).collect();
    let (zero, syntax) = ("ZeroDivisionError: division by zero", "SyntaxError: expected an expression");
    let expected = [
        json!({"row.pop()": "3", "double(row[-1])": "6", "1/turn": zero, "x=1": syntax}),
        json!({"row.pop()": "6", "double(row[-1])": "12", "1/turn": "1.0", "x=1": syntax}),
    ];
    assert_eq!(values, expected);
    assert_eq!(ran.last()["output"], "last 12\n");
}
