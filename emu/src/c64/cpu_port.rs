//! The 6510's own port at addresses 0 and 1: memory banking and the tape lines.

use serde::{Deserialize, Serialize};

pub const DIRECTION: u16 = 0;

const BANKING: u8 = 0x07;
const TAPE_SENSE: u8 = 0x10;
const TAPE_MOTOR_OFF: u8 = 0x20;
const PULLED_UP: u8 = BANKING | TAPE_SENSE;
/// The tape's write line keeps its level when it is made an input.
const HOLDING: u8 = 0x08;
/// Bits 6 and 7 have no pins. As inputs they hold their charge for a while.
const UNCONNECTED: [u8; 2] = [0x40, 0x80];
const CHARGE_CYCLES: u64 = 350_000;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct CpuPort {
    direction: u8,
    data: u8,
    /// The level that each bit had when it was last an output.
    driven: u8,
    drained_at: [u64; 2],
    pub tape_button_down: bool,
}

impl CpuPort {
    /// The levels of the pins.
    pub fn pins(&self) -> u8 {
        let pulled_up = if self.tape_button_down {
            BANKING
        } else {
            PULLED_UP
        };
        self.data & self.direction | (pulled_up | self.driven & HOLDING) & !self.direction
    }

    pub fn runs_tape_motor(&self) -> bool {
        self.direction & !self.data & TAPE_MOTOR_OFF != 0
    }

    /// LORAM, HIRAM and CHAREN.
    pub fn banking(&self) -> u8 {
        self.pins() & BANKING
    }

    pub fn read(&self, address: u16, cycle: u64) -> u8 {
        if address == DIRECTION {
            return self.direction;
        }
        let charged = UNCONNECTED
            .into_iter()
            .zip(self.drained_at)
            .filter(|&(_, drained)| cycle < drained);
        charged.fold(self.pins(), |value, (bit, _)| value | self.driven & bit)
    }

    pub fn write(&mut self, address: u16, value: u8, cycle: u64) {
        for (bit, drained) in UNCONNECTED.into_iter().zip(&mut self.drained_at) {
            if self.direction & bit != 0 {
                *drained = cycle + CHARGE_CYCLES;
            }
        }
        if address == DIRECTION {
            self.direction = value;
        } else {
            self.data = value;
        }
        self.driven = self.driven & !self.direction | self.data & self.direction;
    }
}
