use std::fmt;

use glam::Vec3Swizzles;

use crate::{
    Error,
    image::Image,
    math::{UVec2, Vec2, Vec3, uvec2},
};

/// The cells along each side of a chunk. Those of a chunk at level n are 2ⁿ samples wide.
pub(super) const CELLS: u32 = 8;
/// Samples are kept within this, so that their differences and squares stay finite.
const TALLEST: f32 = 1e9;

/// A grid of heights, usually from 0 to 1, which a [`Terrain`](super::Terrain) shows.
///
/// Load one from a picture, in which black is 0 and white is 1. A PNG keeps all of its 16 bits. To change one that is
/// shown, pass another to `Assets::replace`.
#[derive(Clone)]
pub struct HeightMap {
    size: UVec2,
    samples: Vec<f32>,
    /// For each level, the least and greatest sample of each chunk. The last level has one chunk.
    extremes: Vec<Vec<[f32; 2]>>,
}

/// A square of a map.
#[derive(Clone, Copy)]
pub(super) struct Chunk {
    pub level: u32,
    pub at: UVec2,
}

impl HeightMap {
    /// From rows of samples. One that is not finite counts as 0, and a single row or column is doubled.
    pub fn new(width: u32, height: u32, mut samples: Vec<f32>) -> Result<Self, Error> {
        let given = checked(width, height)?;
        if samples.len() != given.element_product() as usize {
            let (needed, count) = (given.element_product(), samples.len());
            return Err(Error::HeightMap(format!("{width}×{height} needs {needed} samples, not {count}")));
        }
        samples.iter_mut().for_each(|own| *own = if own.is_finite() { own.clamp(-TALLEST, TALLEST) } else { 0.0 });
        if width == 1 {
            samples = samples.into_iter().flat_map(|sample| [sample; 2]).collect();
        }
        if height == 1 {
            samples.extend_from_within(..);
        }
        let mut map = Self { size: given.max(UVec2::splat(2)), samples, extremes: Vec::new() };
        while map.extremes.last().is_none_or(|last| last.len() > 1) {
            let level = map.extremes.len() as u32;
            map.extremes.push(grid(map.chunks(level)).map(|at| map.measure(Chunk { level, at })).collect());
        }
        Ok(map)
    }

    /// A map whose sample at (x, y) is `sample(x, y)`.
    ///
    /// # Panics
    /// If a side is 0 or above [`Image::MAX_SIDE`].
    pub fn from_fn(width: u32, height: u32, mut sample: impl FnMut(u32, u32) -> f32) -> Self {
        let samples = checked(width, height).map(|size| grid(size).map(|at| sample(at.x, at.y)).collect());
        samples.and_then(|samples| Self::new(width, height, samples)).unwrap_or_else(|error| panic!("{error}"))
    }

    /// How many samples there are across and down.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// One sample. Beyond the edges, those of the edges go on.
    #[inline]
    pub fn sample(&self, at: UVec2) -> f32 {
        let at = at.min(self.size - 1);
        self.samples[at.y as usize * self.size.x as usize + at.x as usize]
    }

    /// The least and the greatest sample.
    pub fn range(&self) -> [f32; 2] {
        self.extremes_of(self.root())
    }

    /// The height at a place that is measured in samples, if that is on the map. It is that of the finest triangles.
    pub fn height_at(&self, place: Vec2) -> Option<f32> {
        let (cell, last) = (place.as_uvec2().min(self.size - 2), (self.size - 1).as_vec2());
        let within = place - cell.as_vec2();
        let side = if within.x > within.y { UVec2::X } else { UVec2::Y };
        let [first, middle, end] = [cell, cell + side, cell + 1].map(|at| self.sample(at));
        (place.cmpge(Vec2::ZERO) & place.cmple(last))
            .all()
            .then(|| first + (middle - first) * within.max_element() + (end - middle) * within.min_element())
    }

    pub(super) fn root(&self) -> Chunk {
        Chunk { level: self.extremes.len() as u32 - 1, at: UVec2::ZERO }
    }

    /// The quarters of a chunk above level 0 that are on the map.
    pub(super) fn quarters(&self, Chunk { level, at }: Chunk) -> impl Iterator<Item = Chunk> + use<> {
        let count = self.chunks(level - 1);
        let places = grid(UVec2::splat(2)).map(move |part| at * 2 + part).filter(move |at| at.cmplt(count).all());
        places.map(move |at| Chunk { level: level - 1, at })
    }

    /// The first and the last sample of a chunk.
    pub(super) fn span(&self, Chunk { level, at }: Chunk) -> [UVec2; 2] {
        [at, at + 1].map(|corner| (corner * (CELLS << level)).min(self.size - 1))
    }

    /// The least and the greatest corner of the box around a chunk.
    pub(super) fn bounds(&self, chunk: Chunk) -> [Vec3; 2] {
        let ([first, last], [low, high]) = (self.span(chunk), self.extremes_of(chunk));
        [first.as_vec2().extend(low), last.as_vec2().extend(high)]
    }

    /// How many times `way` from `start` a ray first meets a chunk, if that is under `limit`.
    pub(super) fn hit(&self, chunk: Chunk, (start, way): (Vec3, Vec3), limit: f32) -> Option<f32> {
        let [min, max] = self.bounds(chunk);
        let [a, b] = [min - 1e-3, max + 1e-3].map(|corner| (corner - start) / way);
        if a.min(b).max_element().max(0.0) > a.max(b).min_element().min(limit) {
            return None;
        } else if chunk.level > 0 {
            let nearer = |best: Option<f32>, quarter| self.hit(quarter, (start, way), best.unwrap_or(limit)).or(best);
            return self.quarters(chunk).fold(None, nearer);
        }
        let [first, last] = self.span(chunk);
        let halves = grid(last - first).flat_map(|cell| [UVec2::X, UVec2::Y].map(|side| (first + cell, side)));
        let hits = halves.filter_map(|(cell, side)| {
            // `u` runs from the cell's corner to the triangle's, and `v` on from there.
            let [base, middle, end] = [cell, cell + side, cell + 1].map(|at| self.sample(at));
            let turned = |vector: Vec3| if side == UVec2::X { vector } else { vector.yxz() };
            let (from, way) = (turned(start - cell.as_vec2().extend(base)), turned(way));
            let normal = Vec3::new(base - middle, middle - end, 1.0);
            let along = -from.dot(normal) / way.dot(normal);
            let [u, v, _] = (from + way * along).to_array();
            ((0.0..limit).contains(&along) && v >= -1e-3 && v <= u + 1e-3 && u <= 1.001).then_some(along)
        });
        hits.reduce(f32::min)
    }

    fn chunks(&self, level: u32) -> UVec2 {
        (self.size - 1).map(|cells| cells.div_ceil(CELLS << level))
    }

    fn extremes_of(&self, Chunk { level, at }: Chunk) -> [f32; 2] {
        self.extremes[level as usize][(at.y * self.chunks(level).x + at.x) as usize]
    }

    fn measure(&self, chunk: Chunk) -> [f32; 2] {
        let widen = |[low, high]: [f32; 2], [least, most]: [f32; 2]| [low.min(least), high.max(most)];
        if chunk.level > 0 {
            return self.quarters(chunk).map(|quarter| self.extremes_of(quarter)).fold([TALLEST, -TALLEST], widen);
        }
        let [[left, top], [right, bottom]] = self.span(chunk).map(|corner| corner.to_array().map(|at| at as usize));
        let rows = self.samples.chunks(self.size.x as usize).skip(top).take(bottom + 1 - top);
        rows.flat_map(|row| &row[left..=right]).map(|&sample| [sample; 2]).fold([TALLEST, -TALLEST], widen)
    }
}

impl fmt::Debug for HeightMap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "HeightMap({}×{})", self.size.x, self.size.y)
    }
}

fn checked(width: u32, height: u32) -> Result<UVec2, Error> {
    let (size, most) = (uvec2(width, height), Image::MAX_SIDE);
    let wrong = || Error::HeightMap(format!("it is {width}×{height}, but each side must be from 1 to {most}"));
    (size.min_element() > 0 && size.max_element() <= most).then_some(size).ok_or_else(wrong)
}

/// Each place in a grid, row by row.
pub(super) fn grid(size: UVec2) -> impl Iterator<Item = UVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| uvec2(x, y)))
}
