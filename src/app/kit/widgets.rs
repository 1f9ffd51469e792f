//! Buttons, labels and boxes in the window's own style.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{
    self, Align, Color32, CursorIcon, Frame, Galley, Label, Layout, Margin, Rect, Response, RichText, Role, Sense,
    Stroke, StrokeKind, TextEdit, Ui, Vec2, WidgetInfo, vec2,
};

use super::icons::Icon;
use crate::app::command::{Action, Command};
use crate::progress::Status;
use crate::views::theme::{self, Theme, Tone};

const ICON: f32 = 16.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    /// The one thing to do next.
    Primary,
    Normal,
    /// No frame until pointed at.
    Quiet,
    Selected,
}

pub struct Button {
    name: String,
    icon: Option<Icon>,
    weight: Weight,
    shows_name: bool,
    width: f32,
    /// Room at its right, for something that lies on top.
    spare: f32,
}

impl Button {
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), icon: None, weight: Weight::Normal, shows_name: true, width: 0.0, spare: 0.0 }
    }

    /// Only the icon is drawn; the name is for the tooltip and screen readers.
    pub fn icon_only(icon: Icon, name: impl Into<String>) -> Self {
        Self { shows_name: false, ..Self::new(name).icon(icon).weight(Weight::Quiet) }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn weight(self, weight: Weight) -> Self {
        Self { weight, ..self }
    }

    pub fn named(self, shows_name: bool) -> Self {
        Self { shows_name, ..self }
    }

    /// So that a button whose name changes does not push its neighbours about.
    pub fn at_least(self, width: f32) -> Self {
        Self { width, ..self }
    }

    pub fn leaving(self, spare: f32) -> Self {
        Self { spare, ..self }
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let tooltip = (!self.shows_name).then(|| self.name.clone());
        let response = self.paint(ui);
        tooltip.into_iter().fold(response, Response::on_hover_text)
    }

    pub fn does(self, action: Action, ui: &mut Ui, actions: &mut Vec<Action>) {
        let response = match &action {
            Action::Command(command) => {
                self.paint(ui).on_hover_text(format!("{}   {}", command.label(), command.keys(ui.ctx())).trim_end())
            }
            _ => self.show(ui),
        };
        actions.extend(response.clicked().then_some(action));
    }

    fn paint(self, ui: &mut Ui) -> Response {
        let theme = Theme::of(ui.ctx());
        let text = self
            .shows_name
            .then(|| ui.painter().layout_no_wrap(self.name.clone(), theme::bold(13.5), Color32::PLACEHOLDER));
        let icon_width = self.icon.map_or(0.0, |_| ICON + if self.shows_name { 6.0 } else { 0.0 });
        let content = self.spare + icon_width + text.as_ref().map_or(0.0, |text| text.size().x);
        let width = if self.shows_name { (content + 22.0).max(self.width) } else { theme::CONTROL_HEIGHT };
        let (rect, response) = ui.allocate_exact_size(vec2(width, theme::CONTROL_HEIGHT), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), &self.name));
        let (fill, ink, outline) = match (self.weight, response.hovered()) {
            (Weight::Primary, false) => (theme.accent.ink, theme.on_ink, Stroke::NONE),
            (Weight::Primary, true) => (theme.accent.ink.lerp_to_gamma(theme.text, 0.25), theme.on_ink, Stroke::NONE),
            (Weight::Selected, _) | (_, true) => (theme.accent.wash, theme.accent.ink, Stroke::NONE),
            (Weight::Normal, false) => (theme.surface, theme.text, theme.line()),
            (Weight::Quiet, false) => (Color32::TRANSPARENT, theme.muted, Stroke::NONE),
        };
        ui.painter().rect(rect, theme::RADIUS, fill, outline, StrokeKind::Inside);
        focus_ring(ui, &response);
        let left = rect.center() - vec2(content / 2.0, 0.0);
        if let Some(icon) = self.icon {
            icon.paint(ui.painter(), Rect::from_min_size(left - vec2(0.0, ICON / 2.0), Vec2::splat(ICON)), ink);
        }
        if let Some(text) = text {
            ui.painter().galley(left + vec2(icon_width, -text.size().y / 2.0), text, ink);
        }
        response.on_hover_cursor(CursorIcon::PointingHand)
    }
}

pub fn focus_ring(ui: &Ui, response: &Response) {
    if response.has_focus() {
        ui.painter().rect_stroke(
            response.rect,
            theme::RADIUS,
            Stroke::new(2.0, Theme::of(ui.ctx()).text),
            StrokeKind::Inside,
        );
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
    }
}

/// Gives a text box the keyboard, with some of its characters selected.
pub fn focus(field: &Response, characters: std::ops::Range<usize>) {
    field.request_focus();
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(characters.start), CCursor::new(characters.end))));
    state.store(&field.ctx, field.id);
}

/// What a row has left for a text box, beside a button of this name that is at least so wide.
pub fn room_beside(ui: &Ui, button: &str, least: f32) -> f32 {
    let text = ui.painter().layout_no_wrap(button.to_owned(), theme::bold(13.5), Color32::PLACEHOLDER);
    ui.available_width() - (text.size().x + 26.0).max(least) - 10.0
}

/// A row of a form.
pub fn field(ui: &mut Ui, label: &str, edit: TextEdit) -> Response {
    let row = ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(vec2(90.0, 28.0), Layout::left_to_right(Align::Center), |ui| {
            ui.take_available_width();
            muted(ui, label);
        });
        ui.add(edit.margin(vec2(8.0, 6.0)).desired_width(f32::INFINITY)).accessible_name(label)
    });
    row.inner
}

/// An icon that performs a command.
pub fn tool(ui: &mut Ui, icon: Icon, command: Command, actions: &mut Vec<Action>) {
    Button::icon_only(icon, command.label()).does(command.into(), ui, actions);
}

/// A small icon that lies on top of another control.
pub fn small_tool(ui: &Ui, place: Rect, icon: Icon, name: &str) -> Response {
    let theme = Theme::of(ui.ctx());
    let rect = Rect::from_center_size(place.center(), Vec2::splat(20.0));
    let response = ui.interact(rect, ui.scope_id().with(name), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    if response.hovered() {
        ui.painter().rect_filled(rect, 5, theme.border);
    }
    icon.paint(ui.painter(), rect.shrink(4.0), theme.muted);
    focus_ring(ui, &response);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// A menu scrolls only if the window is too short for it.
pub fn menu_list(ui: &Ui) -> egui::ScrollArea {
    let height = ui.ctx().content_rect().height() - 130.0;
    egui::ScrollArea::vertical()
        .max_height(height)
        .min_scrolled_height(height)
        .content_margin(Margin { right: 6, ..Margin::ZERO })
}

pub fn menu_item(ui: &mut Ui, command: Command, actions: &mut Vec<Action>) {
    if ui.add(egui::Button::new(command.label()).shortcut_text(format!("    {}", command.keys(ui.ctx())))).clicked() {
        actions.push(command.into());
    }
}

/// A full-width row that can be chosen, with room for an icon and a note on the right.
pub fn row(ui: &mut Ui, icon: Option<(Icon, Color32)>, text: &str, note: &str, selected: bool) -> Response {
    let theme = Theme::of(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 28.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, selected, format!("{text} {note}").trim_end()));
    if selected || response.hovered() {
        ui.painter().rect_filled(rect, 6, if selected { theme.accent.wash } else { theme.backdrop });
    }
    focus_ring(ui, &response);
    let mut left = rect.left_center() + vec2(8.0, 0.0);
    if let Some((icon, colour)) = icon {
        icon.paint(ui.painter(), Rect::from_min_size(left - vec2(0.0, ICON / 2.0), Vec2::splat(ICON)), colour);
        left.x += ICON + 8.0;
    }
    let line = |text: &str, font, colour, width| {
        let mut job = egui::text::LayoutJob::simple_singleline(text.to_owned(), font, colour);
        job.wrap = egui::text::TextWrapping::truncate_at_width(width);
        ui.painter().layout_job(job)
    };
    let note = line(note, theme::regular(theme::SMALL), theme.muted, rect.width() * 0.6);
    let text = line(text, theme::regular(theme::NORMAL), theme.text, rect.right() - left.x - note.size().x - 16.0);
    ui.painter().galley(rect.right_center() - vec2(note.size().x + 8.0, note.size().y / 2.0), note, theme.muted);
    ui.painter().galley(left - vec2(0.0, text.size().y / 2.0), text, theme.text);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

pub fn status_icon(status: Status, theme: &Theme) -> (Icon, Color32) {
    match status {
        Status::Done => (Icon::TICK, theme.good.ink),
        Status::Tried => (Icon::TRIED, theme.write.ink),
        Status::Untouched => (Icon::UNTOUCHED, theme.muted),
    }
}

pub fn icon(ui: &mut Ui, icon: Icon, colour: Color32) {
    let (_, rect) = ui.allocate_space(Vec2::splat(ICON));
    icon.paint(ui.painter(), rect, colour);
}

/// The small capitals that name a pane or a part.
pub fn caption(ui: &mut Ui, text: &str) {
    ui.add(
        Label::new(
            RichText::new(text.to_uppercase())
                .font(theme::bold(11.0))
                .extra_letter_spacing(0.6)
                .color(Theme::of(ui.ctx()).muted),
        )
        .truncate(),
    );
}

pub fn heading(ui: &mut Ui, text: &str, size: f32) -> Response {
    ui.add(Label::new(RichText::new(text).font(theme::bold(size))).wrap())
}

pub fn muted(ui: &mut Ui, text: impl Into<String>) {
    ui.label(RichText::new(text).color(Theme::of(ui.ctx()).muted));
}

/// A tinted box across the whole width.
pub fn callout<R>(ui: &mut Ui, tone: Tone, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let frame =
        Frame::new().fill(tone.wash).corner_radius(theme::RADIUS).inner_margin(Margin::symmetric(theme::PADDING, 9));
    let shown = frame.show(ui, |ui| {
        ui.take_available_width();
        contents(ui)
    });
    shown.inner
}

/// A bar of parts, each a share of the whole in its colour.
pub fn bar(ui: &mut Ui, width: f32, parts: &[(f32, Color32)], name: &str) {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 6.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::ProgressIndicator, true, name));
    ui.painter().rect_filled(rect, 3, Theme::of(ui.ctx()).border);
    let mut total: f32 = parts.iter().map(|(share, _)| share).sum();
    for &(share, colour) in parts.iter().rev().filter(|(share, _)| *share > 0.0) {
        ui.painter().rect_filled(rect.with_max_x(rect.left() + rect.width() * total.min(1.0)), 3, colour);
        total -= share;
    }
}

/// The boxes that a run of characters covers, one for each row, relative to the text.
pub fn boxes(text: &Galley, characters: std::ops::Range<usize>) -> Vec<Rect> {
    let mut start = 0;
    let mut boxes = Vec::new();
    for row in &text.rows {
        let length = row.char_count_excluding_newline().0;
        let (from, to) = (characters.start.max(start), characters.end.min(start + length));
        if from < to {
            let edges = row.glyphs[from - start..to - start].iter().flat_map(|glyph| [glyph.pos.x, glyph.max_x()]);
            let (left, right) = edges.fold((f32::MAX, f32::MIN), |(left, right), x| (left.min(x), right.max(x)));
            boxes.push(Rect::from_x_y_ranges(row.pos.x + left..=row.pos.x + right, row.rect().y_range()));
        }
        start += row.char_count_including_newline().0;
    }
    boxes
}
