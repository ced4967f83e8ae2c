//! Overlap tests, searches among many points and whole-pixel movement, for games that want no simulation.
//!
//! ```
//! # use kineo::prelude::*;
//! let blast = Hitbox::Circle { center: vec2(0.0, 0.0), radius: 10.0 };
//! assert!(blast.overlaps(&Rect::new(6.0, 6.0, 8.0, 8.0).into()));
//! assert!(!blast.overlaps(&Rect::new(8.0, 8.0, 8.0, 8.0).into()));
//! ```

mod grid;

use bevy_ecs::prelude::*;
pub use grid::PointGrid;

use crate::math::{IVec2, Rect, Vec2, nearest_on_line, sides};

/// A region of the world, with its edge: two that only touch overlap. [`Rect::overlaps`] leaves the edge out.
#[derive(Clone, Debug, PartialEq)]
pub enum Hitbox {
    /// An upright box.
    Rect(Rect),
    /// A disc.
    Circle {
        /// Its middle.
        center: Vec2,
        /// In pixels.
        radius: f32,
    },
    /// A straight line between two points.
    Segment(Vec2, Vec2),
    /// The inside of an outline, which may be concave.
    Polygon(Vec<Vec2>),
}

impl From<Rect> for Hitbox {
    fn from(rect: Rect) -> Self {
        Self::Rect(rect)
    }
}

impl Hitbox {
    /// Whether the two have a point in common. One with a NaN in it overlaps nothing.
    pub fn overlaps(&self, other: &Hitbox) -> bool {
        self.with_outline(|own, own_radius| {
            other.with_outline(|other, radius| {
                let sound = own_radius >= 0.0 && radius >= 0.0 && own.iter().chain(other).all(|at| at.is_finite());
                let meet = || sides(own).any(|a| sides(other).any(|b| within(a, b, own_radius + radius)));
                let holds = |outer, inner: &[Vec2]| inner.first().is_some_and(|&point| encloses(outer, point));
                sound && (holds(own, other) || holds(other, own) || meet())
            })
        })
    }

    /// Whether `point` is inside, or on the edge.
    pub fn contains(&self, point: Vec2) -> bool {
        self.overlaps(&Self::Segment(point, point))
    }

    /// Lends some corners, and how far the region reaches beyond them.
    fn with_outline(&self, test: impl FnOnce(&[Vec2], f32) -> bool) -> bool {
        match self {
            Self::Rect(rect) => test(&rect.corners(), 0.0),
            Self::Circle { center, radius } => test(&[*center], *radius),
            Self::Segment(from, to) => test(&[*from, *to], 0.0),
            Self::Polygon(corners) => test(corners, 0.0),
        }
    }
}

/// Whether two segments come within `reach` of each other.
fn within(a: [Vec2; 2], b: [Vec2; 2], reach: f32) -> bool {
    let side = |[from, to]: [Vec2; 2], point: Vec2| (to - from).perp_dot(point - from);
    let straddles = |line, [from, to]: [Vec2; 2]| side(line, from) * side(line, to) < 0.0;
    // The nearest point is rounded, so a point that lies right on a line needs an exact test.
    let lies_on = |line: [Vec2; 2], point| side(line, point) == 0.0 && (line[0] - point).dot(line[1] - point) <= 0.0;
    let near = |line, point| lies_on(line, point) || nearest_on_line(point, line).distance(point) <= reach;
    straddles(a, b) && straddles(b, a) || a.iter().any(|&end| near(b, end)) || b.iter().any(|&end| near(a, end))
}

pub(crate) fn encloses(corners: &[Vec2], point: Vec2) -> bool {
    let crossed = sides(corners).filter(|[a, b]| (a.y > point.y) != (b.y > point.y));
    corners.len() > 2 && crossed.filter(|&[a, b]| ((b - a).perp_dot(point - a) > 0.0) == (b.y > a.y)).count() % 2 == 1
}

/// Moves a box by whole pixels until it meets something solid, and keeps the fractions for later moves.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct PixelMover {
    /// What is left of earlier moves: less than a pixel along each axis.
    pub remainder: Vec2,
}

/// What came of [`PixelMover::slide`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Slid {
    /// How far the box got, in whole pixels. Add it to the position.
    pub offset: Vec2,
    /// Along each axis, the direction in which something solid stopped it, or 0.
    pub blocked: IVec2,
}

impl PixelMover {
    /// The most pixels that one move covers along an axis.
    pub const LONGEST: f32 = 4096.0;

    /// Moves `rect` across and then down or up, a pixel at a time, so that it jumps over nothing. `solid` says whether
    /// a box would overlap something. An axis that is blocked loses its remainder.
    pub fn slide(&mut self, rect: Rect, motion: Vec2, solid: impl Fn(Rect) -> bool) -> Slid {
        let mut slid = Slid::default();
        for (axis, unit) in Vec2::AXES.into_iter().enumerate() {
            let total = self.remainder[axis] + motion[axis];
            let total = if total.is_nan() { 0.0 } else { total.clamp(-Self::LONGEST, Self::LONGEST) };
            self.remainder[axis] = total.fract();
            for _ in 0..total.abs() as u32 {
                let offset = slid.offset + unit * total.signum();
                if solid(Rect { min: rect.min + offset, max: rect.max + offset }) {
                    (slid.blocked[axis], self.remainder[axis]) = (total.signum() as i32, 0.0);
                    break;
                }
                slid.offset = offset;
            }
        }
        slid
    }
}
