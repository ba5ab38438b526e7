//! The light pen input, which shares a pin with joystick 1's button and the keyboard.

use super::timing::Cycle;
use super::{Vic, VicModel, interrupts};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct LightPen {
    pub x: u8,
    pub y: u8,
    low: bool,
    fell: bool,
    /// The position is latched once a frame.
    spent: bool,
}

impl LightPen {
    pub fn is_triggering(&self) -> bool {
        self.fell
    }
}

impl Vic {
    pub fn set_light_pen(&mut self, low: bool) {
        self.light_pen.fell |= low && !self.light_pen.low;
        self.light_pen.low = low;
    }

    pub(super) fn sense_light_pen(&mut self, cycle: Cycle) {
        if !std::mem::take(&mut self.light_pen.fell)
            || std::mem::replace(&mut self.light_pen.spent, true)
        {
            return;
        }
        if self.raster == self.standard.lines() - 1 && cycle > 1 {
            return;
        }
        let delay = if self.model == VicModel::Old { 2 } else { 1 };
        self.latch_light_pen(self.standard.x_of(8 * cycle) / 2 + delay);
    }

    /// An input that is still low triggers again as the frame starts.
    pub(super) fn rearm_light_pen(&mut self) {
        self.light_pen.spent = self.light_pen.low;
        if self.light_pen.low {
            self.latch_light_pen(if self.standard.last_cycle() == 65 {
                0xd5
            } else {
                0xd1
            });
        }
    }

    fn latch_light_pen(&mut self, x: usize) {
        self.light_pen.x = x as u8;
        self.light_pen.y = self.raster as u8;
        self.interrupts.raise(interrupts::LIGHT_PEN, self.clock);
    }
}
