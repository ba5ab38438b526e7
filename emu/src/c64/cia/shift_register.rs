//! A CIA's serial shift register as a sender, clocked by timer A. Nothing on a stock C64 sends to it.

use serde::{Deserialize, Serialize};

const EDGES_PER_BYTE: u8 = 16;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ShiftRegister {
    pub data: u8,
    waiting: bool,
    edges_left: u8,
    /// A delay line from the last bit to the interrupt.
    finishing: u8,
}

impl ShiftRegister {
    /// Runs one cycle and says whether a byte is done.
    pub fn tick(&mut self, clocked: bool) -> bool {
        self.finishing >>= 1;
        if clocked {
            if self.edges_left == 0 && std::mem::take(&mut self.waiting) {
                self.edges_left = EDGES_PER_BYTE;
            }
            self.edges_left = self.edges_left.saturating_sub(1);
            if self.edges_left == 1 {
                self.finishing |= 0b1_0000;
            }
        }
        self.finishing & 1 != 0
    }

    pub fn is_quiet(&self) -> bool {
        self.finishing == 0
    }

    /// The level of the CNT pin.
    pub fn clock_is_high(&self) -> bool {
        self.edges_left.is_multiple_of(2)
    }

    pub fn write(&mut self, value: u8, sending: bool) {
        self.data = value;
        self.waiting = sending;
    }

    pub fn change_direction(&mut self) {
        self.waiting = false;
        self.edges_left = 0;
    }
}
