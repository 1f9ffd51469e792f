//! Drives the window for the benchmark.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use eframe::egui::{self, Context, RawInput, Rect, Ui, ViewportCommand, vec2};

use super::command::Action;
use super::state::bench::Bench;
use super::state::stepper::Landing;
use super::{App, Screen, launch};
use crate::course::Course;
use crate::plan::Plan;
use crate::views::View;

const FRAMES: usize = 500;

/// Nothing is stored there, since nothing is opened or edited.
fn unused_home() -> PathBuf {
    std::env::temp_dir().join("playtrace-benchmark")
}

/// The seconds to lay out and tessellate each frame of one drag along the whole timeline.
pub fn dragging(plan: Plan, views: Vec<View>) -> anyhow::Result<Vec<f64>> {
    let context = Context::default();
    let mut app = App::new(&context, unused_home(), Course::built_in(), None);
    let mut bench = Bench::fixed(String::new(), plan, views, &mut app.progress);
    bench.run_script(Some(Landing::End), &app.wake);
    app.screen = Screen::Playground;
    app.benches.push(bench);
    let frame = |app: &mut App| {
        let began = Instant::now();
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(egui::Pos2::ZERO, vec2(1280.0, 720.0))),
            ..RawInput::default()
        };
        let mut output = context.run_ui(input, |ui| app.show(ui));
        std::hint::black_box(context.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        output.drop_without_applying_deltas();
        began.elapsed().as_secs_f64()
    };
    let end =
        |app: &App| app.benches[0].stepper().filter(|stepper| stepper.is_settled()).map(|stepper| stepper.cursor());
    let end = loop {
        frame(&mut app);
        match end(&app) {
            Some(end) => break end,
            None => std::thread::sleep(Duration::from_millis(100)),
        }
    };
    let drag = |index| {
        app.actions.push(Action::Scrub(end * index / FRAMES));
        frame(&mut app)
    };
    Ok((0..FRAMES).rev().map(drag).collect())
}

struct Once(Option<App>, usize);

impl eframe::App for Once {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        // The first frame is on the screen once the next one begins.
        if self.1 == 1 && ui.ctx().current_pass_index() == 0 {
            println!("shown");
            ui.ctx().send_viewport_cmd(ViewportCommand::Close);
        }
        self.1 += usize::from(ui.ctx().current_pass_index() == 0);
        if let Some(app) = &mut self.0 {
            app.show(ui);
        }
        ui.ctx().request_repaint();
    }
}

/// Shows one frame, of the home screen or of nothing, and prints a line.
pub fn first_frame(is_empty: bool) -> anyhow::Result<()> {
    let create = (!is_empty).then(|| launch::prepare(unused_home(), None, None)).transpose()?;
    launch::show(|context| Box::new(Once(create.map(|create| create(context)), 0)))
}
