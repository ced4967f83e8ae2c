//! Finds the outlines of opaque pixels.

use super::{Area, Image};
use crate::math::{UVec2, Vec2, nearest_on_line, rings, uvec2};

/// A larger area is traced in blocks of several pixels, so that it has no more than this many to a side.
const FINEST: u32 = 256;
/// How deep a dent may be bridged, in pixels or blocks.
const TOLERANCE: f32 = 1.0;

impl Image {
    /// Closed outlines around the pixels of `area` that are at least half opaque, measured from its corner. They run
    /// clockwise, and the other way round holes.
    ///
    /// They are true to about a pixel, or to a 256th of the area's longer side if that is more.
    pub fn outlines(&self, area: Area) -> Vec<Vec<Vec2>> {
        let Area { corner, size } = area.within(self.size());
        let block = size.max_element().div_ceil(FINEST).max(1);
        let count = size.map(|side| side.div_ceil(block));
        let mut solid = vec![false; count.element_product() as usize];
        let alpha = |at: UVec2| self.pixel(corner.x + at.x.min(size.x - 1), corner.y + at.y.min(size.y - 1))[3];
        for (y, x) in (0..size.y).flat_map(|y| (0..size.x).map(move |x| (y, x))) {
            // A smooth edge is left outside. What shows through it would be lit with the face.
            let own = alpha(uvec2(x, y));
            let is_edge = || {
                let around = [(x + 1, y), (x.saturating_sub(1), y), (x, y + 1), (x, y.saturating_sub(1))];
                let around = around.map(|at| alpha(at.into()));
                around.iter().any(|&other| other < 128) && around.iter().any(|&other| other > own.saturating_add(16))
            };
            solid[(y / block * count.x + x / block) as usize] |= own == 255 || own >= 128 && !is_edge();
        }
        let is_solid = |(x, y): (u32, u32)| x < count.x && y < count.y && solid[(y * count.x + x) as usize];
        let mut edges = Vec::new();
        for (x, y) in (0..count.y).flat_map(|y| (0..count.x).map(move |x| (x, y))).filter(|&at| is_solid(at)) {
            let corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)];
            let beside = [(x, y.wrapping_sub(1)), (x + 1, y), (x, y + 1), (x.wrapping_sub(1), y)];
            for side in (0..4).filter(|&side| !is_solid(beside[side])) {
                edges.push([corners[side], corners[(side + 1) % 4]]);
            }
        }
        let simplified = rings(edges.into_iter())
            .into_iter()
            .map(|ring| simplify(ring.into_iter().map(|(x, y)| uvec2(x, y).as_vec2()).collect()));
        let in_pixels = |point: Vec2| (point * block as f32).min(size.as_vec2());
        simplified.filter(|ring| ring.len() > 2).map(|ring| ring.into_iter().map(in_pixels).collect()).collect()
    }
}

/// Bridges shallow dents, and never cuts a corner off, so that every opaque pixel stays inside.
fn simplify(mut ring: Vec<Vec2>) -> Vec<Vec2> {
    ring.push(ring[0]);
    let furthest = (0..ring.len()).max_by_key(|&index| ring[index].distance_squared(ring[0]) as u32).unwrap_or(0);
    let (mut kept, mut todo) = (Vec::new(), vec![(furthest, ring.len() - 1), (0, furthest)]);
    while let Some((start, end)) = todo.pop() {
        let (a, b) = (ring[start], ring[end]);
        let fault = |index: usize| {
            let outside = (b - a).perp_dot(ring[index] - a) < 0.0;
            let distance = nearest_on_line(ring[index], [a, b]).distance(ring[index]);
            if outside { distance + 1e3 } else { distance - TOLERANCE }
        };
        match (start + 1..end).max_by(|&a, &b| fault(a).total_cmp(&fault(b))).filter(|&worst| fault(worst) >= 0.0) {
            Some(worst) => todo.extend([(worst, end), (start, worst)]),
            None => kept.push(a),
        }
    }
    kept
}
