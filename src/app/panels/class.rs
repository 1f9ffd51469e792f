//! A class's results as a map of students by exercises, with the commonest mistakes.

use std::path::Path;
use std::sync::Arc;

use eframe::egui::epaint::TextShape;
use eframe::egui::{Align2, CursorIcon, Frame, Panel, Rect, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::app::command::Action;
use crate::app::kit::icons::Icon;
use crate::app::kit::prose;
use crate::app::kit::widgets::{self, Button};
use crate::app::state::task::{Task, Wake};
use crate::check::{self, Class, Mark};
use crate::course::{Body, Course, Exercise};
use crate::protocol::Judgement;
use crate::text::shorten;
use crate::views::theme::{self, Theme};
use crate::words::t;

const CELL: f32 = 26.0;
/// Room for the students' names and the exercises' titles.
const MARGIN: Vec2 = vec2(170.0, 130.0);
const MISTAKES_SHOWN: usize = 12;

#[derive(Default)]
pub struct ClassRoom {
    grading: Option<Task<anyhow::Result<Class>>>,
    graded: Option<anyhow::Result<Class>>,
}

impl ClassRoom {
    pub fn grade(&mut self, course: &Arc<Course>, folder: &Path, wake: &Wake) {
        let (course, folder) = (course.clone(), folder.to_owned());
        *self =
            Self { grading: Some(Task::start(wake, move |watch| Class::grade(&course, &folder, watch))), graded: None };
    }

    pub fn show(&mut self, ui: &mut Ui, actions: &mut Vec<Action>) {
        let theme = Theme::of(ui.ctx());
        self.graded = Task::finish(&mut self.grading).or(self.graded.take());
        widgets::heading(ui, &t!("class"), theme::TITLE);
        if let Some((done, total)) = self.grading.as_ref().map(|task| task.watch.progress()) {
            widgets::muted(ui, t!("class-checking", done = done, total = total));
            widgets::bar(ui, 400.0, &[(done as f32 / total.max(1) as f32, theme.accent.ink)], &t!("card-checking"));
            if Button::new(t!("cancel")).show(ui).clicked() {
                self.grading = None;
                actions.push(crate::app::command::Command::Home.into());
            }
            ui.ctx().request_repaint_after_secs(0.1);
        }
        match &self.graded {
            Some(Ok(class)) => {
                Panel::right("mistakes")
                    .exact_size((ui.available_width() * 0.3).min(380.0))
                    .frame(Frame::new().inner_margin(theme::PADDING))
                    .show(ui, |ui| mistakes(ui, class));
                widgets::muted(ui, t!("class-help"));
                ScrollArea::both().auto_shrink(false).show(ui, |ui| map(ui, class, actions));
            }
            Some(Err(error)) => widgets::callout(ui, theme.bad, |ui| prose::message(ui, &format!("{error:#}"))),
            None => {}
        }
    }
}

fn mistakes(ui: &mut Ui, class: &Class) {
    widgets::heading(ui, &t!("class-mistakes"), theme::HEADING);
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for (exercise, message, count) in class.common_mistakes().into_iter().take(MISTAKES_SHOWN) {
            ui.add_space(theme::GAP);
            widgets::heading(ui, &t!("class-mistake", title = exercise.title.as_str(), count = count), theme::NORMAL);
            prose::message(ui, message);
        }
    });
}

fn map(ui: &mut Ui, class: &Class, actions: &mut Vec<Action>) {
    let theme = Theme::of(ui.ctx());
    let is_answered = |&column: &usize| class.students.iter().any(|(_, marks)| marks[column].is_some());
    let columns: Vec<_> = (0..class.exercises.len()).filter(is_answered).collect();
    let (id, area) = ui.allocate_space(MARGIN + vec2(columns.len() as f32 + 4.0, class.students.len() as f32) * CELL);
    let place = |row: usize, column: usize| {
        Rect::from_min_size(area.min + MARGIN + vec2(column as f32, row as f32) * CELL, Vec2::splat(CELL - 3.0))
    };
    for (at, &column) in columns.iter().enumerate() {
        let title = ui.painter().layout_no_wrap(
            shorten(&class.exercises[column].title, 24),
            theme::regular(theme::SMALL),
            theme.muted,
        );
        ui.painter()
            .add(TextShape::new(place(0, at).left_top() + vec2(2.0, -12.0), title, theme.muted).with_angle(-0.9));
    }
    for (row, (name, marks)) in class
        .students
        .iter()
        .enumerate()
        .filter(|(row, _)| ui.clip_rect().y_range().intersects(place(*row, 0).y_range()))
    {
        ui.painter().text(
            place(row, 0).left_center() - vec2(theme::GAP, 0.0),
            Align2::RIGHT_CENTER,
            shorten(name, 22),
            theme::regular(theme::NORMAL),
            theme.text,
        );
        for (at, &column) in columns.iter().enumerate() {
            let (rect, exercise) = (place(row, at), &class.exercises[column]);
            let Some(mark) = &marks[column] else {
                ui.painter().rect_filled(rect, 5, theme.backdrop);
                continue;
            };
            let (icon, tone, word) = match mark.verdict.judgement() {
                Judgement::Passed => (Icon::TICK, theme.good, t!("verdict-passed")),
                Judgement::Timeout => (Icon::WARNING, theme.write, t!("verdict-timeout")),
                Judgement::Failed | Judgement::Broken => (Icon::CLOSE, theme.bad, t!("verdict-failed")),
            };
            ui.painter().rect_filled(rect, 5, tone.wash);
            icon.paint(ui.painter(), rect.shrink(4.0), tone.ink);
            let response =
                ui.interact(rect, id.with((row, column)), Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
            let label = || format!("{name}, {}: {word}", exercise.title);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, label()));
            widgets::focus_ring(ui, &response);
            if response.clicked() {
                actions.extend(open(name, exercise, mark));
            }
            response.on_hover_ui(|ui| {
                widgets::heading(ui, &label(), theme::NORMAL);
                if exercise.code().is_none() {
                    prose::listing(ui, &shorten(as_given(exercise, &mark.answer), 300), false);
                }
                prose::message(ui, &shorten(&mark.verdict.message(exercise), 500));
            });
        }
    }
}

/// A choice is stored by its id, but shown by its wording.
fn as_given<'a>(exercise: &'a Exercise, answer: &'a str) -> &'a str {
    match &exercise.body {
        Body::Choice(options) => check::chosen(options, answer).map_or(answer, |index| &options[index].text),
        _ => answer,
    }
}

/// A student's code, on the case that decided its verdict.
fn open(student: &str, exercise: &Exercise, mark: &Mark) -> Option<Action> {
    let code = exercise.code()?;
    let source = mark.verdict.definitions.as_ref().filter(|_| code.function.is_some()).unwrap_or(&mark.answer);
    let plan = code.plan_for(source, &mark.verdict.case.clone().unwrap_or_default());
    Some(Action::Show { title: student.to_owned(), plan: Box::new(plan), views: exercise.views.clone() })
}
