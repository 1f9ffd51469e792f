//! Students by exercises, with their totals. The names and the titles stay in sight while it scrolls.

use std::ops::Range;

use eframe::egui::epaint::TextShape;
use eframe::egui::{
    Align2, Color32, CursorIcon, FontId, Id, Pos2, Rect, Response, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, pos2,
    vec2,
};

use crate::app::command::Action;
use crate::app::kit::{prose, widgets};
use crate::app::panels::feedback;
use crate::class::{Class, Student, Total};
use crate::text::shorten;
use crate::views::theme::{self, Theme};
use crate::words::t;

const CELL: f32 = 26.0;
const NAMES: f32 = 165.0;
const COUNT: f32 = 34.0;
/// Room for the names and four counts; and for the titles and a row of totals.
const MARGIN: Vec2 = vec2(NAMES + 4.0 * COUNT + 8.0, 156.0);

#[derive(Clone)]
enum Column<'a> {
    /// It comes before its exercises, with the number that are passed.
    Chapter(&'a str, Range<usize>),
    Exercise(usize),
}

struct Map<'a> {
    class: &'a Class,
    columns: Vec<Column<'a>>,
    id: Id,
    /// Where the first cell is, scrolled as it may be.
    origin: Pos2,
    /// What is in sight, and the part of that where the cells are.
    sight: Rect,
    body: Rect,
    theme: &'static Theme,
}

/// Gives the exercise whose total was clicked.
pub fn show(ui: &mut Ui, class: &Class, chosen: Option<usize>, actions: &mut Vec<Action>) -> Option<usize> {
    let mut columns = Vec::new();
    for (title, range) in &class.chapters {
        columns.push(Column::Chapter(title, range.clone()));
        columns.extend(class.answered(range.clone()).map(Column::Exercise));
    }
    let shown = ScrollArea::both().auto_shrink(false).show_viewport(ui, |ui, viewport| {
        let (id, area) =
            ui.allocate_space(MARGIN + vec2(columns.len() as f32 + 4.0, class.students.len() as f32) * CELL);
        let sight = viewport.translate(area.min.to_vec2());
        let body = Rect::from_min_max(sight.min + MARGIN, sight.max);
        let map = Map { class, columns, id, origin: area.min + MARGIN, sight, body, theme: Theme::of(ui.ctx()) };
        for (row, student) in class.students.iter().enumerate() {
            if body.y_range().intersects(map.cell(row, 0).y_range()) {
                map.student(ui, row, student, actions);
            }
        }
        map.headings(ui, chosen)
    });
    shown.inner
}

impl Map<'_> {
    fn cell(&self, row: usize, column: usize) -> Rect {
        Rect::from_min_size(self.origin + vec2(column as f32, row as f32) * CELL, Vec2::splat(CELL - 3.0))
    }

    fn sense(&self, ui: &Ui, rect: Rect, key: (usize, usize), role: Role, name: &str) -> Response {
        let response =
            ui.interact(rect, self.id.with(key), if role == Role::Button { Sense::click() } else { Sense::hover() });
        response.widget_info(|| WidgetInfo::labeled(role, true, name));
        widgets::focus_ring(ui, &response);
        if role == Role::Button { response.on_hover_cursor(CursorIcon::PointingHand) } else { response }
    }

    /// A name and its counts, at the left of a row.
    fn totals(&self, ui: &Ui, rect: Rect, clip: Rect, name: (&str, FontId, Color32), total: Option<Total>) {
        let painter = ui.painter().with_clip_rect(clip);
        let mut job = eframe::egui::text::LayoutJob::simple_singleline(name.0.to_owned(), name.1, name.2);
        job.wrap = eframe::egui::text::TextWrapping::truncate_at_width(NAMES - 4.0);
        let text = painter.layout_job(job);
        painter.galley(rect.left_center() - vec2(0.0, text.size().y / 2.0), text, name.2);
        let Some(total) = total else {
            painter.text(
                rect.left_center() + vec2(NAMES + 6.0, 0.0),
                Align2::LEFT_CENTER,
                t!("class-missing"),
                theme::regular(theme::SMALL),
                self.theme.bad.ink,
            );
            return;
        };
        for (index, count) in total.counts().into_iter().enumerate() {
            let (font, colour) = if index == 0 {
                (theme::bold(13.0), self.theme.text)
            } else {
                (theme::regular(13.0), self.theme.muted)
            };
            let at = rect.left_center() + vec2(NAMES + (index as f32 + 0.5) * COUNT, 0.0);
            painter.text(at, Align2::CENTER_CENTER, count, font, colour);
        }
    }

    fn student(&self, ui: &Ui, row: usize, student: &Student, actions: &mut Vec<Action>) {
        let (theme, total) = (self.theme, student.total(self.class.all()));
        let left = Rect::from_x_y_ranges(self.sight.left()..=self.body.left(), self.cell(row, 0).y_range());
        let clip = self.sight.with_min_y(self.body.top());
        let name = (
            student.name.as_str(),
            theme::regular(theme::NORMAL),
            if student.is_missing { theme.muted } else { theme.text },
        );
        self.totals(ui, left, clip, name, Some(total).filter(|_| !student.is_missing));
        let label =
            format!("{}: {}", student.name, if student.is_missing { t!("class-missing") } else { in_words(total) });
        self.sense(ui, left.intersect(clip), (row, usize::MAX), Role::Label, &label).on_hover_text(label);

        let painter = ui.painter().with_clip_rect(self.body);
        for (at, column) in self.columns.iter().enumerate().filter(|(at, _)| self.body.intersects(self.cell(row, *at)))
        {
            let rect = self.cell(row, at);
            let column = match column {
                Column::Chapter(..) if student.is_missing => continue,
                Column::Chapter(_, range) => {
                    painter.text(
                        rect.center(),
                        Align2::CENTER_CENTER,
                        student.total(range.clone()).passed,
                        theme::bold(theme::SMALL),
                        theme.muted,
                    );
                    continue;
                }
                Column::Exercise(column) => *column,
            };
            let (exercise, record) = (&self.class.exercises[column], student.records[column]);
            let Some(mark) = &student.marks[column] else {
                painter.rect_filled(rect, 5, theme.backdrop);
                continue;
            };
            let (icon, tone) = feedback::sign(&mark.verdict, theme);
            painter.rect_filled(rect, 5, tone.wash);
            icon.paint(&painter, rect.shrink(4.0), tone.ink);
            let had_help = record.hints > 0 || record.used_solution;
            if had_help {
                painter.circle_filled(rect.right_top() + vec2(-3.0, 3.0), 3.0, theme.accent.ink);
            }
            let label = format!("{}, {}: {}", student.name, exercise.title, mark.verdict.word());
            let response = self.sense(ui, rect.intersect(self.body), (row, at), Role::Button, &label);
            if response.clicked() {
                actions.push(Action::Answer {
                    student: Some(student.name.clone()),
                    exercise: exercise.clone(),
                    mark: Box::new(mark.clone()),
                });
            }
            response.on_hover_ui(|ui| {
                widgets::heading(ui, &label, theme::NORMAL);
                if exercise.code().is_none() {
                    prose::listing(ui, &shorten(mark.as_given(exercise), 300), false);
                }
                prose::message(ui, &shorten(&mark.verdict.message(exercise), 500));
                if had_help {
                    widgets::muted(
                        ui,
                        t!("class-help-used", hints = record.hints, solutions = usize::from(record.used_solution)),
                    );
                }
            });
        }
    }

    fn headings(&self, ui: &Ui, chosen: Option<usize>) -> Option<usize> {
        let theme = self.theme;
        let row = Rect::from_x_y_ranges(self.sight.x_range(), self.body.top() - CELL - 3.0..=self.body.top() - 6.0);
        let slanted = |x: f32, title: &str, font, colour| {
            let title = ui.painter().layout_no_wrap(shorten(title, 23), font, colour);
            ui.painter().add(TextShape::new(pos2(x - 9.0, row.top() - 11.0), title, colour).with_angle(-0.9));
        };
        for (index, title) in Total::headings().iter().enumerate() {
            slanted(
                row.left() + NAMES + (index as f32 + 0.5) * COUNT,
                title,
                theme::regular(theme::SMALL),
                theme.muted,
            );
        }
        self.totals(
            ui,
            row,
            self.sight,
            (&t!("class-together"), theme::bold(theme::NORMAL), theme.text),
            Some(self.class.total(self.class.all())),
        );
        ui.painter().hline(self.sight.x_range(), self.body.top() - 3.0, theme.line());

        let mut clicked = None;
        for (at, column) in self.columns.iter().enumerate() {
            let rect = Rect::from_x_y_ranges(self.cell(0, at).x_range(), row.y_range());
            if !self.body.x_range().contains(rect.center().x) {
                continue;
            }
            let (title, range, exercise) = match column {
                Column::Chapter(title, range) => (*title, range.clone(), None),
                Column::Exercise(column) => {
                    (self.class.exercises[*column].title.as_str(), *column..column + 1, Some(*column))
                }
            };
            let (total, is_chosen) = (self.class.total(range), exercise.is_some() && exercise == chosen);
            let label = format!("{title}: {}", in_words(total));
            let response = self.sense(
                ui,
                rect,
                (usize::MAX, at),
                if exercise.is_some() { Role::Button } else { Role::Label },
                &label,
            );
            let (fill, ink) = match exercise {
                None => (Color32::TRANSPARENT, theme.text),
                Some(_) if is_chosen => (theme.accent.ink, theme.on_ink),
                Some(_) => (theme.accent.wash, theme.accent.ink),
            };
            ui.painter().rect_filled(rect, 5, fill);
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, total.passed, theme::bold(theme::SMALL), ink);
            match exercise.is_none() || is_chosen {
                true => slanted(rect.center().x, title, theme::bold(theme::SMALL), theme.text),
                false => slanted(rect.center().x, title, theme::regular(theme::SMALL), theme.muted),
            }
            clicked = clicked.or(exercise.filter(|_| response.clicked()));
            response.on_hover_text(label);
        }
        clicked
    }
}

pub fn in_words(Total { passed, answered, hints, solutions }: Total) -> String {
    t!("class-total", passed = passed, answered = answered, hints = hints, solutions = solutions)
}
