//! Notes how the window is arranged, so that it comes back as it was left.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use eframe::egui::ViewportCommand;

use super::App;
use super::kit::splits;
use crate::progress::WindowState;

/// It is saved when the student has done nothing for this long, so that typing never waits for the disk.
const IDLE_TIME: Duration = Duration::from_millis(1500);

/// The height that a title bar and a task bar take from the screen.
const DESKTOP_BARS: f32 = 80.0;

/// What has been opened and is still there.
pub struct Shelf {
    /// The main file of each of the student's projects.
    pub projects: Vec<PathBuf>,
    /// The folder or file of each course, and its title.
    pub courses: Vec<(PathBuf, String)>,
}

pub struct Memory {
    state: WindowState,
    saved: WindowState,
    /// It is kept, because a school's folders may be on a slow network.
    shelf: Option<Shelf>,
    last_input: Option<Instant>,
}

impl Memory {
    pub fn load(home: &Path, problems: &mut Vec<String>) -> Self {
        let state = WindowState::load(home, problems);
        Self { saved: state.clone(), state, shelf: None, last_input: None }
    }

    pub fn state(&self) -> &WindowState {
        &self.state
    }

    pub fn shelf(&mut self) -> &Shelf {
        self.shelf.get_or_insert_with(|| Shelf {
            projects: self.state.recent().into_iter().map(Path::to_owned).collect(),
            courses: self.state.courses().into_iter().map(|(place, title)| (place.into(), title.into())).collect(),
        })
    }

    /// To be called when files may have come or gone.
    pub fn doubt_shelf(&mut self) {
        self.shelf = None;
    }

    pub fn note_course(&mut self, place: &Path, title: &str) {
        self.doubt_shelf();
        self.state.note_course(place, title);
        self.last_input = Some(Instant::now());
    }

    pub fn note_opened(&mut self, main: &Path) {
        self.doubt_shelf();
        self.state.note_opened(main);
        self.last_input = Some(Instant::now());
    }
}

impl App {
    /// To be called in every frame.
    pub(super) fn follow_window(&mut self) {
        let size = self.context.content_rect().size() * self.context.zoom_factor();
        let (window, has_input) = self.context.input(|input| (input.viewport().clone(), !input.events.is_empty()));
        let state = &mut self.window.state;
        let before = (state.size, state.is_maximised);
        let is_too_tall =
            window.monitor_size.is_some_and(|screen| screen.y * self.context.zoom_factor() < size.y + DESKTOP_BARS);
        if before == (None, false) && is_too_tall {
            self.context.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
        if !self.manner.is_presenting() && window.fullscreen != Some(true) && window.minimized != Some(true) {
            state.is_maximised = window.maximized == Some(true);
            state.size = if state.is_maximised { state.size } else { Some(size.round().into()) };
        }
        if has_input || before != (state.size, state.is_maximised) {
            self.window.last_input = Some(Instant::now());
        }
        match self.window.last_input.map(|last| IDLE_TIME.checked_sub(last.elapsed())) {
            Some(Some(left)) => self.context.request_repaint_after(left),
            Some(None) => self.remember_window(),
            None => {}
        }
    }

    /// To be called before the open programs are left.
    pub(super) fn note_desks(&mut self) {
        for bench in self.benches.iter().filter(|bench| bench.document().can_edit()) {
            self.window.state.note_desk(bench.document().slot(), bench.desk());
        }
    }

    pub(super) fn remember_window(&mut self) {
        self.note_desks();
        let Memory { state, saved, last_input, .. } = &mut self.window;
        state.course = self.reloader.as_ref().map(|reloader| reloader.folder.to_string_lossy().into_owned());
        state.panes = splits::shares(&self.context);
        state.tab = self.screen.page().map(|_| self.tab);
        *last_input = None;
        // No work is lost if this fails, and a full disk has a strip of its own.
        if state != saved && state.save(&self.home).is_ok() {
            saved.clone_from(state);
        }
    }

    pub(super) fn restore_desk(&mut self, tab: usize) {
        if let Some(bench) = self.benches.get_mut(tab)
            && let Some(desk) = self.window.state.desk(bench.document().slot())
        {
            bench.restore(desk, &mut self.progress);
        }
    }
}
