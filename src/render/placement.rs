use bevy_ecs::prelude::*;

use super::Quad;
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

/// How an entity's quads are faded and shifted.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// It is 0 if the entity is hidden.
    opacity: f32,
    parallax: Option<Vec2>,
}

impl Style {
    pub const PLAIN: Self = Self { opacity: 1.0, parallax: None };

    #[inline]
    pub fn new(opacity: Option<&Opacity>, visible: Option<&Visible>, parallax: Option<&Parallax>) -> Self {
        let opacity = opacity.map_or(1.0, |opacity| opacity.0.clamp(0.0, 1.0));
        Self {
            opacity: if visible == Some(&Visible(false)) { 0.0 } else { opacity },
            parallax: parallax.map(|speed| speed.0),
        }
    }

    /// The style of a child that sets this one.
    pub fn under(self, parent: Self) -> Self {
        Self { opacity: self.opacity * parent.opacity, parallax: self.parallax.or(parent.parallax) }
    }

    /// Returns whether anything is left to draw.
    #[inline]
    pub fn apply(self, quad: &mut Quad, view: &View) -> bool {
        quad.tint[3] = (f32::from(quad.tint[3]) * self.opacity + 0.5) as u8;
        if let Some(speed) = self.parallax {
            quad.origin += view.scroll() * (1.0 - speed);
        }
        self.opacity > 0.0
    }
}
