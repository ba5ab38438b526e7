//! The bytes of one pass, and the program counter.

use crate::assembly::Segment;
use crate::error::{Cause, Fallible, fail};
use crate::syntax::Place;

const MEMORY_SIZE: usize = 0x1_0000;

#[derive(Default)]
pub struct Output {
    segments: Vec<(Segment, Place)>,
    /// What `!pseudopc` adds to the real address.
    pub offset: i64,
}

impl Output {
    pub fn start_segment(&mut self, start: u16, place: Place) {
        self.segments.pop_if(|(last, _)| last.bytes.is_empty());
        self.segments.push((
            Segment {
                start,
                bytes: Vec::new(),
            },
            place,
        ));
    }

    pub fn program_counter(&self) -> Option<i64> {
        let (segment, _) = self.segments.last()?;
        Some(segment.end() as i64 + self.offset)
    }

    /// The buffer to append `count` bytes to.
    pub fn room_for(&mut self, count: usize) -> Fallible<&mut Vec<u8>> {
        match self.segments.last_mut() {
            None => fail(Cause::NoOrigin),
            Some((segment, _)) if count > MEMORY_SIZE - segment.end() => {
                fail(Cause::PastEndOfMemory)
            }
            Some((segment, _)) => Ok(&mut segment.bytes),
        }
    }

    /// The segments in order of address, or the first overlap.
    pub fn finish(mut self) -> Result<Vec<Segment>, (Cause, Place)> {
        self.segments.pop_if(|(last, _)| last.bytes.is_empty());
        self.segments.sort_by_key(|(segment, _)| segment.start);
        for [(lower, _), (upper, place)] in self.segments.array_windows() {
            if lower.end() > usize::from(upper.start) {
                let other_last = (lower.end() - 1) as u16;
                return Err((
                    Cause::Overlap {
                        start: upper.start,
                        other_start: lower.start,
                        other_last,
                    },
                    *place,
                ));
            }
        }
        Ok(self
            .segments
            .into_iter()
            .map(|(segment, _)| segment)
            .collect())
    }
}
