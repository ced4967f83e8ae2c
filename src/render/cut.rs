use bytemuck::{Pod, Zeroable};

use crate::{
    image::Image,
    math::{UVec2, uvec2},
};

/// How an image is cut into frames: a region of it, divided into a grid. Frames count along rows, from 0.
///
/// A region is trimmed to the image. Pixels left over after an uneven division are not shown.
#[repr(C, align(4))]
#[derive(Clone, Copy, Debug, Eq, Pod, Zeroable)]
pub struct Cut {
    /// The region's left edge, in pixels.
    pub x: u16,
    /// The region's top edge.
    pub y: u16,
    /// The region's width.
    pub width: u16,
    /// The region's height.
    pub height: u16,
    /// Frames in each row.
    pub columns: u16,
    /// Rows of frames.
    pub rows: u16,
}

impl Cut {
    /// The whole image as one frame, or the frames of its sheet if it has one.
    pub const WHOLE: Self = Self { x: 0, y: 0, width: u16::MAX, height: u16::MAX, columns: 1, rows: 1 };

    /// The most frames that one cut gives.
    pub const MAX_FRAMES: u32 = 1 << 16;

    /// The untrimmed size of one of the frames that it makes of an image.
    pub fn frame_size(self, image: &Image, frame: u32) -> UVec2 {
        let frames = image.sheet().filter(|_| self == Self::WHOLE).map(|sheet| &sheet.frames);
        frames.and_then(|all| all.get(frame as usize).or(all.last())).map_or(self.cells(image.size()).0, |own| own.size)
    }

    /// The size of a frame, and the top left corner of each, in an image of `size`. A region outside it has none.
    pub(super) fn cells(self, size: UVec2) -> (UVec2, impl Iterator<Item = UVec2>) {
        let corner = uvec2(self.x.into(), self.y.into()).min(size);
        let region = uvec2(self.width.into(), self.height.into()).min(size - corner);
        let grid = uvec2(self.columns.into(), self.rows.into()).max(UVec2::ONE).min(region);
        let cell = region / grid.max(UVec2::ONE);
        let count = grid.element_product().min(Self::MAX_FRAMES);
        (cell, (0..count).map(move |index| corner + cell * uvec2(index % grid.x, index / grid.x)))
    }

    /// The fields in two words, which are quicker to compare and hash than six.
    #[inline]
    fn packed(&self) -> (u64, u32) {
        let [a, b, c]: [u32; 3] = bytemuck::cast(*self);
        (u64::from(a) | u64::from(b) << 32, c)
    }
}

impl Default for Cut {
    fn default() -> Self {
        Self::WHOLE
    }
}

impl PartialEq for Cut {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.packed() == other.packed()
    }
}

impl std::hash::Hash for Cut {
    #[inline]
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.packed().hash(state);
    }
}
