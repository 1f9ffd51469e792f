//! Runs as the window and the command line use them.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use super::*;
use crate::folder::Folder;
use crate::plan::Audience;
use crate::protocol::{Program, Recorder};
use crate::recording::{Direction, Path, State};
use crate::why::{Inquiry, LinkKind, Question};

/// A test's own binary is no worker. Cargo builds it into a `deps` folder beside the real one.
pub(super) fn executable() -> std::io::Result<std::path::PathBuf> {
    let deps = std::env::current_exe()?.with_file_name("");
    Ok(deps.with_file_name(format!("playtrace{}", std::env::consts::EXE_SUFFIX)))
}

pub(super) fn run(source: &str, recorder: Recorder) -> Run {
    let plan = Plan {
        recorder,
        inputs: Inputs::seeded(1),
        ..Plan::new(Program::new("generated.py", source), Folder::default())
    };
    Run::complete(plan, Duration::from_secs(120))
}

/// Every variable, and the fields of the objects among them.
pub(super) fn everything(state: &State) -> Vec<String> {
    let variables = state.frames().into_iter().flat_map(|frame| frame.variables);
    let with_fields = variables.flat_map(|variable| {
        let is_object = matches!(
            state.kind(variable.value),
            Some(crate::recording::Kind::Instance | crate::recording::Kind::Class)
        );
        let fields = variable.value.id().filter(|_| is_object).map(|id| state.fields(id)).unwrap_or_default();
        std::iter::once(variable).chain(fields)
    });
    with_fields.map(|variable| format!("{} = {}", variable.name, state.repr(variable.value))).collect()
}

/// Long enough for many keyframes. The program prints its own state at each turn.
#[test]
fn seeking_equals_stepping() {
    let source = "import random\na = [0] * 5\nfor turn in range(3000):\n    a[random.randrange(len(a))] = turn\n    a.append(turn) if random.random() < 0.5 or len(a) < 3 else a.pop(1)\n    print(a)\n";
    let run = run(source, Recorder::Fast);
    let recording = &run.read();
    let printed: Vec<_> = recording.console.text().lines().collect();
    let visits: Vec<_> = recording.visits(6).collect();
    assert_eq!(visits.len(), 3000);
    for turn in (0..3000).map(|turn| turn * 1237 % 3000) {
        let state = recording.state_at(visits[turn]);
        assert_eq!(state.repr(state.look_up("a").unwrap()), printed[turn]);
    }
}

/// The cell is moved seldom in `a`, often in `b`, and never in `c`; in `d` it is followed by its key.
#[test]
fn a_history_lists_the_changes_that_stepping_finds() {
    let source = "a, b, c, d = [0] * 4, [0] * 4, [0] * 4, {0: 0, 1: 0, 'k': 0}\nfor turn in range(1, 2000):\n    a[turn % 3] = turn\n    if turn % 900 == 0:\n        a.insert(0, -turn)\n        del d[turn // 1000]\n    b.insert(turn % 3, b.pop() + turn)\n    b[turn % 2] += 1\n    c.append(turn)\n    c[turn % 7 % 4] = turn\n    d['k' if turn % 5 else turn] = turn\n";
    let run = run(source, Recorder::Fast);
    let recording = &run.read();
    for path in ["a[1]", "b[1]", "c[1]", "d['k']", "turn"] {
        let (cell, _) = Path::parse(path).unwrap().resolve(&recording.state_at(2)).unwrap();
        let values: Vec<_> =
            (2..=recording.end()).map(|step| recording.state_at(step).look_up(path).unwrap()).collect();
        let by_stepping: Vec<_> = (2..)
            .zip(values.windows(2))
            .filter(|(_, pair)| pair[0] != pair[1])
            .map(|(step, pair)| (step, pair[1]))
            .collect();
        let history = recording.history(cell, 2);
        let writes = history.writes(1..history.count(), recording);
        assert_eq!(writes.map(|write| (write.step, write.value)).collect::<Vec<_>>(), by_stepping, "{path}");
        for step in (2..recording.end()).step_by(37) {
            assert_eq!(history.before(step, recording), 1 + by_stepping.partition_point(|(at, _)| *at < step));
        }
    }
}

#[test]
fn forgetting_old_frames_changes_none_that_remain() {
    let source = "trail = []\ndef setup():\n    background(0)\ndef draw():\n    trail.append((frameCount, [random(9)]))\n    trail[0][1][0] += 1\n    if len(trail) > 40:\n        del trail[1]\n    point(frameCount, 1)\n";
    let plan = Plan {
        inputs: Inputs { frames: 900, ..Inputs::seeded(1) },
        ..Plan::new(Program::new("a.py", source), Folder::default())
    };
    let runs = [plan.clone(), plan].map(|plan| Run::complete(plan, Duration::from_secs(120)));
    let (whole, rolled) = (&runs[0].read(), &mut runs[1].archive.open());
    for _ in 0..3 {
        rolled.forget_oldest_frames(3);
    }
    assert!(rolled.start() > whole.end() / 2 && rolled.bytes() < whole.bytes() / 2 && rolled.end() == whole.end());
    let (cell, _) = Path::parse("trail[0][1][0]").unwrap().resolve(&rolled.state_at(rolled.end())).unwrap();
    let kinds = |recording: &Recording| {
        let mut inquiry = Inquiry::new(&Question::Cell(cell, String::new()), recording.end(), recording).unwrap();
        inquiry.grow(recording, None);
        [LinkKind::Random, LinkKind::Forgotten].map(|kind| inquiry.links.iter().any(|link| link.kind == kind))
    };
    assert_eq!(
        [kinds(whole), kinds(rolled)],
        [[true, false], [false, true]],
        "a chain ends at the frames that are gone"
    );
    for step in (rolled.start()..=rolled.end()).step_by(7) {
        assert_eq!(everything(&rolled.state_at(step)), everything(&whole.state_at(step)));
        // Another thread may by now have made a picture of the oldest shapes.
        let scene = crate::canvas::Scene { baked: rolled.scene_at(step).baked, ..whole.scene_at(step) };
        let unbaked = scene.items().map(|(_, item)| item.shape).collect();
        assert_eq!(
            (rolled.shapes_at(step), rolled.frame(step, Direction::Forward)),
            (unbaked, whole.frame(step, Direction::Forward))
        );
    }
}

#[test]
fn a_worker_that_dies_leaves_its_recording_and_an_error() {
    let run = Run::start(Plan::new(Program::new("a.py", "n = 0\nwhile True:\n    n += 1\n"), Folder::default()), || {});
    assert!(run.wait_until(None, |reading| reading.end() > 1000));
    run.switch.as_ref().unwrap().kill();
    run.wait_until(None, |reading| reading.ending.is_some());
    let recording = &run.read();
    assert_eq!(recording.failure().unwrap().kind, "InterpreterCrash");
    assert_eq!(recording.state_at(1001).look_up("n").unwrap().int(), Some(500));
}

#[test]
fn garbled_events_are_an_error_or_harmless() {
    let mut runner = TestRunner::new_with_rng(
        Config { cases: 2000, failure_persistence: None, ..Config::default() },
        TestRng::deterministic_rng(RngAlgorithm::ChaCha),
    );
    let outcome = runner.run(&prop::collection::vec(0_u8..36, 0..40), |bytes| {
        let mut recording = Recording::default();
        let result = recording.extend(&bytes);
        prop_assert!(result.is_err() || recording.state_at(0).frames().len() <= recording.calls.len());
        Ok(())
    });
    outcome.unwrap();
}

pub(super) fn watched(source: &str, inputs: Inputs) -> Run {
    let plan = Plan::new(Program::new("a.py", source), Folder::default());
    Run::start(Plan { inputs, audience: Audience::Window, ..plan }, || {})
}

pub(super) fn settle(run: &Run) {
    assert!(run.wait_until(Some(Instant::now() + Duration::from_secs(120)), |reading| reading.is_settled()));
}

#[test]
fn a_program_runs_on_while_its_recording_is_being_read() {
    let run = watched("for turn in range(3):\n    print(input())\n", Inputs::seeded(1));
    settle(&run);
    let reading = run.read();
    for line in ["a\n", "b\n", "c\n"] {
        run.type_line(Some(line.to_owned()));
    }
    let deadline = Instant::now() + Duration::from_secs(120);
    while run.inputs().lines.len() < 3 {
        assert!(Instant::now() < deadline);
        std::thread::sleep(Duration::from_millis(5));
    }
    assert_eq!(reading.console.output(), "");
    drop(reading);
    settle(&run);
    assert_eq!(run.read().console.output(), "a\nb\nc\n");
    assert_eq!(run.inputs().lines.iter().map(|(steps, _)| *steps).collect::<Vec<_>>(), [2, 4, 6]);
}

#[test]
fn a_paused_sketch_plays_only_the_frames_it_is_allowed() {
    let source = "def setup():\n    pass\ndef draw():\n    print(frameCount, key)\n";
    let gestures = [1, 2, 4].map(|frame| (frame, Gesture::KeyDown(frame.to_string()))).to_vec();
    let run = watched(source, Inputs { frames: 3, gestures, ..Inputs::seeded(1) });
    run.pause();
    settle(&run);
    assert_eq!((run.read().waiting(), run.inputs().frames), (Wait::Frame, 3));
    run.press(vec![Gesture::KeyDown("x".to_owned())]);
    run.play_one_frame();
    settle(&run);
    assert_eq!(run.read().console.output(), "1 1\n2 2\n3 2\n4 x\n");
    assert_eq!(run.inputs().gestures.last(), Some(&(4, Gesture::KeyDown("x".to_owned()))));
    run.resume();
    assert!(run.wait_until(None, |reading| reading.canvas.frame_count() > 6 && !reading.is_paused()));
    run.stop(Outcome::Stopped);
    assert_eq!(run.read().ending, Some(Outcome::Stopped.into()));
}

#[test]
fn a_replayed_clock_does_not_wait_and_carries_on_from_its_last_reading() {
    let source = "import time\ntime.sleep(86400)\nprint(time.time())\nprint(1000 <= time.time() < 2000)\n";
    let run = watched(source, Inputs { clock: vec![(3, 1000.0)], ..Inputs::seeded(1) });
    settle(&run);
    assert_eq!(run.read().console.output(), "1000.0\nTrue\n");
}

#[test]
fn a_value_from_forgotten_frames_is_blamed_on_no_line() {
    let source = "a = [0]\ndef setup():\n    pass\ndef draw():\n    a[0] = frameCount\n";
    let run = watched(source, Inputs { frames: 30, ..Inputs::seeded(1) });
    run.pause();
    settle(&run);
    let recording = &mut run.archive.open();
    recording.forget_oldest_frames(3);
    let history = |path: &str| {
        let (cell, _) = Path::parse(path).unwrap().resolve(&recording.state_at(recording.end())).unwrap();
        recording.history(cell, recording.end())
    };
    assert!(history("a").inherited().is_some() && history("a").count() == 0);
    let forgotten = history("a[0]").inherited().unwrap().int().unwrap() as usize;
    assert_eq!(forgotten + history("a[0]").count(), 30);
}
