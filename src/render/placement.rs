use bevy_ecs::prelude::*;

use super::SortKey;
use crate::{camera::View, math::Vec2};

/// Depth within a layer: a higher z is in front. Without this component it is 0.
///
/// On a child that sorts with its family, it orders the child among its siblings, and a negative z puts it behind its
/// parent.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
#[component(summary_tick)]
pub struct Z(pub f32);

/// Sorts an entity by its y in the world, so that what is lower on the screen is in front.
///
/// It is then in front of whatever has the same layer and z but is not y-sorted. Its children sort with it.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
#[component(summary_tick)]
pub struct YSort {
    /// Added to y, as to sort a character by its feet.
    pub offset: f32,
}

/// Fades an entity and its descendants: 0 is invisible, and 1 changes nothing. Each sprite fades by itself.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[component(summary_tick)]
pub struct Opacity(pub f32);

/// Whether an entity and its descendants are drawn. Without this component they are.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[component(summary_tick)]
pub struct Visible(pub bool);

/// How fast an entity and its descendants scroll, along each axis: 1 is with the world, and 0 is fixed to the camera.
///
/// They are drawn where their transforms say while the camera shows (0, 0) in its top left corner.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[component(summary_tick)]
pub struct Parallax(pub Vec2);

impl Parallax {
    /// The same speed along both axes.
    pub const fn new(speed: f32) -> Self {
        Self(Vec2::splat(speed))
    }
}

/// How an entity is drawn, after all that it inherits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// Its place in the draw order.
    pub key: SortKey,
    /// From 0 to 1. It is 0 if the entity is hidden.
    pub opacity: f32,
    /// Its scrolling speed, if that is not the world's.
    pub parallax: Option<Vec2>,
}

impl Placement {
    /// Whether `opacity` leaves anything to draw.
    #[inline]
    pub fn is_visible(&self) -> bool {
        self.opacity > 0.0
    }

    /// How far parallax moves the entity in `view`, if at all.
    #[inline]
    pub fn shift(&self, view: &View) -> Option<Vec2> {
        self.parallax.map(|speed| view.scroll() * (1.0 - speed))
    }
}
