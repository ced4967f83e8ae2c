use std::{collections::HashMap, mem::take};

use bevy_ecs::{
    entity::{EntityHashMap, EntityIndexMap, EntityIndexSet},
    prelude::*,
};
use rapier2d::prelude::{ColliderHandle, PhysicsWorld, RigidBody, RigidBodyHandle, Rotation};

use super::{
    Collision, Velocity,
    contact::{Listener, OneWays, Owner},
    frame::{finite, positive},
    guard::Guard,
    joint::Tie,
    scene::Scene,
};
use crate::math::{Mat2, Vec2, vec2};

/// The simulation: its settings, and questions about what is where.
///
/// Answers are about the world as it was when this frame's ticks were about to begin, or as the latest tick left it.
/// So they include whatever was spawned, moved or despawned in an earlier frame, even in a pause.
#[derive(Resource)]
pub struct Physics {
    /// In pixels a second squared: 980 downwards by default.
    pub gravity: Vec2,
    /// The size of a typical body in pixels, 50 by default. Tolerances and the top speed are in proportion to it.
    pub unit: f32,
    /// How many parts the solver cuts a tick into, 4 by default. More make tall stacks and long chains firmer.
    pub substeps: u8,
    pub(super) rapier: PhysicsWorld,
    pub(super) bodies: EntityHashMap<RigidBodyHandle>,
    /// Each with the stretch that its shape has.
    pub(super) colliders: EntityHashMap<(ColliderHandle, Mat2)>,
    pub(super) joints: EntityHashMap<Tie>,
    /// Kinematic bodies that have a velocity.
    pub(super) driven: EntityIndexMap<Velocity>,
    /// Bodies within other bodies, each with how deep it is.
    pub(super) nested: EntityIndexMap<usize>,
    /// Those of them that have to catch up with their parents.
    pub(super) carried: Vec<Entity>,
    /// Bodies whose forces wait for a tick.
    pub(super) pushed: EntityIndexSet,
    /// Colliders that queries do not yet see in their places.
    pub(super) unseen: Vec<ColliderHandle>,
    /// Colliders that were removed since the last tick, which will report the ends of their contacts.
    pub(super) gone: HashMap<ColliderHandle, Owner>,
    guard: Guard,
    awake: [Vec<RigidBodyHandle>; 2],
    warned: Vec<&'static str>,
}

/// How much is being simulated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    /// Bodies of all kinds.
    pub bodies: usize,
    /// Those of them that were awake in the last tick. The rest cost next to nothing.
    pub awake: usize,
    /// Colliders, with or without a body.
    pub colliders: usize,
    /// Joints that hold.
    pub joints: usize,
}

impl Default for Physics {
    fn default() -> Self {
        Self {
            gravity: vec2(0.0, 980.0),
            unit: 50.0,
            substeps: 4,
            rapier: PhysicsWorld::new(),
            bodies: Default::default(),
            colliders: Default::default(),
            joints: Default::default(),
            driven: Default::default(),
            nested: Default::default(),
            carried: Vec::new(),
            pushed: Default::default(),
            unseen: Vec::new(),
            gone: HashMap::new(),
            guard: Guard::default(),
            awake: Default::default(),
            warned: Vec::new(),
        }
    }
}

impl Physics {
    /// Counts what is being simulated.
    pub fn census(&self) -> Census {
        let PhysicsWorld { bodies, colliders, impulse_joints, islands, .. } = &self.rapier;
        let awake = islands.num_active_bodies();
        Census { bodies: bodies.len(), awake, colliders: colliders.len(), joints: impulse_joints.len() }
    }

    /// A body's mass: the area of each of its solid colliders times its density, or 1 if that comes to nothing.
    pub fn mass(&self, body: Entity) -> Option<f32> {
        Some(self.body(body)?.mass())
    }

    /// Whether a body has come to rest, and is left alone until something disturbs it.
    pub fn is_asleep(&self, body: Entity) -> bool {
        self.body(body).is_some_and(RigidBody::is_sleeping)
    }

    pub(super) fn body(&self, entity: Entity) -> Option<&RigidBody> {
        self.rapier.bodies.get(*self.bodies.get(&entity)?)
    }

    pub(super) fn body_mut(&mut self, entity: Entity) -> Option<&mut RigidBody> {
        self.rapier.bodies.get_mut(*self.bodies.get(&entity)?)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.bodies.is_empty() && self.colliders.is_empty() && self.joints.is_empty() && self.gone.is_empty()
    }

    /// Logs each kind of fault once, since a game tends to repeat it in every frame.
    pub(super) fn warn(&mut self, entity: Entity, fault: &'static str) {
        if !self.warned.contains(&fault) {
            self.warned.push(fault);
            log::warn!("entity {entity}: {fault}");
        }
    }

    pub(super) fn show_to_queries(&mut self) {
        self.apply_unit();
        let PhysicsWorld { bodies, colliders, broad_phase, integration_parameters, .. } = &mut self.rapier;
        for handle in self.unseen.drain(..) {
            let Some(collider) = colliders.get_mut(handle) else { continue };
            if let Some((body, &local)) = collider.parent().zip(collider.position_wrt_parent()) {
                collider.set_position(*bodies[body].position() * local);
            }
            broad_phase.set_aabb(integration_parameters, handle, collider.compute_aabb());
        }
    }

    pub(super) fn tick(&mut self, seconds: f32, scene: &mut Scene) -> Vec<Collision> {
        self.configure(seconds);
        self.drive(seconds);
        let mut pushed = Vec::from_iter(self.pushed.drain(..));
        pushed.retain(|&entity| {
            let forces = scene.forces.get_mut(entity).ok().filter(|forces| !forces.is_empty());
            forces.map(|mut forces| forces.spend(self.body_mut(entity))).is_some()
        });

        let listener = Listener::new(take(&mut self.gone));
        self.guard.before_step(&self.rapier);
        self.rapier.step_with_events(&OneWays { seconds }, &listener);
        self.guard.after_step(&mut self.rapier);
        self.unseen.clear();

        for entity in pushed {
            if let Some(body) = self.body_mut(entity) {
                body.reset_forces(false);
                body.reset_torques(false);
            }
        }
        self.report_bodies(scene);
        self.move_characters(seconds, scene);
        self.report_nested(scene);
        listener.collisions()
    }

    fn configure(&mut self, seconds: f32) {
        let gravity = self.gravity.map(finite);
        if std::mem::replace(&mut self.rapier.gravity, gravity) != gravity {
            self.rapier.wake_up_all(true);
        }
        let settings = &mut self.rapier.integration_parameters;
        (settings.dt, settings.num_solver_iterations) = (seconds, self.substeps.max(1).into());
        self.apply_unit();
    }

    fn apply_unit(&mut self) {
        self.rapier.integration_parameters.length_unit = positive(self.unit).max(1e-3);
    }

    fn drive(&mut self, seconds: f32) {
        for (entity, velocity) in &self.driven {
            let body = &mut self.rapier.bodies[self.bodies[entity]];
            let mut next = body.next_position().append_translation(velocity.linear * seconds);
            next.rotation = (Rotation::new(velocity.angular * seconds) * next.rotation).normalize();
            body.set_next_kinematic_position(next);
        }
    }

    fn report_bodies(&mut self, scene: &mut Scene) {
        self.awake.swap(0, 1);
        let ([now, before], bodies) = (&mut self.awake, &self.rapier.bodies);
        now.clear();
        now.extend(self.rapier.islands.active_bodies());
        // Those that have just fallen asleep have one last change to report.
        let before = if now == before { &[][..] } else { before };
        let dozed = before.iter().filter(|&&handle| bodies.get(handle).is_some_and(RigidBody::is_sleeping));
        for &handle in now.iter().chain(dozed) {
            let body = &bodies[handle];
            if body.is_dynamic() {
                report(body, scene);
                self.guard.fast.extend(body.is_ccd_active().then_some(handle));
            }
        }
        for (&entity, velocity) in &self.driven {
            scene.put(entity, bodies[self.bodies[&entity]].position(), velocity.angular != 0.0, None);
        }
    }

    /// A dynamic body goes its own way when the body above it moves. Any other is taken along.
    fn report_nested(&mut self, scene: &mut Scene) {
        self.nested.sort_by(|_, a, _, b| a.cmp(b));
        for &entity in self.nested.keys() {
            match &self.rapier.bodies[self.bodies[&entity]] {
                body if body.is_dynamic() => report(body, scene),
                _ => self.carried.push(entity),
            }
        }
    }
}

#[inline]
fn report(body: &RigidBody, scene: &mut Scene) {
    let velocity = Velocity { linear: body.linvel(), angular: body.angvel() };
    scene.put(Entity::from_bits(body.user_data as u64), body.position(), true, Some(velocity));
}
