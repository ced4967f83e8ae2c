//! Particles that are stored, moved and culled together.
//!
//! Motion is exact over any time, so a large chunk only adds up what is owed to it, and applies that to each particle
//! as it is read. Its memory is written a few times a second, and not on each frame.

use std::sync::Arc;

use glam::Vec4Swizzles;

use super::motion::{Flight, Particle, STEPS, Step};
use crate::{
    math::{Rect, Vec4},
    parallel::JOB_SIZE,
    render::{Drift, Mote, Motes, Quad},
};

/// Fewer particles than this stay in the cache, so nothing is gained by putting their work off.
pub const FEW: usize = JOB_SIZE / 4;
/// The most seconds that are owed. The bounds grow loose with them.
const PATIENCE: f32 = 0.4;

/// Up to [`JOB_SIZE`] particles.
#[derive(Clone, Default)]
pub struct Chunk {
    /// The draw list shares them until the next frame begins.
    stored: Arc<Columns>,
    /// What has happened since they were stored.
    owed: Flight,
    alive: usize,
    /// The least and the greatest of the stored motions, and the greatest age, pace and scale.
    extremes: Option<[Vec4; 3]>,
    /// Whether any has had an angle or a spin.
    pub turned: bool,
}

/// The fields of [`Particle`], grouped by who reads them.
#[derive(Clone, Default)]
struct Columns {
    clocks: Vec<[f32; 2]>,
    bodies: Vec<([f32; 4], f32)>,
    turns: Vec<(f32, f32, u16)>,
}

impl Motes for Columns {
    fn motes(&self) -> Vec<Mote> {
        self.clocks.iter().zip(&self.bodies).map(|(&clock, &(motion, scale))| Mote::new(motion, clock, scale)).collect()
    }
}

impl Chunk {
    pub fn len(&self) -> usize {
        self.alive
    }

    /// Those that are alive, as they are now.
    #[inline(always)]
    pub fn particles<'a>(&'a self, steps: &'a [Step; STEPS]) -> impl Iterator<Item = Particle> + 'a {
        let (Columns { clocks, bodies, turns }, owed) = (&*self.stored, self.owed);
        let stored = clocks.iter().zip(bodies).zip(turns).map(assemble);
        stored.map(move |particle| particle.after(&owed, steps)).filter(|particle| particle.age < 1.0)
    }

    /// The same for the GPU to work out, if each is an upright `quad`.
    pub fn drift(&self, quad: Quad) -> Drift {
        Drift { motes: self.stored.clone(), seconds: self.owed.seconds, flight: self.owed.terms(), quad }
    }

    /// Bounds on their motions, and on their scales.
    pub fn extremes(&self) -> (Vec4, Vec4, f32) {
        let [min, max, most] = self.extremes.unwrap_or_default();
        (self.owed.apply(min), self.owed.apply(max), most.z)
    }

    /// Around their positions.
    pub fn bounds(&self) -> Rect {
        let (min, max, _) = self.extremes();
        Rect { min: min.xy(), max: max.xy() }
    }

    /// Moves them on. A spin that changes over life is not exact, so it must be added up `by_frames`.
    pub fn advance(&mut self, flight: &Flight, steps: &[Step; STEPS], by_frames: bool) {
        self.owed = self.owed.then(flight);
        let (clocks, seconds, [.., most]) = (&self.stored.clocks, self.owed.seconds, self.extremes.unwrap_or_default());
        let is_due = clocks.len() < FEW || seconds > PATIENCE || by_frames && self.turned;
        if !is_due && most.x + most.y * seconds >= 1.0 {
            self.alive = clocks.iter().map(|[age, pace]| u32::from(age + pace * seconds < 1.0)).sum::<u32>() as usize;
        }
        if is_due || self.alive < clocks.len() * 7 / 8 {
            self.settle(steps);
        }
    }

    /// Adds particles as they are now, while there is room.
    pub fn fill(&mut self, particles: impl Iterator<Item = Particle>, steps: &[Step; STEPS]) {
        if self.owed.seconds > 0.0 {
            self.settle(steps);
        }
        let stored = Arc::make_mut(&mut self.stored);
        for particle in particles.take(JOB_SIZE - self.alive) {
            stored.clocks.push([particle.age, particle.pace]);
            stored.bodies.push((particle.motion, particle.scale));
            stored.turns.push((particle.angle, particle.spin, particle.pick));
            self.extremes = Some(widened(self.extremes.unwrap_or(NOTHING), &particle));
            self.turned |= particle.angle != 0.0 || particle.spin != 0.0;
        }
        self.alive = stored.clocks.len();
    }

    /// Stores them as they are now, without the dead.
    fn settle(&mut self, steps: &[Step; STEPS]) {
        let (Columns { clocks, bodies, turns }, owed) =
            (Arc::make_mut(&mut self.stored), std::mem::take(&mut self.owed));
        let (mut extremes, mut kept) = (NOTHING, 0);
        for index in 0..clocks.len() {
            let particle = assemble(((&clocks[index], &bodies[index]), &turns[index])).after(&owed, steps);
            clocks[kept] = [particle.age, particle.pace];
            bodies[kept] = (particle.motion, particle.scale);
            turns[kept] = (particle.angle, particle.spin, particle.pick);
            extremes = widened(extremes, &particle);
            kept += usize::from(particle.age < 1.0);
        }
        clocks.truncate(kept);
        bodies.truncate(kept);
        turns.truncate(kept);
        (self.alive, self.extremes) = (kept, Some(extremes));
    }
}

const NOTHING: [Vec4; 3] = [Vec4::MAX, Vec4::MIN, Vec4::ZERO];

#[inline(always)]
fn widened([min, max, most]: [Vec4; 3], particle: &Particle) -> [Vec4; 3] {
    let (motion, own) = (particle.motion.into(), Vec4::new(particle.age, particle.pace, particle.scale, 0.0));
    [min.min(motion), max.max(motion), most.max(own.abs())]
}

#[inline(always)]
fn assemble(
    ((&[age, pace], &(motion, scale)), &(angle, spin, pick)): ((&[f32; 2], &([f32; 4], f32)), &(f32, f32, u16)),
) -> Particle {
    Particle { motion, age, pace, angle, spin, scale, pick }
}
