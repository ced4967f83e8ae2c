//! Transforms as rapier needs them, and numbers that are safe to give it.

use rapier2d::prelude::Pose;

use crate::{
    math::{Mat2, Vec2},
    transform::Transform,
};

/// A stretch, which is baked into shapes, and then a turn and a move, which rapier simulates.
#[derive(Clone, Copy)]
pub struct Frame {
    pub position: Vec2,
    pub angle: f32,
    pub stretch: Mat2,
}

impl Frame {
    pub const IDENTITY: Self = Self { position: Vec2::ZERO, angle: 0.0, stretch: Mat2::IDENTITY };

    /// The frame of a child.
    pub fn then(self, child: &Transform) -> Self {
        let turn = self.handedness() * child.rotation;
        let stretch = match turn == 0.0 || self.stretch == Mat2::IDENTITY {
            true => self.stretch,
            false => Mat2::from_angle(-turn) * self.stretch * Mat2::from_angle(child.rotation),
        };
        let position = self.pose_at(child.position).translation;
        Self { position, angle: self.angle + turn, stretch: stretch * Mat2::from_diagonal(child.scale) }
    }

    /// The position and rotation of a child that is at `pose`.
    pub fn relative(&self, pose: &Pose) -> (Vec2, f32) {
        let local = self.pose_at(Vec2::ZERO).inv_mul(pose);
        (self.stretch.inverse() * local.translation, self.handedness() * local.rotation.angle())
    }

    /// The pose of a point in this frame's own space.
    pub fn pose_at(&self, point: Vec2) -> Pose {
        Pose::new(self.position, self.angle).prepend_translation(self.stretch * point)
    }

    /// A mirror reverses the turns within it.
    fn handedness(&self) -> f32 {
        self.stretch.determinant().signum()
    }
}

/// Whether a point is a number, and near enough for the squares of distances to be so too.
pub fn in_range(point: Vec2) -> bool {
    point.abs().cmplt(Vec2::splat(1e9)).all()
}

pub fn is_sound(pose: &Pose) -> bool {
    in_range(pose.translation) && pose.rotation.is_finite()
}

/// The value, or 0 if it is NaN or infinite.
pub fn finite(value: f32) -> f32 {
    if value.is_finite() { value } else { 0.0 }
}

/// The same, and 0 if it is negative.
pub fn positive(value: f32) -> f32 {
    finite(value).max(0.0)
}
