//! The watched expressions: each one's value at this step, and a number's course over the run.

use eframe::egui::{Align, Align2, CursorIcon, Frame, Label, Layout, Margin, Panel, Rect, RichText, Role, Sense};
use eframe::egui::{ScrollArea, Shape, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::Stage;
use crate::app::command::Action;
use crate::app::kit::icons::Icon;
use crate::app::kit::widgets::Button;
use crate::app::state::watch::Watch;
use crate::protocol::Sight;
use crate::recording::{Recording, float};
use crate::text::shorten;
use crate::views::theme::{self, Theme};
use crate::words::t;

const PLOT_HEIGHT: f32 = 38.0;
/// The room for the least and the greatest number.
const SCALE_WIDTH: f32 = 48.0;
/// The width of each stretch of a plot, in points.
const GRAIN: f32 = 1.5;

pub fn show(ui: &mut Ui, stage: &mut Stage, recording: &Recording) {
    if stage.bench.watches.is_empty() {
        return;
    }
    let frame = Frame::new().fill(Theme::of(ui.ctx()).surface).inner_margin(Margin::symmetric(theme::PADDING, 4));
    let tallest = ui.available_height() * 0.35;
    let first = stage.bench.stepper().and_then(|stepper| stepper.first_step(recording)).unwrap_or(recording.start());
    // What is ahead would give away what the class is being asked.
    let last = if stage.manner.is_quizzing() { stage.cursor } else { recording.end() };
    Panel::bottom("watches").resizable(false).frame(frame).show(ui, |ui| {
        ScrollArea::vertical().max_height(tallest).min_scrolled_height(tallest).auto_shrink([false, true]).show(
            ui,
            |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                stage.bench.watches.retain_mut(|watch| {
                    let is_kept = heading(ui, watch, stage.cursor);
                    stage.actions.extend(plot(ui, watch, first..last + 1, stage.cursor).map(Action::Scrub));
                    is_kept
                });
            },
        );
    });
}

/// False if it is to be removed.
fn heading(ui: &mut Ui, watch: &Watch, step: usize) -> bool {
    let theme = Theme::of(ui.ctx());
    let (value, colour) = match watch.at(step) {
        _ if watch.meddles() => (t!("watch-meddles"), theme.bad.ink),
        None if watch.awaited() == usize::MAX => (t!("watch-unknown"), theme.muted),
        None | Some(Sight::Meddles) => (t!("prompt-working"), theme.muted),
        Some(Sight::Absent) => (t!("watch-absent"), theme.muted),
        Some(Sight::Error(text)) => (text.into(), theme.bad.ink),
        Some(Sight::Truth(truth)) => ((if truth { "True" } else { "False" }).to_owned(), theme.text),
        Some(Sight::Whole(number)) => (number.to_string(), theme.text),
        Some(Sight::Number(number)) => (float(number), theme.text),
        Some(Sight::Text(text, _)) => (text.into(), theme.text),
    };
    let parts = |ui: &mut Ui| {
        let is_removed = Button::icon_only(Icon::CLOSE, t!("remove", what = watch.text.as_str())).show(ui).clicked();
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.label(RichText::new(shorten(&watch.text, 30)).font(theme::mono(theme::CODE)).color(theme.accent.ink));
            ui.label(RichText::new("→").font(theme::mono(theme::CODE)).color(theme.muted));
            ui.add(Label::new(RichText::new(value).font(theme::mono(theme::CODE)).color(colour)).truncate());
        });
        !is_removed
    };
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), parts).inner).inner
}

/// Gives the step that was clicked.
fn plot(ui: &mut Ui, watch: &mut Watch, steps: std::ops::Range<usize>, cursor: usize) -> Option<usize> {
    let (theme, width) = (Theme::of(ui.ctx()), (ui.available_width() - SCALE_WIDTH).max(GRAIN));
    let name = t!("watch-plot", text = watch.text.as_str());
    let stretches = watch.plot(steps.clone(), (width / GRAIN) as usize);
    let (least, greatest) = stretches.iter().flatten().copied().reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
    let (whole, response) =
        ui.allocate_exact_size(vec2(width + SCALE_WIDTH, PLOT_HEIGHT + 6.0), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
    let (rect, painter) = (Rect::from_min_size(whole.min, vec2(width, PLOT_HEIGHT)), ui.painter());
    painter.rect_filled(rect, 4, theme.code);
    let share = |number: f64| if greatest > least { ((number - least) / (greatest - least)) as f32 } else { 0.5 };
    let y = |number| rect.bottom() - 3.0 - share(number) * (PLOT_HEIGHT - 6.0);
    let mut before: Option<(f64, f64)> = None;
    for (index, &stretch) in stretches.iter().enumerate() {
        if let Some((low, high)) = stretch {
            // It joins the stretch before it.
            let (low, high) = before.map_or((low, high), |before| (low.min(before.1), high.max(before.0)));
            let x = rect.left() + index as f32 * GRAIN;
            painter.add(Shape::rect_filled(
                Rect::from_x_y_ranges(x..=x + GRAIN, y(high) - 0.75..=y(low) + 0.75),
                0,
                theme.accent.ink,
            ));
        }
        before = stretch;
    }
    for (number, corner, align) in
        [(greatest, rect.right_top(), Align2::LEFT_TOP), (least, rect.right_bottom(), Align2::LEFT_BOTTOM)]
    {
        painter.text(corner + vec2(5.0, 0.0), align, brief(number), theme::regular(11.0), theme.muted);
    }
    let x = rect.left() + width * (cursor.saturating_sub(steps.start) as f32 + 0.5) / steps.len().max(1) as f32;
    painter.line_segment([pos2(x, rect.top()), pos2(x, rect.bottom())], Stroke::new(1.5, theme.write.ink));
    let at = response.on_hover_cursor(CursorIcon::PointingHand).interact_pointer_pos()?;
    Some(steps.start + (f64::from((at.x - rect.left()) / width).clamp(0.0, 1.0) * steps.len() as f64) as usize)
}

fn brief(number: f64) -> String {
    match number.abs() {
        1e6.. => format!("{number:.1e}"),
        size if size >= 100.0 || size.fract() == 0.0 => format!("{number:.0}"),
        ..0.01 => format!("{number:.1e}"),
        _ => format!("{number:.2}"),
    }
}
