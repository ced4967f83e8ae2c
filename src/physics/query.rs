use bevy_ecs::prelude::*;
use rapier2d::{
    parry::query::ShapeCastOptions,
    prelude::{self as rapier, ColliderHandle, Pose, QueryPipeline, Ray, SharedShape},
};

use super::{
    Collider, Physics,
    contact::Owner,
    frame::{Frame, in_range, is_sound},
};
use crate::{math::Vec2, transform::Transform};

/// Which colliders a question to [`Physics`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HitFilter {
    /// A collider must be on one of these layers.
    pub layers: u32,
    /// Whether sensors count.
    pub sensors: bool,
    /// A collider to leave out, or a body with all of its colliders.
    pub except: Option<Entity>,
}

impl HitFilter {
    /// Every collider but the sensors.
    pub const SOLID: Self = Self { layers: u32::MAX, sensors: false, except: None };
    /// Every collider.
    pub const ALL: Self = Self { sensors: true, ..Self::SOLID };

    /// Keeps only those on one of these layers.
    pub const fn on_layers(self, layers: u32) -> Self {
        Self { layers, ..self }
    }

    /// Leaves out a collider or a body, such as the one that asks.
    pub const fn except(self, entity: Entity) -> Self {
        Self { except: Some(entity), ..self }
    }

    fn passes(&self, collider: &rapier::Collider) -> bool {
        let Owner { entity, body } = Owner::of(collider);
        collider.collision_groups().memberships.bits() & self.layers != 0
            && (self.sensors || !collider.is_sensor())
            && self.except.is_none_or(|except| except != entity && except != body)
    }
}

/// The first thing in the way of a ray or a shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// The entity with the collider.
    pub entity: Entity,
    /// The body that it is part of, or the collider again if it has none.
    pub body: Entity,
    /// Where they meet.
    pub point: Vec2,
    /// The unit vector out of the collider there. It is zero for a ray that starts inside.
    pub normal: Vec2,
    /// How far the ray or the shape got, in pixels.
    pub distance: f32,
}

impl Physics {
    /// The first collider on the way from one point to another.
    pub fn cast_ray(&self, from: Vec2, to: Vec2, filter: HitFilter) -> Option<Hit> {
        let (direction, length) = (in_range(from) && in_range(to)).then(|| (to - from).normalize_and_length())?;
        let ray = Ray::new(from, direction);
        let (handle, hit) = self.ask(filter, |world| world.cast_ray_and_get_normal(&ray, length, true))?;
        Some(self.hit(handle, ray.point_at(hit.time_of_impact), hit.normal, hit.time_of_impact))
    }

    /// The first collider that a shape would meet, if it moved by `motion` from a position or a whole [`Transform`].
    pub fn cast_shape(
        &self,
        shape: &Collider,
        from: impl Into<Transform>,
        motion: Vec2,
        filter: HitFilter,
    ) -> Option<Hit> {
        let (shape, pose) = placed(shape, from.into()).filter(|_| in_range(motion))?;
        let (direction, length) = motion.normalize_and_length();
        let options = ShapeCastOptions::with_max_time_of_impact(length);
        let (handle, hit) = self.ask(filter, |world| world.cast_shape(&pose, direction, &*shape, options))?;
        Some(self.hit(handle, hit.witness1, hit.normal1, hit.time_of_impact))
    }

    /// The colliders that a shape overlaps, at a position or with a whole [`Transform`].
    pub fn overlapping(&self, shape: &Collider, at: impl Into<Transform>, filter: HitFilter) -> Vec<Entity> {
        let Some((shape, pose)) = placed(shape, at.into()) else { return Vec::new() };
        self.ask(filter, |world| entities(world.intersect_shape(pose, &*shape)))
    }

    /// The colliders that cover a point.
    pub fn at_point(&self, point: Vec2, filter: HitFilter) -> Vec<Entity> {
        if in_range(point) { self.ask(filter, |world| entities(world.intersect_point(point))) } else { Vec::new() }
    }

    /// The colliders that a collider, or any collider of a body, touched in the last tick. Sensors count.
    pub fn touching(&self, entity: Entity) -> Vec<Entity> {
        let own = self.colliders.get(&entity).map(|(handle, _)| std::slice::from_ref(handle));
        let own = self.body(entity).map(|body| body.colliders()).or(own).unwrap_or_default();
        let pairs = &self.rapier.narrow_phase;
        let others = own.iter().flat_map(|&own| {
            let solid = pairs.contact_pairs_with(own);
            let solid = solid.map(|pair| (pair.collider1, pair.collider2, pair.has_any_active_contact()));
            let touching = solid.chain(pairs.intersection_pairs_with(own)).filter(|pair| pair.2);
            touching.map(move |(a, b, _)| if a == own { b } else { a })
        });
        entities(others.filter_map(|handle| Some((handle, self.rapier.colliders.get(handle)?))))
    }

    fn ask<T>(&self, filter: HitFilter, question: impl FnOnce(&QueryPipeline) -> T) -> T {
        let passes = |_, collider: &rapier::Collider| filter.passes(collider);
        question(&self.rapier.query_pipeline_with_filter(rapier::QueryFilter::new().predicate(&passes)))
    }

    fn hit(&self, handle: ColliderHandle, point: Vec2, normal: Vec2, distance: f32) -> Hit {
        let Owner { entity, body } = Owner::of(&self.rapier.colliders[handle]);
        Hit { entity, body, point, normal, distance }
    }
}

fn placed(collider: &Collider, transform: Transform) -> Option<(SharedShape, Pose)> {
    let frame = Frame::IDENTITY.then(&transform);
    Some((collider.builder(frame.stretch)?.shape, Some(frame.pose_at(collider.offset)).filter(is_sound)?))
}

fn entities<'a>(colliders: impl Iterator<Item = (ColliderHandle, &'a rapier::Collider)>) -> Vec<Entity> {
    let mut entities = Vec::from_iter(colliders.map(|(_, collider)| Owner::of(collider).entity));
    entities.sort_unstable_by_key(|entity| entity.index());
    entities.dedup();
    entities
}
