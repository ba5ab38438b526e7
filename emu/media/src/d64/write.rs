//! Making a fresh disk, laid out as a 1541 would.

use std::collections::VecDeque;

use super::{
    BAM_ID, BAM_NAME, BAM_START, BLOCK_SIZE, Block, CLOSED, D64, ENTRY_BLOCKS, ENTRY_KIND,
    ENTRY_NAME, ENTRY_SIZE, ENTRY_START, FileKind, PADDING, STANDARD_TRACKS, blocks_on, sectors_on,
};
use crate::{Error, File, Name};

const PAYLOAD: usize = BLOCK_SIZE - 2;
/// How many sectors pass the head between two blocks of a chain.
const FILE_INTERLEAVE: u8 = 10;
const DIRECTORY_INTERLEAVE: u8 = 3;
const DIRECTORY_TRACK: u8 = Block::BAM.track;

/// The sectors of a track from `first` up, `interleave` apart where that one is free.
fn interleaved(track: u8, interleave: u8, first: u8) -> Vec<Block> {
    let count = sectors_on(track);
    let (mut order, mut sector) = (Vec::new(), first);
    while order.len() < usize::from(count - first) {
        let block = Block { track, sector };
        let usable = sector >= first && !order.contains(&block);
        order.extend(usable.then_some(block));
        sector = (sector + if usable { interleave } else { 1 }) % count;
    }
    order
}

impl D64 {
    /// A disk that holds these programs, in this order.
    pub fn with_files(name: &Name, files: &[File]) -> Result<Self, Error> {
        let mut disk = Self {
            tracks: STANDARD_TRACKS,
            blocks: vec![[0; BLOCK_SIZE]; blocks_on(STANDARD_TRACKS)],
            statuses: Vec::new(),
        };
        let outwards = (1..DIRECTORY_TRACK)
            .rev()
            .chain(DIRECTORY_TRACK + 1..=STANDARD_TRACKS);
        let mut free: VecDeque<_> = outwards
            .flat_map(|track| interleaved(track, FILE_INTERLEAVE, 0))
            .collect();
        let mut entries = Vec::new();
        for (index, file) in files.iter().enumerate() {
            if files[..index]
                .iter()
                .any(|earlier| earlier.name == file.name)
            {
                return Err(Error::FileExists(file.name.clone()));
            }
            entries.push(disk.write_file(file, &mut free)?);
        }
        free.extend(disk.write_directory(&entries)?);
        disk.write_bam(name, free);
        Ok(disk)
    }

    fn put(&mut self, block: Block, contents: [u8; BLOCK_SIZE]) {
        if let Some(stored) = block.index().and_then(|index| self.blocks.get_mut(index)) {
            *stored = contents;
        }
    }

    /// Links `chain` together and spreads `bytes` over it.
    fn write_chain(&mut self, chain: &[Block], bytes: &[u8]) {
        let mut pieces = bytes.chunks(PAYLOAD);
        for (index, &block) in chain.iter().enumerate() {
            let piece = pieces.next().unwrap_or_default();
            let link = chain
                .get(index + 1)
                .map_or([0, piece.len() as u8 + 1], |next| [next.track, next.sector]);
            let mut contents = [0; BLOCK_SIZE];
            contents[..2].copy_from_slice(&link);
            contents[2..][..piece.len()].copy_from_slice(piece);
            self.put(block, contents);
        }
    }

    /// Returns the file's directory entry.
    fn write_file(
        &mut self,
        file: &File,
        free: &mut VecDeque<Block>,
    ) -> Result<[u8; ENTRY_SIZE], Error> {
        let needed = file.bytes.len().div_ceil(PAYLOAD).max(1);
        if needed > free.len() {
            return Err(Error::DiskFull {
                name: file.name.clone(),
                needed,
                free: free.len(),
            });
        }
        let chain: Vec<_> = free.drain(..needed).collect();
        self.write_chain(&chain, &file.bytes);
        let mut entry = [0; ENTRY_SIZE];
        entry[ENTRY_KIND] = CLOSED | FileKind::Prg as u8;
        entry[ENTRY_START..ENTRY_NAME].copy_from_slice(&[chain[0].track, chain[0].sector]);
        entry[ENTRY_NAME..][..Name::MAX_LENGTH].copy_from_slice(&file.name.padded(PADDING));
        entry[ENTRY_BLOCKS..].copy_from_slice(&(needed as u16).to_le_bytes());
        Ok(entry)
    }

    /// Returns the blocks of the directory track that stay free.
    fn write_directory(&mut self, entries: &[[u8; ENTRY_SIZE]]) -> Result<Vec<Block>, Error> {
        let mut slots = entries.as_flattened().to_vec();
        slots.resize(slots.len().next_multiple_of(BLOCK_SIZE).max(BLOCK_SIZE), 0);
        // The first two bytes of each block give way to its link.
        let bytes: Vec<u8> = slots
            .chunks(BLOCK_SIZE)
            .flat_map(|block| &block[2..])
            .copied()
            .collect();
        let track = interleaved(
            DIRECTORY_TRACK,
            DIRECTORY_INTERLEAVE,
            Block::DIRECTORY.sector,
        );
        let (chain, free) = track
            .split_at_checked(bytes.len() / PAYLOAD)
            .ok_or(Error::DirectoryFull)?;
        self.write_chain(chain, &bytes);
        Ok(free.to_vec())
    }

    fn write_bam(&mut self, name: &Name, free: impl IntoIterator<Item = Block>) {
        let mut bam = [0; BLOCK_SIZE];
        bam[..BAM_START.len()].copy_from_slice(&BAM_START);
        for Block { track, sector } in free {
            let count = usize::from(track) * 4;
            bam[count] += 1;
            bam[count + 1 + usize::from(sector / 8)] |= 1 << (sector % 8);
        }
        bam[BAM_NAME..BAM_ID + 9].fill(PADDING);
        bam[BAM_NAME..][..Name::MAX_LENGTH].copy_from_slice(&name.padded(PADDING));
        bam[BAM_ID..][..5].copy_from_slice(b"SK\xa02A");
        self.put(Block::BAM, bam);
    }
}
