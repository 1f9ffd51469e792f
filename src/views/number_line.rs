//! Numbers on a line, with a range that closes in.

use eframe::egui::{Align2, Pos2, Rect, Stroke, Vec2, pos2, vec2};

use super::view::options;
use super::{Picture, Scene, Subject, View};
use crate::recording::Value;
use crate::words::t;

pub static NUMBER_LINE: Picture =
    Picture { id: "number-line", subject: Subject::Options, keys: Options::KEYS, needs: &["from", "to"], draw };

options! {
    from: Number,
    to: Number,
    low: Path,
    high: Path,
    marks: Paths,
}

const LANE: f32 = 22.0;

fn draw(scene: &mut Scene, view: &View, _: Value) {
    let options = Options::of(view);
    let (state, theme) = (scene.state, scene.theme);
    let (from, to) = (options.from.unwrap_or(0) as f64, options.to.unwrap_or(10) as f64);
    let number = |path: &str| state.look_up(path)?.number();
    let facts =
        || view.paths().filter_map(|path| Some(format!("{path} = {}", number(path)?))).collect::<Vec<_>>().join(", ");
    let above = options.marks.len() as f32 * LANE + 12.0;
    if scene.offer(&[vec2(300.0, above + if options.low.is_some() { 74.0 } else { 30.0 })]).is_none() {
        return;
    }
    let area = Rect::from_min_size(Pos2::ZERO, scene.stretch(vec2(640.0, 0.0)));
    scene.figure.name = Some(format!("{}: {}", t!("show-number-line"), facts()));
    let line = area.shrink2(vec2(18.0, 0.0));
    let place = |number: f64| {
        pos2(
            line.left() + line.width() * ((number - from) / (to - from).max(1.0)).clamp(-0.02, 1.02) as f32,
            area.top() + above,
        )
    };

    let bounds = [&options.low, &options.high].map(|path| path.as_ref().and_then(|path| Some((path, number(path)?))));
    if let [Some(low), Some(high)] = bounds {
        let ends = [low, high].map(|(path, number)| scene.glide(path, place(number)));
        if low.1 <= high.1 {
            scene.rect(
                Rect::from_two_pos(ends[0], ends[1]).expand(8.0),
                8.0,
                theme.good.wash,
                Stroke::new(1.5, theme.good.ink),
            );
        }
        for (lane, (end, (path, number))) in ends.into_iter().zip([low, high]).enumerate() {
            scene.pointer(
                end + vec2(0.0, 26.0 + lane as f32 * LANE),
                Vec2::UP,
                &format!("{path} = {number}"),
                theme.good.ink,
            );
        }
    }
    scene.line([place(from), place(from) + vec2(line.width(), 0.0)], Stroke::new(2.0, theme.muted));
    let stride = (0..19)
        .flat_map(|power| [1.0, 2.0, 5.0].map(|lead| lead * 10_f64.powi(power)))
        .find(|stride| (to - from) / stride <= 12.0)
        .unwrap_or(f64::MAX);
    for tick in (0..=12).map(|index| ((from / stride).ceil() + f64::from(index)) * stride).filter(|&tick| tick <= to) {
        scene.line([place(tick) - vec2(0.0, 4.0), place(tick) + vec2(0.0, 4.0)], Stroke::new(1.5, theme.muted));
        scene.index_label(place(tick) + vec2(0.0, 10.0), Align2::CENTER_TOP, tick, false);
    }
    for (lane, (path, ink)) in
        options.marks.iter().zip([theme.accent.ink, theme.write.ink, theme.read.ink].into_iter().cycle()).enumerate()
    {
        let Some(number) = number(path) else { continue };
        let at = scene.glide(path, place(number));
        scene.disc(at, 6.0 - lane.min(2) as f32 * 1.5, ink);
        scene.pointer(at - vec2(0.0, 9.0 + lane as f32 * LANE), Vec2::DOWN, &format!("{path} = {number}"), ink);
    }
}
