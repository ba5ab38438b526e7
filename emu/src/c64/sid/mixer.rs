//! Routes the voices through or past the filter, and applies the volume.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

use super::filter::Filter;
use super::{STEP, SidModel};

/// The output level of one full waveform at each step of volume; leaves room for three and resonance.
const LEVEL_PER_VOLUME: f32 = 0.3 / 15.0;
/// The corner of the low-pass filter between the chip and the C64's audio socket.
const SOCKET_HZ: f32 = 16_000.0;
/// The mode bit that cuts voice 3 off, unless it goes through the filter.
const VOICE_3_OFF: u8 = 0x80;
/// Keeps the socket's filter from decaying into denormal numbers, which are slow.
const BIAS: f32 = 1e-12;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mixer {
    pub filter: Filter,
    routing: u8,
    mode: u8,
    /// 1 or 0 for each voice into the filter, each voice past it, and each of its outputs.
    filtered: [f32; 3],
    direct: [f32; 3],
    outputs: [f32; 3],
    /// The level at the mixer with no voice sounding. The volume scales it too, which plays samples.
    offset: f32,
    volume: f32,
    /// The mean volume over the current step, so that a write counts from its own cycle.
    step_volume: f32,
    socket_gain: f32,
    socket: f32,
}

impl Mixer {
    pub fn new(model: SidModel, steps_per_second: f32) -> Self {
        Self {
            filter: Filter::new(model, steps_per_second),
            routing: 0,
            mode: 0,
            filtered: [0.0; 3],
            direct: [1.0; 3],
            outputs: [0.0; 3],
            offset: match model {
                SidModel::Mos6581 => 1.0,
                SidModel::Mos8580 => 0.08,
            },
            volume: 0.0,
            step_volume: 0.0,
            socket_gain: 1.0 - (-TAU * SOCKET_HZ / steps_per_second).exp(),
            socket: 0.0,
        }
    }

    pub fn set_resonance_and_routing(&mut self, value: u8) {
        self.filter.set_resonance(value >> 4);
        self.routing = value;
        self.connect();
    }

    /// The write comes `step_phase` cycles into the current step.
    pub fn set_mode_and_volume(&mut self, value: u8, step_phase: u32) {
        let volume = f32::from(value & 15) * LEVEL_PER_VOLUME;
        self.step_volume += (volume - self.volume) * (STEP - step_phase) as f32 / STEP as f32;
        self.volume = volume;
        self.mode = value;
        self.connect();
    }

    /// Takes one step, and returns the signal at the audio socket.
    #[inline]
    pub fn mix(&mut self, voices: [f32; 3]) -> f32 {
        let filter_outputs = self.filter.step(dot(voices, self.filtered));
        // The filter inverts.
        let sum = self.offset + dot(voices, self.direct) - dot(filter_outputs, self.outputs);
        let volume = std::mem::replace(&mut self.step_volume, self.volume);
        self.socket += (sum * volume + BIAS - self.socket) * self.socket_gain;
        self.socket
    }

    fn connect(&mut self) {
        let switches = |bits: u8| [0, 1, 2].map(|bit| f32::from(bits >> bit & 1));
        self.filtered = switches(self.routing);
        self.direct = switches(!self.routing);
        self.outputs = switches(self.mode >> 4);
        if self.mode & VOICE_3_OFF != 0 {
            self.direct[2] = 0.0;
        }
    }
}

#[inline]
fn dot(a: [f32; 3], b: [f32; 3]) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}
