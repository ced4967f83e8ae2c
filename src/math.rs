//! Vectors, matrices and rectangles. Space is in pixels, with the origin at the top left and y down.

pub use glam::{Affine2, IVec2, Mat2, Mat4, UVec2, Vec2, Vec3, Vec4, ivec2, uvec2, vec2, vec3, vec4};

/// An upright rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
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

    /// The rectangle with each edge moved outwards by `margin`.
    pub fn grown(&self, margin: f32) -> Rect {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The smallest upright rectangle around this one after `affine`.
    pub fn transformed(&self, affine: Affine2) -> Rect {
        Self::centered(affine.transform_point2(self.center()), affine.matrix2.abs() * self.size())
    }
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
