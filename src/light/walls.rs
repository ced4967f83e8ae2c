//! Finds the parts of an outline that are not covered by its neighbours. A joint between two tiles casts no shadow.

use crate::{
    math::{Rect, Vec2, nearest_on_line, sides},
    render::Wall,
};

/// Outlines that are nearer than this touch.
const TOUCHING: f32 = 0.01;

#[derive(PartialEq)]
pub(super) struct Outline {
    /// The inside is towards their sides' `perp`.
    pub rings: Vec<Vec<Vec2>>,
    closed: bool,
    /// With room for what touches it.
    pub bounds: Rect,
}

impl Outline {
    /// There is none if a point is not finite, or if no two differ.
    pub fn new(mut rings: Vec<Vec<Vec2>>, closed: bool) -> Option<Self> {
        rings.iter_mut().for_each(Vec::dedup);
        let points = || rings.iter().flatten().copied();
        let bounds = Rect::around(points()).filter(|bounds| bounds.min != bounds.max)?;
        points()
            .all(|point| point.length_squared().is_finite())
            .then(|| bounds.grown(slack(bounds) * 2.0))
            .map(|bounds| Self { rings, closed, bounds })
    }

    /// Whether a point is inside, and not just on one of `walls`.
    pub fn holds(&self, point: Vec2, walls: &[Wall]) -> bool {
        let clear = |wall: &Wall| !wall.casts || nearest_on_line(point, wall.ends).distance(point) > slack(self.bounds);
        self.contains(point) && walls.iter().all(clear)
    }

    pub fn walls(&self, neighbours: &[&Self]) -> Vec<Wall> {
        if !self.closed {
            let both_ways = self
                .rings
                .iter()
                .flat_map(|line| line.windows(2))
                .flat_map(|pair| [[pair[0], pair[1]], [pair[1], pair[0]]]);
            return both_ways.map(|ends| Wall { ends, casts: true, winds: false }).collect();
        }
        let turns = self.edges().zip(self.edges().cycle().skip(1));
        let convex = self.rings.len() == 1 && turns.into_iter().all(|([a, b], [c, d])| (b - a).perp_dot(d - c) >= 0.0);
        let (mut walls, mut covered) = (Vec::with_capacity(self.rings[0].len()), Vec::new());
        for ends @ [a, b] in self.edges() {
            let (slack, along) = (slack(self.bounds), (b - a).normalize_or_zero());
            covered.clear();
            for other in neighbours {
                other.cover(ends.map(|end| end - along.perp() * slack), &mut covered);
                if covered.last() == Some(&[0.0, 1.0]) {
                    break;
                }
            }
            if covered.is_empty() || !convex {
                walls.push(Wall { ends, casts: covered.is_empty(), winds: !convex });
            }
            if covered.is_empty() {
                continue;
            }
            covered.sort_by(|a, b| a[0].total_cmp(&b[0]));
            let (mut from, least) = (0.0, slack / a.distance(b));
            for &[start, end] in covered.iter().chain(&[[1.0; 2]]) {
                if start - from > least {
                    // A cut end reaches a little into the neighbour, so that no gap is left.
                    let first = if from == 0.0 { a } else { a.lerp(b, from - least * 2.0) };
                    let last = if start == 1.0 { b } else { a.lerp(b, start + least * 2.0) };
                    walls.push(Wall { ends: [first, last], casts: true, winds: false });
                }
                from = f32::max(from, end);
            }
        }
        walls
    }

    fn edges(&self) -> impl Iterator<Item = [Vec2; 2]> + Clone {
        self.rings.iter().flat_map(|ring| sides(ring)).filter(|[a, b]| a != b)
    }

    fn contains(&self, point: Vec2) -> bool {
        let winding = |[a, b]: [Vec2; 2]| {
            let upward = i32::from(b.y > point.y) - i32::from(a.y > point.y);
            if (b - a).perp_dot(point - a) * upward as f32 > 0.0 { upward } else { 0 }
        };
        self.closed && self.bounds.contains(point) && self.edges().map(winding).sum::<i32>() != 0
    }

    /// Adds the stretches of a line, from 0 to 1, that are inside.
    fn cover(&self, [a, b]: [Vec2; 2], covered: &mut Vec<[f32; 2]>) {
        if !self.closed || !self.bounds.overlaps(Rect { min: a.min(b), max: a.max(b) }) {
            return;
        }
        let crossings = self.edges().filter_map(|[c, d]| {
            let side = |point: Vec2| (b - a).perp_dot(point - a) > 0.0;
            (side(c) != side(d))
                .then(|| (c - a).perp_dot(d - c) / (b - a).perp_dot(d - c))
                .filter(|share| (0.0..1.0).contains(share))
        });
        let mut cuts: Vec<_> = crossings.chain([0.0, 1.0]).collect();
        cuts.sort_by(f32::total_cmp);
        let stretches = cuts
            .windows(2)
            .map(|pair| [pair[0], pair[1]])
            .filter(|[start, end]| (end - start) * a.distance(b) > TOUCHING);
        covered.extend(stretches.filter(|&[start, end]| self.contains(a.lerp(b, start.midpoint(end)))));
    }
}

/// Far from the origin, rounding is more than [`TOUCHING`].
fn slack(bounds: Rect) -> f32 {
    TOUCHING.max(bounds.min.abs().max(bounds.max.abs()).max_element() * 4.0 * f32::EPSILON)
}
