use std::{f32::consts::PI, sync::Arc};

use super::{FrameTable, LEVELS, Shadows};
use crate::{
    camera::{LayerMask, View},
    math::{Affine2, Rect, Vec2, Vec3, Vec4},
    render::{
        Look,
        looks::{Row, Texel, texel},
        source::Features,
    },
};

// As in `lighting.wgsl`.
const DIRECTIONAL: u32 = 1;
const SHADOWED: u32 = 2;
const ELABORATE: u32 = 4;
const ABRUPT: u32 = 8;
const COOKIE: u32 = 16;

/// A light in the world, for one frame. All its numbers must be finite.
#[derive(Clone, Debug)]
pub struct Lamp {
    /// Where it is, with its height as z.
    pub position: Vec3,
    /// How far it reaches.
    pub range: f32,
    /// Where it shines.
    pub beam: Beam,
    /// Its three colours.
    pub diffuse: Vec3,
    /// See [`Lamp::diffuse`].
    pub specular: Vec3,
    /// See [`Lamp::diffuse`].
    pub ambient: Vec3,
    /// It is divided by x + y·d + z·d² at distance d.
    pub attenuation: Vec3,
    /// Whether it stops at its range without fading first.
    pub abrupt: bool,
    /// A frame that it shines through, and the transform from the frame's unit square to the world.
    pub cookie: Option<(Look, Affine2)>,
    /// What blocks it.
    pub shadows: Option<Arc<Shadows>>,
    /// The layers that it lights.
    pub layers: LayerMask,
    /// Whether it may fall on things that are off the ground, as `ViewList::is_in_space` tells.
    pub in_space: bool,
}

/// Where a [`Lamp`] shines. Directions are unit vectors, with z towards the viewer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beam {
    /// All around.
    Point,
    /// In a cone.
    Spot {
        /// Its axis.
        direction: Vec3,
        /// The full angle within which it is at its brightest.
        inner: f32,
        /// The full angle outside which it is dark.
        outer: f32,
        /// The exponent of the fade between them.
        falloff: f32,
    },
    /// One way, everywhere.
    Directional(Vec3),
}

impl Lamp {
    /// The radius of the circle that it lights on the ground, or in space above it.
    pub fn ground_radius(&self) -> f32 {
        match self.beam {
            Beam::Directional(_) => f32::INFINITY,
            _ if self.in_space => self.range,
            _ => (self.range * self.range - self.position.z * self.position.z).max(0.0).sqrt(),
        }
    }

    /// A rectangle around the part of `area` that it lights, if there is any.
    pub fn reach_within(&self, area: Rect) -> Option<Rect> {
        let (center, radius) = (self.position.truncate(), self.ground_radius());
        let bounds = match self.beam {
            Beam::Directional(_) => area,
            Beam::Spot { direction, outer, .. }
                if outer < PI && (outer / 2.0).sin() < direction.truncate().length() =>
            {
                // Seen from above, the cone lies within a sector.
                let axis = direction.truncate().normalize();
                let edge = Vec2::from_angle(((outer / 2.0).sin() / direction.truncate().length()).asin());
                let extremes = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].into_iter().filter(|way| way.dot(axis) >= edge.x);
                let ways = [Vec2::ZERO, axis.rotate(edge), axis.rotate(edge * Vec2::new(1.0, -1.0))];
                Rect::around(extremes.chain(ways).map(|way| center + way * radius))?
            }
            _ => Rect::centered(center, Vec2::splat(radius * 2.0)),
        };
        (radius > 0.0 && bounds.overlaps(area)).then(|| bounds.intersection(area))
    }

    /// How many times its light map can be halved before a pixel would be wrong by more than one level in 255.
    pub(super) fn level(&self, pixel: f32, few_seams: bool) -> usize {
        let most = self.shadows.as_ref().map_or(LEVELS - 1, |shadows| (shadows.is_soft() && few_seams).into());
        let (height, range) = (self.position.z, self.range);
        let curvature = match self.beam {
            _ if self.cookie.is_some() => return 0,
            Beam::Directional(_) => return most,
            Beam::Point if !self.abrupt => {
                let middle = if self.attenuation.y + self.attenuation.z > 0.0 { 8.0 } else { 2.0 };
                let rim = if self.ambient == Vec3::ZERO { height / range } else { 1.0 };
                (middle / (height * height) + 4.0 / (range * range)).max(32.0 * rim / (range * range))
            }
            _ => return 0,
        };
        let dimming = self.attenuation.dot(Vec3::new(1.0, height.abs(), height * height));
        let peak = ((self.diffuse.abs() + self.ambient.abs()).max_element() / dimming).max(1.0);
        // Interpolating between samples that are h apart is wrong by h²/8 times the curvature.
        let spacing = (8.0 / 255.0 / (curvature * peak)).sqrt() / pixel;
        (spacing as u32).checked_ilog2().map_or(0, |level| most.min(level as usize))
    }

    /// Writes the part of the world that it `reaches`, and then its record. Returns where that is, and what it needs.
    pub(super) fn write(
        &self,
        reaches: Rect,
        view: &View,
        cookie: Option<&Row>,
        table: &mut FrameTable,
    ) -> (u32, Features) {
        let shadows =
            self.shadows.as_deref().and_then(|shadows| Some((shadows, table.push_if_room(shadows.texels())?)));
        let cookie = cookie.zip(self.cookie).map(|(row, (_, to_world))| (row, to_world));
        let directional = matches!(self.beam, Beam::Directional(_));
        let elaborate = self.beam != Beam::Point
            || (self.ambient, self.attenuation, self.abrupt) != (Vec3::ZERO, Vec3::X, false)
            || cookie.is_some();
        let flags = [
            (DIRECTIONAL, directional),
            (SHADOWED, shadows.is_some()),
            (ELABORATE, elaborate),
            (ABRUPT, self.abrupt),
            (COOKIE, cookie.is_some()),
        ];
        let flags = flags.iter().map(|&(flag, set)| flag * u32::from(set)).sum();

        let place = match shadows.filter(|_| directional) {
            Some((shadows, _)) => (shadows.center() - view.center()).extend(0.0).extend(self.range),
            None if directional => Vec4::ZERO,
            None => (self.position - view.center().extend(0.0)).extend(self.range.powi(-2)),
        };
        let (min, max) = (reaches.min - view.center(), reaches.max - view.center());
        let [red, green, blue, _] = texel(self.diffuse.extend(0.0));
        let record = 1 + table.push(&[
            texel(Vec4::new(min.x, min.y, max.x, max.y)),
            texel(place),
            [red, green, blue, flags],
            texel(self.specular.extend(0.0)),
            shadows.map_or([0; 4], |(shadows, at)| shadows.head(at)),
        ]);
        if elaborate {
            table.push(&self.elaboration());
        }
        if let Some((row, to_world)) = cookie {
            table.push(&cookie_texels(row, to_world, view, directional));
        }
        let features = Features::SHADOWS.when(shadows.is_some())
            | Features::ELABORATE_LAMPS.when(elaborate)
            | (Features::COOKIES | Features::MIPMAPS).when(cookie.is_some());
        (record, features)
    }

    fn elaboration(&self) -> [Texel; 3] {
        let (direction, [inner, outer], falloff) = match self.beam {
            Beam::Spot { direction, inner, outer, falloff } => {
                (direction, [inner.min(outer), outer].map(|angle| (angle / 2.0).clamp(0.0, PI).cos()), falloff)
            }
            Beam::Directional(direction) => (direction, [0.0, -1.0], 1.0),
            Beam::Point => (Vec3::ZERO, [0.0, -1.0], 1.0),
        };
        let sharpness = (inner - outer).max(1e-6).recip();
        [self.ambient.extend(falloff.max(0.0)), direction.extend(outer), self.attenuation.extend(sharpness)].map(texel)
    }
}

fn cookie_texels(row: &Row, to_world: Affine2, view: &View, repeats: bool) -> [Texel; 3] {
    let Affine2 { matrix2, translation } = (Affine2::from_translation(-view.center()) * to_world).inverse();
    let texels_in_pixel = (matrix2.abs() * Vec2::splat(view.pixel_size()) * row.size()).max_element();
    let [cell, size, place, _] = row.first_texel();
    [
        texel(Vec4::from_array(matrix2.to_cols_array())),
        [cell, size, place, texels_in_pixel.log2() as u32],
        texel(if repeats { translation.fract() } else { translation }.extend(0.0).extend(0.0)),
    ]
}
