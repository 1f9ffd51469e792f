//! Several stacks side by side. Numbers are discs, as wide as they are large.

use eframe::egui::{Align2, Rect, Stroke, pos2, vec2};

use super::cell::Face;
use super::view::options;
use super::{Picture, Scene, Subject, View, paint, theme};
use crate::recording::{Cell, Kind, State, Value};
use crate::shapes::Survey;

pub static TOWERS: Picture =
    Picture { id: "towers", subject: Subject::Value(fits), keys: Options::KEYS, needs: &[], draw };

options! {
    /// More stacks, when `of` is only the first.
    beside: Paths,
}

const MOST_STACKS: usize = 12;
const DISC: f32 = 21.0;
const ABOVE: f32 = 22.0;
const BELOW: f32 = 22.0;

struct Stack {
    label: String,
    path: String,
    list: Value,
}

pub fn adding(view: &View, path: &str) -> View {
    view.clone().with("beside", Options::of(view).beside.into_iter().chain([path.to_owned()]).collect())
}

fn fits(state: &State, _: &Survey, value: Value) -> bool {
    state.sequence(value).is_some() || !inside(state, "", value).is_empty()
}

/// The stacks in a list, a dictionary or an object.
fn inside(state: &State, path: &str, value: Value) -> Vec<Stack> {
    let Some(object) = state.get(value).filter(|object| object.length() <= MOST_STACKS) else { return Vec::new() };
    let stack = |(key, _, list)| match object.kind {
        Kind::Instance => Stack { label: state.bare(key, 12), path: format!("{path}.{}", state.bare(key, 40)), list },
        _ => Stack { label: state.bare(key, 12), path: format!("{path}[{}]", state.preview(key, 40)), list },
    };
    let is_stack = |list| state.kind(list).is_some_and(|kind| matches!(kind, Kind::List | Kind::Deque));
    crate::shapes::entries(state, value).into_iter().filter(|&(.., list)| is_stack(list)).map(stack).collect()
}

fn draw(scene: &mut Scene, view: &View, value: Value) {
    let (state, theme) = (scene.state, scene.theme);
    let mut stacks = inside(state, view.path(), value);
    if stacks.is_empty() {
        let beside =
            Options::of(view).beside.into_iter().filter_map(|path| Some((scene.survey.recall(state, &path)?, path)));
        let all = [(value, view.path().to_owned())].into_iter().chain(beside);
        stacks.extend(all.map(|(list, path)| Stack { label: path.clone(), path, list }));
    }
    let lists: Vec<_> =
        stacks.iter().filter_map(|stack| Some((stack, stack.list.id()?, state.sequence(stack.list)?))).collect();
    let items = || lists.iter().flat_map(|(.., list)| list.items.iter().take(200).copied());
    let size =
        |item: Value| item.number().filter(|number| number.is_finite() && *number > 0.0).map(|number| number as f32);
    let largest = scene.steady("largest", items().filter_map(size).fold(0.0, f32::max));
    let labels = items().map(|item| scene.word(item)).chain(stacks.iter().map(|stack| stack.label.clone()));
    let text = scene.steady("text", labels.map(|text| paint::width(&text, theme::CODE) + 14.0).fold(0.0, f32::max));
    let tallest =
        scene.steady("tallest", lists.iter().map(|(.., list)| list.items.len()).max().unwrap_or(0).max(2) as f32);
    let pitch = text + 72.0;
    let floor = ABOVE + tallest * DISC;
    let count = scene.steady("count", lists.len() as f32);
    if scene.offer(&[vec2(count * pitch, floor + BELOW)]).is_none() {
        return;
    }
    let disc = |column: usize, slot: usize, item: Value| {
        let width = text + 62.0 * size(item).map_or(0.6, |size| size / largest);
        Rect::from_center_size(
            pos2((column as f32 + 0.5) * pitch, floor - (slot as f32 + 0.5) * DISC - 1.0),
            vec2(width, DISC - 1.0),
        )
    };
    let column = |cell: Cell| lists.iter().position(|&(_, object, _)| object == cell.object);
    let busy = scene.busy().find_map(|cell| Some(disc(column(cell)?, cell.slot, Value::None)));
    let window = scene.look_at(busy);
    for (column, (stack, ..)) in lists.iter().enumerate() {
        let middle = (column as f32 + 0.5) * pitch;
        scene.line([pos2(middle, ABOVE - 8.0), pos2(middle, floor)], Stroke::new(3.0, theme.border));
        scene.line(
            [pos2(middle - pitch / 2.0 + 4.0, floor + 1.0), pos2(middle + pitch / 2.0 - 4.0, floor + 1.0)],
            Stroke::new(3.0, theme.muted),
        );
        scene.text(pos2(middle, floor + 5.0), Align2::CENTER_TOP, &stack.label, theme::bold(theme::CODE), theme.text);
    }
    let all: Vec<_> = items().collect();
    for (column, &(stack, object, ref list)) in lists.iter().enumerate() {
        for slot in paint::visible(floor - window.bottom(), floor - window.top(), DISC, list.items.len()) {
            let (item, rect) = (list.items[slot], disc(column, slot, list.items[slot]));
            let is_alone = all.iter().filter(|&&other| other == item).count() == 1;
            let rect = Rect::from_center_size(
                if is_alone { scene.glide(item, rect.center()) } else { rect.center() },
                rect.size(),
            );
            let outline = Some(Stroke::new(1.2, theme.accent.ink));
            let face =
                Face { is_round: true, fill: Some(theme.accent.wash), outline, ..scene.written(scene.word(item)) };
            scene.cell(rect, Cell { object, slot }, &face, format!("{}[{slot}]", stack.path));
        }
        let top = Cell { object, slot: list.items.len() };
        if let Some(&item) = scene.effects.writes.get(&top) {
            let rect = disc(column, top.slot, item);
            scene.cell(
                rect,
                top,
                &Face { is_round: true, ..scene.written(String::new()) },
                format!("{}[{}]", stack.path, top.slot),
            );
            let is_source = |&(_, (_, _, list)): &(usize, &(_, _, std::rc::Rc<crate::recording::Object>))| {
                list.items.last() == Some(&item)
            };
            if let Some((from, (.., list))) = lists.iter().enumerate().find(is_source) {
                let (start, tip) = (disc(from, list.items.len() - 1, item).center_top(), rect.center_top());
                scene.arrow(
                    paint::curve([start, pos2(start.x, -4.0), pos2(tip.x, -4.0), tip]),
                    Stroke::new(2.0, theme.write.ink),
                    true,
                );
            }
        }
    }
}
