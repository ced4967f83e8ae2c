//! Chooses the chunks that a view needs, and makes their triangles.
//!
//! A chunk is split while the eye is within `ratio` of its sides of it. As the eye leaves, each odd vertex slides onto
//! an even one, and is there by the distance at which the chunk's parent is whole. So nothing pops, and where two
//! levels meet, the finer has just the vertices of the coarser, to the last bit.

use glam::{Affine3A, Vec3Swizzles};

use super::{
    HeightMap,
    component::flat,
    heights::{CELLS, Chunk, grid},
};
use crate::{
    camera::View,
    math::{UVec2, Vec2, Vec3},
};

/// A chunk's diagonal is shorter than this many of its sides.
const DIAGONAL: f32 = 1.5;
const SIDE: usize = CELLS as usize + 1;

/// One terrain in one view. Distances are in samples.
pub(super) struct Survey<'a> {
    map: &'a HeightMap,
    placing: Affine3A,
    view: &'a View,
    /// The place under the eye. Without perspective, every place is as near.
    eye: Option<Vec2>,
    /// How far the eye is above all of it.
    clearance: f32,
    ratio: f32,
}

impl<'a> Survey<'a> {
    pub fn new(map: &'a HeightMap, placing: Affine3A, view: &'a View, coarseness: f32) -> Self {
        let (spacing, chunk) = (flat(placing).matrix2.determinant().abs().sqrt(), coarseness.max(4.0) * CELLS as f32);
        let Some(frustum) = view.frustum() else {
            return Self { map, placing, view, eye: None, clearance: view.pixel_size() * chunk / spacing, ratio: 1.0 };
        };
        let top =
            map.range().map(|sample| placing.transform_point3(Vec3::Z * sample).z).into_iter().fold(f32::MIN, f32::max);
        let (eye, focal) = (frustum.eye(), frustum.distance / view.pixel_size());
        Self {
            map,
            placing,
            view,
            eye: Some(flat(placing).inverse().transform_point2(eye.xy())),
            clearance: (eye.z - top).max(0.0) / spacing,
            // A vertex needs room to slide in, beyond the reach of any finer neighbour.
            ratio: (focal / chunk).clamp(DIAGONAL * 2.0, 64.0),
        }
    }

    /// Adds the parts of a chunk that may be in view, from the nearest. Returns how many were left out.
    pub fn choose(&self, chunk: Chunk, chosen: &mut Vec<Chunk>) -> usize {
        let [min, max] = self.map.bounds(chunk);
        // Its vertices slide only within it, so its box holds them.
        let (center, half) =
            (self.placing.transform_point3(min.midpoint(max)), self.placing.matrix3.abs() * (max - min) / 2.0);
        if !self.view.sees(center, half) {
            return 1;
        } else if chunk.level == 0 || self.distance_to(chunk) >= self.whole_beyond(chunk.level) {
            chosen.push(chunk);
            return 0;
        }
        let mut quarters: Vec<_> =
            self.map.quarters(chunk).map(|quarter| (self.distance_to(quarter), quarter)).collect();
        quarters.sort_by(|a, b| a.0.total_cmp(&b.0));
        quarters.into_iter().map(|(_, quarter)| self.choose(quarter, chosen)).sum()
    }

    /// The triangles of a chunk that have an area, in the world.
    #[inline]
    pub fn triangles(&self, chunk: Chunk) -> impl Iterator<Item = [Vec3; 3]> {
        let (step, [first, last]) = (1 << chunk.level, self.map.span(chunk));
        let start = self.whole_beyond(chunk.level) + (CELLS * step) as f32 * DIAGONAL;
        // It ends a little early, so that rounding cannot leave a vertex short.
        let pace = (self.whole_beyond(chunk.level + 1) * 0.99 - start).recip();
        let slides = self.eye.is_some() && chunk.level < self.map.root().level;

        let (cells, mut points) = ((last - first).map(|side| side.div_ceil(step)), [[Vec3::ZERO; SIDE]; SIDE]);
        for index in grid(cells + 1) {
            let at = (first + index * step).min(last);
            let own = self.placing.transform_point3(at.as_vec2().extend(self.map.sample(at)));
            // The edge of the map stays where it is. Even vertices come before those that slide onto them.
            let even = UVec2::select(index.cmpeq(cells), index, index & !1);
            let share = if slides && even != index { (self.distance(at.as_vec2()) - start) * pace } else { 0.0 };
            let goal = points[even.y as usize][even.x as usize];
            points[index.y as usize][index.x as usize] = match () {
                () if share >= 1.0 => goal,
                () if share > 0.0 => own.lerp(goal, share),
                () => own,
            };
        }
        let halves = grid(cells).flat_map(move |cell| {
            let (x, y) = (cell.x as usize, cell.y as usize);
            [points[y][x + 1], points[y + 1][x]].map(|corner| [points[y][x], corner, points[y + 1][x + 1]])
        });
        halves.filter(|[a, b, c]| a != b && b != c && c != a)
    }

    fn whole_beyond(&self, level: u32) -> f32 {
        (CELLS << level) as f32 * self.ratio
    }

    #[inline]
    fn distance(&self, place: Vec2) -> f32 {
        (self.eye.unwrap_or(place) - place).extend(self.clearance).length()
    }

    fn distance_to(&self, chunk: Chunk) -> f32 {
        let [first, last] = self.map.span(chunk).map(|corner| corner.as_vec2());
        self.distance(self.eye.unwrap_or(first).clamp(first, last))
    }
}
