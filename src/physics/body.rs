use bevy_ecs::prelude::*;
use rapier2d::prelude::{RigidBody, RigidBodyType};

use super::{
    changes::Watched,
    frame::{finite, positive},
};
use crate::{math::Vec2, transform::Interpolated};

/// Something that moves as one piece: the [`Collider`](super::Collider)s on this entity and on its descendants.
///
/// Read and write its [`Transform`](crate::transform::Transform) and [`Velocity`], and push it with its [`Forces`].
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[component(summary_tick)]
#[require(Interpolated, Velocity, Forces, Watched)]
pub struct Body {
    /// What moves it.
    pub kind: BodyKind,
    /// How many times the world's gravity it feels.
    pub gravity_scale: f32,
    /// How quickly it slows down: its speed falls by a factor of e in `1 / drag` seconds.
    pub drag: f32,
    /// The same for its spin.
    pub angular_drag: f32,
    /// Whether contacts and forces leave its rotation alone.
    pub upright: bool,
    /// Whether it also cannot pass through moving bodies, however fast it is. Other bullets are the exception.
    pub bullet: bool,
}

/// What moves a [`Body`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BodyKind {
    /// Gravity, forces, contacts and joints.
    Dynamic,
    /// The game alone, by its velocity or its transform. It pushes and carries others, and nothing stops it.
    Kinematic,
    /// Nothing. Joints can hang from it.
    Fixed,
}

impl Body {
    const fn new(kind: BodyKind) -> Self {
        Self { kind, gravity_scale: 1.0, drag: 0.0, angular_drag: 0.0, upright: false, bullet: false }
    }

    /// One that falls and is knocked about.
    pub const fn dynamic() -> Self {
        Self::new(BodyKind::Dynamic)
    }

    /// One that only the game moves, such as a lift.
    pub const fn kinematic() -> Self {
        Self::new(BodyKind::Kinematic)
    }

    /// One that stays where it is put.
    pub const fn fixed() -> Self {
        Self::new(BodyKind::Fixed)
    }

    /// Sets how many times the world's gravity it feels.
    pub const fn with_gravity_scale(self, gravity_scale: f32) -> Self {
        Self { gravity_scale, ..self }
    }

    /// Sets how quickly its speed and its spin die away.
    pub const fn with_drag(self, drag: f32, angular_drag: f32) -> Self {
        Self { drag, angular_drag, ..self }
    }

    /// Keeps it from being turned.
    pub const fn upright(self) -> Self {
        Self { upright: true, ..self }
    }

    /// Keeps it from passing through moving bodies, at some cost. No body passes through fixed colliders.
    pub const fn bullet(self) -> Self {
        Self { bullet: true, ..self }
    }

    pub(super) fn apply(&self, body: &mut RigidBody) {
        let kind = match self.kind {
            BodyKind::Dynamic => RigidBodyType::Dynamic,
            BodyKind::Kinematic => RigidBodyType::KinematicPositionBased,
            BodyKind::Fixed => RigidBodyType::Fixed,
        };
        body.set_body_type(kind, true);
        body.set_gravity_scale(finite(self.gravity_scale), true);
        body.set_linear_damping(positive(self.drag));
        body.set_angular_damping(positive(self.angular_drag));
        body.lock_rotations(self.upright, true);
        body.enable_ccd(self.bullet);
    }
}

/// How fast a [`Body`] moves through the world.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Velocity {
    /// In pixels a second.
    pub linear: Vec2,
    /// In radians a second, clockwise.
    pub angular: f32,
}

impl From<Vec2> for Velocity {
    fn from(linear: Vec2) -> Self {
        Self { linear, angular: 0.0 }
    }
}

impl Velocity {
    /// A velocity with no spin.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { linear: Vec2::new(x, y), angular: 0.0 }
    }

    /// Sets the spin, in radians a second clockwise.
    pub const fn with_angular(self, angular: f32) -> Self {
        Self { angular, ..self }
    }

    pub(super) fn finite(self) -> Self {
        Self { linear: self.linear.map(finite), angular: finite(self.angular) }
    }
}

/// What pushes a dynamic [`Body`] in the next tick. Calls add up, and the tick clears them.
///
/// Vectors and points are in the world. An impulse changes the velocity by itself over the mass, and a force does that
/// each second, so apply a lasting force in every `FixedUpdate`.
#[derive(Component, Clone, Debug, Default)]
#[component(summary_tick)]
pub struct Forces(Vec<Push>);

#[derive(Clone, Copy, Debug)]
struct Push {
    linear: Vec2,
    angular: f32,
    point: Option<Vec2>,
    lasts: bool,
}

impl Forces {
    /// Pushes the centre of mass throughout the tick.
    pub fn force(&mut self, force: Vec2) -> &mut Self {
        self.add(force, 0.0, None, true)
    }

    /// Pushes a point throughout the tick.
    pub fn force_at(&mut self, force: Vec2, point: Vec2) -> &mut Self {
        self.add(force, 0.0, Some(point), true)
    }

    /// Turns the body clockwise throughout the tick.
    pub fn torque(&mut self, torque: f32) -> &mut Self {
        self.add(Vec2::ZERO, torque, None, true)
    }

    /// Strikes the centre of mass.
    pub fn impulse(&mut self, impulse: Vec2) -> &mut Self {
        self.add(impulse, 0.0, None, false)
    }

    /// Strikes a point.
    pub fn impulse_at(&mut self, impulse: Vec2, point: Vec2) -> &mut Self {
        self.add(impulse, 0.0, Some(point), false)
    }

    fn add(&mut self, linear: Vec2, angular: f32, point: Option<Vec2>, lasts: bool) -> &mut Self {
        if linear.is_finite() && angular.is_finite() && point.is_none_or(Vec2::is_finite) {
            self.0.push(Push { linear, angular, point, lasts });
        }
        self
    }

    pub(super) fn spend(&mut self, body: Option<&mut RigidBody>) {
        let (pushes, Some(body)) = (self.0.drain(..), body) else { return };
        for Push { linear, angular, point, lasts } in pushes {
            let angular = angular + point.map_or(0.0, |point| (point - body.center_of_mass()).perp_dot(linear));
            if lasts {
                body.add_force(linear, true);
                body.add_torque(angular, true);
            } else {
                body.apply_impulse(linear, true);
                body.apply_torque_impulse(angular, true);
            }
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
