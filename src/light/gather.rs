//! Turns the lights that reach each view into lamps, and keeps their shadows while nothing near them moves.

use std::sync::Arc;

use bevy_ecs::prelude::*;
use bevy_platform::collections::HashMap;

use super::{
    Light, LightKind,
    casters::{Casters, Near},
};
use crate::{
    Color,
    asset::AssetId,
    math::{Affine2, Rect, Vec2, Vec3},
    parallel,
    render::{Beam, Cut, DrawList, Lamp, Lineage, Placed, Placing, Rows, Shadows, Source, Textures},
    table::DENSE,
    transform::Hierarchy,
};

/// Numbers are kept within this, so that their squares and sums stay finite.
const HUGE: f32 = 1e9;
/// The distance from which a directional light has its radius.
const SUN_DISTANCE: f32 = 256.0;

/// The shadows of one light in one view, and what they were made from.
pub(super) struct Kept {
    source: Source,
    /// The version of all casters when these were last checked.
    checked: u64,
    near: Near,
    shadows: Option<Arc<Shadows>>,
}

pub(super) fn gather(
    lights: Query<(&Light, Placing)>,
    (lineage, hierarchy): (Res<Lineage>, Res<Hierarchy>),
    (mut list, mut textures, mut casters): (ResMut<DrawList>, ResMut<Textures>, ResMut<Casters>),
    mut kept: Local<HashMap<(Entity, Entity), Kept>>,
) {
    let mut old = std::mem::take(&mut *kept);
    for list in list.views_mut().iter_mut().filter(|_| !lights.is_empty()) {
        let Some(area) = list.lit_area() else { continue };
        // Rounding lets shadows last through a zoom.
        let pixel = (list.view.pixel_size() * 0.99).log2().ceil().exp2();
        let (mut casting, in_space, view) = (Vec::new(), list.is_in_space(), list.view);
        for (lights, placing) in lights.contiguous_iter().expect(DENSE) {
            let rows = Rows::new(placing, &lineage, &hierarchy);
            for (row, light) in lights.iter().enumerate() {
                let Some(placed) = rows.placed(row, &list.view) else { continue };
                if light.kind == LightKind::Ambient {
                    list.add_ambient(scaled(light.color, light, &placed), light.layers);
                    continue;
                }
                let foot = rows.plane(row, &view).point(placed.world.translation);
                let Some(lamp) = lamp(light, (&placed, foot), (area, in_space), &mut textures) else { continue };
                match light.shadows.then(|| source(light, &lamp, area, pixel)).flatten() {
                    Some(source) => {
                        let key = (list.entity, rows.entities()[row]);
                        let (shadows, stale) = check(old.remove(&key), source, &mut casters);
                        casting.push((key, lamp, shadows, stale));
                    }
                    None => list.add_lamp(lamp),
                }
            }
        }

        parallel::for_each(casting.iter_mut().filter(|(.., stale)| *stale), |(_, _, kept, _)| {
            let walls = kept
                .near
                .versions
                .iter()
                .map(|&(caster, _)| casters.walls(caster))
                .chain(kept.near.bared.iter().map(Vec::as_slice));
            kept.shadows = Shadows::new(kept.source, walls).map(Arc::new);
        });
        casters.begin_visit();
        for (key, lamp, shadows, _) in casting {
            let soft = shadows.shadows.as_ref().is_some_and(|shadows| shadows.is_soft());
            for &(caster, _) in shadows.near.versions.iter().filter(|_| soft) {
                let walls = casters.visit(caster).iter().filter(|wall| wall.casts).map(|wall| wall.ends);
                walls
                    .filter(|&[a, b]| Rect { min: a.min(b), max: a.max(b) }.overlaps(area))
                    .for_each(|ends| list.add_seam(ends));
            }
            list.add_lamp(Lamp { shadows: shadows.shadows.clone(), ..lamp });
            kept.insert(key, shadows);
        }
    }
}

fn sane(value: f32) -> f32 {
    if value.is_nan() { 0.0 } else { value.clamp(-HUGE, HUGE) }
}

fn scaled(color: Color, light: &Light, placed: &Placed) -> Vec3 {
    (color.to_rgb() * sane(light.intensity) * placed.opacity).clamp(Vec3::splat(-HUGE), Vec3::splat(HUGE))
}

/// The lamp of a light, unless it does not reach `area`, or its cookie is loading. Its height is measured from `foot`.
fn lamp(
    light: &Light,
    (placed, foot): (&Placed, Vec3),
    (area, in_space): (Rect, bool),
    textures: &mut Textures,
) -> Option<Lamp> {
    let (mut world, directional) = (placed.world, light.kind == LightKind::Directional);
    world.translation = foot.truncate();
    let scale = if directional { 1.0 } else { world.matrix2.determinant().abs().sqrt() };
    let range = sane(light.range * scale).max(0.0);
    if placed.opacity == 0.0
        || !world.is_finite()
        || !(directional || range > 0.0 && area.grown(range).contains(world.translation))
    {
        return None;
    }
    let direction = || {
        let (down, level) = sane(light.tilt).sin_cos();
        (world.matrix2.x_axis.normalize_or(Vec2::X) * level).extend(-down)
    };
    let beam = match light.kind {
        LightKind::Spot { inner, outer, falloff } => Beam::Spot {
            direction: direction(),
            inner: sane(inner),
            outer: sane(outer).max(0.0),
            falloff: sane(falloff),
        },
        LightKind::Directional => Beam::Directional(direction()),
        _ => Beam::Point,
    };
    let attenuation = light.attenuation.map(sane).max(Vec3::ZERO);
    let mut lamp = Lamp {
        position: world.translation.extend(sane(light.height * scale) + sane(foot.z)),
        range,
        beam,
        diffuse: scaled(light.color, light, placed),
        specular: scaled(light.specular.unwrap_or(light.color), light, placed),
        ambient: scaled(light.ambient, light, placed),
        attenuation: if attenuation == Vec3::ZERO { Vec3::X } else { attenuation },
        abrupt: light.abrupt,
        cookie: None,
        shadows: None,
        layers: light.layers,
        in_space,
    };
    lamp.reach_within(area)?;
    if light.cookie.id() != AssetId::NONE {
        let frames = textures.prepare(&light.cookie, Cut::WHOLE)?;
        let size = if directional { frames.size() } else { Vec2::splat(range / scale * 2.0) };
        let to_world = world * Affine2::from_scale_angle_translation(size, 0.0, size * -0.5);
        lamp.cookie = Some(to_world.inverse().is_finite().then_some((frames.look(0), to_world))?);
    }
    Some(lamp)
}

/// A sun that is overhead casts no shadows.
fn source(light: &Light, lamp: &Lamp, area: Rect, pixel: f32) -> Option<Source> {
    let radius = sane(light.radius).max(0.0);
    let Beam::Directional(direction) = lamp.beam else {
        let radius = (radius * lamp.range / sane(light.range)).min(lamp.range);
        return Some(Source {
            center: lamp.position.truncate(),
            reach: lamp.ground_radius(),
            fall: None,
            radius,
            pixel,
        });
    };
    let (fall, radius) = (direction.truncate().normalize_or_zero() * lamp.range, radius * lamp.range / SUN_DISTANCE);
    let source = Source { center: area.center(), reach: area.size().length() / 2.0, fall: Some(fall), radius, pixel };
    (direction.truncate().length() > 1e-3 && lamp.range > 1e-3).then_some(source)
}

/// Finds the casters near a light, and says whether its shadows must be made again.
fn check(old: Option<Kept>, source: Source, casters: &mut Casters) -> (Kept, bool) {
    let mut old = old.filter(|old| old.source == source);
    if let Some(old) = old.take_if(|old| old.checked == casters.version()) {
        return (old, false);
    }
    let circle = Rect::centered(source.center, Vec2::splat((source.reach + source.radius + source.pixel) * 2.0));
    let upstream =
        source.fall.map_or(circle, |fall| circle.union(Rect { min: circle.min - fall, max: circle.max - fall }));
    let near = casters.near(upstream, source.fall.is_none().then_some(source.center));
    let shadows = old.filter(|old| old.near == near).map(|old| old.shadows);
    (Kept { source, checked: casters.version(), near, shadows: shadows.clone().flatten() }, shadows.is_none())
}
