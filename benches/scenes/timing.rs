//! Timing frames, for all the benchmarks.

use std::time::Instant;

const WARM_UP: usize = 10;

/// The milliseconds that each of `frames` calls takes after a warm-up, from least to most.
pub fn time(frames: usize, mut frame: impl FnMut()) -> Vec<f64> {
    let mut timed = || {
        let start = Instant::now();
        frame();
        start.elapsed().as_secs_f64() * 1e3
    };
    let mut times: Vec<_> = (0..WARM_UP + frames).map(|_| timed()).collect::<Vec<_>>().split_off(WARM_UP);
    times.sort_by(f64::total_cmp);
    times
}

pub fn mean(times: &[f64]) -> f64 {
    times.iter().sum::<f64>() / times.len() as f64
}

/// The 99th percentile of sorted times.
pub fn worst(times: &[f64]) -> f64 {
    times[times.len() * 99 / 100]
}
