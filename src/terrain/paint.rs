//! A terrain is drawn as a picture of its slopes and heights, with a shader that turns those into layers and light.
//! So its shading is as fine as its map, however coarse its triangles are.

use std::{f32::consts::PI, sync::Arc};

use glam::Affine3A;

use super::{HeightMap, Terrain, component::flat, heights::grid};
use crate::{
    Color,
    asset::{Assets, Handle},
    image::{Filter, Image, Sampling},
    math::{Affine2, UVec2, Vec2, Vec4, uvec2, vec2},
    parallel,
    render::{LayerOp, Material, Params, Shader, TextureLayer},
};

/// The most texels along a side of the picture.
const LARGEST: u32 = 4096;
/// Each sample of a layer that repeats costs four reads.
const ANISOTROPY: u8 = 4;

const BANDS: [&str; Terrain::MAX_LAYERS] = ["band0", "band1", "band2", "band3", "band4", "band5", "band6", "band7"];
const TINTS: [&str; Terrain::MAX_LAYERS] = ["tint0", "tint1", "tint2", "tint3", "tint4", "tint5", "tint6", "tint7"];

/// The picture of one map. Red and green hold each slope s as s / (|s| + typical), and blue the height.
pub(super) struct Relief {
    pub map: Arc<HeightMap>,
    pub image: Handle<Image>,
    /// From the picture's unit square to samples.
    pub unit: Affine2,
    typical: f32,
}

impl Relief {
    /// For a GPU whose textures can have `max_side`.
    pub fn new(map: Arc<HeightMap>, max_side: u32, assets: &Assets) -> Self {
        let stride = map.size().max_element().div_ceil(max_side.min(LARGEST));
        let (size, last, [low, high]) = (map.size().map(|side| side.div_ceil(stride)), map.size() - 1, map.range());
        let slope = |texel: UVec2| {
            let at = texel * stride;
            let (before, after) = (at.saturating_sub(UVec2::splat(stride)), (at + stride).min(last));
            let across = map.sample(at.with_x(after.x)) - map.sample(at.with_x(before.x));
            vec2(across, map.sample(at.with_y(after.y)) - map.sample(at.with_y(before.y))) / (after - before).as_vec2()
        };
        // Ground that is level says nothing of how steep the rest is.
        let few = size.min(UVec2::splat(61));
        let steeps = grid(few).map(|at| slope(at * size / few).length()).filter(|&steep| steep > 0.0);
        let (sum, count) = steeps.fold((0.0, 0.0), |(sum, count), steep| (sum + steep, count + 1.0));
        let typical = if count > 0.0 { sum / count } else { (high - low) / 2.0 }.max(1e-12);

        let (mut image, to_level) = (Image::filled(size.x, size.y, Color::BLACK), 255.0 / (high - low).max(1e-12));
        let rows = (0..).zip(image.pixels_mut().chunks_mut(size.x as usize));
        parallel::for_each(rows, |(y, row)| {
            for (x, pixel) in (0..).zip(row) {
                let (own, height) = (slope(uvec2(x, y)), map.sample(uvec2(x, y) * stride));
                let packed = own / (own.abs() + typical) * 127.0 + 128.5;
                *pixel = [packed.x as u8, packed.y as u8, ((height - low) * to_level + 0.5) as u8, 255];
            }
        });
        let unit =
            Affine2::from_scale_angle_translation((size * stride).as_vec2(), 0.0, Vec2::splat(stride as f32 / -2.0));
        Self { map, image: assets.add(image), unit, typical }
    }

    /// The material of a terrain with this map, which needs the shader for its number of layers.
    pub fn material(&self, terrain: &Terrain, shader: Handle<Shader>) -> Material {
        let (covered, start) = (self.unit.matrix2 * Vec2::ONE, self.unit.translation);
        let layers = terrain.layers.iter().map(|layer| {
            let size = layer.image.get().map_or(Vec2::splat(32.0), |image| image.size().as_vec2());
            let own = layer.image.get().map(|image| image.sampling()).unwrap_or_default();
            let (samples, sampling) = match layer.scale {
                Some(scale) => {
                    (size * scale / terrain.spacing, Sampling { address: Sampling::wrapping().address, ..own })
                }
                None => ((self.map.size() - 1).as_vec2(), own),
            };
            let (repeats, offset) = (covered / samples, start / samples);
            let sampling = sampling.with_anisotropy(own.anisotropy.min(ANISOTROPY));
            TextureLayer { repeats, offset, sampling, ..TextureLayer::new(layer.image.clone(), LayerOp::Hidden) }
        });
        let sampling = Sampling::default().with_filter(Filter::Linear).with_anisotropy(ANISOTROPY);
        Material { layers: layers.collect(), sampling, shader, ..Material::default() }
    }

    /// The values of that shader's parameters.
    pub fn params(&self, terrain: &Terrain, placing: Affine3A) -> Params {
        let sane = |value: f32| if value.is_nan() { 0.0 } else { value.clamp(-1e9, 1e9) };
        let (rise, [low, high]) = (placing.z_axis.z, self.map.range());
        let slopes = flat(placing).matrix2.inverse().transpose() * (self.typical * rise);
        let fades = vec2(rise.abs(), PI) * sane(terrain.softness);
        let sun = terrain.sun.normalize_or_zero();
        let mut params = Params::new("slopes", Vec4::from_array(slopes.to_cols_array()).map(sane))
            .with("heights", vec2(placing.translation.z + low * rise, (high - low) * rise).map(sane))
            .with("count", terrain.layers.len() as i32)
            .with("sharpness", fades.max(Vec2::splat(1e-4)).recip())
            .with(
                "sun",
                (sun / sun.z.max(0.1)).extend(if sun.z > 0.0 { sane(terrain.shading).clamp(0.0, 1.0) } else { 0.0 }),
            );
        for (layer, (band, tint)) in terrain.layers.iter().zip(BANDS.into_iter().zip(TINTS)) {
            let ([low, high], [least, most]) = (layer.heights, layer.slopes);
            params.set(band, Vec4::new(low, least, high, most).map(sane));
            params.set(tint, layer.tint.to_rgb().extend(sane(layer.tint.a).clamp(0.0, 1.0)));
        }
        params
    }
}

/// The shader for a number of layers. It reads only as many parameters as they need.
pub(super) fn shader(layers: usize) -> Shader {
    let [bands, tints] = [BANDS, TINTS].map(|names| names[..layers.clamp(1, Terrain::MAX_LAYERS)].to_vec());
    let fields: String = bands.iter().chain(&tints).map(|name| format!("{name}: vec4f, ")).collect();
    let list = |names: &[&str]| format!("array(params.{})", names.join(", params."));
    let text = include_str!("paint.wgsl").replace("LAYER_FIELDS", &fields);
    let text = text.replace("LAYER_BANDS", &list(&bands)).replace("LAYER_TINTS", &list(&tints));
    Shader::new("the terrain's shader", &text).expect("it compiles")
}
