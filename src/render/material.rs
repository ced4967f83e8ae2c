//! How surfaces answer to light, and what they are made of besides their picture.

mod layer;
mod limits;
mod params;
pub(super) mod record;
mod shader;

use std::hash::{Hash, Hasher};

use bevy_ecs::prelude::*;
pub use layer::{LayerOp, TextureLayer};
pub(super) use params::Fields;
pub use params::{Param, Params};
pub use shader::Shader;

use crate::{
    Color,
    asset::Handle,
    image::{Image, Sampling},
};

/// Gives an entity's sprite, shape or model a [`Material`]. Until all its files have loaded, nothing is drawn.
#[derive(Component, Clone, Debug, Default, PartialEq)]
#[component(summary_tick)]
pub struct Surface(pub Handle<Material>);

/// Colours, maps, layers and a shader, which many entities share through a [`Surface`].
///
/// `Assets::share` stores equal ones once, and `Assets::replace` changes one for all its users. Different materials
/// share a batch, unless their shaders differ or they use images too large for the atlas.
///
/// ```
/// # use kineo::prelude::*;
/// fn setup(mut commands: Commands, assets: Res<Assets>) {
///     let wet = Material::default().with_normal_map(assets.load("wall_normals.png")).with_specular(Color::GRAY, 40.0);
///     commands.spawn((Sprite::new(assets.load("wall.png")), Surface(assets.share(wet))));
/// }
/// ```
///
/// Each map is laid over the whole of the drawable's image, whatever its own size, and so follows its frames, flips
/// and rotation. The default handle stands for no map.
#[derive(Clone, Debug, PartialEq)]
pub struct Material {
    /// How much ambient light it reflects. It is white by default.
    pub ambient: Color,
    /// How much direct light it scatters. It is white by default.
    pub diffuse: Color,
    /// The colour of its highlights. It is black by default, which means none.
    pub specular: Color,
    /// The specular exponent: the higher, the tighter the highlights.
    pub power: f32,
    /// How highlights are worked out.
    pub highlight: Highlight,
    /// Light of its own, which its picture is multiplied by. It is black by default.
    pub emissive: Color,
    /// Which way it faces at each pixel, in the form that [`Material::bumps`] says.
    pub normal_map: Handle<Image>,
    /// What the normal map holds.
    pub bumps: Bumps,
    /// What slopes are multiplied by. For a height map, that is how many of its pixels white stands above black.
    pub depth: f32,
    /// Multiplies its highlights.
    pub specular_map: Handle<Image>,
    /// Is added after lighting, multiplied by [`Material::glow`].
    pub emissive_map: Handle<Image>,
    /// The colour and strength of the emissive map.
    pub glow: Color,
    /// Baked light, which multiplies the ambient.
    pub light_map: Handle<Image>,
    /// Whether lights reach it. If not, it looks as it would under plain white ambient light.
    pub lit: bool,
    /// How the picture and the maps are read.
    pub sampling: Sampling,
    /// Images that are combined with the picture in turn. Those past [`Material::MAX_LAYERS`] are refused.
    pub layers: Vec<TextureLayer>,
    /// A function that colours each pixel, before it is lit.
    pub shader: Handle<Shader>,
    /// The shader's parameters. An entity's own [`Params`] override them.
    pub params: Params,
}

/// The form of a specular highlight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Highlight {
    /// By how near the normal is to halfway between the light and the viewer.
    #[default]
    Blinn,
    /// By how near the reflected light comes to the viewer.
    Phong,
}

/// What a material's normal map holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Bumps {
    /// Normals, with green for up, as OpenGL and most 2D tools have it.
    #[default]
    GreenUp,
    /// Normals, with green for down, as Direct3D has it.
    GreenDown,
    /// Heights, from black to white.
    Heights,
}

impl Material {
    /// The most layers that a material can have.
    pub const MAX_LAYERS: usize = 8;

    /// Sets [`Material::ambient`].
    pub fn with_ambient(self, ambient: Color) -> Self {
        Self { ambient, ..self }
    }

    /// Sets [`Material::diffuse`].
    pub fn with_diffuse(self, diffuse: Color) -> Self {
        Self { diffuse, ..self }
    }

    /// Sets [`Material::specular`] and [`Material::power`].
    pub fn with_specular(self, specular: Color, power: f32) -> Self {
        Self { specular, power, ..self }
    }

    /// Sets [`Material::highlight`].
    pub fn with_highlight(self, highlight: Highlight) -> Self {
        Self { highlight, ..self }
    }

    /// Sets [`Material::emissive`].
    pub fn with_emissive(self, emissive: Color) -> Self {
        Self { emissive, ..self }
    }

    /// Sets [`Material::normal_map`].
    pub fn with_normal_map(self, normal_map: Handle<Image>) -> Self {
        Self { normal_map, ..self }
    }

    /// Sets [`Material::bumps`].
    pub fn with_bumps(self, bumps: Bumps) -> Self {
        Self { bumps, ..self }
    }

    /// Makes the normals from a height map, in which white stands `depth` pixels above black.
    pub fn with_height_map(self, heights: Handle<Image>, depth: f32) -> Self {
        Self { normal_map: heights, bumps: Bumps::Heights, depth, ..self }
    }

    /// Sets [`Material::specular_map`].
    pub fn with_specular_map(self, specular_map: Handle<Image>) -> Self {
        Self { specular_map, ..self }
    }

    /// Sets [`Material::emissive_map`] and [`Material::glow`].
    pub fn with_emissive_map(self, emissive_map: Handle<Image>, glow: Color) -> Self {
        Self { emissive_map, glow, ..self }
    }

    /// Sets [`Material::light_map`].
    pub fn with_light_map(self, light_map: Handle<Image>) -> Self {
        Self { light_map, ..self }
    }

    /// Clears [`Material::lit`].
    pub fn unlit(self) -> Self {
        Self { lit: false, ..self }
    }

    /// Sets [`Material::sampling`].
    pub fn with_sampling(self, sampling: Sampling) -> Self {
        Self { sampling, ..self }
    }

    /// Adds to [`Material::layers`].
    pub fn with_layer(mut self, layer: TextureLayer) -> Self {
        self.layers.push(layer);
        self
    }

    /// Sets [`Material::shader`].
    pub fn with_shader(self, shader: Handle<Shader>) -> Self {
        Self { shader, ..self }
    }

    /// Sets one of [`Material::params`].
    pub fn with_param(self, name: &'static str, value: impl Into<Param>) -> Self {
        Self { params: self.params.with(name, value), ..self }
    }

    /// In the order of their flags and rows.
    pub(super) fn maps(&self) -> [&Handle<Image>; 4] {
        [&self.normal_map, &self.specular_map, &self.emissive_map, &self.light_map]
    }
}

impl Default for Material {
    fn default() -> Self {
        Self {
            ambient: Color::WHITE,
            diffuse: Color::WHITE,
            specular: Color::BLACK,
            power: 32.0,
            highlight: Highlight::Blinn,
            emissive: Color::BLACK,
            normal_map: Handle::default(),
            bumps: Bumps::GreenUp,
            depth: 1.0,
            specular_map: Handle::default(),
            emissive_map: Handle::default(),
            glow: Color::WHITE,
            light_map: Handle::default(),
            lit: true,
            sampling: Sampling::default(),
            layers: Vec::new(),
            shader: Handle::default(),
            params: Params::default(),
        }
    }
}

impl Hash for Material {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.maps(), &self.shader, &self.params, record::head(self, 0)).hash(state);
        for layer in &self.layers {
            (&layer.image, record::layer(layer, [0; 4])).hash(state);
        }
    }
}
