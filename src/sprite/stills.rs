//! Keeps sprites that stand still out of the way.
//!
//! Every sprite that has not changed since the *horizon* tick is in a grid. The others are *awake*, and are found by
//! their change ticks. So a frame looks only at awake sprites and at the grid's cells in view, and a sprite that
//! moves, changes table or despawns needs no bookkeeping: a stale entry just makes one more sprite to test.

use bevy_ecs::{change_detection::Tick, prelude::*};

use super::stamp::Stamp;
use crate::{
    math::{Rect, Vec2},
    render::StillGrid,
    table::{BLOCK, Changes, DENSE, EvenDisabled, full_mask, picked, pieces},
    transform::WorldTransform,
};

/// A sprite is filed once it has been still for one to two rounds of this many frames.
const ROUND: u32 = 3;
/// Filing is not worth it for fewer awake sprites out of view than this, or than an eighth of those in view.
const WORTH_FILING: usize = 512;

pub(super) type Everything<'w, 's> =
    Query<'w, 's, (Entity, Ref<'static, Stamp>, Ref<'static, WorldTransform>), EvenDisabled>;

#[derive(Resource, Default)]
pub(super) struct Stills {
    pub grid: StillGrid,
    /// While there is none, every sprite is awake.
    horizon: Option<Tick>,
    /// When the current round began.
    round_start: Option<Tick>,
    frames: u32,
}

impl Stills {
    pub fn all_awake(&self) -> bool {
        self.horizon.is_none()
    }

    /// Ends a frame in which `wasted` awake sprites were looked at but not drawn.
    pub fn settle(&mut self, sprites: &Everything, wasted: usize, drawn: usize, now: Tick) {
        self.frames += 1;
        if self.frames < ROUND && self.round_start.is_some() {
            return;
        }
        self.frames = 0;
        // Ticks wrap around, so the horizon must not fall too far behind.
        let old = self.horizon.is_some_and(|horizon| now.get().wrapping_sub(horizon.get()) > Tick::MAX.get() / 2);
        let worth_it = old || wasted >= WORTH_FILING.max(drawn / 8);
        let Some(round_start) = self.round_start.replace(now).filter(|_| worth_it) else { return };

        for (entities, stamps, worlds) in sprites.contiguous_iter().expect(DENSE) {
            let ((stamps, resized), (worlds, moved)) = (Changes::split(stamps), Changes::split(worlds));
            let rows = if self.all_awake() || resized.possible() || moved.possible() { entities.len() } else { 0 };
            for block in pieces(0..rows, BLOCK) {
                let either = |a: Changes, b: Changes| a.mask(block.clone()) | b.mask(block.clone());
                let awake = if self.all_awake() { full_mask(block.len()) } else { either(resized, moved) };
                if awake != 0 {
                    for row in
                        picked(block.start, awake & !either(resized.after(round_start), moved.after(round_start)))
                    {
                        // If it leaves the ground, it turns about its position.
                        let pivot = Rect::centered(worlds[row].position(), Vec2::ZERO);
                        self.grid.insert(entities[row], stamps[row].bake(worlds[row].affine()).bounds().union(pivot));
                    }
                }
            }
        }
        self.horizon = Some(round_start);
    }
}

/// Wraps a system so that it sees as changed whatever has changed since the horizon.
pub(super) fn since_horizon<M>(system: impl IntoSystem<(), (), M>) -> impl FnMut(&mut World) -> Result {
    let (mut system, mut initialized) = (IntoSystem::into_system(system), false);
    move |world| {
        if !std::mem::replace(&mut initialized, true) {
            system.initialize(world);
        }
        let long_ago = Tick::new(world.change_tick().get().wrapping_sub(Tick::MAX.get()));
        system.set_last_run(world.resource::<Stills>().horizon.unwrap_or(long_ago));
        system.run((), world).map_err(|error| error.to_string().into())
    }
}
