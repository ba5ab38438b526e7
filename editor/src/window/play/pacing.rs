//! Keeps an emulated machine at its own frame rate by the wall clock.

use std::time::{Duration, Instant};

/// After a longer stall than this the lost time is dropped, so play does not rush to catch up.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(80);

/// Says when the next frame is due. The pace never depends on the sound device.
#[derive(Default)]
pub struct Pacer {
    next_frame: Option<Instant>,
}

impl Pacer {
    /// How long to wait before running the next frame.
    pub fn wait(&self, now: Instant) -> Duration {
        self.next_frame
            .map_or(Duration::ZERO, |due| due.saturating_duration_since(now))
    }

    /// Records that a frame lasting `period` has just been run.
    pub fn frame_run(&mut self, now: Instant, period: Duration) {
        let in_step = |due: &Instant| now.saturating_duration_since(*due) <= LONGEST_CATCH_UP;
        self.next_frame = Some(self.next_frame.filter(in_step).unwrap_or(now) + period);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PERIOD: Duration = Duration::from_millis(20);

    #[test]
    fn a_late_frame_is_made_up_and_a_stall_is_not() {
        let (start, mut pacer) = (Instant::now(), Pacer::default());
        pacer.frame_run(start, PERIOD);
        let late = start + Duration::from_millis(25);
        pacer.frame_run(late, PERIOD);
        assert_eq!(pacer.wait(late), Duration::from_millis(15));

        let stalled = start + Duration::from_secs(3);
        pacer.frame_run(stalled, PERIOD);
        assert_eq!(pacer.wait(stalled), PERIOD);
    }
}
