use super::{Chain, Effect};
use crate::{
    image::{Mipmaps, Sampling},
    render::{LayerOp, Material, TextureLayer},
};

/// Makes bright things glow. Under it, a camera's picture keeps values above 1, from lights and emissive materials.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bloom {
    /// Light above this level glows. It is 0.8 by default, and 1 leaves plain art alone.
    pub threshold: f32,
    /// How much of that light is added again as glow.
    pub intensity: f32,
    /// How far it spreads, as a share of the picture's height.
    pub reach: f32,
}

impl Default for Bloom {
    fn default() -> Self {
        Self { threshold: 0.8, intensity: 1.0, reach: 0.1 }
    }
}

impl Effect for Bloom {
    /// The bright light is halved in size again and again, and each size is then blurred into the one above it.
    fn apply(&self, chain: &mut Chain) {
        let blur = Material::default().with_shader(chain.shader("bloom_blur.wgsl", include_str!("bloom_blur.wgsl")));
        let size = chain.size();
        let levels = ((self.reach * size.y as f32).log2() as u32).min(size.min_element().ilog2()).max(1);
        let mut images = vec![chain.picture()];
        for level in 1..=levels {
            let threshold = if level == 1 { self.threshold.max(0.0) } else { 0.0 };
            let smaller = chain.image(size.map(|side| side.div_ceil(1 << level)));
            chain.draw(
                &images[images.len() - 1],
                blur.clone().with_param("threshold", threshold).with_param("share", 1.0),
                &smaller,
            );
            images.push(smaller);
        }
        for pair in images[1..].windows(2).rev() {
            chain.draw(&pair[1], blur.clone().with_param("share", 0.72), &pair[0]);
        }
        let glow = TextureLayer::new(images[1].clone(), LayerOp::Hidden)
            .with_sampling(Sampling::default().with_mipmaps(Mipmaps::Off));
        let add = Material::default().with_shader(chain.shader("bloom.wgsl", include_str!("bloom.wgsl")));
        chain.apply(add.with_layer(glow).with_param("intensity", self.intensity.max(0.0)));
    }

    fn needs_hdr(&self) -> bool {
        true
    }
}
