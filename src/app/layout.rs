//! Divides the window among its panels, and hands each what it needs.

use std::sync::Arc;

use eframe::egui::{CentralPanel, Color32, Frame, Margin, Panel, Ui, UiBuilder, vec2};

use super::kit::prose::Ties;
use super::kit::splits::{Side, Split};
use super::panels::dialogs::{Outcome, Surroundings};
use super::panels::home::Home;
use super::panels::lesson::Lesson;
use super::panels::top_bar::TopBar;
use super::panels::{self, Room, Stage, alerts};
use super::state::bench::Bench;
use super::state::manner::Half;
use super::state::panes::Wish;
use super::state::stepper::Stepper;
use super::{App, Screen, leading};
use crate::archive::is_archive;
use crate::course::{Exercise, Link, Page};
use crate::text::longest_line;
use crate::views::theme::{self, Theme};

/// In a narrower window the lesson and the program take turns.
pub const WIDE: f32 = 1000.0;

/// On a projector the code has at most this share of the width, and at least so many points.
const CODE_SHARE: f32 = 0.54;
const LEAST_CODE: f32 = 330.0;
/// For a page that has no program beside it.
const WIDEST_PROSE: f32 = 760.0;

fn filled(fill: Color32) -> Frame {
    Frame::new().fill(fill)
}

impl App {
    /// The room that the longest line of the program that is being stepped needs.
    fn code_width(&self) -> f32 {
        let Some(bench) = self.benches.get(self.tab) else { return LEAST_CODE };
        let longest = bench.stepper().map_or_else(|| longest_line(bench.document().original()), Stepper::longest_line);
        (longest as f32 * theme::character_width(theme::CODE) + 80.0).max(LEAST_CODE)
    }

    /// A projector shows about 1000 points across, whatever its pixels; more if the code's lines are long.
    fn zoom(&self) -> f32 {
        let width = self.context.content_rect().width() * self.context.zoom_factor();
        let projected = (width / 1000.0).max((width / 800.0).min(1.3));
        let fitting = (width * CODE_SHARE / self.code_width()).max(width / 1280.0);
        let projected = projected.min(fitting).max(1.0);
        self.settings.zoom * if self.manner.is_presenting() { (projected * 20.0 + 0.4).floor() / 20.0 } else { 1.0 }
    }

    pub(super) fn lay_out(&mut self, ui: &mut Ui) {
        self.context.set_zoom_factor(self.zoom());
        let theme = Theme::of(ui.ctx());
        if self.manner.is_blank() && self.dialog.is_none() {
            CentralPanel::default().frame(filled(Color32::BLACK)).show(ui, |_| {});
            return;
        }
        if !self.manner.is_presenting() || self.benches.is_empty() && self.screen.page().is_none() {
            self.top(ui);
        }
        if self.benches.is_empty() {
            self.asking_column(ui);
        }
        match &self.screen {
            Screen::Home => {
                let home = Home {
                    course: &self.course,
                    results: self.progress.results(),
                    shelf: self.window.shelf(),
                    place: self.reloader.as_ref().map(|reloader| reloader.folder.as_path()),
                };
                CentralPanel::default().frame(filled(theme.backdrop)).show(ui, |ui| home.show(ui, &mut self.actions));
            }
            Screen::Class => {
                let panel = CentralPanel::default().frame(filled(theme.surface).inner_margin(16));
                panel.show(ui, |ui| self.class.show(ui, &self.course, &self.wake, &mut self.actions));
            }
            Screen::Page(page) if self.benches.is_empty() => {
                let (page, side) = (page.clone(), ((ui.available_width() - WIDEST_PROSE) / 2.0).max(0.0));
                CentralPanel::default().frame(filled(theme.surface)).show(ui, |ui| {
                    let column = UiBuilder::new().max_rect(ui.max_rect().shrink2(vec2(side, 0.0)));
                    ui.scope_builder(column, |ui| self.lesson(ui, &page, &mut None));
                });
            }
            Screen::Page(_) | Screen::Playground => self.workbench(ui),
        }
        self.show_dialog();
        self.notices.show(&self.context);
    }

    fn asking_column(&mut self, ui: &mut Ui) {
        let width = ui.available_width();
        if self.is_asking_run() {
            let (usual, range) = ((width * 0.27).clamp(260.0, 460.0), (220.0..=width * 0.5).into());
            Split { side: Side::Left, name: "asking", usual, range, frame: self.asking_frame() }
                .show(ui, |ui| self.show_asking(ui));
        }
    }

    /// It gives way to an answer, and to a game that needs the room.
    fn files_column(&mut self, ui: &mut Ui) {
        let has_room = !self.is_asking_run() && !self.manner.is_presenting() && !self.manner.is_enlarged();
        let is_wanted = |bench: &&mut Bench| {
            has_room
                && bench.panes.files.is_open
                && !bench.panes.pictures.is_spread
                && bench.project().title().is_some()
        };
        if let Some(bench) = self.benches.get_mut(self.tab).filter(is_wanted) {
            let frame = filled(Theme::of(ui.ctx()).surface).inner_margin(Margin::symmetric(6, 4));
            let range = (130.0..=ui.available_width() * 0.3).into();
            Split { side: Side::Left, name: "files", usual: 180.0, range, frame }
                .show(ui, |ui| panels::files::show(ui, bench, &mut self.actions));
        }
    }

    fn top(&mut self, ui: &mut Ui) {
        let bar = TopBar {
            follows_system: self.settings.language.is_empty(),
            place: self.screen.page().and_then(|page| Some((self.course.chapter(&page.id)?, &**page))),
            has_program: !self.benches.is_empty(),
            is_authoring: self.reloader.as_ref().is_some_and(|reloader| !is_archive(&reloader.folder)),
            front: self.manner.front(),
        };
        let frame = filled(Theme::of(ui.ctx()).surface).inner_margin(Margin::symmetric(8, 0));
        Panel::top("top").exact_size(46.0).frame(frame).show(ui, |ui| bar.show(ui, &mut self.actions));
        if let Some(reloader) = &self.reloader {
            alerts::course_faults(ui, &reloader.faults);
        }
        if let Some(cause) = self.progress.trouble() {
            alerts::unsaved(ui, cause, &mut self.actions);
        }
    }

    fn show_dialog(&mut self) {
        let Some(dialog) = &mut self.dialog else { return };
        let bench = leading(&mut self.benches, self.tab, &mut self.comparison);
        let surroundings = Surroundings { course: &self.course, results: self.progress.results(), bench };
        if let Outcome::Closed(action) = dialog.show(&self.context, surroundings) {
            self.dialog = None;
            // Someone who was typing, and has chosen nothing, goes on typing.
            if action.is_none() && self.typed_before_dialog {
                self.with_bench(|bench, _| bench.panes.editor.wishes.push(Wish::Focus));
            }
            self.actions.extend(action);
        }
    }

    fn workbench(&mut self, ui: &mut Ui) {
        let surface = filled(Theme::of(ui.ctx()).surface);
        let width = ui.available_width();
        let room = if self.comparison.is_some() { Room::Compared } else { Room::Beside };
        let frame = surface.inner_margin(Margin::symmetric(theme::PADDING, 6));
        Panel::bottom("transport").exact_size(78.0).frame(frame).show(ui, |ui| {
            if let Some(bench) = leading(&mut self.benches, self.tab, &mut self.comparison) {
                Stage::with(bench, &self.manner, room, &mut self.actions, |stage| {
                    panels::transport::show(ui, stage, self.settings.speed);
                });
            }
        });
        if let Some(comparison) = &mut self.comparison {
            let sides = |ui: &mut Ui| panels::compare::show(ui, comparison, &self.manner, &mut self.actions);
            self.pictures = CentralPanel::no_frame().show(ui, sides).inner;
            return;
        }
        if let Some(caption) = self.caption() {
            alerts::caption(ui, &caption);
        }
        let (mut pointed, mut has_lesson_column) = (None, false);
        if let Some(page) =
            self.screen.page().cloned().filter(|_| self.manner.is_presenting() && !self.manner.is_enlarged())
        {
            let frame = surface.inner_margin(Margin::symmetric(theme::PADDING, 0));
            Panel::top("title")
                .exact_size(32.0)
                .frame(frame)
                .show(ui, |ui| panels::top_bar::title(ui, &page, &self.manner, &mut self.actions));
            if self.presented(&page).is_some() {
                let panel = Panel::left(("exercise", width as i32)).resizable(true).default_size(width * 0.3);
                panel.frame(surface).show(ui, |ui| self.lesson(ui, &page, &mut pointed));
            }
        }
        if let Some(page) = self.screen.page().cloned()
            && !self.manner.is_presenting()
            && !self.manner.is_enlarged()
        {
            if width >= WIDE {
                let has_canvas = page.program.as_ref().is_some_and(|program| program.kind().has_canvas());
                let usual = (width * if has_canvas { 0.25 } else { 0.285 }).min(480.0);
                let range = (280.0..=width * 0.5).into();
                Split { side: Side::Left, name: "lesson", usual, range, frame: surface }.show(ui, |ui| {
                    let height = ui.available_height();
                    if self.is_asking_run() {
                        let (usual, range) = (height * 0.68, (height * 0.25..=height * 0.85).into());
                        Split {
                            side: Side::Bottom,
                            name: "asking-under-lesson",
                            usual,
                            range,
                            frame: self.asking_frame(),
                        }
                        .show(ui, |ui| self.show_asking(ui));
                    }
                    CentralPanel::no_frame().show(ui, |ui| self.lesson(ui, &page, &mut pointed));
                });
                has_lesson_column = true;
            } else if self.manner.front() == Half::Lesson {
                CentralPanel::default().frame(surface).show(ui, |ui| self.lesson(ui, &page, &mut pointed));
                return;
            }
        }
        if !has_lesson_column {
            self.asking_column(ui);
            self.files_column(ui);
        }
        self.program(ui, pointed.filter(|_| self.tab == 0));
    }

    fn presented<'a>(&self, page: &'a Page) -> Option<&'a Arc<Exercise>> {
        page.exercises
            .iter()
            .find(|exercise| self.manner.is_presenting() && self.manner.exercise() == Some(&exercise.id))
    }

    fn lesson(&mut self, ui: &mut Ui, page: &Arc<Page>, pointed: &mut Option<Link>) {
        let presented = self.presented(page);
        let is_beside = presented.is_some() || ui.ctx().content_rect().width() >= WIDE;
        let staged = self.staged_case().filter(|_| is_beside).map(|(id, _)| id.to_owned());
        let running = self.benches.first().filter(|_| self.tab == 0).and_then(Bench::running_line);
        let lesson = Lesson {
            page,
            results: self.progress.results(),
            cards: &mut self.cards,
            open_exercise: self.benches.iter().find_map(Bench::exercise).map(|exercise| exercise.id.as_str()),
            staged,
            sought: self.sought.take(),
            wake: &self.wake,
        };
        let ties = &mut Ties {
            course: &self.course,
            running,
            pointed,
            shows_notes: self.shows_notes && !self.manner.is_presenting(),
            actions: &mut self.actions,
        };
        match presented {
            Some(exercise) => lesson.show_only(ui, exercise, ties),
            None => lesson.show(ui, ties),
        }
    }

    fn program(&mut self, ui: &mut Ui, pointed: Option<Link>) {
        let theme = Theme::of(ui.ctx());
        let tabs = panels::tabs::Tabs::of(&self.benches, self.tab);
        let (case, code_width) = (self.staged_case().map(|(_, case)| case), self.code_width());
        let Some(bench) = self.benches.get_mut(self.tab) else { return };
        let width = ui.available_width();
        self.pictures = Stage::with(bench, &self.manner, Room::Beside, &mut self.actions, |stage| {
            stage.pointed = pointed;
            stage.case = case;
            stage.answer_tab = tabs.answer();
            stage.claim_room(ui);
            if stage.room != Room::Beside {
                let panel = CentralPanel::default().frame(filled(theme.backdrop));
                return panel.show(ui, |ui| panels::pictures::show(ui, stage)).response.rect;
            }
            let has_canvas = stage.bench.kind().has_canvas();
            let size = match stage.manner.is_presenting() && !has_canvas {
                true => width - code_width.min(width * (CODE_SHARE + 0.04)),
                false if has_canvas => (width * 0.47).max(width - 640.0),
                false => (width - code_width).clamp(width * 0.41, width * 0.44).max(width - 640.0),
            };
            let name = match (stage.manner.is_presenting(), has_canvas) {
                (true, _) => "presented-pictures",
                (false, true) => "canvas",
                (false, false) => "pictures",
            };
            let range = (width * 0.2..=width * 0.8).into();
            let pictures = Split { side: Side::Right, name, usual: size, range, frame: filled(theme.backdrop) }
                .show(ui, |ui| panels::pictures::show(ui, stage));
            CentralPanel::default().frame(filled(theme.code)).show(ui, |ui| {
                if !stage.manner.is_presenting() {
                    let frame = filled(theme.surface).inner_margin(Margin::symmetric(6, 0));
                    Panel::top("tabs").exact_size(38.0).frame(frame).show(ui, |ui| tabs.show(ui, stage));
                }
                panels::code::show(ui, stage);
            });
            pictures.response.rect
        });
    }
}
