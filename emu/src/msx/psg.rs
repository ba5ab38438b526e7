//! The AY-3-8910: three square waves, noise and an envelope.

use super::CLOCK_HZ;
use crate::audio::Resampler;
use serde::{Deserialize, Serialize};

/// CPU cycles to a step of the tone counters. Noise and envelope step half as often.
const CYCLES_PER_TICK: u32 = 16;
/// Two ticks are averaged into each value for the resampler.
const CYCLES_PER_VALUE: u32 = 2 * CYCLES_PER_TICK;

const NOISE_PERIOD: usize = 6;
const MIXER: usize = 7;
const VOLUMES: usize = 8;
const ENVELOPE_PERIOD: usize = 11;
const ENVELOPE_SHAPE: usize = 13;
const PORT_A: usize = 14;
const PORT_B: usize = 15;
/// The bits that each register has.
const WIDTHS: [u8; 16] = [
    0xff, 0x0f, 0xff, 0x0f, 0xff, 0x0f, 0x1f, 0xff, 0x1f, 0x1f, 0x1f, 0xff, 0xff, 0x0f, 0xff, 0xff,
];
const USES_ENVELOPE: u8 = 0x10;
/// Bits of the envelope's shape.
const HOLD: u8 = 0x01;
const ALTERNATE: u8 = 0x02;
const ATTACK: u8 = 0x04;
const CONTINUE: u8 = 0x08;

/// A channel's output at each volume: 3 dB a step, and silence at 0.
const LEVELS: [f32; 16] = {
    let mut levels = [0.0; 16];
    let (mut volume, mut level) = (15, 0.25);
    while volume > 0 {
        levels[volume] = level;
        level *= std::f32::consts::FRAC_1_SQRT_2;
        volume -= 1;
    }
    levels
};
const CLICK_LEVEL: f32 = 0.125;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Divider(u16);

impl Divider {
    /// Whether a period has ended. A period of 0 acts as 1.
    fn tick(&mut self, period: u16) -> bool {
        let ended = self.0 + 1 >= period;
        self.0 = if ended { 0 } else { self.0 + 1 };
        ended
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Envelope {
    divider: Divider,
    /// Counts through two ramps of sixteen steps.
    step: u8,
}

impl Envelope {
    fn tick(&mut self, period: u16, shape: u8) {
        if self.divider.tick(period) {
            let repeats = shape & (CONTINUE | HOLD) == CONTINUE;
            self.step = if repeats {
                (self.step + 1) % 32
            } else {
                (self.step + 1).min(16)
            };
        }
    }

    fn volume(self, shape: u8) -> u8 {
        let second_ramp = self.step >= 16;
        let rising = (shape & ATTACK != 0) != (second_ramp && shape & ALTERNATE != 0);
        let progress = if second_ramp && shape & HOLD != 0 {
            15
        } else {
            self.step % 16
        };
        match (second_ramp && shape & CONTINUE == 0, rising) {
            (true, _) => 0,
            (false, true) => progress,
            (false, false) => 15 - progress,
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Psg {
    registers: [u8; 16],
    selected: usize,
    tones: [Divider; 3],
    /// A bit for each channel whose square wave is high.
    tones_high: u8,
    noise: Divider,
    /// A 17-bit shift register.
    noise_bits: u32,
    envelope: Envelope,
    /// The keyboard's click, which the MSX mixes into the same output.
    click: bool,
    /// The CPU cycle up to which sound has been made.
    clock: u64,
    resampler: Resampler,
}

impl Psg {
    pub fn new(sample_rate: u32) -> Self {
        Self {
            registers: [0; 16],
            selected: 0,
            tones: Default::default(),
            tones_high: 0,
            noise: Divider::default(),
            noise_bits: 1,
            envelope: Envelope::default(),
            click: false,
            clock: 0,
            resampler: Resampler::new(CLOCK_HZ, CYCLES_PER_VALUE, sample_rate),
        }
    }

    pub fn select(&mut self, register: u8) {
        self.selected = usize::from(register & 15);
    }

    /// `port_a` gives the input pins for what port B puts out.
    pub fn read(&self, port_a: impl FnOnce(u8) -> u8) -> u8 {
        match self.selected {
            PORT_A => port_a(self.registers[PORT_B]),
            register => self.registers[register],
        }
    }

    pub fn write(&mut self, clock: u64, value: u8) {
        self.run_to(clock);
        self.registers[self.selected] = value & WIDTHS[self.selected];
        if self.selected == ENVELOPE_SHAPE {
            self.envelope = Envelope::default();
        }
    }

    pub fn set_click(&mut self, clock: u64, high: bool) {
        if high != self.click {
            self.run_to(clock);
            self.click = high;
        }
    }

    pub fn take_samples(&mut self, clock: u64) -> Vec<i16> {
        self.run_to(clock);
        self.resampler.take_samples()
    }

    fn run_to(&mut self, clock: u64) {
        let values = clock.saturating_sub(self.clock) / u64::from(CYCLES_PER_VALUE);
        self.clock += values * u64::from(CYCLES_PER_VALUE);
        let registers = self.registers;
        let word = |low: usize| u16::from_le_bytes([registers[low], registers[low + 1]]);
        let periods = [word(0), word(2), word(4)];
        let (mixer, shape) = (registers[MIXER], registers[ENVELOPE_SHAPE]);
        let enveloped = registers[VOLUMES..][..3]
            .iter()
            .any(|volume| volume & USES_ENVELOPE != 0);
        let mut mixes = self.mixes();
        for _ in 0..values {
            if self.noise.tick(registers[NOISE_PERIOD].into()) {
                let feedback = (self.noise_bits ^ self.noise_bits >> 3) & 1;
                self.noise_bits = self.noise_bits >> 1 | feedback << 16;
            }
            let step = self.envelope.step;
            self.envelope.tick(word(ENVELOPE_PERIOD), shape);
            if enveloped && self.envelope.step != step {
                mixes = self.mixes();
            }
            // A source that the mixer turns off counts as high.
            let noise_open = mixer >> 3 | ((self.noise_bits & 1) as u8 * 7);
            let [first, second] =
                [(); 2].map(|()| (self.tick_tones(periods) | mixer) & noise_open & 7);
            self.resampler
                .push((mixes[usize::from(first)] + mixes[usize::from(second)]) / 2.0);
        }
    }

    fn tick_tones(&mut self, periods: [u16; 3]) -> u8 {
        for (channel, (divider, period)) in self.tones.iter_mut().zip(periods).enumerate() {
            self.tones_high ^= u8::from(divider.tick(period)) << channel;
        }
        self.tones_high
    }

    /// The output for each set of channels that are high.
    fn mixes(&self) -> [f32; 8] {
        let [a, b, c] = [0, 1, 2].map(|channel| match self.registers[VOLUMES + channel] {
            volume if volume & USES_ENVELOPE == 0 => LEVELS[usize::from(volume & 15)],
            _ => LEVELS[usize::from(self.envelope.volume(self.registers[ENVELOPE_SHAPE]))],
        });
        let click = if self.click { CLICK_LEVEL } else { 0.0 };
        [0.0, a, b, a + b, c, a + c, b + c, a + b + c].map(|level| level + click)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each ramp's first and last volume, for three ramps.
    fn outline(shape: u8) -> [(u8, u8); 3] {
        let mut envelope = Envelope::default();
        [(); 3].map(|()| {
            let ramp = [(); 16].map(|()| {
                let volume = envelope.volume(shape);
                envelope.tick(1, shape);
                volume
            });
            (ramp[0], ramp[15])
        })
    }

    #[test]
    fn envelopes_have_the_shapes_of_the_data_sheet() {
        let (down, up, low, high) = ((15, 0), (0, 15), (0, 0), (15, 15));
        let continuing = [
            [down, down, down],
            [down, low, low],
            [down, up, down],
            [down, high, high],
            [up, up, up],
            [up, high, high],
            [up, down, up],
            [up, low, low],
        ];
        for shape in 0..8 {
            assert_eq!(
                outline(shape),
                [if shape < 4 { down } else { up }, low, low]
            );
            assert_eq!(outline(shape + 8), continuing[usize::from(shape)]);
        }
    }
}
