use bevy_ecs::prelude::*;

/// The first thing that decides what is in front: higher layers cover lower ones. Cameras can pick layers to show.
///
/// Without this component, an entity is on its parent's layer, or else on layer 0.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[component(summary_tick)]
pub struct Layer(pub i8);

/// A set of layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LayerMask([u64; 4]);

impl LayerMask {
    /// Every layer.
    pub const ALL: Self = Self([u64::MAX; 4]);

    /// Just these layers, such as `[0, 2]` or `1..5`.
    pub fn only(layers: impl IntoIterator<Item = i8>) -> Self {
        let mut words = [0; 4];
        for layer in layers {
            let (word, bit) = place(Layer(layer));
            words[word] |= bit;
        }
        Self(words)
    }

    /// Every layer but these.
    pub fn except(layers: impl IntoIterator<Item = i8>) -> Self {
        Self(Self::only(layers).0.map(|word| !word))
    }

    /// Whether `layer` is in the set.
    #[inline]
    pub fn contains(&self, layer: Layer) -> bool {
        let (word, bit) = place(layer);
        self.0[word] & bit != 0
    }
}

#[inline]
fn place(layer: Layer) -> (usize, u64) {
    let index = layer.0.cast_unsigned();
    (usize::from(index / 64), 1 << (index % 64))
}
