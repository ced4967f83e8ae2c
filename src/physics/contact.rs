//! What rapier reports and asks during a step.

use std::{collections::HashMap, f32::consts::FRAC_PI_3, sync::Mutex};

use bevy_ecs::prelude::*;
use rapier2d::prelude::{
    Collider, ColliderHandle, ColliderSet, CollisionEvent, ContactModificationContext, ContactPair, EventHandler,
    PairFilterContext, PhysicsHooks, RigidBodySet, SoftBodySet, SoftBodyTearEvent, SolverFlags,
};

use crate::math::Vec2;

/// How far from straight up, in radians, a one-way collider still holds things.
pub const ONE_WAY_ANGLE: f32 = FRAC_PI_3;

/// Two colliders began or ceased to touch. Every start gets its end, even if one of them is despawned.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Collision {
    /// The entities with the colliders, in no set order.
    pub colliders: [Entity; 2],
    /// The body that each is part of, or the collider again if it has none.
    pub bodies: [Entity; 2],
    /// Whether this is the start, and not the end.
    pub started: bool,
    /// Whether either is a [`Sensor`](super::Sensor).
    pub sensor: bool,
    /// Where they met. This and the next two are zero for an end, and for a sensor.
    pub point: Vec2,
    /// The unit vector from the first into the second.
    pub normal: Vec2,
    /// How fast they were closing, in pixels a second.
    pub speed: f32,
}

impl Collision {
    /// If `entity` is one of the colliders or bodies, the collider that it met.
    pub fn other(&self, entity: Entity) -> Option<Entity> {
        let side = (0..2).find(|&side| self.colliders[side] == entity || self.bodies[side] == entity)?;
        Some(self.colliders[1 - side])
    }

    fn pair(&self) -> ([(Entity, Entity); 2], bool) {
        let [a, b] = [0, 1].map(|side| (self.colliders[side], self.bodies[side]));
        ([a.min(b), a.max(b)], self.sensor)
    }
}

/// Whose a collider is. Rapier keeps it as the collider's user data.
#[derive(Clone, Copy)]
pub struct Owner {
    pub entity: Entity,
    pub body: Entity,
}

impl Owner {
    pub fn of(collider: &Collider) -> Self {
        let bits = collider.user_data;
        Self { entity: Entity::from_bits(bits as u64), body: Entity::from_bits((bits >> 64) as u64) }
    }

    pub fn to_bits(self) -> u128 {
        u128::from(self.entity.to_bits()) | u128::from(self.body.to_bits()) << 64
    }
}

pub fn velocity_at(collider: &Collider, point: Vec2, bodies: &RigidBodySet) -> Vec2 {
    collider.parent().map_or(Vec2::ZERO, |body| bodies[body].velocity_at_point(point))
}

/// The direction that a one-way collider's solid side faces.
pub fn one_way_up(collider: &Collider) -> Option<Vec2> {
    (!collider.active_hooks().is_empty()).then(|| collider.rotation() * Vec2::NEG_Y)
}

/// Each contact point of a pair that touches, in the world, with the normal from the first collider into the second.
pub fn contact_points(pair: &ContactPair, colliders: &ColliderSet) -> impl Iterator<Item = (Vec2, Vec2)> {
    let first = colliders.get(pair.collider1).map(|first| *first.position());
    pair.manifolds().iter().filter(|manifold| !manifold.data.solver_contacts.is_empty()).flat_map(move |manifold| {
        let deepest = manifold.points.iter().map(|point| point.dist).fold(f32::MAX, f32::min);
        let points = manifold.points.iter().filter(move |point| point.dist < deepest.max(0.0) + 0.5);
        points.filter_map(move |point| Some((first?.transform_point(point.local_p1), manifold.data.normal)))
    })
}

pub struct Listener {
    gone: HashMap<ColliderHandle, Owner>,
    /// Each with whether a removal caused it.
    heard: Mutex<Vec<(Collision, bool)>>,
}

impl Listener {
    pub fn new(gone: HashMap<ColliderHandle, Owner>) -> Self {
        Self { gone, heard: Mutex::default() }
    }

    /// What happened, less the ends and new starts that come of replacing a collider.
    pub fn collisions(self) -> Vec<Collision> {
        let heard = self.heard.into_inner().expect("nothing panics with the lock");
        let (mut kept, mut cut) = (Vec::with_capacity(heard.len()), HashMap::new());
        for (collision, removed) in heard {
            if removed {
                cut.insert(collision.pair(), kept.len());
            } else if let Some(end) = (!cut.is_empty()).then(|| cut.remove(&collision.pair())).flatten() {
                kept[end] = None;
                continue;
            }
            kept.push(Some(collision));
        }
        kept.into_iter().flatten().collect()
    }
}

impl EventHandler for Listener {
    fn handle_collision_event(
        &self,
        bodies: &RigidBodySet,
        colliders: &ColliderSet,
        event: CollisionEvent,
        pair: Option<&ContactPair>,
    ) {
        let handles = [event.collider1(), event.collider2()];
        let owner = |handle| colliders.get(handle).map(Owner::of).or_else(|| self.gone.get(&handle).copied());
        let [Some(a), Some(b)] = handles.map(owner) else { return };
        let points = pair.filter(|_| event.started()).and_then(|pair| contact_points(pair, colliders).next());
        let (point, normal) = points.unwrap_or_default();
        let speed = points.map_or(0.0, |_| {
            let [a, b] = handles.map(|handle| velocity_at(&colliders[handle], point, bodies));
            (a - b).dot(normal).max(0.0)
        });
        let (colliders, bodies) = ([a.entity, b.entity], [a.body, b.body]);
        let (started, sensor) = (event.started(), event.sensor());
        let collision = Collision { colliders, bodies, started, sensor, point, normal, speed };
        self.heard.lock().expect("nothing panics with the lock").push((collision, event.removed()));
    }

    fn handle_contact_force_event(&self, _: f32, _: &RigidBodySet, _: &ColliderSet, _: &ContactPair, _: f32) {}

    fn handle_soft_body_tear_event(&self, _: &SoftBodySet, _: &SoftBodyTearEvent) {}
}

pub struct OneWays {
    pub seconds: f32,
}

impl PhysicsHooks for OneWays {
    /// The sweep that stops fast bodies asks only this, so it must let those through that rise.
    fn filter_contact_pair(&self, pair: &PairFilterContext) -> Option<SolverFlags> {
        let [a, b] = [pair.collider1, pair.collider2].map(|handle| &pair.colliders[handle]);
        let rises = |platform, other: &Collider| {
            let [from, own] = [platform, other].map(|side| velocity_at(side, other.translation(), pair.bodies));
            let swept = other.shape().ccd_thickness() / 2.0;
            one_way_up(platform).is_some_and(|up| (own - from).dot(up) * self.seconds > swept)
        };
        (!rises(a, b) && !rises(b, a)).then(SolverFlags::default)
    }

    fn modify_solver_contacts(&self, pair: &mut ContactModificationContext) {
        let [a, b] = [pair.collider1, pair.collider2].map(|handle| &pair.colliders[handle]);
        if let Some(normal) = one_way_up(a).or_else(|| Some(-one_way_up(b)?)) {
            pair.update_as_oneway_platform(a.rotation().inverse() * normal, ONE_WAY_ANGLE);
        }
    }
}
