use super::course::new_course;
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
fn an_oversized_picture_is_refused_by_name() {
    let scratch = Scratch::with("a.pyde", "loadImage('wide.png')\n");
    image::GrayImage::new(4097, 1).save(scratch.path("wide.png")).unwrap();
    scratch.run("run a.pyde --frames 1").expect(1, "wide.png must be 1 to 4096 pixels");
}

#[test]
fn an_oversized_course_is_refused_by_name() {
    let with_files = |names: Vec<String>, length| {
        let scratch = new_course();
        for path in names.iter().map(|name| scratch.path(&format!("lessons/first/{name}"))) {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::File::create(path).unwrap().set_len(length).unwrap();
        }
        scratch.run("course check .")
    };
    let numbered = |count| (0..count).map(|number| format!("{number}.txt")).collect();
    with_files(numbered(20_001), 0).expect(2, "more than 20000 files");
    with_files(numbered(5), 41_000_000).expect(2, "larger than 200 MB");
    with_files(vec!["a/".repeat(8) + "a.txt"], 0).expect(2, "more than 8 folders deep");
    with_files(vec!["scores.md".to_owned()], 2_000_001).expect(1, "larger than 2 MB");
}

#[test]
fn yaml_aliases_work_until_they_multiply() {
    let check = |text: String| {
        let scratch = new_course();
        scratch.edit("lessons/first/chapter.yaml", "    views:", &format!("    typed: {text}\n    views:"));
        scratch.run("course check .")
    };
    check("[&a yes, *a, *a]".to_owned()).expect(0, "0 faults");
    check(format!("[&a {}{}]", "x".repeat(500_000), ", *a".repeat(100_000))).expect(1, "larger than 10 MB");
    let doubling: String = (1..60).map(|level| format!(", &a{level} [*a{0}, *a{0}]", level - 1)).collect();
    check(format!("[&a0 x{doubling}]")).expect(1, "repetition limit");
}

#[test]
fn a_course_or_replay_file_garbled_anywhere_never_panics() {
    let scratch = new_course();
    scratch.write("a.playtrace", fs::read("tests/fixtures/v1/lesson.playtrace").unwrap());
    let list = "--course . course list";
    let uses = [
        ("lessons/course.yaml", list),
        ("lessons/first/chapter.yaml", list),
        ("lessons/first/scores.md", list),
        ("exercises/first/total/exercise.yaml", list),
        ("a.playtrace", "trace a.playtrace --at 3 --timeout 20"),
    ];
    for (file, command) in uses {
        let whole = fs::read(scratch.path(file)).unwrap();
        let mut refusals = 0;
        for (at, byte) in (0..whole.len()).step_by(whole.len() / 20 + 1).zip(b"\xff9[\"-".iter().cycle()) {
            for garbled in [whole[..at].to_vec(), [&whole[..at], &[*byte], &whole[at + 1..]].concat()] {
                scratch.write(file, garbled);
                let ran = scratch.run(command);
                assert!(ran.code <= 2 && !ran.err.contains("panicked"), "{file} at {at}: {ran:?}");
                refusals += usize::from(ran.code == 2 && ran.err.contains(file));
            }
        }
        assert!(refusals > 0, "{file}");
        scratch.write(file, whole);
    }
}

#[test]
fn deep_nesting_is_an_error() {
    for depth in [300, 300_000] {
        trace(&format!("x = {}{}", "[".repeat(depth), "]".repeat(depth)), "").expect(1, "too many nested parentheses");
    }
    trace(&format!("x = {}1", "-".repeat(1_900_000)), "").expect(1, "nested too deeply");
    trace("x = []\nfor _ in range(5000):\n    x = [x]\nprint(x)\n", "").expect(1, "nested too deeply");
}

#[test]
fn a_replay_cut_anywhere_is_an_error() {
    let whole = fs::read_to_string("tests/fixtures/v1/lesson.playtrace").unwrap();
    Scratch::with("a.playtrace", &whole).run("run a.playtrace").expect(0, "3 4 1000.5");
    for cut in (0..whole.len() - 2).step_by(97) {
        Scratch::with("a.playtrace", &whole[..cut]).run("run a.playtrace").expect(2, "damaged");
    }
    Scratch::with("a.playtrace", whole.replace("\"format\": 1", "\"format\": 999"))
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
