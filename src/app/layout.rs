//! Divides the window among its panels.

use eframe::egui::{CentralPanel, Color32, Frame, Margin, Panel, Ui};

use super::panels::{self, Stage};
use super::state::bench::Bench;
use super::{App, Screen};
use crate::course::Link;
use crate::views::theme::{self, Theme};

/// In a narrower window the lesson and the program take turns.
pub const WIDE: f32 = 1000.0;

impl App {
    /// A projector shows about this many points across, whatever its pixels.
    fn zoom(&self) -> f32 {
        let width = self.context.content_rect().width() * self.context.zoom_factor();
        let projected = (width / 1000.0).max((width / 800.0).min(1.3));
        self.settings.zoom * if self.presenting.is_some() { (projected * 20.0).round() / 20.0 } else { 1.0 }
    }

    pub(super) fn lay_out(&mut self, ui: &mut Ui) {
        self.context.set_zoom_factor(self.zoom());
        let theme = Theme::of(ui.ctx());
        let plain = |fill| Frame::new().fill(fill);
        if self.presenting.as_ref().is_some_and(|presenting| presenting.blank) {
            CentralPanel::default().frame(plain(Color32::BLACK)).show(ui, |_| {});
            return;
        }
        if self.presenting.is_none() || self.benches.is_empty() {
            Panel::top("top")
                .exact_size(46.0)
                .frame(plain(theme.surface).inner_margin(Margin::symmetric(8, 0)))
                .show(ui, |ui| self.top_bar(ui));
            self.course_faults(ui);
        }
        match &self.screen {
            Screen::Home => drop(CentralPanel::default().frame(plain(theme.backdrop)).show(ui, |ui| self.home(ui))),
            Screen::Class => drop(
                CentralPanel::default()
                    .frame(plain(theme.surface).inner_margin(16))
                    .show(ui, |ui| self.class.show(ui, &mut self.actions)),
            ),
            Screen::Page(_) | Screen::Playground => self.workbench(ui),
        }
        self.show_dialog();
        self.notices.show(&self.context);
    }

    fn workbench(&mut self, ui: &mut Ui) {
        let theme = Theme::of(ui.ctx());
        let width = ui.available_width();
        let mut pointed = None;
        let (speed, asking) = (self.settings.speed, self.asking);
        let mut actions = Vec::new();
        Panel::bottom("transport")
            .exact_size(78.0)
            .frame(Frame::new().fill(theme.surface).inner_margin(Margin::symmetric(theme::PADDING, 6)))
            .show(ui, |ui| {
                let is_compared = self.comparison.is_some();
                self.bench()
                    .into_iter()
                    .for_each(|bench| panels::transport::show(ui, bench, speed, asking, is_compared, &mut actions));
            });
        self.actions.extend(actions);

        if let Screen::Page(page) = &self.screen
            && self.presenting.is_none()
            && self.comparison.is_none()
            && !self.enlarged
        {
            let (page, is_sketch, frame) =
                (page.clone(), page.program.kind().has_canvas(), Frame::new().fill(theme.surface));
            if width >= WIDE {
                // The id changes with the window's size, so that the columns start afresh from their shares.
                let panel = Panel::left(("lesson", width as i32, is_sketch))
                    .resizable(true)
                    .default_size((width * if is_sketch { 0.25 } else { 0.285 }).min(480.0))
                    .size_range(280.0..=width * 0.5);
                panel.frame(frame).show(ui, |ui| self.lesson(ui, &page, &mut pointed));
            } else if !self.program_in_front {
                CentralPanel::default().frame(frame).show(ui, |ui| self.lesson(ui, &page, &mut pointed));
                return;
            }
        }
        if self.comparison.is_some() {
            CentralPanel::no_frame().show(ui, |ui| self.compare_sides(ui));
        } else {
            self.program(ui, pointed.filter(|_| self.tab == 0));
        }
    }

    fn program(&mut self, ui: &mut Ui, pointed: Option<Link>) {
        let theme = Theme::of(ui.ctx());
        let tabs: Vec<_> = self.benches.iter().map(panels::tabs::Tab::of).collect();
        let answer_tab = self.benches.iter().position(|bench| bench.exercise.is_some());
        let Some(bench) = self.benches.get_mut(self.tab) else { return };
        let run = bench.stepper.as_ref().map(|stepper| stepper.run.clone());
        let shared = run.as_ref().map(|run| run.lock());
        let mut stage = Stage::new(bench, shared.as_deref(), &mut self.actions);
        (stage.pointed, stage.asking, stage.presenting, stage.enlarged) =
            (pointed, self.asking, self.presenting.is_some(), self.enlarged);
        (stage.has_keyboard, stage.answer_tab) = (self.dialog.is_none(), answer_tab);

        let (width, backdrop) = (ui.available_width(), Frame::new().fill(theme.backdrop));
        // While a wide game is being played it borrows the code's room.
        let canvas_width =
            shared.as_ref().and_then(|shared| shared.recording.canvas.size).map_or(0.0, |(width, _)| width as f32);
        stage.spread = stage.is_live() && canvas_width > width * 0.55;
        if self.enlarged || stage.spread {
            self.pictures = CentralPanel::default()
                .frame(backdrop)
                .show(ui, |ui| panels::pictures::show(ui, &mut stage))
                .response
                .rect;
        } else {
            let is_sketch = stage.bench.plan.program.kind().has_canvas();
            let share = if is_sketch { 0.47 } else { 0.44 };
            let panel = Panel::right(("pictures", width as i32, is_sketch))
                .resizable(true)
                .default_size((width * share).max(width - 640.0))
                .size_range(width * 0.2..=width * 0.8);
            self.pictures = panel.frame(backdrop).show(ui, |ui| panels::pictures::show(ui, &mut stage)).response.rect;
            CentralPanel::default().frame(Frame::new().fill(theme.code)).show(ui, |ui| {
                if !stage.presenting {
                    Panel::top("tabs")
                        .exact_size(38.0)
                        .frame(Frame::new().fill(theme.surface).inner_margin(Margin::symmetric(6, 0)))
                        .show(ui, |ui| panels::tabs::show(ui, &tabs, self.tab, &mut stage));
                }
                panels::code::show(ui, &mut stage);
            });
        }
    }

    fn compare_sides(&mut self, ui: &mut Ui) {
        let theme = Theme::of(ui.ctx());
        let Some(comparison) = &mut self.comparison else { return };
        Panel::top("comparing")
            .exact_size(42.0)
            .frame(Frame::new().fill(theme.surface).inner_margin(Margin::symmetric(theme::PADDING, 0)))
            .show(ui, |ui| panels::compare::bar(ui, comparison, &mut self.actions));
        if comparison.is_searching() {
            CentralPanel::default().frame(Frame::new().fill(theme.backdrop)).show(ui, |_| {});
            return;
        }
        self.pictures = ui.max_rect();
        let leader = &mut comparison.leader;
        let mut side = |ui: &mut Ui, index: usize, bench: &mut Bench| {
            if ui.ui_contains_pointer() && ui.input(|input| input.pointer.any_pressed()) {
                *leader = index;
            }
            ui.push_id(index, |ui| panels::compare::side(ui, bench, *leader == index, &mut self.actions));
        };
        let ([left, right], frame) = (&mut comparison.sides, Frame::new().fill(theme.code));
        Panel::left("first").exact_size(ui.available_width() / 2.0).frame(frame).show(ui, |ui| side(ui, 0, left));
        CentralPanel::default().frame(frame).show(ui, |ui| side(ui, 1, right));
    }
}
