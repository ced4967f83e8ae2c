//! The components that take things out of the ground's plane.

use bevy_ecs::prelude::*;

use super::YSort;
use crate::{math::Quat, transform::Transform};

/// Stands an entity and its descendants up at its position, for a camera with `Perspective`. Other cameras see it as
/// usual.
///
/// It is y-sorted, which in perspective means by distance, and is lit as the ground where it stands is. Anchor its
/// picture at the bottom to keep its feet on the ground. Its own rotation rolls it, but that of its ancestors does not.
///
/// ```
/// # use kineo::prelude::*;
/// # fn setup(mut commands: Commands, assets: Res<Assets>) {
/// let tree = Sprite::new(assets.load("tree.png")).with_anchor(Anchor::BOTTOM);
/// commands.spawn((tree, Billboard::Facing, Transform::at(300.0, 200.0)));
/// # }
/// ```
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[component(summary_tick)]
#[require(Transform, YSort)]
pub enum Billboard {
    /// Parallel to the screen, so that it keeps its shape.
    #[default]
    Facing,
    /// Vertical, and turned to the camera. It looks shorter from above.
    Upright,
}

/// Raises an entity and its descendants by this many pixels: above the ground, or out of an ancestor's plane.
///
/// What is raised covers what is lower on the same layer and z, unless either is y-sorted.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
#[component(summary_tick)]
#[require(Transform)]
pub struct Elevation(pub f32);

/// Turns an entity and its descendants out of their plane, about its position and its own axes, for any camera.
///
/// ```
/// # use kineo::prelude::*;
/// # fn setup(mut commands: Commands, face: Sprite, back: Sprite) {
/// let card = Tilt::yaw(0.6).one_sided().with_lens(800.0);
/// commands.spawn((face, card, children![(back, Tilt::yaw(std::f32::consts::PI))]));
/// # }
/// ```
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[component(summary_tick)]
#[require(Transform)]
pub struct Tilt {
    /// With x to the right, y down the picture and z out of its front. Its length does not matter.
    pub rotation: Quat,
    /// Whether it, and each of its descendants, is hidden when seen from behind.
    pub one_sided: bool,
    /// For a camera without perspective, how far above it an eye is imagined, so that its nearer side looks larger.
    /// It is infinite by default.
    pub lens: f32,
}

impl Tilt {
    /// Rolls it clockwise, then pitches it, and then yaws it. Angles are in radians.
    pub fn new(yaw: f32, pitch: f32, roll: f32) -> Self {
        Self::from(Quat::from_rotation_y(yaw) * Quat::from_rotation_x(-pitch) * Quat::from_rotation_z(roll))
    }

    /// Lowers its right edge. Half a turn shows its back.
    pub fn yaw(angle: f32) -> Self {
        Self::new(angle, 0.0, 0.0)
    }

    /// Raises its top edge. A quarter turn stands it up as a wall.
    pub fn pitch(angle: f32) -> Self {
        Self::new(0.0, angle, 0.0)
    }

    /// Sets [`Tilt::one_sided`](#structfield.one_sided).
    pub fn one_sided(self) -> Self {
        Self { one_sided: true, ..self }
    }

    /// Sets [`Tilt::lens`].
    pub fn with_lens(self, lens: f32) -> Self {
        Self { lens, ..self }
    }
}

impl From<Quat> for Tilt {
    fn from(rotation: Quat) -> Self {
        Self { rotation, one_sided: false, lens: f32::INFINITY }
    }
}

impl Default for Tilt {
    fn default() -> Self {
        Quat::IDENTITY.into()
    }
}

impl Elevation {
    /// One that is not finite counts as 0.
    #[inline]
    pub(super) fn height(self) -> f32 {
        if self.0.is_finite() { self.0 } else { 0.0 }
    }
}

pub(super) type Stances = (Option<&'static Billboard>, Option<&'static Elevation>, Option<&'static Tilt>);

/// What one entity has of these.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Stance {
    pub billboard: Option<Billboard>,
    pub height: f32,
    pub tilt: Option<Tilt>,
}

impl Stance {
    pub const FLAT: Self = Self { billboard: None, height: 0.0, tilt: None };

    #[inline]
    pub fn new((billboard, elevation, tilt): (Option<&Billboard>, Option<&Elevation>, Option<&Tilt>)) -> Self {
        Self { billboard: billboard.copied(), height: elevation.map_or(0.0, |own| own.height()), tilt: tilt.copied() }
    }
}
