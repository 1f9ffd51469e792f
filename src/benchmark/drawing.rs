//! How quickly games are recorded, and canvases painted.

use std::time::Instant;

use anyhow::ensure;

use super::recording::{game, plan};
use super::{NEVER, quantile, seconds};
use crate::canvas::{Darkroom, Framing, Painter};
use crate::course::Course;
use crate::folder::Folder;
use crate::plan::Plan;
use crate::recording::Outcome;
use crate::runner::Run;

const FRAMES: usize = 1200;
const STOPS: usize = 500;

fn actors() -> anyhow::Result<Plan> {
    let mut plan = Plan { folder: Folder::Disk("tests/drawing".into()), ..plan("actors.py")? };
    plan.inputs.frames = FRAMES;
    Ok(plan)
}

pub fn recording(_: &Course) -> anyhow::Result<()> {
    let began = Instant::now();
    let run = Run::complete(actors()?, NEVER);
    ensure!(run.read().ending == Some(Outcome::Finished.into()), "the game did not finish");
    println!("  100 moving actors: {:.0} frames a second", FRAMES as f64 / began.elapsed().as_secs_f64());
    Ok(())
}

/// What the window's painting thread does during a drag, once it has painted the end.
pub fn painting(course: &Course) -> anyhow::Result<()> {
    let plans = [
        ("100,000 turtle segments", plan("segments.py")?),
        ("Domino", game(course, "domino/play", 2000)?),
        ("100 actors", actors()?),
    ];
    for (name, plan) in plans {
        let run = Run::complete(plan, NEVER);
        let recording = &run.read();
        let (mut painter, framing) =
            (Painter::new(Darkroom::default()), Framing { area: recording.canvas.area(), scale: 1.0 });
        let mut paint = |stop| {
            let step = recording.end() * stop / STOPS;
            seconds(|| drop(painter.paint(&recording.scene_at(step), framing, || false)))
        };
        let first = paint(STOPS) * 1e3;
        let times: Vec<_> = (0..STOPS).rev().map(paint).collect();
        let [middle, slow, slowest] = [0.5, 0.99, 1.0].map(|share| quantile(&times, share) * 1e3);
        println!(
            "  {name}: first {first:.0} ms, median {middle:.2} ms, 99th percentile {slow:.2} ms, slowest {slowest:.2} ms"
        );
    }
    Ok(())
}
