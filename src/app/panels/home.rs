//! The first screen: the chapters, each with its picture and the student's progress, and the student's projects.

use std::path::Path;

use eframe::egui::epaint::RectShape;
use eframe::egui::{
    self, Color32, CornerRadius, CursorIcon, Frame, Id, Label, Margin, Rect, RichText, Role, ScrollArea, Sense, Stroke,
    StrokeKind, TextureHandle, Ui, UiBuilder, WidgetInfo, pos2, vec2,
};

use crate::app::command::{Action, Command, Errand};
use crate::app::kit::icons::Icon;
use crate::app::kit::prose;
use crate::app::kit::widgets::{self, Button, Weight};
use crate::app::memory::Shelf;
use crate::course::{Chapter, Course};
use crate::progress::{Results, Status};
use crate::project::ProjectFolder;
use crate::text::shorten;
use crate::views::theme::{self, Theme};
use crate::words::t;

const WIDEST: f32 = 1080.0;
const NARROWEST_CARD: f32 = 280.0;
const MOST_RECENT: usize = 6;
const SPACING: f32 = 18.0;
/// Of a card's words, without its summary.
const TEXT_HEIGHT: f32 = 86.0;
const MARGIN: i8 = 14;

/// The first page with something left to do.
fn next_in(chapter: &Chapter, results: &Results) -> Option<String> {
    let is_finished = |page: &&std::sync::Arc<crate::course::Page>| {
        results.pages.contains(&page.id)
            && page.exercises.iter().all(|exercise| results.status(&exercise.id) == Status::Done)
    };
    chapter.pages.iter().find(|page| !is_finished(page)).map(|page| page.id.clone())
}

pub struct Home<'a> {
    pub course: &'a Course,
    pub results: &'a Results,
    pub shelf: &'a Shelf,
    /// The folder or file of this course, unless it is the built-in one.
    pub place: Option<&'a Path>,
}

impl Home<'_> {
    pub fn show(&self, ui: &mut Ui, actions: &mut Vec<Action>) {
        let Self { course, results, .. } = *self;
        let side = ((ui.available_width() - WIDEST) / 2.0).max(20.0);
        let contents = |ui: &mut Ui| {
            ui.add_space(SPACING);
            widgets::heading(ui, &course.title, 28.0);
            let start = ui.horizontal_wrapped(|ui| start_button(ui, course, results, actions)).inner;
            ui.horizontal_wrapped(|ui| {
                self.other_courses(ui, actions);
                self.projects(ui, actions);
            });
            ui.add_space(theme::GAP);
            let chapter = chapters(ui, course, results);
            let exercise = worth_redoing(ui, course, results);
            actions.extend(start.or(chapter).or(exercise).map(Action::Open));
        };
        let centred = |ui: &mut Ui| {
            let area = ui.max_rect().shrink2(vec2(side, 0.0));
            ui.scope_builder(UiBuilder::new().max_rect(area), contents);
        };
        ScrollArea::vertical().auto_shrink(false).show(ui, centred);
    }

    fn projects(&self, ui: &mut Ui, actions: &mut Vec<Action>) {
        let quiet = |name, icon| Button::new(name).icon(icon).weight(Weight::Quiet);
        for main in self.shelf.projects.iter().take(MOST_RECENT) {
            let button = Button::new(shorten(&ProjectFolder::around(main).title(), 24)).icon(Icon::FOLDER);
            if button.show(ui).on_hover_text(main.display().to_string()).clicked() {
                actions.push(Action::UsePath(Errand::Open, main.to_path_buf()));
            }
        }
        quiet(t!("home-new-project"), Icon::PLUS).does(Command::NewProject.into(), ui, actions);
        quiet(t!("home-open-project"), Icon::FOLDER).does(Command::Choose(Errand::OpenProject).into(), ui, actions);
    }

    fn other_courses(&self, ui: &mut Ui, actions: &mut Vec<Action>) {
        if self.place.is_some() {
            Button::new(t!("home-built-in")).icon(Icon::REWIND).does(Command::BuiltInCourse.into(), ui, actions);
        }
        let courses = &self.shelf.courses;
        for (place, title) in courses.iter().filter(|(place, _)| Some(place.as_path()) != self.place) {
            let has_twin =
                *title == self.course.title || courses.iter().filter(|(_, other)| other == title).count() > 1;
            let name = if has_twin { place.file_name().unwrap_or_default().to_string_lossy() } else { title.into() };
            if Button::new(shorten(&name, 32))
                .icon(Icon::BOOK)
                .show(ui)
                .on_hover_text(place.display().to_string())
                .clicked()
            {
                actions.push(Action::UsePath(Errand::OpenCourse, place.to_owned()));
            }
        }
    }
}

fn start_button(ui: &mut Ui, course: &Course, results: &Results, actions: &mut Vec<Action>) -> Option<String> {
    let place = results.place.as_ref().map(|(_, id)| id.clone()).filter(|id| course.page(id).is_some());
    let mut id = place.or_else(|| course.chapters.iter().find_map(|chapter| next_in(chapter, results)));
    if let Some(page) = id.as_ref().and_then(|id| course.page(id)) {
        let name = match (results.pages.is_empty(), course.is_test) {
            (true, true) => t!("home-start-test"),
            (true, false) => t!("home-start"),
            (false, _) => t!("home-continue", page = page.title.as_str()),
        };
        if !Button::new(name).icon(Icon::RUN).weight(Weight::Primary).show(ui).clicked() {
            id = None;
        }
    }
    if course.exercises().any(|exercise| results.status(&exercise.id) != Status::Untouched) {
        Button::new(t!("hand-in")).icon(Icon::FILE).does(Command::Choose(Errand::HandIn).into(), ui, actions);
    }
    widgets::muted(ui, if course.is_test { t!("home-test") } else { t!("home-promise") });
    id
}

fn chapters(ui: &mut Ui, course: &Course, results: &Results) -> Option<String> {
    let room = ui.max_rect().width();
    let columns = (((room + SPACING) / (NARROWEST_CARD + SPACING)) as usize).max(1);
    let width = (room + SPACING) / columns as f32 - SPACING;
    let summary = |chapter: &Chapter| {
        let (font, room) = (theme::regular(13.0), width - f32::from(2 * MARGIN));
        let mut job = egui::text::LayoutJob::simple(chapter.summary.clone(), font, Theme::of(ui.ctx()).muted, room);
        job.wrap.max_rows = 4;
        prose::wrapped(ui, job)
    };
    let summaries: Vec<_> = course.chapters.iter().map(summary).collect();
    let tallest = summaries.iter().map(|summary| summary.size().y + 2.0).fold(34.0, f32::max);
    let size = vec2(width, (width * 0.44).round() + TEXT_HEIGHT + tallest);
    let pitch = size + egui::Vec2::splat(SPACING);
    let (_, grid) = ui.allocate_space(vec2(room, course.chapters.len().div_ceil(columns) as f32 * pitch.y));
    let mut chosen = None;
    for (index, chapter) in course.chapters.iter().enumerate() {
        let at = grid.min + vec2((index % columns) as f32, (index / columns) as f32) * pitch;
        if card(
            ui,
            Rect::from_min_size(at.round(), size.round()),
            index + 1,
            chapter,
            (&summaries[index], tallest),
            results,
        ) {
            chosen = Some(next_in(chapter, results).unwrap_or_else(|| chapter.id.clone()));
        }
    }
    chosen
}

fn worth_redoing(ui: &mut Ui, course: &Course, results: &Results) -> Option<String> {
    let mut exercises =
        course.exercises().filter(|exercise| results.record(&exercise.id).is_worth_redoing()).peekable();
    exercises.peek()?;
    widgets::heading(ui, &t!("home-redo"), theme::HEADING);
    widgets::muted(ui, t!("home-redo-why"));
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        for exercise in exercises {
            if Button::new(&exercise.title).icon(Icon::RESET).show(ui).clicked() {
                chosen = Some(exercise.id.clone());
            }
        }
    });
    ui.add_space(SPACING);
    chosen
}

/// Decoded on another thread, so that the window opens without waiting.
fn cover(ui: &Ui, chapter: &Chapter) -> Option<TextureHandle> {
    let bytes = chapter.cover.clone()?;
    let id = Id::unique((&chapter.id, bytes.len()));
    if let Some(known) = ui.data(|data| data.get_temp(id)) {
        return known;
    }
    ui.data_mut(|data| data.insert_temp(id, None::<TextureHandle>));
    let context = ui.ctx().clone();
    std::thread::spawn(move || {
        let texture = crate::views::load_picture(&context, &bytes);
        context.data_mut(|data| data.insert_temp(id, texture));
        context.request_repaint();
    });
    None
}

/// True if it was clicked. The summary comes with the height that all summaries get.
fn card(
    ui: &mut Ui,
    rect: Rect,
    number: usize,
    chapter: &Chapter,
    (summary, height): (&std::sync::Arc<egui::Galley>, f32),
    results: &Results,
) -> bool {
    let theme = Theme::of(ui.ctx());
    let count = |status| chapter.exercises().filter(|exercise| results.status(&exercise.id) == status).count();
    let done = count(Status::Done);
    let tried = count(Status::Tried);
    let untouched = count(Status::Untouched);
    let tally = match chapter.exercises().any(|exercise| exercise.is_sealed) {
        true => t!("home-test-tally", answered = (done + tried), untouched = untouched),
        false => t!("home-tally", done = done, tried = tried, untouched = untouched),
    };
    let response =
        ui.interact(rect, ui.scope_id().with(&chapter.id), Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{}. {tally}", chapter.title)));
    let radius = theme::RADIUS + 4;
    ui.painter().rect_filled(rect, radius, theme.surface);
    let (picture, text) = rect.split_top_bottom_at_y(rect.bottom() - TEXT_HEIGHT - height);
    let corners = CornerRadius { nw: radius, ne: radius, sw: 0, se: 0 };
    ui.painter().add(match cover(ui, chapter) {
        Some(texture) => RectShape::filled(picture, corners, Color32::WHITE)
            .with_texture(texture.id(), Rect::from_min_max(pos2(0.0, 0.06), pos2(1.0, 0.94))),
        None => RectShape::filled(picture, corners, theme.accent.wash),
    });
    let is_lit = response.hovered() || response.has_focus();
    ui.painter().rect_stroke(
        rect,
        radius,
        if is_lit { Stroke::new(2.5, theme.accent.ink) } else { theme.line() },
        StrokeKind::Outside,
    );
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    Frame::new().inner_margin(Margin::symmetric(MARGIN, 10)).show(
        &mut ui.new_child(UiBuilder::new().max_rect(text)),
        |ui| {
            ui.add(
                Label::new(RichText::new(format!("{number}  {}", chapter.title)).font(theme::bold(theme::HEADING)))
                    .truncate(),
            );
            let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
            ui.painter().galley(room.min, summary.clone(), theme.muted);
            let share = |count: usize| count as f32 / (done + tried + untouched).max(1) as f32;
            widgets::bar(
                ui,
                ui.available_width(),
                &[(share(done), theme.good.ink), (share(tried), theme.write.ink)],
                &tally,
            );
            ui.label(RichText::new(&tally).color(theme.muted).small());
        },
    );
    response.clicked()
}
