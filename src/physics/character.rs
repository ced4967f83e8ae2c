mod obstacle;
mod walker;

use bevy_ecs::prelude::*;
use rapier2d::prelude::{ColliderHandle, Pose, RigidBodyHandle};

use self::{obstacle::Obstacle, walker::Walker};
use super::{Body, Physics, Velocity, contact::Owner, frame::positive, scene::Scene};
use crate::math::Vec2;

/// Makes a body walk: it goes where its [`Velocity`] says as far as its colliders fit, and nothing knocks it over.
///
/// Set the velocity's x to run, and its y to jump. Each tick adds gravity, and takes away what the ground, a wall or a
/// ceiling stopped. On the ground, x is the speed along the slope.
#[derive(Component, Clone, Debug)]
#[component(summary_tick)]
#[require(Body::kinematic())]
pub struct Character {
    /// The steepest slope that it can stand on, in radians: 50° by default.
    pub max_slope: f32,
    /// The highest step that it walks up or down, in pixels: 4 by default.
    pub max_step: f32,
    /// The force with which it pushes dynamic bodies, for each unit of its own mass: 3,000 by default.
    pub strength: f32,
    /// Whether it is seen from above. Then there is no gravity and no ground, and it slides along every wall.
    pub top_down: bool,
    bumps: [Option<Bump>; 3],
    crushed: bool,
    dropping: bool,
    /// The ground, and where that was.
    ride: Option<(ColliderHandle, Pose)>,
}

/// Something that a [`Character`] stands on or ran into.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bump {
    /// The entity with the collider.
    pub entity: Entity,
    /// The unit vector out of it.
    pub normal: Vec2,
}

impl Default for Character {
    fn default() -> Self {
        Self {
            max_slope: 50f32.to_radians(),
            max_step: 4.0,
            strength: 3000.0,
            top_down: false,
            bumps: [None; 3],
            crushed: false,
            dropping: false,
            ride: None,
        }
    }
}

impl Character {
    /// One that is seen from above.
    pub fn top_down() -> Self {
        Self { top_down: true, ..Self::default() }
    }

    /// Sets the steepest slope that it can stand on, in radians.
    pub fn with_max_slope(self, max_slope: f32) -> Self {
        Self { max_slope, ..self }
    }

    /// Sets the highest step that it walks up or down.
    pub fn with_max_step(self, max_step: f32) -> Self {
        Self { max_step, ..self }
    }

    /// Sets how hard it pushes dynamic bodies.
    pub fn with_strength(self, strength: f32) -> Self {
        Self { strength, ..self }
    }

    /// Whether it stands on something.
    pub fn is_grounded(&self) -> bool {
        self.ground().is_some()
    }

    /// What it stands on.
    pub fn ground(&self) -> Option<Bump> {
        self.bumps[0]
    }

    /// The wall or steep slope that it ran into in the last tick.
    pub fn wall(&self) -> Option<Bump> {
        self.bumps[1]
    }

    /// The ceiling that it ran into in the last tick.
    pub fn ceiling(&self) -> Option<Bump> {
        self.bumps[2]
    }

    /// Whether it is inside something, with no room to get out.
    pub fn is_crushed(&self) -> bool {
        self.crushed
    }

    /// Makes it fall through the [`OneWay`](super::OneWay) platform that it stands on, if any.
    pub fn drop_through(&mut self) {
        self.dropping = true;
    }
}

impl Physics {
    /// Runs after the step, so that characters meet platforms where those will be drawn.
    pub(super) fn move_characters(&mut self, seconds: f32, scene: &mut Scene) {
        for entity in Vec::from_iter(scene.characters.iter().map(|(entity, _)| entity)) {
            let Some(&handle) = self.bodies.get(&entity) else { continue };
            let mut velocity = scene.velocity(entity);
            let Ok((_, mut character)) = scene.characters.get_mut(entity) else { continue };
            let offset = self.move_character(handle, &mut character, &mut velocity, seconds);
            let pose = self.rapier.bodies[handle].position().append_translation(offset);
            if offset != Vec2::ZERO {
                self.rapier.bodies[handle].set_position(pose, true);
                self.unseen.extend(self.rapier.bodies[handle].colliders());
                self.show_to_queries();
            }
            scene.put(entity, &pose, false, Some(velocity));
        }
    }

    /// Gives how far it gets.
    fn move_character(
        &mut self,
        handle: RigidBodyHandle,
        character: &mut Character,
        Velocity { linear: velocity, .. }: &mut Velocity,
        seconds: f32,
    ) -> Vec2 {
        let (body, colliders) = (&self.rapier.bodies[handle], &self.rapier.colliders);
        let gravity = if character.top_down { 0.0 } else { self.rapier.gravity.y * body.gravity_scale() };
        *velocity = velocity.clamp_length_max(self.rapier.integration_parameters.max_linear_velocity());

        let bottom = body.colliders().iter().map(|&own| colliders[own].compute_aabb().maxs.y).reduce(f32::max);
        let feet = body.translation().with_y(bottom.unwrap_or(body.translation().y));
        let ride = character.ride.and_then(|(ground, was)| {
            let now = colliders.get(ground)?.position();
            // The character may have been put somewhere else since it stood there.
            let near = colliders[ground].shape().compute_aabb(&was).add_half_extents(Vec2::splat(self.unit * 2.0));
            let moved = *now != was && near.contains_local_point(feet);
            moved.then(|| (ground, now.transform_point(was.inverse_transform_point(feet)) - feet))
        });

        let travel = (velocity.length() + gravity.abs() * seconds) * seconds;
        let reach = Walker::reach(character, travel) + ride.map_or(0.0, |(_, carry)| carry.length());
        let obstacles = Obstacle::around(&self.rapier, handle, reach);
        let mut walker = Walker::new(&obstacles, character);
        let wanted = *velocity;
        walker.go(velocity, ride, gravity, seconds);

        let Walker { at, bumps, crushed, shoved, .. } = walker;
        character.bumps = bumps
            .map(|bump| bump.map(|(collider, normal)| Bump { entity: Owner::of(&colliders[collider]).entity, normal }));
        character.ride = bumps[0].map(|(ground, _)| (ground, *colliders[ground].position()));
        (character.crushed, character.dropping) = (crushed, false);

        let most = positive(character.strength) * body.mass() * seconds;
        for (other, normal) in shoved {
            let other = &mut self.rapier.bodies[other];
            let lag = (other.linvel() - wanted).dot(normal).min(-wanted.dot(normal));
            other.apply_impulse(-normal * (lag * other.mass()).min(most).max(0.0), true);
        }
        at
    }
}
