//! The 8255, whose three ports choose the slots, read the keyboard, and choose its row and click.

use serde::{Deserialize, Serialize};

/// The keys' names in an input script, in the order of the international matrix: eight to a row, from bit 0 up.
#[rustfmt::skip]
pub const KEY_NAMES: [&str; 72] = [
    "0", "1", "2", "3", "4", "5", "6", "7",
    "8", "9", "-", "=", "\\", "[", "]", ";",
    "'", "`", ",", ".", "/", "accent", "a", "b",
    "c", "d", "e", "f", "g", "h", "i", "j",
    "k", "l", "m", "n", "o", "p", "q", "r",
    "s", "t", "u", "v", "w", "x", "y", "z",
    "shift", "control", "graph", "caps", "code", "f1", "f2", "f3",
    "f4", "f5", "escape", "tab", "stop", "backspace", "select", "return",
    "space", "home", "insert", "delete", "left", "up", "down", "right",
];

const CLICK: u8 = 0x80;
const SETS_MODE: u8 = 0x80;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Ppi {
    /// Port A: two bits for each 16 KiB page.
    pub slots: u8,
    /// Port C: the keyboard row, the cassette's motor and output, the caps lamp and the click.
    pub outputs: u8,
    held: [u8; 16],
}

impl Ppi {
    /// `key` is a place in [`KEY_NAMES`].
    pub fn press(&mut self, key: usize) {
        self.held[key / 8] |= 1 << (key % 8);
    }

    pub fn release_keys(&mut self) {
        self.held = [0; 16];
    }

    /// Port B.
    pub fn keyboard_row(&self) -> u8 {
        !self.held[usize::from(self.outputs & 15)]
    }

    pub fn click(&self) -> bool {
        self.outputs & CLICK != 0
    }

    /// Sets or clears one bit of port C. An MSX works in only one of the 8255's modes, so the others are left out.
    pub fn write_control(&mut self, value: u8) {
        if value & SETS_MODE == 0 {
            let bit = value >> 1 & 7;
            self.outputs = self.outputs & !(1 << bit) | (value & 1) << bit;
        }
    }
}
