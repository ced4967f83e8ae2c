use std::f32::consts::TAU;

use bevy_ecs::prelude::*;
use rapier2d::prelude::{
    GenericJoint, ImpulseJointHandle, JointAxesMask, JointAxis, Pose, RigidBodyHandle, RopeJoint, Rotation,
};

use super::{
    Physics,
    changes::Watched,
    frame::{finite, is_sound, positive},
    scene::Scene,
};
use crate::{math::Vec2, transform::Transform};

/// Holds the [`Body`](super::Body) on this entity or above it to another. For more joints on a body, use its children.
///
/// Angles and distances along a slider count from where the two are when the joint is made. While either body is
/// missing, it does nothing.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[component(summary_tick)]
#[require(Transform, Watched)]
pub struct Joint {
    /// The other body, or one of its descendants.
    #[entities]
    pub other: Entity,
    /// What it lets them do.
    pub kind: JointKind,
    /// Where it holds this entity, in its own space.
    pub anchor: Vec2,
    /// Where it holds the other, in the other's space. With none, a rope or spring holds its origin, and the rest hold
    /// whatever point is at `anchor` when the joint is made.
    pub other_anchor: Option<Vec2>,
    /// The least and greatest angle of a hinge, or distance along a slider.
    pub limits: Option<[f32; 2]>,
    /// What turns a hinge, or drives a slider.
    pub motor: Option<Motor>,
    /// Whether the two bodies still collide. By default only those on a rope or a spring do.
    pub collide: bool,
}

/// What a [`Joint`] lets its bodies do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JointKind {
    /// Move only as one.
    Fixed,
    /// Turn about the anchor.
    Hinge,
    /// Slide along this direction in the entity's space, without turning.
    Slider(Vec2),
    /// Anything that keeps the anchors within this distance.
    Rope(f32),
    /// Anything, while it pulls and pushes the anchors towards a distance. It acts the same whatever they weigh.
    Spring {
        /// The distance at rest.
        length: f32,
        /// How many times a second it swings.
        frequency: f32,
        /// From 0, which swings on and on, to 1, which just fails to overshoot.
        damping: f32,
    },
}

/// Drives a hinge or a slider.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motor {
    /// In radians or pixels a second.
    pub speed: f32,
    /// The greatest torque or force that it uses, which may be infinite.
    pub strength: f32,
}

impl Joint {
    fn new(other: Entity, kind: JointKind) -> Self {
        let collide = kind.spans();
        Self { other, kind, anchor: Vec2::ZERO, other_anchor: None, limits: None, motor: None, collide }
    }

    /// Welds the two together.
    pub fn fixed(other: Entity) -> Self {
        Self::new(other, JointKind::Fixed)
    }

    /// Pins the two together at the anchor.
    pub fn hinge(other: Entity) -> Self {
        Self::new(other, JointKind::Hinge)
    }

    /// Lets this body slide along a direction.
    pub fn slider(other: Entity, direction: Vec2) -> Self {
        Self::new(other, JointKind::Slider(direction))
    }

    /// Keeps the two within a distance.
    pub fn rope(other: Entity, length: f32) -> Self {
        Self::new(other, JointKind::Rope(length))
    }

    /// Joins the two by a [spring](JointKind::Spring).
    pub fn spring(other: Entity, length: f32, frequency: f32, damping: f32) -> Self {
        Self::new(other, JointKind::Spring { length, frequency, damping })
    }

    /// Sets where it holds this entity.
    pub fn with_anchor(self, x: f32, y: f32) -> Self {
        Self { anchor: Vec2::new(x, y), ..self }
    }

    /// Sets where it holds the other.
    pub fn with_other_anchor(self, x: f32, y: f32) -> Self {
        Self { other_anchor: Some(Vec2::new(x, y)), ..self }
    }

    /// Limits a hinge's angle, or a slider's distance.
    pub fn with_limits(self, least: f32, greatest: f32) -> Self {
        Self { limits: Some([least, greatest]), ..self }
    }

    /// Adds a [`Motor`].
    pub fn with_motor(self, speed: f32, strength: f32) -> Self {
        Self { motor: Some(Motor { speed, strength }), ..self }
    }

    /// Rapier's joint from the other body to this one, so that angles and distances are this one's.
    fn data(&self, [other, own]: [Pose; 2]) -> GenericJoint {
        let (mut data, free) = match self.kind {
            JointKind::Fixed => (GenericJoint::new(JointAxesMask::LOCKED_FIXED_AXES), None),
            JointKind::Hinge => (GenericJoint::new(JointAxesMask::LOCKED_REVOLUTE_AXES), Some(JointAxis::AngX)),
            JointKind::Slider(_) => (GenericJoint::new(JointAxesMask::LOCKED_PRISMATIC_AXES), Some(JointAxis::LinX)),
            JointKind::Rope(length) => (RopeJoint::new(positive(length).max(1e-3)).data, None),
            JointKind::Spring { length, frequency, damping } => {
                let mut data = GenericJoint { coupled_axes: JointAxesMask::LIN_AXES, ..GenericJoint::default() };
                let rate = positive(frequency) * TAU;
                data.set_motor_position(JointAxis::LinX, positive(length), rate * rate, 2.0 * positive(damping) * rate);
                (data, None)
            }
        };
        if let Some((axis, [a, b])) = free.zip(self.limits).filter(|(_, [a, b])| !a.is_nan() && !b.is_nan()) {
            data.set_limits(axis, [a.min(b).max(f32::MIN), a.max(b).min(f32::MAX)]);
        }
        if let Some((axis, Motor { speed, strength })) = free.zip(self.motor) {
            // So stiff that only the strength holds it back.
            data.set_motor_velocity(axis, finite(speed), 1e6);
            data.set_motor_max_force(axis, positive(strength.clamp(0.0, f32::MAX)));
        }
        *data.set_local_frame1(other).set_local_frame2(own).set_contacts_enabled(self.collide)
    }
}

impl JointKind {
    fn spans(self) -> bool {
        matches!(self, Self::Rope(_) | Self::Spring { .. })
    }
}

/// A joint as it was made.
pub struct Tie {
    handle: ImpulseJointHandle,
    joint: Joint,
    ends: Ends,
    frames: [Pose; 2],
}

/// The other body and this one, each with its anchor if that is given.
type Ends = [(RigidBodyHandle, Option<Pose>); 2];

impl Physics {
    pub(super) fn is_tied(&self, entity: Entity) -> bool {
        self.joints.get(&entity).is_some_and(|tie| self.rapier.impulse_joints.contains(tie.handle))
    }

    pub(super) fn sync_joint(&mut self, entity: Entity, scene: &mut Scene) {
        let joint = scene.joints.get(entity).ok().map(|(_, &joint)| joint);
        let wanted = joint.and_then(|joint| Some((joint, self.ends(entity, &joint, scene)?)));
        let (tied, joints) = (self.is_tied(entity), &mut self.rapier.impulse_joints);
        if let Some((tie, (joint, _))) =
            self.joints.get_mut(&entity).zip(wanted).filter(|(tie, (_, ends))| tied && tie.ends == *ends)
        {
            if let Some(made) = (tie.joint != joint).then(|| joints.get_mut(tie.handle, true)).flatten() {
                (made.data, tie.joint) = (joint.data(tie.frames), joint);
            }
            return;
        }
        if let Some(tie) = self.joints.remove(&entity) {
            joints.remove(tie.handle, true);
        }
        let Some((joint, ends @ [(other, other_anchor), (own, Some(anchor))])) = wanted else { return };
        let facing = self.rapier.bodies[other].position().inv_mul(&(*self.rapier.bodies[own].position() * anchor));
        let frames = [Pose { translation: other_anchor.unwrap_or(facing).translation, ..facing }, anchor];
        let handle = joints.insert(other, own, joint.data(frames), true);
        self.joints.insert(entity, Tie { handle, joint, ends, frames });
    }

    fn ends(&mut self, entity: Entity, joint: &Joint, scene: &mut Scene) -> Option<Ends> {
        let (own, other) = (scene.locate(entity)?, scene.locate(joint.other)?);
        let mut anchor = own.local.pose_at(joint.anchor);
        if let JointKind::Slider(direction) = joint.kind {
            anchor.rotation *= Rotation::new((own.local.stretch * direction).to_angle());
        }
        let other_anchor = joint.other_anchor.or(joint.kind.spans().then_some(Vec2::ZERO));
        let other_anchor = other_anchor.map(|point| other.local.pose_at(point));
        let Some((a, b)) = other.body.zip(own.body).filter(|(a, b)| a != b) else {
            self.warn(entity, "its Joint needs two different bodies; give a Body::fixed() to an end that stands still");
            return None;
        };
        if !is_sound(&anchor) || other_anchor.is_some_and(|anchor| !is_sound(&anchor)) {
            self.warn(entity, "its Joint has a NaN in an anchor or a direction, so it does nothing");
            return None;
        }
        Some([(*self.bodies.get(&a)?, other_anchor), (*self.bodies.get(&b)?, Some(anchor))])
    }
}
