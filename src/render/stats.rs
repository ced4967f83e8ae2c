use bevy_ecs::prelude::*;

use crate::gpu::PoolUse;

/// How many batches began for each reason. One that has several counts for the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BatchBreaks {
    /// Another camera's list, the overlay, or a buffer that is full.
    pub lists: usize,
    /// A custom shader.
    pub shaders: usize,
    /// An image that has a texture of its own.
    pub images: usize,
    /// `Multiply` or `Screen`.
    pub blends: usize,
    /// A layer that other lights reach.
    pub lights: usize,
}

/// What the last frame took to draw. Counts are summed over all cameras.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FrameStats {
    /// Quads that were drawn: one for each plain sprite or simple shape, and one for each triangle.
    pub drawn: usize,
    /// Drawables that were left out: out of view, hidden, on another camera's layer, or still loading.
    pub culled: usize,
    /// Draw calls that colour pixels: one for each batch.
    pub draw_calls: usize,
    /// Why there is more than one.
    pub breaks: BatchBreaks,
    /// Draw calls that only write depth, which spare the shading of hidden pixels where sprites pile up.
    pub depth_calls: usize,
    /// Draw calls for light maps, mipmaps and effects.
    pub other_calls: usize,
    /// Lights that reached a view, other than ambient ones.
    pub lights: usize,
    /// Materials that the GPU holds.
    pub materials: usize,
    /// Bytes sent to the GPU.
    pub bytes_uploaded: usize,
    /// How full the buffer pool is.
    pub pool: PoolUse,
    /// Pages of 2048×2048 that images are packed in.
    pub atlas_pages: usize,
}
