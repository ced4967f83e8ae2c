use std::f32::consts::TAU;

use bevy_ecs::prelude::*;
use bevy_time::Time;

use crate::math::{Affine2, unit_vector};

/// The phase wraps round here, where each wave has made whole turns.
const CYCLE: f32 = 100.0;

/// Shakes what a camera sees, and leaves its `Transform` alone. Every camera has one. It goes by game time.
///
/// ```
/// # use kineo::prelude::*;
/// fn explode(mut shake: Single<&mut Shake>) {
///     shake.start(12.0, 0.4);
/// }
/// ```
#[derive(Component, Clone, Debug, PartialEq)]
pub struct Shake {
    /// Swings in a second. The default is 14.
    pub frequency: f32,
    /// How far the view turns, in radians for each pixel of [`Shake::strength`]. The default is 0.
    pub roll: f32,
    pixels: f32,
    seconds: f32,
    /// Falls from 1 to 0.
    left: f32,
    phase: f32,
}

impl Shake {
    /// Throws the view by up to `pixels` of the world, dying away over `seconds`. A stronger shake goes on instead.
    pub fn start(&mut self, pixels: f32, seconds: f32) {
        if pixels.is_finite() && pixels >= self.strength() && seconds > 0.0 {
            (self.pixels, self.seconds, self.left) = (pixels, seconds, 1.0);
        }
    }

    /// Ends it at once.
    pub fn stop(&mut self) {
        self.left = 0.0;
    }

    /// The furthest that the view can be thrown now. It falls with the square of the time that is left.
    pub fn strength(&self) -> f32 {
        self.pixels * self.left * self.left
    }

    /// A camera's world transform, shaken.
    pub(super) fn apply(&self, pose: Affine2) -> Affine2 {
        if self.left == 0.0 {
            return pose;
        }
        // Two circles that turn against each other look random, and never cancel out.
        let wave = |speed: f32| unit_vector((self.phase * speed).fract() * TAU) * self.strength();
        let turn = Affine2::from_angle(wave(0.79).y * self.roll);
        Affine2 { translation: pose.translation + wave(1.0) * 0.65 + wave(-0.61) * 0.35, ..pose } * turn
    }
}

impl Default for Shake {
    fn default() -> Self {
        Self { frequency: 14.0, roll: 0.0, pixels: 0.0, seconds: 0.0, left: 0.0, phase: 0.0 }
    }
}

pub(super) fn advance(mut shakes: Query<&mut Shake>, time: Res<Time>) {
    for mut shake in shakes.iter_mut().filter(|shake| shake.left > 0.0) {
        shake.left = (shake.left - time.delta_secs() / shake.seconds).max(0.0);
        // `max` turns NaN into 0.
        shake.phase = ((shake.phase + shake.frequency * time.delta_secs()) % CYCLE).max(0.0);
    }
}
