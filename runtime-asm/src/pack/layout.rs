//! Decides which bytes are unpacked where.

use std::cmp::Reverse;

use super::image::{MEMORY_SIZE, stretches};
use super::{LOWEST_ADDRESS, PackError, Segment};

/// A shorter gap is filled, which costs less than the order to skip it and leaves matches whole.
const SHORTEST_SKIP: usize = 64;
const LONGEST_MOVE: usize = 256;

/// What each address must hold, if it matters.
pub type Memory = Vec<Option<u8>>;

/// Bytes that are unpacked out of the unpacker's way, and moved to their place last.
pub struct Move {
    pub from: usize,
    pub to: usize,
    pub length: usize,
}

pub fn memory_of(segments: &[Segment]) -> Result<Memory, PackError> {
    let mut memory = vec![None; MEMORY_SIZE];
    for segment in segments.iter().filter(|segment| !segment.bytes.is_empty()) {
        let (start, end) = (usize::from(segment.start), segment.end());
        if start < LOWEST_ADDRESS || end > MEMORY_SIZE {
            return Err(PackError::OutOfRange { start, end });
        }
        for (address, &byte) in (start..).zip(&segment.bytes) {
            if memory[address].replace(byte).is_some() {
                return Err(PackError::Overlap { address });
            }
        }
    }
    Ok(memory)
}

/// Leaves nothing to unpack below `floor`, by parking it in the largest gaps above.
pub fn lay_out(mut memory: Memory, floor: usize) -> Result<(Memory, Vec<Move>), PackError> {
    let (low, high) = memory.split_at_mut(floor.min(MEMORY_SIZE));
    fill_short_gaps(low);
    let mut gaps = stretches(high, false);
    gaps.sort_by_key(|gap| (gap.len(), Reverse(gap.start)));
    let needed = low.iter().flatten().count();
    let free = gaps.iter().map(ExactSizeIterator::len).sum();
    let mut moves = Vec::new();
    for mut piece in stretches(low, true).into_iter().rev() {
        while !piece.is_empty() {
            let gap = gaps.last_mut().ok_or(PackError::NoRoom { needed, free })?;
            let length = piece.len().min(gap.len()).min(LONGEST_MOVE);
            piece.end -= length;
            gap.end -= length;
            high[gap.end..][..length].swap_with_slice(&mut low[piece.end..][..length]);
            let (from, to) = (floor + gap.end, piece.end);
            moves.push(Move { from, to, length });
            gaps.pop_if(|gap| gap.start == gap.end);
        }
    }
    fill_short_gaps(high);
    Ok((memory, moves))
}

/// Repeats the byte above each gap, since that is unpacked just before it.
fn fill_short_gaps(memory: &mut [Option<u8>]) {
    for gap in stretches(memory, false) {
        if gap.start > 0 && gap.len() < SHORTEST_SKIP {
            let above = memory.get(gap.end).copied().flatten();
            memory[gap].fill(above);
        }
    }
}
