use crate::math::{IVec2, UVec2, ivec2};

/// A rectangle of whole pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Area {
    /// Its top left pixel.
    pub corner: UVec2,
    /// Its width and height.
    pub size: UVec2,
}

impl Area {
    /// An area from its top left pixel and its size.
    pub const fn new(x: u32, y: u32, width: u32, height: u32) -> Self {
        Self { corner: UVec2::new(x, y), size: UVec2::new(width, height) }
    }

    /// All of an image of `size`.
    pub const fn whole(size: UVec2) -> Self {
        Self { corner: UVec2::ZERO, size }
    }

    /// The pixel just past its bottom right one.
    #[inline]
    pub fn end(&self) -> UVec2 {
        self.corner.saturating_add(self.size)
    }

    /// How many pixels it has.
    #[inline]
    pub fn pixels(&self) -> u64 {
        u64::from(self.size.x) * u64::from(self.size.y)
    }

    /// The smallest area around both.
    #[inline]
    pub fn union(&self, other: Self) -> Self {
        let corner = self.corner.min(other.corner);
        Self { corner, size: self.end().max(other.end()) - corner }
    }

    /// Whether they have a pixel in common.
    pub fn overlaps(&self, other: Self) -> bool {
        self.corner.max(other.corner).cmplt(self.end().min(other.end())).all()
    }

    /// The part of it that is within an image of `size`.
    pub fn within(&self, size: UVec2) -> Self {
        let corner = self.corner.min(size);
        Self { corner, size: self.end().min(size) - corner }
    }

    /// The pixels from one corner to the opposite one, both included, that are within an image of `size`.
    #[inline]
    pub(super) fn spanning(a: IVec2, b: IVec2, size: UVec2) -> Self {
        let [corner, end] =
            [a.min(b), a.max(b).saturating_add(ivec2(1, 1))].map(|at| at.max(IVec2::ZERO).as_uvec2().min(size));
        Self { corner, size: end - corner }
    }
}
