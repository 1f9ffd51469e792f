//! Numbers as heights, with the range that is being worked in and the values that they are held against.

use eframe::egui::{Align2, Id, Pos2, Rect, Stroke, pos2, vec2};

use super::scene::eased;
use super::view::options;
use super::{Picture, Scene, Subject, View, paint, theme};
use crate::recording::{Cell, State, Value};
use crate::shapes::{Axis, Survey};
use crate::text::columns;
use crate::words::t;

pub static BARS: Picture = Picture { id: "bars", subject: Subject::Value(fits), keys: Options::KEYS, needs: &[], draw };

options! {
    /// Variables to point at bars, besides those that are used as indices.
    pointers: Paths,
    /// The first and last slot of a range to shade.
    low: Path,
    high: Path,
}

/// More bars than this go without their numbers.
const MOST_LABELLED: usize = 48;
/// A bar that has changed is sought among this many others.
const MOST_MOVED: usize = 64;
const ABOVE: f32 = 26.0;
const NUMBERS: f32 = 14.0;
const POINTERS: f32 = 23.0;
const LEAST_HEIGHT: f32 = 44.0;

/// What was last shown, and which bars are on their way from where.
#[derive(Default)]
struct Moves {
    shown: Vec<Value>,
    from: Vec<(usize, usize)>,
    began: f64,
}

fn fits(state: &State, _: &Survey, value: Value) -> bool {
    state.sequence(value).is_some_and(|list| list.items.iter().all(|item| item.number().is_some()))
}

impl Moves {
    fn show(&mut self, items: &[Value], now: f64) {
        if self.shown == items {
            return;
        }
        let changed: Vec<_> =
            (0..items.len()).filter(|&slot| self.shown.get(slot) != items.get(slot)).take(MOST_MOVED).collect();
        let source = |slot: usize| {
            let sources = (0..self.shown.len()).filter(|&from| self.shown[from] == items[slot]);
            Some((slot, sources.min_by_key(|from| (!changed.contains(from), from.abs_diff(slot)))?))
        };
        *self = Self { from: changed.iter().copied().filter_map(source).collect(), shown: items.to_vec(), began: now };
    }
}

/// Where things go.
#[derive(Clone, Copy)]
struct Chart {
    pitch: f32,
    floor: f32,
    /// The numbers at the floor and at the top.
    range: [f64; 2],
    is_labelled: bool,
}

impl Chart {
    fn column(self, slot: f32) -> Rect {
        let gap = (self.pitch * 0.14).min(5.0);
        Rect::from_x_y_ranges(slot * self.pitch + gap / 2.0..=(slot + 1.0) * self.pitch - gap / 2.0, ABOVE..=self.floor)
    }

    fn level(self, number: f64) -> f32 {
        let [low, high] = self.range;
        self.floor
            - ((number - low) / (high - low).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0) as f32 * (self.floor - ABOVE)
    }

    fn bar(self, slot: f32, value: Value) -> Rect {
        let [zero, top] =
            [0.0, value.number().filter(|it| !it.is_nan()).unwrap_or(0.0)].map(|number| self.level(number));
        Rect::from_x_y_ranges(self.column(slot).x_range(), top.min(zero - 2.0)..=top.max(zero))
    }

    fn label(self, scene: &mut Scene, bar: Rect, value: Value, is_active: bool) {
        let text = crate::text::shorten(&scene.word(value), 6);
        let size = ((self.pitch - 1.0) / paint::width(&text, 1.0)).clamp(9.0, 14.0).floor();
        let font = if is_active { theme::bold(size) } else { theme::mono(size) };
        scene.text(bar.center_top() - vec2(0.0, 1.0), Align2::CENTER_BOTTOM, text, font, scene.theme.text);
    }
}

fn draw(scene: &mut Scene, view: &View, value: Value) {
    let options = Options::of(view);
    let (state, theme, survey) = (scene.state, scene.theme, scene.survey);
    let Some((object, list)) = value.id().zip(state.sequence(value)) else { return };
    let length = list.items.len();
    let given = [&options.low, &options.high].map(|path| path.as_deref().zip(scene.number(path.as_ref())));
    let (slots, ends) = match (given, survey.stretch(state, value)) {
        ([Some(low), Some(high)], _) => (Some(low.1..high.1.saturating_add(1)), vec![low, high]),
        (_, Some(stretch)) => (Some(stretch.slots), stretch.ends.to_vec()),
        _ => (None, Vec::new()),
    };
    let named =
        ends.iter().filter(|&&(name, index)| state.look_up(name) == Some(Value::Int(index))).map(|&(name, _)| name);
    let pointers = scene.pointers(value, Axis::First, named.chain(options.pointers.iter().map(String::as_str)));
    let frame = state.frame(state.call).variables;
    let is_used =
        survey.usage.get(value).is_compared && survey.subscripts.uses(state, value, Axis::First).next().is_some();
    let rival =
        frame.iter().find(|it| is_used && it.value.number().is_some() && survey.usage.rivals.contains(&it.name));

    // The lists of one sort share a scale.
    let scale = if survey.usage.is_being_sorted(value) { Id::NULL.with("sorted") } else { scene.id };
    let numbers = || list.items.iter().filter_map(|item| item.number()).map(|it| it as f32).filter(|it| it.is_finite());
    let range = [-1.0, 1.0].map(|sign: f32| {
        f64::from(
            sign * scene.steady_for_all(scale.with(sign > 0.0), numbers().map(|it| it * sign).fold(0.0, f32::max)),
        )
    });
    let count = scene.steady("count", length.max(1) as f32);
    let is_labelled = count as usize <= MOST_LABELLED;
    let digits =
        list.items.iter().take(MOST_LABELLED).map(|&item| columns(&scene.word(item)).min(6)).max().unwrap_or(1);
    let digits = scene.steady("digits", digits as f32).max(2.0);
    let least =
        if is_labelled { digits * theme::character_width(if count > 16.0 { 11.0 } else { 14.0 }) + 4.0 } else { 2.5 };
    let below = NUMBERS + scene.steady("pointers", if pointers.is_empty() { 0.0 } else { POINTERS });
    let aside = scene.steady("aside", rival.map_or(0.0, |rival| paint::pill_size(&rival.name).x.max(least) + 10.0));
    if scene.offer(&[vec2(count * least + aside, ABOVE + LEAST_HEIGHT + below)]).is_none() {
        return;
    }
    let size = scene.stretch(vec2(count * 46.0 + aside, 300.0));
    let chart = Chart { pitch: (size.x - aside) / count, floor: size.y - below, range, is_labelled };
    let busy = scene.busy().find(|cell| cell.object == object).map(|cell| cell.slot);
    let busy = busy.or_else(|| pointers.keys().find_map(|&index| list.slot(index)));
    let window = scene.look_at(busy.map(|slot| chart.column(slot as f32).expand2(vec2(40.0, 0.0))));
    scene.figure.name = slots.as_ref().map(|slots| t!("bars-range", first = slots.start, last = (slots.end - 1)));

    if let Some(slots) = slots.clone().filter(|slots| !slots.is_empty()) {
        let [from, to] = [slots.start, slots.end].map(|slot| slot.clamp(0, length as i64) as f32 * chart.pitch);
        let Pos2 { x: from, y: to } = scene.glide("range", pos2(from, to));
        scene.rect(
            Rect::from_x_y_ranges(from..=to, 6.0..=chart.floor + NUMBERS),
            5.0,
            theme.good.wash,
            Stroke::new(1.0, theme.good.ink),
        );
    }
    scene.line([pos2(0.0, chart.level(0.0)), pos2(size.x - aside, chart.level(0.0))], theme.line());
    scene.with_plan(|scene, moves: &mut Moves| {
        moves.show(&list.items, scene.look.now);
        let along = eased(scene.look.now - moves.began, scene.look.motion * 1.4);
        scene.figure.is_moving |= along < 1.0;
        for slot in paint::visible(window.left(), window.right(), chart.pitch, length) {
            let from = moves.from.iter().find(|(to, _)| *to == slot).map_or(slot, |&(_, from)| from) as f32;
            let is_inside = slots.as_ref().is_none_or(|slots| slots.contains(&(slot as i64)));
            let cell = Cell { object, slot };
            bar(scene, chart, cell, from + (slot as f32 - from) * along, is_inside, format!("{}[{slot}]", view.path()));
            if is_labelled || slot.is_multiple_of(if chart.pitch < 4.0 { 20 } else { 10 }) {
                let at = chart.column(slot as f32).center_bottom() + vec2(0.0, 1.0);
                scene.index_label(at, Align2::CENTER_TOP, slot, pointers.contains_key(&(slot as i64)));
            }
        }
    });
    coming_moves(scene, chart, object, &list.items);
    if let Some(rival) = rival {
        let middle = size.x - aside / 2.0 + 3.0;
        let rect = chart.bar(middle / chart.pitch - 0.5, rival.value);
        let ink = scene.ink(rival.cell).unwrap_or(theme.accent.ink);
        scene.stroke(vec![pos2(0.0, rect.top()), rect.left_top()], Stroke::new(1.0, ink), true);
        scene.rect(rect, 2.0, theme.surface, Stroke::new(2.0, ink));
        Chart { pitch: aside, ..chart }.label(scene, rect, rival.value, true);
        scene.text(pos2(middle, chart.floor + 1.0), Align2::CENTER_TOP, &rival.name, theme::mono(theme::SMALL), ink);
        scene.spot(rect, rival.cell, rival.name.clone(), &state.preview(rival.value, 20));
    }
    scene.point_at_slots(&pointers, length, length, |slot| chart.column(slot as f32).with_max_y(chart.floor + NUMBERS));
    if length == 0 {
        scene.text(
            pos2(size.x / 2.0, chart.floor - 12.0),
            Align2::CENTER_CENTER,
            t!("view-empty"),
            theme::regular(theme::CODE),
            theme.muted,
        );
    }
}

fn bar(scene: &mut Scene, chart: Chart, cell: Cell, across: f32, is_inside: bool, name: String) {
    let (theme, value) = (scene.theme, scene.state.value(cell).unwrap_or(Value::None));
    let (rect, ink) = (chart.bar(across, value), scene.ink(cell));
    let plain = theme.surface.lerp_to_gamma(theme.muted, if is_inside { 0.5 } else { 0.2 });
    scene.rect(rect, 2.0, ink.unwrap_or(plain), Stroke::NONE);
    if chart.is_labelled {
        chart.label(scene, rect, value, ink.is_some());
    }
    let text = scene.state.preview(value, 20);
    let spot = scene.spot(chart.column(cell.slot as f32), cell, name, &text);
    spot.tip = (!chart.is_labelled).then_some(text);
}

/// An arrow from each bar that the step copies to where it goes, and an outline of what is written there.
fn coming_moves(scene: &mut Scene, chart: Chart, object: u64, items: &[Value]) {
    let effects = scene.effects;
    let mut writes: Vec<_> = effects.writes.iter().filter(|(cell, _)| cell.object == object).take(MOST_MOVED).collect();
    writes.sort_by_key(|(cell, _)| cell.slot);
    let stroke = Stroke::new(1.8, scene.theme.write.ink);
    for (cell, &value) in writes {
        let is_source =
            |read: &&Cell| read.object == object && read.slot != cell.slot && items.get(read.slot) == Some(&value);
        if let Some(from) = effects.reads.iter().find(is_source) {
            let between = items.iter().take(from.slot.max(cell.slot) + 1).skip(from.slot.min(cell.slot));
            let top = between.map(|&item| chart.bar(0.0, item).top()).fold(chart.floor, f32::min);
            let [from, to] = [from.slot, cell.slot].map(|slot| pos2(chart.column(slot as f32).center().x, top - 14.0));
            let lift = vec2(0.0, -14.0);
            scene.arrow(paint::curve([from, from.lerp(to, 0.2) + lift, to.lerp(from, 0.2) + lift, to]), stroke, false);
        } else {
            let rect = chart.bar(cell.slot as f32, value);
            scene.stroke(
                vec![rect.left_bottom(), rect.left_top(), rect.right_top(), rect.right_bottom()],
                stroke,
                true,
            );
        }
    }
}
