//! One of a CIA's two interval timers.
//!
//! Starts, stops and loads pass through short delay lines before they reach the counter. In each line
//! bit 0 is the newest stage, and a cycle shifts it up.

use serde::{Deserialize, Serialize};

const START: u8 = 0x01;
const DRIVES_PORT: u8 = 0x02;
const TOGGLES: u8 = 0x04;
const ONE_SHOT: u8 = 0x08;
const FORCE_LOAD: u8 = 0x10;

const COUNT_ENTERING: u8 = 0b0011;
const COUNT_NEXT: u8 = 0b0100;
const COUNT_NOW: u8 = 0b1000;
const COUNT_ALL: u8 = 0b1111;
const LOAD_ENTERING: u8 = 0b001;
const LOAD_NOW: u8 = 0b010;
const LOAD_DONE: u8 = 0b100;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Timer {
    pub counter: u16,
    latch: u16,
    pub control: u8,
    counts_cycles: bool,
    count_line: u8,
    load_line: u8,
    was_one_shot: bool,
    toggle: bool,
    underflowed: bool,
}

impl Default for Timer {
    fn default() -> Self {
        Self {
            counter: 0xffff,
            latch: 0xffff,
            control: 0,
            counts_cycles: false,
            count_line: 0,
            load_line: 0,
            was_one_shot: false,
            toggle: false,
            underflowed: false,
        }
    }
}

impl Timer {
    /// Runs one cycle and says whether the timer underflowed.
    pub fn tick(&mut self) -> bool {
        if self.count_line & COUNT_NOW != 0 {
            self.counter = self.counter.wrapping_sub(1);
        }
        let one_shot = self.control & ONE_SHOT != 0;
        self.underflowed = self.counter == 0 && self.count_line & COUNT_NEXT != 0;
        if self.underflowed {
            self.toggle = !self.toggle;
            self.load_line |= LOAD_NOW;
            if one_shot || self.was_one_shot {
                self.control &= !START;
                self.counts_cycles = false;
                self.count_line = 0;
            }
        }
        if self.load_line & LOAD_NOW != 0 {
            self.counter = self.latch;
            self.count_line &= !COUNT_NEXT;
        }
        self.was_one_shot = one_shot;
        self.count_line = self.count_line << 1 & COUNT_ALL | u8::from(self.counts_cycles);
        self.load_line = self.load_line << 1 & (LOAD_NOW | LOAD_DONE);
        self.underflowed
    }

    /// How many cycles from now do nothing but count, if that.
    pub fn quiet_cycles(&self) -> u64 {
        if self.load_line != 0
            || self.underflowed
            || self.was_one_shot != (self.control & ONE_SHOT != 0)
        {
            return 0;
        }
        match (self.counts_cycles, self.count_line) {
            (true, COUNT_ALL) => self.counter.saturating_sub(1).into(),
            (false, 0) => u32::MAX.into(),
            _ => 0,
        }
    }

    /// Passes at most [`Timer::quiet_cycles`].
    pub fn skip(&mut self, cycles: u64) {
        if self.counts_cycles {
            self.counter -= cycles as u16;
        }
    }

    /// Counts one pulse from CNT or from the other timer. Call it before the cycle's tick.
    pub fn pulse(&mut self) {
        if self.control & START != 0 {
            self.count_line |= COUNT_NEXT >> 1;
        }
    }

    /// The level that the timer puts on its pin of port B, if it is set to.
    pub fn port_output(&self) -> Option<bool> {
        let level = if self.control & TOGGLES != 0 {
            self.toggle
        } else {
            self.underflowed
        };
        (self.control & DRIVES_PORT != 0).then_some(level)
    }

    pub fn write_low(&mut self, value: u8) {
        self.set_latch(self.latch & 0xff00 | u16::from(value));
    }

    pub fn write_high(&mut self, value: u8) {
        self.set_latch(self.latch & 0x00ff | u16::from(value) << 8);
        if self.control & START == 0 {
            self.load_line |= LOAD_ENTERING;
        }
    }

    /// A load in this very cycle lets the new value through to the counter.
    fn set_latch(&mut self, latch: u16) {
        self.latch = latch;
        if self.load_line & LOAD_DONE != 0 {
            self.counter = latch;
        }
    }

    /// `input_bits` are the bits of this timer's control register that choose an input other than the clock.
    pub fn write_control(&mut self, value: u8, input_bits: u8) {
        if value & !self.control & START != 0 {
            self.toggle = true;
        }
        if value & FORCE_LOAD != 0 {
            self.load_line |= LOAD_ENTERING;
        }
        self.control = value & !FORCE_LOAD;
        self.counts_cycles = value & (START | input_bits) == START;
        self.count_line &= !COUNT_ENTERING;
        if self.counts_cycles {
            self.count_line |= COUNT_ENTERING;
        }
    }
}
