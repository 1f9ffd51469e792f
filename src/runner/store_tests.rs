//! What a recording holds after the operations that are easiest to miss, and how much room it takes.

use super::tests::run;
use crate::protocol::Recorder;
use crate::recording::{Outcome, Path};

#[test]
fn a_value_is_shown_as_python_prints_it() {
    for source in [
        "it = Counter('hello')",
        "it = Counter(a=1, b=2); it['a'] += 5",
        "it = deque([1], maxlen=3); it.extend('abc')",
        "it = defaultdict(int); '{a}'.format_map(it)",
        "it = OrderedDict(a=1, b=2); it.move_to_end('a')",
        "it = OrderedDict(a=1, b=2); it.move_to_end('b', last=False)",
        "waiting = queue.PriorityQueue(); it = waiting.queue; waiting.put(3); waiting.put(1)",
        "it = 'é' * 200\nfor n in range(900): it = it[1:] + str(n)",
    ] {
        let run = run(&format!("from collections import *\nimport queue\n{source}\nprint(repr(it))\n"), Recorder::Fast);
        let recording = &run.read();
        let state = recording.state_at(recording.end() - 1);
        assert_eq!(state.repr(state.look_up("it").unwrap()), recording.console.text().trim_end(), "{source}");
    }
}

#[test]
fn storing_an_equal_value_is_a_write() {
    let set_up = "class Box: size = 0\nbox, row, table, x = Box(), [0], {'k': 0}, 0\nbox.own = 0\n";
    for path in ["x", "row[0]", "table['k']", "box.own", "Box.size"] {
        let source = format!("{set_up}def store():\n    global x\n    {path} = 0\n{path} += 0\nstore()\n");
        let run = run(&source, Recorder::Fast);
        let recording = &run.read();
        let (cell, _) = Path::parse(path).unwrap().resolve(&recording.state_at(recording.end())).unwrap();
        let history = recording.history(cell, recording.end());
        let writes = history.writes(1..history.count(), recording);
        let lines: Vec<_> = writes.map(|write| recording.site_at(write.step).unwrap().line).collect();
        assert_eq!(lines, [7, 6], "{path}");
    }
}

/// A copy at each turn would take four times the room for twice the turns.
#[test]
fn growing_takes_room_only_for_the_growth() {
    for (start, turn) in [
        ("''", "it += 'x'"),
        ("''", "it = str(n) + it"),
        ("[]", "it = it + [n]"),
        ("[]", "it += [n]"),
        ("()", "it += (n,)"),
    ] {
        let [short, long] = [2000, 4000].map(|turns| {
            let run = run(&format!("it = {start}\nfor n in range({turns}):\n    {turn}\n"), Recorder::Fast);
            let recording = run.read();
            assert_eq!(recording.ending, Some(Outcome::Finished.into()));
            recording.bytes()
        });
        assert!(long < short * 5 / 2, "{turn}: {short} bytes, then {long}");
    }
}
