//! The VIC-II's interrupt latch and mask.

use crate::c64::interrupt_line::InterruptLine;
use serde::{Deserialize, Serialize};

pub const RASTER: u8 = 0x01;
pub const SPRITE_HIT_GRAPHICS: u8 = 0x02;
pub const SPRITE_HIT_SPRITE: u8 = 0x04;
pub const LIGHT_PEN: u8 = 0x08;
pub const COLLISIONS: u8 = SPRITE_HIT_GRAPHICS | SPRITE_HIT_SPRITE;
const SOURCES: u8 = 0x0f;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Interrupts {
    latch: u8,
    mask: u8,
    pub line: InterruptLine,
}

impl Interrupts {
    pub fn raise(&mut self, sources: u8, cycle: u64) {
        self.latch |= sources;
        self.drive_line(cycle);
    }

    pub fn acknowledge(&mut self, sources: u8, cycle: u64) {
        self.latch &= !sources;
        self.drive_line(cycle);
    }

    pub fn set_mask(&mut self, mask: u8, cycle: u64) {
        self.mask = mask & SOURCES;
        self.drive_line(cycle);
    }

    /// Whether one of `sources` would change what the CPU sees.
    pub fn awaits(&self, sources: u8) -> bool {
        self.mask & !self.latch & sources != 0
    }

    pub fn status(&self) -> u8 {
        self.latch | 0x70 | u8::from(self.line.is_pulled()) << 7
    }

    fn drive_line(&mut self, cycle: u64) {
        if self.latch & self.mask != 0 {
            self.line.pull(cycle);
        } else {
            self.line.release(cycle);
        }
    }
}
