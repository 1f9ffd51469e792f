//! `run` and `trace`.

use std::io::{self, BufRead, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use clap::Args;
use serde_json::{Map, json};

use super::{Success, complain, why};
use crate::canvas::{self, Framing, Painter};
use crate::folder::Folder;
use crate::plan::{Audience, Inputs, Plan};
use crate::project::ProjectFolder;
use crate::protocol::{Gesture, Program, Recorder};
use crate::recording::{Digest, Outcome, Recording, Stream};
use crate::replay::{self, Replay};
use crate::runner::{Keeping, Run, Wait};
use crate::views::Studio;
use crate::words::t;
use crate::{course, explain, text};

#[derive(Args)]
pub struct Options {
    /// A program, a project's folder, or a replay file
    file: PathBuf,
    /// The random seed [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Stop after this long [default: never]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// How many frames of a sketch or game to run
    #[arg(long, value_name = "N")]
    frames: Option<usize>,
    /// Press a key before a frame: a character, LEFT, RIGHT, UP, DOWN, SPACE or ENTER
    #[arg(long, value_name = "FRAME:NAME", value_parser = course::key)]
    key: Vec<(usize, Gesture)>,
    /// Click before a frame
    #[arg(long, value_name = "FRAME:X,Y", value_parser = course::click)]
    click: Vec<(usize, Gesture)>,
}

#[derive(Args)]
pub struct TraceOptions {
    #[command(flatten)]
    run: Options,
    /// Print the state each time the statement starting on this line is about to run
    #[arg(long, value_name = "L")]
    line: Vec<u32>,
    /// Print the state at this step; the first is 0
    #[arg(long, value_name = "N")]
    at: Vec<usize>,
    /// Add to each state the pictures that the window would choose
    #[arg(long)]
    pictures: bool,
    /// Add to each state the value of this expression
    #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
    eval: Vec<String>,
    /// Stop after this many steps
    #[arg(long, value_name = "N", default_value_t = crate::protocol::Limits::default().steps)]
    max_steps: usize,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or_else(|| "expected a number of seconds".to_owned())
}

/// A program, or the main one of a project's folder, and where it is.
pub fn read_program(path: &Path) -> anyhow::Result<(PathBuf, Program)> {
    let path = if path.is_dir() { ProjectFolder::new(path).main()? } else { path.to_owned() };
    let program = Program::new(path.file_name().unwrap_or_default().to_string_lossy(), text::read(&path)?);
    let folder = Folder::around(&path);
    Ok((path, program.among(|file| folder.text(file))))
}

impl Options {
    /// With a replay comes the digest of what it did when it was saved.
    fn plan(&self) -> anyhow::Result<(Plan, Option<Digest>)> {
        let (program, folder) = match replay::is_replay(&self.file).then(|| Replay::load(&self.file)).transpose()? {
            Some(replay) if replay.project.is_none() => return Ok((replay.plan(), replay.digest)),
            Some(project) => (project.program.clone(), project.plan().folder),
            None => read_program(&self.file).map(|(path, program)| (program, Folder::around(&path)))?,
        };
        ensure!(
            self.frames.is_some() || !program.kind().library().is_some_and(|library| library.is_endless),
            "{} is a sketch: say how long to run it with --frames N",
            self.file.display()
        );
        let gestures = course::gestures([self.key.clone(), self.click.clone()].concat());
        let inputs = Inputs {
            gestures,
            frames: self.frames.unwrap_or(0),
            ..self.seed.map_or_else(Inputs::fresh, Inputs::seeded)
        };
        let audience = Audience::Terminal { waits: io::stdout().is_terminal() && !program.kind().has_canvas() };
        Ok((Plan { inputs, audience, ..Plan::new(program, folder) }, None))
    }
}

enum News {
    FromRun,
    Typed(Option<String>),
}

/// Runs a plan with standard input, calling `show` as it goes. Input is read only when asked for.
fn attend(
    plan: Plan,
    keeping: Option<Keeping>,
    timeout: Option<Duration>,
    mut show: impl FnMut(&Recording) -> io::Result<()>,
) -> io::Result<Run> {
    let deadline = timeout.and_then(|timeout| Instant::now().checked_add(timeout));
    let (sender, news) = mpsc::channel();
    let (ask, asked) = mpsc::channel();
    let typed = sender.clone();
    std::thread::spawn(move || {
        for () in asked {
            let mut line = Vec::new();
            let length = io::stdin().lock().read_until(b'\n', &mut line).unwrap_or(0);
            let line = String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').replace("\r\n", "\n");
            if typed.send(News::Typed((length > 0).then_some(line))).is_err() {
                break;
            }
        }
    });
    let run = Run::start_keeping(plan, keeping, move || _ = sender.send(News::FromRun));
    let mut is_asking = false;
    loop {
        let (has_ended, waiting) = {
            let reading = run.read();
            show(&reading)?;
            (reading.ending.is_some(), reading.waiting())
        };
        if has_ended {
            return Ok(run);
        }
        if waiting == Wait::Line && !is_asking {
            is_asking = ask.send(()).is_ok();
        }
        let left = deadline.map_or(Duration::MAX, |deadline| deadline.saturating_duration_since(Instant::now()));
        match news.recv_timeout(left).ok().filter(|_| !left.is_zero()) {
            Some(News::FromRun) => {}
            Some(News::Typed(line)) => {
                run.type_line(line);
                is_asking = false;
            }
            None => run.stop(Outcome::TimeLimit),
        }
    }
}

pub fn run(options: &Options, keep_files: bool, canvas: Option<&Path>) -> Success {
    let mut shown = 0;
    let show = |recording: &Recording| {
        for (stream, text) in recording.console.pieces(shown..recording.console.length()) {
            match stream {
                Stream::Output => io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush())?,
                Stream::Error => io::stderr().write_all(text.as_bytes())?,
                Stream::Typed => {}
            }
        }
        shown = recording.console.length();
        Ok(())
    };
    let (plan, digest) = options.plan()?;
    let keeping = match &plan.folder {
        _ if !keep_files => None,
        Folder::Disk(root) => Some(Keeping::new(ProjectFolder::new(root))),
        _ => bail!("--keep-files is for a program in a folder; a .playtrace file has none to keep files in"),
    };
    let run = attend(Plan { recorder: Recorder::Off, ..plan }, keeping, options.timeout, show)?;
    let troubles = run.take_troubles();
    ensure!(troubles.is_empty(), troubles.join("\n"));
    let recording = &run.read();
    compare_with_saved(recording, digest);
    if let Some(path) = canvas {
        save_canvas(recording, path)?;
    }
    match (recording.failure(), outcome(recording)) {
        (Some(failure), _) => {
            // Python's own last line stays last, where scripts look for it.
            let explanation = explain::failure(failure, Some(recording));
            if matches!(failure.kind.as_str(), "NameError" | "SyntaxError" | "IndentationError" | "TabError")
                || io::stderr().is_terminal() && failure.place.is_some() && failure.kind != "SystemExit"
            {
                complain(&explanation.to_string());
            }
            io::stderr().write_all(failure.traceback.as_bytes())?;
        }
        (None, Outcome::Finished) => return Ok(true),
        (None, limit) => complain(&explain::outcome(limit).to_string()),
    }
    Ok(false)
}

fn save_canvas(recording: &Recording, path: &Path) -> anyhow::Result<()> {
    let size = recording.canvas.size.context("this program has no canvas")?;
    let pixels = Painter::once(&recording.scene_at(recording.end()), Framing::whole(size, 1.0));
    crate::disk::write(path, &canvas::png(&pixels.context("the canvas is empty")?))
}

fn compare_with_saved(recording: &Recording, digest: Option<Digest>) {
    if digest.is_some_and(|digest| recording.matches(&digest, false) == Some(false)) {
        complain(&t!("notice-replay-differs"));
    }
}

pub fn outcome(recording: &Recording) -> Outcome {
    recording.ending.as_ref().map_or(Outcome::Stopped, |ending| ending.outcome)
}

/// Says why a run did not finish, if it did not.
pub fn has_finished(recording: &Recording) -> bool {
    match (recording.failure(), outcome(recording)) {
        (Some(failure), _) => complain(failure.traceback.trim_end()),
        (None, Outcome::Finished) => return true,
        (None, limit) => complain(&explain::outcome(limit).to_string()),
    }
    false
}

/// Records a whole run, without waiting where the program sleeps.
pub fn record(options: &Options, max_steps: Option<usize>) -> anyhow::Result<Run> {
    let (mut plan, digest) = options.plan()?;
    plan.limits.steps = max_steps.unwrap_or(plan.limits.steps);
    if plan.audience != Audience::Nobody {
        plan.audience = Audience::Terminal { waits: false };
    }
    let run = attend(plan, None, options.timeout, |_| Ok(()))?;
    compare_with_saved(&run.read(), digest);
    Ok(run)
}

pub fn trace(options: &TraceOptions) -> Success {
    let run = record(&options.run, Some(options.max_steps))?;
    let recording = &run.read();
    let mut out = BufWriter::new(io::stdout().lock());
    for &step in options.at.iter().filter(|&&step| step >= recording.end()) {
        complain(&format!("there is no step {step}: the run has {}", text::count(recording.end(), "step")));
    }
    let visits = options.line.iter().flat_map(|&line| recording.visits(line));
    let studio = options.pictures.then(|| Studio::of(recording));
    let steps: Vec<_> = options.at.iter().copied().chain(visits).filter(|&step| step < recording.end()).collect();
    let values = (!options.eval.is_empty()).then(|| why::values(&run, &steps, &options.eval, options.run.timeout));
    for step in steps {
        let Some(mut state) = state(recording, step) else { continue };
        if let Some(values) = &values {
            state["values"] = json!(values[&step]);
        }
        if let Some(studio) = &studio {
            state["pictures"] = json!(studio.views(&recording.state_at(step)));
        }
        writeln!(out, "{state}")?;
    }
    let error = recording.failure().map(|failure| {
        let line = failure.place.as_ref().map(|place| place.line);
        json!({"type": failure.kind, "message": failure.message, "line": line, "explanation": explain::failure(failure, Some(recording)).to_string()})
    });
    let summary = json!({"steps": recording.end(), "outcome": outcome(recording), "output": recording.console.output(), "error": error});
    writeln!(out, "{summary}")?;
    out.flush()?;
    Ok(outcome(recording) == Outcome::Finished)
}

fn state(recording: &Recording, step: usize) -> Option<serde_json::Value> {
    let (site, state) = (recording.site_at(step)?, recording.state_at(step));
    let describe = |frame: crate::recording::Frame| {
        let variables: Map<_, _> =
            frame.variables.into_iter().map(|variable| (variable.name, state.repr(variable.value).into())).collect();
        json!({"function": frame.function, "variables": variables})
    };
    let frames: Vec<_> = state.frames().into_iter().map(describe).collect();
    let kind = recording.kind(step).map(|kind| format!("{kind:?}").to_lowercase());
    Some(
        json!({"step": step, "file": recording.files[site.file].name, "line": site.line, "kind": kind, "frames": frames}),
    )
}
