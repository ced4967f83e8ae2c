use bevy_ecs::prelude::*;
use rapier2d::prelude::{
    ActiveCollisionTypes, ActiveEvents, CoefficientCombineRule, ColliderBuilder, Group, InteractionGroups,
};

use super::{changes::Watched, form::Form, frame::positive};
use crate::{
    math::{Mat2, Vec2, vec2},
    transform::Transform,
};

/// A solid shape in the entity's own space. It is part of the nearest [`Body`](super::Body) on the entity or above it,
/// and with none it is fixed. It follows the entity's transform, scale included.
///
/// One that has no size, or a NaN in it, touches nothing.
#[derive(Component, Clone, Debug, PartialEq)]
#[component(summary_tick)]
#[require(Transform, Watched)]
pub struct Collider {
    form: Form,
    /// Where the shape's origin is.
    pub offset: Vec2,
    /// From 0 for ice, and 0.5 by default. A contact uses the geometric mean of the two.
    pub friction: f32,
    /// How much of its speed a body keeps as it rebounds, from 0 to 1. A contact uses the greater of the two.
    pub bounce: f32,
    /// The mass of a square pixel, 1 by default.
    pub density: f32,
    /// A bit for each of 32 layers that it is on. By default it is on the first.
    pub layers: u32,
    /// The layers that it meets, by default all. Two colliders meet only if each names a layer of the other.
    pub meets: u32,
}

/// Makes the entity's [`Collider`] stop nothing and weigh nothing. It still reports [`Collision`](super::Collision)s.
#[derive(Component, Clone, Copy, Debug, Default)]
#[component(summary_tick)]
pub struct Sensor;

/// Makes the entity's [`Collider`] solid only to what lands on its top. Which side that is turns with the entity.
#[derive(Component, Clone, Copy, Debug, Default)]
#[component(summary_tick)]
pub struct OneWay;

impl Collider {
    fn new(form: Form) -> Self {
        Self { form, offset: Vec2::ZERO, friction: 0.5, bounce: 0.0, density: 1.0, layers: 1, meets: u32::MAX }
    }

    /// A rectangle around the origin.
    pub fn rect(width: f32, height: f32) -> Self {
        Self::new(Form::Rect(vec2(width, height)))
    }

    /// A circle around the origin.
    pub fn circle(radius: f32) -> Self {
        Self::capsule(radius * 2.0, radius * 2.0)
    }

    /// A rectangle around the origin whose shorter sides are half circles.
    pub fn capsule(width: f32, height: f32) -> Self {
        Self::new(Form::Capsule(vec2(width, height)))
    }

    /// The inside of an outline, which may be concave and run either way round.
    pub fn polygon(corners: impl IntoIterator<Item = Vec2>) -> Self {
        Self::compound([Vec::from_iter(corners)])
    }

    /// Several polygons as one collider.
    pub fn compound(parts: impl IntoIterator<Item = Vec<Vec2>>) -> Self {
        Self::new(Form::polygons(parts))
    }

    /// What lies within some rings, if anything does.
    pub(super) fn enclosed(rings: Vec<Vec<Vec2>>) -> Option<Self> {
        Form::enclosed(&rings).map(Self::new)
    }

    /// A line through some points, with no thickness and no mass. Both its sides are solid.
    pub fn line(points: impl IntoIterator<Item = Vec2>) -> Self {
        Self::new(Form::Line(points.into_iter().collect()))
    }

    /// Moves the shape away from the entity's origin.
    pub fn with_offset(self, x: f32, y: f32) -> Self {
        Self { offset: vec2(x, y), ..self }
    }

    /// Sets the friction.
    pub fn with_friction(self, friction: f32) -> Self {
        Self { friction, ..self }
    }

    /// Sets how much of its speed a body keeps as it rebounds.
    pub fn with_bounce(self, bounce: f32) -> Self {
        Self { bounce, ..self }
    }

    /// Sets the mass of a square pixel.
    pub fn with_density(self, density: f32) -> Self {
        Self { density, ..self }
    }

    /// Sets the layers that it is on and those that it meets, with a bit for each.
    pub fn with_layers(self, layers: u32, meets: u32) -> Self {
        Self { layers, meets, ..self }
    }

    /// Rapier's collider, if the shape has a size after `stretch`.
    pub(super) fn builder(&self, stretch: Mat2) -> Option<ColliderBuilder> {
        let groups = InteractionGroups::all()
            .with_memberships(Group::from_bits_retain(self.layers))
            .with_filter(Group::from_bits_retain(self.meets));
        let builder = ColliderBuilder::new(self.form.shape(stretch)?)
            .friction(positive(self.friction))
            .friction_combine_rule(CoefficientCombineRule::GeometricMean)
            .restitution(positive(self.bounce))
            .restitution_combine_rule(CoefficientCombineRule::Max)
            .density(positive(self.density))
            .collision_groups(groups)
            .active_events(ActiveEvents::COLLISION_EVENTS)
            .active_collision_types(ActiveCollisionTypes::all() - ActiveCollisionTypes::FIXED_FIXED);
        Some(builder)
    }
}
