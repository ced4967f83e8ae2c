//! The effects that take one pass.

use super::{Chain, Effect};
use crate::{
    Color,
    asset::Handle,
    image::{Image, Mipmaps, Sampling},
    math::{Vec2, vec2},
    render::{LayerOp, Material, TextureLayer},
};

/// Darkens the picture towards its corners.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vignette {
    /// The colour of the corners. Its alpha is the strength.
    pub color: Color,
    /// Where it begins, from 0 in the middle to 1 in the corners.
    pub start: f32,
}

impl Default for Vignette {
    fn default() -> Self {
        Self { color: Color::BLACK.with_alpha(0.7), start: 0.4 }
    }
}

impl Effect for Vignette {
    fn apply(&self, chain: &mut Chain) {
        let material = Material::default().with_shader(chain.shader("vignette.wgsl", include_str!("vignette.wgsl")));
        chain.apply(material.with_param("color", self.color).with_param("start", self.start));
    }
}

/// Changes the picture's colours, in the order of these fields. The default changes nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Grading {
    /// Multiplies them. [`Color::times`] can take it above 1.
    pub gain: Color,
    /// What black becomes.
    pub lift: Color,
    /// Multiplies their distance from middle grey.
    pub contrast: f32,
    /// 0 leaves greys, and 2 is twice as colourful.
    pub saturation: f32,
    /// Above 1, the middle tones are brighter.
    pub gamma: f32,
    /// A look-up table: n squares of n pixels in a row, with red rising across each, green down it, and blue from one
    /// to the next. The default handle stands for none.
    pub table: Handle<Image>,
}

impl Default for Grading {
    fn default() -> Self {
        Self {
            gain: Color::WHITE,
            lift: Color::BLACK,
            contrast: 1.0,
            saturation: 1.0,
            gamma: 1.0,
            table: Handle::default(),
        }
    }
}

impl Effect for Grading {
    fn apply(&self, chain: &mut Chain) {
        let mut material = Material::default().with_shader(chain.shader("grading.wgsl", include_str!("grading.wgsl")));
        if let Some(table) = self.table.get() {
            let layer = TextureLayer::new(self.table.clone(), LayerOp::Hidden);
            material = material.with_layer(layer.with_sampling(Sampling::default().with_mipmaps(Mipmaps::Off)));
            material.params.set("table_side", table.size().y as f32);
        }
        let material = material.with_param("gain", self.gain.to_rgb()).with_param("lift", self.lift.to_rgb());
        let material = material.with_param("contrast", self.contrast).with_param("saturation", self.saturation);
        chain.apply(material.with_param("gamma", self.gamma));
    }
}

/// Mist that lies in the world and drifts, in front of all that the camera sees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fog {
    /// Its colour. The alpha is its mean thickness.
    pub color: Color,
    /// From 0 for an even veil to 1 for clouds with gaps between them.
    pub patchiness: f32,
    /// The size of a patch, in world pixels.
    pub scale: f32,
    /// How far it moves in a second of game time.
    pub drift: Vec2,
    /// For fog on the ground: the y at which it begins, and the y at which it is at its thickest.
    pub band: Option<[f32; 2]>,
}

impl Default for Fog {
    fn default() -> Self {
        Self {
            color: Color::hex(0xb4c2d4).with_alpha(0.25),
            patchiness: 0.8,
            scale: 220.0,
            drift: vec2(16.0, 3.0),
            band: None,
        }
    }
}

impl Effect for Fog {
    fn apply(&self, chain: &mut Chain) {
        let band =
            self.band.map_or(Vec2::Y, |[start, end]| vec2(1.0, -start) / if end == start { 1e-3 } else { end - start });
        let material = Material::default().with_shader(chain.shader("fog.wgsl", include_str!("fog.wgsl")));
        let material = material.with_param("color", self.color).with_param("patchiness", self.patchiness);
        chain.apply(
            material.with_param("scale", self.scale.max(1e-3)).with_param("drift", self.drift).with_param("band", band),
        );
    }
}
