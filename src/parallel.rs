//! Sharing a system's work between cores.

use std::sync::Mutex;

use bevy_tasks::ComputeTaskPool;

/// Fewer sprite-sized items than this take less time than waking another thread does.
const WORTH_SHARING: usize = 8192;

/// How many sprite-sized items make one job: few enough to balance the load, and to stay in the cache.
pub const JOB_SIZE: usize = 2048;

/// Calls `work` on each of `jobs`: on all cores if they hold enough `items` between them, and otherwise on this one.
///
/// Jobs run in no fixed order, so give each its own place to write.
pub fn for_each<J>(items: usize, jobs: impl Iterator<Item = J> + Send, work: impl Fn(J) + Sync) {
    let Some(pool) = ComputeTaskPool::try_get().filter(|_| items >= WORTH_SHARING) else {
        return jobs.for_each(work);
    };
    let jobs = Mutex::new(jobs);
    let next = || jobs.lock().ok()?.next();
    let drain = || std::iter::from_fn(next).for_each(&work);
    pool.scope(|scope| {
        for _ in 1..pool.thread_num().min(items * 2 / WORTH_SHARING) {
            scope.spawn(async { drain() });
        }
        drain();
    });
}
