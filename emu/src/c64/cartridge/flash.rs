//! The command decoder of an Am29F040 flash chip. Programming and erasing take no time.

use serde::{Deserialize, Serialize};
use std::ops::Range;

const SIZE: usize = 0x8_0000;
const SECTOR_SIZE: usize = 0x1_0000;
const MAKER_AND_DEVICE: [u8; 4] = [0x01, 0xa4, 0, 0];

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flash {
    #[default]
    Reading,
    /// The first, and then the second, of the two writes that come before a command.
    Unlocking {
        erasing: bool,
    },
    Unlocked {
        erasing: bool,
    },
    Programming,
    EraseArmed,
    Identifying,
}

pub enum Change {
    /// Programming can only clear bits.
    Program,
    Erase(Range<usize>),
}

impl Flash {
    /// What a read gives in place of the contents.
    pub fn identity(self, offset: usize) -> Option<u8> {
        (self == Self::Identifying).then(|| MAKER_AND_DEVICE[offset % 4])
    }

    pub fn write(&mut self, offset: usize, value: u8) -> Option<Change> {
        let sector = offset - offset % SECTOR_SIZE;
        let change;
        (*self, change) = match (*self, offset & 0x7ff, value) {
            (Self::Programming, ..) => (Self::Reading, Some(Change::Program)),
            (Self::Reading | Self::Identifying | Self::EraseArmed, 0x555, 0xaa) => (
                Self::Unlocking {
                    erasing: *self == Self::EraseArmed,
                },
                None,
            ),
            (Self::Unlocking { erasing }, 0x2aa, 0x55) => (Self::Unlocked { erasing }, None),
            (Self::Unlocked { erasing: false }, 0x555, 0xa0) => (Self::Programming, None),
            (Self::Unlocked { erasing: false }, 0x555, 0x90) => (Self::Identifying, None),
            (Self::Unlocked { erasing: false }, 0x555, 0x80) => (Self::EraseArmed, None),
            (Self::Unlocked { erasing: true }, 0x555, 0x10) => {
                (Self::Reading, Some(Change::Erase(0..SIZE)))
            }
            (Self::Unlocked { erasing: true }, _, 0x30) => (
                Self::Reading,
                Some(Change::Erase(sector..sector + SECTOR_SIZE)),
            ),
            _ => (Self::Reading, None),
        };
        change
    }
}
