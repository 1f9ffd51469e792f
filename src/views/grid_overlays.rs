//! The positions and paths that a program's other variables lay over a grid.

use eframe::egui::{Color32, Pos2, Stroke, Vec2, vec2};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Scene;
use super::cell::Face;
use super::figure::Spot;
use super::grid::Layout;
use crate::recording::{Kind, Value};
use crate::shapes::{self, Axis};
use crate::words::t;

type Place = [usize; 2];

#[derive(Default)]
pub struct Overlays {
    /// The cell that the row and column variables point at.
    pub here: Option<Place>,
    pins: Vec<(Place, String)>,
    paths: Vec<(String, Vec<Place>)>,
    /// The collection that each place is in, whether that is taken from, and any number that it gives the place.
    members: FxHashMap<Place, (String, bool, Option<Value>)>,
}

impl Overlays {
    pub fn of(scene: &Scene, grid: Value, size: Place) -> Self {
        let (state, survey) = (scene.state, scene.survey);
        let names = |axis| survey.subscripts.uses(state, grid, axis).map(|found| found.name.as_str());
        let written = |first, second| {
            let pairs = names(first).flat_map(|a| names(second).map(move |b| format!("{a}, {b}")));
            pairs
                .collect::<FxHashSet<_>>()
                .iter()
                .map(|pair| memchr::memmem::find_iter(state.recording.files[0].text.as_bytes(), pair).count())
                .sum::<usize>()
        };
        // A program that writes `grid[y][x]` keeps its positions as `(x, y)`.
        let is_swapped = written(Axis::Second, Axis::First) > written(Axis::First, Axis::Second);
        let inside = |[row, column]: [i64; 2]| {
            let place = [usize::try_from(row).ok()?, usize::try_from(column).ok()?];
            (place[0] < size[0] && place[1] < size[1]).then_some(place)
        };
        let on_grid = |[first, second]: [i64; 2]| inside(if is_swapped { [second, first] } else { [first, second] });

        let mut overlays = Self::default();
        let pointers = [Axis::First, Axis::Second].map(|axis| survey.subscripts.pointers(state, grid, axis));
        if let [Some(&(row, first)), Some(&(column, second))] = pointers.each_ref().map(|pointers| pointers.first()) {
            overlays.here = inside([row, column]);
            // The calls that are waiting have each come one step of the way.
            let place = |call: u32| {
                let frame = state.recording.calls[call as usize].frame;
                inside([state.field(frame, first)?.1.int()?, state.field(frame, second)?.1.int()?])
            };
            let function = state.recording.function_of(state.call);
            let calls = state.stack().take_while(|&call| call != 0 && state.recording.function_of(call) == function);
            overlays.add_path(t!("grid-calls"), calls.filter_map(place).collect());
        }
        let mut seen = FxHashSet::from_iter([grid]);
        let is_part = |value| state.get(grid).is_some_and(|grid| grid.items.contains(&value));
        for holder in survey.holders(state).into_iter().filter(|it| it.is_visible && !is_part(it.value)) {
            let used = survey.usage.get(holder.value);
            let is_pair =
                state.kind(holder.value) == Some(Kind::Tuple) || used.pushes + used.pops == 0 && used.is_assigned;
            if let Some(place) =
                shapes::pair(state, holder.value).filter(|_| is_pair && holder.is_near(state)).and_then(on_grid)
            {
                match overlays.pins.iter_mut().find(|(other, _)| *other == place) {
                    Some((_, names)) => names.extend([", ", &holder.path]),
                    None => overlays.pins.push((place, holder.path)),
                }
            } else if let Some(places) = shapes::places(state, holder.value).filter(|_| seen.insert(holder.value)) {
                let places: Vec<_> =
                    places.into_iter().filter_map(|(place, _, value)| Some((on_grid(place)?, value))).collect();
                let is_queue = state.kind(holder.value) == Some(Kind::Deque) && used.pops > 0;
                let is_ordered = state.sequence(holder.value).is_some() && !is_queue;
                if is_ordered
                    && overlays.add_path(holder.path.clone(), places.iter().map(|&(place, _)| place).collect())
                {
                    continue;
                }
                for (place, value) in places {
                    let member = overlays.members.entry(place).or_insert((holder.path.clone(), false, None));
                    member.2 = value.filter(|value| value.number().is_some()).or(member.2);
                    if used.pops > 0 {
                        *member = (holder.path.clone(), true, member.2);
                    }
                }
            }
        }
        overlays
    }

    /// False unless each place touches the next.
    fn add_path(&mut self, name: String, places: Vec<Place>) -> bool {
        let touch = |pair: &[Place]| pair[0][0].abs_diff(pair[1][0]).max(pair[0][1].abs_diff(pair[1][1])) <= 1;
        let is_path = places.len() > 1 && places.windows(2).all(touch);
        self.paths.extend(is_path.then_some((name, places)));
        is_path
    }

    pub fn tint(&self, scene: &Scene, place: Place, face: &mut Face) {
        let Some((name, is_waiting, number)) = self.members.get(&place) else { return };
        let theme = scene.theme;
        face.whole = Some(format!("{}, {}", face.text, t!("graph-in", name = name.as_str())));
        face.fill = Some(if *is_waiting { theme.spotlight } else { theme.code.lerp_to_gamma(theme.good.ink, 0.25) });
        face.outline = is_waiting.then(|| Stroke::new(1.5, theme.text));
        face.colour = theme.text;
        match number.map(|number| scene.word(number)) {
            Some(number) if matches!(face.text.as_str(), " " | ".") => face.text = number,
            number => face.caption = number.or(face.caption.take()),
        }
    }

    pub fn draw(&self, scene: &mut Scene, layout: Layout) {
        let ink = scene.theme.accent.ink;
        let rect = |[row, column]: Place| layout.place(row, column);
        for (name, places) in &self.paths {
            let points: Vec<Pos2> = places.iter().map(|&place| rect(place).center()).collect();
            let said = t!("grid-path", name = name.as_str(), count = places.len());
            scene.figure.spots.insert(0, Spot::named(eframe::egui::Rect::from_points(&points).expand(2.0), said));
            scene.line(points, Stroke::new(4.0, ink.gamma_multiply(0.6)));
        }
        for place in self
            .here
            .iter()
            .filter(|_| !self.paths.is_empty() || !self.members.is_empty())
            .chain(self.pins.iter().map(|(place, _)| place))
        {
            scene.rect(rect(*place).expand(2.0), 6.0, Color32::TRANSPARENT, Stroke::new(2.0, ink));
        }
        let pins =
            self.pins.iter().map(|(place, names)| (rect(*place).center_top() + vec2(0.0, 2.0), names.clone(), ink));
        scene.pointer_rows(pins.collect(), Vec2::DOWN);
    }
}
