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

/// Draws an entity and its descendants as they would look under plain white ambient light. On a camera, it turns off
/// lights for all that the camera sees.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[component(summary_tick)]
pub struct Unlit;

/// How an entity's quads are faded and shifted.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// It is 0 if the entity is hidden.
    pub opacity: f32,
    pub hidden: bool,
    parallax: Option<Vec2>,
    pub unlit: bool,
}

impl Style {
    pub const PLAIN: Self = Self { opacity: 1.0, hidden: false, parallax: None, unlit: false };

    #[inline]
    pub fn new(opacity: Option<&Opacity>, visible: Option<&Visible>, parallax: Option<&Parallax>, unlit: bool) -> Self {
        let opacity = opacity.map_or(1.0, |opacity| opacity.0.clamp(0.0, 1.0));
        Self {
            opacity: if visible == Some(&Visible(false)) { 0.0 } else { opacity },
            hidden: visible == Some(&Visible(false)),
            parallax: parallax.map(|speed| speed.0),
            unlit,
        }
    }

    /// The style of a child that sets this one.
    pub fn under(self, parent: Self) -> Self {
        let (opacity, parallax) = (self.opacity * parent.opacity, self.parallax.or(parent.parallax));
        Self { opacity, hidden: self.hidden || parent.hidden, parallax, unlit: self.unlit || parent.unlit }
    }

    #[inline]
    pub fn shift(self, view: &View) -> Vec2 {
        self.parallax.map_or(Vec2::ZERO, |speed| view.scroll() * (1.0 - speed))
    }

    /// Returns whether anything is left to draw.
    #[inline]
    pub fn apply(self, quad: &mut Quad, view: &View) -> bool {
        // Adding 2²³ leaves the rounded value in the low bits.
        quad.tint[3] = (f32::from(quad.tint[3]) * self.opacity + 8_388_608.0).to_bits() as u8;
        if self.parallax.is_some() || self.unlit {
            std::hint::cold_path();
            quad.origin += self.shift(view);
            quad.look = if self.unlit { quad.look.unlit() } else { quad.look };
        }
        self.opacity > 0.0
    }
}
