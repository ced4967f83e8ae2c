use super::{Quad, SortKey, key::Keys};

/// Part of a [`ViewList`](super::ViewList). A run that is filled from back to front needs no sorting, unless it
/// interleaves with another.
#[derive(Default)]
// Runs that are filled by different threads must not share a cache line.
#[repr(align(128))]
pub struct Run {
    pub(super) quads: Vec<Quad>,
    pub(super) keys: Keys,
}

impl Run {
    /// The most quads that a run may be given.
    pub const MAX_LEN: usize = 1 << 16;

    /// Adds a quad.
    #[inline]
    pub fn push(&mut self, quad: Quad, key: SortKey) {
        self.quads.push(quad);
        self.keys.set(self.quads.len() - 1, self.quads.len(), key);
    }

    /// Replaces the quad that was added `index`th with two, which are drawn one after the other.
    pub fn split(&mut self, index: usize, split: impl FnOnce(Quad) -> [Quad; 2]) {
        let [first, second] = split(self.quads[index]);
        self.quads[index] = first;
        self.push(second, self.keys.get(index));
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
        self.keys.0.iter_mut().for_each(Vec::clear);
    }
}
