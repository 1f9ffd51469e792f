//! Places the nodes of a graph so that those which are few edges apart are near each other.
//! The same graph always gets the same places.

use std::collections::VecDeque;

use eframe::egui::{Pos2, Rect, Vec2, emath::Rot2, pos2, vec2};

/// A larger graph is set out in rows.
const MOST_NODES: usize = 400;
/// A graph up to this size is tried from several starts.
const SMALL: usize = 24;
const STARTS: usize = 12;
/// No two nodes come closer than this, where an edge is 1 long.
const NEAREST: f32 = 0.7;

/// From the origin, widest from left to right, and with the first node towards the top left.
pub fn lay_out(count: usize, edges: &[(usize, usize)]) -> Vec<Pos2> {
    if !(2..=MOST_NODES).contains(&count) {
        let columns = (count * 2).isqrt().max(1);
        return (0..count).map(|node| pos2((node % columns) as f32, (node / columns) as f32)).collect();
    }
    let distances = distances(count, edges);
    let attempts = (0..if count <= SMALL { STARTS } else { 1 }).map(|seed| settle(start(&distances, seed), &distances));
    let best = attempts.map(|places| (faults(&places, edges), places)).min_by_key(|(faults, _)| *faults);
    upright(best.map(|(_, places)| places).unwrap_or_default())
}

/// In edges. Parts that are not connected are a little further apart than any two nodes that are.
fn distances(count: usize, edges: &[(usize, usize)]) -> Vec<Vec<f32>> {
    let mut neighbours = vec![Vec::new(); count];
    for &(from, to) in edges {
        neighbours[from].push(to);
        neighbours[to].push(from);
    }
    let mut all = vec![vec![f32::INFINITY; count]; count];
    for (first, row) in all.iter_mut().enumerate() {
        row[first] = 0.0;
        let mut queue = VecDeque::from([first]);
        while let Some(node) = queue.pop_front() {
            for &next in &neighbours[node] {
                if row[next].is_infinite() {
                    row[next] = row[node] + 1.0;
                    queue.push_back(next);
                }
            }
        }
    }
    let apart = all.iter().flatten().copied().filter(|it| it.is_finite()).fold(1.0, f32::max) * 0.6 + 0.9;
    for distance in all.iter_mut().flatten().filter(|distance| distance.is_infinite()) {
        *distance = apart;
    }
    all
}

/// First by the distances to four far corners; after that, scattered.
fn start(distances: &[Vec<f32>], seed: usize) -> Vec<Pos2> {
    let nodes = 0..distances.len();
    let mut corners = vec![0];
    for _ in 0..4 {
        let nearest = |&node: &usize| {
            corners.iter().skip(usize::from(corners.len() > 1)).map(|&it| distances[it][node]).fold(f32::MAX, f32::min)
        };
        corners.push(nodes.clone().max_by(|a, b| nearest(a).total_cmp(&nearest(b))).unwrap_or(0));
    }
    let place = |node: usize| {
        let scatter = Vec2::angled((node * (seed * 2 + 1)) as f32 * 2.4 + (node * node * seed) as f32);
        let to = |corner: usize| distances[corners[corner]][node];
        if seed == 0 {
            pos2(to(1) - to(2), to(3) - to(4)) + scatter * 0.2
        } else {
            scatter.to_pos2() * (1.0 + node as f32 * 0.05)
        }
    };
    nodes.map(place).collect()
}

/// Stress majorisation, and then nodes that are too close are pushed apart.
fn settle(mut places: Vec<Pos2>, distances: &[Vec<f32>]) -> Vec<Pos2> {
    let count = places.len();
    for _ in 0..if count <= SMALL { 80 } else { 30 } {
        for node in 0..count {
            let (mut sum, mut total) = (Vec2::ZERO, 0.0);
            for (&other, &distance) in places.iter().zip(&distances[node]).filter(|(_, distance)| **distance > 0.0) {
                let weight = distance.powi(-2);
                sum += (other + (places[node] - other).normalized() * distance).to_vec2() * weight;
                total += weight;
            }
            places[node] = (sum / total).to_pos2();
        }
    }
    for _ in 0..12 {
        for (a, b) in (0..count).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let way = places[a] - places[b] + vec2(0.0001, 0.0);
            if way.length_sq() < NEAREST * NEAREST {
                let push = way.normalized() * (NEAREST - way.length()) / 2.0;
                places[a] += push;
                places[b] -= push;
            }
        }
    }
    places
}

/// Edges that cross, and, worse, edges that run through a node.
fn faults(places: &[Pos2], edges: &[(usize, usize)]) -> usize {
    if places.len() > SMALL {
        return 0;
    }
    let side = |(a, b): (usize, usize), c: usize| (places[b] - places[a]).rot90().dot(places[c] - places[a]);
    let parts = |edge: (usize, usize), (c, d): (usize, usize)| side(edge, c) * side(edge, d) < -1e-6;
    let grazes = |(a, b): (usize, usize), node: usize| {
        let way = places[b] - places[a];
        let along = way.dot(places[node] - places[a]) / way.length_sq();
        node != a && node != b && (0.0..1.0).contains(&along) && side((a, b), node).abs() / way.length() < 0.25
    };
    let of_edge = |&edge: &(usize, usize)| {
        edges.iter().filter(|&&other| parts(edge, other) && parts(other, edge)).count()
            + (0..places.len()).filter(|&node| grazes(edge, node)).count() * 8
    };
    edges.iter().map(of_edge).sum()
}

fn upright(places: Vec<Pos2>) -> Vec<Pos2> {
    let turned = |step: u8| -> Vec<_> {
        let turn = Rot2::from_angle(f32::from(step) * std::f32::consts::PI / 60.0);
        places.iter().map(|place| (turn * place.to_vec2()).to_pos2()).collect()
    };
    let bulk = |places: &Vec<Pos2>| Rect::from_points(places).size().dot(vec2(1.0, 2.5));
    let places = (0..60).map(turned).min_by(|a, b| bulk(a).total_cmp(&bulk(b))).unwrap_or_default();
    let bounds = Rect::from_points(&places);
    let flips = [places[0].x > bounds.center().x, places[1].y > bounds.center().y];
    let along = |place: &Pos2, axis: usize| {
        if flips[axis] { bounds.max[axis] - place[axis] } else { place[axis] - bounds.min[axis] }
    };
    places.iter().map(|place| pos2(along(place, 0), along(place, 1))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_graph_that_can_be_drawn_without_crossings_is() {
        let edges = [(0, 1), (0, 2), (1, 2), (1, 3), (2, 3), (2, 4), (3, 4), (3, 5), (4, 5), (6, 7)];
        let places = lay_out(9, &edges);
        assert_eq!(faults(&places, &edges), 0);
        assert!((0..9).all(|a| (0..a).all(|b| places[a].distance(places[b]) > NEAREST * 0.9)));
        assert_eq!(faults(&[pos2(0.0, 0.0), pos2(1.0, 1.0), pos2(0.0, 1.0), pos2(1.0, 0.0)], &[(0, 1), (2, 3)]), 2);
    }
}
