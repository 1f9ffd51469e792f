//! Runs that draw.

use super::tests::{everything, settle, watched};
use super::*;
use crate::canvas::{Framing, Painter};
use crate::protocol::{Program, Request, Scope};
use crate::recording::{Direction, Edit, Event};

fn played(source: &str, frames: usize) -> Run {
    let plan = Plan::new(Program::new("a.py", source), Folder::default());
    let run = Run::complete(Plan { inputs: Inputs { frames, ..Inputs::seeded(1) }, ..plan }, Duration::from_secs(120));
    assert_eq!(run.read().ending, Some(Outcome::Finished.into()));
    run
}

fn pixels(recording: &Recording, step: usize) -> Vec<u8> {
    Painter::once(&recording.scene_at(step), Framing::whole(recording.canvas.size.unwrap(), 1.0)).unwrap().take()
}

#[test]
fn a_loop_inside_functions_survives_the_forgetting_of_its_first_frames() {
    let pygame = "import pygame\nscreen = pygame.display.set_mode((40, 40))\ndef show(n):\n    screen.fill((n % 256, 0, 0))\n    \
        pygame.display.flip()\ndef level(n):\n    for turn in range(70):\n        show(n + turn)\ndef main():\n    n = 0\n    \
        while True:\n        level(n)\n        n += 1\nmain()\n";
    let turtle = "import turtle\nturtle.setup(40, 40)\ndef tick():\n    turtle.clear()\n    turtle.circle(9, 50)\n    \
        turtle.ontimer(tick)\ndef main():\n    kept = turtle.Turtle()\n    kept.dot(30, 'red')\n    tick()\n    turtle.done()\nmain()\n";
    for source in [pygame, turtle] {
        let runs = [0, 1].map(|_| played(source, 300));
        let (whole, rolled) = (&runs[0].read(), &mut runs[1].archive.open());
        for _ in 0..4 {
            rolled.forget_oldest_frames(4);
            for step in (rolled.start()..=rolled.end()).step_by(5) {
                assert_eq!(everything(&rolled.state_at(step)), everything(&whole.state_at(step)));
                assert_eq!(rolled.over(step, Direction::Forward), whole.over(step, Direction::Forward));
                assert!(pixels(rolled, step) == pixels(whole, step));
            }
        }
        assert!(rolled.calls.len() < whole.calls.len() / 2);
    }
}

#[test]
fn a_canvas_that_is_never_cleared_keeps_everything_in_little_memory() {
    let source = "import pygame\nscreen = pygame.display.set_mode((300, 300))\nfor n in range(90_000):\n    \
        screen.set_at((n % 300, n // 300), 'red')\n    if n % 3000 == 2999:\n        pygame.display.flip()\n";
    let run = played(source, 99);
    let recording = &mut run.archive.open();
    let (before, bytes) = (pixels(recording, recording.end()), recording.bytes());
    assert!(before.as_chunks().0.iter().all(|pixel| *pixel == [255, 0, 0, 255]));
    while recording.scene_at(recording.end()).baked.is_none() {
        assert!(recording.canvas.frame_at(recording.start()) < 29, "nothing was baked");
        recording.forget_oldest_frames(20);
        std::thread::sleep(Duration::from_millis(200));
    }
    assert!(pixels(recording, recording.end()) == before && recording.bytes() < bytes);
}

#[test]
fn pictures_count_towards_a_recordings_size_until_nothing_needs_them() {
    let source = "def setup():\n    size(60, 60)\ndef draw():\n    loadPixels()\n    \
        pixels[:] = [color(random(256), n % 256, 0) for n in range(60)] * 60\n    updatePixels()\n";
    let run = played(source, 200);
    let recording = &mut run.archive.open();
    let assets = |recording: &Recording| recording.canvas.bytes();
    let (whole, last) = (assets(recording), pixels(recording, recording.end()));
    assert!(whole > 200 * 500, "{whole}");
    recording.forget_oldest_frames(1);
    assert!(assets(recording) < whole / 2 && pixels(recording, recording.end()) == last);
}

#[test]
fn a_key_that_was_down_at_a_pause_comes_up() {
    let source = "def setup():\n    pass\ndef draw():\n    print(keyPressed, mousePressed)\n";
    let gestures = vec![(1, Gesture::KeyDown("a".to_owned()))];
    let run = watched(source, Inputs { frames: 1, gestures, ..Inputs::seeded(1) });
    run.pause();
    settle(&run);
    run.press(vec![Gesture::ButtonDown(3, 1, 1)]);
    run.play_one_frame();
    settle(&run);
    run.resume();
    assert!(run.wait_until(None, |reading| reading.canvas.frame_count() > 3));
    assert!(run.read().console.output().starts_with("True False\nFalse True\nFalse False\n"));
}

#[test]
fn a_turtle_is_seen_on_its_way_and_takes_the_same_steps_as_one_that_is_not() {
    let source = "import turtle\nt = turtle.Turtle()\nt.forward(100)\nprint(t.xcor())\n";
    let (seen, unseen) = (watched(source, Inputs::seeded(1)), played(source, 0));
    settle(&seen);
    let glides = |run: &Run| {
        let is_glide = |event: &_| matches!(event, Event::Canvas(edit) if matches!(**edit, Edit::Glide(..)));
        run.read().events(2).filter(is_glide).count()
    };
    assert!(glides(&seen) > 5 && glides(&unseen) <= 1);
    let [ours, theirs] = [&seen, &unseen].map(|run| run.read().digest(false));
    assert_eq!((ours, seen.read().end()), (theirs, 4));
    assert_eq!(seen.read().bearing_at(3), Some([100.0, 0.0, 0.0]));
    let request =
        Request { text: "t.pos()".to_owned(), scope: Scope::Frame(0), allows_statements: false, wants_picture: false };
    assert!(format!("{:?}", seen.second().evaluate(3, request)).contains("(100.00,0.00)"));
}
