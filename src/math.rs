//! Vectors, matrices and rectangles. Space is in pixels, with the origin at the top left and y down.

pub use glam::{Affine2, IVec2, Mat2, Mat4, Quat, UVec2, Vec2, Vec3, Vec4, ivec2, uvec2, vec2, vec3, vec4};

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Rect {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

impl Rect {
    /// The rectangle from (0, 0) to (1, 1).
    pub const UNIT: Self = Self::new(0.0, 0.0, 1.0, 1.0);

    /// A rectangle from its top left corner and its size.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: vec2(x, y), max: vec2(x + width, y + height) }
    }

    /// A rectangle of `size` around `center`.
    #[inline]
    pub fn centered(center: Vec2, size: Vec2) -> Self {
        Self { min: center - size * 0.5, max: center + size * 0.5 }
    }

    /// Width and height.
    #[inline]
    pub fn size(&self) -> Vec2 {
        self.max - self.min
    }

    /// The middle.
    #[inline]
    pub fn center(&self) -> Vec2 {
        (self.min + self.max) * 0.5
    }

    /// Whether `point` is inside. The top and left edges count; the bottom and right do not.
    #[inline]
    pub fn contains(&self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    /// Whether the two share any area. Touching edges do not count.
    #[inline]
    pub fn overlaps(&self, other: Rect) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    /// The area that the two share, which has zero size if there is none.
    pub fn intersection(&self, other: Rect) -> Rect {
        let min = self.min.max(other.min);
        Self { min, max: self.max.min(other.max).max(min) }
    }

    /// The smallest rectangle around both.
    #[inline]
    pub fn union(&self, other: Rect) -> Rect {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The smallest rectangle around some points, if there are any.
    pub fn around(points: impl IntoIterator<Item = Vec2>) -> Option<Rect> {
        points.into_iter().map(|point| Self { min: point, max: point }).reduce(|a, b| a.union(b))
    }

    /// The top left, top right, bottom right and bottom left corners.
    pub fn corners(&self) -> [Vec2; 4] {
        [self.min, vec2(self.max.x, self.min.y), self.max, vec2(self.min.x, self.max.y)]
    }

    /// The rectangle with each edge moved outwards by `margin`.
    pub fn grown(&self, margin: f32) -> Rect {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The smallest upright rectangle around this one after `affine`.
    pub fn transformed(&self, affine: Affine2) -> Rect {
        Self::centered(affine.transform_point2(self.center()), affine.matrix2.abs() * self.size())
    }
}

/// The point of the line from `a` to `b` that is nearest to `point`.
#[inline]
pub fn nearest_on_line(point: Vec2, [a, b]: [Vec2; 2]) -> Vec2 {
    a + (b - a) * ((point - a).dot(b - a) / a.distance_squared(b).max(f32::MIN_POSITIVE)).clamp(0.0, 1.0)
}

/// The sides of the polygon with these corners.
pub fn sides<P: Copy>(corners: &[P]) -> impl Iterator<Item = [P; 2]> + Clone {
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&a, &b)| [a, b])
}

/// Joins edges, each from one point to another, into closed rings of points. An edge and its reverse cancel.
pub(crate) fn rings<P: Copy + Ord>(edges: impl Iterator<Item = [P; 2]>) -> Vec<Vec<P>> {
    let mut edges: Vec<_> = edges.map(|[a, b]| if a < b { ([a, b], 1) } else { ([b, a], -1) }).collect();
    edges.sort_unstable();
    let mut left = Vec::new();
    for same in edges.chunk_by(|a, b| a.0 == b.0) {
        let ([a, b], net) = (same[0].0, same.iter().map(|edge| edge.1).sum::<isize>());
        left.extend(std::iter::repeat_n(if net > 0 { (a, Some(b)) } else { (b, Some(a)) }, net.unsigned_abs()));
    }
    left.sort_unstable();
    let mut rings = Vec::new();
    for start in 0..left.len() {
        let (mut ring, mut edge) = (Vec::new(), start);
        while let Some(to) = left[edge].1.take() {
            ring.push(left[edge].0);
            let mut onward = (left.partition_point(|edge| edge.0 < to)..left.len()).take_while(|&at| left[at].0 == to);
            edge = onward.find(|&at| left[at].1.is_some() && to != ring[0]).unwrap_or(edge);
        }
        rings.extend((ring.len() > 2).then_some(ring));
    }
    rings
}

/// The cosines and sines of four angles, within 4e-7 and the same on every platform.
/// Quarter turns are exact, so that turned tiles still meet.
#[inline(always)]
pub(crate) fn cos_sin(angles: Vec4) -> [Vec4; 2] {
    // A quarter turn in two parts, the first so short that its multiples are exact.
    const COARSE: f32 = 201.0 / 128.0;
    const FINE: f32 = std::f32::consts::FRAC_PI_2 - COARSE;
    // Adding this drops a fraction, from numbers below `LIMIT`. Beyond that, an `f32` angle means nothing anyway.
    const ROUNDER: f32 = 12_582_912.0;
    const LIMIT: Vec4 = Vec4::splat(4e6);

    let angles = angles.max(-LIMIT).min(LIMIT);
    let quarters = (angles * std::f32::consts::FRAC_2_PI + ROUNDER) - ROUNDER;
    let x = angles - quarters * COARSE - quarters * FINE;
    let q = x * x;
    let sin = x + x * q * (-1.0 / 6.0 + q * (1.0 / 120.0 + q * (-1.0 / 5040.0 + q * (1.0 / 362_880.0))));
    let cos = 1.0 + q * (-0.5 + q * (1.0 / 24.0 + q * (-1.0 / 720.0 + q * (1.0 / 40_320.0))));

    // From -2 to 2.
    let quarters = quarters - ((quarters + 4.0 * ROUNDER) - 4.0 * ROUNDER);
    let (quarter_cos, quarter_sin) = (1.0 - quarters.abs(), quarters * (2.0 - quarters.abs()));
    [cos * quarter_cos - sin * quarter_sin, sin * quarter_cos + cos * quarter_sin]
}

/// The nearest whole numbers to ones below four million, without the call that `round` is on most x86 builds.
#[inline(always)]
pub(crate) fn nearest(value: Vec2) -> Vec2 {
    (value + 12_582_912.0) - 12_582_912.0
}

/// The unit vector at `angle`, by [`cos_sin`].
#[inline]
pub(crate) fn unit_vector(angle: f32) -> Vec2 {
    let [cos, sin] = cos_sin(Vec4::splat(angle));
    vec2(cos.x, sin.x)
}

#[cfg(test)]
mod tests {
    use std::f32::consts::{FRAC_PI_2, PI};

    use super::*;

    #[test]
    fn unit_vector_matches_the_standard_library() {
        for step in -7000..7000 {
            let angle = step as f32 / 1000.0;
            assert!(unit_vector(angle).abs_diff_eq(Vec2::from_angle(angle), 4e-7), "at {angle}");
        }
        assert!(unit_vector(10_000.0).abs_diff_eq(Vec2::from_angle(10_000.0), 1e-3));
        assert_eq!([FRAC_PI_2, PI, -FRAC_PI_2].map(unit_vector), [Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]);
    }

    #[test]
    fn rectangles_that_touch_do_not_overlap() {
        let (a, b) = (Rect::new(0.0, 0.0, 4.0, 4.0), Rect::new(4.0, 1.0, 4.0, 4.0));
        assert!(!a.overlaps(b) && a.grown(0.5).overlaps(b));
        assert_eq!(a.grown(1.0).intersection(b), Rect::new(4.0, 1.0, 1.0, 4.0));
        assert!(a.contains(Vec2::ZERO) && !a.contains(a.max));
    }
}
