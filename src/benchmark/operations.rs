//! What recording costs for each everyday operation on large data, and how quickly Python itself runs.

use std::cell::Cell;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, bail, ensure};

use super::recording::program;
use super::{medians, medians_of, this_binary, whole_process};
use crate::course::Course;
use crate::plan::{Audience, Plan};
use crate::protocol::Recorder;
use crate::recording::Outcome;
use crate::runner::Run;

const SIZES: [usize; 2] = [10_000, 100_000];

/// There are too many operations to time each as often as the rest.
const REPEATS: usize = 5;

/// `PLAYTRACE_OPERATIONS` keeps only the operations whose names contain it.
pub fn overhead(_: &Course) -> anyhow::Result<()> {
    let (list, wanted) = (std::fs::read_to_string("benches/operations.txt")?, std::env::var("PLAYTRACE_OPERATIONS"));
    let mut ratios = Vec::new();
    for line in list.lines().filter(|line| !line.starts_with('#')) {
        let [name, turns, set_up, turn] = line.splitn(4, '|').map(str::trim).collect::<Vec<_>>()[..] else {
            bail!("not an operation: {line}");
        };
        if wanted.as_ref().is_ok_and(|wanted| !name.contains(wanted)) {
            continue;
        }
        print!("  {name:32}");
        for size in SIZES {
            let turns = if turns.is_empty() { "N" } else { turns };
            let plan = program(format!("input()\nN = {size}\n{set_up}\nfor i in range({turns}):\n    {turn}\n"));
            let unrecorded = Plan { recorder: Recorder::Off, ..plan.clone() };
            let bytes = Cell::new(0);
            let [plain, recorded] =
                medians_of(REPEATS, [&|| running_time(&unrecorded, &bytes), &|| running_time(&plan, &bytes)])?;

            print!("{:8.0} ms {:5.1} times {:4} MiB", recorded * 1e3, recorded / plain, bytes.get() >> 20);
            ratios.push((recorded / plain, name, size));
        }
        println!();
    }
    ratios.sort_by(|one, other| one.0.total_cmp(&other.0));
    let (worst, name, size) = ratios.last().context("no such operation")?;
    println!("  median {:.1} times slower; the worst is {worst:.1} times ({name}, {size})", ratios[ratios.len() / 2].0);
    Ok(())
}

/// From the program's first line to the end of its run, which leaves out the worker's start-up.
/// The size of its recording is left in `bytes`.
fn running_time(plan: &Plan, bytes: &Cell<usize>) -> anyhow::Result<f64> {
    let run = Run::start(Plan { audience: Audience::Terminal { waits: false }, ..plan.clone() }, || {});
    run.wait_until(None, |reading| reading.is_settled());
    let began = Instant::now();
    run.type_line(Some("\n".to_owned()));
    run.wait_until(None, |reading| reading.ending.is_some());
    let time = began.elapsed().as_secs_f64();
    ensure!(run.read().ending == Some(Outcome::Finished.into()), "it did not finish: {}", plan.program.text());
    bytes.set(run.read().bytes());
    Ok(time)
}

/// `PLAYTRACE_CPYTHON` names the CPython, and `PLAYTRACE_OTHER` another Playtrace to compare with.
pub fn typical(_: &Course) -> anyhow::Result<()> {
    let python = std::env::var("PLAYTRACE_CPYTHON").unwrap_or("python3".to_owned());
    let other = std::env::var("PLAYTRACE_OTHER").map_or_else(|_| std::env::current_exe(), |path| Ok(path.into()))?;
    let mut files =
        std::fs::read_dir("benches/typical")?.map(|file| Ok(file?.path())).collect::<anyhow::Result<Vec<_>>>()?;
    files.sort();
    let mut products = [1.0; 2];
    for file in &files {
        let time = |mut command: Command| {
            command.arg(file);
            whole_process(command)
        };
        let by_other = || {
            let mut command = Command::new(&other);
            command.arg("run");
            time(command)
        };
        let [ours, others, cpython] =
            medians([&|| time(this_binary(&["run"])?), &by_other, &|| time(Command::new(&python))])?;
        println!("  {}: {ours:.2} s; the other Playtrace {others:.2} s; CPython {cpython:.2} s", file.display());
        products = [products[0] * others / ours, products[1] * ours / cpython];
    }
    let [faster, slower] = products.map(|product: f64| product.powf(1.0 / files.len() as f64));
    println!(
        "  geometric means: {faster:.2} times faster than the other Playtrace, {slower:.1} times slower than CPython"
    );
    Ok(())
}
