use std::time::{Duration, Instant};

use crate::app::STEP;

/// When the frame after one that was `due` should start, if it should wait at all.
///
/// A frame that was not `presented` has not waited for the monitor, so it waits here, and the loop does not spin.
pub(super) fn next_frame(due: Instant, now: Instant, frame_cap: Option<f32>, presented: bool) -> Instant {
    let capped = frame_cap.filter(|&fps| fps > 0.0).map(|fps| Duration::from_secs_f32(1.0 / fps.max(1.0)));
    let interval = capped.unwrap_or_default().max(if presented { Duration::ZERO } else { STEP });
    // Counting from when it was due keeps the mean rate exact, but a slow frame earns no burst of quick ones.
    (due + interval).max(now)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_keep_to_the_cap_and_sleep_when_hidden() {
        let (due, ms) = (Instant::now(), Duration::from_millis);
        assert_eq!(next_frame(due, due + ms(3), Some(8.0), true), due + ms(125));
        assert_eq!(next_frame(due, due + ms(200), Some(8.0), true), due + ms(200));
        assert_eq!(next_frame(due, due + ms(3), None, false), due + STEP);
        for uncapped in [None, Some(0.0), Some(f32::NAN), Some(f32::INFINITY)] {
            assert_eq!(next_frame(due, due + ms(3), uncapped, true), due + ms(3));
        }
    }
}
