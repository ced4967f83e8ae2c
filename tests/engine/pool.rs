//! The buffer pool.

use kineo::gpu::{BufferPool, Gpu, PoolRange};
use proptest::prelude::*;

use crate::support::*;

fn end_frames(pool: &mut BufferPool, gpu: &Gpu, frames: usize) {
    for _ in 0..frames {
        pool.finish(gpu, &gpu.device.create_command_encoder(&Default::default()));
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn ranges_never_overlap_and_all_memory_comes_back(
        steps in prop::collection::vec((0..200_000_u64, 0..12_u32, any::<prop::sample::Index>(), 0..5), 1..200),
    ) {
        let game = logic(|_| {});
        let gpu = game.resource::<Gpu>();
        let (mut pool, mut held, mut peak) = (BufferPool::new(gpu), Vec::<PoolRange>::new(), 0);
        for (size, shift, which, action) in steps {
            match action {
                0 | 1 if !held.is_empty() => pool.free(held.swap_remove(which.index(held.len()))),
                2 => end_frames(&mut pool, gpu, 50),
                _ => {
                    let range = pool.allocate(gpu, size >> shift);
                    let new = pool.slice(&range);
                    prop_assert!(new.size() >= size >> shift && new.offset().is_multiple_of(32));
                    for old in held.iter().map(|old| pool.slice(old)).filter(|old| old.buffer() == new.buffer()) {
                        prop_assert!(old.offset() + old.size() <= new.offset() || new.offset() + new.size() <= old.offset());
                    }
                    held.push(range);
                }
            }
            let used: u64 = held.iter().map(|range| pool.slice(range).size()).sum();
            peak = peak.max(used);
            prop_assert_eq!(pool.usage().used, used);
            prop_assert!(pool.usage().capacity <= peak * 6 + (128 << 10) && pool.usage().buffers <= 12);
        }
        held.into_iter().for_each(|range| pool.free(range));
        end_frames(&mut pool, gpu, 121);
        prop_assert_eq!(pool.usage().capacity, 0);
    }
}

#[test]
fn the_pool_holds_just_what_is_drawn_and_shrinks_after_a_peak() {
    let (mut game, mut random) = (logic(|_| {}), Random::seeded(3));
    let mut entities = Vec::new();
    for wanted in [10, 3000, 2000, 60_000, 59_000, 100] {
        while entities.len() != wanted {
            if entities.len() < wanted {
                entities.push(
                    game.spawn((tagged(1), Transform::from(random.point_in(Rect::new(0.0, 0.0, 2000.0, 700.0))))),
                );
            } else {
                game.world().despawn(entities.swap_remove(random.range(0..entities.len())));
            }
        }
        let stats = game.step(1).stats();
        assert_eq!((stats.pool.used, stats.drawn + stats.culled), (stats.drawn as u64 * 32, wanted));
    }
    let after_peak = game.stats().pool;
    let settled = game.step(130).stats().pool;
    assert!(after_peak.capacity > 1 << 20);
    assert_eq!((settled.capacity, settled.buffers_created), (64 << 10, after_peak.buffers_created));
}
