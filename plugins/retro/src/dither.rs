use kineo::{
    post::{Chain, Effect},
    prelude::*,
};

use crate::palette;

/// An effect that redraws a camera's picture in a palette's colours, by brightness, with a pattern between them.
pub struct Dither {
    /// The colours, from a `.gpl` file.
    pub palette: Handle<Image>,
    /// The side of the pattern's dots, in screen pixels.
    pub dot: f32,
}

impl Effect for Dither {
    fn apply(&self, chain: &mut Chain) {
        let Some(count) = self.palette.get().map(|palette| palette.size().x as f32) else { return };
        let material = Material::default()
            .with_shader(chain.shader("dither.wgsl", include_str!("dither.wgsl")))
            .with_layer(palette::layer(&self.palette, Filter::Nearest));
        chain.apply(material.with_param("count", count).with_param("side", self.dot.max(1.0)));
    }
}
