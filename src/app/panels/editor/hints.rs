//! What floats by the cursor while typing: suggestions, or the signature of the call.

use eframe::egui::text::{LayoutJob, TextFormat, TextWrapping};
use eframe::egui::{Align2, Area, Frame, Id, Label, Order, Pos2, Rect, RichText, Role, Sense, Ui, WidgetInfo, vec2};

use super::{Page, Sheet};
use crate::app::kit::prose;
use crate::app::panels::Stage;
use crate::app::state::panes::Wish;
use crate::assist::{Completion, Suggestion};
use crate::course::Span;
use crate::views::theme::{self, Theme};
use crate::words::t;

const WIDTH: f32 = 330.0;
const ROW: f32 = 22.0;
const MOST_ROWS: usize = 7;
const TALLEST_LIST: f32 = 250.0;
const TALLEST_CALL: f32 = 80.0;

/// Under a line if there is room, since the lines above are the ones being looked at.
fn beside(ui: &Ui, line: Rect, height: f32) -> (Align2, Pos2) {
    match ui.ctx().content_rect().bottom() - line.bottom() < height {
        true => (Align2::LEFT_BOTTOM, line.left_top()),
        false => (Align2::LEFT_TOP, line.left_bottom()),
    }
}

fn frame(ui: &Ui) -> Frame {
    Theme::of(ui.ctx()).card().corner_radius(6).inner_margin(4).shadow(ui.visuals().popup_shadow)
}

pub fn show(ui: &Ui, stage: &mut Stage, sheet: &Sheet, page: &Page, has_focus: bool) {
    let (id, caret, run) = (Id::unique("suggestions"), stage.bench.selection(), stage.recording());
    let pane = &mut stage.bench.panes.editor;
    // A click on the list takes the keyboard away.
    let is_pointed_at =
        ui.ctx().pointer_hover_pos().and_then(|at| ui.ctx().layer_id_at(at)).is_some_and(|it| it.id == id);
    pane.assistant.look_at(Some(caret.end).filter(|_| caret.is_empty() && (has_focus || is_pointed_at)), run);
    let in_sight = |at| page.place(sheet, at).filter(|place| ui.clip_rect().intersects(*place));
    if let Some((completion, chosen)) = pane.assistant.offer()
        && let Some(place) = in_sight(completion.span.start)
    {
        let (pivot, at) = beside(ui, place, TALLEST_LIST);
        let area = Area::new(id).order(Order::Foreground).sense(Sense::hover()).fade_in(false).pivot(pivot);
        let list = |ui: &mut Ui| frame(ui).show(ui, |ui| list(ui, completion, chosen)).inner;
        if let Some(index) = area.fixed_pos(at - vec2(11.0, 0.0)).show(ui.ctx(), list).inner {
            pane.wishes.push(Wish::Replace(vec![completion.span.clone()], completion.suggestions[index].name.clone()));
            ui.ctx().request_repaint();
        }
    } else if let Some(((call, argument), place)) = pane.assistant.call().zip(in_sight(caret.end)) {
        let area = Area::new(id.with("call")).order(Order::Foreground).interactable(false).fade_in(false);
        let place = place.with_min_x((page.origin.x + 16.0).max(place.left() - WIDTH * 0.8));
        let (pivot, at) = beside(ui, place.expand2(vec2(0.0, 3.0)), TALLEST_CALL);
        area.pivot(pivot).fixed_pos(at).show(ui.ctx(), |ui| {
            frame(ui).inner_margin(7).show(ui, |ui| {
                ui.set_max_width(WIDTH + 60.0);
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.add(Label::new(signature(Theme::of(ui.ctx()), call, Some(*argument))).wrap());
                help(ui, call);
            });
        });
    }
}

fn signature(theme: &Theme, suggestion: &Suggestion, argument: Option<usize>) -> LayoutJob {
    let mut job = LayoutJob::default();
    let mut add = |text: &str, colour| job.append(text, 0.0, TextFormat::simple(theme::mono(theme::CODE), colour));
    add(&suggestion.name, theme.text);
    let brackets = &suggestion.signature[suggestion.name.len()..];
    if let Some(parameters) = brackets.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
        add("(", theme.muted);
        let gathering = parameters.split(", ").position(|parameter| parameter.starts_with('*')).unwrap_or(usize::MAX);
        for (index, parameter) in parameters.split(", ").enumerate() {
            add(if index > 0 { ", " } else { "" }, theme.muted);
            add(
                parameter,
                if argument.map(|it| it.min(gathering)) == Some(index) { theme.write.ink } else { theme.muted },
            );
        }
        add(")", theme.muted);
    }
    job
}

fn help(ui: &mut Ui, suggestion: &Suggestion) {
    let theme = Theme::of(ui.ctx());
    if !suggestion.help.is_empty() {
        let spans = Span::message(&crate::text::shorten(&suggestion.help, 160));
        ui.add(Label::new(prose::job(theme, &spans, 13.0, theme.text)).wrap());
    }
}

/// Gives the one that was clicked.
fn list(ui: &mut Ui, completion: &Completion, chosen: usize) -> Option<usize> {
    let (theme, all) = (Theme::of(ui.ctx()), &completion.suggestions);
    ui.set_width(WIDTH);
    ui.spacing_mut().item_spacing.y = 0.0;
    let first = (chosen + 2).min(all.len()).saturating_sub(MOST_ROWS);
    let mut clicked = None;
    for (index, suggestion) in all.iter().enumerate().skip(first).take(MOST_ROWS) {
        let (rect, response) = ui.allocate_exact_size(vec2(WIDTH, ROW), Sense::CLICK);
        response
            .widget_info(|| WidgetInfo::selected(Role::ListBoxOption, true, index == chosen, &suggestion.signature));
        if index == chosen || response.hovered() {
            ui.painter().rect_filled(rect, 4, if index == chosen { theme.accent.wash } else { theme.backdrop });
        }
        let mut job = signature(theme, suggestion, None);
        job.wrap = TextWrapping::truncate_at_width(WIDTH - 44.0);
        let text = ui.painter().layout_job(job);
        ui.painter().galley(rect.left_center() + vec2(6.0, -text.size().y / 2.0), text, theme.text);
        if index == chosen {
            let at = rect.right_center() - vec2(6.0, 0.0);
            ui.painter().text(at, Align2::RIGHT_CENTER, t!("complete-key"), theme::regular(11.0), theme.muted);
        }
        clicked = clicked.or(response.clicked().then_some(index));
    }
    let more = all.len().saturating_sub(first + MOST_ROWS);
    if more > 0 || !all[chosen].help.is_empty() {
        Frame::new().inner_margin(6).show(ui, |ui| {
            if more > 0 {
                ui.label(RichText::new(t!("complete-more", count = more)).small().color(theme.muted));
            }
            help(ui, &all[chosen]);
        });
    }
    clicked
}
