use crate::{camera::Layer, transform::SpawnOrder};

// The fields of a key, from the most significant.
pub(super) const LAYER: usize = 0;
pub(super) const DEPTH: usize = 1;
pub(super) const Y: usize = 2;
pub(super) const SPAWN_HIGH: usize = 3;
pub(super) const SPAWN_LOW: usize = 4;
pub(super) const RANK: usize = 5;
pub(super) const FIELDS: usize = 6;

/// A place in the draw order. Greater keys are drawn later, and so in front. Equal ones keep the order they came in.
///
/// Keys compare by layer; then z; then unsorted before y-sorted, and y; then spawn order; then rank in a family.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SortKey(pub(super) [u32; FIELDS]);

impl SortKey {
    /// Behind everything.
    pub const BACK: Self = Self([0; FIELDS]);

    /// The key of an entity that is not y-sorted.
    #[inline]
    pub fn new(layer: Layer, z: f32, spawn: SpawnOrder) -> Self {
        Self([ordered_layer(layer), ordered(z), 0, (spawn.get() >> 32) as u32, spawn.get() as u32, 0])
    }

    /// The key of the `call`th thing that is drawn for one frame, in front of every entity on its layer.
    #[inline]
    pub fn one_frame(layer: Layer, call: u32) -> Self {
        Self([ordered_layer(layer), u32::MAX, 0, 0, 0, call])
    }

    /// The same key, sorted by `y`.
    #[inline]
    pub fn with_y(mut self, y: f32) -> Self {
        self.0[Y] = ordered(y);
        self
    }

    /// The same key, at `rank` among those that are otherwise equal.
    #[inline]
    pub fn with_rank(mut self, rank: u32) -> Self {
        self.0[RANK] = rank;
        self
    }

    /// The layer.
    #[inline]
    pub fn layer(&self) -> Layer {
        Layer((self.0[LAYER] as u8 ^ 0x80).cast_signed())
    }
}

#[inline]
pub(super) fn ordered_layer(layer: Layer) -> u32 {
    (layer.0.cast_unsigned() ^ 0x80).into()
}

/// An integer that sorts as `value` does, and is neither 0 nor the greatest. Both zeros are equal, and so is NaN.
#[inline]
pub(super) fn ordered(value: f32) -> u32 {
    let bits = if value.is_nan() { 0 } else { (value + 0.0).to_bits() };
    bits ^ ((bits.cast_signed() >> 31).cast_unsigned() | 1 << 31)
}

/// The reverse of [`ordered`]. It gives NaN for 0.
#[inline]
pub(super) fn unordered(bits: u32) -> f32 {
    f32::from_bits(bits ^ ((!bits.cast_signed() >> 31).cast_unsigned() | 1 << 31))
}

/// Many keys, as a column for each field. A column of one value stands for all the keys, as most columns do.
#[derive(Default)]
pub(super) struct Keys(pub [Vec<u32>; FIELDS]);

impl Keys {
    #[inline]
    pub fn field(&self, field: usize, index: usize) -> u32 {
        let column = &self.0[field];
        column[index.min(column.len() - 1)]
    }

    #[inline]
    pub fn get(&self, index: usize) -> SortKey {
        SortKey(std::array::from_fn(|field| self.field(field, index)))
    }

    #[inline]
    pub fn layer(&self, index: usize) -> Layer {
        SortKey([self.field(LAYER, index); FIELDS]).layer()
    }

    /// Gives one key to the places that have been added at the end.
    #[inline]
    pub fn fill(&mut self, added: std::ops::Range<usize>, key: SortKey) {
        for (column, value) in self.0.iter_mut().zip(key.0).filter(|_| !added.is_empty()) {
            match column[..] {
                [same] if same == value => {}
                [] => column.push(value),
                [first, ..] => {
                    column.resize(added.start, first);
                    column.resize(added.end, value);
                }
            }
        }
    }

    /// Sets one of `count` keys. There may be more of them than before.
    #[inline(always)]
    pub fn set(&mut self, index: usize, count: usize, key: SortKey) {
        for (column, value) in self.0.iter_mut().zip(key.0) {
            match column[..] {
                [same] if same == value => {}
                [] => column.push(value),
                [_] if count == 1 => column[0] = value,
                _ if column.len() == index && count == index + 1 => column.push(value),
                [first, ..] => {
                    column.resize(count, first);
                    column[index] = value;
                }
            }
        }
    }
}
