use std::num::NonZeroU32;

use crate::math::{Mat2, Vec2, vec2};

/// What a cell holds: an index among a [`Tileset`](super::Tileset)'s kinds, and how it is turned.
///
/// An `Option<Tile>` is four bytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tile(NonZeroU32);

impl Tile {
    // The flags are where Tiled has them.
    pub(super) const FLIP_X: u32 = 1 << 31;
    pub(super) const FLIP_Y: u32 = 1 << 30;
    const DIAGONAL: u32 = 1 << 29;
    const THIRD_TURN: u32 = 1 << 28;
    pub(super) const INDEX: u32 = Self::THIRD_TURN - 1;

    /// The upright tile with this index, from 0.
    ///
    /// # Panics
    /// If the index is 2²⁸ − 1 or more.
    #[inline]
    pub const fn new(index: u32) -> Self {
        assert!(index < Self::INDEX, "a tile's index must be below 2²⁸ − 1");
        Self(NonZeroU32::MIN.saturating_add(index))
    }

    /// Its index, whichever way it is turned.
    #[inline]
    pub const fn index(self) -> u32 {
        (self.0.get() & Self::INDEX) - 1
    }

    /// The same, mirrored left to right and top to bottom, or not.
    pub fn with_flip(self, x: bool, y: bool) -> Self {
        self.with_flag(Self::FLIP_X, x).with_flag(Self::FLIP_Y, y)
    }

    /// The same with x and y swapped before any flip, or not. Together with a flip, that makes a quarter turn.
    pub fn with_diagonal(self, diagonal: bool) -> Self {
        self.with_flag(Self::DIAGONAL, diagonal)
    }

    /// For a hexagonal grid: the same, turned clockwise by sixths of a circle, in place of any other turn or flip.
    pub fn with_sixths(self, sixths: u32) -> Self {
        let half = sixths % 6 >= 3;
        self.with_flip(half, half).with_diagonal(sixths % 3 == 1).with_flag(Self::THIRD_TURN, sixths % 3 == 2)
    }

    /// Whether it is mirrored left to right, mirrored top to bottom, and has x and y swapped.
    pub fn flips(self) -> [bool; 3] {
        [Self::FLIP_X, Self::FLIP_Y, Self::DIAGONAL].map(|flag| self.bits() & flag != 0)
    }

    #[inline]
    pub(super) fn bits(self) -> u32 {
        self.0.get()
    }

    /// The same with the flags of `bits`.
    pub(super) fn with_flags_of(self, bits: u32) -> Self {
        Self(Self::new(self.index()).0 | bits & !Self::INDEX)
    }

    fn with_flag(self, flag: u32, set: bool) -> Self {
        self.with_flags_of(if set { self.bits() | flag } else { self.bits() & !flag })
    }

    /// From directions in the picture to those in the cell.
    pub(super) fn axes(self, hexagonal: bool) -> Mat2 {
        let [x, y, diagonal] = self.flips();
        let flip = Mat2::from_diagonal(vec2(if x { -1.0 } else { 1.0 }, if y { -1.0 } else { 1.0 }));
        if hexagonal {
            let (sixths, sine) =
                (usize::from(diagonal) + 2 * usize::from(self.bits() & Self::THIRD_TURN != 0), 0.75_f32.sqrt());
            let across = [Vec2::X, vec2(0.5, sine), vec2(-0.5, sine), Vec2::NEG_X][sixths];
            Mat2::from_cols(across, across.perp()) * flip
        } else if diagonal {
            flip * Mat2::from_cols(Vec2::Y, Vec2::X)
        } else {
            flip
        }
    }
}

impl std::fmt::Debug for Tile {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "Tile({}, flags {:04b})", self.index(), self.bits() >> 28)
    }
}
