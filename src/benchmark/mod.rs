//! Measures the figures in `docs/performance.md`. Built only with the `benchmark` feature.

mod drawing;
mod operations;
mod recording;
mod window;

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};

use crate::check::{self, Watch};
use crate::course::Course;

const REPEATS: usize = 11;
const NEVER: Duration = Duration::from_secs(3600);

/// Runs the parts whose names contain `filter`, from the repository's root.
pub fn run(filter: &str) -> anyhow::Result<()> {
    type Part = fn(&Course) -> anyhow::Result<()>;
    const PARTS: [(&str, Part); 15] = [
        ("baseline", recording::against_baseline),
        ("overhead", recording::overhead),
        ("long-play", recording::long_play),
        ("operations", operations::overhead),
        ("typical", operations::typical),
        ("scaling", recording::scaling),
        ("seeking", recording::seeking),
        ("why", recording::why),
        ("dragging", window::dragging),
        ("actors", drawing::recording),
        ("painting", drawing::painting),
        ("typing", window::typing),
        ("first-step", window::first_step),
        ("start-up", window::start_up),
        ("verdicts", verdicts),
    ];
    if let Some(kind) = filter.strip_prefix(window::CHILD) {
        return crate::app::measure::first_frame(kind == "empty");
    }
    let course = Course::built_in();
    for (name, part) in PARTS.into_iter().filter(|(name, _)| name.contains(filter)) {
        println!("{name}");
        part(&course).with_context(|| format!("cannot measure {name}"))?;
    }
    Ok(())
}

fn seconds(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64()
}

/// The value that this share of the values are at or below.
fn quantile(values: &[f64], share: f64) -> f64 {
    let mut values = values.to_vec();
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * share).round() as usize]
}

fn median(measure: impl Fn() -> anyhow::Result<f64>) -> anyhow::Result<f64> {
    medians([&measure]).map(|[median]| median)
}

/// The measures take turns, so that a machine whose speed drifts treats them alike.
fn medians<const N: usize>(measures: [&dyn Fn() -> anyhow::Result<f64>; N]) -> anyhow::Result<[f64; N]> {
    medians_of(REPEATS, measures)
}

fn medians_of<const N: usize>(
    repeats: usize,
    measures: [&dyn Fn() -> anyhow::Result<f64>; N],
) -> anyhow::Result<[f64; N]> {
    let mut values = measures.map(|_| Vec::new());
    for _ in 0..repeats {
        for (values, measure) in values.iter_mut().zip(measures) {
            values.push(measure()?);
        }
    }
    Ok(values.map(|values| quantile(&values, 0.5)))
}

fn this_binary(arguments: &[&str]) -> anyhow::Result<Command> {
    let mut command = Command::new(std::env::current_exe()?);
    command.args(arguments).stdout(Stdio::null());
    Ok(command)
}

fn whole_process(mut command: Command) -> anyhow::Result<f64> {
    let began = Instant::now();
    ensure!(command.stdout(Stdio::null()).status()?.success(), "{command:?} failed");
    Ok(began.elapsed().as_secs_f64())
}

fn verdicts(course: &Course) -> anyhow::Result<()> {
    let time = |id: &str, answer: &str| {
        let (exercise, began) = (course.exercise(id).context("no such exercise")?, Instant::now());
        ensure!(check::judge(exercise, answer, &Watch::default()).passed(), "{id} did not pass");
        Ok(began.elapsed().as_secs_f64())
    };
    let solutions: Vec<_> =
        course.exercises().filter_map(|exercise| Some((&exercise.id, &exercise.code()?.solution))).collect();
    let times = solutions.iter().map(|(id, solution)| time(id, solution)).collect::<anyhow::Result<Vec<_>>>()?;
    let (slowest, (id, _)) = times.iter().zip(&solutions).max_by(|a, b| a.0.total_cmp(b.0)).context("no exercises")?;
    println!("  {} model solutions: median {:.2} s, slowest {slowest:.2} s ({id})", times.len(), quantile(&times, 0.5));
    let answer = std::fs::read_to_string("benches/deepcopy_answer.py")?;
    println!("  tictactoe/result with copy.deepcopy: {:.2} s", median(|| time("tictactoe/result", &answer))?);
    Ok(())
}
