//! The lines of a put-in-order exercise, to drag or move with buttons.

use eframe::egui::{
    CursorIcon, Frame, Label, Rect, RichText, Role, ScrollArea, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::Stage;
use crate::app::kit::highlight;
use crate::app::kit::icons::Icon;
use crate::app::kit::widgets::{self, Button};
use crate::app::state::editing::arrange;
use crate::views::theme::{self, Theme};
use crate::words::t;

const ROW: f32 = 34.0;
const LEVEL: f32 = 28.0;
const DEEPEST: usize = 6;

pub fn show(ui: &mut Ui, stage: &mut Stage) {
    let theme = Theme::of(ui.ctx());
    let text = stage.bench.text().to_owned();
    let lines: Vec<_> = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).collect();
    let marked = stage
        .failure()
        .and_then(|failure| Some((failure.place.as_ref()?.line, theme.bad)))
        .or_else(|| Some((stage.site().filter(|site| site.file == 0)?.line, theme.accent)));
    // The line that is being dragged or was last moved, which the buttons act on.
    let mut chosen =
        ui.data(|data| data.get_temp::<usize>(ui.scope_id())).unwrap_or(0).min(lines.len().saturating_sub(1));
    let level_of = |index: usize| lines.get(index).map_or(0, |(_, line)| (line.len() - line.trim_start().len()) / 4);
    let mut wanted = (chosen, level_of(chosen));

    Frame::new().inner_margin(theme::PADDING).show(ui, |ui| {
        ui.horizontal(|ui| {
            let moves = [
                (Icon::UP, t!("arrange-up"), -1, 0),
                (Icon::DOWN, t!("arrange-down"), 1, 0),
                (Icon::BACK, t!("arrange-left"), 0, -1),
                (Icon::FORWARD, t!("arrange-right"), 0, 1),
            ];
            for (icon, name, down, right) in moves {
                if Button::new(name).icon(icon).named(false).show(ui).clicked() {
                    wanted = (chosen.saturating_add_signed(down), wanted.1.saturating_add_signed(right));
                }
            }
            ui.add(Label::new(RichText::new(t!("arrange-help")).color(theme.muted)).wrap());
        });
        ScrollArea::both().auto_shrink(false).show(ui, |ui| {
            let (_, area) = ui.allocate_space(vec2(ui.available_width(), lines.len() as f32 * ROW));
            for level in 1..=3 {
                ui.painter().vline(area.left() + level as f32 * LEVEL, area.y_range(), theme.line());
            }
            for (index, &(number, line)) in lines.iter().enumerate() {
                let code = ui.painter().layout_job(highlight::job(ui.ctx(), line.trim(), theme::CODE));
                let rect = Rect::from_min_size(
                    area.min + vec2(level_of(index) as f32 * LEVEL, index as f32 * ROW),
                    vec2(code.size().x + 36.0, ROW - 4.0),
                );
                ui.expand_to_include_rect(rect);
                // A line keeps its id as it moves, so that a drag stays with it.
                let twins_above = lines[..index].iter().filter(|(_, other)| other.trim() == line.trim()).count();
                let response = ui
                    .interact(rect, ui.scope_id().with((line.trim(), twins_above)), Sense::click_and_drag())
                    .on_hover_cursor(CursorIcon::Grab);
                response.widget_info(|| {
                    WidgetInfo::selected(
                        Role::Button,
                        true,
                        index == chosen,
                        t!("arrange-line", line = line.trim(), level = level_of(index)),
                    )
                });
                if response.clicked() || response.drag_started() {
                    (chosen, wanted) = (index, (index, level_of(index)));
                    let grip = ui.input(|input| input.pointer.press_origin()).map_or(0.0, |at| at.x - rect.left());
                    ui.data_mut(|data| data.insert_temp(ui.scope_id(), grip));
                }
                if let Some(at) = response.interact_pointer_pos().filter(|_| response.dragged()) {
                    let grip: f32 = ui.data(|data| data.get_temp(ui.scope_id())).unwrap_or(0.0);
                    wanted =
                        (((at.y - area.top()) / ROW) as usize, ((at.x - grip - area.left()) / LEVEL).round() as usize);
                }
                let fill = marked.filter(|(line, _)| *line == number).map_or(theme.surface, |(_, tone)| tone.wash);
                ui.painter().rect(
                    rect,
                    theme::RADIUS,
                    fill,
                    if index == chosen { (2.0, theme.accent.ink).into() } else { theme.line() },
                    StrokeKind::Inside,
                );
                widgets::focus_ring(ui, &response);
                let margin = eframe::egui::pos2(area.right() - 4.0, rect.center().y);
                ui.painter().text(margin, eframe::egui::Align2::RIGHT_CENTER, number, theme::mono(11.0), theme.muted);
                Icon::GRIP.paint(
                    ui.painter(),
                    Rect::from_center_size(rect.left_center() + vec2(13.0, 0.0), Vec2::splat(16.0)),
                    theme.muted,
                );
                ui.painter().galley(rect.left_center() + vec2(26.0, -code.size().y / 2.0), code, theme.text);
            }
        });
    });
    let wanted = (wanted.0.min(lines.len().saturating_sub(1)), wanted.1.min(DEEPEST));
    if wanted != (chosen, level_of(chosen)) {
        stage.bench.edit(arrange(&text, chosen, wanted.0, wanted.1));
        ui.ctx().request_repaint();
    }
    ui.data_mut(|data| data.insert_temp(ui.scope_id(), wanted.0));
}
