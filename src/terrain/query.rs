//! Finds the ground, and keeps things on it.

use std::sync::Arc;

use bevy_ecs::{prelude::*, system::SystemParam};
use glam::{Affine3A, Vec3Swizzles};

use super::{HeightMap, Terrain};
use crate::{
    camera::{Camera, Cursor, View},
    math::{Vec2, Vec3},
    render::{Elevation, Placements},
    table::EvenDisabled,
    transform::WorldTransform,
};

/// Keeps an entity's [`Elevation`] this many pixels above the [`Terrain`] under it, or above 0 where there is none.
///
/// Its descendants rise with it, so they need none of their own.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
#[require(Elevation)]
pub struct OnTerrain(pub f32);

/// Asks about all terrains, where they were last drawn. So none is found before its first frame has ended.
///
/// ```
/// # use kineo::prelude::*;
/// fn hover(camera: Single<(&Transform, &mut Perspective)>, terrains: Terrains) {
///     let (transform, mut perspective) = camera.into_inner();
///     perspective.target.z = terrains.height_at(transform.position).unwrap_or(0.0);
/// }
/// ```
#[derive(SystemParam)]
pub struct Terrains<'w, 's> {
    all: Query<'w, 's, (Entity, &'static Terrain, &'static WorldTransform)>,
}

/// One terrain in the world.
pub(super) struct Ground {
    entity: Entity,
    map: Arc<HeightMap>,
    to_world: Affine3A,
    to_samples: Affine3A,
}

impl Ground {
    fn height_at(&self, place: Vec2) -> Option<f32> {
        let sample = self.map.height_at(self.to_samples.transform_point3(place.extend(0.0)).xy())?;
        Some(self.to_world.transform_point3(Vec3::Z * sample).z)
    }

    /// How many times `way` from `start` a ray first meets it, if that is under `limit`.
    fn hit(&self, start: Vec3, way: Vec3, limit: f32) -> Option<f32> {
        let ray = (self.to_samples.transform_point3(start), self.to_samples.transform_vector3(way));
        self.map.hit(self.map.root(), (ray.0.is_finite() && ray.1.is_finite()).then_some(ray)?, limit)
    }
}

impl Terrains<'_, '_> {
    /// The height of the highest one at a place, if any is there.
    pub fn height_at(&self, place: Vec2) -> Option<f32> {
        self.grounds().filter_map(|ground| ground.height_at(place)).reduce(f32::max)
    }

    /// The first point of any of them on the line from one point to another.
    pub fn hit(&self, from: Vec3, to: Vec3) -> Option<Vec3> {
        first_hit(self.grounds(), from, to)
    }

    fn grounds(&self) -> impl Iterator<Item = Ground> {
        self.all.iter().filter_map(|(entity, terrain, world)| {
            let (map, to_world) = (terrain.map.get()?, terrain.placing(world.affine())?);
            Some(Ground { entity, map, to_world, to_samples: to_world.inverse() })
        })
    }
}

fn first_hit(grounds: impl Iterator<Item = Ground>, from: Vec3, to: Vec3) -> Option<Vec3> {
    grounds.filter_map(|ground| ground.hit(from, to - from, 1.0)).reduce(f32::min).map(|share| from.lerp(to, share))
}

/// In perspective, the cursor is on the hill that it points at.
pub(super) fn lift_cursor(
    mut cursor: ResMut<Cursor>,
    cameras: Query<(&Camera, &View)>,
    (terrains, placements): (Terrains, Placements),
) {
    let Some((camera, view)) = cursor.camera.and_then(|camera| cameras.get(camera).ok()) else { return };
    let Some(frustum) = view.frustum() else { return };
    let [near, far] = frustum.range.map(|depth| frustum.eye() + frustum.ray(view.to_clip(cursor.window)) * depth);
    let shown = terrains.grounds().filter(|ground| placements.get(ground.entity, view, camera.layers).is_some());
    if let Some(point) = first_hit(shown, near, far) {
        cursor.world = point.xy();
    }
}

pub(super) fn settle(
    mut standing: Query<(Ref<OnTerrain>, Ref<WorldTransform>, &mut Elevation), EvenDisabled>,
    terrains: Terrains,
    mut last: Local<Vec<Ground>>,
) {
    let grounds: Vec<_> = terrains.grounds().collect();
    let same = |(a, b): (&Ground, &Ground)| Arc::ptr_eq(&a.map, &b.map) && a.to_world == b.to_world;
    let reshaped = grounds.len() != last.len() || !grounds.iter().zip(&*last).all(same);
    for (above, world, mut elevation) in &mut standing {
        if reshaped || above.is_changed() || world.is_changed() {
            let ground = grounds.iter().filter_map(|ground| ground.height_at(world.position())).reduce(f32::max);
            elevation.set_if_neq(Elevation(ground.unwrap_or(0.0) + above.0));
        }
    }
    *last = grounds;
}
