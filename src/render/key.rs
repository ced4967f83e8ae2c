use crate::{camera::Layer, transform::SpawnOrder};

/// A place in the draw order. Greater keys are drawn later, and so in front. Equal ones keep the order they came in.
///
/// Keys compare by layer; then z; then unsorted before y-sorted, and y; then spawn order; then rank in a family.
// As 32-bit fields: layer, z | y, spawn order's high half | spawn order's low half, rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SortKey(pub(super) [u64; 3]);

impl SortKey {
    /// Behind everything.
    pub const BACK: Self = Self([0; 3]);

    /// The key of an entity that is not y-sorted.
    #[inline]
    pub fn new(layer: Layer, z: f32, spawn: SpawnOrder) -> Self {
        Self([plane(layer, ordered(z)), spawn.get() >> 32, spawn.get() << 32])
    }

    /// The key of the `call`th thing that is drawn for one frame, in front of every entity on its layer.
    #[inline]
    pub fn one_frame(layer: Layer, call: u32) -> Self {
        Self([plane(layer, u32::MAX), 0, call.into()])
    }

    /// The same key, sorted by `y`.
    #[inline]
    pub fn with_y(self, y: f32) -> Self {
        let [plane, middle, last] = self.0;
        Self([plane, u64::from(ordered(y)) << 32 | u64::from(middle as u32), last])
    }

    /// The same key, at `rank` among those that are otherwise equal.
    #[inline]
    pub fn with_rank(self, rank: u32) -> Self {
        let [plane, middle, last] = self.0;
        Self([plane, middle, last >> 32 << 32 | u64::from(rank)])
    }

    /// The layer.
    #[inline]
    pub fn layer(&self) -> Layer {
        Layer(((self.0[0] >> 32) as u8 ^ 0x80).cast_signed())
    }
}

#[inline]
fn plane(layer: Layer, z: u32) -> u64 {
    u64::from(layer.0.cast_unsigned() ^ 0x80) << 32 | u64::from(z)
}

/// An integer that sorts as `value` does, and is neither 0 nor the greatest. Both zeros are equal, and so is NaN.
#[inline]
pub(super) fn ordered(value: f32) -> u32 {
    let bits = if value.is_nan() { 0 } else { (value + 0.0).to_bits() };
    bits ^ ((bits.cast_signed() >> 31).cast_unsigned() | 1 << 31)
}
