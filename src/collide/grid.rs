use bevy_ecs::prelude::*;

use crate::math::{Rect, UVec2, Vec2};

/// The most cells along a side.
const MOST_CELLS: u32 = 2048;

/// Things at points, sorted into square cells, so that those near a place are found without looking at the rest.
///
/// Filling it takes a few nanoseconds for each thing, so a game can do that on every frame.
///
/// ```
/// # use kineo::prelude::*;
/// let mut grid = PointGrid::new(16.0);
/// grid.fill(Rect::new(0.0, 0.0, 1280.0, 720.0), [(vec2(10.0, 10.0), "bat"), (vec2(900.0, 40.0), "imp")]);
/// assert_eq!(grid.nearest(Vec2::ZERO, 100.0), Some((vec2(10.0, 10.0), "bat")));
/// assert_eq!(grid.within(vec2(890.0, 40.0), 20.0).count(), 1);
/// ```
#[derive(Clone, Debug)]
pub struct PointGrid<T = Entity> {
    cells: Cells,
    things: Vec<(Vec2, T)>,
    /// Indices of `things`, cell by cell along the rows.
    order: Vec<u32>,
    /// Where each cell begins in `order`, and then where the last one ends.
    starts: Vec<u32>,
}

#[derive(Clone, Copy, Debug)]
struct Cells {
    per_pixel: f32,
    /// The first cell, counted from the world's origin.
    first: Vec2,
    /// The last cell, counted from the first.
    last: Vec2,
    columns: u32,
}

impl Cells {
    #[inline(always)]
    fn at(&self, point: Vec2) -> UVec2 {
        // The casts take NaN and all that is negative to 0.
        (point * self.per_pixel - self.first).min(self.last).as_uvec2()
    }

    #[inline(always)]
    fn index(&self, point: Vec2) -> usize {
        let cell = self.at(point);
        cell.y as usize * self.columns as usize + cell.x as usize
    }
}

impl<T: Copy> PointGrid<T> {
    /// An empty grid. Cells about as wide as the usual search are quickest.
    ///
    /// # Panics
    /// If `cell_size` is not a number above 0.
    pub fn new(cell_size: f32) -> Self {
        assert!(cell_size > 0.0 && cell_size.is_normal(), "a PointGrid's cells need a size above 0, not {cell_size}");
        let cells = Cells { per_pixel: cell_size.recip(), first: Vec2::ZERO, last: Vec2::ZERO, columns: 1 };
        Self { cells, things: Vec::new(), order: Vec::new(), starts: vec![0; 2] }
    }

    /// Replaces all that it holds. Cells cover `area`, up to 2,048 to a side, and lie at multiples of their size.
    /// Things beyond them are still found, but share the outermost cells. Those at NaN or infinity are left out.
    pub fn fill(&mut self, area: Rect, things: impl IntoIterator<Item = (Vec2, T)>) {
        let per_pixel = self.cells.per_pixel;
        let first = (area.min * per_pixel).floor();
        let (first, last) = if first.is_finite() { (first, area.max * per_pixel - first) } else { Default::default() };
        let last = last.map(|side| ((side.ceil() as u32).clamp(1, MOST_CELLS) - 1) as f32);
        let cells = Cells { per_pixel, first, last, columns: last.x as u32 + 1 };
        self.cells = cells;
        self.things.clear();
        self.starts.clear();
        self.starts.resize(cells.columns as usize * (last.y as usize + 1) + 1, 0);
        things.into_iter().filter(|(point, _)| point.is_finite()).for_each(|thing| {
            self.starts[cells.index(thing.0)] += 1;
            self.things.push(thing);
        });
        // Each count becomes its cell's end, and goes down to its start as the cell fills.
        let mut total = 0;
        for count in &mut self.starts {
            total += *count;
            *count = total;
        }
        self.order.resize(self.things.len(), 0);
        for (index, (point, _)) in self.things.iter().enumerate().rev() {
            let start = &mut self.starts[cells.index(*point)];
            *start -= 1;
            self.order[*start as usize] = index as u32;
        }
    }

    /// How many things it holds.
    pub fn len(&self) -> usize {
        self.things.len()
    }

    /// Whether it holds nothing.
    pub fn is_empty(&self) -> bool {
        self.things.is_empty()
    }

    /// How many things are in the cell at `point`: a measure of crowding that costs one look.
    #[inline(always)]
    pub fn count_at(&self, point: Vec2) -> u32 {
        let index = self.cells.index(point);
        self.starts[index + 1] - self.starts[index]
    }

    /// The things that are at most `radius` from `center`, with their places. The order is the same on every run.
    pub fn within(&self, center: Vec2, radius: f32) -> impl Iterator<Item = (Vec2, T)> {
        let (min, max) = (self.cells.at(center - radius), self.cells.at(center + radius));
        let rows = (min.y..max.y + 1).filter(move |_| radius >= 0.0 && min.x <= max.x).flat_map(move |y| {
            let start = |x: u32| self.starts[(y * self.cells.columns + x) as usize] as usize;
            &self.order[start(min.x)..start(max.x + 1)]
        });
        let things = rows.map(|&index| self.things[index as usize]);
        things.filter(move |(point, _)| point.distance_squared(center) <= radius * radius)
    }

    /// The thing that is nearest to `center`, if any is within `reach`, which may be infinite.
    pub fn nearest(&self, center: Vec2, reach: f32) -> Option<(Vec2, T)> {
        let wider = |&radius: &f32| (radius < reach).then_some(radius * 2.0);
        let distance = |thing: &(Vec2, T)| thing.0.distance_squared(center);
        std::iter::successors((reach >= 0.0 && center.is_finite()).then(|| self.cells.per_pixel.recip()), wider)
            .find_map(|radius| {
                self.within(center, radius.min(reach)).min_by(|a, b| distance(a).total_cmp(&distance(b)))
            })
    }
}
