use bytemuck::{Pod, Zeroable};

use crate::{
    image::Filter,
    math::{Rect, Vec2, Vec4},
};

/// A textured parallelogram in world space: all that the GPU is told about one sprite, in 32 bytes.
///
/// On a list, one that [`Pen::triangle`](super::Pen::triangle) made holds three corners in place of its vectors.
#[repr(C, align(32))]
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
pub struct Quad {
    /// The edge from the picture's top left corner to its top right.
    pub across: Vec2,
    /// The edge from the picture's top left corner to its bottom left.
    pub down: Vec2,
    /// Where the picture's top left corner is.
    pub origin: Vec2,
    /// The sRGB colour and straight alpha that the picture is multiplied by.
    pub tint: [u8; 4],
    /// The picture, and how it is sampled and blended.
    pub look: Look,
}

impl Quad {
    /// An upright quad that covers `rect`.
    pub fn covering(rect: Rect, tint: [u8; 4], look: Look) -> Self {
        Self { across: rect.size() * Vec2::X, down: rect.size() * Vec2::Y, origin: rect.min, tint, look }
    }

    /// The same, somewhere else.
    #[inline(always)]
    pub fn moved(&self, by: Vec2) -> Self {
        // Whole halves are stored, since changing a field of a copy stalls the load that follows.
        let [edges, rest]: [Vec4; 2] = bytemuck::cast(*self);
        let origin = Vec4::from((self.origin + by, Vec2::ZERO));
        bytemuck::cast([edges, Vec4::select(glam::BVec4A::new(true, true, false, false), origin, rest)])
    }

    /// Where the picture's top left, top right, bottom right and bottom left corners are in the world.
    pub fn vertices(&self) -> [Vec2; 4] {
        [self.origin, self.origin + self.across, self.origin + self.across + self.down, self.origin + self.down]
    }

    /// A bit for each of up to 64 quads whose bounds overlap `area`. Those with a NaN or an infinity do not.
    #[inline]
    pub(super) fn overlapping(quads: &[Self], area: Rect) -> u64 {
        let both = |a: Vec2, b: Vec2| Vec4::new(a.x, a.y, b.x, b.y);
        let (center, size) = (both(area.center(), area.center()) * 2.0, both(area.size(), area.size()));
        // Two quads fill the four lanes.
        let test = |a: &Self, b: &Self| {
            let (across, down, origin) = (both(a.across, b.across), both(a.down, b.down), both(a.origin, b.origin));
            let lanes = (origin + origin + across + down - center).abs().cmplt(size + across.abs() + down.abs());
            const BOTH_AXES: [u8; 16] = [0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 2, 2, 2, 3];
            u64::from(BOTH_AXES[lanes.bitmask() as usize & 15])
        };
        let (pairs, odd) = quads.as_chunks();
        let last = odd.first().map_or(0, |quad| test(quad, quad) & 1);
        pairs.iter().rev().fold(last, |mask, [a, b]| mask << 2 | test(a, b))
    }

    /// The smallest upright rectangle around the quad.
    #[inline]
    pub fn bounds(&self) -> Rect {
        Rect::centered(self.origin + (self.across + self.down) * 0.5, self.across.abs() + self.down.abs())
    }
}

/// How a picture's colour meets what is behind it.
///
/// `Normal` and `Add` share a batch. A change to or from either of the others ends one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Blend {
    /// Covers it.
    #[default]
    Normal = 0,
    /// Adds to it, as light does.
    Add = 1,
    /// Darkens it, as a shadow does. It is never lit, since what it darkens has been.
    Multiply = 2,
    /// Lightens it, without burning out.
    Screen = 4,
}

/// One frame of an image with a blend and a filter. [`Frames::look`](super::Frames::look) gives one.
///
/// It is good until its image or material is freed, or [`Textures::generation`](super::Textures::generation) changes.
// The low 24 bits are a row of the table, or where the quad's detail is, and `quad.wgsl` reads the rest.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
pub struct Look(u32);

impl Look {
    /// Plain white, which a tint turns into any colour. It is good for ever.
    pub const SOLID: Self = Self(0);

    const ROW: u32 = (1 << 24) - 1;
    const BLEND: u32 = 7 << 24;
    const NEAREST: u32 = 1 << 27;
    const LINEAR: u32 = 1 << 28;
    const SILHOUETTE: u32 = 1 << 29;
    const UNLIT: u32 = 1 << 30;
    const DETAILED: u32 = 1 << 31;

    #[inline]
    pub(super) const fn new(row: u32) -> Self {
        Self(row)
    }

    /// The same with another blend.
    #[inline]
    pub fn with_blend(self, blend: Blend) -> Self {
        Self(self.0 & !Self::BLEND | (blend as u32) << 24)
    }

    /// The same with a filter of its own. `None` leaves it as it is.
    #[inline]
    pub fn with_filter(self, filter: Option<Filter>) -> Self {
        let flag = |filter| if filter == Filter::Nearest { Self::NEAREST } else { Self::LINEAR };
        filter.map_or(self, |filter| Self(self.0 & !(Self::NEAREST | Self::LINEAR) | flag(filter)))
    }

    /// The same, as it would look under plain white ambient light.
    #[inline]
    pub fn unlit(self) -> Self {
        Self(self.0 | Self::UNLIT)
    }

    /// The same shape, all in white and unlit.
    pub fn silhouette(self) -> Self {
        Self(self.0 | Self::SILHOUETTE)
    }

    #[inline]
    pub(super) fn row(self) -> usize {
        (self.0 & Self::ROW) as usize
    }

    /// Its row, or with a detail a number past them all.
    #[inline]
    pub(super) fn plain_row(self) -> usize {
        (self.0 & (Self::ROW | Self::DETAILED)) as usize
    }

    /// The same flags with another row.
    #[inline]
    pub(super) fn with_row(self, row: usize) -> Self {
        Self(self.0 & !Self::ROW | row as u32)
    }

    /// The look that is some rows further on.
    #[inline]
    pub(super) fn plus(self, rows: u32) -> Self {
        Self(self.0 + rows)
    }

    /// The same flags, for a quad whose row is named by the detail at `at`.
    #[inline]
    pub(super) fn detailed(self, at: usize) -> Self {
        Self(self.0 & !Self::ROW | Self::DETAILED | at as u32 & Self::ROW)
    }

    /// Where its detail is, if it has one.
    #[inline]
    pub(super) fn detail(self) -> Option<usize> {
        (self.0 & Self::DETAILED != 0).then(|| self.row())
    }

    /// Whether lights reach it.
    #[inline]
    pub fn is_lit(self) -> bool {
        self.0 & (Self::UNLIT | Self::SILHOUETTE | (Blend::Multiply as u32) << 24) == 0
    }

    /// 0 for normal and additive blending, 1 to multiply and 2 to screen.
    #[inline]
    pub(super) fn blend_state(self) -> u8 {
        ((self.0 & Self::BLEND) >> 25) as u8
    }

    /// Whether it neither asks for the nearest filter nor is a silhouette.
    pub(super) fn is_plain(self) -> bool {
        self.0 & (Self::NEAREST | Self::SILHOUETTE) == 0
    }

    /// A look with the flags of both.
    #[inline]
    pub(super) fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether opaque texels hide what is behind them.
    pub(super) fn covers(self) -> bool {
        self.0 & (Self::BLEND | Self::DETAILED) == 0
    }
}
