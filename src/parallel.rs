//! Sharing a system's work between cores.

use std::{
    collections::VecDeque,
    sync::{LazyLock, Mutex},
    time::Duration,
};

use bevy_platform::time::Instant;
use bevy_tasks::{TaskPool, TaskPoolBuilder, available_parallelism};

/// Each thread should get at least this much work. Less is lost in waking it and in moving data to it.
const WORTH_SHARING: Duration = Duration::from_micros(100);

/// How many sprite-sized items make one job: few enough to balance the load, and to stay in the cache.
pub const JOB_SIZE: usize = 2048;

/// With the thread that calls, there is one for each core.
static HELPERS: LazyLock<TaskPool> = LazyLock::new(|| {
    TaskPoolBuilder::new().num_threads(available_parallelism() - 1).thread_name("kineo".into()).build()
});

/// Calls `work` on each of `jobs`: on several cores, if the first ones take long enough for that to pay.
///
/// Jobs run in no fixed order, so give each its own place to write. Each should take some microseconds.
pub fn for_each<J: Send>(jobs: impl Iterator<Item = J>, work: impl Fn(J) + Sync) {
    let mut jobs = VecDeque::from_iter(jobs);
    let (start, mut done) = ((jobs.len() > 2).then(Instant::now), 0);
    while let Some(job) = jobs.pop_front() {
        work(job);
        done += 1;
        let left = start
            .map_or(0.0, |start| start.elapsed().div_duration_f32(WORTH_SHARING) * jobs.len() as f32 / done as f32);
        if let threads @ 2.. = (left as usize).min(jobs.len()) {
            return share(threads, jobs, &work);
        }
    }
}

/// Calls `work` on both at once. Each must be known to take over a tenth of a millisecond.
pub(crate) fn both<J: Send>(jobs: [J; 2], work: impl Fn(J) + Sync) {
    share(2, jobs.into(), &work);
}

fn share<J: Send>(threads: usize, jobs: VecDeque<J>, work: &(impl Fn(J) + Sync)) {
    let jobs = Mutex::new(jobs);
    // This thread goes on from the front and the helpers start from the back. It then meets the same data in each stage
    // and each frame, which stays in its cache.
    on_threads(threads, &|is_helper| {
        let take = if is_helper { VecDeque::pop_back } else { VecDeque::pop_front };
        std::iter::from_fn(|| take(&mut *jobs.lock().ok()?)).for_each(work);
    });
}

fn on_threads(threads: usize, drain: &(dyn Fn(bool) + Sync)) {
    HELPERS.scope(|scope| {
        (0..HELPERS.thread_num().min(threads - 1)).for_each(|_| scope.spawn(async { drain(true) }));
        drain(false);
    });
}
