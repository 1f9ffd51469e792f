//! The tree of calls, with arguments and results, which can be folded, dragged and zoomed.

use eframe::egui::{
    Align2, Button, Pos2, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::call_tree::{CallTree, Placed, Summary};
use super::view::options;
use super::{Picture, Request, Scene, Subject, View, theme};
use crate::recording::{CallId, Value};
use crate::text::shorten;
use crate::words::t;

pub static CALLS: Picture = Picture { id: "calls", subject: Subject::Run, keys: Options::KEYS, needs: &[], draw };

options! {
    /// Only these, if any are given.
    functions: Functions,
}

const HEIGHT: f32 = 340.0;
/// Below this zoom nodes are dots.
const LEGIBLE: f32 = 0.4;
/// Left to itself, the picture shrinks no further than this, and follows the running call instead.
const SMALLEST_FIT: f32 = 0.7;

/// The point of the tree at the middle of the picture, and the zoom.
#[derive(Clone, Copy)]
struct Camera {
    centre: Pos2,
    zoom: f32,
}

fn draw(ui: &mut Ui, scene: &mut Scene, view: &View, _: Value) {
    let options = Options::of(view);
    let mut tree = scene.memory.trees.remove(&options.functions).unwrap_or_default();
    tree.update(scene.state.recording, &options.functions);
    match tree.focus(scene.state) {
        Some(focus) => draw_tree(ui, scene, &mut tree, focus),
        None => scene.hint(ui, t!("calls-none")),
    }
    scene.memory.trees.insert(options.functions, tree);
}

fn draw_tree(ui: &mut Ui, scene: &mut Scene, tree: &mut CallTree, focus: CallId) {
    let (state, theme) = (scene.state, scene.theme);
    let recording = state.recording;
    let placed = tree.layout(recording, focus);
    let sample: Vec<_> = placed.iter().take(12).map(|node| tree.summary(recording, node.call)).collect();
    let has_boards = sample.iter().any(|summary| summary.board.is_some());
    let text_width = sample
        .iter()
        .map(|summary| lines(&summary.call).iter().map(|line| line.chars().count()).max().unwrap_or(0))
        .max()
        .unwrap_or(0) as f32
        * theme::character_width(theme::SMALL)
        + 14.0;
    let text_lines = sample.iter().map(|summary| lines(&summary.call).len()).max().unwrap_or(1);
    let size = if has_boards {
        vec2(48.0, 48.0)
    } else {
        vec2(scene.steady(ui, "node", text_width), scene.steady(ui, "lines", text_lines as f32 * 14.0 + 12.0))
    };
    let pitch = size + vec2(10.0, 38.0);
    let spot = |across: f32, depth: usize| pos2(across * pitch.x, depth as f32 * pitch.y);
    let far = placed
        .iter()
        .fold(Pos2::ZERO, |far, node| far.max(spot(node.across.max(node.pruned_at.unwrap_or(0.0)), node.depth)));
    let bounds = Rect::from_min_max(Pos2::ZERO - size / 2.0, far + size / 2.0 + vec2(0.0, 18.0)).expand(6.0);
    let height = scene.steady(ui, "height", bounds.height().min(HEIGHT));
    let (area, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, t!("show-calls")));

    let running =
        placed.iter().find(|node| node.call == focus).map_or(bounds.center(), |node| spot(node.across, node.depth));
    let fitted = fit(bounds, area, running);
    let fitted =
        Camera { centre: super::paint::glide(ui, ui.scope_id().with("camera"), Pos2::ZERO, fitted.centre), ..fitted };
    let mut chosen: Option<Camera> = ui.data(|data| data.get_temp(ui.scope_id())).flatten();
    let mut zoom = if response.contains_pointer() { ui.input(|input| input.zoom_delta()) } else { 1.0 };
    ui.horizontal(|ui| {
        zoom *= if ui.add(Button::new("−").small()).accessible_name(t!("command-zoom-out")).clicked() {
            0.7
        } else {
            1.0
        };
        zoom /=
            if ui.add(Button::new("+").small()).accessible_name(t!("command-zoom-in")).clicked() { 0.7 } else { 1.0 };
        if ui.add(Button::new(t!("calls-follow")).small()).clicked() {
            chosen = None;
        }
        if ui.add(Button::new(if tree.all_open { t!("calls-fold") } else { t!("calls-open") }).small()).clicked() {
            tree.all_open = !tree.all_open;
            tree.folds.clear();
        }
    });
    if zoom != 1.0 || response.dragged() {
        let camera = chosen.unwrap_or(fitted);
        chosen = Some(Camera {
            centre: camera.centre - response.drag_delta() / camera.zoom,
            zoom: (camera.zoom * zoom).clamp(0.02, 2.5),
        });
    }
    ui.data_mut(|data| data.insert_temp(ui.scope_id(), chosen));
    let Camera { centre, zoom } = chosen.unwrap_or(fitted);

    let whole = ui.clip_rect();
    ui.set_clip_rect(whole.intersect(area));
    let rect_at = |across: f32, depth: usize| {
        Rect::from_center_size(area.center() + (spot(across, depth) - centre) * zoom, size * zoom)
    };
    let has_begun = |node: &&Placed| recording.calls[node.call as usize].steps.start <= state.step;
    for node in placed.iter().filter(has_begun) {
        let (rect, steps) = (rect_at(node.across, node.depth), &recording.calls[node.call as usize].steps);
        let is_running = steps.contains(&state.step);
        let label_room = vec2(0.0, 17.0 * zoom);
        if let Some(above) = node
            .parent
            .map(|parent| rect_at(placed[parent].across, placed[parent].depth))
            .filter(|above| area.intersects(above.union(rect)))
        {
            let stroke = if is_running { Stroke::new(2.5, theme.accent.ink) } else { Stroke::new(1.0, theme.muted) };
            let has_result = node
                .parent
                .is_some_and(|parent| recording.calls[placed[parent].call as usize].steps.end <= state.step + 1);
            ui.painter().line_segment(
                [above.center_bottom() + if has_result { label_room } else { Vec2::ZERO }, rect.center_top()],
                stroke,
            );
        }
        let has_ended = steps.end <= state.step + 1;
        if let Some(stump) =
            node.pruned_at.filter(|_| has_ended && zoom >= LEGIBLE).map(|across| rect_at(across, node.depth + 1))
        {
            ui.painter().extend(Shape::dashed_line(
                &[rect.center_bottom() + label_room, stump.center_top()],
                Stroke::new(1.5, theme.bad.ink),
                4.0,
                3.0,
            ));
            let text = t!("calls-pruned", count = tree.summary(recording, node.call).pruned);
            ui.painter().text(
                stump.center_top(),
                Align2::CENTER_TOP,
                text.replace(' ', "\n"),
                theme::bold((11.0 * zoom).round()),
                theme.bad.ink,
            );
        }
        if !area.expand(30.0).intersects(rect) {
            continue;
        }
        if zoom < LEGIBLE {
            ui.painter().rect_filled(rect, 0, if is_running { theme.accent.ink } else { theme.muted });
            continue;
        }
        let summary = tree.summary(recording, node.call);
        let result = summary.result.as_ref().filter(|_| has_ended);
        draw_node(ui, scene, rect, &summary, node.call == focus && is_running, zoom);
        let under = format!(
            "{}{}",
            result.map(|result| format!("→ {result}")).unwrap_or_default(),
            if node.is_folded { " …" } else { "" }
        );
        let fitting = (pitch.x / theme::character_width(theme::SMALL)) as usize + 1;
        ui.painter().text(
            rect.center_bottom() + vec2(0.0, 1.0),
            Align2::CENTER_TOP,
            shorten(&under, fitting),
            theme::bold((theme::SMALL * zoom).round()),
            theme.text,
        );

        let response = ui.interact(rect, ui.scope_id().with(node.call), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{} {under}", summary.call)));
        let response = response.on_hover_text(format!("{} {under}\n{}", summary.call, t!("calls-help")));
        if response.double_clicked() || response.clicked() && !tree.has_children(node.call) {
            scene.request = Some(Request::Step(steps.start));
        }
        if response.clicked() {
            tree.folds.insert(node.call, !node.is_folded);
        }
    }
    ui.set_clip_rect(whole);
}

/// A long call has its arguments under its name.
fn lines(call: &str) -> Vec<String> {
    const WIDEST: usize = 13;
    match call.find('(').filter(|_| call.chars().count() > WIDEST) {
        Some(bracket) => vec![shorten(&call[..bracket], WIDEST + 3), shorten(&call[bracket..], WIDEST)],
        None => vec![call.to_owned()],
    }
}

/// Shows the whole tree if it can be read; otherwise the running call.
fn fit(bounds: Rect, area: Rect, running: Pos2) -> Camera {
    let zoom = (area.size() / bounds.size()).min_elem().clamp(SMALLEST_FIT, 1.0);
    let slack = ((bounds.size() - area.size() / zoom) / 2.0).max(Vec2::ZERO);
    Camera { centre: running.clamp(bounds.center() - slack, bounds.center() + slack), zoom }
}

fn draw_node(ui: &Ui, scene: &Scene, rect: Rect, summary: &Summary, is_current: bool, zoom: f32) {
    let (painter, theme) = (ui.painter(), scene.theme);
    let (fill, stroke) = if is_current {
        (theme.accent.wash, Stroke::new(2.5, theme.accent.ink))
    } else {
        (theme.code, Stroke::new(1.0, theme.muted))
    };
    painter.rect(rect, 5, fill, stroke, StrokeKind::Outside);
    let Some(marks) = &summary.board else {
        let fitting = (rect.width() / zoom / theme::character_width(theme::SMALL)) as usize;
        let lines = if rect.height() / zoom > 30.0 { lines(&summary.call) } else { vec![summary.call.clone()] };
        for (index, line) in lines.iter().enumerate() {
            let at = rect.center() + vec2(0.0, (index as f32 - (lines.len() - 1) as f32 / 2.0) * 14.0 * zoom);
            painter.text(
                at,
                Align2::CENTER_CENTER,
                shorten(line, fitting),
                theme::mono((theme::SMALL * zoom).round()),
                theme.text,
            );
        }
        return;
    };
    let side = marks.len().isqrt();
    let cell = rect.size() / side as f32;
    for line in 1..side {
        painter.vline(rect.left() + cell.x * line as f32, rect.y_range(), theme.line());
        painter.hline(rect.x_range(), rect.top() + cell.y * line as f32, theme.line());
    }
    for (index, &mark) in marks.iter().enumerate().filter(|(_, mark)| **mark != ' ') {
        let at = rect.min + vec2((index % side) as f32 + 0.5, (index / side) as f32 + 0.5) * cell;
        painter.text(
            at,
            Align2::CENTER_CENTER,
            mark,
            theme::bold((cell.y * 0.8).round()),
            scene.character(mark).colour,
        );
    }
}
