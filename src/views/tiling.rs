//! Divides the stage among its pictures, keeping their order.
//!
//! All are shown whole, as large as they can be together. Below a readable size the largest show only
//! a part, and when even that is not enough the last are folded.

use std::rc::Rc;

use eframe::egui::{Pos2, Rect, Vec2, vec2};

pub const HEADER: f32 = 24.0;
pub const PADDING: f32 = 6.0;
const GAP: f32 = 6.0;
/// What a card adds to its picture.
const FRAME: Vec2 = vec2(PADDING * 2.0, HEADER + PADDING);
const LEAST: Vec2 = vec2(118.0, 22.0);
/// The shares of the stage that a picture may be cut down to.
const PARTS: [Vec2; 4] = [vec2(1.0, 0.55), vec2(0.52, 0.42), vec2(0.45, 0.3), vec2(0.32, 0.22)];

#[derive(Clone, Debug, PartialEq)]
pub struct Wish {
    /// The sizes that the picture could have, the best first.
    pub sizes: Vec<Vec2>,
    /// How far it may be scaled up.
    pub largest: f32,
    /// The star gets the spare room, and is cut down last.
    pub is_star: bool,
    /// The width that its card needs for its heading.
    pub heading: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub card: Rect,
    pub shape: usize,
    pub scale: f32,
}

impl Place {
    /// `None` if the card is folded.
    pub fn inside(&self) -> Option<Rect> {
        let inside = Rect::from_min_size(self.card.min + vec2(PADDING, HEADER), self.card.size() - FRAME);
        (inside.height() > LEAST.y / 2.0).then_some(inside)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Share {
    Whole,
    /// An index into [`PARTS`].
    Part(usize),
    Folded,
}

struct Plan {
    size: Vec2,
    /// How much it wants of any spare room.
    greed: f32,
    cut: Cut,
}

enum Cut {
    Card(usize),
    /// Two plans one after the other along an axis.
    Along(usize, [Rc<Plan>; 2]),
}

struct Tiler<'a> {
    wishes: &'a [Wish],
    shares: Vec<Share>,
    area: Vec2,
    smallest: f32,
}

/// `smallest` is the scale below which pictures cannot be read.
pub fn arrange(wishes: &[Wish], area: Vec2, smallest: f32) -> Vec<Place> {
    let whole = |wishes| Tiler { wishes, shares: vec![Share::Whole; wishes.len()], area, smallest };
    // The star's best shape, such as a chain in one row, is worth more than its size.
    let mut strict = wishes.to_vec();
    strict.iter_mut().filter(|wish| wish.is_star).for_each(|star| star.sizes.truncate(1));
    let clear = smallest * 1.15;
    let wishes = if whole(&strict).plan(clear, clear).is_some() { &strict } else { wishes };
    let mut tiler = whole(wishes);
    while tiler.plan(smallest, smallest).is_none() && tiler.cut_down() {}
    let common = largest(smallest, 1.0, |scale| tiler.plan(scale, scale).is_some());
    let most = wishes.iter().find(|wish| wish.is_star).map_or(common, |star| star.largest);
    let star = largest(common, most, |scale| tiler.plan(common, scale).is_some());
    let row = |index: usize| Rect::from_min_size(Pos2::new(0.0, index as f32 * (HEADER + GAP)), vec2(area.x, HEADER));
    let mut places: Vec<_> = (0..wishes.len()).map(|index| Place { card: row(index), shape: 0, scale: 1.0 }).collect();
    if let Some(plan) = tiler.plan(common, star) {
        tiler.place(&plan, Rect::from_min_size(Pos2::ZERO, area), &mut places);
    }
    places
}

/// The largest number in a range that passes, where the least does.
fn largest(mut least: f32, mut most: f32, passes: impl Fn(f32) -> bool) -> f32 {
    if passes(most) {
        return most;
    }
    for _ in 0..5 {
        let middle = (least + most) / 2.0;
        *(if passes(middle) { &mut least } else { &mut most }) = middle;
    }
    least
}

/// Of the shapes that do not fit, the one that needs to be scrolled least; downwards rather than sideways.
fn least_cut(sizes: &[Vec2], room: Vec2) -> usize {
    let hidden = |size: &Vec2| (size.x / room.x).max(1.0).powi(3) * (size.y / room.y).max(1.0);
    (0..sizes.len()).min_by(|&a, &b| hidden(&sizes[a]).total_cmp(&hidden(&sizes[b]))).unwrap_or(0)
}

impl Tiler<'_> {
    fn cards(&self, index: usize, scale: f32) -> Vec<Vec2> {
        let Wish { sizes, heading, .. } = &self.wishes[index];
        let least = LEAST.max(vec2(heading.min(self.area.x * 0.9) - FRAME.x, 0.0));
        match self.shares[index] {
            Share::Whole => sizes.iter().map(|&size| (size * scale).max(least) + FRAME).collect(),
            Share::Part(part) => {
                let room = (self.area * PARTS[part] - FRAME).max(least);
                vec![(sizes[least_cut(sizes, room / self.smallest)] * self.smallest).clamp(least, room) + FRAME]
            }
            Share::Folded => vec![vec2(least.x + FRAME.x, HEADER)],
        }
    }

    /// False if there is nothing left to give up.
    fn cut_down(&mut self) -> bool {
        let can_be_cut = |&index: &usize| match self.shares[index] {
            Share::Whole => true,
            Share::Part(part) => part + 1 < PARTS.len(),
            Share::Folded => false,
        };
        let bulk = |&index: &usize| {
            let bulk = |card: Vec2| if (card - self.area).max_elem() > 0.0 { f32::INFINITY } else { card.x * card.y };
            let least = self.cards(index, self.smallest).into_iter().map(bulk).fold(f32::INFINITY, f32::min);
            least * if self.wishes[index].is_star { 0.35 } else { 1.0 }
        };
        let all = 0..self.wishes.len();
        if let Some(index) = all.clone().filter(can_be_cut).max_by(|a, b| bulk(a).total_cmp(&bulk(b))) {
            self.shares[index] = match self.shares[index] {
                Share::Part(part) => Share::Part(part + 1),
                _ => Share::Part(usize::from(!self.wishes[index].is_star)),
            };
            return true;
        }
        let open = all.rev().find(|&index| self.shares[index] != Share::Folded);
        open.map(|index| self.shares[index] = Share::Folded).is_some()
    }

    /// The roomiest way to fit all cards by cutting the stage in two, again and again.
    fn plan(&self, common: f32, star: f32) -> Option<Rc<Plan>> {
        let count = self.wishes.len();
        // For each first card and number of cards, the plans that no other beats in both width and height.
        let mut best: Vec<Vec<Vec<Rc<Plan>>>> = vec![Vec::new(); count];
        for first in (0..count).rev() {
            let wish = &self.wishes[first];
            let greed = match self.shares[first] {
                Share::Folded => 0.0,
                _ if wish.is_star => 6.0,
                Share::Part(_) => 6.0,
                Share::Whole => 1.0,
            };
            let cards = self.cards(first, if wish.is_star { star } else { common });
            best[first].push(
                self.unbeaten(cards.into_iter().map(|size| Plan { size, greed, cut: Cut::Card(first) }).collect()),
            );
            for length in 2..=count - first {
                let mut plans = Vec::new();
                for split in 1..length {
                    for a in &best[first][split - 1] {
                        for b in &best[first + split][length - split - 1] {
                            plans.extend([1, 0].map(|axis| joined(a, b, axis)));
                        }
                    }
                }
                let plans = self.unbeaten(plans);
                best[first].push(plans);
            }
        }
        let slack = |plan: &&Rc<Plan>| (self.area / plan.size).min_elem();
        best.first()?.last()?.iter().max_by(|a, b| slack(a).total_cmp(&slack(b))).cloned()
    }

    fn unbeaten(&self, mut plans: Vec<Plan>) -> Vec<Rc<Plan>> {
        plans.retain(|plan| (plan.size - self.area).max_elem() <= 0.01);
        plans.sort_by(|a, b| a.size.x.total_cmp(&b.size.x).then(a.size.y.total_cmp(&b.size.y)));
        let mut lowest = f32::INFINITY;
        let mut kept = Vec::new();
        for plan in plans {
            if plan.size.y < lowest {
                lowest = plan.size.y;
                kept.push(Rc::new(plan));
            }
        }
        kept
    }

    fn place(&self, plan: &Plan, rect: Rect, places: &mut [Place]) {
        match &plan.cut {
            &Cut::Card(index) if self.shares[index] == Share::Folded => {
                places[index].card = rect.with_max_y(rect.top() + HEADER)
            }
            &Cut::Card(index) => places[index] = self.fitted(&self.wishes[index], rect),
            Cut::Along(axis, [a, b]) => {
                let [pull_a, pull_b] = [a, b].map(|part| part.greed * part.size[*axis] + 0.001);
                let spare = rect.size()[*axis] - plan.size[*axis];
                let (mut first, mut second) = (rect, rect);
                first.max[*axis] = (rect.min[*axis] + a.size[*axis] + spare * pull_a / (pull_a + pull_b)).round();
                second.min[*axis] = first.max[*axis] + GAP;
                self.place(a, first, places);
                self.place(b, second, places);
            }
        }
    }

    fn fitted(&self, wish: &Wish, card: Rect) -> Place {
        // Cards are rounded to whole points.
        let room = card.size() - FRAME + Vec2::splat(0.6);
        let scale = |shape: usize| (room / wish.sizes[shape]).min_elem().min(wish.largest);
        // A better shape is worth more than growing beyond the natural size.
        let shape =
            (0..wish.sizes.len()).rev().max_by(|&a, &b| scale(a).min(1.0).total_cmp(&scale(b).min(1.0))).unwrap_or(0);
        if scale(shape) >= self.smallest {
            return Place { card, shape, scale: scale(shape) };
        }
        let scale = (self.smallest * 1.15).min(1.0);
        Place { card, shape: least_cut(&wish.sizes, room / scale), scale }
    }
}

fn joined(a: &Rc<Plan>, b: &Rc<Plan>, axis: usize) -> Plan {
    let mut size = a.size.max(b.size);
    size[axis] = a.size[axis] + GAP + b.size[axis];
    Plan { size, greed: a.greed.max(b.greed), cut: Cut::Along(axis, [a.clone(), b.clone()]) }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const AREA: Vec2 = vec2(600.0, 500.0);

    fn arranged(sizes: &[Vec2]) -> Vec<Place> {
        let wish = |(index, &size): (usize, &Vec2)| Wish {
            sizes: vec![size],
            largest: 1.5,
            is_star: index == 0,
            heading: 0.0,
        };
        arrange(&sizes.iter().enumerate().map(wish).collect::<Vec<_>>(), AREA, 0.7)
    }

    fn is_whole(place: &Place, size: Vec2) -> bool {
        place.inside().is_some_and(|inside| (size * place.scale - inside.size()).max_elem() < 1.0)
    }

    #[test]
    fn pictures_shrink_before_any_is_cut_and_are_cut_before_any_is_folded() {
        let sizes = [vec2(700.0, 300.0), vec2(300.0, 200.0), vec2(300.0, 200.0)];
        assert!(arranged(&sizes).iter().zip(sizes).all(|(place, size)| is_whole(place, size) && place.scale < 1.0));

        let sizes = [vec2(400.0, 200.0), vec2(5000.0, 3000.0), vec2(200.0, 60.0)];
        let places = arranged(&sizes);
        assert_eq!([0, 1, 2].map(|index| is_whole(&places[index], sizes[index])), [true, false, true]);
        assert!(places[0].scale >= 1.0 && places[1].inside().is_some());

        let places = arranged(&[vec2(900.0, 900.0); 14]);
        assert!(places[0].inside().is_some() && places[13].inside().is_none());
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(40))]
        #[test]
        fn cards_stay_on_the_stage_and_apart(sizes in prop::collection::vec((1..1500_u16, 1..900_u16), 1..8)) {
            let places = arranged(&sizes.iter().map(|&(x, y)| vec2(x.into(), y.into())).collect::<Vec<_>>());
            for (index, place) in places.iter().enumerate() {
                prop_assert!(Rect::from_min_size(Pos2::ZERO, AREA).expand(1.0).contains_rect(place.card));
                prop_assert!(place.scale >= 0.7 && places[..index].iter().all(|other| !other.card.intersects(place.card)));
            }
        }
    }
}
