//! `why`, and the values that `trace --eval` adds.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use clap::builder::NonEmptyStringValueParser;
use clap::{ArgGroup, Args};
use serde_json::{Map, json};

use super::Success;
use super::run::{self, Options};
use crate::protocol::{Limits, Request, Scope};
use crate::recording::{Path, Recording, Stream};
use crate::runner::{Halt, Run, Second};
use crate::why::{Inquiry, Question};
use crate::{explain, text};

/// Without `--timeout`, an expression is given this long.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Args)]
#[command(group(ArgGroup::new("any").args(["value", "printed", "pixel", "error", "line"]).multiple(true).required(true)))]
pub struct WhyOptions {
    #[command(flatten)]
    run: Options,
    /// Ask about a variable or a cell, such as `lives`, `board[1][2]` or `hero.x`
    #[arg(long, value_name = "PATH", group = "question")]
    value: Option<String>,
    /// Ask about the last printed line that has this text in it
    #[arg(long, value_name = "TEXT", group = "question", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    printed: Option<String>,
    /// Ask about the topmost shape at this point of the canvas
    #[arg(long, value_name = "X,Y", group = "question", value_parser = point, allow_hyphen_values = true)]
    pixel: Option<(f32, f32)>,
    /// Ask about the last error that was raised
    #[arg(long, group = "question")]
    error: bool,
    /// Ask at the last time that this line was about to run; alone, ask why it ran or never did
    #[arg(long, value_name = "L")]
    line: Option<u32>,
    /// Ask at this step; the first is 0 [default: the end]
    #[arg(long, value_name = "N")]
    at: Option<usize>,
    /// Leave out the links that are deeper than this; the first have depth 0
    #[arg(long, value_name = "D")]
    depth: Option<usize>,
    /// Stop after this many steps
    #[arg(long, value_name = "N", default_value_t = Limits::default().steps)]
    max_steps: usize,
}

fn point(text: &str) -> Result<(f32, f32), String> {
    let (x, y) = text.split_once(',').unwrap_or_default();
    x.trim().parse().ok().zip(y.trim().parse().ok()).ok_or_else(|| "expected two numbers, such as 120,45".to_owned())
}

impl WhyOptions {
    /// The question, and the step at which it is asked.
    fn question(&self, recording: &Recording) -> anyhow::Result<(Question, usize)> {
        let end = self.at.unwrap_or(recording.end());
        ensure!(end <= recording.end(), "there is no step {end}: the run has {}", text::count(recording.end(), "step"));
        let site =
            |line| recording.statement_on(0, line).with_context(|| format!("no statement starts on line {line}"));
        let site = self.line.map(site).transpose()?;
        let visit = |site| recording.last_run(&[site], end + 1, None).context("that line had not run by then");
        let step = || site.map_or(Ok(end), visit);
        let question = if let Some(name) = &self.value {
            let path =
                Path::parse(name).with_context(|| format!("`{name}` is not a path such as board[1][2] or hero.x"))?;
            // An error ends the calls that it was raised in, but their variables are the ones to ask about.
            let raise = recording.failure().and_then(|failure| failure.step).filter(|_| self.at.is_none());
            let mut steps = [step()?].into_iter().chain(raise);
            let found = steps.find_map(|step| Some((path.resolve(&recording.state_at(step))?.0, step)));
            let (cell, step) =
                found.with_context(|| format!("`{name}` has no value at step {}", step().unwrap_or(end)))?;
            return Ok((Question::Cell(cell, name.clone()), step));
        } else if let Some(wanted) = &self.printed {
            let console = &recording.console;
            let shown = &console.text()[..console.length_at(step()?)];
            let is_printed = |start: usize| console.pieces(start..start + 1).all(|(stream, _)| stream != Stream::Typed);
            let mut places = shown.rmatch_indices(wanted.as_str()).map(|(start, _)| start);
            let start = places.clone().find(|&start| is_printed(start)).or_else(|| places.next());
            let start = start.with_context(|| format!("{wanted:?} was not printed"))?;
            let [first, last] = [start, start + wanted.len() - 1].map(|byte| console.line_count(byte) - 1);
            Question::Printed(console.line(first, shown.len()).start..console.line(last, shown.len()).end)
        } else if let Some((x, y)) = self.pixel {
            ensure!(recording.canvas.size.is_some(), "this program has no canvas");
            Question::Pixel(x + 0.5, y + 0.5)
        } else if let Some(site) = site.filter(|_| !self.error) {
            return Ok((Question::Line(site), end));
        } else {
            let last = step()?;
            Question::Error(*recording.raises.iter().rfind(|&&raise| raise <= last).context("no error was raised")?)
        };
        Ok((question, step()?))
    }
}

pub fn why(options: &WhyOptions) -> Success {
    let run = run::record(&options.run, Some(options.max_steps))?;
    let recording = &run.read();
    let has_finished = run::has_finished(recording);
    if recording.calls.is_empty() && !has_finished {
        return Ok(false);
    }
    let (question, step) = options.question(recording)?;
    let mut inquiry = Inquiry::new(&question, step, recording).map_err(|reason| anyhow!("{reason}"))?;
    inquiry.grow(recording, None);
    let mut out = BufWriter::new(io::stdout().lock());
    for index in inquiry.in_order(|link| options.depth.is_none_or(|depth| inquiry.links[link].depth < depth)) {
        let link = &inquiry.links[index];
        let (site, text) = (recording.site(link.site), link.text());
        let file = &recording.files[site.file].name;
        let link = json!({"step": link.step, "file": file, "line": site.line, "depth": link.depth, "kind": link.kind, "text": text});
        writeln!(out, "{link}")?;
    }
    out.flush()?;
    Ok(has_finished)
}

/// Each expression's text at each of the steps.
pub fn values(
    run: &Run,
    steps: &[usize],
    expressions: &[String],
    timeout: Option<Duration>,
) -> BTreeMap<usize, Map<String, serde_json::Value>> {
    let mut values: BTreeMap<_, _> = steps.iter().map(|&step| (step, Map::new())).collect();
    // Each has a worker of its own, so that one with side effects does not hold up the others.
    for text in expressions {
        let mut second = run.second();
        for (&step, values) in &mut values {
            let request = Request {
                text: text.clone(),
                scope: Scope::Frame(usize::MAX),
                allows_statements: false,
                wants_picture: false,
            };
            let shown = match evaluate(&mut second, step, request, timeout.unwrap_or(PATIENCE)) {
                Ok(shown) => shown,
                Err(halt) => {
                    second = run.second();
                    match halt {
                        Halt::Stopped => "TimeoutError: it took too long".to_owned(),
                        Halt::Limit(crate::recording::Outcome::MemoryLimit) => "MemoryError".to_owned(),
                        Halt::Limit(limit) => format!("RuntimeError: {}", explain::outcome(limit)),
                        Halt::Crashed => "InterpreterCrash".to_owned(),
                    }
                }
            };
            values.insert(text.clone(), shown.into());
        }
    }
    values
}

fn evaluate(second: &mut Second, step: usize, request: Request, patience: Duration) -> Result<String, Halt> {
    second.prepare(step)?;
    let (stopper, (done, waiting)) = (second.stopper(), mpsc::channel::<()>());
    std::thread::spawn(move || {
        (waiting.recv_timeout(patience) == Err(RecvTimeoutError::Timeout)).then(|| stopper.stop())
    });
    let answer = second.evaluate(step, request);
    drop(done);
    Ok(answer?.result.map_or_else(|failure| failure.last_line(), Option::unwrap_or_default))
}
