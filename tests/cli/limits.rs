use super::*;

#[test]
fn each_runaway_meets_its_limit_with_the_recording_intact() {
    let runaways = [
        ("while True:\n    pass", "--max-steps 500", "step-limit"),
        ("while True:\n    try:\n        pass\n    except:\n        pass", "--max-steps 500", "step-limit"),
        ("while True:\n    print('hi' * 5000)", "", "output-limit"),
        ("while True:\n    open('log', 'w').write('hi' * 50000)", "", "output-limit"),
        ("grow = b'x' * 1000\nwhile True:\n    grow = [0] * len(grow) * 2_000_000", "", "memory-limit"),
        ("10**10**9", "--timeout 5", "time-limit"),
        ("while True:\n    try:\n        sum(range(10**11))\n    except:\n        pass", "--timeout 5", "time-limit"),
        ("def f():\n    f()\nf()", "", "error"),
    ];
    for (source, options, outcome) in runaways {
        let ran = trace(&format!("a = 1\n{source}\n"), &format!("--at 1 {options}"));
        assert_eq!((ran.code, ran.last()["outcome"].as_str()), (1, Some(outcome)), "{source}");
        assert_eq!(ran.lines()[0]["frames"][0]["variables"]["a"], "1");
    }
}

#[test]
fn oversized_things_are_refused_by_name() {
    Scratch::with("a.py", "#".repeat(2_000_001)).run("run a.py").expect(2, "larger than 2 MB");
    trace("def setup():\n    size(5000, 5)\ndef draw():\n    pass\n", "--frames 1").expect(1, "1 to 4096 pixels");
    let scratch = Scratch::with("a.py", "open('big').read()");
    fs::File::create(scratch.path("big")).unwrap().set_len(50_000_001).unwrap();
    scratch.run("run a.py").expect(1, "File too large");
    fs::File::create(scratch.path("big.playtrace")).unwrap().set_len(100_000_001).unwrap();
    scratch.run("run big.playtrace").expect(2, "larger than 100 MB");
}

#[test]
fn deep_nesting_is_an_error() {
    for depth in [300, 300_000] {
        trace(&format!("x = {}{}", "[".repeat(depth), "]".repeat(depth)), "").expect(1, "too many nested parentheses");
    }
    trace("x = []\nfor _ in range(5000):\n    x = [x]\nprint(x)\n", "").expect(1, "nested too deeply");
}

#[test]
fn a_replay_cut_anywhere_is_an_error() {
    let whole = fs::read_to_string("tests/fixtures/v1/lesson.playtrace").unwrap();
    Scratch::with("a.playtrace", &whole).run("run a.playtrace").expect(0, "3 4 1000.5");
    for cut in (0..whole.len() - 2).step_by(97) {
        Scratch::with("a.playtrace", &whole[..cut]).run("run a.playtrace").expect(2, "damaged");
    }
    Scratch::with("a.playtrace", whole.replace("\"format\": 1", "\"format\": 2"))
        .run("run a.playtrace")
        .expect(2, "newer Playtrace");
}

#[test]
#[cfg(target_os = "linux")]
fn no_worker_outlives_a_killed_parent() {
    let scratch = Scratch::with("a.py", "print('started')\nsum(range(10**12))\n");
    let mut parent = scratch.command("run a.py").spawn().unwrap();
    std::io::Read::read_exact(parent.stdout.as_mut().unwrap(), &mut [0; 7]).unwrap();
    let worker = fs::read_to_string(format!("/proc/{0}/task/{0}/children", parent.id())).unwrap();
    let is_alive =
        || fs::read_to_string(format!("/proc/{}/stat", worker.trim())).is_ok_and(|status| !status.contains(") Z "));
    assert!(!worker.is_empty() && is_alive());
    parent.kill().unwrap();
    parent.wait().unwrap();
    eventually("the worker exits", || !is_alive());
}
