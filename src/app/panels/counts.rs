//! Beside the code: how often each line ran. Pointing at a count asks why.

use eframe::egui::{Align2, CursorIcon, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::{Room, Stage};
use crate::app::command::Action;
use crate::recording::{Recording, SiteId, SiteKind, Verb};
use crate::views::theme::{self, Theme};
use crate::why::Question;
use crate::words::{grouped, t};

pub const WIDTH: f32 = 24.0;

/// `place` gives the rect of a line that is in sight, from the left of its count to the right of its text.
pub fn show(ui: &Ui, stage: &mut Stage, file: usize, place: impl Fn(u32) -> Option<Rect>) {
    // The counts would give away what the class is being asked.
    let is_shown = !stage.bench.is_stale() && !stage.manner.is_quizzing();
    let Some(recording) = stage.recording().filter(|_| is_shown) else { return };
    let (theme, mut last_line) = (Theme::of(ui.ctx()), 0);
    let may_be_over = recording.ending.is_some() || recording.canvas.frame_count() > 0;
    for (id, site) in (0..).zip(&recording.sites).filter(|(_, site)| site.file == file && site.kind.is_statement()) {
        if std::mem::replace(&mut last_line, site.line) == site.line {
            continue;
        }
        // A `def` runs once. What one wants to know is how often its function did.
        let is_function = |inner: &SiteId| {
            recording.site(*inner).kind == SiteKind::Function && recording.site(*inner).span == site.span
        };
        let id = (id..site.end).take_while(|_| site.verb() == Some(&Verb::Define)).find(is_function).unwrap_or(id);
        let count = recording.runs(id);
        let dimmed = if count == 0 && may_be_over { recording.source(site).lines().count() as u32 } else { 0 };
        for line in (site.line..site.line + dimmed).filter_map(&place) {
            ui.painter().rect_filled(line.with_min_x(line.left() + WIDTH), 0, theme.code.gamma_multiply(0.5));
        }
        if let Some(line) = place(site.line).filter(|_| count > 0 || may_be_over) {
            stage.actions.extend(
                cell(ui, line.with_max_x(line.left() + WIDTH), id, recording).filter(|_| stage.room != Room::Compared),
            );
        }
    }
}

fn cell(ui: &Ui, rect: Rect, site: SiteId, recording: &Recording) -> Option<Action> {
    let (theme, count) = (Theme::of(ui.ctx()), recording.runs(site));
    let response = ui.interact(rect, ui.scope_id().with(("count", site)), Sense::CLICK);
    let name =
        || t!("editor-count", line = recording.site(site).line.to_string(), count = count, times = grouped(count));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
    if response.hovered() {
        ui.painter().rect_filled(rect.shrink2(vec2(0.0, 1.0)), 5, theme.accent.wash);
    }
    let text = match count {
        0..1000 => format!("{count}×"),
        1000..1_000_000 => format!("{}k", count / 1000),
        _ => format!("{}M", count / 1_000_000),
    };
    let colour = [theme.write.ink, theme.muted, theme.accent.ink][count.min(2)];
    ui.painter().text(rect.right_center() - vec2(1.0, 0.0), Align2::RIGHT_CENTER, text, theme::regular(9.5), colour);
    let response = response.on_hover_cursor(CursorIcon::PointingHand).on_hover_ui(|ui| _ = ui.label(name()));
    (response.clicked() || response.secondary_clicked()).then_some(Action::Why(Question::Line(site)))
}
