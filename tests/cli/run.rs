use super::*;

#[test]
fn streams_and_exit_codes_are_pythons() {
    let scratch = Scratch::with(
        "a.py",
        "import sys\nprint('hi', input('? '), sys.stdin.read().split())\nprint('oh', file=sys.stderr)\n1 / 0\n",
    );
    let ran = scratch.run_typing("run a.py", "Ola\r\n1\n2");
    assert_eq!((ran.code, ran.out.as_str()), (1, "? hi Ola ['1', '2']\n"));
    assert_eq!(
        ran.err,
        "oh\nTraceback (most recent call last):\n  File \"a.py\", line 4, in <module>\n    1 / 0\nZeroDivisionError: division by zero\n"
    );
    for (source, code) in [("quit()", 0), ("exit(3)", 1), ("input()", 1), ("", 0)] {
        assert_eq!(Scratch::with("a.py", source).run("run a.py").code, code, "{source}");
    }
}

#[test]
fn a_wrong_call_is_exit_two_with_its_cause() {
    let scratch = Scratch::with("sketch.py", "def setup():\n    pass\ndef draw():\n    pass\n");
    scratch.write("latin.py", b"# ok\nprint('caf\xe9')\n");
    let calls = [
        ("run missing.py", "cannot read missing.py"),
        ("run latin.py", "line 2 is not UTF-8"),
        ("run sketch.py", "--frames"),
        ("run sketch.py --frames 1 --key 1:SIDEWAYS", "is not a frame"),
        ("trace sketch.py --timeout=-1", "seconds"),
        ("check tictactoe/winer sketch.py", "did you mean tictactoe/winner"),
        ("open tictactoe/bord", "did you mean tictactoe/board"),
        ("--course nowhere course list", "cannot read the course"),
    ];
    for (call, cause) in calls {
        scratch.run(call).expect(2, cause);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_one_line_points_at_the_subcommands() {
    let ran = Scratch::new().run("");
    ran.expect(2, "no display. These work without one: playtrace run, trace, check and course list");
    assert_eq!(ran.err.lines().count(), 1);
}

#[test]
fn a_seed_fixes_everything_and_gives_cpythons_numbers() {
    let scratch = Scratch::with(
        "a.py",
        "import random, os\nprint(random.randrange(100), random.Random().random(), os.urandom(4), hash('a'), object(), [].append)\n",
    );
    let seeded = scratch.run("run a.py --seed 42").out;
    assert!(seeded.starts_with("81 "));
    assert_eq!(scratch.run("trace a.py --seed 42").last()["output"], seeded);
    assert_ne!(scratch.run("run a.py").out, scratch.run("run a.py").out);
}

#[test]
fn sleeping_moves_the_clock_without_waiting() {
    let ran = Scratch::with(
        "a.py",
        "import time\nbefore = time.time()\ntime.sleep(86400)\nprint(time.time() - before >= 86400)\n",
    )
    .run("run a.py --timeout 100");
    ran.expect(0, "True");
}

#[test]
fn an_absent_module_says_so() {
    for module in ["tkinter", "socket", "subprocess", "ctypes"] {
        Scratch::with("a.py", format!("import {module}")).run("run a.py").expect(1, "not available");
    }
}

#[test]
fn the_standard_library_is_the_same_on_every_platform() {
    let source = "import dataclasses, doctest, logging, os, pathlib, queue, shutil, sys, tempfile, threading, unittest\nprint(sys.platform, os.name, pathlib.Path('a') / 'b')\n";
    Scratch::with("a.py", source).run("run a.py").expect(0, "linux posix a/b\n");
}

#[test]
fn a_sketch_gets_its_keys_clicks_and_names() {
    let scratch = Scratch::with("a.pyde", fs::read("tests/fixtures/sketch.pyde").unwrap());
    scratch.write("helper.py", "def middle():\n    return width // 2\n");
    scratch.write("data/icon.png", fs::read("assets/icon.png").unwrap());
    let ran = scratch.run("run a.pyde --frames 4 --key 1:LEFT --key 3:a --click 2:30,40");
    assert_eq!(
        ran.out,
        "100 128 5.0\nleft\n1 True False\nreleased\nclick 30 40\n2 False True\nkey a\n3 True False\nreleased\n",
        "{}",
        ran.err
    );
    trace("def setup():\n    sphere(1)\ndef draw():\n    pass\n", "--frames 1")
        .expect(1, "Playtrace does not support it");
    trace("def setup():\n    createImage(2, 2).filter(1)\ndef draw():\n    pass\n", "--frames 1")
        .expect(1, "only the most used parts of Processing");
}

#[test]
fn a_card_game_is_not_a_sketch() {
    Scratch::with("a.py", "def setup():\n    return [1]\ndef draw(deck):\n    print(deck.pop())\ndraw(setup())\n")
        .run("run a.py")
        .expect(0, "1");
}

#[test]
fn version_and_completions() {
    Scratch::new().run("--version").expect(0, env!("CARGO_PKG_VERSION"));
    Scratch::new().run("completions bash").expect(0, "--max-steps");
}

#[test]
fn a_replay_is_run_as_the_kind_it_was_and_says_when_it_differs() {
    let scratch = Scratch::with("a.playtrace", fs::read("tests/fixtures/v2/walker.playtrace").unwrap());
    let ran = scratch.run("run a.playtrace");
    assert_eq!((ran.code, ran.out.as_str(), ran.err.as_str()), (0, "ready\n", ""));
    for (old, new) in [("'ready'", "'steady'"), ("x += 2", "x += 3")] {
        scratch.write("b.playtrace", scratch.read("a.playtrace").replace(old, new));
        scratch.run("run b.playtrace").expect(0, "no longer matches");
        scratch.run("trace b.playtrace").expect(0, "no longer matches");
    }
    // The first format took this for a sketch, and would have called `setup` a second time.
    let source = "def setup():\n    print('once')\ndef draw():\n    pass\nif True:\n    setup()\n";
    let mut old: Value = serde_json::from_slice(&fs::read("tests/fixtures/v1/lesson.playtrace").unwrap()).unwrap();
    old["source"] = source.lines().collect();
    scratch.write("old.playtrace", old.to_string());
    assert_eq!(scratch.run("run old.playtrace").out, "once\nonce\n");
    assert_eq!(Scratch::with("a.py", source).run("run a.py").out, "once\n");
}

#[test]
fn a_program_may_name_its_encoding() {
    let scratch = Scratch::with("a.py", b"# coding: latin-1\nimport b\nprint('caf\xe9', b.word)\n");
    scratch.write("b.py", b"# -*- coding: cp1250 -*-\nword = '\xbf\xf3\xb3w'\n");
    scratch.run("run a.py").expect(0, "café żółw");
}

#[test]
fn a_packages_frame_has_its_modules_name() {
    let scratch = Scratch::with("a.py", "import shapes.round\n");
    scratch.write("shapes/__init__.py", "a = 1\n");
    scratch.write("shapes/round.py", "b = 2\n");
    let ran = scratch.run("trace a.py --at 1 --at 2");
    ran.expect(0, "<module shapes>");
    ran.expect(0, "<module shapes.round>");
}
