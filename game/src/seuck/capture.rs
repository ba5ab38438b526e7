//! SEUCK's memory as far as some files have supplied it.

use std::ops::Range;

use super::{Memory, Part, SaveKind, area};

/// A memory, and which addresses of it are known.
#[derive(Clone, Debug, Default)]
pub struct Capture {
    pub memory: Memory,
    filled: Vec<Range<usize>>,
}

impl Capture {
    /// From the RAM of a machine.
    pub fn of_ram(ram: &[u8]) -> Self {
        let mut capture = Self::default();
        capture.add_dump(0, ram);
        capture
    }

    /// Adds the bytes after the mark of one of SEUCK's saves, which may be cut short.
    pub fn add_save(&mut self, kind: &SaveKind, body: &[u8]) {
        self.filled.extend(kind.load(body, &mut self.memory));
    }

    /// Adds memory that was saved with its true address.
    pub fn add_dump(&mut self, address: u16, bytes: &[u8]) {
        self.filled.push(self.memory.load(address, bytes));
    }

    /// The parts whose data is all there.
    pub fn parts(&self) -> Vec<Part> {
        // Dumps often stop before the filler.
        let whole = |part: &Part| {
            part.areas()
                .iter()
                .all(|area| *area == area::CHAR_FILLER || self.holds(area))
        };
        Part::ALL.into_iter().filter(whole).collect()
    }

    pub fn holds(&self, area: &Range<usize>) -> bool {
        self.filled
            .iter()
            .any(|filled| filled.start <= area.start && area.end <= filled.end)
    }
}
