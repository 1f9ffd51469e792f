//! What a recording holds after the operations that are easiest to miss, and how much room it takes.

use super::tests::run;
use crate::protocol::Recorder;
use crate::recording::{Event, Outcome, Path};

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

/// A name is mostly noted by the probe before it, which must not look too early or in the wrong place.
#[test]
fn a_name_is_noted_with_the_value_that_the_program_read() {
    let set_up = "x = 1\ndef bump():\n    global x\n    x += 1\n    return 0\ndef bumps():\n    yield bump()\n";
    for (source, expected) in [
        ("print([x, bump(), x, *bumps(), x, (x := 9), x])", "1 2 3 9"),
        ("0 > x > x or bump() < x < x", "1 2 2"),
        ("def f():\n    [x for x in [7]]\n    return 0, x\nf()", "7 1"),
        (
            "def f(x):\n    def g():\n        return x\n    class C:\n        x = 8\n        y = x\n    return g() + x\nf(5)",
            "8 5 5",
        ),
        ("def f():\n    x + 1\n    x = 2\nf()", ""),
    ] {
        let run = run(&format!("{set_up}{source}\n"), Recorder::Fast);
        let recording = &run.read();
        let read = |event| match event {
            Event::Note(site, value) => Some((recording.site(site), value.int()?)),
            _ => None,
        };
        let notes = (0..recording.end()).flat_map(|step| recording.events(step)).filter_map(read);
        let own = notes.filter(|(site, _)| site.span.start >= set_up.len() && recording.source(site) == "x");
        assert_eq!(own.map(|(_, value)| value.to_string()).collect::<Vec<_>>().join(" "), expected, "{source}");
    }
}
