use std::f32::consts::FRAC_PI_4;

use bevy_ecs::prelude::*;

use super::Camera;
use crate::math::Vec3;

/// Has a camera see the world's plane as ground that recedes. Heights are measured up from it, along z.
///
/// Its points are in the camera's own space. So the camera's `Transform`, `Follow` and `Shake` move it over the ground
/// and turn it, and with the default transform they are places in the world.
///
/// ```
/// # use kineo::prelude::*;
/// # fn setup(mut commands: Commands, kart: Entity) {
/// commands.spawn((Perspective::tilted(1.0), Transform::at(640.0, 360.0)));
/// commands.spawn((Perspective::looking(vec3(-120.0, 0.0, 60.0), vec3(80.0, 0.0, 0.0)), ChildOf(kart)));
/// # }
/// ```
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Camera)]
pub struct Perspective {
    /// Where it looks from.
    pub eye: Eye,
    /// The point in the middle of the view.
    pub target: Vec3,
    /// The angle from the top of the view to the bottom, in radians. It is 45° by default.
    pub fov: f32,
    /// Nothing nearer than this is drawn. By default it is a 64th of the way to the target.
    pub near: Option<f32>,
    /// Nothing further than this is drawn. By default it is 4,096 pixels more than four times the way to the target.
    pub far: Option<f32>,
}

/// Where a [`Perspective`] looks from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Eye {
    /// From this many radians off straight above, and from as far as keeps things at the target their usual size. At 0
    /// the ground looks as it does without perspective, and at a right angle the view is level.
    Tilted(f32),
    /// From a point. If that is the target, it counts as `Tilted(0.0)`.
    At(Vec3),
}

impl Perspective {
    /// Looks at the camera's position from [`Eye::Tilted`].
    pub const fn tilted(angle: f32) -> Self {
        Self { eye: Eye::Tilted(angle), target: Vec3::ZERO, fov: FRAC_PI_4, near: None, far: None }
    }

    /// Looks from one point at another, with the horizon level.
    pub const fn looking(eye: Vec3, target: Vec3) -> Self {
        Self { eye: Eye::At(eye), target, ..Self::tilted(0.0) }
    }

    /// Sets [`Perspective::fov`].
    pub const fn with_fov(self, fov: f32) -> Self {
        Self { fov, ..self }
    }

    /// Sets [`Perspective::near`] and [`Perspective::far`].
    pub const fn with_range(self, near: f32, far: f32) -> Self {
        Self { near: Some(near), far: Some(far), ..self }
    }
}
