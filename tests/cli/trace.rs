use serde_json::json;

use super::*;

#[test]
fn states_and_summary_have_the_documented_shape() {
    let source =
        "def f(row):\n    n = [r for r in row]\n    return n\nfor i in range(2):\n    print(f(['O', None])[i])\n";
    let lines = trace(source, "--at 0 --line 3").lines();
    assert_eq!(
        lines[0],
        json!({"step": 0, "file": "a.py", "line": 1, "kind": "statement", "frames": [{"function": "<module>", "variables": {}}]})
    );
    let frames = json!([{"function": "<module>", "variables": {"f": "<function f>", "i": "1"}}, {"function": "f", "variables": {"row": "['O', None]", "n": "['O', None]"}}]);
    assert_eq!((&lines[2]["step"], &lines[2]["frames"]), (&json!(11), &frames));
    assert_eq!(lines[3], json!({"steps": 14, "outcome": "finished", "output": "O\nNone\n", "error": null}));
}

#[test]
fn built_in_data_is_written_as_repr_would() {
    let values = [
        "list(range(300))",
        "{1: (2,), 'a': {3}}",
        "10 ** 30",
        "b'x'",
        "'it\\'s\\n'",
        "collections.deque([1])",
        "collections.defaultdict(list, a=[])",
        "collections.namedtuple('P', 'x y')(1, 2)",
    ];
    for value in values {
        let lines = trace(&format!("import collections\nv = {value}\nprint(repr(v), end='')\n"), "--line 3").lines();
        assert_eq!(lines[0]["frames"][0]["variables"]["v"], lines[1]["output"]);
    }
}

#[test]
fn the_recorder_runs_none_of_the_students_code() {
    let source = "class Loud:\n    def __repr__(self): print('repr')\n    def __eq__(self, other): print('eq')\n    def __len__(self): print('len')\n    def __getattr__(self, name): print('getattr')\n    @property\n    def p(self): print('p')\nthings = [Loud()]\nitems = iter([1, 2])\nthings.append(things[0])\nprint(next(items))\n";
    assert_eq!(trace(source, "--line 11").last()["output"], "1\n");
}

#[test]
fn the_commonest_errors_are_worded_as_in_cpython_and_explained() {
    let errors: Vec<Value> = serde_yaml::from_str(&fs::read_to_string("tests/errors.yaml").unwrap()).unwrap();
    assert!(errors.len() >= 50);
    for wanted in errors {
        let ran = trace(wanted["source"].as_str().unwrap(), "");
        let error = &ran.last()["error"];
        assert_eq!(
            ["type", "message", "line"].map(|key| &error[key]),
            ["type", "message", "line"].map(|key| &wanted[key])
        );
        for fragment in wanted["explains"].as_array().unwrap() {
            assert!(error["explanation"].as_str().unwrap().contains(fragment.as_str().unwrap()), "{fragment}: {error}");
        }
    }
}

#[test]
fn slips_from_other_languages_are_named() {
    let slips = [
        ("If x == 1:\n    pass", "Write `if`"),
        ("// note", "`#`"),
        ("if !x:\n    pass", "`not`"),
        ("int x = 5", "no word before"),
        ("my-name = 1", "`_`"),
        ("x++", "`+= 1`"),
        ("d = {'a' = 1}", "colon"),
    ];
    for (source, advice) in slips {
        trace(source, "").expect(1, advice);
    }
}

#[test]
fn recording_changes_no_programs_output() {
    let scratch = Scratch::new();
    scratch.copy("tests/programs", ".");
    let names: Vec<_> = fs::read_dir("tests/programs")
        .unwrap()
        .filter_map(|entry| Some(entry.ok()?.file_name().to_str()?.strip_suffix(".py")?.to_owned()))
        .collect();
    assert!(names.len() >= 60);
    for name in names {
        let typed = fs::read_to_string(scratch.path(&format!("{name}.in"))).unwrap_or_default();
        let [plain, recorded] =
            ["run", "trace"].map(|command| scratch.run_typing(&format!("{command} {name}.py --seed 1"), &typed));
        assert_eq!((&recorded.last()["output"], recorded.code), (&json!(plain.out), plain.code), "{name}");
    }
}
