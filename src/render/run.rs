use super::{Quad, SortKey, key::FIELDS};

/// Part of a [`ViewList`](super::ViewList). A run that is filled from back to front needs no sorting, unless it
/// interleaves with another.
#[derive(Default)]
// Runs that are filled by different threads must not share a cache line.
#[repr(align(128))]
pub struct Run {
    pub(super) quads: Vec<Quad>,
    /// The keys, as a column for each field. A column of one value stands for all the quads, as most columns do.
    pub(super) fields: [Vec<u32>; FIELDS],
}

impl Run {
    /// The most quads that a run may be given.
    pub const MAX_LEN: usize = 1 << 16;

    /// Adds a quad.
    #[inline]
    pub fn push(&mut self, quad: Quad, key: SortKey) {
        for (column, value) in self.fields.iter_mut().zip(key.0) {
            match column[..] {
                [same] if same == value => continue,
                [same] => column.resize(self.quads.len(), same),
                _ => {}
            }
            column.push(value);
        }
        self.quads.push(quad);
    }

    /// Replaces the quad that was added `index`th with two, which are drawn one after the other.
    pub fn split(&mut self, index: usize, split: impl FnOnce(Quad) -> [Quad; 2]) {
        let [first, second] = split(self.quads[index]);
        self.quads[index] = first;
        self.push(second, self.key(index));
    }

    /// How many quads there are.
    pub fn len(&self) -> usize {
        self.quads.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.quads.is_empty()
    }

    pub(super) fn clear(&mut self) {
        self.quads.clear();
        self.fields.iter_mut().for_each(Vec::clear);
    }

    #[inline]
    pub(super) fn field(&self, field: usize, index: usize) -> u32 {
        let column = &self.fields[field];
        column[index.min(column.len() - 1)]
    }

    #[inline]
    pub(super) fn key(&self, index: usize) -> SortKey {
        SortKey(std::array::from_fn(|field| self.field(field, index)))
    }
}
