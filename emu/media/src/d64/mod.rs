//! D64: a 1541 disk as its sectors, in order.

mod gcr;
mod geometry;
mod read;
mod write;

use crate::Error;
use geometry::blocks_on;
pub use geometry::{BLOCK_SIZE, Block, MAX_TRACKS, STANDARD_TRACKS, sectors_on, speed_zone};
pub use read::{Contents, Damage, Directory, Entry, FileKind};

const PADDING: u8 = 0xa0;
const ENTRY_SIZE: usize = 32;
/// Offsets in a directory entry.
const ENTRY_KIND: usize = 2;
const ENTRY_START: usize = 3;
const ENTRY_NAME: usize = 5;
const ENTRY_BLOCKS: usize = 30;
/// Set in an entry's kind once the file has been closed.
const CLOSED: u8 = 0x80;
/// Offsets in the BAM block.
const BAM_NAME: usize = 0x90;
const BAM_ID: usize = 0xa2;
const BAM_START: [u8; 3] = [Block::DIRECTORY.track, Block::DIRECTORY.sector, b'A'];
/// The drive's job result for a sector that reads well.
pub const STATUS_OK: u8 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct D64 {
    tracks: u8,
    /// Fewer than the tracks hold if the image was cut short.
    blocks: Vec<[u8; BLOCK_SIZE]>,
    /// The drive's job result for each block; empty if the image has none.
    statuses: Vec<u8>,
}

/// The number of tracks, if `length` is that of a whole image with or without error bytes.
fn tracks_for(length: usize) -> Option<u8> {
    (STANDARD_TRACKS..=MAX_TRACKS).find(|&tracks| {
        [BLOCK_SIZE, BLOCK_SIZE + 1]
            .map(|size| size * blocks_on(tracks))
            .contains(&length)
    })
}

/// True for a file of a D64's size, and for a cut or padded one with a directory header in the right place.
pub fn is_d64(bytes: &[u8]) -> bool {
    let bam = bytes
        .get(blocks_on(Block::BAM.track - 1) * BLOCK_SIZE..)
        .unwrap_or_default();
    tracks_for(bytes.len()).is_some() || bam.starts_with(&BAM_START)
}

impl D64 {
    /// Damage is no error here: it shows when the directory or a file is read.
    pub fn parse(bytes: &[u8]) -> Result<Self, Error> {
        if !is_d64(bytes) {
            return Err(Error::WrongFormat("D64"));
        }
        let whole = tracks_for(bytes.len());
        let tracks = whole.unwrap_or(STANDARD_TRACKS);
        let (blocks, statuses) = bytes.split_at(bytes.len().min(blocks_on(tracks) * BLOCK_SIZE));
        let statuses = if whole.is_some() {
            statuses.to_vec()
        } else {
            Vec::new()
        };
        Ok(Self {
            tracks,
            blocks: blocks.as_chunks().0.to_vec(),
            statuses,
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        [self.blocks.as_flattened(), &self.statuses].concat()
    }

    pub fn tracks(&self) -> u8 {
        self.tracks
    }

    pub fn block(&self, block: Block) -> Option<&[u8; BLOCK_SIZE]> {
        self.blocks.get(block.index()?)
    }

    /// How many of its sectors are missing or have a read error.
    pub fn faults(&self) -> usize {
        blocks_on(self.tracks) - self.blocks.len()
            + self
                .statuses
                .iter()
                .filter(|&&status| status > STATUS_OK)
                .count()
    }

    /// The drive's job result when the image was made: [`STATUS_OK`], or 2 to 11 for errors 20 to 29.
    pub fn status(&self, block: Block) -> u8 {
        block
            .index()
            .and_then(|index| self.statuses.get(index))
            .map_or(STATUS_OK, |&status| status.max(STATUS_OK))
    }
}
