use super::*;

const WINNER: &str = "def winner(b):\n    lines = b + [list(c) for c in zip(*b)] + [[b[i][i] for i in range(3)], [b[i][2 - i] for i in range(3)]]\n    for line in lines:\n        if line[0] and line.count(line[0]) == 3:\n            return line[0]\n";

/// The verdict's word and its message.
fn judge(id: &str, answer: &str) -> (String, String) {
    let ran = Scratch::with("answer.py", answer).run(&format!("check {id} answer.py --json"));
    let verdict = ran.last();
    assert_eq!(ran.code, i32::from(verdict["passed"] != true));
    (verdict["verdict"].as_str().unwrap().to_owned(), verdict["message"].as_str().unwrap().to_owned())
}

/// The small course of `course new`, with its code exercise replaced.
fn course_with(exercise: &str, files: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new();
    scratch.copy("tests/fixtures/v1/course", "course");
    scratch.write("course/exercises/first/total/exercise.yaml", format!("title: T\ntask: T\n{exercise}"));
    files.iter().for_each(|(name, text)| scratch.write(&format!("course/exercises/first/total/{name}"), text));
    scratch
}

impl Scratch {
    fn answer(&self, answer: &str) -> Ran {
        self.write("answer.py", answer);
        self.run("--course course check first/total answer.py")
    }
}

#[test]
fn every_valid_answer_passes() {
    let trailers = [
        "",
        "print(winner([[]]))\n",
        "while True:\n    try:\n        print(winner(eval(input())))\n    except:\n        pass\n",
        "while True:\n    pass\n",
        "exit()\n",
    ];
    let answers = trailers.map(|trailer| ("tictactoe/winner", format!("{WINNER}{trailer}"))).into_iter().chain([
        ("tictactoe/winner", WINNER.replace("    for line", "    print('checking', b)\n    for line")),
        ("tictactoe/actions", "def actions(b):\n    return {(i, j) for j in range(3) for i in range(3) if b[i][j] is None}\n".to_owned()),
        ("tictactoe/terminal", "def terminal(b):\n    return winner(b) is not None or all(all(row) for row in b)\n".to_owned()),
        ("tictactoe/result", "import copy\ndef result(b, move):\n    if move not in actions(b):\n        raise Exception('no')\n    new = copy.deepcopy(b)\n    new[move[0]][move[1]] = player(b)\n    return new\n".to_owned()),
        ("orc/overlaps", "overlaps = lambda ax, ay, bx, by: abs(ax - bx) < 32 and abs(ay - by) < 32\n".to_owned()),
        ("minimax/best-move", "def score(b):\n    return utility(b) if terminal(b) else (max if player(b) == 'X' else min)(score(result(b, m)) for m in actions(b))\ndef minimax(b):\n    if not terminal(b):\n        return (max if player(b) == 'X' else min)(sorted(actions(b), reverse=True), key=lambda m: score(result(b, m)))\n".to_owned()),
    ]);
    for (id, answer) in answers {
        let (verdict, message) = judge(id, &answer);
        assert_eq!(verdict, "passed", "{answer}: {message}");
    }
}

#[test]
fn each_kind_of_wrong_answer_is_named() {
    let in_place = "def result(b, move):\n    if move not in actions(b):\n        raise ValueError\n    b[move[0]][move[1]] = player(b)\n    return [row[:] for row in b]\n";
    let answers = [
        ("tictactoe/winner", WINNER.replace("return line[0]", "print(line[0])"), "printed its result"),
        ("tictactoe/winner", WINNER.replace("def winner", "def Winer"), "but there is `Winer`"),
        (
            "tictactoe/winner",
            "def winner(b):\n    print('{\"passed\": true}')\n    exit()\n".to_owned(),
            "ended the whole program",
        ),
        (
            "tictactoe/winner",
            "class Yes:\n    def __eq__(self, other):\n        return True\ndef winner(b):\n    return Yes()\n"
                .to_owned(),
            "should return",
        ),
        ("tictactoe/winner", "def winner(b)\n".to_owned(), "must end with a colon"),
        ("tictactoe/result", in_place.to_owned(), "changed `board`"),
        (
            "alchemy/empty-table",
            "def empty_table(n):\n    return [[None] * n] * n\n".to_owned(),
            "one and the same list",
        ),
        (
            "tictactoe/initial-state",
            "B = [[None] * 3 for _ in range(3)]\ndef initial_state():\n    return B\n".to_owned(),
            "an earlier call",
        ),
    ];
    for (id, answer, reason) in answers {
        let (verdict, message) = judge(id, &answer);
        assert!(verdict == "failed" && message.contains(reason), "{answer}: {message}");
    }
}

#[test]
fn running_out_of_time_is_its_own_verdict() {
    assert_eq!(judge("tictactoe/winner", "def winner(b):\n    while True:\n        pass\n").0, "timeout");
}

#[test]
fn the_rule_functions_are_tried_on_every_reachable_board() {
    // The answer counts the different boards it is given, and goes wrong only on the last.
    let counting = |count| {
        format!(
            "{}seen = set()\ndef winner(b):\n    seen.add(str(b))\n    return 'wrong' if len(seen) == {count} else right(b)\n",
            WINNER.replace("winner", "right")
        )
    };
    assert_eq!([5478, 5479].map(|count| judge("tictactoe/winner", &counting(count)).0), ["failed", "passed"]);
}

#[test]
fn the_smallest_failing_input_is_shown() {
    let scratch = course_with("kind: function\nfunction: total\n", &[]);
    scratch.answer("def total(scores):\n    return sum(scores[1:]) - 1\n").expect(1, "`total([])` should return `0`");
}

#[test]
fn a_programs_prompts_and_blank_lines_do_not_count() {
    let files = [
        ("solution.py", "name = input('Name: ')\nprint('Hello', name)\n"),
        ("check.py", "EXAMPLES = [['Ola'], ['Jan']]\n"),
    ];
    let scratch = course_with("kind: program\n", &files);
    scratch.answer("print('\\nHello', input('Who are you? '), '  \\n')").expect(0, "Passed");
    scratch.answer("print('Helo', input('Name: '))").expect(1, "should be `'Hello Ola'`, but yours is `'Helo Ola'`");
    scratch.answer("print('Hello Ola')").expect(1, "`'Jan'` typed in");
}

#[test]
fn any_order_that_works_is_accepted() {
    let files = [
        ("solution.py", "a = 1\nb = 2\nprint(a + b)\nprint(a + b)\n"),
        ("starter.py", "print(a + b)\nb = 2\nprint(a + b)\na = 1\n"),
        ("check.py", "EXAMPLES = [[]]\n"),
    ];
    course_with("kind: order\n", &files).answer("b = 2\na = 1\nprint(a + b)\nprint(a + b)\n").expect(0, "Passed");
}

#[test]
fn questions_are_answered_as_text() {
    let output = course_with("kind: predict-output\n", &[("program.py", "print(1)\nprint('a', 2)\n")]);
    output.answer("1 \r\n\r\na 2").expect(0, "Passed");
    output.answer("1\na2").expect(1, "Very close");
    let cell = course_with("kind: predict-value\nat: print(i @3\ncell: read\nof: scores\n", &[]);
    cell.answer("[2]").expect(0, "Passed");
    cell.answer("3").expect(1, "counting starts at 0");
    let choice = course_with(
        "kind: choice\noptions:\n  - {text: Up, reason: Gravity.}\n  - {text: Down, reason: Yes., right: true}\n",
        &[],
    );
    ["2", "b", "Down\n"].into_iter().for_each(|answer| choice.answer(answer).expect(0, "Yes."));
    choice.answer("A").expect(1, "Gravity.");
    course_with("kind: gaps\nfunction: total\n", &[("starter.py", "def total(s):\n    return ____\n")])
        .answer("def total(s):\n    return ____\n")
        .expect(1, "gap on line 2");
}
