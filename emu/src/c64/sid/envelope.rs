//! One voice's envelope generator.
//!
//! A 15-bit rate counter ticks when it equals the selected rate's period, so lowering the period
//! below the count makes it go all the way round (the "ADSR bug"). Each tick moves the level one
//! step in attack; otherwise a second counter divides the ticks to make the fall exponential.

use serde::{Deserialize, Serialize};

/// Cycles between ticks for each rate.
const PERIODS: [u32; 16] = [
    9, 32, 63, 95, 149, 220, 267, 313, 392, 977, 1954, 3126, 3907, 11720, 19532, 31251,
];
/// The rate counter is a shift register, which has one state fewer than a binary counter.
const COUNTER_STATES: u32 = 0x7fff;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Stage {
    Attack,
    Decay,
    Release,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Envelope {
    attack_decay: u8,
    sustain_release: u8,
    stage: Stage,
    level: u8,
    /// The level stays at zero once it gets there, until the gate opens.
    frozen: bool,
    period: u32,
    until_tick: u32,
    ticks: u8,
    ticks_per_step: u8,
}

impl Default for Envelope {
    fn default() -> Self {
        Self {
            attack_decay: 0,
            sustain_release: 0,
            stage: Stage::Release,
            level: 0,
            frozen: true,
            period: PERIODS[0],
            until_tick: PERIODS[0],
            ticks: 0,
            ticks_per_step: 1,
        }
    }
}

impl Envelope {
    pub fn level(&self) -> u8 {
        self.level
    }

    pub fn set_gate(&mut self, open: bool) {
        match (self.stage, open) {
            (Stage::Release, true) => (self.stage, self.frozen) = (Stage::Attack, false),
            (_, false) => self.stage = Stage::Release,
            _ => {}
        }
        self.select_rate();
    }

    pub fn set_attack_decay(&mut self, value: u8) {
        self.attack_decay = value;
        self.select_rate();
    }

    pub fn set_sustain_release(&mut self, value: u8) {
        self.sustain_release = value;
        self.select_rate();
    }

    #[inline]
    pub fn advance(&mut self, mut cycles: u32) {
        while cycles >= self.until_tick {
            cycles -= self.until_tick;
            self.until_tick = self.period;
            self.tick();
        }
        self.until_tick -= cycles;
    }

    fn select_rate(&mut self) {
        let rate = match self.stage {
            Stage::Attack => self.attack_decay >> 4,
            Stage::Decay => self.attack_decay & 15,
            Stage::Release => self.sustain_release & 15,
        };
        let period = PERIODS[usize::from(rate)];
        let until = self.until_tick + COUNTER_STATES + period - self.period;
        self.until_tick = (until - 1) % COUNTER_STATES + 1;
        self.period = period;
    }

    fn tick(&mut self) {
        self.ticks = self.ticks.wrapping_add(1);
        if self.stage != Stage::Attack && self.ticks != self.ticks_per_step {
            return;
        }
        self.ticks = 0;
        let sustain = (self.sustain_release >> 4) * 0x11;
        if self.frozen || self.stage == Stage::Decay && self.level == sustain {
            return;
        }
        self.level = match self.stage {
            Stage::Attack => self.level.wrapping_add(1),
            _ => self.level.wrapping_sub(1),
        };
        self.frozen = self.level == 0;
        if self.stage == Stage::Attack && self.level == 0xff {
            self.stage = Stage::Decay;
            self.select_rate();
        }
        self.ticks_per_step = match self.level {
            0xff | 0x00 => 1,
            0x5d => 2,
            0x36 => 4,
            0x1a => 8,
            0x0e => 16,
            0x06 => 30,
            _ => self.ticks_per_step,
        };
    }
}
