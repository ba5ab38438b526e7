//! One song played by itself on the emulated SID, for an author who is choosing it.

use shmupkit_emu::c64::sid::Sid;
use shmupkit_emu::c64::{SidModel, VideoStandard};
use shmupkit_game::Tune;

use super::bench::{Bench, Event, LONGEST_INIT, LONGEST_PLAY, SID};

const STANDARD: VideoStandard = VideoStandard::Pal;
const VOLUME: u8 = 0x18;

pub struct Jukebox {
    bench: Bench,
    sid: Sid,
    cycle: u64,
    /// The routine to call next, with its value for A and its limit.
    next: (u16, u8, u32),
    next_call_at: u64,
    play: u16,
    period: u64,
}

impl Jukebox {
    /// `song` counts from 1.
    pub fn new(tune: &Tune, song: u8, sample_rate: u32) -> Self {
        let mut sid = Sid::new(SidModel::default(), STANDARD.clock_hz(), sample_rate);
        sid.write(0, VOLUME, 15);
        let frame = u64::from(STANDARD.cycles_per_frame());
        Self {
            bench: Bench::new(tune.load, &tune.data),
            sid,
            cycle: 0,
            next: (tune.init, song.saturating_sub(1), LONGEST_INIT),
            next_call_at: 0,
            play: tune.play,
            period: frame * u64::from(Tune::RATES[0]) / u64::from(tune.rate),
        }
    }

    /// The samples of the next fiftieth of a second, or `None` if the player has crashed.
    pub fn next_frame(&mut self) -> Option<Vec<i16>> {
        self.cycle += u64::from(STANDARD.cycles_per_frame());
        while self.next_call_at < self.cycle {
            let (routine, a, limit) =
                std::mem::replace(&mut self.next, (self.play, 0, LONGEST_PLAY));
            let (sid, start) = (&mut self.sid, self.next_call_at);
            let hear = |event: Event| {
                if let Some((address, value)) = event.write.filter(|(at, _)| SID.contains(at)) {
                    sid.write(
                        start + u64::from(event.cycles),
                        (address - SID.start()) as u8,
                        value,
                    );
                }
                Ok(())
            };
            self.bench.call(routine, a, limit, hear).ok()?;
            self.next_call_at += self.period;
        }
        self.sid.run_to(self.cycle);
        Some(self.sid.take_samples())
    }
}
