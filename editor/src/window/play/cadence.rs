//! Spreads a machine's frames evenly over a display's refreshes.

/// A machine this close to the display's rate, or to a whole fraction of it, takes the display's pace.
/// That covers PAL on 50 Hz and NTSC on 60 Hz, and is a tenth of a semitone.
const LOCKING_RANGE: f64 = 0.006;
/// The window's clock may be out by this much of a refresh without one having been missed.
const JITTER: f64 = 0.75;
/// After a longer stall than this, in seconds, the lost time is dropped.
const LONGEST_CATCH_UP: f64 = 0.1;

/// What to do for one refresh.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beat {
    pub frames: u32,
    /// The newest frame's share of this refresh; the rest belongs to the frame before it.
    pub share: f32,
}

#[derive(Default)]
pub struct Cadence {
    /// Refreshes that have passed by the clock and are not yet played.
    owed: f64,
    /// How far into the newest frame play is.
    phase: f64,
}

impl Cadence {
    /// `elapsed` is in seconds since the last call, and the rates are in hertz.
    pub fn beat(&mut self, elapsed: f64, frame_rate: f64, refresh_rate: f64) -> Beat {
        self.owed += elapsed.min(LONGEST_CATCH_UP) * refresh_rate;
        let refreshes = match self.owed {
            owed if (owed - 1.0).abs() <= JITTER => 1.0,
            owed => owed.round().max(0.0),
        };
        self.owed -= refreshes;
        if (elapsed * refresh_rate).round() == 1.0 {
            // The display's stated rate is never quite its real one, and the error must not add up.
            self.owed *= 0.99;
        }
        let repeats = (refresh_rate / frame_rate).round();
        let is_locked = (repeats * frame_rate / refresh_rate - 1.0).abs() <= LOCKING_RANGE;
        let stride = if is_locked {
            1.0 / repeats
        } else {
            frame_rate / refresh_rate
        };
        self.phase += refreshes * stride;
        let frames = self.phase.floor();
        self.phase -= frames;
        let share = if is_locked {
            1.0
        } else {
            self.phase / stride.min(1.0)
        };
        Beat {
            frames: frames as u32,
            share: share.min(1.0) as f32,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAL: f64 = 50.125;
    const NTSC: f64 = 59.826;

    /// A minute on a display that is a thousandth slower than it says, by a clock that wavers by 3 ms.
    fn minute(frame_rate: f64, refresh_rate: f64) -> Vec<Beat> {
        let time = |refresh: u32| {
            f64::from(refresh) * 1.001 / refresh_rate + 0.0015 * (f64::from(refresh) * 2.4).sin()
        };
        let mut cadence = Cadence::default();
        let beat =
            |refresh| cadence.beat(time(refresh + 1) - time(refresh), frame_rate, refresh_rate);
        (0..60 * refresh_rate as u32).map(beat).collect()
    }

    #[test]
    fn a_matching_display_shows_every_frame_once_and_whole() {
        for (frame_rate, refresh_rate) in [(PAL, 50.0), (NTSC, 60.0)] {
            let whole = Beat {
                frames: 1,
                share: 1.0,
            };
            assert!(
                minute(frame_rate, refresh_rate)
                    .iter()
                    .all(|&beat| beat == whole)
            );
        }
        assert!(
            minute(NTSC, 120.0)
                .chunks(2)
                .all(|pair| pair[0].frames + pair[1].frames == 1)
        );
    }

    #[test]
    fn on_another_display_the_pace_is_true_and_no_refresh_stands_still() {
        for (frame_rate, refresh_rate) in [(PAL, 60.0), (NTSC, 50.0)] {
            let mut frames = 0;
            // Where something that moves one pixel a frame is seen.
            let places = Vec::from_iter(minute(frame_rate, refresh_rate).iter().map(|beat| {
                frames += beat.frames;
                f64::from(frames) + f64::from(beat.share)
            }));
            assert!((f64::from(frames) - 60.0 * frame_rate).abs() <= 1.0);
            let even = frame_rate / refresh_rate;
            assert!(
                places
                    .windows(2)
                    .all(|pair| (pair[1] - pair[0] - even).abs() < 0.2)
            );
        }
    }

    #[test]
    fn the_pace_is_true_when_the_window_is_slow_or_never_waits() {
        for elapsed in [0.001, 0.004, 0.045] {
            let mut cadence = Cadence::default();
            let beats = (0..(9.0 / elapsed) as u32).map(|_| cadence.beat(elapsed, PAL, 60.0));
            assert!(beats.map(|beat| beat.frames).sum::<u32>().abs_diff(451) <= 1);
        }
        assert_eq!(Cadence::default().beat(30.0, PAL, 50.0).frames, 5);
    }
}
