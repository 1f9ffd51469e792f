//! One picture's card: its heading and menu, and moving about in it.

use eframe::egui::{
    self, Align, Align2, CursorIcon, Id, Label, Layout, Popup, Rect, Response, RichText, Role, Sense, Stroke,
    StrokeKind, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

use crate::app::kit::icons::Icon;
use crate::app::kit::widgets;
use crate::app::state::panes::PicturesPane;
use crate::recording::Value;
use crate::views::theme;
use crate::views::tiling::{HEADER, Place};
use crate::views::{self, Figure, Look, Picture, Request, Tile, View};
use crate::words::t;

const ZOOMS: std::ops::RangeInclusive<f32> = 0.3..=3.0;

pub struct Card<'a> {
    pub tiles: &'a [Tile],
    pub places: &'a [Place],
    pub index: usize,
    pub look: Look<'a>,
    pub has_spotlight: bool,
}

pub enum Wish {
    Request(Request),
    ShowAs(&'static Picture),
    /// Shows or hides a picture of the whole run.
    Toggle(&'static Picture),
    Track(Vec<String>),
    MoveTo(usize),
    Enlarge,
    Hide,
    Reset,
}

pub fn show(ui: &mut Ui, card: &Card, pane: &mut PicturesPane) -> Option<Wish> {
    let (tile, place, theme) = (&card.tiles[card.index], card.places[card.index], card.look.theme);
    let id = ui.scope_id().with(&tile.key);
    ui.painter().rect(place.card, theme::RADIUS, theme.surface, theme.line(), StrokeKind::Inside);
    let (view, value) = pane.studio.subject(card.look.state, tile);
    let Some(inside) = place.inside() else {
        return header(ui, id, card, pane, (&view, value), &Figure::default());
    };
    let surface = ui.interact(inside, id.with("surface"), Sense::DRAG);
    let zoom = pane.zooms.entry(tile.key.clone()).or_insert(1.0);
    let (zoomed, scrolled) = ui.input(|input| (input.zoom_delta(), input.smooth_scroll_delta));
    let is_pointed_at = ui.rect_contains_pointer(inside);
    *zoom = (*zoom * if is_pointed_at { zoomed } else { 1.0 }).clamp(*ZOOMS.start(), *ZOOMS.end());
    let scale = place.scale * *zoom;
    let moved = surface.drag_delta() + if is_pointed_at { scrolled } else { Vec2::ZERO };
    if moved != Vec2::ZERO {
        pane.studio.pan(tile, moved / scale);
    }
    let mut figure = pane.studio.figure(card.look, card.tiles, card.index, place.shape, inside.size() / scale);
    let name = figure.name.take().unwrap_or_else(|| view.picture.name());
    surface.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
    let wish = header(ui, id, card, pane, (&view, value), &figure);
    let (note, whole, window) = (figure.note.take(), figure.size, figure.window);
    let opacity = ui.opacity();
    ui.multiply_opacity(if figure.is_past && card.look.state.call != 0 { 0.45 } else { 1.0 });
    let request = views::paint(ui, id, inside, figure, card.has_spotlight);
    ui.set_opacity(opacity);
    for axis in (0..2).filter(|&axis| whole[axis] > window.size()[axis] + 1.0) {
        // Along each edge that has more beyond it, a bar shows where the part is.
        let mut bar = Rect::from_min_max(inside.max + Vec2::splat(1.0), inside.max + Vec2::splat(4.0));
        let length = (window.size()[axis] / whole[axis] * inside.size()[axis]).max(12.0);
        bar.min[axis] =
            inside.min[axis] + window.min[axis] / (whole[axis] - window.size()[axis]) * (inside.size()[axis] - length);
        bar.max[axis] = bar.min[axis] + length;
        ui.painter().rect_filled(bar, 2, theme.muted.gamma_multiply(0.6));
    }
    if let Some(note) = note {
        let text = ui.painter().layout(note.clone(), theme::regular(theme::SMALL), theme.write.ink, inside.width());
        let rect = Align2::LEFT_BOTTOM.anchor_size(inside.left_bottom(), text.size());
        ui.painter().rect_filled(rect.expand(2.0), 4, theme.write.wash);
        ui.painter().galley(rect.min, text, theme.write.ink);
        ui.interact(rect, id.with("note"), Sense::hover())
            .widget_info(|| WidgetInfo::labeled(Role::Label, true, &note));
    }
    wish.or(request.map(Wish::Request))
}

fn header(
    ui: &mut Ui,
    id: Id,
    card: &Card,
    pane: &mut PicturesPane,
    (view, value): (&View, Option<Value>),
    figure: &Figure,
) -> Option<Wish> {
    let (theme, heading) = (card.look.theme, view.heading());
    let rect = card.places[card.index].card;
    let rect = rect.with_max_y(rect.top() + HEADER);
    let grip = ui.interact(rect, id.with("grip"), Sense::CLICK | Sense::DRAG);
    grip.widget_info(|| WidgetInfo::labeled(Role::Button, true, t!("pictures-move", name = heading.as_str())));
    let is_folded = card.places[card.index].inside().is_none();
    let mut wish =
        dragged(ui, card, &grip).or((grip.double_clicked() || is_folded && grip.clicked()).then_some(Wish::Enlarge));
    grip.on_hover_cursor(CursorIcon::Grab);

    let builder = UiBuilder::new()
        .id_salt(id)
        .max_rect(rect.shrink2(vec2(4.0, 0.0)))
        .layout(Layout::right_to_left(Align::Center));
    let ui = &mut ui.new_child(builder);
    ui.spacing_mut().item_spacing.x = 2.0;
    let (icon, name) = match pane.enlarged {
        Some(_) => (Icon::CLOSE, t!("pictures-shrink")),
        None => (Icon::ENLARGE, t!("pictures-enlarge", name = heading.as_str())),
    };
    if small_button(ui, icon, name).clicked() {
        wish = Some(Wish::Enlarge);
    }
    let name = if value.is_some() {
        t!("pictures-show-as", name = heading.as_str())
    } else {
        t!("pictures-more", name = heading.as_str())
    };
    let chosen = Popup::menu(&small_button(ui, Icon::DOWN, name))
        .show(|ui| widgets::menu_list(ui).show(ui, |ui| menu(ui, card, pane, (view, value), figure)).inner);
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.add_space(5.0);
        ui.spacing_mut().item_spacing.x = theme::GAP;
        let is_path = view.title.is_none() && view.picture.is_of_value();
        let font = if is_path { theme::mono(theme::NORMAL) } else { theme::bold(theme::CODE) };
        ui.add(Label::new(RichText::new(heading).font(font)).truncate());
        let remark = match value {
            _ if figure.is_cut() => t!("pictures-part"),
            _ if figure.is_past => t!("pictures-past"),
            Some(value) => view.picture.name_for(card.look.state, value),
            None => return,
        };
        let set = |text: String| ui.painter().layout_no_wrap(text, theme::regular(11.0), theme.muted);
        let mut remarks = [set(remark)].into_iter().chain(figure.is_cut().then(|| set("…".to_owned())));
        if let Some(remark) = remarks.find(|remark| remark.size().x <= ui.available_width()) {
            let remark = ui.add(Label::new(remark));
            if figure.is_cut() {
                remark.on_hover_text(t!("pictures-help"));
            }
        }
    });
    chosen.and_then(|chosen| chosen.inner).or(wish)
}

fn small_button(ui: &mut Ui, icon: Icon, name: String) -> Response {
    let theme = theme::Theme::of(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(20.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    if response.hovered() {
        ui.painter().rect_filled(rect, 5, theme.accent.wash);
    }
    widgets::focus_ring(ui, &response);
    icon.paint(ui.painter(), rect.shrink(4.5), theme.muted.gamma_multiply(0.8));
    response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(name)
}

/// A card that is dragged by its heading takes the place of the one on which it is dropped.
fn dragged(ui: &Ui, card: &Card, grip: &Response) -> Option<Wish> {
    let at = ui.ctx().pointer_latest_pos().filter(|_| grip.dragged() || grip.drag_stopped())?;
    let target = card.places.iter().position(|place| place.card.contains(at)).filter(|&target| target != card.index)?;
    let (ink, painter) =
        (card.look.theme.accent.ink, ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Foreground, grip.id)));
    painter.rect(
        card.places[target].card,
        theme::RADIUS,
        ink.gamma_multiply(0.15),
        Stroke::new(2.0, ink),
        StrokeKind::Inside,
    );
    grip.drag_stopped().then_some(Wish::MoveTo(target))
}

fn menu(
    ui: &mut Ui,
    card: &Card,
    pane: &mut PicturesPane,
    (view, value): (&View, Option<Value>),
    figure: &Figure,
) -> Option<Wish> {
    let (state, key) = (card.look.state, &card.tiles[card.index].key);
    let mut wish = None;
    let mut offer = |ui: &mut Ui, is_on: bool, name: String, wanted: Wish| {
        if ui.selectable_label(is_on, name).clicked() {
            wish = Some(wanted);
        }
    };
    if let Some(value) = value {
        widgets::caption(ui, &t!("pictures-show-as", name = ""));
        for picture in pane.studio.choices(state, value) {
            offer(ui, picture == view.picture, picture.name_for(state, value), Wish::ShowAs(picture));
        }
        ui.separator();
    } else if *view.picture == views::VARIABLES {
        widgets::caption(ui, &t!("pictures-add"));
        for picture in [&views::TABLE, &views::CALLS, &views::REFERENCES] {
            offer(
                ui,
                card.tiles.iter().any(|tile| tile.view.picture == picture),
                picture.name(),
                Wish::Toggle(picture),
            );
        }
        ui.separator();
    } else if *view.picture == views::TABLE {
        widgets::caption(ui, &t!("pictures-columns"));
        let (all, shown) = pane.studio.columns(state.recording, view);
        for column in &all {
            let is_shown = shown.contains(column);
            let after = all.iter().filter(|&other| shown.contains(other) != (other == column));
            offer(
                ui,
                is_shown,
                views::heading(column),
                Wish::Track(after.map(|column| column.name().to_owned()).collect()),
            );
        }
        ui.separator();
    }
    if let Some(name) = figure.switch.clone() {
        offer(ui, false, name, Wish::Request(Request::Switch));
    }
    let zoom = pane.zooms.entry(key.clone()).or_insert(1.0);
    for (name, factor) in [(t!("command-zoom-in"), 1.4), (t!("command-zoom-out"), 1.0 / 1.4)] {
        if (figure.is_cut() || *zoom != 1.0) && ui.selectable_label(false, name).clicked() {
            *zoom *= factor;
        }
    }
    if let Some(earlier) = card.index.checked_sub(1) {
        offer(ui, false, t!("pictures-earlier"), Wish::MoveTo(earlier));
    }
    if *view.picture != views::VARIABLES {
        offer(ui, false, t!("pictures-hide"), Wish::Hide);
    }
    if pane.arrangement.choices != Default::default() {
        offer(ui, false, t!("pictures-reset"), Wish::Reset);
    }
    wish
}
