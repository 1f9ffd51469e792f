//! Generated programs prove that speed costs no truth. The recorder is checked against the oracle, which
//! compares everything at every step, and both against what Python itself prints.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use rayon::prelude::*;

use super::Run;
use super::tests::{everything, run};
use crate::protocol::Recorder;
use crate::recording::{Event, Outcome, Recording, SiteId, SiteKind};

const PRELUDE: &str = include_str!("../../tests/fixtures/recorder/aliasing.py");

/// `$A` and `$B` stand for lists, `$D` for a dictionary, `$O` for an object and `$N` for a number.
const STATEMENTS: &str = include_str!("../../tests/fixtures/recorder/mutations.txt");

const SUBJECTS: &str = include_str!("../../tests/fixtures/recorder/subjects.py");

/// For each subject, every function and arguments that Python itself has found to change it.
static MUTATORS: LazyLock<BTreeMap<String, Vec<(String, String)>>> = LazyLock::new(|| {
    let search =
        run(&[SUBJECTS, include_str!("../../tests/fixtures/recorder/find_mutators.py")].concat(), Recorder::Off);
    let search = search.read();
    assert_eq!(search.ending, Some(Outcome::Finished.into()));
    let mut found: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for line in search.console.text().replace('$', "it").lines() {
        let [subject, function, arguments] = line.split('|').collect::<Vec<_>>()[..] else { panic!("{line}") };
        found.entry(subject.to_owned()).or_default().push((function.to_owned(), arguments.to_owned()));
    }
    found
});

/// A call made directly, through an alias, by native library code, and by library code written in Python.
fn ways_to_call((function, arguments): &(String, String)) -> [String; 4] {
    [
        format!("{function}({arguments})"),
        format!("alias = {function}; alias({arguments})"),
        format!("functools.partial({function}, {arguments})()"),
        format!("stack = __import__('contextlib').ExitStack(); stack.callback({function}, {arguments}); stack.close()"),
    ]
}

/// The statement, and then what Python itself finds in the subject.
fn shown(statement: &str) -> String {
    format!("try:\n    {statement}\nexcept Exception:\n    pass\nprint(parts(it, seen))\n")
}

/// The values of the expressions that a step worked out. Not `sys.modules`, which shows what each recorder imported.
fn noted(recording: &Recording, step: usize) -> Vec<(SiteId, String)> {
    let state = recording.state_at(step + 1);
    let note = |event| match event {
        Event::Note(site, value) if recording.site(site).kind != SiteKind::Attribute => Some((site, state.repr(value))),
        _ => None,
    };
    recording.events(step).filter_map(note).collect()
}

fn check(source: &str) -> Result<(), TestCaseError> {
    let runs = [Recorder::Off, Recorder::Fast, Recorder::Thorough].map(|recorder| run(source, recorder));
    let locked = runs.each_ref().map(Run::read);
    let [plain, fast, thorough] = &locked;
    prop_assert_eq!(&plain.ending, &Some(Outcome::Finished.into()));
    prop_assert_eq!(
        (fast.console.text(), &fast.ending, fast.end()),
        (plain.console.text(), &plain.ending, thorough.end())
    );
    let lines: Vec<_> = source.lines().collect();
    let mut printed = plain.console.text().lines();
    let mut recent = std::collections::VecDeque::from([""; 3]);
    for step in 0..=fast.end() {
        let (state, oracle) = (fast.state_at(step), thorough.state_at(step));
        let (ours, theirs) = (everything(&state), everything(&oracle));
        let difference = ours.iter().zip(&theirs).find(|(ours, theirs)| ours != theirs);
        prop_assert!(ours == theirs, "step {step}, after {recent:?}: {difference:?}");
        prop_assert_eq!(noted(fast, step), noted(thorough, step), "step {}, after {:?}", step, recent);
        let line = fast.site_at(step).map_or("", |site| lines[site.line as usize - 1]);
        if line == "print(parts(it, seen))" && step < fast.end() {
            let subject = ["it", "seen"].map(|name| oracle.look_up(name).unwrap());
            let write = |part| if subject.contains(&part) { "$".to_owned() } else { oracle.repr(part) };
            let recorded =
                oracle.get(subject[1]).unwrap().items.iter().copied().map(write).collect::<Vec<_>>().join("|");
            prop_assert_eq!(Some(recorded.as_str()), printed.next(), "after {:?}", recent);
        }
        recent.pop_front();
        recent.push_back(line);
    }
    Ok(())
}

/// `PROPTEST_CASES` raises the number of programs.
fn check_generated(cases: u32, programs: impl Strategy<Value = String>) {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
    let config = Config { cases, max_shrink_iters: 60, failure_persistence: None, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let result = runner.run(&programs, |source| check(&source));
    result.unwrap_or_else(|error| panic!("{}", error.to_string().replace("\\n", "\n")));
}

fn statement() -> impl Strategy<Value = String> {
    let pick = |choices: &'static [&str]| prop::sample::select(choices);
    let list = || {
        pick(&[
            "a",
            "b",
            "grid[0]",
            "grid[-1]",
            "box.items",
            "table['k']",
            "pair[0]",
            "Box.shared",
            "give()",
            "default[$N]",
        ])
    };
    let template = prop::sample::select(STATEMENTS.lines().collect::<Vec<_>>());
    (
        template,
        list(),
        list(),
        pick(&["table", "big", "counts", "default", "box.table"]),
        pick(&["box", "other", "point", "slotted"]),
        0..4_u8,
    )
        .prop_map(|(template, first, second, dictionary, object, number)| {
            let holes =
                [("$A", first), ("$B", second), ("$D", dictionary), ("$O", object), ("$N", &number.to_string())];
            holes.iter().fold(template.replace("\\n", "\n"), |text, (hole, filling)| text.replace(hole, filling))
        })
}

fn program() -> impl Strategy<Value = String> {
    let guarded = |(statement, in_function): (String, bool)| {
        let indent = |text: &str| text.replace('\n', "\n    ");
        let attempt =
            format!("try:\n    {}\nexcept Exception as error:\n    print(type(error).__name__)", indent(&statement));
        if in_function {
            format!(
                "def act():\n    global a, b, grid, members, queue, text, long, big\n    {}\nact()\n",
                indent(&attempt)
            )
        } else {
            attempt + "\n"
        }
    };
    prop::collection::vec((statement(), any::<bool>()).prop_map(guarded), 1..14)
        .prop_map(|statements| format!("{PRELUDE}{}report()\n", statements.concat()))
}

#[test]
fn the_recorder_equals_the_oracle_and_neither_changes_the_program() {
    check_generated(120, program());
}

/// Sums and items of values that are plain, and of some that only look it.
fn formula(depth: u32) -> BoxedStrategy<String> {
    let pick = |choices: &'static str| prop::sample::select(choices.split(' ').collect::<Vec<_>>());
    let leaf = prop_oneof![9 => pick("i j back 0 1 2"), 1 => pick("half nan huge yes text key none a unset 300")];
    if depth == 0 {
        return leaf.prop_map(str::to_owned).boxed();
    }
    let (inner, operator) = (formula(depth - 1), pick("+ - + - + - * / // % < <= == != > >="));
    prop_oneof![
        1 => leaf.prop_map(str::to_owned),
        2 => indexed(inner.clone()),
        2 => (inner.clone(), operator, inner).prop_map(|(left, operator, right)| format!("({left} {operator} {right})")),
    ]
    .boxed()
}

fn indexed(key: BoxedStrategy<String>) -> BoxedStrategy<String> {
    let (plain, other) = (&["a", "b", "same", "grid[j]"][..], &["grid", "pair", "text", "table", "loud", "i"][..]);
    let base = prop_oneof![5 => prop::sample::select(plain), 1 => prop::sample::select(other)];
    (base, key).prop_map(|(base, key)| format!("{base}[{key}]")).boxed()
}

#[test]
fn a_shortcut_does_and_notes_what_the_long_way_would() {
    let (target, value) = (|| indexed(formula(1)), || formula(2));
    let statement = prop_oneof![
        formula(3).prop_map(|value| format!("print({value}, j)")),
        (target(), value()).prop_map(|(target, value)| format!("{target} = {value}")),
        (target(), value()).prop_map(|(target, value)| format!("{target} -= {value}")),
        (target(), target(), value()).prop_map(|(one, other, value)| format!("{one}, {other} = {other}, {value}")),
    ];
    let placed = (statement, 0..3).prop_map(|(statement, place)| {
        let run = match place {
            0 => statement,
            1 => format!("def act(a, j):\n        {statement}\n        unset = 0\n    act(b, i)"),
            _ => format!("def act(a, j):\n        def inner(): {statement}\n        inner()\n    act(b, i)"),
        };
        format!("try:\n    {run}\nexcept Exception as error:\n    print(repr(error))\nprint(a, b, grid, table)\n")
    });
    let prelude = include_str!("../../tests/fixtures/recorder/plain.py");
    check_generated(60, prop::collection::vec(placed, 1..60).prop_map(|all| format!("{prelude}{}", all.concat())));
}

#[test]
fn a_shortcut_lets_each_store_take_effect_before_the_next() {
    let closing =
        "def wait():\n    try: yield\n    finally: print(a)\na = [wait(), 0]\nnext(a[0])\na[0], a[0 + 1] = 5, 6\n";
    let chasing = "a, i = [2, 0, 1], 0\na[i], a[a[i]] = a[a[i]], a[i]\nprint(a)\n";
    assert_eq!(run(&[closing, chasing].concat(), Recorder::Fast).read().console.text(), "[5, 0]\n[1, 2, 1]\n");
}

#[test]
fn the_search_for_mutators_finds_the_unlikely_ones() {
    for (subject, function) in [
        ("list", "it.__imul__"),
        ("list", "heapq.heapreplace"),
        ("list", "random.shuffle"),
        ("deque", "bisect.insort"),
        ("dict", "operator.ior"),
        ("set", "it.__init__"),
        ("OrderedDict", "it.move_to_end"),
        ("defaultdict", "operator.getitem"),
        ("PriorityQueue", "it.put_nowait"),
        ("Thing", "it.__delattr__"),
    ] {
        assert!(MUTATORS[subject].iter().any(|(found, _)| found == function), "{function} of {subject}");
    }
}

/// The larger size is beyond the one at which keys are found by an index.
#[test]
fn every_mutator_is_followed_however_it_is_called() {
    MUTATORS.par_iter().for_each(|(subject, calls)| {
        let mut source = unrecorded_subjects();
        for same in calls.chunk_by(|one, other| one.0 == other.0) {
            for turn in 0..same.len().max(4) {
                let size = [4, 20][(turn + turn / 4) % 2];
                source += &format!("size = {size}; it, seen = MAKERS[{subject:?}](size)\n");
                source += &shown(&ways_to_call(&same[turn % same.len()])[turn % 4]);
            }
        }
        check(&source).unwrap_or_else(|error| panic!("{subject}: {error}"));
    });
}

#[test]
fn mutators_are_followed_one_after_another() {
    let programs = prop::sample::select(MUTATORS.keys().collect::<Vec<_>>()).prop_flat_map(|subject| {
        let call = (prop::sample::select(&MUTATORS[subject][..]), 0..4_usize);
        let statements = prop::collection::vec(call.prop_map(|(call, way)| shown(&ways_to_call(&call)[way])), 1..80);
        (3..60, statements).prop_map(move |(size, statements)| {
            let renew = format!("if not 0 < len(seen) < 150:\n    it, seen = MAKERS[{subject:?}](size)\n");
            format!("{}size, seen = {size}, []\n{renew}{}", unrecorded_subjects(), statements.join(&renew))
        })
    });
    check_generated(60, programs);
}

/// Code given to `exec` makes no steps.
fn unrecorded_subjects() -> String {
    format!("exec({SUBJECTS:?})\n")
}
