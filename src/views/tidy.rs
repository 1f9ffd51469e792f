//! Lays a tree out so that parents stand over their children and no two subtrees touch.

/// A node. Its parent must come before it.
#[derive(Clone, Copy)]
pub struct Twig {
    pub parent: Option<usize>,
    /// Its order among its siblings.
    pub place: usize,
    /// With the space beside it.
    pub width: f32,
    /// How far to one side of its parent it stands when it is an only child.
    pub lean: f32,
}

/// Each node's centre, from the left edge, and the width of the whole. Roots stand side by side.
pub fn lay_out(twigs: &[Twig]) -> (Vec<f32>, f32) {
    let ground = twigs.len();
    let mut children = vec![Vec::new(); ground + 1];
    for (index, twig) in twigs.iter().enumerate() {
        children[twig.parent.unwrap_or(ground)].push(index);
    }
    // Each subtree's left and right edge at every depth, and each node's distance from its parent.
    let mut outlines: Vec<Vec<[f32; 2]>> = vec![Vec::new(); ground + 1];
    let mut offsets = vec![0.0; ground + 1];
    for node in (0..ground).rev().chain([ground]) {
        children[node].sort_by_key(|&child| twigs[child].place);
        let mut below: Vec<[f32; 2]> = Vec::new();
        for &child in &children[node] {
            let outline = std::mem::take(&mut outlines[child]);
            let shift =
                below.iter().zip(&outline).map(|(left, right)| left[1] - right[0]).reduce(f32::max).unwrap_or(0.0);
            offsets[child] = shift;
            for (depth, [left, right]) in outline.into_iter().enumerate() {
                match below.get_mut(depth) {
                    Some(edges) => edges[1] = right + shift,
                    None => below.push([left + shift, right + shift]),
                }
            }
        }
        let middle = match children[node][..] {
            [only] => -twigs[only].lean,
            [.., last] => offsets[last] / 2.0,
            [] => 0.0,
        };
        for &child in &children[node] {
            offsets[child] -= middle;
        }
        let own = twigs.get(node).map(|twig| [-twig.width / 2.0, twig.width / 2.0]);
        outlines[node] =
            own.into_iter().chain(below.into_iter().map(|edges| edges.map(|edge| edge - middle))).collect();
    }
    let [left, right] = outlines[ground].iter().fold([0.0_f32; 2], |all, it| [all[0].min(it[0]), all[1].max(it[1])]);
    offsets[ground] = -left;
    for (index, twig) in twigs.iter().enumerate() {
        offsets[index] += offsets[twig.parent.unwrap_or(ground)];
    }
    offsets.pop();
    (offsets, right - left)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn no_two_nodes_touch_and_each_parent_is_over_its_children(picks in prop::collection::vec((0..1000_usize, 10..80_u8), 1..60)) {
            let twig = |(index, &(pick, width)): (usize, &(usize, u8))| {
                Twig { parent: pick.checked_rem(index), place: index, width: f32::from(width), lean: 0.0 }
            };
            let twigs: Vec<_> = picks.iter().enumerate().map(twig).collect();
            let (across, width) = lay_out(&twigs);
            let depth = |node: usize| std::iter::successors(Some(node), |&node| twigs[node].parent).count();
            for (a, twig) in twigs.iter().enumerate() {
                prop_assert!(across[a] - twig.width / 2.0 > -0.01 && across[a] + twig.width / 2.0 < width + 0.01);
                for b in (0..a).filter(|&b| depth(b) == depth(a)) {
                    prop_assert!((across[a] - across[b]).abs() > (twig.width + twigs[b].width) / 2.0 - 0.01);
                }
                let children: Vec<_> = (0..twigs.len()).filter(|&child| twigs[child].parent == Some(a)).collect();
                if let Some((&first, &last)) = children.first().zip(children.last()) {
                    prop_assert!((across[a] * 2.0 - across[first] - across[last]).abs() < 0.01);
                }
            }
        }
    }
}
