//! Opens the window.

use std::path::{Path, PathBuf};

use anyhow::anyhow;
use eframe::egui::{Context, ViewportBuilder};

use super::App;
use super::navigate::Target;
use crate::course::Course;

/// Opens the window, and returns when it is closed.
pub fn open(course_folder: Option<&Path>, target: Option<&Path>) -> anyhow::Result<()> {
    let create = prepare(crate::progress::home()?, course_folder, target)?;
    show(|context| Box::new(create(context)))
}

/// A wrong course or target is refused here, before there is a window. When neither is named, the
/// built-in course loads while the window opens.
pub(super) fn prepare(
    home: PathBuf,
    folder: Option<&Path>,
    target: Option<&Path>,
) -> anyhow::Result<impl FnOnce(&Context) -> App> {
    let course = folder.or(target).map(|_| Course::open(folder)).transpose()?;
    let target = course.as_ref().zip(target).map(|(course, target)| Target::find(course, target)).transpose()?;
    let loading = std::thread::spawn(|| course.unwrap_or_else(Course::built_in));
    Ok(move |context: &Context| {
        let course = loading.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        let mut app = App::new(context, home, course, folder);
        match target {
            Some(target) => app.open(target),
            None => app.return_to_place(),
        }
        app
    })
}

pub(super) fn show(create: impl FnOnce(&Context) -> Box<dyn eframe::App>) -> anyhow::Result<()> {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"))?;
    let viewport = ViewportBuilder::default()
        .with_app_id("playtrace")
        .with_icon(icon)
        .with_inner_size([1280.0, 720.0])
        .with_min_inner_size([640.0, 420.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native("Playtrace", options, Box::new(|setup| Ok(create(&setup.egui_ctx)))).map_err(|error| {
        let cause = match error {
            eframe::Error::WinitEventLoop(_) => "there is no display".to_owned(),
            other => other.to_string().replace('\n', " "),
        };
        anyhow!("cannot open the window: {cause}. These work without one: playtrace run, trace, check and course list (see --help)")
    })
}
