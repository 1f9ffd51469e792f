//! The answer to "why?": a chain of links, each of which leads to its step.

use eframe::egui::text::TextFormat;
use eframe::egui::{Align, CursorIcon, Label, Layout, Rect, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo, pos2, vec2};

use crate::app::command::Action;
use crate::app::kit::icons::Icon;
use crate::app::kit::prose;
use crate::app::kit::widgets::{self, Button};
use crate::app::state::chain::{Chain, Row};
use crate::course::Span;
use crate::views::theme::{self, Theme};
use crate::why::LinkKind;
use crate::words::{grouped, t};

const INDENT: f32 = 11.0;
const DEEPEST_INDENT: usize = 6;
const HANDLE: f32 = 20.0;
const MOST_ROWS: usize = 400;

pub fn show(ui: &mut Ui, chain: &mut Chain, cursor: usize, actions: &mut Vec<Action>) {
    let theme = Theme::of(ui.ctx());
    ui.take_available_space();
    ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
        Button::icon_only(Icon::CLOSE, t!("why-close")).does(Action::CloseWhy, ui, actions);
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            let mut spans = Span::message(&chain.inquiry.title);
            spans.iter_mut().for_each(|span| span.bold = true);
            ui.add_space(3.0);
            ui.add(Label::new(prose::job(theme, &spans, theme::PROSE, theme.text)).wrap());
        });
    });
    ScrollArea::vertical().id_salt(&chain.inquiry.title).auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for shown in chain.rows().into_iter().take(MOST_ROWS) {
            row(ui, chain, shown, cursor, actions);
        }
        ui.add_space(theme::GAP);
        if !chain.inquiry.is_complete() {
            widgets::muted(ui, t!("why-searching"));
        } else if chain.inquiry.links.is_empty() {
            widgets::muted(ui, t!("why-nothing"));
        } else if chain.chosen.is_none() {
            widgets::muted(ui, t!("why-help"));
        }
    });
}

fn row(
    ui: &mut Ui,
    chain: &mut Chain,
    Row { link: index, depth, is_open, is_echo }: Row,
    cursor: usize,
    actions: &mut Vec<Action>,
) {
    let (theme, link) = (Theme::of(ui.ctx()), &chain.inquiry.links[index]);
    let (indent, words) = (depth.min(DEEPEST_INDENT) as f32 * INDENT, link.text());
    let mut job = prose::job(theme, &Span::message(&link.sentence), theme::NORMAL, theme.text);
    if link.repeats > 0 {
        let times = t!("why-times", times = grouped(link.repeats + 1)).replace(' ', "\u{a0}");
        job.append(
            &times,
            6.0,
            TextFormat { valign: Align::Center, ..TextFormat::simple(theme::regular(11.0), theme.muted) },
        );
    }
    job.wrap.max_width = ui.available_width() - indent - HANDLE - 10.0;
    let text = ui.painter().layout_job(job);
    let (id, rect) = ui.allocate_space(vec2(ui.available_width(), text.size().y + 8.0));
    let whole = rect.with_min_x(rect.left() + indent);
    let response = ui.interact(whole, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    let is_lit = chain.chosen == Some(index) && chain.lit(cursor).is_some();
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_lit, words.replace('`', "")));
    if is_lit || response.hovered() {
        ui.painter().rect_filled(whole, 6, if is_lit { theme.accent.wash } else { theme.backdrop });
    }
    widgets::focus_ring(ui, &response);
    for level in 0..depth.min(DEEPEST_INDENT) {
        ui.painter().vline(rect.left() + level as f32 * INDENT + HANDLE / 2.0, rect.y_range(), theme.line());
    }
    ui.painter().galley(pos2(whole.left() + HANDLE + 2.0, rect.top() + 4.0), text, theme.text);

    let handle = Rect::from_min_size(whole.min + vec2(0.0, 4.0), Vec2::splat(HANDLE));
    if let Some(is_open) = is_open {
        let toggle = ui.interact(handle, id.with("branch"), Sense::click());
        let name = if is_open { t!("why-fold") } else { t!("why-unfold") };
        toggle.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
        widgets::focus_ring(ui, &toggle);
        (if is_open { Icon::DOWN } else { Icon::FORWARD }).paint(ui.painter(), handle.shrink(4.0), theme.accent.ink);
        if toggle.on_hover_text(name).clicked() {
            chain.toggled.insert(index, !is_open);
        }
    } else if is_echo {
        Icon::RESET.paint(ui.painter(), handle.shrink(5.0), theme.muted);
    } else {
        ui.painter().circle_filled(handle.center(), 2.5, theme.muted);
    }
    if !is_echo && chain.chosen == Some(index) && std::mem::take(&mut chain.is_sought) {
        response.scroll_to_me(None);
    }
    if response.clicked() {
        actions.extend((link.kind != LinkKind::NeverRan).then_some(Action::Step(link.step)));
        chain.choose(index);
    }
}
