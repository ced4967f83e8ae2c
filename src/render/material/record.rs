//! A material as `surface_vertex.wgsl` and `surface.wgsl` read it: a head, its layers, and then its parameters.

use super::{Bumps, Highlight, LayerOp, Material, Shader, TextureLayer};
use crate::{
    Color,
    image::{Address, Filter, Mipmaps, Sampling},
    math::{Vec2, Vec3, Vec4},
    render::{
        looks::{Texel, color_word, texel},
        source::Features,
    },
};

/// The first four flags say which maps there are.
const HEIGHTS: u32 = 1 << 4;
const GREEN_DOWN: u32 = 1 << 5;
/// The light map is not enough for it.
const EXACT: u32 = 1 << 6;
const NEVER_LIT: u32 = 1 << 7;

/// `flags` has a bit for each map that is in use, and any others that are known.
pub fn head(material: &Material, mut flags: u32) -> [Texel; 6] {
    let Material { ambient, diffuse, specular, emissive, glow, sampling, layers, .. } = material;
    let [ambient, diffuse, specular, emissive] = [ambient, diffuse, specular, emissive].map(|color| color.to_rgb());
    flags |= match material.bumps {
        Bumps::GreenUp => 0,
        Bumps::GreenDown => GREEN_DOWN,
        Bumps::Heights => HEIGHTS,
    };
    if flags & 1 != 0 || specular != Vec3::ZERO || ambient != diffuse {
        flags |= EXACT;
    }
    flags |= if material.lit { 0 } else { NEVER_LIT } | (layers.len() as u32) << 8;
    let sign = if material.highlight == Highlight::Phong { -1.0 } else { 1.0 };
    let power = if specular == Vec3::ZERO { 0.0 } else { material.power.max(1e-6) * sign };
    [
        [pack(sampling), color_word(sampling.border), flags, 6 + layers.len() as u32 * 3],
        finite(ambient.extend(emissive.x)),
        finite(diffuse.extend(emissive.y)),
        finite(specular.extend(emissive.z)),
        finite(Vec4::new(power, material.depth, 0.0, 0.0)),
        finite(glow.to_rgb().extend(0.0)),
    ]
}

/// `row` is the first texel of the row of its image.
pub fn layer(layer: &TextureLayer, [cell, size, place, _]: Texel) -> [Texel; 3] {
    let setting = color_word(Color::BLACK.with_alpha(layer.opacity)) | layer.op as u32;
    let both = |a: Vec2, b: Vec2| finite(Vec4::new(a.x, a.y, b.x, b.y));
    let [x, y, ..] = both(layer.scroll, Vec2::ZERO);
    [
        [cell, size, place, setting],
        both(layer.repeats, layer.offset),
        [x, y, pack(&layer.sampling), color_word(layer.sampling.border)],
    ]
}

/// The whole record, and what it needs of the shader. `maps` has a bit for each map that is in use.
pub fn encode(material: &Material, maps: u32, layers: &[Texel], shader: Option<&Shader>) -> (Vec<Texel>, Features) {
    let mut texels = head(material, maps | if shader.is_some_and(Shader::names_normal) { EXACT } else { 0 }).to_vec();
    let flags = texels[0][2];
    texels.extend(material.layers.iter().zip(layers).flat_map(|(setting, &row)| layer(setting, row)));
    if let Some(shader) = shader {
        let start = texels.len();
        texels.resize(start + shader.fields.count(), Texel::default());
        shader.fields.encode(&material.params, &mut texels[start..]);
    }
    // Rows come in pairs of texels.
    texels.resize(texels.len().next_multiple_of(2), Texel::default());

    let mut samplings = material.layers.iter().map(|layer| &layer.sampling).chain([&material.sampling]);
    let lamps = if flags & EXACT != 0 { Features::PIXEL_LIGHT } else { Features::LIGHT_MAP };
    let features = Features::MATERIALS
        | (lamps | Features::LIGHT).when(material.lit)
        | Features::ADDRESSING.when(samplings.any(|sampling| sampling.address != [Address::Clamp; 2]))
        | Features::NORMAL_MAPS.when(maps & 1 != 0)
        | Features::HEIGHT_MAPS.when(maps & 1 != 0 && flags & HEIGHTS != 0)
        | Features::COLOR_MAPS.when(maps > 1)
        | Features::SPECULAR.when(material.specular.to_rgb() != Vec3::ZERO)
        | Features::LAYERS.when(material.layers.iter().any(|layer| layer.op != LayerOp::Hidden))
        | Features::CUSTOM.when(shader.is_some());
    (texels, features)
}

/// Whether only a record can hold all of it. A look can hold a filter.
pub fn needs_record(sampling: &Sampling) -> bool {
    Sampling { filter: None, ..*sampling } != Sampling::default()
}

/// Whether a picture that is read so stays within its outline.
pub fn keeps_outline(sampling: &Sampling) -> bool {
    sampling.address == [Address::Clamp; 2] && sampling.bias <= 0.0
}

/// A copy of a record that reads its picture in another way, and what more that needs.
pub fn resampled(record: &[Texel], sampling: &Sampling) -> (Vec<Texel>, Features) {
    let mut texels = record.to_vec();
    texels[0][..2].copy_from_slice(&[pack(sampling), color_word(sampling.border)]);
    (texels, Features::MATERIALS | Features::ADDRESSING.when(sampling.address != [Address::Clamp; 2]))
}

/// Below how many screen pixels across and down a picture of `size` needs mipmaps.
pub fn least_size(size: Vec2, sampling: &Sampling) -> Vec2 {
    let wanted = sampling.mipmaps != Mipmaps::Off && size.max_element() > 1.0;
    if wanted { size * sampling.bias.max(0.0).exp2() } else { Vec2::ZERO }
}

/// From the lowest bit: two for each axis, the mipmaps, the filter, eight for anisotropy, and the bias in 256ths.
fn pack(sampling: &Sampling) -> u32 {
    let filter = sampling.filter.map_or(0, |filter| if filter == Filter::Nearest { 1 } else { 2 });
    let ([x, y], bias) = (sampling.address.map(|address| address as u32), (sampling.bias * 256.0) as i16);
    let anisotropy = u32::from(sampling.anisotropy.clamp(1, 16));
    x | y << 2 | (sampling.mipmaps as u32) << 4 | filter << 6 | anisotropy << 8 | u32::from(bias.cast_unsigned()) << 16
}

fn finite(values: Vec4) -> Texel {
    texel(values.map(|value| if value.is_nan() { 0.0 } else { value.clamp(-1e6, 1e6) + 0.0 }))
}
