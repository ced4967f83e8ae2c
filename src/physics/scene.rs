//! The game's side of the simulation: where its entities are, and how they are moved.

use std::iter::successors;

use bevy_ecs::{prelude::*, system::SystemParam};
use rapier2d::prelude::Pose;

use super::{Body, Character, Collider, Forces, Joint, OneWay, Sensor, Velocity, changes::Watched, frame::Frame};
use crate::{math::Vec2, table::EvenDisabled, transform::Transform};

/// A longer chain of parents is taken for a cycle.
const DEEPEST: usize = 4096;

type Node = (&'static mut Transform, Option<&'static mut Velocity>, Option<&'static ChildOf>);

#[derive(SystemParam)]
pub struct Scene<'w, 's> {
    nodes: Query<'w, 's, Node, EvenDisabled>,
    links: Query<'w, 's, (Option<&'static ChildOf>, Has<Body>, Has<Watched>), EvenDisabled>,
    commands: Commands<'w, 's>,
    pub bodies: Query<'w, 's, &'static Body>,
    pub colliders: Query<'w, 's, (&'static Collider, Has<Sensor>, Has<OneWay>)>,
    pub joints: Query<'w, 's, (Entity, &'static Joint)>,
    pub forces: Query<'w, 's, &'static mut Forces>,
    pub characters: Query<'w, 's, (Entity, &'static mut Character)>,
}

/// Where an entity is.
pub struct Place {
    pub world: Frame,
    /// The nearest body, on the entity or above it.
    pub body: Option<Entity>,
    /// Relative to that body's pose, or to the world.
    pub local: Frame,
    /// How many bodies there are on the entity and above it.
    pub depth: usize,
}

impl Scene<'_, '_> {
    /// Finds an entity, and sees to it that its ancestors are watched.
    pub fn locate(&mut self, entity: Entity) -> Option<Place> {
        let above = |&entity: &Entity| Some(self.links.get(entity).ok()?.0?.parent());
        let ancestors = Vec::from_iter(successors(above(&entity), above).take(DEEPEST));
        let mut place = Place { world: Frame::IDENTITY, body: None, local: Frame::IDENTITY, depth: 0 };
        for entity in ancestors.into_iter().rev().chain([entity]) {
            let (transform, (_, body, watched)) = (self.nodes.get(entity).ok()?.0, self.links.get(entity).ok()?);
            place.world = place.world.then(transform);
            place.local = place.local.then(transform);
            if body {
                (place.body, place.depth) = (Some(entity), place.depth + 1);
                place.local = Frame { stretch: place.world.stretch, ..Frame::IDENTITY };
            }
            if !watched {
                self.commands.entity(entity).try_insert(Watched);
            }
        }
        Some(place)
    }

    pub fn velocity(&self, entity: Entity) -> Velocity {
        self.nodes.get(entity).ok().and_then(|node| node.1).map_or_else(Velocity::default, |own| own.finite())
    }

    /// Gives an entity the transform that puts it at `pose` in the world.
    #[inline]
    pub fn put(&mut self, entity: Entity, pose: &Pose, turn: bool, velocity: Option<Velocity>) {
        let Ok((transform, own, child_of)) = self.nodes.get_mut(entity) else { return };
        if let Some((mut own, velocity)) = own.zip(velocity) {
            own.set_if_neq(velocity);
        }
        let set = |mut transform: Mut<Transform>, (position, rotation): (Vec2, f32)| {
            let rotation = if turn { rotation } else { transform.rotation };
            transform.set_if_neq(Transform { position, rotation, ..*transform });
        };
        let Some(parent) = child_of.map(ChildOf::parent) else {
            return set(transform, (pose.translation, pose.rotation.angle()));
        };
        // Within a parent that is scaled to nothing, no position will do.
        let local = self.locate(parent).map(|parent| parent.world.relative(pose)).filter(|local| local.0.is_finite());
        if let Some((node, local)) = self.nodes.get_mut(entity).ok().zip(local) {
            set(node.0, local);
        }
    }
}
