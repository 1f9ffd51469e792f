//! A class's results: a map of students by exercises, and beside it what deserves a look.

mod findings;
mod map;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{Align, Frame, Layout, Margin, Panel, Popup, ScrollArea, Ui};

use self::findings::Findings;
use crate::app::command::Command::Choose;
use crate::app::command::{Action, Errand};
use crate::app::kit::icons::Icon;
use crate::app::kit::prose;
use crate::app::kit::widgets::{self, Button, Weight};
use crate::app::state::task::{Task, Wake};
use crate::class::{Class, Mark, Separator, Source};
use crate::course::{Course, Exercise};
use crate::views::theme::{self, Theme};
use crate::words::t;

#[derive(Default)]
pub struct ClassRoom {
    source: Source,
    grading: Option<Task<anyhow::Result<Class>>>,
    graded: Option<(Class, Findings)>,
    fault: Option<String>,
    pub separator: Separator,
}

impl ClassRoom {
    pub fn grade(&mut self, work: &Path, course: &Arc<Course>, wake: &Wake) {
        *self = Self { source: Source { work: work.to_owned(), ..Source::default() }, ..Self::default() };
        self.start(course, Vec::new(), wake);
    }

    pub fn use_list(&mut self, list: &Path, course: &Arc<Course>, wake: &Wake) {
        self.source.list = Some(list.to_owned());
        self.start(course, self.graded().map(Class::known).unwrap_or_default(), wake);
    }

    /// It is the teacher's own, should it lie among the students' work.
    pub fn ignore(&mut self, path: PathBuf) {
        self.source.ignored.push(path);
    }

    fn start(&mut self, course: &Arc<Course>, known: Vec<(Arc<Exercise>, Mark)>, wake: &Wake) {
        let (course, source) = (course.clone(), self.source.clone());
        self.fault = None;
        self.grading = Some(Task::start(wake, move |watch| Class::grade_reusing(&course, &source, &known, watch)));
    }

    /// `new` is `old` in another language. Marks that were given by an earlier version of it keep that version's words.
    pub fn reword(&mut self, old: &Course, new: &Course) {
        let is_current = |class: &Class| class.exercises.iter().zip(old.exercises()).all(|(a, b)| Arc::ptr_eq(a, b));
        if let Some((class, _)) = self.graded.as_mut().filter(|(class, _)| is_current(class)) {
            class.name_after(new);
        }
    }

    pub fn source(&self) -> &Path {
        &self.source.work
    }

    pub fn graded(&self) -> Option<&Class> {
        self.graded.as_ref().map(|(class, _)| class)
    }

    pub fn show(&mut self, ui: &mut Ui, course: &Arc<Course>, wake: &Wake, actions: &mut Vec<Action>) {
        let theme = Theme::of(ui.ctx());
        match Task::finish(&mut self.grading) {
            Some(Ok(class)) => {
                let findings = Findings::of(&class);
                self.graded = Some((class, findings));
            }
            Some(Err(error)) => (self.fault, self.source.list) = (Some(format!("{error:#}")), None),
            None => {}
        }
        ui.horizontal(|ui| {
            widgets::heading(ui, &t!("class"), theme::TITLE);
            if self.graded.is_some() && self.grading.is_none() {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.tools(ui, course, wake, actions));
            }
        });
        if let Some(fault) = &self.fault {
            ScrollArea::vertical()
                .max_height(200.0)
                .show(ui, |ui| widgets::callout(ui, theme.bad, |ui| ui.label(fault)));
        }
        if let Some((done, total)) = self.grading.as_ref().map(|task| task.watch.progress()) {
            widgets::muted(ui, t!("class-checking", done = done, total = total));
            widgets::bar(ui, 400.0, &[(done as f32 / total.max(1) as f32, theme.accent.ink)], &t!("card-checking"));
            if Button::new(t!("cancel")).show(ui).clicked() {
                self.grading = None;
            }
            ui.ctx().request_repaint_after_secs(0.1);
        } else if let Some((class, findings)) = &mut self.graded {
            let frame = Frame::new().inner_margin(Margin { left: theme::PADDING, ..Margin::ZERO });
            let panel = Panel::right("findings").exact_size((ui.available_width() * 0.33).min(420.0)).frame(frame);
            panel.show(ui, |ui| findings.show(ui, class, actions));
            widgets::muted(ui, crate::words::sentences([class.summary(), t!("class-help")]));
            if let Some(column) = map::show(ui, class, findings.column(), actions) {
                findings.choose(column);
            }
        } else {
            prose::message(ui, &t!("class-invitation", course = course.title.as_str()));
            ui.horizontal(|ui| {
                Button::new(t!("class-choose-folder")).icon(Icon::FOLDER).does(
                    Choose(Errand::CheckClass).into(),
                    ui,
                    actions,
                );
                Button::new(t!("class-choose-zip")).icon(Icon::FILE).does(
                    Choose(Errand::CheckZippedClass).into(),
                    ui,
                    actions,
                );
            });
        }
    }

    fn tools(&mut self, ui: &mut Ui, course: &Arc<Course>, wake: &Wake, actions: &mut Vec<Action>) {
        Popup::menu(&Button::new(t!("class-save")).weight(Weight::Primary).show(ui)).show(|ui| {
            for (label, separator) in
                [(t!("class-with-commas"), Separator::Comma), (t!("class-with-semicolons"), Separator::Semicolon)]
            {
                if ui.button(label).clicked() {
                    self.separator = separator;
                    actions.push(Choose(Errand::SaveResults).into());
                }
            }
        });
        Button::new(t!("class-list")).does(Choose(Errand::ClassList).into(), ui, actions);
        if Button::new(t!("class-again")).weight(Weight::Quiet).show(ui).clicked() {
            self.start(course, Vec::new(), wake);
        }
        if Button::new(t!("class-another")).weight(Weight::Quiet).show(ui).clicked() {
            *self = Self::default();
        }
    }
}
