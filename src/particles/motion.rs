//! One particle, and how it changes.

use std::{collections::VecDeque, sync::Arc};

use glam::Vec4Swizzles;

use super::Emitter;
use crate::{
    Color,
    math::{Vec2, Vec4},
    render::Drift,
};

/// Curves are looked up at this many ages.
pub const STEPS: usize = Drift::STEPS;

#[derive(Clone, Copy, Debug, Default)]
pub struct Particle {
    /// Position and velocity.
    pub motion: [f32; 4],
    /// From 0 to 1, and how much of that a second is.
    pub age: f32,
    pub pace: f32,
    pub angle: f32,
    pub spin: f32,
    pub scale: f32,
    /// Which frame it keeps, in 65,536ths of them all.
    pub pick: u16,
}

impl Particle {
    #[inline(always)]
    pub fn position(&self) -> Vec2 {
        Vec2::new(self.motion[0], self.motion[1])
    }

    #[inline(always)]
    pub fn step<'a>(&self, steps: &'a [Step; STEPS]) -> &'a Step {
        // Adding 2²³ leaves the rounded value in the low bits.
        &steps[(self.age * (STEPS - 1) as f32 + 8_388_608.0).to_bits() as usize % STEPS]
    }

    #[inline(always)]
    pub fn after(self, flight: &Flight, steps: &[Step; STEPS]) -> Self {
        let angle = self.angle + self.spin * self.step(steps).spin * flight.seconds;
        Self {
            motion: flight.apply(self.motion.into()).into(),
            age: self.age + self.pace * flight.seconds,
            angle,
            ..self
        }
    }
}

/// What gravity and drag do in some seconds. It is exact, so a path does not depend on the frame rate.
#[derive(Clone, Copy)]
pub struct Flight {
    pub seconds: f32,
    keep: Vec4,
    carry: Vec4,
    add: Vec4,
}

impl Default for Flight {
    fn default() -> Self {
        Self { seconds: 0.0, keep: Vec4::ONE, carry: Vec4::ZERO, add: Vec4::ZERO }
    }
}

impl Flight {
    #[inline]
    pub fn new(emitter: &Emitter, seconds: f32) -> Self {
        let (drag, time) = (f64::from(emitter.drag.max(0.0)), f64::from(seconds));
        let lost = if drag * time.abs() > 1e-6 { -(-drag * time).exp_m1() } else { 0.0 };
        let (glide, fall) =
            if lost == 0.0 { (time, time * time / 2.0) } else { (lost / drag, (time - lost / drag) / drag) };
        let [kept, glide, fall] = [1.0 - lost, glide, fall].map(|value| value as f32);
        let add = Vec4::from((emitter.gravity * fall, emitter.gravity * glide));
        Self { seconds, keep: Vec4::new(1.0, 1.0, kept, kept), carry: Vec4::new(glide, glide, 0.0, 0.0), add }
    }

    pub fn terms(&self) -> [Vec4; 3] {
        [self.keep, self.carry, self.add]
    }

    /// This, and then `next`.
    pub fn then(&self, next: &Self) -> Self {
        let (keep, carry) = (self.keep * next.keep, self.carry + self.keep.zwzw() * next.carry);
        Self { seconds: self.seconds + next.seconds, keep, carry, add: next.apply(self.add) }
    }

    #[inline(always)]
    pub fn apply(&self, motion: Vec4) -> Vec4 {
        motion * self.keep + motion.zwzw() * self.carry + self.add
    }
}

/// The curves at one age.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub scale: f32,
    pub spin: f32,
    pub tint: [u8; 4],
}

/// The curves that were last worked out. Emitters come in many copies, which then share theirs.
#[derive(Default)]
pub struct Recent(VecDeque<(Curves, Arc<[Step; STEPS]>)>);

type Curves = (Color, Vec<Color>, Vec<f32>, Vec<f32>);

impl Recent {
    pub fn steps(&mut self, emitter: &Emitter) -> Arc<[Step; STEPS]> {
        let own = (emitter.sprite.tint, &emitter.colors, &emitter.scales, &emitter.spins);
        if let Some((_, known)) = self.0.iter().find(|(curves, _)| (curves.0, &curves.1, &curves.2, &curves.3) == own) {
            return known.clone();
        }
        self.0.truncate(31);
        self.0.push_front(((own.0, own.1.clone(), own.2.clone(), own.3.clone()), steps(emitter)));
        self.0[0].1.clone()
    }
}

/// The value of a curve at an age, unless it is empty.
pub fn along<T: Copy>(curve: &[T], age: f32, mix: impl Fn(T, T, f32) -> T) -> Option<T> {
    let place = age * curve.len().saturating_sub(1) as f32;
    let from = *curve.get(place as usize)?;
    Some(curve.get(place as usize + 1).map_or(from, |&to| mix(from, to, place.fract())))
}

fn steps(emitter: &Emitter) -> Arc<[Step; STEPS]> {
    Arc::new(std::array::from_fn(|index| {
        let (age, own) = (index as f32 / (STEPS - 1) as f32, emitter.sprite.tint);
        let [scale, spin] =
            [&emitter.scales, &emitter.spins].map(|curve| along(curve, age, |a, b, t| a + (b - a) * t).unwrap_or(1.0));
        let color = along(&emitter.colors, age, Color::mix).unwrap_or(Color::WHITE);
        Step {
            scale,
            spin,
            tint: Color::rgba(own.r * color.r, own.g * color.g, own.b * color.b, own.a * color.a).to_bytes(),
        }
    }))
}
