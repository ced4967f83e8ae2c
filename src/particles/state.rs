//! The particles that are alive, and the system that moves them on.

use bevy_ecs::prelude::*;
use bevy_time::Time;
use glam::Vec4Swizzles;

use super::{
    Emitter,
    birth::Nursery,
    motion::{Flight, Particle, Recent, STEPS, Step},
};
use crate::{
    app::Random,
    math::{Rect, Vec2, Vec4},
    parallel::{self, JOB_SIZE},
    transform::WorldTransform,
};

/// The particles of an [`Emitter`], from the oldest. They go when it does.
#[derive(Component, Default)]
pub struct Particles {
    pub(super) chunks: Vec<Chunk>,
    pub(super) steps: Option<std::sync::Arc<[Step; STEPS]>>,
    nursery: Option<Nursery>,
}

/// Up to [`JOB_SIZE`] particles.
#[derive(Default)]
pub(super) struct Chunk {
    pub particles: Vec<Particle>,
    /// The least and the greatest of their motions, and the greatest of their scales.
    pub extremes: Option<(Vec4, Vec4, f32)>,
    /// Whether any has had an angle or a spin.
    pub turned: bool,
}

impl Chunk {
    /// Around their positions.
    pub fn bounds(&self) -> Rect {
        self.extremes.map_or(Rect::default(), |(min, max, _)| Rect { min: min.xy(), max: max.xy() })
    }

    fn include(&mut self, (min, max, scale): (Vec4, Vec4, f32)) {
        self.extremes =
            Some(self.extremes.map_or((min, max, scale), |old| (old.0.min(min), old.1.max(max), old.2.max(scale))));
    }

    fn advance(&mut self, flight: &Flight, steps: &[Step; STEPS]) {
        let (mut min, mut max, mut kept, particles) = (Vec4::MAX, Vec4::MIN, 0, &mut self.particles[..]);
        for index in 0..particles.len() {
            let mut particle = particles[index];
            particle.advance(flight, steps);
            (min, max) = (min.min(particle.motion.into()), max.max(particle.motion.into()));
            particles[kept] = particle;
            kept += usize::from(particle.age < 1.0);
        }
        self.particles.truncate(kept);
        self.extremes = self.extremes.map(|(.., scale)| (min, max, scale));
    }
}

impl Particles {
    /// How many are alive.
    pub fn len(&self) -> usize {
        self.chunks.iter().map(|chunk| chunk.particles.len()).sum()
    }

    /// Whether none is.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Where each is: in the world, or in the entity's own space if the emitter is local.
    pub fn positions(&self) -> impl Iterator<Item = Vec2> {
        self.chunks.iter().flat_map(|chunk| &chunk.particles).map(Particle::position)
    }

    /// Lays none along the way from where the emitter was, as after a teleport.
    pub fn snap(&mut self) {
        self.nursery.iter_mut().for_each(|nursery| nursery.last = None);
    }

    /// Removes them all, and starts again from the seed.
    pub fn clear(&mut self) {
        (self.chunks, self.nursery) = Default::default();
    }
}

pub(super) fn advance(
    mut commands: Commands,
    mut emitters: Query<(Entity, &mut Emitter, &mut Particles, &WorldTransform)>,
    (time, random): (Res<Time>, Res<Random>),
    (mut seeds, mut recent): (Local<u64>, Local<Recent>),
) {
    let (seconds, mut jobs, mut count) = (time.delta_secs(), Vec::new(), 0);
    for (_, emitter, particles, _) in &mut emitters {
        let Particles { chunks, steps, .. } = particles.into_inner();
        steps.take_if(|_| emitter.is_changed());
        let (steps, flight) = (&**steps.get_or_insert_with(|| recent.steps(&emitter)), Flight::new(&emitter, seconds));
        count += chunks.iter().map(|chunk| chunk.particles.len()).sum::<usize>();
        jobs.extend(chunks.iter_mut().map(|chunk| (chunk, flight, steps)));
    }
    parallel::for_each(count * 3, jobs.into_iter(), |(chunk, flight, steps)| chunk.advance(&flight, steps));

    // One that was spawned after propagation has no place yet.
    for (entity, mut emitter, particles, world) in
        emitters.iter_mut().filter(|(.., world)| **world != WorldTransform::default())
    {
        let room = Emitter::MAX_PARTICLES - particles.len();
        let Particles { chunks, steps: Some(steps), nursery } = particles.into_inner() else { continue };
        chunks.dedup_by(|later, earlier| {
            let fits = later.particles.len() + earlier.particles.len() <= JOB_SIZE;
            if fits {
                earlier.particles.append(&mut later.particles);
                earlier.turned |= later.turned;
                later.extremes.into_iter().for_each(|extremes| earlier.include(extremes));
            }
            fits
        });
        chunks.retain(|chunk| !chunk.particles.is_empty());

        nursery.take_if(|nursery| nursery.seed != emitter.seed);
        let nursery = nursery.get_or_insert_with(|| {
            *seeds += 1;
            Nursery::new(emitter.seed, random.seed().wrapping_add(*seeds))
        });
        for particle in nursery
            .births(&emitter, steps, world.affine(), seconds, room)
            .filter(|particle| Vec4::from(particle.motion).is_finite())
        {
            if chunks.last().is_none_or(|last| last.particles.len() == JOB_SIZE) {
                chunks.push(Chunk {
                    particles: Vec::with_capacity(if chunks.is_empty() { 0 } else { JOB_SIZE }),
                    ..Default::default()
                });
            }
            let chunk = chunks.last_mut().expect("there is one now");
            chunk.particles.push(particle);
            chunk.turned |= particle.angle != 0.0 || particle.spin != 0.0;
            chunk.include((particle.motion.into(), particle.motion.into(), particle.scale.abs()));
        }
        let emitter = emitter.bypass_change_detection();
        (emitter.burst, emitter.duration) = (0, (emitter.duration - seconds).max(0.0));
        if emitter.despawns && emitter.duration == 0.0 && chunks.is_empty() {
            commands.entity(entity).try_despawn();
        }
    }
}
