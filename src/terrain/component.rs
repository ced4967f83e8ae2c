use std::{
    f32::consts::FRAC_PI_2,
    ops::{Bound, Range, RangeBounds},
};

use bevy_ecs::prelude::*;
use glam::{Affine3A, Vec3A};

use super::HeightMap;
use crate::{
    Color,
    asset::Handle,
    image::Image,
    math::{Affine2, Vec2, Vec3, vec3},
    transform::Transform,
};

/// Raised ground, whose first sample is at the entity's [`Transform`]. It is drawn once its files have loaded.
///
/// Lights fall on its slopes. In perspective, it hides what is behind it and is drawn later, which takes in every
/// billboard on its layer and z. A frame costs what is in view, however large the map is.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Transform)]
pub struct Terrain {
    /// Its shape.
    pub map: Handle<HeightMap>,
    /// The pixels from one sample to the next, before any scaling.
    pub spacing: f32,
    /// The heights, in pixels, of samples of 0 and of 1. No scale changes them.
    pub heights: Range<f32>,
    /// What it is painted with, from the bottom up, over white. Those past [`Terrain::MAX_LAYERS`] are refused.
    pub layers: Vec<TerrainLayer>,
    /// How gradually layers end: a share of the heights, and of half a turn of slope. It is 0.04 by default.
    pub softness: f32,
    /// The way towards a sun that shades its slopes without any light. Level ground keeps its colour.
    pub sun: Vec3,
    /// How strongly that does, from 0 to 1. It is 0.6 by default. With a directional light, set it to 0.
    pub shading: f32,
    /// About how many screen pixels wide its triangles may be, from 4 up. It is 24 by default.
    pub coarseness: f32,
}

impl Terrain {
    /// The most layers that one can have.
    pub const MAX_LAYERS: usize = crate::render::Material::MAX_LAYERS;

    /// White, and shaded from the top left.
    pub fn new(map: Handle<HeightMap>, spacing: f32, heights: Range<f32>) -> Self {
        let sun = vec3(-1.0, -1.0, 1.2);
        Self { map, spacing, heights, layers: Vec::new(), softness: 0.04, sun, shading: 0.6, coarseness: 24.0 }
    }

    /// Adds to [`Terrain::layers`].
    pub fn with_layer(mut self, layer: TerrainLayer) -> Self {
        self.layers.push(layer);
        self
    }

    /// Sets [`Terrain::softness`].
    pub fn with_softness(self, softness: f32) -> Self {
        Self { softness, ..self }
    }

    /// Sets [`Terrain::sun`] and [`Terrain::shading`].
    pub fn with_shading(self, sun: Vec3, shading: f32) -> Self {
        Self { sun, shading, ..self }
    }

    /// Sets [`Terrain::coarseness`].
    pub fn with_coarseness(self, coarseness: f32) -> Self {
        Self { coarseness, ..self }
    }

    /// Its height at a place in its own space, if that is on it and its map has loaded. For a place in the world, use
    /// [`Terrains`](super::Terrains).
    pub fn height_at(&self, place: Vec2) -> Option<f32> {
        let (map, placing) = (self.map.get()?, self.placing(Affine2::IDENTITY)?);
        Some(placing.transform_point3(Vec3::Z * map.height_at(place / self.spacing)?).z)
    }

    /// From samples to the world, at a world transform. There is none if it has no area or is not finite.
    pub(super) fn placing(&self, world: Affine2) -> Option<Affine3A> {
        // Level ground would have no inverse.
        let rise = Some(self.heights.end - self.heights.start).filter(|&rise| rise != 0.0).unwrap_or(1e-12);
        let [x, y] = [world.matrix2.x_axis, world.matrix2.y_axis].map(|axis| (axis * self.spacing).extend(0.0).into());
        let placing = Affine3A::from_cols(x, y, Vec3A::Z * rise, world.translation.extend(self.heights.start).into());
        (placing.is_finite() && placing.inverse().is_finite()).then_some(placing)
    }
}

/// The part of a placing that lies in the ground's plane.
pub(super) fn flat(placing: Affine3A) -> Affine2 {
    Affine2::from_cols(placing.x_axis.truncate(), placing.y_axis.truncate(), placing.translation.truncate())
}

/// A picture on some heights and slopes of a [`Terrain`]. Where it is transparent, those under it show.
#[derive(Clone, Debug, PartialEq)]
pub struct TerrainLayer {
    /// The image. The default handle is plain white.
    pub image: Handle<Image>,
    /// The colour that it is multiplied by.
    pub tint: Color,
    /// How much it is enlarged as it repeats. With `None`, it is stretched once over the whole map.
    pub scale: Option<f32>,
    /// The least and the greatest height that it covers, in pixels.
    pub heights: [f32; 2],
    /// The least and the greatest slope that it covers, in radians from level.
    pub slopes: [f32; 2],
}

impl TerrainLayer {
    /// An image that repeats at its own size, everywhere.
    pub fn new(image: Handle<Image>) -> Self {
        Self { image, tint: Color::WHITE, scale: Some(1.0), heights: ends(..), slopes: ends(..) }
    }

    /// One colour.
    pub fn solid(color: Color) -> Self {
        Self::new(Handle::default()).with_tint(color)
    }

    /// An image that lies once over the whole map, as for roads, or shadows that were worked out before.
    pub fn stretched(image: Handle<Image>) -> Self {
        Self { scale: None, ..Self::new(image) }
    }

    /// Sets [`TerrainLayer::tint`].
    pub fn with_tint(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// Sets [`TerrainLayer::scale`].
    pub fn with_scale(self, scale: f32) -> Self {
        Self { scale: Some(scale), ..self }
    }

    /// Sets [`TerrainLayer::heights`] from a range, such as `..20.0` or `300.0..`.
    pub fn at_heights(self, heights: impl RangeBounds<f32>) -> Self {
        Self { heights: ends(heights), ..self }
    }

    /// Sets [`TerrainLayer::slopes`] from a range. One that takes in level ground or a cliff does not fade there.
    pub fn on_slopes(self, slopes: impl RangeBounds<f32>) -> Self {
        let [least, most] = ends(slopes);
        let slopes = [if least > 0.0 { least } else { f32::MIN }, if most < FRAC_PI_2 { most } else { f32::MAX }];
        Self { slopes, ..self }
    }
}

fn ends(range: impl RangeBounds<f32>) -> [f32; 2] {
    [(range.start_bound(), f32::MIN), (range.end_bound(), f32::MAX)].map(|(bound, open)| match bound {
        Bound::Included(&end) | Bound::Excluded(&end) => end,
        Bound::Unbounded => open,
    })
}
