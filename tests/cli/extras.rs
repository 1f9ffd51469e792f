//! Tests that need more than Rust. `.ci/run` installs it and runs them with `--ignored`.

use super::*;

/// `PLAYTRACE_CPYTHON` names the interpreter to compare with.
fn compare_with_cpython(script: &str) {
    let python = std::env::var_os("PLAYTRACE_CPYTHON").unwrap_or("python3".into());
    let output = Command::new(python).args([script, PLAYTRACE]).output().unwrap();
    assert!(
        output.status.success(),
        "{}{}",
        String::from_utf8_lossy(&output.stdout),
        String::from_utf8_lossy(&output.stderr)
    );
}

#[test]
#[ignore = "needs CPython 3.13 or later"]
fn programs_behave_as_in_cpython() {
    compare_with_cpython("tests/cpython/compare.py");
}

#[test]
#[ignore = "needs CPython 3.13 or later"]
fn generated_programs_behave_as_in_cpython() {
    compare_with_cpython("tests/cpython/fuzz.py");
}

#[test]
#[ignore = "needs CPython 3.13 or later with tkinter and tests/cpython/requirements.txt, and Xvfb"]
fn drawing_is_as_with_the_real_libraries() {
    compare_with_cpython("tests/cpython/drawing.py");
}

/// Kills its process when dropped, even by a failing test.
struct Running(std::process::Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_real_window_takes_an_answer_and_keeps_it_through_a_kill() {
    let mut server = Running(
        Command::new("Xvfb")
            .args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset"])
            .stdout(Stdio::piped())
            .spawn()
            .unwrap(),
    );
    let mut number = String::new();
    std::io::BufRead::read_line(&mut std::io::BufReader::new(server.0.stdout.as_mut().unwrap()), &mut number).unwrap();
    let display = format!(":{}", number.trim());
    let xdotool = |arguments: &[&str]| {
        Command::new("xdotool").args(arguments).env("DISPLAY", &display).output().unwrap().status.success()
    };
    let scratch = Scratch::new();
    let open = |arguments| {
        let window =
            Running(scratch.command(arguments).env("DISPLAY", &display).env_remove("WAYLAND_DISPLAY").spawn().unwrap());
        eventually("the window opens", || {
            xdotool(&[
                "search",
                "--onlyvisible",
                "--name",
                "Playtrace",
                "windowmove",
                "0",
                "0",
                "windowfocus",
                "--sync",
            ])
        });
        window
    };
    let stored = |file: &str| fs::read_to_string(scratch.path("home/courses/playtrace").join(file)).unwrap_or_default();

    let window = open("open orc/overlaps");
    let answer = "def overlaps(a, b, c, d):\nreturn abs(a - c) < 32 > abs(b - d)";
    // Clicking into the editor works only once it has been drawn.
    eventually("the editor takes a key", || {
        xdotool(&["mousemove", "700", "400", "click", "1", "sleep", "0.3", "key", "numbersign"])
            && !stored("answers/orc/overlaps.py").is_empty()
    });
    assert!(xdotool(&["key", "ctrl+a"]) && xdotool(&["type", "--delay", "20", &answer.replace('\n', "\r")]));
    eventually("the answer is saved, indented", || stored("answers/orc/overlaps.py") == answer.replace('\n', "\n    "));
    drop(window);

    eventually("the window closes", || !xdotool(&["search", "--name", "Playtrace"]));
    let _window = open("");
    eventually("the reopened answer passes", || {
        xdotool(&["key", "ctrl+Return", "sleep", "3"]) && stored("progress.json").contains("\"passed\": true")
    });
}
