//! Sharing a system's work between cores.

use std::{
    collections::VecDeque,
    sync::{LazyLock, Mutex},
};

use bevy_tasks::{TaskPool, TaskPoolBuilder, available_parallelism};

/// Each thread should get at least this much work, in nanoseconds. Less is lost in waking it and in moving data to it.
const WORTH_SHARING: usize = 100_000;

/// How many sprite-sized items make one job: few enough to balance the load, and to stay in the cache.
pub const JOB_SIZE: usize = 2048;

/// With the thread that calls, there is one for each core.
static HELPERS: LazyLock<TaskPool> = LazyLock::new(|| {
    TaskPoolBuilder::new().num_threads(available_parallelism() - 1).thread_name("kineo".into()).build()
});

/// Calls `work` on each of `jobs`: on several cores if they take enough `nanos` between them, at a rough guess.
///
/// Jobs run in no fixed order, so give each its own place to write.
pub fn for_each<J: Send>(nanos: usize, jobs: impl Iterator<Item = J>, work: impl Fn(J) + Sync) {
    let wanted = nanos / WORTH_SHARING;
    if wanted < 2 || HELPERS.thread_num() == 0 {
        return jobs.for_each(work);
    }
    let jobs = Mutex::new(VecDeque::from_iter(jobs));
    let drain = |take: fn(&mut VecDeque<J>) -> Option<J>| {
        std::iter::from_fn(|| take(&mut *jobs.lock().ok()?)).for_each(&work);
    };
    // This thread starts from the front and the helpers from the back. It then meets the same data in each stage and
    // each frame, which stays in its cache.
    HELPERS.scope(|scope| {
        for _ in 0..HELPERS.thread_num().min(wanted - 1) {
            scope.spawn(async { drain(VecDeque::pop_back) });
        }
        drain(VecDeque::pop_front);
    });
}
