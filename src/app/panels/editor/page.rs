//! What is drawn behind and beside the code: the step, errors, warnings, matches, brackets and line numbers.

use std::ops::Range;
use std::sync::Arc;

use eframe::egui::text::CCursor;
use eframe::egui::{
    self, Align2, Color32, Galley, Pos2, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use super::{GUTTER, Sheet};
use crate::app::kit::highlight::LINE_HEIGHT;
use crate::app::kit::{prose, widgets};
use crate::app::panels::{Stage, counts};
use crate::app::state::panes::Bar;
use crate::course::{GAP, Link};
use crate::recording::Moment;
use crate::syntax::Lexis;
use crate::views::theme::{self, Theme};
use crate::words::t;

fn wave(part: Rect, ink: Color32) -> Shape {
    let point = |index: usize| pos2(part.left() + index as f32 * 3.0, part.bottom() - 1.0 - (index % 2) as f32 * 2.5);
    Shape::line((0..=(part.width() / 3.0).max(2.0) as usize).map(point).collect(), Stroke::new(1.5, ink))
}

/// The laid-out text on the screen.
pub struct Page {
    pub galley: Arc<Galley>,
    pub origin: Pos2,
    pub width: egui::Rangef,
}

impl Page {
    pub fn line(&self, sheet: &Sheet, line: u32) -> Option<Rect> {
        let row = self.galley.rows.get(line.checked_sub(sheet.hidden.lines + 1)? as usize)?;
        Some(Rect::from_x_y_ranges(self.width, row.rect().translate(self.origin.to_vec2()).y_range()))
    }

    fn boxes(&self, sheet: &Sheet, span: &Range<usize>) -> Vec<Rect> {
        let boxes =
            sheet.characters(span).map(|characters| widgets::boxes(&self.galley, characters)).unwrap_or_default();
        boxes.into_iter().map(|part| part.translate(self.origin.to_vec2())).collect()
    }

    /// Where the cursor would be at a byte of the file.
    pub fn place(&self, sheet: &Sheet, at: usize) -> Option<Rect> {
        let index = sheet.characters(&(at..at))?.start;
        Some(self.galley.pos_from_cursor(CCursor::new(index)).translate(self.origin.to_vec2()))
    }

    /// The bytes of the file that are in sight.
    fn in_sight(&self, ui: &Ui, sheet: &Sheet) -> Range<usize> {
        let byte = |y: f32, x| sheet.byte(self.galley.cursor_from_pos(vec2(x, y - self.origin.y)));
        byte(ui.clip_rect().top(), 0.0)..byte(ui.clip_rect().bottom(), f32::MAX)
    }

    /// What helps with writing. Also scrolls to the cursor, when that is asked for.
    pub fn aids(&self, ui: &Ui, stage: &mut Stage, sheet: &Sheet, has_focus: bool) -> Vec<Shape> {
        let (theme, selection) = (Theme::of(ui.ctx()), stage.bench.selection());
        let pane = &mut stage.bench.panes.editor;
        if let Some(caret) = self.place(sheet, selection.end).filter(|_| std::mem::take(&mut pane.wants_caret_shown)) {
            let is_near = ui.clip_rect().y_range().expand(LINE_HEIGHT * 2.0).contains(caret.center().y);
            let margin = if is_near { LINE_HEIGHT } else { ui.clip_rect().height() * 0.4 };
            let left = (caret.left() - ui.clip_rect().width() * 0.8).max(self.origin.x - GUTTER - 4.0);
            let room = caret.expand2(vec2(16.0, margin)).with_min_x(left);
            ui.scroll_to_rect_animation(room, None, egui::style::ScrollAnimation::none());
        }
        let mut shapes = Vec::new();
        let mut tint = |span: &Range<usize>, colour| {
            shapes.extend(self.boxes(sheet, span).into_iter().map(|part| Shape::rect_filled(part, 3, colour)));
        };
        if let Some(Bar::Search(search)) = &pane.bar {
            let in_sight = self.in_sight(ui, sheet);
            let found = search.found().iter().filter(|span| span.end >= in_sight.start && span.start <= in_sight.end);
            found.take(300).for_each(|span| tint(span, theme.spotlight));
        }
        if !has_focus && (pane.bar.is_some() || egui::Popup::is_any_open(ui.ctx())) {
            tint(&selection, theme.accent.ink.gamma_multiply(0.3));
        }
        let caret = selection
            .end
            .checked_sub(sheet.hidden.bytes)
            .filter(|_| has_focus && selection.is_empty() && sheet.is_python);
        if let Some((own, partner)) = caret.and_then(|caret| Lexis::of(&sheet.text).pair_at(caret)) {
            let tone = if partner.is_some() { theme.accent } else { theme.write };
            for at in [own].into_iter().chain(partner).map(|at| at + sheet.hidden.bytes) {
                for part in self.boxes(sheet, &(at..at + 1)).into_iter().map(|part| part.shrink2(vec2(0.0, 1.5))) {
                    shapes.push(Shape::rect_filled(part, 2, tone.wash));
                    shapes.push(Shape::rect_stroke(
                        part,
                        2,
                        Stroke::new(1.0, tone.ink.gamma_multiply(0.6)),
                        StrokeKind::Middle,
                    ));
                }
            }
        }
        for warning in super::warnings::shown(stage) {
            let mut boxes = self.boxes(sheet, &warning.span);
            boxes.truncate(1);
            // Something may be missing at the end of a line.
            let end = || self.place(sheet, warning.span.start).map(|caret| caret.with_max_x(caret.left() + 8.0));
            let Some(part) = boxes.pop().or_else(end).filter(|part| ui.is_rect_visible(*part)) else { continue };
            shapes.push(wave(part, theme.write.ink));
            ui.interact(part, ui.scope_id().with(("warning", warning.span.start)), Sense::hover()).on_hover_ui(|ui| {
                ui.set_max_width(340.0);
                prose::message(ui, &warning.explanation.to_string());
            });
        }
        shapes
    }

    /// What goes behind the text. Also scrolls to a step that has just been reached.
    pub fn marks(&self, ui: &Ui, stage: &mut Stage, sheet: &Sheet) -> Vec<Shape> {
        let theme = Theme::of(ui.ctx());
        let across = |part: &Rect| Rect::from_x_y_ranges(self.width, part.y_range());
        let mut shapes = Vec::new();
        let (span, tone) =
            if sheet.error.is_some() { (&sheet.error, theme.bad) } else { (&sheet.current, theme.accent) };
        let boxes = span.as_ref().map(|span| self.boxes(sheet, span)).unwrap_or_default();
        for part in &boxes {
            shapes.push(Shape::rect_filled(across(part), 0, tone.wash));
            if sheet.error.is_some() {
                shapes.push(wave(*part, tone.ink));
            }
        }
        if let Some(first) = boxes.first() {
            let at = pos2(self.width.min + 3.0, first.center().y);
            shapes.push(Shape::convex_polygon(
                vec![at - vec2(0.0, 6.0), at + vec2(9.0, 0.0), at + vec2(0.0, 6.0)],
                tone.ink,
                Stroke::NONE,
            ));
            let moment = stage.spot();
            let before = std::mem::replace(&mut stage.bench.panes.editor.followed, moment);
            if before != moment && !stage.bench.panes.editor.is_held && !stage.bench.panes.editor.wants_caret_shown {
                // A line that is out of sight is brought well in, with what follows it.
                let context = if before.is_some() && ui.clip_rect().y_range().contains(first.center().y) {
                    LINE_HEIGHT * 2.0
                } else {
                    ui.clip_rect().height() * 0.4
                };
                let line = Rect::from_x_y_ranges(self.origin.x - GUTTER - 4.0..=self.origin.x, first.y_range());
                // Animated scrolls add up when steps come quickly, and overshoot.
                ui.scroll_to_rect_animation(
                    line.expand2(vec2(0.0, context.min(ui.clip_rect().height() * 0.4))),
                    None,
                    egui::style::ScrollAnimation::none(),
                );
            }
        }
        let named = match &stage.pointed {
            Some(Link::Line(code) | Link::At(Moment::Line(code, _))) if sheet.is_main => {
                Moment::line_of(code, stage.bench.text())
            }
            _ => {
                let link = stage.bench.panes.chain.as_ref().and_then(|chain| chain.lit(stage.cursor));
                let site = link.zip(stage.recording()).map(|(link, recording)| recording.site(link.site));
                site.filter(|site| Some(site.file) == sheet.file).map(|site| site.line)
            }
        };
        let is_current = |line: &Rect| boxes.iter().any(|part| line.contains(part.center()));
        if let Some(line) = named.and_then(|line| self.line(sheet, line)).filter(|line| !is_current(line)) {
            shapes.push(Shape::rect_filled(line, 0, theme.spotlight));
            if !ui.clip_rect().contains(line.center())
                && (stage.pointed.is_some() || !ui.rect_contains_pointer(ui.clip_rect()))
            {
                ui.scroll_to_rect(line.expand2(vec2(0.0, LINE_HEIGHT)), None);
            }
        }
        let pointer = ui
            .ctx()
            .pointer_hover_pos()
            .filter(|_| stage.manner.is_presenting() && ui.rect_contains_pointer(ui.clip_rect()));
        let under_pointer = pointer
            .and_then(|at| self.line(sheet, sheet.hidden.lines + 1 + ((at.y - self.origin.y) / LINE_HEIGHT) as u32));
        shapes.extend(
            under_pointer.map(|line| Shape::rect_filled(line.with_min_x(self.origin.x - 4.0), 0, theme.spotlight)),
        );
        for (at, _) in sheet.text.match_indices(GAP).take(100).filter(|_| stage.bench.exercise().is_some()) {
            let start = sheet.hidden.bytes + at;
            shapes.extend(
                self.boxes(sheet, &(start..start + GAP.len()))
                    .into_iter()
                    .map(|gap| Shape::rect_filled(gap, 4, theme.spotlight)),
            );
        }
        shapes
    }

    pub fn gutter(&self, ui: &Ui, stage: &mut Stage, sheet: &Sheet) {
        let theme = Theme::of(ui.ctx());
        let first = ((ui.clip_rect().top() - self.origin.y) / LINE_HEIGHT).max(0.0) as u32 + sheet.hidden.lines + 1;
        let lines = (first..).map_while(|number| {
            Some((number, self.line(sheet, number).filter(|line| line.top() < ui.clip_rect().bottom())?))
        });
        for (number, line) in lines {
            let rect = Rect::from_x_y_ranges(
                self.origin.x - GUTTER + 6.0..=self.origin.x - counts::WIDTH - 8.0,
                line.y_range(),
            )
            .shrink2(vec2(0.0, 1.0));
            let is_set = stage.bench.stops().is_on(&sheet.name, number);
            let response = ui.interact(
                rect,
                ui.scope_id().with(number),
                if sheet.is_python { Sense::CLICK } else { Sense::hover() },
            );
            response.widget_info(|| {
                WidgetInfo::selected(Role::CheckBox, true, is_set, t!("editor-breakpoint", line = number))
            });
            if is_set || response.hovered() && sheet.is_python {
                ui.painter().rect_filled(rect, 9, if is_set { theme.bad.ink } else { theme.bad.wash });
            }
            ui.painter().text(
                rect.right_center() - vec2(4.0, 0.0),
                Align2::RIGHT_CENTER,
                number,
                theme::mono(11.0),
                if is_set { theme.on_ink } else { theme.muted },
            );
            if response.clicked() {
                stage.bench.stops_mut().toggle(&sheet.name, number);
            }
        }
    }
}
