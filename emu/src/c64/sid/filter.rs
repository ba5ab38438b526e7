//! The two-pole state-variable filter.

use std::f32::consts::PI;

use serde::{Deserialize, Serialize};

use super::SidModel;

/// Keeps the integrators from decaying into denormal numbers, which are slow.
const BIAS: f32 = 1e-10;
/// The filter stays stable at any resonance up to this gain per step.
const HIGHEST_GAIN: f32 = 0.9;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Filter {
    model: SidModel,
    steps_per_second: f32,
    /// The 11-bit register value.
    cutoff: u16,
    /// Each integrator's gain per step.
    gain: f32,
    /// 1/Q.
    damping: f32,
    band: f32,
    low: f32,
}

impl Filter {
    pub fn new(model: SidModel, steps_per_second: f32) -> Self {
        let mut filter = Self {
            model,
            steps_per_second,
            cutoff: 0,
            gain: 0.0,
            damping: 0.0,
            band: 0.0,
            low: 0.0,
        };
        filter.set_cutoff(0);
        filter.set_resonance(0);
        filter
    }

    pub fn set_cutoff_low(&mut self, value: u8) {
        self.set_cutoff(self.cutoff & !7 | u16::from(value & 7));
    }

    pub fn set_cutoff_high(&mut self, value: u8) {
        self.set_cutoff(self.cutoff & 7 | u16::from(value) << 3);
    }

    /// `resonance` is 0 to 15.
    pub fn set_resonance(&mut self, resonance: u8) {
        let resonance = f32::from(resonance);
        self.damping = match self.model {
            SidModel::Mos6581 => 1.0 / (0.707 + resonance / 20.0),
            SidModel::Mos8580 => ((4.0 - resonance) / 8.0).exp2(),
        };
    }

    /// Takes one step, and returns the low-pass, band-pass and high-pass outputs.
    #[inline]
    pub fn step(&mut self, input: f32) -> [f32; 3] {
        self.low += self.gain * self.band;
        let high = input + BIAS - self.damping * self.band - self.low;
        self.band += self.gain * high;
        [self.low, self.band, high]
    }

    fn set_cutoff(&mut self, cutoff: u16) {
        self.cutoff = cutoff;
        let setting = f32::from(cutoff) / 2047.0;
        let hertz = match self.model {
            // Its resistors are transistors, which give an S-curve that differs from chip to chip.
            SidModel::Mos6581 => {
                330.0 + 16_000.0 * (1.0 - 1.0 / (1.0 + (setting / 0.56).powf(2.3)))
            }
            SidModel::Mos8580 => 30.0 + 12_500.0 * setting,
        };
        self.gain = (2.0 * (PI * hertz / self.steps_per_second).sin()).min(HIGHEST_GAIN);
    }
}
