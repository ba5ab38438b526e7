//! A CIA's time-of-day clock, which counts cycles of the mains in BCD.

use serde::{Deserialize, Serialize};

const TENTHS: usize = 0;
const HOURS: usize = 3;
const PM: u8 = 0x80;
const USED_BITS: Time = [0x0f, 0x7f, 0x7f, 0x9f];

/// Tenths, seconds, minutes and hours.
type Time = [u8; 4];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TimeOfDay {
    time: Time,
    alarm: Time,
    /// Reading the hours freezes what is read until the tenths are.
    frozen: Option<Time>,
    running: bool,
    divider: u8,
    matched: bool,
}

impl Default for TimeOfDay {
    fn default() -> Self {
        Self {
            time: [0, 0, 0, 1],
            alarm: [0; 4],
            frozen: None,
            running: false,
            divider: 0,
            matched: false,
        }
    }
}

impl TimeOfDay {
    /// Counts one cycle of the mains and says whether the alarm goes off.
    pub fn pulse(&mut self, fifty_hertz: bool) -> bool {
        if !self.running {
            return false;
        }
        if self.divider != if fifty_hertz { 4 } else { 5 } {
            self.divider = (self.divider + 1) % 6;
            return false;
        }
        self.divider = 0;
        self.count_tenth();
        self.alarm_begins()
    }

    /// A digit carries only from its proper last value; others wrap silently.
    fn count_tenth(&mut self) {
        for (register, shift, width, last) in [
            (0, 0, 15, 9),
            (1, 0, 15, 9),
            (1, 4, 7, 5),
            (2, 0, 15, 9),
            (2, 4, 7, 5),
        ] {
            let value = &mut self.time[register];
            let digit = *value >> shift & width;
            *value &= !(width << shift);
            if digit != last {
                *value |= ((digit + 1) & width) << shift;
                return;
            }
        }
        let (pm, hour) = (self.time[HOURS] & PM, self.time[HOURS] & !PM);
        self.time[HOURS] = match hour {
            0x09 => pm | 0x10,
            0x11 => (pm ^ PM) | 0x12,
            0x12 => pm | 0x01,
            _ => pm | hour & 0x10 | (hour + 1) & 15,
        };
    }

    fn alarm_begins(&mut self) -> bool {
        let matched_before = std::mem::replace(&mut self.matched, self.time == self.alarm);
        self.matched && !matched_before
    }

    pub fn peek(&self, register: usize) -> u8 {
        self.frozen.unwrap_or(self.time)[register]
    }

    pub fn note_read(&mut self, register: usize) {
        match register {
            TENTHS => self.frozen = None,
            HOURS => _ = self.frozen.get_or_insert(self.time),
            _ => {}
        }
    }

    /// Says whether the alarm goes off.
    pub fn write(&mut self, register: usize, value: u8, to_alarm: bool) -> bool {
        let mut value = value & USED_BITS[register];
        if to_alarm {
            self.alarm[register] = value;
            return self.alarm_begins();
        }
        if register == HOURS {
            self.running = false;
            // Arriving at 12 flips AM and PM, even by a write.
            if value & !PM == 0x12 {
                value ^= PM;
            }
        } else if register == TENTHS && !self.running {
            self.running = true;
            self.divider = 0;
        }
        self.time[register] = value;
        self.alarm_begins()
    }
}
