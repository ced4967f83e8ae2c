use bevy_ecs::{entity::Entities, prelude::*, query::QueryFilter, system::SystemParam};

use super::{Interpolated, Transform, interpolate::drawn};
use crate::{
    math::{Affine2, Vec2},
    table::EvenDisabled,
};

type Link = (&'static Transform, Option<&'static Interpolated>, Option<&'static ChildOf>);

/// Works out where an entity is in the world right now, even if it was spawned or moved earlier in this frame.
///
/// Each answer walks up the entity's ancestors. The filter `F` lets a system also change other entities' transforms,
/// but there is no answer for an entity if it hides that one or any of its ancestors.
#[derive(SystemParam)]
pub struct WorldTransforms<'w, 's, F: QueryFilter + 'static = ()> {
    links: Query<'w, 's, Link, (F, EvenDisabled)>,
    entities: &'w Entities,
}

impl<F: QueryFilter> WorldTransforms<'_, '_, F> {
    /// The entity's origin in the world, if it has a [`Transform`].
    pub fn position(&self, entity: Entity) -> Option<Vec2> {
        Some(self.get(entity)?.translation)
    }

    /// The matrix from the entity's own space to the world.
    pub fn get(&self, entity: Entity) -> Option<Affine2> {
        self.compose(entity, false)
    }

    /// The same, but after interpolation: where the entity will be drawn.
    pub fn drawn(&self, entity: Entity) -> Option<Affine2> {
        self.compose(entity, true)
    }

    fn compose(&self, entity: Entity, interpolate: bool) -> Option<Affine2> {
        let (mut next, mut world) = (Some(entity), Affine2::IDENTITY);
        // A longer chain than this is a cycle.
        for _ in 0..self.entities.len() {
            let Some(entity) = next else { break };
            let (transform, interpolated, child_of) = self.links.get(entity).ok()?;
            world = drawn(transform, interpolated.filter(|_| interpolate)) * world;
            next = child_of.map(ChildOf::parent);
        }
        Some(world)
    }
}
