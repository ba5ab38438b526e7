//! A CIA's serial shift register as a sender, clocked by timer A. Nothing on a stock C64 sends to it.

use super::CiaModel;
use serde::{Deserialize, Serialize};

const EDGES_PER_BYTE: u8 = 16;

/// Events on their way, a bit for each cycle to come.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Delayed(u8);

impl Delayed {
    fn after(&mut self, cycles: u8) {
        self.0 |= 1 << (cycles - 1);
    }

    fn tick(&mut self) -> bool {
        let due = self.0 & 1 != 0;
        self.0 >>= 1;
        due
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ShiftRegister {
    pub data: u8,
    written: Delayed,
    waiting: bool,
    edges_left: u8,
    just_clocked: bool,
    done: Delayed,
    /// The first half of a bit is under way. Cutting it short counts as the end of a byte.
    mid_bit: bool,
    bit_begins: Delayed,
    bit_ends: Delayed,
}

impl ShiftRegister {
    /// Runs one cycle and says whether a byte is done.
    pub fn tick(&mut self, underflow: bool, model: CiaModel) -> bool {
        self.mid_bit &= !self.bit_ends.tick();
        self.mid_bit |= self.bit_begins.tick();
        let done = self.done.tick();
        self.waiting |= self.written.tick();
        if self.loads() {
            self.waiting = false;
            self.edges_left += EDGES_PER_BYTE;
        }
        // Underflows in every cycle run together into one pulse.
        let clocked = underflow && self.edges_left != 0;
        if !std::mem::replace(&mut self.just_clocked, clocked) && clocked {
            self.edge(model);
        }
        done
    }

    /// The next byte moves in as soon as the last bit is out, an edge before its clock pulse ends.
    fn loads(&self) -> bool {
        self.waiting && self.edges_left <= 1
    }

    fn edge(&mut self, model: CiaModel) {
        self.edges_left -= 1;
        if self.clock_is_high() {
            return self.bit_ends.after(4);
        }
        let (last, bounces) = (self.edges_left == 1, model != CiaModel::Week4485);
        if last {
            self.done.after(4);
        } else {
            self.bit_begins.after(1);
        }
        if bounces {
            self.bit_ends.after(2);
        }
        self.bit_begins.after(if bounces || !last { 3 } else { 2 });
    }

    pub fn is_quiet(&self) -> bool {
        self.written.0 | self.done.0 | self.bit_begins.0 | self.bit_ends.0 == 0
            && !self.just_clocked
            && !self.loads()
    }

    /// The level of the CNT pin.
    pub fn clock_is_high(&self) -> bool {
        self.edges_left.is_multiple_of(2)
    }

    pub fn write(&mut self, value: u8, sending: bool) {
        self.data = value;
        if sending {
            self.written.after(2);
        }
    }

    /// Drops the byte under way, and says whether that raises the interrupt.
    pub fn set_direction(&mut self, sending: bool) -> bool {
        let mid_bit = self.mid_bit;
        *self = Self {
            data: self.data,
            mid_bit: mid_bit && !sending,
            ..Self::default()
        };
        mid_bit && sending
    }
}
