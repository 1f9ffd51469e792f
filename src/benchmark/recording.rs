//! What recording costs, and how quickly a recording answers.

use std::cell::Cell;
use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};

use super::{NEVER, median, medians, quantile, seconds, this_binary, whole_process};
use crate::course::Course;
use crate::folder::Folder;
use crate::plan::Plan;
use crate::protocol::{Program, Recorder};
use crate::recording::{Outcome, Path};
use crate::runner::Run;
use crate::why::{Inquiry, Question};

pub fn plan(file: &str) -> anyhow::Result<Plan> {
    Ok(program(std::fs::read_to_string(format!("benches/{file}"))?))
}

/// A chapter's game with its page's script, played for longer.
pub fn game(course: &Course, id: &str, frames: usize) -> anyhow::Result<Plan> {
    let mut plan = course.page(id).and_then(|page| page.plan()).context("no such page")?;
    plan.inputs.frames = frames;
    Ok(plan)
}

pub fn program(text: String) -> Plan {
    Plan::new(Program::new("benchmark.py", text), Folder::default())
}

/// From starting a worker to the end of its run.
fn duration(plan: &Plan) -> anyhow::Result<f64> {
    let began = Instant::now();
    let run = Run::complete(plan.clone(), NEVER);
    let finished = run.read().ending == Some(Outcome::Finished.into());
    ensure!(finished, "{} did not finish", plan.program.name());
    Ok(began.elapsed().as_secs_f64())
}

pub fn against_baseline(_: &Course) -> anyhow::Result<()> {
    let python = || {
        let mut python = Command::new("python3");
        python.args(["benches/baseline.py", "benches/sort.py"]);
        whole_process(python)
    };
    let [baseline, ours] = medians([&python, &|| whole_process(this_binary(&["trace", "benches/sort.py"])?)])?;
    println!("  CPython with settrace {baseline:.2} s, Playtrace {ours:.3} s: {:.1} times faster", baseline / ours);
    Ok(())
}

/// The worker's start-up is taken off both sides, since it would flatter the ratio.
pub fn overhead(course: &Course) -> anyhow::Result<()> {
    let plans = [
        ("sorting", program(plan("sort.py")?.program.text().replace("258", "700"))),
        ("minimax", plan("minimax.py")?),
        ("Domino", game(course, "domino/play", 2000)?),
        ("orc", game(course, "orc/npc", 600)?),
    ];
    for (name, plan) in plans {
        let (empty, unrecorded) = (program(String::new()), Plan { recorder: Recorder::Off, ..plan.clone() });
        let times = medians([&|| duration(&empty), &|| duration(&unrecorded), &|| duration(&plan)])?;
        let [_, plain, recorded] = times.map(|time| time - times[0]);
        let rate = if plan.inputs.frames > 0 {
            format!(", {:.0} frames a second", plan.inputs.frames as f64 / recorded)
        } else {
            String::new()
        };
        println!(
            "  {name}: {plain:.3} s unrecorded, {recorded:.3} s recorded: {:.1} times slower{rate}",
            recorded / plain
        );
    }
    Ok(())
}

/// Plays on past the size at which a recording starts to forget, and times every frame.
pub fn long_play(course: &Course) -> anyhow::Result<()> {
    const FRAMES: usize = 12_000;
    let mut plan = game(course, "orc/npc", FRAMES)?;
    plan.limits.rolling = true;
    let run = Run::start(plan, || {});
    let (mut times, mut largest) = (Vec::new(), 0);
    while run.read().ending.is_none() {
        let next = run.read().canvas.frame_count() + 1;
        let began = Instant::now();
        run.wait_until(None, |reading| reading.canvas.frame_count() >= next || reading.ending.is_some());
        times.push(began.elapsed().as_secs_f64());
        largest = largest.max(run.read().bytes());
    }
    let recording = &run.read();
    let kept = FRAMES - recording.canvas.frame_at(recording.start());
    let late = times[1..].iter().filter(|&&time| time > 1.0 / 30.0).count();
    let [middle, slowest] = [0.5, 1.0].map(|share| quantile(&times[1..], share) * 1e3);
    println!(
        "  orc, {FRAMES} frames: median {middle:.1} ms, slowest {slowest:.0} ms, {late} over 33 ms; {kept} frames kept, at most {} MiB",
        largest >> 20
    );
    Ok(())
}

/// The most memory a process has held, in MiB, as Linux reports it.
fn peak(process: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    Some(
        status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))?
            .trim()
            .trim_end_matches(" kB")
            .parse::<f64>()
            .ok()?
            / 1024.0,
    )
}

pub fn scaling(_: &Course) -> anyhow::Result<()> {
    let measure = |steps: &str, memory: &Cell<f64>| {
        let began = Instant::now();
        let mut child = this_binary(&["trace", "benches/long.py", "--max-steps", steps])?.spawn()?;
        let (parent, mut peaks) = (child.id().to_string(), [0.0; 2]);
        while child.try_wait()?.is_none() {
            let worker = std::fs::read_to_string(format!("/proc/{parent}/task/{parent}/children")).unwrap_or_default();
            peaks = [
                peak(&parent).unwrap_or(peaks[0]),
                peak(worker.trim()).filter(|_| !worker.is_empty()).unwrap_or(peaks[1]),
            ];
            std::thread::sleep(Duration::from_millis(2));
        }
        memory.set(memory.get().max(peaks[0] + peaks[1]));
        Ok(began.elapsed().as_secs_f64())
    };
    let memory = [0.0; 2].map(Cell::new);
    let [short, long] = medians([&|| measure("1000000", &memory[0]), &|| measure("10000000", &memory[1])])?;
    let [small, large] = memory.map(Cell::into_inner);
    println!("  one million steps: {short:.2} s, {small:.0} MiB in both processes");
    println!("  ten million steps: {long:.2} s, {large:.0} MiB in both processes");
    println!("  ten times the steps: {:.1} times the time, {:.1} times the memory", long / short, large / small);
    Ok(())
}

pub fn seeking(_: &Course) -> anyhow::Result<()> {
    let run = Run::complete(plan("long.py")?, NEVER);
    let recording = &run.read();
    let seek = |index: usize| {
        seconds(|| {
            let state = recording.state_at(index * 7_654_321 % recording.end());
            let variables = state.frames().into_iter().flat_map(|frame| frame.variables);
            black_box((
                variables.map(|variable| state.repr(variable.value)).collect::<Vec<_>>(),
                state.effects(),
                recording.evaluation(state.step, false),
            ));
        })
    };
    let seeks: Vec<_> = (0..2000).map(seek).collect();
    println!(
        "  {} steps, 2000 seeks: median {:.3} ms, slowest {:.3} ms",
        recording.end(),
        quantile(&seeks, 0.5) * 1e3,
        quantile(&seeks, 1.0) * 1e3
    );
    for path in ["cells[500]", "turn"] {
        let state = recording.state_at(recording.end());
        let (cell, _) = Path::parse(path).and_then(|path| path.resolve(&state)).context("no such cell")?;
        let time = median(|| Ok(seconds(|| drop(black_box(recording.history(cell, state.step))))))?;
        println!("  history of {path}, {} writes: {:.1} ms", recording.history(cell, state.step).count(), time * 1e3);
    }
    Ok(())
}

/// How long the first links of an answer take.
pub fn why(course: &Course) -> anyhow::Result<()> {
    const FIRST_LINKS: usize = 3;
    let quiet = "wall = 4\nlives = 3\nif wall > 2:\n    turn = 0\n    while turn < 4_999_000:\n        turn += 1\n    lives -= wall\n";
    let mut orc = game(course, "orc/npc", 12_000)?;
    orc.limits.rolling = true;
    for (plan, paths) in
        [(plan("long.py")?, &["cells[500]", "cells"][..]), (program(quiet.to_owned()), &["lives"]), (orc, &["orc.x"])]
    {
        let run = Run::complete(plan, NEVER);
        let recording = &run.read();
        let end = recording.end();
        for path in paths {
            let found = Path::parse(path).and_then(|path| path.resolve(&recording.state_at(end)));
            let question = Question::Cell(found.context("no such cell")?.0, String::new());
            let time = median(|| {
                let began = Instant::now();
                let mut inquiry = Inquiry::new(&question, end, recording).ok().context("no answer")?;
                while inquiry.links.len() < FIRST_LINKS && !inquiry.is_complete() {
                    inquiry.grow(recording, Some(Instant::now()));
                }
                Ok(began.elapsed().as_secs_f64())
            })?;
            println!("  {path}, in {} steps: the first links in {:.1} ms", end - recording.start(), time * 1e3);
        }
    }
    Ok(())
}
