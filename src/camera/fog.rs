use bevy_ecs::prelude::*;

use super::Camera;
use crate::Color;

/// Fades what a camera sees into one colour, by its distance from the eye. Without perspective, that
/// is measured along the ground from the middle of the view.
///
/// It is also the background, unless the camera has one of its own.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Camera)]
pub struct DistanceFog {
    /// Its colour. The alpha is the most that it hides.
    pub color: Color,
    /// How it thickens.
    pub falloff: Falloff,
}

/// How much of a thing shows through a [`DistanceFog`] at distance d.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Falloff {
    /// (end − d) / (end − start), from 0 to 1. If the end is not beyond the start, the fog is a wall at the start.
    Linear {
        /// Where it begins.
        start: f32,
        /// Where nothing shows.
        end: f32,
    },
    /// e^−(density·d), for this density.
    Exponential(f32),
    /// e^−(density·d)², which leaves what is near clearer.
    Squared(f32),
}

impl DistanceFog {
    /// With [`Falloff::Linear`].
    pub const fn linear(color: Color, start: f32, end: f32) -> Self {
        Self { color, falloff: Falloff::Linear { start, end } }
    }

    /// With [`Falloff::Exponential`].
    pub const fn exponential(color: Color, density: f32) -> Self {
        Self { color, falloff: Falloff::Exponential(density) }
    }

    /// With [`Falloff::Squared`].
    pub const fn squared(color: Color, density: f32) -> Self {
        Self { color, falloff: Falloff::Squared(density) }
    }
}
