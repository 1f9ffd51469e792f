//! How quickly the window answers.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};

use super::recording::{game, plan};
use super::{median, medians, quantile, this_binary};
use crate::app::measure;
use crate::course::Course;
use crate::runner::{self, Run};
use crate::views::{Picture, View};

/// How the benchmark asks a copy of itself to show one frame.
pub const CHILD: &str = "first-frame-of-";

pub fn dragging(course: &Course) -> anyhow::Result<()> {
    const DRAGS: usize = 5;
    let domino = [serde_json::from_str(r#"{"show": "grid", "of": "field"}"#)?]
        .into_iter()
        .chain(course.page("domino/play").context("no such page")?.views.clone())
        .collect();
    let picture = |id| Picture::named(id).context("no such picture");
    let cases = [
        ("Domino, with its field as a grid", game(course, "domino/play", 2000)?, domino),
        (
            "a tree of 59,705 calls",
            plan("minimax.py")?,
            vec![serde_json::from_str(r#"{"show": "calls", "functions": ["value"]}"#)?],
        ),
        ("a turtle drawing of 100,000 segments", plan("segments.py")?, Vec::new()),
        ("a search tree of 200 nodes", plan("nodes.py")?, vec![View::new(picture("tree")?, "root")]),
        ("a search in a graph of 200 nodes", plan("nodes.py")?, vec![View::new(picture("graph")?, "roads")]),
    ];
    for (name, plan, views) in cases {
        // Each drag has a new window, so a frame that is slow in itself is slow every time. A stall of the machine is not.
        let drag = |_| measure::dragging(plan.clone(), views.clone());
        let drags = (0..DRAGS).map(drag).collect::<anyhow::Result<Vec<_>>>()?;
        let frame = |index: usize| quantile(&drags.iter().map(|times| times[index]).collect::<Vec<_>>(), 0.5);
        let times: Vec<_> = (0..drags[0].len()).map(frame).collect();
        let [middle, slowest] = [0.5, 1.0].map(|share| quantile(&times, share) * 1e3);
        let all = drags.concat();
        let (late, worst) = (all.iter().filter(|&&time| time > 0.008).count(), quantile(&all, 1.0) * 1e3);
        println!(
            "  {name}: median {middle:.2} ms, slowest {slowest:.2} ms; {late} of {} single timings over 8 ms, at worst {worst:.2} ms",
            all.len()
        );
    }
    Ok(())
}

/// The course's own games, one after another, make the file.
pub fn typing(course: &Course) -> anyhow::Result<()> {
    const LINES: usize = 5000;
    let games: Vec<_> = course.chapters.iter().filter_map(|chapter| chapter.game.as_deref()).collect();
    let mut text = String::new();
    for (copy, game) in games.iter().cycle().enumerate() {
        if text.lines().count() >= LINES {
            break;
        }
        text += &format!("def copy_{copy}():\n");
        text.extend(game.lines().map(|line| format!("    {line}\n")));
    }
    for (place, share) in [("start", 0.0), ("middle", 0.5), ("end", 1.0)] {
        let pairs = measure::typing(&text, share)?;
        println!("  at the {place} of {} lines", text.lines().count());
        for (index, frames) in ["with a key", "between keys"].into_iter().enumerate() {
            let times: Vec<_> = pairs.iter().map(|pair| pair[index]).collect();
            let [middle, slow, slowest] = [0.5, 0.99, 1.0].map(|share| quantile(&times, share) * 1e3);
            println!("    {frames}: median {middle:.2} ms, 99th percentile {slow:.2} ms, slowest {slowest:.2} ms");
        }
    }
    Ok(())
}

pub fn first_step(course: &Course) -> anyhow::Result<()> {
    runner::keep_spare();
    for id in ["tictactoe/every-cell", "domino/play"] {
        let plan = course.page(id).and_then(|page| page.plan()).context("no such page")?;
        let time = median(|| {
            // The spare worker starts while the student reads.
            std::thread::sleep(Duration::from_millis(400));
            let began = Instant::now();
            let run = Run::start(plan.clone(), || {});
            run.wait_until(None, |reading| reading.end() > 0 || reading.ending.is_some());
            Ok(began.elapsed().as_secs_f64())
        })?;
        println!("  {id}: {:.1} ms from Run until the window has the first step", time * 1e3);
    }
    Ok(())
}

pub fn start_up(_: &Course) -> anyhow::Result<()> {
    let time = |kind: &str| {
        let began = Instant::now();
        let mut child = this_binary(&["benchmark", &format!("{CHILD}{kind}")])?.stdout(Stdio::piped()).spawn()?;
        let said = BufReader::new(child.stdout.take().context("no pipe")?).read_line(&mut String::new())?;
        let time = began.elapsed().as_secs_f64();
        child.wait()?;
        ensure!(said > 0, "no window opened; use xvfb-run if there is no display");
        Ok(time)
    };
    let [empty, ours] = medians([&|| time("empty"), &|| time("playtrace")])?;
    println!(
        "  empty window {:.0} ms, Playtrace's home screen {:.0} ms: {:.2} times",
        empty * 1e3,
        ours * 1e3,
        ours / empty
    );
    Ok(())
}
