//! Opens the window.

use std::path::{Path, PathBuf};

use anyhow::anyhow;
use eframe::egui::{Context, ViewportBuilder};

use super::App;
use super::navigate::Target;
use crate::course::Course;
use crate::progress::WindowState;

/// Opens the window, and returns when it is closed.
pub fn open(course_folder: Option<&Path>, target: Option<&Path>) -> anyhow::Result<()> {
    let home = crate::progress::home()?;
    let left = WindowState::peek(&home);
    let create = prepare(home, course_folder, target)?;
    show(&left, |context| Box::new(create(context)))
}

/// A wrong course or target is refused here, before there is a window. When neither is named, the
/// course that was open last time loads while the window opens.
pub(super) fn prepare(
    home: PathBuf,
    folder: Option<&Path>,
    target: Option<&Path>,
) -> anyhow::Result<impl FnOnce(&Context) -> App> {
    let course = folder.or(target).map(|_| Course::open(folder)).transpose()?;
    let target = course.as_ref().zip(target).map(|(course, target)| Target::find(course, target)).transpose()?;
    let last = WindowState::peek(&home).course.filter(|_| course.is_none()).map(PathBuf::from);
    let folder = folder.map(Path::to_owned).or(last);
    let wanted = folder.clone();
    let loading = std::thread::spawn(move || course.map_or_else(|| Course::open(wanted.as_deref()), Ok));
    Ok(move |context: &Context| {
        let course = loading.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        let mut app = match course {
            Ok(course) => App::new(context, home, course, folder.as_deref()),
            Err(error) => {
                let mut app = App::new(context, home, Course::built_in(), None);
                app.notices.warn_of(Err(error));
                app
            }
        };
        match target {
            Some(target) => app.open(target),
            None => app.return_to_place(),
        }
        app
    })
}

pub(super) fn show(left: &WindowState, create: impl FnOnce(&Context) -> Box<dyn eframe::App>) -> anyhow::Result<()> {
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../assets/icon.png"))?;
    let is_sound = |size: &[f32; 2]| size.iter().all(|side| (400.0..10_000.0).contains(side));
    let viewport = ViewportBuilder::default()
        .with_app_id("playtrace")
        .with_icon(icon)
        .with_inner_size(left.size.filter(is_sound).unwrap_or([1280.0, 720.0]))
        .with_maximized(left.is_maximised)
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
