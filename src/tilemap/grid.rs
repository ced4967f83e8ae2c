use glam::BVec2;

use crate::math::{IVec2, Rect, Vec2, ivec2, vec2};

/// Sums of a few cells' coordinates must not overflow.
pub(super) const FARTHEST: i32 = 1 << 27;

/// How cells lie in a layer's own space. The box around cell (0, 0) starts at the origin, unless it is staggered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileGrid {
    /// The size of the box around a cell.
    pub size: Vec2,
    /// The shape of the cells.
    pub orientation: Orientation,
}

/// The shape of a grid's cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Orientation {
    /// Rectangles.
    Orthogonal,
    /// Diamonds. x runs down to the right, and y down to the left.
    Isometric,
    /// Diamonds in rows or columns, with every second one shifted.
    Staggered(Stagger),
    /// Hexagons, with the length of their upright or level sides.
    Hexagonal(Stagger, f32),
}

/// Which lines of a grid are shifted by half a cell: rows to the right, or columns down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stagger {
    /// Rows 1, 3 and so on. Hexagons have pointed tops.
    OddRows,
    /// Rows 0, 2 and so on.
    EvenRows,
    /// Columns 1, 3 and so on. Hexagons have flat tops.
    OddColumns,
    /// Columns 0, 2 and so on.
    EvenColumns,
}

impl Stagger {
    pub(super) fn is_of_columns(self) -> bool {
        matches!(self, Self::OddColumns | Self::EvenColumns)
    }

    /// 1 if a line is shifted.
    fn shift(self, line: i32) -> i32 {
        (line & 1) ^ i32::from(matches!(self, Self::EvenRows | Self::EvenColumns))
    }

    /// Swaps x and y if columns are shifted, so that only rows need be thought of.
    fn as_rows<T, V: From<[T; 2]> + Into<[T; 2]>>(self, vector: V) -> V {
        let [x, y] = vector.into();
        if self.is_of_columns() { [y, x] } else { [x, y] }.into()
    }
}

/// Cells side by side on the screen.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub first: IVec2,
    pub step: IVec2,
    pub count: i32,
}

impl TileGrid {
    /// Rectangles of this size.
    pub fn orthogonal(width: f32, height: f32) -> Self {
        Self { size: vec2(width, height), orientation: Orientation::Orthogonal }
    }

    /// Diamonds of this size, along two slanting axes.
    pub fn isometric(width: f32, height: f32) -> Self {
        Self { size: vec2(width, height), orientation: Orientation::Isometric }
    }

    /// Diamonds of this size, in a zigzag.
    pub fn staggered(width: f32, height: f32, stagger: Stagger) -> Self {
        Self { size: vec2(width, height), orientation: Orientation::Staggered(stagger) }
    }

    /// Hexagons of this size, whose upright or level sides are `side` long.
    pub fn hexagonal(width: f32, height: f32, side: f32, stagger: Stagger) -> Self {
        Self { size: vec2(width, height), orientation: Orientation::Hexagonal(stagger, side) }
    }

    /// The box around a cell.
    pub fn bounds(&self, cell: IVec2) -> Rect {
        let min = self.steps(cell).as_vec2() * self.pitch();
        Rect { min, max: min + self.size }
    }

    /// The middle of a cell.
    pub fn center(&self, cell: IVec2) -> Vec2 {
        self.bounds(cell).center()
    }

    /// The cell that holds a point.
    pub fn cell_at(&self, point: Vec2) -> IVec2 {
        let unit = point / self.size;
        let Some((stagger, side)) = self.stagger() else {
            let slanted = self.orientation == Orientation::Isometric;
            return whole(if slanted { vec2(unit.y + unit.x - 0.5, unit.y - unit.x + 0.5) } else { unit });
        };
        let (size, at) = (stagger.as_rows(self.size), stagger.as_rows(point / self.pitch()));
        let in_row = |row: i32| stagger.as_rows(ivec2((whole(at).x - stagger.shift(row)) >> 1, row));
        let (cell, above) = (in_row(whole(at).y), in_row(whole(at).y - 1));
        // The row above reaches down into the corners of this one's boxes.
        let off = stagger.as_rows(point - self.center(cell));
        if off.x.abs() * (size.y - side) / size.x - off.y > size.y / 2.0 { above } else { cell }
    }

    pub(super) fn is_hexagonal(&self) -> bool {
        matches!(self.orientation, Orientation::Hexagonal(..))
    }

    fn stagger(&self) -> Option<(Stagger, f32)> {
        match self.orientation {
            Orientation::Staggered(stagger) => Some((stagger, 0.0)),
            Orientation::Hexagonal(stagger, side) => Some((stagger, side)),
            _ => None,
        }
    }

    /// Every box starts at a multiple of this.
    pub(super) fn pitch(&self) -> Vec2 {
        match self.stagger() {
            Some((stagger, side)) => (self.size + stagger.as_rows(vec2(0.0, side))) / 2.0,
            None if self.orientation == Orientation::Isometric => self.size / 2.0,
            None => self.size,
        }
    }

    /// Which multiple.
    pub(super) fn steps(&self, cell: IVec2) -> IVec2 {
        match self.stagger() {
            Some((stagger, _)) => {
                let cell = stagger.as_rows(cell);
                stagger.as_rows(ivec2(cell.x * 2 + stagger.shift(cell.y), cell.y))
            }
            None if self.orientation == Orientation::Isometric => ivec2(cell.x - cell.y, cell.x + cell.y),
            None => cell,
        }
    }

    /// A cell along two straight axes, where a step to a neighbour is the same everywhere.
    pub(super) fn to_axes(self, cell: IVec2) -> IVec2 {
        let Some((stagger, _)) = self.stagger() else { return cell };
        let steps = self.steps(cell) - stagger.as_rows(ivec2(stagger.shift(0), 0));
        ivec2(steps.y + steps.x, steps.y - steps.x) / 2
    }

    /// The reverse.
    pub(super) fn to_cell(self, place: IVec2) -> IVec2 {
        let Some((stagger, _)) = self.stagger() else { return place };
        let steps = stagger.as_rows(ivec2(place.x - place.y, place.x + place.y));
        stagger.as_rows(ivec2((steps.x + stagger.shift(0)) >> 1, steps.y))
    }

    /// The first and last steps at which a box overlaps an area.
    pub(super) fn span(&self, area: Rect) -> [IVec2; 2] {
        [whole((area.min - self.size) / self.pitch()) + 1, -whole(-area.max / self.pitch()) - 1]
    }

    /// The cells in a span, from the top and the left, or along each axis from the other side.
    pub(super) fn lines(self, [min, max]: [IVec2; 2], backwards: BVec2) -> impl Iterator<Item = Line> {
        let stagger = self.stagger().map(|(stagger, _)| stagger);
        (min.y..=max.y).map(move |y| {
            let y = if backwards.y { min.y + max.y - y } else { y };
            // Only every second step along a line has a box, unless the grid is orthogonal.
            let skip = |parity: i32| min.x + ((min.x ^ parity) & 1);
            let (x, first, step, stride) = match stagger {
                None if self.orientation == Orientation::Orthogonal => (min.x, ivec2(min.x, y), IVec2::X, 1),
                None => (skip(y), ivec2(y + skip(y), y - skip(y)) / 2, ivec2(1, -1), 2),
                Some(stagger) if stagger.is_of_columns() => {
                    let x = skip(stagger.shift(y));
                    (x, ivec2(x, y >> 1), ivec2(2, 0), 2)
                }
                Some(stagger) => (skip(stagger.shift(y)), ivec2(skip(stagger.shift(y)) >> 1, y), IVec2::X, 2),
            };
            let count = ((max.x - x).div_euclid(stride) + 1).max(0);
            if backwards.x {
                Line { first: first + step * (count - 1), step: -step, count }
            } else {
                Line { first, step, count }
            }
        })
    }
}

fn whole(point: Vec2) -> IVec2 {
    point.floor().as_ivec2().clamp(IVec2::splat(-FARTHEST), IVec2::splat(FARTHEST))
}
