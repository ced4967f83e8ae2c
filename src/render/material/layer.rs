use crate::{
    asset::Handle,
    image::{Image, Sampling},
    math::{Vec2, vec2},
};

/// An image that a [`Material`](super::Material) combines with the picture. The picture keeps its own alpha.
///
/// ```
/// # use kineo::prelude::*;
/// # fn water(assets: Res<Assets>) -> Material {
/// Material::default().with_layer(TextureLayer::new(assets.load("foam.png"), LayerOp::Add).with_scroll(0.1, 0.0))
/// # }
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct TextureLayer {
    /// The image.
    pub image: Handle<Image>,
    /// How it meets what is under it.
    pub op: LayerOp,
    /// How strongly, from 0 to 1.
    pub opacity: f32,
    /// How many times it fits across and down the picture.
    pub repeats: Vec2,
    /// The point of it that starts at the picture's top left corner, from (0, 0) to (1, 1).
    pub offset: Vec2,
    /// How far that point moves in a second of game time.
    pub scroll: Vec2,
    /// How it is read. It wraps by default.
    pub sampling: Sampling,
}

/// How a [`TextureLayer`] meets what is under it. Where the layer is transparent, it changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayerOp {
    /// Not at all: it is there for the material's shader to read.
    Hidden = 0,
    /// Multiplies it.
    Modulate = 1,
    /// Adds to it.
    Add = 2,
    /// Covers it, by the layer's alpha.
    Blend = 3,
}

impl TextureLayer {
    /// A layer that lies still, once across the picture.
    pub fn new(image: Handle<Image>, op: LayerOp) -> Self {
        let (offset, scroll) = (Vec2::ZERO, Vec2::ZERO);
        Self { image, op, opacity: 1.0, repeats: Vec2::ONE, offset, scroll, sampling: Sampling::wrapping() }
    }

    /// Sets [`TextureLayer::opacity`].
    pub fn with_opacity(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    /// Sets [`TextureLayer::repeats`].
    pub fn with_repeats(self, x: f32, y: f32) -> Self {
        Self { repeats: vec2(x, y), ..self }
    }

    /// Sets [`TextureLayer::offset`].
    pub fn with_offset(self, x: f32, y: f32) -> Self {
        Self { offset: vec2(x, y), ..self }
    }

    /// Sets [`TextureLayer::scroll`].
    pub fn with_scroll(self, x: f32, y: f32) -> Self {
        Self { scroll: vec2(x, y), ..self }
    }

    /// Sets [`TextureLayer::sampling`].
    pub fn with_sampling(self, sampling: Sampling) -> Self {
        Self { sampling, ..self }
    }
}
