//! Quads whose whole course is known, so that they can stay on the GPU and be moved there.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};

use super::{
    Quad,
    looks::{Texel, texel},
};
use crate::math::Vec4;

/// One drifting quad, as it was when it was stored.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Mote {
    motion: [f32; 4],
    clock: [f32; 2],
    unused: u32,
    scale: f32,
}

impl Mote {
    /// `motion` is a position and a velocity. `clock` is an age, which ends at 1, and how much of that a second is.
    pub fn new(motion: [f32; 4], clock: [f32; 2], scale: f32) -> Self {
        Self { motion, clock, unused: 0, scale }
    }
}

/// What a [`Drift`] is made of.
pub trait Motes: Send + Sync {
    /// It is called only when the GPU has not seen this `Arc` in the last frame.
    fn motes(&self) -> Vec<Mote>;
}

/// What has become of some [`Motes`] since they were stored, for [`Run::drift`](super::Run::drift).
#[derive(Clone)]
pub struct Drift {
    /// They stay on the GPU for as long as each frame has the same ones.
    pub motes: Arc<dyn Motes>,
    /// The time that has passed.
    pub seconds: f32,
    /// A motion is now itself times the first, plus its `zwzw` times the second, plus the third.
    pub flight: [Vec4; 3],
    /// What each looks like, at the origin and at a scale of 1.
    pub quad: Quad,
}

impl Drift {
    /// How many even ages have a scale and a tint.
    pub const STEPS: usize = 128;

    /// As `drifted` in `quad.wgsl` reads it.
    pub(super) fn write(&self, steps: [(f32, [u8; 4]); Self::STEPS], texels: &mut Vec<Texel>) {
        let Quad { across, down, origin, look, .. } = self.quad;
        texels.extend(self.flight.map(texel));
        texels.extend([
            texel((across, down).into()),
            [origin.x.to_bits(), origin.y.to_bits(), self.seconds.to_bits(), bytemuck::cast(look)],
        ]);
        let words = steps.map(|(scale, tint)| [scale.to_bits(), u32::from_le_bytes(tint)]);
        texels.extend_from_slice(words.as_flattened().as_chunks().0);
    }
}
