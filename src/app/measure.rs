//! Drives the window for the benchmark.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use eframe::egui::{self, Context, Event, Key, Modifiers, RawInput, Rect, Ui, ViewportCommand, vec2};

use super::command::Action;
use super::navigate::Target;
use super::state::bench::Bench;
use super::state::stepper::Landing;
use super::{App, Screen, launch};
use crate::course::Course;
use crate::plan::Plan;
use crate::views::View;

const FRAMES: usize = 500;

fn unused_home() -> PathBuf {
    std::env::temp_dir().join("playtrace-benchmark")
}

/// The seconds that it takes to lay out and tessellate.
fn frame(context: &Context, app: &mut App, events: Vec<Event>) -> f64 {
    let began = Instant::now();
    let screen_rect = Some(Rect::from_min_size(egui::Pos2::ZERO, vec2(1280.0, 720.0)));
    let mut output = context.run_ui(RawInput { screen_rect, events, ..RawInput::default() }, |ui| app.show(ui));
    std::hint::black_box(context.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
    output.drop_without_applying_deltas();
    began.elapsed().as_secs_f64()
}

/// Types this share of the way down a file. For each key, it gives the seconds of its frame and of the next.
pub fn typing(text: &str, share: f64) -> anyhow::Result<Vec<[f64; 2]>> {
    const TYPED: &str = "import random\nfor turn in range(3):\nprint(random.randint(1, turn), 'so far')\n\u{8}";
    let home = unused_home().join(std::process::id().to_string());
    let (context, path) = (Context::default(), home.join("project/main.py"));
    crate::disk::write(&path, text.as_bytes())?;
    let mut app = App::new(&context, home.clone(), Course::built_in(), None);
    app.open(Target::Project(path));
    let place = text.floor_char_boundary((text.len() as f64 * share) as usize);
    let place = text[place..].find("def copy").map_or(text.len(), |further| place + further);
    let mut paced = |events, is_first| {
        if is_first {
            app.benches[0].panes.editor.jump("main.py", place..place);
        }
        std::thread::sleep(Duration::from_millis(20));
        let pressed = frame(&context, &mut app, events);
        std::thread::sleep(Duration::from_millis(20));
        [pressed, frame(&context, &mut app, Vec::new())]
    };
    for index in 0..100 {
        paced(Vec::new(), index == 80);
    }
    let press = |key| Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE };
    let event = |character: char| match character {
        '\n' => press(Key::Enter),
        '\u{8}' => press(Key::Backspace),
        _ => Event::Text(character.to_string()),
    };
    let times = TYPED.chars().cycle().take(FRAMES).map(|character| paced(vec![event(character)], false)).collect();
    anyhow::ensure!(app.benches[0].text().contains("\n    print(random.randint(1, turn)"), "nothing was typed");
    drop(app);
    std::fs::remove_dir_all(home)?;
    Ok(times)
}

/// The seconds of each frame of one drag along the whole timeline.
pub fn dragging(plan: Plan, views: Vec<View>) -> anyhow::Result<Vec<f64>> {
    let context = Context::default();
    let mut app = App::new(&context, unused_home(), Course::built_in(), None);
    let mut bench = Bench::fixed(String::new(), plan, views, &mut app.progress);
    bench.run_script(Some(Landing::End), &app.wake);
    app.screen = Screen::Playground;
    app.benches.push(bench);
    let frame = |app: &mut App| frame(&context, app, Vec::new());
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
    let create = (!is_empty).then(|| launch::prepare(unused_home(), &Default::default(), None, None)).transpose()?;
    launch::show(&Default::default(), |context| Box::new(Once(create.map(|create| create(context)), 0)))
}
