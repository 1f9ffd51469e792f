//! The call stack, with each frame's variables.

use eframe::egui::{Align2, CursorIcon, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::table::{ROW, label_width, row};
use super::{Request, Scene, theme};
use crate::recording::{CallId, StepKind};
use crate::words::t;

pub fn draw(ui: &mut Ui, scene: &mut Scene) {
    ui.spacing_mut().item_spacing.y = 0.0;
    for (depth, call) in scene.state.stack().collect::<Vec<_>>().into_iter().enumerate() {
        frame(ui, scene, call, depth == 0);
    }
}

fn line(ui: &mut Ui) -> Option<Rect> {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
    ui.is_rect_visible(rect).then_some(rect)
}

fn frame(ui: &mut Ui, scene: &mut Scene, call: CallId, is_running: bool) {
    let (state, theme) = (scene.state, scene.theme);
    let mut frame = state.frame(call);
    // Functions, classes and modules are in the code, and would bury the data.
    frame.variables.retain(|variable| call != 0 || !state.is_code(variable.value));
    if let Some(rect) = line(ui) {
        let name = if call == 0 { t!("frame-global") } else { format!("{}()", frame.function) };
        let returned = state
            .recording
            .result(state.step)
            .filter(|_| is_running && state.recording.kind(state.step) == Some(StepKind::Return));
        let name = returned.map_or(name.clone(), |value| format!("{name} → {}", state.preview(value, 24)));
        let (ink, wash) =
            if is_running { (theme.accent.ink, theme.accent.wash) } else { (theme.muted, theme.backdrop) };
        ui.painter().rect_filled(rect.shrink2(vec2(0.0, 2.0)), 6, wash);
        ui.painter().text(
            rect.left_center() + vec2(8.0, 0.0),
            Align2::LEFT_CENTER,
            &name,
            theme::bold(theme::CODE),
            ink,
        );
        ui.interact(rect, ui.scope_id().with(call), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Heading, true, &name));
    }
    let width = label_width(
        ui,
        scene,
        frame.variables.iter().map(|variable| variable.name.chars().count()).max().unwrap_or(0).max(5),
    );
    for variable in frame.variables {
        let Some(rect) = line(ui) else { continue };

        row(ui, scene, rect, width, &variable.name, (variable.cell, variable.value), || variable.name.clone());
        let name = ui.interact(
            rect.with_max_x(rect.left() + width),
            ui.scope_id().with((call, &variable.name)),
            Sense::click(),
        );
        name.widget_info(|| {
            WidgetInfo::labeled(Role::Button, true, t!("variable-picture", name = variable.name.as_str()))
        });
        if name.hovered() || name.has_focus() {
            ui.painter().hline(name.rect.x_range(), name.rect.bottom() - 4.0, (1.5, theme.accent.ink));
        }
        if name
            .on_hover_cursor(CursorIcon::PointingHand)
            .on_hover_text(t!("variable-picture", name = variable.name.as_str()))
            .clicked()
        {
            scene.request = Some(Request::Picture(variable.name));
        }
    }
}
