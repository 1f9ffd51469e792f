//! Opens the window.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::path::{Path, PathBuf};

use eframe::egui::{Context, ViewportBuilder};

use super::navigate::Target;
use super::{App, failure};
use crate::archive::is_archive;
use crate::course::Course;
use crate::progress::{Settings, WindowState};
use crate::words::{Language, t};

/// Opens the window, and returns when it is closed.
pub fn open(course_folder: Option<&Path>, target: Option<&Path>, language: Option<Language>) -> anyhow::Result<()> {
    let home = crate::progress::home()?;
    language.unwrap_or_else(|| Settings::peek(&home).language()).choose();
    let left = WindowState::peek(&home);
    let (course_folder, target) = match target.filter(|target| is_archive(target)) {
        Some(packed) => (Some(packed), None),
        None => (course_folder, target),
    };
    let create = prepare(home.clone(), &left, course_folder, target)?;
    show(&left, |context| {
        failure::forget(&home);
        Box::new(create(context))
    })
    .inspect_err(|error| failure::tell(&error.to_string(), &home))
}

/// A wrong course or target is refused here, before there is a window. When neither is named, the
/// course that was open last time loads while the window opens.
pub(super) fn prepare(
    home: PathBuf,
    left: &WindowState,
    folder: Option<&Path>,
    target: Option<&Path>,
) -> anyhow::Result<impl FnOnce(&Context) -> App + use<>> {
    let course = folder.or(target).map(|_| Course::open(folder)).transpose()?;
    let target = course.as_ref().zip(target).map(|(course, target)| Target::find(course, target)).transpose()?;
    let last = left.course.as_ref().filter(|_| course.is_none()).map(PathBuf::from);
    let folder = folder.map(Path::to_owned).or(last);
    let wanted = folder.clone();
    let loading = std::thread::spawn(move || course.map_or_else(|| Course::open(wanted.as_deref()), Ok));
    Ok(move |context: &Context| {
        let course = loading.join().unwrap_or_else(|panic| resume_unwind(panic));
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
    let mut has_opened = false;
    let create = Box::new(|setup: &eframe::CreationContext| {
        has_opened = true;
        Ok(create(&setup.egui_ctx))
    });
    // The libraries panic if the desktop lacks one of its own, or if no graphics mode will do.
    let advice = match catch_unwind(AssertUnwindSafe(|| eframe::run_native("Playtrace", options, create))) {
        Ok(Ok(())) => return Ok(()),
        Err(panic) if has_opened => resume_unwind(panic),
        Ok(Err(eframe::Error::WinitEventLoop(_))) => t!("start-no-display"),
        Ok(Err(error)) => t!("start-no-graphics", cause = error.to_string().replace('\n', " ")),
        Err(panic) => t!("start-no-graphics", cause = panic.downcast_ref::<String>().map_or("?", |text| text.trim())),
    };
    anyhow::bail!(advice)
}
