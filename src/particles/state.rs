//! The particles that are alive, and the system that moves them on.

use bevy_ecs::prelude::*;
use bevy_time::Time;

use super::{
    Emitter,
    birth::Nursery,
    chunk::Chunk,
    motion::{Flight, Recent, STEPS, Step},
};
use crate::{
    app::Random,
    math::Vec2,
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

impl Particles {
    /// How many are alive.
    pub fn len(&self) -> usize {
        self.chunks.iter().map(Chunk::len).sum()
    }

    /// Whether none is.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Where each is: in the world, or in the entity's own space if the emitter is local.
    pub fn positions(&self) -> impl Iterator<Item = Vec2> {
        let all = self.steps.iter().flat_map(|steps| self.chunks.iter().flat_map(|chunk| chunk.particles(steps)));
        all.map(|particle| particle.position())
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
    let (seconds, mut jobs) = (time.delta_secs(), Vec::new());
    for (_, emitter, particles, _) in &mut emitters {
        let Particles { chunks, steps, .. } = particles.into_inner();
        steps.take_if(|_| emitter.is_changed());
        let (steps, flight) = (&**steps.get_or_insert_with(|| recent.steps(&emitter)), Flight::new(&emitter, seconds));
        let by_frames = emitter.spins.len() > 1;
        jobs.extend(chunks.iter_mut().map(|chunk| (chunk, flight, steps, by_frames)));
    }
    parallel::for_each(jobs.chunks_mut(16), |some| {
        some.iter_mut().for_each(|(chunk, flight, steps, by_frames)| chunk.advance(flight, steps, *by_frames));
    });

    // One that was spawned after propagation has no place yet.
    for (entity, mut emitter, particles, world) in
        emitters.iter_mut().filter(|(.., world)| **world != WorldTransform::default())
    {
        let room = Emitter::MAX_PARTICLES - particles.len();
        let Particles { chunks, steps: Some(steps), nursery } = particles.into_inner() else { continue };
        chunks.dedup_by(|later, earlier| {
            // Merging at once would be done again and again, as each lost a few more.
            let fits = later.len() + earlier.len() <= JOB_SIZE * 2 / 3;
            if fits {
                earlier.fill(later.particles(steps), steps);
            }
            fits
        });
        chunks.retain(|chunk| chunk.len() > 0);

        nursery.take_if(|nursery| nursery.seed != emitter.seed);
        let nursery = nursery.get_or_insert_with(|| {
            *seeds += 1;
            Nursery::new(emitter.seed, random.seed().wrapping_add(*seeds))
        });
        let mut births = nursery.births(&emitter, steps, world.affine(), seconds, room).peekable();
        while births.peek().is_some() {
            chunks.extend(chunks.last().is_none_or(|last| last.len() == JOB_SIZE).then(Chunk::default));
            chunks.last_mut().expect("there is one now").fill(&mut births, steps);
        }
        drop(births);
        let emitter = emitter.bypass_change_detection();
        (emitter.burst, emitter.duration) = (0, (emitter.duration - seconds).max(0.0));
        if emitter.despawns && emitter.duration == 0.0 && chunks.is_empty() {
            commands.entity(entity).try_despawn();
        }
    }
}
