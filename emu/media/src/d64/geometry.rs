//! Where a 1541 puts its sectors.

use std::fmt;

pub const BLOCK_SIZE: usize = 256;
pub const STANDARD_TRACKS: u8 = 35;
pub const MAX_TRACKS: u8 = 42;

/// A sector's address. Tracks count from 1, sectors from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Block {
    pub track: u8,
    pub sector: u8,
}

/// The recording density: 3 on the long outer tracks, 0 on the innermost.
pub fn speed_zone(track: u8) -> u8 {
    match track {
        ..=17 => 3,
        18..=24 => 2,
        25..=30 => 1,
        31.. => 0,
    }
}

pub fn sectors_on(track: u8) -> u8 {
    [17, 18, 19, 21][usize::from(speed_zone(track))]
}

/// How many blocks the first `tracks` tracks hold.
pub fn blocks_on(tracks: u8) -> usize {
    (1..=tracks)
        .map(|track| usize::from(sectors_on(track)))
        .sum()
}

impl Block {
    /// The disk's name and its map of free blocks.
    pub const BAM: Self = Self {
        track: 18,
        sector: 0,
    };
    pub const DIRECTORY: Self = Self {
        track: 18,
        sector: 1,
    };

    /// Its place among all blocks, if a disk can have it.
    pub(super) fn index(self) -> Option<usize> {
        let exists = (1..=MAX_TRACKS).contains(&self.track) && self.sector < sectors_on(self.track);
        exists.then(|| blocks_on(self.track - 1) + usize::from(self.sector))
    }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "track {}, sector {}", self.track, self.sector)
    }
}
