//! The noise generator: a 23-bit shift register, eight bits of which reach the waveform output.

use serde::{Deserialize, Serialize};

const LENGTH: u32 = 23;
const ALL_ONES: u32 = (1 << LENGTH) - 1;
/// The new bit is the last one XOR the one this many places in.
const FEEDBACK_TAP: u32 = 18;
/// The register bits behind output lines 4 to 11.
const TAPS: [u32; 8] = [0, 2, 5, 9, 11, 14, 18, 20];
const FIRST_LINE: u32 = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Noise {
    register: u32,
}

impl Default for Noise {
    /// Reset fills the register, and its end shifts once.
    fn default() -> Self {
        Self {
            register: ALL_ONES - 1,
        }
    }
}

impl Noise {
    #[inline]
    pub fn output(&self) -> u16 {
        let lines = (FIRST_LINE..).zip(TAPS);
        lines.fold(0, |output, (line, tap)| {
            output | ((self.register >> tap & 1) << line) as u16
        })
    }

    /// Whether write-back has cleared every bit, after which only the test bit brings noise back.
    pub fn is_locked(&self) -> bool {
        self.register == 0
    }

    #[inline]
    pub fn shift(&mut self, mut times: u32) {
        while times > 0 {
            let bits = times.min(FEEDBACK_TAP);
            let fed = self.register >> (LENGTH - bits) ^ self.register >> (FEEDBACK_TAP - bits);
            self.register = (self.register << bits | fed & ((1 << bits) - 1)) & ALL_ONES;
            times -= bits;
        }
    }

    /// The shift that ends a test, in which the test line stands in for the last bit.
    pub fn shift_after_test(&mut self) {
        self.register |= 1 << (LENGTH - 1);
        self.shift(1);
    }

    /// What a long test does: the cells, cut off from each other, drift high.
    pub fn fill(&mut self) {
        self.register = ALL_ONES;
    }

    /// Clears the bits whose output lines are low in `lines`.
    pub fn write_back(&mut self, lines: u16) {
        for (line, tap) in (FIRST_LINE..).zip(TAPS) {
            self.register &= !(u32::from(!lines >> line & 1) << tap);
        }
    }
}
