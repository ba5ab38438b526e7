//! A CIA's interrupt control register, where the old and the new chip differ by a cycle.

use super::CiaModel;
use crate::c64::interrupt_line::InterruptLine;
use serde::{Deserialize, Serialize};

pub const TIMER_A: u8 = 0x01;
pub const TIMER_B: u8 = 0x02;
pub const ALARM: u8 = 0x04;
pub const SERIAL: u8 = 0x08;
pub const FLAG: u8 = 0x10;
const SOURCES: u8 = 0x1f;
const REQUEST: u8 = 0x80;
const SET_MASK_BITS: u8 = 0x80;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Interrupts {
    pub model: CiaModel,
    flags: u8,
    pub mask: u8,
    /// The line falls in the next cycle.
    raising: bool,
    /// Bit 0: the register was read in this cycle. Bit 1: in the one before.
    reads: u8,
    /// What a read has cleared, but a read in the very next cycle still sees.
    fading: u8,
    pub line: InterruptLine,
}

impl Interrupts {
    pub fn new(model: CiaModel) -> Self {
        Self {
            model,
            ..Self::default()
        }
    }

    /// Runs one cycle, in which `sources` fire.
    pub fn tick(&mut self, cycle: u64, sources: u8) {
        self.reads = self.reads << 1 & 0b110;
        let just_read = self.reads & 0b10 != 0;
        if !just_read {
            self.fading = 0;
        }
        if std::mem::take(&mut self.raising) {
            self.raise(cycle);
        }
        self.flags |= sources;
        if self.is_due() {
            if self.model == CiaModel::New && !just_read {
                self.raise(cycle);
            } else {
                self.raising = true;
            }
        }
        // The old chip loses timer B's flag, though not its interrupt, to a read one cycle before.
        if self.model != CiaModel::New && just_read {
            self.flags &= !(sources & TIMER_B);
        }
    }

    pub fn is_quiet(&self) -> bool {
        !self.raising && self.reads == 0 && !self.is_due()
    }

    fn is_due(&self) -> bool {
        self.flags & self.mask != 0 && !self.line.is_pulled()
    }

    fn raise(&mut self, cycle: u64) {
        self.flags |= REQUEST;
        self.line.pull(cycle);
    }

    pub fn peek(&self) -> u8 {
        let early_request = self.model == CiaModel::New && self.raising;
        self.flags | self.fading | if early_request { REQUEST } else { 0 }
    }

    pub fn acknowledge(&mut self, next_cycle: u64) {
        self.fading = match self.model {
            CiaModel::New => self.peek(),
            _ if self.raising => REQUEST,
            _ => self.flags & REQUEST,
        };
        self.flags = 0;
        self.raising = false;
        self.reads |= 1;
        self.line.release(next_cycle);
    }

    pub fn write_mask(&mut self, value: u8) {
        if value & SET_MASK_BITS != 0 {
            self.mask |= value & SOURCES;
        } else {
            self.mask &= !value;
            // Just after a read, the request has not yet latched and the mask can still stop it.
            self.raising &= self.reads & 0b100 == 0 || self.is_due();
        }
    }
}
