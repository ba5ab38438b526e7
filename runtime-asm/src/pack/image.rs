//! Memory in the order in which it is unpacked: position 0 is $FFFF.

use std::ops::Range;

pub const MEMORY_SIZE: usize = 0x1_0000;
/// Codes may change, and symbols are priced, once in this many positions.
pub const CHUNK: usize = 512;
pub const CHUNKS: usize = MEMORY_SIZE / CHUNK;

pub struct Image {
    pub bytes: Vec<u8>,
    /// The stretches to unpack, in order. What lies between them is never written or matched.
    pub pieces: Vec<Range<usize>>,
    /// For each position, how many more belong to its piece, itself included.
    room: Vec<u32>,
}

impl Image {
    /// `memory` is by address.
    pub fn new(memory: &[Option<u8>]) -> Self {
        let reversed: Vec<_> = memory.iter().rev().copied().collect();
        let pieces = stretches(&reversed, true);
        let mut room = vec![0; MEMORY_SIZE];
        for piece in &pieces {
            for position in piece.clone() {
                room[position] = (piece.end - position) as u32;
            }
        }
        Self {
            bytes: reversed.iter().map(|byte| byte.unwrap_or(0)).collect(),
            pieces,
            room,
        }
    }

    /// How many bytes from `position` on, up to `limit`, equal those `distance` positions earlier.
    #[inline]
    pub fn match_length(&self, position: usize, distance: u16, limit: usize) -> usize {
        let Some(source) = position.checked_sub(distance.into()) else {
            return 0;
        };
        let limit = limit.min(self.room[position].min(self.room[source]) as usize);
        let pairs = self.bytes[position..][..limit]
            .iter()
            .zip(&self.bytes[source..]);
        pairs.take_while(|(a, b)| a == b).count()
    }
}

pub fn address_of(position: usize) -> u16 {
    !(position as u16)
}

/// The longest ranges of `memory` that are all used, or all unused.
pub fn stretches(memory: &[Option<u8>], used: bool) -> Vec<Range<usize>> {
    let mut end = 0;
    let groups = memory.chunk_by(|a, b| a.is_some() == b.is_some());
    groups
        .filter_map(|group| {
            end += group.len();
            (group[0].is_some() == used).then(|| end - group.len()..end)
        })
        .collect()
}
