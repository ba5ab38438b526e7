//! Finds the earlier copies of the bytes at each position.

use super::format::LONGEST;
use super::image::{Image, MEMORY_SIZE};

/// Earlier places with the same two bytes that are tried for one position.
const DEPTH: usize = 400;
/// Matches kept although a nearer one is as long: their distance may be cheaper, or be repeated.
const ALTERNATIVES: usize = 12;

#[derive(Clone, Copy)]
pub struct Match {
    pub distance: u16,
    pub length: u8,
}

pub struct Matches {
    all: Vec<Match>,
    /// Where each position's matches start in `all`.
    starts: Vec<usize>,
}

impl Matches {
    pub fn find(image: &Image) -> Self {
        let mut latest = vec![None; 1 << 16];
        let mut earlier: Vec<Option<u16>> = vec![None; MEMORY_SIZE];
        let (mut all, mut starts) = (Vec::new(), Vec::new());
        for piece in &image.pieces {
            for position in piece.start..piece.end - 1 {
                starts.resize(position + 1, all.len());
                let pair = [image.bytes[position], image.bytes[position + 1]];
                let latest = &mut latest[usize::from(u16::from_le_bytes(pair))];
                earlier[position] = latest.replace(position as u16);
                let sources = std::iter::successors(earlier[position], |&source| {
                    earlier[usize::from(source)]
                });
                keep_useful(image, position, sources.take(DEPTH), &mut all);
            }
        }
        starts.resize(MEMORY_SIZE + 1, all.len());
        Self { all, starts }
    }

    /// The matches at `position`, nearest first.
    pub fn at(&self, position: usize) -> &[Match] {
        &self.all[self.starts[position]..self.starts[position + 1]]
    }
}

fn keep_useful(
    image: &Image,
    position: usize,
    sources: impl Iterator<Item = u16>,
    found: &mut Vec<Match>,
) {
    let (mut longest, mut alternatives) = (1, 0);
    for source in sources {
        let needed = longest + usize::from(alternatives == ALTERNATIVES);
        let last_needed = |start: usize| image.bytes.get(start + needed - 1);
        if last_needed(position) != last_needed(source.into()) {
            continue;
        }
        let distance = position as u16 - source;
        let length = image.match_length(position, distance, LONGEST);
        if length < needed {
            continue;
        }
        alternatives = if length > longest {
            0
        } else {
            alternatives + 1
        };
        longest = length;
        let length = length as u8;
        found.push(Match { distance, length });
        if longest == LONGEST {
            break;
        }
    }
}
