use std::{
    f32::consts::TAU,
    hash::{BuildHasher, RandomState},
};

use bevy_ecs::prelude::*;
use rand::{
    RngExt, SeedableRng,
    distr::uniform::{SampleRange, SampleUniform},
    seq::{IndexedRandom, SliceRandom},
};
use rand_pcg::Pcg32;

use super::Live;
use crate::{
    math::{Rect, Vec2, unit_vector, vec2},
    replay::Tape,
};

/// Random numbers that repeat for the same seed.
///
/// The seed differs on each run, except headless, where it is 0. To choose it, insert [`Random::seeded`].
#[derive(Resource, Clone, Debug)]
pub struct Random {
    seed: u64,
    generator: Pcg32,
}

impl Random {
    /// A generator that starts from `seed`.
    pub fn seeded(seed: u64) -> Self {
        Self { seed, generator: Pcg32::seed_from_u64(seed) }
    }

    /// The seed that this generator started from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// A number in a range of integers or floats, such as `1..=6` or `0.0..1.0`.
    ///
    /// # Panics
    /// If the range is empty.
    pub fn range<T: SampleUniform>(&mut self, range: impl SampleRange<T>) -> T {
        self.generator.random_range(range)
    }

    /// True with the given probability, from 0 to 1.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.generator.random::<f32>() < probability
    }

    /// A vector of length 1.
    pub fn direction(&mut self) -> Vec2 {
        unit_vector(self.range(0.0..TAU))
    }

    /// A point in `area`.
    pub fn point_in(&mut self, area: Rect) -> Vec2 {
        area.min + area.size() * vec2(self.generator.random(), self.generator.random())
    }

    /// One of `items`, unless there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.choose(&mut self.generator)
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.generator);
    }
}

impl FromWorld for Random {
    fn from_world(world: &mut World) -> Self {
        let (live, tape) =
            (world.get_resource::<Live>().is_none_or(|live| live.0), world.get_resource_or_init::<Tape>());
        Self::seeded(tape.pass("seed", || if live { RandomState::new().hash_one(()) } else { 0 }))
    }
}
