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
    for (name, text) in files {
        scratch.write(&format!("course/exercises/first/total/{name}"), text);
    }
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
    for answer in ["2", "b", "Down\n"] {
        choice.answer(answer).expect(0, "Yes.");
    }
    choice.answer("A").expect(1, "Gravity.");
    course_with("kind: gaps\nfunction: total\n", &[("starter.py", "def total(s):\n    return ____\n")])
        .answer("def total(s):\n    return ____\n")
        .expect(1, "gap on line 2");
}

/// `tests/answers/<chapter>/<exercise>.<right|wrong>.<why>.py` were all once judged wrongly.
#[test]
fn every_kept_answer_gets_the_verdict_in_its_name() {
    let chapters = fs::read_dir("tests/answers").unwrap().map(Result::unwrap);
    let files: Vec<_> =
        chapters.flat_map(|chapter| fs::read_dir(chapter.path()).unwrap()).map(Result::unwrap).collect();
    assert!(files.len() > 40);
    for path in files.iter().map(fs::DirEntry::path) {
        let chapter = path.parent().unwrap().file_name().unwrap().to_str().unwrap();
        let name: Vec<_> = path.file_name().unwrap().to_str().unwrap().split('.').collect();
        let (verdict, message) = judge(&format!("{chapter}/{}", name[0]), &fs::read_to_string(&path).unwrap());
        assert_eq!(verdict, if name[1] == "right" { "passed" } else { "failed" }, "{path:?}: {message}");
    }
}

const TYPES: &str = "import collections, dataclasses, decimal, enum, fractions, itertools
class Node:
    def __init__(self, value, after=None):
        self.value, self.after = value, after
class Slotted:
    __slots__ = ('x', '__y')
    def __init__(self, x, y):
        self.x, self.__y = x, y
class Colour(enum.Enum):
    RED, BLUE = 1, 2
Pair = collections.namedtuple('Pair', 'a b')
def ring(*values):
    nodes = [Node(value) for value in values]
    for node, after in zip(nodes, nodes[1:] + nodes[:1]):
        node.after = after
    return nodes[0]
def chain(length, last):
    node = Node(last)
    for value in range(length):
        node = Node(value, node)
    return node
";

fn returning(expression: &str) -> String {
    format!("{TYPES}def total():\n    return {expression}\n")
}

/// Each row has the model's result, one that is the same and one that is not.
fn expect_comparisons(rules: &str, rows: &[[&str; 3]]) {
    for [model, same, other] in rows {
        let files = [("solution.py", &*returning(model)), ("check.py", &format!("{rules}EXAMPLES = [()]\n"))];
        let scratch = course_with("kind: function\nfunction: total\n", &files);
        assert_eq!(scratch.answer(&returning(same)).code, 0, "{same} for {model}");
        scratch.answer(&returning(other)).expect(1, "should return");
    }
}

#[test]
fn results_are_compared_by_their_structure() {
    expect_comparisons(
        "",
        &[
            ["[Node(1), Node(2)]", "[Node(1), Node(2)]", "[Node(1), Node(3)]"],
            ["{'k': (Node([Node(1)]),)}", "{'k': (Node([Node(1.0)]),)}", "{'k': (Node([Node(True)]),)}"],
            ["Slotted(1, 2)", "Slotted(1, 2)", "Slotted(1, 3)"],
            ["[Colour.RED]", "[Colour(1)]", "[Colour.BLUE]"],
            ["ring(1, 2, 3)", "ring(1, 2, 3)", "ring(1, 2, 4)"],
            ["chain(3000, 0)", "chain(3000, 0)", "chain(3000, 1)"],
            ["[float('nan')]", "[float('inf') * 0]", "[0.0]"],
            ["float('inf')", "1e308 * 10", "1e308"],
            ["6.6e-34", "3.3e-34 * 2", "6.6e-31"],
            ["6.6e-34", "6.6e-34", "0"],
            ["6.67e-11", "6.67e-11", "6.67e-12"],
            ["0.1 + 0.2 - 0.3", "0", "0.001"],
            ["{0.3, (1, 0.6)}", "{(1, 0.2 * 3), 0.1 + 0.2}", "{0.3, (1, 0.7)}"],
            ["{0.3: Node(1)}", "{0.1 + 0.2: Node(1)}", "{0.3: Node(2)}"],
            ["{1}", "frozenset([1])", "{True}"],
            ["(n * n for n in range(4))", "iter([0, 1, 4, 9])", "iter([0, 1, 4])"],
            ["itertools.count()", "map(abs, itertools.count())", "itertools.cycle(range(500))"],
            ["[zip('ab', 'cd')]", "[iter([('a', 'c'), ('b', 'd')])]", "[zip('ab', 'ce')]"],
            ["collections.deque([Node(1)])", "collections.deque([Node(1)])", "collections.deque([Node(2)])"],
            ["fractions.Fraction(1, 2)", "fractions.Fraction(2, 4)", "fractions.Fraction(1, 3)"],
            ["decimal.Decimal('1.5')", "decimal.Decimal('1.50')", "decimal.Decimal('1.6')"],
            ["(1, 2)", "Pair(1, 2)", "[1, 2]"],
        ],
    );
    expect_comparisons(
        "ANY_ORDER = True\n",
        &[
            ["{'a': 1, 'b': 2}", "{'b': 2, 'a': 1}", "{'a': 2, 'b': 1}"],
            ["[(1, 2), (3, 4)]", "{Pair(3, 4), Pair(1, 2)}", "[(1, 4), (3, 2)]"],
            ["[Node(1), Node(2), 0.3]", "iter([0.1 + 0.2, Node(2), Node(1)])", "[Node(1), Node(1), 0.3]"],
        ],
    );
}

#[test]
fn objects_are_shown_by_their_fields_and_may_be_arguments() {
    let rules = "class Box:\n    def __init__(self, items):\n        self.items = items\nEXAMPLES = [(Box([1, 2]),)]\n";
    let files = [("solution.py", "def total(box):\n    return sum(box.items)\n"), ("check.py", rules)];
    let scratch = course_with("kind: function\nfunction: total\n", &files);
    scratch.answer("def total(box):\n    return 3\n").expect(0, "Passed");
    let emptying = "def total(box):\n    return box.items.pop() + box.items.pop()\n";
    scratch.answer(emptying).expect(1, "`total(Box(items=[1, 2]))` changed `box`");
}

#[test]
fn a_result_that_cannot_be_compared_is_a_warning() {
    let files = [("solution.py", "def total():\n    return lambda: 1\n"), ("check.py", "EXAMPLES = [()]\n")];
    let scratch = course_with("kind: function\nfunction: total\n", &files);
    fs::remove_dir_all(scratch.path("course/exercises/first/total/mistakes")).unwrap();
    let ran = scratch.run("course check course");
    ran.expect(0, "check.py:1: warning: the solution gives a `function`, which cannot be compared");
    ran.expect(0, "0 faults, 1 warning.");
}

#[test]
fn an_exception_must_be_the_one_asked_for_or_else_be_meant() {
    let raising = |statement: &str| format!("class Mine(ValueError):\n    pass\ndef total():\n    {statement}\n");
    let statements =
        ["raise ValueError", "raise Mine('x')", "int('x')", "raise KeyError", "1 / 0", "raise 'ValueError'"];
    for (rule, task, codes) in [
        ("ValueError", "T", [0, 0, 0, 1, 1, 1]),
        ("True", "It raises a `ValueError`.", [0, 0, 0, 1, 1, 1]),
        ("True", "It raises an exception.", [0, 0, 0, 0, 1, 1]),
    ] {
        let rules = format!("RAISES = {rule}\nEXAMPLES = [()]\n");
        let files = [("solution.py", &*raising("raise ValueError('no')")), ("check.py", &rules)];
        let scratch = course_with("kind: function\nfunction: total\n", &files);
        scratch.edit("course/exercises/first/total/exercise.yaml", "task: T", &format!("task: {task}"));
        assert_eq!(statements.map(|statement| scratch.answer(&raising(statement)).code), codes, "{rule}, {task}");
    }
}

#[test]
fn feedback_does_not_mislead() {
    let scratch = course_with("kind: function\nfunction: total\n", &[]);
    let says = |body: &str| scratch.answer(&format!("def total(scores):\n    {body}\n")).out;
    assert!(says("sum(scores)").contains("without reaching a `return`"));
    for body in ["return None", "return [None][0]", "if not scores:\n        return\n    total([])\n    return"] {
        assert!(says(body).contains("returned `None`") && !says(body).contains("without reaching"), "{body}");
    }
    assert!(says("return '\\x1b\\udc80' + chr(0)").starts_with("Not yet"));
    assert!(says("raise ValueError('\\udc80')").starts_with("Not yet"));
    let slow = says("return sum(n * 0 for n in range(10 ** (4 * len(scores)))) + sum(scores)");
    assert!(slow.starts_with("Out of time") && !slow.contains("loop"), "{slow}");

    let files = [("solution.py", "print('cat')\n"), ("check.py", "EXAMPLES = [[]]\n")];
    course_with("kind: program\n", &files).answer("print('cаt')").expect(1, "CYRILLIC SMALL LETTER A");
    let picky = "EXAMPLES = [([1],)]\ndef accept(expected, actual, scores):\n    return actual + 0 == expected\n";
    let scratch = course_with("kind: function\nfunction: total\n", &[("check.py", picky)]);
    scratch.answer("def total(scores):\n    return 'one'\n").expect(1, "should return `1`");
}

#[test]
fn a_choice_is_known_by_its_id_after_it_is_reworded() {
    let options = "  - {text: Up, reason: No.}\n  - {id: Down, text: Downwards, reason: Yes., right: true}\n";
    let scratch = course_with(&format!("kind: choice\noptions:\n{options}"), &[]);
    for answer in ["Down", "Downwards", "B", "2"] {
        scratch.answer(answer).expect(0, "Yes.");
    }
    scratch.answer("3").expect(1, "Choose one of the 2 options");
    scratch.edit("course/exercises/first/total/exercise.yaml", "id: Down", "id: Up");
    scratch.run("course check course").expect(1, "could be taken for another option");
}
