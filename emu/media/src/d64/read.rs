//! The directory and files of a disk, as far as they can be read.

use std::collections::HashSet;

use super::{
    BAM_ID, BAM_NAME, BLOCK_SIZE, Block, CLOSED, D64, ENTRY_BLOCKS, ENTRY_KIND, ENTRY_NAME,
    ENTRY_SIZE, ENTRY_START, PADDING, STATUS_OK,
};
use crate::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// Usually decoration in the directory, with a meaningless link.
    Del,
    Seq,
    Prg,
    Usr,
    Rel,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub name: Name,
    pub kind: FileKind,
    /// False for a file whose writing never finished.
    pub closed: bool,
    pub start: Block,
    /// As the directory states it, which need not be true.
    pub blocks: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Directory {
    pub name: Name,
    pub entries: Vec<Entry>,
    /// Why entries may be missing.
    pub damage: Option<Damage>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contents {
    /// Everything before the damage, if there is any.
    pub bytes: Vec<u8>,
    pub damage: Option<Damage>,
}

/// Why a chain of blocks could not be followed to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error("it leads to {0}, which is not in the image")]
    Missing(Block),
    #[error("it loops back to {0}")]
    Loop(Block),
    #[error("{0} has a read error")]
    Unreadable(Block),
}

impl Entry {
    fn parse(slot: &[u8; ENTRY_SIZE]) -> Option<Self> {
        let kind = match slot[ENTRY_KIND] {
            0 => return None,
            kind => [FileKind::Seq, FileKind::Prg, FileKind::Usr, FileKind::Rel]
                .into_iter()
                .find(|&known| known as u8 == kind & 7),
        };
        Some(Self {
            name: Name::from_padded(&slot[ENTRY_NAME..][..Name::MAX_LENGTH], &[PADDING]),
            kind: kind.unwrap_or(FileKind::Del),
            closed: slot[ENTRY_KIND] & CLOSED != 0,
            start: Block {
                track: slot[ENTRY_START],
                sector: slot[ENTRY_START + 1],
            },
            blocks: u16::from_le_bytes([slot[ENTRY_BLOCKS], slot[ENTRY_BLOCKS + 1]]),
        })
    }
}

impl D64 {
    pub fn directory(&self) -> Directory {
        let (blocks, damage) = self.chain(Block::DIRECTORY);
        let name = self
            .block(Block::BAM)
            .map(|bam| Name::from_padded(&bam[BAM_NAME..][..Name::MAX_LENGTH], &[PADDING]));
        let entries = blocks
            .iter()
            .flat_map(|block| block.as_chunks().0)
            .filter_map(Entry::parse)
            .collect();
        Directory {
            name: name.unwrap_or_default(),
            entries,
            damage,
        }
    }

    /// The two characters that formatting put in every sector's header.
    pub fn id(&self) -> [u8; 2] {
        self.block(Block::BAM)
            .map_or([0; 2], |bam| [bam[BAM_ID], bam[BAM_ID + 1]])
    }

    pub fn read(&self, entry: &Entry) -> Contents {
        let (blocks, damage) = self.chain(entry.start);
        let mut bytes = Vec::new();
        for block in blocks {
            // In the last block, the link gives the offset of the last byte.
            let end = if block[0] == 0 {
                usize::from(block[1]) + 1
            } else {
                BLOCK_SIZE
            };
            bytes.extend(&block[2..end.max(2)]);
        }
        Contents { bytes, damage }
    }

    fn chain(&self, mut next: Block) -> (Vec<&[u8; BLOCK_SIZE]>, Option<Damage>) {
        let (mut blocks, mut seen) = (Vec::new(), HashSet::new());
        let damage = loop {
            match self.block(next) {
                None => break Some(Damage::Missing(next)),
                Some(_) if !seen.insert(next) => break Some(Damage::Loop(next)),
                Some(_) if self.status(next) != STATUS_OK => break Some(Damage::Unreadable(next)),
                Some(block @ &[track, sector, ..]) => {
                    blocks.push(block);
                    next = Block { track, sector };
                }
            }
            if next.track == 0 {
                break None;
            }
        };
        (blocks, damage)
    }
}
