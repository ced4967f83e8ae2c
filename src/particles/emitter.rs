use std::{f32::consts::TAU, ops::Range};

use bevy_ecs::{lifecycle::HookContext, prelude::*, world::DeferredWorld};

use super::Particles;
use crate::{Color, math::Vec2, sprite::Sprite, transform::Transform};

/// Sends out particles from an entity's [`Transform`]. They are lit, sorted and masked as that entity would be.
///
/// Any field can change while it runs. A *curve* is a list of values that a particle passes through evenly in its life.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Transform, Particles)]
#[component(on_remove = clear)]
pub struct Emitter {
    /// What each particle looks like.
    pub sprite: Sprite,
    /// Particles in a second.
    pub rate: f32,
    /// Particles for each pixel that the emitter moves.
    pub per_pixel: f32,
    /// Particles to send all at once. It is 0 again after that frame.
    pub burst: u32,
    /// The seconds for which the two rates still work. It counts down.
    pub duration: f32,
    /// Whether the entity is despawned once it has stopped, and its last particle has gone.
    pub despawns: bool,
    /// Where they begin.
    pub source: Source,
    /// Which way they leave, in radians clockwise from the entity's x axis. `None` is away from the middle of the source.
    pub direction: Option<f32>,
    /// The full angle of the fan around that.
    pub fan: f32,
    /// In pixels a second.
    pub speed: Spread,
    /// In seconds.
    pub life: Spread,
    /// In pixels a second, each second.
    pub gravity: Vec2,
    /// How quickly they slow down: at 1, they keep 37% of their speed after a second.
    pub drag: f32,
    /// What the sprite's size is multiplied by.
    pub scale: Spread,
    /// A curve that multiplies that.
    pub scales: Vec<f32>,
    /// A curve that multiplies the sprite's tint.
    pub colors: Vec<Color>,
    /// How they are turned at first, in radians.
    pub angle: Spread,
    /// In radians a second.
    pub spin: Spread,
    /// A curve that multiplies that.
    pub spins: Vec<f32>,
    /// A curve of how far they are above the entity, in pixels. It shows in perspective, and to lights.
    pub heights: Vec<f32>,
    /// Whether their x axes also turn to where they are going.
    pub faces_motion: bool,
    /// The frames to show in place of the sprite's own.
    pub frames: Range<u32>,
    /// Whether each plays them once in its life, or keeps one that is chosen by chance.
    pub plays_frames: bool,
    /// How many seconds of its path each draws behind it.
    pub trail: f32,
    /// Whether they move with the entity. Otherwise they are left behind in the world, and its scale is ignored.
    pub local: bool,
    /// The same seed gives the same particles. By default one is made from the game's, without using that up.
    pub seed: Option<u64>,
}

fn clear(mut world: DeferredWorld, context: HookContext) {
    world.get_mut::<Particles>(context.entity).into_iter().for_each(|mut particles| particles.clear());
}

/// Where particles begin, around the entity's origin.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Source {
    /// At it.
    #[default]
    Point,
    /// Within a circle of this radius.
    Disc(f32),
    /// On that circle.
    Ring(f32),
    /// Within a rectangle of this size. One with no height is a line.
    Rect(Vec2),
}

/// What each particle draws a value from by chance: a number, or a range such as `1.0..2.0`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread(pub f32, pub f32);

impl From<f32> for Spread {
    fn from(value: f32) -> Self {
        Self(value, value)
    }
}

impl From<Range<f32>> for Spread {
    fn from(range: Range<f32>) -> Self {
        Self(range.start, range.end)
    }
}

impl Emitter {
    /// The most particles that one can have. No more are born until some have gone.
    pub const MAX_PARTICLES: usize = 1 << 22;

    /// Sends `rate` particles a second, in all directions, at 100 pixels a second, to live for a second.
    pub fn new(sprite: Sprite, rate: f32) -> Self {
        Self {
            sprite,
            rate,
            per_pixel: 0.0,
            burst: 0,
            duration: f32::INFINITY,
            despawns: false,
            source: Source::Point,
            direction: Some(0.0),
            fan: TAU,
            speed: 100.0.into(),
            life: 1.0.into(),
            gravity: Vec2::ZERO,
            drag: 0.0,
            scale: 1.0.into(),
            scales: Vec::new(),
            colors: Vec::new(),
            angle: 0.0.into(),
            spin: 0.0.into(),
            spins: Vec::new(),
            heights: Vec::new(),
            faces_motion: false,
            frames: 0..0,
            plays_frames: true,
            trail: 0.0,
            local: false,
            seed: None,
        }
    }

    /// Sends `count` at once, and despawns its entity when they have gone.
    pub fn once(sprite: Sprite, count: u32) -> Self {
        Self::new(sprite, 0.0).with_burst(count).lasting(0.0)
    }

    /// Sets [`Emitter::duration`] and [`Emitter::despawns`].
    pub fn lasting(self, duration: f32) -> Self {
        Self { duration, despawns: true, ..self }
    }

    /// Sets [`Emitter::burst`].
    pub fn with_burst(self, burst: u32) -> Self {
        Self { burst, ..self }
    }

    /// Sets [`Emitter::per_pixel`].
    pub fn with_per_pixel(self, per_pixel: f32) -> Self {
        Self { per_pixel, ..self }
    }

    /// Sets [`Emitter::source`].
    pub fn with_source(self, source: Source) -> Self {
        Self { source, ..self }
    }

    /// Sets [`Emitter::direction`] and [`Emitter::fan`].
    pub fn with_direction(self, direction: impl Into<Option<f32>>, fan: f32) -> Self {
        Self { direction: direction.into(), fan, ..self }
    }

    /// Sets [`Emitter::speed`].
    pub fn with_speed(self, speed: impl Into<Spread>) -> Self {
        Self { speed: speed.into(), ..self }
    }

    /// Sets [`Emitter::life`].
    pub fn with_life(self, life: impl Into<Spread>) -> Self {
        Self { life: life.into(), ..self }
    }

    /// Sets [`Emitter::gravity`].
    pub fn with_gravity(self, x: f32, y: f32) -> Self {
        Self { gravity: Vec2::new(x, y), ..self }
    }

    /// Sets [`Emitter::drag`].
    pub fn with_drag(self, drag: f32) -> Self {
        Self { drag, ..self }
    }

    /// Sets [`Emitter::scale`].
    pub fn with_scale(self, scale: impl Into<Spread>) -> Self {
        Self { scale: scale.into(), ..self }
    }

    /// Sets [`Emitter::scales`].
    pub fn with_scales(self, scales: impl Into<Vec<f32>>) -> Self {
        Self { scales: scales.into(), ..self }
    }

    /// Sets [`Emitter::colors`].
    pub fn with_colors(self, colors: impl Into<Vec<Color>>) -> Self {
        Self { colors: colors.into(), ..self }
    }

    /// Sets [`Emitter::angle`].
    pub fn with_angle(self, angle: impl Into<Spread>) -> Self {
        Self { angle: angle.into(), ..self }
    }

    /// Sets [`Emitter::spin`].
    pub fn with_spin(self, spin: impl Into<Spread>) -> Self {
        Self { spin: spin.into(), ..self }
    }

    /// Sets [`Emitter::spins`].
    pub fn with_spins(self, spins: impl Into<Vec<f32>>) -> Self {
        Self { spins: spins.into(), ..self }
    }

    /// Sets [`Emitter::heights`].
    pub fn with_heights(self, heights: impl Into<Vec<f32>>) -> Self {
        Self { heights: heights.into(), ..self }
    }

    /// Sets [`Emitter::faces_motion`].
    pub fn facing_motion(self) -> Self {
        Self { faces_motion: true, ..self }
    }

    /// Has each play these [frames](Emitter::frames).
    pub fn with_frames(self, frames: Range<u32>) -> Self {
        Self { frames, plays_frames: true, ..self }
    }

    /// Has each keep one of these [frames](Emitter::frames).
    pub fn with_any_frame(self, frames: Range<u32>) -> Self {
        Self { frames, plays_frames: false, ..self }
    }

    /// Sets [`Emitter::trail`].
    pub fn with_trail(self, trail: f32) -> Self {
        Self { trail, ..self }
    }

    /// Sets [`Emitter::local`].
    pub fn local(self) -> Self {
        Self { local: true, ..self }
    }

    /// Sets [`Emitter::seed`].
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }
}
